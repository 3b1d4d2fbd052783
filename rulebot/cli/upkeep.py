"""`rulebot prepare`, `validate` and `doctor`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from rulebot.cli.options import JsonOption, complete_game, open_bot, print_json
from rulebot.cli.screen import line
from rulebot.errors import InputError, RulebotError
from rulebot.packs.pack import Pack
from rulebot.packs.shelf import Shelf

OneGame = Annotated[
    str | None,
    typer.Option("--game", "-g", metavar="GAME", help="Default: every game.", autocompletion=complete_game),
]
_COLOURS = {"ok": "green", "note": "yellow", "problem": "red"}


def prepare(game: OneGame = None) -> None:
    """Fetch the models and index the games ahead of a game night. Afterwards no network is needed.

    Example: rulebot prepare
    """
    open_bot().prepare(game)
    line("Ready. No network is needed from here on." if game is None else "Ready for questions about that game.")


def validate(
    packs: Annotated[
        list[str] | None, typer.Argument(metavar="[PACK]...", help="Folders or games. Default: all.")
    ] = None,
    game: OneGame = None,
) -> None:
    """Check packs, and name the file and line of each mistake.

    Example: rulebot validate knowledge/world-order
    """
    from rulebot.packs.validating import mistakes

    shelf = Shelf(open_bot().home)
    found = []
    opened = [_open(shelf, name) for name in packs or ()] + ([shelf.open(shelf.find(game))] if game else [])
    for pack in opened or map(shelf.open, shelf.ids()):
        problems = mistakes(pack)
        found += problems
        if not problems:
            line(f"{pack.id}: valid, {len(pack.game.passages)} passages, {len(pack.lessons)} taught questions")
    if found:
        raise InputError("\n".join(found))


def doctor(as_json: JsonOption = False) -> None:
    """Report what is installed, prepared or damaged, and how to mend it.

    Example: rulebot doctor
    """
    from rulebot.health import examine

    bot = open_bot()
    checks = list(examine(bot.home, bot.cache))
    if as_json:
        print_json([asdict(check) for check in checks])
    else:
        for check in checks:
            line(f"{check.subject}: {check.detail}", lead=f"{check.state:<9}", fg=_COLOURS[check.state])
            if check.remedy:
                line(check.remedy, 9)
    if broken := dict.fromkeys(check.subject for check in checks if check.state == "problem"):
        raise RulebotError(f"Needs mending: {', '.join(broken)}.")


def _open(shelf: Shelf, name: str) -> Pack:
    """The pack that a folder is, that a file belongs to, or that a game's name stands for."""
    from rulebot.packs.validating import pack_at

    path = Path(name)
    if not path.exists():
        return shelf.open(shelf.find(name))
    folder = path if path.is_dir() else path.parent
    folder = folder.parent if folder.name in ("sources", "lessons") else folder
    # The user's part of a bundled game is whole only with the bundled part under it.
    on_shelf = folder.resolve().parent == (shelf.home / "games").resolve()
    return shelf.open(folder.resolve().name) if on_shelf else pack_at(folder)
