"""Lines that must be used as meant, or asked about: units, thresholds, parts of names and actions."""

from pathlib import Path

import pytest

from explainer import Case, Dialogue, ExplainerError, Risk, load

MODELS = Path(__file__).parent / "models"
SIGNS = {
    "Temperature": ("Below38", "Between38And39", "Above39"),
    "Saturation": ("Below92", "Between92And95", "Above95"),
    "CRPLevel": ("Below15", "Between15And70", "Above70"),
    "Age": ("Below40", "Between40And70", "Above70"),
    "Sex": ("F", "M", "Unstated"),
}
OUTING = """<smile version="1.0" id="outing"><nodes>
<cpt id="Weather"><state id="Rain"/><state id="NoRain"/><probabilities>0.2 0.8</probabilities></cpt>
<decision id="TakeCoat"><state id="Take"/><state id="DoNotTake"/></decision>
<utility id="Joy"><parents>Weather TakeCoat</parents><utilities>6 0 4 10</utilities></utility>
</nodes></smile>"""


def said(dialogue, line):
    reply = dialogue.say(line)
    assert reply.error is None
    return " ".join(reply.text.split())


def thresholds(dialogue):
    return dialogue.case.risks[0].thresholds


@pytest.fixture(scope="module")
def network(tmp_path_factory):
    nodes = ['<cpt id="Ill"><state id="no"/><state id="yes"/><probabilities>0.8 0.2</probabilities></cpt>']
    for name, states in SIGNS.items():
        listed = "".join(f'<state id="{state}"/>' for state in states)
        table = "<probabilities>0.6 0.3 0.1 0.2 0.3 0.5</probabilities>"
        nodes.append(f'<cpt id="{name}">{listed}<parents>Ill</parents>{table}</cpt>')
    path = tmp_path_factory.mktemp("clinic") / "clinic.xdsl"
    path.write_text(f'<smile version="1.0" id="clinic"><nodes>{"".join(nodes)}</nodes></smile>')
    return load(path)


@pytest.fixture
def clinic(network):
    return Dialogue(Case(network, "Ill"))


@pytest.fixture
def ward():
    return Dialogue(Case(load(MODELS / "ward.xdsl")))


@pytest.mark.parametrize(
    "line",
    [
        "temperature 98.6F",
        "temperature 40 F",
        "temperature 39.5 C this morning",
        "what if temperature is 40F?",
        "CRP level 80 g",
        "age 18 months",
    ],
)
def test_a_unit_that_is_not_known_to_be_the_models_is_named_and_not_used(clinic, line):
    assert "states no unit" in said(clinic, line)
    assert not clinic.case.evidence


@pytest.mark.parametrize(
    "line", ["temperature 98.6", "saturation 0.97", "Saturation=0.97", "CRP level 80000"]
)
def test_a_number_far_off_a_guessed_scale_is_asked_about(clinic, line):
    assert "may be in another unit" in said(clinic, line)
    assert not clinic.case.evidence


@pytest.mark.parametrize(
    ("line", "evidence"),
    [
        ("temperature 42", {"Temperature": "Above39"}),
        ("saturation 60", {"Saturation": "Below92"}),
        ("CRP level 450", {"CRPLevel": "Above70"}),
        ("CRP level 0.5", {"CRPLevel": "Below15"}),
        ("age 72 years", {"Age": "Above70"}),
        ("saturation 88%", {"Saturation": "Below92"}),
        ("age 72 F", {"Age": "Above70", "Sex": "F"}),
    ],
)
def test_a_reading_that_is_only_extreme_is_recorded(clinic, line, evidence):
    clinic.say(line)
    assert clinic.case.evidence == evidence


@pytest.mark.parametrize(
    ("line", "chance"),
    [
        ("threshold 1 in 100", 0.01),
        ("threshold one in a hundred", 0.01),
        ("threshold 1/200", 0.005),
        ("threshold 3 per 10,000", 0.0003),
        ("we treat above 5 per 1000", 0.005),
        ("we treat above five per thousand", 0.005),
        ("threshold five percent", 0.05),
        ("I would act at 10%", 0.1),
    ],
)
def test_a_threshold_may_be_a_frequency_or_in_words(clinic, line, chance):
    clinic.say(line)
    assert thresholds(clinic) == (chance,)


@pytest.mark.parametrize("line", ["we refer above 10", "we refer above 0.1", "threshold 10", "10%"])
def test_a_likely_threshold_is_confirmed_first(clinic, line):
    assert "10%" in said(clinic, line) and not thresholds(clinic)
    clinic.say("yes")
    assert thresholds(clinic) == (0.1,)


@pytest.mark.parametrize(
    "line",
    ["what could change it?", "change the threshold", "my threshold is 2 or so", "what is the threshold?"],
)
def test_a_chance_answers_our_question_about_a_threshold(clinic, line):
    assert "would you act" in said(clinic, line).replace("you would", "would you")
    assert clinic.level == "standard"
    clinic.say("about 10%")
    assert thresholds(clinic) == (0.1,)


def test_a_risk_takes_frequencies():
    given = ["1 in 1,000", "0,125 per 10", "5 out of 100", "1,500 in 10000", "1/4", "30 percent"]
    assert Risk("Ill", thresholds=given).thresholds == (0.001, 0.0125, 0.05, 0.15, 0.25, 0.3)
    for wrong in ("1 in 0", "3 in 2", "some in 10"):
        with pytest.raises(ExplainerError, match="A threshold is a chance"):
            Risk("Ill", thresholds=wrong)


@pytest.mark.parametrize("line", ["CRP 80", "CRP 80 mg/L", "what about CRP?", "CRP 80 and WCC 20"])
def test_part_of_a_name_gets_the_nearest_variable(clinic, line):
    text = said(clinic, line)
    assert "CRP level" in text and "holds nothing" not in text


def test_a_unit_is_not_what_the_model_lacks(clinic):
    assert "“ferritin”" in said(clinic, "ferritin 80 mg/L") and not clinic.case.evidence


@pytest.mark.parametrize("line", ["what if we treat?", "what if Treat=yes", "compare the treatments"])
def test_an_action_is_weighed_against_the_best(ward, line):
    assert "8.24 against 7.4" in said(ward, line)
    assert not ward.case.interventions


def test_an_action_is_weighed_under_what_else_is_supposed(ward):
    assert "8 against 6.2" in said(ward, "what if age is old and we treat?")


def test_a_knowable_variable_of_the_utilities_is_recorded(ward):
    ward.say("age is young")
    assert ward.case.evidence == {"Age": "young"}


def test_an_action_within_the_decisions_name_and_a_supposed_outcome(tmp_path):
    path = tmp_path / "outing.xdsl"
    path.write_text(OUTING)
    outing = Dialogue(Case(load(path)))
    assert outing.say("what if I take the coat?").acts[0].assign == {"TakeCoat": "Take"}
    assert outing.say("what if I don't take the coat?").acts[0].assign == {"TakeCoat": "DoNotTake"}
    assert "best action is “take”, with an expected utility of 6 against 0" in said(
        outing, "what if it rains?"
    )
    assert not outing.case.evidence


def test_a_bound_far_off_a_guessed_scale_is_not_recorded(clinic):
    assert "could not match" in said(clinic, "temperature over 100")
    assert not clinic.case.evidence


def test_an_unclear_threshold_beside_a_finding_is_asked_about(clinic):
    assert "would you act" in said(clinic, "saturation 90, my threshold is about 3")
