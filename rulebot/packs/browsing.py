"""Looking through a game without a question: its summary, its rulings and its cards. None of it needs a model."""

from dataclasses import dataclass

from rulebot.errors import InputError, PackError
from rulebot.messages import Message
from rulebot.packs.folder import read_file
from rulebot.packs.layers import in_layers
from rulebot.packs.shelf import Shelf
from rulebot.text import one_line, stem, stop_words, words
from rulebot.types import Game, Passage, localise


@dataclass(frozen=True)
class GameInfo:
    """One game on the shelf."""

    id: str
    title: str
    bundled: bool
    players: tuple[int, ...] = ()
    tonight: bool = False
    problem: Message | None = None  # why the game cannot be opened


def game_info(shelf: Shelf, game: str, lang: str, tonight: str | None) -> GameInfo:
    try:
        box = shelf.box(game)
    except PackError as error:
        return GameInfo(game, game, shelf.is_bundled(game), problem=error.message)
    return GameInfo(game, localise(box.title, lang), box.bundled, box.players, game == tonight)


def list_games(shelf: Shelf, lang: str) -> list[GameInfo]:
    tonight = shelf.tonight()
    return [game_info(shelf, game, lang, tonight) for game in shelf.ids()]


def find_passage(shelf: Shelf, name: str, game: str | None) -> tuple[Game, Passage]:
    """The passage with this id. Its "<game>/" may be left out where `game` is given."""
    prefix, _, short = one_line(name).lower().rpartition("/")
    if not (prefix or game):
        raise InputError(Message("game.names_no_game", name=short[:60]))
    found = shelf.open(shelf.find(prefix or game or "")).game
    if passage := found.by_id.get(f"{found.id}/{short}"):
        return found, passage
    from rapidfuzz import fuzz, process

    if nearest := process.extractOne(f"{found.id}/{short}", list(found.by_id), scorer=fuzz.ratio):
        raise InputError(Message("game.no_passage_but_near", game=found.id, name=short[:60], nearest=nearest[0]))
    raise InputError(Message("game.no_passage", game=found.id, name=short[:60]))


def original_page(shelf: Shelf, name: str) -> tuple[bytes, int, str]:
    """The PDF that a passage came from, its page there, and its text."""
    game, passage = find_passage(shelf, name, None)
    original = passage.source.original
    data = read_file(shelf.folder(game.id), f"originals/{original}") if original else None
    if data is None or passage.page is None:
        raise InputError(Message("game.no_page", passage=passage.id))
    return data, passage.page, localise(passage.text, "")


def rulings(game: Game, sought: str) -> list[Passage]:
    return _holding(game, [passage for passage in game.passages if passage.kind == "faq"], sought)


def cards(game: Game, sought: str) -> list[Passage]:
    found = (passage for passage in game.passages if passage.kind == "card")
    return _holding(game, sorted(found, key=lambda card: (bool(card.source.expansion), card.is_solo)), sought)


def _holding(game: Game, found: list[Passage], sought: str) -> list[Passage]:
    """Given words, the passages that hold the most of them, in either language and despite typos."""
    if wanted := set(words(sought)) - stop_words() or set(words(sought)):
        synonyms = _synonyms(game)
        groups = [{word}.union(*(group for group in synonyms if word in group)) for word in map(stem, wanted)]
        scores = {
            passage.id: (
                _matches(groups, *passage.text.values(), *_labels(passage)),
                _matches(groups, *_labels(passage)),
            )
            for passage in found
        }
        most = max((score[0] for score in scores.values()), default=0)
        found = [passage for passage in found if scores[passage.id][0] == most > 0]
        found.sort(key=lambda passage: -scores[passage.id][1])
    return in_layers(game, found)


def _labels(passage: Passage) -> tuple[str, ...]:
    of_a_card = (*passage.names, *passage.section.values(), *passage.source.expansion[:1]) if passage.names else ()
    return (*passage.title.values(), *passage.question.values(), *of_a_card)


def _synonyms(game: Game) -> list[set[str]]:
    spelt = ([words(name) for names in term.values() for name in names] for term in game.glossary)
    return [{stem(name[0]) for name in names if len(name) == 1} for names in spelt]


def _matches(groups: list[set[str]], *texts: str) -> int:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    present = list({stem(word) for word in words(" ".join(texts))})
    return sum(
        any(process.extractOne(word, present, scorer=OSA.distance, score_cutoff=int(len(word) > 4)) for word in group)
        for group in groups
    )
