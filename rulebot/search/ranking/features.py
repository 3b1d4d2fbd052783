"""One question set against one index: the features that `ranker` and `confidence` weigh."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from rulebot.packs.sentences import Span
from rulebot.search.index import keywords, lesson_votes, names
from rulebot.search.index.game_index import Index
from rulebot.search.index.indexing import in_context
from rulebot.search.models.networks import Floats, Models
from rulebot.search.ranking import deciding
from rulebot.text import in_any_language, language_of, phrase_list, plain, stop_words
from rulebot.types import Game, localise

Features = dict[str, Floats]
_WINDOW = 200  # characters around a passage's likeliest sentence; the reranker does better on these than on the whole
_SENTENCES = 3  # of a passage, that the reranker chooses its highlight from
_KEYWORD_SHARE, _RERANK_SHARE = 0.1, 0.05  # beside a sentence's likeness to the question
_FOLLOW_UP_SHARE = 1.5
_UNRELATED, _NO_LOGIT = 0.5, -6.0  # what a missing lesson counts as
# Counts level off, or the weights would learn to tell the training games apart by them.
_ENOUGH_ASKS, _ENOUGH_GAPS = 24, 40


class Match:
    """The question is read without case, accents or punctuation, so those can never change an answer."""

    def __init__(
        self,
        index: Index,
        game: Game,
        models: Models,
        question: str,
        subject: str = "",
        lang: str | None = None,
        only_printed: bool = False,
    ) -> None:
        self.index = index
        self.question = plain(f"{subject} {question}")
        self._passages = game.passages
        self._models = models
        self._logits: dict[str, float] = {}
        self._said = said = self.question.split()
        self._lang = language_of(self.question)
        self._ideas = keywords.ideas(said, self._lang, index.thesaurus)
        # Of a follow-up: the rows of the ideas that are its own, and not its subject's.
        self._own = [row for row, at in enumerate(self._ideas) if subject and at >= len(plain(subject).split())]
        named, playing = names.mentions(said, index.names), game.in_play(lang)
        self.mentions = names.among(game, playing, named)
        self.in_play = names.in_play(game, playing, said, self._lang, self.mentions)
        printed = self.in_play & np.array([each.source.kind != "house" for each in game.passages])
        self.in_play = printed if only_printed and printed.any() else self.in_play
        self.switched_off = names.switched_off(game, said, named)
        (vector,) = models.embed([self.question])
        self.signature = lesson_votes.signature(self.question, vector, index.rarities)
        self._wholes = index.wholes.similarities(vector)
        self._sentences = index.sentences.similarities(vector)
        self._keywords = keywords.match(index.text, index.count, list(self._ideas.values())) * self.in_play
        self._asked = keywords.match(index.asked, index.count, list(self._ideas.values())) * self.in_play
        self._voted = lesson_votes.vote(index.lessons, index.owners, self.in_play, self.signature)

    def nearness(self, place: int) -> float:
        """The likeness of the question to a passage's likest sentence."""
        first, last = self.index.first_sentence[self.index.first_version[place : place + 2]]
        return float(self._sentences[first:last].max(initial=0))

    @cached_property
    def other_words(self) -> tuple[str, ...]:
        """What the question says besides the names of cards."""
        names = {at for mention in self.mentions if mention.distinctive for at in mention.words}
        return tuple(word for at, word in enumerate(self._said) if at not in names)

    @property
    def only_names(self) -> bool:
        """Whether it asks no more than what the cards that it names do."""
        return (stop_words() | in_any_language("card_talk")).issuperset(self.other_words)

    @cached_property
    def _unnamed(self) -> Floats:
        return self.signature_of(plain(" ".join(phrase_list("what_it_does") if self.only_names else self.other_words)))

    def signature_of(self, text: str) -> Floats:
        """Of some other `plain` wording. The question's own is not embedded again."""
        if text == self.question:
            return self.signature
        return lesson_votes.signature(text, self._models.embed([text])[0], self.index.rarities)

    def as_marked(self, text: str) -> Floats:
        """The signature that a mark on this `plain` wording has."""
        if (read := lesson_votes.abridged(text)) == text:
            return self.signature_of(text)
        return lesson_votes.signature(text, self._models.embed([read])[0], self.index.rarities)

    def features(self) -> Features:
        """A value for each passage under each name."""
        return {**self._text_features(), **self._lesson_features(), **self._card_features()}

    def overall_features(self) -> dict[str, float]:
        """What holds for the question whatever the passage, which bears on whether any passage answers it."""
        index, voted = self.index, self._voted
        known = self._keywords.max(axis=1, initial=0) > 0
        literal = [len(index.text[next(iter(idea))][0]) > 0 for idea in self._ideas.values()]
        return {
            "asks_how_many": float(any(each in f" {self.question} " for each in phrase_list("how_many"))),
            "words": float(np.log1p(len(known))),
            "known_words": float(known.mean()) if len(known) else 0,
            "literal_words": float(np.mean(literal)) if literal else 0,
            "best_sentence": float(self._sentences.max()),
            "taught_share": index.taught_share,
            "gaps": min(index.gaps / _ENOUGH_GAPS, 1),
            "gap_votes": float(voted.votes[lesson_votes.GAP]),
            "gap_nearest": float(voted.nearest[lesson_votes.GAP]),
            "gap_support": float(voted.support[lesson_votes.GAP]),
            "best_lesson": float(voted.nearest[:-1].max()),
        }

    def reranked(self, places: NDArray[np.int64]) -> Features:
        """The reranker's view of a few passages."""
        logits = self._rerank([self._window(place) for place in places.tolist()])
        return {"rerank": logits, "rerank_lag": logits - logits.max()}

    def likeness(self, first: int, others: NDArray[np.int64]) -> Floats:
        """How nearly each of some passages says what one does."""
        starts = self.index.first_version
        own = self.index.wholes.rows(np.arange(starts[first], starts[first + 1]))
        likeness: Floats = (self.index.wholes.rows(starts[others]) @ own.T).max(axis=1)
        return likeness

    def covers(self, place: int) -> float:
        """The share of a follow-up's own ideas that a passage, or its lessons, speak of."""
        rows = self._own
        return float((self._keywords[rows, place] + self._asked[rows, place] > 0).mean()) if rows else 1.0

    def says(self, text: str) -> float:
        """The share of a follow-up's own ideas that a text has."""
        return float(np.array(self._present(text))[self._own].mean()) if self._own else 0.0

    def complement(self, places: NDArray[np.int64]) -> float:
        """How much of the question a runner-up speaks of and the first passage does not: it may need both."""
        found = self._keywords[:, places]
        return float((found[:, 1:] * (found[:, :1] == 0)).sum(axis=0).max(initial=0) / (found.max(axis=1).sum() or 1))

    def deciding(self, place: int, lang: str, rerank: bool = True) -> list[Span]:
        """The sentences to mark in the version that is shown, the deciding one first. None, rather than a guess."""
        text, spans, scores = self._scored_sentences(place, lang)
        # A card's name would draw the mark to whichever lesson spells it the same way.
        asked = (
            self._unnamed
            if any(place in each.passages for each in self.mentions if each.distinctive)
            else self.signature
        )
        if self._own:  # or the subject's own sentence would be marked again
            scores += _FOLLOW_UP_SHARE * np.array([self.says(text[start:end]) for start, end in spans], np.float32)
        chosen = deciding.choose(self.index, self._sentence_rows(place, lang)[1], asked, scores)
        return [self._best_sentence(place, lang, rerank)[0]] if chosen is None else [spans[at] for at in chosen]

    def sentence_features(self, place: int) -> dict[str, float]:
        """How well one sentence of a passage answers by itself."""
        passage = self._passages[place]
        (start, end), logit = self._best_sentence(place, self._lang)
        sentence = in_context(passage, self._lang or "", localise(passage.text, self._lang or "")[start:end])
        return {
            "sentence_rerank": logit,
            "sentence_ideas": float(np.mean(self._present(sentence) or 0)),
            "other_language": float(bool(self._lang) and self._lang not in passage.text),
        }

    def rival_lesson_features(self, place: int) -> dict[str, float]:
        """Whether the question is a taught passage's, or rather a gap's or another passage's, by the likest of each."""
        index, passage, lang = self.index, self._passages[place], self._lang or ""
        order = np.argsort(-index.lessons.similarities(self.signature), kind="stable")
        own, gap = index.owners[order] == place, index.owners[order] == lesson_votes.GAP
        likest = {"own": order[own][:3], "gap": order[gap][:2], "other": order[~own & ~gap][:2]}
        answer = localise(passage.text, lang)[
            slice(*(self.deciding(place, lang) or [self._best_sentence(place, lang)[0]])[0])
        ]
        found = {"answer_rerank": float(self._rerank([f"{index.questions[likest['own'][0]]}? {answer}"])[0])}
        for name, rows in likest.items():
            meanings = lesson_votes.meaning_likeness(index.lessons.rows(rows), self.signature)
            found[f"{name}_meaning"] = float(meanings.max(initial=_UNRELATED))
            found[f"{name}_rerank"] = float(self._rerank([index.questions[row] for row in rows]).max(initial=_NO_LOGIT))
        return found

    def _best_sentence(self, place: int, lang: str | None, rerank: bool = True) -> tuple[Span, float]:
        """Its span, and the reranker's logit for it where the reranker is used."""
        passage = self._passages[place]
        text, spans, scores = self._scored_sentences(place, lang)
        # A FAQ's question matches best and settles nothing; nor does a bare "No." or a stray label.
        asked = max(map(len, passage.question.values()), default=0) if "?" in text else 0
        for row, (start, end) in enumerate(spans):
            scores[row] -= 2 * (text[start:end].endswith("?") and start <= asked + 5) + (end - start < 15)
        rows = np.argsort(-scores)[:_SENTENCES]
        if not rerank:
            return spans[rows[0]], 0.0
        logits = self._rerank([in_context(passage, lang or "", text[slice(*spans[row])]) for row in rows])
        best = int((scores[rows] + _RERANK_SHARE * logits).argmax())
        return spans[rows[best]], float(logits[best])

    def _rerank(self, texts: list[str]) -> Floats:
        if new := [text for text in texts if text not in self._logits]:
            self._logits.update(zip(new, self._models.rerank(self.question, new).tolist(), strict=True))
        return np.array([self._logits[text] for text in texts], np.float32)

    def _present(self, text: str) -> list[bool]:
        """For each of the question's ideas, whether the text speaks of it."""
        terms = set(map(keywords.key, keywords.terms(text)))
        return [not terms.isdisjoint(idea) for idea in self._ideas.values()]

    def _text_features(self) -> Features:
        index = self.index
        whole = np.maximum.reduceat(self._wholes, index.first_version[:-1])
        sentence = np.maximum.reduceat(self._sentences, index.first_sentence[index.first_version[:-1]])
        keyword = self._keywords.sum(axis=0)
        # An idea that the book lacks counts as a rare one that no passage covers.
        stakes = np.maximum(self._keywords.max(axis=1), 0.5 * np.log(index.count + 1) * ~self._keywords.any(axis=1))
        absent = self._keywords == 0
        heading = keywords.match(index.headings, index.count, list(self._ideas.values())).sum(axis=0)
        return {
            "passage": whole,
            "passage_lag": whole - whole[self.in_play].max(),
            "sentence": sentence,
            "sentence_lag": sentence - sentence[self.in_play].max(),
            "keywords": keyword / (keyword.max() or 1),
            "coverage": (keyword / (stakes.sum() or 1)).astype(np.float32),
            "ideas": (~absent).sum(axis=0, dtype=np.float32) / max(len(stakes), 1),
            "weightiest_absent": (absent * stakes[:, None]).max(axis=0, initial=0) / stakes.max(initial=1e-6),
            "phrases": np.log1p(keywords.match(index.text, index.count, keywords.phrases(self._said)).sum(axis=0)),
            "heading": heading / (heading.max() or 1),
            "length": np.log(index.lengths / 250),
            "front": index.front.astype(np.float32),
        }

    def _lesson_features(self) -> Features:
        voted, asks = self._voted, self.index.asks
        best = voted.nearest[:-1].max()
        untaught = (asks == 0).astype(np.float32)
        # Players' words for a passage are in its lessons. A word that is in neither is the mark of a near miss.
        asked = self._asked
        either = np.maximum(asked, self._keywords)
        stakes = np.maximum(either.max(axis=1), 0.5 * np.log(len(asks) + 1) * ~either.any(axis=1))
        absent = (either == 0) * stakes[:, None]
        phrases = keywords.match(self.index.asked, self.index.count, keywords.phrases(self._said))
        return {
            "asked_keywords": asked.sum(axis=0) / (asked.sum(axis=0).max() or 1),
            "asked_phrases": np.log1p(phrases.sum(axis=0)),
            "asked_coverage": (1 - absent.sum(axis=0) / (stakes.sum() or 1)) * (1 - untaught),
            "asked_absent": absent.max(axis=0, initial=0) / stakes.max(initial=1e-6) * (1 - untaught),
            "votes": voted.votes[:-1],
            "lesson": voted.nearest[:-1],
            "lesson_lag": (voted.nearest[:-1] - best) * (1 - untaught),
            "support": voted.support[:-1],
            "asks": np.log1p(np.minimum(asks, _ENOUGH_ASKS), dtype=np.float32),
            # An untaught passage gets no votes, so it is judged by how little the taught ones claim the question.
            "untaught": untaught * (self.index.lessons.count > 0),
            "rival_votes": untaught * voted.votes[:-1].max(),
            "rival_lesson": untaught * best,
        }

    def _card_features(self) -> Features:
        """A card answers a question that names or describes it, and seldom one about the rules in general."""
        named, hinted = np.zeros((2, self.index.count), np.float32)
        for mention in self.mentions:
            (named if mention.distinctive else hinted)[list(mention.passages)] = 1
        cards = np.array([passage.kind == "card" for passage in self._passages], np.float32)
        return {"named": named, "hinted": hinted, "card": cards * (1 - named), "other_named": named.max() - named}

    def _sentence_rows(self, place: int, lang: str | None) -> tuple[str, slice]:
        """A passage's text in the version that is shown, and where the index has its sentences."""
        versions = list(self._passages[place].text.items())
        number = next((number for number, (each, _) in enumerate(versions) if each == lang), 0)
        text, version = versions[number][1], self.index.first_version[place] + number
        return text, slice(*self.index.first_sentence[version : version + 2])

    def _scored_sentences(self, place: int, lang: str | None) -> tuple[str, list[tuple[int, int]], Floats]:
        text, rows = self._sentence_rows(place, lang)
        spans = [(start, end) for start, end in self.index.spans[rows].tolist()]
        scores = self._sentences[rows].copy()
        if len(spans) > 1:
            stakes = self._keywords[:, place] / (self._keywords[:, place].sum() or 1)
            for row, (start, end) in enumerate(spans):
                scores[row] += _KEYWORD_SHARE * stakes @ self._present(text[start:end])
        return text, spans, scores

    def _window(self, place: int) -> str:
        text, spans, scores = self._scored_sentences(place, self._lang)
        first = last = int(scores.argmax())
        while spans[last][1] - spans[first][0] < _WINDOW and last - first + 1 < len(spans):
            if last + 1 < len(spans) and (first == 0 or scores[last + 1] >= scores[first - 1]):
                last += 1
            else:
                first -= 1
        return in_context(self._passages[place], self._lang or "", text[spans[first][0] : spans[last][1]])
