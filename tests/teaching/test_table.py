import errno
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

import pytest

from rulebot.errors import InputError, PackError, RulebotError
from rulebot.facade import Rulebot
from rulebot.teaching import doubts
from rulebot.types import Lesson

FAR = "How far can I sail?"


def marks(lessons):
    return {(taught.verdict, taught.passage) for taught in lessons.taught()}


def test_a_mark_reaches_the_search_and_keeps_its_id(lessons, shelf):
    taught = lessons.mark(FAR, "answered", "sailing")
    assert shelf.open("skerry").lessons == (Lesson(FAR, "skerry/sailing", "table"),)
    assert lessons.mark("how far can i SAIL", "answered", "skerry/sailing").id == taught.id
    assert Rulebot().lessons("skerry").taught() == lessons.taught("table") == [taught]
    assert json.loads(json.dumps(asdict(taught)))["passage"] == "skerry/sailing"


@pytest.mark.parametrize(
    ("first", "second", "both_stand"),
    [
        (("answered", "skerry/sailing"), ("wrong", "skerry/sailing"), False),
        (("wrong", "skerry/sailing"), ("answered", "skerry/sailing"), False),
        (("answered", "skerry/market"), ("answered", "skerry/sailing"), False),
        (("answered", "skerry/sailing"), ("not_covered", None), False),
        (("not_covered", None), ("answered", "skerry/sailing"), False),
        (("wrong", "skerry/market"), ("answered", "skerry/sailing"), True),
        (("wrong", "skerry/market"), ("wrong", "skerry/sailing"), True),
        (("wrong", "skerry/market"), ("not_covered", None), True),
    ],
)
def test_a_newer_mark_replaces_what_it_contradicts(lessons, first, second, both_stand):
    lessons.mark(FAR, *first)
    lessons.mark(FAR.lower(), *second)
    assert marks(lessons) == ({first, second} if both_stand else {second})


@pytest.mark.parametrize(
    ("question", "verdict", "passage", "cause"),
    [
        ("¿?", "not_covered", None, "empty"),
        ("x" * 2001, "not_covered", None, "limit"),
        (FAR, "maybe", "sailing", "Unknown mark"),
        (FAR, "wrong", None, "needs the id"),
        (FAR, "answered", "saling", "nearest is skerry/sailing"),
        (FAR, "answered", "world-order/overview-rounds", "not a passage of skerry"),
    ],
)
def test_a_bad_mark_is_refused(lessons, question, verdict, passage, cause):
    with pytest.raises(InputError, match=cause):
        lessons.mark(question, verdict, passage)
    assert lessons.taught() == []


@pytest.mark.parametrize("question", ["null", "no", "a: b # c", "- [x] *y &z !w", "1.10", "long words " * 90 + "end"])
def test_a_question_stays_text(lessons, question):
    lessons.mark(question, "not_covered")
    lessons.note_doubt(question)
    assert [taught.question for taught in lessons.taught()] == [doubt.question for doubt in lessons.doubts()]
    assert lessons.taught()[0].question == question


def test_a_bundled_games_own_questions_are_not_listed():
    lessons = Rulebot().lessons("world-order")
    assert lessons.taught() == []
    taught = lessons.mark("is it nearly over", "answered", "overview-rounds")
    assert lessons.taught() == [taught]


def test_forgetting(lessons, shelf):
    before = shelf.open("skerry").digest
    first, second = lessons.mark(FAR, "answered", "sailing"), lessons.mark("Any whales?", "not_covered")
    with pytest.raises(InputError, match="no lesson 'nope'"):
        lessons.forget([first.id, "nope"])
    assert lessons.forget([first.id.upper()]) == [first]
    assert lessons.forget(["model"]) == []
    assert lessons.forget(["table"]) == [second]
    assert shelf.open("skerry").digest == before


def test_doubts_are_listed_once_until_answered(lessons, shelf):
    before = shelf.open("skerry").digest
    for question in (FAR, "Any whales?", FAR.upper()):
        lessons.note_doubt(question)
    assert shelf.open("skerry").digest == before
    assert [doubt.question for doubt in lessons.doubts()] == ["Any whales?", FAR]
    lessons.mark(FAR, "wrong", "market")
    lessons.mark("Can we trade?", "not_covered")
    assert [doubt.reason for doubt in lessons.doubts()] == ["wrong", "not_covered", "unsettled"]
    answered = lessons.mark(FAR, "answered", "sailing")
    assert FAR not in [doubt.question for doubt in lessons.doubts()]
    lessons.forget([answered.id])
    assert FAR in [doubt.question for doubt in lessons.doubts()]


def test_only_the_newest_doubts_are_kept(lessons, monkeypatch):
    monkeypatch.setattr(doubts, "MAX_DOUBTS", 2)
    for question in ("one", "two", "three"):
        lessons.note_doubt(question)
    assert [doubt.question for doubt in lessons.doubts()] == ["three", "two"]


def test_settling_makes_a_house_rule_and_drops_the_gap(lessons):
    lessons.mark("Can we trade?", "not_covered")
    lessons.note_doubt("Can we trade?")
    taught = lessons.settle(lessons.doubts()[0].id, "Players may trade fish, but never coins.")
    assert Rulebot().show(taught.passage).text == "Players may trade fish, but never coins."
    assert (lessons.taught(), lessons.doubts()) == ([taught], [])
    Rulebot().remove_house_rule("1", "skerry")
    assert lessons.taught() == []
    assert [doubt.question for doubt in lessons.doubts()] == ["Can we trade?"]


def test_a_dismissed_doubt_stays_taught_and_returns_when_raised_again(lessons):
    lessons.mark("Can we trade?", "not_covered")
    lessons.note_doubt(FAR)
    for doubt in lessons.doubts():
        assert lessons.dismiss(doubt.id) == doubt
    assert (lessons.doubts(), marks(lessons)) == ([], {("not_covered", None)})
    with pytest.raises(InputError, match="no doubt"):
        lessons.settle(doubt.id, "Yes.")
    lessons.mark("Can we trade?", "not_covered")
    assert len(lessons.doubts()) == 1


def test_noting_never_fails(lessons, shelf, tmp_path):
    blocked = tmp_path / "a-file"
    blocked.write_text("", encoding="utf-8")
    Rulebot(home=blocked).lessons("world-order").note_doubt(FAR)
    lessons.note_doubt("")
    file = shelf.folder("skerry") / "doubts.yaml"
    file.write_text("format: 3\n", encoding="utf-8")
    lessons.note_doubt(FAR)
    lessons.mark(FAR, "answered", "sailing")
    assert file.read_text(encoding="utf-8") == "format: 3\n"
    with pytest.raises(PackError, match=r"doubts.yaml:1: .*upgrade"):
        lessons.doubts()


def test_a_full_disk_loses_nothing(lessons, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    taught = lessons.mark(FAR, "answered", "sailing")
    monkeypatch.setattr(os, "fsync", full)
    lessons.note_doubt("Any whales?")
    with pytest.raises(RulebotError, match="No space left"):
        lessons.mark(FAR, "not_covered")
    assert (lessons.taught(), lessons.doubts()) == ([taught], [])


def test_a_removed_game_is_not_brought_back(lessons, shelf):
    shelf.discard("skerry")
    lessons.note_doubt(FAR)
    with pytest.raises(InputError, match="no game"):
        lessons.mark(FAR, "not_covered")
    assert not shelf.folder("skerry").exists()


def test_several_writers_lose_nothing(lessons):
    script = """
import sys
from rulebot.facade import Rulebot
lessons = Rulebot().lessons("skerry")
for number in range(8):
    lessons.mark(f"mark {sys.argv[1]} {number}", "answered", "sailing")
    lessons.note_doubt(f"doubt {sys.argv[1]} {number}")
"""
    writers = [subprocess.Popen([sys.executable, "-c", script, name]) for name in "ab"]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: lessons.mark(f"thread {number}", "answered", "market"), range(8)))
    assert [writer.wait() for writer in writers] == [0, 0]
    assert (len(lessons.taught()), len(lessons.doubts())) == (24, 16)
