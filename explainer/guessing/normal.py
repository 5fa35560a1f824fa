"""The state in which nothing is wrong, where the names or a noisy node make it plain."""

import re
from collections.abc import Mapping

import numpy as np

from explainer.guessing import english
from explainer.guessing.answers import Answers, denies
from explainer.guessing.lexicon import OBJECT, can_be
from explainer.guessing.names import Name, PartOfSpeech
from explainer.guessing.roles import is_treatment
from explainer.guessing.senses import Connotation, sense
from explainer.model.gates import NoisyMax
from explainer.model.network import Network, Variable

_USUAL = 0.6
_AMOUNTS = english.words("low lo few little small minimal negligible high hi many large")
_OTHER_MEASURES = english.words("""time age distance duration speed threshold limit interval pressure
    temperature strength""")


def find_normal(
    variable: Variable,
    name: Name,
    labels: Mapping[str, str],
    answers: Answers | None,
    order: tuple[str, ...],
    is_banded: bool,
) -> str | None:
    words = tuple(name.text.split())
    if answers:
        return _of_answers(variable, name, words, answers)
    said = {state: label.lower() for state, label in labels.items() if label.lower() not in english.SPARE}
    well = [state for state, label in said.items() if _says_all_is_well(label)]
    if len(well) == 1:
        return well[0]
    if _ending(said, "positive"):
        return _of_test(name, words, said)
    is_amount = is_banded or any(label.rpartition(" ")[2] in _AMOUNTS for label in said.values())
    return (
        _of_nothing(words, said)
        or _of_senses(said)
        or _of_denial(words, said)
        or (_of_amounts(words, order) if is_amount else None)
    )


def idle_state(network: Network, name: str) -> str | None:
    """A noisy node's state that needs no cause, or the one state of a cause that never brings anything about.

    Either must be the usual state, since a noisy node can also say that something works if any part does.
    """
    variable = network[name]
    if isinstance(variable, NoisyMax):
        return (
            variable.states[-1]
            if variable.leak[-1] > _USUAL and _has_rare_causes(network, variable)
            else None
        )
    effects = [
        child for child in map(network.__getitem__, network.children[name]) if isinstance(child, NoisyMax)
    ]
    if not effects or variable.parents:
        return None
    is_idle = np.all([child.links[child.parents.index(name)][:, -1] == 1 for child in effects], axis=0)
    if is_idle.sum() != 1 or variable.table[is_idle.argmax()] <= _USUAL:
        return None
    return variable.states[is_idle.argmax()]


def _has_rare_causes(network: Network, node: NoisyMax) -> bool:
    """Whether each of its causes is a root that usually brings nothing about."""
    causes = [network[parent] for parent in node.parents]
    if any(cause.parents for cause in causes):
        return False
    return all(cause.table @ link[:, -1] > _USUAL for cause, link in zip(causes, node.links, strict=True))


def _says_all_is_well(label: str) -> bool:
    """ "Normal" and "normal output" do, but "normal or low" and "fine sand" do not."""
    first, *rest = label.split() or [""]
    return label in english.ALL_WELL or (first == "normal" and not set(rest) & english.CONJUNCTIONS)


def _only(states: list[str]) -> str | None:
    return states[0] if len(states) == 1 else None


def _of_answers(variable: Variable, name: Name, words: tuple[str, ...], answers: Answers) -> str | None:
    """Whatever is named is taken to be remarkable, unless it is usual, equipment or a treatment."""
    meaning = sense(words)
    if is_treatment(words):
        return None
    if meaning is Connotation.GOOD:
        return answers.yes
    if meaning is Connotation.BAD or answers.is_event:
        return answers.no
    if meaning is Connotation.DOUBTFUL or name.kind is PartOfSpeech.PERSON or can_be(name.head, OBJECT):
        return None
    if not variable.parents and variable.table[variable.states.index(answers.yes)] > _USUAL:
        return None
    is_code = name.kind is PartOfSpeech.OPAQUE and not set(words) & english.FUNCTION_WORDS
    is_thing = name.is_noun and (name.statement is not None or not name.head)
    return answers.no if is_thing or is_code or answers.noticed else None


def _ending(said: Mapping[str, str], word: str) -> list[str]:
    """The states that are this word, alone or after an initial."""
    return [state for state, label in said.items() if re.fullmatch(rf"(\w )?{word}", label)]


def _of_test(name: Name, words: tuple[str, ...], said: Mapping[str, str]) -> str | None:
    meaning = sense(words[:-1] if words[-1] == "positive" else words)
    if meaning is Connotation.DOUBTFUL and name.head in english.TESTS:
        meaning = Connotation.NEUTRAL
    if meaning is Connotation.GOOD:
        return _only(_ending(said, "positive"))
    if meaning is Connotation.DOUBTFUL or name.head in english.SIGNED or "neutral" in said.values():
        return None
    return _only(_ending(said, "negative"))


def _of_nothing(words: tuple[str, ...], said: Mapping[str, str]) -> str | None:
    """ "None", or a state such as "no pneumonia", among grades or kinds."""
    denials = [state for state, label in said.items() if label.startswith("no ")]
    harmless = _only([state for state in denials if _sense(said[state]) is Connotation.GOOD])
    if harmless:
        return harmless
    meaning = sense(words)
    nothing = _only([state for state, label in said.items() if label in english.NOTHING])
    if is_treatment(words) or meaning is Connotation.GOOD:
        return None
    if meaning is Connotation.BAD:
        return nothing or _only(denials)
    is_graded = any(
        label in ("mild", "severe") or _sense(label) is Connotation.BAD for label in said.values()
    )
    is_plain = meaning is Connotation.NEUTRAL and not set(words) & english.NEGATORS
    is_frequency = nothing is not None and said[nothing] == "never"
    return nothing if is_graded or is_plain or (is_frequency and words[0] == "no") else None


def _of_senses(said: Mapping[str, str]) -> str | None:
    """The one good state, else of two the one that is not bad.

    Among more, one that does not sound bad is as likely another fault: a cold beside flu and pneumonia.
    """
    senses = {state: _sense(label) for state, label in said.items()}
    good = [state for state in said if senses[state] is Connotation.GOOD]
    if good:
        has_opposite = Connotation.BAD in senses.values() or (len(said) == 2 and " " not in said[good[0]])
        return _only(good) if has_opposite or said[good[0]] == "good" else None
    sound = _only([state for state in said if senses[state] is not Connotation.BAD])
    if len(said) != 2 or sound is None or said[sound] in _AMOUNTS | {"moderate", "mild", "minor"}:
        return None
    return sound


def _of_denial(words: tuple[str, ...], said: Mapping[str, str]) -> str | None:
    """For pairs such as achieved and not achieved, the name says whether that is wanted."""
    meaning = sense(words)
    for done in said:
        for undone in said:
            if len(said) == 2 and denies(said[undone], said[done]) and said[done] in english.DONE:
                if meaning is Connotation.BAD:
                    return undone
                return None if said[done] in ("applied", "performed", "done") else done
    return None


def _of_amounts(words: tuple[str, ...], order: tuple[str, ...]) -> str | None:
    if not order or words[0] in english.LESS | english.MORE:
        return None
    meaning = sense(words)
    # A measure of a harm need not grow with it: the distance to a fire, the age at death.
    if set(words) & _OTHER_MEASURES:
        return None
    if meaning is Connotation.NEUTRAL and "presence" in words:
        return order[0]
    return {Connotation.BAD: order[0], Connotation.GOOD: order[-1]}.get(meaning)


def _sense(label: str) -> Connotation:
    return sense(tuple(label.split())) if not set(label.split()) & _AMOUNTS else Connotation.NEUTRAL
