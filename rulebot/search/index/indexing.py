"""Building a game's index: every array that a question is matched against.

An index has two parts. The book's is large and seldom changes. The table's, of house rules and marks, is laid over it
and changes nothing in it.
"""

import json
import re
import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from rulebot.packs.lexicon import lexicon
from rulebot.packs.sentences import tied_spans
from rulebot.search.index import keywords, lesson_votes, names
from rulebot.search.index.keywords import Postings, key
from rulebot.search.index.memo import Memo
from rulebot.search.index.vectors import in_bytes
from rulebot.search.models.networks import Floats
from rulebot.text import plain, sentences
from rulebot.types import LANGUAGES, TAUGHT, Game, Lesson, Passage, localise

Arrays = dict[str, Any]
Embed = Callable[[Sequence[str]], Floats]
_RULE_NUMBER = re.compile(r"^[\dIVX.]+\w?\.?\s")
# A game is well taught where its own questions hold this many gaps, and this many ways to ask for as many passages.
_GAPS, _ASKS = 100, 20


def heading(passage: Passage, lang: str) -> str:
    """Where a passage stands, in words: its heading path without the numbers, down to its own title."""
    path = [_RULE_NUMBER.sub("", part) for part in localise(passage.section, lang).split(" › ")]
    text = localise(passage.text, lang)
    names = [localise(name, lang) for name in (passage.title, passage.question)]
    return " › ".join(dict.fromkeys(filter(None, (*path, *(name for name in names if name not in text)))))


def in_context(passage: Passage, lang: str, text: str) -> str:
    """A passage, or part of one, as the models read it."""
    return f"{place}: {text}" if (place := heading(passage, lang)) else text


def build(game: Game, lessons: Sequence[Lesson], embed: Embed) -> Arrays:
    """The book's part, for a game with at least one passage. `embed` is called once, with every text."""
    part = _Part(game, 0, lessons, Memo())
    own = np.array([each.teacher == "pack" for each in part.lessons], bool)
    gaps = part.owners == lesson_votes.GAP
    own_asks = np.bincount(part.owners[own & ~gaps], minlength=len(game.passages))
    well_taught = (own & gaps).sum() >= _GAPS and (own_asks >= _ASKS).sum() >= _ASKS
    from_book = np.array([each.source.kind == "imported" for each in game.passages]) & (own_asks < TAUGHT)
    rarities = lesson_votes.gram_rarities([*part.questions, *map(plain, part.lines)])
    arrays = part.arrays(embed, rarities)
    if well_taught and not from_book.any():  # they are for the reranker, which such a game does without
        arrays["questions"] = _encoded("\n" * len(part.questions))
    strays = [vars(each) for each in lessons if each.passage and each.passage not in game.by_id]
    return {
        **arrays,
        "vector_keys": np.array([key(text) for text in part.texts], np.int64),
        "rarities": rarities,
        "from_book": from_book,
        "well_taught": np.array(well_taught),
        "synonyms": keywords.synonyms((*game.glossary, *lexicon())),
        "strays": _encoded(json.dumps(strays)),  # lessons about no passage of the book may be about a house rule
        **names.name_postings(game, part.lessons).to_store("names"),
    }


def build_table(book: Arrays, game: Game, marks: Sequence[Lesson], embed: Embed, memo: Memo) -> Arrays:
    """The table's part. The game's passages start with the book's."""
    strays = [
        Lesson(**{**fields, "sentences": tuple(fields["sentences"])}) for fields in json.loads(book["strays"].tobytes())
    ]
    part = _Part(game, len(book["lengths"]), [*strays, *marks], memo)
    return {**part.arrays(embed, book["rarities"]), "from_book": np.zeros(len(part.passages), bool)}


def reusing(known: Mapping[int, NDArray[np.float16]], embed: Embed) -> Embed:
    """An `embed` that takes what it can from earlier indexes, so that only what changed is embedded."""

    def embed_new(texts: Sequence[str]) -> Floats:
        keys = [key(text) for text in texts]
        new = {each: text for each, text in zip(keys, texts, strict=True) if each not in known}
        fresh = dict(zip(new, embed(list(new.values())), strict=True)) if new else {}
        return np.array([fresh[each] if each in fresh else known[each] for each in keys], np.float32)

    return embed_new


class _Part:
    """The passages from the place `first` on, and some lessons about any. Whatever reads a text goes by the memo."""

    def __init__(self, game: Game, first: int, lessons: Sequence[Lesson], memo: Memo) -> None:
        self._game, self._memo = game, memo
        self.passages = game.passages[first:]
        places = {passage.id: place for place, passage in enumerate(game.passages)}
        lessons = [each for each in lessons if each.passage is None or each.passage in places]
        read = memo.each("abridged", (each.question for each in lessons), _abridged)
        self.lessons = [each for each, question in zip(lessons, read, strict=True) if question]
        self.questions = [question.decode() for question in read if question]
        self.owners = np.array([places.get(each.passage or "", lesson_votes.GAP) for each in self.lessons], np.int64)

        versions = [(at, *version) for at, each in enumerate(self.passages, first) for version in each.text.items()]
        self._places = np.array([place for place, _, _ in versions], np.int64)
        self._languages = {lang for _, lang, _ in versions}
        self._headings = [heading(game.passages[place], lang) for place, lang, _ in versions]
        self._wholes = [in_context(game.passages[place], lang, text) for place, lang, text in versions]
        texts = [text for _, _, text in versions]
        self._spans = [_rows([each], np.int64, 2) for each in memo.each("spans", texts, _spans)]
        spanned = zip(texts, self._spans, strict=True)
        self.lines = [text[start:end] for text, spans in spanned for start, end in spans.tolist()]
        self.texts = [*self._wholes, *self.lines, *self.questions]

    def arrays(self, embed: Embed, rarities: NDArray[np.float16]) -> Arrays:
        found = self._memo.together("vector", self.texts, lambda new: map(bytes, embed(new).astype(np.float16)))
        vectors = _rows(found, np.float16, len(found[0]) // 2 if found else 1)
        wholes, lines, meanings = np.split(vectors, np.cumsum([len(self._wholes), len(self.lines)]))
        wrong = np.array([each.wrong for each in self.lessons], bool)
        asking = (self.owners != lesson_votes.GAP) & ~wrong
        return {
            "wholes": wholes,
            "sentences": lines,
            "lesson_vectors": meanings,
            "versions": np.array([len(each.text) for each in self.passages], np.int64),
            "lines": np.array([len(each) for each in self._spans], np.int64),
            "spans": np.concatenate([np.zeros((0, 2), np.int64), *self._spans]),
            "lengths": np.array([len(localise(each.text, "")) for each in self.passages], np.float32),
            "front": np.array([each.kind == "front" for each in self.passages], bool),
            "languages": np.array([not self._languages.isdisjoint((lang, "")) for lang in LANGUAGES]),
            "signatures": self._signatures(meanings, rarities),
            "owners": self.owners,
            "wrong": wrong,
            "ties": self._ties(),
            "from_table": np.array([each.teacher == "table" for each in self.lessons], bool),
            "asks": np.bincount(self.owners[asking], minlength=len(self._game.passages)),
            "questions": _encoded("".join(f"{question}\n" for question in self.questions)),
            **self._counts("text", self._wholes, self._places),
            **self._counts("heading", self._headings, self._places),
            **self._counts("asked", [self.questions[at] for at in np.flatnonzero(asking)], self.owners[asking]),
        }

    def _signatures(self, meanings: NDArray[np.float16], rarities: NDArray[np.float16]) -> NDArray[np.uint8]:
        rows = {each.question: row for row, each in enumerate(self.lessons)}

        def signature(question: str) -> bytes:
            meaning = meanings[rows[question]].astype(np.float32)
            return in_bytes(lesson_votes.signature(plain(question), meaning, rarities)).tobytes()

        kind = f"signature {zlib.crc32(rarities.tobytes())}"
        found = self._memo.each(kind, (each.question for each in self.lessons), signature)
        return _rows(found, np.uint8, meanings.shape[1] + lesson_votes.SKETCH)

    def _ties(self) -> NDArray[np.int32]:
        """For each tie: the lesson's number among those not marked wrong, the version's, and the sentence's in it."""
        found: dict[tuple[str, tuple[str, ...]], list[list[int]]] = {}
        ties = []
        for number, lesson in enumerate(each for each in self.lessons if not each.wrong):
            if lesson.passage and lesson.sentences:
                if (tie := (lesson.passage, lesson.sentences)) not in found:
                    found[tie] = self._tied(self._game.by_id[lesson.passage], lesson.sentences)
                ties += [(number, *each) for each in found[tie]]
        return np.array(ties, np.int32).reshape(-1, 3)

    def _tied(self, passage: Passage, quoted: Sequence[str]) -> list[list[int]]:
        def find(_: str) -> bytes:
            versions = zip(passage.text.values(), tied_spans(passage, quoted).values(), strict=True)
            found = [(at, sentences(text).index(span)) for at, (text, spans) in enumerate(versions) for span in spans]
            return np.array(found, np.int32).tobytes()

        tied: list[list[int]] = _rows(
            self._memo.each("tie", [repr((passage.text, quoted))], find), np.int32, 2
        ).tolist()
        return tied

    def _counts(self, name: str, texts: Sequence[str], places: NDArray[np.int64]) -> Arrays:
        """How often each passage has each term, and how many terms it has."""
        found = self._memo.each("terms", texts, _term_keys)
        holders = places.repeat([len(each) // 8 for each in found])
        return {
            **Postings.counted(np.frombuffer(b"".join(found), np.int64), holders).to_store(name),
            f"{name}_lengths": np.bincount(holders, minlength=len(self._game.passages)),
        }


def _abridged(question: str) -> bytes:
    return lesson_votes.abridged(plain(question)).encode()


def _spans(text: str) -> bytes:
    return np.array(sentences(text) or [(0, 0)], np.int64).tobytes()


def _term_keys(text: str) -> bytes:
    return np.array([key(term) for term in keywords.terms(text)], np.int64).tobytes()


def _rows(found: Sequence[bytes], kind: DTypeLike, width: int) -> NDArray[Any]:
    return np.frombuffer(b"".join(found), kind).reshape(-1, width)


def _encoded(text: str) -> NDArray[np.uint8]:
    return np.frombuffer(text.encode(), np.uint8)
