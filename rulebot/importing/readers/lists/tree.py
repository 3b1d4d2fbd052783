"""JSON, and YAML that is not rulebot's own: the cards, questions and corrections in it, however they are nested."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from rulebot.errors import InputError
from rulebot.importing.blocks import Block, Document
from rulebot.importing.readers.lists.records import Fields, is_label, labelled, record_blocks, speaks_of
from rulebot.importing.readers.lists.rows import read_rows, tidy_rows
from rulebot.messages import Message
from rulebot.packs.nodes import MAX_DEPTH, Node, parse
from rulebot.text import one_line

Tree: TypeAlias = "str | list[Tree] | dict[str, Tree]"
_LISTINGS = ("correction", "cards", "lists")
_NO_JSON = re.compile(r"^[ \t]*(?://.*|```\w*)$", re.MULTILINE)  # a comment, or the fence of a chat
_MARKUP = re.compile(r"</(?:b|i|u|s|p|em|strong|del|strike|span|su[bp]|li)>|<br ?/?>", re.IGNORECASE)


def from_yaml(text: str, name: str) -> Tree:
    def tree(node: Node) -> Tree:
        if isinstance(node.value, dict):
            return {key: tree(value) for key, value in node.value.items()}
        return [tree(item) for item in node.value] if isinstance(node.value, list) else node.value or ""

    return tree(parse(text.encode(), name))


def from_json(text: str, name: str) -> Tree:
    """Numbers stay as they are typed: rule 1.10 is not rule 1.1."""
    too_deep = InputError(Message("reading.too_deep", name=name, limit=MAX_DEPTH))

    def mapping(pairs: list[tuple[str, object]]) -> dict[str, object]:
        found: dict[str, object] = {}
        for key, value in pairs:
            if found.setdefault(key, value) != value:
                raise InputError(Message("reading.field_twice", name=name, field=one_line(key)[:40]))
        return found

    def tree(value: object, depth: int) -> Tree:
        if depth > MAX_DEPTH:
            raise too_deep
        if isinstance(value, dict):
            return {one_line(key): tree(inner, depth + 1) for key, inner in value.items()}
        if isinstance(value, list):
            return [tree(item, depth + 1) for item in value]
        return value if isinstance(value, str) else "" if value is None else json.dumps(value)

    try:
        decoder = json.JSONDecoder(
            object_pairs_hook=mapping, parse_int=str, parse_float=str, parse_constant=str, strict=False
        )
        return tree(decoder.decode(_NO_JSON.sub("", text)), 0)
    except json.JSONDecodeError as error:
        raise InputError(Message("reading.json_broken", name=name, line=error.lineno, detail=error.msg)) from None
    except RecursionError:
        raise too_deep from None


def read_tree(root: Tree, name: str) -> Document:
    if isinstance(root, list) and root and all(isinstance(row, list) for row in root):
        return read_rows(list(tidy_rows([labelled(list(_flat(cell, name))) for cell in row] for row in root)), name)
    walk = _Walk(name, root)
    walk.visit(root, "", [], next((kind for kind in _LISTINGS if speaks_of(name, kind)), ""))
    if not walk.lost:
        return Document(tuple(walk.blocks))
    warning = Message("reading.lost_values", name=name, count=len(walk.lost), example=one_line(walk.lost[0])[:80])
    return Document(tuple(walk.blocks), warnings=(warning,))


def _flat(tree: Tree, name: str, label: str = "") -> Iterator[tuple[str, str]]:
    """Every value, under the keys that lead to it."""
    if isinstance(tree, dict):
        for key, value in tree.items():
            yield from _flat(value, name, f"{label} {key}".strip())
    elif isinstance(tree, list):
        items = (labelled(list(_flat(item, name))).replace("\n", ", ") for item in tree)
        if text := "; ".join(filter(None, items)):
            yield label, text
    elif _MARKUP.search(tree):
        from rulebot.importing.readers.webpage import read_html

        if text := one_line(" ".join(block.text for block in read_html(tree, name).blocks)):
            yield label, text
    elif text := one_line(tree):
        yield label, text


@dataclass
class _Walk:
    name: str
    root: Tree
    blocks: list[Block] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)

    def visit(self, tree: Tree, key: str, about: Fields, listing: str) -> None:
        """`about` names the card or rule that this part belongs to, and `listing` is the kind of list that it is in."""
        if kind := next((kind for kind in _LISTINGS if is_label(key, kind)), None):
            listing = kind
        elif key and listing in ("correction", "cards"):  # the key is the card's name, or the rule's number
            about = [("rule" if listing == "correction" and key[0].isdecimal() else "name", key)]
        if key.endswith("?"):
            self._add([("question", key), ("answer", labelled(list(_flat(tree, self.name)))), *about], "")
        elif isinstance(tree, list):
            for item in tree:
                self.visit(item, "", about if listing != "cards" else [], listing or "lists")
        elif isinstance(tree, dict):
            self._visit_mapping(tree, about, listing)
        elif said := list(_flat(tree, self.name, "text")):
            if listing == "correction" or (about and listing == "cards"):
                self._add([*about, *said], listing)
            elif about:
                self.blocks.append(Block("entry", said[0][1], names=(about[0][1],)))
            else:
                self.lost.append(labelled([(key, said[0][1])]))

    def _visit_mapping(self, tree: dict[str, Tree], about: Fields, listing: str) -> None:
        """It is an entry, perhaps with its own questions and errata, or else only what holds the entries."""
        # Outside any list, a name alone is as likely the file's, or a program's settings.
        listed = bool(listing) and tree is not self.root
        listed = listed or any(is_label(key, "text", "answer_column", "new") for key in tree)
        groups = {key for key in tree if (not listed or is_label(key, "cards", "lists")) and _holds(tree[key], _names)}
        inner = [key for key in tree if key in groups or _is_apart(key, tree[key])]
        own = list(_flat({key: value for key, value in tree.items() if key not in inner}, self.name))
        subject = [each for each in own if is_label(each[0], "name", "title", "rule")]
        fields = own if any(_names(label) for label, _ in subject) else [*about, *own]
        plain_values = any(isinstance(tree[key], str) for key in tree if key not in inner)
        if listed and (subject or plain_values) and not groups and record_blocks(fields, listing == "correction"):
            if not inner or len(own) > len(subject):
                self._add(fields, listing)
        elif groups or subject or any(is_label(key, "question_column", "text") for key in tree):
            only_names_the_rest = own == subject and (groups or (listed and inner))
            self.lost += [labelled(own)] if own and not only_names_the_rest else []
        else:
            inner = list(tree)
        if len(groups) == len(tree) > 1:  # entries under their codes
            listing = listing or "lists"
        for key in inner:
            self.visit(tree[key], key, (subject or about) if listed and not groups else [], listing)

    def _add(self, fields: Fields, listing: str) -> None:
        found = record_blocks([each for each in fields if each[1]], listing == "correction")
        self.blocks += found
        if not found:
            self.lost.append(labelled(fields))


def _is_apart(key: str, value: Tree) -> bool:
    """Whether a field holds questions or corrections, which are no property of the entry that has it."""
    return key.endswith("?") or _holds(value, _asks) or (is_label(key, "correction") and not isinstance(value, str))


def _holds(tree: Tree, is_wanted: Callable[[str], bool]) -> bool:
    """Whether there is such a key, at any depth."""
    if isinstance(tree, dict):
        return any(is_wanted(key) or _holds(value, is_wanted) for key, value in tree.items())
    return isinstance(tree, list) and any(_holds(item, is_wanted) for item in tree)


def _names(key: str) -> bool:
    return is_label(key, "name", "title")


def _asks(key: str) -> bool:
    return key.endswith("?") or is_label(key, "question_column")
