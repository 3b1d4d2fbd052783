"""`rulebot doubts`."""

from dataclasses import asdict
from typing import Annotated

import typer

from rulebot.cli.options import GameOption, JsonOption, open_bot, print_json
from rulebot.cli.screen import line
from rulebot.cli.speaking import speak_as
from rulebot.errors import InputError
from rulebot.messages import Message, say


def doubts(
    game: GameOption = None,
    settle: Annotated[str | None, typer.Option(metavar="ID")] = None,
    rule: Annotated[str | None, typer.Option(metavar="TEXT")] = None,
    dismiss: Annotated[str | None, typer.Option(metavar="ID")] = None,
    as_json: JsonOption = False,
) -> None:
    lang = speak_as(rule or "")
    if (settle is None) != (rule is None) or (settle is not None and dismiss is not None):
        raise InputError(Message("terminal.settle_or_dismiss"))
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
