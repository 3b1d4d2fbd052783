"""`Rulebot`: the one door that the command line, the chat, the page and other programs go through.

Each method imports what it needs when it is called, so that a tie never waits for the search or the importer to load.
"""

from __future__ import annotations

import importlib
import os
import threading
import zlib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from rulebot.answer import Answer, Context, Quote
from rulebot.errors import InputError, PackError
from rulebot.languages import language, language_of_figures
from rulebot.messages import Message
from rulebot.packs import browsing, sheets, switching, topics
from rulebot.packs.folder import BOX, SETUP
from rulebot.packs.quoting import label, quote
from rulebot.packs.shelf import Shelf
from rulebot.paths import default_cache, default_home
from rulebot.text import slug, tidy_question
from rulebot.types import Game, Progress, Source, Term, localise, no_progress

if TYPE_CHECKING:
    from rulebot.answering.reader.connecting import ModelStatus
    from rulebot.checker import RuleForm
    from rulebot.checklist import Checklist
    from rulebot.importing import ImportReport
    from rulebot.importing.readers.pdf.picture import MarkedPage
    from rulebot.packs.history import Removal
    from rulebot.search.searcher import Searcher
    from rulebot.teaching import Lessons
    from rulebot.upkeep.doctor import Check
    from rulebot.upkeep.evaluation import Evaluation
    from rulebot.upkeep.restoring import Holdings
    from rulebot.upkeep.validation import Validation

StrPath = str | os.PathLike[str]
Made = TypeVar("Made")


class Rulebot:
    """Answers rules questions. One instance keeps its models warm, and may be shared between threads.

    `game` is an id, a title, or an unambiguous part of one; left out, it is tonight's game.
    `lang` is "es" or "en"; left out, it is told from the words given, or else from the system's locale.
    """

    def __init__(
        self, home: StrPath | None = None, cache: StrPath | None = None, *, progress: Progress = no_progress
    ) -> None:
        self.home = Path(home) if home else default_home()
        self.cache = Path(cache) if cache else default_cache()
        self._shelf = Shelf(self.home, cache=self.cache)
        self._progress = progress
        self._searcher: Searcher | None = None
        self._lock = threading.Lock()
        self._changing = threading.RLock()  # so that an undo covers nobody else's change

    # Questions and sums

    def ask(
        self,
        question: str,
        game: str | None = None,
        *,
        lang: str | None = None,
        context: Context | None = None,
        explain: bool = False,
        model: bool = True,
        wait: bool = True,
        translate: bool = False,
        allow_call: Callable[[], bool] | None = None,
        sums: bool = True,
    ) -> Answer:
        """Answer a question. Pass the last answer's `context` to have a follow-up read with it.

        What the search cannot settle goes to the connected model, unless `model` is false. Without `wait`, such an
        answer comes back at once with `reading` set, to be asked again. `allow_call` may forbid each call.
        Without `sums`, the question is looked up even if it looks like a sum.
        """
        from rulebot.answering.pipeline import Asking, ModelUse

        question = tidy_question(question)
        lang = language(lang, question, context.question if context else "")
        game = self._shelf.find(game) if game else self._shelf.tonight()
        use = ModelUse(wait, translate, allow_call) if model else None
        asking = Asking(self._shelf, self.cache, self._search, question, lang, context, explain, use)
        return asking.answer(game, sums)

    def tie(self, players: Sequence[str], game: str | None = None, *, lang: str | None = None) -> Answer:
        """Who wins, given each player as "Ana points=80 reputation=7"."""
        return self.check("winner", players, game, lang=lang)

    def check(self, rule: str, arguments: Sequence[str], game: str | None = None, *, lang: str | None = None) -> Answer:
        """Work out one of the game's `rules`."""
        from rulebot import checker
        from rulebot.answering.sums import answer_sum

        lang = language_of_figures(lang, arguments)
        found = self._game(game, lang)
        return answer_sum(found, checker.check(found, rule, arguments, lang), "; ".join(arguments), lang)

    def score(self, players: Sequence[str], game: str | None = None, *, lang: str | None = None) -> Answer:
        """The final score, from the figures of the game's sheet or from plain points: "Ana points=12,7,9"."""
        from rulebot import checker

        return self.check(checker.sheet_for(self._game(game), players), players, game, lang=lang)

    def rules(self, game: str | None = None, *, lang: str | None = None) -> tuple[RuleForm, ...]:
        """What `check` can work out for a game."""
        from rulebot import checker

        return checker.describe(self._game(game), language(lang))

    def score_sheet(self, game: str | None = None, *, lang: str | None = None) -> RuleForm:
        """The rule that scores the end of the game."""
        from rulebot import checker

        return checker.sheet(self._game(game), language(lang))

    def scoring(self, game: str | None = None) -> dict[str, Any]:
        """The `sheet` and the `tiebreak` that a game declares, as in its `game.yaml`. Each may be None."""
        return sheets.declared(self._shelf, self._id(game))

    def set_scoring(self, scoring: Mapping[str, Any], game: str | None = None) -> None:
        """Declare both anew, for a game that is not bundled."""
        sheets.declare(self._shelf, self._id(game), scoring)

    # Browsing

    def games(self, *, lang: str | None = None) -> list[browsing.GameInfo]:
        """The games on the shelf."""
        return browsing.list_games(self._shelf, language(lang))

    def game(self, game: str | None = None, *, lang: str | None = None) -> browsing.GameInfo:
        """The game that a name stands for."""
        return browsing.game_info(self._shelf, self._id(game), language(lang), self._shelf.tonight())

    def use(self, game: str | None) -> None:
        """Set tonight's game, or with None clear it."""
        self._shelf.set_tonight(None if game is None else self._shelf.find(game))

    def passages(self, game: str | None = None, *, lang: str | None = None) -> list[Quote]:
        """Every passage of a game, in the order of its sources."""
        lang = language(lang)
        found = self._game(game, lang)
        return [quote(found, passage, lang) for passage in found.passages]

    def show(self, passage: str, game: str | None = None, *, lang: str | None = None) -> Quote:
        """One passage, by its id."""
        found, shown = browsing.find_passage(self._shelf, passage, game or self._shelf.tonight())
        return quote(found.in_play() if shown.id in found.in_play().by_id else found, shown, language(lang))

    def faq(self, game: str | None = None, words: str = "", *, lang: str | None = None) -> list[Quote]:
        """A game's FAQ rulings, or those that hold the words."""
        lang = language(lang, words)
        found = self._game(game, lang)
        return [quote(found, passage, lang) for passage in browsing.rulings(found, words)]

    def cards(self, game: str | None = None, words: str = "", *, lang: str | None = None) -> list[Quote]:
        """A game's cards, or those that hold the words."""
        lang = language(lang, words)
        found = self._game(game, lang)
        return [quote(found, passage, lang) for passage in browsing.cards(found, words)]

    def guide(self, game: str | None = None, topic: str = "", *, lang: str | None = None) -> topics.Guide:
        """How to play, or one topic's rules, in playing order."""
        return topics.guide(self._game(game, language(lang, topic)), topic, language(lang, topic))

    def setup(self, game: str | None = None, players: int | None = None, *, lang: str | None = None) -> list[Quote]:
        """The setup steps in order, for this many players."""
        return [quote for step in self.checklist(game, players, lang=lang).steps for quote in step.quotes]

    def checklist(self, game: str | None = None, players: int | None = None, *, lang: str | None = None) -> Checklist:
        """The same steps with their keys, those that were left out, and what the list cannot vouch for."""
        from rulebot.checklist import checklist
        from rulebot.packs.setup import corrections

        found = self._game(game, language(lang))
        return checklist(found, corrections(self._shelf.open(found.id)), players, language(lang))

    def correct_setup(
        self,
        action: str,
        game: str | None = None,
        *,
        steps: Sequence[str] = (),
        text: str = "",
        players: int | None = None,
    ) -> None:
        """Change the checklist for this many players, or for any: "add", "drop", "reword", "restore", "order", "reset".

        `steps` are keys from `checklist`. "add" takes a `text`, or a passage's id without its game.
        """
        from rulebot.checklist import correct
        from rulebot.packs.setup import Correction

        correct(self._shelf, self._game(game), Correction(action, tuple(steps), text, players))

    def glossary(self, game: str | None = None) -> tuple[Term, ...]:
        return self._game(game).glossary

    def sources(self, game: str | None = None) -> tuple[Source, ...]:
        return self._game(game).sources

    def switched_off(self, game: str | None = None) -> frozenset[str]:
        """The keys of the sources that are not in play."""
        return self._game(game).off

    def switch(self, sources: Mapping[str, bool], game: str | None = None) -> None:
        """Put sources in play or out of it, each by its key or its name."""
        switching.switch(self._shelf, self._id(game), sources)

    def set_role(self, source: str, role: str, game: str | None = None) -> None:
        """Say what an imported source is: "rules", "expansion", "errata", "faq" or "cards"."""
        from rulebot.importing import set_role

        set_role(self._shelf, self._id(game), source, role)

    def edition(self, game: str | None = None, *, rules_only: bool = False) -> str:
        """A digest that changes whenever the game does, for whoever keeps a copy of its passages or answers.

        With `rules_only`, a lesson or a correction to the setup leaves it as it is.
        """
        pack = self._shelf.open(self._id(game))
        own = b"".join(file.data for file in pack.named(BOX if rules_only else SETUP))
        digest = pack.rules_digest if rules_only else pack.digest
        return "+".join((f"{digest}{zlib.crc32(own):08x}", *sorted(map(slug, pack.game.off))))

    def page_image(self, passage: str, marked: Sequence[tuple[int, int]] = ()) -> bytes:
        """A picture of the PDF page that a passage came from, with the passage marked, or only its `highlights`."""
        return marked_page(self, passage, marked).image

    # Changing the shelf

    def import_files(
        self,
        files: Sequence[StrPath],
        game: str,
        *,
        title: str | None = None,
        progress: Progress | None = None,
        role: str | None = None,
        exact: bool = False,
    ) -> ImportReport:
        """Add rulebooks to a game, creating it if need be. The next question indexes them, unless `prepare` has.

        Without a `role`, each file's is told from its name and title. A part of a game's name adds to that game, but
        raises `UnclearGameError` where that would replace a book, or with `exact`.
        """
        from rulebot.importing import import_files

        return import_files(
            self._shelf, game, [Path(file) for file in files], title, progress or self._progress, role, exact
        )

    def export(self, game: str | None, file: StrPath, *, force: bool = True) -> None:
        """Write all that the user has added to a game into one file, which `import_files` takes.

        Without `force`, the only file that it overwrites is an earlier export.
        """
        from rulebot.importing import export_game

        export_game(self._shelf, self._id(game), Path(file), force)

    def remove(self, game: str, source: str | None = None) -> None:
        """Remove one source, or all that the user has added to the game. `restore` takes it back."""
        from rulebot.importing import remove_source

        if source is None:
            self._shelf.discard(self._id(game))
        else:
            remove_source(self._shelf, self._id(game), source)

    def holdings(self, game: str | None = None, *, lang: str | None = None) -> Holdings:
        """What the user has added to a game, all of which `remove` would take."""
        from rulebot.upkeep import restoring

        return restoring.holdings(self._shelf, self._id(game), language(lang))

    def removed(self, game: str | None = None, *, lang: str | None = None) -> list[Removal]:
        """What was removed or replaced and can still be restored, the latest first. With no game: of every game."""
        from rulebot.upkeep import restoring

        return restoring.removed(self._shelf, game, language(lang))

    def restore(self, removal: str | None = None, game: str | None = None, *, lang: str | None = None) -> Removal:
        """Take back the latest of `removed`, or the one with this id or number. What was added since stays."""
        from rulebot.upkeep import restoring

        return restoring.restore(self._shelf, removal, game, language(lang))

    def undoable(self, change: Callable[[], Made], game: str | None = None) -> tuple[Made, str | None]:
        """Make a change to a game, and give what it returns with a secret token for `undo`.

        One that repeats what was there already gets no token, which would remove another's work.
        """
        from rulebot.upkeep import restoring

        with self._changing:
            return restoring.undoable(self._shelf, self._id(game), change)

    def undo(self, token: str) -> bool:
        """Take an `undoable` change back, once, within a day. False where the token is spent or unknown."""
        from rulebot.upkeep import restoring

        with self._changing:
            return restoring.undo(self._shelf, token)

    def house_rules(self, game: str | None = None, *, lang: str | None = None) -> list[Quote]:
        from rulebot.packs import house

        found = self._shelf.open(self._id(game)).game
        return [quote(found, rule, language(lang)) for rule in house.house_rules(found)]

    def add_house_rule(
        self, text: str, game: str | None = None, *, replaces: str | None = None, sentence: str | None = None
    ) -> Quote:
        """`sentence` is the only one of `replaces` that it replaces: its number, or some of its words."""
        from rulebot.packs import house

        rule = house.add(self._shelf, self._id(game), text, replaces, sentence=sentence)
        return self.show(rule.id, lang=language(None, text))

    def edit_house_rule(self, rule: str, text: str, game: str | None = None) -> Quote:
        """Reword a house rule, named as for `remove_house_rule`. It keeps its id, its lessons and what it replaces."""
        from rulebot.packs import house

        return self.show(house.edit(self._shelf, self._id(game), rule, text).id, lang=language(None, text))

    def rule_changed_by(self, text: str, game: str | None = None, *, lang: str | None = None) -> Quote | None:
        """The printed rule that a house rule with these words seems to change, with its likeliest sentence marked."""
        from rulebot.answering.suggesting import rule_changed_by

        return rule_changed_by(self._search(), self._shelf.open(self._id(game)), text, language(lang, text))

    def remove_house_rule(self, rule: str, game: str | None = None) -> str:
        """Remove a house rule by its id or its number in `house_rules`, with its lessons, and return its id."""
        from rulebot.packs import house

        return house.remove(self._shelf, self._id(game), rule).id

    def lessons(self, game: str | None = None) -> Lessons:
        """What a game has been taught, and the ways to teach it."""
        from rulebot.teaching import Lessons

        return Lessons(self._shelf, self._id(game), lambda texts: self._search().models.embed(texts), self._search)

    def prepare(self, game: str | None = None, *, progress: Progress | None = None) -> None:
        """Do now what the first question about a game would wait for. With no game: every game, and both models."""
        searcher, progress = self._search(), progress or self._progress
        if not game:
            searcher.check_models(progress)
        damaged = []
        for each in [self._shelf.find(game)] if game else self._shelf.ids():
            try:
                searcher.prepare(self._shelf.open(each), progress)
            except PackError as error:  # the other games are readied all the same
                damaged.append(error.message)
        if damaged:
            raise PackError(Message("common.lines", lines=damaged))

    # The user's language model

    def connect_model(
        self, url: str, name: str, *, trust: bool = False, timeout: int | None = None, lang: str | None = None
    ) -> ModelStatus:
        """Test an OpenAI-compatible server's model, and save it. One that fails the test is sent nothing more."""
        from rulebot.answering.reader import connecting

        return connecting.connect(self.home, self.cache, url, name, trust, timeout, language(lang), self._progress)

    def model(self, *, lang: str | None = None) -> ModelStatus | None:
        from rulebot.answering.reader import connecting

        return connecting.status(self.home, self.cache, language(lang))

    def disconnect_model(self) -> None:
        from rulebot.answering.reader import connecting

        connecting.disconnect(self.home, self.cache)

    # Upkeep

    def doctor(self) -> list[Check]:
        """What is installed, prepared or damaged, and how to mend it."""
        from rulebot.upkeep.doctor import examine

        return list(examine(self.home, self.cache))

    def validate(self, packs: Sequence[StrPath] = (), game: str | None = None) -> list[Validation]:
        """The mistakes in some packs, each a folder or a game's name. With none named: every game's."""
        from rulebot.upkeep.validation import validate

        return validate(self._shelf, [os.fspath(pack) for pack in packs], game)

    def evaluate(self, file: StrPath, game: str | None = None, *, model: bool = True) -> Evaluation:
        """Measure the answers to a file of labelled questions. `game` is that of the lines that name none."""
        from rulebot.upkeep.evaluation import evaluate

        def ask(question: str, game: str, context: Context | None) -> Answer:
            return self.ask(question, game, context=context, model=model)

        return evaluate(Path(file), lambda named: self._id(named or game), ask, self._progress)

    def _id(self, game: str | None) -> str:
        if found := self._shelf.find(game) if game else self._shelf.tonight():
            return found
        raise InputError(Message("shelf.which_game"))

    def _game(self, game: str | None, lang: str | None = None) -> Game:
        return self._shelf.open(self._id(game)).game.in_play(lang)

    def _search(self) -> Searcher:
        with self._lock:
            if self._searcher is None:
                from rulebot.search.searcher import Searcher

                self._searcher = Searcher(self.cache, self._progress)
            return self._searcher


def preload_search() -> None:
    """Import the search in the background, such as while the first question is being typed."""
    # The search needs this module, which fails to load once Python is exiting, as it is after a quick /quit.
    importlib.import_module("concurrent.futures.thread")
    threading.Thread(target=importlib.import_module, args=("rulebot.search.searcher",)).start()


def with_figure(arguments: Sequence[str], figure: str, player: str | None, value: str | int) -> tuple[str, ...]:
    """The arguments of a `check`, with one figure added or replaced."""
    from rulebot.checker import supply

    return supply(arguments, figure, player, value)


def marked_page(bot: Rulebot, passage: str, marked: Sequence[tuple[int, int]]) -> MarkedPage:
    """`page_image`, with where on it the mark is."""
    from rulebot.importing.readers.pdf import marked_page

    return marked_page(*browsing.original_page(bot._shelf, passage), marked)


def source_rows(bot: Rulebot, game: str | None, lang: str) -> list[dict[str, Any]]:
    """A game's sources, as the command line and the server list them."""
    found = bot._shelf.open(bot._id(game)).game
    return [
        {
            "key": each.key,
            "kind": each.kind,
            "name": localise(each.name, lang),
            "label": label(found, each, lang),
            "role": each.role,
            "expansion": next(iter(each.expansion), None),
            "on": each.key not in found.off,
        }
        for each in found.sources
    ]


def assistant_prompt(lang: str) -> str:
    """What to give a chat assistant along with a game's exported passages."""
    from rulebot.teaching import prompts

    return prompts.assistant_prompt(lang)


def model_disclosure(url: str, lang: str) -> str:
    """What connecting a model at this address will send where."""
    from rulebot.answering.reader import connecting

    return connecting.disclosure(url, lang)
