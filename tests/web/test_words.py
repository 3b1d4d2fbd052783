"""The page's scripts and its two catalogues agree."""

import re

from rulebot.messages import catalogue
from rulebot.types import LANGUAGES
from rulebot.web.app import STATIC

SCRIPTS = "\n".join(path.read_text(encoding="utf-8") for path in STATIC.rglob("*.js"))


def test_every_language_has_the_same_messages_and_placeholders():
    first, *others = (
        {key: set(re.findall(r"\{\w+\}", text)) for key, text in catalogue(lang, "web").items()} for lang in LANGUAGES
    )
    assert all(other == first for other in others)


def test_every_message_is_there_and_is_used():
    words = set(catalogue("en", "web"))
    assert set(re.findall(r'say\("([\w-]+)"', SCRIPTS)) <= words
    # Some keys are put together, as in `status_${status}`.
    starts, ends = (tuple(re.findall(pattern, SCRIPTS)) for pattern in (r"`(\w+_)\$\{", r"\}(_\w+)`"))
    assert {
        key for key in words if f'"{key}"' not in SCRIPTS and not key.startswith(starts) and not key.endswith(ends)
    } == set()
