import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebot.errors import InputError
from rulebot.messages import catalogue
from rulebot.paths import PACKAGE
from rulebot.text import decode, language_of, one_line, sentences, slug, stem

TEXT = "¿Quién gana?\nEl más rico.\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_text_reads_the_same_however_it_was_saved(encoding, ending):
    assert decode(TEXT.replace("\n", ending).encode(encoding), "file") == TEXT


def test_decomposed_accents_are_composed():
    assert decode(unicodedata.normalize("NFD", TEXT).encode(), "file") == TEXT


@pytest.mark.parametrize("data", [b"\x7fELF\0\0\x01 and more bytes", "más rico é".encode()[:-1]])
def test_what_is_not_text_is_refused_by_name(data):
    with pytest.raises(InputError, match="rules"):
        decode(data, "rules")


@given(st.text())
def test_a_typed_line_cannot_steer_a_terminal(text):
    assert not any(unicodedata.category(character) == "Cc" for character in one_line(f"\x1b[2J{text}\x07"))


@given(st.text())
def test_a_slug_is_a_safe_file_name(text):
    assert set(slug(text)) <= set("abcdefghijklmnopqrstuvwxyz0123456789-")


@given(st.text("aB1 .?¿\n"))
def test_sentences_lose_no_text(text):
    assert "".join("".join(text[start:end] for start, end in sentences(text)).split()) == "".join(text.split())


def test_numbers_and_abbreviations_end_no_sentence():
    text = "3. Draw 2 cards, e.g. Knights. See p. 4 first! ¿Y luego?"
    assert [text[a:b] for a, b in sentences(text)] == ["3. Draw 2 cards, e.g. Knights.", "See p. 4 first!", "¿Y luego?"]


@pytest.mark.parametrize("forms", ["carta cartas", "robar roba robo robando", "move moves moving moved", "tie ties"])
def test_forms_of_a_word_share_a_stem(forms):
    assert len(set(map(stem, forms.split()))) == 1


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("cuanto cuesta el engage", "es"),
        ("can I use the heraldo twice", "en"),
        ("cubitos negros", "es"),
        ("Engage", None),
    ],
)
def test_the_language_is_told_from_the_small_words(text, lang):
    assert language_of(text) == lang


@pytest.mark.parametrize("area", ["answer", "terminal", "words"])
def test_both_catalogues_hold_the_same_messages(area):
    assert (PACKAGE / "locales" / "es" / f"{area}.yaml").exists()
    assert set(catalogue("es", area)) == set(catalogue("en", area))
