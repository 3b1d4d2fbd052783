"""The routes give what the library gives."""

import json
import tempfile
from dataclasses import asdict

import pytest

from rulebot import Rulebot
from rulebot.web.routes import host

GAME = "/api/games/shackleton-base"
TIED = ["Ana points=80", "Luis points=80"]


def as_json(value):
    return json.loads(json.dumps(value))


def test_an_answer_is_the_librarys_own(local, bot):
    question = "¿cómo se rompe un empate al final?"
    reply = local.post("/api/ask", json={"question": question, "game": "shackleton"}).json()
    assert reply == as_json(bot.ask(question, "shackleton").to_json())
    assert reply["passages"]


def test_games_are_listed(local, bot):
    assert local.get("/api/games?lang=es").json() == as_json([asdict(game) for game in bot.games(lang="es")])


def test_a_reply_completes_the_sum_in_the_context(local):
    asked = {"question": "Ana and Luis both have 80 points, who wins?", "game": "shackleton-base"}
    first = local.post("/api/ask", json=asked).json()
    assert first["status"] == "needs_input"
    second = local.post("/api/ask", json={**asked, "question": "Ana 7, Luis 9", "context": first["context"]}).json()
    assert second["result"]["winners"] == ["Luis"]


def test_prompted_figures_are_merged_into_a_sum(local):
    figures = [{"figure": "reputation", "player": name, "value": value} for name, value in (("Ana", 9), ("Luis", "7"))]
    asked = {"game": "shackleton-base", "rule": "winner", "arguments": TIED}
    assert local.post("/api/check", json=asked).json()["missing"][0]["figure"] == "reputation"
    assert local.post("/api/check", json={**asked, "figures": figures}).json()["result"]["winners"] == ["Ana"]


def test_only_the_page_notes_doubts(lan):
    asked = {"question": "what wine goes well with paella?", "game": "shackleton-base"}
    lan.guest.post("/api/ask", json=asked)
    lan.guest.post("/api/ask", json={**asked, "question": "where can I park my bicycle?", "note_doubt": True})
    # The doubt is noted after the reply has gone out.
    doubts = next(filter(None, (lan.guest.get(f"{GAME}/doubts").json() for _ in range(2000))))
    assert [doubt["question"] for doubt in doubts] == ["where can I park my bicycle?"]


def test_a_book_is_sent_again_only_once_it_has_changed(local, home):
    first = local.get(f"{GAME}/passages?lang=en")
    unchanged = {"If-None-Match": first.headers["etag"]}
    assert local.get(f"{GAME}/passages?lang=en", headers=unchanged).status_code == 304
    assert local.get(f"{GAME}/passages?lang=es", headers=unchanged).status_code == 200
    Rulebot(home).add_house_rule("The youngest player starts.", "shackleton-base")  # as another process would
    assert len(local.get(f"{GAME}/passages?lang=en", headers=unchanged).json()) == len(first.json()) + 1


def test_a_guest_undoes_their_own_house_rule_and_no_other(lan):
    rule = {"text": "Ties are shared.", "replaces": "shackleton-base/victory"}
    added = lan.guest.post(f"{GAME}/house", json=rule).json()
    assert lan.guest.post(f"{GAME}/house", json=rule).json() == {"id": added["id"], "undo": None}
    assert lan.guest.post(f"{GAME}/house", json={"text": rule["text"]}).json()["undo"] is None
    assert [each["replaces"] for each in lan.guest.get(f"{GAME}/house").json()] == [rule["replaces"]]
    assert lan.guest.post("/api/undo", json={"token": added["id"]}).status_code == 404
    assert lan.guest.post("/api/undo", json={"token": added["undo"]}).status_code == 204
    assert lan.guest.get(f"{GAME}/house").json() == []
    assert lan.guest.post("/api/undo", json={"token": added["undo"]}).status_code == 404


def test_undoing_a_mark_brings_back_the_one_that_it_overruled(lan):
    mark = {"question": "who takes the moon?", "passage": "shackleton-base/victory"}
    lan.host.post(f"{GAME}/lessons", json={**mark, "verdict": "answered"})
    token = lan.guest.post(f"{GAME}/lessons", json={**mark, "verdict": "wrong"}).json()["undo"]
    assert [lesson["verdict"] for lesson in lan.guest.get(f"{GAME}/lessons").json()] == ["wrong"]
    lan.guest.post("/api/undo", json={"token": token})
    (lesson,) = lan.guest.get(f"{GAME}/lessons").json()
    assert lesson["verdict"] == "answered"
    assert lan.host.delete(f"{GAME}/lessons/{lesson['id']}").status_code == 204
    assert lan.guest.get(f"{GAME}/lessons").json() == []


def test_a_doubt_is_settled_undone_and_dismissed(lan, bot):
    bot.lessons("shackleton-base").note_doubt("may we trade credits?")
    (doubt,) = lan.guest.get(f"{GAME}/doubts").json()
    settled = lan.guest.post(f"{GAME}/house", json={"text": "Credits may be traded.", "doubt": doubt["id"]}).json()
    assert lan.guest.get(f"{GAME}/house").json()[0]["question"] == doubt["question"]
    assert lan.guest.get(f"{GAME}/doubts").json() == []
    lan.guest.post("/api/undo", json={"token": settled["undo"]})
    assert [lan.guest.get(f"{GAME}/{part}").json() for part in ("house", "lessons", "doubts")] == [[], [], [doubt]]
    lan.host.delete(f"{GAME}/doubts/{doubt['id']}")
    assert lan.guest.get(f"{GAME}/doubts").json() == []


@pytest.fixture
def spool(tmp_path, monkeypatch):
    """Where uploads wait."""
    (folder := tmp_path / "spool").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def test_the_table_plays_on_during_an_upload(lan, rulebook_pdf, spool):
    params = {"name": "..\\../lantern: rules.pdf", "game": "Lantern Bay", "new": True}
    assert lan.host.post("/api/upload", params=params, content=rulebook_pdf).status_code == 202
    assert lan.host.post("/api/upload", params=params, content=b"another").status_code == 409
    assert lan.guest.get("/api/table").status_code == 200
    assert lan.host.get("/api/upload").json()["stage"] != "done"
    job = lan.finished_upload()
    assert (job["stage"], job["game"], job["name"]) == ("done", "lantern-bay", "lantern- rules.pdf")
    assert list(spool.iterdir()) == []
    (source,) = lan.guest.get("/api/games/lantern-bay/sources").json()
    assert lan.host.delete(f"/api/games/lantern-bay/sources/{source['key']}").status_code == 204
    assert lan.host.delete("/api/games/lantern-bay").status_code == 204
    assert "lantern-bay" not in [game["id"] for game in lan.guest.get("/api/games").json()]


def test_a_bad_upload_is_explained_and_leaves_nothing(lan, rulebook_pdf, spool, monkeypatch):
    games = lan.guest.get("/api/games").json()
    cut_off = lan.upload(rulebook_pdf[:900], "lantern.pdf", "Lantern Bay")
    assert cut_off["error"].startswith("lantern.pdf")
    assert "could mean" in lan.upload(rulebook_pdf, "lantern.pdf", "Corona")["error"]
    assert "Unknown game" in lan.upload(rulebook_pdf, "lantern.pdf", "lantern", new=False)["error"]
    monkeypatch.setattr(host, "MAX_FILE_BYTES", 100)
    assert lan.host.post("/api/upload?name=a.pdf&game=a&new=1", content=rulebook_pdf).status_code == 413
    assert lan.host.get("/api/upload").json() is None
    assert lan.guest.get("/api/games").json() == games
    assert list(spool.iterdir()) == []
