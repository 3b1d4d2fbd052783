"""Rewriting the turns of phrase whose words mean nothing one by one."""

from rulebot.checker.sentences.lexicon import Lexicon
from rulebot.checker.sentences.tokens import BREAKS, COUNT, NOUNS, Token


def rewrite(tokens: list[Token], lexicon: Lexicon, players: list[str]) -> list[Token]:
    for token, last, following in zip(tokens, [tokens[-1], *tokens], tokens[1:], strict=False):
        _settle(token, last, following, lexicon)
    return _owned(_places(_rearranged(tokens), lexicon, players), lexicon)


def _settle(token: Token, last: Token, following: Token, lexicon: Lexicon) -> None:
    """Give its kind to a word that has two: "los dos" is both players, but "los dos talleres" is 2."""
    counts = following.kind in NOUNS and not following.before
    if (
        token.kind in ("both", "all")
        and counts
        and (count := lexicon.grammar.numbers.get(token.text.lower().split()[-1]))
    ):
        token.kind, token.value = "number", count
    elif token.kind == "another" and following.kind == "flag" and lexicon.is_list(following.figure):
        token.kind, token.figure, token.value, token.side = "fact", following.figure, 1, COUNT
    elif token.kind == "another" and last.kind == "name" and following.kind == "number" and not following.before:
        token.kind = "also"  # "y Noé otros 2"
    elif token.kind == "another" and following.kind in (*NOUNS, "number"):
        token.kind, token.value, token.side = "number", 1, "article"
    elif token.kind == "none" and following.tight and following.kind in (*NOUNS, "flag", "absent"):
        token.kind = "not"
    elif token.kind == "plus" or (token.kind == "more" and following.kind == "number" and not following.before):
        token.kind, following.side = "and", "plus"
    elif token.kind == "negative":
        # "-2 puntos" is as likely a change as a total. "-2 cubos" is kept, to be refused as impossible.
        figure = lexicon.figures.get((following if counts else last).figure)
        token.kind = "number" if figure and figure.low >= 0 else "unread"


def _rearranged(tokens: list[Token]) -> list[Token]:
    kept: list[Token] = []
    for index, token in enumerate(tokens[:-1]):
        last, ahead = kept[-1] if kept else tokens[-1], [other.kind for other in tokens[index + 1 : index + 3]]
        if token.kind == "nor" or (token.kind == "or" and any(other.kind == "not" for other in kept[-2:])):
            kept += [] if last.kind in BREAKS else [Token("and", token.text, token.at)]
            token.kind = "not"
        compares = last.kind == "noun" and len(kept) > 1 and kept[-2].kind in ("above", "below")
        if (token.kind == "colon" and _binds(last, ahead)) or (token.kind == "than" and compares):
            continue
        if token.kind == "name" and compares:
            kept.insert(-1, token)  # "higher on the track than Luis" is "above Luis on the track"
            continue
        if (
            token.kind == "name"
            and token.before == ["of"]
            and last.kind in NOUNS
            and all(other.kind != "number" for other in kept[-2:])
        ):
            kept.insert(-1, token)  # "la reputación de Ana" is "Ana's reputation"
        elif _is_measured(token, kept):
            kept.insert(-2, token)
        elif token.kind != "not" or not kept or kept[-1].kind != "not":  # "no tiene ningún" is one negation
            kept.append(token)
    return [*kept, tokens[-1]]


def _binds(last: Token, ahead: list[str]) -> bool:
    """Whether a colon joins rather than parts: "Ana: 80", "reputación: 7", "favor: Ana"."""
    if last.kind == "flag":
        return ahead[0] == "name" and ahead[-1] in BREAKS
    return last.kind == "name" or (last.kind in NOUNS and ahead[0] == "number")


def _is_measured(thing: Token, kept: list[Token]) -> bool:
    """Whether this is the "card" of "a strength 7 card", which is read as "a card of strength 7"."""
    if thing.kind != "thing" or thing.before or len(kept) < 2:
        return False
    measure, number = kept[-2:]
    return (measure.kind, measure.figure, number.kind, number.before) == ("noun", thing.figure, "number", [])


def _places(tokens: list[Token], lexicon: Lexicon, players: list[str]) -> list[Token]:
    """Places on a track: "Ana va primera", "the track goes Ana, Luis", "Ana is above Luis"."""
    track = next((figure for figure in lexicon.figures.values() if figure.unique and figure.kind == "number"), None)
    if track is None:
        return tokens
    last_place = max([len(players), *(int(token.value or 0) + 1 for token in tokens if token.kind == "ordinal")])
    placed: list[Token] = []
    index, on_track = 0, False
    while index < len(tokens):
        token = tokens[index]
        index += 1
        if token.kind == "ordinal":
            token.kind, token.figure, token.value = "fact", track.name, token.value or last_place
        elif token.kind in ("above", "below"):
            rival = tokens[index] if tokens[index].kind == "name" else None
            index += rival is not None
            if len(players) != 2:
                continue  # it gives nobody's place, which is then asked for
            token.kind, token.figure, token.value = "fact", track.name, 1 if token.kind == "above" else 2
            if rival is not None:
                other = Token("fact", token.text, rival.at, track.name, 3 - token.value)
                placed += [token, Token("comma", "", rival.at), rival]
                token = other
        on_track = token.kind == "noun" and token.figure == track.name
        if on_track and (listing := _listing(tokens, index, players)):
            placed.append(Token("stop", "", token.at))
            for place, name in enumerate(listing, 1):
                placed += [name, Token("fact", name.text, name.at, track.name, place), Token("comma", "", name.at)]
            index = next(at for at in range(index, len(tokens)) if tokens[at] is listing[-1]) + 1
        else:
            placed.append(token)
    return placed


def _listing(tokens: list[Token], start: int, players: list[str]) -> list[Token]:
    """The names from here to the end of the sentence, if they are all the players' and nothing else is said."""
    names: list[Token] = []
    for token in tokens[start:]:
        if token.kind == "name":
            if names and set(token.before) - {"the"}:
                return []  # "Ana después de Luis", "Ana sigue a Luis"
            names.append(token)
        elif token.kind == "stop" or (len(names) == len(players) and token.kind in BREAKS):
            break
        elif token.kind not in BREAKS:
            return []
    return names if len(names) > 1 and sorted(name.names[0] for name in names) == sorted(players) else []


def _owned(tokens: list[Token], lexicon: Lexicon) -> list[Token]:
    """Pieces named by their owners, "el de Nico" and "Nico's": the first player's own, or one more rival's."""
    figures = lexicon.entry("owners").split()
    first = next((token.names for token in tokens if token.kind == "name"), ())
    kept: list[Token] = []
    owning = False
    for token, following in zip(tokens, [*tokens[1:], tokens[-1]], strict=True):
        if figures and token.kind == "name" and (owning or following.kind == "possessive"):
            own = token.names == first
            kept.append(Token("flag" if own else "tally", token.text, token.at, figures[not own], True))
        elif token.kind == "owned" and following.kind == "name":
            owning = True
            continue
        elif token.kind != "possessive":
            kept.append(token)
            if figures and token.kind == "flag" and token.figure == figures[0] and "only" in token.before:
                kept.append(Token("flag", token.text, token.at, figures[1], 0))  # "donde solo está su heraldo"
        in_list = token.kind in ("and", "comma") and following.kind == "name" and "filler" not in following.before
        owning = owning and (token.kind == "name" or in_list)
    return kept
