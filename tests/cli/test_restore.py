"""Nothing that a command removes or overwrites is lost."""

import json
import shutil
from itertools import count

import pytest

from rulebot import Rulebot
from tests.running import as_json, killed_at, output, run


def test_remove_says_what_goes_and_restore_brings_it_back(bot, skerry):
    bot.add_house_rule("Nets are free.", skerry)
    bot.lessons(skerry).mark("is there a kraken?", "not_covered")
    said = output("remove", "-g", skerry, "--lang", "es", typed="sí\n")
    assert all(words in said for words in ("skerry.md", "Reglas de la casa: 1", "Lecciones: 1", "30 días"))
    assert [each["kind"] for each in as_json("restore", "--list")] == ["game"]
    assert "el juego entero" in output("restore", "--lang", "es")
    assert (len(bot.house_rules(skerry)), len(bot.lessons(skerry).taught())) == (1, 1)
    again = run("restore", "--lang", "es")
    assert (again.returncode, "No hay nada que recuperar" in again.stderr) == (2, True)


def test_a_house_rule_is_edited_and_an_older_rival_is_listed_as_not_in_force(bot):
    for text in ("Ties are shared.", "A die settles ties."):
        bot.add_house_rule(text, "shackleton", replaces="victory")
    assert as_json("house", "edit", "-g", "shackleton", "2", "A coin settles ties.")["replaces"].endswith("/victory")
    older, newer = output("house", "list", "-g", "shackleton").split("2. A coin")
    assert ("Not in force" in older, "Not in force" in newer) == (True, False)
    assert "A coin settles ties." in output("restore")
    assert bot.house_rules("shackleton")[1].text == "A die settles ties."


@pytest.mark.parametrize("command", [("export",), ("teach", "--export"), ("teach", "--worksheet")])
def test_only_an_earlier_export_is_overwritten_unless_forced(skerry, tmp_path, command):
    file, work = tmp_path / "mine", json.dumps({"id": "a", "title": "b", "text": "c", "questions": ["by hand"]})
    file.write_text(work)
    refused = run(*command, file, "-g", skerry)
    assert (refused.returncode, "--force" in refused.stderr, file.read_text()) == (2, True, work)
    output(*command, file, "-g", skerry, "--force", "--lang", "es")
    assert file.read_bytes() != work.encode()
    output(*command, file, "-g", skerry)
    if command[0] == "teach":  # a reply pasted under it
        file.write_bytes(file.read_bytes() + work.encode())
        assert run(*command, file, "-g", skerry).returncode == 2


def test_a_removal_or_a_restoring_that_is_killed_loses_nothing(bot, skerry, home, tmp_path):
    bot.add_house_rule("Nets are free.", skerry)
    whole = bot.passages(skerry)
    for name, command in {"removing": ("remove", "-g", skerry, "--yes"), "restoring": ("restore",)}.items():
        shutil.copytree(home, tmp_path / name)
        for step in count(1):
            shutil.rmtree(home)
            shutil.copytree(tmp_path / name, home)
            if run(*command, before=killed_at(step)).returncode == 0:
                break
            if (later := Rulebot(home)).removed():
                later.restore()
            assert later.passages(skerry) == whole
        assert step > 2
