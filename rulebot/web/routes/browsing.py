"""Reading a game. None of it needs a model."""

import re
from dataclasses import asdict
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated

from fastapi import APIRouter, Header, Query, Request, Response

from rulebot.facade import Rulebot, marked_page, source_rows
from rulebot.languages import language
from rulebot.web.bodies import Name
from rulebot.web.responses import Json, for_caller
from rulebot.web.table import AtTable

if TYPE_CHECKING:
    from rulebot.importing.readers.pdf.picture import MarkedPage

router = APIRouter()
_SPANS = r"^([0-9]{1,4}-[0-9]{1,4},?){0,3}$"


@router.get("/games")
def games(table: AtTable, request: Request, lang: Name | None = None) -> Json:
    found = table.bot.games(lang=lang)
    return Json([{**asdict(game), "problem": game.problem and for_caller(request, game.problem)} for game in found])


@router.get("/games/{game}/passages")
def passages(
    table: AtTable, game: Name, lang: Name | None = None, if_none_match: Annotated[str, Header()] = ""
) -> Response:
    """A whole book, which a phone fetches again only when it has changed."""
    lang = language(lang)
    tag = f'"{table.bot.edition(game)}-{lang}"'
    if tag in if_none_match:
        return Response(status_code=304, headers={"ETag": tag})
    return Response(_book(table.bot, game, lang, tag), headers={"ETag": tag}, media_type=Json.media_type)


@lru_cache(maxsize=4)
def _book(bot: Rulebot, game: str, lang: str, _tag: str) -> bytes:
    return bytes(Json(bot.passages(game, lang=lang)).body)


@router.get("/games/{game}/passages/{name}")
def passage(table: AtTable, game: Name, name: Name, lang: Name | None = None) -> Json:
    return Json(table.bot.show(f"{game}/{name}", lang=lang))


@router.get("/games/{game}/passages/{name}/page")
def page_image(table: AtTable, game: Name, name: Name, mark: Annotated[str, Query(pattern=_SPANS)] = "") -> Response:
    return Response(
        _page(table.bot, f"{game}/{name}", mark, table.bot.edition(game, rules_only=True)).image,
        media_type="image/jpeg",
    )


@router.get("/games/{game}/passages/{name}/page/mark")
def page_mark(table: AtTable, game: Name, name: Name, mark: Annotated[str, Query(pattern=_SPANS)] = "") -> Json:
    return Json(_page(table.bot, f"{game}/{name}", mark, table.bot.edition(game, rules_only=True)).mark)


@lru_cache(maxsize=4)
def _page(bot: Rulebot, passage: str, mark: str, _edition: str) -> "MarkedPage":
    """A phone asks for the mark and then for the picture, and a scan takes seconds to find either in."""
    return marked_page(bot, passage, [(int(start), int(end)) for start, end in re.findall(r"(\d+)-(\d+)", mark)])


@router.get("/games/{game}/faq")
def faq(table: AtTable, game: Name, lang: Name | None = None) -> Json:
    return Json(table.bot.faq(game, lang=lang))


@router.get("/games/{game}/cards")
def cards(table: AtTable, game: Name, lang: Name | None = None) -> Json:
    return Json(table.bot.cards(game, lang=lang))


@router.get("/games/{game}/guide")
def guide(table: AtTable, game: Name, topic: Name = "", lang: Name | None = None) -> Json:
    return Json(table.bot.guide(game, topic, lang=lang))


@router.get("/games/{game}/glossary")
def glossary(table: AtTable, game: Name) -> Json:
    return Json(table.bot.glossary(game))


@router.get("/games/{game}/setup")
def setup(table: AtTable, game: Name, players: int | None = None, lang: Name | None = None) -> Json:
    return Json(table.bot.setup(game, players, lang=lang))


@router.get("/games/{game}/rules")
def rules(table: AtTable, game: Name, lang: Name | None = None) -> Json:
    sheet = table.bot.score_sheet(game, lang=lang)
    return Json({"sheet": sheet.name, "rules": table.bot.rules(game, lang=lang)})


@router.get("/games/{game}/scoring")
def scoring(table: AtTable, game: Name) -> Json:
    return Json(table.bot.scoring(game))


@router.get("/games/{game}/sources")
def sources(table: AtTable, game: Name, lang: Name | None = None) -> Json:
    return Json(source_rows(table.bot, game, language(lang)))


@router.get("/games/{game}/house")
def house_rules(table: AtTable, game: Name, lang: Name | None = None) -> Json:
    return Json(table.bot.house_rules(game, lang=lang))
