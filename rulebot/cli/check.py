"""`rulebot tie`, `check` and `score`."""

import re
from dataclasses import asdict
from typing import Annotated

import typer

from rulebot.answer import Answer
from rulebot.cli.options import GameOption, JsonOption, is_interactive, open_bot, print_json
from rulebot.cli.render import show_answer, show_command
from rulebot.cli.screen import line
from rulebot.cli.speaking import said, speak_as_figures
from rulebot.cli.sum_form import ask_for_missing, fill_in
from rulebot.facade import Rulebot

Players = Annotated[list[str] | None, typer.Argument(metavar="PLAYER...")]


def tie(players: Players = None, game: GameOption = None, as_json: JsonOption = False) -> None:
    bot, lang = open_bot(), speak_as_figures(players or ())
    _finish(bot, bot.tie(players or (), game, lang=lang), as_json)


def check(
    rule: Annotated[str | None, typer.Argument(metavar="[RULE]")] = None,
    arguments: Annotated[list[str] | None, typer.Argument(metavar="[ARG]...")] = None,
    game: GameOption = None,
    as_json: JsonOption = False,
) -> None:
    bot, lang = open_bot(), speak_as_figures(arguments or ())
    if rule:
        _finish(bot, bot.check(rule, arguments or (), game, lang=lang), as_json)
        return
    forms, game = bot.rules(game, lang=lang), bot.game(game).id
    if as_json:
        print_json([asdict(form) for form in forms])
        return
    for form in forms:
        line(form.title, lead=f"{form.name}: ", bold=True)
        line(", ".join(figure.typed_as for figure in form.figures), 2, dim=True)
        show_command(game, form.name, form.typed_example)


def score(players: Players = None, game: GameOption = None, as_json: JsonOption = False) -> None:
    bot, lang = open_bot(), speak_as_figures(players or ())
    sheet = bot.score_sheet(game, lang=lang)
    if not players and as_json:
        print_json(asdict(sheet))
        return
    answer = bot.score(players, game, lang=lang) if players else fill_in(bot, sheet, game, lang)
    _finish(bot, answer, as_json, asking=not players)


def _finish(bot: Rulebot, answer: Answer, as_json: bool, asking: bool = False) -> None:
    if as_json:
        print_json(answer.to_json())
    else:
        _point_out_figures_in_names(answer)
        show_answer(ask_for_missing(bot, answer) if asking or is_interactive() else answer)


def _point_out_figures_in_names(answer: Answer) -> None:
    """Of "Eva 3" with no figures, the 3 was probably meant as one. Beside a "Player 1", "Player 2" is just a name."""
    figures = answer.figures or {}
    numbered = [found for name in figures if (found := re.fullmatch(r"(.+) ([+-]?\d+)", name))]
    stems = [found[1].casefold() for found in numbered]
    for found in numbered:
        name, stem, number = found[0], found[1], found[2]
        wanted = next((need.figure for need in answer.missing if name in need.players), None)
        if wanted and not figures[name] and stems.count(stem.casefold()) == 1:
            line(said("figure_in_name", name=name, stem=stem, number=number, figure=wanted), fg="yellow")
