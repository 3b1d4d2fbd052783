"""`rulebot doubts`."""

from dataclasses import asdict
from typing import Annotated

import typer

from rulebot.cli.options import GameOption, JsonOption, LangOption, open_bot, print_json
from rulebot.cli.screen import line
from rulebot.errors import InputError
from rulebot.facade import language
from rulebot.messages import say


def doubts(
    game: GameOption = None,
    settle: Annotated[str | None, typer.Option(metavar="ID", help="Turn this doubt into a house rule.")] = None,
    rule: Annotated[str | None, typer.Option(metavar="TEXT", help="The house rule, for --settle.")] = None,
    dismiss: Annotated[str | None, typer.Option(metavar="ID", help="Take this doubt off the list.")] = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the questions that stayed unresolved, or turn one into a house rule.

    \b
    Examples:
      rulebot doubts -g corona
      rulebot doubts -g corona --settle k3q7x2ab --rule "Anyone may look through the discards."
      rulebot doubts -g corona --dismiss k3q7x2ab
    """
    if (settle is None) != (rule is None) or (settle is not None and dismiss is not None):
        raise InputError('Give either --settle ID with --rule "TEXT", or --dismiss ID.')
    lang = language(lang, rule or "")
    lessons = open_bot().lessons(game)
    result: object
    if settle is not None and rule is not None:
        result = asdict(lessons.settle(settle, rule))
        lines = [("", say(lang, "teaching.settled", **result))]
    elif dismiss is not None:
        result = asdict(lessons.dismiss(dismiss))
        lines = [("", say(lang, "teaching.dismissed", **result))]
    else:
        found = lessons.doubts()
        result = list(map(asdict, found))
        lines = [(f"{each.id}  ", f"{each.question} ({say(lang, f'teaching.doubt_{each.reason}')})") for each in found]
        lines.append(("", say(lang, "teaching.how_to_settle" if found else "teaching.no_doubts", game=lessons.game)))
    if as_json:
        print_json(result)
    else:
        for lead, text in lines:
            line(text, lead=lead)
