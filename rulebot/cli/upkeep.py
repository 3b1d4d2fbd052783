"""`rulebot prepare`, `validate` and `doctor`."""

from dataclasses import asdict
from typing import Annotated

import typer

from rulebot.cli.options import GameOption, JsonOption, open_bot, print_json
from rulebot.cli.screen import line
from rulebot.cli.speaking import said, spoken
from rulebot.errors import InputError, RulebotError
from rulebot.messages import Message, worded

_COLOURS = {"ok": "green", "note": "yellow", "problem": "red"}


def prepare(game: GameOption = None) -> None:
    open_bot().prepare(game)
    line(said("ready" if game is None else "game_ready"))


def validate(
    packs: Annotated[list[str] | None, typer.Argument(metavar="[PACK]...")] = None,
    game: GameOption = None,
) -> None:
    checked = open_bot().validate(packs or (), game)
    for pack in checked:
        if not pack.mistakes:
            line(said("valid", game=pack.game, passages=pack.passages, lessons=pack.lessons))
        for warning in pack.warnings:
            line(warning)
    if found := [mistake for pack in checked for mistake in pack.mistakes]:
        raise InputError(Message("common.lines", lines=found))


def doctor(as_json: JsonOption = False) -> None:
    checks = open_bot().doctor()
    if as_json:
        # Programs find a check by its subject, so that stays the same in every language.
        print_json([{**asdict(check), "subject": str(check.subject)} for check in checks])
    else:
        width = max(len(said(f"state_{state}")) for state in _COLOURS) + 2
        for check in checks:
            state = said(f"state_{check.state}").ljust(width)
            line(
                f"{worded(check.title, spoken())}: {worded(check.detail, spoken())}",
                lead=state,
                fg=_COLOURS[check.state],
            )
            if check.remedy:
                line(check.remedy, width)
    if broken := dict.fromkeys(check.title for check in checks if check.state == "problem"):
        raise RulebotError(Message("terminal.needs_mending", subjects=list(broken)))
