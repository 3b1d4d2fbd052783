// Setup: a checklist in order, for the number of players.

import { get, inGame } from "../api.js";
import { button, el, fill } from "../dom.js";
import { empty } from "../frame.js";
import { icon } from "../icons.js";
import { recall, rememberTonight } from "../memory.js";
import { hasOwnTitle, paired, passage } from "../parts/passage.js";
import { redraw, say, state } from "../state.js";

const USUAL_COUNTS = [1, 2, 3, 4, 5, 6]; // for a rulebook that does not say

export async function setupView() {
  const game = state.game.id;
  const counts = state.game.players.length ? state.game.players : USUAL_COUNTS;
  const saved = recall(`setup/${game}`, { done: [] });
  const players = counts.includes(saved.players) ? saved.players : (counts.find((count) => count > 1) ?? 1);
  const done = new Set(saved.done);
  const steps = paired(await get(inGame(game, "setup"), { players }));
  const save = (count = players) => rememberTonight(`setup/${game}`, { players: count, done: [...done] });
  const progress = el("div.progress", { role: "status" });

  function drawProgress() {
    const counted = { done: steps.filter(({ id }) => done.has(id)).length, total: steps.length };
    const words = say(counted.done === counted.total ? "setup_ready" : "setup_progress", counted);
    fill(
      progress,
      el("span", words),
      el("progress", { value: counted.done, max: counted.total, "aria-hidden": "true" }),
    );
  }

  function countChoice(count) {
    const onchange = () => {
      save(count);
      redraw();
    };
    const radio = el("input.unseen", {
      id: `players-${count}`,
      type: "radio",
      name: "players",
      checked: count === players,
      onchange,
    });
    return el("label", radio, el("span", count === 1 ? say("solo") : count));
  }

  function step(quote, index) {
    const onchange = (event) => {
      done[event.target.checked ? "add" : "delete"](quote.id);
      row.classList.toggle("done", event.target.checked);
      save();
      drawProgress();
    };
    const title = hasOwnTitle(quote) ? quote.title : say("step", { number: index + 1 });
    const box = el("input.unseen", { type: "checkbox", checked: done.has(quote.id), onchange });
    const label = el("label", box, el("span.box", el("span", index + 1), icon("tick")), el("span.title", title));
    const row = el(done.has(quote.id) ? "li.card.done" : "li.card", label, passage(quote, { heading: null }));
    return row;
  }

  function startAgain() {
    done.clear();
    save();
    redraw();
  }

  drawProgress();
  return [
    el("h1.unseen", say("tab_setup")),
    el("fieldset", el("legend.eyebrow", say("players")), el("div.segments", counts.map(countChoice))),
    steps.length
      ? [progress, el("ol.steps", steps.map(step)), button(".wide", startAgain, say("start_again"))]
      : empty("setup", say("no_setup")),
  ];
}
