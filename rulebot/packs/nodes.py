"""YAML as nodes that remember their line, so that every mistake can be pointed at.

Nothing is ever constructed from a tag, and every scalar stays a string until a reader asks for more: a pack cannot
run code, and `no` or `1.10` mean what they say.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import NoReturn, TypeVar

import yaml

from rulebot.errors import InputError, PackError
from rulebot.messages import Message
from rulebot.text import MAX_TEXT_BYTES, decode, printable

MAX_DEPTH = 20
MAX_NODES = 2_000_000
_NULLS = ("", "~", "null")
Choice = TypeVar("Choice", bound=str)


@dataclass(slots=True)
class Node:
    """A scalar, list or mapping. Each accessor fails with the file and line where the value is not what it wants."""

    value: "str | list[Node] | dict[str, Node] | None"
    file: str
    line: int

    def mistake(self, problem: Message) -> Message:
        return Message("format.mistake", file=self.file, line=self.line, problem=problem)

    def fail(self, problem: Message) -> NoReturn:
        raise PackError(self.mistake(problem))

    def text(self) -> str:
        if not isinstance(self.value, str) or not self.value.strip():
            self.fail(Message("format.expected_text"))
        return printable(self.value).strip()

    def number(self) -> int:
        text = self.text()
        if not (text.isdecimal() and len(text) < 10):
            self.fail(Message("format.expected_number", text=text[:40]))
        return int(text)

    def choice(self, options: Collection[Choice]) -> Choice:
        text = self.text()
        for option in options:
            if option == text.lower():
                return option
        self.fail(Message("format.not_a_choice", text=text[:40], choices=list(options)))

    def yes(self) -> bool:
        return self.choice(("yes", "no", "true", "false")) in ("yes", "true")

    def items(self) -> "list[Node]":
        """A list's items. A lone scalar counts as a list of one."""
        if isinstance(self.value, dict):
            self.fail(Message("format.expected_list"))
        return [self] if isinstance(self.value, str) else self.value or []

    def texts(self) -> tuple[str, ...]:
        return tuple(item.text() for item in self.items())

    def entries(self) -> "dict[str, Node]":
        if not isinstance(self.value, dict | None):
            self.fail(Message("format.expected_fields"))
        return self.value or {}

    def fields(self, required: Collection[str], optional: Collection[str] = ()) -> "dict[str, Node]":
        """A mapping's fields, leaving out the empty ones."""
        entries = self.entries()
        for name, node in entries.items():
            if name not in required and name not in optional:
                node.fail(Message("format.unknown_field", field=name[:40], fields=[*required, *optional]))
        for name in required:
            if name not in entries:
                self.fail(Message("format.missing_field", field=name))
        return {name: node for name, node in entries.items() if node.value is not None or name in required}


def parse(data: bytes, file: str) -> Node:
    """The one document in a YAML file."""

    def broken(line: int, problem: Message) -> PackError:
        return PackError(Node(None, file, line).mistake(problem))

    if len(data) > MAX_TEXT_BYTES:
        raise broken(1, Message("format.too_large", limit=MAX_TEXT_BYTES // 1_000_000))
    try:
        text = decode(data, Message("format.the_file"))
    except InputError as error:
        raise broken(1, error.message) from None
    try:
        return _Builder(yaml.parse(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader)), file).document()
    except yaml.MarkedYAMLError as error:
        problem = Message("format.broken", detail=error.problem)
        if opened := error.context_mark:
            problem = Message("format.broken_since", detail=error.problem, context=error.context, line=opened.line + 1)
        raise broken(error.problem_mark.line + 1 if error.problem_mark else 1, problem) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise broken(line, Message("format.broken", detail=error.reason)) from None


class _Builder:
    """Builds nodes from parser events, which is the only way to stop deep nesting before libyaml recurses into it."""

    def __init__(self, events: Iterator[yaml.Event], file: str) -> None:
        self._events = events
        self._file = file
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._size = 0

    def document(self) -> Node:
        root = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 0)
                if root and node.value is not None:
                    node.fail(Message("format.second_document"))
                root = root or node
        return root or Node(None, self._file, 1)

    def _node(self, event: yaml.Event, depth: int) -> Node:
        node = Node(None, self._file, event.start_mark.line + 1 if event.start_mark else 1)
        before = self._size
        self._size += 1
        if depth > MAX_DEPTH:
            node.fail(Message("format.too_deep", limit=MAX_DEPTH))
        if getattr(event, "tag", None):
            node.fail(Message("format.tag"))
        if isinstance(event, yaml.ScalarEvent):
            node.value = event.value if event.style or event.value not in _NULLS else None
            self._size += len(event.value) // 100
        elif isinstance(event, yaml.AliasEvent):
            return self._alias(event, node)
        elif isinstance(event, yaml.SequenceStartEvent):
            node.value = list(self._children(depth))
        else:
            node.value = self._mapping(depth)
        if self._size > MAX_NODES:
            node.fail(Message("format.too_many_values", limit=MAX_NODES))
        if anchor := getattr(event, "anchor", None):
            self._anchors[anchor] = (node, self._size - before)
        return node

    def _alias(self, event: yaml.AliasEvent, place: Node) -> Node:
        if event.anchor not in self._anchors:
            place.fail(Message("format.unknown_alias", alias=event.anchor))
        node, size = self._anchors[event.anchor]
        self._size += size
        if self._size > MAX_NODES:
            place.fail(Message("format.aliases_too_large", limit=MAX_NODES))
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.CollectionEndEvent):
                return
            yield self._node(event, depth + 1)

    def _mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        children = self._children(depth)
        for key in children:
            name, value = key.text(), next(children)
            if name in entries:
                key.fail(Message("format.given_twice", field=name[:40]))
            value.line = key.line
            entries[name] = value
        return entries
