"""What can be worked out for a game, as plain data from which a form or a listing is made."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from rulebot.checker.arguments import parse, typed
from rulebot.checker.games import rules_of
from rulebot.checker.rules import Figure, Kind, Rule, Series
from rulebot.checker.wording import Wording
from rulebot.checker.working import full_ids
from rulebot.errors import InputError
from rulebot.types import LANGUAGES, Game


@dataclass(frozen=True)
class Choice:
    name: str
    label: str


@dataclass(frozen=True)
class RoleForm:
    name: str
    label: str
    spellings: tuple[str, ...]


@dataclass(frozen=True)
class FigureForm:
    name: str
    label: str
    kind: Kind
    choices: tuple[Choice, ...]
    low: int | None  # the bounds of a number, or of each number in a list
    high: int | None
    longest: int | None  # of a list
    per_player: bool
    required: bool  # the others have a default, or are asked for where they change the outcome
    tiebreak: bool
    hidden: bool  # a form needs no row for it
    default: str | None  # what leaving it out means, as it would be typed
    role: str | None  # the only one of the rule's `roles` that has it
    rounds: bool  # a list with an entry for each round
    unique: bool  # no two players can hold it, or have the same place
    player_counts: tuple[int, ...] | None  # a form has a row for it only with so many players
    typed_as: str  # its name in the asker's language, which `check` takes too


@dataclass(frozen=True)
class RuleForm:
    name: str
    title: str
    example: tuple[str, ...]  # arguments that `check` computes
    passages: tuple[str, ...]
    min_players: int  # both 0 where the rule takes no players
    max_players: int
    names: tuple[str, ...]  # players' names that mean something to the rule, such as the powers
    fixed_names: bool  # whether no other name will do
    figures: tuple[FigureForm, ...]
    roles: tuple[RoleForm, ...]  # what `names` stand for
    series: Series | None
    final: bool  # the others come up again and again in one game
    typed_example: tuple[str, ...]  # `example`, in the asker's language


def describe(game: Game, lang: str) -> tuple[RuleForm, ...]:
    """Every rule that can be worked out."""
    return tuple(_rule_form(rule, Wording(game, lang, rule)) for rule in rules_of(game))


def sheet(game: Game, lang: str) -> RuleForm:
    """The end-of-game sheet."""
    forms = {form.name: form for form in describe(game, lang)}
    return forms.get("final") or forms["winner" if game.box.tiebreak else "pad"]


def _rule_form(rule: Rule, wording: Wording) -> RuleForm:
    return RuleForm(
        rule.name,
        wording.title(rule.name),
        rule.example,
        full_ids(wording.game, rule.passages),
        *rule.players,
        tuple(map(wording.label, rule.roles)),
        rule.roles_only,
        tuple(_figure_form(figure, rule, wording) for figure in rule.figures),
        tuple(RoleForm(role, wording.label(role), tuple(wording.spellings("figures", role))) for role in rule.roles),
        rule.series,
        rule.is_final,
        wording.example(rule),
    )


def _figure_form(figure: Figure, rule: Rule, wording: Wording) -> FigureForm:
    counted = figure.kind in ("number", "numbers")
    return FigureForm(
        figure.name,
        wording.label(figure.name),
        figure.kind,
        tuple(Choice(choice, wording.label(choice)) for choice in figure.choices),
        figure.low if counted else None,
        figure.high if counted else None,
        figure.longest if figure.kind == "numbers" else None,
        not figure.table,
        figure.required,
        figure.tiebreak,
        figure.hidden,
        None if figure.default is None else typed(figure.default),
        figure.role,
        figure.rounds,
        figure.unique,
        figure.player_counts,
        wording.to_type(figure.name, tuple(each.name for each in rule.figures)),
    )


def sheet_for(game: Game, arguments: Sequence[str]) -> str:
    """The rule that scores these players: the game's sheet, or the pad where they give plain points."""
    rules = {rule.name: rule for rule in rules_of(game)}
    name = sheet(game, LANGUAGES[0]).name
    for rule in (rules[name], rules["pad"]):
        with suppress(InputError):
            parse(rule, arguments, Wording(game, LANGUAGES[0], rule))
            return rule.name
    return name
