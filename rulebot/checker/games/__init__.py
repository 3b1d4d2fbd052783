"""The scoring functions, one file a game. A file is named after its game's id, with _ for -, and lists `RULES`."""

from importlib import import_module
from importlib.util import find_spec

from rulebot.checker.chain import chain_rule
from rulebot.checker.rules import Rule
from rulebot.types import Game


def has_scoring_file(game: Game) -> bool:
    return game.box.bundled and find_spec(_module(game)) is not None


def rules_of(game: Game) -> tuple[Rule, ...]:
    """All that can be worked out for a game."""
    if has_scoring_file(game):
        rules: tuple[Rule, ...] = import_module(_module(game)).RULES
        return rules
    return (chain_rule(game.box.tiebreak, game.box.players),) if game.box.tiebreak else ()


def _module(game: Game) -> str:
    return f"{__name__}.{game.id.replace('-', '_')}"
