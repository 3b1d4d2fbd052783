"""Arguments, forms, declared chains and the properties that hold for every rule."""

import json
import re
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebot.checker import check, describe, read, sheet, supply
from rulebot.checker.games import own_catalogue
from rulebot.errors import InputError
from rulebot.messages import catalogue
from rulebot.types import LANGUAGES

WO, SB, OKC = GAMES = "world-order", "shackleton-base", "old-kings-crown"
CHAIN = """
format: 1
title: Faros
tiebreak:
  shared: {shared}
  figures:
    - {{name: points, wins: highest, es: [puntos]}}
    - {{name: wrecks, wins: lowest, en: [wrecks, shipwrecks], es: [naufragios]}}
"""


def declared(shelf, shared):
    shelf.folder("faros").mkdir(parents=True)
    (shelf.folder("faros") / "game.yaml").write_text(CHAIN.format(shared=shared), encoding="utf-8")
    return shelf.open("faros").game


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_a_form_and_an_example_that_runs(games, game, lang):
    for form in describe(games[game], lang):
        working = check(games[game], form.name, form.example, lang)
        assert working.status == "computed"
        assert form.passages and set(form.passages) <= set(working.passages)
        assert check(games[game], form.name, working.arguments, lang) == working
        assert json.loads(json.dumps(asdict(form)))["figures"][0]["label"]
    assert sheet(games[game], lang).name == "final"


@pytest.mark.parametrize("game", [None, *GAMES])
def test_the_languages_have_the_same_messages(games, game):
    def shape(lang):
        entries = own_catalogue(games[game], lang, "messages") if game else catalogue(lang, "checker")
        holes = {key: set(re.findall(r"{(\w+)}", text)) for key, text in entries["messages"].items()}
        return holes, set(entries["rules"]), set(entries["figures"]), set(entries["asks"]), set(entries["said"])

    assert shape("en") == shape("es")


def test_spanish_names_and_loose_typing_give_the_same_result(games):
    clean = check(games[WO], "region", ["region=mena", "Ana María cubes=3", "Luis cubes=1"], "es")
    loose = ["Región = Oriente Medio", "Ana María:  CUBOS = 3,", "Luis", "cubos=1"]
    assert check(games[WO], "Región", loose, "es") == clean
    assert clean.result.verdict == "Puntos: Ana María 13, Luis 8."


@pytest.mark.parametrize(
    ("game", "rule", "arguments", "named"),
    [
        (OKC, "winner", "Ana influence=1 favour=yes; Luis influence=2 favor=sí", "Ana and Luis.*Favour"),
        (OKC, "winner", "Ana order=1; Luis order=1", "Order Track"),
        (OKC, "winner", "Ana favour=perhaps; Luis", "perhaps"),
        (SB, "labs", "labs=4", "4 is impossible.*Laboratory"),
        (SB, "labs", "labs=1,1,1,1", "too many"),
        (SB, "upkeep", "workshops=0 engineers=1", "no Workshop"),
        (SB, "crater", "A row=2; B row=2", "same size"),
        (SB, "winner", "Ana points=1; ána points=2", "ána is listed twice"),
        (SB, "winner", "Ana points=1 points=2; Luis", "twice"),
        (SB, "winner", "Ana luck=1; Luis", "luck.*points, reputation"),
        (SB, "winner", "Ana points=1.5; Luis", "1.5"),
        (SB, "winner", "Ana points=1", "2 to 4 players"),
        (SB, "winner", "points=1", "Whose"),
        (SB, "winner", "Ana 80; Luis 78", "Ana 80.*not a figure"),
        (SB, "winner", "A" * 600, "too long"),
        (SB, "luck", "", "luck.*winner"),
        (WO, "winner", "Ana cubes=-1; Luis", "−1 is impossible for cubes"),
        (WO, "winner", "US points=1; EEUU points=2", "EEUU is listed twice"),
        (WO, "region", "region=narnia; A cubes=1", "narnia.*europe"),
        (WO, "threat", "Ana armies=1; Russia armies=1", "who Ana plays"),
        (WO, "final", "Russia track=1 fdi_regions=3", "Only China"),
    ],
)
def test_impossible_input_is_named(games, game, rule, arguments, named):
    with pytest.raises(InputError, match=named):
        check(games[game], rule, arguments.split("; "), "en")


def test_an_error_is_in_the_language_asked_for(games):
    with pytest.raises(InputError, match="4 es imposible"):
        check(games[SB], "laboratorios", ["astronautas=4"], "es")


def test_supply_answers_a_prompt(games):
    arguments = ("Ana María cubes=3", "Luis cubes=3")
    for figure, player, value in (
        ("region", None, "Asia Central"),
        ("armies", "ana maría", 2),
        ("armies", "Luis", "1"),
    ):
        working = check(games[WO], "region", arguments, "en")
        assert working.missing[0].figure == figure
        arguments = supply(working.arguments, figure, player, value)
    assert check(games[WO], "region", arguments, "en").result.points == {"Ana María": 11, "Luis": 7}


def test_a_declared_chain_gives_a_game_its_winner(shelf):
    game = declared(shelf, "yes")
    assert check(game, "winner", ["Ana puntos=9 naufragios=2", "Luis points=9 wrecks=1"], "es").result.winners == (
        "Luis",
    )
    assert check(game, "winner", ["A points=9 wrecks=1", "B points=9 wrecks=1"], "en").result.winners == ("A", "B")
    assert check(game, "winner", sheet(game, "en").example, "en").result.winners == ("Ana",)
    question = "Ana and Luis both have 40 VP. Ana has two shipwrecks and Luis 3. Who wins?"
    assert read(game, question, "en").result.winners == ("Ana",)


def test_a_chain_that_runs_out_gives_no_verdict(shelf):
    assert check(declared(shelf, "no"), "winner", ["A points=9 wrecks=1", "B points=9 wrecks=1"], "en").result is None


def test_checking_loads_nothing_heavy():
    code = "import sys, rulebot.checker; print([m for m in sys.modules if 'numpy' in m or 'checker.sentences' in m])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "[]\n"


def draw_figures(data, figures):
    """Small values, so that ties are common, with some figures left out."""
    typed = {}
    for figure in figures:
        if data.draw(st.integers(0, 9)) < (9 if figure.required else 5):
            number = st.integers(max(figure.low or 0, 0), min(figure.high or 0, max(figure.low or 0, 0) + 3)).map(str)
            values = {
                "number": number,
                "numbers": st.lists(number, min_size=1, max_size=2).map(",".join),
                "yes-no": st.sampled_from(["no", "yes"]),
                "choice": st.sampled_from([choice.name for choice in figure.choices] or [""]),
            }
            typed[figure.name] = data.draw(values[figure.kind])
    return " ".join(f"{name}={value}" for name, value in typed.items())


def draw_arguments(data, form):
    names = (form.names or "ABCD")[: data.draw(st.integers(form.min_players, form.max_players))]
    own = [figure for figure in form.figures if figure.per_player]
    table = draw_figures(data, [figure for figure in form.figures if not figure.per_player])
    return table, [f"{name} {draw_figures(data, own)}" for name in names]


@settings(max_examples=250)
@given(data=st.data())
@pytest.mark.parametrize("game", GAMES)
def test_the_order_of_the_players_never_matters(games, game, data):
    form = data.draw(st.sampled_from(describe(games[game], "en")))
    table, players = draw_arguments(data, form)

    def outcome(order, lang):
        with suppress(InputError):
            working = check(games[game], form.name, [table, *order], lang)
            result = working.result
            asked = {(missing.figure, frozenset(missing.players)) for missing in working.missing}
            return working.status, asked, result and (set(result.winners or ()), result.points, result.value)

    assert outcome(players, "en") == outcome(data.draw(st.permutations(players)), "es")


@given(scores=st.lists(st.tuples(st.integers(0, 3), st.integers(0, 1)), min_size=2, max_size=4), gain=st.integers(1, 3))
@pytest.mark.parametrize(
    ("game", "figures"),
    [
        (WO, "points={0} first_majorities={1} cubes=1"),
        (SB, "points={0} reputation={1}"),
        (OKC, "influence={0} lore=2 site_empty={1} favour=no order={2}"),
    ],
)
def test_more_points_never_loses(games, game, figures, scores, gain):
    def winners(extra):
        players = [f"P{n} " + figures.format(a + extra * (n == 1), b, n) for n, (a, b) in enumerate(scores, 1)]
        return check(games[game], "winner", players, "en").result.winners

    before, after = winners(0), winners(gain)
    assert after == ("P1",) if "P1" in before else set(after) <= {"P1", *before}


def test_a_crater_tie_is_settled_by_the_nearest_sector_alone(games):
    game = games["shackleton-base"]
    assert check(game, "crater", ["Ana size=4 nearest=1", "Luis size=4 nearest=2"], "en").result.winners == ("Luis",)
    assert check(game, "crater", ["Ana size=5 nearest=1", "Luis size=4 nearest=2"], "en").result.winners == ("Ana",)
    assert check(game, "crater", ["Ana size=4 nearest=1", "Luis size=4"], "en").missing[0].players == ("Luis",)
    for impossible in ("nearest=2", "nearest=4", "nearest=6"):
        with pytest.raises(InputError):
            check(game, "crater", [f"Ana size=4 {impossible}", "Luis size=4 nearest=2"], "en")


@pytest.mark.parametrize(
    ("game", "rule", "arguments", "said"),
    [
        (OKC, "turn-order", "Eva influence=9; Ana influence=5; Luis influence=5",
         "Primero Eva; Ana y Luis invierten su orden anterior."),
        (OKC, "turn-order", "Eva influence=9; Yo influence=5; Luis influence=5", "Luis y tú invertís vuestro orden"),
        (OKC, "winner", "Ana influence=5; Luis influence=5", "¿Quién tiene el favor: Ana, Luis o ninguno?"),
        (OKC, "winner", "Yo influence=5 favour=yes; Luis influence=5", "Tienes el favor"),
        (OKC, "clash", "extra_clash=yes; Ana cards=2; Luis cards=4", "Ana: fuerza 2."),
        (SB, "winner", "Eva points=9; Ana points=5; Luis points=5", "Ana y Luis empatan en el 2.º puesto."),
        (SB, "winner", "Eva points=9; Ana points=5; Luis points=5", "empatan; dime su reputación para desempatar"),
        (SB, "winner", "Yo points=9; Ana points=5", "Vas por delante."),
        (SB, "winner", "Yo points=5; Ana points=5", "¿Cuánta reputación tenéis Ana y tú?"),
        (SB, "pad", "Ana points=10,3; Luis points=1", "Ana: 10 + 3\n"),
        (WO, "threat", "region=europe; EU armies=1; Russia armies=1", "Nadie supera su defensa: no pierde PV."),
        (WO, "final", "A track=1 money=1; B track=1 money=2; C track=1 money=3", "«PV de fichas de mayoría»"),
    ],
)  # fmt: skip
def test_the_working_reads_as_a_player_would_say_it(games, game, rule, arguments, said):
    working = check(games[game], rule, arguments.split("; "), "es")
    lines = [*working.understood, working.message or "", *(missing.prompt for missing in working.missing)]
    lines += [*working.result.steps, *working.result.notes] if working.result else []
    assert said in "\n".join(lines)


def test_a_row_that_subtracts_takes_no_sign(games):
    with pytest.raises(InputError, match="Escríbelo sin signo: ya se resta"):
        check(games[SB], "final", ["Ana track=9 reputation=1 asteroid=-4"], "es")


@pytest.mark.parametrize("game", ["world-order", "shackleton-base", "old-kings-crown"])
def test_each_example_in_spanish_is_the_same_sum(bot, game):
    forms = bot.rules(game, lang="es")
    assert any(form.typed_example != form.example for form in forms)
    for form in forms:
        one, other = (bot.check(form.name, each, game, lang="es") for each in (form.example, form.typed_example))
        assert one.result == other.result is not None
