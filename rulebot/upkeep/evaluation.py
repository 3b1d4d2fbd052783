"""Measuring answers against a file of labelled questions. `docs/figures.md` defines each measure."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from pathlib import Path
from typing import Any

from rulebot.answer import Answer, Context
from rulebot.errors import InputError, PackError
from rulebot.messages import Message
from rulebot.text import fold, read_text, tidy_question, words
from rulebot.types import Progress


@dataclass(frozen=True)
class Labelled:
    """One line of a question file."""

    line: int
    question: str
    game: str | None = None
    gold: tuple[str, ...] = ()
    evidence: tuple[str, ...] = ()
    expect: Mapping[str, Any] | None = None
    before: str | None = None  # a question to ask first, where this one may be its follow-up
    verdict: str | None = None  # of a yes-or-no question
    all_of: tuple[tuple[str, ...], ...] = ()  # for each passage that is needed: its id, and those that do as well
    deciding: tuple[tuple[str, ...], ...] = ()  # for each way to settle it: a piece of every sentence that it takes
    kind: str | None = None

    @property
    def answerable(self) -> bool:
        return bool(self.gold or self.evidence)

    def is_settled_by(self, passage: str, text: str) -> bool:
        return passage in self.gold or any(_squeezed(evidence) in _squeezed(text) for evidence in self.evidence)


@dataclass(frozen=True)
class Outcome:
    """What one question got. `answer` is None where its figures were refused as impossible."""

    asked: Labelled
    answer: Answer | None

    @property
    def status(self) -> str:
        return self.answer.status if self.answer else "error"

    def found_within(self, places: int) -> bool:
        quotes = self.answer.passages[:places] if self.answer else ()
        return any(self.asked.is_settled_by(quote.id, quote.text) for quote in quotes)

    @property
    def is_decided(self) -> bool:
        """Whether the ruling's sentences are those labelled, or else hold the evidence, or one is most of it."""
        said = [_squeezed(sentence.text) for sentence in self.answer.ruling] if self.answer else []
        if self.asked.deciding:
            return any(all(_squeezed(piece) in "".join(said) for piece in way) for way in self.asked.deciding)
        return any(
            evidence in "".join(said) or any(_overlap(evidence, sentence) > len(evidence) / 2 for sentence in said)
            for evidence in map(_squeezed, self.asked.evidence)
        )

    @property
    def is_whole(self) -> bool:
        ruled = {sentence.id for sentence in self.answer.ruling} if self.answer else set()
        return all(ruled.intersection(needed) for needed in self.asked.all_of)

    @property
    def as_expected(self) -> bool:
        expect = self.asked.expect or {}
        if expect.get("needs"):
            return self.status == "needs_input"
        result = self.answer.result if self.answer else None
        if result is None:
            return False
        got = {"winners": result.winners, "points": result.points, "value": result.value}
        return all(_comparable(got[name]) == _comparable(expect[name]) for name in got if name in expect)

    @property
    def failed(self) -> bool:
        if self.asked.expect:
            return not self.as_expected
        return not self.found_within(1) if self.asked.answerable else self.status in ("answered", "computed")


@dataclass(frozen=True)
class Evaluation:
    figures: Mapping[str, float | int | None]
    outcomes: tuple[Outcome, ...]


def evaluate(
    file: Path,
    find_game: Callable[[str | None], str],
    ask: Callable[[str, str, Context | None], Answer],
    progress: Progress,
) -> Evaluation:
    questions, outcomes = read_questions(file), []
    for done, asked in enumerate(questions):
        progress(Message("progress.asking"), done, len(questions))
        try:
            game = find_game(asked.game)
            tidy_question(asked.question)
        except InputError as error:
            raise InputError(Message("upkeep.bad_line", file=file, line=asked.line, problem=error)) from None
        try:
            context = ask(asked.before, game, None).context if asked.before else None
            outcomes.append(Outcome(asked, ask(asked.question, game, context)))
        except PackError:
            raise
        except InputError:
            outcomes.append(Outcome(asked, None))
    return Evaluation(measures(outcomes), tuple(outcomes))


def read_questions(path: Path) -> list[Labelled]:
    questions = []
    for number, text in enumerate(read_text(path).split("\n"), 1):
        if text.strip():
            try:
                questions.append(_labelled(number, json.loads(text)))
            except (InputError, ValueError, RecursionError) as error:
                problem = error if isinstance(error, InputError) else Message("upkeep.not_json")
                raise InputError(Message("upkeep.bad_line", file=path, line=number, problem=problem)) from None
    if not questions:
        raise InputError(Message("upkeep.no_questions", path=path))
    return questions


def measures(outcomes: Sequence[Outcome]) -> dict[str, float | int | None]:
    """The counts, then each measure as a percentage, or None where no question bears on it."""
    sums = [each for each in outcomes if each.asked.expect]
    answerable = [each for each in outcomes if each.asked.answerable and not each.asked.expect]
    unanswerable = [each for each in outcomes if not each.asked.answerable and not each.asked.expect]
    rulings = [each for each in outcomes if each.status == "answered"]
    # Where a question has gold ids and no `deciding`, its sentence is not known.
    quoted = [each for each in rulings if each.asked.deciding or not each.asked.gold]
    lengths = [len(each.answer.ruling) for each in rulings if each.answer]
    verdicts = [each for each in rulings if each.asked.verdict and each.answer and each.answer.verdict]
    return {
        "answerable": len(answerable),
        "unanswerable": len(unanswerable),
        "computable": len(sums),
        "top_1": _share(answerable, lambda each: each.found_within(1)),
        "top_3": _share(answerable, lambda each: each.found_within(3)),
        "precision": _share(rulings, lambda each: each.found_within(1)),
        "coverage": _share(answerable, lambda each: each.status == "answered" and each.found_within(1)),
        "wrong_rulings": _share(outcomes, lambda each: each.status == "answered" and not each.found_within(1)),
        "deciding_sentence": _share(quoted, lambda each: each.is_decided)
        if any(e.asked.answerable for e in quoted)
        else None,
        "sentences_a_ruling": round(sum(lengths) / len(lengths), 2) if lengths else None,
        "half_answers": _share(
            (e for e in outcomes if e.asked.all_of), lambda e: e.status == "answered" and not e.is_whole
        ),
        "verdicts_right": _share(
            verdicts, lambda each: bool(each.answer and each.answer.verdict == each.asked.verdict)
        ),
        "false_answers": _share(unanswerable, lambda each: each.status in ("answered", "computed")),
        "right_refusals": _share(unanswerable, lambda each: each.status == "not_covered"),
        "false_refusals": _share(answerable, lambda each: each.status == "not_covered"),
        "computed_right": _share(sums, lambda each: each.as_expected),
        "computed_or_offered": _share(sums, lambda each: each.as_expected or each.status == "needs_input"),
        "computed_wrong": _share(sums, lambda each: each.status == "computed" and not each.as_expected),
        "lookups_taken_for_sums": _share(answerable, lambda each: each.status in ("computed", "needs_input", "error")),
    }


@lru_cache(maxsize=10_000)
def _squeezed(text: str) -> str:
    return "".join(words(text))


def _overlap(one: str, other: str) -> int:
    return SequenceMatcher(None, one, other, autojunk=False).find_longest_match().size


def _share(outcomes: Iterable[Outcome], holds: Callable[[Outcome], bool]) -> float | None:
    results = [holds(outcome) for outcome in outcomes]
    return round(100 * sum(results) / len(results), 1) if results else None


def _comparable(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {fold(str(name)): points for name, points in value.items()}
    return sorted(fold(str(name)) for name in value) if isinstance(value, list | tuple) else value


def _labelled(number: int, entry: Any) -> Labelled:
    if not isinstance(entry, dict) or not isinstance(entry.get("question"), str):
        raise InputError(Message("upkeep.expected_question"))
    if not {"gold", "evidence", "expect"} & set(entry):
        raise InputError(Message("upkeep.expected_labels"))
    for name, kind in (
        ("game", str),
        ("before", str),
        ("expect", dict),
        ("gold", list),
        ("evidence", list),
        ("all_of", list),
        ("deciding", list),
    ):
        if not isinstance(entry.get(name), kind | None):
            raise InputError(Message(f"upkeep.must_be_{kind.__name__}", field=name))
    if entry.get("expect") and not {"winners", "points", "value", "needs"} & set(entry["expect"]):
        raise InputError(Message("upkeep.bad_expect"))
    gold, evidence = (tuple(map(str, entry.get(name) or ())) for name in ("gold", "evidence"))
    if not all(map(words, evidence)):
        raise InputError(Message("upkeep.empty_evidence"))
    all_of, deciding = (
        tuple(tuple(map(str, each if isinstance(each, list) else [each])) for each in entry.get(name) or ())
        for name in ("all_of", "deciding")
    )
    verdict = entry.get("verdict") if entry.get("verdict") in ("yes", "no") else None
    return Labelled(
        number,
        entry["question"],
        entry.get("game"),
        gold,
        evidence,
        entry.get("expect"),
        entry.get("before"),
        verdict,
        all_of,
        deciding,
        str(entry.get("kind") or "") or None,
    )
