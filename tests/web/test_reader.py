"""The reader and teaching, over the API and on the page."""

import io
import json
import re
import threading
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from rulebot.web import allowance
from tests.models import offered, pointing, teaching
from tests.web.test_page import MARKUP, ask, open_tab, press

STORM = "¿la tormenta daña mi barco en el puerto?"


def test_guests_have_a_limit_on_calls_and_the_host_has_none(lan, skerry, connect, monkeypatch):
    monkeypatch.setattr(lan.table, "guests", allowance.Allowance({3600: 2}))
    server = connect(pointing("are safe"))

    def asked(client, question, **options):
        return client.post("/api/ask", json={"question": question, "game": skerry, **options}).json()

    assert asked(lan.guest, "storms?", wait=False)["reading"] == "lector"
    assert [asked(lan.guest, each)["status"] for each in ("storms?", "storms?", "harbours?")] == ["answered"] * 3
    refused = asked(lan.guest, "is my boat safe?")
    assert (refused["status"], "Guests" in refused["model_note"], len(server.requests)) == ("unsure", True, 2)
    assert asked(lan.host, "is my boat safe?")["status"] == "answered"
    for method, path in (("POST", "teaching"), ("GET", "teaching"), ("GET", "worksheet"), ("POST", "worksheet")):
        assert lan.guest.request(method, f"/api/games/skerry/{path}", json={"reply": ""}).status_code == 403


def test_the_passages_come_at_once_and_the_ruling_replaces_them(phone, bot, skerry, connect):
    freed = threading.Event()
    translation = f"Los barcos están a salvo en el puerto. {MARKUP.replace('1', '')}"
    reader = pointing("are safe", "may sell", verdict="no")
    server = connect(lambda request: freed.wait(120) and (reader(request) if offered(request) else translation))
    page = phone("Skerry", locale="es-ES")
    card = ask(page, STORM)
    expect(card).to_contain_text("lector las está leyendo")
    expect(card.locator("blockquote")).to_have_count(3)
    page.reload()
    open_tab(page, "Reglas")
    open_tab(page, "Preguntar")
    page.locator("#question").fill("a medio escribir")
    freed.set()
    expect(card).to_have_attribute("data-status", "answered")
    expect(card.locator(".verdict")).to_have_text("No")
    expect(card.locator("mark")).to_have_text([re.compile("^Boats in a harbour"), re.compile("^In a harbour")])
    expect(page.locator("#question")).to_have_value("a medio escribir")
    assert (len(server.requests), bot.lessons(skerry).doubts()) == (1, [])
    press(card, "Traducir al español")
    page.locator(".translation").wait_for()
    page.reload()
    expect(card.locator(".translation")).to_contain_text(translation)
    press(card, "No es esta")
    expect(card).to_have_attribute("data-status", "unsure")
    press(card, "Deshacer")
    expect(card.locator(".together p + p")).to_have_count(2)


def test_a_second_question_does_not_wait_for_the_first(phone, skerry, connect):
    freed = threading.Event()
    connect(lambda each: pointing()(each) if "solo" in str(each) else freed.wait(120) and pointing("are safe")(each))
    page = phone("Skerry")
    ask(page, "does a storm hurt a docked boat?")
    expect(ask(page, "is there a solo variant for one player?")).to_contain_text("I did not find it")
    freed.set()
    expect(page.locator(".earlier .status-icon")).to_have_attribute("data-status", "answered")
    expect(page.locator(".latest .answer")).to_have_attribute("data-status", "not_covered")


def test_a_failing_model_leaves_the_likeliest_rules_and_five_more(phone, skerry, connect):
    connect(lambda _: (500, {}, {}))
    card = ask(phone("Skerry"), "does a storm hurt a docked boat?")
    expect(card).to_contain_text("busy or failing")
    card.get_by_text("More passages (5)").click()
    expect(card.locator("mark")).to_have_count(8)


def test_only_the_rulings_sentences_are_marked_on_the_real_page(lan, rulebook_pdf, connect):
    connect(pointing("are safe"))
    game = lan.upload(rulebook_pdf, "rules.pdf", "Skerry")["game"]
    first = lan.guest.post("/api/ask", json={"question": STORM, "game": game}).json()["passages"][0]
    path = f"/api/games/{first['id'].replace('/', '/passages/')}/page"

    def yellow(**params):
        image = Image.open(io.BytesIO(lan.guest.get(path, params=params).content))
        return sum(count for count, (red, _, blue) in image.getcolors(1 << 24) if red - blue > 100)

    assert 0 < yellow(mark="{}-{}".format(*first["highlight"])) < yellow() / 2
    assert lan.guest.get(path, params={"mark": "all"}).status_code == 422


def test_the_model_teaches_in_the_background_and_can_be_stopped(phone, bot, skerry, connect):
    freed = threading.Event()
    connect(lambda request: freed.wait(120) and teaching(request))
    page = phone("Skerry", "host")
    page.locator("a.game").click()
    press(page, "Teach Skerry")
    press(page, "Teach it now")
    press(page, "Stop")
    expect(page.locator("main")).to_contain_text("Stopping")
    freed.set()
    press(page, "Go on teaching")
    page.reload()
    expect(page.locator("main")).to_contain_text("Every passage is taught")
    assert bot.lessons(skerry).coverage().untaught == ()


def test_teaching_through_a_chat_assistant(phone, bot, skerry):
    page = phone("Skerry", "host", locale="es-ES")
    page.locator("a.game").click()
    press(page, "Enseñar Skerry")
    with page.expect_download() as download:
        page.get_by_role("link", name="Descargar la parte 1").click()
    names = re.findall(r"^id: (\S+)", Path(download.value.path()).read_text(encoding="utf-8"), re.MULTILINE)
    page.locator("textarea").fill("Lo siento, no puedo.")
    press(page, "Aprender de ella")
    expect(page.get_by_role("alert")).to_contain_text("No he encontrado preguntas")
    lines = [json.dumps({"id": name, "questions": [f"[1] ¿{name} {n}?" for n in range(4)]}) for name in names]
    page.locator("textarea").fill("Aquí tienes:\n" + "\n".join(lines)[:-20])
    press(page, "Aprender de ella")
    expect(page.locator("main")).to_contain_text("llegó cortada")
    page.get_by_text("Aún sin enseñar (1)").click()
    expect(page.locator(".list .list summary")).to_have_text(bot.show(names[-1]).title)
