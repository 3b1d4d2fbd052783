"""Help and usage errors, in each language."""

import re
import shlex

import pytest
import typer.main
from typer.testing import CliRunner

from rulebot.cli import help_page, speaking
from rulebot.cli.app import app
from rulebot.messages import catalogue, say
from rulebot.text import word_list
from rulebot.types import LANGUAGES
from tests.conftest import ROOT
from tests.running import output, run


def tree(command, *path):
    yield path, command
    for name, inner in getattr(command, "commands", {}).items():
        yield from tree(inner, *path, name)


COMMANDS = dict(tree(typer.main.get_command(app)))
every_command = pytest.mark.parametrize("path", COMMANDS, ids=lambda path: " ".join(path) or "rulebot")


@pytest.fixture(autouse=True)
def no_language_outlasts_the_test():
    yield
    speaking.name_language(None)


def help_of(path, lang):
    return (
        CliRunner().invoke(app, [*path, "--help", "--lang", lang], prog_name="rulebot", catch_exceptions=False).stdout
    )


@every_command
def test_every_command_has_an_example_and_a_place_in_the_manual(path):
    assert all(f"\n  {' '.join(('rulebot', *path))}" in help_of(path, lang) for lang in LANGUAGES)
    assert f"`{' '.join(path)}" in (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")


@every_command
def test_help_names_every_option_and_what_it_takes(path):
    printed = help_of(path, "es")
    assert "--lang es|en" in printed
    for parameter in COMMANDS[path].params:
        assert parameter.metavar or parameter.is_flag, parameter.name
        assert parameter.param_type_name == "argument" or all(flag in printed for flag in parameter.opts)


@every_command
def test_no_english_is_left_in_spanish_help(path):
    typed = r"(?m)^  rulebot .*$|(?<!\w)--?[\w-]+|^  [a-z]+  "  # examples, flags and the names of commands
    found = set(re.findall(r"\w+", re.sub(typed, "", help_of(path, "es")).lower()))
    english = word_list("en", "stop") - word_list("es", "stop")
    assert not found & {*english, "usage", "options", "arguments", "commands", "default", "required"} - {"a"}


def test_each_entry_is_used_and_translated(monkeypatch):
    used = set()
    monkeypatch.setattr(help_page, "say", lambda lang, key, **values: used.add(key[5:]) or say(lang, key, **values))
    for path in COMMANDS:
        help_of(path, "es")
    english, spanish = catalogue("en", "help"), catalogue("es", "help")
    assert used == set(english) == set(spanish)
    assert {key for key in used if english[key] == spanish[key] and not key.endswith(" examples")} == {
        "ID",
        "IP",
        "URL",
    }


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_examples_of_sums_work(lang):
    examples = [each for name in ("tie", "check", "score") for each in say(lang, f"help.{name} examples").splitlines()]
    for example in (each for each in examples if "=" in each and "azul" not in each):
        assert '"status": "computed"' in CliRunner().invoke(app, [*shlex.split(example)[1:], "--json"]).stdout, example


@pytest.mark.parametrize(
    "arguments", [("--lang", "es", "--help"), ("-h", "--lang=ES"), ("--lang", "es", "house", "add", "--help")]
)
def test_the_language_may_be_named_anywhere(arguments):
    assert output(*arguments).startswith("Uso: rulebot")


@pytest.mark.parametrize(("arguments", "heading"), [((), "Commands:"), (("house", "--lang", "es"), "Órdenes:")])
def test_without_a_command_the_help_is_the_error(arguments, heading):
    done = run(*arguments)
    assert (done.returncode, done.stdout, heading in done.stderr) == (2, "", True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("asc", "No existe la orden «asc». ¿Querías decir ask?"),
        ("house \x1b[2Jzz", "No existe la orden «zz».\nMira `rulebot house --help`."),
        ("games --jsn", "No existe la opción --jsn. ¿Querías decir --json?"),
        ("eval", "Falta indicar ARCHIVO."),
        ("import rules.pdf", "Falta la opción --game."),
        ("faq -g", "La opción -g necesita un valor"),
        ("games --json=3", "La opción --json no lleva valor."),
        ("setup -p dos", "--players tiene que ser un número entero."),
        ("serve --port 70000", "entre 0 y 65535"),
        ("setup -g world order", "Sobra «order»."),
    ],
)
def test_a_usage_error_names_the_cause_and_the_way_out(arguments, cause):
    done = run("--lang", "es", *arguments.split())
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 2)
    assert cause in done.stderr
    assert done.stderr.endswith("--help`.\n")


@pytest.mark.parametrize(("typed", "expected"), [("rulebot ti", "Calcula quién gana"), ("rulebot ask --mo", "pasajes")])
def test_a_shell_s_candidates_have_their_help(typed, expected):
    env = {"_RULEBOT_COMPLETE": "complete_zsh", "_TYPER_COMPLETE_ARGS": typed, "RULEBOT_LANG": "es"}
    assert expected in output(env=env)


def test_installing_completion_is_reported_in_the_language(tmp_path):
    env = {"HOME": tmp_path, "USERPROFILE": tmp_path, "_TYPER_COMPLETE_TEST_DISABLE_SHELL_DETECTION": 1}
    assert "Autocompletado de fish instalado" in output("--install-completion", "fish", "--lang", "es", env=env)
    assert list(tmp_path.rglob("rulebot.fish"))
