"""The `sheet` and the `tiebreak` of a `game.yaml`, read and written. `docs/checker.md` describes them."""

import re
from collections.abc import Callable, Container, Mapping
from dataclasses import fields as fields_of
from typing import Any, get_args

from rulebot.messages import Message
from rulebot.packs.nodes import Node
from rulebot.types import LANGUAGES, Box, Category, Entry, Sheet, Term, Tiebreak, TiebreakChain, Ties

MOST_ROWS = 40  # of a sheet, a chain or a table
# The checker's own figures, which stand on the same forms.
RESERVED = ("points", "total", "level", "also_level", "reached_first")
_KEYS = {"low": "min", "high": "max", "longest": "max_entries"}
_NUMBERS = ("each", "every", "at_least", "low", "high", "longest")
Ids = Callable[[Node | None], tuple[str, ...]]


def read_scoring(fields: Mapping[str, Node], ids: Ids) -> tuple[Sheet | None, TiebreakChain | None]:
    sheet = _sheet(fields["sheet"], ids) if "sheet" in fields else None
    return sheet, _chain(fields["tiebreak"], sheet, ids) if "tiebreak" in fields else None


def read_term(fields: Mapping[str, Node]) -> Term:
    return {lang: found for lang in LANGUAGES if lang in fields and (found := fields[lang].texts())}


def scoring_fields(box: Box) -> dict[str, Any]:
    written: dict[str, Any] = {}
    if box.sheet:
        written["sheet"] = {"categories": list(map(_fields, box.sheet.categories)), **_fields(box.sheet, "categories")}
    if box.tiebreak:
        written["tiebreak"] = {"figures": list(map(_fields, box.tiebreak.links)), **_fields(box.tiebreak, "links")}
    return written


def is_newer(box: Box) -> bool:
    """Whether it declares more than format 1 can hold."""
    links = box.tiebreak.links if box.tiebreak else ()
    return bool(box.sheet) or any((link.low, link.high) != (None, None) for link in links)


def _sheet(node: Node, ids: Ids) -> Sheet:
    fields = node.fields(("categories",), ("target",))
    categories: list[Category] = []
    taken = set(RESERVED)
    for item in _rows(fields["categories"]):
        categories.append(category := _category(item, taken, ids))
        taken |= {category.name, f"{category.name}_holder"}
    return Sheet(tuple(categories), _integer(fields["target"]) if "target" in fields else None)


def _category(node: Node, taken: Container[str], ids: Ids) -> Category:
    numbers = {_KEYS.get(name, name): name for name in _NUMBERS}
    others = ("entry", "table", "majority", "ties", "required", "role", "passages")
    fields = node.fields(("name",), (*LANGUAGES, *numbers, *others))
    found: dict[str, Any] = {name: _integer(fields[key]) for key, name in numbers.items() if key in fields}
    entry: Entry = fields["entry"].choice(get_args(Entry)) if "entry" in fields else "number"
    ways = [key for key in ("table", "majority") if key in fields]
    if ways and (len(ways) > 1 or "each" in fields or "every" in fields or entry == "yes-no"):
        node.fail(Message("format.scores_twice"))
    if found.get("every", 1) < 1:
        fields["every"].fail(Message("format.every_too_low"))
    if "table" in fields:
        rows = {_integer(Node(count, cell.file, cell.line)): _integer(cell) for count, cell in _cells(fields["table"])}
        found["table"] = tuple(sorted(rows.items()))
    if "majority" in fields:
        if "ties" not in fields or entry != "number":
            node.fail(Message("format.bad_majority", choices=get_args(Ties)))
        found["majority"] = tuple(map(_integer, _rows(fields["majority"])))
        found["ties"] = fields["ties"].choice(get_args(Ties))
    return Category(
        _name(fields["name"], taken),
        read_term(fields),
        entry,
        required="required" in fields and fields["required"].yes(),
        role=fields["role"].text() if "role" in fields else None,
        passages=ids(fields.get("passages")),
        **found,
    )


def _chain(node: Node, sheet: Sheet | None, ids: Ids) -> TiebreakChain:
    fields = node.fields(("figures", "shared"), ("passages",))
    categories = {category.name: category for category in sheet.categories} if sheet else {}
    links: dict[str, Tiebreak] = {}
    for item in _rows(fields["figures"]):
        link = item.fields(("name", "wins"), (*LANGUAGES, "count", "bonus", "min", "max"))
        derived = {key: link[key].choice(categories) for key in ("count", "bonus") if key in link}
        name = _name(link["name"], {*links, *(categories if derived or not links else ())})
        if derived and (len(derived) > 1 or not links):
            item.fail(Message("format.bad_tiebreak"))
        if "count" in derived and categories[derived["count"]].entry != "numbers":
            link["count"].fail(Message("format.nothing_to_count"))
        low, high = (_integer(link[key]) if key in link else None for key in ("min", "max"))
        links[name] = Tiebreak(
            name,
            "highest" if link["wins"].choice(("highest", "lowest")) == "highest" else "lowest",
            read_term(link),
            derived.get("count"),
            derived.get("bonus"),
            low,
            high,
        )
    return TiebreakChain(tuple(links.values()), fields["shared"].yes(), ids(fields.get("passages")))


def _rows(node: Node) -> list[Node]:
    if not (items := node.items()):
        node.fail(Message("format.no_figures"))
    if len(items) > MOST_ROWS:
        node.fail(Message("format.too_many_rows", limit=MOST_ROWS))
    return items


def _cells(node: Node) -> list[tuple[str, Node]]:
    if not 0 < len(node.entries()) <= MOST_ROWS:
        node.fail(Message("format.bad_table", limit=MOST_ROWS))
    return list(node.entries().items())


def _name(node: Node, taken: Container[str]) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name := node.text()) or name in taken:
        node.fail(Message("format.bad_figure_name"))
    return name


def _integer(node: Node) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,6}", text := node.text().replace("−", "-")):
        node.fail(Message("format.expected_short_number", text=text[:40]))
    return int(text)


def _fields(part: Category | Tiebreak | Sheet | TiebreakChain, *without: str) -> dict[str, Any]:
    """Those that are not at their defaults."""
    written: dict[str, Any] = {}
    for each in fields_of(part):
        name, value = each.name, getattr(part, each.name)
        if name == "words":
            written |= value
        elif name == "passages" and value:
            written[name] = tuple(passage.partition("/")[2] for passage in value)
        elif name not in without and (value != each.default or (name == "ties" and "majority" in written)):
            written["name" if name == "figure" else _KEYS.get(name, name)] = dict(value) if name == "table" else value
    return written
