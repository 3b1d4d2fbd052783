"""Running a scoring function on named figures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rulebot.answer import Missing, Result, Sequel
from rulebot.checker.arguments import parse, typed, validate, written
from rulebot.checker.categories import LARGEST
from rulebot.checker.games import rules_of
from rulebot.checker.rules import TABLE, Given, ImpossibleError, Line, MissingError, NoValueError, Players, Rule, Table
from rulebot.checker.wording import Wording, sentence
from rulebot.packs.quoting import caveat
from rulebot.text import one_line
from rulebot.types import Game, localise


@dataclass(frozen=True)
class Working:
    """A sum, as far as it could be taken."""

    rule: str
    status: Literal["computed", "needs_input", "not_covered"]
    result: Result | None = None
    passages: tuple[str, ...] = ()  # the main one first
    understood: tuple[str, ...] = ()
    missing: tuple[Missing, ...] = ()
    message: str | None = None  # why there is no verdict, where no figure is simply missing
    arguments: tuple[str, ...] = ()  # the figures so far, as `check` takes them
    totals: Mapping[str, int] | None = None  # what each player's figures add up to, even while a tie is open
    figures: Mapping[str, Mapping[str, str]] | None = None  # the same as `arguments`, by owner and figure
    unread: tuple[str, ...] = ()  # the words of a sentence that were not understood
    further: tuple[Missing, ...] = ()
    sequel: Sequel | None = None


def check(game: Game, rule: str, arguments: Sequence[str], lang: str) -> Working:
    """Work out one of a game's rules."""
    rules = {known.name: known for known in rules_of(game)}
    wording = Wording(game, lang)
    if (name := wording.find("rules", rule[:100], tuple(rules))) is None:
        raise wording.error("unknown_rule", rule=one_line(rule[:40]), known=", ".join(rules))
    wording = Wording(game, lang, rules[name])
    return work_out(rules[name], parse(rules[name], arguments, wording), wording)


def work_out(rule: Rule, given: Given, wording: Wording) -> Working:
    _refuse_signs(rule, given, wording)
    table = Table(rule, given, validate(rule, given, wording), passages=list(rule.passages))
    try:
        outcome = rule.work(table)
    except ImpossibleError as error:
        raise wording.error(error.line.key, **error.line.values) from None
    except NoValueError as error:
        return replace(so_far(table, wording), status="not_covered", message=wording.show(error.line))
    except MissingError as error:
        return replace(so_far(table, wording), missing=_missing(rule, error.wanted, wording))
    result = Result(
        f"{wording.game.id}/{rule.name}",
        wording.show(outcome.verdict),
        outcome.winners,
        outcome.points,
        outcome.value,
        tuple(sentence(wording.show(step)) for step in [*table.steps, *_assumptions(table, wording)]),
        (*(sentence(wording.show(warning)) for warning in table.warnings), *_notes(table, wording)),
        outcome.places,
    )
    sequel = outcome.sequel and Sequel(wording.say("sequel"), written(outcome.sequel), _typed(outcome.sequel))
    further = _missing(rule, table.further, wording)
    return replace(so_far(table, wording), status="computed", result=result, further=further, sequel=sequel or None)


def _refuse_signs(rule: Rule, given: Given, wording: Wording) -> None:
    """Where the bounds would not tell a player what is wrong with a minus."""
    for owner, figures in given.items():
        for name, value in figures.items():
            figure, numbers = rule.figure(name), value if isinstance(value, tuple) else (value,)
            if figure.low == 0 and any(isinstance(number, int) and number < 0 for number in numbers):
                whose = Line("whose", figure=Line(name), names=owner) if owner else Line(name)
                if figure.subtracts or figure.high == LARGEST:
                    key = "already_subtracted" if figure.subtracts else "never_negative"
                    raise wording.error(key, figure=whose)


def so_far(table: Table, wording: Wording) -> Working:
    """What was understood, with no verdict."""
    understood = []
    for owner, figures in sorted(table.given.items(), key=lambda entry: entry[0] != TABLE):
        stated = "; ".join(wording.stated(figure, value) for figure, value in figures.items())
        if owner or stated:
            line = wording.say("named", name=owner, text=stated or Line("nothing")) if owner else sentence(stated)
            understood.append(line)
    return Working(
        table.rule.name,
        "needs_input",
        passages=full_ids(wording.game, table.passages),
        understood=tuple(understood),
        arguments=written(table.given),
        totals=table.totals,
        figures=_typed(table.given),
    )


def _typed(given: Given) -> dict[str, dict[str, str]]:
    return {owner: {figure: typed(value) for figure, value in figures.items()} for owner, figures in given.items()}


def full_ids(game: Game, passages: Sequence[str]) -> tuple[str, ...]:
    ids = dict.fromkeys(name if "/" in name else f"{game.id}/{name}" for name in passages)
    return tuple(passage for passage in ids if passage in game.by_id)


def _missing(rule: Rule, wanted: Mapping[str, Players], wording: Wording) -> tuple[Missing, ...]:
    asked = ((rule.figure(name), tuple(filter(None, owners))) for name, owners in wanted.items())
    return tuple(
        Missing(figure.name, players, sentence(wording.prompt(figure, players)), figure.kind, figure.choices)
        for figure, players in asked
    )


def _assumptions(table: Table, wording: Wording) -> list[Line]:
    assumed = []
    for name, owners in table.assumed.items():
        default = table.rule.figure(name).default
        assert default is not None
        players = tuple(dict.fromkeys(owners))
        stated = wording.stated(name, default)
        assumed.append(
            stated
            if set(players) >= set(table.players) or players == (TABLE,)
            else wording.say("whose", figure=stated, names=players)
        )
    return [Line("assumed", figures="; ".join(assumed))] if assumed else []


def _notes(table: Table, wording: Wording) -> tuple[str, ...]:
    notes = []
    for passage in map(wording.game.by_id.__getitem__, full_ids(wording.game, table.noted)):
        if text := caveat(passage, wording.lang):
            notes.append(wording.say("named", name=localise(passage.title, wording.lang), text=text))
    return tuple(notes)
