// What was removed or replaced, each with the button that brings it back. It is for the host alone.

import { get, post } from "../api.js";
import { button, disclosure, el } from "../dom.js";
import { attempt, toast } from "../feedback.js";
import { redraw, say, state } from "../state.js";
import { paged } from "./paged.js";

export const restore = (id) =>
  attempt(async () => {
    const { description } = await post("restore", { id, lang: state.lang });
    toast(say("restored", { description }));
    redraw();
  });

function row({ id, description, time, until }) {
  const when = new Date(time).toLocaleString(state.lang, { dateStyle: "medium", timeStyle: "short" });
  const last = new Date(until).toLocaleDateString(state.lang, { dateStyle: "medium" });
  const about = el("p", el("span", description), el("span.hint", say("removed_on", { when, last })));
  return el("div.entry", about, button(".plain", restore(id), say("restore")));
}

/** Of one game, or of all. */
export async function removedList(game) {
  const found = (await get("removed")).filter((removal) => !game || removal.game === game);
  const summary = [el("span.title", say("removed_title")), el("span.count", found.length)];
  return found.length > 0 && el("div.list.removed", disclosure(".fold.section", summary, () => paged(found, row), { key: "removed" }));
}
