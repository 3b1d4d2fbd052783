"""`rulebot model`."""

import sys
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from rulebot.cli.options import JsonOption, open_bot, print_json
from rulebot.cli.progress import clear_progress
from rulebot.cli.screen import line
from rulebot.cli.speaking import spoken
from rulebot.errors import RulebotError
from rulebot.facade import model_disclosure
from rulebot.messages import Message, say, worded
from rulebot.text import printable

if TYPE_CHECKING:
    from rulebot.answering.reader.connecting import ModelStatus


def connect(
    url: Annotated[str, typer.Argument(metavar="URL")],
    name: Annotated[str, typer.Option("--name", metavar="MODEL")],
    trust: Annotated[bool, typer.Option("--trust")] = False,
    timeout: Annotated[int | None, typer.Option(metavar="SECONDS")] = None,
    as_json: JsonOption = False,
) -> None:
    lang = spoken()
    notice = f"{worded(model_disclosure(url, lang), lang)} {say(lang, 'model.opt_out')}"
    if as_json:
        print(printable(notice), file=sys.stderr)
    else:
        line(notice)
        line()
    try:
        model = open_bot().connect_model(url, name, trust=trust, timeout=timeout, lang=lang)
    finally:
        clear_progress()
    _show(model, lang, as_json)
    if not model.rules:
        raise RulebotError(Message("model.not_connected"))


def status(as_json: JsonOption = False) -> None:
    _show(open_bot().model(lang=spoken()), spoken(), as_json)


def disconnect(as_json: JsonOption = False) -> None:
    lang = spoken()
    open_bot().disconnect_model()
    if as_json:
        _show(None, lang, as_json)
    else:
        line(say(lang, "model.disconnected"))


def _show(model: "ModelStatus | None", lang: str, as_json: bool) -> None:
    if as_json:
        print_json({"connected": model is not None, **(asdict(model) if model else {})})
    elif model:
        line(model.summary, fg="green" if model.rules and not model.failing else "red")
    else:
        line(say(lang, "model.none"))
