"""Telling which game a question is about, from its titles and from the words that its rules use. No model is needed."""

import json
import math
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from rulebot.errors import PackError, RulebotError
from rulebot.packs.lexicon import lexicon
from rulebot.packs.pack import Pack
from rulebot.packs.shelf import OPEN_GAMES, Shelf
from rulebot.paths import write_whole
from rulebot.text import fold, in_any_language, plain, stem, stop_words, words
from rulebot.types import Box, Term

_FORMAT = 2
# In nats: how much likelier the question must be under one game than under any other, with and without a hallmark.
_LEAD, _LEAD_ALONE = 3.0, 6.0
_FLOOR = 1e-4  # the share given to a word that a game never uses
_OFTEN = 12  # uses that make a word one of a bundled game's own


@dataclass(frozen=True)
class Usage:
    """The stems that a game's rules and lessons use."""

    counts: dict[str, int]
    hallmarks: list[str]  # its terms that other games have no use for
    spelt: str  # the very words of its rules and glossary, between spaces: "Marta" has the stem of "Marte"

    def own(self, said: Iterable[str]) -> set[str]:
        return {stem(word) for word in said if f" {word} " in self.spelt}

    def likelihood(self, stems: set[str]) -> float:
        total = sum(self.counts.values()) or 1
        return sum(math.log1p(self.counts.get(word, 0) / total / _FLOOR) for word in stems)


@dataclass(frozen=True)
class Recogniser:
    shelf: Shelf
    cache: Path

    def tell(self, question: str) -> str | None:
        """The game that a question names or plainly belongs to, or None."""
        games = self.shelf.ids()
        if named := [game for game in games if self._is_named(game, question)]:
            longest = max(named, key=len)  # root-riverfolk, where root is named too
            return longest if all(game in longest for game in named) else None
        telling = _telling(question)
        scores = [(0.0, False, "")] * 2
        for game in games:
            with suppress(PackError):
                usage = _usage(self.shelf.open(game).book, self.cache)
                stems = usage.own(telling)
                scores.append((usage.likelihood(stems), not stems.isdisjoint(usage.hallmarks), game))
        (best, marked, game), (second, _, _) = sorted(scores, reverse=True)[:2]
        return game if best - second >= (_LEAD if marked else _LEAD_ALONE) else None

    def other_than(self, pack: Pack, question: str) -> str | None:
        """Another game that the question is clearly about: it names it, or speaks in its terms and not in these."""
        # House rules and marks only add words of this game's own, so they are read only where the book leaves a doubt.
        return self._other_than(pack.book, question) and self._other_than(pack, question)

    def _other_than(self, pack: Pack, question: str) -> str | None:
        if self._is_named(pack.id, question):
            return None
        stems = _stems(question)
        foreign = stems - _usage(pack, self.cache).counts.keys()
        said, bundled = _spaced(question).replace(" ", "-"), self.shelf.bundled_ids()
        # Only these are opened, so that a question costs the same on a shelf of any size.
        for game in sorted({*bundled, *(name for name in self.shelf.names() if f"-{name}-" in said)} - {pack.id}):
            if self._is_named(game, question, stems - foreign) and self.shelf.has(game):
                return game
        if len(foreign) >= max(len(stems) / 4, 1):
            for game in bundled:
                with suppress(PackError):
                    if game != pack.id and self._speaks_of(game, question, foreign, pack.box.bundled):
                        return game
        return None

    def _is_named(self, game: str, question: str, ordinary: Iterable[str] = ()) -> bool:
        """A one-word name, such as Azul, counts only at the start or after "in", and never if it is `ordinary`."""
        said = _spaced(question)
        for name in map(_spaced, self.shelf.spellings(game)):
            if name.strip() and name in said:
                stems = _stems(name)
                placed = said.startswith(name) or any(f" {word}{name}" in said for word in _prepositions())
                if name.strip() in in_any_language("colours"):  # a player's, unless it is "in Azul"
                    placed = any(f" {word}{name}" in said for word in _prepositions())
                if len(stems) > 1 or (placed and stems.isdisjoint(ordinary)):
                    return True
        return False

    def _speaks_of(self, game: str, question: str, foreign: set[str], well_known: bool) -> bool:
        """That a word is foreign to an imported book says little, since the book has one language and no slang."""
        usage = _usage(self.shelf.open(game).book, self.cache)
        stems = _stems(question)
        own = {word for word in foreign & usage.own(_telling(question)) if usage.counts.get(word, 0) >= _OFTEN}
        hallmarks = len(own.intersection(usage.hallmarks))
        enough = (hallmarks >= 1 or len(own) >= max(2, len(stems) / 2)) if well_known else hallmarks >= 2
        return enough and len(stems & usage.counts.keys()) >= 0.8 * len(stems)


def without_title(box: Box, question: str) -> str:
    """The question without an "in <title>", which would only draw the search to the passage about the game."""
    for name in sorted((*box.title.values(), *box.aliases), key=len, reverse=True):
        title = r"\W*".join(words(name))
        found = re.search(rf"\b(?:{'|'.join(_prepositions())})\W+{title}\b[,:]?", fold(question))
        if title and found and len(fold(question)) == len(question):
            rest = question[: found.start()] + question[found.end() :]
            return " ".join(rest.split()) if _stems(rest) else question
    return question


def _spaced(text: str) -> str:
    joined = re.sub("['’]", "", text)
    return f" {plain(joined)} "


def _prepositions() -> frozenset[str]:
    return in_any_language("before_a_title")


def _stems(text: str) -> set[str]:
    return {stem(word) for word in words(text) if word not in stop_words() and not word.isdigit()}


def _telling(question: str) -> set[str]:
    """The words that may tell a game: no colour, and nothing written like a name."""
    typed = re.findall(r"[^\W_]+", question)
    said = words(" ".join(word for word in typed if not word.istitle()))
    return {word for word in said if not word.isdigit()} - stop_words() - in_any_language("colours")


def _names(terms: Iterable[Term]) -> list[str]:
    return [name for term in terms for names in term.values() for name in names]


@lru_cache(maxsize=OPEN_GAMES)
def _usage(pack: Pack, cache: Path) -> Usage:
    path = cache / "indexes" / f"{pack.cache_name}{'' if pack.book is pack else '.table'}.words"
    with suppress(OSError, ValueError, KeyError, TypeError):
        stored = json.loads(path.read_bytes())
        if (stored["format"], stored["digest"]) == (_FORMAT, pack.digest):
            return Usage(dict(stored["counts"]), list(stored["hallmarks"]), str(stored["spelt"]))
    game = pack.game
    rules = [passage for passage in game.passages if passage.kind != "card"]  # cards' names are any words at all
    texts = [text for passage in rules for text in (*passage.text.values(), *passage.section.values())]
    texts += _names(game.glossary)
    spelt = f" {' '.join(sorted({word for text in texts for word in words(text)}))} "
    texts += [lesson.question for lesson in pack.lessons]
    counts = Counter(word for text in texts for word in _stems(text))
    terms = _stems(" ".join(names[0] for term in game.glossary for names in term.values()))
    terms = terms or {word for word, count in counts.items() if count >= 3}
    usage = Usage(counts, sorted(terms - _stems(" ".join(_names(lexicon())))), spelt)
    with suppress(RulebotError):  # a cache that cannot be written only costs time
        write_whole(path, json.dumps({"format": _FORMAT, "digest": pack.digest, **vars(usage)}).encode())
    return usage
