"""HTML: a saved page, or what Markdown renders to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_lowercase

from selectolax.lexbor import LexborHTMLParser, LexborNode

from rulebot.errors import InputError
from rulebot.importing import markers
from rulebot.importing.blocks import Block, Document, Look
from rulebot.importing.limits import MAX_HTML_DEPTH
from rulebot.importing.readers.appearance import keep_what_shows
from rulebot.importing.readers.caveats import Caveat, Caveats
from rulebot.importing.readers.notation import roman, settled
from rulebot.importing.readers.signs import legible
from rulebot.importing.readers.spans import Cell, Tables
from rulebot.messages import Message
from rulebot.text import one_line

_UNSEEN = (
    "script, style, noscript, template, svg, iframe, select, nav, body > footer, body > header:not(:has(h1, h2)), "
    "[role=navigation], [role=banner], [role=contentinfo], [role=search], .headerlink, "
    ".katex-html, mjx-math, [class*=mwe-math-fallback], "  # a formula's picture, beside its MathML
    ".mw-editsection, .mw-jump-link, .navbox, .printfooter, #catlinks, #siteSub, #toc, sup.reference"  # of wikis
)
_CONTENT = "[role=main], #content, article"
_HEADINGS = {"h1": 1, "h2": 2, "h3": 3, "h4": 4, "h5": 5, "h6": 6, "summary": 7, "dt": 8}
_BOLD_LEVEL = 7
_BLOCKS = re.compile(
    "p|div|section|article|aside|main|header|footer|blockquote|pre|hr|ul|ol|li|dl|d[dt]|h[1-6]|details|summary"
    "|figure|figcaption|table|caption|t[rdh]|center|address|form|fieldset"
)
_NESTING = re.compile(r"<(/?)(?:div|span|ul|ol|dl|table|blockquote|section|article|center|b|i|em|strong)[\s>]", re.I)


@dataclass
class _List:
    style: str  # "1", "a", "A", "i" or "I"; empty for bullets
    count: int  # of the next item
    step: int


def read_html(html: str, name: str, caveats: Caveats | None = None) -> Document:
    caveats = caveats or Caveats()
    _check_depth(html, name)
    tree = LexborHTMLParser(html)
    root = tree.css_first("main:not([hidden])") or _content(tree) or tree.body
    page = _Page(Tables(name), caveats)
    if root is not None:
        try:
            keep_what_shows(tree, root, _UNSEEN, caveats)
        except RecursionError:
            raise InputError(Message("reading.styles_too_deep", name=name)) from None
        page.read(root)
    return Document(tuple(page.blocks), warnings=caveats.warnings())


def _content(tree: LexborHTMLParser) -> LexborNode | None:
    """What a page without `<main>` marks as its content, unless paragraphs of some length stand outside it."""
    marked = tree.css_first(_CONTENT)
    if marked is None:
        return None
    inside, everywhere = (sum(len(node.text()) for node in root.css("p")) for root in (marked, tree))
    return marked if inside > 0.9 * everywhere else None


def _check_depth(html: str, name: str) -> None:
    """The parser's time grows with the square of the depth."""
    depth = 0
    for tag in _NESTING.finditer(html):
        depth = max(0, depth + (-1 if tag[1] else 1))
        if depth > MAX_HTML_DEPTH:
            raise InputError(Message("reading.web_page_too_deep", name=name, limit=MAX_HTML_DEPTH))


class _Page:
    """Gathers text until an element that ends a block."""

    def __init__(self, tables: Tables, caveats: Caveats) -> None:
        self._tables, self._caveats = tables, caveats
        self.blocks: list[Block] = []
        self._lines: list[list[tuple[str, bool]]] = [[]]  # pieces of text, and whether each is bold
        self._looks: set[Look] = set()  # of those pieces
        self._lists: list[_List] = []
        self._marker = ""
        self._heading = self._bold = self._italic = self._link = self._pre = 0

    def read(self, root: LexborNode) -> None:
        todo = [(root, True)]
        while todo:
            node, opening = todo.pop()
            tag = node.tag or ""
            if tag == "-text":
                self._add(node.text_content or "")
            elif not opening:
                self._close(tag)
            elif self._open(node, tag):
                todo.append((node, False))
                todo += [(child, True) for child in reversed(list(node.iter(include_text=True)))]
        self._flush()

    def _add(self, text: str) -> None:
        first, *others = text.split("\n") if self._pre else [text]
        if text.strip():
            self._looks.add("link" if self._link else "italic" if self._italic else "plain")
        self._lines[-1].append((first, self._bold > 0))
        self._lines += [[(line, False)] for line in others]

    def _open(self, node: LexborNode, tag: str) -> bool:
        """Whether what is inside the element is still to be read."""
        if _BLOCKS.fullmatch(tag):
            self._flush()
        if tag == "br":
            self._lines.append([])
        elif tag == "img":
            self._add(_icon(node))
        elif tag in ("ul", "ol"):
            backwards = "reversed" in node.attributes
            start = _number(node, "start", sum(item.tag == "li" for item in node.iter()) if backwards else 1)
            style = (node.attributes.get("type") or "1") if tag == "ol" else ""
            self._lists.append(_List(style, start, -1 if backwards else 1))
        elif tag == "li":
            self._marker = self._next_marker(node)
        elif tag == "table" and (rows := self._rows(node)):
            self.blocks += [Block("paragraph", text) for each in node.css("caption") if (text := self._cell(each))]
            self.blocks += self._tables.blocks(rows)
            return False
        self._heading = _HEADINGS.get(tag, self._heading)
        self._bold += tag in ("b", "strong")
        self._italic += tag in ("i", "em")
        self._link += tag == "a"
        self._pre += tag == "pre"
        return True

    def _close(self, tag: str) -> None:
        if _BLOCKS.fullmatch(tag):
            self._flush()
        if tag in ("ul", "ol"):
            self._lists.pop()
        elif tag == "li":
            self._marker = ""
        elif tag in _HEADINGS:
            self._heading = 0
        self._bold -= tag in ("b", "strong")
        self._italic -= tag in ("i", "em")
        self._link -= tag == "a"
        self._pre -= tag == "pre"

    def _next_marker(self, item: LexborNode) -> str:
        if not self._lists or not self._lists[-1].style:
            return "• "
        current = self._lists[-1]
        count = _number(item, "value", current.count)
        current.count = count + current.step
        if current.style in ("a", "A") and 0 < count <= 26:
            marker = f"{ascii_lowercase[count - 1]}) "
        else:
            marker = f"{roman(count) if current.style in ('i', 'I') else count}. "
        return marker.upper() if current.style.isupper() else marker

    def _rows(self, table: LexborNode) -> list[list[Cell]]:
        """The rows of a table of data. None of a table that only lays out the page."""
        if any(part.css_first("h1, h2, h3, h4, h5, h6, table") for part in table.iter()):
            return []
        groups = sorted(table.css("thead, tbody, tfoot"), key=lambda part: (part.tag != "thead", part.tag == "tfoot"))
        rows = []
        for group in (part.css("tr") for part in groups):
            for at, row in enumerate(group):
                left = len(group) - at  # a span ends with its group of rows, and one of 0 reaches that far
                rows.append(
                    [
                        Cell(self._cell(c), _number(c, "colspan", 1) or 1, min(_number(c, "rowspan", 1) or left, left))
                        for c in row.css("td, th")
                    ]
                )
        if len(rows) < 2 or max(map(len, rows)) < 2:
            return []
        if table.css_first("p + p, ul, ol") and not table.css_first("th"):
            self._caveats.note(Caveat.TABLE, " | ".join(cell.text for cell in rows[0]))
            return []
        return rows

    def _cell(self, cell: LexborNode) -> str:
        pieces = []
        for node in cell.traverse(include_text=True):
            follows_block = node.prev is not None and _BLOCKS.fullmatch(node.prev.tag or "")
            pieces.append(" " if follows_block or node.tag == "br" or _BLOCKS.fullmatch(node.tag or "") else "")
            pieces.append(_icon(node) if node.tag == "img" else node.text_content or "")
        return self._line("".join(pieces))

    def _line(self, text: str) -> str:
        return one_line(legible(settled(text), self._caveats))

    def _flush(self) -> None:
        lines = [
            (self._line("".join(text for text, _ in line)), all(bold or not text.strip() for text, bold in line))
            for line in self._lines
        ]
        look: Look = self._looks.pop() if len(self._looks) == 1 else "plain"
        self._lines, self._looks = [[]], set()
        if self._heading:
            if text := one_line(" ".join(text for text, _ in lines)):
                self.blocks.append(Block("heading", self._marker.strip("• ") + " " + text, self._heading))
                self._marker = ""
            return
        for text, bold in _paragraphs(lines):
            if self._marker:
                self.blocks.append(Block("item", self._marker + text, max(0, len(self._lists) - 1), look=look))
                self._marker = ""
            elif self._lists:
                self.blocks.append(Block("item", text, len(self._lists)))
            elif bold and markers.looks_like_heading(text.rstrip(":?")):
                self.blocks.append(Block("heading", text, _BOLD_LEVEL))
            else:
                self.blocks.append(Block("item" if markers.item_marker(text) else "paragraph", text, look=look))


def _paragraphs(lines: list[tuple[str, bool]]) -> Iterator[tuple[str, bool]]:
    """A line break parts paragraphs, unless it falls inside a sentence."""
    parts: list[str] = []
    all_bold = False
    for text, bold in [*lines, ("", False)]:
        if parts and text[:1].islower() and not markers.is_marked(text) and not markers.ends_sentence(parts[-1]):
            parts.append(text)
            all_bold &= bold
            continue
        if parts:
            yield " ".join(parts), all_bold
        parts, all_bold = [text] if text else [], bold


def _icon(image: LexborNode) -> str:
    """Rules use icons as words: "pay 2 [wood]"."""
    label = one_line(image.attributes.get("alt") or "")
    beside = (node.text_content or "" for node in (image.prev, image.next) if node is not None)
    in_text = any(text.strip() for text in beside) or (image.parent is not None and image.parent.tag in ("td", "th"))
    return f"[{label}]" if in_text and 0 < len(label) <= 30 else ""


def _number(node: LexborNode, attribute: str, usual: int) -> int:
    found = re.match(r"\s*([0-9]{1,5})", node.attributes.get(attribute) or "")
    return int(found[1]) if found else usual
