"""Each fault ends in an answer or a clear message, with nothing lost. Killed imports are tested with the importer."""

import json
import shutil
import signal
import sys
from itertools import count

import pytest

from rulebot import Rulebot
from rulebot.search.models.model_store import StoredModel
from tests.conftest import ROOT
from tests.running import FULL_DISK, READ_ONLY_HOME, as_json, finish, killed_at, output, run, start

ASK = ("ask", "-g", "corona", "¿puedo robar influencia de la reserva común?")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


def stored(home):
    return {path: path.read_bytes() for path in home.rglob("*.yaml")}


@pytest.fixture
def writes(skerry, bot, tmp_path):
    """A command of each kind that writes to the home."""
    bot.add_house_rule("Nets are free.", skerry)
    reply = tmp_path / "reply.jsonl"
    reply.write_text(json.dumps({"id": None, "questions": ["Is there a kraken?"]}))
    return {
        "house": ("house", "add", "-g", skerry, "Reefs sink boats."),
        "lesson": ("teach", "-g", skerry, "--from", reply),
        "import": ("import", ROOT / "scripts/training/data/practice/cloudwrights/rules.md", "-g", skerry),
        "use": ("use", skerry),
    }


@pytest.mark.parametrize("what", ["house", "lesson"])
def test_killed_at_any_step_of_a_write(writes, home, tmp_path, what):
    def state():
        bot = Rulebot(home)
        return len(bot.house_rules("skerry")), len(bot.lessons("skerry").taught())

    shutil.copytree(home, tmp_path / "before")
    seen = set()
    for step in count(1):
        shutil.rmtree(home)
        shutil.copytree(tmp_path / "before", home)
        if run(*writes[what], before=killed_at(step)).returncode == 0:
            break
        seen.add(rules_and_lessons := state())
        Rulebot(home).add_house_rule("Fish fly.", "skerry")
        assert state() == (rules_and_lessons[0] + 1, rules_and_lessons[1])
    assert seen == {(1, 0), state()}


@pytest.mark.parametrize("fault", [pytest.param(FULL_DISK, marks=posix), READ_ONLY_HOME], ids=["full", "read-only"])
def test_a_home_that_cannot_be_written(writes, home, fault):
    before = stored(home)
    for arguments in writes.values():
        done = run(*arguments, before=fault)
        assert (done.returncode, "Cannot write to" in done.stderr) == (1, True), done.stderr
    assert stored(home) == before
    Rulebot().prepare("corona")
    assert as_json("ask", "-g", "skerry", "what does a net cost", before=fault)["passages"]


def test_several_writers_at_once_lose_nothing(bot, writes):
    rules = [f"House rule number {number}." for number in range(6)]
    commands = [*(("house", "add", "-g", "skerry", rule) for rule in rules), writes["lesson"], writes["import"]]
    assert {finish(process).returncode for process in [start(*command) for command in commands]} == {0}
    assert {rule.text for rule in bot.house_rules("skerry")} == {"Nets are free.", *rules}
    assert (len(bot.sources("skerry")), len(bot.lessons("skerry").taught())) == (3, 1)


@pytest.mark.parametrize("file", ["game.yaml", "sources/skerry.yaml"])
def test_a_damaged_pack_takes_no_other_game_down(skerry, home, file):
    (home / "games" / skerry / file).write_text("format: 1\ntitle: [\n")
    assert as_json(*ASK)["status"] == "answered"
    assert as_json("ask", "¿dónde pongo el heraldo?")["game"] == "old-kings-crown"
    assert len(as_json("games")) == 4
    for arguments in (("ask", "-g", skerry, "who wins"), ("validate",)):
        done = run(*arguments)
        assert (done.returncode, f"{file.split('/')[-1]}:3: broken YAML" in done.stderr) == (2, True)
    doctor = run("doctor", "--json")
    assert doctor.returncode == 1
    assert [check["subject"] for check in json.loads(doctor.stdout) if check["state"] == "problem"] == [skerry]
    assert skerry in run("prepare").stderr
    output("remove", "-g", skerry, "--yes")
    assert run("doctor").returncode == 0


def test_no_model_and_no_network_says_what_to_do(tmp_path):
    done = run(
        *ASK,
        "--lang",
        "en",
        env={"RULEBOT_CACHE": tmp_path / "cache", "HF_HOME": tmp_path / "hub", "HF_HUB_OFFLINE": 1},
    )
    assert (done.returncode, done.stdout) == (1, "")
    assert "Connect to the internet once and run `rulebot prepare`" in done.stderr.splitlines()[-1]


def test_a_killed_preparation_and_a_damaged_model_are_mended(bot, cache, tmp_path):
    bot.prepare("corona")
    shutil.copytree(cache, tmp_path / "cache", ignore=shutil.ignore_patterns("*mmarco*", "training", "skerry*"))
    model, env = StoredModel(tmp_path / "cache", "embedder"), {"RULEBOT_CACHE": tmp_path / "cache", "HF_HUB_OFFLINE": 1}
    with (model.folder / "weights.bin").open("r+b") as weights:
        weights.write(b"damage" * 100)
    assert "is damaged" in run("doctor", env=env).stdout
    with start(*ASK, "--lang", "en", env=env) as killed:
        assert any(b"converting" in line for line in killed.stderr)
        killed.kill()
    replies = [finish(process) for process in [start(*ASK, "--json", env=env) for _ in range(2)]]
    assert [json.loads(reply.stdout) for reply in replies] == [as_json(*ASK)] * 2
    assert sum("convirtiéndolo" in reply.stderr for reply in replies) == 1
    assert model.state(thorough=True) == "ready"


@pytest.mark.parametrize(
    ("encoding", "expected"), [("ascii", b"reserva comun.<<"), ("cp437", "común.<<".encode("cp437"))]
)
def test_a_terminal_without_unicode(encoding, expected):
    printed, _ = start(*ASK, env={"PYTHONIOENCODING": encoding}).communicate()
    assert expected in printed
    assert as_json(*ASK, env={"PYTHONIOENCODING": encoding}) == as_json(*ASK)


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_a_reader_that_has_seen_enough(flags):
    with start("faq", "-g", "corona", *flags) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@posix
def test_ctrl_c():
    process = start(
        "ask", "--batch", "-", "--json", before="import signal; signal.signal(2, signal.default_int_handler)"
    )
    process.stdin.write(b"{}\n")
    process.stdin.flush()
    process.stdout.readline()
    process.send_signal(signal.SIGINT)
    done = finish(process)
    assert (done.returncode, done.stderr.strip()) == (130, "rulebot: Interrupted.")
