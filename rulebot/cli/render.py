"""An answer, or one passage, as a player reads it at a terminal."""

from collections.abc import Sequence

from rulebot.answer import Answer, Quote
from rulebot.cli.screen import banner, line
from rulebot.messages import say

_COLOURS = {"answered": "green", "computed": "green", "unsure": "yellow", "needs_input": "cyan", "not_covered": "red"}
_EXCERPT = 320  # characters of a passage shown around its likeliest sentence, where three must fit one glance


def show_answer(answer: Answer) -> None:
    lang, passages = answer.lang, answer.passages
    label, colour = say(lang, f"terminal.{answer.status}"), _COLOURS[answer.status]
    if answer.status == "answered":
        banner(label, colour, passages[0].title)
        show_quote(passages[0], lang, titled=False)
        replaced = [each for each in passages[1:2] if each.id == passages[0].replaces]
        for printed in replaced:
            line()
            line(say(lang, "terminal.printed_rule"), dim=True)
            show_quote(printed, lang, indent=2)
        _show_titles(say(lang, "terminal.related"), passages[1 + len(replaced) :], 2 + len(replaced))
    elif answer.status == "unsure":
        banner(label, colour, say(lang, "terminal.unsure_lead"))
        for number, passage in enumerate(passages, 1):
            line()
            show_quote(passage, lang, number=number, brief=True)
    elif answer.context and answer.context.rule:
        banner(label, colour, answer.result.verdict if answer.result else answer.message or "")
        _show_sum(answer)
    else:
        banner(label, colour, answer.message or "")
        if not answer.other_game:
            _show_titles(say(lang, "terminal.nearest"), passages, 1)
    _show_titles(say(lang, "terminal.see_also"), answer.see_also, len(passages) + 1)
    if any(passage.scores for passage in passages):
        _show_scores(answer)


def show_quote(
    quote: Quote,
    lang: str,
    indent: int = 0,
    *,
    titled: bool = True,
    number: int | None = None,
    brief: bool = False,
    question_first: bool = False,
) -> None:
    """A passage with its question, source and note. A bare yes or no only ever stands beside its own question."""
    text, highlight = _excerpt(quote) if brief else (quote.text, quote.highlight)
    asked = f"{quote.question} {quote.verdict or ''}" if quote.question and quote.question not in text else None
    lead = f"{number}. " if number else ""
    if question_first and asked:
        line(asked, indent, lead, bold=True)
        asked = None
    elif titled and (lead or not text.startswith(quote.title.rstrip("…"))):
        line(quote.title, indent, lead, bold=True)
    indent += len(lead)
    if quote.source.kind == "house":
        line(say(lang, "terminal.house_rule"), indent, fg="magenta", bold=True)
    # A bundled ruling stands alone. Anyone else's may lean on its question, which must then come first.
    if asked and quote.source.kind in ("imported", "house"):
        line(asked, indent, f"{say(lang, 'terminal.faq')}: ", italic=True)
        asked = None
    line(text, indent, highlight=highlight)
    if asked:
        line(asked, indent, f"{say(lang, 'terminal.faq')}: ", dim=True)
    line(_citation(quote, lang), indent, f"{say(lang, 'terminal.source')}: ", dim=True)
    if quote.note:
        line(quote.note, indent, f"{say(lang, 'terminal.note')}: ", fg="yellow")
    if quote.replaced_by:
        line(say(lang, "terminal.replaced", id=quote.replaced_by), indent, fg="magenta")


def _citation(quote: Quote, lang: str) -> str:
    source = quote.source
    parts = [source.name, source.section, source.number, source.page and say(lang, "terminal.page", page=source.page)]
    if source.evidence:
        parts.append(say(lang, "terminal.community", evidence=say(lang, f"terminal.{source.evidence}")))
        parts.append(", ".join(source.cites))
    return " · ".join(str(part) for part in (*parts, quote.id) if part)


def _excerpt(quote: Quote) -> tuple[str, tuple[int, int] | None]:
    text = quote.text
    if not quote.highlight or len(text) <= _EXCERPT * 1.5:
        return text, quote.highlight
    start, end = quote.highlight
    room = max(_EXCERPT - (end - start), 60) // 2
    first = text.rfind(" ", 0, max(start - room, 0)) + 1
    last = found if (found := text.find(" ", end + room)) >= 0 else len(text)
    opening = "… " if first else ""
    shift = len(opening) - first
    return opening + text[first:last] + (" …" if last < len(text) else ""), (start + shift, end + shift)


def _show_sum(answer: Answer) -> None:
    lang, result = answer.lang, answer.result
    for need in answer.missing:
        line(need.prompt, bold=True)
    for heading, rows in (("understood", answer.understood), ("working", result.steps if result else ())):
        if rows:
            line()
            line(f"{say(lang, f'terminal.{heading}')}:", dim=True)
        for row in rows:
            line(row, 2, "- ")
    notes = result.notes if result else ()
    for note in notes:
        line(note, lead=f"{say(lang, 'terminal.note')}: ", fg="yellow")
    for passage in answer.passages[:1]:
        line()
        line(f"{say(lang, 'terminal.rule_applied')}: {passage.title}", dim=True)
        line(passage.text, 2)
        line(_citation(passage, lang), 2, f"{say(lang, 'terminal.source')}: ", dim=True)
        if passage.note and not result:
            line(passage.note, 2, f"{say(lang, 'terminal.note')}: ", fg="yellow")
    _show_titles(say(lang, "terminal.related"), answer.passages[1:], 2)


def _show_titles(heading: str, quotes: Sequence[Quote], first: int) -> None:
    if quotes:
        line()
        line(f"{heading}:", dim=True)
    for number, quote in enumerate(quotes, first):
        line(f"{quote.title} ({quote.id})", 2, f"{number}. ", dim=True)


def _show_scores(answer: Answer) -> None:
    line()
    line(say(answer.lang, "terminal.confidence", confidence=answer.confidence))
    for passage in answer.passages:
        line(passage.id, bold=True)
        line("  ".join(f"{name}={score:.2f}" for name, score in passage.scores.items()), 2)
