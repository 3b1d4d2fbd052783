"""Real servers on loopback, a real Chromium, and a rulebook of an invented game."""

import io
import os
import shutil
import threading
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import httpx
import pytest

from rulebot import Rulebot
from rulebot.web.guard import Keys
from rulebot.web.network import LOOPBACK, listen
from rulebot.web.server import create_server
from rulebot.web.table import Table

PATIENCE = 600  # seconds; the first question of a run may have to prepare the models
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
RULEBOOK = (
    (
        ("Setup", "Put the harbour board in the middle of the table. Each player takes three boats and five coins."),
        ("Sailing", "On your turn, move one boat up to four spaces. A boat may never end its move on a reef."),
    ),
    (
        ("Storms", "When a storm card is drawn, every boat at sea loses one lantern. Boats in a harbour are safe."),
        ("Winning the game", "The game ends when the last lighthouse is lit. The player with the most lanterns wins."),
    ),
)


@dataclass
class Served:
    table: Table
    url: str
    host: httpx.Client
    guest: httpx.Client
    stranger: httpx.Client

    def link(self, role="player", place=""):
        return f"{self.url}/?key={getattr(self.table.keys, role)}{place}"

    def upload(self, content, name, game, new=True):
        """Upload a file, and return how its import ended."""
        sent = self.host.post("/api/upload", params={"name": name, "game": game, "new": new}, content=content)
        assert sent.status_code == 202, sent.text
        return self.finished_upload()

    def finished_upload(self):
        deadline = time.monotonic() + PATIENCE
        while (job := self.host.get("/api/upload").json())["stage"] not in ("done", "failed"):
            assert time.monotonic() < deadline, job
            time.sleep(0.1)
        return job


@contextmanager
def serving(bot, keys):
    """The keys of --lan are checked the same on any socket, so this one stays on loopback."""
    with listen(0, lan=False) as listener, ExitStack() as clients:
        url = f"http://{LOOPBACK}:{listener.getsockname()[1]}"
        table = Table(bot, keys=keys, invitation=keys and f"{url}/?key={keys.player}")
        server = create_server(table)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()

        def client(key):
            headers = {"Authorization": f"Bearer {key}"} if key else {}
            return clients.enter_context(httpx.Client(base_url=url, headers=headers, timeout=PATIENCE, trust_env=False))

        try:
            yield Served(table, url, client(keys and keys.host), client(keys and keys.player), client(None))
        finally:
            clients.close()
            server.should_exit = True
            thread.join()


@pytest.fixture
def bot(home):
    return Rulebot(home)


@pytest.fixture
def local(bot):
    """A client of `rulebot serve`."""
    with serving(bot, None) as served:
        yield served.stranger


@pytest.fixture
def lan(bot):
    """`rulebot serve --lan`, with a client for the host, a guest and a stranger."""
    with serving(bot, Keys()) as served:
        yield served


@pytest.fixture(scope="session")
def rulebook_pdf():
    from reportlab.lib.styles import getSampleStyleSheet
    from reportlab.platypus import PageBreak, Paragraph, SimpleDocTemplate

    styles, story, file = getSampleStyleSheet(), [], io.BytesIO()
    for page in RULEBOOK:
        for heading, text in page:
            story += [Paragraph(heading, styles["Heading1"]), Paragraph(text, styles["BodyText"])]
        story.append(PageBreak())
    SimpleDocTemplate(file).build(story)
    return file.getvalue()


@pytest.fixture(scope="module")
def browser():
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome", "chrome"))
    if not (program := os.environ.get("RULEBOT_CHROMIUM") or next(filter(None, found), None)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No Chromium: put it on PATH, or set RULEBOT_CHROMIUM.")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def phone(browser, lan):
    """Opens a link on a new phone. A script error, a breach of the CSP or a request to elsewhere fails the test."""
    contexts, faults = [], []

    def open_link(game=None, role="player", place="", **settings):
        contexts.append(browser.new_context(**{**PHONE, "locale": "en-GB", **settings}))
        page = contexts[-1].new_page()
        page.set_default_timeout(120_000)
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(f"{lan.url}/") or faults.append(sent.url))
        page.on("dialog", lambda dialog: dialog.accept() if dialog.type == "confirm" else faults.append(dialog.message))
        page.goto(lan.link(role, place))
        if game:
            page.locator(".choice", has_text=game).click()
            page.locator("#question").wait_for()
        return page

    yield open_link
    for context in contexts:
        context.close()
    assert faults == []
