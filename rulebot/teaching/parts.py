"""A book in parts for a chat assistant: each is one file, prompt included, whose reply fits in one message."""

import math
from dataclasses import dataclass

from rulebot.errors import InputError
from rulebot.messages import Message, say
from rulebot.packs.pack import Pack
from rulebot.packs.sentences import heading, tamed
from rulebot.teaching import ties
from rulebot.types import Game, Passage, localise

_QUESTIONS = 260  # in a part, at most: about 5,000 tokens of reply
_GAPS = 3  # for each passage
_MAX_REFERENCE = 100_000  # characters; gaps are asked for only where the assistant can be shown the whole book


@dataclass(frozen=True)
class Part:
    number: int
    passages: int
    untaught: int


@dataclass(frozen=True)
class Coverage:
    """How much of a game is taught."""

    game: str
    passages: int
    untaught: tuple[str, ...]
    parts: tuple[Part, ...]


def coverage(pack: Pack) -> Coverage:
    waiting = dict.fromkeys(passage.id for passage in ties.untaught(pack.game, pack.lessons))
    parts = tuple(
        Part(number, len(part), sum(passage.id in waiting for passage in part))
        for number, part in enumerate(_parts(pack.game), 1)
    )
    return Coverage(pack.id, sum(part.passages for part in parts), tuple(waiting), parts)


def worksheet(game: Game, number: int, lang: str) -> str:
    parts = _parts(game)
    if not 1 <= number <= len(parts):
        raise InputError(Message("teaching.no_part", game=game.id, parts=len(parts)).worded(lang))
    part = parts[number - 1]
    others = "\n\n".join(
        f"## {heading(each, '')}\n{tamed(localise(each.text, ''))}" for each in ties.teachable(game) if each not in part
    )
    with_gaps = sum(len(localise(each.text, "")) for each in ties.teachable(game)) <= _MAX_REFERENCE
    gaps = say(lang, "teaching.sheet_gaps", count=_GAPS * len(part)) if with_gaps else ""
    pieces = [say(lang, "teaching.sheet", number=number, parts=len(parts), gaps=gaps)]
    for passage in part:
        wanted = say(lang, "teaching.sheet_passage", id=passage.id, count=ties.questions_wanted(passage))
        pieces.append(f"## {heading(passage, '')}\n{wanted}\n{ties.shown(passage)}")
    if with_gaps and others:
        pieces += [say(lang, "teaching.sheet_rest"), others]
    return "\n\n".join(pieces) + "\n"


def _parts(game: Game) -> list[list[Passage]]:
    """Of about equal size. They do not depend on what is taught, so a part keeps its number."""
    passages = ties.teachable(game)
    sizes = [ties.questions_wanted(passage) + _GAPS for passage in passages]
    share = sum(sizes) / max(math.ceil(sum(sizes) / _QUESTIONS), 1)
    parts: dict[int, list[Passage]] = {}
    so_far = 0
    for passage, size in zip(passages, sizes, strict=True):
        parts.setdefault(int((so_far + size / 2) / share), []).append(passage)
        so_far += size
    return list(parts.values())
