"""Two phones through an evening, in Spanish: nothing is lost, and nothing goes stale."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.tapping import ask, open_tab, press

BASE = "shackleton-base"
TIE = "¿quién gana si hay empate a puntos al final?"
DICE = "Un empate a puntos al final se decide con un dado."


@pytest.fixture
def guest(phone):
    return phone("Shackleton", locale="es-ES")


@pytest.fixture
def host(phone):
    return phone("Shackleton", role="host", locale="es-ES")


def visit(page, place):
    page.evaluate("place => location.hash = place", f"#/{place}")


def switch_language(page):
    other = page.locator("#lang").get_attribute("lang")
    page.locator("#lang").dispatch_event("click")  # `click` would first scroll, as no finger does
    expect(page.locator("#lang")).not_to_have_attribute("lang", other)


def pick(page, name, content):
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "application/pdf", "buffer": content})


def test_every_phones_answer_follows_the_game(guest, bot):
    card = ask(guest, TIE)
    expect(card).to_have_attribute("data-status", "answered")
    printed = card.locator(".passage").first.get_attribute("data-id")
    rule = bot.add_house_rule(DICE, BASE, replaces=printed)
    expect(card.locator("mark").first).to_have_text(DICE)
    expect(guest.locator(".renewed")).to_be_visible()

    ask(guest, "¿cómo se paga el mantenimiento?")
    bot.remove_house_rule(rule.id, BASE)
    guest.reload()
    expect(guest.locator(".earlier .status-icon")).to_have_attribute("data-status", "stale")
    guest.locator(".earlier summary").click()
    expect(guest.locator(".earlier .passage").first).to_have_attribute("data-id", printed)
    expect(guest.locator(".earlier .status-icon")).to_have_attribute("data-status", "answered")


def test_a_stale_answer_is_not_shown_while_the_host_is_silent(guest, bot):
    ask(guest, TIE)
    guest.route("**/api/ask", lambda route: route.abort())
    bot.add_house_rule(DICE, BASE, replaces="victory")
    expect(guest.get_by_role("alert")).to_contain_text("no responde")
    expect(guest.locator(".answer")).to_have_count(0)
    guest.unroute("**/api/ask")
    press(guest, "Reintentar")
    expect(guest.locator("mark").first).to_have_text(DICE)


def test_answers_and_sums_follow_the_language(guest, bot):
    shown = ask(guest, TIE).locator(".passage").first.get_attribute("data-id")
    card = ask(guest, "Ana y Luis tienen 80 puntos, ¿quién gana?")
    card.get_by_label("Ana").fill("7")
    card.get_by_label("Luis").fill("9")
    press(card, "Calcular")
    expect(card.locator(".verdict")).to_contain_text("Gana Luis")
    switch_language(guest)
    expect(card.locator(".verdict")).to_contain_text("Luis wins")
    guest.locator(".earlier summary").click()
    expect(guest.locator(".earlier blockquote").first).to_have_text(bot.show(shown, lang="en").text)


def test_a_question_that_hangs_gives_way_to_the_next_and_in_the_end_gives_up(guest, lan):
    ask(guest, "¿cómo se paga el mantenimiento?")
    lan.table.warm.set()
    guest.clock.install()
    guest.reload()

    def hang():
        guest.route("**/api/ask", lambda route: None, times=1)
        with guest.expect_request("**/api/ask"):
            guest.locator("#question").fill("¿cuántas rondas hay?")
            guest.keyboard.press("Enter")

    hang()
    expect(ask(guest, TIE)).to_have_attribute("data-status", "answered")
    hang()
    guest.clock.fast_forward(21_000)
    expect(guest.get_by_role("alert")).to_contain_text("tarda demasiado")
    press(guest, "Reintentar")
    expect(guest.locator(".latest .answer")).to_be_visible()


def test_two_tabs_share_one_history_and_clearing_it_can_be_undone(guest):
    other = guest.context.new_page()
    other.goto(guest.url)
    questions = [TIE, "¿cómo se paga el mantenimiento?", "¿cuántas rondas tiene la partida?"]
    for page, question in zip((guest, other, guest), questions, strict=True):
        ask(page, question)
    for page in (guest, other):
        expect(page.locator(".earlier summary")).to_have_text(questions[1::-1])
    press(guest, "Borrar")
    expect(guest.locator(".welcome")).to_be_visible()
    press(guest, "Deshacer")
    expect(guest.locator(".earlier summary")).to_have_count(2)


def test_what_is_half_typed_or_picked_outlasts_a_language_switch_and_a_reload(host, rulebook_pdf):
    host.locator("#question").fill("¿puedo constr")
    visit(host, "passage/shackleton-base/victory")
    host.get_by_text("Sustituirla por una regla de la casa").click()
    host.locator("textarea").fill("En esta mesa")
    for disturb in (switch_language, lambda page: page.reload()):
        disturb(host)
        expect(host.locator("textarea")).to_have_value("En esta mesa")
    visit(host, "games")
    pick(host, "bahia.pdf", rulebook_pdf)
    host.get_by_label("Name of the game").fill("La Bahía")
    switch_language(host)
    host.reload()
    expect(host.get_by_label("Nombre del juego")).to_have_value("La Bahía")
    press(host, "Subir")
    expect(host.locator(".success")).to_contain_text("bahia.pdf")
    open_tab(host, "Preguntar")
    expect(host.locator("#question")).to_have_value("¿puedo constr")


def test_an_upload_is_reported_wherever_the_host_is_and_a_second_copy_as_such(host, lan, rulebook_pdf):
    visit(host, "games")
    pick(host, "roto.pdf", rulebook_pdf[:900])
    press(host, "Subir")
    open_tab(host, "Reglas")
    expect(host.locator("#toast")).to_contain_text("No se ha podido importar roto.pdf")
    press(host, "Ver")
    expect(host.get_by_role("alert")).to_contain_text(re.compile("^roto.pdf está"))

    lan.upload(rulebook_pdf, "rules.pdf", "Lantern Bay")
    host.get_by_label("Añadirlo a").select_option("lantern-bay")
    pick(host, "copia.pdf", rulebook_pdf)
    press(host, "Subir")
    expect(host.locator(".upload")).to_contain_text("Lantern Bay ya tenía este libro")
    expect(host.locator(".success")).to_have_count(0)


def test_removing_a_game_says_what_goes_and_can_be_taken_back(host, bot, skerry):
    bot.add_house_rule("Nadie pesca de noche.", skerry)
    visit(host, "games")
    asked = []
    host.on("dialog", lambda dialog: asked.append(dialog.message))
    for way_back in ("Deshacer", "Recuperar"):
        press(host, "Quitar: Skerry")
        expect(host.locator(".choice", has_text="Skerry")).to_have_count(0)
        if way_back == "Recuperar":
            host.reload()
            host.get_by_text("Quitado o sustituido").click()
        press(host, way_back)
        expect(host.locator(".choice", has_text="Skerry")).to_be_visible()
    assert all(words in asked[0] for words in ("skerry.md", "Reglas de la casa: 1", "30 días"))
    assert len(bot.house_rules(skerry)) == 1


def test_the_host_rewords_a_house_rule_and_only_the_newer_of_two_is_in_force(host, guest, bot):
    for text in (DICE, "Un empate se comparte."):
        bot.add_house_rule(text, BASE, replaces="victory")
    for page in (host, guest):
        open_tab(page, "Casa")
    expect(guest.locator(".superseded > blockquote")).to_have_text(DICE)
    expect(guest.locator(".badge", has_text=re.compile("^Regla de la casa"))).to_have_count(1)
    expect(guest.get_by_role("button", name=re.compile("Editar|Quitar|Recuperar"))).to_have_count(0)
    press(host, "Editar: Un empate se comparte.")
    host.locator("textarea").first.fill("Un empate lo gana quien sea más joven.")
    press(host, "Guardar")
    expect(guest.locator(".house-rule > blockquote").first).to_have_text("Un empate lo gana quien sea más joven.")
    press(host, "Deshacer")
    expect(guest.locator(".house-rule > blockquote").first).to_have_text("Un empate se comparte.")


def test_wrong_leads_straight_to_choosing_or_to_a_house_rule(guest, bot):
    card = ask(guest, TIE)
    rejected = card.locator(".passage").first.get_attribute("data-id")
    press(card, "No es esta")
    expect(card).to_have_attribute("data-status", "unsure")
    expect(card.locator(f".passage[data-id='{rejected}']")).to_have_count(0)
    with guest.expect_request("**/lessons") as sent:
        card.get_by_role("button", name="Esta es la respuesta").first.click()
    expect(card).to_have_attribute("data-status", "answered")
    expect(card.locator(".passage").first).to_have_attribute("data-id", sent.value.post_data_json["passage"])
    expect(card).to_contain_text("Alguien de esta mesa marcó")

    press(card, "Deshacer")
    press(card, "Crear una regla de la casa")
    guest.get_by_label("Cómo se juega en esta mesa").fill(DICE)
    press(guest, "Añadir regla de la casa")
    expect(guest.locator(".offer")).to_contain_text(DICE)
    expect(guest.get_by_role("button", name="No sustituye nada")).to_be_in_viewport()
    press(guest, "Sustituye toda la regla")
    expect(card).to_have_attribute("data-status", "answered")
    expect(card.locator("mark").first).to_have_text(DICE)
    press(guest.locator("#toast"), "Deshacer")
    press(card, "Deshacer")
    expect(card).to_have_attribute("data-status", "answered")
    expect(card.locator(".passage").first).to_have_attribute("data-id", rejected)


def test_the_marked_sentence_is_on_the_first_screen_and_sources_are_folded(phone, bot, tmp_path):
    filler = " ".join(
        f"Barge {name} sails slowly along the old northern canal every morning." for name in "ABCDEFGHIJKL"
    )
    (book := tmp_path / "canals.md").write_text(f"## Barges\n\n{filler} A lock costs seven florins to pass.\n")
    bot.import_files([book], "canals")
    card = ask(phone("Canals"), "How many florins does a lock cost?")
    mark = card.locator("mark").first
    expect(mark).to_contain_text("seven florins")
    expect(mark).to_be_in_viewport(ratio=1)
    assert mark.bounding_box()["y"] < 400
    press(card, "Read the whole passage")
    expect(card.locator("blockquote")).to_contain_text("Barge A", use_inner_text=True)

    cited = next(each for each in bot.passages(BASE, lang="es") if each.background and each.source.references)
    page = phone("Shackleton", locale="es")
    visit(page, f"passage/{cited.id}")
    expect(page.locator("main blockquote")).to_have_text(cited.text)
    expect(page.locator("main")).not_to_contain_text(cited.background)
    page.get_by_text("De dónde sale").click()
    expect(page.locator(".origin")).to_contain_text(cited.background)
    expect(page.locator(".origin li")).to_have_text(list(cited.source.references))


def test_the_viewer_opens_readable_at_the_mark_and_back_closes_only_it(phone, lan, rulebook_pdf):
    lan.upload(rulebook_pdf, "rules.pdf", "Lantern Bay")
    page = phone("Lantern Bay", locale="es")
    card = ask(page, "What happens to boats at sea when a storm card is drawn?")
    for close in (page.go_back, lambda: press(page, "Cerrar")):
        with page.expect_response("**/page/mark?*") as reply:
            card.get_by_role("button", name="Ver la página 2").first.click()
        mark, picture = reply.value.json(), page.get_by_role("dialog").get_by_role("img")
        expect(picture).to_be_visible()
        box = picture.bounding_box()
        assert box["width"] * mark["type"] >= 11
        assert 0 <= box["x"] + box["width"] * mark["left"] < 100
        assert 0 <= box["y"] + box["height"] * mark["top"] < 600
        close()
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(card).to_be_visible()
        page.wait_for_function("() => !history.state")


def test_the_filter_knows_plurals_and_words_and_stays_with_its_game(phone, bot, tmp_path):
    rules = {"Uno": "Cada apoyo da una luz.", "Dos": "A dome has abilities.", "Tres": "A tie is shared."}
    (book := tmp_path / "mix.md").write_text("".join(f"## {title}\n\n{text}\n\n" for title, text in rules.items()))
    bot.import_files([book], "mix")
    page = phone("Mix")
    open_tab(page, "Rules")
    for typed, title in {
        "apoyos": "Uno",
        "luces": "Uno",
        "Domes": "Dos",
        "ability": "Dos",
        "ties": "Tres",
        "tie": "Tres",
    }.items():
        page.locator("#filter").fill(typed)
        expect(page.locator(".results summary")).to_have_text([title])
    page.locator("#top a").click()
    page.locator(".choice", has_text="World Order").click()
    open_tab(page, "Rules")
    expect(page.locator("#filter")).to_have_value("")


def test_a_tab_keeps_its_part_its_open_sections_and_its_scroll(guest):
    open_tab(guest, "Reglas")
    guest.get_by_role("link", name="FAQ", exact=True).click()
    expect(guest.locator(".segments [aria-current]")).to_have_text("FAQ")
    fold = guest.locator(".results details").nth(14)
    fold.locator("summary").click()
    opened, top = fold.locator(".passage").get_attribute("data-id"), fold.bounding_box()["y"]
    assert guest.evaluate("scrollY") > 0

    def leave_and_return(page):
        open_tab(page, "Casa")
        open_tab(page, "Reglas")

    for disturb in (leave_and_return, lambda page: page.reload(), switch_language):
        disturb(guest)
        expect(guest.locator("details[open] .passage")).to_have_attribute("data-id", opened)
        assert abs(fold.bounding_box()["y"] - top) < 5


def test_a_games_name_fits_the_header_of_a_small_phone(phone):
    page = phone("Corona", locale="es", viewport={"width": 320, "height": 568})
    name = page.locator("#top .name")
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth && name.scrollHeight <= name.clientHeight + 2")


def test_a_link_handed_from_a_scanner_to_the_browser_still_lets_the_guest_in(guest, host, browser):
    assert "key=" not in host.url
    with browser.new_context(locale="es") as elsewhere:
        page = elsewhere.new_page()
        page.goto(guest.url)
        expect(page.get_by_role("heading", name="¿A qué jugamos?")).to_be_visible()
        expect(page.locator("main")).to_contain_text("Solo el anfitrión")


def test_the_host_picks_the_address_in_the_qr_code(host, lan):
    lan.table.links = (lan.table.invitation, other := f"http://192.0.2.7:1/?key={lan.table.keys.player}")
    visit(host, "games")
    host.get_by_text("Invitar a otro jugador").click()
    host.get_by_label("Dirección de este ordenador").select_option("192.0.2.7")
    expect(host.locator(".qr")).to_have_attribute("src", re.compile("192.0.2.7"))
    assert lan.table.invitation == other


def test_two_books_of_one_name_are_told_apart(phone, bot, tmp_path):
    for title, rule in {"Canals": "A barge pays one coin at a lock.", "Towpaths": "A horse tows two at most."}.items():
        (book := tmp_path / "rules.md").write_text(f"# {title}\n\n{rule}\n")
        bot.import_files([book], "canals", role="rules")
    names = ["rules.md (Canals)", "rules.md (Towpaths)"]
    assert sorted(each.source.name for each in bot.passages("canals")) == names
    page = phone("Canals")
    visit(page, "games")
    expect(page.locator(".source .title")).to_have_count(2)
    assert sorted(page.locator(".source .title").all_text_contents()) == names


def test_an_answer_that_a_change_leaves_the_same_stays_as_the_player_had_it(guest, bot):
    card = ask(guest, TIE)
    press(card, "No es esta")
    expect(card.locator(".marks")).to_contain_text("Anotado")
    with guest.expect_response("**/api/ask"):
        bot.add_house_rule("Quien pierde friega los platos.", BASE)
    expect(card.get_by_role("button", name="Deshacer")).to_be_in_viewport()
    expect(guest.locator(".renewed")).to_have_count(0)


def test_with_the_host_away_tonights_answers_can_be_read_and_the_page_comes_back_by_itself(guest):
    ask(guest, TIE)
    guest.context.set_offline(True)
    open_tab(guest, "Reglas")
    open_tab(guest, "Preguntar")
    expect(guest.get_by_role("alert")).to_contain_text("no responde")
    expect(guest.locator(".latest mark").first).to_be_visible()
    guest.context.set_offline(False)
    expect(guest.get_by_role("alert")).to_have_count(0)


def test_a_draft_is_there_in_the_new_tab_that_a_scanner_opens(guest):
    guest.locator("#question").fill("¿puedo constr")
    again = guest.context.new_page()
    again.goto(guest.url)
    expect(again.locator("#question")).to_have_value("¿puedo constr")
    guest.locator("#question").blur()
    again.locator("#question").press("Enter")
    expect(guest.locator("#question")).to_have_value("")


def test_a_phone_that_a_restart_has_locked_out_says_so_and_shows_no_ruling(guest):
    ask(guest, TIE)
    guest.context.clear_cookies()
    expect(guest.get_by_role("alert")).to_contain_text("se ha reiniciado")
    expect(guest.locator(".answer")).to_have_count(0)


def test_a_rule_for_a_doubt_that_was_settled_meanwhile_is_saved_with_its_question(guest, bot):
    lessons = bot.lessons(BASE)
    lessons.note_doubt("¿Vale cantar?")
    (doubt,) = lessons.doubts()
    visit(guest, f"house/doubts/{doubt.id}")
    expect(guest.locator("textarea")).to_be_focused()
    guest.keyboard.type("No.")
    guest.route("**/news*", lambda route: None)
    lessons.settle(doubt.id, "Sí.")
    press(guest, "Añadir regla de la casa")
    expect(guest.locator("#toast")).to_contain_text("Alguien acababa de resolver")
    assert [each.text for each in bot.house_rules(BASE)] == ["Sí.", "¿Vale cantar? No."]
