"""Photos into one PDF, which is kept to show the pages, and into the blocks that OCR reads in it."""

import io
import os
import warnings
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace

from PIL import Image

from rulebot.errors import InputError
from rulebot.importing.blocks import Document
from rulebot.importing.limits import MAX_FILES
from rulebot.importing.readers.formats import NoRulebookError
from rulebot.importing.readers.pdf.lighting import PHOTOGRAPHED
from rulebot.importing.readers.pdf.lines import lay_out
from rulebot.importing.readers.pdf.ocr import OcrError, ocr_problem, recognise
from rulebot.importing.readers.pdf.opening import Book, UnreadablePageError, open_book
from rulebot.importing.readers.pdf.shapes import Page, usual_style
from rulebot.importing.readers.pdf.structure import blocks_of
from rulebot.importing.readers.photos.decoding import SIDE, DamagedPhotoError, decoded, frames
from rulebot.importing.readers.photos.straightening import straightened
from rulebot.messages import Message
from rulebot.types import Progress

_MAX_WORKERS = 4
_BODY_SIZE = 10.0  # points
# Shares of words that OCR is sure of, set with `python -m scripts.benchmarks.photos --tuning`. Under the first
# of a pair a page is left out, and under the second it is named.
_TRUSTED, _SHARP = 0.88, 0.94  # of those that would be kept
_READABLE, _CLEAR = 0.5, 0.9  # of all that it saw, with what it made of the illustrations
# The codes of the warnings.
_POOR = "reading.photos_poor"
_DOUBTFUL = "reading.photos_doubtful"
_DAMAGED = "reading.photos_damaged"
_FAILED = "reading.photos_ocr_failed"


@dataclass(frozen=True)
class _Shot:
    """One page of a picture file."""

    label: str
    data: bytes
    frame: int


def read_photos(photos: Sequence[tuple[str, bytes]], name: str, progress: Progress) -> tuple[Document, bytes | None]:
    """The book, with a warning that names each photo that was not read well, and its PDF."""
    troubles: dict[str, list[str]] = {}
    with warnings.catch_warnings(action="ignore"):  # Pillow's, about odd metadata and about sizes that are refused here
        shots = _shots(photos, troubles)
        if len(shots) > MAX_FILES:
            raise InputError(Message("reading.too_many_photos", name=name, limit=MAX_FILES))
        if shots and (problem := ocr_problem()):
            raise NoRulebookError(Message("reading.needs_ocr", name=name, problem=problem))
        pdf, labels = _bind(shots, troubles, Message("progress.straightening", name=name), progress)
    pages = list(_read(pdf, labels, troubles, Message("progress.ocr", name=name), progress)) if labels else []
    read = tuple(page.number for page in pages if page.lines)
    said = [Message(trouble, photos=labels) for trouble, labels in troubles.items()]
    if not read:
        return Document((), warnings=tuple(said)), None
    said.append(Message("reading.read_by_ocr", place=name))
    return Document(tuple(blocks_of(pages)), len(pages), tuple(said), read, complete=_FAILED not in troubles), pdf


def _shots(photos: Sequence[tuple[str, bytes]], troubles: dict[str, list[str]]) -> list[_Shot]:
    shots = []
    for name, data in photos:
        try:
            found = frames(data, name, MAX_FILES)
        except DamagedPhotoError:
            troubles.setdefault(_DAMAGED, []).append(name)
            continue
        shots += [
            _Shot(Message("reading.frame", name=name, page=at) if found[1:] else name, data, frame)
            for at, frame in enumerate(found, 1)
        ]
    return shots


@contextmanager
def _workers() -> Iterator[ThreadPoolExecutor]:
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_WORKERS))
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def _bind(
    shots: Sequence[_Shot], troubles: dict[str, list[str]], task: Message, progress: Progress
) -> tuple[bytes, list[str]]:
    """The PDF, and the label of each of its pages."""
    pdf, labels = io.BytesIO(), list[str]()
    progress(task, 0, len(shots))
    with _workers() as pool:
        for done, (shot, page) in enumerate(zip(shots, pool.map(_upright, shots), strict=True), 1):
            if isinstance(page, str):
                troubles.setdefault(page, []).append(shot.label)
            else:
                about = {"creator": PHOTOGRAPHED, "creationDate": None, "modDate": None}
                page.save(pdf, "PDF", append=bool(labels), resolution=300 * max(page.size) / SIDE, quality=85, **about)
                labels.append(shot.label)
            progress(task, done, len(shots))
    return pdf.getvalue(), labels


def _upright(shot: _Shot) -> Image.Image | str:
    """The page, or the trouble with it."""
    try:
        return straightened(decoded(shot.data, shot.label, shot.frame))
    except DamagedPhotoError:
        return _DAMAGED
    except OcrError:
        return _FAILED


def _read(
    pdf: bytes, labels: Sequence[str], troubles: dict[str, list[str]], task: Message, progress: Progress
) -> Iterator[Page]:
    with open_book(pdf, Message("reading.the_photos")) as book, _workers() as pool:
        progress(task, 0, len(labels))
        for page, trouble in pool.map(lambda number: _page(book, number), range(1, len(labels) + 1)):
            if trouble:
                troubles.setdefault(trouble, []).append(labels[page.number - 1])
            progress(task, page.number, len(labels))
            yield page


def _page(book: Book, number: int) -> tuple[Page, str | None]:
    try:
        found = recognise(book, number, typeset=False, photographed=True)
        with book.page(number) as sheet:
            width, height = sheet.get_size()
    except (OcrError, UnreadablePageError):
        return Page(number), _FAILED
    if found.clarity < _READABLE or found.sure < _TRUSTED * len(found.words):
        return Page(number), _POOR
    # Each photo is taken from its own distance, and a nearer page's text must not pass for headings.
    zoom = _BODY_SIZE / usual_style(found.words).size
    words = [
        replace(
            word,
            left=word.left * zoom,
            right=word.right * zoom,
            base=word.base * zoom,
            style=word.style._replace(size=round(word.style.size * zoom, 1)),
        )
        for word in found.words
    ]
    doubtful = found.clarity < _CLEAR or found.sure < _SHARP * len(found.words)
    return lay_out(number, words, (width * zoom, height * zoom)), _DOUBTFUL if doubtful else None
