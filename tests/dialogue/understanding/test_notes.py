"""A pasted note gives a list to review, and records nothing until it is accepted."""

import pytest

from explainer import Case, Dialogue
from explainer.dialogue.acts import Intent, Why
from tests.support import bundled

LETTER = (
    "Dear colleague, this man has been short of breath for three months. He smokes. He has not been to Asia. "
    "His brother died of lung cancer. Please arrange a chest X-ray. ?TB. Potassium 4.1. Kind regards."
)
PANEL = "Liver panel\nALT: 230 U/L\nAST: 120 U/L\nJaundice: denies\nEnlarged spleen: yes"


@pytest.fixture
def liver():
    dialogue = Dialogue(Case(bundled("hepar2"), "PBC"))
    dialogue.say(PANEL)
    return dialogue


def test_a_letter_gives_findings_with_their_words_and_the_rest_with_why():
    dialogue = Dialogue(Case(bundled("asia"), "bronc"))
    (act,) = dialogue.say(LETTER).acts
    assert act.intent is Intent.NOTE and not dialogue.case.evidence
    assert {each.variable: each.state for each in act.proposed} == {
        "dysp": "yes",
        "smoke": "yes",
        "asia": "no",
    }
    assert act.proposed[0].words == "short of breath"
    why = {each.variable or each.words: each.why for each in act.set_aside}
    wanted = {"lung": Why.RELATIVE, "xray": Why.PLAN, "tub": Why.QUERY, "Potassium 4.1": Why.NOT_IN_MODEL}
    assert wanted.items() <= why.items()


@pytest.mark.parametrize(
    ("line", "differences"),
    [
        ("yes", {}),
        ("yes, record them as a new case", {}),
        ("yes, but not the spleen", {"spleen": None}),
        ("yes, but the ALT was 20", {"alt": "a34_0"}),
        ("yes, except number 2", {"ast": None}),
    ],
)
def test_a_list_is_accepted_in_words(liver, line, differences):
    liver.say(line)
    wanted = {"alt": "a850_200", "ast": "a149_40", "jaundice": "absent", "spleen": "present"} | differences
    assert liver.case.evidence == {variable: state for variable, state in wanted.items() if state}


def test_a_list_is_amended_and_dropped_without_recording_anything(liver):
    assert [each.variable for each in liver.say("untick the spleen").unticked] == ["spleen"]
    assert liver.say("no").acts[0].intent is Intent.DISCARD
    assert not liver.case.evidence


def test_a_note_that_says_two_things_of_a_variable_proposes_neither():
    (act,) = Dialogue(Case(bundled("hepar2"), "PBC")).say("Jaundice: yes\nNausea: no\nJaundice: no").acts
    assert [each.variable for each in act.proposed] == ["nausea"]
    assert {each.why for each in act.set_aside} == {Why.CONFLICT}
