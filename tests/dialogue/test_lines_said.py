"""What a typed line does to the case and gets in reply, whichever parser reads it."""

import pytest

import explainer
from tests.support import bundled

CASES = {
    "baby": ("child", "blue-baby"),
    "drinker": ("hepar2", "heavy-drinker"),
    "itching": ("hepar2", "itching-and-fatigue"),
    "driver": ("insurance", "Accident", {"Age": "Adolescent"}),
    "theatre": ("alarm", "HYPOVOLEMIA", {"CVP": "LOW"}),
    "smoker": ("asia", "lung", {"smoke": "yes", "xray": "yes"}),
}


def talk(name):
    network, subject, *findings = CASES[name]
    if findings:
        return explainer.Dialogue(explainer.Case(bundled(network), subject, *findings))
    return explainer.Dialogue(explainer.load_case(subject, bundled(network)))


def reply_that_changes_nothing(name, *lines):
    dialogue = talk(name)
    case = dialogue.case
    replies = [dialogue.say(line) for line in lines]
    assert dialogue.case == case
    return replies[-1].text


@pytest.mark.parametrize(
    "line",
    [
        "bilge and pump checks all clean",
        "hull is clean, fresh paint all over",
        "cleared everything and started again",
        "scrap the vessel",
        "cancel the voyage",
        "back in port",
        "clear x-ray",
        "drop in smoking",
    ],
)
def test_a_line_that_does_not_ask_for_it_removes_nothing(line):
    dialogue = talk("smoker")
    dialogue.say("dysp=yes")
    dialogue.say(line)
    assert set(dialogue.case.evidence) == {"smoke", "xray", "dysp"}


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("please clear everything", set()),
        ("start again", set()),
        ("take the x-ray out", {"smoke"}),
        ("can you forget the smoking?", {"xray"}),
    ],
)
def test_a_plain_order_removes(line, left):
    dialogue = talk("smoker")
    dialogue.say(line)
    assert set(dialogue.case.evidence) == left


@pytest.mark.parametrize(
    ("name", "line", "findings"),
    [
        ("drinker", "new patient: 30 year old woman with itching", {"age", "sex", "itching"}),
        ("drinker", "next patient: itching and jaundice", {"itching", "jaundice"}),
        ("drinker", "thanks. Next pt - 60F, jaundiced", {"age", "sex", "jaundice"}),
        ("drinker", "new patient with jaundice", {"jaundice"}),
        ("baby", "new baby, 5 days old, grunting", {"Age", "GruntingReport"}),
        ("driver", "another applicant: has an airbag", {"Airbag"}),
    ],
)
def test_another_case_inherits_nothing(name, line, findings):
    dialogue = talk(name)
    dialogue.say(line)
    assert set(dialogue.case.evidence) == findings


@pytest.mark.parametrize("line", ["she is a new patient with itching", "Patient 2: itching"])
def test_a_line_that_may_be_of_another_case_is_asked_about(line):
    assert "new case" in reply_that_changes_nothing("drinker", line)
    dialogue = talk("drinker")
    dialogue.say(dialogue.say(line).follow_ups[0])
    assert dict(dialogue.case.evidence) == {"itching": "present"}


@pytest.mark.parametrize(
    ("name", "line", "figure"),
    [
        ("baby", "chance of TGA or PAIVS?", "73%"),
        ("baby", "could it be TGA or PAIVS?", "73%"),
        ("baby", "chance of TGA, Fallot or PAIVS?", "87%"),
        ("baby", "chance of neither TGA nor PAIVS", "27%"),
        ("driver", "chance of mild or worse?", "42%"),
        ("driver", "chance of at least a moderate accident", "29%"),
        ("driver", "chance of no worse than mild", "71%"),
        ("itching", "could it be PBC?", "76%"),
    ],
)
def test_the_whole_question_is_answered_first(name, line, figure):
    first_figure = next(word for word in reply_that_changes_nothing(name, line).split() if "%" in word)
    assert first_figure.strip("().,") == figure


def test_the_chance_of_either_of_two_variables_is_not_that_of_both():
    text = reply_that_changes_nothing("drinker", "chance of PBC or toxic hepatitis")
    assert "at least one of these is 13%" in text


def test_clear_lungs_do_not_exclude_lung_cancer():
    dialogue = explainer.Dialogue(explainer.Case(bundled("asia"), ["tub", "lung"]))
    dialogue.say("film's back, lungs clear")
    assert "lung" not in dialogue.case.evidence


def test_a_number_that_names_a_kind_is_no_amount():
    dialogue = talk("itching")
    dialogue.say("she is a type 2 diabetic")
    assert dialogue.case.evidence["diabetes"] == "present"


def test_states_in_no_known_order_are_not_guessed_at():
    assert "%" not in reply_that_changes_nothing("baby", "chance of TGA or worse")


def test_what_was_not_used_is_named_before_any_question():
    text = talk("theatre").say("BP is low, heart rate is high").text
    assert "heart rate is high" in text.split("?")[0]


@pytest.mark.parametrize("part", ["the kidneys are failing", "troponin is raised", "hiccups"])
def test_a_finding_that_the_model_lacks_is_named(part):
    assert f"{part}”" in talk("drinker").say(f"has itching, {part}").text


@pytest.mark.parametrize(
    "line",
    [
        "liver edge palpable",
        "liver margin felt",
        "drinks 2 units a week",
        "he has 3 drinks a month",
        "spleen 9 cm",
    ],
)
def test_no_value_is_invented(line):
    assert "Record that" not in reply_that_changes_nothing("itching", line)


@pytest.mark.parametrize("line", ["what if I turn the FiO2 up?", "what if we raise the inspired oxygen"])
def test_a_value_does_not_go_to_the_variable_last_spoken_of(line):
    text = reply_that_changes_nothing("theatre", "does the blood pressure matter?", line)
    assert "inspired oxygen" in text and "blood pressure" not in text


@pytest.mark.parametrize(
    ("line", "variable", "states"),
    [
        ("lower body O2 over 11.5 kPa", "LowerBodyO2", ("5-12", "12+")),
        ("lower body O2 5 or more", "LowerBodyO2", ("5-12", "12+")),
        ("lower body O2 5+", "LowerBodyO2", ("5-12", "12+")),
        ("lower body O2 at most 5", "LowerBodyO2", ("<5", "5-12")),
        ("lower body O2 not over 11.5", "LowerBodyO2", ("<5", "5-12")),
        ("lower body O2 4-6", "LowerBodyO2", ("<5", "5-12")),
        ("over 3 days old", "Age", ("4-10_days", "11-30_days")),
        ("Age in hours: 20", "Age", "0-3_days"),
        ("age (weeks): 2", "Age", "11-30_days"),
    ],
)
def test_a_number_gives_every_band_that_it_may_mean(line, variable, states):
    dialogue = explainer.Dialogue(explainer.Case(bundled("child")))
    dialogue.say(line)
    assert dict(dialogue.case.evidence) == {variable: states}


@pytest.mark.parametrize(
    ("name", "line", "state", "echo"),
    [
        ("drinker", "Bilirubin (µmol/L): 12", "a1_0", "0.702 mg/dL, given as 12 µmol/L"),
        ("drinker", "bili 12 micromol", "a1_0", "0.702 mg/dL, given as 12 micromol"),
        ("drinker", "bili 12, that's in micromoles per litre", "a1_0", "0.702 mg/dL"),
        ("drinker", "platelets 0.12 x10^12/L", "a149_100", "120 ×10⁹/L, given as 0.12 x10^12/L"),
        ("baby", "lower body O2 28 (mmHg)", "<5", "3.73 kPa, given as 28 mmHg"),
        ("baby", "lower body O2 28 torr", "<5", "3.73 kPa, given as 28 torr"),
        ("baby", "the following are in mmHg. CO2 45. lower body O2 30", "<5", "4 kPa, given as 30 mmHg"),
        ("baby", "Age in hours: 20", "0-3_days", "0.833 days, given as 20 hours"),
        ("driver", "mileage 80000 (km)", "FiftyThou", "49710 miles, given as 80000 km"),
        ("driver", "mileage 30,000 km a year", "TwentyThou", "18641 miles"),
        ("driver", "he is 70", "Senior", "70 years"),
        ("theatre", "BP 190/110 now", "HIGH", "190 mmHg, given as 190/110 mmHg"),
        ("theatre", "BP fell from 120/80 to 70/40", "LOW", "70 mmHg"),
        ("theatre", "BP 120 over 80", "NORMAL", "120 mmHg"),
    ],
)
def test_a_reading_is_put_in_the_models_unit_and_echoed(name, line, state, echo):
    dialogue = talk(name)
    assert echo in " ".join(dialogue.say(line).text.split())
    assert state in dialogue.case.evidence.values()


@pytest.mark.parametrize(
    ("name", "line", "wanted"),
    [
        ("drinker", "bili 12 U/L", "mg/dL"),
        ("baby", "lower body O2 28 cm", "kPa"),
        ("driver", "mileage 80000 m", "miles"),
        ("driver", "mileage 2000 a month", "miles"),
        ("theatre", "MAP 75", "mmHg"),
        ("theatre", "CVP up 3", "mmHg"),
        ("drinker", "ALT 3x normal", "U/L"),
        ("baby", "age 1 week 5 days", "days"),
    ],
)
def test_a_number_that_cannot_be_converted_is_refused(name, line, wanted):
    text = reply_that_changes_nothing(name, line)
    assert f"measures in {wanted}" in text and "%" not in text


@pytest.mark.parametrize(
    "line", ["no claims in 15 years", "20 years driving experience", "insured for 30 years"]
)
def test_a_length_of_time_is_no_age(line):
    dialogue = talk("driver")
    dialogue.say("he is 70")
    dialogue.say(line)
    assert dialogue.case.readings["Age"] == "70"


def test_a_unit_alone_does_not_choose_among_variables():
    assert "Record" not in reply_that_changes_nothing("theatre", "PaO2 60 mmHg")


def test_another_numbers_unit_is_asked_about_and_never_borrowed():
    dialogue = talk("baby")
    before = dialogue.case.findings["LowerBodyO2"]
    assert "kPa or in mmHg" in dialogue.say("lower body O2 8 and CO2 45 mmHg").text
    assert dialogue.case.findings["LowerBodyO2"] == before


def test_a_bare_number_that_could_be_in_two_units_is_asked_about():
    assert "mg/dL or in µmol/L" in reply_that_changes_nothing("drinker", "bilirubin 12")
    assert "kPa or in mmHg" in reply_that_changes_nothing("baby", "lower body O2 45")
    assert "Suppose" in reply_that_changes_nothing("drinker", "what if bili is 12", "mg/dl")


@pytest.mark.parametrize(
    ("lines", "state"),
    [
        (["bilirubin 12", "it's in umol/l"], "a1_0"),
        (["bilirubin 12", "mg/dL"], "a19_7"),
        (["Bilirubin (mg/dL): 12"], "a19_7"),
        (["bili 0.8"], "a1_0"),
    ],
)
def test_a_number_whose_unit_is_beyond_doubt_is_recorded(lines, state):
    dialogue = talk("drinker")
    for line in lines:
        dialogue.say(line)
    assert dialogue.case.evidence["bilirubin"] == state
