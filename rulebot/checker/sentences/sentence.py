"""A question's words, numbers and marks, and whether it could be a sum at all."""

import re
from collections.abc import Callable
from functools import cached_property

from rulebot.checker.sentences.grammar import Grammar, Meaning, grammar_of
from rulebot.text import fold
from rulebot.types import LANGUAGES

FEWEST_WORDS = 9  # of a sum with no number in it, which has to give its figures in words
_PIECE = re.compile(r"(?<![^\s(:=])[-−]\d+|\d+(?:[.:]\d+|,\d{3})+|\d+|[^\W\d_]+|['’´`]|\.+|\S")
_SCORELINE = re.compile(r"(?<=\d)[-–](?=\d)")
_PRICE = re.compile(r"[$€](\d+)|(\d+) ?[$€](?!\d)")
_BULLET = re.compile(r"(?:^|(?<=[:;,.] ))[1-4]\) ")
MARKS = {
    **dict.fromkeys(".;!?¿¡…", "stop"),
    **dict.fromkeys(",/()[]|—–", "comma"),
    ":": "colon",
    "&": "and",
    "+": "plus",
    ">": "comma",
    "‒": "dash",  # what the hyphen of "84-80" is turned into
}
_SILENT = set("'’´`\"“”«»-=*_$€")


class Sentence:
    """A question's words and marks, before any rule gives them a meaning."""

    def __init__(self, text: str, grammar: Grammar, respelt: Callable[[str], str] = str) -> None:
        self.grammar = grammar
        for dotted, plain in grammar.entries["abbreviations"].items():
            text = re.sub(rf"\b{re.escape(dotted)}\.?(?!\w)", plain, text, flags=re.IGNORECASE)
        text = _PRICE.sub(rf" \1\2 {grammar.entries['money']} ", text if "(" in text else _BULLET.sub(" ", text))
        text = re.sub(rf"(?i)(?<!\d )\b({'|'.join(grammar.entries['shortened'])})\.(?= ?\d)", r"\1 ", text)
        pieces = _PIECE.findall(_SCORELINE.sub("‒", text))
        self.raw = [piece for piece in pieces if piece not in _SILENT and fold(piece) and not _is_emoji(piece)]
        self.words = [respelt(fold(piece)) if piece.islower() else fold(piece) for piece in self.raw]
        self.stems = [grammar.stem(word) for word in self.words]
        self.cased = not text.isupper()

    @cached_property
    def general(self) -> list[tuple[int, Meaning | None]]:
        """The grammar's longest phrase that starts at each word."""
        return [self._general(at) for at in range(len(self.words))]

    def _general(self, at: int) -> tuple[int, Meaning | None]:
        """The "who has" of "Ana, who has 7" asks nothing, but that of "who has won?" does."""
        length, meaning = self.grammar.phrases.match(self.words, at)
        if meaning == Meaning("filler") and self.grammar.phrases.meanings.get((self.words[at],)) == Meaning("who"):
            opens = not at or MARKS.get(self.raw[at - 1][0]) in ("stop", "colon")
            if opens or set(self.words[at + length : at + length + 2]) & set(self.grammar.entries["winning"]):
                return 1, Meaning("who")
        if at and self.grammar.phrases.match(self.words, at - 1) == (2, Meaning("each")):
            return 0, None  # the "cual" of "cada cual" asks nothing
        if meaning == Meaning("how_many") and self._exclaims(at):
            return length, Meaning("filler")
        if length > 1 and meaning == Meaning("how_many") and self.raw[at] in self.grammar.entries["relatives"]:
            reported = at and self.grammar.has("claims", self.words[at - 1])
            if reported or "¿" in self.raw[at:]:
                return 1, Meaning("filler")  # "dice que gana" is not "¿qué gana?"
        return length, meaning

    def _exclaims(self, at: int) -> bool:
        """Whether this is the "what" of "What a game! Who won?"."""
        end = next((piece for piece in self.raw[at:] if piece[0] in MARKS), "")
        return "?" in self.raw[at:] and end == "!"

    def kinds(self) -> set[str]:
        return {meaning.kind for _, meaning in self.general if meaning}

    def has_number(self, start: int = 0) -> bool:
        return any(word[-1:].isdecimal() or word in self.grammar.numbers for word in self.words[start:])

    def is_numeral(self, at: int) -> bool:
        return bool(self.number(at)[0]) and self.general[at][1] != Meaning("article")

    def closes_without_numbers(self, start: int) -> bool:
        """Whether the sentence ends from here with no number and no other mark."""
        for at in range(start, len(self.raw)):
            if mark := MARKS.get(self.raw[at][0]):
                return mark == "stop"
            if self.number(at)[0]:
                return False
        return True

    def bare_question(self) -> int | None:
        """Where a question with no question word starts, such as "Total money?"."""
        end = max((at for at, piece in enumerate(self.raw) if piece[0] not in MARKS), default=0)
        marks = [at for at, piece in enumerate(self.raw[:end]) if piece[0] in MARKS]
        first = self.raw.index("?") if "?" in self.raw else end
        if first < end and not any(self.number(at)[0] for at in range(first)) and "?" not in self.raw[end:]:
            return max((at + 1 for at in marks if at < first), default=0)  # the question comes before the figures
        if marks and not self.has_number(marks[-1]):
            return marks[-1] + 1
        if "?" not in self.raw[end:]:
            return 0 if marks and self.raw[marks[0]] == ":" else None  # "Final score: 60 on the track, ..."
        return max((at + 1 for at in marks if MARKS[self.raw[at][0]] == "stop"), default=0)

    def number(self, at: int) -> tuple[int, Meaning | None]:
        """A number in digits or in words: "ciento treinta y dos", "a hundred and four"."""
        word, entries = self.words[at], self.grammar.entries
        if word.isdecimal() and len(word) < 10:
            ordinal = "".join(self.words[at + 1 : at + 2]) in entries["ordinal_endings"]
            return 1 + ordinal, Meaning("ordinal" if ordinal else "number", value=int(word))
        if word[0] in "-−" and word[1:].isdecimal() and len(word) < 10:
            return 1, Meaning("negative", value=-int(word[1:]))
        total, end, room = 0, at, 1000
        while end < len(self.words):
            joiner = end > at and entries["number_joiners"].get(str(room)) == self.words[end]
            value = self.grammar.numbers.get("".join(self.words[end + joiner : end + joiner + 1]))
            if value == 100 and 0 < total < 10 and not joiner:
                total, room = total * 100, 100
            elif value is not None and value < room and (end == at or value > 0):
                total += value
                room = 100 if value >= 100 else 10 if value >= 20 and value % 10 == 0 else 0
            else:
                break
            end += 1 + joiner
        return end - at, Meaning("number", value=total) if end > at else None


def _is_emoji(piece: str) -> bool:
    """A face or a trophy. The keycap digits, which do count something, are not among these."""
    return "\U0001f3a0" <= piece[0] <= "\U0001f3ff" or "\U0001f600" <= piece[0] <= "\U0001f9ff"


def may_be_a_sum(text: str) -> bool:
    """A first look, which spares most lookups the time that it takes to load the reader."""
    return any(
        sentence.has_number()
        or (len(sentence.words) >= FEWEST_WORDS and sentence.grammar.questions.find(sentence.words))
        for sentence in (Sentence(text, grammar_of(lang)) for lang in LANGUAGES)
    )
