"""Which of the files in a folder or a ZIP may be rulebooks, and in what order."""

import os
import re
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePath, PurePosixPath

from rulebot.errors import InputError
from rulebot.importing.limits import MAX_FILES, MAX_UNPACKED_BYTES
from rulebot.importing.readers.archive import opened, read_entry
from rulebot.importing.readers.formats import NoRulebookError
from rulebot.messages import Message
from rulebot.packs.folder import BOX
from rulebot.text import fold, one_line

# In a folder, only these are opened. A file that the user names is read whatever its ending.
_ENDINGS = (
    *("", ".pdf", ".docx", ".html", ".htm", ".xhtml", ".mhtml", ".mht", ".md", ".markdown", ".txt", ".text"),
    *(".csv", ".tsv", ".faq", ".xlsx", ".xlsm", ".json", ".yaml", ".yml", ".rulebot", ".zip"),
)
PHOTO_ENDINGS = (".jpg", ".jpeg", ".jfif", ".png", ".heic", ".heif", ".avif", ".webp", ".tif", ".tiff", ".bmp")
_NO_RULES = ("license", "licence", "copying", "changelog")
_UTF8_NAMES = 0x800  # a flag of a ZIP's entry


@dataclass
class Listing:
    """A file on disk comes as its path, and one in a ZIP as its bytes. A pack's folder counts as one file."""

    files: dict[PurePath, Path | bytes] = field(default_factory=dict)
    others: list[str] = field(default_factory=list)  # the names of those that are not opened


def list_folder(place: Path) -> Listing:
    wanted, others = [], []
    for path in _walk(place):
        if path.is_dir() or (_may_be_rules(path) and path.is_file()):
            wanted.append(path)
        else:
            others.append(one_line(path.name))
        if len(wanted) > MAX_FILES or len(others) > 20 * MAX_FILES:
            raise _too_many(str(place))
    if sum(path.stat().st_size for path in wanted) > MAX_UNPACKED_BYTES:
        raise InputError(Message("imports.folder_too_large", place=place, limit=MAX_UNPACKED_BYTES // 1_000_000))
    return Listing({path.relative_to(place): path for path in sorted(wanted, key=_natural)}, others)


def list_zip(data: bytes, name: str) -> Listing:
    with opened(data, name) as archive:
        entries = {_path(entry): entry.filename for entry in archive.infolist() if not entry.is_dir()}
        assets = _assets(entries)
        paths = [
            path
            for path in sorted(entries, key=_natural)
            if not (
                _is_hidden(path.name) or any(_is_hidden(up.name, folder=True) or up in assets for up in path.parents)
            )
        ]
        if any(path.name == BOX or path.match("sources/*.yaml") for path in paths):
            raise NoRulebookError(Message("imports.zipped_game", name=name))
        wanted = [path for path in paths if _may_be_rules(path)]
        if len(wanted) > MAX_FILES:
            raise _too_many(name)
        others = [one_line(path.name) for path in paths if not _may_be_rules(path)]
        return Listing({path: read_entry(archive, entries[path]) for path in wanted}, others)


def _path(entry: zipfile.ZipInfo) -> PurePath:
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAMES:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so
            name = name.encode("cp437").decode()
    return PurePosixPath(name.replace("\\", "/"))


def _walk(place: Path) -> Iterator[Path]:
    """The files in a folder, and the pack folders whole. Hidden files and a saved page's assets are not listed."""

    def fail(error: OSError) -> None:
        raise error

    for root, folders, files in os.walk(place, onerror=fail):
        if BOX in files or any(Path(root).glob("sources/*.yaml")):
            folders.clear()
            yield Path(root)
            continue
        assets = _assets(map(PurePath, files))
        folders[:] = sorted(name for name in folders if not (_is_hidden(name, folder=True) or PurePath(name) in assets))
        yield from (Path(root, name) for name in sorted(files) if not _is_hidden(name))


def _assets(files: Iterable[PurePath]) -> set[PurePath]:
    return {file.parent / f"{file.stem}_files" for file in files}


def _is_hidden(name: str, folder: bool = False) -> bool:
    return name.startswith((".", "__" if folder else "~$"))


def _may_be_rules(path: PurePath) -> bool:
    return path.suffix.lower() in (*_ENDINGS, *PHOTO_ENDINGS) and path.stem.lower() not in _NO_RULES


def _natural(path: PurePath) -> tuple[list[str], str]:
    """A folder's own files before its subfolders', and IMG_2 before IMG_10."""
    *folders, stem = (
        re.sub(r"\d+", lambda run: run[0].zfill(30), fold(part)) for part in (*path.parent.parts, path.stem)
    )
    return folders, stem


def _too_many(place: str) -> InputError:
    return InputError(Message("imports.too_many_files", place=place, limit=MAX_FILES))
