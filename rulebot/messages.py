"""The message catalogue, `locales/<language>/<area>.yaml`, and messages that can be worded in any language."""

import re
from collections.abc import Mapping, Sequence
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
    _texts: Mapping[str, str]  # by language, where the catalogue cannot word it

    def __new__(cls, code: str, /, **values: object) -> Self:
        return cls.written(code, {}, values)

    @classmethod
    def written(cls, code: str, texts: Mapping[str, str], values: Mapping[str, object]) -> Self:
        """One that brings its own text for every language, since its words are a game's and not the catalogue's."""
        return cls._made(code, {name: _simple(value) for name, value in values.items()}, texts, "en", "terminal")

    @classmethod
    def _made(cls, code: str, values: Mapping[str, Any], texts: Mapping[str, str], lang: str, front: Front) -> Self:
        made = super().__new__(cls, texts[lang] if texts else _Filler(lang, front).fill(code, values))
        made.code, made.values, made._texts = code, values, texts
        return made

    def worded(self, lang: str, front: Front = "terminal") -> Self:
        return self._made(self.code, self.values, self._texts, lang, front)

    def to_json(self) -> dict[str, Any]:
        fields = {"code": self.code, "values": {name: _to_json(value) for name, value in self.values.items()}}
        return {**fields, "texts": dict(self._texts)} if self._texts else fields

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> Self:
        values = {name: _from_json(value) for name, value in fields["values"].items()}
        return cls.written(fields["code"], fields.get("texts", {}), values)

    def __reduce__(self) -> tuple[Any, ...]:
        return str.__new__, (type(self), str(self)), vars(self)


def worded(text: str, lang: str, front: Front = "terminal") -> str:
    """A message in a language. Any other text stays as it is."""
    return text.worded(lang, front) if isinstance(text, Message) else text


def as_message(text: str) -> Message:
    return text if isinstance(text, Message) else Message("common.text", text=text)


def in_turn(first: Message, *rest: Message | None) -> Message:
    """Several sentences as one message."""
    following = [each for each in rest if each]
    return Message("common.sentences", first=first, rest=following) if following else first


def some_of(items: Sequence[str], most: int) -> Sequence[str] | Message:
    """A value that lists the first few, and counts the rest."""
    return Message("common.and_more", some=items[:most], more=len(items) - most) if len(items) > most else items


class _Filler(Formatter):
    """Beyond `str.format`: `{n:,}` groups digits as the language does, and a list takes `{x}`, `{x:and}`, `{x:or}`,
    `{x:lines}`, or `{x:following}` for any number of sentences, each after a space."""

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
            return value.worded(self._lang, self._front)
        if isinstance(value, tuple | list):
            items = [self.format_field(each, "") for each in value]
            if format_spec in ("and", "or") and len(items) > 1:
                clashes = re.match(catalogue(self._lang, "common")[f"{format_spec}_clashes"], items[-1], re.IGNORECASE)
                name = f"{format_spec}_otherwise" if clashes else format_spec
                return self.fill(f"common.{name}", {"first": items[:-1], "last": items[-1]})
            if format_spec == "following":
                return "".join(f" {item}" for item in items if item)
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
