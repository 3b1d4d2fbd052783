"""Several house rules that replace the same rule: the newest rules."""

from collections import Counter
from itertools import product

import pytest

from rulebot.packs.layers import in_layers, standing, superseded_by
from rulebot.packs.linking import links_among
from rulebot.packs.sentences import Line
from rulebot.text import sentences
from rulebot.types import Box, Game, Passage, Source
from scripts.benchmarks.house_rules import outcomes

BOOK, HOUSE = Source("book", "imported", {}), Source("house", "house", {})
FIRST, SECOND = "The player who last ate fish goes first.", "Play then passes to the left."
PRIMERA = "Empieza quien haya comido pescado."
RULE = Passage("g/order", BOOK, {"en": f"{FIRST} {SECOND}", "es": f"{PRIMERA} Luego se juega hacia la izquierda."})
# A house rule's text, and the sentence that it replaces.
KINDS = {
    "whole": ("Roll dice for every turn.", None),
    "whole, on the first": ("The youngest player goes first.", None),
    "whole, on the second": ("Play passes to the right.", None),
    "first": ("The tallest starts.", FIRST),
    "first, in Spanish": ("The host starts.", PRIMERA),
    "second": ("Go by age.", SECOND),
}


def played(*kinds):
    rules = [
        Passage(f"g/{at}", HOUSE, {"en": KINDS[kind][0]}, replaces=RULE.id, replaces_sentence=KINDS[kind][1])
        for at, kind in enumerate(kinds)
    ]
    passages = (RULE, *rules)
    return Game(Box("g", {}), (BOOK, HOUSE), passages, links=links_among(passages)), *rules


def ruling(game, passage, sentence=0):
    line = Line(passage.id, sentences(passage.text["en"])[sentence])
    return [game.by_id[each.passage] for each in standing(game, [line], "en")]


@pytest.mark.parametrize(
    "kinds",
    [
        ("whole", "whole"),
        ("first", "first"),
        ("first", "first, in Spanish"),
        ("first", "whole"),
        ("first", "whole, on the first"),
        ("first", "whole", "whole"),
    ],
)
def test_the_newest_rules_whichever_was_found(kinds):
    game, *older, newest = played(*kinds)
    assert [superseded_by(game, each) for each in (RULE, *older, newest)] == [None, *[newest] * len(older), None]
    for found in game.passages:
        assert ruling(game, found) == [newest]
        assert in_layers(game, [found])[0] is newest


def test_rules_for_different_sentences_both_stand():
    game, first, second = played("first", "second")
    assert superseded_by(game, first) is None
    assert [ruling(game, RULE, 0), ruling(game, first), ruling(game, RULE, 1)] == [[first], [first], [second]]
    assert in_layers(game, [first])[0] is first


@pytest.mark.parametrize("older", ["first", "whole, on the first"])
def test_a_whole_replacement_about_another_sentence_leaves_this_one_without_a_ruling(older):
    game, old, new = played(older, "whole, on the second")
    assert superseded_by(game, old) is new
    assert (ruling(game, RULE, 0), ruling(game, RULE, 1)) == ([], [new])


def test_a_newer_rule_for_one_sentence_takes_only_that_from_a_whole_replacement():
    game, whole, first = played("whole, on the second", "first")
    assert superseded_by(game, whole) is None
    assert [ruling(game, RULE, 0), ruling(game, RULE, 1), ruling(game, whole)] == [[first], [whole], [whole]]
    game, whole, first = played("whole, on the first", "first")
    assert ruling(game, RULE) == ruling(game, whole) == [first]


def test_a_whole_replacement_is_inactive_once_every_sentence_has_a_newer_one():
    game, whole, first, second = played("whole", "first", "second")
    assert superseded_by(game, whole) is second
    assert ruling(game, whole) == [first, second]


def test_an_inactive_rule_is_never_the_ruling_and_the_newest_always_can_be():
    for kinds in product(KINDS, repeat=3):
        game, *rules = played(*kinds)
        ruled = [each for found in game.passages for each in ruling(game, found)] + ruling(game, RULE, 1)
        assert not any(superseded_by(game, each) for each in ruled), kinds
        assert ruling(game, rules[-1]) == [rules[-1]], kinds
        assert all(superseded_by(game, newer) is None for each in rules if (newer := superseded_by(game, each))), kinds


@pytest.mark.parametrize(
    "question", ["¿un choque empatado se decide con un dado?", "¿qué pasa si empatamos en un choque?"]
)
def test_a_rule_that_is_out_of_force_is_not_even_offered(bot, question):
    texts = ("Un choque empatado se decide con un dado.", "Un choque empatado lo gana el más joven.")
    older, newer = (bot.add_house_rule(text, "corona", replaces="clash-tie") for text in texts)
    answer = bot.ask(question, "corona")
    assert answer.passages[0].id == newer.id
    assert older.id not in [each.id for each in (*answer.passages, *answer.more, *answer.see_also)]


@pytest.mark.parametrize("question", ["¿cuál es el tamaño de mano inicial?", "what is the starting hand size?"])
def test_a_loose_house_rule_that_seems_to_change_a_rule_holds_the_printed_ruling_back(bot, question):
    bot.add_house_rule("Quien llega tarde paga 2 cervezas.", "corona")
    assert bot.ask(question, "corona").status == "answered"
    rule = bot.add_house_rule("La mano empieza en 7 cartas.", "corona")
    answer = bot.ask(question, "corona")
    assert (answer.status, answer.passages[0].id) == ("unsure", rule.id)


def test_loose_house_rules_seldom_leave_a_wrong_ruling_or_cost_a_right_one():
    found = Counter(outcome for outcome, _ in outcomes("held-out"))
    assert found["changed rule: WRONG ruling"] <= 16
    assert found["unchanged rule: ruling kept"] >= 93
    assert found["a change: offer right"] >= 29


def test_a_house_rule_does_not_cost_the_rule_that_it_replaces_its_ruling(bot):
    question = "¿con cuántos apoyos empieza cada jugador?"
    printed = bot.ask(question, "corona")
    rule = bot.add_house_rule("Cada jugador empieza con 7 apoyos.", "corona", replaces=printed.passages[0].id)
    answer = bot.ask(question, "corona")
    assert (printed.status, answer.status, answer.ruling[0].id) == ("answered", "answered", rule.id)


def test_a_house_rule_tied_to_the_wrong_sentence_leaves_no_ruling_with_the_old_figure(bot):
    text = "La mano inicial es de siete cartas, contando el heredero."
    bot.add_house_rule(text, "corona", replaces="setup-3", sentence="robas cinco")
    answer = bot.ask("¿con cuántas cartas empiezo en la mano?", "corona")
    assert answer.passages[0].text == text
    assert not any("seis" in line.text for line in answer.ruling)
