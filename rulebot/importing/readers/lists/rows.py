"""The rows of a sheet: a FAQ, a list of cards or corrections, or any other table."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, zip_longest

from rulebot.importing.blocks import Block, Document
from rulebot.importing.cues import cue
from rulebot.importing.readers.lists.records import is_label, labelled, record_blocks, speaks_of
from rulebot.messages import Message
from rulebot.text import one_line, plain
from rulebot.types import MAX_PASSAGE

SAMPLE_ROWS = 30
_EMPTY = "—"  # holds a cell's place in a table
_WIDEST_ROW = MAX_PASSAGE * 2 // 5  # characters: a wider one may be parted from its header when it is cut
_LONGEST_UNIT = 12  # characters
_FAQ_LABELS = ("question_column", "answer_column")
Rows = list[list[str]]


def tidy_rows(rows: Iterable[list[str]]) -> Iterator[list[str]]:
    """The rows that hold something, each up to its last value."""
    for row in rows:
        cells = [one_line(cell) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield cells


def read_rows(rows: Rows, name: str, delimiter: str = "") -> Document:
    margin = min((next(at for at, cell in enumerate(row) if cell) for row in rows), default=0)
    rows = [row[margin:] for row in rows]
    columns, header = faq_columns(rows[:SAMPLE_ROWS]), _list_header(rows, name)
    if columns and (header is None or any(is_label(each, *_FAQ_LABELS) for each in rows[header])):
        return _faq(rows, *columns, delimiter, name)
    if header is not None and (listed := _list(rows, header, delimiter, name)):
        return listed
    start = next((at for at, row in enumerate(rows) if _filled(row) > 1), None)
    if start is None:
        return Document(tuple(Block("paragraph", row[-1]) for row in rows))
    return Document((*_titles(rows[:start]), *_table(rows[start:])))


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))


def _table(rows: Rows) -> list[Block]:
    width = max(map(len, rows))
    if width < _WIDEST_ROW:
        cells = ([cell.replace("|", "¦") or _EMPTY for cell in row] + [_EMPTY] * (width - len(row)) for row in rows)
        lines = [" | ".join(row) for row in cells]
        if len(lines[0]) <= _WIDEST_ROW and len(lines[0]) + max(map(len, lines)) < MAX_PASSAGE:
            return [Block("table", "\n".join(lines))]
    fields = ([(label, cell) for label, cell in zip_longest(rows[0], row, fillvalue="") if cell] for row in rows[1:])
    entries = [Block("entry", labelled(row), names=(row[0][1][:80],)) for row in fields]
    return entries or [Block("paragraph", " ".join(rows[0]))]


def _list_header(rows: Rows, name: str) -> int | None:
    """The row that names the columns of a list of cards or corrections. Only titles stand above it."""
    kinds = ("name", "title", "new", "old", "correction", *(["rule"] if speaks_of(name, "correction") else []))
    for at, row in enumerate(rows[:10]):
        above = max((len(set(each) - {""}) for each in rows[:at]), default=1)
        heads = _filled(row) > above and not (at and any(map(str.isdecimal, row)))
        if heads and above <= max(2, _filled(row) / 2) and any(is_label(label, *kinds) for label in row):
            return at
    return None


def _list(rows: Rows, header: int, delimiter: str, name: str) -> Document | None:
    """None where no row is a card or a correction after all."""
    labels, body = rows[header], [row for row in rows[header + 1 :] if row != rows[header]]
    if body and any(upper == lower and is_label(upper, "name") for upper, lower in zip(labels, body[0], strict=False)):
        # A header of two rows, with the name's cell merged down through both.
        labels = [" ".join(dict.fromkeys(pair)).strip() for pair in zip_longest(labels, body.pop(0), fillvalue="")]
    elif header and len(set(labels) - {""}) < _filled(labels):
        # Labels that repeat are told apart by the groups over them: "Cost" over "Wood", and "Gain" over "Wood".
        header -= 1
        groups: Iterable[str] = accumulate(rows[header] + [""] * len(labels), lambda left, cell: cell or left)
        labels = [
            f"{group} {label}".strip() if labels.count(label) > 1 else label
            for group, label in zip(groups, labels, strict=False)
        ]
    if _are_units(body, labels):
        units = (cell.strip("()[]-–— ") for cell in body.pop(0))
        labels = [f"{label} ({unit})" if unit else label for label, unit in zip_longest(labels, units)]
    blocks, lost = _titles(rows[:header]), []
    errata = speaks_of(name, "correction") and not any(is_label(label, "correction", "new") for label in labels)
    for row in body:
        if delimiter and len(row) > len(labels):
            # A delimiter typed without quotes. Only in a last column of text is it clear where that was.
            if not is_label(labels[-1], "text", "correction", "new"):
                lost.append(row)
                continue
            row = [*row[: len(labels) - 1], f"{delimiter} ".join(row[len(labels) - 1 :])]
        fields = [(label, cell) for label, cell in zip_longest(labels, row, fillvalue="") if cell]
        if found := record_blocks(fields, errata):
            blocks += found
        elif len(fields) == 1:
            blocks.append(Block("paragraph", row[-1]))
        else:
            lost.append(row)
    if not any(block.kind in ("card", "entry") for block in blocks):
        return None
    if not lost:
        return Document(tuple(blocks))
    example = one_line(", ".join(filter(None, lost[0])))[:80]
    warning = Message("reading.lost_rows", name=name, count=len(lost), example=example)
    return Document(tuple(blocks), warnings=(warning,))


def _are_units(body: Rows, labels: list[str]) -> bool:
    """Whether the first row has no name, and only a word or a sign over each of some columns of figures."""
    if len(body) < 2 or len(body[0]) > len(labels):
        return False
    for at, unit in enumerate(body[0]):
        if unit:
            figures = [any(map(str.isdecimal, row[at])) for row in body if row[at:] and row[at]]
            names = is_label(labels[at], "name", "title", "rule", "page", "text")
            if names or len(unit) > _LONGEST_UNIT or figures[0] or not (figures[1:] and all(figures[1:])):
                return False
    return True


def _faq(rows: Rows, header: int, asks: int, answers: int, delimiter: str, name: str) -> Document:
    labels = rows[header] if header >= 0 else []
    topics = _column(labels, "section_column")
    blocks, unanswered, topic = _titles(rows[: max(header, 0)]), [], ""
    for row in rows[header + 1 :]:
        if row == labels:
            continue
        if delimiter and answers == len(labels or row[:2]) - 1:  # a delimiter in the last column, typed without quotes
            row = [*row[:answers], f"{delimiter} ".join(filter(None, row[answers:]))]
        cells = dict(enumerate(row))
        question, answer = cells.pop(asks, ""), cells.pop(answers, "")
        if topics is not None and (named := cells.pop(topics, "")) and named != topic:
            topic = named
            blocks.append(Block("heading", topic, 2))
        others = [
            f"{labels[at]}: {cell}" if at < len(labels) and labels[at] else cell
            for at, cell in cells.items()
            if cell and not (at < asks and cell.isdecimal())
        ]
        if question and answer:
            blocks.append(Block("faq", "\n".join([answer, *others]), question=question))
        elif question.endswith("?"):
            unanswered.append(question)
        elif text := " ".join(filter(None, [question, answer, *others])):
            blocks.append(Block("paragraph", text))
    if not unanswered:
        return Document(tuple(blocks))
    warning = Message("reading.lost_questions", name=name, count=len(unanswered), example=one_line(unanswered[0])[:80])
    return Document(tuple(blocks), warnings=(warning,))


def _titles(rows: Rows) -> list[Block]:
    """The rows above the header, as one title: an export's date is no rule."""
    title = " ".join(cell for row in rows for cell in row if cell)
    return [Block("heading", title, 1)] if title else []


def _column(labels: list[str], name: str) -> int | None:
    return next((at for at, label in enumerate(labels) if cue(name).fullmatch(plain(label[:40]))), None)


def faq_columns(rows: Rows) -> tuple[int, int, int] | None:
    """The header's row (-1 where there is none), and the columns of the questions and the answers."""
    for at, row in enumerate(rows[:10]):
        asks, answers = _column(row, "question_column"), _column(row, "answer_column")
        if asks is not None and answers is not None and max(map(len, row)) <= 40:
            return at, asks, answers
    for asks in range(3):
        asking = [len(row) > asks + 1 and row[asks].endswith("?") for row in rows]
        if any(asking) and sum(asking) >= 0.6 * len(rows):
            first = asking.index(True)
            return first - 1 if first and len(rows[first - 1]) > 1 else -1, asks, asks + 1
    return None
