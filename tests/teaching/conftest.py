import pytest

from rulebot.facade import Rulebot
from rulebot.packs.writing import box_fields, dump, source_fields
from rulebot.types import Box, Passage, Source

RULES = {
    "contents": ("Contents", "Setup 2. Sailing 3. Storms 4. Scoring 5."),
    "sailing": ("Sailing", "On your turn, move your boat up to three spaces. A boat may not end its move on a reef."),
    "market": ("The market", "In a harbour you may sell fish for two coins each. Nets cost five coins."),
    "winning": ("Winning", "The game ends after six rounds. The richest player wins; on a tie, the oldest one does."),
}


@pytest.fixture
def game(shelf):
    """A small game of the user's own."""
    source = Source("book", "imported", {"": "book.md"})
    passages = [
        Passage(f"skerry/{name}", source, {"en": text}, {"en": title}, "front" if name == "contents" else "rule")
        for name, (title, text) in RULES.items()
    ]
    with shelf.changing("skerry") as changes:
        changes["game.yaml"] = dump(box_fields(Box("skerry", {"": "Skerry"})))
        changes["sources/book.yaml"] = dump(source_fields(source, passages))
    return "skerry"


@pytest.fixture
def lessons(game):
    return Rulebot().lessons(game)
