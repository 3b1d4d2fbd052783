"""House rules and marks are laid over the book's index: the answers are a fresh index's, and only what is new costs."""

import json
from dataclasses import replace

import numpy as np
import pytest

from rulebot import Rulebot
from rulebot.packs import pack as pack_module
from rulebot.packs.pack import PackFile
from rulebot.search.index import indexing, keywords
from rulebot.search.index.game_index import Index
from rulebot.search.index.index_store import IndexStore
from rulebot.search.models.networks import Models
from rulebot.types import no_progress

DRINK = "what if someone spills a drink"
NET = "how much does a new net cost"
FAR = "how far can my boat go"
SAILING = "skerry/sailing-57eb2"
QUESTIONS = (DRINK, NET, FAR, "¿qué pasa si alguien llega tarde?", "can I take back a move")
STORY = "We were playing at my cousin's last night and nobody could agree about anything at all. " * 9


@pytest.fixture
def embedded(monkeypatch):
    texts, embed = [], Models.embed
    monkeypatch.setattr(Models, "embed", lambda self, new: texts.extend(new) or embed(self, new))
    return texts


@pytest.fixture
def parsed(monkeypatch):
    names, parse = [], PackFile.parse
    monkeypatch.setattr(PackFile, "parse", lambda self: names.append(self.name) or parse(self))
    return names


@pytest.fixture
def memo(bot, skerry, shelf, cache):
    bot.add_house_rule("Whoever spills a drink loses two coins.", skerry)
    bot.lessons(skerry).mark(FAR, "answered", SAILING)
    bot.prepare(skerry)
    return cache / "indexes" / f"{shelf.open(skerry).cache_name}.table"


def teach(bot, passage, *questions):
    bot.lessons("skerry").learn(json.dumps({"id": passage, "questions": questions}).encode())


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def answers(bot, questions=(DRINK, FAR)):
    return [bot.ask(question, "skerry", explain=True) for question in questions]


def test_an_index_brought_up_to_date_step_by_step_answers_like_a_fresh_one(bot, skerry, home, cache, tmp_path):
    lessons, folder = bot.lessons(skerry), home / "games" / skerry
    added = [
        lambda: lessons.mark(FAR, "answered", SAILING),
        lambda: bot.add_house_rule("Whoever spills a drink loses two coins. They also mop it up.", skerry),
        lambda: teach(bot, bot.house_rules(skerry)[0].id, "[2] who cleans a spilt drink?", "is spilling punished?"),
        lambda: bot.add_house_rule("Quien llega tarde navega una casilla menos.", skerry, replaces=SAILING),
        lambda: lessons.mark(NET, "wrong", bot.ask(NET, skerry).passages[0].id),
        lambda: lessons.mark(DRINK, "answered", bot.house_rules(skerry)[0].id),
    ]
    edited = [
        lambda: lessons.mark(FAR, "not_covered"),
        lambda: edit(folder / "sources" / "house.yaml", "two coins", "a net"),
        lambda: edit(folder / "lessons" / "table.yaml", FAR, "can I take back a move"),
    ]
    removed = [lambda: bot.remove_house_rule("1", skerry), lambda: lessons.forget([lessons.taught("table")[-1].id])]
    before = None
    for number, steps in enumerate((added, edited, removed)):
        for step in steps:
            step()
            bot.prepare(skerry)
        (empty := tmp_path / f"cache-{number}").mkdir()
        (empty / "models").symlink_to(cache.resolve() / "models")
        after = answers(bot, QUESTIONS)
        for parsed in (pack_module._same, pack_module._house_rules, pack_module.lessons_in):
            parsed.cache_clear()
        assert after == answers(Rulebot(home, empty), QUESTIONS), number
        assert after != before, number
        before = after


def test_two_parts_hold_what_one_of_everything_would(bot, skerry, shelf, cache):
    rule = bot.add_house_rule("Quien derrama una bebida pierde una red. Además paga dos monedas.", skerry)
    teach(bot, SAILING, "[1] how far does a boat sail?", "can a boat sail twice?")
    teach(bot, rule.id, "[2] ¿cuánto pago si tiro la bebida?")
    bot.lessons(skerry).mark(FAR, "answered", SAILING)
    bot.lessons(skerry).mark(NET, "wrong", SAILING)
    pack, embed = shelf.open(skerry), Models(cache, no_progress).embed
    parts, whole = (
        IndexStore(cache).open(pack, None, embed, no_progress).index,
        Index(indexing.build(pack.game, pack.lessons, embed)),
    )
    assert len(whole.ties) == 2
    for name in ("spans", "first_sentence", "first_version", "ties", "owners", "asks", "mark_owners", "questions"):
        assert np.array_equal(getattr(parts, name), getattr(whole, name)), name
    assert all(map(np.array_equal, vars(parts.thesaurus).values(), vars(whole.thesaurus).values()))
    texts = [*whole.questions, *(text for each in pack.game.passages for text in each.text.values())]
    for term in {keywords.key(term) for text in texts for term in keywords.terms(text)}:
        for name in ("text", "headings", "asked"):
            assert np.array_equal(getattr(parts, name)[term], getattr(whole, name)[term])
    (vector,) = embed([DRINK])
    assert np.array_equal(parts.sentences.similarities(vector), whole.sentences.similarities(vector))
    assert np.array_equal(parts.sentences.nearest(vector, 5), whole.sentences.nearest(vector, 5))
    rows = np.arange(whole.sentences.count)[::-1]
    assert np.array_equal(parts.sentences.rows(rows), whole.sentences.rows(rows))


def test_one_more_mark_or_house_rule_is_all_that_is_read(bot, shelf, cache, embedded, parsed, monkeypatch):
    game, stemmed, terms = "old-kings-crown", [], keywords.terms
    for number in range(3):
        bot.lessons(game).mark(f"is zebra number {number} allowed", "not_covered")
        bot.add_house_rule(f"Whoever spills {number} drinks loses.", game)
    bot.prepare(game)
    book = cache / "indexes" / f"{game}@bundled.npz"
    written = book.stat().st_mtime_ns
    monkeypatch.setattr(keywords, "terms", lambda text: stemmed.append(text) or terms(text))
    monkeypatch.setattr(indexing, "build", None)

    def work():
        bot.prepare(game)
        done = set(embedded), set(stemmed), list(parsed)
        for each in (embedded, stemmed, parsed):
            each.clear()
        return done

    work()
    bot.lessons(game).mark("may a giraffe play", "answered", "clash-tie")
    assert work() == ({"may a giraffe play"}, {"may a giraffe play"}, ["lessons/table.yaml"])
    bot.add_house_rule("Giraffes go last.", game)
    assert work() == ({"Giraffes go last."}, {"Giraffes go last."}, ["sources/house.yaml"])
    bot.remove_house_rule("1", game)
    assert work() == (set(), set(), ["sources/house.yaml"])
    assert book.stat().st_mtime_ns == written


def test_a_new_process_embeds_only_the_new_mark(bot, skerry, home, memo, embedded):
    bot.lessons(skerry).mark(DRINK, "not_covered")
    Rulebot(home).prepare(skerry)
    Rulebot(home).prepare(skerry)
    assert embedded == [DRINK]


def test_a_change_to_the_book_embeds_no_mark_or_house_rule_again(bot, skerry, shelf, cache, memo, embedded):
    teach(bot, SAILING, "can a boat sail twice")
    bot.prepare(skerry)
    assert IndexStore(cache).state(shelf.open(skerry)) == "ready"
    assert set(embedded) <= {"can a boat sail twice"}  # another home's index may have lent even that


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: data[:2000] + b"?" * 64 + data[2064:]],
)
def test_a_damaged_memo_is_worked_out_again(bot, home, memo, damage, embedded):
    before = answers(bot)
    memo.write_bytes(damage(memo.read_bytes()))
    assert answers(Rulebot(home)) == before
    assert "Whoever spills a drink loses two coins." in embedded


def test_a_memo_that_a_slower_process_wrote_brings_no_old_mark_back(bot, skerry, home, memo):
    old = memo.read_bytes()
    bot.lessons(skerry).mark(FAR, "not_covered")
    before = answers(bot)
    memo.write_bytes(old)
    assert answers(Rulebot(home)) == before
    assert before[1].status == "not_covered"


def test_a_long_mark_is_embedded_in_part_and_holds_for_its_own_question_alone(bot, skerry, embedded):
    bot.prepare(skerry)
    embedded.clear()
    asked = f"{STORY} So what about the thing with the oars? {STORY} Can I do that?"
    bot.lessons(skerry).mark(asked, "answered", SAILING)
    bot.prepare(skerry)
    assert [len(text) < 250 for text in embedded] == [True]
    answer = bot.ask(asked.upper(), skerry)
    assert (answer.status, answer.passages[0].id) == ("answered", SAILING)
    other = asked.replace("the thing with the oars", "buying lighthouses, trading herring or mending torn nets")
    assert bot.ask(other, skerry).status != "answered"


def test_a_game_of_house_rules_alone_is_searched(bot, skerry):
    rule = bot.add_house_rule("Whoever spills a drink loses two coins.", skerry)
    bot.remove(skerry, "skerry")
    bot.lessons(skerry).mark(DRINK, "answered", rule.id)
    answer = bot.ask(DRINK, skerry)
    assert (answer.status, answer.passages[0].id) == ("answered", rule.id)


def test_a_card_written_into_the_house_rules_is_known_by_name(bot, skerry, home, shelf, memo):
    edit(home / "games" / skerry / "sources" / "house.yaml", "  text:", "  names: [Grog Barrel]\n  text:")
    pack = shelf.open(skerry)
    found = bot._search().search(pack, "what does grog barrel do", "en")
    assert [hit.passage.id for hit in found.cards] == [pack.game.passages[-1].id]


def test_a_game_is_the_same_with_its_house_rules_read_apart(bot, skerry, shelf):
    bot.add_house_rule("A boat sails as far as it likes.", skerry, replaces=SAILING)
    bot.add_house_rule("No sailing by night.", skerry, replaces=SAILING, sentence="1")
    pack = shelf.open(skerry)
    together = replace(pack, files=tuple(replace(file, bundled=file.stem == "house") for file in pack.files))
    assert together.book is together
    assert pack.book.game.passages == pack.game.passages[:-2]
    assert pack.game == together.game
