"""Turning "sin ejércitos" into 0, and "his Herald is not there" into no."""

from rulebot.checker.sentences.tokens import BREAKS, COUNT, Doubt, Token


def clauses_of(tokens: list[Token]) -> list[list[Token]]:
    """Each clause ends in the break that closes it."""
    clauses: list[list[Token]] = [[]]
    for token in tokens:
        clauses[-1].append(token)
        if token.kind in BREAKS:
            clauses.append([])
    return clauses[:-1]


def negate(tokens: list[Token], doubts: list[Doubt]) -> list[Token]:
    """Apply every negation, and make facts of the flags. One that fits nothing is left for `owners` to judge."""
    kept: list[Token] = []
    for clause in clauses_of(_after_the_names(tokens)):
        negations = [token for token in clause if token.kind == "not"]
        named = False
        for token in clause:
            named = named or token.kind == "name"
            closes = token is clause[-2 if len(clause) > 1 else 0] and token.before == ["with"]  # "a 10 with none"
            if token.kind == "none" and named and (closes or not _targets(clause)):
                token.kind, token.value = "fact", 0  # "y Luis ninguno", "Luis sin ninguno"
                for negation in negations:
                    negation.kind = "dropped"
                negations = []
            elif token.kind in ("nobody", "none", "no_other"):
                negations = negations or [token]  # "no lo tiene nadie" is one negation, not two
        denies_tie = negations and any(token.kind == "tie" for token in clause)
        if denies_tie or (len(negations) > 1 and len(_targets(clause)) < len(negations)):
            doubts.append(Doubt("unread", negations[-1].text))
        for negation in negations:
            targets = _targets(clause)
            later = [token for token in targets if token.at > negation.at]
            target = later[0] if later else targets[-1] if targets else None
            if target is not None:
                _apply(negation, target, doubts)
                negation.kind = "dropped" if negation.kind == "not" else negation.kind
        kept += clause
    for token in kept:
        if token.kind == "flag":
            token.kind = "fact"
    return [token for token in kept if token.kind != "dropped"]


def _targets(clause: list[Token]) -> list[Token]:
    kinds = ("flag", "noun", "thing", "absent", "fact", "tally")
    return [
        token
        for token in clause
        if (token.kind in kinds and not isinstance(token.value, str)) or token.kind in ("noun", "thing")
    ]


def _apply(negation: Token, target: Token, doubts: list[Doubt]) -> None:
    if target.kind == "flag" and isinstance(target.value, bool):
        target.value, target.negated = not target.value, True
    elif target.kind == "absent":
        target.kind = "dropped"
    elif target.kind in ("noun", "thing"):
        target.sort = target.value if isinstance(target.value, str) else None
        target.side = COUNT if target.kind == "thing" else "right"
        target.kind, target.value = "fact", 0
    else:
        doubts.append(Doubt("unread", f"{negation.text} … {target.text}"))


def _after_the_names(tokens: list[Token]) -> list[Token]:
    """Turns "ni Ana ni Luis tienen" into "Ana y Luis no tienen"."""
    moved: list[Token] = []
    waiting = None
    for index, token in enumerate(tokens):
        ahead = [other.kind for other in tokens[index + 1 : index + 4]]
        if token.kind in ("not", "none") and ahead[:1] == ["name"] and not tokens[index + 1].before:
            waiting = Token("not", token.text, token.at)
            continue
        moved.append(token)
        if waiting and token.kind == "name" and ahead != ["and", "not", "name"]:
            moved.append(waiting)
            waiting = None
    return moved
