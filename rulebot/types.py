"""What a game is made of, as every layer sees it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

LANGUAGES = ("es", "en")
MAX_PASSAGE = 1000
MAX_QUESTION = 2000
MAX_HOUSE_RULES = 300  # of one game
MAX_MARKS = 1000  # likewise
KEPT_DAYS = 30  # how long what was removed or replaced can be restored
TAUGHT = 4  # a passage with this many lessons counts as taught
MAX_FILE_BYTES = 300_000_000  # of one import or upload

# The same thing said in one or more languages: language -> text. The key is "" where the language is not known.
Localised = Mapping[str, str]
# What players call one thing: language -> words for it, the usual one first.
Term = Mapping[str, tuple[str, ...]]
Wins = Literal["highest", "lowest"]
Entry = Literal["number", "numbers", "yes-no"]
# What players who tie for a majority get: each the whole bonus, an even share of their places' bonuses, the lowest of
# those, or nothing; with "holder", it stays with whoever had it.
Ties = Literal["all", "split", "lowest", "none", "holder"]
SourceKind = Literal["summary", "community", "imported", "house"]
Role = Literal["rules", "expansion", "errata", "faq", "cards"]
# "front" is front and back matter: contents pages, indexes and credits.
PassageKind = Literal["overview", "setup", "rule", "victory", "game-end", "faq", "card", "about", "front"]
# Told what is being done, how much of it is done, and how much there is (0 where that is not known).
Progress = Callable[[str, int, int], None]


def no_progress(task: str, done: int, total: int) -> None:
    """The Progress of a caller that shows none."""


def localise(words: Localised, lang: str) -> str:
    """The text in `lang`, or else in the language that there is."""
    return words.get(lang) or next(iter(words.values()), "")


@dataclass(frozen=True)
class Source:
    """One document of a game: one file under `sources/`."""

    key: str  # the file's stem
    kind: SourceKind
    name: Localised
    digest: str | None = None  # SHA-256 of the imported file
    original: str | None = None  # the name, under `originals/`, of the kept PDF
    references: Mapping[str, Localised] = field(default_factory=dict)  # what the passages' `cites` stand for
    expansion: tuple[str, ...] = ()  # where it is an expansion's: its name, then other words that call for it
    multilingual: bool = False  # it holds the same rules in each language, as passages of their own
    role: Role = "rules"

    def called(self, lang: str) -> str:
        """Its expansion's name, or else its own."""
        return self.expansion[0] if self.expansion else localise(self.name, lang)

    @property
    def layer(self) -> int:
        """Where two sources speak of the same thing, the higher layer wins."""
        return 3 if self.kind == "house" else {"errata": 2, "faq": 2, "expansion": 1}.get(self.role, 0)


@dataclass(frozen=True)
class Passage:
    """One rule, FAQ pair or step."""

    id: str  # "<game>/<name>"
    source: Source
    text: Localised
    title: Localised = field(default_factory=dict)
    kind: PassageKind = "rule"
    section: Localised = field(default_factory=dict)  # a heading path is joined by " › "
    number: str | None = None  # the book's own rule or step number
    page: int | None = None
    question: Localised = field(default_factory=dict)
    verdict: bool | None = None  # the bare yes or no to `question`, and to no other question
    note: Localised = field(default_factory=dict)  # a doubt, a warning or an exception
    evidence: str | None = None
    cites: tuple[str, ...] = ()
    players: tuple[int, ...] = ()  # the player counts that it applies to; empty for all
    see: tuple[str, ...] = ()
    replaces: str | None = None
    names: tuple[str, ...] = ()  # of a card: what players call it
    replaces_sentence: str | None = None  # the only sentence of `replaces` that it replaces
    background: Localised = field(default_factory=dict)  # where the text comes from, and why it differs from that

    @property
    def replaces_whole(self) -> bool:
        return bool(self.replaces and not self.replaces_sentence)

    @property
    def with_question(self) -> str:
        """Its text, after the question that a bare "No." would mean nothing without."""
        return f"{localise(self.question, '')} {localise(self.text, '')}".strip()

    @property
    def is_solo(self) -> bool:
        return self.players == (1,)


@dataclass(frozen=True)
class Link:
    """A passage changes a rule of a lower layer."""

    by: str
    rule: str
    old: tuple[str, ...] = ()  # the rule's sentences that it changes; empty where that is not known
    new: tuple[str, ...] = ()  # its own sentences that say so; empty for all
    sure: bool = True


@dataclass(frozen=True)
class Category:
    """One row of a score sheet."""

    name: str
    words: Term = field(default_factory=dict)
    entry: Entry = "number"
    each: int = 1  # points for each, or for each `every`; negative to subtract
    every: int = 1
    table: tuple[tuple[int, int], ...] = ()  # the points from each count upwards, lowest count first
    majority: tuple[int, ...] = ()  # the points for first place, second place...
    ties: Ties = "all"
    at_least: int = 1  # the count that it takes to be in a majority
    low: int | None = None
    high: int | None = None
    longest: int | None = None  # of a list
    required: bool = False
    role: str | None = None  # the only one that scores it
    passages: tuple[str, ...] = ()


@dataclass(frozen=True)
class Sheet:
    """How a game's final score is added up."""

    categories: tuple[Category, ...]
    target: int | None = None  # where the game goes to whoever first reaches a score


@dataclass(frozen=True)
class Tiebreak:
    """One link of a chain of tiebreaks. The first is the score itself."""

    figure: str
    wins: Wins
    words: Term = field(default_factory=dict)
    count: str | None = None  # it is the number of entries in this category of the sheet
    bonus: str | None = None  # it is whether the player scored in this category
    low: int | None = None
    high: int | None = None


@dataclass(frozen=True)
class TiebreakChain:
    """How a game finds its winner."""

    links: tuple[Tiebreak, ...]
    shared: bool  # whether players who are level on every link share the win
    passages: tuple[str, ...] = ()


@dataclass(frozen=True)
class Topic:
    """Something that players ask to have explained whole."""

    title: Localised
    names: tuple[str, ...]
    passages: tuple[str, ...]  # in playing order


@dataclass(frozen=True)
class Box:
    """What a game's `game.yaml` says: enough to name the game without reading its rules."""

    id: str
    title: Localised
    aliases: tuple[str, ...] = ()
    players: tuple[int, ...] = ()
    setup: tuple[str, ...] = ()  # the checklist; where empty, the passages of kind "setup" in order
    tiebreak: TiebreakChain | None = None
    bundled: bool = False
    guide: tuple[str, ...] = ()  # the passages that teach a newcomer, in order
    topics: tuple[Topic, ...] = ()
    solo_words: tuple[str, ...] = ()  # those that only a question about its solo mode has
    sheet: Sheet | None = None


@dataclass(frozen=True)
class Game:
    """A game's rules from all its sources."""

    box: Box
    sources: tuple[Source, ...]
    passages: tuple[Passage, ...]
    glossary: tuple[Term, ...] = ()
    links: tuple[Link, ...] = ()
    off: frozenset[str] = frozenset()  # the keys of the sources that are switched off

    @property
    def id(self) -> str:
        return self.box.id

    @cached_property
    def by_id(self) -> dict[str, Passage]:
        return {passage.id: passage for passage in self.passages}

    @cached_property
    def replacements(self) -> dict[str, Passage]:
        """The newest house rule for each printed rule that one replaces whole."""
        return {each.replaces: each for each in self.passages if each.replaces and each.replaces_whole}

    @cached_property
    def changes(self) -> dict[str, list[Link]]:
        """The links to each rule that has any: the highest layer first, then the sure, then the newest."""
        found: dict[str, list[Link]] = {}
        for link in sorted(self.links, key=lambda link: (self.by_id[link.by].source.layer, link.sure))[::-1]:
            found.setdefault(link.rule, []).append(link)
        return found

    @cached_property
    def links_by(self) -> dict[str, list[Link]]:
        """The links from each passage that has any."""
        found: dict[str, list[Link]] = {}
        for link in self.links:
            found.setdefault(link.by, []).append(link)
        return found

    @cached_property
    def openings(self) -> dict[str, str]:
        """The first heading of each source that has any, by its key."""
        headings = ((each.source.key, localise(each.section or each.title, "")) for each in reversed(self.passages))
        return {key: heading.partition(" › ")[0][:40] for key, heading in headings if heading}

    def in_play(self, lang: str | None = None) -> "Game":
        """The game without the sources that are switched off. Given a language, a book's other versions go too."""
        if lang not in self._in_play:
            translated = {each.source.key for each in self.passages if each.source.multilingual and lang in each.text}
            off = {each.id for each in self.passages if each.source.key in self.off}
            kept = {
                each.id: each
                for each in self.passages
                if not ({each.id, each.replaces} & off or (each.source.key in translated and lang not in each.text))
            }
            links = tuple(link for link in self.links if link.by in kept and link.rule in kept)
            self._in_play[lang] = replace(self, passages=tuple(kept.values()), links=links)
        return self._in_play[lang]

    @cached_property
    def _in_play(self) -> dict[str | None, "Game"]:
        return {}


@dataclass(frozen=True)
class Lesson:
    """A question that steers the search. It is never shown as a rule."""

    question: str
    passage: str | None  # None: the rules leave the question open
    teacher: str  # "pack" for a game's own `questions.yaml`; else "table", "file" or "model"
    wrong: bool = False  # the passage does not answer it
    sentences: tuple[
        str, ...
    ] = ()  # those that answer it, in the passage's words and languages; the deciding one first
