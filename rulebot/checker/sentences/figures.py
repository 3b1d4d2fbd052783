"""Joining each number to what it counts. A token of kind "fact" comes out for every figure stated."""

from rulebot.checker.rules import Figure
from rulebot.checker.sentences.lexicon import ASIDE, Lexicon
from rulebot.checker.sentences.tokens import BREAKS, Doubt, Token

NOUNS = ("noun", "thing")
COUNT = "count"  # the side of a number that says how many entries a list has: "two cards"


class Binder:
    def __init__(self, lexicon: Lexicon, doubts: list[Doubt]) -> None:
        self.lexicon = lexicon
        self.doubts = doubts
        self.figures = {figure.name: figure for figure in lexicon.rule.figures}

    def bind(self, tokens: list[Token], players: list[str]) -> list[Token]:
        tokens = self._tidy(tokens)
        tokens = self._owned(self._places(tokens, players))
        return self._numbers(self._units(tokens))

    def _is_list(self, figure: str) -> bool:
        return figure in self.figures and self.figures[figure].kind == "numbers"

    def _tidy(self, tokens: list[Token]) -> list[Token]:
        """Settle the words whose meaning hangs on their neighbours."""
        kept: list[Token] = []
        for index, token in enumerate(tokens[:-1]):
            last, following = kept[-1] if kept else tokens[-1], tokens[index + 1]
            counted = following.kind in NOUNS and not following.before
            if token.kind in ("both", "all") and counted and (count := self._trailing_number(token)):
                token.kind, token.value = "number", count
            elif token.kind == "another" and (following.kind in (*NOUNS, "number")):
                token.kind, token.value, token.side = "number", 1, "article"
            elif token.kind == "none" and following.tight and following.kind in (*NOUNS, "flag", "absent"):
                token.kind = "not"
            elif token.kind == "more" and following.kind == "number" and not following.before:
                token.kind = "plus"
            elif token.kind == "colon" and (last.kind == "name" or (last.kind in NOUNS and following.kind == "number")):
                continue
            elif (
                token.kind == "colon" and last.kind == "flag" and tokens[min(index + 2, len(tokens) - 1)].kind in BREAKS
            ):
                continue
            elif token.kind == "negative":
                token.kind = "number" if counted or last.kind == "noun" else "unread"
                if token.kind == "number" and self._admits_negatives(following if counted else last):
                    token.kind = "unread"  # "-2 puntos" is as likely a change as a total
            if token.kind == "plus":
                token.kind, following.side = "and", "plus"
            elif token.kind == "nor":
                kept += [] if last.kind in BREAKS else [Token("and", token.text, token.at)]
                token.kind = "not"
            # "A strength 7 card" is "a card of strength 7".
            if token.kind == "thing" and not token.before and last.kind == "number" and len(kept) > 1:
                measure = kept[-2]
                if (
                    (measure.kind, measure.figure) == ("noun", token.figure)
                    and not last.before
                    and len(kept) > 2
                    and kept[-3].kind == "number"
                ):
                    kept.insert(-2, token)
                    continue
            if not (token.kind == "not" and last.kind == "not"):
                kept.append(token)
        return [*kept, tokens[-1]]

    def _admits_negatives(self, noun: Token) -> bool:
        return noun.figure not in self.figures or self.figures[noun.figure].low < 0

    def _trailing_number(self, token: Token) -> int | None:
        return self.lexicon.grammar.numbers.get(token.text.lower().split()[-1])

    def _places(self, tokens: list[Token], players: list[str]) -> list[Token]:
        """Places on a track: "Ana va primera", "the track goes Ana, Luis", "Ana is above Luis"."""
        track = next((figure for figure in self.figures.values() if figure.unique and figure.kind == "number"), None)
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

    def _owned(self, tokens: list[Token]) -> list[Token]:
        """Pieces named by their owners, "el de Nico" and "Nico's": the first player's own, or one more rival's."""
        figures = self.lexicon.entry("owners").split()
        kept: list[Token] = []
        owning = False
        for token, following in zip(tokens, [*tokens[1:], tokens[-1]], strict=True):
            if figures and token.kind == "name" and (owning or following.kind == "possessive"):
                own = token.names[0] == self.protagonist(tokens)
                kept.append(Token("flag" if own else "tally", token.text, token.at, figures[not own], True))
            elif token.kind == "owned" and following.kind == "name":
                owning = True
                continue
            elif token.kind != "possessive":
                kept.append(token)
            in_list = token.kind in ("and", "comma") and following.kind == "name" and "filler" not in following.before
            owning = owning and (token.kind == "name" or in_list)
        return kept

    @staticmethod
    def protagonist(tokens: list[Token]) -> str:
        return next((token.names[0] for token in tokens if token.kind == "name"), "")

    def _units(self, tokens: list[Token]) -> list[Token]:
        """Drop the unit in "projects worth 2, 4 and 6 VP" and "8 points from corporations"."""
        kept: list[Token] = []
        for index, token in enumerate(tokens):
            if token.kind in ("unit", "noun") and kept and kept[-1].kind == "number" and token.tight:
                following = tokens[index + 1]
                if following.kind in NOUNS and following.tight and self._measures(token, following):
                    continue
                start = len(kept) - 1
                while start > 1 and kept[start - 1].kind in ("comma", "and") and not kept[start].before:
                    start -= 1 + (kept[start - 2].kind == "number")
                noun = kept[start - 1]
                free = noun.kind == "thing" or start < 2 or kept[start - 2].kind != "number"
                if start and noun.kind in NOUNS and free and self._measures(token, noun):
                    continue
            kept.append(token)
        return kept

    def _measures(self, unit: Token, noun: Token) -> bool:
        return noun.figure != ASIDE and unit.phrase in self.lexicon.cues("units", noun.figure).meanings

    def _numbers(self, tokens: list[Token]) -> list[Token]:
        taken: set[int] = set()
        for index, token in enumerate(tokens):
            if token.kind != "number":
                continue
            last, following = tokens[index - 1], tokens[index + 1]
            left = last if last.kind in NOUNS and (index - 1 not in taken or last.kind == "thing") else None
            right = following if following.kind in NOUNS and following.tight else None
            if right and right.kind == "thing" and "in" in right.before:
                right = None if left else right
            if self._absorbed(token, following):
                continue
            if self._stands_for_thing(token, following, right, tokens[:index]):
                continue
            if right and right.kind == "noun" and self._belongs_to_next(token, left, tokens[index + 1 : index + 4]):
                right = None
                if token.side == "article":
                    token.kind = "dropped"
                    continue
            if left and right and left.figure != right.figure and not token.before and left.kind == "noun":
                self.doubts.append(Doubt("two_ways", f"{left.text} {token.text} {right.text}"))
            noun = right or left
            if (
                noun is None
                and not token.figure
                and token.side in ("plus", "article")
                and not self._is_list(self.lexicon.bare)
            ):
                self.doubts.append(Doubt("unplaced", token.text))
            token.kind, token.side = "fact", "right" if right else "left" if left else ""
            if noun:
                token.figure, token.sort = noun.figure, noun.value if isinstance(noun.value, str) else None
                taken.add(index + 1 if right else index - 1)
                if right and right.kind == "thing" and not right.before:
                    token.side = COUNT
                    token.text += f" {right.text}"
                elif left and left.kind == "thing" and not right:
                    token.sort = None
                    taken -= set() if index - 2 >= 0 and tokens[index - 2].side == COUNT else {index - 1}
        self._join_runs(tokens)
        return [token for index, token in enumerate(tokens) if index not in taken and token.kind != "dropped"]

    def _absorbed(self, number: Token, following: Token) -> bool:
        """ "Two cards still on his Site" and "1 HQ" say only yes or no."""
        figure = self.figures.get(following.figure)
        if following.kind != "flag" or following.before or figure is None or figure.kind != "yes-no":
            return False
        if following.value and (
            figure.unique or not self.lexicon.entry("counted", figure.name) or number.value not in (0, 1)
        ):
            return False
        if not following.value and not self.lexicon.entry("counted", figure.name):
            return False
        number.kind = "dropped" if number.value else "not"
        return True

    def _stands_for_thing(self, number: Token, following: Token, right: Token | None, earlier: list[Token]) -> bool:
        """The "one" of "one with 3" and "otra de fuerza 6" counts the things last spoken of."""
        leads_on = following.kind == "number" or (
            following.kind == "noun" and self._is_list(following.figure) and "of" in following.before
        )
        if (
            not leads_on
            or not following.before
            or not (number.side == "article" or number.value == 1 or not number.text.isdecimal())
        ):
            return False
        things = [token.figure for token in earlier if token.kind == "thing"]
        figure = following.figure or (things[-1] if things else self.lexicon.bare)
        if not self._is_list(figure) or (earlier and earlier[-1].kind == "noun"):
            return False
        number.kind, number.figure, number.side = "fact", figure, COUNT
        if following.kind == "number":
            following.figure = figure
        return True

    def _belongs_to_next(self, number: Token, left: Token | None, ahead: list[Token]) -> bool:
        """In "Ana 80 reputación 7", the noun is the second number's."""
        noun, *rest = ahead
        if rest[0].kind != "number" or noun.before:
            return False
        if left:
            return not rest[0].before or left.figure != noun.figure
        if len(rest) > 1 and rest[1].kind in NOUNS and rest[1].tight and number.side != "article":
            return not self._fits(number, self.figures.get(noun.figure))
        if number.side == "article":
            return set(rest[0].before) <= {"of"} and not (len(rest) > 1 and rest[1].kind == "noun")
        if (
            not rest[0].before
            and self._fits(number, self.figures.get(noun.figure))
            and noun.figure != self.lexicon.bare
        ):
            self.doubts.append(Doubt("two_ways", f"{number.text} {noun.text} {rest[0].text}"))
        return not self._fits(number, self.figures.get(noun.figure))

    @staticmethod
    def _fits(number: Token, figure: Figure | None) -> bool:
        return figure is None or figure.low <= int(number.value or 0) <= figure.high

    def _join_runs(self, tokens: list[Token]) -> None:
        """Mark runs such as "3, 2 and 1". In a list, the noun at either end is that of them all."""
        runs: list[list[Token]] = []
        for index, token in enumerate(tokens):
            if token.kind == "fact" and not token.phrase == () and isinstance(token.value, int):
                between = tokens[index - 2 : index] if tokens[index - 2].kind == "comma" else tokens[index - 1 : index]
                last = tokens[index - 1 - len(between)]
                apart = all(link.kind in ("comma", "and") and not link.before for link in between)
                token.joined = (
                    bool(runs and between)
                    and apart
                    and last is runs[-1][-1]
                    and set(token.before) <= {"article"}
                    and COUNT not in (token.side, last.side)
                )
                runs += [] if token.joined else [[]]
                runs[-1].append(token)
        for run in runs:
            for end in (run[0], run[-1]):
                for token in run if self._is_list(end.figure) and end.side != COUNT else ():
                    token.figure = token.figure or end.figure


def _listing(tokens: list[Token], start: int, players: list[str]) -> list[Token]:
    """The names from here to the end of the sentence, if they are all the players' and nothing else is said."""
    names = []
    for token in tokens[start:]:
        if token.kind == "name":
            names.append(token)
        elif token.kind == "stop" or (len(names) == len(players) and token.kind in BREAKS):
            break
        elif token.kind not in BREAKS:
            return []
    return names if len(names) > 1 and sorted(name.names[0] for name in names) == sorted(players) else []
