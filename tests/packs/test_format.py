import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebot.errors import PackError
from rulebot.packs.from_yaml import read_box, read_lessons, read_source
from rulebot.packs.nodes import parse
from rulebot.packs.quoting import quote
from rulebot.packs.to_yaml import box_fields, dump, lesson_fields, source_fields
from rulebot.packs.validating import mistakes, pack_at
from rulebot.text import one_line
from rulebot.types import Box, Game, Lesson, Passage, Source, Tiebreak, TiebreakChain

BOX = "format: 1\ntitle: Skerry\n"
HEAD = "format: 1\nsource: {kind: imported, name: Book}\npassages:\n"
texts = st.text(max_size=300).map(one_line).filter(bool) | st.sampled_from(["no", "null", "~", "1.10", "a: b", "- x"])


@pytest.fixture
def check(tmp_path):
    def mistakes_in(**files):
        (tmp_path / "skerry" / "sources").mkdir(parents=True)
        names = {"game": "game.yaml", "questions": "questions.yaml"}
        for name, text in {"game": BOX, **files}.items():
            (tmp_path / "skerry" / names.get(name, f"sources/{name}.yaml")).write_text(text, encoding="utf-8")
        return [
            mistake.replace("\\", "/").partition("skerry/")[2] for mistake in mistakes(pack_at(tmp_path / "skerry"))
        ]

    return mistakes_in


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (HEAD + "- id: a\n  txet: Hi\n", "5: unknown field 'txet'"),
        (HEAD + "- id: a\n", "4: the field 'text' is missing"),
        (HEAD + "- {id: a, text: Hi}\n- {id: a, text: Ho}\n", "5: the id 'skerry/a' is used twice"),
        (HEAD + "- id: a\n  text: Hi\n  text: Ho\n", "6: 'text' is given twice"),
        (HEAD + "- id: ../a\n  text: Hi\n", "4: '../a' is not a valid name"),
        (HEAD + "- id: a\n  text: Hi\n  page: two\n", "6: expected a whole number"),
        (HEAD + "- id: a\n  text: Hi\n  verdict: no\n", "6: a verdict needs the `question`"),
        (HEAD + "- id: a\n  text: Hi\n  see: [b]\n", "6: there is no passage 'b'"),
        (HEAD + f"- id: a\n  text: {'x' * 1001}\n", "5: the text has 1,001 characters"),
        (HEAD + "- id: a\n  text: Note: this\n", "5: broken YAML"),
        (HEAD + "- id: a\n  text: !!python/object/apply:os.getcwd []\n", "5: YAML tags"),
        (HEAD + "  " + "[" * 100, "4: nested deeper than the limit"),
        (HEAD.replace("format: 1", "format: 3"), "1: this rulebot reads format 2, not 3"),
        ("", "1: the file must say `format: 1`"),
    ],
    ids=range(14),
)
def test_a_mistake_is_named_with_its_file_and_line(check, text, expected):
    (found,) = check(book=text)
    assert found.startswith(f"sources/book.yaml:{expected}")


def test_a_question_cannot_be_both_answered_and_open(check):
    questions = "format: 1\nasks:\n  a: [Who wins]\ngaps:\n- who wins?\n"
    assert check(book=HEAD + "- {id: a, text: Hi}", questions=questions) == [
        "questions.yaml:5: this gap is also a way to ask, on line 3"
    ]


def test_aliases_cannot_multiply_a_small_file():
    levels = "".join(f"l{n + 1}: &l{n + 1} [{', '.join([f'*l{n}'] * 10)}]\n" for n in range(9))
    with pytest.raises(PackError, match="aliases expand"):
        parse(f"l0: &l0 x\n{levels}".encode(), "file")


@given(st.binary(max_size=60) | st.text(":-[]{}&*?|>'\"\n a1", max_size=60).map(str.encode))
def test_damage_raises_only_a_pack_error(damage):
    try:
        _, passages = read_source(parse(HEAD.encode() + damage, "file"), "skerry", "book")
    except PackError as error:
        assert str(error).startswith("file:")
    else:
        assert all(passage.text for passage in passages)


@given(texts, texts)
def test_what_is_written_reads_back(text, title):
    source = Source("book", "imported", {"": title})
    passages = [Passage("skerry/a", source, {"es": text}, {"es": title}, question={"es": title}, verdict=False, page=3)]
    assert read_source(parse(dump(source_fields(source, passages)), "f"), "skerry", "book") == (source, passages)
    lessons = [Lesson(text, "skerry/a", "table"), Lesson(title, "skerry/a", "table", True), Lesson(text, None, "table")]
    assert read_lessons(parse(dump(lesson_fields(lessons)), "f"), "skerry", "table") == lessons
    box = Box(
        "skerry", {"": title}, (text,), tiebreak=TiebreakChain((Tiebreak("nets", "lowest", {"en": (text,)}),), False)
    )
    assert read_box(parse(dump(box_fields(box)), "f"), "skerry") == box


def cited(reference, **notes):
    passage = {"id": "a", "text": "Sail.", "evidence": "single-source", "cites": ["faq"], **notes}
    fields = {"source": {"kind": "community", "name": "Fans"}, "references": {"faq": reference}, "passages": [passage]}
    return read_source(parse(dump(fields), "fans.yaml"), "skerry", "fans")


@pytest.mark.parametrize(
    ("reference", "notes", "version", "shown"),
    [
        ("A FAQ", {"note": "In doubt."}, 1, "A FAQ"),
        ("A FAQ", {"background": "From a leaflet."}, 2, "A FAQ"),
        ({"en": "A FAQ", "es": "Unas preguntas"}, {}, 2, "Unas preguntas"),
    ],
)
def test_references_and_backgrounds_are_written_back_in_the_oldest_format_that_holds_them(
    reference, notes, version, shown
):
    source, passages = cited(reference, **notes)
    written = source_fields(source, passages)
    assert written["format"] == version
    assert read_source(parse(dump(written), "fans.yaml"), "skerry", "fans") == (source, passages)
    game = Game(Box("skerry", {}), (source,), tuple(passages))
    assert quote(game, passages[0], "es").source.references == (shown,)


def test_a_quotes_note_holds_its_background_and_its_caution():
    source, passages = cited("A FAQ", note="In doubt.", background="From a leaflet.")
    quoted = quote(Game(Box("skerry", {}), (source,), tuple(passages)), passages[0], "en")
    assert quoted.background == "From a leaflet."
    assert quoted.caution == "In doubt. Only one community source reports this rule."
    assert quoted.note == f"{quoted.background} {quoted.caution}"
