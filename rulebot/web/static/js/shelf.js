// The games on the shelf, and which of them this phone is playing.

import { get } from "./api.js";
import { recall, recallHere, remember, rememberHere } from "./memory.js";
import { loadNews } from "./news.js";
import { go, state } from "./state.js";

export async function loadShelf() {
  [state.table, state.games] = await Promise.all([get("table"), get("games")]);
  const playable = state.games.filter((game) => !game.problem);
  const hosts = state.table.game ?? playable.find((game) => game.tonight)?.id;
  // A player's own choice stands until the host sets another game.
  if (hosts && hosts !== recallHere("hosts-game", recall("hosts-game"))) choose(hosts);
  if (hosts) for (const keep of [remember, rememberHere]) keep("hosts-game", hosts);
  state.game = playable.find((game) => game.id === recallHere("game", recall("game"))) ?? null;
  if (state.game) rememberHere("game", state.game.id);
  await loadNews();
}

/** Each tab keeps its own game, and a new tab starts with the last one chosen. */
function choose(game) {
  remember("game", game);
  rememberHere("game", game);
}

export function play(game, view = "ask") {
  choose(game);
  go(`#/${view}`);
}
