"""The networks that generated lines are about, and the many ways in which people word their names."""

import re
from collections import defaultdict
from dataclasses import replace
from random import Random

import numpy as np

from explainer.dialogue.understanding.lexicon import Kind, Lexicon
from explainer.dialogue.understanding.states import StateSet, general_meanings
from explainer.dialogue.understanding.training.corpus import DATA, Script, read_sections
from explainer.dialogue.understanding.words import LISTS, VALUES, is_negative, joined, split_words
from explainer.files.networks import load
from explainer.guessing.lexicon import tags
from explainer.guessing.overlay import with_guesses
from explainer.model.network import Network, Variable
from explainer.model.phrasebook import Phrasebook, StateWords, VariableWords

BUNDLED = ("alarm", "asia", "child", "hepar2", "insurance", "win95pts")

_OPPOSITES = {"bad": ("good",), "good": ("bad",), "high": ("low", "good"), "low": ("high", "good")}
_PADDING = ("level", "levels", "status", "reading", "score", "rating", "count", "rate", "result", "situation")
_INFLECTIONS = (
    *(
        ("ure", "ed"),
        ("age", "ing"),
        ("ion", "ed"),
        ("ion", "ing"),
        ("ation", "ed"),
        ("ing", "ed"),
        ("ed", "ing"),
    ),
    *(
        ("s", ""),
        ("", "s"),
        ("", "ed"),
        ("", "ing"),
        ("e", "ed"),
        ("e", "ing"),
        ("", "y"),
        ("ness", ""),
        ("ity", ""),
    ),
    *(("y", "ic"), ("ment", "ed"), ("ance", "ant"), ("ence", "ent"), ("", "ly"), ("ing", "")),
)
# For each kind of value, the ways of finding its states, the surest first.
WAYS = {
    "yes": ("true", "labelled yes", "unlabelled no", "abnormal"),
    "no": ("false", "labelled no", "normal"),
    "high": ("labelled high", "above normal", "highest"),
    "low": ("labelled low", "below normal", "lowest"),
    "middle": ("labelled middle", "between"),
    "good": ("labelled good", "normal"),
    "bad": ("labelled bad", "abnormal"),
}
_CUED = 0.25  # of a made-up network's short statements, that its phrasebook has as cues


def _thesaurus() -> dict[str, list[str]]:
    alike: dict[str, list[str]] = defaultdict(list)
    for line in (DATA / "thesaurus.txt").read_text(encoding="utf-8").splitlines()[1:]:
        for word in line.split(", "):
            alike[word] += [other for other in line.split(", ") if other != word]
    return dict(alike)


THESAURUS = _thesaurus()


def kind_of(text: str) -> str:
    """The kind of a value, less any "not" in it, which is tagged apart."""
    words = split_words(text)
    plain = joined(word for word in words if word.text not in LISTS["negators"]) or joined(words)
    return next((kind for kind, labels in VALUES.items() if plain in labels), "other")


class Subject:
    """`network` is what the parser sees. Lines draw on `worded` too, whose synonyms it may lack."""

    def __init__(self, network: Network, worded: Network, paraphrases: list[str]) -> None:
        self.network, self.book, self.lexicon = network, worded.phrasebook, Lexicon(network)
        self.variables = list(network.variables)
        self.meanings = {variable: general_meanings(network, variable) for variable in self.variables}
        self.names = {variable: list(self.book[variable].synonyms) for variable in self.variables}
        self.sentences: list[tuple[str, StateSet, str]] = []
        for line in paraphrases:
            about, wordings = line.split(": ", 1)
            variable, _, state = about.partition("=")
            if state:
                self.sentences += [(variable, (state,), each) for each in wordings.split("; ")]
            else:
                self.names[variable] += wordings.split("; ")

    def name(self, variable: str, random: Random) -> str:
        chance = random.random()
        if chance < 0.05:
            return variable
        if chance < 0.1:
            return self.book[variable].phrase.removeprefix("the ")
        if chance < 0.55 and self.names[variable]:
            return random.choice(self.names[variable])
        return varied(self.book[variable].label, random)

    def presence(self, variable: str) -> StateSet:
        """What the name alone says, as "jaundice" does and "the X-ray" does not."""
        found = self.meanings[variable]
        if "true" in found:
            return found["true"] if {"labelled yes", "labelled no"} & found.keys() else ()
        return found.get("unlabelled no", ())

    def cues(self, variable: str, state: str) -> list[str]:
        """What names the variable and the state at once."""
        words = self.book[variable].state(state)
        is_telling = kind_of(words.label) == "other" and not re.search(r"\d", words.label)
        found = [*words.cues, words.phrase, words.short, *[words.label] * 3 * is_telling]
        return [re.sub("^(an?|the) ", "", cue) for cue in found if cue]

    def meaning(self, variable: str, text: str, kind: str) -> StateSet:
        """The states that a value stands for: those that have its words, else those of its kind."""
        words = split_words(text)
        for alias in self.lexicon.aliases_of(words):
            if alias.kind is Kind.VALUE and alias.variable == variable and not is_negative(alias.whole):
                return alias.states
        found = self.meanings[variable]
        if kind in ("yes", "no") and not self.presence(variable) and "true" not in found:
            return ()
        return next((found[way] for way in WAYS.get(kind, ()) if way in found), ())

    def thing_and_verdict(self, variable: str, kind: str) -> tuple[str, StateSet]:
        """Of "pump failure": the pump, and what it is for the pump to be good or bad. Else nothing."""
        found, words = self.meanings[variable], self.book[variable].label.split()
        verdicts = [word for word in words if kind_of(word) in _OPPOSITES]
        if "true" not in found or len(verdicts) != 1 or len(words) < 2:
            return "", ()
        thing = " ".join(word for word in words if word not in verdicts).removeprefix("of ")
        own = kind_of(verdicts[0])
        if kind == own:
            return thing, found["true"]
        return (thing, found["false"]) if kind in _OPPOSITES[own] else ("", ())


def varied(name: str, random: Random) -> str:
    """The name as it stands, or as someone might half remember it."""
    words = name.split()
    for _ in range(random.choice((0, 0, 0, 1, 1, 1, 2))):
        place, chance = random.randrange(len(words)), random.random()
        word = words[place].lower()
        if chance < 0.4:
            known = [at for at, each in enumerate(words) if each.lower() in THESAURUS] or [place]
            place = random.choice(known)
            words[place] = random.choice(THESAURUS.get(words[place].lower(), [words[place]]))
        elif chance < 0.58 and len(words) > 1:
            del words[place]
        elif chance < 0.7 and len(words) > 1:
            words = [words[-1], random.choice(("of", "of the", "in the", "on the")), *words[:-1]]
        elif chance < 0.8:
            words.append(random.choice(_PADDING))
        elif chance < 0.83 and len(words) > 2:
            words = ["".join(each[0] for each in words).upper()]
        elif chance < 0.86 and len(word) > 7:
            words[place] = word[: random.choice((4, 5))]
        elif chance < 0.9 and len(words) > 2:
            words = [max(words, key=len)]
        else:
            words[place] = inflected(word, random)
    return " ".join(words)


def inflected(word: str, random: Random) -> str:
    forms = [word.removesuffix(old) + new for old, new in _INFLECTIONS if word.endswith(old)]
    return random.choice([word, *(form for form in forms if tags(form))])


def load_subjects() -> dict[str, Subject]:
    """Some come twice: a bundled network with nothing but labels, and a small one with clipped ids."""
    paraphrases = defaultdict(list, read_sections(DATA / "paraphrases.txt"))
    subjects = {}
    for name, lines in read_sections(DATA / "networks.txt").items():
        network = _named(dict(line.split(": ", 1) for line in lines))
        subjects[name] = Subject(network, network, paraphrases[name])
        if len(lines) < 11:
            subjects[f"clipped {name}"] = _clipped(network)
    for name in BUNDLED:
        worded = load(name)
        subjects[name] = Subject(worded, worded, paraphrases[name])
        subjects[f"bare {name}"] = Subject(_with_labels_only(worded), worded, paraphrases[name])
    return subjects


def subjects_of(script: Script, named: dict[str, Subject], random: Random) -> list[Subject]:
    """A script's network with no phrasebook, and with one."""
    if script.name in BUNDLED:
        return [named[f"bare {script.name}"], *[named[script.name]] * 3]
    words, cues = defaultdict(list, script.words), defaultdict(list)
    for line in script.lines:
        for stretch in line:
            meaning = stretch.meaning
            is_whole = (
                meaning and sum(each.meaning is meaning for each in line) == 1 and not meaning.is_implied
            )
            is_brief = len(stretch.text.split()) < 4 and stretch.labels == ("observe",) and len(line) < 5
            if (
                meaning
                and is_whole
                and is_brief
                and len(meaning.states or ()) == 1
                and random.random() < _CUED
            ):
                for each in (meaning, *meaning.also):
                    cues[each.variable, *(each.states or ())].append(stretch.text)
    entries = {}
    for variable, states in script.states.items():
        label, *synonyms = words[variable, ""] or [""]
        if random.random() < 0.5:
            label, synonyms = "", words[variable, ""]
        own = {
            s: StateWords(synonyms=tuple(words[variable, s]), cues=tuple(cues[variable, s])) for s in states
        }
        entries[variable] = VariableWords(label, synonyms=tuple(synonyms), states=own)
    bare = _with_states(script.states)
    worded = with_guesses(replace(bare, phrasebook=Phrasebook(variables=entries)))
    subjects = [Subject(bare, bare, []), Subject(worded, worded, [])]
    return [*subjects, subjects[bool(script.words)]]


def _named(states: dict[str, str]) -> Network:
    """A network with these variables, whose states are parted by bars."""
    return _with_states({variable: tuple(listed.split(" | ")) for variable, listed in states.items()})


def _with_states(states: dict[str, tuple[str, ...]]) -> Network:
    variables = {
        name: Variable(name, own, (), np.full(len(own), 1 / len(own))) for name, own in states.items()
    }
    return with_guesses(Network("", variables))


def _clipped(network: Network) -> Subject:
    """With ids such as GLUC and BMI, of which people still say the whole."""
    states, entries = {}, {}
    for variable in network.variables:
        words = network.label(variable).split()
        short = "".join(word[0] for word in words) if len(words) > 2 else max(words, key=len)[:4]
        states[short.upper()] = " | ".join(network[variable].states)
        entries[short.upper()] = network.phrasebook[variable]
    clipped = _named(states)
    return Subject(clipped, replace(clipped, phrasebook=Phrasebook(variables=entries)), [])


def _with_labels_only(network: Network) -> Network:
    entries = {}
    for variable, entry in network.phrasebook.variables.items():
        states = {
            state: StateWords(label=words.label, band=words.band) for state, words in entry.states.items()
        }
        entries[variable] = VariableWords(entry.label, known=entry.known, unit=entry.unit, states=states)
    return with_guesses(replace(network, phrasebook=Phrasebook(variables=entries)))
