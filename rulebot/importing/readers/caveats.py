"""What a reader left out or could not be sure of, gathered for the import report."""

from enum import Enum

from rulebot.messages import Message, some_of
from rulebot.text import one_line

_EXAMPLES = 3
_LONGEST_EXAMPLE = 50


class Caveat(Enum):
    """Each by the code of its warning, which gives some examples."""

    STRUCK = "reading.struck_text"
    HIDDEN = "reading.hidden_text"
    WHITE = "reading.white_text"
    SYMBOL = "reading.unread_symbol"
    FORMULA = "reading.doubtful_formula"
    OBJECT = "reading.unread_object"
    NUMBER = "reading.doubtful_numbers"
    TABLE = "reading.doubtful_table"
    STYLES = "reading.too_many_styles"


class Caveats:
    def __init__(self) -> None:
        self._examples: dict[Caveat, dict[Message, None]] = {}

    def note(self, caveat: Caveat, text: str, page: int | None = None) -> None:
        """`text` lets the user find the spot. Where it is blank, there is nothing to tell."""
        if short := text if isinstance(text, Message) else _shortened(one_line(text)):
            example = (
                Message("reading.example_on_page", text=short, page=page)
                if page
                else Message("reading.example", text=short)
            )
            self._examples.setdefault(caveat, {})[example] = None

    def warnings(self) -> tuple[Message, ...]:
        return tuple(
            Message(caveat.value, examples=some_of(list(examples), _EXAMPLES))
            for caveat, examples in self._examples.items()
        )


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_EXAMPLE else f"{text[:_LONGEST_EXAMPLE].rstrip()}…"
