"""The options that several commands share, and what they open."""

import json
import sys
from typing import Annotated

import typer

from rulebot.cli.progress import show_progress
from rulebot.cli.speaking import spoken
from rulebot.facade import Rulebot
from rulebot.messages import worded
from rulebot.text import in_any_language, plain


def complete_game(incomplete: str) -> list[str]:
    return [game.id for game in Rulebot().games() if game.id.startswith(incomplete)]


GameOption = Annotated[str | None, typer.Option("--game", "-g", metavar="GAME", autocompletion=complete_game)]
NoModelOption = Annotated[bool, typer.Option("--no-model")]
ForceOption = Annotated[bool, typer.Option("--force")]
JsonOption = Annotated[bool, typer.Option("--json")]


def open_bot() -> Rulebot:
    return Rulebot(progress=show_progress)


def print_json(value: object) -> None:
    """One line of JSON, escaped to ASCII where the terminal might not carry the rest."""
    is_utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    print(json.dumps(_in_words(value, spoken()), ensure_ascii=not is_utf8), flush=True)


def _in_words(value: object, lang: str) -> object:
    if isinstance(value, dict):
        return {name: _in_words(each, lang) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [_in_words(each, lang) for each in value]
    return worded(value, lang) if isinstance(value, str) else value


def is_yes(typed: str) -> bool:
    """In any language, whichever the question was put in."""
    return plain(typed) in in_any_language("yes")


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()
