"""`rulebot sources`."""

from typing import Annotated

import typer

from rulebot.cli.options import GameOption, JsonOption, open_bot, print_json
from rulebot.cli.screen import line
from rulebot.cli.speaking import spoken
from rulebot.errors import InputError
from rulebot.facade import source_rows
from rulebot.messages import Message, say
from rulebot.text import one_line


def sources(
    game: GameOption = None,
    on: Annotated[list[str] | None, typer.Option(metavar="KEY")] = None,
    off: Annotated[list[str] | None, typer.Option(metavar="KEY")] = None,
    as_json: JsonOption = False,
) -> None:
    bot, lang = open_bot(), spoken()
    if both := set(on or ()) & set(off or ()):
        raise InputError(Message("terminal.on_and_off", key=one_line(both.pop()[:60])))
    if on or off:
        bot.switch(dict.fromkeys(on or (), True) | dict.fromkeys(off or (), False), game)
    rows = source_rows(bot, game, lang)
    if as_json:
        print_json(rows)
        return
    width = max((len(row["key"]) for row in rows), default=0)
    for row in rows:
        role = say(lang, f"terminal.role_{'house' if row['kind'] == 'house' else row['role']}")
        state = say(lang, "terminal.source_on" if row["on"] else "terminal.source_off")
        line(f"{row['name']} ({role}, {state})", lead=f"{row['key']:<{width}}  ", dim=not row["on"])
    if not (on or off):
        line(say(lang, "terminal.sources_hint", game=bot.game(game).id), dim=True)
