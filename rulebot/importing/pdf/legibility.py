"""Whether a text layer says what the page shows. A font with a wrong map of letters gives gibberish."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from rulebot.importing.pdf.marks import UNKNOWN
from rulebot.importing.pdf.shapes import Page
from rulebot.text import fold

# The letters that often follow each letter in Spanish or English.
_FOLLOWERS = (
    "a:bcdfgijklmnprstuvyz b:aeilorsuy c:acehiklortu d:adeiorsuy e:abcdefgijlmnprstvwxyz f:aefilortu g:aehilnorsu "
    "h:aeiortu i:abcdefglmnoprstvz j:aeou k:eis l:adeilostuy m:abeimopsu n:acdefgiklnostuvy o:abcdfjklmnoprstuvwy "
    "p:aeiloprtu q:u r:acdegiklmnorstuy s:acehiopstu t:aehilorstuwy u:abcdegilmnprst v:aeio w:aehino x:aceipt y:aeos "
    "z:aeo"
)
_USUAL = frozenset(group[0] + letter for group in _FOLLOWERS.split() for letter in group[2:])
_LEGIBLE = 0.72  # the share of usual pairs; real text has over 0.9, and swapped letters have about 0.5
_ENOUGH = 40  # pairs, to judge by
_SAMPLE = 1500  # characters of each font on a page
# Letters of any script, and the signs that never stand in a word.
_RUN = re.compile(rf"(?:[^\W\d_]|[{UNKNOWN}`^@\\\[\]{{}}|~#$%&*<>=+])+")
_HOLE = re.compile(rf"[^\W\d_]{UNKNOWN}|{UNKNOWN}[^\W\d_]")


@dataclass
class _Tally:
    usual: int = 0
    pairs: int = 0

    def add(self, other: "_Tally") -> None:
        self.usual += other.usual
        self.pairs += other.pairs

    @property
    def gibberish(self) -> bool:
        return self.pairs >= _ENOUGH and self.usual < _LEGIBLE * self.pairs


def _tally(text: str) -> _Tally:
    pairs = [run[index : index + 2] for run in _RUN.findall(fold(text)) for index in range(len(run) - 1)]
    return _Tally(sum(map(_USUAL.__contains__, pairs)), len(pairs))


def drop_gibberish(pages: Sequence[Page]) -> dict[int, float]:
    """Takes out the lines that are gibberish. Gives the pages that had some, and what share of their text it was."""
    fonts: dict[str, _Tally] = defaultdict(_Tally)
    sheets: dict[int, _Tally] = defaultdict(_Tally)
    for page in pages:
        texts: dict[str, list[str]] = defaultdict(list)
        for line in page.all_lines():
            texts[line.style.font].append(line.text)
        for font, lines in texts.items():
            tally = _tally(" ".join(lines)[:_SAMPLE])
            fonts[font].add(tally)
            sheets[page.number].add(tally)
    verdicts = Counter(tally.gibberish for tally in sheets.values() if tally.pairs >= _ENOUGH)
    lost = {}
    for page in pages:
        sheet, before = sheets[page.number], _length(page)
        # A page with too little text to judge goes the way of the book.
        if sheet.gibberish or (sheet.pairs < _ENOUGH and verdicts[True] > verdicts[False]):
            page.lines, page.turned = [], []
        else:
            page.lines, *page.turned = (
                [line for line in lines if not fonts[line.style.font].gibberish] for lines in (page.lines, *page.turned)
            )
        if _length(page) < before:
            lost[page.number] = 1 - _length(page) / before
    return lost


def _length(page: Page) -> int:
    return sum(len(line.text) for line in page.all_lines())


def has_holes(page: Page) -> bool:
    """Whether several words lack letters, as they do where a font does not say what its ligatures stand for."""
    return sum(len(_HOLE.findall(line.text)) for line in page.lines if UNKNOWN in line.text) >= 3
