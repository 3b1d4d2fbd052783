// A passage, wherever it is shown: always with its source and any doubt about it, and marked if it is a house rule.

import { get, passagePath } from "../api.js";
import { button, disclosure, el, fill } from "../dom.js";
import { problem } from "../feedback.js";
import { icon } from "../icons.js";
import { say } from "../state.js";
import { showPage } from "./page-viewer.js";

export const linkTo = (id) => `#/passage/${id}`;

/** The quotes, with each printed rule moved into the house rule that replaces it, as its `printed`. */
export function paired(quotes) {
  const byId = new Map(quotes.map((quote) => [quote.id, quote]));
  return quotes
    .filter((quote) => !byId.has(quote.replaced_by))
    .map((quote) => (quote.replaces ? { ...quote, printed: byId.get(quote.replaces) } : quote));
}

function badges(quote) {
  const { kind, evidence } = quote.source;
  return [
    kind === "house" && !quote.superseded_by && el("span.badge.house", icon("house"), say("house_rule")),
    quote.superseded_by && el("span.badge", say("superseded")),
    kind === "community" && el(`span.badge.${evidence}`, say(`evidence_${evidence}`)),
    quote.expansion && el("span.badge.house", say("expansion", { name: quote.expansion })),
    quote.source.role === "errata" && el("span.badge.house", say("role_errata")),
    quote.solo && el("span.badge.house", say("solo_only")),
    quote.replaced_by && el("span.badge.house", say("replaced")),
  ];
}

export const unmarked = (quote) => ({ ...quote, highlights: [], printed: quote.printed && unmarked(quote.printed) });

const LEAD_IN = 220; // characters that may stand before a marked sentence, which must be on the first screen

function text(quote, brief) {
  const points = Array.from(quote.text); // the offsets count code points, and a JavaScript string does not
  const spans = [
    ...quote.highlights.map((span) => [...span, "mark"]),
    ...(quote.outdated ?? []).map((span) => [...span, "s"]),
  ].sort(([one], [other]) => one - other);
  const edges = [0, ...spans.flatMap(([start, end]) => [start, end])];
  const pieces = edges.map((start, index) => points.slice(start, edges[index + 1]).join(""));
  const lastMark = spans.findLastIndex(([, , tag]) => tag === "mark");
  const isSkipped = (piece, index) => brief && index <= lastMark * 2 && piece.length > LEAD_IN;
  const plain = (piece, index) => (isSkipped(piece, index) ? el("span.skipped", el("span", piece)) : piece);
  const block = el("blockquote", pieces.map((piece, index) => (index % 2 ? el(spans[(index - 1) / 2][2], piece) : plain(piece, index))));
  const unfold = () => {
    for (const skipped of block.querySelectorAll(".skipped")) skipped.className = "";
    whole.remove();
  };
  const whole = button(".plain.whole", unfold, say("read_whole"));
  return [block, block.querySelector(".skipped") && whole];
}

// A bare "No." answers the FAQ's question, which may be the opposite of the player's. It never appears without it.
const withVerdict = ({ question, verdict }) => [question, verdict && [" ", el("strong", verdict)]];
const faq = (quote) => quote.question && el("p.faq", el("span.eyebrow", say("faq_asks")), withVerdict(quote));

export const note = (words) => el("p.note", icon("note"), el("span", el("strong", say("note")), " ", words));

function citation({ id, source, background }) {
  const place = [source.name, source.section, source.number && `§ ${source.number}`];
  if (source.page) place.push(say("page_short", { page: source.page }));
  const origin = () => [background && el("p", background), el("ul.references", source.references.map((name) => el("li", name)))];
  return el(
    "footer",
    el("p.source", place.filter(Boolean).join(" · ")),
    el("a.round", { href: linkTo(id), "aria-label": say("own_link") }, icon("link")),
    (background || source.references.length > 0) && disclosure(".origin", say("origin"), origin, { key: `origin ${id}` }),
  );
}

function printedRule(quote) {
  const place = el("div.printed");
  const show = (printed) =>
    fill(
      place,
      el("p.eyebrow", say("printed_rule")),
      passage({ ...printed, replaced_by: null }, { heading: null }),
    );
  if (quote.printed) show(quote.printed);
  else get(passagePath(quote.replaces)).then(show, () => fill(place, problem(say("printed_missing"))));
  return place;
}

/** `heading` is the tag of its title. It is null, and `tags` false, where the title and the badges stand above it.
 With `brief`, a long stretch before a marked sentence is folded away. */
export function passage(quote, { heading = "h3", tags = true, brief = false } = {}) {
  const { source } = quote;
  // A bundled ruling stands alone, and its FAQ's "No." must not be read before the marked sentence.
  const asksAfter = quote.highlights.length > 0 && !["imported", "house"].includes(source.kind);
  return el(
    `article.passage${source.kind === "house" ? ".house-rule" : ""}${quote.superseded_by ? ".superseded" : ""}`,
    { "data-id": quote.id },
    tags && el("div.badges", badges(quote)),
    heading && hasOwnTitle(quote) && el(heading, quote.title),
    !asksAfter && faq(quote),
    quote.replaced_by && el("a", { href: linkTo(quote.replaced_by) }, say("see_house_rule")),
    quote.superseded_by && el("a", { href: linkTo(quote.superseded_by) }, say("see_newer_rule")),
    text(quote, brief),
    asksAfter && faq(quote),
    quote.caution && note(quote.caution),
    source.has_page_image &&
      button(".page", () => showPage(quote, quote.highlights), icon("page"), say("see_page", source)),
    citation(quote),
    quote.replaces_sentence
      ? el("p.hint", el("a", { href: linkTo(quote.replaces) }, say("instead_of", { text: quote.replaces_sentence })))
      : quote.replaces && !quote.superseded_by && printedRule(quote),
  );
}

/** A passage with no title is given its question or its first words for one, which need not be read twice. */
export const hasOwnTitle = ({ title, question, text }) =>
  title !== question && !title.endsWith("…") && title !== text.replace(/\s+/g, " ");

/** Rules to read straight through. */
export const inOrder = (quotes) =>
  paired(quotes).map((quote, index) => foldedPassage(quote, { open: true, label: `${index + 1}. ${quote.title}` }));

/** A passage that opens on a tap. `after` builds what goes under it. */
export function foldedPassage(quote, { open = false, brief = false, after = () => null, label = quote.title } = {}) {
  const underQuestion = label === quote.question;
  const flagged = quote.caution && el("span.badge.noted", icon("note"), say("has_note"));
  const title = el("span.title", underQuestion ? withVerdict(quote) : label);
  const summary = el("span", title, el("span.badges", badges(quote), flagged));
  const body = () => [
    passage(underQuestion ? { ...quote, question: null } : quote, { heading: null, tags: false, brief }),
    after(quote),
  ];
  return disclosure(".fold", summary, body, { open, key: quote.id });
}
