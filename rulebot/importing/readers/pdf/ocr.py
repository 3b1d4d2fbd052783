"""Running Tesseract on a page."""

import io
import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from PIL import Image

from rulebot.importing.readers.pdf.lighting import evenly_lit
from rulebot.importing.readers.pdf.opening import Book, photograph, strip_to_type
from rulebot.importing.readers.pdf.recognised import Recognised, parse_hocr
from rulebot.importing.readers.pdf.shapes import Word
from rulebot.messages import Message

_LANGUAGES = {"spa": "es", "eng": "en"}
_DPI = 300
_MIN_SIDE, _MAX_SIDE = 2000, 4000  # pixels on the longer side, whatever size the page claims
_TIMEOUT = 180  # seconds a page
_INSTALL = {
    "apt-get": "sudo apt-get install tesseract-ocr tesseract-ocr-spa tesseract-ocr-eng tesseract-ocr-osd",
    "dnf": "sudo dnf install tesseract tesseract-langpack-spa tesseract-langpack-eng tesseract-osd",
    "pacman": "sudo pacman -S tesseract tesseract-data-spa tesseract-data-eng tesseract-data-osd",
}


class OcrError(Exception):
    """Tesseract failed on a page."""


def ocr_problem() -> Message | None:
    """None when OCR can read an upright page; else what is missing, and the command that installs it."""
    if not _program():
        return Message("reading.ocr_missing", command=_install_command())
    try:
        installed = _installed()
    except OcrError:
        return Message("reading.ocr_broken", command=_install_command())
    if missing := [Message(f"languages.{lang}") for code, lang in _LANGUAGES.items() if code not in installed]:
        return Message("reading.ocr_lacks_languages", languages=missing, command=_install_command())
    return None


def orientation_problem() -> Message | None:
    """What to install if Tesseract runs, but cannot tell which way up a page is."""
    with suppress(OcrError):
        if "osd" not in _installed():
            return Message("reading.ocr_lacks_orientation", command=_install_command())
    return None


def _installed() -> list[str]:
    return _run("--list-langs").decode("utf-8", "replace").split()


def _install_command() -> str:
    commands = {
        "win32": Message(
            "reading.ocr_windows_command", command="winget install --interactive UB-Mannheim.TesseractOCR"
        ),
        "darwin": "brew install tesseract tesseract-lang",
    }
    linux = next((command for tool, command in _INSTALL.items() if shutil.which(tool)), _INSTALL["apt-get"])
    return commands.get(sys.platform, linux)


def _program() -> str | None:
    # The Windows installer does not put it on PATH.
    roots = [(os.environ.get("PROGRAMFILES"), ""), (os.environ.get("LOCALAPPDATA"), "Programs")]
    folders = [str(Path(root, under, "Tesseract-OCR")) for root, under in roots if root]
    return shutil.which("tesseract") or shutil.which("tesseract", path=os.pathsep.join(folders))


def _run(*arguments: str, image: Image.Image | None = None) -> bytes:
    picture = io.BytesIO()
    if image:
        image.save(picture, "PNG", compress_level=1)
    try:
        return subprocess.run(
            [_program() or "tesseract", *arguments],
            input=picture.getvalue(),
            capture_output=True,
            check=True,
            timeout=_TIMEOUT,
            # Its own threads gain little, and slow it badly when pages run side by side.
            env={**os.environ, "OMP_THREAD_LIMIT": "1"},
        ).stdout
    except (OSError, subprocess.SubprocessError) as error:
        raise OcrError from error


def recognise(book: Book, number: int, *, typeset: bool, photographed: bool = False) -> Recognised:
    """The words that can be seen on a page. PDFium is free for other threads while Tesseract works.

    A page that is `typeset`, not scanned, is read without its art, which is where most of OCR's mistakes come from.
    A `photographed` one is upright already, but unevenly lit.
    """
    with book.page(number) as page:
        if typeset:
            strip_to_type(page)
        side = max(page.get_size())
        scale = min(max(_DPI / 72, _MIN_SIDE / side), _MAX_SIDE / side)
        image = photograph(page, scale, grey=True)
    if photographed:
        return _read(evenly_lit(image), scale, 0)
    darkest, lightest = image.getextrema()
    if darkest == lightest:
        return recognise(book, number, typeset=False) if typeset else Recognised([], 0)
    found = _read(image, scale, 0)
    unsure = found.doubted + len(found.words) - found.sure
    if unsure <= max(15, found.sure):
        return found
    if orientation_problem():
        found.maybe_turned = True
    elif turn := _turn(image):
        found = max(found, _read(image, scale, turn), key=lambda attempt: attempt.sure)
    return found


def readability(image: Image.Image) -> float:
    """The share of a picture's words that are beyond doubt, as it lies."""
    return _read(image, 1, 0).clarity


def _read(image: Image.Image, scale: float, turn: int) -> Recognised:
    upright = image.rotate(turn, expand=True) if turn else image
    options = ["-l", "+".join(_LANGUAGES), "--dpi", str(_DPI), "-c", "tessedit_create_hocr=1"]
    try:
        found = parse_hocr(_run("stdin", "stdout", *options, image=upright), upright, scale)
    except (SyntaxError, ValueError) as error:
        raise OcrError from error
    for word in found.words:
        _turn_back(word, turn, image.width / scale, image.height / scale)
    return found


def _turn_back(word: Word, turn: int, width: float, height: float) -> None:
    """A picture turns about its middle, and a word's place about the page's corner."""
    across, down = {0: (0, 0), 90: (0, width), 180: (width, height), 270: (height, 0)}[turn]
    word.left, word.right, word.base = word.left - across, word.right - across, word.base - down
    word.angle += turn


def _turn(image: Image.Image) -> int:
    """How far clockwise the page was scanned: 0, 90, 180 or 270 degrees."""
    try:
        report = _run("stdin", "stdout", "--psm", "0", "--dpi", str(_DPI), image=image)
    except OcrError:  # it fails where it finds too little text
        return 0
    found = re.search(rb"Orientation in degrees: (90|180|270)", report)
    return int(found[1]) if found else 0
