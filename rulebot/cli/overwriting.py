"""Writing a file for `teach`, without overwriting one of the user's that has the same name."""

import json
import re
import sys
from itertools import dropwhile
from pathlib import Path

from rulebot.errors import InputError
from rulebot.messages import Message, catalogue
from rulebot.paths import writing_to
from rulebot.text import MAX_TEXT_BYTES
from rulebot.types import LANGUAGES


def write(file: str, data: bytes, force: bool) -> bool:
    """False where it went to standard output."""
    if file == "-":
        sys.stdout.buffer.writelines(data.splitlines(keepends=True))
        return False
    path = Path(file).expanduser()
    if path.is_dir() or not path.parent.is_dir():
        raise InputError(Message("terminal.cannot_write", file=file))
    with writing_to(path):
        if not force and path.is_file() and not _is_an_export(path):
            raise InputError(Message("shelf.not_an_export", path=file))
        path.write_bytes(data)
    return True


def _is_an_export(path: Path) -> bool:
    """A worksheet, or lines of passages. One with questions written into it is the user's work."""
    with path.open("rb") as opened:
        lines = [
            each for each in opened.read(MAX_TEXT_BYTES).decode("utf-8-sig", "replace").split("\n") if each.strip()
        ]
    prompts = [catalogue(lang, "teaching")["sheet"] for lang in LANGUAGES]
    titles = {re.sub(r"\{\w+\}", "0", prompt.split("\n")[0]) for prompt in prompts}
    if lines and re.sub(r"\d+", "0", lines[0].strip()) in titles:
        passages = dropwhile(lambda line: not line.startswith("id: "), lines)  # the prompt shows what a reply is like
        return not any('"questions"' in line for line in passages)
    try:
        return all(json.loads(each).keys() == {"id", "title", "text"} for each in lines)
    except (ValueError, AttributeError, RecursionError):
        return False
