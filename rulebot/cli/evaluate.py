"""`rulebot eval`."""

from pathlib import Path
from typing import Annotated

import typer

from rulebot.cli.options import GameOption, JsonOption, NoModelOption, open_bot, print_json
from rulebot.cli.screen import line
from rulebot.cli.speaking import said


def evaluate(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    game: GameOption = None,
    failures: Annotated[bool, typer.Option("--failures")] = False,
    no_model: NoModelOption = False,
    as_json: JsonOption = False,
) -> None:
    evaluation = open_bot().evaluate(file, game, model=not no_model)
    figures, outcomes = evaluation.figures, evaluation.outcomes
    failed = [outcome for outcome in outcomes if failures and outcome.failed]
    if as_json:
        print_json({**figures, **({"failed_lines": [outcome.asked.line for outcome in failed]} if failures else {})})
        return
    for outcome in failed:
        answer = outcome.answer
        got = answer and (answer.result.verdict if answer.result else next((p.id for p in answer.passages), ""))
        status = said(f"status_{outcome.status}")
        line(f"{outcome.asked.question} -> {status}: {got or ''}", lead=f"{outcome.asked.line}: ")
    labels = {name: said(f"measure_{name}") for name in figures}
    width = max(map(len, labels.values())) + 2
    for name, figure in figures.items():
        if figure is not None:
            unit = "%" if isinstance(figure, float) and name != "sentences_a_ruling" else ""
            line(f"{labels[name]:<{width}}{figure:>6}{unit}")
