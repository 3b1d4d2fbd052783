"""Plain text: decoding, folding, words, sentences and language."""

import codecs
import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from rulebot.errors import InputError, os_reason
from rulebot.messages import Message, catalogue
from rulebot.types import LANGUAGES, MAX_QUESTION

MAX_TEXT_BYTES = 50_000_000
_SAMPLE = 1_000_000  # bytes that tell a code page
_MARKS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_ESCAPE_CODE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_SENTENCE_END = re.compile(r"""(?<=[.!?…])["”»')\]]*\s+(?=[¿¡"“«(\[]*[A-ZÁÉÍÓÚÑ0-9])|\n+""")
_ABBREVIATION = re.compile(r"\b(?:e\.g|i\.e|pp?|págs?|ej|vs|fig|illus|núm)\.$", re.IGNORECASE)
_NUMBER_OR_INITIAL = re.compile(r"(?:^\W*[\dIVX.]+\w?|\b(?:no\.|EE|UU|[A-Z]))\.$")
# Letters that are two joined or one crossed, which Unicode does not take apart.
_SPELLED_OUT = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "ł": "l", "ı": "i"})
_CODE_PAGES = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp850": "CP850"}
# What a wrong code page makes of Western text.
_GARBLED = re.compile(
    r"[^\x00-\x7fÀ-ÖØ-öø-ÿœŒ¿¡«»‘’“”–—…•·°ºª´€£§©®™×÷±½¼¾¹²³≤≥≠\xa0\xad─-╬]"  # a rare sign
    r"|[a-z][À-ÖØ-ÞŒ]|[ß-öø-ÿ][A-Z]|([À-ÖØ-öø-ÿ])\1\1"  # letters in an unlikely order
    r"|[a-zA-Z](?:[¿¡«»•°£§©®™±½¼¾¹²³─-╬][a-z]|[£¡](?![A-Z]))"  # a sign in a word
    r"|[a-z](?:—n|’[ao][ns]?|\xa0[ns])\b"  # -ón, -ía and -ás
)
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes, name: str) -> str:
    """A file's text as people save it, with composed accents and "\\n" line endings."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        raise InputError(Message("files.not_text", name=name)) from None
    text = text.rstrip("\0\x1a")
    if "\0" in text:
        raise InputError(Message("files.binary", name=name))
    return unicodedata.normalize("NFC", _LINE_END.sub("\n", text.replace("\ufeff", "")))


def read_text(path: Path) -> str:
    """A text file that the user named."""
    try:
        if path.stat().st_size > MAX_TEXT_BYTES:
            raise InputError(Message("files.too_large", path=path, limit=MAX_TEXT_BYTES // 1_000_000))
        return decode(path.read_bytes(), str(path))
    except OSError as error:
        raise InputError(Message("files.cannot_read", path=path, reason=os_reason(error))) from None


def _encoding(data: bytes) -> str:
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return encoding
    head = data[:2000]
    for start, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if head[start::2].count(0) > len(head) / 3:
            return encoding
    try:
        data.decode("utf-8")
    except UnicodeDecodeError as error:
        # Valid UTF-8 accents before the bad byte mean a damaged UTF-8 file, which must not turn into mojibake.
        if data[: error.start].isascii():
            return min(_CODE_PAGES, key=lambda page: _strangeness(data[:_SAMPLE].decode(page, "replace"), page))
    return "utf-8"


def _strangeness(text: str, page: str) -> float:
    """Windows-1252 is far the commonest, so it wins a tie. Between the others, Spanish letters decide."""
    foreign = 0 if page == "cp1252" else 1 + len(re.findall("(?i)[^\x00-\x7fáéíóúüñ¿¡]", text))
    return len(_GARBLED.findall(text)) + foreign / (len(text) + 2)


def encoding_warnings(data: bytes) -> tuple[Message, ...]:
    """What an import says of a file that was read in one of the rarer code pages, which is always a guess."""
    if (page := _encoding(data)) == "cp1252" or page not in _CODE_PAGES:
        return ()
    return (Message("files.guessed_encoding", encoding=_CODE_PAGES[page]),)


def printable(text: str) -> str:
    """The text without what could steer a terminal or hide characters. Line breaks and tabs stay."""
    return _UNPRINTABLE.sub("", _ESCAPE_CODE.sub("", text))


def one_line(text: str) -> str:
    """Typed text as one tidy line."""
    return " ".join(unicodedata.normalize("NFC", printable(_LINE_END.sub(" ", text))).split())


def tidy_question(question: str) -> str:
    """A question as one clean line, or an error that says what is wrong with it."""
    if len(question) > MAX_QUESTION:
        raise InputError(Message("game.question_too_long", length=len(question), limit=MAX_QUESTION))
    if not plain(question := one_line(question)):
        raise InputError(Message("game.question_empty"))
    return question


def fold(text: str) -> str:
    """Lower case without accents or ligatures."""
    if text.isascii():
        return text.lower()
    folded = _MARKS.sub("", unicodedata.normalize("NFKD", text)).casefold()
    return folded if folded.isascii() else folded.translate(_SPELLED_OUT)


def words(text: str) -> list[str]:
    """The folded words and numbers of a text."""
    return _WORD.findall(fold(text))


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """A folded word without its ending. One stemmer serves both languages, since questions mix them."""
    for ending in _endings():
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word[: -len(ending)]
            break
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] and not word.isdigit() else word


@cache
def _endings() -> list[str]:
    return sorted(in_any_language("endings"), key=len, reverse=True)


def plain(text: str) -> str:
    """The text with case, accents and punctuation ignored, for comparing."""
    return " ".join(words(text))


def slug(text: str) -> str:
    """A name that is safe as a file name everywhere. Empty where the text has no Latin letter or digit."""
    return "-".join(re.findall(r"[a-z0-9]+", re.sub("['’]", "", fold(text))))[:60].strip("-")


def ends_in_abbreviation(text: str) -> bool:
    return _ABBREVIATION.search(text) is not None


def sentences(text: str) -> list[tuple[int, int]]:
    """The start and end of each sentence or list item."""
    spans, start = [], 0
    for gap in _SENTENCE_END.finditer(text):
        before = text[max(start, gap.start() - 40) : gap.start()]
        if "\n" in gap.group() or not (ends_in_abbreviation(before) or _NUMBER_OR_INITIAL.search(before)):
            spans.append((start, gap.start() + len(gap.group().rstrip())))
            start = gap.end()
    spans.append((start, len(text)))
    return [(start, end) for start, end in spans if text[start:end].strip()]


@cache
def word_list(lang: str, name: str) -> frozenset[str]:
    """One of a language's lists in `words.yaml`, folded."""
    return frozenset(words(catalogue(lang, "words")[name]))


@cache
def in_any_language(name: str) -> frozenset[str]:
    """One of those lists, for all the languages together."""
    return frozenset().union(*(word_list(lang, name) for lang in LANGUAGES))


@cache
def phrase_list(name: str) -> tuple[str, ...]:
    """A list of phrases in `words.yaml`, for all the languages, as `plain` text with a space at each end."""
    phrases = (f" {plain(phrase)} " for lang in LANGUAGES for phrase in catalogue(lang, "words")[name])
    return tuple(sorted(phrases, key=len, reverse=True))


@cache
def stop_words() -> frozenset[str]:
    """The words of any language that say nothing about a question's subject."""
    return in_any_language("stop")


def language_of(text: str, by_spelling: bool = True) -> str | None:
    """The language of a text, or None where nothing in it tells. Spelling is weak evidence: names mislead it."""
    found = words(text)
    scores = {
        lang: sum(2 * (word in word_list(lang, "stop")) + (word in word_list(lang, "common")) for word in found)
        + sum(letter in text for letter in catalogue(lang, "words")["letters"])
        + 0.3 * by_spelling * len(re.findall(catalogue(lang, "words")["looks"], " ".join(found[:50])))
        for lang in LANGUAGES
    }
    first, second = sorted(scores, key=scores.__getitem__, reverse=True)[:2]
    return first if scores[first] > scores[second] else None
