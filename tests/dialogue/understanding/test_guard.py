"""A change that the reading does not account for is offered, not made."""

from dataclasses import replace

import pytest

from benchmarks.understanding import CHANGES
from explainer import Dialogue
from explainer.dialogue.acts import Act, Intent
from tests.dialogue.understanding.support import brief, read, usual_context

DOUBTFUL = {
    "a plan": ("insurance", "he's getting an alarm fitted next week"),
    "people in general": ("insurance", "most sports cars have airbags"),
    "someone else": ("win95pts", "the other printer has low toner"),
    "another time": ("hepar2", "ALT 120 last year"),
    "a word unexplained": ("hepar2", "she dreads jaundice"),
    "an age or a duration": ("pneumonia", "9 months, resp rate 44"),
    "a number left over": ("hepar2", "75% of them have jaundice"),
    "a value left over": ("alarm", "CVP low to normal"),
    "taken back": ("insurance", "broker said it had ABS but it doesn't"),
    "a claim about a conclusion": ("alarm", "CVP is low in hypovolaemia"),
    "something else said of a name": ("child", "ECG shows right ventricular hypertrophy"),
    "one of two": ("hepar2", "she has jaundice or ascites"),
    "no word for the change": ("asia", "clear as mud"),
    "forbidden": ("asia", "don't remove the smoking"),
    "cannot be excluded": ("child", "can't rule out TGA"),
    "only considered": ("child", "cardiology want to exclude TGA"),
}


@pytest.mark.parametrize(("network", "text"), DOUBTFUL.values(), ids=DOUBTFUL)
def test_a_doubtful_line_changes_nothing(network, text):
    assert CHANGES.isdisjoint(act.intent for act in read(text, usual_context(network)))


@pytest.mark.parametrize(
    ("network", "text", "meaning"),
    [
        ("hepar2", "she had a transfusion ten years ago", "observe transfusion=present"),
        ("hepar2", "her husband says she is jaundiced", "observe jaundice=present"),
        ("hepar2", "pitting oedema to the knees", "observe edema=present"),
        ("alarm", "the most recent CVP is low", "observe CVP=LOW"),
        ("asia", "he doesn't smoke, never has", "observe smoke=no"),
        ("hepar2", "turns out the transfusion never happened", "observe transfusion=absent"),
        ("hepar2", "she had a transfusion in the eighties", "observe transfusion=present"),
        ("alarm", "CVP low and the wedge is enormous", "observe CVP=LOW PCWP=HIGH"),
        ("alarm", "heart rate is high on both the ECG and the oximeter", "observe HREKG=HIGH HRSAT=HIGH"),
        ("asia", "the travel thing was someone else, wipe it", "retract asia"),
        ("asia", "keep the smoking, remove the travel", "retract asia"),
        ("asia", "don't use the travel history", "retract asia"),
        ("alarm", "no need to start over, just tell me the diagnosis", "diagnose"),
    ],
)
def test_what_is_accounted_for_is_not_asked_about(network, text, meaning):
    assert brief(read(text, usual_context(network))) == meaning


def test_an_answer_to_our_question_is_guarded_too():
    context = replace(usual_context("hepar2"), question=Act(Intent.OBSERVE, variables=("alt",)))
    assert brief(read("it was 120 last year", context)) == "clarify"


def test_an_offered_change_is_made_once_it_is_confirmed():
    dialogue = Dialogue(usual_context("hepar2").case)
    dialogue.say("ALT 120 last year")
    assert "alt" not in dialogue.case.evidence
    dialogue.say("yes")
    assert dialogue.case.evidence["alt"] == "a199_100"


GUESSES = {
    "part of a name": ("hepar2", "Her enzymes are up"),
    "a word of many names": ("insurance", "It's quite a nice car"),
    "the name of two variables": ("alarm", "The CO2's not right"),
    "a value of two states": ("hepar2", "clotting is high"),
    "the same, with the label": ("hepar2", "prothrombin index high"),
    "a cue of two variables": ("hepar2", "no hepatosplenomegaly"),
    "a name in part": ("child", "No portable x-ray until morning, so no report."),
    "doubt of both request and status": ("insurance", "Stress test: poor driving quality and no ABS."),
    "every state at once": ("win95pts", "what if i was plugged in locally instead of over the network"),
}


@pytest.mark.parametrize(("network", "text"), GUESSES.values(), ids=GUESSES)
def test_a_guess_is_neither_recorded_nor_supposed(network, text):
    assert [act.intent for act in read(text, usual_context(network))] == [Intent.CLARIFY]


def test_a_stray_word_is_no_further_mention():
    text = "We won't get an x-ray report tonight, PACS is down"
    assert read(text, usual_context("child")) == [Act(Intent.UNAVAILABLE, variables=("XrayReport",))]


def test_a_finding_that_runs_into_a_question_is_recorded_first():
    acts = read("xray's normal so whats the answer now", usual_context("asia"))
    assert brief(acts) == "observe xray=no; diagnose"


def test_a_question_that_is_clear_enough_is_answered():
    acts = read("Which rating factors are immaterial for this case?", usual_context("insurance"))
    assert brief(acts) == "irrelevant"
