// Score: the end-of-game sheet, and a form for every other sum that the checker knows.

import { get, inGame, post } from "../api.js";
import { button, el, field, fill, reveal, select } from "../dom.js";
import { form, problem, submitButton } from "../feedback.js";
import { empty } from "../frame.js";
import { icon } from "../icons.js";
import { recall, rememberTonight } from "../memory.js";
import { answerCard } from "../parts/answer.js";
import { argumentsOf, blankSheet, nameOf, pad } from "../parts/sheet.js";
import { go, redraw, say, state } from "../state.js";

export async function scoreView(asked) {
  const game = state.game.id;
  const { rules, sheet: final } = await get(inGame(game, "rules"));
  const heading = el("h1.unseen", say("tab_score"));
  if (!rules.length) return [heading, empty("score", say("no_sums"))];
  const named = (wanted) => rules.find(({ name }) => name === wanted);
  const rule = named(asked) ?? named(final) ?? rules[0];
  const sheet = recall(`score/${game}/${rule.name}`) ?? blankSheet(rule, recall(`names/${game}`, []));
  const grid = el("div.pad");
  const outcome = el("div.outcome");
  let edits = 0;

  function save() {
    rememberTonight(`score/${game}/${rule.name}`, sheet);
    if (sheet.players.length)
      rememberTonight(
        `names/${game}`,
        sheet.players.map(({ name }) => name),
      );
  }

  // A verdict must never stand beside figures that it was not worked out from.
  function changed() {
    edits += 1;
    sheet.submitted = false;
    save();
    fill(outcome);
  }

  async function workOut() {
    const before = edits;
    const answer = await post("check", {
      game,
      lang: state.lang,
      rule: rule.name,
      arguments: argumentsOf(rule, sheet),
    });
    if (before !== edits) return;
    sheet.submitted = true;
    save();
    fill(outcome, answerCard(answer, { rule, onGiven }));
  }

  async function submit() {
    await workOut();
    reveal(outcome);
  }

  async function onGiven(figures) {
    for (const { figure, player, value } of figures) {
      const owner = sheet.players.find((_, index) => nameOf(rule, sheet, index) === player);
      (owner?.figures ?? sheet.table)[figure] = value;
    }
    fill(grid, pad(rule, sheet, changed));
    await submit();
  }

  function resizeButton(name, limit, resize) {
    const onclick = () => {
      resize();
      changed();
      redraw();
    };
    const disabled = sheet.players.length === limit;
    return el(
      "button.round",
      { id: name, type: "button", disabled, onclick, "aria-label": say(`${name}_player`) },
      icon(name),
    );
  }

  function clear() {
    if (!confirm(say("confirm_clear"))) return;
    for (const player of sheet.players) player.figures = {};
    sheet.table = {};
    changed();
    redraw();
  }

  fill(grid, pad(rule, sheet, changed));
  if (sheet.submitted) await workOut().catch((error) => fill(outcome, problem(error.message)));
  const choices = [...new Set([named(final) ?? rule, ...rules])].map(({ name, title }) => [name, title]);
  const onchange = (event) => go(`#/score/${event.target.value}`);
  return [
    heading,
    field(say("which_sum"), select({ onchange }, choices, rule.name)),
    rule.max_players > rule.min_players &&
      el(
        "div.stepper",
        el("span.label", say("players")),
        resizeButton("minus", rule.min_players, () => sheet.players.pop()),
        el("output", sheet.players.length),
        resizeButton("plus", rule.max_players, () => sheet.players.push({ name: "", figures: {} })),
      ),
    form(".stack", submit, grid, submitButton(say("work_it_out"))),
    outcome,
    button(".wide", clear, say("clear_sheet")),
  ];
}
