"""The message catalogue, `locales/<language>/<area>.yaml`, and messages that can be worded in any language."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, Literal, Self

import yaml

LOCALES = Path(__file__).resolve().parent / "locales"
Front = Literal["terminal", "page"]


@cache
def catalogue(lang: str, area: str, folder: Path = LOCALES) -> dict[str, Any]:
    """One area's messages and word lists. Every scalar is a string, so that "no" stays a word."""
    text = (folder / lang / f"{area}.yaml").read_text(encoding="utf-8")
    entries: dict[str, Any] = yaml.load(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return entries


def say(lang: str, key: str, /, **values: object) -> str:
    """The message "<area>.<name>", with its {placeholders} filled."""
    return _Filler(lang, "terminal").fill(key, values)


class Message(str):
    """A `code` and its `values`, for code that does not know who will read it. As a string, it is in English.

    The code is a key of the catalogue. Its entry is a text, or a `cause` with a way out for the `terminal` and one for
    the `page`, either of which may be absent. A value may be another message, an error, or a list.
    """

    code: str
    values: Mapping[str, Any]

    def __new__(cls, code: str, /, **values: object) -> Self:
        return cls._made(code, {name: _simple(value) for name, value in values.items()}, "en", "terminal")

    @classmethod
    def _made(cls, code: str, values: Mapping[str, Any], lang: str, front: Front) -> Self:
        made = super().__new__(cls, _Filler(lang, front).fill(code, values))
        made.code, made.values = code, values
        return made

    def worded(self, lang: str, front: Front = "terminal") -> Self:
        return self._made(self.code, self.values, lang, front)

    def to_json(self) -> dict[str, Any]:
        return {"code": self.code, "values": {name: _to_json(value) for name, value in self.values.items()}}

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> Self:
        return cls(fields["code"], **{name: _from_json(value) for name, value in fields["values"].items()})

    def __reduce__(self) -> tuple[Any, ...]:
        return str.__new__, (type(self), str(self)), vars(self)


def worded(text: str, lang: str, front: Front = "terminal") -> str:
    """A message in a language. Any other text stays as it is."""
    return text.worded(lang, front) if isinstance(text, Message) else text


class _Filler(Formatter):
    """Beyond `str.format`: `{n:,}` groups digits as the language does, and a list takes `{x}`, `{x:and}`, `{x:or}` or
    `{x:lines}`."""

    def __init__(self, lang: str, front: Front) -> None:
        self._lang, self._front = lang, front

    def fill(self, key: str, values: Mapping[str, object]) -> str:
        area, name = key.split(".", 1)
        entry = catalogue(self._lang, area)[name]
        if isinstance(entry, dict):
            entry = " ".join(entry[part] for part in ("cause", self._front) if part in entry)
        return self.vformat(entry, (), values)

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Message):
            return self.fill(value.code, value.values)
        if isinstance(value, tuple | list):
            items = [self.format_field(each, "") for each in value]
            if format_spec in ("and", "or") and len(items) > 1:
                return self.fill(f"common.{format_spec}", {"first": items[:-1], "last": items[-1]})
            return ("\n" if format_spec == "lines" else ", ").join(items)
        if format_spec == ",":
            return format(value, ",").replace(",", catalogue(self._lang, "common")["thousands"])
        return format(value, format_spec)


def _simple(value: object) -> object:
    """A value as JSON can carry it."""
    if isinstance(value, tuple | list):
        return tuple(map(_simple, value))
    if isinstance(value, Exception) and isinstance(told := getattr(value, "message", None), Message):
        return told
    return value if isinstance(value, str | int | float) else str(value)


def _to_json(value: object) -> object:
    if isinstance(value, tuple):
        return list(map(_to_json, value))
    return value.to_json() if isinstance(value, Message) else value


def _from_json(value: object) -> object:
    if isinstance(value, list):
        return tuple(map(_from_json, value))
    return Message.from_json(value) if isinstance(value, dict) else value
