// Keeping up with what other phones, other tabs and the host's terminal do to the game.

import { get } from "./api.js";
import { dropIfSent } from "./drafts.js";
import { toast } from "./feedback.js";
import { redraw, state } from "./state.js";

const POLL_MS = 3000;
const MISSED = 3; // polls, after which the host counts as away
const listeners = new Set();
let isBehind = false;
let touched = 0;
let silences = []; // the statuses of the polls that have failed in a row
let [asked, received] = [0, 0];

/** Draw the view again once the server answers. */
export const redrawWhenBack = () => (isBehind = true);

/** Told of each poll's news. */
export const onNews = (listener) => listeners.add(listener);

export async function loadNews() {
  const game = state.game?.id;
  const turn = ++asked;
  const news = await get("news", { game });
  if (turn < received || game !== state.game?.id) return; // newer news has overtaken it
  received = turn;
  state.news = news;
  for (const listener of listeners) listener(news);
}

/** A view that can follow a change in place says so by cancelling this event. */
const isFollowed = () => !dispatchEvent(new Event("news", { cancelable: true }));

function catchUp() {
  const isTyping = !document.querySelector(".away") && document.activeElement.matches("textarea, select, input:not([type=checkbox], [type=radio], [type=file])");
  const isBusy = isTyping || Date.now() - touched < 1000 || document.querySelector("dialog[open], .offer > *, main[aria-busy]");
  if (!isBehind || document.hidden || isBusy) return;
  isBehind = false;
  redraw();
}

export async function checkNews() {
  const before = state.news;
  await loadNews();
  const { edition, games } = state.news;
  if (String(games) !== String(before.games) || (before.edition && !edition)) isBehind = true;
  else if (edition !== before.edition && !isFollowed()) isBehind = true;
  catchUp();
}

/** A phone that is locked out must not go on showing a ruling, since the table plays on without it. One that only gets
 no reply is told so, and can still read. */
function onSilence(error) {
  silences.push(error.status);
  const isLockedOut = error.status === 401;
  if (isLockedOut ? silences.at(-2) === 401 : silences.length !== MISSED) return;
  if (isLockedOut) state.news = { ...state.news, rules: "unknown" };
  isBehind = true;
  if (document.querySelector(".composer")) redraw();
  else if (isLockedOut) toast(error.message);
}

export function followNews() {
  const check = () => !document.hidden && checkNews().then(() => (silences = []), onSilence);
  const poll = async () => {
    await check();
    setTimeout(poll, POLL_MS);
  };
  setTimeout(poll, POLL_MS);
  document.addEventListener("visibilitychange", check);
  addEventListener("pointerdown", () => (touched = Date.now()));
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    if (key?.startsWith("rulebot/draft/") && !dropIfSent(key.slice("rulebot/draft/".length), oldValue, newValue)) return;
    if (!key?.startsWith("rulebot/questions/") || !isFollowed()) isBehind = true;
    catchUp();
  });
}
