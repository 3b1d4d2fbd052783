"""Telling a file's format from its content, and handing it to its reader."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from rulebot.errors import InputError
from rulebot.importing.blocks import Document
from rulebot.importing.limits import MAX_BLOCKS, MAX_FRAGMENTS, MAX_TEXT_BYTES
from rulebot.importing.readers.archive import MANIFEST, opened, read_entry
from rulebot.importing.readers.lists.spreadsheet import is_faq_sheet, read_csv
from rulebot.importing.readers.lists.tree import from_json, from_yaml, read_tree
from rulebot.importing.readers.plaintext import read_text
from rulebot.messages import Message
from rulebot.text import decode, encoding_warnings, printable
from rulebot.types import Progress, no_progress

# "yaml" and "export" are rulebot's own; "yaml-list" is anyone else's YAML.
Format = Literal[
    "pdf", "docx", "html", "mhtml", "markdown", "text", "photos",
    "csv", "xlsx", "json", "yaml-list", "yaml", "export", "zip",
]  # fmt: skip

_FEWEST_WORDS = 20  # fewer, under the name of a PDF, are a failed download
_FOREIGN = {
    b"\xd0\xcf\x11\xe0": "reading.old_office",
    b"{\\rtf": "reading.rtf",
    b"GIF8": "reading.gif",
    b"%!PS": "reading.postscript",
}
_PHOTO = re.compile(
    rb"\xff\xd8\xff|\x89PNG|II[*+]\0|MM\0[*+]|BM.{4}\0{4}|RIFF.{4}WEBP|.{4}ftyp(?:hei[cxms]|mif1|avif)", re.DOTALL
)
_CONTENT_TYPES = "[Content_Types].xml"
_MAIN_PARTS: dict[Format, re.Pattern[bytes]] = {
    "docx": re.compile(rb"(?:wordprocessingml|ms-word)\.[\w.]+\.main\+xml"),
    "xlsx": re.compile(rb"(?:spreadsheetml|ms-excel)\.[\w.]+\.main\+xml"),
}
_MHTML = re.compile(
    rb"(?:\xef\xbb\xbf)?(?:[\w-]+:.*\n(?:[ \t].*\n)*)*?content-type:\s*multipart/related", re.IGNORECASE
)
_JSON = re.compile(r'\s*(?:\[\s*)*\{\s*"')
_HTML = re.compile(r"<(?:!doctype html|html|head|body)[\s>]", re.IGNORECASE)
_HTML_PART = re.compile(r"</(?:p|h[1-6]|li|dl|div|table)>|<(?:p|br ?/?)>", re.IGNORECASE)
_MARKDOWN_HEADING = re.compile(r"^ {0,3}#{1,6}[^\S\n]+[^\s#]|^#{2,6}[^\W\d_]", re.MULTILINE)
_MARKDOWN = re.compile(r"\*\*\w[^*\n]{0,200}\*\*|\]\((?:http|#)|^\|? ?:?-{3,}:? ?\||^```", re.MULTILINE)
_MARKDOWN_INLINE = re.compile(r"(?<!\w)[*_`]\w|\]\(|^>|\\[.*_-]|</?\w+>|&\w+;", re.MULTILINE)
_YAML_FIELD = re.compile(r"""^["']?(format|source|passages|title|terms|asks)["']? ?:""", re.MULTILINE)


class NoRulebookError(InputError):
    """The file is plainly something else, as against a rulebook that is damaged."""


def is_pdf(data: bytes) -> bool:
    """A download may leave a few lines before the header, but text that merely mentions it is no PDF."""
    return data.startswith(b"%PDF-") or (b"%PDF-" in data[:1024] and b"endobj" in data and data[:2] != b"PK")


def format_of(data: bytes, name: str) -> Format:
    """The name only decides between formats that the content fits equally."""
    if is_pdf(data):
        return "pdf"
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _archive_format(data, name)
    if _PHOTO.match(data):
        return "photos"
    if _MHTML.match(data[:10_000]):
        return "mhtml"
    for magic, code in _FOREIGN.items():
        if data.startswith(magic):
            raise NoRulebookError(Message(code, name=name))
    return _text_format(_text(data, name), name)


def read_document(data: bytes, name: str, progress: Progress = no_progress) -> Document:
    """The blocks of a rulebook that is one file, in any format but rulebot's own."""
    document = _read(form := format_of(data, name), data, name, progress)
    if len(document.blocks) > MAX_BLOCKS:
        raise InputError(Message("reading.too_many_paragraphs", name=name, limit=MAX_BLOCKS))
    _refuse_fragments([f"{block.question or ''} {block.text}" for block in document.blocks], name)
    guessed = () if form in ("pdf", "docx", "xlsx", "mhtml") else encoding_warnings(data)
    return replace(document, warnings=(*document.warnings, *guessed))


def _refuse_fragments(paragraphs: Sequence[str], name: str) -> None:
    if len(paragraphs) > MAX_FRAGMENTS and sum(len(text.split()) for text in paragraphs) < 3 * len(paragraphs):
        raise NoRulebookError(Message("reading.word_list", name=name, limit=MAX_FRAGMENTS))


def _read(form: Format, data: bytes, name: str, progress: Progress) -> Document:
    if form == "pdf":
        from rulebot.importing.readers.pdf import read_pdf

        return read_pdf(data, name, progress)
    if form == "docx":
        from rulebot.importing.readers.word import read_docx

        return read_docx(data, name)
    if form == "xlsx":
        from rulebot.importing.readers.lists.workbook import read_workbook

        return read_workbook(data, name)
    if form == "mhtml":
        from rulebot.importing.readers.mhtml import read_mhtml

        return read_mhtml(data, name)
    if form in ("photos", "zip"):
        raise NoRulebookError(Message("reading.not_document", name=name))
    text = _text(data, name)
    if form in ("json", "yaml-list"):
        return _read_tree(form, text, name)
    if form == "html":
        from rulebot.importing.readers.webpage import read_html

        return read_html(text, name)
    if text.count("\n") > 2 * MAX_BLOCKS:
        raise InputError(Message("reading.too_many_lines", name=name, limit=2 * MAX_BLOCKS))
    if form == "markdown":
        from rulebot.importing.readers.markdown import read_markdown

        _refuse_fragments([line for line in text.split("\n") if line.strip()], name)  # before the slow parser
        return read_markdown(text, name)
    return read_csv(text, name) if form == "csv" else read_text(text)


def _read_tree(form: Format, text: str, name: str) -> Document:
    document = read_tree(from_json(text, name) if form == "json" else from_yaml(text, name), name)
    if not document.blocks:
        nothing = Message("reading.no_entries", name=name)
        raise NoRulebookError(nothing if form == "json" else Message("reading.foreign_yaml", cause=nothing))
    return document


def _archive_format(data: bytes, name: str) -> Format:
    with opened(data, name) as archive:
        entries = set(archive.namelist())
        types = read_entry(archive, _CONTENT_TYPES) if _CONTENT_TYPES in entries else b""
    if MANIFEST in entries:
        return "export"
    for form, main_part in _MAIN_PARTS.items():
        if main_part.search(types.replace(b"\0", b"")):  # the XML may be UTF-16
            return form
    if "word/document.xml" in entries:
        return "docx"
    if types or entries & {"mimetype", "xl/workbook.xml", "Index/Document.iwa"}:
        raise NoRulebookError(Message("reading.unknown_document", name=name))
    return "zip"


def _text(data: bytes, name: str) -> str:
    if len(data) > MAX_TEXT_BYTES and b"\0\0" not in data[:4000]:
        raise InputError(Message("reading.too_much_text", name=name, limit=MAX_TEXT_BYTES // 1_000_000))
    head = data[:4000]
    wide = head.startswith((b"\xff\xfe", b"\xfe\xff")) or head.count(0) > len(head) / 3
    controls = len(re.findall(rb"[\x01-\x08\x0e-\x19\x1c-\x1f]", head))
    if len(data) > MAX_TEXT_BYTES or (not wide and (b"\0" in head.rstrip(b"\0") or controls > 2 + len(head) / 50)):
        is_named_well = name.lower().endswith((".pdf", ".docx", ".xlsx", ".zip", ".jpg", ".jpeg", ".png", ".heic"))
        raise NoRulebookError(Message("reading.not_as_named" if is_named_well else "reading.binary", name=name))
    text = decode(data, name)
    if not printable(text).strip():
        raise NoRulebookError(Message("reading.empty", name=name))
    return text


def _text_format(text: str, name: str) -> Format:
    lowered = name.lower()
    if lowered.endswith((".pdf", ".docx")) and len(text.split()) < _FEWEST_WORDS:
        raise InputError(Message("reading.failed_download", name=name))
    fields = set(_YAML_FIELD.findall(text))
    if "passages" in fields and len(fields) > 1:
        return "yaml"
    if lowered.endswith((".yaml", ".yml")):
        root = from_yaml(text, name)
        own = isinstance(root, dict) and ("passages" in root or str(root.get("format")).isdecimal())
        return "yaml" if own else "yaml-list"
    if _JSON.match(text) or lowered.endswith(".json"):
        return "json"
    headed = _MARKDOWN_HEADING.search(text)
    tagged = text.lstrip().startswith("<") or lowered.endswith((".html", ".htm"))
    if tagged and (_HTML.search(text[:5000]) or (_HTML_PART.search(text) and not headed)):
        return "html"
    if lowered.endswith((".csv", ".tsv")) or is_faq_sheet(text):
        return "csv"
    if headed or _MARKDOWN.search(text) or (lowered.endswith((".md", ".markdown")) and _MARKDOWN_INLINE.search(text)):
        return "markdown"
    return "text"
