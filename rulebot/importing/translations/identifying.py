"""Which language each text is in. `text.language_of` only chooses between Spanish and English."""

import io
import lzma
import random
from array import array
from collections import Counter
from collections.abc import Sequence
from functools import cache

import numpy as np
from py3langid.langid import MODEL_DIR, MODEL_FILE, LanguageIdentifier

from rulebot.types import LANGUAGES

# Those that rulebooks are printed in. The model's others, such as Aragonese, would only claim short Spanish sentences.
KNOWN = (
    "es", "en", "fr", "de", "it", "pt", "nl", "ca", "gl", "eu", "pl", "cs", "sk", "hu", "ro", "hr", "sl", "sv", "da",
    "no", "fi", "et", "lv", "lt", "tr", "el", "ru", "uk", "bg", "sr", "he", "ar", "zh", "ja", "ko", "th", "vi", "id",
)  # fmt: skip
_SAMPLE = 400  # texts
_OPENING = 400  # characters
_SHORTEST = 25  # letters: the model guesses at fewer
# In log-likelihood over the root of a text's bytes, the scale on which the model is calibrated.
_FIRM = 1.0
_HEAD_START = 0.5  # of Spanish and English
_SWITCH = 1.0
_DENSE = "\u2e80"  # from here on, a character is a syllable or a word


@cache
def _model() -> LanguageIdentifier:
    """Unpacked in memory: py3langid's own loader goes through the system's temporary folder."""
    with np.load(io.BytesIO(lzma.decompress((MODEL_DIR / MODEL_FILE).read_bytes()))) as saved:
        moves, rows = (array(each.dtype.char, each.tobytes()) for each in (saved["nextmove"], saved["nextmove_row"]))
        classes, outputs = saved["classes"].tolist(), saved["out_feat"].tolist()
        model = LanguageIdentifier(saved["ptc"], saved["pc"], classes, moves, outputs, tk_row=rows)
    model.set_languages(KNOWN)
    return model


def size(text: str) -> int:
    """How much a text says, in letters."""
    return sum(3 if letter >= _DENSE else 1 for letter in text if letter.isalpha())


def _doubts(text: str) -> dict[str, float]:
    """How much worse each language fits than the best."""
    opening = text[:_OPENING].lower()
    scale = max(len(opening.encode()), 1) ** 0.5
    scores = {lang: score / scale + _HEAD_START * (lang in LANGUAGES) for lang, score in _model().rank(opening)}
    best = max(scores.values())
    return {lang: best - score for lang, score in scores.items()}


def amounts(texts: Sequence[str]) -> Counter[str]:
    """How much of a sample of the texts is plainly in each language."""
    prose = [text for text in texts if size(text[:_OPENING]) >= _SHORTEST]
    found: Counter[str] = Counter()
    # At random, since a fixed step could fall on one language of a book that alternates them.
    for text in random.Random(0).sample(prose, min(len(prose), _SAMPLE)):
        doubts = _doubts(text)
        best, second = sorted(doubts, key=doubts.__getitem__)[:2]
        rivals = [second] if best in LANGUAGES else LANGUAGES  # Danish may pass for Norwegian, and still be foreign
        if all(doubts[rival] >= _FIRM for rival in rivals):
            found[best] += size(text)
    return found


def languages_along(texts: Sequence[str], among: Sequence[str]) -> list[str]:
    """Each text's language. One that tells little goes with its neighbours (the Viterbi path)."""
    costs = dict.fromkeys(among, 0.0)
    steps = []
    for text in texts:
        doubts, cheapest = _doubts(text), min(costs, key=costs.__getitem__)
        switched, weight = costs[cheapest] + _SWITCH, min(size(text) / _SHORTEST, 1)
        steps.append({lang: lang if costs[lang] <= switched else cheapest for lang in among})
        costs = {lang: min(costs[lang], switched) + weight * doubts[lang] for lang in among}
    path = [min(costs, key=costs.__getitem__)]
    for step in reversed(steps):
        path.append(step[path[-1]])
    return path[-2::-1]
