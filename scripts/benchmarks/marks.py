"""What one more mark or house rule costs, in games that have none and in games at the limits.

Usage: python -m scripts.benchmarks.marks [--rounds N] [--only bundled|book|taught ...]

A warm figure is a median of the rounds. The marks, house rules and lessons are runs of the game's own words. The long
book is ../shared/rulebooks/mtg-scale. It runs on Linux and macOS.
"""

import argparse
import os
import random
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from rulebot import Rulebot
from rulebot.packs.shelf import Shelf
from rulebot.packs.to_yaml import dump, source_fields
from rulebot.paths import default_cache
from rulebot.teaching.notebook import editing
from rulebot.types import MAX_QUESTION, Lesson, Passage, Source, localise
from scripts.benchmarks.speed import GAME, LONG_BOOK, run
from scripts.benchmarks.table import RULEBOT

MARKS, HOUSE_RULES, BURST = 1000, 300, 190
ORDINARY, RULE = 60, 150  # characters
QUESTION = "what happens when two players are tied at the end of the game?"
COLUMNS = (
    *("Game", "It has", "Question", "A mark", "Next question", "A house rule", "Next question"),
    *("`ask`", "`ask` after a mark"),
)


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


class Table:
    """One game, as a table adds to it."""

    def __init__(self, bot: Rulebot, game: str) -> None:
        self._bot, self._game, self._shelf = bot, game, Shelf(bot.home)
        self._chance = random.Random(0)
        self._passages = self._shelf.open(game).game.in_play().passages
        self._text = " ".join(" ".join(localise(each.text, "") for each in self._passages).split())

    def ask(self) -> None:
        self._bot.ask(QUESTION, self._game)

    def ask_anew(self) -> float:
        return run([*RULEBOT, "ask", "-g", self._game, QUESTION], self._bot.home).seconds

    def mark(self, length: int = ORDINARY) -> None:
        self._bot.lessons(self._game).mark(self._words(length), "answered", self._passage())

    def add_house_rule(self) -> None:
        self._bot.add_house_rule(self._words(RULE), self._game, replaces=self._passage())

    def teach(self, teacher: str, count: int, length: int = ORDINARY) -> None:
        with editing(self._shelf, self._game) as notebook:
            notebook.write(teacher, [Lesson(self._words(length), self._passage(), teacher) for _ in range(count)])

    def set_house_rules(self, count: int) -> None:
        """Every other one replaces a rule."""
        source = Source("house", "house", {"": "House rules"})
        rules = [
            Passage(
                f"{self._game}/h{at}", source, {"": self._words(RULE)}, replaces=self._passage() if at % 2 else None
            )
            for at in range(count)
        ]
        with self._shelf.changing(self._game) as changes:
            changes["sources/house.yaml"] = dump(source_fields(source, rules)) if rules else None

    def _words(self, length: int) -> str:
        start = self._chance.randrange(len(self._text) - length)
        return self._text[start : start + length].strip()

    def _passage(self) -> str:
        return self._chance.choice(self._passages).id


def row(name: str, holding: str, table: Table, rounds: int) -> None:
    table.ask()

    steps = (table.ask, table.mark, table.ask, table.add_house_rule, table.ask)
    columns = zip(*([seconds(step) for step in steps] for _ in range(rounds)), strict=True)
    steady, mark, marked, rule, ruled = (1000 * statistics.median(each) for each in columns)
    unchanged = 1000 * table.ask_anew()
    table.mark()
    after = 1000 * table.ask_anew()
    cells = (
        *(f"{steady:.0f}", f"{mark:.0f}", f"{marked:.0f} ({marked / steady:.1f}×)"),
        *(f"{rule:.0f}", f"{ruled:.0f} ({ruled / steady:.1f}×)"),
        *(f"{unchanged:.0f}", f"{after:.0f} ({after / unchanged:.1f}×)"),
    )
    print(f"| {name} | {holding} | {' | '.join(cells)} |", flush=True)


def measure(name: str, table: Table, rounds: int) -> str:
    """Prints a game's rows, and returns what its burst cost."""
    table.teach("table", 0)
    table.set_house_rules(0)
    row(name, "Nothing", table, rounds)
    marking = sum(seconds(partial(table.mark, MAX_QUESTION)) for _ in range(BURST))
    burst = f"{name}: {BURST} long marks take {marking:.1f} s, and the question after them {seconds(table.ask):.1f} s."
    table.set_house_rules(HOUSE_RULES - 2 * rounds)  # the two rows add the rest
    for kind, length in (("ordinary", ORDINARY), ("long", MAX_QUESTION)):
        table.teach("table", MARKS - rounds - 1, length)
        row(name, f"{MARKS:,} {kind} marks, {HOUSE_RULES} house rules", table, rounds)
    return burst


def main() -> None:
    parts = {"bundled": "Bundled", "book": "Long book", "taught": "Long book, taught"}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        Rulebot(scratch / "home").prepare()
        shutil.copytree(default_cache() / "models", scratch / "cache" / "models")
        shutil.copytree(default_cache() / "indexes", scratch / "cache" / "indexes", ignore=_all_but_the_game)
        os.environ["RULEBOT_CACHE"] = str(scratch / "cache")
        bot, notes = Rulebot(scratch / "home"), []
        tables = {"bundled": Table(bot, GAME)}
        if LONG_BOOK.exists() and options.only != ["bundled"]:
            tables["book"] = tables["taught"] = Table(
                bot, bot.import_files([LONG_BOOK.with_suffix(".txt")], "long").game
            )
        print(f"| {' | '.join(COLUMNS)} |\n{'|---' * len(COLUMNS)}|")
        for part in (part for part in parts if part in options.only):
            if part not in tables:
                notes.append(f"{parts[part]}: not at hand.")
                continue
            if part == "taught":
                tables[part].teach("file", 4000)
            notes.append(measure(parts[part], tables[part], options.rounds))
        print("", *notes, sep="\n")


def _all_but_the_game(folder: str, names: list[str]) -> list[str]:
    return [name for name in names if not name.startswith(f"{GAME}@bundled")]


if __name__ == "__main__":
    main()
