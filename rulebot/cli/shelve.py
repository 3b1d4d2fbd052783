"""`rulebot import`, `export`, `remove` and `restore`."""

import sys
from dataclasses import asdict, replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rulebot.cli.import_report import show_report
from rulebot.cli.options import (
    ForceOption,
    GameOption,
    JsonOption,
    complete_game,
    is_interactive,
    is_yes,
    open_bot,
    print_json,
)
from rulebot.cli.screen import line
from rulebot.cli.speaking import said, spoken
from rulebot.cli.teach import model_summary, teach_by_reader
from rulebot.errors import InputError, RulebotError, UnclearGameError
from rulebot.facade import Rulebot
from rulebot.messages import Message, say
from rulebot.text import one_line, printable
from rulebot.types import KEPT_DAYS

if TYPE_CHECKING:
    from rulebot.packs.history import Removal

NamedGame = Annotated[str, typer.Option("--game", "-g", metavar="GAME", autocompletion=complete_game)]


def import_files(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...")],
    game: NamedGame,
    name: Annotated[str | None, typer.Option(metavar="TITLE")] = None,
    role: Annotated[str | None, typer.Option("--as", metavar="ROLE")] = None,
    teach: Annotated[bool | None, typer.Option("--teach/--no-teach")] = None,
    as_json: JsonOption = False,
) -> None:
    bot, lang = open_bot(), spoken()
    can_ask = is_interactive() and not as_json
    try:
        report = bot.import_files(files, game, title=name, role=role, exact=can_ask)
    except UnclearGameError as unclear:
        if not can_ask:
            raise
        meant = _game_meant(unclear)
        report = bot.import_files(files, meant or game, title=None if meant else unclear.title, role=role)
    try:
        bot.prepare(report.game)
    except RulebotError as error:
        report = replace(report, warnings=(*report.warnings, Message("terminal.import_not_indexed", error=error)))
    if as_json:
        print_json(asdict(report))
    else:
        show_report(bot, report, relabelled=bool(role or name))
    if teach or (teach is None and not as_json and _wants_teaching(bot, report.game, lang)):
        taught = teach_by_reader(bot, report.game, lang)
        print(printable(model_summary(taught, lang)), file=sys.stderr if as_json else sys.stdout)
        if taught.untaught:
            print(say(lang, "teaching.left", count=len(taught.untaught), game=report.game), file=sys.stderr)


def export(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]")] = None,
    game: GameOption = None,
    force: ForceOption = False,
) -> None:
    bot = open_bot()
    game = bot.game(game).id
    if file is None or file.is_dir():
        file = (file or Path()) / f"{game}.rulebot"
    is_replacing = not force and file.is_file() and file.stat().st_size > 0
    bot.export(game, file, force=force)
    line(said("exported", file=file, name=file.name, game=game))
    if is_replacing:
        line(said("export_replaced"), dim=True)


def remove(
    game: NamedGame,
    source: Annotated[str | None, typer.Argument(metavar="[SOURCE]")] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y")] = False,
) -> None:
    bot = open_bot()
    found = bot.game(game, lang=spoken())
    if found.bundled and not source and not (bot.home / "games" / found.id).exists():
        raise InputError(Message("terminal.nothing_to_remove", title=found.title))
    what = "source" if source else "additions" if found.bundled else "game"
    doomed = said(f"doomed_{what}", source=source, title=found.title)
    if not source:
        held = bot.holdings(found.id, lang=spoken())
        counts = {
            "sources": held.sources,
            "house_rules": held.house_rules,
            "lessons": held.lessons,
            "doubts": held.doubts,
        }
        for part, count in counts.items():
            if count:
                line(said(f"goes_{part}", count=count), 2)
    if not yes and not _confirmed(one_line(said("remove_question", doomed=doomed))):
        line(said("not_removed"))
        return
    bot.remove(found.id, source)
    line(said("removed", doomed=doomed))
    line(said("restorable", days=KEPT_DAYS), dim=True)


def restore(
    removal: Annotated[str | None, typer.Argument(metavar="[ID]")] = None,
    game: GameOption = None,
    listing: Annotated[bool, typer.Option("--list")] = False,
    as_json: JsonOption = False,
) -> None:
    bot = open_bot()
    found = bot.removed(game, lang=spoken())
    if listing:
        _list_removed(found, as_json)
        return
    restored = bot.restore(removal, game, lang=spoken())
    if as_json:
        print_json(asdict(restored))
        return
    line(said("restored", description=restored.description))
    latest = max(each.time for each in found)
    for displaced in bot.removed(lang=spoken()):
        if displaced.time > latest and displaced.game == restored.game:
            line(said("displaced", names=displaced.names, id=displaced.id, days=KEPT_DAYS), dim=True)


def _list_removed(found: "list[Removal]", as_json: bool) -> None:
    if as_json:
        print_json(list(map(asdict, found)))
        return
    for number, each in enumerate(found, 1):
        when, until = (datetime.fromisoformat(time).astimezone() for time in (each.time, each.until))
        line(each.description, lead=f"{number}. ")
        line(said("kept_until", id=each.id, when=f"{when:%Y-%m-%d %H:%M}", until=f"{until:%Y-%m-%d}"), 3, dim=True)
    if not found:
        line(Message("shelf.nothing_to_restore", days=KEPT_DAYS))


def _game_meant(unclear: UnclearGameError) -> str | None:
    """The id that the user picks, or None for a new game. There is no default: a wrong one could replace a book."""
    choices = {str(number): game for number, game in enumerate([*unclear.games, None], 1)}
    line(unclear.doubt)
    for number, game in choices.items():
        choice = said("add_to_game", title=unclear.games[game], game=game) if game else said("make_new_game")
        line(choice, 2, f"{number}. ")
    try:
        print(said("which_is_it", count=len(choices)), end=" ", file=sys.stderr, flush=True)
        return choices[input().strip()]
    except (EOFError, KeyError):
        raise unclear from None


def _wants_teaching(bot: Rulebot, game: str, lang: str) -> bool:
    """Only a yes at a terminal sends a whole book to the model."""
    try:
        waiting, model = len(bot.lessons(game).coverage().untaught), bot.model()
    except InputError:  # the import stands, and `doctor` tells of the rest
        return False
    if not waiting:
        return False
    if not (model and model.rules):
        line(say(lang, "teaching.offer_none", game=game), dim=True)
    elif not is_interactive():
        line(say(lang, "teaching.offer_later", game=game, model=model.name), dim=True)
    else:
        line()
        line(say(lang, "teaching.offer", model=model.name, server=model.server, count=waiting))
        return _confirmed(say(lang, "teaching.offer_question"))
    return False


def _confirmed(question: str) -> bool:
    try:
        print(f"{question} ", end="", file=sys.stderr, flush=True)
        return is_yes(input())
    except EOFError:
        if is_interactive():
            return False
        raise InputError(Message("terminal.nobody_to_ask")) from None
