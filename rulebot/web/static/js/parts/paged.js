// A list that draws a screenful at a time, so that a book of thousands of passages stays quick.

import { button, el } from "../dom.js";
import { say } from "../state.js";

const STEP = 40;

export function paged(items, draw) {
  const list = el("div.list", { "data-paged": true, "data-key": "" });
  const more = button(".wide", () => extend().querySelector("summary")?.focus());

  function extend() {
    const drawn = items.slice(list.childElementCount, list.childElementCount + STEP).map((item) => draw(item));
    list.append(...drawn);
    const left = items.length - list.childElementCount;
    more.textContent = say("show_more", { count: left });
    more.hidden = left === 0;
    return drawn[0];
  }

  list.extendTo = (count) => {
    while (list.childElementCount < Math.min(count, items.length)) extend();
  };
  extend();
  return [list, more];
}
