// Rules: how to play; and the book by section, its cards, its FAQ and its glossary, each filtered as one types.

import { get, inGame } from "../api.js";
import { el, fill, select } from "../dom.js";
import { drafted } from "../drafts.js";
import { empty, segments } from "../frame.js";
import { contents } from "../parts/contents.js";
import { paged } from "../parts/paged.js";
import { foldedPassage, inOrder, paired } from "../parts/passage.js";
import { matching, wordsOf } from "../parts/word-filter.js";
import { go, say, state } from "../state.js";

const searchable = (quote) =>
  [quote, quote.printed]
    .flatMap((each) => (each ? [each.title, each.question, each.text, each.source.section, each.source.number] : []))
    .join(" ");
const cardText = (card) =>
  [searchable(card), card.expansion && say("expansion", { name: card.expansion }), card.solo && say("solo")].join(" ");
const withoutCards = (quotes) => paired(quotes).filter((quote) => (quote.printed ?? quote).kind !== "card");
const passages = (quotes) => paged(quotes, foldedPassage);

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
  book: { path: "passages", prepare: withoutCards, text: searchable, whole: contents, filtered: passages },
  cards: { path: "cards", prepare: paired, text: cardText, whole: contents, filtered: passages },
  faq: { path: "faq", prepare: paired, text: searchable, whole: faqList, filtered: faqList },
  glossary: { path: "glossary", prepare: Array.from, text: termText, whole: glossaryList, filtered: glossaryList },
};

const tabs = (current) =>
  segments(["guide", ...Object.keys(PARTS)].map((each) => [`#/rules/${each}`, say(`part_${each}`), each === current]));

/** The address holds a topic's number, which is the same in both languages. */
async function guideView(number) {
  const path = inGame(state.game.id, "guide");
  const whole = await get(path);
  const topic = whole.topics[number];
  const { passages: quotes } = topic ? await get(path, { topic }) : whole;
  const options = [["", whole.title], ...whole.topics.map((title, index) => [String(index), title])];
  const onchange = (event) => go(`#/rules/guide/${event.target.value}`);
  return [
    el("h1.unseen", say("tab_rules")),
    tabs("guide"),
    whole.topics.length > 0 && select({ onchange, "aria-label": say("topic") }, options, number),
    quotes.length ? el("div.list", inOrder(quotes)) : empty("rules", say("no_guide")),
  ];
}

export async function rulesView(asked, topic) {
  if (asked === "guide") return guideView(topic);
  const name = Object.keys(PARTS).includes(asked) ? asked : "book";
  const part = PARTS[name];
  const items = part.prepare(await get(inGame(state.game.id, part.path)));
  const results = el("div.results");
  const count = el("p.hint", { role: "status" });
  const filter = matching(items, part.text);
  const label = say("filter");
  const box = el("input", { id: "filter", type: "search", placeholder: label, "aria-label": label, oninput: draw });

  function draw() {
    const typed = box.value;
    const wanted = wordsOf(typed);
    const found = filter(typed);
    fill(count, wanted.length > 0 && say("matches", { count: found.length }));
    if (!found.length) fill(results, empty("rules", say(items.length ? "no_matches" : `no_${name}`)));
    else fill(results, (wanted.length ? part.filtered : part.whole)(found));
  }

  drafted(`filter/${state.game.id}`, box);
  draw();
  return [
    el("h1.unseen", say("tab_rules")),
    tabs(name),
    box,
    count,
    results,
  ];
}
