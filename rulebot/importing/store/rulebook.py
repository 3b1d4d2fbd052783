"""From a rulebook's bytes to a source with its passages."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePath

from rulebot.errors import InputError
from rulebot.importing.blocks import Document
from rulebot.importing.limits import MAX_PASSAGES
from rulebot.importing.passages.cutting import Cut, cut
from rulebot.importing.passages.references import cross_references
from rulebot.importing.readers.formats import Format, NoRulebookError, read_document
from rulebot.importing.store.addition import Addition, Arrival
from rulebot.importing.store.naming import passage_name
from rulebot.messages import Message
from rulebot.text import language_of
from rulebot.types import Passage, Progress, Source

_LANGUAGE_SAMPLE = 60  # passages
Known = Mapping[str, Sequence[Passage]]  # the game's passages by their source's digest: such a file is not read again


def read_rulebook(data: bytes, name: str, form: Format, game: str, known: Known, progress: Progress) -> Addition:
    digest = hashlib.sha256(data).hexdigest()
    pdf = data if form == "pdf" else None
    if known.get(digest):
        return Addition([Arrival(known[digest][0].source, tuple(known[digest]), form, pdf)])
    return _addition(read_document(data, name, progress), name, form, digest, pdf, game, progress)


def read_album(photos: Sequence[tuple[str, bytes]], name: str, game: str, known: Known, progress: Progress) -> Addition:
    """Photos of a book's pages, each with its file's name, as one source."""
    from rulebot.importing.readers.photos import read_photos

    digest = hashlib.sha256(b"".join(hashlib.sha256(data).digest() for _, data in photos)).hexdigest()
    if known.get(digest):
        return Addition([Arrival(known[digest][0].source, tuple(known[digest]), "photos")])
    document, pdf = read_photos(photos, name, progress)
    return _addition(document, name, "photos", digest, pdf, game, progress)


def _addition(
    document: Document, name: str, form: Format, digest: str, pdf: bytes | None, game: str, progress: Progress
) -> Addition:
    from rulebot.importing.translations.versions import versions_of

    progress(Message("progress.cutting", name=name), 0, 0)
    versions = versions_of(document, name)
    parts = [(cut(each.document), each.languages) for each in versions.kept] if versions else [(cut(document), None)]
    count = sum(len(cuts) for cuts, _ in parts)
    if not count:
        raise NoRulebookError(Message("imports.no_text", name=name, warnings=document.warnings))
    if count > MAX_PASSAGES:
        raise InputError(Message("imports.too_many_passages", name=name, limit=MAX_PASSAGES))
    if not document.complete:
        # Pages were left unread. Once OCR is installed, the same file must not pass for unchanged.
        digest += f"+{len(document.ocr_pages)}"
    original = f"{hashlib.sha256(pdf).hexdigest()}.pdf" if pdf else None
    source = Source(PurePath(name).stem, "imported", {"": name}, digest, original, multilingual=len(parts) > 1)
    seen: Counter[str] = Counter()
    passages = [each for cuts, among in parts for each in _passages(cuts, _languages(cuts, among), game, source, seen)]
    arrival = Arrival(source, tuple(passages), form, pdf, document.pages, document.ocr_pages)
    return Addition([arrival], [*document.warnings, *(versions.warnings if versions else ())])


def _languages(cuts: Sequence[Cut], among: Sequence[str] | None) -> list[str]:
    from rulebot.importing.translations.identifying import languages_along

    if among is None:
        sample = " ".join(piece.text for piece in cuts[:: 1 + len(cuts) // _LANGUAGE_SAMPLE])
        return [language_of(sample) or ""] * len(cuts)
    return languages_along([piece.text for piece in cuts], among) if len(among) > 1 else ["".join(among)] * len(cuts)


def _passages(
    cuts: Sequence[Cut], languages: Sequence[str], game: str, source: Source, seen: Counter[str]
) -> Iterator[Passage]:
    """`seen` counts the names that the source's passages have taken."""
    sections = [" › ".join(piece.path) for piece in cuts]
    ids = []
    for piece, section in zip(cuts, sections, strict=True):
        name = passage_name(piece.title, section, piece.text)
        seen[name] += 1
        ids.append(f"{game}/{name}" if seen[name] == 1 else f"{game}/{name}-{seen[name]}")
    for at, (piece, language, targets) in enumerate(zip(cuts, languages, cross_references(cuts), strict=True)):
        yield Passage(
            id=ids[at],
            source=source,
            text=_localised(piece.text, language),
            title=_localised(piece.title, language),
            kind=piece.kind,
            section=_localised(sections[at], language),
            number=piece.number,
            page=piece.page,
            question=_localised(piece.question, language),
            players=piece.players,
            see=tuple(ids[target] for target in targets),
            names=piece.names if piece.kind == "card" else (),
        )


def _localised(text: str, language: str) -> dict[str, str]:
    return {language: text} if text else {}
