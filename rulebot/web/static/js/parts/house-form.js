// Writing or rewording a house rule, and saying what it replaces.

import { get, inGame, passagePath, post } from "../api.js";
import { button, el, field, fill, reveal, select } from "../dom.js";
import { drafted, setDraft } from "../drafts.js";
import { attempt, form, restorable, submitButton, toast } from "../feedback.js";
import { forgetPlace } from "../places.js";
import { go, placeName, redraw, say, state } from "../state.js";
import { note } from "./passage.js";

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
    const send = (body) => post(inGame(game, "house"), { replaces, sentence, ...body });
    const words = text.value;
    let message = "house_added";
    const { undo } = await send({ text: words, doubt: doubt?.id }).catch((error) => {
      if (error.code !== "shelf.no_doubt") throw error;
      message = "house_added_late"; // someone settled it meanwhile, and "No." would mean nothing without its question
      return send({ text: `${doubt.question} ${words}` });
    });
    const takeBack = () => post("undo", { token: undo }).then(() => setDraft(draft, words));
    for (const name of [draft, `${draft}/part`]) setDraft(name, null);
    for (const hash of [location.hash, next]) forgetPlace(placeName(hash));
    toast(say(undo ? message : "house_known"), undo && takeBack);
    go(next);
  }

  async function add() {
    if (printed) return save(printed.id, parts[part.value]);
    // A search that fails must not cost the rule.
    const words = [doubt?.question, text.value].filter(Boolean).join(" ");
    const likely = await post(inGame(game, "house", "suggestion"), { text: words, lang: state.lang }).catch(() => null);
    if (!likely) return save();
    const rival = likely.replaced_by && (await get(passagePath(likely.replaced_by)).catch(() => null));
    const choice = (look, label, ...replaced) => button(look, attempt(() => save(...replaced)), label);
    const sentence = (span) => {
      const said = piece(likely.text, span);
      return choice(".sentence", span[0] === likely.highlight[0] ? el("mark", said) : said, likely.id, said);
    };
    const isOneSentence = likely.sentences.length < 2;
    submit.hidden = true;
    fill(
      offer,
      el("p.lead", say("may_replace", { text: text.value, title: likely.title })),
      isOneSentence && el("div.printed.passage", el("blockquote", likely.text)),
      rival ? note(say("has_house_rule", rival)) : likely.changed_by.length > 0 && note(likely.caution),
      choice(".wide", say("replace_none")),
      choice(".wide", say("replace_all"), likely.id),
      !isOneSentence && [el("p.eyebrow", say("replace_sentence")), likely.sentences.map(sentence)],
    );
    reveal(offer);
  }

  return form(".stack", add, parts.length > 1 && field(say("replace_what"), part), field(say("house_text"), text), submit, offer);
}
