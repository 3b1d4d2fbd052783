// A game's passages under their headings, nested as the book has them.

import { disclosure, el } from "../dom.js";
import { say } from "../state.js";
import { paged } from "./paged.js";
import { foldedPassage } from "./passage.js";

const sourceOf = (quote) => (quote.printed ?? quote).source;
const headingsOf = (quote) => sourceOf(quote).section?.split(" › ") ?? [];

function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return [...groups];
}

const section = (title, inside, body) =>
  disclosure(".fold.section", [el("span.title", title), el("span.count", inside.length)], body, { key: inside[0].id });

/** What stands under the heading at `depth`. A subsection of one passage needs no fold around that passage's own. */
function subsections(quotes, depth) {
  const parts = grouped(quotes, (quote) => headingsOf(quote)[depth] ?? quote);
  return paged(parts, ([title, inside]) => {
    if (typeof title !== "string") return foldedPassage(title, { open: quotes.length === 1 });
    if (inside.length === 1 && !inside[0].question) return foldedPassage(inside[0], { label: title });
    return section(title, inside, () => subsections(inside, depth + 1));
  });
}

/** A book's chapters. What it has under no heading is its opening, or else comes last, with its credits. */
function chapters(quotes) {
  const isFront = (quote) => quote.kind === "front";
  const start = quotes.findIndex((quote) => !isFront(quote) && headingsOf(quote).length);
  const opening = new Set(quotes.slice(0, Math.max(start, 0)));
  const last = [say("other_text"), say("front_matter")];
  const titleOf = (quote) => {
    const { kind, name } = sourceOf(quote);
    const [heading] = headingsOf(quote);
    const limit = quote.kind === "card" && (quote.expansion ?? (quote.solo && say("solo")));
    if (kind === "imported" && isFront(quote)) return last[1];
    if (kind === "imported" && !heading) return start < 0 ? "" : opening.has(quote) ? say("opening") : last[0];
    return [heading ?? name, limit].filter(Boolean).join(" · ");
  };
  const found = grouped(quotes, titleOf).sort(([one], [other]) => last.indexOf(one) - last.indexOf(other));
  if (found.length === 1) return subsections(quotes, 1);
  const body = (title, inside) => (last.includes(title) ? paged(inside, foldedPassage) : subsections(inside, 1));
  const [, unheaded] = found.find(([title]) => !title) ?? [];
  return [
    unheaded && paged(unheaded, foldedPassage),
    paged(
      found.filter(([title]) => title),
      ([title, inside]) => section(title, inside, () => body(title, inside)),
    ),
  ];
}

/** Each imported book keeps its own contents, so that two chapters called "Setup" do not run together. */
export function contents(quotes) {
  const books = grouped(quotes, (quote) => (sourceOf(quote).kind === "imported" ? sourceOf(quote).name : ""));
  if (books.filter(([, [first]]) => sourceOf(first).kind !== "house").length < 2) return chapters(quotes);
  return books.map(([name, inside]) => [name && el("h2.eyebrow", name), chapters(inside)]);
}
