"""The words of a language's sums, whatever the game."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from rulebot.messages import catalogue
from rulebot.text import words

Phrase = tuple[str, ...]
ASKS = {"who", "how_many"}
KEPT_STEMS = 4096


class Meaning(NamedTuple):
    kind: str
    figure: str = ""
    value: int | str | None = None


class Phrases:
    """Phrases of one or more words, matched longest first. The first meaning that a phrase is given stays."""

    def __init__(self) -> None:
        self.meanings: dict[Phrase, Meaning] = {}
        self._longest: dict[str, int] = {}

    def add(self, phrase: Phrase, meaning: Meaning) -> None:
        if phrase:
            self.meanings.setdefault(phrase, meaning)
            self._longest[phrase[0]] = max(len(phrase), self._longest.get(phrase[0], 0))

    def match(self, text: Sequence[str], start: int) -> tuple[int, Meaning | None]:
        for length in range(min(self._longest.get(text[start], 0), len(text) - start), 0, -1):
            if meaning := self.meanings.get(tuple(text[start : start + length])):
                return length, meaning
        return 0, None

    def find(self, text: Sequence[str]) -> list[int]:
        """Where any of them starts."""
        return [start for start in range(len(text)) if self.match(text, start)[0]]

    def quote(self, text: Sequence[str], shown: Sequence[str]) -> list[str]:
        """Each one found, in the words of `shown`."""
        return [" ".join(shown[start : start + self.match(text, start)[0]]) for start in self.find(text)]


class Grammar:
    """One language's `checker-grammar.yaml`."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.entries = catalogue(lang, "checker-grammar")
        self.numbers = {word: int(value) for word, value in self.entries["numbers"].items()}
        self.stem = lru_cache(KEPT_STEMS)(self._stem)
        self._open: dict[str, re.Pattern[str]] = {}

    @cached_property
    def phrases(self) -> Phrases:
        phrases = self._phrases(self.entries["words"])
        for place, ordinals in self.entries["ordinals"].items():
            for phrase in self.listed(ordinals):
                phrases.add(tuple(words(phrase)), Meaning("ordinal", value=int(place)))
        return phrases

    @cached_property
    def asking(self) -> Phrases:
        return self._phrases(self.entries["asking"])

    @cached_property
    def questions(self) -> Phrases:
        """The question words alone, which take far less time to list than all the phrases."""
        return self._phrases({kind: self.entries["words"][kind] for kind in ASKS})

    def has(self, key: str, text: str) -> bool:
        """Whether one of the lists under `open` holds a word or phrase. "rob*" stands for all that start so."""
        if key not in self._open:
            phrases = [" ".join(words(text)) + ".*" * ("*" in text) for text in self.listed(self.entries["open"][key])]
            self._open[key] = re.compile("|".join(phrases))
        return bool(self._open[key].fullmatch(" ".join(words(text))))

    def listed(self, text: str) -> Iterator[str]:
        """The phrases of a comma-separated list. "her/his site" stands for two, and "score~" for a verb's forms."""
        for phrase in filter(str.strip, text.split(",")):
            if "/" in phrase or "~" in phrase:
                slots = ([form for word in slot.split("/") for form in self._forms(word)] for slot in phrase.split())
                yield from map(" ".join, product(*slots))
            else:
                yield phrase

    def _forms(self, word: str) -> list[str]:
        if not word.endswith("~"):
            return [word]
        verb = word[:-1]
        ending, forms = next(entry for entry in self.entries["conjugations"].items() if verb.endswith(entry[0]))
        return [verb, *(verb.removesuffix(ending) + form for form in forms.split())]

    def _phrases(self, kinds: Mapping[str, str]) -> Phrases:
        phrases = Phrases()
        for kind, text in kinds.items():
            meaning = Meaning(kind)
            for phrase in self.listed(text):
                phrases.add(tuple(words(phrase)), meaning)
        return phrases

    def _stem(self, word: str) -> str:
        """Enough of a word to match its plural."""
        for ending, replacement in self.entries["endings"]:
            if len(word) > 3 and word.endswith(ending):
                word = word.removesuffix(ending) + replacement
        return word

    def is_verb(self, word: str) -> bool:
        """Whether it ends as a verb or an adverb does, and so is no name."""
        return word.lower().endswith(tuple(self.entries["verb_endings"]))

    def is_plural(self, noun: str) -> bool:
        """Judged by the word at the head of the noun."""
        return words(noun)[int(self.entries["head"])].endswith(self.entries["plural"])


grammar_of = cache(Grammar)
