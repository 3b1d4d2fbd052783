"""A game's sources as they were last read, kept in the cache: YAML takes ten times as long to read as JSON."""

import json
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from rulebot.errors import RulebotError
from rulebot.paths import write_whole
from rulebot.types import Link, Passage, Source

_FORMAT = 5  # raise it with any change to what `from_yaml.read_source` or `linking.links_among` returns
Sources = tuple[tuple[Source, ...], tuple[Passage, ...], tuple[Link, ...]]


def load(path: Path, digest: str) -> Sources | None:
    """None where the file is missing, damaged, or made from other YAML."""
    with suppress(OSError):
        stamp, _, body = path.read_bytes().partition(b"\n")
        if stamp == _stamp(digest, body):
            stored = json.loads(body)
            sources = {fields["key"]: Source(**_frozen(fields)) for fields in stored["sources"]}
            passages = (Passage(**_frozen({**each, "source": sources[each["source"]]})) for each in stored["passages"])
            return tuple(sources.values()), tuple(passages), tuple(Link(**_frozen(each)) for each in stored["links"])
    return None


def save(
    path: Path, digest: str, sources: Sequence[Source], passages: Sequence[Passage], links: Sequence[Link]
) -> None:
    flat = [{**vars(passage), "source": passage.source.key} for passage in passages]
    body = json.dumps({"sources": list(map(vars, sources)), "passages": flat, "links": list(map(vars, links))}).encode()
    with suppress(RulebotError):  # a cache that cannot be written only costs time
        write_whole(path, _stamp(digest, body) + b"\n" + body)


def _stamp(digest: str, body: bytes) -> bytes:
    return f"{_FORMAT} {digest} {zlib.crc32(body)}".encode()


def _frozen(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in fields.items()}
