"""Who gets in, and what a bad request is told."""

import json

import pytest

from rulebot.web.bodies import MAX_JSON_BYTES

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
