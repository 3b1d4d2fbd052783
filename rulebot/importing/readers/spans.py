"""Tables whose cells span rows and columns, written out so that every value stands under its own header."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from rulebot.errors import InputError
from rulebot.importing.blocks import Block
from rulebot.importing.limits import MAX_TEXT_BYTES
from rulebot.messages import Message

_WIDEST_CELL = 1000  # columns, as in HTML


@dataclass(eq=False)
class Cell:
    text: str
    columns: int = 1
    rows: int = 1


class Tables:
    """Writes out one file's tables, which a few spans could make far larger than the file."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._room = MAX_TEXT_BYTES

    def blocks(self, rows: Sequence[Sequence[Cell]]) -> Iterator[Block]:
        """Each row lists the cells that start in it. A merged value is repeated wherever it holds."""
        grid = self._placed(rows)
        # A column in which no cell starts only repeats the one before.
        columns = sorted({at for row in grid for at, cell in row.items() if row.get(at - 1) is not cell})
        self._spend(len(grid) * len(columns))
        lines: list[str] = []
        for row in grid:
            cells = [row.get(at) for at in columns]
            texts = [cell.text.replace("|", "¦") if cell else "" for cell in cells]
            if not any(texts):
                continue
            if len(set(cells)) > 1:
                lines.append(" | ".join(texts))
            elif lines:
                lines.append(texts[0])
            else:
                yield Block("paragraph", texts[0])  # a title across the table, which must not pass for its header
        if lines:
            yield Block("table", "\n".join(lines))

    def _placed(self, rows: Sequence[Sequence[Cell]]) -> list[dict[int, Cell]]:
        grid: list[dict[int, Cell]] = [{} for _ in rows]
        for top, row in enumerate(rows):
            left = 0
            for cell in row:
                left = next(at for at in count(left) if at not in grid[top])
                width = min(cell.columns, _WIDEST_CELL)
                for covered in grid[top : top + cell.rows]:
                    self._spend(width * (len(cell.text) + 10))
                    covered.update(dict.fromkeys(range(left, left + width), cell))
        return grid

    def _spend(self, size: int) -> None:
        self._room -= size
        if self._room < 0:
            raise InputError(Message("reading.tables_too_large", name=self._name, limit=MAX_TEXT_BYTES // 1_000_000))
