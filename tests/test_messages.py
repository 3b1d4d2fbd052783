"""Whatever rulebot says, it can say in every language, and in a way that a person on the page can follow."""

import ast
import errno
import json
import pickle
import re
from copy import deepcopy
from dataclasses import asdict
from functools import cache
from string import Formatter

import pytest

from rulebot.errors import InputError, PackError, RulebotError, os_reason
from rulebot.importing import import_files
from rulebot.importing.readers.pdf import ocr, ocr_problem
from rulebot.importing.translations.identifying import KNOWN
from rulebot.messages import LOCALES, Message, catalogue, in_turn, some_of
from rulebot.packs.nodes import parse
from rulebot.paths import PACKAGE, write_whole
from rulebot.types import LANGUAGES
from rulebot.upkeep.doctor import examine

OTHERS = [lang for lang in LANGUAGES if lang != "en"]
# These list each language's own words, which are no translation of another's.
WORD_LISTS = {"columns", "importing", "layers", "sums", "words"}
AREAS = sorted({file.stem for file in LOCALES.glob("*/*.yaml")} - WORD_LISTS)
GAMES = sorted({file.parent.parent for file in PACKAGE.glob("checker/games/*/*/messages.yaml")})
CATALOGUES = [
    *(pytest.param(area, LOCALES, id=area) for area in AREAS),
    *(pytest.param("messages", folder, id=folder.name) for folder in GAMES),
]
TERMINAL_ONLY = {"terminal", "help"}
# These also hold texts that only the terminal says, or entries that are looked up by a name that is made elsewhere.
MIXED = {"answer", "checker", "common", "model", "setup", "teaching", "web"}
ERROR_AREAS = sorted(set(AREAS) - TERMINAL_ONLY - MIXED)
PARTS = {"cause", "terminal", "page"}
COMMAND = re.compile(
    r"`rulebot\b|\brulebot (ask|check|doctor|export|games|house|import|model|prepare|remove|restore|serve|sources"
    r"|teach|use|validate)\b(?! [a-z]{2,} [a-z]{2,})|(?<![\w-])--[a-z]|(?<![\w-])-[a-z]\b|RULEBOT_|\bsudo\b|\bdocs/"
)
# Names, units, and words that English and Spanish spell alike.
THE_SAME = re.compile(
    r"(?i)\b(rulebot|pdf|faq|ocr|qr|url|json|yaml|id|min|max|no|total|base|error|China|OTAN|solo|normal|final)\b"
)


def texts(lang, area, folder=LOCALES):
    """Every text of a catalogue, by its path of keys. A list of names to type counts by the first, which is shown."""

    def walk(entry, path):
        if isinstance(entry, dict):
            for key, inner in entry.items():
                yield from walk(inner, (*path, key))
        else:
            yield path, entry[0] if isinstance(entry, list) else entry

    return dict(walk(catalogue(lang, area, folder), ()))


def placeholders(text):
    """The checker's {names|has|have} only agrees with a value, which not every language needs to."""
    return {re.split(r"[.\[]", name)[0] for _, name, _, _ in Formatter().parse(text) if name and "|" not in name}


def is_pattern(path):
    return path[0] == "cues" or path[-1].endswith("_clashes")


def needs(code):
    area, name = code.split(".", 1)
    entry = catalogue("en", area)[name]
    return set().union(*map(placeholders, entry.values() if isinstance(entry, dict) else [entry]))


@cache
def nodes():
    files = sorted(PACKAGE.rglob("*.py"))
    return [(file, node) for file in files for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))]


def calls(*functions):
    """Each call of `Message` or `say`, with the expression of its code."""
    for file, node in nodes():
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in functions:
            position = node.func.id == "say"
            if len(node.args) > position:
                yield f"{file.relative_to(PACKAGE)}:{node.lineno}", node.args[position], node.keywords


def literals(code):
    if isinstance(code, ast.IfExp):
        return [*literals(code.body), *literals(code.orelse)]
    return [code.value] if isinstance(code, ast.Constant) else []


def matcher(expressions):
    """Matches the codes that these strings and f-strings can spell."""
    patterns = set()
    for each in expressions:
        pieces = each.values if isinstance(each, ast.JoinedStr) else [each]
        if pieces and isinstance(pieces[0], ast.Constant) and re.match(r"[a-z]+\.", str(pieces[0].value)):
            patterns.add("".join(re.escape(p.value) if isinstance(p, ast.Constant) else r"\w+" for p in pieces))
    return re.compile("|".join(sorted(patterns))).fullmatch


@pytest.mark.parametrize("lang", OTHERS)
@pytest.mark.parametrize(("area", "folder"), CATALOGUES)
def test_every_language_has_the_same_entries_parts_and_placeholders(area, folder, lang):
    english, other = texts("en", area, folder), texts(lang, area, folder)
    assert set(english) ^ set(other) == set()
    unlike = [
        path for path in english if not is_pattern(path) and placeholders(english[path]) != placeholders(other[path])
    ]
    assert unlike == []


@pytest.mark.parametrize("lang", OTHERS)
@pytest.mark.parametrize(("area", "folder"), CATALOGUES)
def test_no_text_is_left_in_english(area, folder, lang):
    english, other = texts("en", area, folder), texts(lang, area, folder)
    same = {
        path: text for path, text in english.items() if other.get(path) == text and not path[0].endswith(" examples")
    }
    words = {path: THE_SAME.sub("", re.sub(r"\{[^{}]*\}", "", text)) for path, text in same.items()}
    assert {path: same[path] for path in same if re.search(r"[^\W\d_]{3}", words[path])} == {}


@pytest.mark.parametrize("area", ERROR_AREAS)
def test_an_entry_is_a_text_or_has_only_the_known_parts(area):
    entries = catalogue("en", area)
    assert [name for name, entry in entries.items() if not (isinstance(entry, str) or set(entry) <= PARTS)] == []


def test_every_code_exists_and_is_given_the_values_that_it_needs():
    wrong, checked = [], 0
    for place, expression, keywords in calls("Message", "say"):
        if not (codes := literals(expression)):
            continue
        checked += 1
        given = {keyword.arg for keyword in keywords}
        try:
            needed = set().union(*map(needs, codes))
        except (KeyError, ValueError, FileNotFoundError):
            wrong.append(f"{place}: no entry {codes}")
            continue
        if not (given - {None} <= needed if None in given else given == needed):  # None stands for **values
            wrong.append(f"{place}: {codes} needs {needed}, not {given}")
    assert checked > 200
    assert wrong == []


def test_a_code_that_is_kept_in_a_table_exists():
    named = {node.value for _, node in nodes() if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    codes = [each.split(".") for each in named if re.fullmatch(r"[a-z]+\.[a-z_]*[a-z]", each)]
    codes = [(area, name) for area, name in codes if area in ERROR_AREAS and name not in ("yaml", "json")]
    assert codes
    assert [(area, name) for area, name in codes if name not in catalogue("en", area)] == []


def test_no_error_entry_is_unused():
    is_used = matcher(node for _, node in nodes() if isinstance(node, ast.Constant | ast.JoinedStr))
    codes = [f"{area}.{name}" for area in ERROR_AREAS for name in catalogue("en", area)]
    assert [code for code in codes if not is_used(code)] == []


def test_every_language_that_can_be_told_has_a_name():
    assert set(KNOWN) == set(catalogue("en", "languages"))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_page_is_never_told_to_use_the_terminal(lang):
    codes = (node for _, code, _ in calls("Message") for node in ast.walk(code))
    is_message = matcher(code for code in codes if isinstance(code, ast.Constant | ast.JoinedStr))
    shown = {
        (area, *path): text
        for area in set(AREAS) - TERMINAL_ONLY
        for path, text in texts(lang, area).items()
        if path[1:] != ("terminal",)
        and (area in (*ERROR_AREAS, "checker") or path[-1] in PARTS or is_message(f"{area}.{path[0]}"))
    }
    shown |= {(game.name, *path): text for game in GAMES for path, text in texts(lang, "messages", game).items()}
    assert {path: text for path, text in shown.items() if COMMAND.search(text)} == {}


@pytest.mark.parametrize(
    "text", ["Run `rulebot prepare`.", "Use: rulebot games", "add -g GAME", "--name", "RULEBOT_HOME"]
)
def test_a_command_would_be_noticed(text):
    assert COMMAND.search(text)


@pytest.fixture
def refusal(bot):
    with pytest.raises(InputError) as raised:
        bot.tie(["Ana points=80 reputation=99", "Luis points=80"], "shackleton-base", lang="es")
    return raised.value


@pytest.mark.parametrize(
    "copied",
    [
        deepcopy,
        lambda message: pickle.loads(pickle.dumps(message)),
        lambda message: Message.from_json(json.loads(json.dumps(message.to_json()))),
    ],
    ids=["deepcopy", "pickle", "json"],
)
def test_a_message_survives_copying_with_all_that_is_nested_in_it(copied, refusal):
    skipped = [Message("imports.skipped", cause=refusal), Message("reading.empty", name="a.txt")]
    message = Message("imports.no_rulebook", place="box", skipped=skipped)
    copy = copied(message)
    assert (copy, copy.code, copy.values) == (message, message.code, message.values)
    assert copy.worded("es") == f"No hay ningún reglamento en box. Omitido: {refusal} a.txt está vacío."


def test_a_checkers_error_is_in_the_askers_language_and_can_be_put_in_another(refusal):
    assert "reputación (Ana)" in str(refusal)
    assert refusal.worded("en").startswith("99 is impossible for reputation (Ana).")
    assert refusal.code == "checker.out_of_bounds"
    assert {"figure": "reputation", "player": "Ana", "value": 99}.items() <= refusal.values.items()


def test_a_damaged_pdf_is_refused_in_spanish(shelf, tmp_path):
    (file := tmp_path / "reglas.pdf").write_bytes(b"%PDF-1.4\n1 0 obj\n<<>>\nendobj\n")
    with pytest.raises(InputError, match=r"reglas\.pdf is cut off") as raised:
        import_files(shelf, "faro", [file])
    assert (raised.value.code, raised.value.values) == ("reading.pdf_cut_off", {"name": "reglas.pdf"})
    assert raised.value.worded("es").startswith("reglas.pdf está incompleto: falta el final del PDF.")


@pytest.mark.parametrize(
    ("data", "spanish"),
    [
        (b"a: 1\na: 2\n", "game.yaml:2: «a» aparece dos veces"),
        (b"a: [1\n", "game.yaml:2: el YAML está mal escrito: «"),
        (b"title: x\0y and more", "game.yaml:1: el archivo es binario"),
    ],
)
def test_a_mistake_in_yaml_keeps_its_file_and_line_in_spanish(data, spanish):
    with pytest.raises(PackError) as raised:
        parse(data, "game.yaml")
    assert raised.value.worded("es").startswith(spanish)


def test_an_imports_warnings_stay_messages_in_its_report(shelf, tmp_path):
    (folder := tmp_path / "faro").mkdir()
    (folder / "reglas.html").write_text("<p>Cada barco mueve <s>tres</s> dos casillas en su turno.</p>", "utf-8")
    (folder / "vacío.txt").touch()
    warnings = asdict(import_files(shelf, "faro", [folder]))["warnings"]
    assert warnings == ("Struck-out text was left out: “tres”.", "Skipped: vacío.txt is empty.")
    assert [warning.worded("es") for warning in warnings] == [
        "Se ha omitido el texto tachado: «tres».",
        "Omitido: vacío.txt está vacío.",
    ]


def test_a_nested_way_out_is_the_front_ends_own(monkeypatch):
    monkeypatch.setattr(ocr, "_program", lambda: None)
    warning = in_turn(Message("reading.pages_scanned", pages=Message("reading.page", number="2")), ocr_problem())
    assert "Instálalo con: " in warning.worded("es")
    assert warning.worded("es", "page").endswith("no está instalado. Hay que instalarlo en el ordenador del anfitrión.")


def test_the_systems_reasons_are_worded(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(RulebotError, match="Cannot write to") as raised:
        write_whole(tmp_path / "taken", b"")
    assert raised.value.values["reason"].code in ("files.is_folder", "files.permission_denied")
    assert os_reason(OSError(errno.ENOSPC, "?")).worded("es") == "el disco está lleno"
    assert os_reason(OSError(errno.EXDEV, "Cross-device link")).worded("es") == "Cross-device link"


def test_the_doctor_speaks_spanish(tmp_path):
    checks = {check.subject: check for check in examine(tmp_path, tmp_path)}
    model, game = checks["embedder"], checks["world-order"]
    assert (model.title.worded("es"), game.title.worded("es")) == ("modelo de búsqueda", "world-order")
    assert game.detail.worded("es").endswith("falta el índice")
    assert model.remedy.worded("es").startswith("Ejecuta `rulebot prepare`.")


def test_lists_read_as_each_language_has_them():
    spoken = [Message(f"languages.{lang}") for lang in ("fr", "de", "it")]
    message = Message("reading.other_language", name="x", languages=spoken)
    assert "French, German and Italian" in message
    assert "francés, alemán e italiano" in message.worded("es")
    assert some_of(["a"] * 1202, 2).worded("es") == "a, a y 1.200 más"
