// The figures of one sum as a score pad: a row for each figure and a column for each player.

import { el, select } from "../dom.js";
import { say } from "../state.js";
import { figureControl, valueOf } from "./figures.js";

const LONGEST_NAME = 40;

/** A sheet is {players: [{name, figures}], table: figures, submitted}, where figures are name -> typed value. */
export function blankSheet(rule, names = []) {
  const count = Math.min(Math.max(rule.min_players, names.length, 2), rule.max_players);
  return {
    players: Array.from({ length: count }, (_, index) => ({ name: names[index] ?? "", figures: {} })),
    table: {},
  };
}

/** A name as the checker will give it back. An equals sign would be read as a figure, so it gets a lookalike. */
export function nameOf(rule, sheet, index) {
  const typed = sheet.players[index].name.normalize("NFC").replace(/\s+/g, " ").replaceAll("=", "＝");
  const name = typed
    .replace(/[\p{Cc}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu, "")
    .replace(/^[ :,;]+|[ :,;]+$/g, "");
  if (rule.fixed_names) return rule.names.includes(name) ? name : rule.names[index];
  return name || say("player", { number: index + 1 });
}

/** The sheet as `rulebot check` takes it. */
export function argumentsOf(rule, sheet) {
  const given = (figures) =>
    Object.entries(figures)
      .filter(([, value]) => value.trim())
      .map(([name, value]) => `${name}=${value.replaceAll("=", " ")}`);
  const player = ({ figures }, index) => [nameOf(rule, sheet, index), ...given(figures)].join(" ");
  return [...given(sheet.table), ...sheet.players.map(player)];
}

function nameControl(rule, sheet, index, onRename) {
  const label = say("player", { number: index + 1 });
  const oninput = (event) => {
    sheet.players[index].name = event.target.value;
    onRename();
  };
  const attributes = { "aria-label": say("name_of", { player: label }), oninput };
  if (rule.fixed_names)
    return select(
      attributes,
      rule.names.map((name) => [name, name]),
      nameOf(rule, sheet, index),
    );
  const placeholder = say("name");
  const value = sheet.players[index].name;
  return el("input", {
    ...attributes,
    value,
    placeholder,
    maxlength: LONGEST_NAME,
    list: "roles",
    autocomplete: "off",
  });
}

export function pad(rule, sheet, onChange) {
  const labels = [];
  const relabel = () => labels.forEach((apply) => apply());

  function cell(figure, figures, label) {
    const oninput = () => {
      figures[figure.name] = valueOf(control);
      onChange();
    };
    const control = figureControl(figure, { name: figure.name, oninput }, figures[figure.name]);
    labels.push(() => control.setAttribute("aria-label", label()));
    return control;
  }

  function row(figure) {
    const own = ({ figures }, index) => cell(figure, figures, () => `${figure.label}: ${nameOf(rule, sheet, index)}`);
    const cells = figure.per_player ? sheet.players.map(own) : cell(figure, sheet.table, () => figure.label);
    const hints = [
      figure.kind === "numbers" && say("list_hint"),
      !figure.required && !figure.tiebreak && say("optional"),
    ];
    const title = el("p", el("span.label", figure.label), " ", el("span.hint", hints.filter(Boolean).join(" · ")));
    return el("div.row", title, el("div.cells", cells));
  }

  // A tiebreak figure gets its row only once a tie has called for it, unless it could settle the sum by itself.
  const later = rule.figures.some(({ required }) => required);
  const wanted = ({ name, tiebreak }) =>
    !(tiebreak && later) || [sheet.table, ...sheet.players.map((p) => p.figures)].some((f) => f[name]);
  const rows = rule.figures.filter(wanted).map(row);
  const onRename = () => {
    relabel();
    onChange();
  };
  const names = sheet.players.map((_, index) => nameControl(rule, sheet, index, onRename));
  relabel();
  return [
    names.length > 0 && el("div.cells.names", names),
    el(
      "datalist",
      { id: "roles" },
      rule.names.map((value) => el("option", { value })),
    ),
    rows,
  ];
}
