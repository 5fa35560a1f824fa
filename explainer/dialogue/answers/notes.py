"""A pasted note: its findings are listed, ticked and corrected, and recorded only on "yes".

The list stays open while other questions are asked, until it is accepted or dropped or another case begins.
"""

from collections.abc import Sequence
from dataclasses import replace

from explainer.dialogue.acts import Act, Intent, require_reviewable
from explainer.dialogue.answers import changes
from explainer.dialogue.review import amended, review_rows, ticked_findings
from explainer.dialogue.turn import Turn
from explainer.inference.beliefs import require_possible
from explainer.model.errors import ImpossibleFindingsError

REVIEWING = (Intent.NOTE, Intent.ACCEPT, Intent.AMEND, Intent.DISCARD)
NEW_CASE = "new_case"


def note(turn: Turn, act: Act) -> None:
    """A further note adds to the open list, and has the last word on a variable that both mention."""
    state = turn.state
    proposed = {proposal.variable: proposal for proposal in (*state.proposed, *act.proposed)}
    set_aside = dict.fromkeys((*state.set_aside, *act.set_aside))
    turn.remember(proposed=tuple(proposed.values()), set_aside=tuple(set_aside))
    if not proposed:
        turn.write("notes.nothing_found", rows=review_rows(turn.case, (), tuple(set_aside)))
        turn.remember(set_aside=())
        turn.offer(Intent.LIST_VARIABLES, Intent.INTERVIEW)
        return
    _untick_what_cannot_stand(turn)
    unsure = [proposal.variable for proposal in act.proposed if not proposal.ticked]
    _show(turn, is_merged=bool(state.proposed and act.proposed), unsure=unsure)


def amend(turn: Turn, act: Act) -> None:
    if _is_open(turn):
        _apply(turn, act)
        _show(turn, is_amended=bool(act.assign or act.variables))


def amend_silently(turn: Turn, act: Act) -> None:
    """For a checklist, which shows the change itself."""
    if turn.state.proposed:
        _apply(turn, act)
        _offer_answers(turn)


def accept(turn: Turn, act: Act) -> None:
    """Nothing is recorded unless all that the user asked for can be. The list then stays, as amended."""
    if not _is_open(turn):
        return
    is_understood = _apply(turn, act) and not act.unused
    if not is_understood or _untick_what_cannot_stand(turn, is_new_case=act.topic == NEW_CASE):
        _show(turn)
        return
    proposed = turn.state.proposed
    findings = ticked_findings(proposed)
    if not findings.assign:
        turn.write("notes.none_ticked")
        _offer_answers(turn)
        return
    turn.remember(proposed=(), set_aside=())
    turn.write("notes.left_out", variables=[each.variable for each in proposed if not each.ticked])
    if act.topic == NEW_CASE:
        changes.reset(turn, findings)
    else:
        changes.observe(turn, findings)


def discard(turn: Turn, act: Act) -> None:
    if _is_open(turn):
        turn.remember(proposed=(), set_aside=())
        turn.write("notes.discarded")


def remind(turn: Turn, act: Act) -> None:
    """So that no answer is taken to rest on findings that still wait."""
    state = turn.state
    if not state.proposed or turn.following or act.intent in REVIEWING:
        return
    turn.write("notes.waiting")
    if not (state.question or state.choices):
        turn.offer(Intent.ACCEPT, Intent.AMEND)


def _is_open(turn: Turn) -> bool:
    if not turn.state.proposed:
        turn.write("notes.no_list")
    return bool(turn.state.proposed)


def _apply(turn: Turn, act: Act) -> bool:
    """False if the act leaves out something that is not listed, and so may have meant another."""
    state = turn.state
    mentioned = {each.variable for each in state.proposed} | {each.variable for each in state.set_aside}
    strangers = [variable for variable in act.variables if variable not in mentioned]
    if strangers:
        turn.write("notes.not_listed", variables=strangers)
    proposed, set_aside = amended(state.proposed, state.set_aside, act)
    require_reviewable(turn.case.network, proposed, set_aside)
    turn.remember(proposed=proposed, set_aside=set_aside)
    return not strangers


def _untick_what_cannot_stand(turn: Turn, is_new_case: bool = False) -> bool:
    """Untick what the case would refuse, so that it cannot cost the rest. True if there was any."""
    case = changes.blank(turn.case) if is_new_case else turn.case
    as_it_was = turn.state.proposed

    ticked = ticked_findings(as_it_was).assign
    if case.would_settle(ticked):
        settling = {variable: ticked[variable] for variable in ticked if variable in case.hypothesis}
        turn.write("notes.would_settle", findings=settling)
        _untick(turn, *settling)
    for variable in ticked:
        waiting = changes.awaited(changes.unset(case, ticked), [variable])
        if waiting:
            turn.write("treatments.too_early", findings=(variable,), setting=waiting)
            _untick(turn, variable)

    while True:
        ticked = ticked_findings(turn.state.proposed).assign
        try:
            require_possible(changes.unset(case, ticked).with_findings(ticked))
        except ImpossibleFindingsError as error:
            at_odds = [variable for variable in error.conflict if variable in ticked]
            if not at_odds:
                raise
            turn.write("notes.impossible", conflict=error.conflict, variables=at_odds)
            _untick(turn, *at_odds)
        else:
            return turn.state.proposed != as_it_was


def _untick(turn: Turn, *variables: str) -> None:
    proposed = [
        replace(each, ticked=False) if each.variable in variables else each for each in turn.state.proposed
    ]
    turn.remember(proposed=tuple(proposed))


def _show(turn: Turn, is_merged: bool = False, is_amended: bool = False, unsure: Sequence[str] = ()) -> None:
    state = turn.state
    rows = review_rows(turn.case, state.proposed, state.set_aside)
    turn.write(
        "notes.review",
        proposed=[row for row in rows if row.toggle],
        set_aside=[row for row in rows if not row.toggle],
        ticked=[each.variable for each in state.proposed if each.ticked],
        is_merged=is_merged,
        is_amended=is_amended,
        unsure=unsure,
    )
    _offer_answers(turn)


def _offer_answers(turn: Turn) -> None:
    answers = [Act(Intent.ACCEPT), Act(Intent.DISCARD)]
    if turn.case.evidence:
        answers.insert(1, Act(Intent.ACCEPT, topic=NEW_CASE))
    turn.offer(*answers)
