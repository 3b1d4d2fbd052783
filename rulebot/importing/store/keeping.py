"""Putting sources on the shelf and taking them off, each time as one change."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from rulebot.errors import InputError, PackError
from rulebot.importing.passages.identity import books_of, game_name, is_generic, player_counts
from rulebot.importing.report import ImportReport
from rulebot.importing.store.addition import Addition
from rulebot.importing.store.gathering import gather
from rulebot.importing.store.layering import set_role, with_links, with_roles
from rulebot.importing.store.merging import Merge
from rulebot.importing.store.naming import as_title, checked_title, game_id, new_id
from rulebot.importing.store.renaming import moved_addition
from rulebot.importing.store.roles import checked_role
from rulebot.messages import Message
from rulebot.packs.folder import BOX, HOUSE, SETUP, read_file
from rulebot.packs.from_yaml import read_source
from rulebot.packs.history import Kind
from rulebot.packs.house import without_lessons_on
from rulebot.packs.pack import Pack, PackFile
from rulebot.packs.shelf import Shelf, spelled
from rulebot.packs.switching import forgetting
from rulebot.packs.to_yaml import box_fields, dump
from rulebot.text import one_line
from rulebot.types import Box, Passage, Progress, Source, localise, no_progress


def import_files(
    shelf: Shelf,
    game: str,
    paths: Sequence[Path],
    title: str | None = None,
    progress: Progress = no_progress,
    role: str | None = None,
    exact: bool = False,
) -> ImportReport:
    """Import files and folders into the game that the user calls `game`, creating it if need be."""
    typed, title = checked_title(game), None if title is None else checked_title(title)
    game, doubt = game_id(shelf, typed, title)
    if doubt and exact:
        raise doubt
    given = None if role is None else checked_role(role)
    # Reading can take minutes, so it comes before the lock.
    additions = gather(paths, game, _by_digest(_opened(shelf, game)), progress)
    additions = with_roles(additions, given, shelf.open(game).game if shelf.has(game) else None)
    if is_generic(typed) and title in (None, typed) and not shelf.has(game) and (own := _own_name(shelf, additions)):
        if title is None:  # an id that was typed stays, since the next command will use it
            title = own
        else:  # the page titles a new game after its file
            game, typed, title = new_id(own), own, None
            additions = [moved_addition(addition, game) for addition in additions]
    progress(Message("shelf.saving"), 0, 0)
    with shelf.changing(game) as changes:
        pack = _opened(shelf, game)
        merge = Merge(pack, additions)
        if doubt and merge.meets_a_namesake:
            raise doubt
        books = [
            arrival.passages for addition in additions for arrival in addition.arrivals if not arrival.source.layer
        ]
        box = _box(shelf, pack, game, typed, title, merge.boxes, books)
        if pack is None or box != pack.box:
            merge.changes[BOX] = dump(box_fields(box))
        if merge.changes:
            _check(shelf, game, pack, merge.changes)
        changes.update(merge.changes)
        origins = [each.origin for each in additions if each.origin]
        if pack and origins and merge.changes:
            _keep_merged(shelf, game, merge, origins, [path.name for path in paths])
        else:
            _keep_replaced(shelf, game, merge)
    # A file that the game has already takes the role given, and a new edition keeps the old one's.
    before = {source.key: source.role for source in pack.game.sources if source.role != "rules"} if pack else {}
    for source in merge.reports:
        if source.outcome != "added" and (kept := given or before.get(source.key)):
            set_role(shelf, game, source.key, kept)
    name, warnings = title or localise(box.title, "en"), tuple(merge.warnings)
    report = ImportReport(
        game, name, pack is None, tuple(merge.reports), warnings, merge.new_lessons, merge.new_house_rules
    )
    return with_links(report, shelf.open(game).game)


def _keep_merged(shelf: Shelf, game: str, merge: Merge, origins: Sequence[str], names: Sequence[str]) -> None:
    """An export mixes with the table's own rules and lessons, so all of it can be taken out again."""
    is_replacement = any(source.outcome == "replaced" for source in merge.reports)
    kept = shelf.keep(game, "overwritten" if is_replacement else "merged", names, merge.changes)
    if others := [origin for origin in origins if origin not in shelf.spellings(game)]:
        merge.warnings.append(
            Message("imports.other_games_export", origin=shelf.title(others[0]), game=shelf.title(game), id=kept)
        )


def _keep_replaced(shelf: Shelf, game: str, merge: Merge) -> None:
    """House rules, lessons and terms are only ever added to, and a new book takes nothing away."""
    place = shelf.folder(game)
    names = [source.name for source in merge.reports if source.outcome == "replaced"]
    lost = {
        name: data
        for name, data in merge.changes.items()
        if name == SETUP or (name != HOUSE and name.startswith(("sources/", "originals/")))
        if read_file(place, name) not in (None, data)
    }
    if lost:
        shelf.keep(game, "edition" if names else "setup", names, lost)


def remove_source(shelf: Shelf, game_id: str, source: str) -> None:
    """Remove one of the user's sources, by its key or its name. A book's lessons stay, in case it comes back."""
    with shelf.changing(game_id) as changes:
        pack = shelf.open(game_id)
        sources = dict(_sources(pack))
        wanted = one_line(source).casefold()
        found = [file for file in sources if file.stem.casefold() == wanted] or [
            file for file, read in sources.items() if read and wanted in map(str.casefold, read.name.values())
        ]
        own = [file for file in found if not file.bundled]
        if found and not own:
            raise InputError(Message("shelf.bundled_source", name=one_line(source)))
        if len(own) != 1:
            keys = [file.stem for file in own or sources if not file.bundled]
            code = "several_sources" if own else "no_source" if keys else "no_own_source"
            raise InputError(Message(f"shelf.{code}", game=game_id, name=one_line(source)[:60], keys=keys))
        removed = sources.pop(own[0])
        changes[own[0].name] = None
        changes |= forgetting(pack, own[0].stem)
        if removed and removed.original and all(not s or s.original != removed.original for s in sources.values()):
            changes[f"originals/{removed.original}"] = None
        if removed and removed.kind == "house":
            rules = read_source(own[0].parse(), game_id, own[0].stem)[1]
            changes |= without_lessons_on(pack, {rule.id for rule in rules})
        kind: Kind = "house_rules" if own[0].name == HOUSE else "source"
        shelf.keep(game_id, kind, [localise(removed.name, "en") if removed else own[0].stem], changes)


def _sources(pack: Pack) -> Iterator[tuple[PackFile, Source | None]]:
    """A damaged source comes as None: removing it is one way to mend the game."""
    for file in pack.named("sources/"):
        try:
            yield file, read_source(file.parse(), pack.id, file.stem)[0]
        except PackError:
            yield file, None


def _opened(shelf: Shelf, game: str) -> Pack | None:
    return shelf.open(game) if shelf.has(game) else None


def _by_digest(pack: Pack | None) -> dict[str, list[Passage]]:
    known: dict[str, list[Passage]] = {}
    for passage in pack.game.passages if pack else ():
        if passage.source.digest:
            known.setdefault(passage.source.digest, []).append(passage)
    return known


def _own_name(shelf: Shelf, additions: Sequence[Addition]) -> str | None:
    """What the files call their game, unless a game on the shelf has that name: it may only share it."""
    books = sorted((each.passages for addition in additions for each in addition.arrivals), key=len, reverse=True)
    given = (localise(addition.box.title, "en") for addition in additions if addition.box)
    name = next((name for name in (*given, *map(game_name, books)) if name and spelled(name)), None)
    if name is None or is_generic(name):
        return None
    taken = [game for game in shelf.ids() if not {spelled(name), new_id(name)}.isdisjoint(shelf.spellings(game))]
    return None if taken else name


def _box(
    shelf: Shelf,
    pack: Pack | None,
    game: str,
    typed: str,
    title: str | None,
    arriving: Sequence[tuple[Box, bool]],
    books: Sequence[Sequence[Passage]],
) -> Box:
    """The game's names, player counts and tiebreak after the import."""
    old = pack.box if pack else None
    box = old or Box(game, {"": as_title(typed)})
    books = sorted(books, key=len, reverse=True)  # the rulebook knows better than the sheets that come with it
    for other, gives_way in arriving if not box.bundled else ():
        box = _merged_box(box, _without_others_names(shelf, other), gives_way and old is not None)
    if title and title not in box.title.values():
        former = old.title.values() if old else ()
        box = replace(box, title={"": title}, aliases=tuple(dict.fromkeys((*box.aliases, *former))))
    if old is None and spelled(typed) != game and spelled(typed) not in map(spelled, box.title.values()):
        box = replace(box, aliases=(*box.aliases, typed))  # the id does not spell it, and it must find the game again
    if not (box.players or box.bundled):
        stated = map(player_counts, [*(books_of(pack.game) if pack else ()), *books])
        box = replace(box, players=next(filter(None, stated), ()))
    return box


def _without_others_names(shelf: Shelf, box: Box) -> Box:
    """A pack's names, less those that would make another game ambiguous."""
    taken = {name for game in shelf.ids() if game != box.id for name in shelf.spellings(game)}
    title = {lang: name for lang, name in box.title.items() if spelled(name) not in taken}
    return replace(box, title=title, aliases=tuple(name for name in box.aliases if spelled(name) not in taken))


def _merged_box(own: Box, other: Box, own_first: bool) -> Box:
    first, second = (own, other) if own_first else (other, own)
    scored = first if first.tiebreak or first.sheet else second  # a chain may name its sheet's categories
    return Box(
        id=own.id,
        title=first.title or second.title,
        aliases=tuple(dict.fromkeys((*own.aliases, *other.aliases))),
        players=first.players or second.players,
        setup=first.setup or second.setup,
        tiebreak=scored.tiebreak,
        sheet=scored.sheet,
    )


def _check(shelf: Shelf, game: str, pack: Pack | None, changes: Mapping[str, bytes | None]) -> None:
    """Open the game as it would be, so that no import leaves one that fails to."""
    kept = [file for file in (pack.files if pack else ()) if file.bundled or file.name not in changes]
    written = [(name, data) for name, data in changes.items() if data is not None and name.endswith(".yaml")]
    would_be = Pack(game, (*kept, *(PackFile(shelf.folder(game), name, data, False) for name, data in written)))
    _ = would_be.game, would_be.lessons
