"""The setup checklist of made-up books, of the bundled games, and of real books."""

from dataclasses import replace

import pytest

from rulebot.checklist import checklist
from rulebot.errors import InputError, PackError

BOARD, DEAL, COINS = "Put the board on the table.", "Deal five cards to each player.", "Each player takes 3 coins."
SETUP = f"# Bay\n\nA game for 2 to 5 players.\n\n## Setup\n\n{BOARD} {DEAL} {COINS}\n\n## Sailing\n\nSail once.\n\n"


@pytest.fixture
def load(bot, tmp_path):
    def import_book(text, game="bay", name="rules.md"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return bot.import_files([tmp_path / name], game).game

    return import_book


def texts(bot, players=None, game="bay"):
    return [step.quotes[0].text for step in bot.checklist(game, players).steps]


def keys(bot, players=None):
    return [step.key for step in bot.checklist("bay", players).steps]


@pytest.mark.parametrize(
    "steps",
    [
        ["Shuffle the deck. It has a red back.", "Then deal two cards."],
        ["Barajad el mazo.", "Cada capitán roba dos cartas. Son secretas.", "Por último, elegid un color."],
        ["Take a boat.", "Shuffle the deck. If you like storms, add them. Put them on top."],
    ],
)
def test_a_step_is_an_instruction_with_what_explains_it(bot, load, steps):
    load(f"## 2. Setup\n\n{' '.join(steps)}\n\n## 3. Sailing\n\nSail once.")
    assert texts(bot) == steps
    assert bot.checklist("bay").guessed_from


def test_lists_and_notes_stay_with_their_step(bot, load):
    load("## Setup\n\nEach player takes:\n\n- 2 boats\n- 1 net\n\nNote: Nets tear.\n\nShuffle.\n\n## Fog\n\nIt hides.")
    assert texts(bot) == ["Each player takes:\n• 2 boats\n• 1 net\nNote: Nets tear.", "Shuffle."]


def test_steps_that_the_book_numbers_are_no_guess(bot, load):
    load(f"## Setup\n\n1. {BOARD} {DEAL}\n2. {COINS}\n\n## Fog\n\nIt hides.")
    assert (texts(bot), bot.checklist("bay").notices) == ([f"{BOARD} {DEAL}", COINS], ())


def test_the_map_is_built_first_and_a_paragraph_for_one_count_is_only_for_it(bot, load):
    reef = "With three players, remove the reef."
    load(f"## Building the Map\n\nLay the tiles in a ring.\n\n## Setup\n\n{DEAL}\n\n{reef}\n\n## Fog\n\nIt hides.")
    assert (texts(bot, 2), texts(bot, 3)[2:]) == (["Lay the tiles in a ring.", DEAL], [reef])


@pytest.mark.parametrize(
    ("rule", "overridden"),
    [
        ("No cards are dealt.", True),
        ("Deal only three cards to each player.", True),
        ("Deal two extra cards to each player.", False),
        ("Do not deal storm cards.", False),
        ("The first player receives no cards.", False),
    ],
)
def test_a_variant_overrides_a_step_or_casts_doubt_on_it(bot, load, rule, overridden):
    load(f"{SETUP}## Variants\n\n### The Duel (2 players)\n\nSetup: {rule}\n\nScoring: Coins count twice.")
    found = bot.checklist("bay", 2)
    assert texts(bot, 2) == [rule, BOARD, *([] if overridden else [DEAL]), COINS]
    notes = {step.quotes[0].text: step.quotes[0].note for step in (*found.steps, *found.left_out)}
    assert [text for text, note in notes.items() if note and rule in note] == [DEAL]
    assert texts(bot, 3) == [BOARD, DEAL, COINS]


@pytest.mark.parametrize(
    "heading", ["Teams (4 players)", "Squall, for 3 to 5 players", "Advanced Setup\n\n### 4 Players"]
)
def test_a_variant_that_is_a_choice_is_only_offered(bot, load, heading):
    load(f"{SETUP}## {heading}\n\nNo cards are dealt.")
    assert texts(bot, 4) == [BOARD, DEAL, COINS]
    assert [quote.text for quote in bot.checklist("bay", 4).other_setups] == ["No cards are dealt."]


@pytest.mark.parametrize(
    ("section", "players", "binding"),
    [
        ("## Partida a dos\n\nRetirad el arrecife.", 2, True),
        ("## Variants\n\n### Hermit\n\nPlaying alone, add a ghost ship.", 1, True),
        ("## Variants\n\n### Mutiny\n\nWith five players, add a traitor.", 5, False),
        ("## Ties Between Two Players\n\nThe elder wins.", 2, False),
    ],
)
def test_rules_for_a_count_are_told_by_heading_or_opening(bot, load, section, players, binding):
    load(SETUP + section)
    assert texts(bot, players) == [section.rpartition("\n")[2]] * binding + [BOARD, DEAL, COINS]


def test_a_variant_s_setup_is_not_the_usual_one(bot, load):
    load(f"{SETUP}## Variants\n\n### Short Game\n\nSetup: Remove ten cards.")
    assert texts(bot, 3) == [BOARD, DEAL, COINS]


def test_a_game_stored_without_counts_gets_its_book_s(bot, load, home):
    load(SETUP)
    (home / "games/bay/game.yaml").write_text("format: 1\ntitle: Bay\n", encoding="utf-8")
    with pytest.raises(InputError, match="2, 3, 4, 5 players, not 6"):
        bot.setup("bay", 6)


def test_an_expansion_s_steps_follow_and_its_counts_are_added(bot, load, shelf):
    load(SETUP)
    load("# Reefs\n\nAn adventure for 2 to 6 players.\n\n## Setup\n\nAdd the reef.", name="a-reefs.md")
    game = shelf.open("bay").game
    passages = [
        replace(each, source=replace(each.source, expansion=("Reefs",))) if "reefs" in each.source.key else each
        for each in game.passages
    ]
    found = checklist(replace(game, passages=tuple(passages)), [], 6, "en")
    assert [step.quotes[0].text for step in found.steps] == [BOARD, DEAL, COINS, "Add the reef."]


def test_a_house_rule_stands_once_for_the_steps_of_its_passage(bot, load):
    load(SETUP)
    bot.add_house_rule("Use last night's table.", "bay", replaces=bot.setup("bay")[0].id)
    assert [quote.text for quote in bot.setup("bay")] == ["Use last night's table.", f"{BOARD} {DEAL} {COINS}"]


def test_solo_setup_says_what_the_rules_lack(bot):
    assert "no setup for solo" in bot.checklist("old-kings-crown", 1).notices[0]
    assert bot.checklist("shackleton", 1).notices == bot.checklist("old-kings-crown", 2).notices == ()
    solo, two = ({step.id: step.note for step in bot.setup("shackleton", count)} for count in (1, 2))
    assert "nothing here for solo" in solo["shackleton-base/setup-2"]
    assert two["shackleton-base/setup-2"] is None


def test_corrections_hold_for_one_count_or_for_all(bot, load, home):
    load(SETUP)
    board, deal, coins = keys(bot)
    bot.correct_setup("order", "bay", steps=[coins, board])
    bot.correct_setup("drop", "bay", steps=[deal], players=2)
    bot.correct_setup("reword", "bay", steps=[board], text="Use the mat.")
    assert (texts(bot, 2), texts(bot, 3)) == ([COINS, "Use the mat."], [COINS, DEAL, "Use the mat."])
    own, printed = bot.setup("bay", 2)[1:]
    assert (own.source.kind, own.replaces, printed.text, printed.replaced_by) == ("house", printed.id, BOARD, own.id)
    bot.correct_setup("restore", "bay", steps=[board])
    bot.correct_setup("reset", "bay", players=2)
    assert (texts(bot, 2), texts(bot, 3)) == ([BOARD, DEAL, COINS], [COINS, DEAL, BOARD])
    assert bot.validate(["bay"])[0].mistakes == ()
    bot.correct_setup("reset", "bay")
    assert not (home / "games/bay/setup.yaml").exists()


def test_the_host_puts_back_a_step_that_a_variant_overrode(bot, load):
    load(f"{SETUP}## Two Players\n\nNo cards are dealt.")
    bot.correct_setup("restore", "bay", steps=[bot.checklist("bay", 2).left_out[0].key], players=2)
    assert DEAL in texts(bot, 2)


def test_a_correction_leaves_the_search_s_index_alone(bot, shelf):
    before = shelf.open("world-order").digest
    bot.correct_setup("add", "world-order", text="Make tea.")
    assert (texts(bot, 2, "world-order")[-1], shelf.open("world-order").digest) == ("Make tea.", before)


def test_corrections_outlast_a_new_edition_or_say_that_they_did_not(bot, load):
    load(SETUP)
    board, deal, _ = keys(bot)
    bot.correct_setup("drop", "bay", steps=[board])
    bot.correct_setup("reword", "bay", steps=[deal], text="Deal plenty.")
    load(SETUP.replace("five cards", "six cards"))
    assert texts(bot) == [DEAL.replace("five", "six"), COINS]
    assert "has changed in the book" in bot.checklist("bay").notices[-1]


@pytest.mark.parametrize(
    ("action", "values", "cause"),
    [
        ("drop", {"steps": ["gone"]}, "no such step"),
        ("add", {"text": " "}, "either a text or one passage"),
        ("add", {"text": "x" * 1001}, "over the limit"),
        ("add", {"text": "Tea.", "players": 9}, "not 9"),
    ],
)
def test_a_bad_correction_is_refused(bot, action, values, cause):
    with pytest.raises(InputError, match=cause):
        bot.correct_setup(action, "world-order", **values)


def test_a_mistake_in_the_file_is_named_by_its_line(bot, load, home):
    load(SETUP)
    file = home / "games/bay/setup.yaml"
    file.write_text("format: 2\ncorrections:\n- action: drop\n  steps: [gone]\n", encoding="utf-8")
    assert bot.validate(["bay"])[0].mistakes == (f"{file}:4: there is no passage 'gone'",)
    file.write_text("format: 2\ncorrections:\n- action: reset\n- action: drop\n", encoding="utf-8")
    with pytest.raises(PackError, match=r"setup\.yaml:4: `drop` takes one step"):
        bot.setup("bay")


def test_corrections_travel_with_an_export_and_give_way_to_the_friend_s_own(bot, load, tmp_path):
    load(SETUP)
    bot.correct_setup("drop", "bay", steps=keys(bot)[:1])
    bot.export("bay", file := tmp_path / "bay.rulebot")
    bot.import_files([file], "cove")
    assert texts(bot, game="cove") == [DEAL, COINS]
    bot.correct_setup("add", "cove", text="Make tea.")
    assert "Yours was kept" in bot.import_files([file], "cove").warnings[0]
    assert texts(bot, game="cove") == [DEAL, COINS, "Make tea."]


def test_real_books(bot, shared):
    for book in ("fantasy-realms-es", "catan-en", "ticket-to-ride-en"):
        bot.import_files([shared / "rulebooks" / book / "rules.pdf"], book)
        assert all(step.text in bot.show(step.id).text for step in bot.setup(book, 3))
    two, three = (bot.checklist("fantasy-realms-es", count) for count in (2, 3))
    assert [step.quotes[0].source.page for step in two.steps] == [6, 2]
    assert [step.key for step in two.left_out] == [three.steps[0].key]
    assert [quote.source.page for quote in bot.checklist("catan-en", 4).guessed_from] == [2, 3, 4]
    assert len(bot.setup("catan-en", 3)) == len(bot.setup("catan-en", 4)) + 1
    assert len(bot.setup("ticket-to-ride-en", 5)) == 9
