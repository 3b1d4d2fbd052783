"""`rulebot house add | list | remove`."""

from dataclasses import asdict
from typing import Annotated

import typer

from rulebot.cli.options import GameOption, JsonOption, LangOption, open_bot, print_json
from rulebot.cli.screen import line
from rulebot.facade import language
from rulebot.messages import say


def add(
    text: Annotated[list[str], typer.Argument(metavar="TEXT", help="The rule as your table plays it.")],
    game: GameOption = None,
    replaces: Annotated[str | None, typer.Option(metavar="ID", help="The printed rule that it replaces.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Add a house rule.

    Example: rulebot house add -g corona "A tied clash is settled with a die." --replaces clash-tie
    """
    rule = open_bot().add_house_rule(" ".join(text), game, replaces=replaces)
    if as_json:
        print_json(asdict(rule))
    else:
        line(say(language(None, rule.text), "terminal.house_added", id=rule.id))


def list_rules(game: GameOption = None, lang: LangOption = None, as_json: JsonOption = False) -> None:
    """List a game's house rules.

    Example: rulebot house list -g corona
    """
    lang = language(lang)
    rules = open_bot().house_rules(game, lang=lang)
    if as_json:
        print_json([asdict(rule) for rule in rules])
        return
    for number, rule in enumerate(rules, 1):
        line(rule.text, lead=f"{number}. ")
        replaced = f" · {say(lang, 'terminal.house_replaces', id=rule.replaces)}" if rule.replaces else ""
        line(rule.id + replaced, 3, dim=True)
    if not rules:
        line(say(lang, "terminal.no_house_rules"))


def remove(
    rule: Annotated[str, typer.Argument(metavar="ID", help="Its id, or its number in the list.")],
    game: GameOption = None,
) -> None:
    """Remove a house rule.

    Example: rulebot house remove -g corona 1
    """
    removed = open_bot().remove_house_rule(rule, game or rule.rpartition("/")[0])
    line(say(language(None), "terminal.house_removed", id=removed))
