import json
import subprocess
import sys
import zipfile
from dataclasses import asdict

import pytest
from reportlab.pdfgen.canvas import Canvas

from rulebot.errors import InputError, RulebotError, UnclearGameError
from rulebot.importing import export_game, import_files, remove_source
from rulebot.importing.blocks import Block, Document
from rulebot.importing.store import gathering, listing
from rulebot.packs import folder, house
from rulebot.packs.shelf import Shelf
from rulebot.packs.to_yaml import dump

BOOK = """## Setup
1. Place the lighthouse in the middle of the table.
2. Deal five cards to each player.

## Tides
The tide rises at the end of each round and carries off every ship that is not moored. See Fog.

## Fog
A ship in fog cannot be attacked, and it moves one space less than it would in clear weather.

## End of the game
The game ends after round six. The player with the most coins wins.
"""
OTHER = "## Whales\nA whale blocks its space until somebody feeds it.\n\n## Krill\nKrill drifts north each morning.\n"
SOURCE = "format: 1\nsource: {kind: summary, name: Notes}\npassages:\n  - {id: %s, text: %s}\n"


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        path = tmp_path / "in" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def pdf(tmp_path):
    canvas = Canvas(str(tmp_path / "book.pdf"))
    canvas.drawString(72, 700, "Each player draws two cards at the start of the turn and then discards one of them.")
    canvas.save()
    return tmp_path / "book.pdf"


def stored(shelf):
    return {path: path.read_bytes() for path in (shelf.home / "games").rglob("*") if path.is_file()}


def by_title(shelf, game="faro"):
    return {passage.title.get("en"): passage for passage in shelf.open(game).game.passages}


def outcomes(report):
    return [(source.key, source.outcome) for source in report.sources]


def teach(shelf, game, passage, question):
    with shelf.changing(game) as changes:
        changes["lessons/table.yaml"] = dump({"asks": {passage.id: [question]}})


def test_a_first_import_creates_the_game_and_reports_what_it_found(shelf, write):
    tasks = []
    report = import_files(shelf, "faro", [write("rules.md", BOOK)], progress=lambda task, *_: tasks.append(task))
    (source,) = json.loads(json.dumps(asdict(report)))["sources"]
    assert (report.game, report.title, report.created) == ("faro", "Faro", True)
    assert [source[key] for key in ("format", "language", "passages", "setup_steps")] == ["markdown", "en", 5, 2]
    assert source["victory"] and source["game_end"]
    assert by_title(shelf)["Tides"].see == (by_title(shelf)["Fog"].id,)
    assert "Reading rules.md" in tasks


def test_the_same_bytes_change_nothing_and_keep_the_users_edits(shelf, write):
    import_files(shelf, "faro", [write("rules.md", BOOK)])
    path = shelf.folder("faro") / "sources" / "rules.yaml"
    path.write_bytes(path.read_bytes().replace(b"five", b"seven") + b"# mine\n")
    before = stored(shelf)
    assert outcomes(import_files(shelf, "Faro", [write("copy.md", BOOK)])) == [("rules", "unchanged")]
    assert stored(shelf) == before


@pytest.mark.parametrize("name", ["rules.md", "second-printing.txt"])
def test_a_new_edition_keeps_the_ids_of_unchanged_and_lightly_revised_passages(shelf, write, name):
    import_files(shelf, "faro", [write("rules.md", BOOK)])
    old = by_title(shelf)
    revised = BOOK.replace("one space", "two spaces").replace("## Tides", "## Reefs\nThey sink rafts.\n\n## Currents")
    report = import_files(shelf, "faro", [write(name, revised)])
    new = by_title(shelf)
    assert (outcomes(report), report.sources[0].kept_ids) == ([("rules", "replaced")], 5)
    assert (new["Fog"].id, new["Currents"].id, new["Currents"].see) == (
        old["Fog"].id,
        old["Tides"].id,
        (old["Fog"].id,),
    )
    assert "two spaces" in new["Fog"].text["en"]


def test_a_rewritten_passage_gets_a_new_id(shelf, write):
    import_files(shelf, "faro", [write("rules.md", OTHER)])
    old = by_title(shelf)["Krill"].id
    import_files(shelf, "faro", [write("rules.md", OTHER.replace("Krill drifts north each morning", "It is a food"))])
    assert by_title(shelf)["Krill"].id != old


def test_books_that_merely_share_a_name_are_both_kept(shelf, write):
    base, expansion = write("base/rules.md", BOOK), write("expansion/rules.md", OTHER)
    assert outcomes(import_files(shelf, "faro", [base, expansion])) == [("rules", "added"), ("rules-2", "added")]
    assert outcomes(import_files(shelf, "faro", [write("rules.txt", "Gulls steal bait.")])) == [("rules-3", "added")]
    write("expansion/rules.md", OTHER.replace("north", "south"))
    assert outcomes(import_files(shelf, "faro", [expansion])) == [("rules-2", "replaced")]


def test_a_whole_book_is_not_replaced_by_an_unrelated_namesake(shelf, write):
    for sentence in ("Whale {0} dives for {0} turns.", "Gull {0} steals {0} fish."):
        report = import_files(shelf, "faro", [write("rules.txt", "\n\n".join(map(sentence.format, range(12))))])
    assert outcomes(report) == [("rules-2", "added")]
    assert "Both are kept" in report.warnings[0]


def test_stray_accents_and_empty_questions_do_not_spoil_the_stored_file(shelf, write):
    import_files(shelf, "faro", [write("rules.md", "## Dice\nRoll 🎲.\n\n\u0301 Again.\n\n## Doubts\nQ:\n\nA:")])
    assert [passage.text["en"] for passage in shelf.open("faro").game.passages] == ["Roll 🎲.\nAgain."]


def test_a_folder_skips_what_is_no_rulebook(shelf, write):
    for name, text in {
        "box.png": "x",
        "empty.txt": "",
        ".hidden.md": OTHER,
        "ci.yaml": "a: b",
        "more/a.md": BOOK,
    }.items():
        write(name, text)
    report = import_files(shelf, "faro", [write("house.md", OTHER).parent])
    assert outcomes(report) == [("house-rules", "added"), ("a", "added")]
    assert all(name in " ".join(report.warnings) for name in ("box.png", "empty.txt", "ci.yaml"))


@pytest.mark.parametrize(
    ("typed", "game"),
    [
        ("shackleton", "shackleton-base"),
        ("Orden Mundial", "world-order"),
        ("shack", "shack"),
        ("the", "the"),
        ("¡Aventureros al Tren!", "aventureros-al-tren"),
        ("../../etc/faro", "etc-faro"),
        ("C:\\faro", "c-faro"),
        ("NUL", "nul-game"),
    ],
)
def test_what_the_user_types_names_a_game_within_the_home(shelf, write, tmp_path, typed, game):
    assert import_files(shelf, typed, [write("rules.md", BOOK)]).game == game
    assert (shelf.home / "games" / game / "sources" / "rules.yaml").is_file()
    assert {path.name for path in tmp_path.iterdir()} == {"home", "in"}
    assert shelf.find(typed) == game


def test_names_in_other_scripts_are_told_apart(shelf, write):
    names = ["三国杀", "将棋", "Манчкин 2", "将棋 2"]
    games = [import_files(shelf, name, [write("rules.md", BOOK)]).game for name in names]
    assert len(set(games)) == 4
    assert [shelf.find(name) for name in names] == games


@pytest.mark.parametrize("typed", ["Skerry", "islands"])
def test_a_part_of_a_name_changes_nothing(shelf, write, typed):
    import_files(shelf, "Skerry Islands", [write("rules.md", BOOK)])
    before = stored(shelf)
    with pytest.raises(UnclearGameError, match="-g skerry-islands") as raised:
        import_files(shelf, typed, [write("rules.md", OTHER)])
    assert (stored(shelf), raised.value.games) == (before, {"skerry-islands": "Skerry Islands"})
    assert import_files(shelf, typed, [write("rules.md", OTHER)], raised.value.title).created
    assert import_files(shelf, typed, [write("faq.md", BOOK)]).game == typed.lower()


def test_a_whole_title_settles_a_part_of_a_name(shelf, write):
    assert import_files(shelf, "shackleton", [write("rules.md", BOOK)], "Shackleton Base").game == "shackleton-base"


def test_an_upload_named_from_its_book_has_that_id_and_leaves_the_generic_name_free(shelf, write):
    for name, game, text in (("Lantern Bay", "lantern-bay", BOOK), ("Con", "con-game", OTHER)):
        report = import_files(shelf, "Rules", [write("rules.md", f"# {name}: Rules\n\n{text}")], "Rules")
        assert (report.game, report.title, report.created) == (game, name, True)
        assert "rules" not in shelf.spellings(game)
    book = shelf.open("lantern-bay").game
    targets = {target for passage in book.passages for target in passage.see}
    assert targets and targets <= book.by_id.keys()


def test_a_typed_id_stays_and_a_title_on_the_shelf_is_not_taken(shelf, write):
    first = import_files(shelf, "rules", [write("rules.md", f"# Lantern Bay: Rules\n\n{BOOK}")])
    second = import_files(shelf, "manual", [write("rules.md", f"# Lantern Bay: Rules\n\n{OTHER}")])
    assert [(each.game, each.title) for each in (first, second)] == [("rules", "Lantern Bay"), ("manual", "Manual")]


def test_an_export_gives_its_name_to_a_game_without_one(shelf, write, tmp_path):
    import_files(shelf, "Faro", [write("rules.md", BOOK)])
    house.add(shelf, "faro", "Fog lifts at dawn.", shelf.open("faro").game.passages[3].id)
    export_game(shelf, "faro", tmp_path / "faro.rulebot")
    friend = Shelf(tmp_path / "friend")
    assert import_files(friend, "Rules", [tmp_path / "faro.rulebot"], "Rules").game == "faro"
    ours, theirs = ([(p.id, p.replaces) for p in each.open("faro").game.passages] for each in (shelf, friend))
    assert ours == theirs


def test_a_new_title_does_not_rename_a_game_that_only_shares_a_word(shelf, write):
    assert import_files(shelf, "base", [write("rules.md", BOOK)], "Moon Base").game == "base"


@pytest.mark.parametrize("typed", ["", "..", "/", "x" * 201])
def test_a_name_that_names_nothing_is_refused(shelf, write, typed):
    with pytest.raises(InputError, match="game's name"):
        import_files(shelf, typed, [write("rules.md", BOOK)])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format: 1\npassages: [", "broken YAML"),
        ("format: 3\npassages: []", "upgrade"),
        ("format: 1\npassages: !!python/object/apply:os.getcwd []", "tags"),
        ("format: 1\npassages: " + "[" * 500, "nested deeper"),
        (SOURCE % ("../../x", "Text"), "not a valid name"),
        ("format: 1\nsource: {kind: imported, name: N, original: ../x}\npassages: []", "not a valid name"),
    ],
)
def test_one_bad_file_leaves_the_game_as_it_was(shelf, write, text, cause):
    import_files(shelf, "faro", [write("rules.md", BOOK)])
    before = stored(shelf)
    with pytest.raises(InputError, match=rf"bad\.yaml:\d+: .*{cause}"):
        import_files(shelf, "faro", [write("more.md", OTHER), write("bad.yaml", text)])
    assert stored(shelf) == before


def test_missing_files_and_the_limits_of_size_and_number(shelf, write, monkeypatch):
    monkeypatch.setattr(gathering, "MAX_FILE_BYTES", 200)
    monkeypatch.setattr(listing, "MAX_FILES", 1)
    path = write("rules.md", BOOK)
    write("more.md", OTHER)
    for bad, cause in (
        (path.with_name("no.md"), r"Cannot read .*no\.md"),
        (path, "larger"),
        (path.parent, "limit of 1"),
    ):
        with pytest.raises(InputError, match=cause):
            import_files(shelf, "faro", [bad])
    assert not shelf.has("faro")


def test_a_full_disk_leaves_the_game_as_it_was(shelf, write, monkeypatch):
    import_files(shelf, "faro", [write("rules.md", BOOK)])
    before = stored(shelf)

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(RulebotError, match="No space"):
        import_files(shelf, "faro", [write("more.md", OTHER)])
    assert stored(shelf) == before


def test_yaml_never_passes_for_bundled_nor_takes_a_bundled_id(shelf, write):
    bundled = shelf.open("world-order").game
    import_files(shelf, "world-order", [write("summary.yaml", SOURCE % ("world-order/setup-1", "Mine"))])
    game = shelf.open("world-order").game
    assert game.passages[:-1] == bundled.passages
    assert (game.passages[-1].source.kind, game.passages[-1].source.key) == ("imported", "summary-2")


def test_a_pack_folder_brings_its_tiebreak_glossary_and_questions(shelf, write):
    box = "format: 1\ntitle: El Faro\naliases: [World Order]\ntiebreak: {shared: yes, passages: [tide], figures: [%s]}"
    write("sources/notes.yaml", SOURCE % ("tide", "It rises"))
    write("glossary.yaml", "format: 1\nterms: [{en: tide, es: marea}]")
    write("questions.yaml", "format: 1\nasks: {tide: [Does it rise]}")
    place = write("game.yaml", box % "{name: coins, wins: highest}").parent
    assert import_files(shelf, "faro", [place]).title == "El Faro"
    pack = shelf.open("faro")
    assert (pack.box.tiebreak.passages, pack.box.aliases, pack.box.bundled) == (("faro/tide",), (), False)
    assert (len(pack.game.glossary), [lesson.passage for lesson in pack.lessons]) == (1, ["faro/tide"])
    before = stored(shelf)
    import_files(shelf, "faro", [place])
    assert stored(shelf) == before
    write("game.yaml", box % "{name: debts, wins: lowest}")
    import_files(shelf, "faro", [place])
    assert shelf.box("faro").tiebreak.links[0].figure == "debts"


def test_a_pdf_is_kept_until_its_source_is_removed(shelf, pdf):
    assert import_files(shelf, "faro", [pdf]).sources[0].pages == 1
    (source,) = shelf.open("faro").game.sources
    kept = shelf.folder("faro") / "originals" / source.original
    assert kept.read_bytes() == pdf.read_bytes()
    remove_source(shelf, "faro", "Book.pdf")
    assert not kept.exists()
    assert shelf.open("faro").game.sources == ()


def test_a_pdf_with_unread_pages_is_read_again(shelf, pdf, monkeypatch):
    first, second = Block("paragraph", "Draw a card.", page=1), Block("paragraph", "Then rest.", page=2)
    partial = Document((first,), 2, ("Page 2 needs OCR.",), complete=False)
    found = []
    for document in (partial, partial, Document((first, second), 2, (), (2,))):
        monkeypatch.setattr("rulebot.importing.readers.pdf.read_pdf", lambda *_, document=document: document)
        report = import_files(shelf, "faro", [pdf])
        found.append((report.sources[0].outcome, len(report.warnings)))
    assert found == [("added", 1), ("unchanged", 1), ("replaced", 0)]


def test_only_the_users_sources_can_be_removed_damaged_or_not(shelf, write):
    import_files(shelf, "world-order", [write("rules.md", BOOK)])
    for source, cause in (("summary", "comes with rulebot"), ("../game", "Name one of: rules")):
        with pytest.raises(InputError, match=cause):
            remove_source(shelf, "world-order", source)
    (shelf.folder("world-order") / "sources" / "rules.yaml").write_text("[", encoding="utf-8")
    remove_source(shelf, "world-order", "rules")
    assert "imported" not in {source.kind for source in shelf.open("world-order").game.sources}


def test_an_export_merges_into_a_friends_game_of_another_name(shelf, write, pdf, tmp_path):
    import_files(shelf, "faro", [write("rules.md", BOOK), pdf])
    fog = by_title(shelf)["Fog"]
    house.add(shelf, "faro", "Fog lasts two rounds.", fog.id)
    teach(shelf, "faro", fog, "can I shoot in mist")
    export_game(shelf, "faro", file := tmp_path / "gift")

    friend = Shelf(tmp_path / "friend")
    import_files(friend, "lighthouse", [write("old.md", BOOK.replace("one space", "a space"))])
    their_fog = by_title(friend, "lighthouse")["Fog"]
    house.add(friend, "lighthouse", "No whistling.", None)
    teach(friend, "lighthouse", their_fog, "is fog slow")
    report = import_files(friend, "lighthouse", [file])

    pack = friend.open("lighthouse")
    assert (outcomes(report), report.title) == ([("book", "added"), ("old", "replaced")], "Lighthouse")
    assert (report.lessons, report.house_rules) == (1, 1)
    assert [lesson.passage for lesson in pack.lessons] == [their_fog.id] * 2
    assert [rule.replaces for rule in house.house_rules(pack.game)] == [None, their_fog.id]
    assert [path.read_bytes() for path in friend.folder("lighthouse").glob("originals/*")] == [pdf.read_bytes()]
    before = stored(friend)
    import_files(friend, "lighthouse", [file, pdf])
    assert stored(friend) == before


def test_house_rules_with_the_same_words_on_different_points_all_survive_an_export(shelf, tmp_path):
    points = [
        {"question": "Can I trade on the first turn?"},
        {"question": "Can I move twice?"},
        {"replaces": "setup-12"},
        {"replaces": "victory"},
        {"replaces": "victory", "replaces_sentence": "Players still tied share the win."},
    ]
    rules = [{"id": f"house-{at}", "text": "No.", **point} for at, point in enumerate(points)]
    (own := shelf.folder("world-order") / "sources").mkdir(parents=True)
    (own / "house.yaml").write_bytes(dump({"source": {"kind": "house", "name": "House rules"}, "passages": rules}))
    export_game(shelf, "world-order", file := tmp_path / "gift")
    friend = Shelf(tmp_path / "friend")
    assert [import_files(friend, "world-order", [file]).house_rules for _ in range(2)] == [len(points), 0]
    assert house.house_rules(friend.open("world-order").game) == house.house_rules(shelf.open("world-order").game)


def test_an_export_of_a_bundled_game_holds_only_the_users_part(shelf, tmp_path):
    with pytest.raises(InputError, match="added nothing"):
        export_game(shelf, "world-order", tmp_path / "gift")
    house.add(shelf, "world-order", "Youngest starts.", "world-order/setup-12")
    export_game(shelf, "world-order", tmp_path / "gift")
    assert zipfile.ZipFile(tmp_path / "gift").namelist() == ["rulebot.yaml", "sources/house.yaml"]
    import_files(friend := Shelf(tmp_path / "friend"), "world-order", [tmp_path / "gift"])
    assert friend.open("world-order").game == shelf.open("world-order").game


@pytest.mark.parametrize(
    ("entry", "version", "cause"),
    [
        *((path, 1, "no part of a game") for path in ("../x.yaml", "/x.yaml", "sources/../../x.yaml", "run.py")),
        ("sources/..\\x.yaml", 1, "no part of a game"),
        ("sources/x.yaml", 3, "upgrade"),
    ],
)
def test_an_export_with_a_stray_path_or_a_later_format_is_refused(shelf, tmp_path, entry, version, cause):
    with zipfile.ZipFile(tmp_path / "gift", "w") as archive:
        archive.writestr("rulebot.yaml", f"format: {version}\ngame: faro")
        archive.writestr(entry, SOURCE % ("a", "Text"))
    with pytest.raises(InputError, match=cause):
        import_files(shelf, "faro", [tmp_path / "gift"])
    assert [path.name for path in tmp_path.iterdir()] == ["gift"]


# Imports its files, and waits for a line of input before its nth renaming of a file, or (0) before it takes the lock.
IMPORTER = """
import itertools, sys
from pathlib import Path
from rulebot.importing import import_files
from rulebot.packs.shelf import Shelf

home, stop, *files = sys.argv[1:]
renames = itertools.count(1)
def pause():
    print("paused", flush=True)
    input()
def watch(event, args):
    if event == "os.rename" and home in str(args[0]) and next(renames) == int(stop):
        pause()
def progress(task, done, total):
    if task == "Saving" and stop == "0":
        pause()
sys.addaudithook(watch)
import_files(Shelf(Path(home)), "faro", [Path(file) for file in files], progress=progress)
"""


def importer(home, stop, *files):
    command = [sys.executable, "-c", IMPORTER, home, str(stop), *files]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def test_a_killed_import_leaves_the_old_game_or_the_new(write, tmp_path):
    first, files = write("1/rules.md", BOOK), [write("rules.md", BOOK.replace("five", "six")), write("more.md", OTHER)]
    states = []
    for stop in range(1, 9):
        shelf = Shelf(tmp_path / str(stop))
        import_files(shelf, "faro", [first])
        old = shelf.open("faro").game
        with importer(shelf.home, stop, *files) as process:
            assert process.stdout.readline() == "paused\n"
            process.kill()
        left = shelf.open("faro").game
        import_files(shelf, "faro", files)
        states.append("old" if left == old else "new" if left == shelf.open("faro").game else "torn")
        assert set(folder.read_files(shelf.folder("faro"))) == {"game.yaml", "sources/rules.yaml", "sources/more.yaml"}
    assert states == ["old"] * 6 + ["new"] * 2


def test_imports_at_once_lose_nothing(shelf, write):
    texts = [BOOK, OTHER, "Gulls steal bait."]
    processes = [importer(shelf.home, 0, write(f"rules.{n}", text)) for n, text in enumerate(texts)]
    assert [process.stdout.readline() for process in processes] == ["paused\n"] * 3
    for process in processes:
        print(file=process.stdin, flush=True)
    assert [(process.communicate()[0], process.returncode) for process in processes] == [("", 0)] * 3
    assert len(shelf.open("faro").game.passages) == 8


def test_no_formats_library_loads_until_it_is_met():
    code = (
        "import sys, rulebot.importing; print({'pypdfium2', 'selectolax', 'markdown_it', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
