"""`rulebot eval`."""

from pathlib import Path
from typing import Annotated

import typer

from rulebot.cli.options import GameOption, JsonOption, open_bot, print_json
from rulebot.cli.progress import show_progress
from rulebot.cli.screen import line
from rulebot.errors import InputError, PackError
from rulebot.text import tidy_question


def evaluate(
    file: Annotated[Path, typer.Argument(metavar="FILE", help='Lines of {"question", "game", "gold" or "evidence"}.')],
    game: GameOption = None,
    failures: Annotated[bool, typer.Option("--failures", help="List the questions that went wrong.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Measure the answers to a file of labelled questions. -g is the game of lines that name none.

    Example: rulebot eval tests/questions/held-out.jsonl
    """
    from rulebot.measuring import Outcome, measures, read_questions

    bot, questions, outcomes = open_bot(), read_questions(file), []
    for done, asked in enumerate(questions):
        show_progress("Asking", done, len(questions))
        try:
            named = bot.game(asked.game or game).id
            tidy_question(asked.question)
        except InputError as error:
            raise InputError(f"{file}:{asked.line}: {error}") from None
        try:
            context = bot.ask(asked.before, named).context if asked.before else None
            outcomes.append(Outcome(asked, bot.ask(asked.question, named, context=context)))
        except PackError:
            raise
        except InputError:
            outcomes.append(Outcome(asked, None))
    figures = measures(outcomes)
    failed = [outcome for outcome in outcomes if failures and outcome.failed]
    if as_json:
        print_json({**figures, **({"failed_lines": [outcome.asked.line for outcome in failed]} if failures else {})})
        return
    for outcome in failed:
        answer = outcome.answer
        got = answer and (answer.result.verdict if answer.result else next((p.id for p in answer.passages), ""))
        line(f"{outcome.asked.question} -> {outcome.status}: {got or ''}", lead=f"{outcome.asked.line}: ")
    for name, figure in figures.items():
        if figure is not None:
            label = name.replace("top_", "top-").replace("_", " ")
            line(f"{label:<24}{figure:>6}{'%' if isinstance(figure, float) else ''}")
