"""Teaching from a file: the passages go out, and questions about them come back."""

import json
from dataclasses import dataclass

from rulebot.errors import UselessReplyError
from rulebot.messages import Message
from rulebot.packs.quoting import quote
from rulebot.packs.shelf import Shelf
from rulebot.teaching import ties
from rulebot.teaching.notebook import editing
from rulebot.teaching.replies import read_reply
from rulebot.text import one_line, plain
from rulebot.types import MAX_QUESTION, Game, Lesson

_NO_PASSAGE = ("null", "none")  # null, written as a string


@dataclass(frozen=True)
class FileReport:
    """What a file taught."""

    game: str
    added: int  # new questions, the gaps among them
    gaps: int
    known: int  # taught before, or marked otherwise at the table
    dropped: int  # empty or too long
    unknown_ids: tuple[str, ...]
    broken_lines: tuple[int, ...]  # where an entry starts that is cut off or unreadable
    untaught: tuple[str, ...]  # the passages that have no question yet, from any teacher


def export(game: Game, lang: str) -> str:
    quotes = (quote(game, passage, lang) for passage in game.passages)
    return "".join(
        json.dumps({"id": each.id, "title": each.title, "text": each.text}, ensure_ascii=False) + "\n"
        for each in quotes
    )


def learn(shelf: Shelf, game_id: str, data: bytes, name: str) -> FileReport:
    reply = read_reply(data, name)
    if not any(entry.questions for entry in reply.entries):
        raise UselessReplyError(
            "empty",
            Message("teaching.reply_empty", name=name),
        )
    with editing(shelf, game_id) as notebook:
        game = notebook.pack.game
        offered: list[Lesson] = []
        unknown: dict[str, None] = {}
        for entry in reply.entries:
            written = "null" if entry.id is None else one_line(entry.id)
            short = written.lower().removeprefix(f"{game_id}/")
            passage = game.by_id.get(f"{game_id}/{short}") if entry.id is not None else None
            if passage or short in _NO_PASSAGE:
                asked = (ties.split(one_line(question)) for question in entry.questions)
                offered += [ties.lesson(question, passage, number, "file") for number, question in asked]
            else:
                unknown[written[:120]] = None
        # With no passage of this game, its gaps are another game's too.
        if unknown and not any(lesson.passage for lesson in offered):
            raise UselessReplyError(
                "other_game",
                Message("teaching.reply_other_game", name=name, game=game_id, ids=list(unknown)[:3]),
            )
        usable = [lesson for lesson in offered if len(lesson.question) <= MAX_QUESTION and plain(lesson.question)]
        added = notebook.add("file", usable)
        taught = {lesson.passage for lesson in (*notebook.pack.lessons, *added) if not lesson.wrong}
    return FileReport(
        game=game_id,
        added=len(added),
        gaps=sum(lesson.passage is None for lesson in added),
        known=len(usable) - len(added),
        dropped=len(offered) - len(usable),
        unknown_ids=tuple(unknown),
        broken_lines=tuple(reply.broken_lines),
        untaught=tuple(each.id for each in game.passages if each.id not in taught and each.kind != "front"),
    )
