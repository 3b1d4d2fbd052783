"""A game night in Chromium, at the size of a phone."""

import re

from playwright.sync_api import expect

from tests.web.tapping import ask, open_tab, press

MARKUP = '<img src=x onerror="alert(1)"><b>bold</b>'
BASE = "shackleton-base"


def test_ask_follow_up_and_reload(phone, bot):
    page = phone("Old King")
    first = bot.ask("Who wins if two players tie on influence at the end?", "old-kings-crown", lang="en")
    card = ask(page, first.question)
    ruling = first.passages[0]
    expect(card).to_have_attribute("data-status", first.status)
    expect(card.locator("blockquote").first).to_have_text(ruling.text)
    expect(card.locator("mark")).to_have_text([ruling.text[slice(*span)] for span in ruling.highlights])
    expect(card.locator(".source").first).to_contain_text(ruling.source.name)

    second = bot.ask("and if still tied?", "old-kings-crown", lang="en", context=first.context)
    with page.expect_response("**/api/ask") as reply:
        card = ask(page, second.question)
    assert reply.value.json()["read_as"] == second.read_as
    expect(card.locator(".passage").first).to_have_attribute("data-id", second.passages[0].id)

    page.reload()
    expect(page.locator(".asked")).to_have_text(second.question)
    page.locator(".earlier summary", has_text=first.question).click()
    page.locator(".earlier").get_by_role("link", name="Link to this passage").first.click()
    expect(page).to_have_url(re.compile(f"#/passage/{ruling.id}$"))
    page.reload()
    expect(page.locator("main .card blockquote")).to_have_text(ruling.text)


def test_what_is_not_covered_shows_no_passage_and_can_be_settled(phone):
    page = phone("Shackleton")
    card = ask(page, "What wine goes well with paella?")
    expect(card).to_have_attribute("data-status", "not_covered")
    expect(card.locator("blockquote")).to_have_count(0)
    press(card, "Settle it with a house rule")
    page.get_by_label("How your table plays it").fill("Red, always.")
    press(page, "Add house rule")
    expect(page.locator(".house-rule")).to_contain_text("What wine goes well with paella?")


def test_a_missing_figure_is_asked_for_in_place(phone):
    page = phone("Shackleton")
    card = ask(page, "Ana and Luis both have 80 points, who wins?")
    expect(card).to_have_attribute("data-status", "needs_input")
    card.get_by_label("Ana").fill("7")
    card.get_by_label("Luis").fill("9")
    press(card, "Work it out")
    expect(card.locator(".verdict")).to_contain_text("Luis wins")


def test_a_question_about_another_game_offers_to_switch(phone):
    page = phone("Shackleton")
    press(ask(page, "How are ties broken in World Order?"), "Switch to World Order")
    expect(page.locator("#top .name")).to_have_text("World Order")
    expect(page.locator(".latest .passage").first).to_have_attribute("data-id", re.compile("^world-order/"))


def test_a_mark_teaches_and_can_be_undone(phone, bot):
    page = phone("Shackleton")
    card = ask(page, "How is upkeep paid?")
    press(card, "The book doesn't say")
    expect(card.locator(".marks")).to_contain_text("Noted")
    assert [lesson.verdict for lesson in bot.lessons(BASE).taught()] == ["not_covered"]
    press(card, "Undo")
    expect(card.locator(".marks")).to_contain_text("Teach")
    assert bot.lessons(BASE).taught() == []


def test_setup_is_ticked_off_for_the_number_of_players(phone, bot):
    page = phone("Shackleton")
    open_tab(page, "Setup")
    two, four = (bot.setup(BASE, players) for players in (2, 4))
    assert len(two) != len(four)
    expect(page.locator(".steps > li")).to_have_count(len(two))
    page.locator(".segments label", has_text="4").click()
    expect(page.locator(".steps .title")).to_have_text([step.title for step in four])
    page.get_by_role("checkbox").first.focus()
    page.keyboard.press("Space")
    page.reload()
    expect(page.locator(".progress")).to_have_text(f"1 of {len(four)} done")
    for label in page.locator(".steps label").all()[1:]:
        label.click()
    expect(page.locator(".progress")).to_contain_text("All set")


def test_the_host_uploads_a_pdf_and_a_guest_opens_its_page(phone, rulebook_pdf):
    host = phone(role="host")
    file = {"name": "lantern_bay.pdf", "mimeType": "application/pdf", "buffer": rulebook_pdf}
    host.locator("input[type=file]").set_input_files(file)
    host.get_by_label("Name of the game").fill("Lantern Bay")
    press(host, "Upload")
    expect(host.get_by_role("progressbar")).to_be_visible()
    press(host, "Play Lantern Bay")
    expect(host.locator("#top .name")).to_have_text("Lantern Bay")

    guest = phone("Lantern Bay")
    press(ask(guest, "What happens to boats at sea when a storm card is drawn?"), "See page 2")
    picture = guest.get_by_role("dialog").get_by_role("img")
    expect(picture).to_be_visible()
    assert picture.evaluate("image => image.naturalWidth") > 1000
    press(guest, "Close")
    guest.locator("#top a").click()
    expect(guest.locator("main")).to_contain_text("Only the host can add")
    expect(guest.get_by_role("button", name="Remove")).to_have_count(0)


def test_a_house_rule_comes_first_marked_and_stays_text(phone, bot):
    printed = bot.show(f"{BASE}/victory", lang="en")
    text = f"🎲🎲 Dice settle it. Players tied on points at the end share the victory. {MARKUP}"
    page = phone("Shackleton")
    page.evaluate("id => location.hash = `#/passage/${id}`", printed.id)
    page.get_by_text("Replace it with a house rule").click()
    page.get_by_label("How your table plays it").fill(text)
    press(page, "Add house rule")
    expect(page.locator(".house-rule > blockquote")).to_have_text(text)

    other = phone("Shackleton")
    question = "Who wins when players are tied on points at the end?"
    card = ask(other, question)
    expect(card.locator(".badge.house").first).to_have_text("House rule")
    expect(card.locator("blockquote").nth(0)).to_have_text(text)
    expect(card.locator(".printed blockquote")).to_have_text(printed.text)
    expect(other.locator("main img, main b")).to_have_count(0)

    press(page, "Undo")
    expect(page.locator("main")).to_contain_text("No house rules")


def test_the_highlight_counts_code_points(phone, bot):
    bot.add_house_rule("🎲🎲🎲 Enjoy. The player who brings the biscuits chooses the music.", BASE)
    card = ask(phone("Shackleton"), "Does the player who brings the biscuits choose the music?")
    assert card.locator("mark").nth(1).text_content() == "The player who brings the biscuits chooses the music."


def test_browsing_in_spanish_in_the_dark(phone, bot):
    page = phone("Corona", locale="es-MX", color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    open_tab(page, "Reglas")
    page.get_by_role("link", name="FAQ", exact=True).click()
    ruling = next(quote for quote in bot.faq("old-kings-crown", lang="es") if quote.verdict and quote.caution)
    page.locator(".results summary", has_text=ruling.question).wait_for()
    page.get_by_role("searchbox").fill(ruling.question.upper().replace("Ó", "O"))
    page.locator(".results summary", has_text=ruling.question).click()
    expect(page.locator("details[open] > summary")).to_contain_text(f"{ruling.question} {ruling.verdict}")
    expect(page.locator(".note")).to_contain_text(ruling.caution)
    page.get_by_role("searchbox").fill("heraldo")
    page.get_by_role("link", name="Glosario").click()
    expect(page.locator(".term [lang=en]").first).to_contain_text("herald", ignore_case=True)
    press(page, "EN, English")
    expect(page.get_by_role("link", name="Glossary")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_huge_book_is_drawn_a_screenful_at_a_time(phone, bot, tmp_path):
    rules = (
        f"## Canal {number}\n\nBarge number b{number}x pays {number} coins at this lock.\n" for number in range(4000)
    )
    (book := tmp_path / "canals.md").write_text("\n".join(rules), encoding="utf-8")
    bot.import_files([book], "canals")
    assert len(bot.passages("canals")) == 4000
    page = phone("Canals")
    open_tab(page, "Rules")
    expect(page.locator(".results summary")).to_have_count(40)
    page.get_by_role("searchbox").fill("barge")
    expect(page.locator("main")).to_contain_text("Matches: 4000")
    page.get_by_role("button", name="Show more").click()
    expect(page.locator(".results summary")).to_have_count(80)
    page.get_by_role("searchbox").fill("b3999x")
    expect(page.locator(".results summary")).to_have_text(["Canal 3999"])


def test_every_tab_fits_a_small_phone_with_named_controls_a_fingertip_high(phone):
    page = phone("World Order", role="host", locale="es", viewport={"width": 320, "height": 568})
    measure = """() => [...document.querySelectorAll("button, select, textarea, input:not(.unseen), nav a, summary")]
        .filter(node => node.checkVisibility())
        .filter(node => node.offsetHeight < 44 || !(node.ariaLabel || node.labels?.length || node.textContent.trim()))
        .map(node => node.outerHTML)"""
    for place in ("rules", "setup", "score", "house", "games", "passage/world-order/victory", "ask"):
        page.goto(f"{page.url.partition('#')[0]}#/{place}")
        page.reload()
        page.locator("main h1").wait_for(state="attached")
        assert page.evaluate("document.documentElement.scrollWidth") == 320, place
        assert page.evaluate(measure) == [], place


def test_a_lost_connection_keeps_the_question(phone):
    page = phone("Shackleton")
    page.context.set_offline(True)
    page.locator("#question").fill(MARKUP)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    expect(page.locator("#question")).to_have_value(MARKUP)
    expect(page.locator(".asked")).to_have_text(MARKUP)


def test_a_follow_up_can_be_asked_alone(phone):
    page = phone("Corona", locale="es-ES")
    ask(page, "¿qué hace flanqueo?")
    card = ask(page, "¿es obligatorio?")
    expect(card.locator(".marks button")).to_have_text(["No es esta"])
    press(card, "Preguntar aparte")
    expect(page.locator(".earlier summary")).to_have_count(2)
    expect(card).to_be_visible()
    expect(card.locator(".read-as")).to_have_count(0)


def test_the_guide_and_the_cards(phone, bot):
    bot.switch({"wild-kingdom": True}, "corona")
    page = phone("Corona", locale="es-ES")
    autumn = bot.guide("corona", "otoño")
    expect(ask(page, "explícame el otoño").locator("blockquote")).to_have_text([each.text for each in autumn.passages])
    open_tab(page, "Reglas")
    page.get_by_role("link", name="Guía").click()
    page.get_by_label("Tema", exact=True).select_option(label=autumn.title)
    expect(page.locator("blockquote")).to_have_count(len(autumn.passages))
    page.get_by_role("link", name="Cartas").click()
    page.locator("#filter").fill("wyrm")
    expect(page.locator(".results summary").first).to_contain_text("Expansión: Wild Kingdom")
