"""Telling whose each figure is."""

from dataclasses import dataclass, field, replace

from rulebot.checker.rules import TABLE, Players, Rule
from rulebot.checker.sentences.lexicon import ASIDE
from rulebot.checker.sentences.negation import clauses_of
from rulebot.checker.sentences.tokens import BREAKS, Doubt, Token

_MARKS = {"both", "all", "each", "respectively", "tie", "also", "nobody", "none", "no_other", "rest", "they"}
_READ = {*_MARKS, *BREAKS, "name", "fact", "tally", "noun", "thing", "pronoun"}


@dataclass
class Run:
    """What is said in a row about the same players."""

    owners: Players
    sentence: int
    heading: tuple[str, ...]  # the nouns that stood alone before it: "Cubos en el mapa: ..."
    facts: list[Token] = field(default_factory=list)
    marks: set[str] = field(default_factory=set)
    fills: bool = False  # it speaks only for those of whom nothing else is said


class Owners:
    """Walks the clauses, keeping track of who is being spoken of."""

    def __init__(self, rule: Rule, players: list[str], doubts: list[Doubt], subject: Players = ()) -> None:
        self.rule = rule
        self.players = tuple(players)
        self.doubts = doubts
        self.runs: list[Run] = []
        self.mentions: list[tuple[Players, Token]] = []  # nouns with no number
        self.tied: Players = ()  # said to be tied, with no number
        self._subject = subject
        self._group = subject if len(subject) > 1 else ()
        self._spoken_of: list[Players] = []  # in this sentence
        self._sentence = 0
        self._heading: tuple[str, ...] = ()
        self._heading_used = False

    def walk(self, tokens: list[Token]) -> None:
        clauses = clauses_of(tokens)
        for index, clause in enumerate(clauses):
            later = next(at for at in range(index, len(clauses)) if clauses[at][-1].kind == "stop")
            respectively = any(token.kind == "respectively" for ahead in clauses[index : later + 1] for token in ahead)
            for names, piece in self._pieces(clause):
                self._piece(names, piece, respectively, clause[-1])
            if clause[-1].kind == "stop" and (len(clause) > 1 or self._spoken_of):
                self._subject = self._subject if len(set(self._spoken_of)) <= 1 else ()
                self._sentence += 1
                self._spoken_of, self._heading = [], ()

    def _pieces(self, clause: list[Token]) -> list[tuple[Token | None, list[Token]]]:
        """A clause has its names first ("ana 80 luis 78") or last ("20 for Ana"), never both."""
        body = clause[:-1]
        places = [index for index, token in enumerate(body) if token.kind == "name"]
        if not places or not self.rule.players[1]:
            return [(None, [token for token in body if token.kind != "name"])]
        if not any(map(self._is_own, body[: places[0]])):
            starts = [0, *places[1:]]
            cuts = zip(places, starts, [*places[1:], len(body)], strict=True)
            pieces = [(body[at], [t for t in body[start:end] if t.kind != "name"]) for at, start, end in cuts]
            if (
                len(pieces) > 1
                and not all(any(map(self._is_own, piece)) for _, piece in pieces)
                and any(map(self._is_own, body))
            ):
                self.doubts.append(Doubt("two_ways", " … ".join(token.text for token in body)))
            return list(pieces)
        if any(map(self._is_own, body[places[-1] :])):
            self.doubts.append(Doubt("two_ways", " … ".join(token.text for token in body)))
        body[places[-1]].side = "last"
        cuts = zip(places, [0, *(at + 1 for at in places[:-1])], [*places[:-1], len(body)], strict=True)
        return [(body[at], [t for t in body[start:end] if t.kind != "name"]) for at, start, end in cuts]

    def _is_own(self, token: Token) -> bool:
        return token.kind == "fact" and token.side != "table" and token.figure != ASIDE

    def _piece(self, name: Token | None, piece: list[Token], respectively: bool, end: Token) -> None:
        marks = {token.kind for token in piece if token.kind in _MARKS}
        if name:
            self._subject = name.names
            self._spoken_of.append(name.names)
            self._group = name.names if len(name.names) > 1 else self._group
        facts = [token for token in piece if token.kind in ("fact", "tally", "thing")]
        facts = facts or self._elided(piece, marks, name is not None)
        self._check_leftovers(piece, name)
        self._note_nouns(piece, name, marks)
        if not self.rule.players[1]:
            self._add((TABLE,), facts, marks)
            return
        self._add((TABLE,), [fact for fact in facts if fact.side == "table"], set())
        own = [fact for fact in facts if fact.side != "table" and (fact.figure != ASIDE or self._spoken_of)]
        if "tie" in marks and not own and all(t.figure == self.rule.figures[0].name for t in piece if t.kind == "noun"):
            self.tied = self._whose(None, {"tie", *marks}, [], False)[0] if name is None else name.names
        if not own:
            if name is None and marks & {"both", "all", "they"}:
                self._subject = self._whose(None, marks, [], False)[0]
            if self.runs and self.runs[-1].sentence == self._sentence:
                self.runs[-1].marks |= marks
            return
        owners, fills = self._whose(name, marks, own, respectively)
        if not owners or (name is None and end.before and self._is_held(own[-1]) and not fills):
            self.doubts.append(Doubt("unplaced", own[0].text))
            return
        self._add(owners, own, marks, fills)
        if name and "only" in name.before and isinstance(own[0].value, bool):
            self._add(self.players, [replace(own[0], value=not own[0].value)], set(), fills=True)
        if name is None and not fills:
            self._spoken_of.append(owners)
        self._subject = () if fills or (name and name.side == "last") else owners

    def _is_held(self, fact: Token) -> bool:
        """ "..., and the Favour is in play" does not give it to whoever was named last."""
        return fact.value is True and self.rule.figure(fact.figure).unique

    def _elided(self, piece: list[Token], marks: set[str], named: bool) -> list[Token]:
        """ "Y Luis no", "Luis también": the last thing said, said again."""
        negation = next((token for token in piece if token.kind == "not"), None)
        if not (negation or "also" in marks) or not (named or "rest" in marks) or not self.runs:
            return []
        said = [fact for fact in self.runs[-1].facts if fact.kind == "fact"]
        if negation and said and isinstance(said[-1].value, bool):
            negation.kind = "also"
            return [replace(said[-1], value=not said[-1].value)]
        return [replace(fact) for fact in said] if not negation and len(said) == 1 else []

    def _check_leftovers(self, piece: list[Token], name: Token | None) -> None:
        opening = not self.runs and name is None and not self._subject and all(t.kind == "unknown" for t in piece)
        for token in piece:
            if (
                token.kind == "pronoun"
                and self.rule.players[1]
                and (len(set(self._spoken_of)) > 1 or len(self._subject) != 1)
            ):
                self.doubts.append(Doubt("two_ways", token.text))
            elif token.kind not in _READ and not opening:
                self.doubts.append(Doubt("unread", token.text))

    def _note_nouns(self, piece: list[Token], name: Token | None, marks: set[str]) -> None:
        for token in piece:
            if token.kind == "noun" and token.figure != ASIDE:
                self.mentions.append((name.names if name else self._subject if self._spoken_of else (), token))
                if "tie" not in marks:
                    self._heading = (*(() if self._heading_used else self._heading), token.figure)
                    self._heading_used = False

    def _whose(
        self, name: Token | None, marks: set[str], facts: list[Token], respectively: bool
    ) -> tuple[Players, bool]:
        several = self._subject if len(self._subject) > 1 else ()
        if name:
            return name.names, False
        if marks & {"nobody", "no_other", "rest"}:
            return self.players, True
        if marks & {"both", "they", "none"} or ("tie" in marks and not marks & {"all", "each"} and not self._subject):
            pair = several or self._group or (self.players if len(self.players) == 2 or "none" in marks else ())
            return pair if "both" not in marks or len(pair) == 2 else (), False
        if self._spoken_of:
            listed = any(
                fact.figure and self.rule.figure(fact.figure).kind == "numbers"
                for fact in facts
                if fact.figure != ASIDE
            )
            if marks & {"all", "each"} and not several and not listed:
                return self.players if "all" in marks else (), False
            return self._subject, False
        if "all" in marks or "each" in marks or respectively:
            return several or (self._group if "all" not in marks else ()) or self.players, False
        if self._subject:
            return self._subject, False
        return (self.players, True) if facts and not any(fact.value for fact in facts) else ((), False)

    def _add(self, owners: Players, facts: list[Token], marks: set[str], fills: bool = False) -> None:
        if not facts and self.rule.players[1]:
            return
        own = [run for run in self.runs if (run.owners == (TABLE,)) == (owners == (TABLE,))]
        last = own[-1] if own else None
        same = last and (last.owners, last.fills) == (owners, fills)
        if not (
            last and same and (owners == (TABLE,) or (last.sentence, last.heading) == (self._sentence, self._heading))
        ):
            if not facts:
                return
            self.runs.append(last := Run(owners, self._sentence, self._heading, fills=fills))
        for fact in facts if not self.rule.players[1] and len(self._heading) == 1 else ():
            fact.figure = fact.figure or self._heading[0]
        last.facts += facts
        last.marks |= marks
        self._heading_used = self._heading_used or (bool(facts) and (owners != (TABLE,) or not self.rule.players[1]))
