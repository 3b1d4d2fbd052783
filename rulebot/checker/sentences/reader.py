"""Choosing the rule that a sentence asks for."""

from rulebot.answer import Context
from rulebot.checker.working import Working
from rulebot.types import Game


def read(game: Game, question: str, lang: str, context: Context | None) -> Working | None:
    """Until the grammar lands, every question is left to the lookup."""
    return None
