// What every view reads: the language and its words, the games, who is holding the phone, and the latest news.

export const state = { lang: "en", words: {}, games: [], game: null, table: null, news: {} };

/** A message of locales/<language>/web.yaml, with its {placeholders} filled. */
export const say = (key, values = {}) => (state.words[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => values[name]);

export const titleOf = (id) => state.games.find((game) => game.id === id)?.title ?? id;

/** Draw the current view again, from what the server has now. */
export const redraw = () => dispatchEvent(new Event("redraw"));

export function go(hash) {
  if (location.hash === hash) redraw();
  else location.hash = hash;
}

/** A view's name in places.js. */
export const placeName = (hash = location.hash) => `${state.game?.id}${hash || "#/ask"}`;
