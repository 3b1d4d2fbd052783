"""Reading a PDF: its text layer where that can be trusted, OCR where it cannot, and a warning for the rest."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from enum import Enum
from itertools import groupby

from rulebot.errors import InputError
from rulebot.importing.blocks import Document
from rulebot.importing.readers.caveats import Caveats
from rulebot.importing.readers.pdf.layer import read_layer
from rulebot.importing.readers.pdf.legibility import drop_gibberish, has_holes
from rulebot.importing.readers.pdf.lines import lay_out
from rulebot.importing.readers.pdf.ocr import OcrError, ocr_problem, orientation_problem, recognise
from rulebot.importing.readers.pdf.opening import Book, UnreadablePageError, open_book
from rulebot.importing.readers.pdf.shapes import Page, overlap, usual_style
from rulebot.importing.readers.pdf.structure import blocks_of
from rulebot.importing.readers.pdf.tables import note_gaps
from rulebot.messages import Message, in_turn
from rulebot.types import Progress, no_progress

_LITTLE_TEXT = 150  # letters: a scan may carry a stamp or a footer as text
_NO_TEXT = 20
_MAX_WORKERS = 6


class _Trouble(Enum):
    """What is wrong with a page, by the code of its warning."""

    DAMAGED = "reading.pages_damaged"
    PICTURE = "reading.pages_scanned"
    GIBBERISH = "reading.pages_gibberish"
    SECOND_HAND = "reading.pages_second_hand"
    HOLES = "reading.pages_with_holes"
    BLURRED = "reading.pages_blurred"
    MAYBE_TURNED = "reading.pages_turned"
    OCR_FAILED = "reading.pages_ocr_failed"


def read_pdf(data: bytes, name: str, progress: Progress = no_progress) -> Document:
    """The blocks of a PDF in reading order, with a warning for every page that could not be read."""
    caveats = Caveats()
    with open_book(data, name) as book:
        pages, troubles = _read_layers(book, name, progress, caveats)
        if len(troubles) == book.pages and set(troubles.values()) <= {_Trouble.DAMAGED}:
            raise InputError(Message("reading.pdf_unreadable", name=name))
        wanted = sorted(number for number, trouble in troubles.items() if trouble is not _Trouble.DAMAGED)
        problem = ocr_problem() if wanted else None
        task = Message("progress.ocr", name=name)
        recognised = [] if problem else list(_read_by_eye(book, wanted, pages, troubles, task, progress))
    if sum(trouble is _Trouble.PICTURE for trouble in troubles.values()) <= len(pages) / 2:
        # In a book with a text layer, a picture with a title or a caption is only a picture.
        troubles = {
            number: trouble
            for number, trouble in troubles.items()
            if trouble is not _Trouble.PICTURE or _letters(pages[number - 1]) < _NO_TEXT
        }
    warnings = _warnings(troubles, problem)
    if recognised:
        warnings += (Message("reading.read_by_ocr", place=_page_list(recognised)),)
    note_gaps(blocks := blocks_of(pages), caveats)
    return Document(tuple(blocks), len(pages), warnings + caveats.warnings(), tuple(recognised), complete=not troubles)


def _read_layers(book: Book, name: str, progress: Progress, caveats: Caveats) -> tuple[list[Page], dict[int, _Trouble]]:
    pages, troubles = [], {}
    for number in range(1, book.pages + 1):
        try:
            with book.page(number) as sheet:
                layer, size = read_layer(sheet), sheet.get_size()
        except UnreadablePageError:
            pages.append(Page(number))
            troubles[number] = _Trouble.DAMAGED
        else:
            pages.append(page := lay_out(number, layer.words, size))
            for caveat, text in layer.left_out:
                caveats.note(caveat, text, number)
            if layer.hidden and layer.drawn:
                troubles[number] = _Trouble.SECOND_HAND
            elif layer.unreadable:
                troubles[number] = _Trouble.GIBBERISH
            elif layer.drawn and _letters(page) < _LITTLE_TEXT:
                troubles[number] = _Trouble.PICTURE
            elif has_holes(page):
                troubles[number] = _Trouble.HOLES
        progress(Message("progress.reading", name=name), number, book.pages)
    troubles.update(dict.fromkeys(drop_gibberish(pages), _Trouble.GIBBERISH))
    return pages, troubles


def _letters(page: Page) -> int:
    return sum(sum(map(str.isalpha, line.text)) for line in page.all_lines())


def _read_by_eye(
    book: Book, wanted: list[int], pages: list[Page], troubles: dict[int, _Trouble], task: Message, progress: Progress
) -> Iterator[int]:
    """Puts OCR's reading in place of each page that it reads better, and gives those pages' numbers."""
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_WORKERS))
    try:
        jobs = [pool.submit(_look_at, book, number, troubles[number]) for number in wanted]
        for done, (number, job) in enumerate(zip(wanted, jobs, strict=True)):
            progress(task, done, len(wanted))
            try:
                page, unclear = job.result()
            except (OcrError, UnreadablePageError):
                troubles[number] = _Trouble.OCR_FAILED
                continue
            had, picture = _letters(pages[number - 1]), troubles[number] is _Trouble.PICTURE
            needed = 2 * had if picture else 0.8 * had
            if troubles[number] is _Trouble.GIBBERISH and had > _LITTLE_TEXT:
                page, needed = _patched(pages[number - 1], page), had
            if _letters(page) > needed:
                pages[number - 1] = page
                del troubles[number]
                yield number
            elif picture and had >= _NO_TEXT:
                del troubles[number]
                continue
            lost_to_turning = unclear is _Trouble.MAYBE_TURNED and troubles.get(number) is _Trouble.GIBBERISH
            if unclear and (picture or number not in troubles or lost_to_turning):
                troubles[number] = unclear
        if wanted:
            progress(task, len(wanted), len(wanted))
    finally:
        pool.shutdown(cancel_futures=True)


def _patched(page: Page, seen: Page) -> Page:
    """The sound lines of a text layer, with OCR's where there are none."""
    added = [
        line
        for line in seen.lines
        if not any(abs(line.base - kept.base) < 0.6 * kept.size and overlap(line, kept) > 0 for kept in page.lines)
    ]
    body = usual_style(page.lines)
    for line in added:
        # OCR knows no fonts, and measures sizes only roughly.
        if abs(line.size - body.size) < 0.2 * body.size:
            line.style = line.opening = line.closing = body._replace(bold=line.style.bold)
    return replace(page, lines=page.lines + added)


def _look_at(book: Book, number: int, trouble: _Trouble) -> tuple[Page, _Trouble | None]:
    """The page by OCR, and the trouble if much of it was too unclear to keep."""
    found = recognise(book, number, typeset=trouble in (_Trouble.GIBBERISH, _Trouble.HOLES))
    with book.page(number) as sheet:
        size = sheet.get_size()
    page = lay_out(number, found.words, size)
    blurred = bool(drop_gibberish([page])) or found.doubted > max(60, len(found.words) / 2)
    if found.maybe_turned:
        return page, _Trouble.MAYBE_TURNED
    return page, _Trouble.BLURRED if blurred else None


def _warnings(troubles: dict[int, _Trouble], problem: Message | None) -> tuple[Message, ...]:
    numbers = defaultdict(list)
    for number, trouble in sorted(troubles.items()):
        numbers[trouble].append(number)
    if _Trouble.MAYBE_TURNED in numbers:
        remedies = {_Trouble.MAYBE_TURNED: orientation_problem()}
    else:
        remedies = {trouble: problem for trouble in numbers if trouble is not _Trouble.DAMAGED}
    return tuple(
        in_turn(Message(trouble.value, pages=_page_list(pages)), remedies.get(trouble))
        for trouble, pages in numbers.items()
    )


def _page_list(numbers: Iterable[int]) -> Message:
    """Such as "Pages 1-3, 7"."""
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    listed = ", ".join(str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs)
    return Message("reading.page", number=listed) if listed.isdecimal() else Message("reading.pages", numbers=listed)
