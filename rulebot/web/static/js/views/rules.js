// Rules: the book by section, its FAQ and its glossary, each filtered as one types.

import { get, inGame } from "../api.js";
import { disclosure, el, fill } from "../dom.js";
import { empty, segments } from "../frame.js";
import { paged } from "../parts/paged.js";
import { foldedPassage, paired } from "../parts/passage.js";
import { say, state } from "../state.js";

const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const wordsOf = (text) => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
const searchable = (quote) =>
  [quote, quote.printed]
    .flatMap((each) => (each ? [each.title, each.question, each.text, each.source.section, each.source.number] : []))
    .join(" ");
const passages = (quotes) => paged(quotes, foldedPassage);
let typed = "";

function bySection(quotes) {
  const sections = new Map();
  for (const quote of quotes) {
    const { section, name } = (quote.printed ?? quote).source;
    const title = section?.split(" › ")[0] ?? name;
    if (!sections.has(title)) sections.set(title, []);
    sections.get(title).push(quote);
  }
  const section = ([title, inside]) =>
    disclosure(".fold.section", [el("span.title", title), el("span.count", inside.length)], () => passages(inside));
  return sections.size === 1 ? passages(quotes) : paged([...sections], section);
}

const faqList = (quotes) => paged(quotes, (quote) => foldedPassage(quote, { label: quote.question ?? quote.title }));

function glossaryList(terms) {
  const languages = [state.lang, say("other_lang")];
  const name = (term) => term[state.lang]?.[0] ?? "";
  const side = (term, lang) => el("div", { lang }, el("strong", term[lang]?.[0]), term[lang]?.slice(1).join(", "));
  const sorted = [...terms].sort((one, other) => name(one).localeCompare(name(other), state.lang));
  return paged(sorted, (term) =>
    el(
      "div.term",
      languages.map((lang) => side(term, lang)),
    ),
  );
}

const termText = (term) => Object.values(term).flat().join(" ");
const PARTS = {
  book: { path: "passages", prepare: paired, text: searchable, whole: bySection, filtered: passages },
  faq: { path: "faq", prepare: paired, text: searchable, whole: faqList, filtered: faqList },
  glossary: { path: "glossary", prepare: Array.from, text: termText, whole: glossaryList, filtered: glossaryList },
};

export async function rulesView(asked) {
  const name = Object.keys(PARTS).includes(asked) ? asked : "book";
  const part = PARTS[name];
  const items = part.prepare(await get(inGame(state.game.id, part.path)));
  const results = el("div.results");
  const count = el("p.hint", { role: "status" });
  let folded;

  function draw() {
    const wanted = wordsOf(typed);
    if (wanted.length) folded ??= items.map((item) => fold(part.text(item)));
    const found = items.filter((_, index) => wanted.every((word) => folded[index].includes(word)));
    fill(count, wanted.length > 0 && say("matches", { count: found.length }));
    if (!found.length) fill(results, empty("rules", say(items.length ? "no_matches" : `no_${name}`)));
    else fill(results, (wanted.length ? part.filtered : part.whole)(found));
  }

  function oninput(event) {
    typed = event.target.value;
    draw();
  }

  draw();
  const label = say("filter");
  return [
    el("h1.unseen", say("tab_rules")),
    segments(Object.keys(PARTS).map((each) => [`#/rules/${each}`, say(`part_${each}`), each === name])),
    el("input", { id: "filter", type: "search", value: typed, placeholder: label, "aria-label": label, oninput }),
    count,
    results,
  ];
}
