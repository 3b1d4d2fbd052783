"""One file that holds all that the user has added to a game: a ZIP of its folder, with a manifest."""

import io
import zipfile
from pathlib import Path

from rulebot.errors import InputError
from rulebot.importing.readers.archive import MANIFEST
from rulebot.messages import Message
from rulebot.packs.folder import read_file
from rulebot.packs.shelf import Shelf
from rulebot.packs.to_yaml import dump
from rulebot.paths import write_whole


def export_game(shelf: Shelf, game_id: str, path: Path, force: bool = True) -> None:
    """Without `force`, the only file that it overwrites is an earlier export."""
    pack = shelf.open(game_id)
    files = {file.name: file.data for file in pack.files if not file.bundled}
    if not files:
        raise InputError(Message("shelf.nothing_to_export", game=game_id))
    if path.is_dir():
        raise InputError(Message("shelf.export_to_folder", path=path, example=path / f"{game_id}.rulebot"))
    if not force and path.exists() and not _is_replaceable(path):
        raise InputError(Message("shelf.not_an_export", path=path))
    _ = pack.lessons  # a mistake in them is better met now than by the friend
    for name in {f"originals/{source.original}" for source in pack.game.sources if source.original}:
        if pdf := read_file(shelf.folder(game_id), name):
            files[name] = pdf
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in [(MANIFEST, dump({"game": game_id})), *sorted(files.items())]:
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    write_whole(path, buffer.getbuffer())


def _is_replaceable(path: Path) -> bool:
    try:
        if not path.is_file() or not path.stat().st_size:
            return path.is_file()
        with zipfile.ZipFile(path) as archive:
            return MANIFEST in archive.namelist()
    except (zipfile.BadZipFile, OSError, ValueError, NotImplementedError):
        return False
