// Writing or rewording a house rule, and saying what it replaces.

import { inGame, post } from "../api.js";
import { button, el, field, fill, reveal, select } from "../dom.js";
import { drafted, setDraft } from "../drafts.js";
import { attempt, form, restorable, submitButton, toast } from "../feedback.js";
import { forgetPlace } from "../places.js";
import { go, placeName, redraw, say, state } from "../state.js";
import { foldedPassage } from "./passage.js";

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

  return form(".stack", save, field(say("house_new_text"), text), submitButton(say("save")), button(".wide", close, say("cancel")));
}

/** `printed` is the rule that it replaces, and `doubt` the doubt that it settles. `next` is where to go then. */
export function houseForm(game, { printed, doubt, next = "#/house/rules" } = {}) {
  const draft = `house/${printed?.id ?? `${game}/${doubt?.id ?? ""}`}`;
  const offer = el("div.stack.offer");
  const submit = submitButton(say("house_add"));
  const text = drafted(draft, textBox());
  const parts = printed?.sentences.map((span) => piece(printed.text, span)) ?? [];
  const part = drafted(`${draft}/part`, select({}, [["", say("replace_whole")], ...parts.map((each, at) => [String(at), each])], ""));
  text.oninput = () => (fill(offer), (submit.hidden = false));

  async function save(replaces, sentence) {
    const { undo } = await post(inGame(game, "house"), { text: text.value, replaces, sentence, doubt: doubt?.id });
    for (const name of [draft, `${draft}/part`]) setDraft(name, null);
    for (const hash of [location.hash, next]) forgetPlace(placeName(hash));
    toast(say(undo ? "house_added" : "house_known"), undo);
    go(next);
  }

  async function add() {
    if (printed) return save(printed.id, parts[part.value]);
    // A search that fails must not cost the rule.
    const words = [doubt?.question, text.value].filter(Boolean).join(" ");
    const likely = await post(inGame(game, "house", "suggestion"), { text: words, lang: state.lang }).catch(() => null);
    if (!likely) return save();
    const choice = (label, ...replaced) => button(".wide", attempt(() => save(...replaced)), say(label));
    const marked = likely.sentences.length > 1 && likely.highlight && piece(likely.text, likely.highlight);
    submit.hidden = true;
    fill(
      offer,
      el("p.lead", say("may_replace", { text: text.value })),
      el("div.printed.passage", el("p.eyebrow", likely.title), el("blockquote", marked ? el("mark", marked) : likely.text)),
      marked && choice("replace_marked", likely.id, marked),
      choice("replace_all", likely.id),
      choice("replace_none"),
      marked && foldedPassage(likely, { label: say("read_whole") }),
    );
    reveal(offer);
  }

  return form(".stack", add, parts.length > 1 && field(say("replace_what"), part), field(say("house_text"), text), submit, offer);
}
