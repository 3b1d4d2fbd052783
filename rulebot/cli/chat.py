"""`rulebot chat`."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from rulebot.answer import Answer, Quote
from rulebot.cli.house import add_and_offer
from rulebot.cli.options import GameOption, NoModelOption, is_interactive, is_yes, open_bot
from rulebot.cli.render import has_more, show_answer, show_more, show_quote, show_translation
from rulebot.cli.screen import line
from rulebot.cli.speaking import said, speak_as, spoken
from rulebot.cli.sum_form import confirmed, correct
from rulebot.cli.waiting import showing_the_search_meanwhile
from rulebot.errors import InputError, RulebotError
from rulebot.facade import Rulebot, preload_search
from rulebot.messages import Message, say
from rulebot.text import language_of, plain
from rulebot.types import MAX_QUESTION

Reader = Callable[[str], str]
_SPANISH = {
    "ayuda": "/help", "juego": "/game", "nuevo": "/new", "ver": "/show", "aparte": "/alone", "buscar": "/lookup",
    "corregir": "/fix", "mas": "/more", "traducir": "/translate", "bien": "/ok", "mal": "/wrong", "nada": "/nothing",
    "deshacer": "/undo", "casa": "/house",
}  # fmt: skip


def chat(game: GameOption = None, no_model: NoModelOption = False) -> None:
    bot = open_bot()
    game = bot.game(game).id if game else next((each.id for each in bot.games() if each.tonight), None)
    Chat(bot, game, _reader(bot), not no_model).run()


class Chat:
    """One conversation at a terminal."""

    def __init__(self, bot: Rulebot, game: str | None, read: Reader, model: bool = True) -> None:
        self._bot = bot
        self._game = game
        self._read = read
        self._model = model
        self._ask_again: Callable[..., Answer] | None = None  # the last question, as it was put
        self._last: Answer | None = None
        self._offered: Answer | None = None  # a question that waits for its game to be named or confirmed
        self._lesson: tuple[str, str] | None = None  # the game and id of the last mark

    def run(self) -> None:
        self._say("chat_welcome")
        preload_search()
        while True:
            try:
                typed = self._read(f"{self._game or 'rulebot'}> ").strip()
                if typed.lower() in ("/quit", "/exit", "/salir", "quit", "exit", "salir"):
                    return
                if typed:
                    self._take(typed)
                    line()
                elif self._last and self._last.is_proposal:
                    self._show_sum(confirmed(self._bot, self._last))
                    line()
            except EOFError:
                return
            except RulebotError as error:
                line(error.message, fg="red")

    def _take(self, typed: str) -> None:
        offered, self._offered = self._offered, None
        if plain(typed) in ("help", "ayuda"):
            self._say("chat_help")
        elif typed.startswith("/"):
            command, _, rest = typed.partition(" ")
            self._obey(_SPANISH.get(plain(command), command.lower()), rest.strip())
        elif not (offered and self._takes_up(offered, typed)):
            self._ask(typed)

    def _takes_up(self, offered: Answer, typed: str) -> bool:
        """Whether this is the reply to "which game?" or "switch?". Anything else is the next question."""
        if offered.switched_off:
            if is_yes(typed):
                self._bot.switch({offered.switched_off: True}, offered.game)
                self._last = None
                self._ask(offered.question)
            return is_yes(typed) or plain(typed) in ("n", "no")
        if offered.other_game:
            if plain(typed) in ("n", "no"):
                return True
            if not is_yes(typed):
                return False
        try:
            self._switch(offered.other_game or typed)
        except InputError:
            return False
        self._ask(offered.question)
        return True

    def _ask(self, question: str, sums: bool = True) -> None:
        context = self._last.context if self._last else None
        # "Ana -5" is in no language, so the conversation's goes on.
        words = question[:MAX_QUESTION]
        lang = spoken() if self._last and not language_of(words, False) else speak_as(words)
        ask = partial(self._bot.ask, question, self._game, lang=lang, context=context, model=self._model, sums=sums)
        self._last = answer = showing_the_search_meanwhile(ask)
        self._ask_again = ask
        self._game = answer.game
        show_answer(answer, brief=answer.is_proposal, numbered=True)
        if answer.game is None:
            self._offered = answer
            self._say("chat_which", games=", ".join(each.id for each in self._bot.games()[:10]))
        elif answer.other_game:
            self._offered = answer
            self._say("chat_switch", title=self._bot.game(answer.other_game, lang=answer.lang).title)
        elif answer.switched_off:
            self._offered = answer
            self._say("switch_on_question")
        elif answer.is_proposal:
            line()
            self._say("chat_confirm_sum")
        elif answer.read_as:
            line()
            self._say("chat_alone_hint")
        elif answer.is_doubt:
            self._bot.lessons(answer.game).note_doubt(answer.question)
            line()
            if has_more(answer):
                self._say("more_hint", how="/more")
            self._say("chat_teach_hint")
        if answer.translatable:
            self._say("translate_hint", how="/translate")

    def _obey(self, command: str, rest: str) -> None:
        if command == "/help":
            self._say("chat_help")
        elif command == "/game":
            self._switch(rest)
        elif command == "/new":
            self._last = None
        elif command == "/show":
            show_quote(self._passage(rest), spoken(), in_full=True)
        elif command == "/alone":
            question, self._last = self._answer().question, None
            self._ask(question)
        elif command == "/lookup":
            question, self._last = self._answer().question, None
            self._ask(question, sums=False)
        elif command == "/fix":
            if not self._answer().figures:
                raise InputError(Message("terminal.chat_nothing_yet"))
            self._show_sum(correct(self._bot, self._answer()))
        elif command == "/more":
            self._more()
        elif command == "/translate":
            self._translate()
        elif command in ("/ok", "/wrong"):
            self._mark("answered" if command == "/ok" else "wrong", self._passage(rest).id)
        elif command == "/nothing":
            self._mark("not_covered", None)
        elif command == "/undo":
            self._undo()
        elif command == "/house":
            add_and_offer(self._bot, rest, self._game, spoken(), self._read if is_interactive() else None)
        else:
            self._say("chat_unknown", command=command[:40])

    def _show_sum(self, answer: Answer) -> None:
        self._last = answer
        show_answer(answer)

    def _switch(self, name: str) -> None:
        found = self._bot.game(name or self._game, lang=spoken())
        line(found.title, bold=True)
        self._game, self._last = found.id, None

    def _more(self) -> None:
        if not has_more(self._answer()):
            raise InputError(Message("terminal.chat_no_more"))
        show_more(self._answer())

    def _translate(self) -> None:
        last = self._answer()
        if not (last.translatable and self._ask_again):
            raise InputError(Message("terminal.chat_no_translation"))
        answer = self._ask_again(translate=True)
        if answer.translation and answer.ruling == last.ruling:
            show_translation(answer)
        elif answer.ruling == last.ruling:
            line(answer.model_note or say(answer.lang, "terminal.chat_no_translation"), fg="yellow")
        else:  # the game has changed since
            show_answer(answer)
            self._last = answer

    def _mark(self, verdict: str, passage: str | None) -> None:
        if self._answer().read_as and verdict != "wrong":
            raise InputError(Message("terminal.chat_ask_in_full"))
        lessons = self._bot.lessons(self._game)
        self._lesson = lessons.game, lessons.mark(self._answer().question, verdict, passage).id
        self._say("chat_learnt_wrong" if verdict == "wrong" else "chat_learnt")

    def _undo(self) -> None:
        if self._lesson is None:
            raise InputError(Message("terminal.chat_nothing_yet"))
        (game, lesson), self._lesson = self._lesson, None
        self._bot.lessons(game).forget([lesson])
        self._say("chat_undone")

    def _answer(self) -> Answer:
        if self._last is None or self._last.context is None:
            raise InputError(Message("terminal.chat_nothing_yet"))
        return self._last

    def _passage(self, number: str) -> Quote:
        listed = dict(enumerate((*self._answer().passages, *self._answer().see_also, *self._answer().more), 1))
        for place, quote in listed.items():
            if (number or "1") == str(place):
                return quote
        raise InputError(Message("terminal.chat_no_passage", count=len(listed)))

    def _say(self, message: str, **values: object) -> None:
        line(said(message, **values), dim=True)


def _reader(bot: Rulebot) -> Reader:
    if not is_interactive():
        return _read_piped
    from prompt_toolkit import PromptSession
    from prompt_toolkit.history import FileHistory

    class History(FileHistory):
        def store_string(self, string: str) -> None:
            with suppress(OSError):  # a cache that cannot be written only costs the history
                bot.cache.mkdir(parents=True, exist_ok=True)
                super().store_string(string)

    session: PromptSession[str] = PromptSession(history=History(bot.cache / "chat-history"))
    return session.prompt


def _read_piped(prompt: str) -> str:
    if not (typed := sys.stdin.readline()):
        raise EOFError
    return typed
