"""A game's rules, figures and working in one language."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rulebot.checker.games import has_scoring_file, own_catalogue
from rulebot.checker.rules import Figure, Line, Players, Rule, Value
from rulebot.errors import InputError
from rulebot.messages import Message, catalogue
from rulebot.text import plain
from rulebot.types import LANGUAGES, Game

# {names|has|have}: for one and for several. Two more forms may follow, for the speaker alone and with others.
_AGREEING = re.compile(r"\{(\w+)\|([^}]*)\}")


@dataclass(frozen=True)
class Stated:
    """A figure with its value, yet to be put in a language."""

    figure: str
    value: Value


class Wording:
    """Each rule, figure and choice has a list of names: its label, then what else may be typed for it."""

    def __init__(self, game: Game, lang: str, rule: Rule | None = None) -> None:
        self.game = game
        self.lang = lang
        self.rule = rule
        self._own = has_scoring_file(game)
        self._sections: dict[tuple[str, str], dict[str, Any]] = {}

    def _section(self, section: str, lang: str) -> dict[str, Any]:
        if (section, lang) not in self._sections:
            entries = dict(catalogue(lang, "checker")[section])
            if self._own:
                entries |= own_catalogue(self.game, lang, "messages").get(section, {})
            elif section == "figures":
                entries |= self._declared(lang, entries)
            self._sections[section, lang] = entries
        return self._sections[section, lang]

    def _declared(self, lang: str, general: Mapping[str, list[str]]) -> dict[str, list[str]]:
        """A label typed in one language serves the other too."""
        box, labels = self.game.box, {}
        named = [(link.figure, link.words) for link in (box.tiebreak.links if box.tiebreak else ())]
        rows = box.sheet.categories if box.sheet else ()
        for name, words in (*named, *((row.name, row.words) for row in rows)):
            own = words.get(lang) or general.get(name) or next(iter(words.values()), [name.replace("_", " ")])
            labels[name] = [*own, *general.get(name, ())]
        holder = catalogue(lang, "checker")["messages"]["holder"]
        return labels | {f"{row.name}_holder": [holder.format(figure=labels[row.name][0])] for row in rows}

    def title(self, rule: str) -> str:
        return str(self._section("rules", self.lang)[rule][0])

    def label(self, name: str) -> str:
        """What a figure or a choice is called. An entry "<rule>.<figure>" comes before the game's own."""
        figures = self._section("figures", self.lang)
        return str((figures.get(f"{self.rule and self.rule.name}.{name}") or figures[name])[0])

    def spellings(self, section: str, name: str) -> list[str]:
        """All that may be typed for a rule or a figure, in any language."""
        return [name, *(spelling for lang in LANGUAGES for spelling in self._section(section, lang).get(name, ()))]

    def find(self, section: str, typed: str, among: tuple[str, ...]) -> str | None:
        """Which of these rules, figures or choices was meant."""
        if typed in among:
            return typed
        wanted = _squeezed(typed)
        return next((name for name in among if wanted in map(_squeezed, self.spellings(section, name))), None)

    def to_type(self, figure: str, among: tuple[str, ...]) -> str:
        """A figure's name as one would type it in this language: a spelling of one word, or a short one."""
        own = self._section("figures", self.lang).get(figure, ()) if self.lang != "en" else ()
        spellings = sorted((each.lower().replace(" ", "_") for each in own), key=lambda each: "_" in each)
        fit = (
            each
            for each in spellings
            if re.fullmatch(r"\w{1,24}", each) and self.find("figures", each, among) == figure
        )
        return next(fit, figure)

    def example(self, rule: Rule) -> tuple[str, ...]:
        """A rule's example, with its figures named in this language."""
        names, answers = tuple(figure.name for figure in rule.figures), catalogue(self.lang, "checker")["answers"]

        def translated(pair: re.Match[str]) -> str:
            return f"{self.to_type(pair[1], names)}={answers['yes'][0] if pair[2] else ''}"

        return tuple(re.sub(r"(\w+)=(yes\b)?", translated, argument) for argument in rule.example)

    def say(self, key: str, /, **values: object) -> str:
        messages = self._section("messages", self.lang)
        if key not in messages:
            return self.label(key)
        if isinstance(figure := values.get("figure"), Line) and f"{key}.{figure.key}" in messages:
            key = f"{key}.{figure.key}"
        is_me = values.get("names") == (messages["me"],) or values.get("name") == messages["me"]
        return self._filled(messages.get(f"{key}_me", messages[key]) if is_me else messages[key], values)

    def _filled(self, template: str, values: Mapping[str, object]) -> str:
        me = self._section("messages", self.lang)["me"]

        def agreeing(match: re.Match[str]) -> str:
            value, (one, several, *yours) = values[match[1]], match[2].split("|")
            if isinstance(value, tuple) and me in value:
                return yours[len(value) > 1] if yours else several
            return one if (len(value) if isinstance(value, tuple) else value) in (1, -1) else several

        shown = {
            name: self.show(self._addressed(value) if name == "names" else value) for name, value in values.items()
        }
        return _AGREEING.sub(agreeing, template).format(**shown)

    def _addressed(self, names: object) -> object:
        """The speaker is spoken to, and comes last: "Ana and you"."""
        messages = self._section("messages", self.lang)
        if not isinstance(names, tuple) or messages["me"] not in names:
            return names
        return (*(name for name in names if name != messages["me"]), messages["you"])

    def show(self, value: object) -> str:
        """A tuple reads "a, b and c", a mapping "a 1, b 2", and a list of terms "5 + 3 (labs) − 2"."""
        if isinstance(value, Line):
            return self.say(value.key, **value.values) if value.values else self._word(value.key)
        if isinstance(value, Stated):
            return self.stated(value.figure, value.value)
        if isinstance(value, Mapping):
            return ", ".join(f"{name} {self.show(number)}" for name, number in value.items())
        if isinstance(value, list):
            terms = (term if isinstance(term, tuple) else (term,) for term in value)
            shown = (
                " ".join([self.show(number), *(f"({self.show(each)})" for each in label)]) for number, *label in terms
            )
            return " + ".join(shown).replace("+ −", "− ") or "0"
        if isinstance(value, tuple):
            *others, last = [self.show(item) for item in value] or [self.say("none")]
            return self.say("and", others=", ".join(others), last=last) if others else last
        if isinstance(value, bool):
            return self.say("yes" if value else "no")
        return str(value).replace("-", "−") if isinstance(value, int) else str(value)

    def _word(self, key: str) -> str:
        return self.label(key) if key in self._section("figures", self.lang) else self.say(key)

    def _for_figure(self, section: str, figure: str) -> Any:
        entries = self._section(section, self.lang)
        return entries.get(f"{self.rule and self.rule.name}.{figure}") or entries.get(figure)

    def stated(self, figure: str, value: Value) -> str:
        """A figure with its value, as a player would say it."""
        said = self._for_figure("said", figure)
        if isinstance(said, list) and isinstance(value, bool):
            return str(said[not value])
        shown = Line(value) if isinstance(value, str) else value
        if isinstance(said, str) and value != ():
            return self._filled(said, {"value": shown, "terms": list(value) if isinstance(value, tuple) else shown})
        return f"{self.label(figure)}: {self.show(shown)}"

    def prompt(self, figure: Figure, players: Players) -> str:
        """The question that asks for a figure."""
        kind = "holder" if figure.unique and figure.kind == "yes-no" else figure.kind
        general = self._section("messages", self.lang)[f"ask_{kind}{'' if players else '_table'}"]
        names = self._addressed(players)
        assert isinstance(names, tuple)
        values = {
            "figure": Line(figure.name),
            "names": players,
            "choices": self._either(tuple(map(self.label, figure.choices))),
            "either": self._either(names),
            "either_or_none": self._either((*names, self.say("none_of_them"))),
        }
        return self._filled(self._for_figure("asks", figure.name) or general, values)

    def _either(self, options: tuple[str, ...]) -> str:
        return self.say("or", others=", ".join(options[:-1]), last=options[-1]) if options[1:] else "".join(options)

    def error(self, key: str, /, **values: object) -> InputError:
        """It is worded at once in every language, since that takes the game's own words for its figures."""
        texts = {lang: Wording(self.game, lang, self.rule)._refusal(key, values) for lang in LANGUAGES}
        return InputError(Message.written(f"checker.{key}", texts, _for_programs(values)).worded(self.lang))

    def _refusal(self, key: str, values: Mapping[str, object]) -> str:
        """A figure that opens it takes a capital. A player's name stays as it was typed."""
        text = self.say(key, **values)
        return sentence(text) if self._section("messages", self.lang).get(key, "").startswith("{figure}") else text


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _for_programs(values: Mapping[str, object]) -> dict[str, object]:
    """Figures and choices go by the names that `check` takes. A player's figure also gives the `player`."""

    def named(value: object) -> object:
        if isinstance(value, Line):
            return named(value.values["figure"]) if "figure" in value.values else value.key
        if isinstance(value, tuple):
            return tuple(map(named, value))
        return value.figure if isinstance(value, Stated) else value

    figure = values.get("figure")
    owner = {"player": figure.values["names"]} if isinstance(figure, Line) and figure.key == "whose" else {}
    return {name: named(value) for name, value in values.items()} | owner


def _squeezed(text: str) -> str:
    return plain(text).replace(" ", "")
