"""What the bundled packs promise."""

import json
import re
from collections import Counter

import pytest

from rulebot.packs.validating import mistakes
from rulebot.text import language_of, plain, words
from tests.conftest import ROOT

GAMES = ["old-kings-crown", "shackleton-base", "world-order"]
RULES = ("summary", "community")


@pytest.fixture(params=GAMES)
def pack(request, shelf):
    return shelf.open(request.param)


def rows(shared, game):
    files = (shared / "rules" / f"{game}{suffix}" for suffix in (".tsv", ".extra.tsv"))
    return [line.split("\t") for file in files for line in file.read_text(encoding="utf-8").splitlines()[1:]]


def runs(text, length=8):
    found = words(text)
    return {tuple(found[start : start + length]) for start in range(len(found) - length + 1)}


def test_it_is_valid_and_in_both_languages(pack):
    assert mistakes(pack) == []
    for passage in pack.game.passages:
        notes = (passage.note, passage.background, *passage.source.references.values())
        for part in filter(None, (passage.text, passage.title, passage.section, passage.question, *notes)):
            assert set(part) == {"es", "en"}, passage.id
        assert all(language_of(text) == lang for lang, text in passage.text.items()), passage.id
    assert all(set(term) == {"es", "en"} for term in pack.game.glossary)


def test_no_note_argues_with_a_summary_that_players_have_never_seen(pack):
    notes = [text for passage in pack.game.passages for text in passage.note.values()]
    assert notes
    assert [note for note in notes if re.search(r"\b(the (rules )?summary|el resumen)\b", note, re.IGNORECASE)] == []


def test_a_ruling_has_its_question_and_never_opens_with_a_bare_yes_or_no(pack):
    for passage in pack.game.passages:
        assert bool(passage.question) == (passage.kind == "faq"), passage.id
        assert not any(re.match(r"(No|Sí|Yes)[.,]", text) for text in passage.text.values()), passage.id


def test_it_knows_many_ways_to_ask_and_many_gaps(pack):
    counts = Counter(lesson.passage for lesson in pack.lessons)
    assert counts[None] >= 200
    assert all(counts[each.id] >= (24 if each.source.key in RULES else 8) for each in pack.game.passages)
    assert all(lesson.sentences for lesson in pack.lessons if lesson.passage)


def test_it_holds_no_test_question(pack):
    files = (ROOT / "tests" / "questions").glob("*.jsonl")
    asked = [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    taught = {plain(lesson.question) for lesson in pack.lessons}
    assert [each["question"] for each in asked if each["game"] == pack.id and plain(each["question"]) in taught] == []


def test_it_has_every_id_of_the_sources_and_none_of_their_wording(pack, shared):
    table = rows(shared, pack.id)
    assert {each.id for each in pack.game.passages if each.source.key in RULES} == {row[0] for row in table}
    theirs = set().union(*(runs(row[-1]) for row in table))
    assert [
        p.id
        for p in pack.game.passages
        if p.source.key in RULES and any(runs(text) & theirs for text in p.text.values())
    ] == []


def test_every_card_row_is_there_with_its_evidence_name_and_figures(pack, shared):
    lines = (shared / "rules" / f"{pack.id}.cards.tsv").read_text(encoding="utf-8").splitlines()[1:]
    assert len(lines) == sum(each.source.key not in RULES for each in pack.game.passages)
    for name, kind, printed, evidence, sources, text in (line.split("\t") for line in lines):
        card = pack.game.by_id[name]
        assert (card.evidence, card.cites, card.kind == "card") == (evidence, tuple(sources.split(",")), kind == "card")
        assert ("(?)" in printed) == ("translated back" in card.note.get("en", "")), name
        if kind == "card":
            english = printed.replace("(?)", "").strip()
            assert card.title["es"] == english or re.fullmatch(
                rf"{re.escape(english)} \(.+, traducción nuestra\)", card.title["es"]
            )
        for lang in ("en", "es"):
            said = f"{card.text[lang]} {card.note.get(lang, '')} {card.background.get(lang, '')}"
            assert set(re.findall(r"\d+", text)) <= set(re.findall(r"\d+", said)), name
