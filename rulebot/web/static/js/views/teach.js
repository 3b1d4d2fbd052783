// Teach: the host has a whole game taught, by the connected model or through a chat assistant.

import { get, inGame, post, remove } from "../api.js";
import { button, disclosure, el, field, fill } from "../dom.js";
import { drafted, setDraft } from "../drafts.js";
import { attempt, form, problem, submitButton } from "../feedback.js";
import { icon } from "../icons.js";
import { paged } from "../parts/paged.js";
import { foldedPassage, note } from "../parts/passage.js";
import { say, state } from "../state.js";

const POLL_MS = 1500;
const isRunning = (run) => run?.stage === "teaching" || run?.stage === "stopping";

function summary({ game, passages, untaught }) {
  const done = passages - untaught.length;
  const words = say(untaught.length ? "teach_progress" : "teach_done", { done, total: passages });
  const list = () => {
    const place = el("div", el("p.waiting", say("loading")));
    const waiting = new Set(untaught);
    const rows = (quotes) => paged(quotes.filter(({ id }) => waiting.has(id)), (quote) => foldedPassage(quote));
    get(inGame(game, "passages")).then(
      (quotes) => fill(place, rows(quotes)),
      (error) => fill(place, problem(error.message)),
    );
    return place;
  };
  const title = el("span.title", say("teach_untaught", { count: untaught.length }));
  return [
    el("div.progress", el("span", words), el("progress", { "aria-label": words, value: done, max: passages || 1 })),
    untaught.length > 0 && el("div.list", disclosure(".fold", title, list, { key: "untaught" })),
  ];
}

function byModel({ game, model, run, passages, untaught }, refresh) {
  const path = inGame(game, "teaching");
  const start = attempt(() => post(`${path}?lang=${state.lang}`).then(refresh));
  const stop = attempt(() => remove(path).then(refresh));
  if (isRunning(run)) {
    const waiting = el("p.waiting", say(`teach_${run.stage}`));
    return el("div.card.stack", waiting, run.stage === "teaching" && button(".wide", stop, say("teach_stop")));
  }
  if (!untaught.length) return null;
  if (!model) return el("p.hint", say("teach_no_model"));
  return el(
    "div.card.stack",
    el("h2", say("teach_by_model", model)),
    el("p.hint", say("teach_sends", { ...model, count: untaught.length })),
    run?.error && problem(run.error),
    run?.stage === "done" && problem(say("teach_left", { count: untaught.length })),
    button(".primary", start, say(untaught.length < passages ? "teach_continue" : "teach_start")),
  );
}

function downloads({ game, parts }) {
  const link = ({ number, passages, untaught }) =>
    el(
      "a.entry.part",
      { href: `/api/${inGame(game, "worksheet")}?part=${number}&lang=${state.lang}`, download: true },
      icon(untaught ? "page" : "tick"),
      el(
        "p",
        el("span.title", say("teach_part", { number, total: parts.length })),
        el("span.hint", say("teach_progress", { done: passages - untaught, total: passages })),
      ),
    );
  return paged(parts, link);
}

function pasteForm(game, refresh) {
  const reply = drafted(`teach/${game}`, el("textarea", { required: true, rows: 4 }));
  const outcome = el("div.stack", { role: "status" });

  async function send() {
    const body = { reply: reply.value, lang: state.lang };
    fill(outcome);
    if (new Blob([JSON.stringify(body)]).size > state.table.limits.body) throw new Error(say("teach_too_long"));
    const report = await post(inGame(game, "worksheet"), body);
    const cut = report.broken_lines.length + report.unknown_ids.length > 0;
    fill(outcome, el("p.success", say("teach_learnt", report)), cut && note(say("teach_incomplete")));
    reply.value = "";
    setDraft(`teach/${game}`, null);
    await refresh();
    outcome.scrollIntoView({ block: "center" });
  }

  return form(".stack", send, field(say("teach_paste"), reply), submitButton(say("teach_send")), outcome);
}

export async function teachView() {
  if (!state.table.host) return el("p.hint", say("host_teaches"));
  const game = state.game.id;
  const [top, model, parts] = [el("div.stack"), el("div.stack"), el("div.stack")];
  let timer, shown;

  async function refresh() {
    const now = await get(inGame(game, "teaching"));
    if (now.untaught.length !== shown?.untaught.length) {
      fill(top, summary(now));
      fill(parts, downloads(now));
    }
    if (!shown || !isRunning(now.run) || now.run.stage !== shown.run?.stage) fill(model, byModel(now, refresh));
    shown = now;
    clearTimeout(timer);
    if (isRunning(now.run)) poll();
  }

  function poll() {
    timer = setTimeout(() => top.isConnected && refresh().catch(poll), POLL_MS);
  }

  await refresh();
  return [
    el("h1", say("teach_title", { game: state.game.title })),
    el("p.lead", say("teach_lead")),
    top,
    model,
    el(
      "div.card.stack",
      el("h2", say("teach_by_assistant")),
      el("p.hint", say("teach_steps")),
      parts,
      pasteForm(game, refresh),
    ),
  ];
}
