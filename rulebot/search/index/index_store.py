"""Indexes in the cache.

The book's part is good only for the YAML, model and code that made it, and is rebuilt otherwise. The table's part is
never stored: it is put together from the YAML as it stands, with a stored memo of what each text came to.
"""

import io
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Literal

import numpy as np

from rulebot.errors import RulebotError
from rulebot.messages import Message
from rulebot.packs.lexicon import LEXICON
from rulebot.packs.pack import Pack
from rulebot.paths import PACKAGE, write_whole
from rulebot.search.index import indexing
from rulebot.search.index.game_index import Index
from rulebot.search.index.indexing import Arrays, Embed
from rulebot.search.index.memo import Memo
from rulebot.search.models.model_store import StoredModel
from rulebot.search.models.networks import Floats
from rulebot.types import Progress

FORMAT = 6  # raise it with any change to what `indexing` writes
_VECTORS = ("wholes", "sentences", "lesson_vectors")
_STEP = 256  # texts between two reports of progress
_DONORS = 3  # how many of a game's other indexes are searched for vectors


@dataclass(frozen=True)
class Opened:
    """A game's index, with what the next can be made from."""

    digest: str
    index: Index
    book_digest: str
    book: Index
    memo: Memo | None = None


class IndexStore:
    def __init__(self, cache: Path) -> None:
        self._folder = cache / "indexes"
        self._model = StoredModel(cache, "embedder")

    def state(self, pack: Pack) -> Literal["ready", "missing", "stale", "damaged"]:
        """Of the book's part."""
        pack = _book(pack)
        if not self._path(pack).exists():
            return "missing"
        arrays = _read(self._path(pack))
        return "damaged" if arrays is None else "ready" if self._is_current(arrays, pack) else "stale"

    def open(self, pack: Pack, earlier: Opened | None, embed: Embed, progress: Progress) -> Opened:
        """The game's index, with as much of an `earlier` one as still holds."""
        if earlier and earlier.digest == pack.digest:
            return earlier
        embed = partial(_embed_showing_progress, embed, partial(progress, Message("search.indexing", game=pack.id)))
        book = _book(pack)
        below = earlier.book if earlier and earlier.book_digest == book.digest else Index(self._load(book, embed))
        if book is pack:
            return Opened(pack.digest, below, book.digest, below)
        path = self._folder / f"{pack.cache_name}.table"
        memo = Memo(earlier.memo.entries) if earlier and earlier.memo else self._stored_memo(path)
        arrays = indexing.build_table(below.arrays, pack.game, pack.marks, embed, memo)
        if memo.has_news:
            _write(path, {**memo.to_store(), "stamp": np.array(self._code)})
        return Opened(pack.digest, Index(arrays, below), book.digest, below, memo)

    def _load(self, pack: Pack, embed: Embed) -> Arrays:
        """The book's arrays. Two processes may both build them: each writes the same file, whole."""
        arrays = _read(self._path(pack), lambda name: name not in ("vector_keys", "lesson_vectors"))
        if arrays is not None and self._is_current(arrays, pack):
            return arrays
        arrays = indexing.build(pack.game, pack.lessons, indexing.reusing(self._known(pack), embed))
        stamps = {"model": np.array(self._model.folder.name), "stamp": np.array(self._stamp(pack))}
        _write(self._path(pack), {**arrays, **stamps})
        return arrays

    def _stored_memo(self, path: Path) -> Memo:
        arrays = _read(path) or {}
        is_whole = arrays.keys() >= {*Memo().to_store()}
        return Memo.stored(arrays) if is_whole and str(arrays.get("stamp")) == self._code else Memo()

    def _path(self, pack: Pack) -> Path:
        return self._folder / f"{pack.cache_name}.npz"

    @cached_property
    def _code(self) -> str:
        """Stands for all but the YAML that an index depends on."""
        files = (LEXICON, *sorted(PACKAGE.glob("locales/*/words.yaml")))
        return f"{FORMAT} {self._model.folder.name} {zlib.crc32(b''.join(path.read_bytes() for path in files))}"

    def _stamp(self, pack: Pack) -> str:
        return f"{self._code} {pack.digest}"

    def _is_current(self, arrays: Arrays, pack: Pack) -> bool:
        return str(arrays.get("stamp")) == self._stamp(pack)

    def _known(self, pack: Pack) -> dict[int, Any]:
        """Vectors from the game's last index, from the bundled game's, and from other homes' copies of it."""
        others = []
        with suppress(OSError):
            others = sorted(self._folder.glob(f"{pack.id}@*.npz"), key=lambda path: -path.stat().st_mtime)[:_DONORS]
        known: dict[int, Any] = {}
        for path in {self._path(pack), self._folder / f"{pack.id}@bundled.npz", *others}:
            arrays = _read(path, lambda name: name in ("model", "vector_keys", *_VECTORS)) or {}
            if arrays.keys() >= {*_VECTORS} and str(arrays["model"]) == self._model.folder.name:
                vectors = (vector for name in _VECTORS for vector in arrays[name])
                known.update(zip(arrays["vector_keys"].tolist(), vectors, strict=True))
        return known


def _book(pack: Pack) -> Pack:
    """A game of house rules alone has them as its book."""
    return pack.book if pack.book.game.passages else pack


def _embed_showing_progress(embed: Embed, progress: Callable[[int, int], None], texts: Sequence[str]) -> Floats:
    parts = []
    for start in range(0, len(texts), _STEP):
        parts.append(embed(texts[start : start + _STEP]))
        progress(min(start + _STEP, len(texts)), len(texts))
    return np.concatenate(parts)


def _write(path: Path, arrays: Arrays) -> None:
    buffer = io.BytesIO()
    np.savez(buffer, **arrays)
    with suppress(RulebotError):  # a cache that cannot be written only costs time
        write_whole(path, buffer.getbuffer())


def _read(path: Path, wanted: Callable[[str], bool] = bool) -> Arrays | None:
    """None for a missing or damaged file. Reading an array checks its checksum, and never unpickles."""
    try:
        with path.open("rb") as file, np.load(file) as stored:
            return {name: stored[name] for name in stored.files if wanted(name)}
    except Exception:  # damage shows as any of a dozen errors from zipfile, zlib and numpy
        return None
