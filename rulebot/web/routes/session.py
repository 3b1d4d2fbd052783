"""What the page needs before it can show anything: its words, who is holding it, and what has changed."""

import io
from contextlib import suppress
from urllib.parse import urlsplit

import segno
from fastapi import APIRouter, Request, Response

from rulebot.errors import InputError
from rulebot.languages import language
from rulebot.messages import Message, catalogue
from rulebot.types import KEPT_DAYS, MAX_FILE_BYTES, MAX_PASSAGE, MAX_QUESTION
from rulebot.web.bodies import MAX_JSON_BYTES, Address, Name
from rulebot.web.responses import Json, RefusedError
from rulebot.web.table import HOST_ONLY, AtTable

router = APIRouter()


@router.get("/table")
async def seat(table: AtTable, request: Request) -> Json:
    return Json(
        {
            "host": request.state.is_host,
            "game": table.game,
            "warm": table.warm.is_set(),
            "address": table.invitation and table.invitation.partition("?")[0],
            "addresses": [urlsplit(link).hostname for link in table.links] if request.state.is_host else [],
            "limits": {
                "kept_days": KEPT_DAYS,
                "question": MAX_QUESTION,
                "house_rule": MAX_PASSAGE,
                "upload": MAX_FILE_BYTES,
                "body": MAX_JSON_BYTES,
            },
        }
    )


@router.get("/news")
def news(table: AtTable, request: Request, game: Name | None = None) -> Json:
    """What a page polls, to know when what it shows has gone stale."""
    rules = edition = None
    with suppress(InputError):  # a game that is gone or damaged has none, which is news too
        if game:
            rules, edition = table.bot.edition(game, rules_only=True), table.bot.edition(game)
    upload = table.uploads.report(request) if request.state.is_host else None
    games = [each.id for each in table.bot.games()]
    return Json({"rules": rules, "edition": edition, "games": games, "warm": table.warm.is_set(), "upload": upload})


@router.get("/words/{lang}")
def words(lang: Name) -> Json:
    return Json(catalogue(language(lang), "web"))


@router.get("/invitation")
def invitation(table: AtTable) -> Response:
    """The players' QR code, so that a latecomer can scan it from a neighbour's phone."""
    if table.invitation is None:
        raise RefusedError(404, Message("server.no_invitation"))
    picture = io.BytesIO()
    segno.make_qr(table.invitation).save(picture, kind="svg", scale=8, light="white")
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.post("/invitation", status_code=204, dependencies=[HOST_ONLY])
def choose_address(table: AtTable, chosen: Address) -> None:
    links = {urlsplit(link).hostname: link for link in table.links}
    if chosen.address not in links:
        raise InputError(Message("server.bad_address", address=chosen.address[:40], own=[*links]))
    table.invitation = links[chosen.address]
