// A game's sources: what each is, and whether it is in play tonight. Only the host changes either.

import { get, inGame, post } from "../api.js";
import { el, field, select } from "../dom.js";
import { attempt, removeButton, toast } from "../feedback.js";
import { redraw, say, state } from "../state.js";

const ROLES = ["rules", "expansion", "errata", "faq", "cards"];

export const switchSource = (game, key, on) => post(inGame(game, "sources", key, "switch"), { on });

function row(game, { key, kind, label: name, role, expansion, on }) {
  const { host } = state.table;
  const change = (send) => attempt(({ target }) => send(target).finally(redraw).then(() => toast(say("source_saved"))));
  const switched = change(({ checked }) => switchSource(game, key, checked));
  const toggle = () => el("label.switch", el("input", { type: "checkbox", checked: on, onchange: switched }), say("source_on"));
  const roles = ROLES.map((each) => [each, say(`role_${each}`)]);
  const recast = change(({ value }) => post(inGame(game, "sources", key, "role"), { role: value }));
  const isOwn = host && kind === "imported";
  const about = [kind !== "house" && !isOwn && say(`role_${role}`), !host && !on && say("source_off")];
  return el(
    "div.entry.source",
    { "data-key": key },
    el(
      "div",
      el("span.title", expansion ?? name),
      el("span.hint", [expansion && name, ...about].filter(Boolean).join(" · ")),
      isOwn && field(say("source_role"), select({ onchange: recast }, roles, role)),
      host && (expansion || !on) && toggle(),
    ),
    isOwn && removeButton(name, inGame(game, "sources", key)),
  );
}

export async function sourceList({ id, title }) {
  const found = await get(inGame(id, "sources")).catch(() => []); // a damaged game must not hide the way to the others
  return found.length > 0 && [el("h2", say("sources_of", { game: title })), el("div.list", found.map((each) => row(id, each)))];
}
