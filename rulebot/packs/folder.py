"""One game's folder on disk, and changes to it that happen whole or not at all.

A change is written under `.staged/`, and takes effect when that folder is renamed to `.committed/`. Its files are
then moved into place. Readers lay `.committed/` over the folder, so a writer that is killed at any point leaves
either the old game or the new one, and the next writer finishes the move.
"""

import shutil
from collections.abc import Mapping
from pathlib import Path

from rulebot.errors import PackError, os_reason
from rulebot.messages import Message
from rulebot.packs.comments import with_comments_of
from rulebot.paths import write_whole, writing_to

BOX = "game.yaml"
GLOSSARY = "glossary.yaml"
QUESTIONS = "questions.yaml"
DOUBTS = "doubts.yaml"
HOUSE = "sources/house.yaml"
SETUP = "setup.yaml"
SWITCHES = "switches.yaml"
_PATTERNS = (BOX, GLOSSARY, QUESTIONS, SETUP, "sources/*.yaml", "lessons/*.yaml")
_STAGED = ".staged"
_COMMITTED = ".committed"
_REMOVED = ".removed"


def read_file(folder: Path, name: str) -> bytes | None:
    """One file of a game, or None where there is none."""
    if (folder / _COMMITTED / f"{name}{_REMOVED}").exists():
        return None
    for path in (folder / _COMMITTED / name, folder / name):
        try:
            return path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError as error:
            raise PackError(Message("shelf.unreadable", path=path, reason=os_reason(error))) from None
    return None


def read_files(folder: Path) -> dict[str, bytes]:
    """A game's YAML, by path within the folder."""
    names = {
        path.relative_to(root).as_posix()
        for root in (folder / _COMMITTED, folder)
        if root.is_dir()
        for pattern in _PATTERNS
        for path in root.glob(pattern)
        if not path.name.startswith(".")
    }
    return {name: data for name in sorted(names) if (data := read_file(folder, name)) is not None}


def commit(folder: Path, changes: Mapping[str, bytes | None], verbatim: bool = False) -> None:
    """Write some files and remove others (None) as one change. The caller holds the game's lock.

    A YAML file keeps the comments that it had, unless `verbatim`.
    """
    staged = folder / _STAGED
    with writing_to(folder):
        _settle(folder)
        try:
            for name, data in changes.items():
                if not (staged / name).resolve().is_relative_to(staged.resolve()):
                    raise PackError(Message("shelf.outside_folder", name=name))
                if data and name.endswith(".yaml") and not verbatim:
                    data = with_comments_of(read_file(folder, name) or b"", data)
                write_whole(staged / (name + _REMOVED if data is None else name), data or b"")
            if changes:
                staged.rename(folder / _COMMITTED)
        finally:
            shutil.rmtree(staged, ignore_errors=True)
        _settle(folder)


def _settle(folder: Path) -> None:
    shutil.rmtree(folder / _STAGED, ignore_errors=True)
    committed = folder / _COMMITTED
    for path in [path for path in committed.rglob("*") if path.is_file()]:
        target = folder / path.relative_to(committed)
        if path.suffix == _REMOVED:
            target.with_suffix("").unlink(missing_ok=True)
            path.unlink()
        else:
            target.parent.mkdir(parents=True, exist_ok=True)
            path.replace(target)
    shutil.rmtree(committed, ignore_errors=True)
