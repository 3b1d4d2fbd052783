"""The host's corrections: making one, and applying them all to the book's list."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rulebot.checklist.book import book_steps, check_players, player_counts
from rulebot.checklist.steps import Step, key_of, whole
from rulebot.errors import InputError
from rulebot.messages import Message
from rulebot.packs.folder import SETUP
from rulebot.packs.setup import OWN, Correction, corrections, corrections_file
from rulebot.packs.shelf import Shelf
from rulebot.text import one_line
from rulebot.types import Game

MAX_CORRECTIONS = 500


def correct(shelf: Shelf, game: Game, correction: Correction) -> None:
    """Keep one more correction. `game` is as the table plays it, since the correction was made to that list."""
    correction = replace(correction, text=one_line(correction.text))
    if mistake := correction.mistake():
        raise InputError(Message("game.bad_correction", problem=mistake))
    check_players(game, correction.players)
    with shelf.changing(game.id) as changes:
        if correction == Correction("reset"):  # without reading the file, so that it mends a damaged one too
            changes[SETUP] = None
            if any(not file.bundled for file in shelf.open(game.id).named(SETUP)):
                shelf.keep(game.id, "setup", (), changes)
            return
        made = corrections(shelf.open(game.id))
        _check_steps(game, made, correction)
        if made and _reorders_again(made[-1], correction):
            made.pop()  # moving a step five places is one correction
        if len(made) >= MAX_CORRECTIONS:
            raise InputError(Message("game.too_many_corrections", limit=MAX_CORRECTIONS))
        changes[SETUP] = corrections_file([*made, correction])


def _reorders_again(last: Correction, new: Correction) -> bool:
    return last.action == new.action == "order" and last.players == new.players and set(last.steps) <= set(new.steps)


def _check_steps(game: Game, made: Sequence[Correction], correction: Correction) -> None:
    if correction.action == "add":
        known = {passage.partition("/")[2] for passage in game.by_id}
    else:
        counts = [correction.players] if correction.players else [None, *(player_counts(game) or range(1, 13))]
        known = {step.key for n in counts for step in corrected(game, book_steps(game, n), in_force(made, n))}
    if unknown := [key for key in correction.steps if key not in known]:
        raise InputError(Message("game.no_step", game=game.id, step=unknown[0]))


def in_force(made: Iterable[Correction], players: int | None) -> list[Correction]:
    """The corrections for this many players, since the table last went back to the book's list."""
    found: list[Correction] = []
    for correction in made:
        if correction.players in (None, players):
            found = [] if correction.action == "reset" else [*found, correction]
    return found


def corrected(game: Game, book: Sequence[Step], made: Iterable[Correction]) -> list[Step]:
    """A correction to a step that this list lacks, such as another count's, does nothing."""
    steps = {step.key: step for step in book}
    for correction in made:
        key = correction.steps[0] if correction.steps else key_of(OWN, correction.text)
        if correction.action == "order":
            moved = dict.fromkeys(key for key in correction.steps if key in steps)
            waiting = iter(moved)
            steps = {key: steps[key] for key in [next(waiting) if key in moved else key for key in steps]}
        elif correction.action == "add" and correction.text:
            steps[key] = Step(key, wording=correction.text)
        elif key in steps:
            steps[key] = _changed(steps[key], correction)
        elif correction.action == "add" and (passage := game.by_id.get(f"{game.id}/{key}")):
            steps[key] = whole(passage)
    return list(steps.values())


def _changed(step: Step, correction: Correction) -> Step:
    if correction.action == "drop":
        return replace(step, dropped=True)
    if correction.action == "reword":
        return replace(step, wording=correction.text, dropped=False)
    if step.dropped:
        return replace(step, dropped=False)
    if step.wording and step.passage:
        return replace(step, wording="")
    # Only a correction for this very count can say that its rules leave the step standing.
    return replace(step, overridden=step.overridden and correction.players is None)
