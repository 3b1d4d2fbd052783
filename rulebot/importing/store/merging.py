"""Working out how a game's files change when additions arrive. Nothing here touches the disk."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rulebot.importing.passages.kinds import ENDINGS, states
from rulebot.importing.report import Outcome, SourceReport
from rulebot.importing.store import editions
from rulebot.importing.store.addition import Addition, Arrival
from rulebot.importing.store.naming import HOUSE, source_key, unused
from rulebot.importing.store.renaming import Rename, renamed_box, renamed_lesson, renamed_passage
from rulebot.messages import Message
from rulebot.packs.folder import GLOSSARY, SETUP
from rulebot.packs.from_yaml import read_glossary, read_lessons
from rulebot.packs.pack import Pack
from rulebot.packs.setup import corrections_file, renamed_correction
from rulebot.packs.to_yaml import dump, glossary_fields, lesson_fields, source_fields
from rulebot.text import plain
from rulebot.types import Box, Lesson, Passage, Source, Term, localise

_SAME_BOOK = 0.6  # the likeness from which a file under another name is a new edition
_OTHER_BOOK = 0.1  # the likeness under which a file with the same name has nothing to do with the old one
_SHRUNK = 0.7  # the share of its passages under which a new edition may be only an excerpt
_LONGEST_ID = 90
_MADE_ID = re.compile(r"/house-[0-9a-f]{6}$")  # made from a rule's first words, so two that have it were once one


class Merge:
    """The changes to one game's folder, and the account of them."""

    def __init__(self, pack: Pack | None, additions: Sequence[Addition]) -> None:
        self.changes: dict[str, bytes | None] = {}
        self.reports: list[SourceReport] = []
        self.warnings = [warning for addition in additions for warning in addition.warnings]
        self.boxes: list[tuple[Box, bool]] = []  # each with whether it gives way to the user's own
        self.meets_a_namesake = False  # a source was replaced, or one has an arrival's name already
        self.new_lessons = self.new_house_rules = 0
        self._own = {file.name: file for file in pack.files if not file.bundled} if pack else {}
        self._sources = {source.key: source for source in pack.game.sources} if pack else {}
        self._passages: dict[str, list[Passage]] = {key: [] for key in self._sources}
        for passage in pack.game.passages if pack else ():
            self._passages[passage.source.key].append(passage)
        self._taken = set(pack.game.by_id) if pack else set()
        self._lessons: dict[str, list[Lesson]] = {}
        self._terms = read_glossary(self._own[GLOSSARY].parse()) if GLOSSARY in self._own else []
        self._game = pack.id if pack else ""
        originals = self._originals()
        previous = iter(self._previous_editions([arrival for addition in additions for arrival in addition.arrivals]))
        for addition in additions:
            self._merge(addition, [next(previous) for _ in addition.arrivals])
        self.changes |= dict.fromkeys(originals - self._originals())

    def _originals(self) -> set[str]:
        return {f"originals/{source.original}" for source in self._sources.values() if source.original}

    def _imported(self) -> dict[str, Source]:
        own = (source for key, source in self._sources.items() if f"sources/{key}.yaml" in self._own | self.changes)
        return {source.key: source for source in own if source.kind != "house"}

    def _previous_editions(self, arrivals: Sequence[Arrival]) -> list[str | None]:
        """The source that each arrival replaces. Each source gives way to one arrival at most, the most like it."""
        digests = {arrival.source.digest for arrival in arrivals}
        stored = self._imported()
        old = {key: editions.phrases(self._passages[key]) for key in stored if stored[key].digest not in digests}
        claims = []
        for at, arrival in enumerate(arrivals):
            if not old or any(source.digest == arrival.source.digest for source in stored.values()):
                continue
            new, name = editions.phrases(arrival.passages), _name(arrival.source)
            namesakes = [key for key in stored if (_name(stored[key]), stored[key].role) == (name, arrival.source.role)]
            for key in old:
                likeness = editions.likeness(old[key], new)
                same_pdf = arrival.source.original is not None and arrival.source.original == stored[key].original
                if same_pdf or likeness >= _SAME_BOOK or (key in namesakes and likeness >= _OTHER_BOOK):
                    claims.append((likeness + same_pdf + (key in namesakes) / 2, -at, key))
        previous: list[str | None] = [None] * len(arrivals)
        for _, at, key in sorted(claims, reverse=True):
            if previous[-at] is None and key not in previous:
                previous[-at] = key
        return previous

    def _merge(self, addition: Addition, previous: Sequence[str | None]) -> None:
        ids: dict[str, str] = {}
        placed = [
            (arrival, self._place(arrival, key, ids)) for arrival, key in zip(addition.arrivals, previous, strict=True)
        ]
        house = self._place_house_rules(addition.house, ids)

        def new(passage_id: str) -> str:
            return ids.get(passage_id, passage_id)

        for arrival, key in placed:
            if key is not None:
                noted = {(p.id, editions.wording(p)): p for p in self._passages[key] if p.note or p.background}
                passages = [renamed_passage(passage, new) for passage in arrival.passages]
                if noted:
                    passages = [_with_notes_of(noted.get((p.id, editions.wording(p)), p), p) for p in passages]
                self._store(self._sources[key], passages)
        if house:
            source = self._sources.setdefault(HOUSE, replace(house[0].source, key=HOUSE, digest=None, original=None))
            rules = [replace(renamed_passage(rule, new), cites=()) for rule in house]
            own = self._passages.get(HOUSE, [])
            clashing = [rule for rule in rules if rule.replaces and rule.replaces in {each.replaces for each in own}]
            # The last on a printed rule is the one in force, and that must be the table's own.
            self._store(source, [*clashing, *own, *(rule for rule in rules if rule not in clashing)])
            if clashing:
                self.warnings.append(Message("imports.own_rule_first", rules=_quoted(clashing)))
            self.new_house_rules += len(rules)
        if addition.box:
            self.boxes.append((renamed_box(addition.box, new), addition.shared))
        self._add_terms(addition.glossary)
        for path, lessons in addition.lessons.items():
            self._add_lessons(path, lessons, new)
        if addition.corrections:
            self._add_corrections(addition, ids)

    def _add_corrections(self, addition: Addition, ids: Mapping[str, str]) -> None:
        """Two tables' corrections to the setup would make a list that neither meant, so the user's own stay."""
        arriving = corrections_file([renamed_correction(each, ids) for each in addition.corrections])
        if not (addition.shared and SETUP in self._own):
            self.changes[SETUP] = arriving
        elif arriving != self._own[SETUP].data:
            self.warnings.append(Message("imports.setup_kept"))

    def _place(self, arrival: Arrival, previous: str | None, ids: dict[str, str]) -> str | None:
        """Settle an arrival's ids, and give its key; None where the game has it already."""
        same = next((s for s in self._imported().values() if s.digest == arrival.source.digest), None)
        if same:
            stored = self._passages[same.key]
            ids |= editions.carried_over(stored, arrival.passages)
            if arrival.format == "export" and [p.text for p in stored] != [p.text for p in arrival.passages]:
                self.warnings.append(Message("imports.copy_kept", name=_shown(same)))
            self._report(arrival, same, stored, "unchanged", len(stored))
            return None
        kept = editions.carried_over(self._passages[previous], arrival.passages) if previous else {}
        for passage in arrival.passages:
            ids[passage.id] = kept.get(passage.id) or self._claim(passage.id)
        key = previous or source_key(arrival.source.key, {key.lower() for key in self._sources})
        has_namesake = any(_name(source) == _name(arrival.source) for source in self._imported().values())
        self.meets_a_namesake |= bool(previous or has_namesake)
        if previous and not kept:
            self.warnings.append(Message("imports.replaced_unlike", name=_shown(arrival.source)))
        elif previous and len(arrival.passages) < _SHRUNK * (before := len(self._passages[previous])):
            self.warnings.append(
                Message("imports.much_shorter", name=_shown(arrival.source), now=len(arrival.passages), before=before)
            )
        elif not previous and has_namesake:
            self.warnings.append(Message("imports.same_name", name=_shown(arrival.source), key=key))
        self._sources[key] = replace(arrival.source, key=key)
        self._passages.setdefault(key, [])
        self.changes[f"sources/{key}.yaml"] = b""
        if arrival.pdf:
            self.changes[f"originals/{arrival.source.original}"] = arrival.pdf
        self._report(arrival, self._sources[key], arrival.passages, "replaced" if previous else "added", len(kept))
        return key

    def _place_house_rules(self, rules: Sequence[Passage], ids: dict[str, str]) -> list[Passage]:
        """The rules that the table does not have yet."""
        known = {_ruling(rule, {}): rule.id for rule in self._passages.get(HOUSE, ())}
        own = {rule.id: _ruling(rule, {}) for rule in self._passages.get(HOUSE, ()) if _MADE_ID.search(rule.id)}
        added = []
        for rule in rules:
            ruling = _ruling(rule, ids)
            if ruling not in known and rule.id in own and own[rule.id][1:] == ruling[1:]:  # one of them was reworded
                self.warnings.append(Message("imports.own_wording_kept", rules=_quoted([rule])))
                known[ruling] = rule.id
            if ruling not in known:
                known[ruling] = self._claim(rule.id)
                added.append(rule)
            ids[rule.id] = known[ruling]
        return added

    def _claim(self, proposed: str) -> str:
        if proposed in self._taken:
            game, _, name = proposed.partition("/")
            proposed = unused(f"{game}/{name[:_LONGEST_ID]}", self._taken)
        self._taken.add(proposed)
        return proposed

    def _store(self, source: Source, passages: list[Passage]) -> None:
        self._passages[source.key] = passages
        self.changes[f"sources/{source.key}.yaml"] = dump(source_fields(source, passages))

    def _add_terms(self, terms: Sequence[Term]) -> None:
        merged = {tuple(sorted(term.items())): term for term in self._terms}
        before = len(merged)
        merged |= {tuple(sorted(term.items())): term for term in terms}
        if len(merged) > before:
            self._terms = list(merged.values())
            self.changes[GLOSSARY] = dump(glossary_fields(self._terms))

    def _add_lessons(self, path: str, lessons: Sequence[Lesson], new: Rename) -> None:
        """Where the two tables disagree on whether a passage answers a question, the user's own word stands."""
        if path not in self._lessons:
            file = self._own.get(path)
            self._lessons[path] = read_lessons(file.parse(), self._game, file.stem) if file else []
        known = {(plain(lesson.question), lesson.passage) for lesson in self._lessons[path]}
        before = len(known)
        for lesson in (renamed_lesson(lesson, new) for lesson in lessons):
            if (key := (plain(lesson.question), lesson.passage)) not in known:
                known.add(key)
                self._lessons[path].append(lesson)
        if len(known) > before:
            self.new_lessons += len(known) - before
            self.changes[path] = dump(lesson_fields(self._lessons[path]))

    def _report(
        self, arrival: Arrival, source: Source, passages: Sequence[Passage], outcome: Outcome, kept: int
    ) -> None:
        kinds = Counter(passage.kind for passage in passages)
        languages = {language for passage in passages for language in passage.text}
        # One section often tells both when the game ends and who wins.
        endings = [text for passage in passages if passage.kind in ENDINGS for text in passage.text.values()]
        self.reports.append(
            SourceReport(
                key=source.key,
                name=_shown(source),
                format=arrival.format,
                language=(languages.pop() or None) if len(languages) == 1 else None,
                pages=arrival.pages,
                ocr_pages=arrival.ocr_pages,
                outcome=outcome,
                passages=len(passages),
                kept_ids=kept,
                setup_steps=kinds["setup"],
                faq_pairs=len({tuple(p.question.values()) or p.id for p in passages if p.kind == "faq"}),
                victory=kinds["victory"] > 0 or any(states(text, "victory") for text in endings),
                game_end=kinds["game-end"] > 0 or any(states(text, "game-end") for text in endings),
            )
        )


def _with_notes_of(old: Passage, new: Passage) -> Passage:
    """A new edition's own notes stand whole: they may be the old ones, divided anew."""
    return new if new.note or new.background else replace(new, note=old.note, background=old.background)


def _quoted(rules: Sequence[Passage]) -> list[Message]:
    return [Message("shelf.quoted", text=localise(rule.text, "")[:80]) for rule in rules]


def _ruling(rule: Passage, ids: Mapping[str, str]) -> tuple[str, ...]:
    """What makes two house rules one. Their words are not enough: "No." may settle any number of doubts."""
    question = " ".join(text for _, text in sorted(rule.question.items()))
    replaces = rule.replaces or ""
    return editions.wording(rule), plain(question), ids.get(replaces, replaces), plain(rule.replaces_sentence or "")


def _shown(source: Source) -> str:
    return next(iter(source.name.values()))


def _name(source: Source) -> str:
    return _shown(source).casefold()
