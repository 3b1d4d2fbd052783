"""Opening a PDF with PDFium, which only one thread may use at a time."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import pypdfium2 as pdfium
from PIL import Image
from pypdfium2 import raw

from rulebot.errors import InputError
from rulebot.messages import Message

MAX_PAGES = 2000

_LOCK = threading.RLock()


class UnreadablePageError(Exception):
    """One page is damaged. The others may be sound."""


class Book:
    """An open PDF."""

    def __init__(self, document: pdfium.PdfDocument) -> None:
        self._document = document
        self.pages = len(document)

    @contextmanager
    def page(self, number: int) -> Iterator[pdfium.PdfPage]:
        """A page, counted from 1. Other threads wait for PDFium until the block ends."""
        with _LOCK:
            try:
                page = self._document[number - 1]
                try:
                    if not all(1 <= side < 1e6 for side in page.get_size()):
                        raise UnreadablePageError
                    yield page
                finally:
                    page.close()
            except pdfium.PdfiumError:
                raise UnreadablePageError from None


@contextmanager
def open_book(data: bytes, name: str) -> Iterator[Book]:
    """The PDF in `data`, or an InputError that says why it cannot be read."""
    if not data:
        raise InputError(Message("reading.empty", name=name))
    if b"%PDF-" not in data[:1024]:
        raise InputError(Message("reading.not_pdf", name=name))
    # PDFium would open what is left of a cut-off file, and the missing rules would go unnoticed.
    if data.rfind(b"%%EOF") < max(data.rfind(b"endobj"), 0):
        raise InputError(Message("reading.pdf_cut_off", name=name))
    with _LOCK:
        try:
            document = pdfium.PdfDocument(data)
        except pdfium.PdfiumError as error:
            if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise InputError(Message("reading.pdf_locked", name=name)) from None
            raise InputError(Message("reading.pdf_damaged", name=name)) from None
        book = Book(document)
    try:
        if book.pages > MAX_PAGES:
            raise InputError(Message("reading.too_many_pages", name=name, pages=book.pages, limit=MAX_PAGES))
        yield book
    finally:
        with _LOCK:
            document.close()


def strip_to_type(page: pdfium.PdfPage) -> None:
    """Leaves only the page's text, in black, until the page is closed."""
    for piece in page.get_objects():
        if piece.type == raw.FPDF_PAGEOBJ_TEXT:
            raw.FPDFPageObj_SetFillColor(piece.raw, 0, 0, 0, 255)
        elif piece.type != raw.FPDF_PAGEOBJ_FORM:
            raw.FPDFPageObj_SetIsActive(piece.raw, False)


def photograph(page: pdfium.PdfPage, scale: float, *, grey: bool = False) -> Image.Image:
    """The page as it is shown, at `scale` pixels a point."""
    bitmap = page.render(scale=scale, grayscale=grey, may_draw_forms=False)
    try:
        image: Image.Image = bitmap.to_pil().copy()
    finally:
        # Left to the garbage collector, this would happen outside the lock.
        bitmap.close()
    return image
