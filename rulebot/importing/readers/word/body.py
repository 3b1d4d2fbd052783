"""A Word document's paragraphs and tables into blocks."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element, ParseError

from rulebot.errors import InputError
from rulebot.importing import markers
from rulebot.importing.blocks import Block, Document
from rulebot.importing.readers.caveats import Caveat, Caveats
from rulebot.importing.readers.plaintext import read_text
from rulebot.importing.readers.spans import Tables
from rulebot.importing.readers.word.cells import merged_cells
from rulebot.importing.readers.word.markup import is_on, read_parts, value, within
from rulebot.importing.readers.word.numbering import BULLET, Numbering
from rulebot.importing.readers.word.runs import Runs
from rulebot.importing.readers.word.styles import Styles
from rulebot.messages import Message
from rulebot.text import one_line

_USUAL_SIZE = 22
_NOTE_MARKS = ("footnoteReference", "endnoteReference")


def read_docx(data: bytes, name: str) -> Document:
    caveats = Caveats()
    try:
        body, styles, numbering, *notes = read_parts(data, name)
        reader = _Reader(body, Styles(styles, [body, *notes]), numbering, Tables(name), caveats)
        blocks = [*reader.blocks(body), *reader.notes(body, notes)]
    except (ParseError, RecursionError, ValueError, LookupError):
        raise InputError(Message("reading.word_damaged", name=name)) from None
    if all(block.kind in ("paragraph", "item") and not block.level for block in blocks):
        # Typed without styles: its headings look as they do in plain text.
        return read_text("\n\n".join(block.text for block in blocks), caveats)
    level = _unstyled_level(reader.body_size)
    blocks = [replace(each, kind="heading", level=level) if _in_capitals(each) else each for each in blocks]
    return Document(tuple(blocks), warnings=caveats.warnings())


def _unstyled_level(size: int) -> int:
    """Below every heading style, and the higher the larger its type."""
    return max(10, 90 - size)


def _in_capitals(block: Block) -> bool:
    named = block.text.isupper() and sum(map(str.isalpha, block.text)) > 3 and markers.looks_like_heading(block.text)
    return block.kind == "paragraph" and named


class _Reader:
    def __init__(self, body: Element, styles: Styles, numbering: Element, tables: Tables, caveats: Caveats) -> None:
        self._styles, self._tables, self._caveats = styles, tables, caveats
        self._numbering, self._runs = Numbering(numbering, styles, caveats), Runs(styles, caveats)
        self._marked: set[tuple[str, str | None]] = set()  # the notes whose marks are shown
        letters: Counter[int] = Counter()
        for paragraph in within(body, "p"):
            for run in self._runs.shown(paragraph):
                letters[self._size(run, paragraph)] += len(self._runs.run_text(run, paragraph))
        self.body_size = max(letters, key=letters.__getitem__, default=_USUAL_SIZE)

    def blocks(self, parent: Element) -> Iterator[Block]:
        for element in _with_deletions_accepted(list(within(parent, "p", "tbl", "altChunk"))):
            if element.tag == "tbl":
                yield from self._table(element)
            elif element.tag == "altChunk":
                self._caveats.note(Caveat.OBJECT, Message("reading.inserted_document"))
            else:
                yield from self._paragraph(element, in_cell=parent.tag == "tc")
                for run in self._runs.shown(element):
                    for inner in within(run, "txbxContent", *_NOTE_MARKS):
                        self._marked.add((inner.tag, inner.get("id")))
                        yield from self.blocks(inner)

    def notes(self, body: Element, parts: list[Element]) -> Iterator[Block]:
        """Once the body is read: its notes, less those whose marks are deleted, hidden or struck out."""
        gone = {(mark.tag, mark.get("id")) for tag in _NOTE_MARKS for mark in body.iter(tag)} - self._marked
        for part in parts:
            part[:] = [note for note in part if (f"{note.tag}Reference", note.get("id")) not in gone]
            yield from self.blocks(part)

    def _table(self, table: Element) -> Iterator[Block]:
        rows = [row for row in within(table, "tr") if row.find("trPr/del") is None]
        content = {cell: list(self.blocks(cell)) for row in rows for cell in within(row, "tc")}
        blocks = [block for cell in content.values() for block in cell]
        is_grid = 1 < len(rows) < len(content)
        has_header = is_grid and is_on(value(rows[0], "trPr/tblHeader"))
        is_brief = all(len(cell) <= 3 for cell in content.values())
        if (has_header or (is_grid and is_brief)) and all(block.kind != "table" for block in blocks):
            texts = {cell: " ".join(block.text for block in inside) for cell, inside in content.items()}
            yield from self._tables.blocks(merged_cells(table, rows, texts))
            return
        if is_grid and blocks:
            self._caveats.note(Caveat.TABLE, blocks[0].text)
        yield from blocks  # it seems only to lay out the page

    def _paragraph(self, paragraph: Element, in_cell: bool) -> Iterator[Block]:
        lines = [line for part in self._runs.text(paragraph).split("\n") if (line := one_line(part))]
        mark = next(paragraph.iterfind("pPr"), Element("pPr"))
        if not lines and self._runs.left_out(mark, paragraph) is Caveat.HIDDEN:
            return
        # An empty or struck-out paragraph still takes its number.
        marker, depth = self._numbering.next_marker(paragraph, " ".join(lines))
        if not lines:
            if in_cell and marker not in ("", BULLET) and paragraph.find("r/t") is None:
                yield Block("paragraph", marker.strip())
            return
        style = (self._styles.of_style(self._styles.style_of(paragraph), "name") or "").lower()
        outline = int(self._styles.of_paragraph(paragraph, "outlineLvl") or 9)
        if named := re.fullmatch(r"heading ([1-9])", style):
            outline = int(named[1]) - 1
        if style == "title" or outline < 9:
            level = 0 if style == "title" else outline + 1
            yield Block("heading", marker.removeprefix(BULLET) + " ".join(lines), level)
            return
        if indented := re.fullmatch(r"list \w+ ([2-9])", style):
            depth = int(indented[1]) - 1
        if not marker and markers.looks_like_heading(lines[0].rstrip(":?")) and (size := self._stress(paragraph)):
            yield Block("heading", lines.pop(0), _unstyled_level(size))
        if not lines:
            return
        for text in (marker + lines[0], *lines[1:]):
            yield Block("item" if markers.item_marker(text) else "paragraph", text, depth)

    def _stress(self, paragraph: Element) -> int | None:
        """The type size of a paragraph's first line, if all of that line is bold, underlined or large."""
        sizes = []
        for run in self._runs.shown(paragraph):
            text, broken, _ = self._runs.run_text(run, paragraph).partition("\n")
            if text.strip():
                size = self._size(run, paragraph)
                marked = self._styles.toggled(run, paragraph, "b") or is_on(self._styles.of_run(run, paragraph, "u"))
                if not marked and size < 1.2 * self.body_size:
                    return None
                sizes.append(size)
            if broken and sizes:
                break
        return min(sizes, default=None)

    def _size(self, run: Element, paragraph: Element) -> int:
        """In half points."""
        size = self._styles.of_run(run, paragraph, "sz") or ""
        return int(size) if size.isdecimal() else _USUAL_SIZE


def _with_deletions_accepted(elements: list[Element]) -> Iterator[Element]:
    """A paragraph whose end is a tracked deletion runs on into the next, and takes no number (17.13.5.15)."""
    carried: list[Element] = []
    for element, following in zip(elements, [*elements[1:], None], strict=False):
        deleted = any(element.find(f"pPr/rPr/{change}") is not None for change in ("del", "moveFrom"))
        if deleted and following is not None and following.tag == "p":
            carried += [child for child in element if child.tag != "pPr"]
        elif not deleted or carried or next(within(element, "r"), None) is not None:
            element[:0], carried = carried, []
            yield element
