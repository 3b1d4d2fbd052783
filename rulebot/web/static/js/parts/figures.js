// The control for one figure, and the form that asks for the missing ones in place.

import { el, field, select } from "../dom.js";
import { form, submitButton } from "../feedback.js";
import { say } from "../state.js";

/** `figure` is as a rule declares it. The control's value is what `rulebot check` takes, or "" for not given. */
export function figureControl(figure, attributes, value = "") {
  if (figure.kind === "yes-no" || figure.kind === "choice") {
    const answers = ["yes", "no"].map((name) => ({ name, label: say(name) }));
    const choices = figure.kind === "choice" ? figure.choices : answers;
    return select(attributes, [["", "–"], ...choices.map(({ name, label }) => [name, label])], value);
  }
  const shared = { ...attributes, value, autocomplete: "off" };
  if (figure.kind === "numbers") return el("input", { ...shared, inputmode: "decimal", maxlength: 60 });
  // A phone's number pad may have no minus sign.
  const inputmode = figure.low < 0 ? null : "numeric";
  return el("input", { ...shared, type: "number", inputmode, min: figure.low, max: figure.high });
}

/** A number pad offers a comma or a point, depending on the phone, so either separates a list. */
export const valueOf = (control) =>
  control.inputMode === "decimal" ? control.value.replaceAll(".", ",") : control.value;

/** `rule` declares the figures. `onGiven` gets a list of {figure, player, value}. */
export function missingForm(missing, rule, onGiven) {
  const asked = [];
  const groups = missing.map((need) => {
    const choices = need.choices.map((name) => ({ name, label: name }));
    const figure = rule?.figures.find(({ name }) => name === need.figure) ?? { ...need, choices, label: need.figure };
    const fields = (need.players.length ? need.players : [null]).map((player) => {
      const control = figureControl(figure, {});
      asked.push({ figure: need.figure, player, control });
      return field(player ?? figure.label, control);
    });
    return el("fieldset", el("legend", need.prompt), el("div.side-by-side", fields));
  });

  async function send() {
    const figures = asked.map(({ control, ...whose }) => ({ ...whose, value: valueOf(control).trim() }));
    // One figure can be enough: whoever holds the favour, the others do not.
    const given = figures.filter(({ value }) => value);
    if (!given.length) throw new Error(say("give_a_figure"));
    await onGiven(given);
  }

  return form(".missing", send, groups, submitButton(say("work_it_out")));
}
