// Writing or rewording a house rule, and saying what it replaces.

import { inGame, post } from "../api.js";
import { button, el, field, fill, reveal, select } from "../dom.js";
import { drafted, setDraft } from "../drafts.js";
import { attempt, form, restorable, submitButton, toast } from "../feedback.js";
import { forgetPlace } from "../places.js";
import { go, placeName, redraw, say, state } from "../state.js";
import { passage } from "./passage.js";

const piece = (text, [start, end]) => Array.from(text).slice(start, end).join("");

const textBox = (...rest) => el("textarea", { required: true, rows: 3, maxlength: state.table.limits.house_rule }, rest);

export const rewordingDraft = (rule) => `house/${rule.id}/wording`;

/** The host's new words for a house rule. */
export function rewordForm(game, rule) {
  const text = drafted(rewordingDraft(rule), textBox(rule.text));

  function close() {
    setDraft(rewordingDraft(rule), null);
    redraw();
  }

  async function save() {
    const path = inGame(game, "house", rule.id.split("/")[1], "text");
    toast(say("house_saved"), await restorable(() => post(path, { text: text.value })));
    close();
  }

  return form(".stack", save, field(say("house_text"), text), submitButton(say("save")), button(".wide", close, say("cancel")));
}

/** `printed` is the rule that it replaces, and `doubt` the id of the doubt that it settles. `next` is where to go then. */
export function houseForm(game, { printed, doubt, next = "#/house/rules" } = {}) {
  const draft = `house/${printed?.id ?? `${game}/${doubt ?? ""}`}`;
  const offer = el("div.stack.offer");
  const submit = submitButton(say("house_add"));
  const text = drafted(draft, textBox());
  const parts = printed?.sentences.map((span) => piece(printed.text, span)) ?? [];
  const part = drafted(`${draft}/part`, select({}, [["", say("replace_whole")], ...parts.map((each, at) => [String(at), each])], ""));
  text.oninput = () => (fill(offer), (submit.hidden = false));

  async function save(replaces, sentence) {
    const { undo } = await post(inGame(game, "house"), { text: text.value, replaces, sentence, doubt });
    for (const name of [draft, `${draft}/part`]) setDraft(name, null);
    for (const hash of [location.hash, next]) forgetPlace(placeName(hash));
    toast(say("house_added"), undo);
    go(next);
  }

  async function add() {
    if (printed || doubt) return save(printed?.id, parts[part.value]);
    // A search that fails must not cost the rule.
    const likely = await post(inGame(game, "house", "suggestion"), { text: text.value, lang: state.lang }).catch(() => null);
    if (!likely) return save();
    const choice = (look, words, ...replaced) => button(look, attempt(() => save(...replaced)), say(words));
    const marked = likely.sentences.length > 1 && likely.highlight && piece(likely.text, likely.highlight);
    submit.hidden = true;
    fill(
      offer,
      el("p.lead", say("may_replace")),
      passage(likely),
      marked && choice(".primary", "replace_marked", likely.id, marked),
      choice(".wide", "replace_all", likely.id),
      choice(".wide", "replace_none"),
    );
    reveal(offer);
  }

  return form(".stack", add, parts.length > 1 && field(say("replace_what"), part), field(say("house_text"), text), submit, offer);
}
