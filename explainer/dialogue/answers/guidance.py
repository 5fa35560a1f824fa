"""Greeting, help, asking back, and saying what cannot be done."""

from collections.abc import Sequence
from dataclasses import replace

from explainer.argument.differential import build_differential
from explainer.argument.left_out import Parts
from explainer.argument.misfits import Atypical, build_misfits
from explainer.argument.treatments import treatments_of
from explainer.dialogue.acts import Act, Intent
from explainer.dialogue.answers.questions import ask
from explainer.dialogue.plausibility import is_implausible
from explainer.dialogue.turn import Turn
from explainer.guessing.overlay import assumes_all_observable
from explainer.model.numbers import read_number
from explainer.model.readings import bands_meeting_at
from explainer.model.unit_names import is_unit

_STATES_OFFERED = 8
_HYPOTHESES_OFFERED = 4
_PLACE_OF_CORRECTION = 3  # the last of the follow-ups that are shown
_USUAL = (Intent.WHY, Intent.DEFEATERS, Intent.NEXT_TEST, Intent.ALTERNATIVES, Intent.CONFIDENCE)
_NAME_CHECKS = (
    Intent.OBSERVE,
    Intent.ACCEPT,
    Intent.DEFEATERS,
    Intent.NEXT_TEST,
    Intent.CAN_STOP,
    Intent.IRRELEVANT,
)
_ASSUMPTION = "what can be observed"  # its place among the things that a reader is told once


def greet(turn: Turn, act: Act) -> None:
    turn.write("guidance.greeting")
    ask(turn, act)
    warn_if_atypical(turn)
    if not turn.case.evidence:
        turn.offer(Intent.INTERVIEW)


def warn_if_atypical(turn: Turn) -> None:
    """Unasked, since the answer just given may then be worth little."""
    misfits = Parts(turn.inquiry).attempt("misfits", build_misfits) if turn.case.evidence else None
    if misfits and isinstance(misfits[0], Atypical):
        turn.tell(misfits[0], brief=True)
        turn.offers.append(Act(Intent.COHERENCE))


def usual_offers(turn: Turn) -> list[Act]:
    """Follow-ups to fill the row, the unasked first. None while a question of ours is open."""
    state = turn.state
    if state.question or state.choices or (state.proposed and turn.offers):
        return []
    if state.inquiry is None:
        return _hypotheses(turn)
    return [Act(intent) for intent in sorted(_USUAL, key=lambda intent: intent in state.told)]


def state_assumption(turn: Turn, act: Act) -> None:
    """Once, after the first reply that may name a check, unless somebody has said which can be made."""
    state, case = turn.state, turn.case
    is_busy = turn.following or state.interviewing or state.question or state.choices or state.proposed
    if is_busy or act.intent not in _NAME_CHECKS or _ASSUMPTION in turn.reader.introduced:
        return
    if not case.hypothesis or not assumes_all_observable(case):
        return
    # What nothing else depends on is most often a sign or a test.
    signs = sorted(case.obtainable, key=lambda variable: bool(case.network.children[variable]))
    correction = Act(Intent.OBSERVABLE, variables=tuple(signs[:2]))
    turn.write("guidance.all_observable", example=turn.request(correction))
    turn.offers.insert(_PLACE_OF_CORRECTION, correction)
    turn.reader.introduced.add(_ASSUMPTION)


def ask_for_hypothesis(turn: Turn) -> None:
    decisions = turn.case.open_decisions
    if len(decisions) > 1:
        turn.write("guidance.which_decision", decisions=decisions)
        turn.offer(*(Act(Intent.OBSERVE, {decisions[0]: state}) for state in turn.case.allowed(decisions[0])))
        return
    turn.write("guidance.which_hypothesis")
    turn.offer(*_hypotheses(turn))


def show_help(turn: Turn, act: Act) -> None:
    case = turn.case
    samples = [{variable: case.allowed(variable)[0]} for variable in case.obtainable[:1]]
    rivals = build_differential(turn.inquiry).outcomes[1:2] if case.hypothesis else ()
    turn.write(
        "guidance.help",
        samples=samples,
        rivals=rivals,
        has_files=turn.files.is_given,
        treatments=treatments_of(case),
    )


def clarify(turn: Turn, act: Act) -> None:
    if act.topic == "threshold":
        if turn.case.hypothesis and turn.inquiry.decision:
            turn.tell(build_differential(turn.inquiry))
        turn.write("guidance.which_threshold")
    elif act.lacks_unit and len(act.variables) == 1:
        turn.write("guidance.which_unit", text=act.text, variable=act.variables[0])
        purpose = turn.asked.intent if turn.asked and turn.asked.variables == act.variables else _purpose(act)
        question = Act(purpose, variables=act.variables, text=act.text, lacks_unit=True)
        turn.remember(question=question, mentioned=act.variables)
        turn.offer(Intent.SKIP)
    elif act.choices:
        if act.word:
            turn.write("guidance.unknown_word", word=act.word)
        elif act.text:
            turn.write("guidance.unordered", text=act.text, variable=act.variables[0])
        ask_which(turn, [replace(choice, word=choice.word or act.word) for choice in act.choices])
    elif len(act.variables) == 1 and act.variables[0] not in set(turn.case.hypothesis) - set(
        turn.case.knowable
    ):
        asked = turn.asked if turn.asked and turn.asked.variables == act.variables else None
        _ask_again(turn, Act(asked.intent if asked else _purpose(act), variables=act.variables), act.text)
    elif act.variables:
        choices = tuple(Act(Intent.PROBABILITY, variables=(variable,)) for variable in act.variables)
        clarify(turn, Act(Intent.CLARIFY, choices=choices[:_STATES_OFFERED]))
    else:
        turn.write("guidance.not_understood")
        turn.offer(Intent.HELP)


def ask_which(turn: Turn, choices: Sequence[Act], reply: str = "guidance.which") -> None:
    turn.write(reply, choices=[turn.request(choice) for choice in choices])
    _await_choice(turn, choices)


def _await_choice(turn: Turn, choices: Sequence[Act]) -> None:
    turn.remember(choices=tuple(choices))
    turn.offer(*choices)


def _ask_again(turn: Turn, question: Act, unused: str) -> None:
    """A number on the edge between two bands needs only a choice between them."""
    (variable,) = question.variables
    rivals = bands_meeting_at(turn.case.network.phrasebook[variable], unused)
    if rivals:
        turn.write("guidance.which_band", text=unused, variable=variable, states=rivals)
        turn.remember(question=question, mentioned=question.variables)
        turn.offer(*(Act(question.intent, {variable: state}) for state in rivals))
        return
    if is_implausible(turn.case.network, variable, unused):
        turn.write("guidance.off_scale", text=unused, variable=variable)
    elif unused:
        number = read_number(unused)
        has_unit = number is not None and is_unit(number.unit)
        turn.write("guidance.unusable", text=unused, variable=variable, has_unit=has_unit)
    ask_for_state(turn, question)


def ask_for_state(turn: Turn, question: Act) -> None:
    (variable,) = question.variables
    turn.write("guidance.which_state", variable=variable, supposed=question.intent is Intent.WHAT_IF)
    turn.remember(question=question, mentioned=question.variables)
    states = turn.case.network[variable].states[:_STATES_OFFERED]
    turn.offer(*(Act(question.intent, {variable: state}) for state in states))


def decline(turn: Turn, act: Act) -> None:
    """Never says that the model lacks something while there are candidates for it."""
    if act.set_aside:
        turn.write("notes.not_recorded", aside=act.set_aside[0])
        if act.choices:
            ask_which(turn, act.choices, "notes.record_anyway")
        return
    if act.topic == "treatment":
        _decline_advice(turn, act)
    elif act.variables and act.topic not in ("language", "unsupported", "small_talk"):
        word = act.word or act.text
        turn.write("guidance.nearest", variables=act.variables, word=word)
        _await_choice(turn, [Act(Intent.CLARIFY, variables=(each,), word=word) for each in act.variables])
        return
    else:
        is_sure = not act.choices and act.text in turn.case.network.phrasebook.topics
        turn.write(
            "guidance.declined", topic=act.topic, lacking=act.text, is_sure=is_sure, is_last=not act.choices
        )
    if act.choices:
        ask_which(turn, act.choices, "guidance.instead")


def _decline_advice(turn: Turn, act: Act) -> None:
    case, book = turn.case, turn.case.network.phrasebook
    decides = bool(case.hypothesis) and turn.inquiry.beliefs.decision is not None
    marked = [variable for variable in case.network.variables if variable in book.treatments]
    is_sure = "treatment" in book.topics and not act.variables
    has_a_risk = any(book[variable].normal for variable in case.hypothesis)
    turn.write(
        "guidance.no_advice",
        marked=marked,
        decides=decides,
        is_sure=is_sure,
        takes_a_threshold=has_a_risk and not decides,
    )
    if decides:
        ask(turn, Act(Intent.DIAGNOSE))
    if treatments_of(case):
        turn.offer(Intent.COMPARE_TREATMENTS)


def take_leave(turn: Turn, act: Act) -> None:
    turn.write("guidance.farewell", unsaved=turn.state.unsaved)
    if turn.state.unsaved and turn.files.is_given:
        turn.offer(Intent.SAVE)
    turn.ends = True


def _purpose(act: Act) -> Intent:
    return Intent.WHAT_IF if act.topic == Intent.WHAT_IF else Intent.OBSERVE


def _hypotheses(turn: Turn) -> list[Act]:
    """Variables that others depend on most are the likeliest things to conclude about."""
    children = turn.case.network.children
    likely = sorted(turn.case.unobserved, key=lambda variable: -len(children[variable]))
    return [Act(Intent.SET_HYPOTHESIS, variables=(variable,)) for variable in likely[:_HYPOTHESES_OFFERED]]
