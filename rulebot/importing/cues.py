"""The words of `locales/*/importing.yaml`, which give away a rulebook's structure."""

import re
from functools import cache

from rulebot.messages import catalogue
from rulebot.text import plain
from rulebot.types import LANGUAGES

_OPENING = 200


@cache
def either(name: str) -> str:
    """A regular expression for any entry of a list, in any language. It captures nothing."""
    entries = "|".join(entry for lang in LANGUAGES for entry in catalogue(lang, "importing")[name])
    return "(?:" + re.sub(r"\((?!\?)", "(?:", entries) + ")"


@cache
def cue(name: str) -> re.Pattern[str]:
    """Finds a list's entries as whole words in `plain` text."""
    return re.compile(rf"\b{either(name)}\b")


def mentions(text: str, name: str) -> bool:
    return cue(name).search(plain(text)) is not None


def opens_with(text: str, name: str) -> bool:
    return cue(name).match(plain(text[:_OPENING])) is not None
