"""Who gets in, and what a bad request is told."""

import json
import socket

import pytest

from rulebot.web import allowance, connections
from rulebot.web.bodies import MAX_JSON_BYTES
from rulebot.web.network import LOOPBACK

GAME = "/api/games/shackleton-base"
SUM = {"game": "shackleton-base", "rule": "labs", "arguments": ["labs=3,2"]}


def test_loopback_needs_no_key_origin_or_content_type(local):
    form = {"Content-Type": "application/x-www-form-urlencoded"}  # what `curl -d` sends
    assert local.post("/api/check", content=json.dumps(SUM), headers=form).json()["status"] == "computed"
    assert local.get("/api/table").json()["host"] is True


@pytest.mark.parametrize(
    ("host", "on_loopback", "on_lan"),
    [
        ("localhost:8765", 200, 200),
        ("LOCALHOST", 200, 200),
        ("[::1]:8765", 200, 200),
        ("192.0.2.7:8765", 400, 200),
        ("example.org", 400, 400),
        ("localhost.example.org", 400, 400),
        ("127.0.0.1.example.org", 400, 400),
        ("localhost@example.org", 400, 400),
        ("", 400, 400),
    ],
)
def test_the_host_header_must_name_this_server(local, lan, host, on_loopback, on_lan):
    assert local.get("/api/games", headers={"Host": host}).status_code == on_loopback
    assert lan.guest.get("/api/games", headers={"Host": host}).status_code == on_lan


def test_other_sites_are_refused(local):
    for headers in (
        {"Origin": "http://example.org"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
    ):
        reply = local.post(f"{GAME}/house", json={"text": "Nobody pays upkeep."}, headers=headers)
        assert (reply.status_code, "other sites" in reply.json()["error"]) == (403, True)
    assert local.get(f"{GAME}/house").json() == []
    assert local.post("/api/check", json=SUM, headers={"Origin": str(local.base_url).rstrip("/")}).status_code == 200
    assert local.get("/", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 200  # a link tapped in another app


def test_on_the_network_everything_needs_the_key(lan):
    for path in ("/", "/static/js/main.js", "/api/games", "/api/invitation", "/api/upload", "/nowhere"):
        for params in ({}, {"key": "guess"}, {"key": "ñ"}, {"key": lan.table.keys.player[:-1]}):
            assert lan.stranger.get(path, params=params).status_code == 401
    assert lan.stranger.post("/api/check", json=SUM).status_code == 401
    assert "QR" in lan.stranger.get("/").text
    assert not lan.stranger.cookies


def test_the_link_leaves_a_cookie_that_scripts_cannot_read(lan):
    page = lan.stranger.get(lan.link())
    assert "HttpOnly" in page.headers["set-cookie"]
    assert page.headers["referrer-policy"] == "no-referrer"
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert lan.stranger.get("/api/table").json()["host"] is False
    lan.stranger.get(lan.link("host"))
    assert lan.stranger.get("/api/table").json()["host"] is True


def test_only_the_host_uploads_or_removes(lan):
    rule = lan.guest.post(f"{GAME}/house", json={"text": "Nobody pays upkeep."}).json()["id"].partition("/")[2]
    for path in ("", "/sources/house", f"/house/{rule}", "/lessons/table", "/doubts/any"):
        assert lan.guest.delete(GAME + path).status_code == 403
    assert lan.guest.post("/api/upload?name=a.txt&game=a&new=1", content="Rules").status_code == 403
    assert len(lan.guest.get(f"{GAME}/house").json()) == 1
    assert lan.host.delete(f"{GAME}/house/{rule}").status_code == 204
    assert lan.guest.get(f"{GAME}/house").json() == []


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (b"", "JSON object"),
        (b"[]", "JSON object"),
        (b'{"question": ', "not valid JSON"),
        (b"\xff\xfe\x00", "pars"),
        (b"[" * 50_000, "pars"),
        (b"{}", "question"),
        (b'{"question": 7}', "question"),
        (b'{"question": "   "}', "empty"),
        (b'{"question": "\\ud800"}', "empty|question"),
        (json.dumps({"question": "why " * 600}).encode(), "limit is 2,000"),
        (b'{"question": "who wins?", "game": "../\\u001b[2Jchess\\u0000"}', "Unknown game"),
        (b'{"question": "who wins?", "lang": "fr"}', "Unknown language"),
        (b'{"question": "who wins?", "context": {"question": "x", "arguments": 3}}', "context.arguments"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_question_is_told_why(local, body, reason):
    reply = local.post("/api/ask", content=body)
    assert 400 <= reply.status_code < 500
    assert any(words in reply.json()["error"] for words in reason.split("|"))
    assert "\x1b" not in reply.json()["error"]


def test_an_oversized_body_is_refused_whether_or_not_it_says_so(local):
    body = json.dumps({"question": "x" * MAX_JSON_BYTES}).encode()
    for content in (body, iter([body[:40_000], body[40_000:]])):
        reply = local.post("/api/ask", content=content)
        assert (reply.status_code, "65,536 bytes" in reply.json()["error"]) == (413, True)


def test_wrong_addresses_get_a_reason(local):
    for path in (
        "/docs",
        "/api/ask",
        "/api/words/fr",
        "/api/invitation",
        "/static/%2e%2e/app.py",
        "/static/%00",
        "/api/games/%00/passages",
        f"{GAME}/setup?players=9",
        f"{GAME}/setup?players=two",
        f"{GAME}/passages/nothing",
        f"{GAME}/passages/victory/page",
    ):
        reply = local.get(path)
        assert 400 <= reply.status_code < 500, path
        assert reply.json()["error"]


def test_an_old_key_in_the_address_unseats_nobody(lan):
    lan.stranger.get(lan.link("host"))
    for link in (lan.link(), f"{lan.url}/?key=last-weeks"):
        assert lan.stranger.get(link).status_code == 200
        assert lan.stranger.get("/api/table").json()["host"] is True


def test_a_guest_who_floods_is_told_to_wait_and_the_host_is_not(lan, monkeypatch):
    monkeypatch.setattr(allowance, "WORK", {60: 2})
    monkeypatch.setattr(allowance, "REQUESTS", {60: 5})
    sums = [lan.guest.post("/api/check", json={**SUM, "lang": "es"}) for _ in range(3)]
    assert [reply.status_code for reply in sums] == [200, 200, 429]
    assert 0 < int(sums[2].headers["retry-after"]) == sums[2].json()["values"]["seconds"] <= 60
    assert [lan.guest.get("/api/games").status_code for _ in range(3)] == [200, 200, 429]
    assert {lan.host.post("/api/check", json=SUM).status_code for _ in range(8)} == {200}


@pytest.mark.parametrize("sent", [b"", b"GET / HT", b"GET /api/games HTTP/1.1\r\nHost: localhost\r\n\r\nG"])
def test_a_connection_that_asks_for_nothing_is_closed(local, monkeypatch, sent):
    monkeypatch.setattr(connections, "IDLE_SECONDS", 0.3)
    with socket.create_connection((LOOPBACK, local.base_url.port), timeout=25) as idle:
        idle.sendall(sent)
        received = b"".join(iter(lambda: idle.recv(65536), b""))
    assert received.startswith(b"HTTP/1.1 200") == (b"Host" in sent)


def test_an_error_has_a_code_and_is_in_the_callers_language(local):
    asked = {"question": "who wins?", "game": "chess"}
    english = local.post("/api/ask", json=asked).json()
    assert (english["code"], english["values"]["name"]) == ("shelf.unknown_game_near", "chess")
    assert "rulebot " not in english["error"]
    for reply in (
        local.post("/api/ask", json={**asked, "lang": "es"}),
        local.post("/api/ask", json=asked, headers={"Accept-Language": "fr, es-MX;q=0.8, en;q=0.5"}),
        local.get("/api/games/chess/faq?lang=es"),
    ):
        assert reply.json() == {**english, "error": reply.json()["error"]}
        assert reply.json()["error"].startswith("No conozco el juego «chess».")


def test_only_the_host_edits_restores_or_picks_the_address(lan):
    rule = lan.guest.post(f"{GAME}/house", json={"text": "Nobody pays upkeep."}).json()["id"].partition("/")[2]
    lan.table.links = (lan.table.invitation, f"http://192.0.2.7:1/?key={lan.table.keys.player}")
    calls = [
        ("POST", f"{GAME}/house/{rule}/text", {"text": "Everybody pays."}),
        ("GET", "/api/removed", None),
        ("POST", "/api/restore", {}),
        ("GET", f"{GAME}/holdings", None),
        ("POST", "/api/invitation", {"address": "192.0.2.7"}),
    ]
    assert {lan.guest.request(method, path, json=body).status_code for method, path, body in calls} == {403}
    assert all(lan.host.request(method, path, json=body).is_success for method, path, body in calls)
    assert lan.host.post("/api/invitation", json={"address": "example.org"}).status_code == 400
    seat = lan.guest.get("/api/table").json()
    assert (seat["address"], seat["addresses"]) == ("http://192.0.2.7:1/", [])
