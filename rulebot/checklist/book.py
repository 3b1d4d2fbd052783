"""The steps that a game's own rules give for one number of players."""

from collections.abc import Iterator
from dataclasses import replace

from rulebot.checklist.finding import groundwork, is_usual_setup, variant_steps
from rulebot.checklist.overriding import with_changes
from rulebot.checklist.steps import Step, instructions, whole
from rulebot.errors import InputError
from rulebot.importing import markers
from rulebot.importing.passages import identity
from rulebot.importing.passages.variants import headings_of, variant_of
from rulebot.messages import Message
from rulebot.packs.setup import setup_steps
from rulebot.types import LANGUAGES, Game, Passage, localise


def player_counts(game: Game) -> tuple[int, ...]:
    """Those of `game.yaml` or else of the rulebook, and any that an expansion adds. Empty where none are stated."""
    stated = [(bool(book[0].source.expansion), identity.player_counts(book)) for book in identity.books_of(game)]
    base = game.box.players or next((counts for expansion, counts in stated if counts and not expansion), ())
    return base and tuple(sorted(set(base).union(*(counts for expansion, counts in stated if expansion))))


def check_players(game: Game, players: int | None) -> None:
    if players is not None and (players not in counts if (counts := player_counts(game)) else players < 1):
        titles = {lang: localise(game.box.title, lang) for lang in LANGUAGES}
        title = Message.written("common.text", titles, {"text": titles["en"]})
        allowed = counts or Message("game.one_or_more")
        raise InputError(Message("game.player_count", title=title, allowed=allowed, players=players))


def book_steps(game: Game, players: int | None) -> list[Step]:
    """The base game's steps, then each expansion's. Rules for the count come first: they may be due before the deal."""
    marked = [passage for passage in setup_steps(game) if passage.id in game.box.setup or is_usual_setup(passage)]
    books = identity.books_of(game)
    steps: list[Step] = []
    for expansion in dict.fromkeys([(), *(each.source.expansion for each in (*marked, *(book[0] for book in books)))]):
        unlisted = [
            book for book in books if book[0].source.expansion == expansion and (expansion or not game.box.setup)
        ]
        variants = [step for book in unlisted for step in variant_steps(book, players)] if players else []
        passages = [passage for book in unlisted[:1] for passage in groundwork(book)]
        passages += [passage for passage in marked if passage.source.expansion == expansion]
        steps += [*variants, *(step for passage in passages for step in _steps(game, passage))]
    applying = {
        step.key: step for step in _uncut(game, steps) if not players or players in (step.players or (players,))
    }
    return list(with_changes(list(applying.values())) if players else applying.values())


def is_given(game: Game, passage: Passage) -> bool:
    """Whether a passage is one step as it stands: a pack's author made it so, or the book numbers it."""
    if passage.source.kind != "imported" or passage.id in game.box.setup or len(passage.text) > 1:
        return True
    heading = "".join(headings_of(passage)[-1:])
    # The number of "3. Setup" is the chapter's.
    numbered = not heading.startswith(passage.number or "") or markers.step_number(localise(passage.title, ""))
    return passage.kind == "setup" and bool(numbered) and "\n" not in localise(passage.text, "")


def _steps(game: Game, passage: Passage) -> list[Step]:
    steps = [whole(passage)] if is_given(game, passage) else instructions(passage)
    variant = variant_of(passage).heading if passage.players and passage.source.kind == "imported" else ""
    return [replace(step, variant=variant) for step in steps]


def _uncut(game: Game, steps: list[Step]) -> Iterator[Step]:
    """A house rule that replaces a whole passage stands once for all the steps that were cut from that."""
    for step in steps:
        if step.passage and step.passage.id in game.replacements:
            yield replace(whole(step.passage), variant=step.variant)
        else:
            yield step
