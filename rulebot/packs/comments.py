"""Comments in YAML: those that cut a text short, and keeping them when a file is written anew.

A stored file always opens as YAML reads it. It is `validate` and `import` that object to a cut text.
"""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

import yaml

from rulebot.errors import InputError
from rulebot.messages import Message
from rulebot.packs.nodes import MAX_DEPTH
from rulebot.text import decode, one_line

_COMMENT = re.compile(r"[ \t]*#.*")
_FINISHED = re.compile(r"""[.!?…]["”»)]*$""")


class CutText(NamedTuple):
    message: Message  # with the file and line
    sure: bool  # "#12" is surely text, but "the # of players" looks just like a comment


class _Scalar(NamedTuple):
    text: str
    style: str
    start: int
    end: int
    key: str | None  # that it is the value of, or stands in a list under; None for a key


class _Comment(NamedTuple):
    typed: str  # with the spaces before it
    start: int
    trails: bool  # something stands before it on its line


def cut_texts(data: bytes, file: str) -> Iterator[CutText]:
    """The places where " #" ends an unquoted text that seems to go on."""
    text, scalars, comments = _read(data)
    ends = [scalar.end for scalar in scalars]
    for comment in comments:
        at = bisect_left(ends, comment.start + 1) - 1
        if at < 0 or scalars[at].style or text[scalars[at].end : comment.start] not in ("", "\n"):
            continue
        before, words = scalars[at].text, comment.typed.strip()
        numbered = words[1:2].isdecimal() and (comment.trails or comment.typed[0] == " ")
        unfinished = " " in before and not _FINISHED.search(before)
        if numbered or (comment.trails and unfinished and not comment.typed.startswith("  # ")):
            line = text.count("\n", 0, comment.start) + 1
            message = Message("search.cut_text", file=file, line=line, words=one_line(words)[:40])
            yield CutText(message, sure=bool(words[1:2].strip()))


def with_comments_of(old: bytes, new: bytes) -> bytes:
    """The new file with the old one's comments, each by the value that it stood by, or else at the end."""
    _, old_scalars, comments = _read(old)
    if not comments:
        return new
    text = new.decode()
    scalars = _scalars(text)
    was, now = _values(old_scalars), _values(scalars)
    names, ends = list(was), [scalar.end for scalar in was.values()]
    added: dict[int, str] = defaultdict(str)
    for comment in comments:
        at = bisect_left(ends, comment.start + 1) - comment.trails
        scalar = now.get(names[at]) if 0 <= at < len(names) else None
        if scalar and comment.trails and scalar.style not in ("|", ">") and text.find("\n", scalar.end) not in added:
            added[text.find("\n", scalar.end)] = comment.typed
        else:
            added[text.rfind("\n", 0, scalar.start) + 1 if scalar else len(text)] += f"{comment.typed.strip()}\n"
    places = sorted(added)
    pieces = (text[start:end] + added[end] for start, end in zip([0, *places], places, strict=False))
    merged = "".join(pieces) + text[places[-1] :]
    if list(_values(_scalars(merged))) != list(now):  # a comment has landed inside a text that wraps
        merged = text + "".join(f"{comment.typed.strip()}\n" for comment in comments)
    return merged.encode()


def _values(scalars: list[_Scalar]) -> dict[tuple[str, str, int], _Scalar]:
    """The values under names that outlast a rewriting: the key, the text, and which of its like it is."""
    seen: Counter[tuple[str, str]] = Counter()
    named = {}
    for scalar in scalars:
        if scalar.key is not None:
            seen[scalar.key, scalar.text] += 1
            named[scalar.key, scalar.text, seen[scalar.key, scalar.text]] = scalar
    return named


def _read(data: bytes) -> tuple[str, list[_Scalar], list[_Comment]]:
    """A comment is any "#" outside the scalars. A file that cannot be read has none."""
    try:
        text = decode(data, "") if b"#" in data else ""
    except InputError:
        return "", [], []
    scalars, comments = _scalars(text), []
    gaps = zip([0, *(each.end for each in scalars)], [*(each.start for each in scalars), len(text)], strict=True)
    for start, end in gaps if scalars else ():
        for found in _COMMENT.finditer(text, start, end):
            comments.append(_Comment(found[0], found.start(), text[found.start() - 1 : found.start()] not in "\n"))
    return text, scalars, comments


def _scalars(text: str) -> list[_Scalar]:
    """None at all where the YAML is broken."""
    lines = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    scalars: list[_Scalar] = []
    counts: list[int | None] = [None]  # for each open mapping, how many keys and values it has had
    key = ""
    try:
        for event in yaml.parse(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            if len(counts) > MAX_DEPTH + 2:
                return []
            is_key = False
            if isinstance(event, yaml.NodeEvent) and (count := counts[-1]) is not None:
                is_key, counts[-1] = count % 2 == 0, count + 1
            if isinstance(event, yaml.CollectionStartEvent):
                counts.append(0 if isinstance(event, yaml.MappingStartEvent) else None)
            elif isinstance(event, yaml.CollectionEndEvent):
                counts.pop()
            elif isinstance(event, yaml.ScalarEvent) and event.start_mark and event.end_mark:
                start, end = (lines[mark.line] + mark.column for mark in (event.start_mark, event.end_mark))
                if event.style in ("|", ">"):  # the line that opens a block may end in a comment
                    start = min(end, lines[event.start_mark.line + 1] - 1)
                key = event.value if is_key else key
                scalars.append(_Scalar(event.value, event.style or "", start, end, None if is_key else key))
    except yaml.YAMLError:
        return []
    return scalars
