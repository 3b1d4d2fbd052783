import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebot.errors import InputError
from rulebot.facade import Rulebot
from rulebot.teaching.replies import read_reply
from rulebot.text import MAX_TEXT_BYTES

ENTRIES = [
    {"id": "skerry/sailing", "questions": ["¿Cuánto muevo el barco?", 'May I stop on a "reef" {ever}?']},
    {"id": "skerry/market", "questions": ["What's a net cost?"]},
    {"id": None, "questions": ["¿Hay ballenas?"]},
]
EXPECTED = {(entry["id"], question) for entry in ENTRIES for question in entry["questions"]}


def lines(entries=ENTRIES, **options):
    return "\n".join(json.dumps(entry, ensure_ascii=False, **options) for entry in entries)


def reshaped(shape):
    return lines([{**entry, "questions": shape(entry["questions"])} for entry in ENTRIES])


def stored(lessons):
    return {(taught.passage, taught.question) for taught in lessons.taught("file")}


REPLIES = {
    "clean": lines(),
    "fenced": f'Sure! Here is a 12" list, as {{id, questions}} [1]:\n```json\n{lines()}\n```\nWant more? :-}}',
    "a fence each": "".join(f"**Passage**\n```\n{line}\n```\n" for line in lines().splitlines()),
    "open brace in chatter": "Each starts with {\n" + lines(),
    "array": json.dumps(ENTRIES),
    "pretty array": json.dumps(ENTRIES, indent=2),
    "pretty objects": lines(indent=4),
    "one line": lines().replace("\n", " "),
    "wrapped": json.dumps({"id": "skerry", "result": {"passages": ENTRIES}}, indent=1),
    "wrapped in questions": json.dumps({"questions": ENTRIES}),
    "keyed by id": json.dumps({entry["id"] or "null": entry["questions"] for entry in ENTRIES}),
    "trailing commas": "[" + lines().replace('"]}', '",],},') + "]",
    "wrapped with trailing commas": '{"passages": [' + lines().replace('"]}', '",],},') + "]}",
    "python": repr(ENTRIES),
    "bare keys and comments": lines().replace('"id"', "id").replace('"questions"', "// asked\nquestions"),
    "unescaped quotes": lines().replace('\\"', '"'),
    "curly quotes": lines().replace('"id"', "“id”").replace('"What\'s a net cost?"', "“What's a net cost?”"),
    "numbered": "".join(f"{number}. {line}\n" for number, line in enumerate(lines().splitlines(), 1)),
    "short ids": lines().replace("skerry/sailing", " Sailing ").replace("null", '"null"'),
    "spanish keys": lines().replace('"questions"', '"Preguntas"').replace('"id"', '"ID"'),
    "grouped by language": reshaped(lambda questions: {"es": questions[:1], "en": questions[1:]}),
    "an object each": reshaped(lambda questions: [{"lang": "es", "question": each} for each in questions]),
    "added to the export": lines([{"title": "T", "text": "Rule.", **entry} for entry in ENTRIES]),
}


@pytest.mark.parametrize("name", REPLIES)
def test_a_reply_as_assistants_give_it(lessons, name):
    report = lessons.learn(REPLIES[name].encode())
    assert stored(lessons) == EXPECTED
    assert (report.added, report.gaps, report.unknown_ids, report.broken_lines) == (4, 1, (), ())
    assert report.untaught == ("skerry/winning",)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_any_encoding(lessons, encoding):
    lessons.learn(lines().replace("\n", "\r\n").encode(encoding))
    assert stored(lessons) == EXPECTED


@pytest.mark.parametrize("text", [lines(), json.dumps({"passages": ENTRIES}, indent=1, ensure_ascii=False)])
def test_a_reply_cut_off_anywhere_teaches_its_whole_questions_and_no_half(text):
    data = text.encode()
    for end in range(len(data)):
        found = {(entry.id, each) for entry in read_reply(data[:end], "reply").entries for each in entry.questions}
        whole = {pair for pair in EXPECTED if json.dumps(pair[1], ensure_ascii=False).encode() in data[:end]}
        assert found == whole, data[:end]


def test_a_reply_that_was_continued(lessons):
    report = lessons.learn(
        f'Part 1\n{{"id": "winning", "questions": ["Who wins?", "How ma\n\nGoing on:\n{lines()}'.encode()
    )
    assert stored(lessons) == EXPECTED | {("skerry/winning", "Who wins?")}
    assert report.broken_lines == (2,)


def test_what_cannot_be_taught_is_reported_and_the_rest_kept(lessons):
    extra = [
        {"id": "skerry/whaling", "questions": ["Harpoons?"]},
        {"id": "other/sailing", "questions": ["Oars?"]},
        {"id": "winning", "questions": ["", "...", "x" * 2001]},
        {"id": "winning", "asks": ["Who wins?"]},
        {"questions": ["No id is not the id null?"]},
    ]
    report = lessons.learn(lines(ENTRIES + extra).encode())
    assert stored(lessons) == EXPECTED
    assert (report.unknown_ids, report.dropped) == (("skerry/whaling", "other/sailing"), 3)
    assert report.broken_lines == (7, 8)


def test_the_same_file_twice_changes_nothing(lessons, shelf):
    lessons.learn(lines().encode())
    before = shelf.open("skerry").digest
    report = lessons.learn(lines().upper().replace("NULL", "null").encode())
    assert (report.added, report.known, shelf.open("skerry").digest) == (0, 4, before)


def test_a_file_does_not_overrule_the_table(lessons):
    lessons.mark("what's a net cost", "wrong", "market")
    lessons.mark("hay ballenas", "answered", "sailing")
    lessons.learn(lines().encode())
    assert {passage for passage, _ in stored(lessons)} == {"skerry/sailing"}


def test_settling_a_doubt_drops_the_files_gap(lessons):
    lessons.learn(lines().encode())
    lessons.note_doubt("hay ballenas")
    lessons.settle(lessons.doubts()[0].id, "Las ballenas bloquean su casilla.")
    assert stored(lessons) == EXPECTED - {(None, "¿Hay ballenas?")}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no questions"),
        (b"I'm sorry, I cannot open the file.", "no questions"),
        (b'{"id": "sailing", "title": "Sailing", "text": "..."}', "no questions"),
        (b'{"id": "azul/tiles", "questions": ["How many?"]}', "azul/tiles"),
        (b"PK\3\4\0\0\x08\x81\x8d" * 9, "not text"),
        (json.dumps({"id": None, "questions": [f"q{number}" for number in range(50_001)]}).encode(), "at most"),
        (b" " * (MAX_TEXT_BYTES + 1), "limit"),
        (b'{"a":' * 50_000 + b"}" * 50_000, "no questions"),
        (b'{"id": "' * 50_000, "right file"),
        (b'{"id": "sailing", "questions": ' + b"[" * 5_000 + b"}", "no questions"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_without_lessons_is_refused(lessons, data, cause):
    with pytest.raises(InputError, match=cause):
        lessons.learn(data)
    assert lessons.taught() == []


@given(
    st.lists(st.sampled_from([*"{}[]\",:\\\n'“", '"id"', '"questions"', "null", '"a/b"', "1", "//", "é", "\\ud800"]))
)
def test_no_reply_crashes_the_reader(pieces):
    reply = read_reply(('{"id": "a", "questions": ["b"]}\n{"id":' + "".join(pieces)).encode(), "reply")
    assert reply.entries[0].questions == ("b",)
    assert all(isinstance(question, str) for entry in reply.entries for question in entry.questions)


def test_lessons_outlive_a_revised_book_and_travel(tmp_path):
    book = tmp_path / "book.md"
    sailing = "## Sailing\n\nOn your turn, move your boat up to {} spaces. It may not end its move on a reef.\n\n"
    storms = "## Storms\n\nRoll the die at dawn. On a six, every boat at sea loses one fish to the waves.\n\n"
    book.write_text(sailing.format("three"), encoding="utf-8")
    bot = Rulebot()
    bot.import_files([book], "isles")
    exported = json.loads(bot.lessons("isles").export())
    bot.lessons("isles").learn(json.dumps({**exported, "questions": ["How far?"]}).encode())
    book.write_text(storms + sailing.format("four"), encoding="utf-8")
    bot.import_files([book], "isles")
    bot.export("isles", tmp_path / "isles.zip")
    friend = Rulebot(home=tmp_path / "friend")
    friend.import_files([tmp_path / "isles.zip"], "islas")
    [taught] = friend.lessons("islas").taught("file")
    assert "four spaces" in friend.show(taught.passage).text
