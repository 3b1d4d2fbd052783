"""rulebot's own files as input: one YAML file, a pack's folder, or an exported game."""

import hashlib
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path, PurePosixPath

from rulebot.errors import InputError, PackError
from rulebot.importing.readers.archive import MANIFEST, opened, read_entry
from rulebot.importing.readers.formats import NoRulebookError, is_pdf
from rulebot.importing.store.addition import Addition, Arrival
from rulebot.importing.store.renaming import renamed_box, renamed_lesson, renamed_passage
from rulebot.messages import Message
from rulebot.packs import folder
from rulebot.packs.comments import cut_texts
from rulebot.packs.from_yaml import NAME, file_fields, read_box, read_glossary, read_lessons, read_source
from rulebot.packs.nodes import Node, parse
from rulebot.packs.setup import read_corrections
from rulebot.text import one_line, slug
from rulebot.types import MAX_FILE_BYTES

_PACK_FILE = re.compile(r"(?:game|glossary|questions|setup|(?:sources|lessons)/[^/\\.][^/\\]*)\.yaml")
_ORIGINAL = re.compile(rf"originals/{NAME.pattern}")
# The field that tells which of a pack's files a lone one is.
_TELLING = {
    "title": folder.BOX,
    "terms": folder.GLOSSARY,
    "corrections": folder.SETUP,
    **dict.fromkeys(("asks", "wrong", "gaps"), folder.QUESTIONS),
}
Originals = Callable[[str], bytes | None]


def read_yaml(data: bytes, name: str, game: str) -> Addition:
    root = parse(data, name)
    fields = root.value if isinstance(root.value, dict) else {}
    if not fields.keys() & {"format", "passages"}:
        raise NoRulebookError(Message("imports.foreign_yaml", name=name))
    roles = [role for field, role in _TELLING.items() if field in fields and "passages" not in fields]
    role = roles[0] if roles else f"sources/{slug(Path(name).stem)}.yaml"
    return _addition({role: (root, data)}, _origin(root, game), game, lambda name: None, shared=False)


def read_folder(place: Path, game: str) -> Addition:
    files = {name: (parse(data, str(place / name)), data) for name, data in folder.read_files(place).items()}

    def original(name: str) -> bytes | None:
        path = place / "originals" / name
        kept = path.is_file() and not path.is_symlink() and path.stat().st_size <= MAX_FILE_BYTES
        return folder.read_file(path.parent, name) if kept else None

    return _addition(files, place.resolve().name, game, original, shared=False)


def read_export(data: bytes, name: str, game: str) -> Addition:
    with opened(data, name) as archive:
        manifest = file_fields(parse(read_entry(archive, MANIFEST), f"{name}/{MANIFEST}"), ("game",))
        entries = {entry: read_entry(archive, entry) for entry in archive.namelist() if _belongs(entry, name)}
    files = {path: (parse(data, f"{name}/{path}"), data) for path, data in entries.items() if path.endswith(".yaml")}
    return _addition(files, manifest["game"].text(), game, lambda name: entries.get(f"originals/{name}"), shared=True)


def _belongs(entry: str, name: str) -> bool:
    if entry == MANIFEST or entry in ("sources/", "lessons/", "originals/"):
        return False
    if not (_PACK_FILE.fullmatch(entry) or (_ORIGINAL.fullmatch(entry) and not entry.endswith(".yaml"))):
        raise InputError(Message("imports.bad_export", name=name, entry=one_line(entry)[:60]))
    return True


def _origin(root: Node, game: str) -> str:
    """The game that a lone source was written for, where its ids spell that out."""
    passages = root.entries().get("passages")
    first = passages.items()[0].entries().get("id") if passages and passages.items() else None
    origin = first.text().rpartition("/")[0] if first else ""
    return origin if NAME.fullmatch(origin) else game


def _addition(
    files: Mapping[str, tuple[Node, bytes]], origin: str, game: str, originals: Originals, shared: bool
) -> Addition:
    def moved(passage_id: str) -> str:
        return f"{game}/{passage_id.rpartition('/')[2]}"

    addition = Addition(shared=shared, origin=origin if shared else None)
    for name, (root, data) in files.items():
        stem = PurePosixPath(name).stem
        for cut in cut_texts(data, root.file):
            if cut.sure and not shared:  # an export holds stored files, which always open
                raise PackError(cut.message)
            addition.warnings.append(cut.message)
        if name == folder.BOX:
            addition.box = replace(renamed_box(read_box(root, origin), moved), id=game)
        elif name == folder.GLOSSARY:
            addition.glossary += read_glossary(root)
        elif name == folder.SETUP:
            addition.corrections = read_corrections(root)
        elif not name.startswith("sources/"):
            path, teacher = (name, "pack") if name == folder.QUESTIONS else (f"lessons/{_teacher(stem)}.yaml", stem)
            lessons = read_lessons(root, origin, teacher)
            addition.lessons.setdefault(path, []).extend(renamed_lesson(lesson, moved) for lesson in lessons)
        else:
            source, found = read_source(root, origin, stem)
            passages = tuple(renamed_passage(passage, moved) for passage in found)
            if source.kind == "house":
                addition.house += passages
                continue
            if not passages:
                root.fail(Message("format.no_passages"))
            pdf = originals(source.original) if source.original else None
            pdf = pdf if pdf and is_pdf(pdf) else None
            source = replace(
                source,
                kind="imported",
                # A file that someone edits still names the rulebook that it once came from.
                digest=(shared and source.digest) or hashlib.sha256(data).hexdigest(),
                original=f"{hashlib.sha256(pdf).hexdigest()}.pdf" if pdf else None,
            )
            addition.arrivals.append(Arrival(source, passages, "export" if shared else "yaml", pdf))
    return addition


def _teacher(stem: str) -> str:
    return stem if stem in ("table", "model") else "file"
