// One of tonight's questions as a card, with all that can be done from it.

import { get, inGame, post } from "../api.js";
import { button, el } from "../dom.js";
import { attempt, problem } from "../feedback.js";
import { checkNews } from "../news.js";
import { addEntry, changeEntry, marksOf, READING_MS, stamp } from "../questions.js";
import { go, say, state } from "../state.js";
import { answerCard, isLookup } from "./answer.js";
import { marking } from "./marks.js";
import { switchSource } from "./sources.js";

export const trouble = (error, retry) => [problem(error.message), button(".wide", retry, say("retry"))];

/** The answer as the table has judged it: a ruling that was turned down is no ruling. */
export function judged(entry) {
  const { answer } = entry;
  const { verdict, passage } = marksOf(entry).at(-1) ?? {};
  const noRuling = { ruling: [], verdict: null, read_by: null };
  if (verdict === "not_covered" && answer.status !== "not_covered")
    return { ...answer, ...noRuling, status: "not_covered", message: say("table_says_no") };
  const isOverruled = verdict === "answered" && answer.status === "answered" && passage !== answer.passages[0].id;
  return verdict === "wrong" || isOverruled ? { ...answer, ...noRuling, status: "unsure" } : answer;
}

/** `view` has the game's `rules`; `show(toTop)`, to draw what is stored; `ask(question, settings)`; and `onSwitch`. */
export function entryCard(game, entry, view) {
  const { id, question, answer } = entry;

  async function translate(event) {
    const pressed = event.currentTarget;
    pressed.textContent = say("translating");
    try {
      const translated = await post("ask", { ...entry.request, lang: state.lang, translate: true }, READING_MS);
      if (translated.translatable && translated.model_note) throw new Error(translated.model_note);
      changeEntry(game, id, { answer: translated });
      view.show();
    } finally {
      pressed.textContent = say("translate");
    }
  }

  async function workOut(changes, as = entry) {
    const now = stamp();
    const worked = await post("check", { ...answer.context, game, lang: state.lang, ...changes });
    addEntry(game, { ...as, answer: worked, stamp: now, isWorkedOut: true });
    view.show(true);
  }

  async function switchOn() {
    await switchSource(game, answer.switched_off, true);
    await checkNews();
    view.show();
  }

  async function settle() {
    const doubts = await get(inGame(game, "doubts"));
    const doubt = doubts.find((each) => each.question === answer.question);
    go(doubt ? `#/house/doubts/${doubt.id}` : "#/house/rules/new");
  }

  async function marked(marks) {
    changeEntry(game, id, { marks: marks.map((mark) => ({ ...mark, rules: state.news.rules })), hasChanged: false });
    view.show(id);
    await checkNews();
  }

  const card = answerCard(judged(entry), {
    rule: view.rules.find(({ name }) => name === answer.context?.rule),
    marks: isLookup(answer) && !answer.reading && marking(answer, marksOf(entry), marked),
    onHouseRule: attempt(settle),
    onTranslate: entry.request && attempt(translate),
    onAlone: () => view.ask(question, { context: null }),
    onLookUp: entry.request && (() => view.ask(question, { context: null, sums: false })),
    onGiven: (figures) => workOut({ figures }),
    onCorrected: (given) => workOut({ arguments: given }),
    onSequel: ({ title, arguments: given }) =>
      attempt(() => workOut({ arguments: given }, { id: `${id}+${Date.now()}`, question: title }))(),
    onSwitch: (other) => view.onSwitch(other, question),
    onSwitchOn: state.table.host && attempt(switchOn),
  });
  return [entry.hasChanged && el("p.hint.renewed", say("renewed")), card];
}
