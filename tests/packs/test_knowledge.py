"""What the bundled packs promise."""

import json
import re
from collections import Counter

import pytest

from rulebot.packs.validating import mistakes
from rulebot.text import language_of, plain, words
from tests.conftest import ROOT

GAMES = ["old-kings-crown", "shackleton-base", "world-order"]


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
        for part in filter(None, (passage.text, passage.title, passage.section, passage.question, passage.note)):
            assert set(part) == {"es", "en"}, passage.id
        assert all(language_of(text) == lang for lang, text in passage.text.items()), passage.id
    assert all(set(term) == {"es", "en"} for term in pack.game.glossary)


def test_a_ruling_has_its_question_and_never_opens_with_a_bare_yes_or_no(pack):
    for passage in pack.game.passages:
        assert bool(passage.question) == (passage.kind == "faq"), passage.id
        assert not any(re.match(r"(No|Sí|Yes)[.,]", text) for text in passage.text.values()), passage.id


def test_it_knows_many_ways_to_ask_and_many_gaps(pack):
    counts = Counter(lesson.passage for lesson in pack.lessons)
    assert counts[None] >= 200
    assert min(counts[passage.id] for passage in pack.game.passages) >= 24


def test_it_holds_no_test_question(pack):
    files = (ROOT / "tests" / "questions").glob("*.jsonl")
    asked = [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    taught = {plain(lesson.question) for lesson in pack.lessons}
    assert [each["question"] for each in asked if each["game"] == pack.id and plain(each["question"]) in taught] == []


def test_it_has_every_id_of_the_sources_and_none_of_their_wording(pack, shared):
    table = rows(shared, pack.id)
    assert set(pack.game.by_id) == {row[0] for row in table}
    theirs = set().union(*(runs(row[-1]) for row in table))
    assert [p.id for p in pack.game.passages if any(runs(text) & theirs for text in p.text.values())] == []
