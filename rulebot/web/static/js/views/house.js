// House: the table's own rules, the questions left open, and what the table has taught the game.

import { get, inGame } from "../api.js";
import { disclosure, el, fill } from "../dom.js";
import { draftOf } from "../drafts.js";
import { removeButton } from "../feedback.js";
import { empty, segments } from "../frame.js";
import { icon } from "../icons.js";
import { houseForm, rewordForm, rewordingDraft } from "../parts/house-form.js";
import { paged } from "../parts/paged.js";
import { linkTo, passage } from "../parts/passage.js";
import { removedList } from "../parts/removed.js";
import { say, state } from "../state.js";

const hostRemoves = (name, path, whatGoes) =>
  state.table.host && removeButton(name, inGame(state.game.id, ...path), whatGoes);

function ruleCard(game, quote) {
  const card = el("div.card.stack.removable");
  const reword = () => fill(card, rewordForm(game, quote));
  const onclick = () => reword().querySelector("textarea").focus();
  if (state.table.host && draftOf(rewordingDraft(quote)) !== null) return reword();
  const edit = el("button.round", { type: "button", onclick, "aria-label": say("edit", { name: quote.text }) }, icon("needs_input"));
  const tools = [edit, hostRemoves(quote.text, ["house", quote.id.split("/")[1]], () => say("lessons_go_too"))];
  return fill(card, state.table.host && el("div.corner", tools), passage(quote));
}

async function rules(game, wanted) {
  const quotes = await get(inGame(game, "house"));
  const cards = quotes.length ? quotes.reverse().map((quote) => ruleCard(game, quote)) : empty("house", say("no_house_rules"));
  const blank = el("div.card.stack", { "data-wanted": wanted === "new" }, houseForm(game), el("p.hint", say("house_hint")));
  if (quotes.length && !state.table.host) cards.push(el("p.hint", say("host_edits")));
  return wanted === "new" ? [blank, cards] : [cards, blank];
}

/** A doubt that was `chosen` comes from an answer, and its house rule leads back there. */
async function doubts(game, chosen) {
  const open = await get(inGame(game, "doubts"));
  open.sort((one, other) => (other.id === chosen) - (one.id === chosen));
  const row = ({ id, question }) => {
    const body = () => houseForm(game, { doubt: { id, question }, next: id === chosen ? "#/ask" : undefined });
    const fold = disclosure(".fold", el("span.title", question), body, { open: id === chosen, key: id });
    return el("div.entry", { "data-wanted": id === chosen }, fold, hostRemoves(question, ["doubts", id]));
  };
  return open.length ? [el("p.lead", say("doubts_lead")), paged(open, row)] : empty("unsure", say("no_doubts"));
}

async function lessons(game) {
  const taught = await get(inGame(game, "lessons"));
  const row = ({ id, question, passage: about, verdict, title }) => {
    const words = [say(`lesson_${verdict}`), title].filter(Boolean).join(": ");
    const meaning = about ? el("a.hint", { href: linkTo(about) }, words) : el("span.hint", words);
    return el("div.entry", el("p", el("span.title", question), meaning), hostRemoves(question, ["lessons", id]));
  };
  return taught.length ? [el("p.lead", say("lessons_lead")), paged(taught, row)] : empty("answered", say("no_lessons"));
}

const PARTS = { rules, doubts, lessons };

export async function houseView(asked, chosen) {
  const name = Object.keys(PARTS).includes(asked) ? asked : "rules";
  return [
    el("h1.unseen", say("tab_house")),
    segments(Object.keys(PARTS).map((each) => [`#/house/${each}`, say(`part_${each}`), each === name])),
    await PARTS[name](state.game.id, chosen),
    state.table.host && (await removedList(state.game.id)),
  ];
}
