// An answer as a card. Each status has its own colour, icon, words and layout, and only two of them rule.

import { button, disclosure, el, fill } from "../dom.js";
import { icon } from "../icons.js";
import { argumentsOf, sheetFrom } from "../sheets.js";
import { say, titleOf } from "../state.js";
import { missingForm } from "./figures.js";
import { foldedPassage, inOrder, note, paired, passage, unmarked } from "./passage.js";
import { sheetForm } from "./sheet.js";

const CHOICES = 3;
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

function translation(answer, onTranslate) {
  if (answer.translation) {
    return el("div.translation", el("p.eyebrow", say("translation")), el("p", answer.translation));
  }
  return answer.translatable && onTranslate && button(".wide.translate", onTranslate, say("translate"));
}

function ruling(answer, { after, onTranslate }) {
  const quotes = paired(answer.passages);
  const ruled = new Set(answer.ruling?.map(({ id }) => id)).size || 1;
  const isHouse = (id) => quotes.some((quote) => quote.id === id && quote.source.kind === "house");
  const by = { model: answer.read_by };
  const isChanged = (quote) => quotes.slice(0, ruled).some(({ id }) => quote.changed_by?.includes(id));
  const rest = quotes.slice(ruled);
  return [
    answer.verdict && el("p.verdict.large", say(answer.verdict === "yes" ? "yes" : "no")),
    answer.read_by && el("p.hint.reader", say(answer.verdict ? "verdict_by" : "chosen_by", by)),
    answer.by_table && el("p.hint", say("by_table")),
    // The second passage is far below, so its sentence must not wait for a scroll.
    ruled > 1 &&
      el(
        "div.together",
        el("p.eyebrow", say("together")),
        answer.ruling.map(({ id, text }) => el("p", isHouse(id) && el("strong", `${say("house_rule")}: `), text)),
      ),
    quotes.slice(0, ruled).map((quote) => passage({ ...quote, printed: unmarked(quote).printed }, { brief: true })),
    rest
      .filter(isChanged)
      .map((quote) => el("div.printed", el("p.eyebrow", say("changed_rule")), passage(unmarked(quote)))),
    translation(answer, onTranslate),
    seeAlso(answer),
    group(
      "related",
      rest.filter((quote) => !isChanged(quote)).map((quote) => foldedPassage(unmarked(quote), { after })),
    ),
  ];
}

const opened = (quotes, after) => paired(quotes).map((quote, at) => foldedPassage(quote, { open: true, brief: at === 0, after }));

const morePassages = (more, after) =>
  more.length > 0 && disclosure(".fold.nearest", say("more", { count: more.length }), () => opened(more, after), { key: "more" });

/** After "wrong": the other passages to choose from, and the way to a house rule. */
function choosing(answer, { after, marks, onHouseRule }) {
  const all = [...answer.passages, ...answer.see_also, ...answer.more];
  const others = [...new Map(all.map((quote) => [quote.id, quote])).values()].filter(({ id }) => !marks.rejected.includes(id));
  return [
    el("p.lead", say(others.length ? "choose_lead" : "choose_none")),
    button(".wide", onHouseRule, icon("house"), say("make_house_rule")),
    opened(others.slice(0, CHOICES), after),
    morePassages(others.slice(CHOICES), after),
    el("a.action", { href: "#/rules/book" }, icon("rules"), say("look_in_book")),
  ];
}

function candidates(answer, actions) {
  const { after, marks } = actions;
  if (marks?.rejected) return choosing(answer, actions);
  if (answer.topic) return inOrder([...answer.passages, ...answer.more]);
  return [
    answer.reading
      ? el("p.waiting.reader", say("reading", { model: answer.reading }))
      : el("p.lead", say("unsure_lead")),
    opened(answer.passages, after),
    seeAlso(answer),
    morePassages(answer.more, after),
    marks && button(".wide", actions.onHouseRule, icon("house"), say("make_house_rule")),
  ];
}

function refusal(answer, { after, onSwitch, onSwitchOn, onHouseRule }) {
  if (answer.switched_off) {
    const offer = onSwitchOn ? button(".primary", onSwitchOn, say("switch_on")) : el("p.hint", say("host_switches"));
    return [el("p.verdict", answer.message), offer];
  }
  const other = answer.other_game;
  const nearest = () => paired([...answer.passages, ...answer.more].map(unmarked)).map((quote) => foldedPassage(quote, { after }));
  return [
    el("p.verdict", answer.message),
    answer.read_by && el("p.hint.reader", say("searched_by", { model: answer.read_by })),
    other
      ? button(".primary", () => onSwitch(other), say("switch_to", { game: titleOf(other) }))
      : onHouseRule && button(".wide", onHouseRule, icon("house"), say("make_house_rule")),
    !other && answer.passages.length > 0 && disclosure(".fold.nearest", say("nearest"), nearest, { key: "nearest" }),
  ];
}

function standings(points, { winners, places }) {
  const won = (name) => Boolean(winners?.includes(name));
  const row = (name) =>
    el(
      won(name) ? "li.winner" : "li",
      places && el("span.place", say("place", { number: places[name] })),
      el("span", name),
      won(name) && icon("score"),
      points && el("b", points[name]),
    );
  const order = (one, other) =>
    places ? places[one] - places[other] : points[other] - points[one] || won(other) - won(one);
  return el("ul.standings", Object.keys(places ?? points).sort(order).map(row));
}

/** What a sum in the conversation offers: its whole form where it is in doubt, or else only what is missing. */
function sumForms(answer, { rule, onGiven, onCorrected }) {
  const place = el("div.stack");
  function open() {
    const sheet = { ...sheetFrom(rule, answer.figures), asked: [...answer.missing, ...answer.further] };
    const label = say(isProposal(answer) ? "confirm_figures" : "work_it_out");
    return fill(place, sheetForm(rule, sheet, { label, onSubmit: () => onCorrected(argumentsOf(rule, sheet)) }));
  }
  if (isProposal(answer)) return open();
  const correct = button(".wide", open, say(answer.further.length ? "settle_places" : "correct_figures"));
  return fill(place, answer.missing.length > 0 && missingForm(answer.missing, rule, onGiven), correct);
}

function sum(answer, actions) {
  const { result, sequel } = answer;
  const points = result?.points ?? answer.totals;
  const hasForms = Boolean(actions.rule && answer.figures);
  const isTie = result?.winners?.length > 1;
  return [
    result && el("p.verdict.large", result.verdict),
    answer.message && el("p.lead", answer.message),
    !hasForms && answer.missing.map(({ prompt }) => el("p.lead", prompt)),
    (points || result?.places) && standings(points, result ?? {}),
    result?.notes.map(note),
    sequel && button(".primary", () => actions.onSequel(sequel), sequel.title),
    hasForms && sumForms(answer, actions),
    answer.status === "needs_input" && actions.onLookUp && button(".wide.plain", actions.onLookUp, say("not_a_sum")),
    hasForms && !isProposal(answer) && group("understood", list("ul.working", answer.understood) || []),
    group("working", list("ol.working", result?.steps ?? []) || []),
    group(
      "rules_applied",
      answer.passages.map((quote, index) => foldedPassage(quote, { open: isTie && !index })),
    ),
    seeAlso(answer),
  ];
}

const isProposal = ({ status, message, context }) => status === "needs_input" && Boolean(message && context?.rule);

const LAYOUTS = { answered: ruling, unsure: candidates, not_covered: refusal, computed: sum, needs_input: sum };

export const isLookup = (answer) =>
  LAYOUTS[answer.status] !== sum && !answer.context?.rule && !answer.other_game && !answer.topic && !answer.switched_off;

export function heading(answer) {
  const { status, read_by, topic } = answer;
  if (isProposal(answer)) return say("status_proposal");
  if (answer.switched_off) return say("source_off");
  return topic ?? say(status === "not_covered" && read_by ? "not_found" : `status_${status}`);
}

/** What a screen reader is told when an answer arrives. */
export function spokenSummary(answer) {
  const ruled = answer.status === "answered" && answer.passages[0];
  const sentences = answer.ruling.map(({ text }) => text).join(" ");
  const gist = answer.result?.verdict ?? answer.message ?? answer.missing[0]?.prompt ?? sentences;
  const verdict = answer.verdict && say(answer.verdict);
  const warnings = ruled ? [ruled.source.kind === "house" && say("house_rule"), ruled.caution] : [];
  return [heading(answer), verdict, gist, ...warnings, answer.model_note].filter(Boolean).join(". ");
}

/** `actions`: a sum's `rule`, `onGiven`, `onCorrected`, `onSequel` and `onLookUp`;
 `onSwitch`, `onSwitchOn`, `onHouseRule`, `onTranslate`, `onAlone`, and `marks` from marks.js. */
export function answerCard(answer, actions) {
  const { status } = answer;
  return el(
    "section.answer",
    { "data-status": status },
    el("h2.status", icon(answer.topic ? "rules" : status), actions.marks?.rejected ? say("status_choosing") : heading(answer)),
    actions.marks?.rejected && actions.marks.bar,
    el(
      "div.body",
      answer.model_note && el("p.note.model", icon("note"), el("span", answer.model_note)),
      answer.read_as &&
        el(
          "div.read-as",
          el("p.hint", say("read_as", { question: answer.read_as })),
          actions.onAlone && button(".chip", actions.onAlone, say("ask_alone")),
        ),
      (answer.context?.rule ? sum : LAYOUTS[status])(answer, { ...actions, after: actions.marks?.offerFor }),
    ),
    !actions.marks?.rejected && actions.marks?.bar,
  );
}
