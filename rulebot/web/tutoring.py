"""The connected model teaching a game in the background. The lessons are the only state, so any run resumes."""

import logging
import threading
from dataclasses import dataclass, replace
from typing import Literal

from rulebot.errors import RulebotError
from rulebot.facade import Rulebot
from rulebot.messages import Message
from rulebot.web.responses import RefusedError


@dataclass(frozen=True)
class Run:
    game: str
    stage: Literal["teaching", "stopping", "stopped", "done", "failed"] = "teaching"
    error: Message | None = None


class _StoppedError(Exception):
    pass


class Tutoring:
    """One game at a time."""

    def __init__(self) -> None:
        self.latest: Run | None = None
        self._lock = threading.Lock()

    def start(self, bot: Rulebot, game: str, lang: str) -> None:
        with self._lock:
            if self.latest and self.latest.stage in ("teaching", "stopping"):
                if self.latest.game != game:
                    raise RefusedError(409, Message("teaching.busy", game=self.latest.game))
                self.latest = Run(game)
                return
            self.latest = Run(game)
        threading.Thread(target=self._teach, args=(bot, game, lang), daemon=True).start()

    def stop(self, game: str) -> None:
        """It stops after the passage in hand."""
        with self._lock:
            if self.latest == Run(game):
                self.latest = Run(game, "stopping")

    def _teach(self, bot: Rulebot, game: str, lang: str) -> None:
        def check(task: str, done: int, total: int) -> None:
            if self.latest != Run(game):
                raise _StoppedError

        outcome = Run(game, "done")
        try:
            bot.lessons(game).learn_from_reader(check, lang)
            bot.prepare(game)
        except _StoppedError:
            outcome = replace(outcome, stage="stopped")
        except RulebotError as error:
            outcome = Run(game, "failed", error.message)
        except Exception:
            logging.getLogger(__name__).exception("rulebot: teaching failed")
            outcome = Run(game, "failed", Message("teaching.kept"))
        with self._lock:
            self.latest = outcome
