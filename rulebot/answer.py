"""What rulebot replies. `to_json` gives the object that the command line and the server print."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from rulebot.messages import Message
from rulebot.types import PassageKind, Role, SourceKind

SCHEMA = 1
Status = Literal["answered", "unsure", "not_covered", "computed", "needs_input"]
Verdict = Literal["yes", "no"]


@dataclass(frozen=True)
class Citation:
    """Where a passage stands."""

    kind: SourceKind
    name: str
    section: str | None = None
    page: int | None = None
    number: str | None = None
    evidence: str | None = None
    cites: tuple[str, ...] = ()  # short names of the sources of a community rule or a note
    references: tuple[str, ...] = ()  # what and where each of those is
    has_page_image: bool = False
    role: Role = "rules"


@dataclass(frozen=True)
class Quote:
    """A passage in the asker's language."""

    id: str
    title: str
    text: str
    source: Citation
    note: str | None = None  # `background`, then `caution`
    kind: PassageKind = "rule"
    question: str | None = None  # the FAQ's own question
    verdict: str | None = None  # its bare "No." or "Sí.", to be shown only beside that question
    highlight: tuple[int, int] | None = None  # the likeliest sentence, as code-point offsets into `text`
    replaces: str | None = None  # on a house rule: the printed rule that it replaces
    replaced_by: str | None = None  # on a printed rule: the house rule that replaces it
    scores: Mapping[str, float] = field(default_factory=dict)  # filled where the caller asked to explain
    highlights: tuple[tuple[int, int], ...] = ()  # `highlight`, and a ruling's other sentences, in the text's order
    expansion: str | None = None  # the one that it belongs to
    solo: bool = False  # it applies only to the solo mode
    replaces_sentence: str | None = None  # the only sentence of `replaces` that it replaces
    changes: tuple[str, ...] = ()  # the rules that it changes in part, or may
    changed_by: tuple[str, ...] = ()  # the passages that change a part of it, or may; `note` has their words
    outdated: tuple[tuple[int, int], ...] = ()  # the sentences that they change for certain
    sentences: tuple[tuple[int, int], ...] = ()
    caution: str | None = None  # what puts the passage in doubt, or changes it
    background: str | None = None  # where its text comes from, which no player needs in order to play on
    superseded_by: str | None = None  # on a house rule that is not in force: the newer one that replaces the same


@dataclass(frozen=True)
class Sentence:
    """One sentence of a ruling, word for word."""

    id: str  # of its passage
    text: str


@dataclass(frozen=True)
class Result:
    """What the checker worked out."""

    rule: str  # "<game>/<rule>"
    verdict: str
    winners: tuple[str, ...] | None = None
    points: Mapping[str, int] | None = None
    value: int | None = None
    steps: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    places: Mapping[str, int] | None = None  # of a final score, best first; after two firsts comes third


@dataclass(frozen=True)
class Sequel:
    """The sum that a result leads to, such as the extra clash after a tie. It is of the same rule."""

    title: str
    arguments: tuple[str, ...]
    figures: Mapping[str, Mapping[str, str]]


@dataclass(frozen=True)
class Missing:
    """A figure that would change the outcome."""

    figure: str
    players: tuple[str, ...]  # whose; empty where the figure belongs to the table
    prompt: str  # the question to put to the players
    kind: str = "number"  # "number", "yes-no" or "choice"
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Context:
    """What a follow-up is read with. Hand it back with the next question."""

    question: str
    rule: str | None = None  # the sum that was worked out, or is waiting
    arguments: tuple[str, ...] = ()  # its figures so far, as `rulebot check` takes them
    subject: str = ""  # what the question turned out to be about
    earlier: str = ""  # the questions that it followed on from


@dataclass(frozen=True)
class Answer:
    """The reply to a question, a tie or a check."""

    question: str
    game: str | None
    lang: str
    status: Status
    passages: tuple[Quote, ...] = ()
    result: Result | None = None
    needs: tuple[str, ...] = ()  # what is missing, such as "game" or "reputation (Ana, Luis)"
    missing: tuple[Missing, ...] = ()  # the same figures, for a form
    understood: tuple[str, ...] = ()  # the figures as they were read, a line a player
    totals: Mapping[str, int] | None = None  # of a score sheet that still waits for a tiebreak figure
    message: str | None = None  # why there is no ruling or no verdict
    other_game: str | None = None  # the game that the question seems to be about instead
    see_also: tuple[Quote, ...] = ()  # what the first passage refers to, such as its exception
    confidence: float | None = None  # the estimated chance that the first passage is right
    context: Context | None = None
    ruling: tuple[Sentence, ...] = ()  # where answered: the sentences that settle it, the deciding one first
    verdict: Verdict | None = None  # to the question as it was asked; only a reader gives one
    read_by: str | None = None  # the connected model, where it made or refused the ruling
    read_as: str | None = None  # a follow-up, with the subject that it was read with
    more: tuple[Quote, ...] = ()  # further passages, where unsure
    reading: str | None = None  # the model that has yet to read this, where the caller would not wait
    model_note: Message | None = None  # why the connected model was of no help
    translatable: bool = False  # the ruling is in the other language, and a model is connected
    translation: str | None = None  # the model's, where it was asked for; never the ruling itself
    topic: str | None = None  # where asked to explain one: `passages`, then `more`, are its rules in playing order
    figures: Mapping[str, Mapping[str, str]] | None = None  # to fill a sum's form: player, or "" for the table
    unread: tuple[str, ...] = ()  # the words of a sum that were not understood; its form is then to be confirmed
    further: tuple[Missing, ...] = ()  # figures that would settle a tie for a lower place
    sequel: Sequel | None = None
    switched_off: str | None = None  # the key of the source that the question names, which is not in play
    by_table: bool = False  # the ruling is a passage that a player marked as the answer to this question

    @property
    def is_doubt(self) -> bool:
        """Whether to keep the question among the game's doubts. A follow-up would mean nothing there."""
        is_open = self.status in ("unsure", "not_covered")
        return is_open and not (self.other_game or self.reading or self.topic or self.read_as or self.switched_off)

    @property
    def is_proposal(self) -> bool:
        """Whether it is a sum that was not surely understood, whose figures wait to be confirmed."""
        return self.status == "needs_input" and bool(self.message and self.context and self.context.rule)

    def to_json(self) -> dict[str, Any]:
        return {"schema": SCHEMA, **asdict(self)}
