"""What has been worked out from each text, so that building an index again costs only its new texts."""

import hashlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

import numpy as np


class Memo:
    """An entry is named by all that it depends on, so none is ever out of date. Those not asked for are dropped."""

    def __init__(self, earlier: Mapping[int, bytes] | None = None) -> None:
        self._earlier = earlier or {}
        self.entries: dict[int, bytes] = {}

    @classmethod
    def stored(cls, arrays: Mapping[str, Any]) -> "Memo":
        data = arrays["data"].tobytes()
        values = (data[start:end] for start, end in pairwise(arrays["starts"].tolist()))
        return cls(dict(zip(arrays["names"].tolist(), values, strict=True)))

    def to_store(self) -> dict[str, Any]:
        return {
            "names": np.array(list(self.entries), np.int64),
            "starts": np.cumsum([0, *map(len, self.entries.values())], dtype=np.int64),
            "data": np.frombuffer(b"".join(self.entries.values()), np.uint8),
        }

    @property
    def has_news(self) -> bool:
        return not self.entries.keys() <= self._earlier.keys()

    def each(self, kind: str, texts: Iterable[str], work: Callable[[str], bytes]) -> list[bytes]:
        return self.together(kind, texts, lambda new: map(work, new))

    def together(
        self, kind: str, texts: Iterable[str], work: Callable[[Sequence[str]], Iterable[bytes]]
    ) -> list[bytes]:
        """`work` is called at most once, with the texts that are new."""
        names, new = [], {}
        for text in texts:
            names.append(name := int.from_bytes(hashlib.blake2b(f"{kind}\0{text}".encode(), digest_size=7).digest()))
            if name in self._earlier:
                self.entries[name] = self._earlier[name]
            elif name not in self.entries:
                new[name] = text
        if new:
            self.entries.update(zip(new, work(list(new.values())), strict=True))
        return [self.entries[name] for name in names]
