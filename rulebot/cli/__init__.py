"""The command line: one module a command, each a thin layer over `Rulebot`."""

import io
import os
import sys

from rulebot.cli.speaking import spoken
from rulebot.errors import InputError, RulebotError, os_reason
from rulebot.messages import Message, worded
from rulebot.text import printable


def main() -> None:
    """The entry point. Whatever goes wrong ends here as a line on standard error and an exit status."""
    # Every matrix here is small, and a pool of spinning threads would only take cores from the models.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = _run()
        sys.stdout.flush()
    except BrokenPipeError:
        status = _stop_quietly()
    except KeyboardInterrupt:
        status = 130
    except InputError as error:
        status = _fail(error.message, 2)
    except RulebotError as error:
        status = _fail(error.message, 1)
    except OSError as error:
        where = error.filename or Message("terminal.io")
        status = _fail(Message("terminal.failed_at", where=where, reason=os_reason(error)), 1)
    except Exception as error:
        if os.environ.get("RULEBOT_DEBUG"):
            raise
        status = _fail(Message("terminal.unexpected", kind=type(error).__name__, error=error), 1)
    if status == 130:
        _fail(Message("terminal.interrupted"), status)
    sys.exit(status)


def _run() -> int:
    from rulebot.cli.app import app

    try:
        app(prog_name="rulebot")
    except SystemExit as stop:
        # Typer ends a broken pipe with status 1, but a reader that has seen enough is no failure.
        if isinstance(stop.__context__, BrokenPipeError):
            return _stop_quietly()
        return stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    return 0


def _stop_quietly() -> int:
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _fail(message: Message, status: int) -> int:
    print(f"rulebot: {printable(worded(message, spoken()))}", file=sys.stderr)
    return status
