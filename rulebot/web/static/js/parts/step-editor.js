// The host's corrections to the setup checklist. Each is saved as it is made.

import { get, inGame, post } from "../api.js";
import { button, disclosure, el, field, fill, select } from "../dom.js";
import { drafted, draftOf, setDraft } from "../drafts.js";
import { attempt, form, submitButton, toast } from "../feedback.js";
import { icon } from "../icons.js";
import { redraw, say, state } from "../state.js";
import { paged } from "./paged.js";
import { foldedPassage } from "./passage.js";
import { stepDetails, stepLabels } from "./step.js";
import { matching } from "./word-filter.js";

let scope = "all";

export function stepEditor(game, list) {
  const keys = list.steps.map((step) => step.key);

  async function send(action, values = {}) {
    await post(inGame(game, "checklist"), { action, players: scope === "all" ? null : list.players, ...values });
    redraw();
  }

  const sends = (action, values) => attempt(() => send(action, values));

  function wordsForm(key, label, words, save) {
    const name = `step/${game}/${key}`;
    const text = drafted(name, el("textarea", { required: true, rows: 4, maxlength: state.table.limits.house_rule }, words));
    const send = () => save(text.value).then(() => setDraft(name, null));
    return form(".stack", send, field(label, text), submitButton(say("save_step")));
  }

  function row(step, index) {
    const tool = (name, picture, onclick, disabled = false) => {
      const label = say(`step_${name}`, { number: index + 1 });
      const attributes = { id: `${name}-${step.key}`, type: "button", onclick, disabled, "aria-label": label };
      return el(`button.round.${name}`, attributes, icon(picture));
    };
    const move = (by) => {
      const steps = keys.filter((key) => key !== step.key);
      steps.splice(index + by, 0, step.key);
      return sends("order", { steps });
    };
    const [{ text }] = step.quotes;
    const place = el("div");
    const rewordForm = () => wordsForm(step.key, say("own_words"), text, (text) => send("reword", { steps: [step.key], text }));
    if (draftOf(`step/${game}/${step.key}`)) fill(place, rewordForm());
    return el(
      "li.card.stack",
      el("p.words", stepLabels(step), `${index + 1}. ${text}`),
      el(
        "div.tools",
        tool("up", "down", move(-1), index === 0),
        tool("down", "down", move(1), index === keys.length - 1),
        tool("reword", "needs_input", () => fill(place, rewordForm()).querySelector("textarea").focus()),
        tool("drop", "remove", sends("drop", { steps: [step.key] })),
        step.own && step.quotes.length > 1 && button(".plain", restore(step), say("book_words")),
      ),
      place,
    );
  }

  // The rules for this count overrode the step, so only for this count can it be put back.
  const restore = (step) => sends("restore", { steps: [step.key], ...(step.overridden && { players: list.players }) });
  const leftOut = (step) =>
    el(
      "div.card.left-out",
      el("s.words", step.quotes[0].text),
      step.overridden && stepDetails(step),
      button(".plain", restore(step), say("put_back")),
    );

  async function add(values) {
    await send("add", values);
    toast(say("step_added"));
  }

  function passagePicker() {
    const results = el("div");
    const textOf = (quote) => `${quote.source.section ?? ""} ${quote.title} ${quote.text}`;
    const filter = get(inGame(game, "passages")).then((quotes) => matching(quotes, textOf));
    const adds = (quote) => attempt(() => add({ steps: [quote.id.split("/")[1]] }));
    const choice = (quote) => foldedPassage(quote, { after: () => button(".primary", adds(quote), say("add_as_step")) });
    const draw = async (typed) => {
      const found = (await filter)(typed);
      fill(results, found.length ? paged(found, choice) : el("p.hint", say("no_matches")));
    };
    const show = (typed) => draw(typed).catch((error) => toast(error.message));
    const label = say("filter");
    show("");
    const oninput = (event) => show(event.target.value);
    return el("div.stack", el("input", { type: "search", placeholder: label, "aria-label": label, oninput }), results);
  }

  const reset = attempt(async () => confirm(say("confirm_book_list")) && (await send("reset")));
  const only = list.players === 1 ? say("scope_solo") : say("scope_count", list);
  const scopes = [
    ["all", say("scope_all")],
    ["count", only],
  ];
  const fold = (key, body) => disclosure(".fold.section", el("span.title", say(key)), body, { key });
  return [
    field(say("scope"), select({ id: "scope", onchange: (event) => (scope = event.target.value) }, scopes, scope)),
    el("ol.editing", list.steps.map(row)),
    list.left_out.map(leftOut),
    fold("add_own_step", () => wordsForm("new", say("own_words"), "", (text) => add({ text }))),
    fold("add_passage", passagePicker),
    list.corrected && button(".wide", reset, say("book_list")),
    el("a.action.primary", { href: "#/setup" }, say("stop_correcting")),
  ];
}
