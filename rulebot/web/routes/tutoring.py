"""Teaching a whole game, by the connected model or through a chat assistant. Only the host may."""

from dataclasses import asdict

from fastapi import APIRouter, Request, Response
from starlette.background import BackgroundTask

from rulebot.errors import InputError, UselessReplyError
from rulebot.languages import language
from rulebot.messages import Message
from rulebot.web.bodies import AssistantReply, Name
from rulebot.web.responses import Json, for_caller
from rulebot.web.table import HOST_ONLY, AtTable

router = APIRouter(dependencies=[HOST_ONLY])


@router.get("/games/{game}/teaching")
def progress(table: AtTable, request: Request, game: Name) -> Json:
    run = table.tutoring.latest  # read first, so that a run never seems done with lessons still to come
    coverage, model = table.bot.lessons(game).coverage(), table.reader()
    return Json(
        {
            **asdict(coverage),
            "model": model and {"name": model.name, "server": model.server},
            "run": {**asdict(run), "error": run.error and for_caller(request, run.error)}
            if run and run.game == coverage.game
            else None,
        }
    )


@router.post("/games/{game}/teaching", status_code=204)
def start(table: AtTable, game: Name, lang: Name | None = None) -> None:
    if not table.reader():
        raise InputError(Message("teaching.no_reader"))
    table.tutoring.start(table.bot, table.bot.game(game).id, language(lang))


@router.delete("/games/{game}/teaching", status_code=204)
def stop(table: AtTable, game: Name) -> None:
    table.tutoring.stop(table.bot.game(game).id)


@router.get("/games/{game}/worksheet")
def worksheet(table: AtTable, game: Name, part: int = 1, lang: Name | None = None) -> Response:
    lessons = table.bot.lessons(game)
    headers = {"Content-Disposition": f'attachment; filename="{lessons.game}-{part}.txt"'}
    return Response(lessons.worksheet(part, language(lang)), headers=headers, media_type="text/plain")


@router.post("/games/{game}/worksheet")
def learn(table: AtTable, game: Name, pasted: AssistantReply) -> Json:
    lessons = table.bot.lessons(game)
    try:
        report = lessons.learn(pasted.reply.encode(errors="replace"))
    except UselessReplyError as error:
        raise InputError(Message(f"teaching.pasted_{error.cause}")) from None
    return Json(report, background=BackgroundTask(table.bot.prepare, lessons.game))
