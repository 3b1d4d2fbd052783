"""A step's words, with whatever a higher source changes in that step alone."""

from dataclasses import replace

from rulebot.answer import Quote
from rulebot.checklist.steps import Step
from rulebot.messages import say
from rulebot.packs import layers
from rulebot.packs.quoting import quote
from rulebot.packs.sentences import Line
from rulebot.text import sentences
from rulebot.types import Game


def step_quotes(game: Game, step: Step, lang: str) -> list[Quote]:
    if not (passage := step.passage):
        return []
    if house_rule := game.replacements.get(passage.id):
        return [quote(game, each, lang) for each in (house_rule, passage)]
    text = step.printed(lang)
    start, end = step.span or (0, len(text))
    links = layers.touching(game, Line(passage.id, (start, end)), lang)
    printed = quote(replace(game, links=tuple(links)), passage, lang)
    outdated = tuple((max(a, start) - start, min(b, end) - start) for a, b in printed.outdated)
    printed = replace(printed, text=text, outdated=outdated, sentences=tuple(sentences(text)))
    by = game.by_id[links[0].by] if links and links[0].sure else None
    # An expansion's setup has its own steps further down.
    if by is None or by.kind == "setup" or outdated != printed.sentences:
        return [printed]
    new = layers.new_wording(game, links[0], lang)
    note = say(lang, "answer.instead_of", text=text)
    alone = replace(quote(game, by, lang), replaces=None, replaces_sentence=None, outdated=())
    return [replace(alone, text=new, note=note, caution=note, background=None, sentences=tuple(sentences(new)))]
