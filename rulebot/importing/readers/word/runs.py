"""The text that Word shows for a paragraph, less what is struck out."""

import re
from collections.abc import Iterator
from itertools import groupby
from xml.etree.ElementTree import Element

from rulebot.importing.readers.caveats import Caveat, Caveats
from rulebot.importing.readers.formulas import formula
from rulebot.importing.readers.notation import lowered, raised, settled
from rulebot.importing.readers.signs import UNREAD, as_shown, legible
from rulebot.importing.readers.word.markup import is_on, value, within
from rulebot.importing.readers.word.styles import Styles
from rulebot.messages import Message

_SIGNS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SHIFTS = {"superscript": raised, "subscript": lowered}
# Word works these fields out as it draws them, and stores no result.
_DRAWN_FIELD = re.compile(r"\s*(?:EQ|SYMBOL|LISTNUM|AUTONUM\w*)\b", re.IGNORECASE)
_LONGEST_POWER = 4  # longer text that is moved up or down is only being lined up
_LONGEST_ICON = 30


class Runs:
    def __init__(self, styles: Styles, caveats: Caveats) -> None:
        self._styles, self._caveats = styles, caveats

    def left_out(self, run: Element, paragraph: Element) -> Caveat | None:
        if self._styles.toggled(run, paragraph, "vanish"):
            return Caveat.HIDDEN
        struck = self._styles.toggled(run, paragraph, "strike") or is_on(self._styles.of_run(run, paragraph, "dstrike"))
        return Caveat.STRUCK if struck else None

    def shown(self, paragraph: Element) -> Iterator[Element]:
        return (run for run in within(paragraph, "r") if not self.left_out(run, paragraph))

    def text(self, paragraph: Element) -> str:
        """Word parts runs anywhere, so those of one look are put together before they are raised or reported."""
        line = ""
        for look, pieces in groupby(self._pieces(paragraph), key=lambda piece: piece[0]):
            text = "".join(text for _, text in pieces)
            if isinstance(look, Caveat):
                self._caveats.note(look, text)
                line += text if look is Caveat.WHITE else "\n" * (look is Caveat.STRUCK and "\n" in text)
            else:
                line += _SHIFTS[look](text) if look in _SHIFTS else text
        line = legible(settled(line), self._caveats)
        codes = [code.text or code.get("instr", "") for code in within(paragraph, "instrText", "fldSimple")]
        if any(map(_DRAWN_FIELD.match, codes)) or next(within(paragraph, "object"), None) is not None:
            self._caveats.note(Caveat.OBJECT, line.strip() or Message("reading.own_line"))
        return line

    def _pieces(self, paragraph: Element) -> Iterator[tuple[Caveat | str, str]]:
        def in_formula(run: Element) -> str:
            text = self.run_text(run, paragraph)
            if caveat := self.left_out(run, paragraph):
                self._caveats.note(caveat, text)
            return "" if caveat else text

        in_code: list[bool] = []  # for each open field, whether its result is still to come
        for run in within(paragraph, "r", "oMath", "oMathPara"):
            if run.tag != "r":
                yield "", formula(run, self._caveats, in_formula)
                continue
            for mark in run.findall("fldChar"):
                kind = mark.get("fldCharType")
                in_code = [*in_code, True] if kind == "begin" else in_code[:-1] + [False] * (kind == "separate")
            if not any(in_code) and (text := self.run_text(run, paragraph)):
                yield self.left_out(run, paragraph) or self._look(run, paragraph, text), text

    def _look(self, run: Element, paragraph: Element, text: str) -> Caveat | str:
        if (shift := self._styles.of_run(run, paragraph, "vertAlign")) in _SHIFTS:
            return shift
        position = self._styles.of_run(run, paragraph, "position") or ""
        if len(text) <= _LONGEST_POWER and re.fullmatch(r"-[2-9]|[4-9]|-?[1-9]\d", position):  # half points
            return "superscript" if int(position) > 0 else "subscript"
        # White that a style gives comes with a background. Picked by hand, it may be a way to hide text.
        backed = paragraph.find(".//shd") is not None if value(run, "rPr/color") in ("FFFFFF", "ffffff") else True
        return "" if backed or self._styles.in_table(paragraph) else Caveat.WHITE

    def run_text(self, run: Element, paragraph: Element) -> str:
        font = self._styles.of_run(run, paragraph, "rFonts", "ascii") or ""
        leaves = within(run, "t", "sym", "symEx", "inline", "txbxContent", "rt", *_SIGNS)
        return "".join(_leaf_text(leaf, font, paragraph) for leaf in leaves)


def _leaf_text(leaf: Element, font: str, paragraph: Element) -> str:
    if leaf.tag == "t":
        return as_shown(leaf.text or "", font)
    if leaf.tag in ("sym", "symEx"):
        code = leaf.get("char", "")
        return as_shown(chr(int(code, 16)), leaf.get("font", font)) if re.fullmatch(r"\w{2,5}", code) else UNREAD
    if leaf.tag == "inline":
        # Rules use icons as words: "pay 2 [wood]".
        label = value(leaf, "docPr", "descr") or ""
        return f"[{label}]" if 0 < len(label) <= _LONGEST_ICON and paragraph.find("r/t") is not None else ""
    return _SIGNS.get(leaf.tag, "")
