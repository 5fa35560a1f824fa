"""Requests with slots of their own, lines that are declined, and networks that played no part in training."""

from dataclasses import replace

import pytest

from explainer import Case
from explainer.dialogue.acts import Act, Context, Intent
from explainer.dialogue.understanding.slots import _SLOTS
from explainer.dialogue.understanding.tagger import request_labels
from explainer.dialogue.understanding.training.corpus import known_labels
from explainer.guessing.overlay import with_guesses
from tests.dialogue.understanding.support import brief, read, usual_context
from tests.guessing.networks import named

YES_NO, LEVELS = ("Yes", "No"), ("Low", "Medium", "High")
BAKERY = with_guesses(
    named(
        {
            "LoafCollapses": YES_NO,
            "OvenFailure": ("True", "False"),
            "LowHumidity": ("Occurred", "NotOccurred"),
            "YeastActivity": LEVELS,
            "KneadingTime": ("Below5", "5-15", "Above15"),
            "FlourType": ("Wheat", "Rye", "Spelt"),
            "CustomerComplaints": YES_NO,
            "DoughTemperature": LEVELS,
            "RoomTemperature": LEVELS,
        }
    )
)
BAKING = Context(Case(BAKERY, "LoafCollapses"), {"LoafCollapses": "No"})


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("the oven has broken down", "observe OvenFailure=True"),
        ("the oven is working fine", "observe OvenFailure=False"),
        ("the oven hasn't failed", "observe OvenFailure=False"),
        ("humidity is low", "observe LowHumidity=Occurred"),
        ("humidity is normal", "observe LowHumidity=NotOccurred"),
        ("yeast activity is moderate and we used rye", "observe YeastActivity=Medium FlourType=Rye"),
        ("kneading time 20", "observe KneadingTime=Above15"),
        ("no complaints from customers", "observe CustomerComplaints=No"),
        ("what if the dough temp were elevated?", "what_if DoughTemperature=High"),
        ("does the kind of flour matter?", "relevance FlourType"),
        ("how likely is the loaf to collapse?", "probability LoafCollapses=Yes"),
    ],
)
def test_a_network_with_no_phrasebook(text, meaning):
    assert brief(read(text, BAKING)) == meaning


def test_a_name_that_fits_two_variables_gets_both_offered():
    (act,) = read("the temperature is high", BAKING)
    offered = {variable for choice in act.choices for variable in choice.assign}
    assert (act.intent, act.word) == (Intent.CLARIFY, "temperature")
    assert offered == {"DoughTemperature", "RoomTemperature"}


@pytest.mark.parametrize(
    ("network", "text", "act"),
    [
        ("child", "which findings would be enough by themselves?", Act(Intent.SHORT_REASON)),
        ("child", "how far can I trust this?", Act(Intent.RELIABILITY)),
        ("child", "which two tests are best together?", Act(Intent.BEST_PAIR)),
        ("child", "what does the 47% mean?", Act(Intent.EXPLAIN_FIGURE, chance="47%")),
        ("child", "has this model been validated?", Act(Intent.SOURCE, topic="accuracy")),
        ("child", "TGA is twice as common here", Act(Intent.SET_PRIOR, {"Disease": "TGA"}, factor=2)),
        (
            "child",
            "what would the x-ray show if it is TGA?",
            Act(Intent.PROBABILITY, variables=("XrayReport",), given={"Disease": "TGA"}),
        ),
        ("alarm", "show me the table for SHUNT", Act(Intent.SHOW_TABLE, variables=("SHUNT",))),
        ("alarm", "give me the top three faults", Act(Intent.RANK, count=3)),
        (
            "hepar2",
            "why does the alk phos barely count?",
            Act(Intent.WHY_FINDING, variables=("phosphatase",)),
        ),
        ("hepar2", "likelihood ratio of jaundice?", Act(Intent.LIKELIHOOD_RATIO, variables=("jaundice",))),
        (
            "hepar2",
            "how high would the ALT have to be?",
            Act(Intent.READING_NEEDED, variables=("alt",), upward=True),
        ),
        (
            "hepar2",
            "I'm 80% sure she has jaundice",
            Act(Intent.OBSERVE_UNCERTAIN, {"jaundice": "present"}, chance="80%"),
        ),
        (
            "hepar2",
            "remember that scratchy means itching",
            Act(Intent.KEEP_WORD, variables=("itching",), word="scratchy"),
        ),
    ],
)
def test_a_request_and_its_slots(network, text, act):
    assert read(text, usual_context(network)) == [act]


@pytest.mark.parametrize(
    "text",
    [
        "is it congenital heart disease or lung disease?",
        "heart or lungs?",
        "heart or lungs",
        "heart vs lungs?",
        "is it the heart or the lungs",
    ],
)
def test_one_group_against_another(text):
    (act,) = read(text, usual_context("child"))
    assert act.rivals == ({"Disease": ("TGA", "Fallot", "PAIVS", "TAPVD")}, {"Disease": "Lung"})


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("Der Patient raucht und hat keine Atemnot", "language"),
        ("¿por qué no tuberculosis?", "language"),
        ("почему не туберкулёз", "language"),
        ("email the result to my manager", "unsupported"),
        ("his potassium is high", "not_in_model"),
    ],
)
def test_what_cannot_be_done_is_declined(text, topic):
    (act,) = read(text, usual_context("asia"))
    assert replace(act, choices=(), variables=(), text="") == Act(Intent.OUT_OF_SCOPE, topic=topic)


def test_the_weights_know_every_label_and_every_label_has_an_act():
    labels = known_labels()
    assert request_labels() == labels
    assert {label.split()[0] for label in labels} <= {*Intent, *_SLOTS}
    assert set(Intent) - {label.split()[0] for label in labels} == {
        *(Intent.NOTE, Intent.ACCEPT, Intent.DISCARD, Intent.OBSERVE_UNCERTAIN)
    }
