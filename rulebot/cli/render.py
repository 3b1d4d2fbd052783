"""An answer, or one passage, as a player reads it at a terminal.

A reply is spare. Where its passages come from is left to `rulebot show`, but never a doubt or a change to a rule.
"""

import shlex
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

import typer

from rulebot.answer import Answer, Quote
from rulebot.cli.screen import banner, fits, line
from rulebot.messages import say
from rulebot.text import one_line

_COLOURS = {"answered": "green", "computed": "green", "unsure": "yellow", "needs_input": "cyan", "not_covered": "red"}


def show_answer(answer: Answer, brief: bool = False, numbered: bool = False) -> None:
    """A `brief` sum is shown without its rules. `numbered` is for a chat, where passages are called up by number."""
    lang, passages = answer.lang, answer.passages
    label, colour = say(lang, f"terminal.{answer.status}"), _COLOURS[answer.status]
    if answer.read_as:
        line(say(lang, "terminal.read_as", question=answer.read_as), dim=True)
    if answer.status == "answered":
        _show_ruling(answer)
    elif answer.topic:
        banner(say(lang, "terminal.guide"), "cyan", answer.topic)
        show_in_order((*passages, *answer.more), lang)
    elif answer.status == "unsure":
        banner(label, colour, say(lang, "terminal.unsure_lead"))
        _show_numbered(passages, lang, 1, _is_explained(answer))
    elif answer.context and answer.context.rule:
        label = say(lang, "terminal.proposal") if answer.is_proposal else label
        banner(label, colour, answer.result.verdict if answer.result else answer.message or "")
        _show_sum(replace(answer, passages=()) if brief else answer)
    else:
        label = say(lang, "terminal.source_off").upper() if answer.switched_off else label
        banner(say(lang, "terminal.not_found") if answer.read_by else label, colour, answer.message or "")
        if answer.read_by:
            line(say(lang, "terminal.searched_by", model=answer.read_by), dim=True)
    first = len(passages) + 1 if numbered or answer.status == "unsure" else None
    _show_titles(say(lang, "terminal.see_also"), answer.see_also, first)
    if _is_explained(answer):
        _show_scores(answer)
    if answer.model_note:
        line()
        line(answer.model_note, fg="yellow")


def show_meanwhile(answer: Answer) -> None:
    """The passages that a reader is reading. Where they would scroll the first away, the rest are only named."""
    banner(say(answer.lang, "terminal.unsure"), _COLOURS["unsure"])
    whole = len(answer.passages) if fits(quote.text for quote in answer.passages) else 1
    _show_numbered(answer.passages[:whole], answer.lang, 1)
    _show_titles(say(answer.lang, "terminal.related"), answer.passages[whole:], whole + 1)


def show_command(game: str, rule: str, arguments: Sequence[str]) -> None:
    """It is never wrapped, so that it can be pasted. Double quotes work in every shell, where they are safe."""
    parts = ("rulebot", "check", "-g", game, rule, *arguments)
    quoted = (f'"{part}"' if " " in part and not set(part) & set('"$`\\!%') else shlex.quote(part) for part in parts)
    typer.echo(f"  {one_line(' '.join(quoted))}")


def has_more(answer: Answer) -> bool:
    return bool(_held_back(answer) or answer.more) and not answer.topic


def show_more(answer: Answer) -> None:
    """The passages that the reply left out. A refusal only names its own, lest one be taken for a ruling."""
    held = _held_back(answer)
    first = len(answer.passages) - len(held) + 1
    if answer.status == "not_covered":
        _show_titles(say(answer.lang, "terminal.nearest"), held, first)
    elif held:
        line()
        line(f"{say(answer.lang, 'terminal.related')}:", dim=True)
        _show_numbered(held, answer.lang, first)
    _show_numbered(answer.more, answer.lang, len(answer.passages) + len(answer.see_also) + 1)


def show_in_order(quotes: Sequence[Quote], lang: str) -> None:
    """Rules to read straight through, so without their sources. `rulebot show` has those."""
    for number, quote in enumerate((each for each in quotes if not each.replaced_by), 1):
        line()
        mark = f"{say(lang, 'terminal.house_rule')}: " if quote.source.kind == "house" else ""
        line(mark + quote.title, lead=f"{number}. ", bold=True)
        line(quote.text, 3)
        if note := quote.caution:
            line(note, 3, f"{say(lang, 'terminal.note')}: ", dim=True)


def scope(quote: Quote, lang: str) -> list[str]:
    """What a passage is limited to."""
    expansion = quote.expansion and say(lang, "terminal.expansion", name=quote.expansion)
    errata = quote.source.role == "errata" and say(lang, "terminal.errata")
    return [label for label in (errata, expansion, quote.solo and say(lang, "terminal.solo")) if label]


def show_translation(answer: Answer) -> None:
    if answer.translation:
        line(answer.translation, lead=f"{say(answer.lang, 'terminal.translation')}: ", italic=True)


def show_quote(
    quote: Quote,
    lang: str,
    indent: int = 0,
    *,
    titled: bool = True,
    number: int | None = None,
    question_first: bool = False,
    in_full: bool = False,
) -> None:
    """A passage with its question, source and note. A bare yes or no only ever stands beside its own question."""
    lead, asked = f"{number}. " if number else "", _asked(quote)
    if question_first and asked:
        line(asked, indent, lead, bold=True)
        quote = replace(quote, question=None)
    elif titled and (lead or not quote.text.startswith(quote.title.rstrip("…"))):
        line(quote.title, indent, lead, bold=True)
    indent += len(lead)
    _show_preface(quote, lang, indent)
    line(quote.text, indent, highlights=quote.highlights)
    _show_remarks(quote, lang, indent, in_full)
    _show_source(quote, lang, indent, in_full)


def _asked(quote: Quote) -> str | None:
    return f"{quote.question} {quote.verdict or ''}" if quote.question and quote.question not in quote.text else None


def _leans_on_question(quote: Quote) -> bool:
    """A bundled ruling stands alone. Anyone else's may lean on its question, which must then come first."""
    return quote.source.kind in ("imported", "house")


def _show_preface(quote: Quote, lang: str, indent: int) -> None:
    """What must be known before any of its sentences is read."""
    if quote.source.kind == "house":
        line(say(lang, "terminal.house_rule"), indent, fg="magenta", bold=True)
    if quote.superseded_by:
        line(say(lang, "terminal.superseded", id=quote.superseded_by), indent, fg="yellow")
    for label in scope(quote, lang):
        line(label, indent, fg="magenta", bold=True)
    if (asked := _asked(quote)) and _leans_on_question(quote):
        line(asked, indent, f"{say(lang, 'terminal.faq')}: ", italic=True)


def _show_remarks(quote: Quote, lang: str, indent: int, in_full: bool) -> None:
    if (asked := _asked(quote)) and not _leans_on_question(quote) and (quote.verdict or in_full):
        line(asked, indent, f"{say(lang, 'terminal.faq')}: ", dim=True)
    if note := quote.note if in_full else quote.caution:
        line(note, indent, f"{say(lang, 'terminal.note')}: ", fg="yellow")
    if quote.replaced_by:
        line(say(lang, "terminal.replaced", id=quote.replaced_by), indent, fg="magenta")


def _show_source(quote: Quote, lang: str, indent: int, in_full: bool) -> None:
    source = quote.source
    # A section helps only to find a rule in a book that has no pages or numbers to go by.
    locates = source.kind == "imported" and not (source.page or source.number or source.section == quote.title)
    page = source.page and say(lang, "terminal.page", page=source.page)
    parts = [source.name, (in_full or locates) and source.section, source.number, page]
    if source.evidence and in_full:
        parts.append(say(lang, "terminal.community", evidence=say(lang, f"terminal.{source.evidence}")))
        parts.append(", ".join(source.cites))
    citation = " · ".join(str(part) for part in (*parts, quote.id) if part)
    line(citation, indent, f"{say(lang, 'terminal.source')}: ", dim=True)


def _is_explained(answer: Answer) -> bool:
    return any(passage.scores for passage in answer.passages)


def _ruled_and_changed(answer: Answer) -> tuple[Sequence[Quote], Sequence[Quote]]:
    """The passages of a ruling, and the printed rules that they replace or change."""
    count = len({sentence.id for sentence in answer.ruling})
    ids = {each.id for each in answer.passages[:count]}
    changed = takewhile(lambda each: ids & {each.replaced_by, *each.changed_by}, answer.passages[count:])
    return answer.passages[:count], tuple(changed)


def _held_back(answer: Answer) -> Sequence[Quote]:
    if answer.status == "answered":
        return answer.passages[sum(map(len, _ruled_and_changed(answer))) :]
    if answer.status == "not_covered":
        return () if answer.other_game or answer.switched_off else answer.passages
    return answer.passages[1:] if answer.status == "computed" else ()


def _show_ruling(answer: Answer) -> None:
    lang, in_full = answer.lang, _is_explained(answer)
    ruled, changed = _ruled_and_changed(answer)
    first = answer.passages[0]
    is_repeated = _leans_on_question(first) and _asked(first) and first.title == first.question
    banner(say(lang, "terminal.answered"), _COLOURS["answered"], "" if is_repeated else first.title)
    if answer.verdict:
        line(say(lang, f"answer.{answer.verdict}"), bold=True)
    if len(ruled) == 1 and _opens_with_its_marks(first):
        show_quote(first, lang, titled=False, in_full=in_full)
    else:
        _show_sentences_first(answer, ruled)
    if answer.by_table:
        line(say(lang, "terminal.by_table"), dim=True)
    if answer.read_by:
        chose = "terminal.verdict_by" if answer.verdict else "terminal.chosen_by"
        line(say(lang, chose, model=answer.read_by), dim=True)
    show_translation(answer)
    for printed in changed:
        line()
        line(say(lang, "terminal.printed_rule" if printed.replaced_by else "terminal.changed_rule"), dim=True)
        old = " ".join(printed.text[slice(*span)] for span in printed.outdated)
        if old and not in_full:  # its note would only repeat the ruling
            line(old, 2, dim=True)
            _show_source(printed, lang, 2, in_full)
        else:
            show_quote(replace(printed, highlights=()), lang, indent=2, in_full=in_full)


def _opens_with_its_marks(quote: Quote) -> bool:
    edges = [0, *(edge for span in quote.highlights for edge in span)]
    return not any(quote.text[start:end].strip() for start, end in zip(edges[::2], edges[1::2], strict=False))


def _is_all_marked(quote: Quote) -> bool:
    end = max((end for _, end in quote.highlights), default=0)
    return _opens_with_its_marks(quote) and not quote.text[end:].strip()


def _show_sentences_first(answer: Answer, ruled: Sequence[Quote]) -> None:
    """The sentences that settle it, with all that bears on them, and below them their passages whole."""
    lang, in_full = answer.lang, _is_explained(answer)
    for at, passage in enumerate(ruled):
        if at:
            line(passage.title, bold=True)
        _show_preface(passage, lang, 0)
        for sentence in (each.text for each in answer.ruling if each.id == passage.id):
            line(sentence, highlights=[(0, len(sentence))])
        _show_remarks(passage, lang, 0, in_full)
    for passage in ruled:
        if not _is_all_marked(passage):
            line()
            line(passage.text, 2)
        _show_source(passage, lang, 2, in_full)


def _show_numbered(quotes: Sequence[Quote], lang: str, first: int, in_full: bool = False) -> None:
    """Each is whole, since a cut could drop its exception."""
    for number, passage in enumerate(quotes, first):
        line()
        show_quote(passage, lang, number=number, in_full=in_full)


def _show_sum(answer: Answer) -> None:
    lang, result = answer.lang, answer.result
    for need in () if answer.is_proposal else answer.missing:
        line(need.prompt, bold=True)
    for name, place in (result.places or {}).items() if result and len(result.places or ()) > 1 else ():
        total = f" ({result.points[name]})" if result and result.points else ""
        line(name + total, 2, f"{place}. ", bold=place == 1)
    for note in result.notes if result else ():
        line(note, lead=f"{say(lang, 'terminal.note')}: ", fg="yellow")
    for heading, rows in (("understood", answer.understood), ("working", result.steps if result else ())):
        if rows:
            line()
            line(f"{say(lang, f'terminal.{heading}')}:", dim=True)
        for row in rows:
            line(row, 2, "- ")
    for passage in answer.passages[:1]:
        doubt = None if result else passage.caution  # a result has its own notes
        if result or doubt:
            line()
            line(f"{say(lang, 'terminal.rule_applied')}: {passage.title}", dim=True)
            if doubt:
                line(doubt, 2, f"{say(lang, 'terminal.note')}: ", fg="yellow")
            else:
                line(passage.text, 2)
            _show_source(passage, lang, 2, in_full=False)


def _show_titles(heading: str, quotes: Sequence[Quote], first: int | None) -> None:
    if quotes:
        line()
        line(f"{heading}:", dim=True)
    for number, quote in enumerate(quotes, first or 1):
        line(f"{quote.title} ({quote.id})", 2, f"{number}. " if first else "- ", dim=True)


def _show_scores(answer: Answer) -> None:
    line()
    line(say(answer.lang, "terminal.confidence", confidence=answer.confidence))
    for passage in answer.passages:
        line(passage.id, bold=True)
        line("  ".join(f"{name}={score:.2f}" for name, score in passage.scores.items()), 2)
