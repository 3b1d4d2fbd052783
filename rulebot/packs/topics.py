"""What players ask to have explained whole: a game's topics, and its guide to playing."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from rulebot.answer import Quote
from rulebot.errors import InputError
from rulebot.messages import Message, say
from rulebot.packs.layers import in_layers
from rulebot.packs.quoting import quote
from rulebot.text import in_any_language, one_line, phrase_list, plain, stem, stop_words, words
from rulebot.types import LANGUAGES, Game, Passage, Topic, localise

_SPARE = 2  # words that a request to explain may say besides its topic's name


@dataclass(frozen=True)
class Guide:
    title: str
    passages: tuple[Quote, ...]  # in playing order
    topics: tuple[str, ...]  # the titles of all that the game has


def guide(game: Game, name: str, lang: str) -> Guide:
    titles = tuple(localise(topic.title, lang) for topic in game.box.topics)
    exact = dict(zip(titles, game.box.topics, strict=True)).get(name)
    if not (topic := exact or named(game, name) if name else how_to_play(game)):
        raise InputError(Message("answer.no_topic", name=one_line(name)[:60], topics=titles or "-").worded(lang))
    return Guide(
        localise(topic.title, lang), tuple(quote(game, each, lang) for each in passages_of(game, topic)), titles
    )


def how_to_play(game: Game) -> Topic:
    """A game that declares no guide gets its book's overview, end and victory."""
    told = (passage.id for passage in game.passages if passage.kind in ("overview", "game-end", "victory"))
    return Topic({lang: say(lang, "answer.how_to_play") for lang in LANGUAGES}, (), game.box.guide or tuple(told))


def passages_of(game: Game, topic: Topic) -> list[Passage]:
    return in_layers(game, (game.by_id[name] for name in topic.passages if name in game.by_id))


def named(game: Game, text: str, spare: int = 0, among: Collection[str] = ()) -> Topic | None:
    """The topic with the longest name in a text that has at most `spare` other words. It must hold one of `among`."""
    said, filler = _stems(text), _filler()
    names = [(_stems(name), topic) for topic in game.box.topics for name in (*topic.names, *topic.title.values())]
    fitting = [(name, topic) for name, topic in names if name and name <= said and len(said - name - filler) <= spare]
    fitting = [(name, topic) for name, topic in fitting if not among or set(among) & set(topic.passages)]
    return max(fitting, key=lambda each: (len(each[0] - filler), len(each[0])))[1] if fitting else None


def asked_for(game: Game, question: str, is_settled: bool, found: Sequence[str]) -> Topic | None:
    """ "Explain autumn" asks for a topic. "How does bidding work?" does only if no one passage settles it."""
    said = f" {plain(question)} "
    cues = [cue for cue in phrase_list("explain") if cue in said]
    for cue in (*cues, *phrase_list("perhaps_explain")):
        said = said.replace(cue, " ")
    if not cues and (is_settled or said == f" {plain(question)} "):
        return None
    if topic := named(game, said):
        return topic
    if _stems(said) <= _filler():
        return how_to_play(game) if how_to_play(game).passages else None
    if not cues:
        return None
    if not is_settled and (topic := named(game, said, _SPARE, found[:2])):
        return topic
    if set(words(said)) & in_any_language("the_game") and len(_stems(said) - _filler()) <= _SPARE and game.box.guide:
        return how_to_play(game)
    return next((topic for topic in game.box.topics if not is_settled and found[0] in topic.passages[:2]), None)


def _filler() -> set[str]:
    return _stems(" ".join(in_any_language("filler")))


def _stems(text: str) -> set[str]:
    return {stem(word) for word in words(text) if word not in stop_words()}
