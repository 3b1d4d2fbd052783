"""Finding {"id", "questions"} entries in an assistant's reply, whatever it has put around them."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise

from rulebot.errors import InputError
from rulebot.messages import Message
from rulebot.text import MAX_TEXT_BYTES, decode, fold

_MAX_DEPTH = 8  # of the braces that are read as one object; what lies inside a deeper one is still found
_MAX_MENDED = 20_000  # characters: mending is slow, and no one entry is longer
_MAX_BROKEN = 5_000
_STRING = r'"(?:[^"\\\n]|\\.){0,4000}+"'
_TOKEN = re.compile(rf"{_STRING}|[{{}}]")
_BRACE = re.compile("{")
_ID_KEY = re.compile(r"""(?:\b|_)id["'”’]?\s{0,20}:""", re.IGNORECASE)
_LIST_KEY = re.compile(r"""(?:questions|preguntas)["'”’]?\s{0,20}:""", re.IGNORECASE)
_OPENS_OBJECT = re.compile(r"""\{\s{0,200}(?:["'“‘]|//|\w{1,20}\s?:)""")
_WHOLE_ITEMS = re.compile(rf"[^\[]*\[(?:\s*{_STRING}\s*,?)+")
_ID_NAMES = ("id", "passage_id")
_LIST_NAMES = ("questions", "preguntas", "question", "pregunta")


@dataclass(frozen=True)
class Entry:
    id: str | None  # None: the rules leave the questions open
    questions: tuple[str, ...]


@dataclass
class Reply:
    entries: list[Entry] = field(default_factory=list)
    broken_lines: list[int] = field(default_factory=list)  # where an entry starts that is cut off or unreadable


def read_reply(data: bytes, name: str) -> Reply:
    if len(data) > MAX_TEXT_BYTES:
        raise InputError(Message("teaching.reply_too_large", name=name, limit=MAX_TEXT_BYTES // 1_000_000))
    text = _text(data, name)
    reply = Reply()
    read_to = counted_to = failures = 0
    line = 1
    for start, end, closed in _objects(text):
        if start < read_to:
            continue
        piece = text[start:end]
        ids = max(len(key.findall(piece)) for key in (_ID_KEY, _LIST_KEY))
        entries = list(_entries(_load(piece, closed, mend=ids <= 1)))
        if entries:
            reply.entries += entries
            read_to = end
        elif (failures := failures + 1) > _MAX_BROKEN:
            raise InputError(Message("teaching.reply_unreadable", name=name, limit=_MAX_BROKEN))
        if ids == 1 and not (entries and closed):
            line += text.count("\n", counted_to, start)
            counted_to = start
            reply.broken_lines.append(line)
    reply.broken_lines = list(dict.fromkeys(reply.broken_lines))
    return reply


def strings_in(value: object, depth: int = 0) -> Iterator[str]:
    """The questions in a list, be they bare, grouped by language, or each in an object of its own."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict) and depth < _MAX_DEPTH:
        named = [item for key, item in value.items() if fold(key) in (*_LIST_NAMES, "text", "q")]
        yield from strings_in(named or list(value.values()), depth + 1)
    elif isinstance(value, list) and depth < _MAX_DEPTH:
        for item in value:
            yield from strings_in(item, depth + 1)


def _text(data: bytes, name: str) -> str:
    for cut in range(4):  # a reply that was cut off may end in the middle of a character
        with suppress(InputError):
            return decode(data[: len(data) - cut], name)
    raise InputError(Message("teaching.reply_not_text", name=name))


def _objects(text: str) -> list[tuple[int, int, bool]]:
    """The start and end of what may be an object, and whether it is closed, from the outermost inwards."""
    found = []
    opened: list[list[int]] = []  # for each open brace: its place, and how deep its content is
    starts = []
    at = 0
    # Quotation marks in the chatter between objects are not strings.
    while token := (_TOKEN if opened else _BRACE).search(text, at):
        at = token.end()
        if token[0] == "{":
            opened.append([token.start(), 0])
            starts.append(token.start())
        elif token[0] == "}":
            start, depth = opened.pop()
            if opened:
                opened[-1][1] = max(opened[-1][1], depth + 1)
            if depth < _MAX_DEPTH:
                found.append((start, at, True))
    following = dict(pairwise([*starts, len(text)]))
    found += [(start, following[start], False) for start, _ in opened]
    return sorted(span for span in found if _OPENS_OBJECT.match(text, span[0]))


def _load(piece: str, closed: bool, mend: bool) -> object:
    """Several entries are never mended as one, lest a question land under its neighbour's id."""
    if not closed:
        whole = _WHOLE_ITEMS.match(piece)  # half a question is not to be taught
        piece = f"{whole[0].rstrip(',')}]}}" if whole else "{}"
    with suppress(ValueError, RecursionError):
        return json.loads(piece, strict=False)
    if mend and len(piece) <= _MAX_MENDED:
        import json_repair

        with suppress(ValueError, RecursionError):
            return json_repair.loads(piece, skip_json_loads=True)
    return None


def _entries(value: object, depth: int = 0) -> Iterator[Entry]:
    if depth > _MAX_DEPTH:
        return
    if isinstance(value, list):
        for item in value:
            yield from _entries(item, depth + 1)
    if not isinstance(value, dict):
        return
    fields = {fold(key).strip(): item for key, item in value.items()}
    names = [fields[key] for key in _ID_NAMES if key in fields]
    lists = [item for key, item in fields.items() if key.startswith(_LIST_NAMES)]
    if names and lists and isinstance(names[0], str | int | None):
        yield Entry(None if names[0] is None else str(names[0]), tuple(strings_in(lists)))
    elif inner := list(_entries(list(value.values()), depth + 1)):
        yield from inner
    elif not names and any("/" in key for key in value):  # {"game/passage": ["question", ...], ...}
        yield from (Entry(key, tuple(strings_in(item))) for key, item in value.items())
