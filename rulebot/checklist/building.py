"""The checklist as the table sees it: in one language, with all that it cannot vouch for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rulebot.answer import Citation, Quote
from rulebot.checklist.book import book_steps, check_players, is_given, player_counts
from rulebot.checklist.correcting import corrected, in_force
from rulebot.checklist.finding import other_setups
from rulebot.checklist.quoting import step_quotes
from rulebot.checklist.steps import Step
from rulebot.importing.passages.identity import books_of
from rulebot.importing.passages.players import named_players
from rulebot.messages import say
from rulebot.packs.layers import in_layers
from rulebot.packs.quoting import quote
from rulebot.packs.sentences import Span
from rulebot.packs.setup import OWN, Correction
from rulebot.types import Game, localise


@dataclass(frozen=True)
class Item:
    """One step, with the key that a correction names it by."""

    key: str
    quotes: tuple[Quote, ...]  # what to do; then, where that is the table's own, the printed words
    span: Span | None = None  # where the printed words stand in their passage, unless they are all of it
    variant: str | None = None  # the heading of the rules for this count, where it is one of them
    own: bool = False  # the host wrote it
    overridden: bool = False  # by the rules for this count


@dataclass(frozen=True)
class Checklist:
    players: int | None
    counts: tuple[int, ...]  # empty where the rules state none
    steps: tuple[Item, ...]
    left_out: tuple[Item, ...]  # overridden, or dropped by the host
    notices: tuple[str, ...]
    guessed_from: tuple[Quote, ...]  # a passage of each page that steps were picked out of
    other_setups: tuple[Quote, ...]  # those of variants and factions
    corrected: bool


def checklist(game: Game, corrections: Sequence[Correction], players: int | None, lang: str) -> Checklist:
    check_players(game, players)
    made, counts = in_force(corrections, players), player_counts(game)
    steps = corrected(game, book_steps(game, players), made)
    kept = [step for step in steps if not step.dropped and (step.wording or not step.overridden)]
    used = {step.passage.id for step in steps if step.passage}
    added = {key for correction in made if correction.action == "add" for key in correction.steps}
    guessed = [
        s.passage for s in steps if s.passage and s.key not in added and (s.variant or not is_given(game, s.passage))
    ]
    # A book without pages is pointed to by its sections.
    pages = {(each.source.key, each.page or localise(each.section, "")): each for each in reversed(guessed)}
    others = (each for book in books_of(game) for each in other_setups(book, players) if each.id not in used)
    notices = {
        "no_solo": players == 1 and kept and not any(_is_solo(step) for step in kept),
        "no_counts": players and kept and not counts,
        "by_count": not players and any(step.variant for count in counts for step in book_steps(game, count)),
        "variant": players and any(step.variant for step in kept),
        "guessed": guessed,
        "corrected": made,
        "lost": any(_lost(game, made, steps)),
    }
    return Checklist(
        players=players,
        counts=counts,
        steps=tuple(_item(game, step, players, lang) for step in kept),
        left_out=tuple(_item(game, step, players, lang) for step in steps if step not in kept),
        notices=tuple(say(lang, f"setup.{name}") for name, due in notices.items() if due),
        guessed_from=tuple(quote(game, passage, lang) for passage in game.passages if passage in pages.values()),
        other_setups=tuple(quote(game, passage, lang) for passage in in_layers(game, others)),
        corrected=bool(made),
    )


def _is_solo(step: Step) -> bool:
    return bool(step.variant) or 1 in step.players or 1 in named_players(step.wording or step.printed())


def _lost(game: Game, made: Sequence[Correction], steps: Sequence[Step]) -> Iterator[str]:
    """The reworded steps that no list has any more, since their passage now reads otherwise."""
    keys = {step.key for step in steps}
    reworded = {each.steps[0] for each in made if each.action == "reword"} - keys
    if reworded:
        keys.update(step.key for count in (None, *player_counts(game)) for step in book_steps(game, count))
    return (key for key in reworded - keys if f"{game.id}/{key.partition('@')[0]}" in game.by_id)


def _item(game: Game, step: Step, players: int | None, lang: str) -> Item:
    quotes = step_quotes(game, step, lang)
    if len(quotes) == 1:
        warnings = list(_warnings(step, players, lang))
        note, caution = (" ".join(filter(None, (own, *warnings))) for own in (quotes[0].note, quotes[0].caution))
        quotes = [replace(quotes[0], note=note or None, caution=caution or None)]
    if step.wording:
        name = f"{game.id}/{OWN}-{step.key.replace('@', '-').removeprefix(f'{OWN}-')}"
        own = Quote(name, step.wording, step.wording, Citation("house", say(lang, "setup.own")), kind="setup")
        printed = [replace(each, replaced_by=name) for each in quotes[-1:]]
        quotes = [replace(own, replaces=printed[0].id if printed else None), *printed]
    overridden = step.overridden and not (step.wording or step.dropped)
    span = step.span if step.passage and quotes[-1].id == step.passage.id else None
    return Item(step.key, tuple(quotes), span, step.variant or None, bool(step.wording), overridden)


def _warnings(step: Step, players: int | None, lang: str) -> Iterator[str]:
    if step.changed_by:
        rules = say(lang, "setup.solo_rules" if players == 1 else "setup.count_rules", players=players)
        yield say(lang, "setup.overridden" if step.overridden else "setup.changed", rules=rules, text=step.changed_by)
    elif players == 1 and not _is_solo(step) and named_players(step.printed(lang)):
        yield say(lang, "setup.not_for_solo")
