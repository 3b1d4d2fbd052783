"""Measures what house rules that are tied to no printed rule do to the bundled games' rulings.

Usage: python -m scripts.benchmarks.house_rules [tuning|held-out] [--failures]
"""

import argparse
import json
import tempfile
from collections import Counter
from collections.abc import Iterator
from typing import Any

from rulebot import Rulebot
from scripts.training.books import QUESTIONS

RULES = QUESTIONS.parent / "data" / "house-rules"


def outcomes(name: str) -> Iterator[tuple[str, str]]:
    """Each outcome, with what it is of. A game has all its twenty rules at once."""
    rules = _lines((RULES / f"{name}.jsonl").read_text(encoding="utf-8"))
    changed = {passage for rule in rules for passage in rule["changes"]}
    ordinary = _lines((QUESTIONS / f"{name}.jsonl").read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as home:
        bot = Rulebot(home)
        untouched = [each for each in ordinary if each.get("gold") and changed.isdisjoint(each["gold"])]
        ruled = [each for each in untouched if bot.ask(each["question"], each["game"]).status == "answered"]
        for rule in rules:
            offered = bot.rule_changed_by(rule["rule"], rule["game"])
            offer = "none" if offered is None else "right" if offered.id in rule["changes"] else "wrong"
            yield f"{'a change' if rule['changes'] else 'a harmless rule'}: offer {offer}", rule["rule"]
        ids = [bot.add_house_rule(rule["rule"], rule["game"]).id for rule in rules]
        for rule, own in zip(rules, ids, strict=True):
            for question in rule["questions"]:
                answer = bot.ask(question, rule["game"])
                if answer.status == "answered":
                    outcome = "right ruling" if own in [line.id for line in answer.ruling] else "WRONG ruling"
                else:
                    is_shown = answer.status == "unsure" and own in [each.id for each in answer.passages]
                    outcome = f"no ruling, house rule {'shown' if is_shown else 'NOT shown'}"
                yield f"changed rule: {outcome}", f"{question} ({rule['rule']})"
        for each in ruled:
            is_kept = bot.ask(each["question"], each["game"]).status == "answered"
            yield f"unchanged rule: ruling {'kept' if is_kept else 'LOST'}", each["question"]


def _lines(text: str) -> list[Any]:
    return [json.loads(line) for line in text.splitlines()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", nargs="?", default="held-out", choices=("tuning", "held-out"))
    parser.add_argument("--failures", action="store_true")
    options = parser.parse_args()
    found = list(outcomes(options.set))
    for outcome, count in sorted(Counter(outcome for outcome, _ in found).items()):
        print(f"{count:4} {outcome}")
    for outcome, about in sorted(found) if options.failures else ():
        if not outcome.islower():
            print(f"{outcome}: {about}")


if __name__ == "__main__":
    main()
