"""Reading the files, folders and ZIPs that the user names."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePath

from rulebot.errors import InputError, os_reason
from rulebot.importing.readers.formats import Format, NoRulebookError, format_of
from rulebot.importing.store.addition import Addition
from rulebot.importing.store.listing import PHOTO_ENDINGS, Listing, list_folder, list_zip
from rulebot.importing.store.own_formats import read_export, read_folder, read_yaml
from rulebot.importing.store.rulebook import Known, read_album, read_rulebook
from rulebot.messages import Message, some_of
from rulebot.text import one_line
from rulebot.types import MAX_FILE_BYTES, Progress

_NAMED_SKIPS = 5
Album = list[tuple[str, bytes]]  # photos that make one source, each with its file's name


def gather(paths: Sequence[Path], game: str, known: Known, progress: Progress) -> list[Addition]:
    if not paths:
        raise InputError(Message("imports.no_files"))
    reading = _Reading(game, known, progress)
    additions: list[Addition] = []
    album: Album = []
    for path in paths:
        try:
            if path.is_dir():
                additions += reading.collection(list_folder(path), path.resolve().name, str(path))
            else:
                additions += reading.file(path, path, album)
        except OSError as error:
            unread = one_line(str(error.filename or path))
            raise InputError(Message("imports.cannot_read", path=unread, reason=os_reason(error))) from None
    if album:
        name = album[0][0] if len(album) == 1 else f"{PurePath(album[0][0]).stem} – {album[-1][0]}"
        additions.append(read_album(album, name, game, known, progress))
    return additions


@dataclass(frozen=True)
class _Reading:
    game: str
    known: Known
    progress: Progress

    def file(self, path: PurePath, content: Path | bytes, album: Album) -> list[Addition]:
        """A photo brings nothing yet: it joins the album."""
        name = one_line(path.name) or "rulebook"
        data = _load(content, name)
        self.progress(Message("progress.reading", name=name), 0, 0)
        form = format_of(data, name)
        if form in ("text", "html") and path.suffix.lower() in PHOTO_ENDINGS:
            raise NoRulebookError(Message("imports.not_picture", name=name))
        if form == "photos":
            album.append((name, data))
            return []
        if form != "zip":
            return [self._document(data, name, form)]
        if isinstance(content, bytes):  # the limits hold for each archive, and nested ones would multiply them
            raise NoRulebookError(Message("imports.nested_zip", name=name))
        return self.collection(list_zip(data, name), name, name)

    def _document(self, data: bytes, name: str, form: Format) -> Addition:
        if form == "yaml":
            return read_yaml(data, name, self.game)
        if form == "export":
            return read_export(data, name, self.game)
        return read_rulebook(data, name, form, self.game, self.known, self.progress)

    def collection(self, listing: Listing, name: str, place: str) -> list[Addition]:
        """The photos that lie together in one folder make one source, named after it."""
        additions, skipped = [], []
        albums: dict[PurePath, Album] = {}
        for path, content in listing.files.items():
            try:
                if isinstance(content, Path) and content.is_dir():
                    additions.append(read_folder(content, self.game))
                else:
                    additions += self.file(path, content, albums.setdefault(path.parent, []))
            except NoRulebookError as error:
                skipped.append(Message("imports.skipped", cause=error))
        for folder, album in albums.items():
            try:
                if album:
                    title = one_line(folder.name or name) or "photos"
                    additions.append(read_album(album, title, self.game, self.known, self.progress))
            except NoRulebookError as error:
                skipped.append(Message("imports.skipped", cause=error))
        if others := listing.others:
            skipped.append(Message("imports.skipped_others", names=some_of(others, _NAMED_SKIPS)))
        if not additions:
            raise NoRulebookError(Message("imports.no_rulebook", place=one_line(place), skipped=skipped[:2]))
        return [*additions, Addition(warnings=skipped)]


def _load(content: Path | bytes, name: str) -> bytes:
    size = len(content) if isinstance(content, bytes) else content.stat().st_size
    if isinstance(content, Path) and not content.is_file():
        raise NoRulebookError(Message("imports.not_file", name=name))
    if size > MAX_FILE_BYTES:
        raise InputError(Message("imports.too_large", name=name, limit=MAX_FILE_BYTES // 1_000_000))
    return content if isinstance(content, bytes) else content.read_bytes()
