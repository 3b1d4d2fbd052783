// Setup: a checklist in order, for the number of players.

import { get, inGame } from "../api.js";
import { button, disclosure, el, fill } from "../dom.js";
import { empty } from "../frame.js";
import { icon } from "../icons.js";
import { recall, rememberTonight } from "../memory.js";
import { paged } from "../parts/paged.js";
import { foldedPassage, hasOwnTitle, paired, passage } from "../parts/passage.js";
import { stepEditor } from "../parts/step-editor.js";
import { isExcerpt, sourceLink, stepDetails, stepLabels } from "../parts/step.js";
import { redraw, say, state } from "../state.js";

const USUAL_COUNTS = [1, 2, 3, 4, 5, 6]; // for a rulebook that does not say
const usualCount = (counts) => counts.find((count) => count > 1) ?? 1;

/** The counts come with the list: an expansion may add some, and a game imported long ago has none on its box. */
async function load(game, wanted) {
  const path = inGame(game, "checklist");
  const stated = (await get(path)).counts;
  const counts = stated.length ? stated : USUAL_COUNTS;
  return { ...(await get(path, { players: counts.includes(wanted) ? wanted : usualCount(counts) })), counts };
}

function notices(list) {
  const words = list.notices.map((notice) => el("p", notice));
  const links = el(
    "div.links",
    list.guessed_from.map((quote) => sourceLink(quote)),
  );
  return words.length > 0 && el("div.note.notices", icon("note"), el("div", words, links));
}

function ticking(list, done, save) {
  const progress = el("div.progress", { role: "status" });
  // A step that the host rewords is to be done again.
  const tick = (step) => (step.own ? `${step.key} ${step.quotes[0].text}` : step.key);

  function drawProgress() {
    const counted = { done: list.steps.filter((step) => done.has(tick(step))).length, total: list.steps.length };
    const words = say(counted.done === counted.total ? "setup_ready" : "setup_progress", counted);
    fill(
      progress,
      el("span", words),
      el("progress", { value: counted.done, max: counted.total, "aria-hidden": "true" }),
    );
  }

  function row(step, index) {
    const onchange = (event) => {
      done[event.target.checked ? "add" : "delete"](tick(step));
      card.classList.toggle("done", event.target.checked);
      save();
      drawProgress();
    };
    const [quote] = paired(step.quotes);
    const title = hasOwnTitle(quote) ? quote.title : say("step", { number: index + 1 });
    const words = isExcerpt(step) ? el("span.title.words", stepLabels(step), quote.text) : el("span.title", title);
    const box = el("input.unseen", { type: "checkbox", checked: done.has(tick(step)), onchange });
    const label = el("label", box, el("span.box", el("span", index + 1), icon("tick")), words);
    const body = isExcerpt(step) ? stepDetails(step) : passage(quote, { heading: null });
    const card = el(done.has(tick(step)) ? "li.card.done" : "li.card", label, body);
    return card;
  }

  function startAgain() {
    done.clear();
    save();
    redraw();
  }

  drawProgress();
  return [progress, el("ol.steps", list.steps.map(row)), button(".wide", startAgain, say("start_again"))];
}

function asides(list) {
  const overridden = (step) => el("div.card.left-out", el("s.words", step.quotes.at(-1).text), stepDetails(step));
  const others = paired(list.other_setups);
  const other = (quote) => foldedPassage(quote, { label: quote.source.section?.split(" › ").slice(-2).join(" › ") });
  return [
    list.left_out.filter((step) => step.overridden).map(overridden),
    others.length > 0 && disclosure(".fold.section", el("span.title", say("other_setups")), () => paged(others, other), { key: "others" }),
  ];
}

export async function setupView(mode) {
  const game = state.game.id;
  const saved = recall(`setup/${game}`, {});
  const list = await load(game, saved.players);
  // Ticks belong to one count: the same step may ask for other amounts with another.
  const done = new Set(saved.ticks?.[list.players]);
  const save = (players = list.players) =>
    rememberTonight(`setup/${game}`, { players, ticks: { ...saved.ticks, [list.players]: [...done] } });

  function countChoice(count) {
    const onchange = () => {
      save(count);
      redraw();
    };
    const radio = el("input.unseen", {
      id: `players-${count}`,
      type: "radio",
      name: "players",
      checked: count === list.players,
      onchange,
    });
    return el("label", radio, el("span", count === 1 ? say("solo") : count));
  }

  const { host } = state.table;
  return [
    el("h1.unseen", say("tab_setup")),
    el("fieldset", el("legend.eyebrow", say("players")), el("div.segments", list.counts.map(countChoice))),
    host && mode === "edit"
      ? stepEditor(game, list)
      : [
          notices(list),
          list.steps.length ? ticking(list, done, save) : empty("setup", say("no_setup")),
          asides(list),
          host && el("a.action", { href: "#/setup/edit" }, icon("needs_input"), say("correct_list")),
        ],
  ];
}
