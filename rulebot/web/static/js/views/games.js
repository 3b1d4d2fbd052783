// Games: choosing one, inviting a latecomer, and the host's adding and removing.

import { get, inGame, post } from "../api.js";
import { button, disclosure, el, field, select } from "../dom.js";
import { attempt, removeButton } from "../feedback.js";
import { icon } from "../icons.js";
import { removedList } from "../parts/removed.js";
import { sourceList } from "../parts/sources.js";
import { uploadForm } from "../parts/upload.js";
import { play } from "../shelf.js";
import { go, redraw, say, state } from "../state.js";

async function whatGoes(game) {
  const held = await get(inGame(game, "holdings"));
  const counted = ["house_rules", "lessons", "doubts"].filter((part) => held[part]).map((part) => say(`goes_${part}`, held));
  const lines = [...held.sources, ...counted];
  return lines.length > 0 && [say("goes_too"), ...lines.map((line) => `• ${line}`)].join("\n");
}

function gameRow({ id, title, players, bundled, problem }) {
  const range =
    players.length > 0 && say("player_range", { range: [...new Set([players[0], players.at(-1)])].join("–") });
  const about = problem ?? [range, !bundled && say("imported")].filter(Boolean).join(" · ");
  const current = id === state.game?.id;
  const spine = el("span.spine", { "aria-hidden": "true" }, Array.from(title.replace(/^(the|el|la|los|las) /i, ""))[0]);
  const choice = button(
    ".choice",
    () => play(id),
    spine,
    el("span", el("span.title", title), el("span.hint", about)),
    current && icon("tick"),
  );
  choice.disabled = Boolean(problem);
  choice.setAttribute("aria-current", current);
  return el("div.entry", choice, state.table.host && !bundled && removeButton(title, inGame(id), () => whatGoes(id)));
}

function invitation() {
  const { address, addresses } = state.table;
  const current = new URL(address).hostname;
  const onchange = attempt(({ target }) => post("invitation", { address: target.value }).finally(redraw));
  const choice = select({ id: "address", onchange }, addresses.map((each) => [each, each]), current);
  const code = () => [
    el("img.qr", { src: `/api/invitation?at=${current}`, alt: say("invite_code") }),
    el("p.hint", say("invite_hint")),
    addresses.length > 1 && field(say("invite_address"), choice, say("invite_address_hint")),
  ];
  return el("div.list", disclosure(".fold", el("span.title", say("invite")), code, { key: "invite" }));
}

export async function gamesView() {
  return [
    el("h1", say("choose_game")),
    el("div.list.shelf", state.games.map(gameRow)),
    state.table.host &&
      state.game &&
      button(".wide", () => go("#/teach"), say("teach_title", { game: state.game.title })),
    state.table.address && invitation(),
    state.game && (await sourceList(state.game)),
    el("h2", say("add_game")),
    state.table.host ? await uploadForm() : el("p.hint", say("host_adds")),
    state.table.host && (await removedList()),
  ];
}
