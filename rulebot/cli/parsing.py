"""Typer's commands, made to take `--lang` and to give their help and their usage errors in that language.

Typer writes most of its own words without gettext, so they are replaced here, not translated.
"""

from __future__ import annotations

import sys
from difflib import get_close_matches
from itertools import pairwise, takewhile
from typing import TYPE_CHECKING, Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from rulebot.cli.help_page import label, path_of, purpose, summary, write_help
from rulebot.cli.speaking import name_language, said, speak_as
from rulebot.errors import InputError
from rulebot.messages import Message
from rulebot.text import one_line
from rulebot.types import LANGUAGES

if TYPE_CHECKING:
    from typer import _click
    from typer._click import Context, HelpFormatter, Parameter
    from typer._click.exceptions import UsageError
    from typer._click.shell_completion import CompletionItem

    _Base = _click.Command
else:
    # Some versions of typer use click and others a private copy of it. None exports this class.
    UsageError = typer.BadParameter.__base__
    _Base = object

_IN_OWN_WORDS = {"QUESTION...", "TEXT"}  # the arguments that tell the user's language


class _Speaking(_Base):
    def __init__(self, *args: Any, **settings: Any) -> None:
        super().__init__(*args, **settings)
        self.params.append(
            TyperOption(param_decls=["--lang"], metavar="es|en", is_eager=True, expose_value=False, callback=_on_lang)
        )

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        given = list(args)  # the parser empties its list
        if ctx.parent is None:
            name_language(_language_among(given))
        try:
            return super().parse_args(ctx, args)
        except UsageError as error:
            if any(each.metavar in _IN_OWN_WORDS for each in self.params):
                speak_as(" ".join(_own_words(given)))
            raise _wrong_call(ctx, _cause(ctx, error)) from None

    def format_help(self, ctx: Context, formatter: HelpFormatter) -> None:
        write_help(ctx, formatter)

    def shell_complete(self, ctx: Context, incomplete: str) -> list[CompletionItem]:
        """Some shells show a line of help beside each candidate."""
        for option in self.get_params(ctx):
            if isinstance(option, TyperOption):
                option.help = purpose(path_of(ctx), option)
        for name, command in getattr(self, "commands", {}).items():
            command.short_help = summary(path_of(ctx, name))
        return super().shell_complete(ctx, incomplete)


class Command(_Speaking, TyperCommand):
    allow_extra_args = True  # so that they are refused here

    def invoke(self, ctx: Context) -> Any:
        if ctx.args:
            raise _wrong_call(ctx, Message("terminal.usage_extra", extra=_short(" ".join(ctx.args))))
        return super().invoke(ctx)


class Group(_Speaking, TyperGroup):
    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        for option in self.params:
            if option.name == "install_completion":
                option.callback = _install_completion
        return super().parse_args(ctx, args)

    def resolve_command(self, ctx: Context, args: list[str]) -> tuple[str | None, _click.Command | None, list[str]]:
        if args[0] in self.commands or ctx.resilient_parsing:
            return super().resolve_command(ctx, args)
        cause = Message("terminal.usage_no_command", name=_short(args[0]))
        raise _wrong_call(ctx, _suggesting(cause, get_close_matches(args[0][:60], self.commands)))

    def invoke(self, ctx: Context) -> Any:
        try:
            return super().invoke(ctx)
        except UsageError as error:
            if error.ctx is not ctx:
                raise
            print(ctx.get_help(), file=sys.stderr)  # no command was given
            raise typer.Exit(2) from None


def _on_lang(ctx: Context, option: Parameter, named: str | None) -> None:
    if named is not None and not ctx.resilient_parsing:
        name_language(named)


def _language_among(args: list[str]) -> str | None:
    """Help and usage errors may come before the parser has reached `--lang`."""
    pairs = pairwise(["", *takewhile(lambda each: each != "--", args)])
    given = [
        each if flag == "--lang" else each[7:] for flag, each in pairs if flag == "--lang" or each[:7] == "--lang="
    ]
    return next((each for each in reversed(given) if each.lower() in LANGUAGES), None)


def _own_words(args: list[str]) -> list[str]:
    return [each[:200] for flag, each in pairwise(["", *args]) if flag not in ("-g", "--game") and each[:1] != "-"]


def _cause(ctx: Context, error: UsageError) -> Message:
    kind, flag = type(error).__name__, _short(getattr(error, "option_name", ""))
    if kind == "NoSuchOption":
        return _suggesting(Message("terminal.usage_no_option", name=flag), getattr(error, "possibilities", None))
    if kind == "BadOptionUsage":
        takes_one = any(flag in each.opts and each.metavar for each in ctx.command.params)
        return Message("terminal.usage_needs_value" if takes_one else "terminal.usage_takes_no_value", name=flag)
    if (parameter := getattr(error, "param", None)) is None:
        return Message("terminal.usage_not_understood")
    name, accepted = label(parameter), parameter.type
    if kind == "MissingParameter":
        is_option = parameter.param_type_name == "option"
        return Message("terminal.usage_missing_option" if is_option else "terminal.usage_missing_argument", name=name)
    if None not in (low := getattr(accepted, "min", None), high := getattr(accepted, "max", None)):
        return Message("terminal.usage_out_of_range", name=name, low=low, high=high)
    return Message("terminal.usage_not_a_number" if "int" in accepted.name else "terminal.usage_bad_value", name=name)


def _suggesting(cause: Message, near: list[str] | None) -> Message:
    return Message("terminal.usage_suggestion", cause=cause, near=near) if near else cause


def _wrong_call(ctx: Context, cause: Message) -> InputError:
    return InputError(Message("terminal.usage_error", cause=cause, command=ctx.command_path))


def _short(typed: str) -> str:
    return one_line(typed[:60])


def _install_completion(ctx: Context, option: Parameter, wanted: object) -> None:
    if wanted and not ctx.resilient_parsing:
        from typer._completion_shared import install

        shell, path = install(wanted if isinstance(wanted, str) else None)
        print(said("completion_installed", shell=shell, path=path))
        raise typer.Exit
