"""The worked examples of each game's rules, and the edges around them."""

import pytest

from rulebot.checker import check
from rulebot.errors import InputError

WO, SB, OKC = "world-order", "shackleton-base", "old-kings-crown"


@pytest.fixture
def work(games):
    return lambda game, rule, arguments: check(games[game], rule, arguments.split("; "), "en")


# fmt: off
POINTS = [
    (WO, "region", "region=mena black=1; US cubes=4; Russia cubes=3 armies=4; EU cubes=3 armies=1; "
     "China cubes=1 armies=0", {"US": 14, "Russia": 10, "EU": 7, "China": 1}),
    (WO, "region", "region=mena black=1; US cubes=4; China cubes=1 armies=1", {"US": 14, "China": 8}),
    (WO, "region", "region=europe; A cubes=2 armies=1; B cubes=2 armies=1; C cubes=0", {"A": 8, "B": 8, "C": 0}),
    (WO, "region", "region=africa; A cubes=4; B cubes=3; C cubes=2; D cubes=1", {"A": 11, "B": 7, "C": 4, "D": 1}),
    (WO, "region", "full=no; A cubes=4; B", {"A": 0, "B": 0}),
    (WO, "majority-token", "A money=121; B money=78; C money=54; D money=49", {"A": 5, "B": 3, "C": 1, "D": 0}),
    (WO, "majority-token", "A armies=8; B armies=5; C armies=5; D armies=0", {"A": 6, "B": 1, "C": 1, "D": 0}),
    (WO, "majority-token", "A allies=10; B allies=9; C allies=8; D allies=8", {"A": 7, "B": 4, "C": 0, "D": 0}),
    (WO, "threat", "region=central_asia; China armies=2; Russia armies=1; EU armies=1",
     {"China": 0, "Russia": -2, "EU": 0}),
    (WO, "threat", "region=central_asia; China armies=2; Russia armies=1; EU armies=2",
     {"China": 0, "Russia": -4, "EU": 0}),
    (WO, "threat", "region=europe; US armies=3; Russia armies=2 military_focus=yes; EU armies=1 token_allies=3",
     {"US": 0, "Russia": 0, "EU": 0}),
    (WO, "threat", "region=europe; EU armies=0; Russia armies=0 military_focus=yes", {"EU": 0, "Russia": 0}),
    (WO, "final", "US track=70 regions=14,9 led_regions=2 assets=1; China track=75 tokens=5 fdi_regions=7 "
     "executive_order=yes", {"US": 90, "China": 91}),
    (WO, "final", "A track=1 money=9; B track=1 money=8; C track=1 money=7; D track=1 money=6",
     {"A": 6, "B": 4, "C": 2, "D": 1}),
    (SB, "final", "A track=52 projects=3,4,5 labs=3,2 reputation=9 corporations=6", {"A": 94}),
    (SB, "final", "A track=52 reputation=0 damaged=4 sky_watch=5; B track=40 reputation=1", {"A": 36, "B": 41}),
    (OKC, "final", "A influence=18 lore=5 site_empty=yes favour=yes; B influence=20 lore=4 site_empty=no",
     {"A": 20, "B": 20}),
]
VALUES = [
    (WO, "investments", "fdi=1,1,3; engage_allies=2", 20),
    *((WO, "superpower", f"led_regions={count}", lost) for count, lost in enumerate((12, 8, 5, 2, 0, 0))),
    *((WO, "fdi-network", f"fdi_regions={count}", vp) for count, vp in enumerate((0, 0, 0, 2, 3, 4, 6, 8))),
    (WO, "sphere", "secured_regions=3", 6),
    (WO, "unused-cards", "assets=2 executive_order=yes", 7),
    (WO, "overflow", "resource=food stock=9 gained=4", 9),
    (WO, "overflow", "resource=services stock=9 gained=4", 30),
    (WO, "overflow", "resource=diplomacy stock=9 gained=4", 0),
    (WO, "overflow", "stock=6 gained=4", 0),
    (WO, "engage", "region=mena exhausted=3 diplomatic_focus=yes", 1),
    (WO, "engage", "region=africa exhausted=2,2", 0),
    (SB, "labs", "labs=0,1,3", 12),
    (SB, "goal", "tier=middle second=no reputation=7", 10),
    *((SB, "goal-bonus", f"reputation={level}", int(vp)) for level, vp in enumerate("0011112222333344")),
    *((SB, "upkeep", f"domes=0 reputation={level}", int(due)) for level, due in enumerate("0111122223333444")),
    (SB, "upkeep", "domes=3 workshops=1 engineers=1 laboratories=1 reputation=1", 6),
    (SB, "upkeep", "domes=1 workshops=1 engineers=2 reputation=0", 0),
    (SB, "unpaid-upkeep", "upkeep=6 credits=3 reputation=1", 4),
    (SB, "unpaid-upkeep", "upkeep=6 credits=9", 0),
    (SB, "reputation-floor", "loss=2 reputation=0 points=1", 1),
    (SB, "asteroid", "damaged=4 sky_watch=5", 16),
    *((SB, "asteroid", f"damaged=1 sky_watch={step}", int(vp)) for step, vp in enumerate("6655443322110")),
    (OKC, "lore-bonus", "lore=5 site_empty=yes", 2),
    (OKC, "lore-bonus", "site_empty=no", 0),
    (OKC, "location", "location=battlefield own_herald=yes rival_heralds=2", 5),
    (OKC, "location", "location=battlefield own_herald=yes rival_heralds=2 votes=2", 7),
    (OKC, "location", "location=battlefield own_herald=yes rival_heralds=2 broke_rivals=1", 4),
    (OKC, "location", "location=harvest_field own_herald=no", 1),
]
WINNERS = [
    (WO, "winner", "A points=9 first_majorities=1 cubes=9; B points=9 first_majorities=2; C points=8", "B"),
    (WO, "winner", "A points=9 first_majorities=1 cubes=3; B points=9 first_majorities=1 cubes=3; "
     "C points=9 first_majorities=1 cubes=2; D points=9 first_majorities=0", "A B"),
    (WO, "first-player", "US starting_points=5; Russia starting_points=5; EU starting_points=4", "Russia"),
    (WO, "turn-order", "EU points=3 money=5; China points=3 money=5; US points=4", "China"),
    (SB, "winner", "A points=80 reputation=7; B points=80 reputation=7; C points=79 reputation=15", "A B"),
    (SB, "winner", "level=yes; A reputation=7; B reputation=8", "B"),
    (SB, "crater", "A laboratories=1; B domes=2", "A"),
    (SB, "crater", "A row=0,1,3; B row=0,2,2; C row=3", "B"),
    (SB, "crater", "neutral=2; A size=1; B size=0", ""),
    (OKC, "winner", "A influence=18 lore=5 site_empty=yes; B influence=20 lore=4 site_empty=no favour=yes", "B"),
    (OKC, "winner", "Ana influence=18 lore=5 site_empty=yes favour=no order=1; "
     "Luis influence=20 lore=4 site_empty=no favour=no order=2", "Ana"),
    (OKC, "winner", "A influence=9 order=3; B influence=9 order=2; C influence=1 favour=yes", "B"),
    (OKC, "winner", "A influence=9; B influence=9 order=2; C influence=1 favour=yes order=1", "B"),
    (OKC, "winner", "A influence=9 order=1; B influence=9 favour=no", "A"),
    (OKC, "winner", "A influence=20 site_empty=yes; B influence=9", "A"),
    (OKC, "clash", "A cards=none supporters=3; B cards=2", "A"),
    (OKC, "clash", "extra_clash=yes; A cards=2 supporters=3; B cards=3", "B"),
    (OKC, "clash", "A cards=5 supporters=2; B cards=7; C cards=1", ""),
    (OKC, "bids", "A bid=7; B bid=9 order=3; C bid=9 order=2", "C"),
    (OKC, "turn-order", "A influence=7 order=1; B influence=7 order=3; C influence=2", "B"),
]
ASKED = [
    (WO, "winner", "A points=9 cubes=1; B points=9 first_majorities=1; C points=8", "first_majorities", "A"),
    (WO, "region", "region=europe; A cubes=5; B cubes=2; C cubes=2", "armies", "B C"),
    (WO, "turn-order", "A points=3 money=5; China points=3 money=5", "starting_money", "A"),
    (WO, "engage", "region=europe", "diplomatic_focus", ""),
    (SB, "upkeep", "domes=2 laboratories=1", "reputation", ""),
    (SB, "upkeep", "workshops=1 reputation=0", "engineers", ""),
    (SB, "crater", "A size=3; B size=3; C size=1", "row", "A B"),
    (OKC, "winner", "A influence=9; B influence=9; C influence=1", "favour", "A B"),
    (OKC, "winner", "A influence=9 favour=no; B influence=9 favour=no order=2", "order", "A"),
    (OKC, "winner", "A influence=18 site_empty=yes; B influence=19", "lore", "A"),
    (OKC, "winner", "A influence=18 lore=4; B influence=19; C influence=2 lore=4", "site_empty", "A"),
]
# fmt: on


@pytest.mark.parametrize(("game", "rule", "arguments", "points"), POINTS)
def test_points(work, game, rule, arguments, points):
    assert work(game, rule, arguments).result.points == points


@pytest.mark.parametrize(("game", "rule", "arguments", "value"), VALUES)
def test_values(work, game, rule, arguments, value):
    assert work(game, rule, arguments).result.value == value


@pytest.mark.parametrize(("game", "rule", "arguments", "winners"), WINNERS)
def test_winners(work, game, rule, arguments, winners):
    assert work(game, rule, arguments).result.winners == (tuple(winners.split()) or None)


@pytest.mark.parametrize(("game", "rule", "arguments", "figure", "players"), ASKED)
def test_only_what_would_change_the_outcome_is_asked_for(work, game, rule, arguments, figure, players):
    working = work(game, rule, arguments)
    assert (working.status, working.result) == ("needs_input", None)
    assert [(missing.figure, missing.players) for missing in working.missing] == [(figure, tuple(players.split()))]


@pytest.mark.parametrize("arguments", ["A money=9; B money=3", "A money=9; B money=3; C money=1"])
def test_majority_tokens_have_no_value_below_four_players(work, arguments):
    working = work(WO, "majority-token", arguments)
    assert (working.status, working.result) == ("not_covered", None)
    assert "no confirmed values" in working.message


def test_a_note_comes_only_with_a_result_that_rests_on_it(work):
    assert not work(WO, "threat", "region=europe; EU armies=1; Russia armies=2").result.notes
    assert (
        "per point of difference" in work(WO, "threat", "region=europe; EU armies=1; Russia armies=3").result.notes[0]
    )
    assert not work(
        WO, "overflow", "resource=diplomacy stock=9 gained=4"
    ).result.notes  # its passage has only background
    assert "Only one community source" in work(SB, "asteroid", "damaged=4 sky_watch=5").result.notes[0]


def test_the_working_says_what_it_took_for_granted(work):
    assert "include any lore bonus" in work(OKC, "winner", "A influence=9; B influence=8").result.steps[0]
    assert "0 black cubes" in work(WO, "region", "region=europe; A cubes=1").result.steps[-1]


def test_a_tied_clash_says_what_comes_next(work):
    working = work(OKC, "clash", "A cards=7; B cards=7")
    assert working.passages[0] == f"{OKC}/clash-tie"
    assert any("pass" in step for step in working.result.steps)


def test_a_tied_sheet_keeps_its_totals_while_it_asks(work):
    working = work(WO, "final", "A track=50 assets=1; B track=52; C track=3")
    assert working.totals == {"A": 52, "B": 52, "C": 3}
    assert [(missing.figure, missing.players) for missing in working.missing] == [("first_majorities", ("A", "B"))]


@pytest.mark.parametrize(
    ("game", "rule", "arguments", "places"),
    [
        (SB, "winner", "A points=9 reputation=1; B points=9 reputation=1; C points=3", {"A": 1, "B": 1, "C": 3}),
        (SB, "pad", "A points=4,5; B points=2 reputation=1; C points=5,-3 reputation=2", {"A": 1, "C": 2, "B": 3}),
        (
            OKC,
            "final",
            "A influence=9 lore=0; B influence=5 lore=0; C influence=5 lore=0 favour=yes",
            {"A": 1, "C": 2, "B": 3},
        ),
        (OKC, "winner", "A influence=30; B influence=5 lore=4; C influence=6", {"A": 1}),
    ],
)
def test_every_place_is_given(work, game, rule, arguments, places):
    assert list(work(game, rule, arguments).result.places.items()) == list(places.items())


def test_a_lower_place_that_is_open_does_not_hold_up_the_verdict(work):
    working = work(SB, "winner", "A points=9; B points=5; C points=5")
    assert working.result.places == {"A": 1, "B": 2, "C": 2}
    assert [(need.figure, need.players) for need in working.further] == [("reputation", ("B", "C"))]
    assert "are tied; tell me" in working.result.notes[0]


def test_an_extra_clash_is_only_for_the_tied(work):
    assert work(OKC, "clash", "Ana cards=9; Luis cards=9; Eva cards=7").sequel.arguments[-2:] == ("Ana", "Luis")
    three = "extra_clash=yes; Ana cards=2; Luis cards=4; Eva cards=7"
    assert work(OKC, "clash", three).missing[0].figure == "all_tied"
    with pytest.raises(InputError, match="Only the tied"):
        work(OKC, "clash", f"all_tied=no; {three}")


def test_the_sources_do_not_say_whether_a_total_can_be_negative(work):
    assert work(SB, "final", "A track=5 reputation=0 asteroid=12").status == "not_covered"
    result = work(SB, "final", "A track=5 reputation=0 asteroid=12; B track=1 reputation=0").result
    assert result.winners == ("B",) and "do not say" in result.notes[0]
    assert "5 (points on the track) + 0 (reputation) − 12" in result.steps[0]


@pytest.mark.parametrize(
    ("rule", "arguments", "named"),
    [
        ("investments", "engage_allies=2,1,1", "only one"),
        ("final", "A track=1 led_regions=2 fdi_regions=3", "just one"),
    ],
)
def test_what_a_player_has_only_one_of(work, rule, arguments, named):
    with pytest.raises(InputError, match=named):
        work(WO, rule, arguments)
