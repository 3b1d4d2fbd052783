"""Changing how a game is played, which only the host may do."""

from fastapi import APIRouter

from rulebot.web.bodies import Draft, Name, Scoring, SourceRole, Switch
from rulebot.web.responses import Json
from rulebot.web.table import HOST_ONLY, AtTable

router = APIRouter(dependencies=[HOST_ONLY])


@router.post("/games/{game}/scoring")
def set_scoring(table: AtTable, game: Name, scoring: Scoring) -> Json:
    _, token = table.bot.undoable(lambda: table.bot.set_scoring(scoring.model_dump(), game), game)
    return Json({"undo": token})


@router.post("/games/{game}/house/{rule}/text")
def edit_house_rule(table: AtTable, game: Name, rule: Name, draft: Draft) -> Json:
    return Json({"id": table.bot.edit_house_rule(rule, draft.text, game).id})


@router.post("/games/{game}/sources/{source}/switch", status_code=204)
def switch(table: AtTable, game: Name, source: Name, wanted: Switch) -> None:
    table.bot.switch({source: wanted.on}, game)


@router.post("/games/{game}/sources/{source}/role", status_code=204)
def set_role(table: AtTable, game: Name, source: Name, wanted: SourceRole) -> None:
    table.bot.set_role(source, wanted.role, game)
