"""The process that imports and indexes one upload. It reports each change of its `Upload` as a line of JSON."""

import json
import os
import signal
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil

from rulebot.errors import InputError, RulebotError
from rulebot.facade import Rulebot
from rulebot.messages import Message
from rulebot.text import slug

_IMPORTS = ("edition", "merged", "overwritten")
_BELOW_NORMAL = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 5)  # a class on Windows, a niceness elsewhere


def import_and_index(home: str, cache: str, file: str, game: str, new: bool) -> None:
    bot = Rulebot(home, cache)
    known = {each.id for each in bot.removed()}
    try:
        target, title = (_unclaimed(bot, game), game) if new else (_on_the_shelf(bot, game), None)
        report = bot.import_files([file], target, title=title, progress=partial(_progress, "reading"))
    except RulebotError as error:
        _tell(error=_as_sent(error.message, file))
        return
    passages = sum(source.passages for source in report.sources)
    warnings = [_as_sent(each, file) for each in report.warnings]
    _tell(stage="indexing", done=0, total=0, game=report.game, passages=passages, warnings=warnings)
    _tell(
        sources=[(source.name, source.role) for source in report.sources],
        outcomes=[source.outcome for source in report.sources],
        additions=report.house_rules + report.lessons,
        kept=next(
            (each.id for each in bot.removed(report.game) if each.id not in known and each.kind in _IMPORTS), None
        ),
    )
    try:
        bot.prepare(report.game, progress=partial(_progress, "indexing"))
    except RulebotError as error:
        _tell(warnings=[*warnings, Message("server.not_indexed", error=error).to_json()])


def _as_sent(message: Message, file: str) -> object:
    """A message as JSON, with the file named as the host knows it, and not by where it waits."""
    folder = json.dumps(f"{Path(file).parent}{os.sep}")[1:-1]
    return json.loads(json.dumps(message.to_json()).replace(folder, ""))


def _on_the_shelf(bot: Rulebot, game: str) -> str:
    """A part of a name is passed on as it is, so that the import replaces nothing."""
    found = bot.game(game)
    is_part = any(f"-{slug(game)}-" in f"-{slug(name)}-" for name in (found.id, found.title))
    return game if is_part else found.id


def _unclaimed(bot: Rulebot, title: str) -> str:
    """A new game's title. One that stands for a game on the shelf would mix the two games' rules.

    A part of an imported game's name is free, since a base game may come after its expansion.
    """
    try:
        taken = bot.game(title)
    except InputError:
        return title
    if not taken.bundled and slug(title) not in (taken.id, slug(taken.title)) and slug(title) in slug(taken.title):
        return title
    raise InputError(Message("server.name_taken", title=taken.title))


def _progress(stage: str, task: str, done: int, total: int) -> None:
    _tell(stage=stage, done=done, total=total)


def _tell(**changes: object) -> None:
    print(json.dumps(changes), flush=True)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends this process
    with suppress(psutil.Error):
        psutil.Process().nice(_BELOW_NORMAL)  # questions come first
    import_and_index(**json.loads(sys.argv[1]))
