"""Telling the players' names from other words, and which of them are named together."""

from collections.abc import Iterable

from rulebot.checker.sentences.grammar import ASKS
from rulebot.checker.sentences.sentence import Sentence
from rulebot.checker.sentences.tokens import BREAKS, FILLERS, Token
from rulebot.text import fold

_UNKNOWN = ("unknown", "asks_unknown")
_ABOUT_A_PLAYER = {"number", "noun", "thing", "flag", "not", "none", "tie", "both", "all", "also", "ordinal", "above"}
_ABOUT_A_PLAYER |= {"below", "negative", "owned", "possessive", "another"}


class Roster:
    """The players met so far. One who goes by two names ("Ana juega con Rusia") is kept under the first."""

    def __init__(self, known: Iterable[tuple[str, str | None]] = ()) -> None:
        self.names = {role or fold(name): name for name, role in known}

    def name(self, token: Token) -> str:
        return self.names.setdefault(str(token.value or fold(token.text)), token.text)


def mark_names(
    tokens: list[Token], sentence: Sentence, roster: Roster, me: str, many: bool, openly: bool
) -> list[Token]:
    """Give the kind "name" to capitalised words, and to unknown ones that stand where only a name could."""
    tokens = _compounds(tokens, sentence, roster)
    capitals = {fold(token.text) for index, token in enumerate(tokens) if _capitalised(tokens, index, sentence)}
    if any(token.text == "B" for token in tokens):
        capitals.add("a")
    keys = capitals | set(roster.names)
    uncased = not capitals and not any(token.value and token.text.istitle() for token in tokens if token.kind == "name")
    if openly and len({token.text for token in tokens if token.kind == "unknown" and token.text.istitle()}) > 1:
        uncased = False  # every name may open a sentence
    for index, token in reversed(list(enumerate(tokens))):
        could_be = token.side != "ask" and _could_be_name(token, sentence) and (token.text[0].isupper() or uncased)
        if (
            token.kind == "filler"
            and token.text.istitle()
            and index + 2 < len(tokens)
            and tokens[index + 1].kind == "and"
            and tokens[index + 2].kind in ("name", "me", "unknown")
        ):
            could_be = not index or tokens[index - 1].kind in BREAKS  # a name that is also a word: "Mesa y Ana"
        if could_be and (
            (openly and _has_verb(tokens[index:], sentence)) or _stands_as_name(tokens, index, keys, many)
        ):
            keys.add(fold(token.text))
    for token in tokens:
        if token.kind == "me":
            token.kind, token.text = "name", me
        elif fold(token.text) in keys and (token.kind in _UNKNOWN or (token.kind in FILLERS and token.text.istitle())):
            token.kind = "name"
    tokens = _with_the_speaker(tokens, me) if many else tokens
    if all(token.text != me for token in tokens):
        for token in tokens:
            if token.text.lower() in sentence.grammar.entries["own_tie"]:
                token.kind = "unread"  # "empaté con Ana y Luis" has a third player in it
    return tokens


def _with_the_speaker(tokens: list[Token], me: str) -> list[Token]:
    """Turns "tied at 15 with Luis", which says who tied by leaving it out, into "Luis and I tied at 15"."""
    end = next((at for at, token in enumerate(tokens) if token.kind in BREAKS), len(tokens))
    said = [at for at in range(end) if tokens[at].kind not in FILLERS]
    names = [at for at in said if tokens[at].kind == "name"]
    if len(names) != 1 or tokens[said[0]].kind != "tie" or tokens[names[0]].text == me:
        return tokens
    at = names[0]
    listed = [token.kind for token in tokens[at + 1 : at + 3]] in (["and", "name"], ["comma", "name"])
    if listed or "with" not in (tokens[at - 1].kind, tokens[at - 2].kind):
        return tokens
    return [Token("name", me, 0), Token("and", "", 0), tokens[at], *tokens[:at], *tokens[at + 1 :]]


def _compounds(tokens: list[Token], sentence: Sentence, roster: Roster) -> list[Token]:
    """Makes one token of "Jugador 2", and of "Juan Carlos" where neither word ever comes alone."""
    merged: list[Token] = []
    texts = [token.text for token in tokens]
    for token in tokens:
        last = merged[-1] if merged else Token("stop", "", 0)
        pair = f"{last.text} {token.text}"
        label = token.kind == "number" or (len(token.text) == 1 and token.text.isupper())
        numbered = label and fold(last.text) == sentence.grammar.entries["player"]
        double = last.kind == token.kind == "unknown" and pair.istitle()
        if numbered or fold(pair) in roster.names or (double and texts.count(last.text) == texts.count(token.text)):
            last.kind, last.text, last.figure = "name", pair, ""
        else:
            merged.append(token)
    return merged


def _has_verb(tokens: list[Token], sentence: Sentence) -> bool:
    """Whether the first word is the subject of a verb that the grammar lacks: "Cal insists", "Amy limped to 79"."""
    word, *rest = (token for token in tokens[:6] if token is tokens[0] or token.kind not in FILLERS)
    scores = word.text.istitle() and [token.kind for token in rest[:2]] == ["unknown", "number"]
    claims = any(sentence.grammar.has("claims", token.text) for token in tokens[1:2])
    return claims or (scores and sentence.grammar.is_verb(rest[0].text))


def _could_be_name(token: Token, sentence: Sentence) -> bool:
    """Whether it is unknown, or one of the few words that are also names: "Will", "Vale"."""
    return token.kind in _UNKNOWN or (
        token.text.istitle() and fold(token.text) in sentence.grammar.entries["also_names"]
    )


def _capitalised(tokens: list[Token], index: int, sentence: Sentence) -> bool:
    """Whether a capital marks this word as a name, which it does not at the start of a sentence."""
    last = tokens[index - 1]
    opens = not index or (last.kind in ("stop", "colon", "any") and last.text != ";")
    opens = opens and not (
        last.kind == "colon" and [token.kind for token in tokens[index + 1 : index + 2]] == ["comma"]
    )
    return sentence.cased and tokens[index].text[:1].isupper() and not opens and _could_be_name(tokens[index], sentence)


def _stands_as_name(tokens: list[Token], index: int, keys: set[str], many: bool) -> bool:
    rest = [token for token in tokens[index + 1 : index + 12] if token.kind not in FILLERS]
    earlier = [token for token in tokens[max(0, index - 6) : index] if token.kind not in FILLERS]
    acts = rest and (tokens[1].kind == "filler" or (tokens[1].kind == "flag" and len(tokens[1].phrase) > 2))
    if not many and not index and tokens[index].text.istitle() and acts:
        return True  # "Percy has...", "Percy bought every card"
    if not rest or rest[0].kind in ("stop", "comma", "and", "versus"):
        listed = len(rest) > 1 and rest[0].kind != "stop" and _is_name(rest[1], keys)
        ahead = [token.text if token.text == "(" else token.kind for token in tokens[index + 1 : index + 4]]
        described = ahead == ["comma", "with", "number"] or ahead[:2] in (["(", "number"], ["comma", "number"])
        closes = (
            earlier
            and earlier[-1].kind in ("flag", "ordinal")
            and tokens[index - 1].kind in ("filler", "flag", "ordinal")
        )
        ends_list = len(earlier) > 1 and earlier[-1].kind == "and" and earlier[-2].kind in ("name", "me")
        return many and bool(listed or described or closes or ends_list)
    if earlier and (
        earlier[-1].kind in ("name", "me", "unknown")
        or (earlier[-1].kind not in (*BREAKS, *ASKS) and not many and not earlier[-1].kind.startswith("ask"))
    ):
        return False
    following = tokens[index + 1].kind
    if following == "colon":
        return (
            len(rest) > 1
            and rest[1].kind in ("number", "article", "noun")
            and tokens[index + 2].kind not in ("the", "his")
        )
    if following == "alias" or (following == "filler" and not many):
        return True
    return rest[0].kind in _ABOUT_A_PLAYER and (many or following in ("noun", "possessive", "not"))


def _is_name(token: Token, keys: set[str]) -> bool:
    return token.kind in ("name", "me") or fold(token.text) in keys


def identify(tokens: list[Token], roster: Roster, me: str, roles_only: bool) -> list[Token]:
    """Fill in whom each name stands for, and drop the second of two names for the same player."""
    kept: list[Token] = []
    for index, token in enumerate(tokens):
        if _is_title(token, tokens[min(index + 1, len(tokens) - 1)]):
            tokens[index + 1].before = token.before
        elif token.kind == "name" and kept and (first := _same_player(kept, token, tokens[index + 1])) is not None:
            shown = token.text if roles_only or first.text == me else first.text
            for key in (fold(first.text), str(token.value)):
                roster.names[key] = shown
            del kept[kept.index(first) + 1 :]
        elif not (token.text == ")" and kept and kept[-1].kind == "name" and tokens[index - 1] is not kept[-1]):
            kept.append(token)
    for token in kept:
        if token.kind == "name":
            token.names = (roster.name(token),)
    others = {name for token in kept for name in token.names}
    speaker = roster.names.get(fold(me), me)
    for token in kept if speaker in others and len(others) == 2 else ():
        if token.kind == "pronoun":  # beside the speaker, "he" can be only one player
            token.kind, token.names = "name", tuple(others - {speaker})
    return [
        token
        for token, last in zip(kept, [None, *kept], strict=False)
        if not (token.names and last and last.names == token.names)
    ]


def _is_title(token: Token, following: Token) -> bool:
    """Whether it only says who the next name is: "mi hija Celia"."""
    named = token.kind == following.kind == "name" and not following.before and not following.value
    return named and token.before[-1:] == ["the"] and token.text.islower() and following.text.istitle()


def _same_player(kept: list[Token], token: Token, following: Token) -> Token | None:
    bracketed = kept[-1].text == "(" and following.text == ")" and len(kept) > 1
    set_off = kept[-1].text == following.text == "," and token.before[:1] in (["with"], ["alias"]) and len(kept) > 1
    first = kept[-2] if bracketed or set_off else kept[-1]
    plays_role = token.value and first.kind == "name" and not first.value
    return first if plays_role and (bracketed or not {"to", "of", "in"} & set(token.before)) else None


def group_names(tokens: list[Token]) -> list[Token]:
    """Makes one token of "Ana, Luis y Eva", and of "Ana empata con Luis"."""
    grouped: list[Token] = []
    index, figure_first, named = 0, False, False
    while index < len(tokens):
        token, end = tokens[index], index
        if token.kind == "name":
            end = _list_end(tokens, index)
            # In "el favor lo tiene Ana y Luis va con 20", Ana closes one clause and Luis opens the next.
            if figure_first and not named and tokens[end + 1].kind not in (*BREAKS, "each", "respectively"):
                end = index
            members = tokens[index : end + 1]
            token.names = tuple(dict.fromkeys(name for member in members for name in member.names))
            grouped += [token, *(member for member in members if member.kind == "tie")]
            named = True
        else:
            grouped.append(token)
            figure_first = figure_first or token.is_players_fact
            if token.kind in BREAKS:
                figure_first = named = False
        index = end + 1
    return grouped


def _list_end(tokens: list[Token], start: int) -> int:
    end = index = start
    while index + 2 < len(tokens):
        step = 3 if [token.kind for token in tokens[index + 1 : index + 3]] == ["comma", "and"] else 2
        link, following = tokens[index + step - 1], tokens[index + step]
        joins = link.kind in ("and", "comma") and not link.before and "filler" not in following.before
        if following.kind != "name" or not (joins or (link.kind == "tie" and "with" in following.before)):
            break
        if (link.kind == "comma" and end > start) or any(t.names == following.names for t in tokens[start : index + 1]):
            break
        index += step
        end = end if link.kind == "comma" else index
    return end
