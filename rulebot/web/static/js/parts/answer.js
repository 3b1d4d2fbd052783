// An answer as a card. Each status has its own colour, icon, words and layout, and only two of them rule.

import { button, disclosure, el } from "../dom.js";
import { icon } from "../icons.js";
import { say, titleOf } from "../state.js";
import { missingForm } from "./figures.js";
import { foldedPassage, note, paired, passage } from "./passage.js";

const group = (title, children) => children.length > 0 && el("section.group", el("h3.eyebrow", say(title)), children);
const list = (selector, lines) =>
  lines.length > 0 && [
    el(
      selector,
      lines.map((line) => el("li", line)),
    ),
  ];

function seeAlso(answer) {
  return group(
    "see_also",
    paired(answer.see_also).map((quote) => foldedPassage(quote)),
  );
}

function ruling(answer, { after }) {
  const [first, ...related] = paired(answer.passages);
  return [
    passage(first),
    seeAlso(answer),
    group(
      "related",
      related.map((quote) => foldedPassage(quote, { after })),
    ),
  ];
}

function candidates(answer, { after }) {
  const folds = paired(answer.passages).map((quote, index) => foldedPassage(quote, { open: index === 0, after }));
  return [el("p.lead", say("unsure_lead")), folds, seeAlso(answer)];
}

function refusal(answer, { after, onSwitch, onHouseRule }) {
  const other = answer.other_game;
  const unmarked = answer.passages.map((quote) => ({ ...quote, highlight: null }));
  const nearest = () => paired(unmarked).map((quote) => foldedPassage(quote, { after }));
  return [
    el("p.verdict", answer.message),
    other
      ? button(".primary", () => onSwitch(other), say("switch_to", { game: titleOf(other) }))
      : onHouseRule && button(".wide", onHouseRule, icon("house"), say("make_house_rule")),
    !other && unmarked.length > 0 && disclosure(".fold.nearest", say("nearest"), nearest),
  ];
}

function standings(points, winners) {
  const row = ([name, total]) =>
    el(
      winners.includes(name) ? "li.winner" : "li",
      el("span", name),
      winners.includes(name) && icon("score"),
      el("b", total),
    );
  return el(
    "ul.standings",
    Object.entries(points)
      .sort((one, other) => other[1] - one[1] || winners.includes(other[0]) - winners.includes(one[0]))
      .map(row),
  );
}

function sum(answer, { rule, onGiven }) {
  const { result } = answer;
  const points = result?.points ?? answer.totals;
  return [
    result && el("p.verdict.large", result.verdict),
    answer.message && el("p.lead", answer.message),
    points && standings(points, result?.winners ?? []),
    result?.notes.map(note),
    answer.missing.length > 0 && missingForm(answer.missing, rule, onGiven),
    group("understood", list("ul.working", answer.understood) || []),
    group("working", list("ol.working", result?.steps ?? []) || []),
    group(
      "rules_applied",
      answer.passages.map((quote) => foldedPassage(quote)),
    ),
    seeAlso(answer),
  ];
}

const LAYOUTS = { answered: ruling, unsure: candidates, not_covered: refusal, computed: sum, needs_input: sum };

export const isLookup = (answer) => LAYOUTS[answer.status] !== sum && !answer.context?.rule && !answer.other_game;

/** What a screen reader is told when an answer arrives. */
export function spokenSummary(answer) {
  const ruled = answer.status === "answered" && answer.passages[0];
  const gist = answer.result?.verdict ?? answer.message ?? answer.missing[0]?.prompt ?? ruled.text ?? "";
  const warnings = ruled ? [ruled.source.kind === "house" && say("house_rule"), ruled.note] : [];
  return [say(`status_${answer.status}`), gist, ...warnings].filter(Boolean).join(". ");
}

/** `actions`: the sum's `rule` and `onGiven`; `onSwitch`, `onHouseRule`, and `marks` from marks.js. */
export function answerCard(answer, actions) {
  const { status } = answer;
  return el(
    "section.answer",
    { "data-status": status },
    el("h2.status", icon(status), say(`status_${status}`)),
    el("div.body", LAYOUTS[status](answer, { ...actions, after: actions.marks?.offerFor })),
    actions.marks?.bar,
  );
}
