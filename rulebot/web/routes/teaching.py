"""What any player may add: marks on answers and house rules, each with a token that takes it back."""

from collections.abc import Callable
from dataclasses import asdict
from typing import TYPE_CHECKING

from fastapi import APIRouter

from rulebot.messages import Message
from rulebot.web.bodies import Draft, HouseRule, Mark, Name, Undo
from rulebot.web.responses import Json, RefusedError
from rulebot.web.table import AtTable, Table

if TYPE_CHECKING:
    from rulebot.teaching import Taught

router = APIRouter()


@router.get("/games/{game}/lessons")
def lessons(table: AtTable, game: Name, lang: Name | None = None) -> Json:
    def title(mark: "Taught") -> str | None:
        return table.bot.show(mark.passage, lang=lang).title if mark.passage and not mark.dormant else None

    marks = table.bot.lessons(game).taught("table")[::-1]
    titles = {passage: title(mark) for passage, mark in {mark.passage: mark for mark in marks}.items()}
    return Json([{**asdict(mark), "title": titles[mark.passage]} for mark in marks])


@router.get("/games/{game}/doubts")
def doubts(table: AtTable, game: Name) -> Json:
    return Json(table.bot.lessons(game).doubts())


@router.post("/games/{game}/lessons")
def mark(table: AtTable, game: Name, made: Mark) -> Json:
    return _change(table, game, lambda: table.bot.lessons(game).mark(made.question, made.verdict, made.passage).id)


@router.post("/games/{game}/house")
def add_house_rule(table: AtTable, game: Name, rule: HouseRule) -> Json:
    def add() -> str | None:
        if rule.doubt:
            return table.bot.lessons(game).settle(rule.doubt, rule.text, rule.replaces, rule.sentence).passage
        return table.bot.add_house_rule(rule.text, game, replaces=rule.replaces, sentence=rule.sentence).id

    return _change(table, game, add)


@router.post("/games/{game}/house/suggestion")
def rule_changed_by(table: AtTable, game: Name, draft: Draft) -> Json:
    return Json(table.bot.rule_changed_by(draft.text, game, lang=draft.lang))


@router.post("/undo", status_code=204)
def undo(table: AtTable, asked: Undo) -> None:
    if not table.bot.undo(asked.token):
        raise RefusedError(404, Message("server.no_undo"))


def _change(table: Table, game: str, make: Callable[[], str | None]) -> Json:
    made, token = table.bot.undoable(make, game)
    return Json({"id": made, "undo": token}, 201)
