"""One question, read as one rule's figures."""

from dataclasses import dataclass, field
from itertools import pairwise

from rulebot.checker.arguments import Given
from rulebot.checker.ranking import LEVEL
from rulebot.checker.rules import TABLE, Players
from rulebot.checker.sentences.figures import Binder
from rulebot.checker.sentences.idioms import rewrite
from rulebot.checker.sentences.ledger import Ledger
from rulebot.checker.sentences.lexicon import ASIDE, Lexicon
from rulebot.checker.sentences.names import Roster, group_names, identify, mark_names
from rulebot.checker.sentences.negation import negate
from rulebot.checker.sentences.owners import Owners
from rulebot.checker.sentences.tokens import ASKS, BREAKS, Doubt, Sentence, Token, tokens_of, without_fillers
from rulebot.checker.wording import Wording

FEW = 5  # of a thing that comes in no greater number, "the Workshop" means one


@dataclass(frozen=True)
class Waiting:
    """The sum that a reply goes on with."""

    given: Given
    figure: str = ""  # what was asked for, and of whom
    players: Players = ()


@dataclass
class Reading:
    given: Given = field(default_factory=dict)
    doubts: list[Doubt] = field(default_factory=list)
    asks: bool = False  # whether it holds a question that this rule answers
    asks_otherwise: bool = False  # or one that it does not
    about: Players = ()  # whom the question names
    numbers: int = 0  # how many numbers found their place


def read_as(sentence: Sentence, lexicon: Lexicon, wording: Wording, waiting: Waiting | None = None) -> Reading:
    rule, reading = lexicon.rule, Reading()
    many, me = bool(rule.players[1]), wording.say("me")
    known = [name for name in waiting.given if name != TABLE] if waiting else []
    roster = Roster((name, wording.find("figures", name, rule.roles)) for name in known)
    tokens = mark_names(tokens_of(sentence, lexicon, waiting is not None), sentence, roster, me, many)
    tokens = identify(without_fillers(tokens), roster, me, rule.roles_only)
    everyone = list(dict.fromkeys([*known, *(name for token in tokens for name in token.names)]))
    tokens, headings = _take_question(tokens, sentence, lexicon, reading, waiting is not None)
    if reading.asks_otherwise or not (reading.asks or waiting):
        return reading
    if many and "who" in sentence.kinds():
        tokens = _without_options(tokens, everyone)
        if reading.about and len(everyone) > 2:
            reading.doubts.append(Doubt("two_ways", ", ".join(reading.about)))  # "¿quién gana entre Ana y Luis?"
    if many and not everyone:
        nameless = 2 if any(token.kind == "both" for token in tokens) else int(rule.players[0] == 1)
        everyone = [wording.say("player", number=number + 1) for number in range(nameless)]
    if waiting and waiting.figure:
        tokens = _as_answer(tokens, waiting, lexicon)
    tokens = rewrite(tokens, lexicon, everyone)
    tokens = negate(Binder(lexicon, reading.doubts).bind(tokens), reading.doubts)
    for token in tokens:
        if many and token.kind == "fact" and token.figure not in ("", ASIDE) and rule.figure(token.figure).table:
            token.side = "table"
    named = list(dict.fromkeys([*(name for token in tokens for name in token.names), *reading.about]))
    if not many and len(named) > 1:
        reading.doubts.append(Doubt("two_ways", ", ".join(named)))
    subject = waiting.players if waiting else tuple(everyone) if len(everyone) == 1 else ()
    owners = Owners(rule, everyone, reading.doubts, subject)
    owners.walk(group_names(tokens))
    headings += [token.figure for _, token in owners.mentions]
    asked_for = (
        waiting.figure
        if waiting and waiting.figure and rule.figure(waiting.figure).kind in ("number", "numbers")
        else ""
    )
    ledger = Ledger(lexicon, reading.doubts, asked_for or ("" if waiting else lexicon.bare), headings)
    reading.given = {name: {} for name in everyone if many} | ledger.write(owners.runs)
    reading.numbers = sum(type(fact.value) is int for facts in ledger.facts.values() for fact in facts)
    _check_mentions(owners, lexicon, reading)
    _check_conditions(sentence, tokens, ledger, reading, replying=waiting is not None)
    if not waiting:
        _check_setting(sentence, ledger, reading)
        _check_tie(tokens, owners, ledger, reading)
    return reading


def _take_question(
    tokens: list[Token], sentence: Sentence, lexicon: Lexicon, reading: Reading, replying: bool
) -> tuple[list[Token], list[str]]:
    """Judge whether the rule answers what is asked. Returns the other tokens, and the figures that it names."""
    asked = {token.kind for token in tokens if token.kind in (*ASKS, "any")}
    kinds = {token.kind for token in tokens}
    kept, headings = [], []
    for index, token in enumerate(tokens):
        if token.kind == "asked":
            if tokens[index + 1].kind == "number" and tokens[index - 1].kind not in ASKS:
                token.kind = "noun"
            elif token.figure and not lexicon.bare and lexicon.rule.players[1]:
                headings += [token.figure] if token.figure != ASIDE else []
            else:
                kinds.add("asks_other")
        if token.side == "ask" and token.kind == "name":
            reading.about += token.names
            following = next(other for other in tokens[index + 1 :] if not other.kind.startswith("ask"))
            if following.kind in BREAKS and lexicon.rule.players[1]:
                continue
        if token.kind in (*ASKS, "any"):
            kept.append(Token("stop" if lexicon.rule.players[1] else "comma", "", token.at))
        elif not token.kind.startswith("ask"):
            kept.append(token)
    on_topic = replying or not lexicon.entry("topic") or bool(lexicon.cues("topic").find(sentence.stems))
    who = "asks_who" in kinds and on_topic and "how_many" not in asked
    how_many = (("asks_how_many" in kinds and on_topic) or "asks_alone" in kinds) and asked != {"who"}
    reading.asks = who or how_many
    unknown = bool(kinds & {"asks_unknown", "asks_other"}) or ("asks_each" in kinds and not lexicon.rule.players[1])
    reading.asks_otherwise = unknown or (not reading.asks and bool(asked - {"any"}))
    return kept, headings


def _without_options(tokens: list[Token], everyone: list[str]) -> list[Token]:
    """Drops the "Ana or Luis" after "who wins", where it leaves nobody out."""
    for index, token in enumerate(tokens[1:-2], 1):
        options = (*tokens[index - 1].names, *tokens[index + 1].names)
        if token.kind == "or" and sorted(options) == sorted(everyone) and tokens[index + 2].kind == "stop":
            return [*tokens[: index - 1], *tokens[index + 2 :]]
    return tokens


def _as_answer(tokens: list[Token], waiting: Waiting, lexicon: Lexicon) -> list[Token]:
    """Put in the figure that a short reply leaves out: "lo tiene Ana", "nadie", "sí", "Luis, Ana"."""
    figure = lexicon.rule.figure(waiting.figure)
    if any(token.kind in ("flag", "noun", "number", "ordinal", "above", "below") for token in tokens):
        return tokens
    if figure.kind != "yes-no":
        names = [token for token in tokens if token.kind == "name"]
        if figure.unique and len(names) > 1:
            return [Token("noun", "", 0, figure.name), *tokens]
        return (
            [
                *tokens[:-1],
                Token("thing" if figure.kind == "numbers" else "noun", "", tokens[-1].at, figure.name),
                tokens[-1],
            ]
            if any(token.kind in ("none", "not", "nobody") for token in tokens)
            else tokens
        )
    answered: list[Token] = []
    for token, last in zip(tokens, [tokens[-1], *tokens], strict=False):
        if token.kind in BREAKS and last.kind in ("name", "yes", "not", "none", "nobody", "both", "all", "also"):
            answered.append(Token("flag", last.text, token.at, figure.name, True))
            token.before = []
        if token.kind != "yes":
            answered.append(token)
    return answered


def _check_mentions(owners: Owners, lexicon: Lexicon, reading: Reading) -> None:
    """A figure that is spoken of, but not given, must not fall back on its default."""
    for players, token in owners.mentions:
        figure = lexicon.rule.figure(token.figure)
        if figure.default is None and (
            not figure.optional or (figure.table and token.phrase in lexicon.cues("topic").meanings)
        ):
            continue
        holders = (TABLE,) if figure.table else players or tuple(reading.given)
        stated = [figure.name in reading.given.get(name, {}) for name in holders]
        the_one = (
            figure.default == 0 and figure.high <= FEW and token.before[-1:] == ["the"] and "in" not in token.before
        )
        if the_one and len(holders) == 1 and not any(stated) and not lexicon.grammar.is_plural(token.text):
            reading.given.setdefault(holders[0], {})[figure.name] = 1
        elif (the_one and not lexicon.grammar.is_plural(token.text)) or not (all(stated) if players else any(stated)):
            reading.doubts.append(Doubt("unplaced", token.text))


def _check_conditions(
    sentence: Sentence, tokens: list[Token], ledger: Ledger, reading: Reading, replying: bool
) -> None:
    """Some figures count only with certain words ("exhausts"), and some are made unclear by others ("included")."""
    lexicon = ledger.lexicon
    questions = [
        (token.at, following.at) for token, following in pairwise(tokens) if not token.text and token.kind in BREAKS
    ]
    told = [
        "" if any(start <= at < end for start, end in questions) else stem for at, stem in enumerate(sentence.stems)
    ]
    for name in dict.fromkeys(figure for _, figure in ledger.facts):
        facts = [fact for (_, figure), found in ledger.facts.items() if figure == name for fact in found]
        if not any(fact.value for fact in facts):
            continue
        if lexicon.entry("requires", name) and not replying:
            places = lexicon.cues("requires", name).find(sentence.stems)
            listed = lexicon.rule.figure(name).kind == "numbers"
            if not places or (listed and facts[0].at < places[0] < facts[-1].at):
                reading.doubts.append(Doubt("unplaced", ", ".join(fact.text for fact in facts)))
        reading.doubts += [Doubt("two_ways", text) for text in lexicon.cues("unclear", name).quote(told, sentence.raw)]


def _check_setting(sentence: Sentence, ledger: Ledger, reading: Reading) -> None:
    """Harmless words that still give something away: a second region, or slots not said to be full or empty."""
    lexicon = ledger.lexicon
    if len(places := set(lexicon.cues("one_of").quote(sentence.stems, sentence.words))) > 1:
        reading.doubts.append(Doubt("two_ways", ", ".join(sorted(places))))
    for name in sorted(lexicon.figures.keys() - {figure for _, figure in ledger.facts}):
        hints = lexicon.cues("hints", name).quote(sentence.stems, sentence.raw)
        reading.doubts += [Doubt("unread", hint) for hint in hints[:1]]


def _check_tie(tokens: list[Token], owners: Owners, ledger: Ledger, reading: Reading) -> None:
    """A tie that is spoken of must show in the figures, or stand in for them."""
    rule = ledger.lexicon.rule
    tie = next((token for token in tokens if token.kind == "tie"), None)
    if tie is None:
        return
    main = [reading.given[name].get(rule.figures[0].name) for name in owners.players if name in reading.given]
    if LEVEL in rule.figures and len(owners.tied) == len(main) > 1 and not any(value is not None for value in main):
        reading.given.setdefault(TABLE, {})[LEVEL.name] = True
    elif not rule.players[1] or (ledger.guessed and None not in main and len(set(main)) == len(main)):
        reading.doubts.append(Doubt("unread", tie.text))
