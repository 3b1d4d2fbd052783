import json

import pytest

from rulebot import __version__
from tests.conftest import ROOT
from tests.running import NO_NETWORK, as_json, output, run

QUESTION = "puedo robar influencia de la reserva comun?"
TIE = ("tie", "-g", "shackleton", "Ana points=80 reputation=7", "Luis points=80 reputation=9")
REPORT_IMPORTS = "import atexit; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"


def test_the_ruling_comes_first_and_a_bare_no_only_beside_its_own_question():
    heading, ruling, faq, *_, source = output("ask", "-g", "corona", *QUESTION.split()).splitlines()
    assert heading.startswith("[REGLA]")
    assert ruling.startswith("►Nunca se roba")
    assert faq.endswith("reserva común? No.")
    assert source.endswith("old-kings-crown/steal-from-supply")


def test_a_refusal_quotes_no_passage():
    arguments = ("ask", "-g", "corona", "what is the capital of Peru?")
    printed = output(*arguments)
    assert printed.startswith("[NOT COVERED]")
    assert not any(passage["text"][:40] in printed for passage in as_json(*arguments)["passages"])


def test_an_answer_has_the_documented_shape():
    answer = as_json("ask", "-g", "corona", QUESTION, "--explain")
    assert {name: answer[name] for name in ("schema", "question", "game", "lang", "status", "result", "needs")} == {
        **{"schema": 1, "question": QUESTION, "game": "old-kings-crown", "lang": "es", "status": "answered"},
        **{"result": None, "needs": []},
    }
    assert {"id", "title", "text", "source", "note"} <= set(answer["passages"][0])
    assert {"kind", "name", "section", "page"} <= set(answer["passages"][0]["source"])
    assert answer["passages"][0]["scores"]["score"] > answer["passages"][1]["scores"]["score"]


def test_a_prepared_question_needs_no_torch_and_no_network(bot):
    bot.prepare("corona")
    done = run("ask", "-g", "corona", QUESTION, before=NO_NETWORK + REPORT_IMPORTS)
    assert done.returncode == 0
    assert {"onnxruntime", "faiss"} <= set(done.stderr.split())
    assert not {"torch", "sentence_transformers"} & set(done.stderr.split())


@pytest.mark.parametrize(
    "arguments",
    [TIE, ("faq", "-g", "corona"), ("games",), ("ask", "-g", "shackleton", "Ana 80 puntos y Luis 75, ¿quién gana?")],
)
def test_what_needs_no_model_loads_none(arguments, tmp_path):
    done = run(*arguments, before=NO_NETWORK + REPORT_IMPORTS, env={"RULEBOT_CACHE": tmp_path / "empty"})
    assert (done.returncode, "numpy" in done.stderr.split()) == (0, False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_bad_line_of_a_batch_gets_an_error_in_its_place(encoding):
    good = json.dumps({"question": "¿cuántas rondas dura?", "game": "world-order"}, ensure_ascii=False)
    lines = [good, "{oops", '{"question": ""}', '{"question": "hi", "game": "zzz"}', "[1]", good]
    printed = output("ask", "--batch", "-", "--json", typed="\r\n".join(lines).encode(encoding))
    replies = [json.loads(line) for line in printed.splitlines()]
    assert [reply.get("line") for reply in replies] == [None, 2, 3, 4, 5, None]
    assert replies[0] == replies[-1]
    assert replies[0]["question"] == "¿cuántas rondas dura?"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("ask", "-g", "corona"), "empty"),
        (("ask", "-g", "coronna", "hi"), "nearest is 'old-kings-crown'"),
        (("ask", "hi", "--lang", "fr"), "es or en"),
        (("ask", "--batch", "nowhere.jsonl"), "nowhere.jsonl"),
        (("faq",), "Which game"),
        (("show", "world-order/engaje"), "world-order/engage"),
        (("tie", "-g", "corona", "Ana influence=3 favour=yes", "Luis influence=3 favour=yes"), "Favour"),
        (
            ("house", "add", "-g", "corona", "The dice decide.", "--replaces", "world-order/engage"),
            "not a printed rule",
        ),
        (("remove", "-g", "corona"), "nothing"),
        (("eval", ROOT / "README.md"), "README.md:1: not JSON"),
    ],
)
def test_a_wrong_call_exits_2_and_names_the_cause(arguments, cause):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert len(done.stderr.splitlines()) <= 2


def test_use_sets_the_game_for_later_commands():
    assert "The Old King's Crown" in output("use", "viejo", "rey")
    assert as_json("ask", "how many rounds are there")["game"] == "old-kings-crown"
    assert [game["id"] for game in as_json("games") if game["tonight"]] == ["old-kings-crown"]
    output("use", "--clear")
    assert as_json("ask", "how many rounds are there")["needs"] == ["game"]


def test_a_tie_shows_verdict_figures_steps_and_rule_in_that_order():
    printed = output(*TIE)
    places = [printed.index(part) for part in ("Luis wins", "Understood", "Working", "Rule applied")]
    assert places == sorted(places)
    assert as_json(*TIE)["result"]["winners"] == ["Luis"]


def test_the_score_sheet_asks_for_a_tiebreak_only_on_a_tie():
    tied = output("score", "-g", "corona", typed="Ana, Luis\n18\nlots\n20\n5\n0\nyes\nno\nno\nyes\n")
    assert "Favour" in tied.partition("[WORKED OUT]")[0]
    assert "[WORKED OUT] Luis wins" in tied
    clear = output("score", "-g", "corona", typed="Ana, Luis\n25\n20\n0\n0\nno\nno\n")
    assert "Favour" not in clear.partition("[WORKED OUT] Ana wins")[0]


def test_import_export_and_remove(tmp_path):
    assert "setup steps: 3" in output("import", ROOT / "tests/data/skerry.md", "-g", "skerry")
    output("export", "-g", "skerry", tmp_path)
    assert run("remove", "-g", "skerry").returncode == 2
    assert "Nothing was removed" in output("remove", "-g", "skerry", typed="n\n")
    output("remove", "-g", "skerry", typed="y\n")
    assert "skerry" not in output("games")
    assert as_json("import", tmp_path / "skerry.rulebot", "-g", "skerry")["created"]
    assert "3. The player who last ate fish" in output("setup", "-g", "skerry")


def test_a_users_text_stays_text():
    output("house", "add", "-g", "corona", "[bold red]Dice[/] {x} \x1b[2J\x1b]0;title\x07 decide")
    printed = output("house", "list", "-g", "corona")
    assert "[bold red]Dice[/] {x}" in printed
    assert not {"\x1b", "\x07"} & set(printed)


def test_chat_completes_a_sum_switches_game_and_learns(bot):
    typed = [
        *("Ana and Luis both have 80 points, who wins?", "Ana 7, Luis 9", "/nope"),
        *("how many rounds are there in World Order?", "y", "/ok 2", "/undo", "/nothing", "/quit", "never read"),
    ]
    printed = output("chat", "-g", "shackleton", typed="\n".join(typed))
    expected = ("[ONE MORE THING]", "Luis wins", "Unknown command", "Switch to World Order?", "6 rounds", "Taken back")
    places = [printed.index(part) for part in expected]
    assert places == sorted(places)
    assert [lesson.verdict for lesson in bot.lessons("world-order").taught()] == ["not_covered"]


def test_eval_counts_each_kind_of_question(tmp_path):
    sum_asked = "Ana 80 puntos y Luis 75, ¿quién gana?"
    lines = [
        {"question": QUESTION, "game": "corona", "evidence": ["NUNCA se roba, influencia"]},
        {"question": QUESTION, "game": "corona", "gold": ["old-kings-crown/about"]},
        {"question": "what is the capital of Peru?", "gold": []},
        {"question": sum_asked, "expect": {"winners": ["Ana"]}},
        {"question": sum_asked, "expect": {"winners": ["Luis"]}},
    ]
    (tmp_path / "asked.jsonl").write_text("\n".join(map(json.dumps, lines)))
    figures = as_json("eval", tmp_path / "asked.jsonl", "-g", "shackleton", "--failures")
    assert [figures[name] for name in ("top_1", "precision", "coverage", "computed_right", "computed_wrong")] == [
        50
    ] * 5
    assert (figures["right_refusals"], figures["false_answers"], figures["failed_lines"]) == (100, 0, [2, 5])


def test_version_and_completion():
    assert output("--version") == f"rulebot {__version__}\n"
    completing = {"_RULEBOT_COMPLETE": "complete_bash", "COMP_WORDS": "rulebot ask -g wo", "COMP_CWORD": "3"}
    assert output(env=completing).split() == ["world-order"]


@pytest.mark.parametrize(
    ("players", "hinted"),
    [
        (("Eva 3", "Ana points=5"), True),
        (("Jugador 2 points=5", "Ana"), False),
        (("Jugador 1 points=5", "Jugador 2"), False),
    ],
)
def test_a_figure_that_was_taken_for_part_of_a_name_is_pointed_out(players, hinted):
    printed = output("tie", "-g", "shackleton", *players)
    assert "[ONE MORE THING]" in printed
    assert ("for a name" in printed, '"Eva points=3"' in printed) == (hinted, hinted)
