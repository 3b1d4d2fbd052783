"""What a request may carry, and how much of it."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field
from starlette.requests import Request

from rulebot.answer import Context
from rulebot.messages import Message
from rulebot.web.responses import RefusedError

MAX_JSON_BYTES = 65_536
_PATIENCE = 60  # seconds of silence in the middle of a body

Name = Annotated[str, Field(max_length=300)]
Arguments = Annotated[tuple[Annotated[str, Field(max_length=1000)], ...], Field(max_length=60)]


async def whole(request: Request) -> bytes:
    """A JSON body, which must all arrive within the time that a larger one may pause for."""
    try:
        async with asyncio.timeout(_PATIENCE):
            return b"".join([chunk async for chunk in chunks(request, MAX_JSON_BYTES)])
    except TimeoutError:
        raise RefusedError(408, Message("server.stalled")) from None


async def chunks(request: Request, limit: int) -> AsyncIterator[bytes]:
    """The body, piece by piece. One that says it is too large is refused unread, and one that lies when it is."""
    if int(request.headers.get("content-length") or 0) > limit:
        raise RefusedError(413, Message("server.too_large", limit=limit))
    stream, size = request.stream(), 0
    try:
        while chunk := await asyncio.wait_for(anext(stream), _PATIENCE):
            if (size := size + len(chunk)) > limit:
                raise RefusedError(413, Message("server.too_large", limit=limit))
            yield chunk
    except TimeoutError:
        raise RefusedError(408, Message("server.stalled")) from None


class Earlier(BaseModel):
    """An answer's `context`, handed back."""

    question: Annotated[str, Field(max_length=10_000)]
    rule: Name | None = None
    arguments: Arguments = ()
    subject: Name = ""
    earlier: Name = ""

    def context(self) -> Context:
        return Context(self.question, self.rule, self.arguments, self.subject, self.earlier)


class Question(BaseModel):
    question: str
    game: Name | None = None
    lang: Name | None = None
    context: Earlier | None = None
    note_doubt: bool = False  # keep the question among the game's doubts if it is left unsettled
    model: bool = True
    wait: bool = True
    translate: bool = False
    sums: bool = True


class Figure(BaseModel):
    figure: Name
    player: Name | None = None
    value: Name | int


class Sum(BaseModel):
    rule: Name
    game: Name | None = None
    lang: Name | None = None
    arguments: Arguments = ()
    figures: Annotated[tuple[Figure, ...], Field(max_length=100)] = ()  # merged into `arguments`


class Scoring(BaseModel):
    sheet: dict[str, Any] | None = None
    tiebreak: dict[str, Any] | None = None


class HouseRule(BaseModel):
    text: str
    replaces: Name | None = None
    sentence: str | None = None  # the only sentence of `replaces` that it replaces
    doubt: Name | None = None  # the doubt that it settles


class Draft(BaseModel):
    text: str
    lang: Name | None = None


class Switch(BaseModel):
    on: bool


class SourceRole(BaseModel):
    role: Name


class Mark(BaseModel):
    question: str
    verdict: Literal["answered", "wrong", "not_covered"]
    passage: Name | None = None


class AssistantReply(BaseModel):
    reply: str
    lang: Name | None = None


class Undo(BaseModel):
    token: Name


class Restore(BaseModel):
    id: Name | None = None
    lang: Name | None = None


class Address(BaseModel):
    address: Name
