"""The cards that a question names, and whether it is about the solo mode or an expansion."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from rulebot.messages import catalogue
from rulebot.packs.layer_words import cue
from rulebot.packs.layers import out_of_force
from rulebot.packs.matching import headings
from rulebot.search.index.keywords import Postings, key
from rulebot.text import fold, in_any_language, stem, stop_words, words
from rulebot.types import LANGUAGES, Game, Lesson, Passage, Source

_LONGEST = 6  # words
_ORDINARY = 0.3  # the weight of a name that the rules also use as everyday words
_OFTEN = 4  # uses that show it, since a rule may also name a card


@dataclass(frozen=True)
class Mention:
    words: range  # its place in the question
    passages: tuple[int, ...]  # several cards may share a name
    distinctive: bool


def name_postings(game: Game, lessons: Sequence[Lesson]) -> Postings:
    named = [(place, _spelling(name)) for place, passage in enumerate(game.passages) for name in passage.names]
    rules = {each.id: each for each in game.passages if not each.names and each.source.kind != "imported"}
    texts = [*(lesson.question for lesson in lessons if lesson.passage in rules), *_texts(rules.values())]
    wanted = {spelling for _, spelling in named}
    uses = Counter(phrase for text in texts if wanted for phrase in wanted & {p for _, p in _phrases(words(text))})
    lists: dict[str, dict[int, float]] = defaultdict(dict)
    for place, spelling in named:
        lists[spelling][place] = _ORDINARY if uses[spelling] >= _OFTEN else 1.0
    return Postings.of(lists)


def mentions(said: Sequence[str], names: Postings) -> list[Mention]:
    """In the question's order. Of two names that overlap, the longer counts."""
    found: list[Mention] = []
    for span, phrase in sorted(_phrases(said), key=lambda each: -len(each[0])) if len(names.keys) else ():
        passages, weights = names[key(phrase)]
        if len(passages) and not any(set(span) & set(other.words) for other in found):
            found.append(Mention(span, tuple(passages.tolist()), bool(weights.max() > _ORDINARY)))
    return sorted(found, key=lambda mention: mention.words.start)


def among(game: Game, playing: Game, named: Sequence[Mention]) -> list[Mention]:
    """The mentions of cards that are in play."""
    kept = (
        replace(each, passages=tuple(at for at in each.passages if game.passages[at].id in playing.by_id))
        for each in named
    )
    return [each for each in kept if each.passages]


def in_play(
    game: Game, playing: Game, said: Sequence[str], lang: str | None, named: Sequence[Mention]
) -> NDArray[np.bool_]:
    """Which passages may answer. Those of the solo mode only do where the question calls for them."""
    cues = [cue for each in ((lang,) if lang else LANGUAGES) for cue in catalogue(each, "words")["solo_play"]]
    solo = _calls_for(said, *cues, *game.box.solo_words) or any(
        all(card.is_solo for card in cards) for cards in _cards(game, named)
    )
    dropped = out_of_force(playing)
    present = np.array([each.id in playing.by_id and each.id not in dropped for each in game.passages])
    allowed = present & np.array([solo or not each.is_solo or each.source.kind == "imported" for each in game.passages])
    return allowed if allowed.any() else present


def switched_off(game: Game, said: Sequence[str], named: Sequence[Mention]) -> Source | None:
    """The source that is not in play, though the question names it or a card that only it has."""
    for cards in _cards(game, named):
        if all(card.source.key in game.off for card in cards):
            return cards[0].source
    off = [source for source in game.sources if source.key in game.off]
    phrases = {phrase for _, phrase in _phrases(said)} if off else set()
    for source in off:
        if any(_owns(game, source, name) for name in phrases.intersection(map(_spelling, _names(game, source)))):
            return source
    return None


def _names(game: Game, source: Source) -> list[str]:
    """An imported expansion also goes by its headings."""
    if source.kind != "imported" or not source.expansion:
        return list(source.expansion)
    own = (name for each in game.passages if each.source.key == source.key for name in headings(each))
    return [*source.expansion, *(name for name in own if not cue("usual").fullmatch(name))]


def _owns(game: Game, source: Source, spelling: str) -> bool:
    """An expansion named "Storms" does not own the word, if the base game has storms too. Nor do its headings."""
    return source.kind != "imported" or not all(_is_used(game.in_play(), each) for each in spelling.split())


def _is_used(game: Game, wanted: str) -> bool:
    """A stem is the start of its word, so few texts need stemming."""
    return any(wanted in map(stem, words(text)) for text in _texts(game.passages) if wanted in fold(text))


def _cards(game: Game, named: Sequence[Mention]) -> list[list[Passage]]:
    return [[game.passages[at] for at in mention.passages] for mention in named if mention.distinctive]


def _calls_for(said: Sequence[str], *cues: str) -> bool:
    return not {phrase for _, phrase in _phrases(said)}.isdisjoint(map(_spelling, cues))


def _texts(passages: Iterable[Passage]) -> Iterator[str]:
    return (text for passage in passages for text in (*passage.text.values(), *passage.title.values()))


@lru_cache(maxsize=1000)
def _spelling(name: str) -> str:
    """Its stems. Small words are left out, unless that leaves one word of several: "Has No Voice" is not any voice."""
    said = words(name)
    telling = [word for word in said if word not in stop_words()]
    is_bare = len(telling) > 1 or (len(said) == 2 and said[0] in in_any_language("articles"))
    return " ".join(map(stem, (telling if is_bare else said)[:_LONGEST]))


def _phrases(said: Sequence[str]) -> Iterator[tuple[range, str]]:
    """Every run of words, with its small words and without."""
    stems, stops = [stem(word) for word in said], stop_words()
    for places in (range(len(said)), [at for at, word in enumerate(said) if word not in stops]):
        for start in range(len(places)):
            for end in range(start + 1, min(start + _LONGEST, len(places)) + 1):
                yield range(places[start], places[end - 1] + 1), " ".join(stems[at] for at in places[start:end])
