// Score: the end-of-game sheet, the score pad, and a form for every other sum that the checker knows.

import { get, inGame, isRefusal, passagePath, post } from "../api.js";
import { button, el, field, fill, reveal, select } from "../dom.js";
import { attempt, problem, toast } from "../feedback.js";
import { recall, rememberTonight } from "../memory.js";
import { answerCard } from "../parts/answer.js";
import { foldedPassage } from "../parts/passage.js";
import { carry, keepPoints, labelOfChoice, seriesTable, turnTo } from "../parts/series.js";
import { sheetForm } from "../parts/sheet.js";
import { argumentsOf, blankSheet, forget, newPlayer, sheetFrom } from "../sheets.js";
import { go, redraw, say, state } from "../state.js";
import { sheetEditor } from "./sheet-editor.js";

export async function scoreView(asked) {
  const game = state.game.id;
  const mayEdit = state.table.host && !state.game.bundled;
  if (asked === "edit" && mayEdit) return sheetEditor(game);
  const { rules, sheet: final } = await get(inGame(game, "rules"));
  const named = (wanted) => rules.find(({ name }) => name === wanted);
  const rule = named(asked) ?? named(final);
  const stored = (each) => recall(`score/${game}/${each.name}`);
  const sheet = stored(rule) ?? blankSheet(rule, recall(`players/${game}`, []));
  const [outcome, series] = [el("div.outcome"), el("div.outcome")];
  const quotes = await Promise.all(rule.passages.map((id) => get(passagePath(id))));
  const source = named(sheet.carried?.rule);
  const unfinished = el("div.stack");
  let edits = 0;

  /** Figures that the checker refuses give no points, like those that are missing. */
  const pointsIn = (each) => (given) =>
    post("check", { game, lang: state.lang, rule: each.name, arguments: given }).then(
      ({ result }) => result?.points,
      (error) => (isRefusal(error) ? null : Promise.reject(error)),
    );

  function showUnfinished() {
    const line = (choice) => {
      const name = labelOfChoice(source, choice);
      const finish = () => {
        const own = stored(source);
        const before = own.table[source.series.figure];
        own.table[source.series.figure] = choice;
        turnTo(source, own, before);
        rememberTonight(`score/${game}/${source.name}`, { ...own, submitted: true });
        go(`#/score/${source.name}`);
      };
      return [problem(say("series_unfinished", { name })), button(".wide", finish, say("series_finish", { name }))];
    };
    fill(unfinished, source && stored(source) && sheet.carried.open.map(line));
  }

  function save() {
    rememberTonight(`score/${game}/${rule.name}`, sheet);
    if (sheet.players.length && !sheet.sequel) rememberTonight(`players/${game}`, sheet.players.map(newPlayer));
    fill(series, rule.series && seriesTable(rule, sheet, { onChoose, onCarry }));
  }

  function showRules() {
    const folded = quotes.map((quote) => foldedPassage(quote));
    fill(outcome, folded.length > 0 && el("section.group", el("h2.eyebrow", say("book_says")), el("div.list", folded)));
  }

  // A verdict must never stand beside figures that it was not worked out from.
  function onChange(figure, before) {
    edits += 1;
    sheet.submitted = false;
    if (rule.series && figure?.name === rule.series.figure) {
      turnTo(rule, sheet, before);
      pad.draw();
    } else if (rule.series && figure) keepPoints(rule, sheet, null);
    if (source && figure?.name === source.series.carried_to) sheet.carried.open = [];
    showUnfinished();
    save();
    showRules();
  }

  function onChoose(choice) {
    const before = sheet.table[rule.series.figure];
    sheet.table[rule.series.figure] = choice;
    onChange({ name: rule.series.figure }, before);
    reveal(pad);
  }

  const onCarry = attempt(async () => {
    const target = stored(named(final)) ?? { players: [], table: {} };
    if (target.carried) target.carried.figures = null;
    await carry(rule, sheet, target, pointsIn(rule));
    rememberTonight(`score/${game}/${final}`, { ...target, submitted: false });
    go(`#/score/${final}`);
  });

  async function workOut() {
    if (unfinished.hasChildNodes()) return;
    const before = edits;
    const request = { game, lang: state.lang, rule: rule.name, arguments: argumentsOf(rule, sheet) };
    const answer = await post("check", request);
    if (before !== edits) return;
    const needs = [...answer.missing, ...answer.further];
    const earlier = (sheet.asked ?? []).filter(({ figure }) => needs.every((need) => need.figure !== figure));
    sheet.asked = [...needs, ...earlier.map(({ figure }) => ({ figure }))];
    Object.assign(sheet, { submitted: true, settled: Boolean(answer.result) });
    if (rule.series) keepPoints(rule, sheet, answer.result?.points);
    save();
    pad.draw();
    fill(outcome, answerCard(answer, { onSequel }));
    return answer;
  }

  async function onSubmit() {
    const answer = await workOut();
    if (unfinished.hasChildNodes()) return reveal(unfinished);
    reveal((answer?.missing.length && pad.querySelector(".wanted")) || outcome);
  }

  /** Replace the whole sheet, in a way that can be undone. */
  function replaceSheet(message, next) {
    const put = (which) => rememberTonight(`score/${game}/${rule.name}`, which);
    put(next);
    redraw();
    toast(message, () => put(sheet));
  }

  function onSequel({ title, figures }) {
    replaceSheet(title, { ...sheetFrom(rule, figures), sequel: true });
    scrollTo(0, 0);
  }

  function clear() {
    const cleared = sheet.sequel ? blankSheet(rule, recall(`players/${game}`, [])) : structuredClone(sheet);
    forget(cleared, rule.figures);
    replaceSheet(say("sheet_cleared"), { players: cleared.players, table: {} });
  }

  if (source && stored(source)) {
    await carry(source, stored(source), sheet, pointsIn(source));
    save();
  }
  showUnfinished();
  const pad = sheetForm(rule, sheet, { label: say("work_it_out"), onSubmit, onChange });
  showRules();
  fill(series, rule.series && seriesTable(rule, sheet, { onChoose, onCarry }));
  if (sheet.submitted) await attempt(workOut, (error) => fill(outcome, problem(error.message)))();
  const choices = [...new Set([named(final), named("pad"), ...rules])].map(({ name, title }) => [name, title]);
  const onchange = (event) => go(`#/score/${event.target.value}`);
  return [
    el("h1.unseen", say("tab_score")),
    field(say("which_sum"), select({ onchange }, choices, rule.name)),
    unfinished,
    pad,
    outcome,
    series,
    button(".wide", clear, say(rule.final || rule.series ? "clear_sheet" : "new_sum")),
    mayEdit && button(".wide", () => go("#/score/edit"), say(final === "pad" ? "make_sheet" : "edit_sheet")),
  ];
}
