"""House rules: one more source of a game, `sources/house.yaml`, that the table writes."""

import hashlib
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count

from rulebot.errors import InputError, PackError
from rulebot.messages import Message, say
from rulebot.packs.browsing import find_passage
from rulebot.packs.folder import HOUSE
from rulebot.packs.pack import Pack, lessons_in
from rulebot.packs.shelf import Shelf
from rulebot.packs.to_yaml import dump, lesson_fields, source_fields
from rulebot.text import language_of, one_line, plain, sentences
from rulebot.types import LANGUAGES, MAX_HOUSE_RULES, MAX_PASSAGE, Game, Passage, Source, localise

_SOURCE = Source("house", "house", {lang: say(lang, "answer.house_source") for lang in LANGUAGES})


def house_rules(game: Game) -> list[Passage]:
    return [passage for passage in game.passages if passage.source.key == _SOURCE.key]


def add(
    shelf: Shelf,
    game_id: str,
    text: str,
    replaces: str | None = None,
    question: str | None = None,
    sentence: str | None = None,
) -> Passage:
    """Add a house rule. The same words make another rule only if they settle or replace something else."""
    text, question = _checked(text), one_line(question or "")
    lang = language_of(text) or ""
    with shelf.changing(game_id) as changes:
        game = shelf.open(game_id).game
        printed = find_passage(shelf, replaces, game_id)[1] if replaces else None
        if printed and (printed.id not in game.by_id or printed.source.kind == "house"):
            raise InputError(Message("shelf.not_printed", id=printed.id, game=game_id))
        rule = Passage(
            id=_new_id(game, text, question),
            source=_SOURCE,
            text={lang: text},
            title=printed.title if printed else {},
            question={lang: question} if question else {},
            replaces=printed.id if printed else None,
            replaces_sentence=None if sentence is None else _sentence(printed, sentence, lang),
        )
        rules = house_rules(game)
        if known := _known(rules, rule):
            rule = replace(rule, id=known.id) if printed else known
            later = rules[rules.index(known) + 1 :]
            if printed and any(each.replaces == printed.id for each in later):  # the newest is the one that counts
                rules.remove(known)
        elif len(rules) >= MAX_HOUSE_RULES:
            raise InputError(Message("shelf.too_many_house_rules", most=MAX_HOUSE_RULES, game=game_id))
        changes[HOUSE] = house_file(list({each.id: each for each in (*rules, rule)}.values()))
    return rule


def edit(shelf: Shelf, game_id: str, name: str, text: str) -> Passage:
    """Reword a house rule. It keeps its id, its lessons and what it replaces."""
    text = _checked(text)
    lang = language_of(text) or ""
    with shelf.changing(game_id) as changes:
        rules = house_rules(shelf.open(game_id).game)
        old = _named(rules, name, game_id)
        if text in old.text.values():
            return old
        question = {lang: localise(old.question, lang)} if len(old.question) == 1 else old.question
        new = replace(old, text={lang: text}, question=question)
        changes[HOUSE] = house_file([new if each is old else each for each in rules])
        shelf.keep(game_id, "wording", [old.with_question], changes)
    return new


def remove(shelf: Shelf, game_id: str, name: str) -> Passage:
    """Remove a house rule by its id, or by its number in the list, and the lessons about it."""
    with shelf.changing(game_id) as changes:
        pack = shelf.open(game_id)
        rules = house_rules(pack.game)
        rule = _named(rules, name, game_id)
        changes[HOUSE] = house_file([each for each in rules if each is not rule])
        changes |= without_lessons_on(pack, {rule.id})
        shelf.keep(game_id, "house_rule", [rule.with_question], changes)
    return rule


def house_file(rules: Sequence[Passage]) -> bytes | None:
    return dump(source_fields(_SOURCE, rules)) if rules else None


def without_lessons_on(pack: Pack, rules: Collection[str]) -> dict[str, bytes | None]:
    """The changes that take these passages' lessons away."""
    changes: dict[str, bytes | None] = {}
    names = [rule.partition("/")[2].encode() for rule in rules]
    for file in pack.named("lessons/"):
        if not file.bundled and any(name in file.data.replace(b"\0", b"") for name in names):  # UTF-16 too
            with suppress(PackError):  # damaged lessons must not keep a rule in force
                kept = [each for each in lessons_in(file, pack.id) if each.passage not in rules]
                changes[file.name] = dump(lesson_fields(kept)) if kept else None
    return changes


def _checked(text: str) -> str:
    text = one_line(text)
    if not plain(text):
        raise InputError(Message("shelf.empty_house_rule"))
    if len(text) > MAX_PASSAGE:
        raise InputError(Message("shelf.long_house_rule", length=len(text), most=MAX_PASSAGE))
    return text


def _new_id(game: Game, text: str, question: str) -> str:
    seeds = (f"{text}{question}{tries or ''}" for tries in count())
    ids = (f"{game.id}/house-{hashlib.sha256(seed.encode()).hexdigest()[:6]}" for seed in seeds)
    return next(each for each in ids if each not in game.by_id)


def _known(rules: Sequence[Passage], new: Passage) -> Passage | None:
    """The rule that a new one only repeats, or ties to a printed rule, or narrows or widens within that rule."""

    def words(rule: Passage) -> tuple[str, str]:
        return localise(rule.text, ""), localise(rule.question, "")

    def fit(old: Passage) -> int:
        if old.replaces != new.replaces:
            return int(not (old.replaces and new.replaces))
        parts = {old.replaces_sentence, new.replaces_sentence}
        return 3 if len(parts) == 1 else 2 * (None in parts)

    return max((old for old in rules if words(old) == words(new) and fit(old)), key=fit, default=None)


def _named(rules: Sequence[Passage], name: str, game_id: str) -> Passage:
    name = one_line(name)
    for number, rule in enumerate(rules, 1):
        if name in (str(number), rule.id, rule.id.partition("/")[2]):
            return rule
    raise InputError(Message("shelf.no_house_rule", game=game_id, name=name[:60]))


def _sentence(printed: Passage | None, wanted: str, lang: str) -> str:
    """The sentence with this number, counted from 1, or with these words."""
    if printed is None:
        raise InputError(Message("shelf.sentence_of_what"))
    texts = dict.fromkeys((localise(printed.text, lang), *printed.text.values()))
    versions = [[text[slice(*span)] for span in sentences(text)] for text in texts]
    found = [each for at, each in enumerate(versions[0], 1) if wanted.strip() == str(at)]
    for version in versions if plain(wanted) and not wanted.strip().isdigit() else ():
        found = found or [each for each in version if plain(each) == plain(wanted)]
        found = found or [each for each in version if f" {plain(wanted)} " in f" {plain(each)} "]
    if len(set(found)) != 1:
        listed = " ".join(f"[{at}] {one_line(each)}" for at, each in enumerate(versions[0], 1))
        raise InputError(Message("shelf.no_sentence", words=one_line(wanted)[:60], id=printed.id, listed=listed))
    return found[0]
