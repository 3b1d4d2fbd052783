// What stays around every view: the game, the language and theme switches, and the tabs.

import { el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { recall, recallHere, remember, rememberHere } from "./memory.js";
import { redraw, say, state } from "./state.js";

const TABS = ["ask", "rules", "setup", "score", "house"];
const LONG_NAME = 18; // characters, from which a game's name takes a smaller type
const logo = el("img", { src: "/static/icon.svg", alt: "" }); // made once, so that it outlasts the server
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => recall("dark", systemIsDark.matches);

export function applyTheme() {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  document.getElementById("theme")?.setAttribute("aria-pressed", isDark());
}
systemIsDark.addEventListener("change", applyTheme);

function switchTheme() {
  const dark = !isDark();
  remember("dark", dark === systemIsDark.matches ? null : dark);
  applyTheme();
}

function switchLanguage() {
  remember("lang", say("other_lang"));
  redraw();
}

export function drawFrame(current) {
  const title = state.game?.title ?? "rulebot";
  document.title = state.game ? `${title} · rulebot` : title;
  const other = say("other_lang");
  const [first] = title.split(": ");
  const name = state.games.filter((game) => game.title.split(": ")[0] === first).length > 1 ? title : first;
  fill(
    document.getElementById("top"),
    el(
      "a.game",
      { href: "#/games" },
      logo,
      el(name.length > LONG_NAME ? "span.name.long" : "span.name", name),
      el("span.unseen", say("change_game")),
      icon("down"),
    ),
    el(
      "button.round",
      { id: "lang", lang: other, onclick: switchLanguage, "aria-label": say("other_lang_name") },
      other,
    ),
    el("button.round", { id: "theme", onclick: switchTheme, "aria-label": say("dark_theme") }, icon("theme")),
  );
  applyTheme();
  const tabs = document.getElementById("tabs");
  // A tab leads back to the part of it that was open, though not into an editor.
  const [, view, ...parts] = location.hash.split("/");
  const part = (name) => `tab/${state.game?.id}/${name}`;
  if (view === current) rememberHere(part(view), parts[0] === "edit" ? [] : parts.slice(0, view === "house" ? 1 : 2));
  const tab = (name) =>
    el("a", { href: ["#", name, ...recallHere(part(name), [])].join("/"), "aria-current": name === current && "page" }, icon(name), say(`tab_${name}`));
  fill(tabs, TABS.map(tab));
  tabs.setAttribute("aria-label", say("tabs"));
  tabs.hidden = !state.game;
}

/** The links between the parts of one tab, as [address, label, whether it is the current one]. */
export const segments = (links) =>
  el(
    "div.segments",
    links.map(([href, label, current]) => el("a", { href, "aria-current": current && "page" }, label)),
  );

export const empty = (picture, text) => el("div.empty", icon(picture), el("p", text));
