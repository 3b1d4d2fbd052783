"""Reading "reputasion" and "influnce" as they were meant."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

SHORTEST_SOUND = 4  # a shorter word sounds like too many others
SHORTEST_SLIP = 6  # and a shorter one than this is a slip away from too many
SHORTEST_SWAP = 8  # below this, one letter for another makes a different word too often: "covets", "covers"


class Speller:
    """Mends a word only where one known word alone fits it. A misspelt number is never guessed at."""

    def __init__(self, known: Iterable[str], numbers: Iterable[str], sounds: Sequence[Sequence[str]]) -> None:
        self._known = frozenset(known)
        self._numbers = frozenset(numbers)
        self._sounds = [(re.compile(letters), sound) for letters, sound in sounds]

    @cached_property
    def _by_sound(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for word in self._known:
            found.setdefault(self._sound(word), []).append(word)
        return found

    def _sound(self, word: str) -> str:
        for letters, sound in self._sounds:
            word = letters.sub(sound, word)
        return word

    def candidates(self, word: str) -> list[str]:
        """The known words that an unknown one may stand for."""
        found = self._near(word)
        return [] if self._numbers.intersection(found) else sorted(found)

    def is_near_number(self, word: str) -> bool:
        return not self._numbers.isdisjoint(self._near(word))

    def _near(self, word: str) -> list[str]:
        if word in self._known or len(word) < SHORTEST_SOUND or not word.isalpha():
            return []
        found = self._by_sound.get(self._sound(word), [])
        if not found and len(word) >= SHORTEST_SLIP:
            from rapidfuzz import process  # slow to import, and most questions have no slip in them
            from rapidfuzz.distance import OSA

            near = process.extract(word, self._known, scorer=OSA.distance, score_cutoff=1, limit=None)
            # Another first letter makes another word more often than a slip: "paying", "saying".
            found = [other for other, _, _ in near if other[0] == word[0] and not _is_other_word(word, other)]
        return found


def _is_other_word(word: str, known: str) -> bool:
    return len(word) == len(known) < SHORTEST_SWAP and sorted(word) != sorted(known)
