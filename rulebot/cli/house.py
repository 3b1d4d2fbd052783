"""`rulebot house add | list | edit | remove`."""

import shlex
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from typing import Annotated

import typer

from rulebot.answer import Quote
from rulebot.cli.options import GameOption, JsonOption, is_interactive, open_bot, print_json
from rulebot.cli.render import show_quote
from rulebot.cli.screen import line
from rulebot.cli.speaking import said, speak_as, spoken
from rulebot.errors import RulebotError
from rulebot.facade import Rulebot
from rulebot.messages import say
from rulebot.text import one_line, sentences
from rulebot.types import KEPT_DAYS


def add(
    text: Annotated[list[str], typer.Argument(metavar="TEXT")],
    game: GameOption = None,
    replaces: Annotated[str | None, typer.Option(metavar="ID")] = None,
    sentence: Annotated[str | None, typer.Option(metavar="N|WORDS")] = None,
    as_json: JsonOption = False,
) -> None:
    bot, wording = open_bot(), " ".join(text)
    lang = speak_as(wording)
    if not (replaces or sentence or as_json):
        add_and_offer(bot, wording, game, lang, input if is_interactive() else None)
        return
    rule = bot.add_house_rule(wording, game, replaces=replaces, sentence=sentence)
    if as_json:
        print_json(asdict(rule))
        return
    _show_added(bot, rule, lang)
    if rule.replaces and not sentence and len(listed := _sentences(bot.show(rule.replaces, lang=lang))) > 1:
        line(say(lang, "terminal.replaces_whole"), dim=True)
        for number, each in enumerate(listed, 1):
            line(each, 2, f"{number}. ", dim=True)


def add_and_offer(bot: Rulebot, text: str, game: str | None, lang: str, ask: Callable[[str], str] | None) -> None:
    """Add a house rule, then offer the printed rule that it seems to change."""
    rule, game = bot.add_house_rule(text, game), bot.game(game).id
    _show_added(bot, rule, lang)
    try:
        printed = bot.rule_changed_by(text, game, lang=lang)
    except RulebotError:  # the rule is saved, and the next question tells what is wrong with the search
        return
    if printed is None:
        return
    line()
    line(say(lang, "terminal.may_replace"))
    show_quote(printed, lang, 2)
    marked = printed.text[slice(*printed.highlights[0])]
    if ask is None:
        line(say(lang, "terminal.replace_how"), dim=True)
        words = shlex.join(["rulebot", "house", "add", "-g", game, rule.text, "--replaces", printed.id])
        print(f"  {words} --sentence {shlex.quote(one_line(marked))}")
        return
    choices = dict(zip(say(lang, "terminal.replace_keys").split(), (marked, None), strict=True))
    choices |= dict.fromkeys("sy", marked)  # a plain yes is to the sentence
    with suppress(EOFError):
        if (key := ask(f"{say(lang, 'terminal.replace_question')} ").strip().lower()[:1]) in choices:
            _show_added(bot, bot.add_house_rule(text, game, replaces=printed.id, sentence=choices[key]), lang)


def _show_added(bot: Rulebot, rule: Quote, lang: str) -> None:
    line(say(lang, "terminal.house_added", id=rule.id))
    if rule.replaces_sentence:
        line(say(lang, "answer.instead_of", text=rule.replaces_sentence), dim=True)
    game = rule.id.partition("/")[0]
    for other in bot.house_rules(game, lang=lang) if rule.replaces else ():
        if other.id != rule.id and other.replaces == rule.replaces and other.superseded_by in (None, rule.id):
            line(said("house_displaces" if other.superseded_by else "house_beside", text=other.text), fg="yellow")
    if "house" in bot.switched_off(game):
        line(said("house_off", game=game), fg="yellow")


def _sentences(rule: Quote) -> list[str]:
    return [rule.text[slice(*span)] for span in sentences(rule.text)]


def list_rules(game: GameOption = None, as_json: JsonOption = False) -> None:
    lang = spoken()
    rules = open_bot().house_rules(game, lang=lang)
    if as_json:
        print_json([asdict(rule) for rule in rules])
        return
    for number, rule in enumerate(rules, 1):
        line(f"{rule.question or ''} {rule.text}".strip(), lead=f"{number}. ")
        replaced = f" · {say(lang, 'terminal.house_replaces', id=rule.replaces)}" if rule.replaces else ""
        line(rule.id + replaced, 3, dim=True)
        if rule.replaces_sentence:
            line(say(lang, "answer.instead_of", text=rule.replaces_sentence), 3, dim=True)
        if rule.superseded_by:
            line(said("superseded", id=rule.superseded_by), 3, fg="yellow")
    if not rules:
        line(say(lang, "terminal.no_house_rules"))


def edit(
    rule: Annotated[str, typer.Argument(metavar="ID")],
    text: Annotated[list[str], typer.Argument(metavar="TEXT")],
    game: GameOption = None,
    as_json: JsonOption = False,
) -> None:
    speak_as(wording := " ".join(text))
    edited = open_bot().edit_house_rule(rule, wording, game or rule.rpartition("/")[0])
    if as_json:
        print_json(asdict(edited))
    else:
        line(said("house_edited", id=edited.id))
        line(said("restorable", days=KEPT_DAYS), dim=True)


def remove(
    rule: Annotated[str, typer.Argument(metavar="ID")],
    game: GameOption = None,
) -> None:
    removed = open_bot().remove_house_rule(rule, game or rule.rpartition("/")[0])
    line(said("house_removed", id=removed))
    line(said("restorable", days=KEPT_DAYS), dim=True)
