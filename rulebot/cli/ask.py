"""`rulebot ask`."""

import json
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from rulebot.answer import SCHEMA, Answer
from rulebot.cli.options import GameOption, JsonOption, NoModelOption, is_interactive, is_yes, open_bot, print_json
from rulebot.cli.render import has_more, show_answer, show_command, show_more
from rulebot.cli.screen import line
from rulebot.cli.speaking import said, speak_as
from rulebot.cli.sum_form import ask_for_missing, confirm
from rulebot.cli.waiting import showing_the_search_meanwhile
from rulebot.errors import InputError
from rulebot.facade import Rulebot
from rulebot.messages import Message, say
from rulebot.text import decode, one_line, read_text
from rulebot.types import MAX_QUESTION


def ask(
    question: Annotated[list[str] | None, typer.Argument(metavar="QUESTION...")] = None,
    game: GameOption = None,
    batch: Annotated[str | None, typer.Option(metavar="FILE")] = None,
    explain: Annotated[bool, typer.Option("--explain")] = False,
    no_model: NoModelOption = False,
    translate: Annotated[bool, typer.Option("--translate")] = False,
    more: Annotated[bool, typer.Option("--more")] = False,
    lookup: Annotated[bool, typer.Option("--lookup")] = False,
    as_json: JsonOption = False,
) -> None:
    asked = " ".join(question or ())
    lang, bot = speak_as(asked[:MAX_QUESTION]), open_bot()
    answer_to = partial(bot.ask, explain=explain, model=not no_model, translate=translate, sums=not lookup)
    if batch is not None:
        if question:
            raise InputError(Message("terminal.question_or_batch"))
        _answer_batch(bot, answer_to, batch, game and bot.game(game).id, as_json)
        return
    answer_to = partial(answer_to, lang=lang)
    if is_interactive() and not as_json:
        answer = showing_the_search_meanwhile(partial(answer_to, asked, game))
        if answer.game is None and (named := _reply(f"{answer.message} ({_some_games(bot)}):")):
            answer = showing_the_search_meanwhile(partial(answer_to, asked, named))
        if answer.switched_off and is_yes(_reply(f"{answer.message} {said('switch_on_question')}")):
            bot.switch({answer.switched_off: True}, answer.game)
            answer = showing_the_search_meanwhile(partial(answer_to, asked, answer.game))
        answer = ask_for_missing(bot, confirm(bot, answer))
    else:
        answer = answer_to(asked, game)
    _show(bot, answer, as_json)
    if as_json:
        return
    if answer.topic:
        return
    if more:
        show_more(answer)
    elif has_more(answer) and answer.status in ("unsure", "not_covered"):
        line()
        line(say(answer.lang, "terminal.more_hint", how="--more"), dim=True)
    if answer.translatable and not translate:
        line(say(answer.lang, "terminal.translate_hint", how="--translate"), dim=True)


def _reply(prompt: str) -> str:
    try:
        return input(f"{one_line(prompt)} ").strip()
    except EOFError:
        line()
        return ""


def _some_games(bot: Rulebot) -> str:
    return ", ".join(each.id for each in bot.games()[:10])


def _show(bot: Rulebot, answer: Answer, as_json: bool) -> None:
    if as_json:
        print_json(answer.to_json())
        return
    show_answer(answer)
    if answer.is_proposal and answer.game and answer.context and answer.context.rule:
        line()
        line(say(answer.lang, "terminal.confirm_by_command"), dim=True)
        show_command(answer.game, answer.context.rule, answer.context.arguments)
    if answer.game is None:
        line(say(answer.lang, "terminal.name_a_game", games=_some_games(bot)))
    if answer.switched_off:
        print(say(answer.lang, "terminal.switch_on", game=answer.game, key=answer.switched_off))
    if answer.other_game:
        line(say(answer.lang, "terminal.switch", game=answer.other_game))


def _answer_batch(bot: Rulebot, answer_to: Callable[..., Answer], file: str, game: str | None, as_json: bool) -> None:
    for number, text in enumerate(_lines(file), 1):
        if not text.strip():
            continue
        try:
            speak_as()  # a line that cannot be read is not in the last one's language
            question, named = _entry(text)
            _show(bot, answer_to(question, named or game, lang=speak_as(question[:MAX_QUESTION])), as_json)
        except InputError as error:
            if as_json:
                print_json({"schema": SCHEMA, "line": number, "error": error.message})
            else:
                line(said("batch_line", number=number, error=error.message), fg="red")
        if not as_json:
            line()


def _lines(file: str) -> Iterator[str]:
    """Standard input is answered as it arrives, so that another program can hold a conversation through it."""
    if file != "-":
        yield from read_text(Path(file)).split("\n")
        return
    for raw in sys.stdin.buffer:
        if b"\0" in raw[:4]:  # UTF-16, as PowerShell pipes it, cannot be cut at a byte
            yield from decode(raw + sys.stdin.buffer.read(), Message("terminal.standard_input")).split("\n")
            return
        try:
            yield from decode(raw, Message("terminal.standard_input")).rstrip("\n").split("\n")
        except InputError:
            yield "\ufffd"


def _entry(text: str) -> tuple[str, str | None]:
    try:
        entry = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError(Message("terminal.batch_not_json")) from None
    if not (isinstance(entry, dict) and isinstance(entry.get("question"), str)):
        raise InputError(Message("terminal.batch_no_question"))
    if not isinstance(entry.get("game"), str | None):
        raise InputError(Message("terminal.batch_bad_game"))
    return entry["question"], entry.get("game")
