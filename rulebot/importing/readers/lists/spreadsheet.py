"""CSV as spreadsheets save it."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from rulebot.errors import InputError
from rulebot.importing.blocks import Document
from rulebot.importing.readers.lists.rows import SAMPLE_ROWS, Rows, faq_columns, read_rows, tidy_rows
from rulebot.messages import Message

_DELIMITERS = ",;\t|"
# Excel's hint at the delimiter, and the fence around a sheet that was pasted from a chat.
_NO_ROW = re.compile(r'\A"?sep=."?\n|^```\w*$', re.MULTILINE)


def is_faq_sheet(text: str) -> bool:
    return any(faq_columns(_sample(text, delimiter)) for delimiter in _DELIMITERS[:-1])


def read_csv(text: str, name: str) -> Document:
    delimiter = max(_DELIMITERS, key=lambda delimiter: _fit(_sample(text, delimiter)))
    try:
        rows = list(_rows(text, delimiter, strict=delimiter != "\t" and _quotes_left_open(text)))
    except csv.Error as error:
        raise InputError(Message("reading.csv_broken", name=name, detail=error)) from None
    return read_rows(rows, name, delimiter)


def _quotes_left_open(text: str) -> bool:
    return text.count('"') % 2 == 1


def _rows(text: str, delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    lines = io.StringIO(_NO_ROW.sub("", text))
    return tidy_rows(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict))


def _sample(text: str, delimiter: str) -> Rows:
    try:
        return list(islice(_rows(text[:100_000], delimiter), SAMPLE_ROWS))
    except csv.Error:
        return []


def _fit(rows: Rows) -> tuple[bool, int]:
    """How well a delimiter explains the rows."""
    widths = [len(row) for row in rows if len(row) > 1]
    return faq_columns(rows) is not None, max(map(widths.count, widths), default=0)
