"""The language of a run: the one named with `--lang`, or else that of the user's words, or else the system's."""

from collections.abc import Sequence

from rulebot.languages import language, language_of_figures
from rulebot.messages import say

_named: str | None = None
_told: str | None = None


def name_language(named: str | None) -> None:
    global _named, _told
    _named, _told = None if named is None else language(named), None


def speak_as(*words: str) -> str:
    """Go on in the language of these words. Call it before anything that may fail, since errors follow it too."""
    global _told
    _told = language(_named, *words)
    return _told


def speak_as_figures(arguments: Sequence[str]) -> str:
    global _told
    _told = language_of_figures(_named, arguments)
    return _told


def spoken() -> str:
    return _told or language(_named)


def said(name: str, /, **values: object) -> str:
    """A message of `terminal.yaml`, in the language of the run."""
    return say(spoken(), f"terminal.{name}", **values)
