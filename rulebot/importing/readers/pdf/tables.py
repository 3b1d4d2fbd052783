"""Tables, told from their borders, or from short cells that line up in rows and columns."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from rulebot.importing.blocks import Block
from rulebot.importing.markers import LEADER, ends_sentence, mid_sentence, numbered
from rulebot.importing.readers.caveats import Caveat, Caveats
from rulebot.importing.readers.pdf.borders import starts
from rulebot.importing.readers.pdf.shapes import Box, Frame, Line, overlap, same_look, text_of

_MAX_CELL_LINES = 8
_SHORT_CELL = 4  # words

Row = list[Frame]


@dataclass
class _Column:
    left: float
    right: float


def find_tables(lines: list[Line]) -> tuple[list[Frame], list[Line]]:
    """The tables among a page's lines, and the lines that are left."""
    bordered: dict[Box, dict[Box, list[Line]]] = defaultdict(dict)
    for line in sorted(lines, key=lambda line: line.base):
        if line.enclosure:
            bordered[line.enclosure.table].setdefault(line.enclosure.cell, []).append(line)
    tables = [table for cells in bordered.values() if (table := _bordered(cells))]
    lines = _outside(tables, lines)
    for find_rows, needs_figures in ((_written_rows, False), (_level_rows, True)):
        for grid in _grids(find_rows(lines), lines):
            if _is_table(grid, needs_figures):
                tables.append(Frame([line for row in grid for cell in row for line in cell], grid))
        lines = _outside(tables, lines)
    return tables, lines


def note_gaps(blocks: Sequence[Block], caveats: Caveats) -> None:
    """Without borders, a value that spans two cells cannot be told from one beside an empty cell."""
    for table in (block for block in blocks if block.kind == "table"):
        header, *rows = table.text.split("\n")
        if any(not cell.strip() for row in rows for cell in row.split("|")):
            caveats.note(Caveat.TABLE, header, table.page)


def _outside(tables: list[Frame], lines: list[Line]) -> list[Line]:
    taken = {line for table in tables for line in table.lines}
    return [line for line in lines if line not in taken]


def _bordered(cells: dict[Box, list[Line]]) -> Frame | None:
    """A table with each merged value wherever it holds. None where the borders do not part all of its values."""
    for lines in cells.values():
        side_by_side = any(below.base - line.base < 0.5 * line.size for line, below in pairwise(lines))
        if side_by_side or len(lines) > _MAX_CELL_LINES or sum(_is_figure(line.text) for line in lines) > 2:
            return None
    lefts, tops = starts([cell.left for cell in cells]), starts([cell.top for cell in cells])
    grid = [[next((cells[cell] for cell in cells if cell.holds(x, y)), []) for x in lefts] for y in tops]
    if all(cell is grid[0][0] for cell in grid[0]):
        grid.pop(0)  # a title across the table, which must not pass for its header
    lines = list(dict.fromkeys(line for row in grid for cell in row for line in cell))
    return Frame(lines, grid) if len(grid) > 1 else None


def _written_rows(lines: list[Line]) -> list[Row]:
    """Most programs write a table cell by cell, which tells which lines share a cell."""
    cells: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.order):
        if cells and _same_cell(cells[-1][-1], line):
            cells[-1].append(line)
        else:
            cells.append([line])
    rows: list[Row] = []
    for cell in map(Frame, cells):
        if rows and len(cell.lines) <= _MAX_CELL_LINES:
            row = rows[-1]
            before = _first_cell(row[0], cell) if len(row) == 1 else row[-1]
            if before and before.right < cell.left and _level(cell, [before, *row[1:]]):
                row[-1:] = [before, cell]
                continue
        rows.append([cell])
    return [row for row in rows if len(row) > 1]


def _same_cell(line: Line, below: Line) -> bool:
    shift = abs(line.left - below.left) / line.size
    aligned = shift < 1.5 or (shift < 8 and abs(line.left + line.right - below.left - below.right) < line.size)
    return aligned and overlap(line, below) > 0 and 0.5 * line.size < below.base - line.base < 1.6 * line.size


def _first_cell(stack: Frame, second: Frame) -> Frame | None:
    """The stack of lines without the text that stands just above the table."""
    kept: list[Line] = []
    for line in reversed(stack.lines):
        above = line.bottom < second.top
        if line.right > second.left or (
            kept and above and (line.text.endswith((":", ".")) or not same_look(line.style, kept[0].style))
        ):
            break
        kept.insert(0, line)
    return Frame(kept) if 0 < len(kept) <= _MAX_CELL_LINES else None


def _level(cell: Frame, row: Row) -> bool:
    return any(min(cell.bottom, other.bottom) > max(cell.top, other.top) for other in row)


def _level_rows(lines: list[Line]) -> list[Row]:
    """Short lines side by side, for a table that was written column by column."""
    levels: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.base):
        if levels and line.base - levels[-1][0].base < 0.35 * line.size:
            levels[-1].append(line)
        else:
            levels.append([line])
    rows: list[Row] = []
    for same in levels:
        rows.append([])
        for line in sorted(same, key=lambda line: line.left):
            if line.text.count(" ") < _SHORT_CELL and not line.text.endswith((".", ",")):
                rows[-1].append(Frame([line]))
            else:
                rows.append([])
    return [row for row in rows if len(row) > 1]


def _grids(rows: list[Row], lines: list[Line]) -> list[list[list[list[Line]]]]:
    """Rows that follow each other with their cells in the same columns."""
    stacks: list[list[Row]] = []
    for row in sorted(rows, key=lambda row: min(cell.top for cell in row)):
        for stack in stacks[-6:]:
            if _follows(row, stack, lines):
                stack.append(row)
                break
        else:
            stacks.append([row])
    return [_grid(stack) for stack in stacks if len(stack) > 1]


def _grid(rows: list[Row]) -> list[list[list[Line]]]:
    columns = _columns(rows)
    return [
        [[line for cell in row if overlap(cell, column) > 0 for line in cell.lines] for column in columns]
        for row in rows
    ]


def _columns(rows: list[Row]) -> list[_Column]:
    columns: list[_Column] = []
    for cell in sorted((cell for row in rows for cell in row), key=lambda cell: cell.left):
        if columns and cell.left < columns[-1].right:
            columns[-1].right = max(columns[-1].right, cell.right)
        else:
            columns.append(_Column(cell.left, cell.right))
    return columns


def _follows(row: Row, stack: list[Row], lines: list[Line]) -> bool:
    top, bottom = min(cell.top for cell in row), max(cell.bottom for cell in stack[-1])
    if not -1 < top - bottom < 4 * row[0].lines[0].size:
        return False
    recent = [stack[0], *stack[-4:]]
    widest = max(map(len, [*recent, row]))
    columns = _columns([*recent, row])
    span = _Column(columns[0].left, columns[-1].right)
    return len(columns) == widest and not any(
        bottom < line.top and line.bottom < top and overlap(line, span) > 0 for line in lines
    )


def _is_table(grid: list[list[list[Line]]], needs_figures: bool) -> bool:
    columns = [[text_of(cell) for cell in column if cell] for column in zip(*grid, strict=True)]
    if len(columns) < 2 or not all(columns):
        return False
    figures = any(map(_holds_figures, columns))
    if needs_figures and not figures:
        return False
    if len(grid) < 3 and len(columns) < 3 and not figures:
        return False
    # The rows of a table of figures may be numbered.
    if any(map(_is_list, columns[1:] if figures else columns)):
        return False
    # Columns of prose that were written line by line across the page carry on from one row to the next.
    if any(_runs_on(column) for column in columns):
        return False
    return figures or any(median(text.count(" ") for text in column) < _SHORT_CELL for column in columns)


def _holds_figures(column: list[str]) -> bool:
    return sum(map(_is_figure, column)) >= max(2, 0.6 * len(column))


def _is_list(column: list[str]) -> bool:
    entries = sum(bool(LEADER.search(text)) or (bool(numbered(text)) and " " in text) for text in column)
    return entries > len(column) / 2


def _runs_on(column: list[str]) -> bool:
    carried = sum(
        mid_sentence(after) and text.count(" ") >= _SHORT_CELL and not ends_sentence(text)
        for text, after in pairwise(column)
    )
    # Cells that all start in lower case are a matter of style, unless sentences end inside them.
    styled = all(map(mid_sentence, column[1:])) and not any("." in text for text in column)
    return carried >= max(1, len(column) / 3) and not styled


def _is_figure(text: str) -> bool:
    return len(text) < 12 and any(map(str.isdigit, text)) and sum(map(str.isalpha, text)) < 7
