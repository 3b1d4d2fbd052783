"""What a reply shows, in what order, and what it leaves to `show` and `--more`."""

from dataclasses import replace

import pytest

from rulebot.answer import Answer, Citation, Quote, Sentence
from rulebot.cli.render import show_answer
from tests.running import as_json, output

MOVING = ("ask", "-g", "world-order", "¿cuánto cuesta mover un ejército?")
STORMS = Quote("skerry/storms", "Storms", "Roll a die. Say «six». Boats are safe.", Citation("imported", "rules.pdf"))


@pytest.fixture
def ruling(capsys):
    def lines(sentence, **fields):
        start = STORMS.text.index(sentence)
        passage = replace(STORMS, highlights=((start, start + len(sentence)),), **fields)
        show_answer(Answer("?", "skerry", "en", "answered", (passage,), ruling=(Sentence(passage.id, sentence),)))
        return capsys.readouterr().out.splitlines()

    return lines


def test_a_sentence_from_within_its_passage_comes_first(ruling):
    source = "  Source: rules.pdf · skerry/storms"
    assert ruling("Boats are safe.") == ["[RULING] Storms", "►Boats are safe.◄", "", f"  {STORMS.text}", source]


def test_a_passage_that_opens_with_its_sentence_is_not_repeated(ruling):
    assert ruling("Roll a die.")[1:-1] == ["►Roll a die.◄ Say «six». Boats are safe."]


def test_a_sentence_never_comes_before_its_question_or_its_limits(ruling):
    printed = ruling("Boats are safe.", question="And in a harbour?", solo=True)
    assert printed[1:4] == ["SOLO MODE ONLY", "FAQ: And in a harbour?", "►Boats are safe.◄"]


def test_references_and_other_passages_wait_to_be_asked_for():
    first, second, _ = as_json(*MOVING)["passages"]
    reply, shown = output(*MOVING), output("show", first["id"], "--lang", "es")
    provenance = ["corroborada", *first["source"]["cites"]]
    assert [each for each in (*provenance, second["text"][:30], "Relacionado") if each in reply] == []
    assert all(each in shown for each in (*provenance, first["note"], *first["source"]["references"]))
    assert f"2. {second['title']}" in output(*MOVING, "--more")


def test_a_refusal_names_its_nearest_topics_only_when_asked():
    asking = ("ask", "-g", "corona", "what is the capital of Peru?")
    assert output(*asking).splitlines()[1:] == ["", "For more passages: --more"]
    assert "Nearest topics, none of them a ruling" in output(*asking, "--more")


def test_a_change_to_a_rule_is_never_left_out(bot):
    bot.add_house_rule("Mover un ejército es gratis.", "world-order", replaces="move-armies", sentence="1")
    assert "Mover un ejército es gratis." in output(*MOVING)
    assert "Mover un ejército es gratis." in output("show", "world-order/move-armies", "--lang", "es")
