"""Filling a line's placeholders with the names and values of one network."""

import math
import re
from random import Random

from explainer.dialogue.understanding.states import StateSet, others
from explainer.dialogue.understanding.training.patterns import Patterns, Piece
from explainer.dialogue.understanding.training.subjects import WAYS, Subject, inflected, kind_of, varied
from explainer.dialogue.understanding.words import SYNONYMS, VALUES, is_negative, split_words
from explainer.guessing.lexicon import ADJECTIVE, is_mostly

_TRIES = 25
_LACKING = 0.06  # how often a name is of something that the model lacks
_NUMBERS = ("{}",) * 9 + (
    "over {}",
    "under {}",
    "less than {}",
    "{} or more",
    "> {}",
    "at most {}",
    "{}-9",
    "{} to 9",
)
_ODD_NUMBERS = (
    "120/80",
    "120 over 80",
    "between 4 and 6",
    "5+",
    "20k",
    "two hundred and ten",
    "£12,000",
    "-3",
)
_VERBS = (
    *(" is", " is", " was", " has", " are", "'s", " has been", " turned out to be", " is really", " got", ""),
    *(" is not", " isn't", " hasn't", " wasn't", " has not been", " didn't", " are not"),
)
_MARKED = re.compile(r"(\[[^\]]*\]|\{[^}]*\})")


class Filler:
    def __init__(self, subject: Subject, stranger: Subject, patterns: Patterns, random: Random) -> None:
        """`stranger` lends the names of things that `subject` lacks."""
        self.subject, self._stranger, self._patterns, self._random = subject, stranger, patterns, random
        count = min(random.choice((1, 1, 3)), len(subject.variables))
        self.hypothesis = random.sample(subject.variables, count)

    def fill(self, pieces: list[Piece]) -> list[Piece]:
        filled = []
        for piece in pieces:
            if piece.role == "value":
                self._fill_value(piece)
        for piece in pieces:
            if piece.code in ("e", "k") and not piece.value:
                sentences = self.subject.sentences if piece.code == "e" else []
                sentence = self._random.choice(sentences) if sentences else self._clause()
                if sentence:
                    filled += self._marked_up(piece, *sentence)
                    continue
            if piece.code == "o":
                piece.text = self._pick(
                    self.subject.name(self._pick(self.subject.variables), self._random).split()
                )
            if piece.role == "name" and not piece.text:
                self._fill_name(piece)
            filled.append(piece)
        return filled

    def _pick(self, options: list | tuple) -> str:
        return self._random.choice(options)

    def _fill_name(self, piece: Piece) -> None:
        if piece.code in ("x", "y"):
            return self._fill_sex(piece)
        if piece.code == "t" or (piece.code in "vbf" and self._random.random() < _LACKING):
            piece.text, piece.states = self._lacking(), ()
            return None
        for _ in range(_TRIES):
            variable = self._pick(self.hypothesis if piece.code in "rl" else self.subject.variables)
            piece.text, states = self._named(piece.code, variable)
            if piece.text:
                return self._settle(piece, variable, states, piece.code in ("c", "id"))
        piece.text = self.subject.name(variable, self._random)
        return self._settle(piece, variable, self.subject.presence(variable))

    def _named(self, code: str, variable: str) -> tuple[str, StateSet]:
        subject = self.subject
        state, presence = self._pick(subject.network[variable].states), subject.presence(variable)
        if code == "id":
            return f"{variable}={state}", (state,)
        if code == "c":
            return subject.network.phrasebook[variable].state(state).clause, (state,)
        if code == "v" or (presence and (code == "b" or self._random.random() < 0.6)):
            return subject.name(variable, self._random), presence
        cues = subject.cues(variable, state)
        if code == "b" or not cues:
            return "", ()
        cue = self._pick(cues)
        if self._random.random() < 0.3:
            cue = varied(cue, self._random)
        is_denial = is_negative(split_words(cue))
        return cue, others(subject.network, variable, (state,)) if is_denial else (state,)

    def _settle(self, piece: Piece, variable: str, states: StateSet | None, is_literal: bool = False) -> None:
        """`states` are what the words mean without any "not", in them or around them."""
        said = f"{piece.text} {piece.value.text if piece.value and piece.value.kind != 'no' else ''}"
        if piece.role == "value" and piece.kind == "no":
            said = ""
        if is_negative(split_words(said)) and not is_literal:
            piece.is_denied = not piece.is_denied
        piece.variable, piece.states = variable, states
        if piece.is_denied and states:
            piece.states = others(self.subject.network, variable, states)

    def _lacking(self) -> str:
        name = self._strange_name()
        return (
            self._lacking()
            if self.subject.lexicon.aliases_of(split_words(name)) and self._random.random() < 0.9
            else name
        )

    def _strange_name(self) -> str:
        if self._random.random() < 0.5:
            return self._patterns.text("THING")
        return self._stranger.name(self._pick(self._stranger.variables), self._random)

    def _fill_sex(self, piece: Piece) -> None:
        spellings = SYNONYMS[self._pick(("male", "female"))]
        piece.text = (
            spellings[1].upper() if piece.code == "y" else self._pick((spellings[0], *spellings[2:4]))
        )
        aliases = self.subject.lexicon.aliases_of(split_words(spellings[0]))
        piece.variable, piece.states = (aliases[0].variable, aliases[0].states) if aliases else ("", ())

    def _fill_value(self, value: Piece) -> None:
        """The first name chooses the value, and any others are chosen to fit it."""
        if value.kind == "age":
            ages = [name for name in self.subject.variables if "age" in self.subject.book[name].label.split()]
            value.variable = ages[0] if ages else ""
            return
        is_lacking = self._random.random() < _LACKING
        is_chosen = False
        for name in value.names or [value]:
            variable, thing, states = self._fitting(value, name.code, is_chosen)
            is_chosen = True
            if name is value:
                self._settle(value, variable, states)
            elif is_lacking or name.code == "t":
                name.text, name.states = self._lacking(), ()
            else:
                name.text = (
                    varied(thing, self._random) if thing else self.subject.name(variable, self._random)
                )
                self._settle(name, variable, states)
                value.is_denied = name.is_denied

    def _fitting(self, value: Piece, code: str, is_chosen: bool) -> tuple[str, str, StateSet | None]:
        """A variable of which the value can be said, any shorter name for it, and the states meant."""
        subject = self.subject
        for _ in range(_TRIES):
            variable = self._pick(self.hypothesis if code in ("r", "l") else subject.variables)
            states: StateSet = ()
            if value.code and not is_chosen:
                value.text, value.kind, states = self._value(value.code, variable)
            if value.kind == "vague" or (value.kind == "number" and subject.book[variable].bands):
                return variable, "", ()
            if value.kind == "number" and self._random.random() < 0.1 and subject.presence(variable):
                return variable, "", subject.presence(variable)  # as in "smokes 20 a day"
            thing, verdict = subject.thing_and_verdict(variable, value.kind)
            if thing:
                return variable, thing, verdict
            states = states or subject.meaning(variable, value.text, value.kind)
            if states and (code != "b" or subject.presence(variable)):
                return variable, "", states
        return variable, "", () if value.kind == "number" else None

    def _value(self, code: str, variable: str) -> tuple[str, str, StateSet]:
        entry, chance = self.subject.book[variable], self._random.random()
        if code == "n" or (code == "s" and entry.bands and chance < 0.6):
            return self._number(variable), "number", ()
        if code == "s" and self._random.random() < (0.7 if self.subject.presence(variable) else 0.35):
            kind = self._pick((*WAYS, "good", "bad"))
            heading = f"{kind}_word" if kind in ("yes", "no") else kind
            listed = self._pick([label for label in VALUES[kind] if not label.startswith("no")] or ["no"])
            return self._patterns.text(heading.upper()) if chance < 0.7 else listed, kind, ()
        state = self._pick(self.subject.network[variable].states)
        words = entry.state(state)
        text = self._pick(words.synonyms) if words.synonyms and chance < 0.4 else words.label or state
        kind = "number" if words.band and re.search(r"\d", text) else kind_of(text)
        if kind == "other" and self._random.random() < 0.25:
            text = varied(text, self._random)
        is_denial = kind != "no" and is_negative(split_words(text))
        return text, kind, others(self.subject.network, variable, (state,)) if is_denial else (state,)

    def _number(self, variable: str) -> str:
        entry = self.subject.book[variable]
        if self._random.random() < 0.08:
            return self._pick(_ODD_NUMBERS)
        edges = [
            edge for band in entry.bands.values() for edge in (band.low, band.high) if math.isfinite(edge)
        ]
        number = f"{self._random.choice(edges or [40]) * self._random.uniform(0.7, 1.3):.3g}".split("e")[0]
        unit = self._pick(("", "", "", entry.unit, entry.unit, self._patterns.text("UNIT")))
        return self._pick(_NUMBERS).format(f"{number} {unit}".strip())

    def _clause(self) -> tuple[str, StateSet, str] | None:
        """A name of several words as a statement: of "deep channel", "the channel is not deep"."""
        subject = self.subject
        for variable in self._random.choices(subject.variables, k=_TRIES):
            words = varied(subject.book[variable].label, self._random).split()
            if len(words) < 2 or not subject.presence(variable) or is_negative(split_words(" ".join(words))):
                continue
            said = words.pop(0 if is_mostly(words[0].lower(), ADJECTIVE) else -1)
            verb = self._pick(_VERBS)
            thing, said, kind = " ".join(words), inflected(said, self._random), kind_of(said)
            is_value = kind != "other" or is_mostly(said.lower(), ADJECTIVE)
            sentence = f"[{thing}]{verb} {{{kind}:{said}}}" if is_value else f"[{thing}{verb} {said}]"
            states = subject.presence(variable)
            if is_negative(split_words(verb)):
                states = others(subject.network, variable, states)
            return variable, states, self._pick(("the ", "")) + sentence
        return None

    def _marked_up(self, place: Piece, variable: str, states: StateSet, sentence: str) -> list[Piece]:
        """The pieces of a sentence in the notation of `paraphrases.txt`."""
        is_denied = is_negative(split_words(re.sub(r"\bnobody\b|\bnothing\b(?!\})", "no", sentence)))
        pieces = []
        for part in _MARKED.split(sentence):
            piece = Piece(part, labels=place.labels, status=place.status, is_denied=is_denied)
            if part.startswith("["):
                piece.text, piece.role, piece.variable, piece.states = part[1:-1], "name", variable, states
            elif part.startswith("{"):
                piece.kind, piece.text = part[1:-1].split(":")
                piece.role = "value"
            pieces.append(piece)
        names = [piece for piece in pieces if piece.role == "name"]
        for value in (piece for piece in pieces if piece.role == "value"):
            value.names = names
            for name in names:
                name.value = value
        return pieces
