// Ask: the latest answer, tonight's earlier questions, and the box to type in, within reach of a thumb.

import { get, inGame } from "../api.js";
import { button, disclosure, el, fill, reveal, speak } from "../dom.js";
import { drafted, draftOf, setDraft } from "../drafts.js";
import { toast } from "../feedback.js";
import { icon } from "../icons.js";
import { heading, spokenSummary } from "../parts/answer.js";
import { entryCard, judged, trouble } from "../parts/entry.js";
import { addEntry, clearEntries, entriesOf, isBehind, isStale, marksOf, newEntry, reading, renew } from "../questions.js";
import { play } from "../shelf.js";
import { redraw, say, state } from "../state.js";

const EXAMPLES = 3;
const DRAFT = "question";
let carriedOver = null; // a question that follows the player to another game
let pending = null; // {game, question, settings, error}: the question that has no answer yet
let shown = null; // the view that is on the screen, or is about to be

addEventListener("news", (event) => {
  if (!shown?.isOnScreen()) return;
  event.preventDefault();
  shown.show();
});

const waiting = () => el("p.waiting", say(state.news.warm ? "looking" : "warming"));

export async function askView({ offline = false } = {}) {
  const game = state.game.id;
  const load = (part, wanted = true) => (wanted && !offline ? get(inGame(game, part)) : []);
  const [{ rules = [] }, faq] = await Promise.all([load("rules"), load("faq", !entriesOf(game).length)]);
  const [latest, earlier, list] = [el("div.latest"), el("section.earlier"), el("div.list")];
  const rows = new Map(); // an entry's id -> its fold
  const slots = new Map(); // an entry's id -> where its card stands, once it has been shown
  const failures = new Map();
  const box = el("input", {
    id: "question",
    required: true,
    maxlength: state.table.limits.question,
    placeholder: say("ask_placeholder"),
    "aria-label": say("ask_label"),
    autocomplete: "off",
    enterkeyhint: "send",
  });
  const view = { rules, show, ask, onSwitch, isOnScreen: () => latest.isConnected };
  const showLatest = () => shown.game === game && shown.show(); // the player may have left and come back
  let top; // what `latest` was drawn for

  function onSwitch(other, question) {
    carriedOver = question;
    play(other);
  }

  function keepFresh(entry) {
    if (offline || failures.has(entry.id)) return;
    const fail = (error) => {
      if (!isStale(entry)) return;
      failures.set(entry.id, error);
      show();
    };
    if (isStale(entry) || isBehind(entry)) renew(game, entry).then(() => showLatest(), fail);
    else if (entry.answer.reading) reading(game, entry).then(() => showLatest());
  }

  /** An entry's card. It is drawn again only if it has changed, so that what the player has opened or typed stays. */
  function slotOf(entry) {
    if (!slots.has(entry.id)) slots.set(entry.id, el("div.stack", { "data-key": entry.id, "data-waiting": say("looking") }));
    const slot = slots.get(entry.id);
    const failure = isStale(entry) && failures.get(entry.id);
    const { answer, hasChanged } = entry;
    const retry = () => {
      failures.delete(entry.id);
      show();
    };
    // A stale card keeps its room, unseen, since it will mostly turn out the same.
    const isHeld = isStale(entry) && !failure && Boolean(slot.querySelector(".answer"));
    const look = isStale(entry)
      ? `stale ${Boolean(failure)}`
      : JSON.stringify([answer, marksOf(entry).map(({ undo }) => undo), Boolean(hasChanged)], withoutConfidence);
    slot.classList.toggle("held", isHeld);
    if (look !== slot.look && !isHeld) {
      fill(slot, isStale(entry) ? (failure ? trouble(failure, retry) : offline ? el("p.hint", say("stale")) : waiting()) : entryCard(game, entry, view));
      if (slot.look && !isStale(entry) && latest.contains(slot)) speak(spokenSummary(judged(entry)));
      slot.look = look;
    }
    keepFresh(entry);
    return slot;
  }

  function rowOf(entry) {
    const stored = () => entriesOf(game).find(({ id }) => id === entry.id) ?? entry;
    const summary = [el("span.status-icon", { role: "img" }), el("span.title", entry.question)];
    if (!rows.has(entry.id)) rows.set(entry.id, disclosure(".fold", summary, () => slotOf(stored()), { key: entry.id }));
    const row = rows.get(entry.id);
    const [badge, answer] = [row.querySelector(".status-icon"), judged(entry)];
    badge.dataset.status = isStale(entry) ? "stale" : answer.status;
    badge.setAttribute("aria-label", isStale(entry) ? say("stale") : heading(answer));
    fill(badge, icon(badge.dataset.status));
    row.ontoggle = () => row.open && slotOf(stored());
    if (row.open) slotOf(entry);
    return row;
  }

  function clear() {
    const bringBack = clearEntries(game);
    redraw();
    toast(say("cleared"), bringBack);
  }

  /** Draw what is stored. `focus` is true to go to the latest card, or the id of another. */
  function show(focus) {
    const entries = entriesOf(game);
    const asking = pending?.game === game && pending;
    const [first, rest] = asking ? [null, entries] : [entries[0], entries.slice(1)];
    const wanted = asking ? `${asking.question} ${asking.error}` : first?.id;
    const slot = first && slotOf(first);
    if (wanted !== top || !latest.hasChildNodes()) {
      const retry = () => ask(asking.question, asking.settings);
      const asked = el("h1.asked", (asking || first)?.question);
      rows.delete(first?.id);
      if (asking) fill(latest, asked, asking.error ? trouble(asking.error, retry) : waiting());
      else fill(latest, first ? [asked, slot] : welcome(faq, ask));
      top = wanted;
    }
    const folds = rest.map(rowOf);
    if (folds.length !== list.childElementCount || folds.some((fold, at) => fold !== list.children[at])) fill(list, folds);
    earlier.hidden = folds.length === 0;
    if (focus) reveal(focus === true || focus === first?.id ? latest : (slots.get(focus) ?? latest));
  }

  /** A new question takes over from one that is still waiting, whose answer is then dropped. */
  async function ask(question, settings = {}) {
    const turn = (pending = { game, question, settings });
    // The draft stays stored until there is an answer, so that a reload meanwhile does not lose the question.
    if (box.value.trim() === question) box.value = "";
    if (matchMedia("(pointer: coarse)").matches) box.blur(); // the keyboard would cover the answer
    show();
    scrollTo(0, 0);
    try {
      const context = entriesOf(game)[0]?.answer.context;
      const entry = await newEntry({ question, game, lang: state.lang, context, note_doubt: true, ...settings });
      if (pending !== turn) return;
      pending = null;
      addEntry(game, entry);
      if (draftOf(DRAFT)?.trim() === question) setDraft(DRAFT, null);
      speak(spokenSummary(entry.answer));
    } catch (error) {
      if (pending !== turn) return;
      turn.error = error;
      shown.box.value ||= question;
    }
    showLatest();
  }

  function onsubmit(event) {
    event.preventDefault();
    if (box.value.trim()) ask(box.value.trim());
  }

  drafted(DRAFT, box);
  if (pending?.error) pending = null;
  if (box.value.trim() === pending?.question) box.value = "";
  shown = { ...view, game, box };
  fill(earlier, el("div.heading", el("h2", say("tonight")), button(".plain", clear, say("clear"))), list);
  if (carriedOver) ask(carriedOver);
  else show();
  carriedOver = null;
  const send = el("button.primary.round", { type: "submit", "aria-label": say("ask_button") }, icon("send"));
  return [latest, earlier, el("form.composer", { onsubmit }, box, send)];
}

const withoutConfidence = (name, value) => (name === "confidence" ? undefined : value);

function welcome(faq, ask) {
  const questions = faq.map((quote) => quote.question).filter(Boolean);
  const examples = questions.filter((_, index) => index % Math.ceil(questions.length / EXAMPLES) === 0);
  return el(
    "div.welcome",
    el("h1", say("welcome")),
    el("p.lead", say("welcome_lead")),
    examples.length > 0 && el("h2.eyebrow", say("examples")),
    examples.map((question) => button(".example", () => ask(question), question)),
  );
}
