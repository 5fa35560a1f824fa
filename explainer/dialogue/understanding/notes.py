"""A pasted note as a list to review, and the lines that accept or amend the list."""

import re
from collections.abc import Sequence
from dataclasses import replace

from explainer.dialogue.acts import Act, Intent, Proposal, SetAside, Why
from explainer.dialogue.understanding.findings import WHY_NOT_STATED, distinct, is_stated, is_vague
from explainer.dialogue.understanding.lexicon import Kind, Line
from explainer.dialogue.understanding.references import LIKELY, Reference
from explainer.dialogue.understanding.request import Request, variables_of
from explainer.dialogue.understanding.tagger import Role
from explainer.dialogue.understanding.words import ENGLISH, is_negative, joined

REVIEWING = ("yes", "no", "amend", "amend tick", "observe", "retract", "correction")

_TICKED = 0.9  # the least chance on which a finding is
_TICKED_FAULT = 0.95  # and one of several faults, which a note may only allege


def read_note(request: Request) -> Act:
    """A finding that is not sure is listed unticked, so that "yes" alone does not record it."""
    references = [found for found in request.references() if found.mention.name or found.variable]
    references = [
        replace(found, states=()) if _is_a_heading(request, found) else found for found in references
    ]
    stated = distinct([found for found in references if found.variable and is_stated(request, found)])
    proposed: dict[str, Proposal] = {}
    set_aside = []
    for found in references:
        why = _why_not_proposed(request, found, stated)
        if why:
            set_aside.append(SetAside(found.typed, why, found.variable))
        elif found in stated:
            state = request.assignment([found])[found.variable]
            least = _TICKED_FAULT if found.variable in request.case.hypothesis else _TICKED
            is_ticked = found.chance * found.mention.chance >= least
            if found.variable not in proposed or is_ticked > proposed[found.variable].ticked:
                proposed[found.variable] = Proposal(
                    found.variable, state, found.typed, found.reading, is_ticked
                )
    set_aside += _named_in_passing(request, references)
    return Act(Intent.NOTE, proposed=tuple(proposed.values()), set_aside=tuple(dict.fromkeys(set_aside)))


def _named_in_passing(request: Request, references: list[Reference]) -> list[SetAside]:
    """A variable's own name is never dropped in silence, even where the tagger saw no mention."""
    line, listed = request.resolver.line, (*variables_of(references), *request.case.hypothesis)
    taken = {word for found in references for word in found.mention.words}
    missed = []
    for start, stop, (alias, *_) in line.matches:
        words = line.words[start:stop]
        if alias.kind is Kind.NAME and alias.variable not in listed and taken.isdisjoint(words):
            missed.append(SetAside(line.typed(words), Why.NO_STATE, alias.variable))
    return missed


def _is_a_heading(request: Request, found: Reference) -> bool:
    """A name before a colon, whose answer was not taken in with it."""
    rest = request.resolver.line.text[found.mention.words[-1].start :]
    return not found.mention.has_value and re.match(r"\w* *:", rest) is not None


def _why_not_proposed(request: Request, found: Reference, stated: list[Reference]) -> Why | None:
    if not found.variable:
        return Why.NOT_IN_MODEL
    if not is_stated(request, found):
        return WHY_NOT_STATED[found.mention.status]
    if found not in stated:
        return None
    if not found.states or is_vague(request, found):
        return Why.NO_STATE
    if request.case.hypothesis == (found.variable,):
        return Why.QUERY
    if any(
        other.variable == found.variable and other.is_sure and other.states != found.states
        for other in stated
    ):
        return Why.CONFLICT
    return None


def as_new_case(line: Line) -> Act | None:
    """ "Yes, record them as a new case" accepts the list; it is no order to clear the case."""
    accepts = line.words[0].text in ("yes", "record", "accept") and not is_negative(line.words)
    if accepts and joined(line.words).rstrip(" .").endswith("as a new case"):
        return Act(Intent.ACCEPT, topic="new_case")
    return None


def review(requests: Sequence[Request]) -> Act:
    """One act for the whole of "yes, but not the spleen, and the ALT was 320"."""
    labels = [request.label for request in requests]
    if labels == ["no"]:
        return Act(Intent.DISCARD)
    accepts = "yes" in labels or requests[0].segment.words[0].text in ("yes", "yep", "ok", "fine")
    act = Act(Intent.ACCEPT if accepts else Intent.AMEND)
    for request in requests:
        if request.label not in ("yes", "no"):
            act = _amended(act, request)
    return act


def _amended(act: Act, request: Request) -> Act:
    """Whatever cannot be used is named, and then nothing is recorded."""
    listed = {proposal.variable: proposal for proposal in request.context.proposed}
    references = distinct(request.references(listed))
    if request.label in ("observe", "correction"):
        usable = [found for found in references if found.is_sure and is_stated(request, found)]
        readings = {found.variable: found.reading for found in usable if found.reading}
        act = replace(
            act, assign={**act.assign, **request.assignment(usable)}, readings={**act.readings, **readings}
        )
        named = variables_of(usable)
    else:
        usable = [found for found in references if found.variable and found.variable_chance >= LIKELY]
        named = (*variables_of(usable), *_by_number(request, list(listed)))
        if request.label == "amend tick":
            act = replace(
                act, assign={**act.assign, **{name: listed[name].state for name in named if name in listed}}
            )
        else:
            act = replace(act, variables=(*act.variables, *named))
    unused = [found.typed for found in references if found not in usable]
    if not named and not unused:
        unused = [request.resolver.line.typed(request.segment.words)]
    return replace(act, unused=(*act.unused, *unused))


def _by_number(request: Request, listed: list[str]) -> list[str]:
    words = [word.text for span in request.segment.having(Role.CHANCE) for word in span]
    places = [int(word) if word.isdecimal() else ENGLISH["places"].get(word) for word in words]
    return [listed[place - 1] for place in places if place is not None and place <= len(listed)]
