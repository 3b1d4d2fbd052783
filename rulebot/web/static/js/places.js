// Where the player was in each view: how far down, which folds were open, and how much of a long list was drawn.

import { recallHere, rememberHere } from "./memory.js";

const main = document.getElementById("view");
let current = null;

/** A fold goes by its own key and those of all that it stands in. */
function pathOf(node) {
  const keys = [];
  for (let at = node; at; at = at.parentElement?.closest("[data-key]")) keys.push(at.dataset.key);
  return keys.join("|");
}

export function notePlace() {
  if (!current) return;
  const folds = [...main.querySelectorAll("details[data-key]")].filter((fold) => fold.open !== fold.opensAtFirst);
  const lists = [...main.querySelectorAll("[data-paged]")];
  // Another language, or a change to the game, moves everything, so the place is also told by a fold that is in sight.
  const top = (node) => node.getBoundingClientRect().top;
  const inSight = [...main.querySelectorAll("details[data-key]")].filter((fold) => fold.offsetHeight && top(fold) > 0 && top(fold) < innerHeight);
  const anchor = scrollY > 0 && (inSight.find((fold) => fold.open) ?? inSight[0]);
  rememberHere(`place/${current}`, {
    top: scrollY,
    anchor: anchor && { path: pathOf(anchor), top: top(anchor) },
    folds: Object.fromEntries(folds.map((fold) => [pathOf(fold), fold.open])),
    lists: Object.fromEntries(lists.map((list) => [pathOf(list), list.childElementCount])),
  });
}

/** Once a view has been drawn. Opening a fold builds the folds within it, hence the rounds. */
export function returnTo(name) {
  current = name;
  const { top = 0, anchor, folds = {}, lists = {} } = recallHere(`place/${name}`, {});
  const seen = new Set();
  const unseen = () => [...main.querySelectorAll("details[data-key], [data-paged]")].filter((node) => !seen.has(node));
  for (let nodes = unseen(); nodes.length; nodes = unseen()) {
    for (const node of nodes) {
      seen.add(node);
      if (node.extendTo) node.extendTo(lists[pathOf(node)] ?? 0);
      else if (pathOf(node) in folds) node.setOpen(folds[pathOf(node)]);
    }
  }
  const found = anchor && [...seen].find((node) => node.offsetHeight && !node.extendTo && pathOf(node) === anchor.path);
  scrollTo(0, found ? scrollY + found.getBoundingClientRect().top - anchor.top : top);
}

/** The next view that is drawn starts from its top, as after a form that was sent. */
export function forgetPlace(name) {
  if (name === current) current = null;
  rememberHere(`place/${name}`, null);
}

history.scrollRestoration = "manual";
addEventListener("pagehide", notePlace);
