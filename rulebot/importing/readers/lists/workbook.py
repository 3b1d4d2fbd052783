"""Excel workbooks: each sheet's rows, as Excel shows them."""

import io
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from openpyxl import Workbook, load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils import range_boundaries
from openpyxl.worksheet.worksheet import Worksheet

from rulebot.errors import InputError
from rulebot.importing.blocks import Block, Document
from rulebot.importing.readers.archive import opened, read_entry
from rulebot.importing.readers.lists.cell_formats import is_yearless_date, shown
from rulebot.importing.readers.lists.rows import read_rows, tidy_rows
from rulebot.messages import Message
from rulebot.text import one_line

MAX_CELLS = 1_000_000
_SPAN = re.compile(rb"""<(?:\w+:)?(?:mergeCell|hyperlink)\s[^<>]*?ref=["']([A-Z]+\d+:[A-Z]+\d+)""")
_CELL = re.compile(rb"<(?:\w+:)?c[\s>/]")
_UNKNOWN = "(?)"
_RAISED = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")


def read_workbook(data: bytes, name: str) -> Document:
    _check_size(data, name)
    values, formulas = _load(data, name, results=True), _load(data, name, results=False)
    sheets = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
    if sum(sheet.max_row * sheet.max_column for sheet in sheets) > MAX_CELLS:
        raise _too_large(name)
    notes = Counter(hidden=len(values.worksheets) - len(sheets))
    blocks: list[Block] = []
    said: list[Message] = []
    for sheet in sheets:
        rows = list(tidy_rows(_rows(sheet, formulas[sheet.title], notes)))
        place = name if len(sheets) == 1 else f"{name}/{one_line(sheet.title)}"  # either may say "errata"
        document = read_rows(rows, place)
        if len(sheets) > 1 and any(block.kind not in ("card", "entry") for block in document.blocks):
            blocks.append(Block("heading", sheet.title, 1))
        blocks += [replace(each, level=each.level + 1) if each.kind == "heading" else each for each in document.blocks]
        said += document.warnings
    said += [Message(f"reading.cells_{kind}", name=name, count=count) for kind, count in notes.items() if count]
    return Document(tuple(blocks), warnings=tuple(said))


def _check_size(data: bytes, name: str) -> None:
    """Before loading, since openpyxl makes an object of every cell that a merge or a link spans."""
    cells = 0
    with opened(data, name) as archive:
        for xml in (read_entry(archive, entry) for entry in archive.namelist() if entry.endswith(".xml")):
            spans = ([edge or 0 for edge in range_boundaries(span.decode())] for span in _SPAN.findall(xml))
            cells += sum((abs(right - left) + 1) * (abs(bottom - top) + 1) for left, top, right, bottom in spans)
            cells += len(_CELL.findall(xml))
    if cells > MAX_CELLS:
        raise _too_large(name)


def _too_large(name: str) -> InputError:
    return InputError(Message("reading.too_many_cells", name=name, limit=MAX_CELLS))


def _load(data: bytes, name: str, *, results: bool) -> Workbook:
    try:
        with warnings.catch_warnings(action="ignore"):  # about features that it would lose on saving
            return load_workbook(io.BytesIO(data), data_only=results, rich_text=True, keep_links=False)
    except Exception:  # openpyxl has no error of its own for a malformed part
        raise InputError(Message("reading.workbook_damaged", name=name)) from None


def _rows(sheet: Worksheet, formulas: Worksheet, notes: Counter[str]) -> Iterator[list[str]]:
    hidden_rows = {at for at, row in sheet.row_dimensions.items() if row.hidden}
    groups = [each for each in sheet.column_dimensions.values() if each.hidden]
    columns = [
        at
        for at in range(1, sheet.max_column + 1)
        if not any((group.min or 0) <= at <= (group.max or 0) for group in groups)
    ]
    notes["hidden"] += sum(at <= sheet.max_row for at in hidden_rows) + sheet.max_column - len(columns)
    origins = {place: (span.min_row, span.min_col) for span in sheet.merged_cells.ranges for place in span.cells}
    texts: dict[tuple[int, int], str] = {}
    for row in range(1, sheet.max_row + 1):
        if row in hidden_rows:
            continue
        places = [origins.get((row, column), (row, column)) for column in columns]
        texts |= {place: _text(sheet, formulas, place, notes) for place in set(places) if place not in texts}
        filled = list(dict.fromkeys(place for place in places if texts[place]))
        if len(filled) == 1:  # a title or a note that is merged across the table is said once
            places = places[: places.index(filled[0]) + 1]
        yield [texts[place] for place in places]


def _text(sheet: Worksheet, formulas: Worksheet, place: tuple[int, int], notes: Counter[str]) -> str:
    cell = sheet.cell(*place)
    value: object = cell.value
    unsaved = value is None and cell.data_type == "n" and formulas.cell(*place).data_type == "f"
    if unsaved or cell.data_type == "e":
        notes["unknown"] += 1
        return _UNKNOWN
    if value is None:
        return ""
    notes["date"] += is_yearless_date(value, cell.number_format)
    runs = value if isinstance(value, CellRichText) else [shown(value, cell.number_format)]
    styled = [(str(run), run.font if isinstance(run, TextBlock) else cell.font) for run in runs]
    notes["struck"] += any(font.strike for _, font in styled)
    return "".join(
        " " * text[-1:].isspace()
        if font.strike
        else text.translate(_RAISED)
        if font.vertAlign == "superscript"
        else text
        for text, font in styled
    )
