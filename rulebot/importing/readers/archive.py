"""ZIP files, which both Word documents and exported games are. Nothing is ever unpacked to disk."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from rulebot.errors import InputError
from rulebot.importing.limits import MAX_ARCHIVE_ENTRIES, MAX_UNPACKED_BYTES, MAX_XML_BYTES
from rulebot.messages import Message

MANIFEST = "rulebot.yaml"  # marks an exported game
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, NotImplementedError, ValueError)


@contextmanager
def opened(data: bytes, name: str) -> Iterator[zipfile.ZipFile]:
    """An archive that is within the limits. Damage met while reading it becomes an InputError."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check(archive.infolist(), name)
            yield archive
    except _DAMAGE:
        raise InputError(Message("reading.archive_damaged", name=name)) from None


def read_entry(archive: zipfile.ZipFile, entry: str) -> bytes:
    """Asking for the declared size keeps an entry that lies about it from filling the memory."""
    with archive.open(entry) as file:
        return file.read(archive.getinfo(entry).file_size + 1)


def _check(entries: list[zipfile.ZipInfo], name: str) -> None:
    if len(entries) > MAX_ARCHIVE_ENTRIES:
        raise InputError(Message("reading.archive_too_many_files", name=name, limit=MAX_ARCHIVE_ENTRIES))
    markup = [entry for entry in entries if entry.filename.endswith((".xml", ".rels", ".yaml"))]
    for counted, limit in ((entries, MAX_UNPACKED_BYTES), (markup, MAX_XML_BYTES)):
        if sum(entry.file_size for entry in counted) > limit:
            raise InputError(Message("reading.archive_too_large", name=name, limit=limit // 1_000_000))
    if any(entry.flag_bits & 1 for entry in entries):
        raise InputError(Message("reading.archive_locked", name=name))
    if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries):
        raise InputError(Message("reading.unknown_compression", name=name))
