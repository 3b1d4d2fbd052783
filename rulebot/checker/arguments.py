"""Figures as `rulebot check` takes them: "Ana points=80 reputation=7", or "region=europe" for the table."""

import re
from collections.abc import Mapping, Sequence

from rulebot.checker.rules import TABLE, Figure, Given, Line, Rule, Value
from rulebot.checker.wording import Stated, Wording
from rulebot.messages import catalogue
from rulebot.text import fold, one_line, plain
from rulebot.types import LANGUAGES

LONGEST_ARGUMENT = 500
LONGEST_NAME = 40
_KEY = re.compile(r"(?<![\w-])([\w-]+) ?= ?")
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")


def _split(argument: str) -> tuple[str, list[tuple[str, str]]]:
    name, *rest = _KEY.split(one_line(argument).replace("−", "-"))
    return name.strip(" :,;"), [(key, value.strip(" ,;")) for key, value in zip(rest[::2], rest[1::2], strict=True)]


def _join(name: str, figures: Mapping[str, str]) -> str:
    return " ".join([name, *(f"{key}={value}" for key, value in figures.items())]).strip()


def typed(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return (",".join(map(str, value)) or "none") if isinstance(value, tuple) else str(value)


def written(given: Mapping[str, Mapping[str, Value]]) -> tuple[str, ...]:
    """The arguments that give these figures."""
    table = [f"{figure}={typed(value)}" for figure, value in given.get(TABLE, {}).items()]
    players = {name: figures for name, figures in given.items() if name != TABLE}
    return (*table, *(_join(name, {key: typed(v) for key, v in figures.items()}) for name, figures in players.items()))


def supply(arguments: Sequence[str], figure: str, player: str | None, value: Value) -> tuple[str, ...]:
    """The arguments with one figure added or replaced. `value` is as it was typed; `check` judges it."""
    text = one_line(typed(value)).replace("=", " ")
    merged = list(arguments)
    for index, argument in enumerate(arguments):
        name, pairs = _split(argument[:LONGEST_ARGUMENT])
        if fold(name) == fold(player or TABLE) and (player or figure in dict(pairs)):
            merged[index] = _join(name, {**dict(pairs), figure: text})
            return tuple(merged)
    return (*merged, _join(player or TABLE, {figure: text}))


def parse(rule: Rule, arguments: Sequence[str], wording: Wording) -> Given:
    """The figures of these arguments. One with no name goes to the player before it, as when quotes are left out."""
    given: Given = {}
    player = TABLE
    names = tuple(figure.name for figure in rule.figures)
    for argument in arguments:
        if len(argument) > LONGEST_ARGUMENT:
            raise wording.error("too_long", text=one_line(argument[:30]), limit=LONGEST_ARGUMENT)
        name, pairs = _split(argument)
        if "=" in name or (name and not any("=" in other for other in arguments) and re.search(r"\d", name)):
            raise wording.error("not_a_figure", text=name, example=wording.example(rule)[-1])
        if name and rule.players[1]:
            if len(name) > LONGEST_NAME:
                raise wording.error("too_long", text=name[:30], limit=LONGEST_NAME)
            if fold(name) in map(fold, given):
                raise wording.error("name_twice", name=name)
            given[player := name] = {}
        for key, text in pairs:
            if (found := wording.find("figures", key, names)) is None:
                raise wording.error(
                    "unknown_figure", figure=key, known=", ".join(wording.to_type(each, names) for each in names)
                )
            figure = rule.figure(found)
            if not figure.table and player == TABLE:
                raise wording.error("whose_figure", figure=key, example=wording.example(rule)[-1])
            figures = given.setdefault(TABLE if figure.table else player, {})
            if found in figures:
                raise wording.error("figure_twice", figure=_whose(figure, player))
            figures[found] = _value(figure, text, _whose(figure, player), wording)
    return given


def _whose(figure: Figure, player: str) -> Line:
    return Line(figure.name) if figure.table else Line("whose", figure=Line(figure.name), names=player)


def _is(answer: str, text: str) -> bool:
    return any(plain(text) in catalogue(lang, "checker")["answers"][answer] for lang in LANGUAGES)


def _value(figure: Figure, text: str, whose: Line, wording: Wording) -> Value:
    if figure.kind == "yes-no":
        if not _is("yes", text) and not _is("no", text):
            raise wording.error("not_yes_or_no", figure=whose, text=text)
        return _is("yes", text)
    if figure.kind == "choice":
        if (choice := wording.find("figures", text, figure.choices)) is None:
            raise wording.error("not_a_choice", figure=whose, text=text, known=", ".join(figure.choices))
        return choice
    if figure.kind == "number":
        if not _NUMBER.fullmatch(text):
            raise wording.error("not_a_number", figure=whose, text=text)
        return int(text)
    entries = [] if _is("none", text) else re.split(r"[ ,;+/]+", text)
    if not all(map(_NUMBER.fullmatch, entries)):
        raise wording.error("not_numbers", figure=whose, text=text)
    # A lone 0 is how people say "none" of things that cannot be worth 0.
    return () if entries == ["0"] and figure.low > 0 else tuple(map(int, entries))


def validate(rule: Rule, given: Given, wording: Wording) -> dict[str, str]:
    """Refuse figures that no game could come to. Returns player -> the role that the name stands for."""
    players = [name for name in given if name != TABLE]
    if not rule.players[0] <= len(players) <= rule.players[1]:
        example = " ".join(f'"{argument}"' for argument in wording.example(rule))
        raise wording.error(
            "player_count", low=rule.players[0], high=rule.players[1], count=len(players), example=example
        )
    for owner, figures in given.items():
        for name, value in figures.items():
            _bounds(rule.figure(name), value, owner, wording)
    for figure in rule.figures:
        values = {name: given[name].get(figure.name) for name in players if figure.unique}
        for held in filter(None, values.values()):
            if len(holders := tuple(name for name in values if values[name] == held)) > 1:
                raise wording.error("only_one", figure=Stated(figure.name, held), names=holders)
    roles: dict[str, str] = {}
    for name in players:
        if (role := wording.find("figures", name, rule.roles)) in roles.values():
            raise wording.error("name_twice", name=name)
        if role:
            roles[name] = role
        elif rule.roles_only:
            raise wording.error("not_a_role", name=name, known=tuple(map(Line, rule.roles)))
    return roles


def _bounds(figure: Figure, value: Value, owner: str, wording: Wording) -> None:
    numbers = value if isinstance(value, tuple) else () if isinstance(value, str) else (value,)
    if len(numbers) > figure.longest:
        raise wording.error("too_many", figure=_whose(figure, owner), count=len(numbers), limit=figure.longest)
    for number in numbers:
        if not figure.low <= number <= figure.high:
            raise wording.error(
                "out_of_bounds", figure=_whose(figure, owner), value=number, low=figure.low, high=figure.high
            )
