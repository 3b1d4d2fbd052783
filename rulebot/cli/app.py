"""The commands, gathered under one name. Their help is in `locales/<language>/help.yaml`."""

from collections.abc import Callable
from typing import Annotated

import typer

from rulebot import __version__
from rulebot.cli import ask, browse, chat, check, doubts, evaluate, house, model, serve, shelve, sources, teach, upkeep
from rulebot.cli.parsing import Command, Group

# Plain help: drawing it with rich would take longer than most commands do.
app = typer.Typer(
    cls=Group,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"rulebot {__version__}")
        raise typer.Exit


@app.callback()
def rulebot(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, is_eager=True)] = False,
) -> None:
    pass


_COMMANDS: dict[str, Callable[..., None]] = {
    "ask": ask.ask,
    "chat": chat.chat,
    "serve": serve.serve,
    "faq": browse.faq,
    "cards": browse.cards,
    "guide": browse.guide,
    "show": browse.show,
    "setup": browse.setup,
    "tie": check.tie,
    "check": check.check,
    "score": check.score,
    "games": browse.games,
    "use": browse.use,
    "sources": sources.sources,
    "import": shelve.import_files,
    "export": shelve.export,
    "remove": shelve.remove,
    "restore": shelve.restore,
    "teach": teach.teach,
    "doubts": doubts.doubts,
    "prepare": upkeep.prepare,
    "validate": upkeep.validate,
    "doctor": upkeep.doctor,
    "eval": evaluate.evaluate,
}
_GROUPS: dict[str, dict[str, Callable[..., None]]] = {
    "house": {"add": house.add, "list": house.list_rules, "edit": house.edit, "remove": house.remove},
    "model": {"connect": model.connect, "status": model.status, "disconnect": model.disconnect},
}


def _with_commands(group: typer.Typer, commands: dict[str, Callable[..., None]]) -> typer.Typer:
    for name, command in commands.items():
        group.command(name, cls=Command)(command)
    return group


_with_commands(app, _COMMANDS)
for name, commands in _GROUPS.items():
    app.add_typer(_with_commands(typer.Typer(cls=Group), commands), name=name)
