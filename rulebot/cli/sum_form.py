"""A sum's form at a terminal: filling it in, confirming it and correcting it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rulebot.answer import Answer
from rulebot.cli.render import show_answer
from rulebot.cli.screen import line
from rulebot.errors import InputError
from rulebot.facade import Rulebot, with_figure
from rulebot.messages import say
from rulebot.text import one_line, plain

if TYPE_CHECKING:
    from rulebot.checker import FigureForm, RuleForm


class _Asking:
    """Prompts until the player types a full stop or a chat command. After that, every reply is Enter."""

    ended = False

    def __call__(self, prompt: str) -> str:
        typed = "" if self.ended else _prompt(prompt)
        self.ended = self.ended or typed.startswith((".", "/"))
        return "" if self.ended else typed


def confirm(bot: Rulebot, answer: Answer) -> Answer:
    """Show a sum that was not surely understood, until the player confirms it, corrects it or has it looked up."""
    question = answer.question
    while answer.is_proposal:
        show_answer(answer, brief=True)
        typed = _prompt(say(answer.lang, "terminal.confirm_sum"), ended="n")
        try:
            if typed.lower() == "n":
                return bot.ask(question, answer.game, lang=answer.lang, sums=False)
            if typed.lower() == "c":
                answer = correct(bot, answer)
            elif not typed:
                answer = confirmed(bot, answer)
            elif (
                replied := bot.ask(typed, answer.game, lang=answer.lang, context=answer.context, model=False)
            ).figures:
                answer = replied
            else:
                line(say(answer.lang, "terminal.not_a_correction"), fg="red")
        except InputError as error:
            line(error.message, fg="red")
    return answer


def confirmed(bot: Rulebot, answer: Answer) -> Answer:
    assert answer.context and answer.context.rule
    return bot.check(answer.context.rule, answer.context.arguments, answer.game, lang=answer.lang)


def correct(bot: Rulebot, answer: Answer) -> Answer:
    """Go through a sum's form, where Enter keeps what is there."""
    assert answer.context
    form = next(form for form in bot.rules(answer.game, lang=answer.lang) if form.name == answer.context.rule)
    return _go_through(bot, form, answer.figures or {}, answer.game, answer.lang)


def ask_for_missing(bot: Rulebot, answer: Answer) -> Answer:
    """Ask for each figure that would change the outcome, until there is one or the player gives up."""
    while answer.missing and not answer.message:
        need = answer.missing[0]
        line(need.prompt, bold=True)
        for player in need.players or (None,):
            if (supplied := _supply(bot, answer, need.figure, player, _Asking())) is None:
                return answer
            answer = supplied
            if not any(later.figure == need.figure for later in answer.missing):
                break
    return answer


def fill_in(bot: Rulebot, sheet: "RuleForm", game: str | None, lang: str) -> Answer:
    hint = f" ({', '.join(sheet.names)}...)" if sheet.names else ""
    names = [one_line(name) for name in _prompt(say(lang, "terminal.player_names") + hint).split(",") if name.strip()]
    bot.check(sheet.name, names, game, lang=lang)  # a wrong number of players is better refused now
    return _go_through(bot, sheet, {name: {} for name in names}, game, lang)


def _go_through(
    bot: Rulebot, form: "RuleForm", known: Mapping[str, Mapping[str, str]], game: str | None, lang: str
) -> Answer:
    """Each figure is checked as it is typed. The known ones are entered anew, since one of them may be the mistake."""
    players = [name for name in known if name]
    answer = bot.check(form.name, players, game, lang=lang)
    line(say(lang, "terminal.keep_hint" if any(known.values()) else "terminal.sheet_hint"), dim=True)
    line(say(lang, "terminal.end_hint"), dim=True)
    asking = _Asking()
    for figure in form.figures:
        owners = _owners(form, figure, players, answer) if figure.per_player else [""]
        held = {owner: known.get(owner, {}).get(figure.name, "") for owner in owners}
        applies = figure.player_counts is None or len(players) in figure.player_counts
        if owners and (any(held.values()) or (applies and not (figure.tiebreak or figure.hidden))):
            if not asking.ended:
                line(figure.label + say(lang, f"terminal.kind_{figure.kind}"), bold=True)
            for owner in owners:
                answer = _supply(bot, answer, figure.name, owner or None, asking, held[owner]) or answer
    return answer


def _owners(form: "RuleForm", figure: "FigureForm", players: list[str], answer: Answer) -> list[str]:
    """A figure of one role is asked only of whoever may be playing it."""
    roles = {name: role.name for role in form.roles for name in players if plain(name) in map(plain, role.spellings)}
    roles |= {
        name: each.role
        for each in form.figures
        for name in players
        if each.role and each.name in (answer.figures or {})[name]
    }
    if figure.role in roles.values():
        return [name for name in players if roles.get(name) == figure.role]
    return [name for name in players if not (figure.role and name in roles)]


def _supply(
    bot: Rulebot, answer: Answer, figure: str, player: str | None, asking: _Asking, held: str = ""
) -> Answer | None:
    """The answer with one more figure, asked for again until it is a possible one. None where it is left out."""
    assert answer.context and answer.context.rule
    prompt = player or say(answer.lang, "terminal.value")
    while (value := asking(f"{prompt} [{held}]" if held else prompt) or held) not in ("", "-"):
        arguments = with_figure(answer.context.arguments, figure, player, value)
        try:
            return bot.check(answer.context.rule, arguments, answer.game, lang=answer.lang)
        except InputError as error:
            line(error.message, 2, fg="red")
            held = ""
    return None


def _prompt(text: str, ended: str = "") -> str:
    try:
        return input(f"{one_line(text)}: ").strip()
    except EOFError:
        line()
        return ended
