"""A game's index, ready to be searched. `indexing` builds its arrays."""

from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulebot.search.index import keywords
from rulebot.search.index.indexing import Arrays
from rulebot.search.index.keywords import Bm25, Postings
from rulebot.search.index.lesson_votes import GAP
from rulebot.search.index.vectors import Vectors
from rulebot.types import TAUGHT

_HELD_ELSEWHERE = ("wholes", "sentences", "signatures", "lesson_vectors", "vector_keys", "questions")


class Index:
    """A passage has a version in each of its languages, and a version has one or more sentences."""

    def __init__(self, arrays: Arrays, book: "Index | None" = None) -> None:
        """The book's part alone, or the table's over the `book`, which stays as it is."""
        self.arrays: Arrays = {name: array for name, array in arrays.items() if name not in _HELD_ELSEWHERE}
        self._parts = [book.arrays, self.arrays] if book else [self.arrays]
        first = self._parts[0]

        self.wholes: Vectors = Vectors(arrays["wholes"], book.wholes if book else None)
        self.sentences: Vectors = Vectors(arrays["sentences"], book.sentences if book else None)
        self.lengths: NDArray[np.float32] = self._joined("lengths")
        self.front: NDArray[np.bool_] = self._joined("front")
        self.count = len(self.lengths)
        self.spans: NDArray[np.int64] = self._joined("spans")
        # Where each passage's versions start, and each version's sentences, with the total at the end.
        self.first_version: NDArray[np.int64] = np.append(0, self._joined("versions").cumsum())
        self.first_sentence: NDArray[np.int64] = np.append(0, self._joined("lines").cumsum())
        self.text, self.headings, self.asked = (
            Bm25([Postings.stored(part, name) for part in self._parts], self._summed(f"{name}_lengths"))
            for name in ("text", "heading", "asked")
        )
        self.names = Postings.stored(first, "names")
        self.thesaurus = keywords.thesaurus(first["synonyms"], self.text, first["languages"] | arrays["languages"])

        wrong, marked, signatures = (arrays[name] for name in ("wrong", "from_table", "signatures"))
        self.rarities: NDArray[np.float16] = first["rarities"]
        self.lessons: Vectors = Vectors(
            signatures[~wrong] if wrong.any() else signatures, book.lessons if book else None
        )
        # What the table itself has said, which outranks the rest.
        self.marks: Vectors = Vectors(signatures[marked], book.marks if book else None)
        questions = compress(arrays["questions"].tobytes().decode().split("\n"), ~wrong)
        self.questions: list[str] = [*(book.questions if book else ()), *questions]
        wrong, marked, owners = map(self._joined, ("wrong", "from_table", "owners"))
        self.owners: NDArray[np.int64] = owners[~wrong]
        self.mark_owners: NDArray[np.int64] = owners[marked]
        self.mark_is_wrong: NDArray[np.bool_] = wrong[marked]
        lessons, versions, lines = arrays["ties"].T
        lessons = lessons + (book.lessons.count if book else 0)
        ties = np.column_stack(
            [lessons, self.first_sentence[self.first_version[self.owners[lessons]] + versions] + lines]
        )
        self.ties: NDArray[np.int64] = np.concatenate([book.ties, ties]) if book else ties  # a lesson, a sentence's row
        self.from_book: NDArray[np.bool_] = self._joined("from_book")  # imported, and unknown to the pack's questions
        self.asks = self._summed("asks")
        self.gaps = int((self.owners == GAP).sum())
        self.taught_share = float((self.asks[~self.front] >= TAUGHT).sum() / max((~self.front).sum(), 1))
        self.well_taught = bool(first["well_taught"])

    def _joined(self, name: str) -> NDArray[Any]:
        return np.concatenate([part[name] for part in self._parts])

    def _summed(self, name: str) -> NDArray[np.int64]:
        """Of a count for each passage. The book's has none for the house rules."""
        total = np.zeros(self.count, np.int64)
        for part in self._parts:
            total[: len(part[name])] += part[name]
        return total
