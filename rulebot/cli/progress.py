"""Progress on standard error: a bar that redraws itself on a terminal, and a line for each task elsewhere."""

import shutil
import sys

from rulebot.cli.speaking import spoken
from rulebot.messages import worded
from rulebot.text import one_line

_BAR = 20
_last_task = ""
_drawn = 0


def show_progress(task: str, done: int, total: int) -> None:
    global _last_task, _drawn
    task = one_line(worded(task, spoken()))
    if not sys.stderr.isatty():
        if task != _last_task:
            print(f"{task}...", file=sys.stderr, flush=True)
    elif total and done >= total:
        clear_progress()
    else:
        bar = f"[{'#' * (_BAR * done // total):<{_BAR}}] " if total else ""
        line = f"{bar}{task}..."[: shutil.get_terminal_size().columns - 1]
        print(f"\r{line:<{_drawn}}", end="", file=sys.stderr, flush=True)
        _drawn = len(line)
    _last_task = task


def clear_progress() -> None:
    """Wipe the bar, before anything else is printed."""
    global _drawn
    if _drawn:
        print(f"\r{'':<{_drawn}}\r", end="", file=sys.stderr, flush=True)
        _drawn = 0
