// Telling a player what came of an action: a passing message, an error in place, or a question before a removal.

import { get, post, remove } from "./api.js";
import { button, el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { redraw, say, state } from "./state.js";

const TOAST_MS = 10000;
let timer;

export const problem = (text) => el("p.problem", { role: "alert" }, icon("note"), el("span", text));

/** The page grows by the bar's height, and moves up if the bar has landed on a control. It keeps that room when the bar
 goes, so that nothing jumps under a finger. */
function makeRoomFor(bar, isNew) {
  const { top, bottom, height } = bar.getBoundingClientRect();
  const isUnder = (control) => {
    const box = control.getBoundingClientRect();
    return box.bottom > top && box.top < bottom;
  };
  document.documentElement.style.setProperty("--toast", `${height}px`);
  const controls = document.querySelectorAll("main :is(a, button, input, select, summary, textarea)");
  if (isNew && [...controls].some(isUnder)) scrollBy(0, height);
}

/** `undo` is a token from the server, or a function. `action`, as [label, function], stands in its place. */
export function toast(text, undo, action) {
  const place = document.getElementById("toast");
  const takeBack = attempt(async () => {
    await (typeof undo === "function" ? undo() : post("undo", { token: undo }));
    toast(say("undone"));
    redraw();
  });
  const [label, onclick] = action ?? (undo ? [say("undo"), takeBack] : []);
  const isNew = !place.hasChildNodes();
  fill(place, el("div", el("span", text), label && button(".plain", onclick, label)));
  makeRoomFor(place, isNew);
  clearTimeout(timer);
  timer = setTimeout(() => fill(place), label ? TOAST_MS * 2 : TOAST_MS / 2);
}

/** A handler that runs once at a time, and whose failure is shown. */
export function attempt(action, onFailure = (error) => toast(error.message)) {
  let running = false;
  return async (event) => {
    event?.preventDefault();
    if (running) return;
    running = true;
    await action(event).catch(onFailure);
    running = false;
  };
}

/** A form that shows its own error under its fields. */
export function form(classes, action, ...children) {
  const trouble = el("div.trouble");
  const submit = async () => {
    fill(trouble);
    await action();
  };
  const explain = (error) => fill(trouble, problem(error.message)).scrollIntoView({ block: "nearest" });
  return el(`form${classes}`, { onsubmit: attempt(submit, explain) }, children, trouble);
}

export const submitButton = (...children) => el("button.primary", { type: "submit" }, children);

/** Make a change that the server keeps among the removals, and give the way to restore it. */
export async function restorable(change) {
  const known = new Set((await get("removed")).map(({ id }) => id));
  await change();
  const made = (await get("removed").catch(() => [])).find(({ id }) => !known.has(id));
  return made && (() => post("restore", { id: made.id }));
}

/** `whatGoes` gives the words that say what else is removed with it. */
export function removeButton(name, path, whatGoes = () => "") {
  const confirmAndRemove = attempt(async () => {
    const kept = say("kept_for", { days: state.table.limits.kept_days });
    if (!confirm([say("confirm_remove", { name }), await whatGoes(), kept].filter(Boolean).join("\n\n"))) return;
    toast(say("removed"), await restorable(() => remove(path)));
    redraw();
  });
  const label = say("remove", { name });
  return el("button.round", { type: "button", onclick: confirmAndRemove, "aria-label": label }, icon("remove"));
}
