"""A web page saved as one file, which is a MIME message with the page as its first part."""

import codecs
import re
from contextlib import suppress
from email import message_from_bytes
from email.errors import CloseBoundaryNotFoundDefect
from email.message import Message as Part
from html import unescape

from rulebot.errors import InputError
from rulebot.importing.blocks import Document
from rulebot.importing.limits import MAX_TEXT_BYTES
from rulebot.importing.readers.webpage import read_html
from rulebot.messages import Message
from rulebot.text import decode

_LINK = re.compile(r"<link(\s[^<>]*?)/?>", re.IGNORECASE)
_ADDRESS = re.compile(r"""href=["']([^"']*)""", re.IGNORECASE)


def read_mhtml(data: bytes, name: str) -> Document:
    damaged = InputError(Message("reading.no_web_page", name=name))
    try:
        message = message_from_bytes(data.removeprefix(codecs.BOM_UTF8))
        pages = [part for part in message.walk() if part.get_content_type() in ("text/html", "application/xhtml+xml")]
    except RecursionError:
        raise damaged from None
    if not pages or any(isinstance(defect, CloseBoundaryNotFoundDefect) for defect in message.defects):
        raise damaged
    start = message.get_param("start")
    page = next((page for page in pages if start and page["content-id"] == start), pages[0])
    return read_html(_with_styles(_text(page, name), message, name), name)


def _with_styles(html: str, message: Part, name: str) -> str:
    """A browser moves the page's styles to parts of their own, and they may hide text or strike it out."""
    sheets = {str(part["content-location"]): part for part in message.walk() if part.get_content_type() == "text/css"}

    def inlined(link: re.Match[str]) -> str:
        address = _ADDRESS.search(link[1])
        sheet = sheets.pop(unescape(address[1]), None) if address else None
        return link[0] if sheet is None else f"<style{link[1]}>{_text(sheet, name).replace('</', '')}</style>"

    return _LINK.sub(inlined, html)


def _text(part: Part, name: str) -> str:
    data = part.get_payload(decode=True)
    if not isinstance(data, bytes) or len(data) > MAX_TEXT_BYTES:
        raise InputError(Message("reading.too_much_text", name=name, limit=MAX_TEXT_BYTES // 1_000_000))
    with suppress(LookupError, ValueError):  # a wrong label: the bytes tell the encoding, as a file's do
        data = data.decode(part.get_content_charset() or "utf-8").encode()
    return decode(data, name)
