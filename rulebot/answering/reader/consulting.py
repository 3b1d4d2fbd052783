"""When a lookup goes to the connected model, and what the table is told if that fails."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from rulebot.answer import Answer
from rulebot.answering.lookup import Lookup
from rulebot.answering.reader.calls import NoReplyError
from rulebot.answering.reader.prompt import Question
from rulebot.answering.reader.reading import Reader, excerpts
from rulebot.packs.pack import Pack
from rulebot.text import language_of
from rulebot.types import Game

if TYPE_CHECKING:
    from rulebot.search.searcher import Finding


def consult(
    reader: Reader, pack: Pack, lookup: Lookup, question: Question, others: list[Finding], wait: bool
) -> Answer:
    """`others` is what is found with the question read the other way: alone, or as a follow-up."""
    finding, found = lookup.finding, lookup.found()
    if not finding.ranked or (finding.by_table and finding.status == "not_covered"):
        return found
    findings = [finding, *others]
    wrong = {name for each in findings for name in each.marked_wrong}
    reading = reader.remembered(pack, question, wrong)
    if finding.status == "answered":
        # Once the table has agreed with a reader's ruling, the search finds its passage, but not its sentences.
        if reading and reading.lines and reading.lines[0].passage == found.passages[0].id:
            return lookup.read(reading, reader.name)
        return found
    if reading is None:
        if not (passages := excerpts(lookup.game, *findings)):
            return found
        try:
            reader.check_ready()
            if not wait:
                return lookup.waiting_for(reader.name)
            reading = reader.read(pack, question, wrong, passages)
        except NoReplyError as error:
            return replace(found, model_note=error.message)
    return lookup.read(reading, reader.name)


def with_translation(reader: Reader, game: Game, answer: Answer, wanted: bool) -> Answer:
    if not any(_is_foreign(game, sentence.id, answer.lang) for sentence in answer.ruling):
        return answer
    answer = replace(answer, translatable=True)
    try:
        text = " ".join(sentence.text for sentence in answer.ruling)
        return replace(answer, translation=reader.translate(text)) if wanted else answer
    except NoReplyError as error:
        return replace(answer, model_note=error.message)


def _is_foreign(game: Game, passage: str, lang: str) -> bool:
    return all((version or language_of(text) or lang) != lang for version, text in game.by_id[passage].text.items())
