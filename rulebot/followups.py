"""Telling a follow-up ("and in solo?") from a fresh question."""

from rulebot.messages import catalogue
from rulebot.text import plain, stop_words, word_list, words
from rulebot.types import LANGUAGES

_MEMORY = 300  # characters of earlier questions that a chain of follow-ups carries along


def follows(question: str, answered_alone: bool) -> bool:
    """Whether a question leans on the one before it: it opens or points like a follow-up, and says little itself."""
    said = words(question)
    openings = [plain(opening) for lang in LANGUAGES for opening in catalogue(lang, "words")["follow_ups"]]
    opens = any(f"{' '.join(said)} ".startswith(f"{opening} ") for opening in openings)
    pointers = {word for word in said for lang in LANGUAGES if word in word_list(lang, "back_references")}
    subject = set(said) - stop_words() - pointers - {word for opening in openings for word in opening.split()}
    if not subject or (opens and pointers and len(subject) <= 2):
        return True
    if opens or pointers:
        return len(subject) <= (1 if answered_alone else 3) and not (answered_alone and _asks_afresh(said))
    return len(subject) == 1 and not answered_alone and _asks_afresh(said) and _is_vague(subject)


def joined(earlier: str, question: str) -> str:
    """The two as one question, for the next follow-up to lean on."""
    return f"{earlier[:_MEMORY]} {question}"


def _asks_afresh(said: list[str]) -> bool:
    return any(word in word_list(lang, "question_words") for word in said[:3] for lang in LANGUAGES)


def _is_vague(subject: set[str]) -> bool:
    return any(subject <= word_list(lang, "vague") for lang in LANGUAGES)
