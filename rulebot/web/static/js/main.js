// Starts the page, and draws the view that the address names: #/<view>/<parts...>.

import { get, isRefusal } from "./api.js";
import { button, el, fill } from "./dom.js";
import { problem, toast } from "./feedback.js";
import { applyTheme, drawFrame } from "./frame.js";
import { recall } from "./memory.js";
import { followNews, redrawWhenBack } from "./news.js";
import { notePlace, returnTo } from "./places.js";
import { loadShelf } from "./shelf.js";
import { placeName, say, state } from "./state.js";
import { askView } from "./views/ask.js";
import { gamesView } from "./views/games.js";
import { houseView } from "./views/house.js";
import { passageView } from "./views/passage.js";
import { rulesView } from "./views/rules.js";
import { scoreView } from "./views/score.js";
import { setupView } from "./views/setup.js";
import { teachView } from "./views/teach.js";

const VIEWS = new Map([
  ["ask", () => askView()],
  ["rules", rulesView],
  ["setup", setupView],
  ["score", scoreView],
  ["house", houseView],
  ["games", gamesView],
  ["teach", teachView],
  ["passage", passageView],
]);
const main = document.getElementById("view");
let latest = 0;

async function loadWords() {
  const lang = recall("lang", navigator.language.toLowerCase().startsWith("es") ? "es" : "en");
  if (lang === state.lang && state.words.other_lang) return;
  state.words = await get(`words/${lang}`);
  document.documentElement.lang = state.lang = lang;
}

function viewToShow(asked) {
  if (asked === "passage") return asked;
  if (!state.game) return "games";
  return VIEWS.has(asked) ? asked : "ask";
}

/** A guest's key stays in the address, since a scanner may open the link and then hand it to the browser. The host's
 is in a cookie by now, and would only be shared by accident. */
function hideHostsKey() {
  if (state.table.host && location.search) history.replaceState(history.state, "", `/${location.hash}`);
}

async function draw(moved) {
  const turn = ++latest;
  const [asked, ...parts] = location.hash.slice(2).split("/");
  let content;
  main.setAttribute("aria-busy", "true");
  try {
    await loadWords();
    const before = state.game;
    await loadShelf();
    if (before && !state.game && !state.table.host) toast(say("game_gone", before));
    hideHostsKey();
    content = await VIEWS.get(viewToShow(asked))(...parts);
  } catch (error) {
    content = el("div.stack.away", problem(error.message), button(".wide", () => draw(true), say("retry")));
    if (!isRefusal(error)) redrawWhenBack();
    if (viewToShow(asked) === "ask") content = [content, await askView({ offline: true })]; // tonight's answers can still be read
  }
  if (turn !== latest) return;
  const focused = document.activeElement.id;
  notePlace();
  drawFrame(viewToShow(asked));
  fill(main, content).removeAttribute("aria-busy");
  returnTo(placeName());
  ((!moved && document.getElementById(focused)) || (moved && main.querySelector("[data-wanted] textarea")) || main).focus({ preventScroll: true });
}

addEventListener("hashchange", () => draw(true));
addEventListener("redraw", () => draw(false));
applyTheme();
draw(true);
followNews();
