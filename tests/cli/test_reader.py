"""The reader at a terminal."""

from tests.conftest import ROOT
from tests.models import offered, pointing, teaching
from tests.running import as_json, output

STORM = "¿la tormenta daña mi barco en el puerto?"
SPANISH = "Los barcos en un puerto están a salvo."


def reading_and_translating(request):
    return pointing("are safe", "may sell", verdict="no")(request) if offered(request) else f"{SPANISH} Vende pescado."


def test_ask(skerry, connect):
    server = connect(reading_and_translating)
    alone = output("ask", "-g", skerry, STORM, "--no-model", "--more")
    assert (alone.startswith("[REGLAS MÁS PROBABLES]"), "\n8. " in alone, server.requests) == (True, True, [])
    printed = output("ask", "-g", skerry, STORM)
    assert printed.splitlines()[:2] == ["[REGLA] Storms", "No."]
    assert printed.count("►") == 2
    assert all(piece in printed for piece in ("►Boats in a harbour are safe.◄", "modelo lector", "--translate"))
    assert f"Traducción automática: {SPANISH}" in output("ask", "-g", skerry, STORM, "--translate")
    assert as_json("ask", "-g", skerry, STORM)["ruling"][0]["text"] == "Boats in a harbour are safe."


def test_chat_shows_the_search_first_and_notes_no_doubt_once_it_is_settled(bot, skerry, connect):
    connect(reading_and_translating)
    printed = output("chat", "-g", skerry, typed=f"{STORM}\n/translate\n")
    steps = ["[REGLAS MÁS PROBABLES]", "lector las está leyendo", "[REGLA]", SPANISH]
    assert sorted(steps, key=printed.index) == steps
    assert bot.lessons(skerry).doubts() == []
    assert "\n8. " in output("chat", "-g", skerry, "--no-model", typed=f"{STORM}\n/more\n")


def test_an_import_offers_teaching_and_sends_the_book_only_when_told_to(bot, connect):
    importing = ("import", ROOT / "tests" / "data" / "skerry.md", "-g", "skerry")
    assert "--worksheet" in output(*importing)
    server = connect(teaching)
    assert "rulebot teach -g skerry" in output(*importing)
    assert server.requests == []
    assert as_json(*importing, "--teach")["game"] == "skerry"
    assert bot.lessons("skerry").coverage().untaught == ()
    assert "Every passage" in output("teach", "-g", "skerry")
