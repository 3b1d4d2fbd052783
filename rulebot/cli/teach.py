"""`rulebot teach`."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from dataclasses import asdict
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rulebot.cli.options import ForceOption, GameOption, JsonOption, open_bot, print_json
from rulebot.cli.overwriting import write
from rulebot.cli.progress import clear_progress, show_progress
from rulebot.cli.screen import line
from rulebot.cli.speaking import said, spoken
from rulebot.errors import InputError, os_reason
from rulebot.facade import Rulebot, assistant_prompt
from rulebot.messages import Message, say
from rulebot.text import MAX_TEXT_BYTES, printable

if TYPE_CHECKING:
    from rulebot.teaching import FileReport, Lessons, Taught
    from rulebot.teaching.tutor import ModelReport

_MOST_NAMED = 20


def teach(
    game: GameOption = None,
    worksheet: Annotated[
        str | None,
        typer.Option(metavar="FILE"),
    ] = None,
    part: Annotated[int | None, typer.Option(metavar="N")] = None,
    export: Annotated[str | None, typer.Option(metavar="FILE")] = None,
    reply: Annotated[str | None, typer.Option("--from", metavar="FILE")] = None,
    prompt: Annotated[bool, typer.Option("--prompt")] = False,
    endpoint: Annotated[str | None, typer.Option(metavar="URL")] = None,
    model: Annotated[str | None, typer.Option(metavar="NAME")] = None,
    per_passage: Annotated[int | None, typer.Option(metavar="N")] = None,
    listing: Annotated[bool, typer.Option("--list")] = False,
    undo: Annotated[list[str] | None, typer.Option(metavar="ID")] = None,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    if (endpoint is None) != (model is None) or (per_passage is not None and endpoint is None):
        raise InputError(Message("terminal.endpoint_and_model"))
    tasks = [task for task in (worksheet, export, reply, prompt, endpoint, listing, undo) if task not in (None, False)]
    if len(tasks) > 1 or "" in tasks:
        raise InputError(Message("terminal.one_teaching_task"))
    if part is not None and not worksheet:
        raise InputError(Message("terminal.part_needs_worksheet"))
    lang = spoken()
    if prompt:
        _print({"prompt": assistant_prompt(lang)} if as_json else assistant_prompt(lang))
        return
    bot = open_bot()
    lessons = bot.lessons(game)
    if worksheet:
        _write_worksheet(lessons, worksheet, part, lang, as_json, force)
    elif export:
        _export(lessons, export, lang, as_json, force)
    elif listing:
        _list(lessons.taught(), lessons.game, lang, as_json)
    elif undo:
        forgotten = lessons.forget(name for names in undo for name in names.replace(",", " ").split())
        _print(list(map(asdict, forgotten)) if as_json else say(lang, "teaching.forgotten", count=len(forgotten)))
    elif reply:
        learnt = lessons.learn(_read(reply), Message("terminal.standard_input") if reply == "-" else reply)
        _print(asdict(learnt) if as_json else _file_summary(learnt, lang))
        _warn(lang, unknown_ids=learnt.unknown_ids, broken_lines=learnt.broken_lines, untaught=learnt.untaught)
    elif endpoint and model is not None:
        try:
            written = lessons.learn_from_model(endpoint, model, per_passage, show_progress)
        finally:
            clear_progress()
        _print(asdict(written) if as_json else model_summary(written, lang))
        _warn(lang, untaught=written.untaught)
    else:
        written = teach_by_reader(bot, lessons.game, lang)
        done = (
            say(lang, "teaching.all_taught", game=lessons.game) if not written.passages + len(written.untaught) else ""
        )
        _print(asdict(written) if as_json else done or model_summary(written, lang))
        _warn(lang, untaught=written.untaught)
    if reply or endpoint:
        bot.prepare(lessons.game)
        clear_progress()


def teach_by_reader(bot: Rulebot, game: str, lang: str) -> ModelReport:
    try:
        report = bot.lessons(game).learn_from_reader(show_progress, lang)
        bot.prepare(game)
    finally:
        clear_progress()
    return report


def _print(result: object) -> None:
    if isinstance(result, str):
        print(printable(result), flush=True)
    else:
        print_json(result)


def _export(lessons: Lessons, file: str, lang: str, as_json: bool, force: bool) -> None:
    data = lessons.export(lang).encode("utf-8")
    if write(file, data, force):
        count = data.count(b"\n")
        summary = {"game": lessons.game, "file": file, "passages": count}
        _print(summary if as_json else say(lang, "teaching.exported", file=file, count=count))


def _write_worksheet(lessons: Lessons, file: str, part: int | None, lang: str, as_json: bool, force: bool) -> None:
    parts = lessons.coverage().parts
    part = next((each.number for each in parts if each.untaught), 1) if part is None else part
    if write(file, lessons.worksheet(part, lang).encode("utf-8"), force):
        summary = {"game": lessons.game, "file": file, "part": part, "parts": len(parts)}
        _print(summary if as_json else say(lang, "teaching.sheet_written", **summary))


def _read(file: str) -> bytes:
    if file == "-":
        return sys.stdin.buffer.read(MAX_TEXT_BYTES + 1)
    try:
        with Path(file).expanduser().open("rb") as opened:
            return opened.read(MAX_TEXT_BYTES + 1)
    except OSError as error:
        raise InputError(Message("terminal.cannot_read_questions", file=file, reason=os_reason(error))) from None


def _list(lessons: Sequence[Taught], game: str, lang: str, as_json: bool) -> None:
    if as_json:
        print_json(list(map(asdict, lessons)))
        return
    for (teacher, verdict, passage, dormant), group in groupby(
        lessons, attrgetter("teacher", "verdict", "passage", "dormant")
    ):
        heading = say(lang, f"teaching.{verdict}", passage=passage)
        heading = say(lang, "teaching.dormant", verdict=heading) if dormant else heading
        line(f"{said(f'teacher_{teacher}')}: {heading}", bold=True)
        for lesson in group:
            line(lesson.question, 2, f"{lesson.id}  ")
    if not lessons:
        line(say(lang, "teaching.no_lessons", game=game))


def _file_summary(report: FileReport, lang: str) -> str:
    counts = {"known": report.known, "dropped": report.dropped}
    extras = (say(lang, f"teaching.{name}", count=count) for name, count in counts.items() if count)
    return "\n".join([say(lang, "teaching.from_file", **asdict(report)), *extras])


def model_summary(report: ModelReport, lang: str) -> str:
    lines = [say(lang, f"teaching.{name}", **asdict(report)) for name in ("from_model", "filtered")]
    if report.gaps:
        lines.insert(1, say(lang, "teaching.gaps_found", gaps=report.gaps))
    if report.done_before:
        lines.append(say(lang, "teaching.done_before", count=report.done_before, game=report.game))
    return "\n".join(lines)


def _warn(lang: str, **problems: Sequence[object]) -> None:
    for name, found in problems.items():
        if found:
            names = ", ".join(map(str, found[:_MOST_NAMED])) + (", ..." if len(found) > _MOST_NAMED else "")
            print(say(lang, f"teaching.{name}", count=len(found), names=names), file=sys.stderr)
