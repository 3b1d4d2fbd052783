"""A command's `--help`, from `locales/<language>/help.yaml`. The English file explains its keys."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from rulebot.cli.speaking import spoken
from rulebot.messages import catalogue, say

if TYPE_CHECKING:
    from typer._click import Context, HelpFormatter, Parameter


def write_help(ctx: Context, formatter: HelpFormatter) -> None:
    path, parameters = path_of(ctx), ctx.command.get_params(ctx)
    arguments = [each for each in parameters if each.param_type_name == "argument"]
    commands = getattr(ctx.command, "commands", {})
    usage = [_translated("[OPTIONS] COMMAND" if commands else "[OPTIONS]"), *map(_in_usage, arguments)]
    formatter.write_usage(ctx.command_path, " ".join(usage), f"{_entry('Usage')}: ")
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text(_entry(path))
    with formatter.section(_entry("Examples")):
        for example in _entry(f"{path} examples").splitlines():
            formatter.write(f"  {example}\n")  # never wrapped, so that it can be pasted
    sections = {
        "Arguments": [(label(each), _with_remarks(path, each)) for each in arguments],
        "Options": [(_flags(each), _with_remarks(path, each)) for each in parameters if each not in arguments],
        "Commands": [(name, summary(path_of(ctx, name))) for name in commands],
    }
    for heading, rows in sections.items():
        if rows:
            with formatter.section(_entry(heading)):
                formatter.write_dl(rows)


def path_of(ctx: Context, *further: str) -> str:
    """A command's key, such as "house add"."""
    if ctx.parent:
        return path_of(ctx.parent, ctx.info_name or "", *further)
    return " ".join(further) or "rulebot"


def summary(path: str) -> str:
    """The first sentence of a command's description."""
    return re.split(r"(?<=\.)\s", _entry(path))[0]


def purpose(path: str, parameter: Parameter) -> str:
    own = f"{path} {_name(parameter)}"
    is_shared = parameter.param_type_name == "option" and own not in catalogue(spoken(), "help")
    return _entry(_name(parameter) if is_shared else own)


def label(parameter: Parameter) -> str:
    """What the user knows it as: an option's long flag, or an argument's placeholder."""
    return _translated(_name(parameter))


def _name(parameter: Parameter) -> str:
    if parameter.param_type_name == "argument":
        return (parameter.metavar or "").strip("[].")
    return max(parameter.opts, key=len)


def _in_usage(argument: Parameter) -> str:
    shown = _translated(argument.metavar or "")
    return shown if argument.required or shown.startswith("[") else f"[{shown}]"


def _flags(option: Parameter) -> str:
    flags = " / ".join(", ".join(sorted(each, key=len)) for each in (option.opts, option.secondary_opts) if each)
    return f"{flags} {_translated(option.metavar or '')}".strip()


def _with_remarks(path: str, parameter: Parameter) -> str:
    text = purpose(path, parameter)
    if parameter.required:
        return f"{text}  [{_entry('Required')}]"
    return f"{text}  [{_entry('Default', value=parameter.default)}]" if parameter.default else text


def _translated(placeholders: str) -> str:
    return re.sub(r"[A-Z]{2,}", lambda found: _entry(found[0]), placeholders)


def _entry(key: str, **values: object) -> str:
    return say(spoken(), f"help.{key}", **values)
