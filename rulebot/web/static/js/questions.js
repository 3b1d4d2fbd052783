// Tonight's questions about each game, and the answers that are still on their way. Both outlive a change of view.
//
// An entry is {id, question, request, answer, stamp, marks}. Each change reads the stored list afresh, since another
// tab may have added to it.

import { post } from "./api.js";
import { recall, rememberTonight } from "./memory.js";
import { isLookup } from "./parts/answer.js";
import { state } from "./state.js";

const KEPT = 50;
const WARMING_MS = 120000; // the first question may wait for the models
export const READING_MS = 660000; // the server gives up on the connected model sooner
const OPENED_AT = Date.now();
const underWay = new Map();

/** The latest first. */
export const entriesOf = (game) => recall(`questions/${game}`, []);

const store = (game, entries) => rememberTonight(`questions/${game}`, entries.slice(0, KEPT));

export const addEntry = (game, entry) => store(game, [entry, ...entriesOf(game).filter(({ id }) => id !== entry.id)]);

export const changeEntry = (game, id, changes) =>
  store(game, entriesOf(game).map((entry) => (entry.id === id ? { ...entry, ...changes } : entry)));

/** Gives the way to bring them back. */
export function clearEntries(game) {
  const cleared = entriesOf(game);
  store(game, []);
  return () => store(game, [...entriesOf(game), ...cleared]);
}

/** What an answer was given for. It is taken before asking, so that a change meanwhile leaves the answer stale. */
export const stamp = () => ({ lang: state.lang, rules: state.news.rules, edition: state.news.edition });

/** It may be wrong by now, or is in the other language, and must not be shown. */
export const isStale = (entry) => entry.stamp?.lang !== state.lang || entry.stamp.rules !== state.news.rules;

/** Only the lessons have changed, so it stands until the new answer is in. */
export const isBehind = (entry) =>
  isLookup(entry.answer) && (entry.stamp?.edition !== state.news.edition || entry.gaveUpAt < OPENED_AT);

/** The marks made under the rules as they are. Undoing a house rule thus brings back the marks that led to it. */
export const marksOf = ({ marks = [], stamp: asked }) => marks.filter(({ rules }) => rules === asked?.rules);

const askAtOnce = (request) => post("ask", { ...request, wait: false }, state.news.warm ? undefined : WARMING_MS);

/** Its answer comes at once, and has `reading` set if the model has yet to read it. */
export async function newEntry(request) {
  const entry = { id: `${Date.now()}-${Math.random()}`, question: request.question, request, stamp: stamp() };
  return { ...entry, answer: await askAtOnce(request) };
}

function once(key, start) {
  if (!underWay.has(key)) underWay.set(key, start().finally(() => underWay.delete(key)));
  return underWay.get(key);
}

/** Ask an entry again, as the game and the language are now. */
export function renew(game, entry) {
  const now = stamp();
  return once(JSON.stringify([entry.id, now]), async () => {
    const { answer: old, request, isWorkedOut } = entry;
    const marks = marksOf(entry);
    const areNewRules = entry.stamp?.rules !== now.rules;
    const answer = await (isWorkedOut || !request
      ? post("check", { ...old.context, game, lang: now.lang })
      : askAtOnce({ ...request, lang: now.lang, note_doubt: false, model: !marks.length || (areNewRules && Boolean(old.read_by)) }));
    if (JSON.stringify(now) !== JSON.stringify(stamp())) return;
    const gist = ({ ruling, result, status }) => JSON.stringify([status, ruling, result?.verdict]);
    const hasChanged = areNewRules && entry.stamp?.lang === now.lang && gist(old) !== gist(answer);
    // A lesson that leaves the search unsure, or that agrees with the model, is no reason to drop what it has read.
    const last = marks.at(-1);
    const isConfirmed = last?.verdict === "answered" && last.passage === old.passages[0]?.id;
    const isKept = !isStale(entry) && old.read_by && (answer.reading || isConfirmed);
    changeEntry(game, entry.id, {
      answer: isKept ? old : answer,
      stamp: now,
      gaveUpAt: undefined,
      ...(areNewRules && { hasChanged }),
      ...(areNewRules && marks.length > 0 && gist(old) === gist(answer) && { marks: marks.map((mark) => ({ ...mark, rules: now.rules })) }),
    });
  });
}

/** Store the answer once the model has read it. If the host is gone, it is the search's, until the page is next opened:
 a reload cuts the request off too. */
export function reading(game, { id, request, answer, stamp: asked }) {
  return once(JSON.stringify(["reading", id, asked]), async () => {
    const changes = await post("ask", { ...request, lang: asked.lang }, READING_MS).then(
      (final) => ({ answer: final }),
      (error) => ({ answer: { ...answer, reading: null, model_note: error.message }, gaveUpAt: Date.now() }),
    );
    const stored = entriesOf(game).find((entry) => entry.id === id);
    if (JSON.stringify(stored?.stamp) === JSON.stringify(asked)) changeEntry(game, id, changes);
  });
}
