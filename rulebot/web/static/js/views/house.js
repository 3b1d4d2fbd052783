// House: the table's own rules, the questions left open, and what the table has taught the game.

import { get, inGame } from "../api.js";
import { disclosure, el } from "../dom.js";
import { removeButton } from "../feedback.js";
import { empty, segments } from "../frame.js";
import { houseForm } from "../parts/house-form.js";
import { paged } from "../parts/paged.js";
import { linkTo, passage } from "../parts/passage.js";
import { say, state } from "../state.js";

const hostRemoves = (name, ...path) => state.table.host && removeButton(name, inGame(state.game.id, ...path));

async function rules(game) {
  const quotes = await get(inGame(game, "house"));
  const card = (quote) =>
    el("div.card.removable", hostRemoves(quote.text, "house", quote.id.split("/")[1]), passage(quote));
  return [
    quotes.length ? quotes.reverse().map(card) : empty("house", say("no_house_rules")),
    el("div.card.stack", houseForm(game), el("p.hint", say("house_hint"))),
  ];
}

async function doubts(game, chosen) {
  const open = await get(inGame(game, "doubts"));
  open.sort((one, other) => (other.id === chosen) - (one.id === chosen));
  const row = ({ id, question }) =>
    el(
      "div.entry",
      disclosure(".fold", el("span.title", question), () => houseForm(game, { doubt: id }), id === chosen),
      hostRemoves(question, "doubts", id),
    );
  return open.length ? [el("p.lead", say("doubts_lead")), paged(open, row)] : empty("unsure", say("no_doubts"));
}

async function lessons(game) {
  const taught = await get(inGame(game, "lessons"));
  const row = ({ id, question, passage: about, verdict }) => {
    const words = say(`lesson_${verdict}`);
    const meaning = about ? el("a.hint", { href: linkTo(about) }, words) : el("span.hint", words);
    return el("div.entry", el("p", el("span.title", question), meaning), hostRemoves(question, "lessons", id));
  };
  return taught.length ? [el("p.lead", say("lessons_lead")), paged(taught, row)] : empty("answered", say("no_lessons"));
}

const PARTS = { rules, doubts, lessons };

export async function houseView(asked, chosen) {
  const name = Object.keys(PARTS).includes(asked) ? asked : "rules";
  return [
    el("h1.unseen", say("tab_house")),
    segments(Object.keys(PARTS).map((each) => [`#/house/${each}`, say(`part_${each}`), each === name])),
    await PARTS[name](state.game.id, chosen),
  ];
}
