"""Questions and sums."""

from fastapi import APIRouter, Request
from starlette.background import BackgroundTask

from rulebot.facade import with_figure
from rulebot.messages import worded
from rulebot.web.bodies import Question, Sum
from rulebot.web.responses import Json
from rulebot.web.table import AtTable

router = APIRouter()


@router.post("/ask")
def ask(table: AtTable, request: Request, asked: Question) -> Json:
    context = asked.context.context() if asked.context else None
    answer = table.bot.ask(
        asked.question,
        asked.game or table.game,
        lang=asked.lang,
        context=context,
        model=table.model and asked.model,
        wait=asked.wait,
        translate=asked.translate,
        sums=asked.sums,
        allow_call=None if request.state.is_host else table.guests.take,
    )
    note = answer.model_note and worded(answer.model_note, answer.lang, "page")
    reply = Json(answer.to_json() | {"model_note": note})
    if asked.note_doubt and answer.is_doubt:
        reply.background = BackgroundTask(table.bot.lessons(answer.game).note_doubt, answer.question)
    return reply


@router.post("/check")
def check(table: AtTable, asked: Sum) -> Json:
    arguments = asked.arguments
    for given in asked.figures:
        arguments = with_figure(arguments, given.figure, given.player, given.value)
    return Json(table.bot.check(asked.rule, arguments, asked.game or table.game, lang=asked.lang).to_json())
