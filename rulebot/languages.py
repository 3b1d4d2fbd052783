"""Which language to speak: the one named, or that of the user's words, or the system's."""

import os
import re
from collections.abc import Sequence

from rulebot.errors import InputError
from rulebot.messages import Message
from rulebot.text import language_of
from rulebot.types import LANGUAGES


def language_of_figures(named: str | None, arguments: Sequence[str]) -> str:
    """The language of a `check`. Its figures' names tell it; the players' do not."""
    return language(named, " ".join(name for each in arguments for name in re.findall(r"\b(\w+) ?=", each[:500])))


def language(named: str | None, *texts: str) -> str:
    """The language named, or that of the first text that tells, or the system's, or English."""
    if named is not None:
        if named.lower() not in LANGUAGES:
            raise InputError(Message("shelf.unknown_language", name=named[:20], known=LANGUAGES))
        return named.lower()
    told = (language_of(text, by_spelling) for by_spelling in (False, True) for text in texts)
    return next(filter(None, told), None) or _system_language()


def _system_language() -> str:
    import locale

    settings = (os.environ.get(name) for name in ("RULEBOT_LANG", "LC_ALL", "LC_MESSAGES", "LANG"))
    setting = (next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)).lower()
    return "es" if setting.startswith(("es", "spanish")) else "en"
