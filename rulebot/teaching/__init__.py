"""Teaching a game how players ask: from the table, from a file, or from the user's own language model."""

from rulebot.teaching.doubts import Doubt
from rulebot.teaching.lessons import Lessons
from rulebot.teaching.notebook import Taught, Verdict

__all__ = ["Doubt", "Lessons", "Taught", "Verdict"]
