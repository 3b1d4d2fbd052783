// Writing a house rule.

import { inGame, post } from "../api.js";
import { el, field } from "../dom.js";
import { form, submitButton, toast } from "../feedback.js";
import { go, say, state } from "../state.js";

/** `replaces` is the id of a printed rule, and `doubt` that of the doubt which the rule settles. */
export function houseForm(game, { replaces, doubt } = {}) {
  const text = el("textarea", { required: true, rows: 3, maxlength: state.table.limits.house_rule });

  async function add() {
    const { undo } = await post(inGame(game, "house"), { text: text.value, replaces, doubt });
    toast(say("house_added"), undo);
    go("#/house");
  }

  return form(".stack", add, field(say("house_text"), text), submitButton(say("house_add")));
}
