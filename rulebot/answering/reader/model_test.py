"""Finding out how a model reads, on made-up games whose answers are known. The cases are in `cases/`."""

import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import yaml

from rulebot.answering.reader import prompt
from rulebot.answering.reader.prompt import Prompt, Question, Reading
from rulebot.answering.reader.reading import read
from rulebot.llm.client import Client
from rulebot.llm.connection import TestResult
from rulebot.llm.failure import ModelError, RefusedError
from rulebot.messages import Message
from rulebot.text import language_of
from rulebot.types import Passage, Progress, Source, localise

MOST_WRONG = 1
LEAST_SETTLED = 0.8  # of the answerable cases
_MOST_LATE = 3  # replies, after which the rest is not waited for
_CASES = Path(__file__).parent / "cases"


@dataclass(frozen=True)
class Case:
    kind: str
    prompt: Prompt
    passages: dict[str, Passage]
    needs: list[list[str]]  # for each sentence that is needed: a piece of it, and of any that would do as well
    verdict: str | None

    def outcome(self, reading: Reading) -> Literal["settled", "wrong", "declined"]:
        if not reading.lines:
            return "declined"
        chosen = [localise(self.passages[line.passage].text, "")[slice(*line.span)] for line in reading.lines]
        whole = all(any(piece in sentence for piece in pieces for sentence in chosen) for pieces in self.needs)
        contrary = self.verdict and reading.verdict and reading.verdict != self.verdict
        return "settled" if self.needs and whole and not contrary else "wrong"


def cases() -> Iterator[Case]:
    """Each shows a whole book in an order of its own, in a prompt as long as a real one."""
    chance = random.Random(0)
    for file in sorted(_CASES.glob("*.yaml")):
        book = yaml.safe_load(file.read_bytes())
        passages = {str(at): _passage(str(at), fields, book["language"]) for at, fields in enumerate(book["passages"])}
        for case in book["cases"]:
            asked = Question(case["question"], language_of(case["question"]) or "en", case.get("before"))
            shown = prompt.build(asked, chance.sample(list(passages.values()), len(passages)))
            yield Case(case["kind"], shown, passages, case["needs"], case.get("verdict"))


def run(client: Client, lang: str, progress: Progress) -> TestResult:
    """A server that cannot be used at all raises `ModelError`, since that says nothing of its model."""
    waiting = list(cases())
    counts: Counter[str] = Counter()
    times = []
    for done, case in enumerate(waiting):
        progress(Message("model.testing", number=done + 1, total=len(waiting)).worded(lang), done, len(waiting))
        started = time.monotonic() - client.waited
        try:
            counts[case.outcome(read(client, case.prompt))] += 1
        except ModelError as error:
            is_the_models = error.cause == "slow" or (isinstance(error, RefusedError) and client.quirks.has_replied)
            if not is_the_models:
                raise
            counts.update(unusable=1, late=error.cause == "slow")
        times.append(time.monotonic() - client.waited - started)
        if counts["late"] == _MOST_LATE:
            break
    progress("", len(waiting), len(waiting))
    answerable = sum(bool(case.needs) for case in waiting[: len(times)])
    reads_well = counts["wrong"] <= MOST_WRONG and counts["settled"] >= LEAST_SETTLED * answerable
    return TestResult(
        passed=len(times) == len(waiting) and reads_well,
        cases=len(times),
        answerable=answerable,
        milliseconds=round(1000 * statistics.median(times)),
        **{name: counts[name] for name in ("settled", "wrong", "unusable")},
    )


def _passage(name: str, fields: dict[str, Any], lang: str) -> Passage:
    source = Source("", "house" if fields.get("house") else "imported", {})
    return Passage(name, source, {lang: fields["text"]}, section={lang: fields.get("section", "")})
