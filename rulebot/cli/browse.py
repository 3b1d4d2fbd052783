"""`rulebot games`, `use`, `faq`, `cards`, `guide`, `show` and `setup`."""

from dataclasses import asdict
from typing import Annotated

import typer

from rulebot.cli.options import GameOption, JsonOption, complete_game, open_bot, print_json
from rulebot.cli.render import scope, show_in_order, show_quote
from rulebot.cli.screen import line
from rulebot.cli.speaking import speak_as, spoken
from rulebot.errors import InputError
from rulebot.messages import Message, say

_WHOLE_CARDS = 8  # more matches than this are only named


def games(as_json: JsonOption = False) -> None:
    lang = spoken()
    found = open_bot().games(lang=lang)
    if as_json:
        print_json([asdict(game) for game in found])
        return
    width = max((len(game.id) for game in found), default=0)
    for game in found:
        marks = {"tonight_mark": game.tonight, "imported_mark": not game.bundled, "damaged_mark": game.problem}
        remarks = ", ".join(say(lang, f"terminal.{mark}", problem=game.problem) for mark in marks if marks[mark])
        line(game.title + (f" ({remarks})" if remarks else ""), lead=f"{game.id:<{width}}  ", bold=game.tonight)


def use(
    game: Annotated[list[str] | None, typer.Argument(metavar="[GAME]", autocompletion=complete_game)] = None,
    clear: Annotated[bool, typer.Option("--clear")] = False,
) -> None:
    bot, lang = open_bot(), spoken()
    if game and clear:
        raise InputError(Message("terminal.game_or_clear"))
    if game or clear:
        bot.use(" ".join(game) if game else None)
    titles = [each.title for each in bot.games(lang=lang) if each.tonight]
    line(say(lang, "terminal.tonight", title=titles[0]) if titles else say(lang, "terminal.no_game_tonight"))


def faq(
    words: Annotated[list[str] | None, typer.Argument(metavar="[WORDS]...")] = None,
    game: GameOption = None,
    as_json: JsonOption = False,
) -> None:
    sought = " ".join(words or ())
    lang = speak_as(sought)
    rulings = open_bot().faq(game, sought, lang=lang)
    if as_json:
        print_json([asdict(ruling) for ruling in rulings])
        return
    for ruling in rulings:
        show_quote(ruling, lang, question_first=True)
        line()
    if not rulings:
        line(say(lang, "terminal.no_rulings"))


def cards(
    words: Annotated[list[str] | None, typer.Argument(metavar="[WORDS]...")] = None,
    game: GameOption = None,
    as_json: JsonOption = False,
) -> None:
    sought = " ".join(words or ())
    lang = speak_as(sought)
    found = open_bot().cards(game, sought, lang=lang)
    if as_json:
        print_json([asdict(card) for card in found])
    elif not found:
        line(say(lang, "terminal.no_cards"))
    elif sought and len(found) <= _WHOLE_CARDS:
        for card in found:
            show_quote(card, lang)
            line()
    else:
        groups: dict[str, list[str]] = {}
        for card in found:
            groups.setdefault(" · ".join(filter(None, (card.source.section, *scope(card, lang)))), []).append(
                card.title
            )
        for heading, titles in groups.items():
            line(heading, bold=True)
            line("\n".join(titles), 2)


def guide(
    topic: Annotated[list[str] | None, typer.Argument(metavar="[TOPIC]")] = None,
    game: GameOption = None,
    as_json: JsonOption = False,
) -> None:
    name = " ".join(topic or ())
    lang = speak_as(name)
    found = open_bot().guide(game, name, lang=lang)
    if as_json:
        print_json(asdict(found))
        return
    line(found.title if found.passages else say(lang, "terminal.no_guide"), bold=True)
    show_in_order(found.passages, lang)
    if found.topics and not name:
        line()
        line(say(lang, "terminal.topics", topics=", ".join(found.topics)), dim=True)


def show(
    passage: Annotated[str, typer.Argument(metavar="ID")],
    game: GameOption = None,
    as_json: JsonOption = False,
) -> None:
    lang = spoken()
    quote = open_bot().show(passage, game, lang=lang)
    if as_json:
        print_json(asdict(quote))
        return
    show_quote(quote, lang, in_full=True)
    for name, reference in zip(quote.source.cites, quote.source.references, strict=True):
        line(reference, 2, f"{name}: ", dim=True)


def setup(
    game: GameOption = None,
    players: Annotated[int | None, typer.Option("--players", "-p", metavar="N")] = None,
    as_json: JsonOption = False,
) -> None:
    bot, lang = open_bot(), spoken()
    if as_json:
        print_json([asdict(step) for step in bot.setup(game, players, lang=lang)])
        return
    found, title = bot.checklist(game, players, lang=lang), bot.game(game, lang=lang).title
    line(say(lang, "terminal.setup_for" if players else "terminal.setup", title=title, players=players), bold=True)
    for notice in found.notices:
        line(notice)
    if pages := [str(quote.source.page) for quote in found.guessed_from if quote.source.page]:
        line(say(lang, "setup.pages", pages=", ".join(pages)), dim=True)
    for number, step in [*enumerate(found.steps, 1), *((0, step) for step in found.left_out if step.overridden)]:
        quote = step.quotes[0]
        house = quote.source.kind == "house" and say(lang, "setup.own" if step.own else "terminal.house_rule")
        labels = [f"{label}: " for label in (quote.expansion, house or step.variant) if label]
        lead = f"[ ] {number:>2}. " if number else f"{say(lang, 'setup.left_out')}: "
        line("".join(labels) + quote.text, lead=lead, dim=not number)
        if note := quote.caution:
            line(note, 8, f"{say(lang, 'terminal.note')}: ", dim=True)
    if not found.steps:
        line(say(lang, "terminal.no_setup"))
