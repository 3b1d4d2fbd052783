"""Whatever is removed or replaced comes back whole, and costs nothing that was added since."""

import os
import random
import re
import time
from datetime import UTC, datetime, timedelta

import pytest

from rulebot import InputError, Rulebot
from rulebot.packs import history, house
from rulebot.teaching import lessons as teaching

BASE = "shackleton-base"
SKERRY = {
    "Sailing": "On your turn, move one boat up to four spaces. A boat may never end its move on a reef.",
    "Storms": "When a storm card is drawn, every boat at sea loses one lantern. Boats in a harbour are safe.",
    "Trading": "In a harbour you may sell two fish for three coins, once in each of your turns.",
    "Winning": "The game ends when the last lighthouse is lit. The player with the most lanterns wins.",
}
CANALS = {"Locks": "A barge pays one coin at each lock that it passes.", "Horses": "A horse tows two barges at most."}


@pytest.fixture
def add_book(bot, tmp_path):
    def add(rules=SKERRY, game="skerry"):
        (book := tmp_path / "rules.md").write_text(
            "".join(f"## {title}\n\n{text}\n\n" for title, text in rules.items())
        )
        return bot.import_files([book], game)

    return add


def files(home):
    games = home / "games"
    return {path.relative_to(games): path.read_bytes() for path in games.rglob("*") if path.is_file()}


def texts(bot, game="skerry"):
    return [each.text for each in bot.passages(game)]


def settle(bot, question, text, game=BASE):
    lessons = bot.lessons(game)
    lessons.note_doubt(question)
    (doubt,) = (each for each in lessons.doubts() if each.question == question)
    return lessons.settle(doubt.id, text).passage


def test_two_doubts_settled_with_the_same_words_are_two_rules(bot):
    rules = [settle(bot, question, "No.") for question in ("May we trade?", "May we pass?")]
    assert [(each.id, each.question) for each in bot.house_rules(BASE)] == [
        (rules[0], "May we trade?"),
        (rules[1], "May we pass?"),
    ]
    assert [each.passage for each in bot.lessons(BASE).taught()] == rules


def test_the_same_words_may_replace_two_rules_and_repeating_them_loses_nothing(bot):
    one, other = (each.id for each in bot.passages(BASE)[:2])
    loose = bot.add_house_rule("We ignore this.", BASE)
    assert bot.add_house_rule("We ignore this.", BASE, replaces=one).id == loose.id
    bot.add_house_rule("We ignore this.", BASE, replaces=other)
    bot.add_house_rule("We ignore this.", BASE)
    assert [each.replaces for each in bot.house_rules(BASE)] == [one, other]


def test_an_edited_rule_keeps_its_id_its_lessons_and_its_earlier_words(bot):
    rule = settle(bot, "May we trade?", "No.")
    edited = bot.edit_house_rule("1", "Only on Sundays.", BASE)
    assert (edited.id, edited.text, edited.question) == (rule, "Only on Sundays.", "May we trade?")
    assert [each.dormant for each in bot.lessons(BASE).taught()] == [False]
    with pytest.raises(InputError, match="empty"):
        bot.edit_house_rule("1", " ", BASE)
    assert bot.restore().kind == "wording"
    assert bot.show(rule).text == "No."


def test_a_house_rule_goes_and_comes_back_with_its_lessons_and_in_its_place(bot):
    rule = settle(bot, "May we trade?", "No.")
    bot.add_house_rule("The host starts.", BASE)
    bot.remove_house_rule(rule, BASE)
    assert bot.lessons(BASE).taught() == []
    bot.add_house_rule("The winner tidies up.", BASE)
    bot.lessons(BASE).mark("who takes the moon?", "answered", "victory")
    assert "“May we trade? No.”" in bot.restore(lang="en").description
    assert [each.text for each in bot.house_rules(BASE)] == ["No.", "The host starts.", "The winner tidies up."]
    assert {each.passage for each in bot.lessons(BASE).taught()} == {rule, f"{BASE}/victory"}


def test_a_rule_whose_id_was_taken_meanwhile_comes_back_beside_the_other(bot):
    rule = bot.add_house_rule("We ignore this.", BASE, replaces="victory")
    bot.lessons(BASE).mark("who wins?", "answered", rule.id)
    bot.remove_house_rule("1", BASE)
    assert bot.add_house_rule("We ignore this.", BASE).id == rule.id
    bot.restore()
    old, new = bot.house_rules(BASE)
    assert (old.replaces, new.replaces) == (rule.replaces, None)
    assert [each.passage for each in bot.lessons(BASE).taught()] == [old.id]


def test_a_game_comes_back_byte_for_byte(bot, home, add_book):
    add_book()
    settle(bot, "May boats fly?", "No.", "skerry")
    bot.lessons("skerry").note_doubt("May boats dive?")
    (notes := home / "games/skerry/mine/deep").mkdir(parents=True)
    (notes / "notes.txt").write_text("not rulebot's")
    with (home / "games/skerry/sources/rules.yaml").open("a") as source:
        source.write("# checked against the box\n")
    held, before = bot.holdings("skerry"), files(home)
    assert (held.sources, held.house_rules, held.lessons, held.doubts) == (("rules.md",), 1, 1, 1)
    bot.remove("skerry")
    assert "skerry" not in [game.id for game in bot.games()]
    assert Rulebot(home).restore(game="Skerry").kind == "game"
    assert files(home) == before
    with pytest.raises(InputError, match="nothing to restore"):
        bot.restore()


def test_what_was_added_to_a_bundled_game_is_merged_with_what_came_since(bot):
    settle(bot, "May we trade?", "No.")
    bot.lessons(BASE).note_doubt("May we sing?")
    bot.remove(BASE)
    settle(bot, "May we pass?", "Yes.")
    bot.lessons(BASE).note_doubt("May we dance?")
    bot.restore()
    assert [each.text for each in bot.house_rules(BASE)] == ["No.", "Yes."]
    assert len(bot.lessons(BASE).taught()) == 2
    assert {each.question for each in bot.lessons(BASE).doubts()} == {"May we sing?", "May we dance?"}
    assert bot.removed() == []


def test_a_replaced_edition_comes_back_and_the_newer_is_kept_in_its_turn(bot, add_book):
    add_book()
    first = texts(bot)
    assert add_book().sources[0].outcome == "unchanged"
    assert bot.removed() == []
    assert add_book(SKERRY | {"Trading": "Fish cannot be sold."}).sources[0].outcome == "replaced"
    second = texts(bot)
    bot.add_house_rule("The host starts.", "skerry")
    assert bot.restore().kind == "edition"
    assert texts(bot) == [*first, "The host starts."]
    with pytest.raises(InputError, match="other things are kept"):
        bot.restore()
    (displaced,) = bot.removed()
    bot.restore(displaced.id)
    assert texts(bot) == [*second, "The host starts."]


@pytest.mark.parametrize(("since", "books"), [(CANALS, 2), (SKERRY, 1), (CANALS | {"Storms": SKERRY["Storms"]}, 2)])
def test_a_source_never_pushes_another_book_out(bot, add_book, since, books):
    add_book()
    bot.remove("skerry", "rules.md")
    add_book(since)
    bot.restore()
    assert len(bot.sources("skerry")) == books
    assert set(texts(bot)) == {*SKERRY.values(), *since.values()}


def test_a_part_of_a_removed_game_waits_for_the_game(bot, add_book):
    add_book()
    bot.remove("skerry", "rules")
    bot.remove("skerry")
    with pytest.raises(InputError, match="Restore the game first"):
        bot.restore("2")
    assert [bot.restore().kind for _ in range(2)] == ["game", "source"]
    assert texts(bot) == list(SKERRY.values())


def test_a_damaged_source_can_be_removed_and_restored(bot, home, add_book):
    add_book()
    (home / "games/skerry/sources/rules.yaml").write_text("passages: [")
    before = files(home)
    assert bot.holdings("skerry").sources == ("rules",)
    bot.remove("skerry", "rules")
    bot.restore()
    assert files(home) == before


@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_removals_is_taken_back_in_order(bot, home, add_book, seed):
    add_book()
    for number in range(4):
        settle(bot, f"May we do thing {number}?", "No.", "skerry")
        bot.lessons("skerry").note_doubt(f"What of matter {number}?")
    lessons, chance, states = bot.lessons("skerry"), random.Random(seed), []
    removals = [
        lambda: bot.remove_house_rule("1", "skerry"),
        lambda: bot.edit_house_rule("1", "Yes.", "skerry"),
        lambda: lessons.forget([lessons.taught()[-1].id]),
        lambda: lessons.dismiss(lessons.doubts()[0].id),
        lambda: add_book(SKERRY | {"Trading": "Fish cannot be sold."}),
    ]
    for remove in [*chance.sample(removals, len(removals)), lambda: bot.remove("skerry")]:
        states.append(files(home))
        remove()
    for state in reversed(states):
        bot.restore()
        assert files(home) == state


def test_what_is_kept_goes_after_its_time_and_a_damaged_record_hides_no_other(bot, home):
    for text in ("One.", "Two.", "Three."):
        bot.remove_house_rule(bot.add_house_rule(text, BASE).id, BASE)
    three, two, one = bot.removed()
    assert timedelta(days=29) < datetime.fromisoformat(one.until) - datetime.now(UTC) <= timedelta(days=30)
    old = home / "removed" / one.id / "record.yaml"
    assert old.read_text().startswith("format: 1")
    old.write_text(re.sub(r"time: .*", "time: '2020-01-01T00:00:00+00:00'", old.read_text()))
    (home / "removed" / three.id / "record.yaml").write_text("kind: [")
    assert bot.removed() == [two]
    assert not old.parent.exists()


def test_an_undo_outlives_the_process_and_spares_later_changes(bot, home):
    lessons = bot.lessons(BASE)
    first, second, third = (each.id for each in bot.passages(BASE)[:3])
    lessons.mark("who starts?", "answered", first)
    _, overruled = bot.undoable(lambda: lessons.mark("who starts?", "answered", second), BASE)
    rule, added = bot.undoable(lambda: bot.add_house_rule("The host starts.", BASE), BASE)
    lessons.mark("who starts?", "answered", third)
    lessons.mark("does the host start?", "answered", rule.id)
    bot.add_house_rule("The winner tidies up.", BASE)
    assert not any(added.encode() in path.read_bytes() + bytes(path) for path in home.rglob("*") if path.is_file())
    later = Rulebot(home)
    assert [later.undo(token) for token in (overruled, added, added, "guess")] == [True, True, False, False]
    assert [each.passage for each in lessons.taught()] == [third]
    assert [each.text for each in bot.house_rules(BASE)] == ["The winner tidies up."]


def test_undos_are_few_and_last_a_day(bot, home, monkeypatch):
    monkeypatch.setattr(history, "_UNDOS", 3)
    tokens = [bot.undoable(lambda n=n: bot.add_house_rule(f"Rule {n}.", BASE), BASE)[1] for n in range(5)]
    assert len(list((home / "undo").iterdir())) == 3
    assert bot.undo(tokens[4])
    for record in (home / "undo").iterdir():
        os.utime(record, (time.time() - 25 * 3600,) * 2)
    assert not bot.undo(tokens[3])


def test_past_the_limits_nothing_is_added_and_what_is_there_can_be_changed(bot, monkeypatch):
    monkeypatch.setattr(house, "MAX_HOUSE_RULES", 1)
    monkeypatch.setattr(teaching, "MAX_MARKS", 1)
    lessons = bot.lessons(BASE)
    bot.add_house_rule("The host starts.", BASE)
    lessons.mark("who starts?", "not_covered")
    with pytest.raises(InputError, match="at most 1 house rules"):
        bot.add_house_rule("The winner tidies up.", BASE)
    with pytest.raises(InputError, match="at most 1 marks"):
        lessons.mark("who tidies up?", "not_covered")
    bot.add_house_rule("The host starts.", BASE, replaces="victory")
    lessons.mark("who starts?", "answered", "victory")
    assert [len(bot.house_rules(BASE)), *(each.verdict for each in lessons.taught())] == [1, "answered"]


def test_an_export_overwrites_only_an_export_unless_forced(bot, tmp_path):
    bot.add_house_rule("The host starts.", BASE)
    (thesis := tmp_path / "thesis.docx").write_text("years of work")
    with pytest.raises(InputError, match="not an earlier export"):
        bot.export(BASE, thesis, force=False)
    assert thesis.read_text() == "years of work"
    bot.export(BASE, thesis, force=True)
    earlier = thesis.read_bytes()
    bot.add_house_rule("The winner tidies up.", BASE)
    bot.export(BASE, thesis, force=False)
    assert thesis.read_bytes() != earlier


def test_an_imported_export_leaves_the_tables_own_rules_in_force_and_can_be_taken_out(bot, home, tmp_path):
    settle(bot, "May we order pizza?", "No.")
    bot.add_house_rule("A die settles ties.", BASE, replaces="victory")
    bot.export(BASE, backup := tmp_path / "backup.rulebot")
    bot.edit_house_rule("1", "Only with pineapple.", BASE)
    bot.remove_house_rule("2", BASE)
    bot.add_house_rule("Ties are shared.", BASE, replaces="victory")
    before = files(home)
    report = bot.import_files([backup], BASE)
    assert [warning.code for warning in report.warnings] == ["imports.own_wording_kept", "imports.own_rule_first"]
    in_force = [each.text for each in bot.house_rules(BASE) if not each.superseded_by]
    assert in_force == ["Only with pineapple.", "Ties are shared."]
    bot.restore(bot.removed()[0].id)
    assert files(home) == before


def test_another_games_export_is_pointed_out_and_can_be_taken_out(bot, home, add_book, tmp_path):
    add_book()
    settle(bot, "May boats fly?", "No.", "skerry")
    bot.export("skerry", shared := tmp_path / "skerry.rulebot")
    bot.add_house_rule("The host starts.", BASE)
    before = files(home)
    (warning,) = bot.import_files([shared], BASE).warnings
    with pytest.raises(InputError, match="other things are kept"):
        bot.restore()
    bot.restore(warning.values["id"])
    assert files(home) == before


def test_an_edition_that_is_much_shorter_is_pointed_out(add_book):
    add_book()
    report = add_book({title: SKERRY[title] for title in ("Sailing", "Storms")})
    assert [warning.code for warning in report.warnings] == ["imports.much_shorter"]
