"""Telling which game a question is about, from its titles and from the words that its rules use. No model is needed."""

import json
import math
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from rulebot.errors import PackError, RulebotError
from rulebot.packs.pack import Pack
from rulebot.packs.shelf import OPEN_GAMES, Shelf
from rulebot.paths import write_whole
from rulebot.text import fold, plain, slug, stem, stop_words, word_list, words
from rulebot.types import LANGUAGES, Box

_FORMAT = 1
_LEAD = 3.0  # in nats: how much likelier the question's words must be under one game than under any other
_FLOOR = 1e-4  # the share given to a word that a game never uses
_OWN_WORD = 12  # how often a bundled game must use a word for it to point away from a game that never does


@dataclass(frozen=True)
class Recogniser:
    shelf: Shelf
    cache: Path

    def tell(self, question: str) -> str | None:
        """The game that a question names or plainly belongs to, or None."""
        games = self.shelf.ids()
        if named := [game for game in games if self._is_named(game, question)]:
            return max(named, key=len) if len(named) == 1 or _nested(named) else None
        stems = _stems(question)
        scores = []
        for game in games:
            with suppress(PackError):
                counts = _word_counts(self.shelf.open(game), self.cache)
                total = sum(counts.values()) or 1
                scores.append((sum(math.log1p(counts.get(word, 0) / total / _FLOOR) for word in stems), game))
        (best, game), (second, _) = sorted([*scores, (0.0, ""), (0.0, "")], reverse=True)[:2]
        return game if best - second >= _LEAD else None

    def other_than(self, pack: Pack, question: str) -> str | None:
        """Another game that the question is clearly about: it names it, or speaks in its terms and not in these."""
        counts = _word_counts(pack, self.cache)
        stems = _stems(question)
        foreign = {word for word in stems if word not in counts}
        if self._is_named(pack.id, question):
            return None
        said = f"-{'-'.join(words(_without_apostrophes(question)))}-"
        for game in self.shelf.names():
            # Only bundled games are opened here, so that a question costs the same on a shelf of any size.
            if game != pack.id and (f"-{game}-" in said or self.shelf.is_bundled(game)):
                if self._is_named(game, question, counts) and self.shelf.has(game):
                    return game
        if not foreign or len(foreign) < len(stems) / 3:
            return None
        for game in self.shelf.bundled_ids():
            with suppress(PackError):
                if game != pack.id and self._speaks_of(game, foreign, stems, 1 if pack.box.bundled else 3):
                    return game
        return None

    @staticmethod
    def without_title(box: Box, question: str) -> str:
        """The question without an "in <title>", which would only draw the search to the passage about the game."""
        for name in sorted((*box.title.values(), *box.aliases), key=len, reverse=True):
            title = r"\W*".join(words(name))
            found = re.search(rf"\b(?:{'|'.join(_prepositions())})\W+{title}\b[,:]?", fold(question))
            if title and found and len(fold(question)) == len(question):
                rest = question[: found.start()] + question[found.end() :]
                return " ".join(rest.split()) if _stems(rest) else question
        return question

    def _is_named(self, game: str, question: str, ordinary: dict[str, int] | None = None) -> bool:
        """A one-word name, such as Azul or Corona, counts only after "in", or where it is nothing but a name."""
        said = f" {plain(_without_apostrophes(question))} "
        for spelling in self.shelf.spellings(game):
            name = slug(spelling).replace("-", " ")
            if not name or f" {name} " not in said:
                continue
            stems = _stems(name)
            if ordinary is not None and all(word in ordinary for word in stems) and len(stems) < 2:
                continue
            if (
                len(stems) > 1
                or any(f" {word} {name} " in said for word in _prepositions())
                or said.startswith(f" {name} ")
            ):
                return True
        return False

    def _speaks_of(self, game: str, foreign: set[str], stems: set[str], needed: int) -> bool:
        counts = _word_counts(self.shelf.open(game), self.cache)
        own = [word for word in foreign if counts.get(word, 0) >= _OWN_WORD]
        terms = [word for word in own if f"={word}" in counts]
        return bool(terms) and len(own) >= needed and sum(word in counts for word in stems) >= 0.8 * len(stems)


def _nested(games: list[str]) -> bool:
    """Whether they are a game and its expansions, such as root and root-riverfolk."""
    return all(game in max(games, key=len) for game in games)


def _without_apostrophes(text: str) -> str:
    return re.sub("['’]", "", text)


def _prepositions() -> list[str]:
    return [word for lang in LANGUAGES for word in word_list(lang, "before_a_title")]


def _stems(text: str) -> set[str]:
    return {stem(word) for word in words(text) if word not in stop_words() and not word.isdigit()}


@lru_cache(maxsize=OPEN_GAMES)
def _word_counts(pack: Pack, cache: Path) -> dict[str, int]:
    """How many of a game's passages and ways to ask use each stem. "=stem" marks one of its glossary's own terms."""
    path = cache / "indexes" / f"{pack.cache_name}.words"
    with suppress(OSError, ValueError, KeyError, TypeError):
        stored = json.loads(path.read_bytes())
        if (stored["format"], stored["digest"]) == (_FORMAT, pack.digest):
            return dict(stored["counts"])
    game = pack.game
    texts = [text for passage in game.passages for text in (*passage.text.values(), *passage.section.values())]
    texts += [lesson.question for lesson in pack.lessons if lesson.passage]
    texts += [name for term in game.glossary for names in term.values() for name in names]
    counts = Counter(word for text in texts for word in _stems(text))
    counts.update({f"={word}" for term in game.glossary for names in term.values() for word in _stems(names[0])})
    with suppress(RulebotError):  # a cache that cannot be written only costs time
        write_whole(path, json.dumps({"format": _FORMAT, "digest": pack.digest, "counts": counts}).encode())
    return counts
