"""One variable's entry: what was written for it, and a guess for each field that was not."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from explainer.guessing import english, phrases
from explainer.guessing.answers import Answers, find_answers
from explainer.guessing.bands import Scale, read_scale, time_in_name, unit_in_id
from explainer.guessing.names import Name, read_name
from explainer.guessing.normal import find_normal
from explainer.guessing.order import ranked
from explainer.guessing.senses import Connotation, sense
from explainer.guessing.splitting import split
from explainer.model.network import Variable
from explainer.model.phrasebook import Band, Group, StateWords, VariableWords

_SPELT_OUT = {"med": "medium", "pos": "positive", "neg": "negative", "hi": "high", "lo": "low"}
_BARE_ANSWERS = english.words("true false t f y n")


def completed(
    variable: Variable, written: VariableWords, label: str, subject: str, idle: str | None
) -> VariableWords:
    """`label` is the written one, or else the id as words. `idle` is normal if no name says which is."""
    name = read_name(tuple(label.split()), subject)
    scale = _scale(variable, written, label)
    labels = _state_labels(variable, written, scale)
    answers = find_answers(labels, label)
    bands = {**scale.bands, **written.bands}
    normal = written.normal
    order = state_order(labels, bands) if written.order is None else written.order
    if normal is None:
        normal = find_normal(variable, name, labels, answers, order, bool(bands)) or idle
    if answers:
        labels |= _plain_answers(labels, written, answers)
    answers = answers or _answers_from_normal(name, labels, written.normal)
    if answers:
        wording = phrases.for_answers(name, labels, answers)
    else:
        wording = phrases.for_values(
            name, labels, frozenset(scale.bands.keys() & scale.labels), written.normal
        )
    states = {}
    for state, said in wording.states.items():
        own = written.state(state)
        phrase, clause = own.phrase or said.phrase, own.clause or said.clause
        states[state] = replace(own, label=labels[state], phrase=phrase, clause=clause, band=bands.get(state))
    unit = written.unit or scale.unit
    if scale.bands and not unit:
        unit = unit_in_id(variable.id) or time_in_name(label)
    return replace(
        written,
        label=label,
        phrase=written.phrase or wording.phrase,
        question=written.question or wording.question,
        normal=normal or None,
        unit=unit,
        reading=written.reading or (phrases.reading(name, unit) if bands else ""),
        states=states,
        groups=written.groups or _groups(name, labels, normal),
    )


def state_order(labels: Mapping[str, str], bands: Mapping[str, Band]) -> tuple[str, ...]:
    if len(bands) < 2:
        return ranked(labels)
    order = sorted(bands, key=lambda state: bands[state].low)
    nothing = [state for state in labels if state not in bands and labels[state] in ("none", "zero", "nil")]
    return (*nothing, *order) if bands[order[0]].low >= 0 else tuple(order)


@lru_cache(maxsize=4096)
def state_label(state: str) -> str:
    """Signs and numbers stay as they are written."""
    if re.search(r"[<>=\[\]]|\d[_.]\d", state):
        return state.strip("'\\")
    return " ".join(_SPELT_OUT.get(word, word) for word in split(state))


def _scale(variable: Variable, written: VariableWords, label: str) -> Scale:
    """The scale in the ids or else the written labels, unless written bands or a unit say otherwise."""
    k_is_kelvin = "temp" in label.lower() or written.unit == "K"
    scale = read_scale(variable.states, k_is_kelvin)
    names = {written.state(state).label or state: state for state in variable.states}
    if len(names) == len(variable.states) and (own := read_scale(tuple(names), k_is_kelvin)).bands:
        bands = {names[each]: band for each, band in own.bands.items()}
        scale = Scale(bands, {names[each]: text for each, text in own.labels.items()}, own.unit)
    if written.unit and scale.unit and not _is_same_unit(written.unit, scale.unit):
        return Scale()
    for state, band in written.bands.items():
        met = [
            other for other, guess in scale.bands.items() if guess.low < band.high and band.low < guess.high
        ]
        if met != [state]:
            return Scale(labels=scale.labels)
    return scale


def _is_same_unit(first: str, second: str) -> bool:
    return first.lower().removesuffix("s") == second.lower().removesuffix("s")


def _state_labels(variable: Variable, written: VariableWords, scale: Scale) -> dict[str, str]:
    labels = {s: written.state(s).label or scale.labels.get(s) or state_label(s) for s in variable.states}
    if len(set(labels.values())) < len(labels):
        return {state: written.state(state).label or state for state in variable.states}
    return labels


def _plain_answers(labels: Mapping[str, str], written: VariableWords, answers: Answers) -> dict[str, str]:
    """True and T are shown as "yes"."""
    plain = {answers.yes: "yes", answers.no: "no"}
    return {s: plain[s] for s in plain if labels[s].lower() in _BARE_ANSWERS and not written.state(s).label}


def _answers_from_normal(name: Name, labels: Mapping[str, str], normal: str | None) -> Answers | None:
    """Once the normal one of two codes is known, the name's sense tells which of them is yes."""
    if not normal or len(labels) != 2 or any(len(label) > 1 for label in labels.values()):
        return None
    other = next(state for state in labels if state != normal)
    meaning = sense(tuple(name.text.split()))
    if name.statement is None or meaning not in (Connotation.GOOD, Connotation.BAD):
        return None
    return Answers(normal, other) if meaning is Connotation.GOOD else Answers(other, normal)


def _groups(name: Name, labels: Mapping[str, str], normal: str | None) -> dict[str, Group]:
    """Where the normal state is "none" or "no rust", the others together are the thing itself."""
    others = tuple(state for state in labels if state != normal)
    nothing = labels.get(normal or "", "")
    if len(others) < 2:
        return {}
    if nothing.startswith("no ") and nothing.split()[1:]:
        name = read_name(tuple(nothing.split()[1:]), name.subject)
    elif nothing not in ("none", "no", "nil", "absent", "not seen", "not detected"):
        return {}
    said = phrases.any_grade(name, is_graded=bool(ranked(labels)))
    if said is None or any(labels[state] in english.SPARE for state in others):
        return {}
    title = f"any {name.text}"
    if title in labels:
        return {}
    return {title: Group(others, StateWords(label=title, phrase=said.phrase, clause=said.clause))}
