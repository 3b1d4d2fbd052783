"""A source's role: telling it from the file, and giving it one."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import PurePath

from rulebot.errors import InputError
from rulebot.importing.cues import mentions
from rulebot.importing.passages.identity import is_generic
from rulebot.importing.passages.variants import headings_of
from rulebot.importing.store.naming import passage_name, unused
from rulebot.messages import Message
from rulebot.packs.from_yaml import ROLES
from rulebot.packs.layer_words import cue
from rulebot.text import one_line, plain
from rulebot.types import MAX_PASSAGE, Passage, PassageKind, Role, Source, localise

_TOLD: tuple[Role, ...] = ("errata", "faq", "cards", "expansion")
_OPENING = 300  # characters
_SHEET = 4000  # characters
_MOSTLY = 0.7
_LABEL = 6  # words


def checked_role(typed: str) -> Role:
    for role in ROLES:
        if role == typed.strip().lower():
            return role
    raise InputError(Message("imports.unknown_role", role=one_line(typed)[:40], roles=ROLES))


def role_of(source: Source, passages: Sequence[Passage], titles: Iterable[str]) -> Role:
    """By the file's name, then its title, then what it holds. `titles` are those of the game's longer books."""
    for name in (_stem(source), title_of(passages)):
        said = plain(re.sub(r"(?<=[a-z])(?=[A-Z\d])|_", " ", name))
        for role in _TOLD:
            if found := cue(role).search(said):
                before = said[: found.start()]
                # "Rules with errata" is the rulebook.
                if not (cue("rulebook").search(before) and cue("including").search(before)):
                    return role
    for kind, role in (("card", "cards"), ("faq", "faq")):
        if sum(each.kind == kind for each in passages) >= _MOSTLY * len(passages):
            return checked_role(role)
    if _corrects(passages):
        return "errata"
    opening, own = plain(localise(passages[0].text, "")[:_OPENING]), plain(title_of(passages))
    # A book with a name of its own that opens by naming the game builds on it.
    names = [plain(name) for name in titles if plain(name) and not is_generic(name)]
    builds_on = own and not is_generic(own) and any(f" {name} " in f" {opening} " for name in names if name not in own)
    return "expansion" if cue("needs_base").search(opening) or builds_on else "rules"


def _corrects(passages: Sequence[Passage]) -> bool:
    """Whether it is a short sheet that opens by owning to mistakes, or gives a new wording in quotes."""
    text = "\n".join(localise(each.text, "") for each in passages)
    leads = (plain(lead) for lead in re.findall(r"((?:\w+ ){1,3}\w+):? ?[\"“«]", text[:_SHEET]))
    rewords = any(found.end() == len(lead) for lead in leads for found in cue("new_wording").finditer(lead))
    return len(text) <= _SHEET and (rewords or bool(cue("mistakes").search(plain(text[: _OPENING // 2]))))


def with_role(source: Source, passages: Sequence[Passage], role: Role) -> tuple[Source, tuple[Passage, ...]]:
    """Errata are cut into one passage a correction, since half of one may be the very words that it corrects."""
    expansion = (source.expansion or _expansion_names(source, passages)) if role == "expansion" else ()
    source = replace(source, role=role, expansion=expansion)
    if role == "errata":
        passages = list(_corrections(_rejoined(passages)))
    elif role == "expansion":  # its "Changes to the setup" are its setup
        passages = [replace(each, kind="setup") if _is_about_setup(each) else each for each in passages]
    return source, tuple(replace(each, source=source) for each in passages)


def _is_about_setup(passage: Passage) -> bool:
    heading = "".join(headings_of(passage)[-1:])
    return passage.kind == "rule" and bool(cue("setup").search(plain(heading))) and not mentions(heading, "optional")


def _rejoined(passages: Sequence[Passage]) -> list[Passage]:
    """ "Says: ..." and "Should read: ..." look like two defined terms, and were cut apart."""
    joined: list[Passage] = []
    for passage in passages:
        last, text = joined[-1] if joined else None, localise(passage.text, "")
        if last and last.section == passage.section and len(last.text) == 1 and not (last.question or last.names):
            ((lang, before),) = last.text.items()
            tail = before.rpartition("\n")[2]
            if len(_units(f"{tail}\n{text.splitlines()[0]}")) == 1 and len(before) + len(text) < MAX_PASSAGE:
                title = {} if cue("old_wording").match(plain(localise(last.title, ""))) else last.title
                joined[-1] = replace(last, text={lang: f"{before}\n{text}"}, title=title)
                continue
        joined.append(passage)
    return joined


def _corrections(passages: Sequence[Passage]) -> Iterator[Passage]:
    taken = {each.id for each in passages}
    for at, passage in enumerate(passages):
        (lang, text), *other_languages = passage.text.items()
        units = [text] if other_languages or passage.question or passage.names else _units(text)
        for place, unit in enumerate(units):
            name = passage.id
            if place:
                name = unused(f"{name.partition('/')[0]}/{passage_name('', passage.id, unit)}", taken)
                taken.add(name)
            is_preface = at == place == 0 and len(passages) + len(units) > 2 and _is_preface(passage, unit)
            kind: PassageKind = (
                "about" if is_preface or unit in headings_of(passage) else "faq" if passage.question else "rule"
            )
            yield replace(
                passage,
                id=name,
                text={**passage.text, lang: unit},
                kind=kind,
                title={} if unit.startswith(localise(passage.title, "")) or place else passage.title,
                number=None if place else passage.number,
            )


def _units(text: str) -> list[str]:
    """A line goes with the one before if that is a label, or if it gives that one's new wording."""
    units: list[str] = []
    for line in filter(str.strip, text.split("\n")):
        last = units[-1].rstrip() if units else ""
        is_old, has_new = cue("old_wording").match(plain(line)), cue("new_wording").search(plain(last))
        # "Says: ..." starts a correction of its own, unless the line before only names its place.
        follows_place = is_old and not has_new and len(last.split()) <= _LABEL
        is_label = not re.search(r"[.!?\"”»)]$", last) and not re.match(r"\s*([-•*]|\d+[.)])", line)
        if last and (cue("new_wording").match(plain(line)) or follows_place or is_label):
            units[-1] += f"\n{line}"
        else:
            units.append(line)
    return units


def _is_preface(passage: Passage, text: str) -> bool:
    """It stands under the sheet's own title, speaks of the sheet, and quotes nothing."""
    is_about = cue("preface").search(plain(text)) and not re.search(r"[\"“«]|\d\.\d", text)
    return bool(is_about) and len(headings_of(passage)) < 2


def _expansion_names(source: Source, passages: Sequence[Passage]) -> tuple[str, ...]:
    """The "Frost" of "Frost: an expansion for Skerry" and of "frost-expansion.pdf"."""
    names = []
    for said in (title_of(passages), re.sub(r"[-_]+", " ", _stem(source))):
        for part in re.split(r"[:(),—–]| - ", said):
            kept = [word for word in part.split() if not cue("expansion").fullmatch(plain(word))]
            is_gloss = cue("needs_base").search(plain(part)) or cue("usual").fullmatch(plain(part))
            if kept and not is_gloss and not is_generic(" ".join(kept)):
                names.append(" ".join(kept))
    own = [name for name in names if plain(name) in plain(_stem(source))]
    return tuple(own[:1] or names[:1] or [localise(source.name, "")])


def _stem(source: Source) -> str:
    return PurePath(localise(source.name, "")).stem


def title_of(passages: Sequence[Passage]) -> str:
    return next(iter(headings_of(passages[0])), "")
