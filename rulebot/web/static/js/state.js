// What every view reads: the language and its words, the games, and who is holding the phone.

export const state = { lang: "en", words: {}, games: [], game: null, table: null };

/** A message of locales/<language>/web.yaml, with its {placeholders} filled. */
export const say = (key, values = {}) => (state.words[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => values[name]);

export const titleOf = (id) => state.games.find((game) => game.id === id)?.title ?? id;

/** Draw the current view again, from what the server has now. */
export const redraw = () => dispatchEvent(new Event("redraw"));

export function go(hash) {
  if (location.hash === hash) redraw();
  else location.hash = hash;
}
