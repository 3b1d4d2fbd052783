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
  rememberHere(`place/${current}`, {
    top: scrollY,
    folds: Object.fromEntries(folds.map((fold) => [pathOf(fold), fold.open])),
    lists: Object.fromEntries(lists.map((list) => [pathOf(list), list.childElementCount])),
  });
}

/** Once a view has been drawn. Opening a fold builds the folds within it, hence the rounds. */
export function returnTo(name) {
  current = name;
  const { top = 0, folds = {}, lists = {} } = recallHere(`place/${name}`, {});
  const seen = new Set();
  const unseen = () => [...main.querySelectorAll("details[data-key], [data-paged]")].filter((node) => !seen.has(node));
  for (let nodes = unseen(); nodes.length; nodes = unseen()) {
    for (const node of nodes) {
      seen.add(node);
      if (node.extendTo) node.extendTo(lists[pathOf(node)] ?? 0);
      else if (pathOf(node) in folds) node.setOpen(folds[pathOf(node)]);
    }
  }
  scrollTo(0, top);
}

/** The next view that is drawn starts from its top, as after a form that was sent. */
export function forgetPlace(name) {
  if (name === current) current = null;
  rememberHere(`place/${name}`, null);
}

history.scrollRestoration = "manual";
addEventListener("pagehide", notePlace);
