"""Styled, wrapped lines on a terminal. All text passes through `printable`, and none is ever read as markup.

A `Message` is printed in the language of the run.
"""

import os
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Any

import typer

from rulebot.cli.progress import clear_progress
from rulebot.cli.speaking import spoken
from rulebot.messages import worded
from rulebot.text import printable

_MAX_WIDTH = 100
# Stand-ins that carry the highlight through wrapping; `printable` keeps them out of the text itself.
_OPEN, _CLOSE = "\x01", "\x02"
_PLAIN_SIGNS = str.maketrans(
    {"►": ">>", "◄": "<<", "…": "...", "→": "->", **dict(zip("«»›−–—·•’×", '"">----*\'x', strict=True))}
)
_rows_written = 0


def _is_styled() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def line(
    text: str = "", indent: int = 0, lead: str = "", highlights: Sequence[tuple[int, int]] = (), **style: Any
) -> None:
    """Print a paragraph, hanging under its `lead`. Without colour, each highlight stands between ► and ◄."""
    clear_progress()
    text = worded(text, spoken())
    edges = [0, *(edge for span in highlights for edge in span), len(text)]
    pieces = (printable(text[start:end]) for start, end in pairwise(edges))
    text = "".join(f"{_OPEN}{piece}{_CLOSE}" if at % 2 else piece for at, piece in enumerate(pieces))
    lead = printable(lead)
    margin = indent + len(lead)
    rows = text.split("\n")
    if sys.stdout.isatty():
        width = max(min(shutil.get_terminal_size().columns - 1, _MAX_WIDTH) - margin, 20)
        rows = [part for row in rows for part in textwrap.wrap(row, width, break_on_hyphens=False) or [""]]
    lit = False
    for number, row in enumerate(rows):
        if _is_styled():
            row, lit = _styled(row, lit, style)
        else:
            row = row.replace(_OPEN, "►").replace(_CLOSE, "◄")
        opening = " " * margin if number else " " * indent + (typer.style(lead, **style) if _is_styled() else lead)
        _write((opening + row).rstrip())


def banner(label: str, colour: str, text: str = "") -> None:
    """A status, told by its words as well as by its colour."""
    clear_progress()
    text = worded(text, spoken())
    badge = typer.style(f" {label} ", fg=colour, bold=True, reverse=True) if _is_styled() else f"[{label}]"
    if len(label) + len(text) + 4 < min(shutil.get_terminal_size().columns, _MAX_WIDTH) or not sys.stdout.isatty():
        text = printable(text)
        _write(f"{badge} {typer.style(text, bold=True) if _is_styled() else text}".rstrip())
    else:
        _write(badge)
        line(text, bold=True)


def fits(passages: Iterable[str]) -> bool:
    """Whether they fit on the screen at once, each with a title and a source."""
    columns, rows = shutil.get_terminal_size()
    needed = sum(len(text) // max(min(columns, _MAX_WIDTH) - 10, 20) + text.count("\n") + 5 for text in passages)
    return not sys.stdout.isatty() or needed + 4 < rows


def erasable() -> Callable[[], None]:
    """Returns what wipes all that is printed from now on. What has scrolled away, or is in a pipe, stays."""
    start = _rows_written

    def erase() -> None:
        clear_progress()
        rows = _rows_written - start
        if _is_styled() and 0 < rows < shutil.get_terminal_size().lines:
            typer.echo(f"\r\x1b[{rows}A\x1b[J", nl=False)
        else:
            line()

    return erase


def _styled(row: str, lit: bool, style: dict[str, Any]) -> tuple[str, bool]:
    pieces = []
    for number, piece in enumerate(row.replace(_CLOSE, _OPEN).split(_OPEN)):
        lit ^= number > 0
        pieces.append(typer.style(piece, bold=True, underline=True) if lit else typer.style(piece, **style))
    return "".join(pieces), lit


def _write(row: str) -> None:
    global _rows_written
    _rows_written += 1
    encoding = sys.stdout.encoding or "utf-8"
    if not encoding.lower().startswith("utf"):
        row = "".join(_fitted(character, encoding) for character in row)
    typer.echo(row)


def _fitted(character: str, encoding: str) -> str:
    """The nearest that a terminal without Unicode can show."""
    import unicodedata

    plain = character.translate(_PLAIN_SIGNS)
    for candidate in (character, plain, unicodedata.normalize("NFKD", character)):
        if fitted := candidate.encode(encoding, "ignore").decode(encoding):
            return fitted
    return "" if character in "¿¡" else "?"
