"""Uploading, removing and restoring, which only the host may do."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import Field

from rulebot.types import MAX_FILE_BYTES
from rulebot.web.bodies import Name, Restore, chunks
from rulebot.web.responses import Json
from rulebot.web.table import HOST_ONLY, AtTable

router = APIRouter(dependencies=[HOST_ONLY])
Part = Annotated[str, Field(pattern=r"^[0-9]{1,9}:", max_length=300)]
Parts = Annotated[tuple[Part, ...], Query(max_length=500)]


@router.post("/upload")
async def upload(table: AtTable, request: Request, name: Name, game: Name, new: bool = False, part: Parts = ()) -> Json:
    """The body is the file itself. `game` is one on the shelf, or with `new` the title of one to create.

    With a `part`, "SIZE:NAME", for each, the body is several photos end to end, and `name` is their book's.
    """
    parts = [(int(size), file) for size, _, file in (each.partition(":") for each in part)]
    await table.uploads.receive(table.bot, chunks(request, MAX_FILE_BYTES), name, game, new, parts)
    return Json(table.uploads.report(request), 202)


@router.get("/upload")
async def upload_progress(table: AtTable, request: Request) -> Json:
    return Json(table.uploads.report(request))


@router.get("/games/{game}/holdings")
def holdings(table: AtTable, game: Name, lang: Name | None = None) -> Json:
    return Json(table.bot.holdings(game, lang=lang))


@router.get("/removed")
def removed(table: AtTable, lang: Name | None = None) -> Json:
    return Json(table.bot.removed(lang=lang))


@router.post("/restore")
def restore(table: AtTable, asked: Restore | None = None) -> Json:
    asked = asked or Restore()
    return Json(table.bot.restore(asked.id, lang=asked.lang))


@router.delete("/games/{game}", status_code=204)
def remove_game(table: AtTable, game: Name) -> None:
    table.bot.remove(game)


@router.delete("/games/{game}/sources/{source}", status_code=204)
def remove_source(table: AtTable, game: Name, source: Name) -> None:
    table.bot.remove(game, source)


@router.delete("/games/{game}/house/{rule}", status_code=204)
def remove_house_rule(table: AtTable, game: Name, rule: Name) -> None:
    table.bot.remove_house_rule(rule, game)


@router.delete("/games/{game}/lessons/{lesson}", status_code=204)
def forget_lesson(table: AtTable, game: Name, lesson: Name) -> None:
    table.bot.lessons(game).forget([lesson])


@router.delete("/games/{game}/doubts/{doubt}", status_code=204)
def dismiss_doubt(table: AtTable, game: Name, doubt: Name) -> None:
    table.bot.lessons(game).dismiss(doubt)
