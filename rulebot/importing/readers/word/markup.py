"""The XML of a Word document: finding its parts, and looking things up in them."""

import posixpath
from collections.abc import Iterator
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError, fromstring

from rulebot.errors import InputError
from rulebot.importing.limits import MAX_XML_BYTES, MAX_XML_TAGS
from rulebot.importing.readers.archive import opened, read_entry
from rulebot.messages import Message

_PARTS = ("styles", "numbering", "footnotes", "endnotes")
# Deleted text, the copy of a text box that is kept for old versions of Word, and settings.
_UNSEEN = ("del", "moveFrom", "Fallback", "pPr", "rPr")
_OFF = (None, "0", "false", "off", "none")


def read_parts(data: bytes, name: str) -> list[Element]:
    """The main part, then its styles, numbering, footnotes and endnotes, which are empty where it has none."""
    with opened(data, name) as archive:
        entries = {unquote(entry.filename).lower(): entry for entry in archive.infolist()}
        size = tags = 0

        def part(path: str) -> Element:
            nonlocal size, tags
            if not (entry := entries.get(path.lower())):
                return Element("missing")
            size += entry.file_size
            xml = read_entry(archive, entry.filename) if size <= MAX_XML_BYTES else b""
            tags += xml.count(b"<")
            if size > MAX_XML_BYTES or tags > MAX_XML_TAGS:
                raise InputError(
                    Message(
                        "reading.word_too_large", name=name, tags=MAX_XML_TAGS, megabytes=MAX_XML_BYTES // 1_000_000
                    )
                )
            return _parse(xml)

        main = _targets(part("_rels/.rels"), "").get("officeDocument", "word/document.xml")
        if main.lower() not in entries:
            raise ParseError("the main part is missing")
        folder, file = posixpath.split(main)
        related = _targets(part(posixpath.join(folder, "_rels", f"{file}.rels")), folder)
        return [part(main), *(part(related.get(kind, f"word/{kind}.xml")) for kind in _PARTS)]


def _targets(relationships: Element, folder: str) -> dict[str, str]:
    """The path of each related part, by the last word of its type."""
    return {
        each.get("Type", "").rpartition("/")[2]: posixpath.normpath(
            posixpath.join("/", folder, unquote(each.get("Target", "")))
        ).lstrip("/")
        for each in relationships
    }


def _parse(xml: bytes) -> Element:
    """The tree without namespaces, which differ between Word's two dialects."""
    if b"<!DOCTYPE" in xml.replace(b"\0", b""):
        raise ParseError("Word declares no entities")
    root = fromstring(xml)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {name.rpartition("}")[2]: value for name, value in element.attrib.items()}
    return root


def value(element: Element | None, path: str, attribute: str = "val") -> str | None:
    """A setting. One that is there without a value is switched on."""
    found = None if element is None else element.find(path)
    return None if found is None else found.get(attribute, "1" if attribute == "val" else None)


def is_on(setting: str | None) -> bool:
    return setting not in _OFF


def within(element: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements with these tags."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN:
            yield from within(child, *tags)
