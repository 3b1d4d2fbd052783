"""Errors and reports come in the user's language."""

import ast
import json
import re
import shutil
from typing import get_args

import pytest

from rulebot.answer import Status
from rulebot.messages import catalogue
from rulebot.upkeep.evaluation import measures
from tests.conftest import ROOT
from tests.running import as_json, output, run

BOOK = ROOT / "tests" / "data" / "skerry.md"
SPANISH_SYSTEM = {"RULEBOT_LANG": "", "LC_ALL": "", "LC_MESSAGES": "", "LANG": "es_ES.UTF-8"}
# A library whose messages are two of the terminal's, so that the test knows their words.
LIBRARY = """
from rulebot import Rulebot, RulebotError
from rulebot.messages import Message
def prepare(self, game=None):
    self._progress(Message("terminal.standard_input"), 0, 0)
    raise RulebotError(Message("terminal.interrupted"))
Rulebot.prepare = prepare
Rulebot.ask = lambda self, *_, **__: prepare(self)
"""


@pytest.mark.parametrize(
    ("arguments", "env", "expected"),
    [
        (("ask", "who wins?", "--lang", "es"), {}, "Interrumpido."),
        (("--lang", "es", "ask", "who wins?"), {}, "Interrumpido."),
        (("ask", "¿quién gana?"), {}, "Interrumpido."),
        (("ask", "¿quién gana?", "--lang", "en"), SPANISH_SYSTEM, "Interrupted."),
        (("ask", "who wins the game?"), SPANISH_SYSTEM, "Interrupted."),
        (("prepare",), SPANISH_SYSTEM, "Interrumpido."),
        (("prepare",), {}, "Interrupted."),
    ],
)
def test_the_flag_comes_before_the_question_and_the_question_before_the_system(arguments, env, expected):
    done = run(*arguments, before=LIBRARY, env=env)
    progress = "Standard input" if expected == "Interrupted." else "La entrada estándar"
    assert (done.returncode, done.stderr) == (1, f"{progress}...\nrulebot: {expected}\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("ask", "¿quién gana?", "--batch", "-"), "Pon una pregunta o --batch"),
        (("ask", "-g", "world order", "--jsn", "¿quién gana?"), "No existe la opción"),
        (("doubts", "--rule", "Nadie puede mirar los descartes."), "Pon --settle ID"),
        (("use", "corona", "--clear", "--lang", "es"), "Pon un juego o --clear"),
        (("teach", "--part", "2", "--lang", "es"), "--part solo vale"),
        (("remove", "-g", "corona", "--lang", "es"), "viene con rulebot"),
    ],
)
def test_a_wrong_call(arguments, cause):
    done = run(*arguments)
    assert (done.returncode, cause in done.stderr) == (2, True), done.stderr


def test_an_unexpected_error():
    done = run("games", "--lang", "es", before="from rulebot import Rulebot; Rulebot.games = lambda *_, **__: 1 / 0")
    assert (done.returncode, "Error inesperado (ZeroDivisionError)" in done.stderr) == (1, True)


def test_a_bad_line_of_a_batch_is_not_in_the_last_one_s_language():
    typed = json.dumps({"question": "Ana 80 puntos y Luis 75, ¿quién gana?", "game": "shackleton"}) + "\n{oops"
    answer, error = map(json.loads, output("ask", "--batch", "-", "--json", typed=typed).splitlines())
    assert (answer["lang"], error["error"][:20]) == ("es", "The line is not JSON")
    assert "Línea 2: La línea no es JSON" in output("ask", "--batch", "-", typed=typed, env=SPANISH_SYSTEM)


def test_a_chat_s_errors_follow_its_language():
    typed = ["/undo", "Ana 80 puntos y Luis 75, ¿quién gana?", "/new", "/undo"]
    printed = output("chat", "-g", "shackleton", typed="\n".join(typed))
    assert printed.index("There is nothing to apply") < printed.index("Todavía no hay nada")


def test_a_game_s_life_in_spanish(tmp_path):
    def spanish(*arguments, **options):
        return output(*arguments, env=SPANISH_SYSTEM, **options)

    report = spanish("import", BOOK, "-g", "skerry")
    expected = ("un juego nuevo", "añadido como reglas", "pasos de preparación: 3", '"¿cómo termina la partida?"')
    assert [each for each in expected if each not in report] == []
    assert "skerry: sin errores" in spanish("validate", "skerry")
    assert re.search(r"bien +tus datos: ", run("doctor", env=SPANISH_SYSTEM).stdout)
    assert json.loads(run("doctor", "--json", env=SPANISH_SYSTEM).stdout)[1]["subject"] == "home"
    assert "Guardado en" in spanish("export", "-g", "skerry", tmp_path)
    refused = run("remove", "-g", "skerry", typed="n\n", env=SPANISH_SYSTEM)
    assert (refused.stderr[:6], refused.stdout) == ("¿Quito", "  Fuentes: skerry.md\nNo se ha quitado nada.\n")
    assert "Se ha quitado" in spanish("remove", "-g", "skerry", typed="Sí\n")
    assert "skerry" not in spanish("games")


def test_a_warning_in_json():
    report = as_json("import", BOOK, "-g", "skerry", "--lang", "es", before=LIBRARY)
    assert re.fullmatch(r"El juego está guardado.* Interrumpido\.", report["warnings"][-1])


def test_a_file_that_the_game_had(skerry, bot):
    assert "skerry.md: the game had this file already. Nothing changed." in output("import", BOOK, "-g", skerry)
    recast = output("import", BOOK, "-g", skerry, "--as", "expansion")
    assert ("Taken as expansion" in recast, "Nothing changed" in recast) == (True, False)
    assert bot.sources(skerry)[0].role == "expansion"


def test_two_books_of_one_name_are_told_apart(skerry, tmp_path):
    other = shutil.copy(ROOT / "scripts/training/data/practice/cloudwrights/rules.md", tmp_path / BOOK.name)
    assert "skerry.md (skerry-2): added" in output("import", other, "-g", skerry)
    assert set(re.findall(r"(?m)^(\S+) +skerry\.md", output("sources", "-g", skerry))) == {"skerry", "skerry-2"}


def test_eval_has_a_word_for_each_measure_and_status(tmp_path):
    needed = {*(f"measure_{name}" for name in measures([])), *(f"status_{name}" for name in get_args(Status))}
    assert needed <= set(catalogue("es", "terminal"))
    line = {"question": "Ana 80 puntos y Luis 75, ¿quién gana?", "expect": {"winners": ["Luis"]}}
    (tmp_path / "asked.jsonl").write_text(json.dumps(line))
    printed = output("eval", tmp_path / "asked.jsonl", "-g", "shackleton", "--failures", "--lang", "es")
    assert re.search(r"(?s)-> calculada: Gana Ana.*cuentas equivocadas +100\.0%", printed)


@pytest.mark.parametrize("file", sorted((ROOT / "rulebot" / "cli").glob("*.py")), ids=lambda file: file.name)
def test_the_code_has_no_sentence_and_names_no_missing_message(file):
    source = file.read_text(encoding="utf-8")
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    texts = [node.value for node in nodes if isinstance(node, ast.Constant) and node not in docstrings]
    assert [text for text in texts if isinstance(text, str) and re.search(r"[A-Za-z][a-z]+ [a-z]{2}", text)] == []
    assert set(re.findall(r"""(?:said\(["']|["']terminal\.)(\w+)["']""", source)) <= set(catalogue("es", "terminal"))
