"""Teaching a game how players ask: from the table, from a file, or from the user's own language model."""

from rulebot.teaching.doubts import Doubt
from rulebot.teaching.lessons import Lessons
from rulebot.teaching.notebook import Taught, Verdict
from rulebot.teaching.worksheet import FileReport

__all__ = ["Doubt", "FileReport", "Lessons", "Taught", "Verdict"]
