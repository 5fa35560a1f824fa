"""Every name that a network has for its variables and states, and where a line uses one word for word."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from itertools import groupby
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from explainer.dialogue.understanding.vocabulary import vocabulary
from explainer.dialogue.understanding.words import SYNONYMS, Word, joined, split_words
from explainer.guessing.lexicon import tags
from explainer.model.errors import ExplainerError
from explainer.model.names import tidy
from explainer.model.network import Network
from explainer.model.phrasebook import StateWords

LITERAL = "[MASK]"  # the one word that stands for `CVP=LOW`, or for a finding as our own replies put it

_LONGEST_NAME = 14  # in words
_SHORTEST_CLAUSE = 3
_SHORTEST_SLIP = 5  # in letters
_CLAUSE_ENDS = (",", ".", ";", "?", "!", "\n", "and", "but")
_SETTING = re.compile(r"([^\s,;=(]+) ?= ?(?=(\S+(?: \S+){0,5}))")


class Kind(StrEnum):
    NAME = auto()  # of a variable
    CUE = auto()  # of a variable and its state at once: "non-smoker"
    VALUE = auto()  # of a state, once its variable is known: "oligaemic"
    TOPIC = auto()  # of something that the phrasebook says the model lacks


class Alias(NamedTuple):
    kind: Kind
    variable: str  # or the topic
    states: tuple[str, ...]
    words: tuple[Word, ...]  # those that have a key
    whole: tuple[Word, ...] = ()


class Match(NamedTuple):
    start: int
    stop: int
    aliases: list[Alias]


class Line(NamedTuple):
    text: str
    words: list[Word]
    literals: dict[int, Alias]  # by where each starts in the text
    matches: list[Match]

    def typed(self, words: Sequence[Word]) -> str:
        """From the first of these words to the last, as they were typed."""
        if not words:
            return ""
        return " ".join(self.text[min(w.start for w in words) : max(w.end for w in words)].split())

    def clause_of(self, word: Word) -> list[Word]:
        clauses = groupby(self.words, key=lambda each: each.text in _CLAUSE_ENDS)
        return next(own for own in (list(words) for _, words in clauses) if own[-1].start >= word.start)


class Lexicon:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.aliases: list[Alias] = []
        self.kinds: dict[str, set[Kind]] = defaultdict(set)  # of the aliases in which a key appears
        self._keys: dict[str, set[str]] = defaultdict(set)
        self._by_keys: dict[str, list[Alias]] = defaultdict(list)
        self._clauses: dict[str, list[Alias]] = defaultdict(list)
        for topic, names in network.phrasebook.topics.items():
            self._add(Kind.TOPIC, topic, (), names)
        for variable in network.variables:
            entry = network.phrasebook[variable]
            self._add(Kind.NAME, variable, (), (entry.label, entry.phrase, variable, tidy(variable)))
            self._add(Kind.NAME, variable, (), entry.synonyms)
            for state in network[variable].states:
                self._add_state(variable, (state,), entry.state(state), tidy(state))
            for name, group in entry.groups.items():
                self._add_state(variable, group.states, group.words, name)
        own = [alias for alias in self.aliases if alias.kind is not Kind.TOPIC]
        self._spellings = list(dict.fromkeys(word.text for alias in own for word in alias.words))

    def _add_state(self, variable: str, states: tuple[str, ...], words: StateWords, name: str) -> None:
        label = (words.label or name).lower()
        usual = [each for group in SYNONYMS.values() if label in group for each in group]
        self._add(Kind.VALUE, variable, states, (label, name, *words.synonyms, *usual))
        self._add(Kind.CUE, variable, states, (words.phrase, words.short, *words.cues))
        clause = split_words(words.clause)
        if len(clause) >= _SHORTEST_CLAUSE:
            self._clauses[joined(clause)].append(Alias(Kind.CUE, variable, states, ()))

    def _add(self, kind: Kind, variable: str, states: tuple[str, ...], names: Sequence[str]) -> None:
        for name in names:
            words = split_words(name)
            alias = Alias(kind, variable, states, tuple(word for word in words if word.key), tuple(words))
            namesakes = self._by_keys[_keys(words)]
            is_repeated = any(other[:3] == alias[:3] for other in namesakes)
            if alias.words and not is_repeated:
                self.aliases.append(alias)
                namesakes.append(alias)
                for word in alias.words:
                    self.kinds[word.key].add(kind)
                    self._keys[variable].add(word.key)

    def read(self, text: str) -> Line:
        words = [self._mended(word) for word in split_words(text)]
        literals = {}
        for start, end, alias in (*self._settings(text), *self._quoted_clauses(words)):
            inside = [place for place, word in enumerate(words) if start <= word.start < end]
            if inside and all(words[place].text != LITERAL for place in inside):
                words[inside[0] : inside[-1] + 1] = [Word(LITERAL, start, end)]
                literals[start] = alias
        return Line(text, words, literals, list(self._matches(words)))

    def aliases_of(self, words: Sequence[Word]) -> list[Alias]:
        return self._by_keys.get(_keys(words), [])

    def keys_of(self, variable: str) -> set[str]:
        """Of the words of all its aliases."""
        return self._keys[variable]

    def _mended(self, word: Word) -> Word:
        """A slip of one letter in one of the network's words. Short words differ by as little."""
        is_known = word.key in self.kinds or len(vocabulary("meaning").pieces_of(word.text)) == 1
        if is_known or word.is_capitals or len(word.text) < _SHORTEST_SLIP or not word.text.isalpha():
            return word
        nearest = process.extractOne(word.text, self._spellings, scorer=OSA.distance, score_cutoff=1)
        return word._replace(text=nearest[0]) if nearest and not tags(word.text) else word

    def _settings(self, text: str) -> Iterator[tuple[int, int, Alias]]:
        """Each VARIABLE=STATE. A state's id may hold spaces and signs, so the longest that fits is taken."""
        for found in _SETTING.finditer(text):
            variable = found[1]
            if variable not in self.network.variables:
                continue
            ends = [gap.start() for gap in re.finditer(r"[\s,;]|[.?!](?!\w)|$", found[2])]
            for end in reversed(ends):
                states = self._states(variable, found[2][:end])
                if states:
                    yield found.start(), found.end() + end, Alias(Kind.CUE, variable, states, ())
                    break

    def _states(self, variable: str, name: str) -> tuple[str, ...]:
        try:
            return self.network.find_states(variable, name)
        except ExplainerError:  # it could be either of two
            return ()

    def _quoted_clauses(self, words: list[Word]) -> list[tuple[int, int, Alias]]:
        found = []
        for start in range(len(words)):
            for stop in range(start + _SHORTEST_CLAUSE, min(len(words), start + 2 * _LONGEST_NAME) + 1):
                aliases = self._clauses.get(joined(words[start:stop]), ())
                runs_on = stop < len(words) and words[stop].text.isalnum() and words[stop].text != "and"
                if len(aliases) == 1 and not runs_on:
                    found.append((words[start].start, words[stop - 1].end, aliases[0]))
        return sorted(found, key=lambda clause: clause[0] - clause[1])

    def _matches(self, words: list[Word]) -> Iterator[Match]:
        """The longest names, from the left."""
        keys = [word.key for word in words]
        start = 0
        while start < len(words):
            match, run = None, ""
            for place in range(start, min(len(words), start + _LONGEST_NAME)):
                if not keys[start] or words[place].text in (",", ".", ";", "\n", LITERAL):
                    break
                run += keys[place]
                if keys[place] and self._by_keys.get(run):
                    match = Match(start, place + 1, self._by_keys[run])
            if match:
                yield match
            start = match.stop if match else start + 1


def _keys(words: Sequence[Word]) -> str:
    """Run together, so that "x-ray" is "xray"."""
    return "".join(word.key for word in words)
