"""Ids for games, sources and passages: readable, and safe as file names on any system."""

import hashlib
import re
from collections.abc import Container
from contextlib import suppress
from itertools import count
from string import capwords

from rulebot.errors import InputError, UnclearGameError
from rulebot.messages import Message
from rulebot.packs.shelf import Shelf, UnknownGameError, spelled
from rulebot.text import one_line, plain, slug, stop_words, words

HOUSE = "house"  # the key of the house rules' source
_RESERVED = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")  # Windows keeps these for devices
_LONGEST_TITLE = 200
_ID_WORDS = 24
_MOST_CHOICES = 5


def checked_title(typed: str) -> str:
    title = one_line(typed)
    if not words(title):
        raise InputError(Message("imports.bad_title", title=title[:40]))
    if len(title) > _LONGEST_TITLE:
        raise InputError(Message("imports.title_too_long", limit=_LONGEST_TITLE))
    return title


def game_id(shelf: Shelf, typed: str, title: str | None) -> tuple[str, UnclearGameError | None]:
    """The game that the user means, which may not exist yet, and the doubt where they gave only a part of its name.

    "Skerry" may be Skerry Islands or another game, whose book must not replace its own.
    """
    with suppress(UnknownGameError):
        return shelf.find(typed, exact=True), None
    wanted = spelled(typed)
    known = {game: shelf.spellings(game) for game in shelf.ids()}
    found = [game for game, names in known.items() if any(f"-{wanted}-" in f"-{name}-" for name in names)]
    if found and title is None and not stop_words().issuperset(words(typed)):
        games = {game: shelf.title(game) for game in found[:_MOST_CHOICES]}
        doubt = UnclearGameError(
            Message("shelf.could_mean", name=typed, titles=[*games.values()]), games, as_title(typed)
        )
        return found[0] if len(found) == 1 else new_id(typed), doubt
    # "-g base --name 'Moon Base'" names a new game, and must not rename Shackleton Base.
    if title and (named := [game for game in found if spelled(title) in known[game]]):
        return named[0], None
    return new_id(typed), None


def new_id(typed: str) -> str:
    wanted = spelled(typed)
    if wanted != slug(typed):  # the slug has lost a part of the name, so it may be another game's too
        return f"{slug(typed) or 'game'}-{_digest(wanted, 6)}"
    return f"{wanted}-game" if _RESERVED.fullmatch(wanted) else wanted


def as_title(typed: str) -> str:
    return capwords(typed.replace("-", " ")) if typed == slug(typed) else typed


def source_key(hint: str, taken: Container[str]) -> str:
    key = slug(hint) or "rules"
    return unused(f"{key}-rules" if key == HOUSE or _RESERVED.fullmatch(key) else key, taken)


def passage_name(title: str, section: str, text: str) -> str:
    """Made from the content, so that everyone who imports the same book gets the same ids."""
    telling = [word for word in words(title or text[:200]) if word not in stop_words() and word.isascii()]
    stem = "-".join(telling[:3])[:_ID_WORDS].strip("-") or "rule"
    return f"{stem}-{_digest(plain(f'{section} {text}'), 5)}"


def unused(name: str, taken: Container[str]) -> str:
    return name if name not in taken else next(new for n in count(2) if (new := f"{name}-{n}") not in taken)


def _digest(text: str, length: int) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:length]
