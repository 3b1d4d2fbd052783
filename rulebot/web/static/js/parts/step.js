// A setup step that is shown by its words: one cut from an imported book, or one that the host wrote.

import { button, el } from "../dom.js";
import { icon } from "../icons.js";
import { say } from "../state.js";
import { showPage } from "./page-viewer.js";
import { linkTo, note } from "./passage.js";

export const isExcerpt = ({ own, quotes }) => own || (quotes.length === 1 && quotes[0].source.kind === "imported");

export function stepLabels({ own, variant, quotes: [quote] }) {
  const labels = [
    quote.source.kind === "house" && el("span.badge.house", icon("house"), own ? quote.source.name : say("house_rule")),
    quote.expansion && el("span.badge.house", say("expansion", { name: quote.expansion })),
    quote.source.role === "errata" && el("span.badge.house", say("role_errata")),
    variant && el("span.badge.noted", variant),
  ].filter(Boolean);
  return labels.length > 0 && el("span.badges", labels);
}

/** Opens the PDF's page with `span` marked, or else the passage. */
export function sourceLink(quote, span) {
  const { source } = quote;
  if (!source.has_page_image) return el("a.cited", { href: linkTo(quote.id) }, source.section ?? source.name);
  return button(".plain.cited", () => showPage(quote, span ? [span] : []), icon("page"), say("see_page", source));
}

export function stepDetails({ own, span, quotes }) {
  const printed = quotes.at(-1);
  if (printed.source.kind === "house") return null;
  return el(
    "div.details",
    own && el("p.hint", say("book_step"), " ", el("q", printed.text)),
    printed.note && note(printed.note),
    sourceLink(printed, span),
  );
}
