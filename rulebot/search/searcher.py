"""The search from end to end, with the models and the latest indexes kept in memory."""

import threading
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from weakref import WeakKeyDictionary

from rulebot.packs.matching import terms
from rulebot.packs.pack import Pack
from rulebot.packs.sentences import MAX_RULING, Span, rule_sentences
from rulebot.packs.shelf import OPEN_GAMES
from rulebot.search.index.game_index import Index
from rulebot.search.index.index_store import IndexStore, Opened
from rulebot.search.models.model_store import ROLES, StoredModel
from rulebot.search.models.networks import Models
from rulebot.search.ranking.confidence import chances, may_refuse, may_rule
from rulebot.search.ranking.features import Match
from rulebot.search.ranking.overruling import Decision, Status, minding_exceptions, rulebook_first, with_marks
from rulebot.search.ranking.ranker import Ranking, level_of, rank, shipped_weights
from rulebot.search.suspicions import suspected_links
from rulebot.text import language_of, plain
from rulebot.types import MAX_HOUSE_RULES, Game, Link, Passage, Progress, Source, localise

_HITS, _MORE = 3, 5
# Chosen on tests/data/house-rules/tuning.jsonl.
_LOOSE, _LOOSE_LIKENESS = 6, 0.5  # how many such house rules are looked at, and how like the question they must be
_LOOSE_IN_A_BOOK = 3  # where each costs a run of the reranker
_ABOUT = 0.1  # the confidence from which a house rule is about the passage that it finds
_EXPLAINED = ("score", "passage", "sentence", "keywords", "votes", "lesson", "rerank")


@dataclass(frozen=True)
class Hit:
    passage: Passage
    spans: tuple[Span, ...]  # the sentences to mark, the deciding one first
    scores: Mapping[str, float]


@dataclass(frozen=True)
class Finding:
    hits: tuple[Hit, ...]
    status: Status
    confidence: float
    covered: float = 1.0  # of a follow-up: the share of its own ideas that the first passage speaks of
    marked_share: float = 0.0  # and the share that its marked sentences have
    more: tuple[Hit, ...] = ()  # the next few, where there is no ruling
    ranked: tuple[Passage, ...] = ()  # the whole shortlist
    by_table: bool = False  # the status is the table's own mark on this question
    marked_wrong: frozenset[str] = frozenset()
    ruled: int = 1  # how many of the hits a ruling takes
    cards: tuple[Hit, ...] = ()  # one for each card that the question names
    other_words: tuple[str, ...] = ()  # what it says besides their names
    likeness: float = 0.0  # the first passage's likeness to the question, by its lessons or its text
    switched_off: Source | None = None  # the source that has what the question names, and is not in play
    loose: tuple[Passage, ...] = ()  # the house rules, tied to no printed rule, that are likest to the question


class Searcher:
    def __init__(self, cache: Path, progress: Progress) -> None:
        self.models = Models(cache, progress)
        self._stored = [StoredModel(cache, role) for role in ROLES]
        self._store = IndexStore(cache)
        self._progress = progress
        self._indexes: OrderedDict[str, Opened] = OrderedDict()
        self._suspected: WeakKeyDictionary[Index, tuple[Link, ...]] = WeakKeyDictionary()
        self._about: WeakKeyDictionary[Index, dict[object, Hit | None]] = WeakKeyDictionary()
        self._building: dict[str, threading.Lock] = {}
        self._lock = threading.Lock()

    def search(self, pack: Pack, question: str, lang: str, subject: str = "", typed: str = "") -> Finding:
        """The likeliest passages and how sure that is.

        `subject` is what a follow-up is about. `typed` is what the table marks, where that is not `question`.
        """
        passages, playing = pack.game.passages, pack.game.in_play(lang).by_id
        if not playing:
            return Finding((), "not_covered", 0.0)
        index = self._open(pack, self._progress).index
        match = Match(index, pack.game, self.models, question, subject, lang)
        ranking = rank(match, shipped_weights(), self._may_rerank(index))
        decision, loose = self._decided(match, ranking, passages), _loose(match, passages)
        first = [passages[place] for place in decision.order[:_HITS]]
        if decision.status == "unsure" and (
            replaced := {each.replaces for each in first} & {each.id for each in first}
        ):
            # A house rule and the rule that it replaces are one answer, and must not take each other's chances.
            alone = Match(index, pack.game, self.models, question, subject, lang, only_printed=True)
            again = self._decided(alone, ranked := rank(alone, shipped_weights(), self._may_rerank(index)), passages)
            is_led = {first[0].id, first[0].replaces} & replaced & {passages[again.order[0]].id}
            if again.status == "answered" and is_led:
                match, ranking, decision = alone, ranked, again
        decision = rulebook_first(decision, match, ranking, passages)
        decision = minding_exceptions(decision, passages)
        if index.marks.count:
            for asked in dict.fromkeys(map(plain, (question, typed or question))):
                decision = with_marks(decision, index, match.as_marked(asked), only_wrong=bool(subject))
        if passages[decision.order[0]].id not in playing:  # the table marked it while it was in play
            decision = replace(decision, status="unsure", by_table=False)
        decision = replace(decision, order=[place for place in decision.order if passages[place].id in playing])
        finding = _finding(match, ranking, decision, passages, lang)
        return replace(finding, switched_off=match.switched_off, loose=loose)

    def about(self, pack: Pack, house_rule: str, lang: str) -> Hit | None:
        """The printed rule that a house rule seems to change: the one that its words find, asked as a question."""
        passages, opened = pack.game.passages, self._open(pack, self._progress)
        known, key = self._about.setdefault(opened.book, {}), (house_rule, lang, pack.game.off)
        if key not in known:
            match = Match(opened.index, pack.game, self.models, house_rule, "", lang, only_printed=True)
            ranking = rank(match, shipped_weights(), not opened.index.well_taught)
            decision = self._decided(match, ranking, passages)
            place = decision.order[0]
            is_about = decision.confidence >= _ABOUT and _may_be_about(house_rule, passages[place], lang)
            if len(known) > 2 * MAX_HOUSE_RULES:  # drafts that were never added
                known.clear()
            spans = match.deciding(place, lang, ranking.is_reranked) if is_about else ()
            known[key] = found = Hit(passages[place], tuple(spans), {}) if is_about else None
            return found
        return known.get(key)

    def in_play(self, pack: Pack, lang: str | None) -> Game:
        """The game as it is played, with the doubtful links that only its sentences' meaning shows."""
        game = pack.game.in_play(lang)
        if not any(source.kind == "imported" and source.layer for source in game.sources):
            return game
        book = self._open(pack, self._progress).book
        if book not in self._suspected:
            self._suspected[book] = tuple(suspected_links(pack.book.game, book))
        known = {(link.by, link.rule) for link in game.links}
        fresh = (link for link in self._suspected[book] if (link.by, link.rule) not in known)
        return replace(game, links=(*game.links, *(x for x in fresh if x.by in game.by_id and x.rule in game.by_id)))

    def check_models(self, progress: Progress) -> None:
        """Check every byte of both models, and prepare one that is missing or damaged."""
        for stored in self._stored:
            stored.ensure(progress, thorough=True)

    def prepare(self, pack: Pack, progress: Progress) -> None:
        """Ready a game, and only the models that it needs."""
        self.models.network("embedder", progress)
        if pack.game.passages and (
            not (index := self._open(pack, progress).index).well_taught or index.from_book.any()
        ):
            self.models.network("reranker", progress)

    def _may_rerank(self, index: Index) -> bool:
        """Nothing that is added to a pack makes its questions wait for a download."""
        return not index.well_taught or (bool(index.from_book.any()) and self._has_reranker())

    def _has_reranker(self) -> bool:
        return any(stored.role == "reranker" and stored.state() == "ready" for stored in self._stored)

    def _decided(self, match: Match, ranking: Ranking, passages: Sequence[Passage]) -> Decision:
        weights = shipped_weights()
        right, uncovered = chances(match, ranking, weights)
        thresholds = weights.thresholds[level_of(match, ranking)]
        status: Status = "unsure"
        if all(stored.is_calibrated for stored in self._stored):
            if right >= thresholds["answered"] and may_rule(match, ranking, passages[ranking.places[0]]):
                status = "answered"
            elif uncovered >= thresholds["not_covered"] and may_refuse(match, ranking):
                status = "not_covered"
        return Decision(ranking.places.tolist(), status, right)

    def _open(self, pack: Pack, progress: Progress) -> Opened:
        with self._lock:
            building = self._building.setdefault(pack.id, threading.Lock())
        with building:  # one game's rebuild never holds up a question about another
            opened = self._store.open(pack, self._indexes.get(pack.id), self.models.embed, progress)
            with self._lock:
                self._indexes[pack.id] = opened
                self._indexes.move_to_end(pack.id)
                while len(self._indexes) > OPEN_GAMES:
                    self._indexes.popitem(last=False)
        return opened


def _finding(match: Match, ranking: Ranking, decision: Decision, passages: Sequence[Passage], lang: str) -> Finding:
    def hit(place: int, rerank: bool) -> Hit:
        spans = match.deciding(place, lang, rerank and ranking.is_reranked)
        if passages[place].kind == "card" and match.only_names and any(start == 0 for start, _ in spans):
            every = rule_sentences(passages[place], lang)  # the first gives only its type, so the rest go with it
            spans = every[-MAX_RULING:] if len(every) <= MAX_RULING + 1 else []
        return Hit(passages[place], tuple(spans), _scores(ranking, place))

    first, status = hit(decision.order[0], True), decision.status
    if decision.by_table and not first.spans:  # the table vouches for the passage, so all that may decide is marked
        first = replace(first, spans=tuple(rule_sentences(first.passage, lang)[:MAX_RULING]))
    if status == "answered" and not first.spans:
        status = "unsure"
    hits = [first, *(hit(place, True) for place in decision.order[1:_HITS])]
    for place in decision.order[_HITS : _HITS + _MORE]:  # seldom shown beside a ruling, so not worth marking there
        hits.append(Hit(passages[place], (), {}) if status == "answered" else hit(place, False))
    named = [mention for mention in match.mentions if mention.distinctive]
    order = {place: at for at, place in enumerate(decision.order)}
    cards = dict.fromkeys(min(each.passages, key=lambda place: order.get(place, len(order))) for each in named)
    return Finding(
        tuple(hits[:_HITS]),
        status,
        decision.confidence,
        match.covers(decision.order[0]),
        marked_share=match.says(" ".join(localise(first.passage.text, lang)[slice(*span)] for span in first.spans)),
        more=tuple(hits[_HITS:]),
        ranked=tuple(passages[place] for place in decision.order),
        by_table=decision.by_table,
        marked_wrong=frozenset(passages[place].id for place in decision.wrong),
        cards=tuple(hit(place, False) for place in cards if place not in decision.wrong),
        other_words=match.other_words,
        likeness=float(ranking.features["lesson"][0] or ranking.features["sentence"][0]),
    )


def _may_be_about(house_rule: str, rule: Passage, lang: str) -> bool:
    """In a book, some rule is always found with fair confidence. One in the same language must also share a word."""
    if rule.source.kind != "imported":
        return rule.source.kind != "house"
    text = f"{localise(rule.title, lang)} {localise(rule.text, lang)}"
    return bool(terms(house_rule) & terms(text)) or language_of(text) != language_of(house_rule)


def _loose(match: Match, passages: Sequence[Passage]) -> tuple[Passage, ...]:
    likeness = {
        place: match.nearness(place)
        for place, each in enumerate(passages)
        if each.source.kind == "house" and not each.replaces and match.in_play[place]
    }
    nearest = sorted(likeness, key=lambda place: -likeness[place])[
        : _LOOSE if match.index.well_taught else _LOOSE_IN_A_BOOK
    ]
    return tuple(passages[place] for place in nearest if likeness[place] >= _LOOSE_LIKENESS)


def _scores(ranking: Ranking, place: int) -> dict[str, float]:
    rows = (ranking.places == place).nonzero()[0]
    return {
        name: round(float(ranking.features[name][row]), 3)
        for row in rows
        for name in _EXPLAINED
        if name in ranking.features
    }
