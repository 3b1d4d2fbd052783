"""Roles, switches and changed rules on the page."""

import pytest
from playwright.sync_api import expect

from tests.answering.test_layers import BOOKS
from tests.web.tapping import ask, open_tab, press


@pytest.fixture
def kelp(bot, tmp_path):
    for name, text in BOOKS.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    return bot.import_files([tmp_path / name for name in BOOKS], "kelp").game


def test_a_correction_stands_over_the_struck_rule(phone, kelp):
    card = ask(phone("Kelp"), "how many crates can my boat carry?")
    expect(card.locator("mark").first).to_contain_text("crates")
    expect(card.locator("s").first).to_have_text("Your boat may carry no more than 6 crates.")
    expect(card.locator("article").first).to_contain_text("Should read")


def test_the_host_switches_an_expansion_off_and_is_offered_it_again(phone, bot, lan, kelp):
    page = phone("Kelp", "host")
    page.goto(f"{lan.url}/#/games")
    page.locator("[data-key=frost]").get_by_role("checkbox").click()
    expect(page.locator("#toast")).to_contain_text("Saved")
    assert bot.switched_off(kelp) == {"frost"}
    open_tab(page, "Ask")
    press(ask(page, "how does the Frost iceberg drift?"), "Put it in play and ask again")
    expect(page.locator(".latest article").first).to_contain_text("iceberg")


def test_only_the_host_switches_or_gives_a_role(lan, bot, kelp):
    for route, body in (("switch", {"on": False}), ("role", {"role": "faq"})):
        assert lan.guest.post(f"/api/games/kelp/sources/frost/{route}", json=body).status_code == 403
        assert lan.host.post(f"/api/games/kelp/sources/frost/{route}", json=body).status_code == 204
    frost = next(each for each in lan.guest.get("/api/games/kelp/sources").json() if each["key"] == "frost")
    assert (frost["role"], frost["on"]) == ("faq", False)


def test_a_new_house_rule_is_offered_the_sentence_that_it_changes(phone, bot, kelp):
    page = phone("Kelp")
    open_tab(page, "House")
    page.locator("textarea").fill("The youngest player goes first.")
    page.locator("form button[type=submit]").click()
    page.locator(".offer button.sentence", has=page.locator("mark")).click()
    expect(page.locator(".house-rule")).to_contain_text("Instead of: The player who last ate fish goes first.")
    assert bot.house_rules(kelp)[0].replaces_sentence == "The player who last ate fish goes first."
