"""One line for each kind of wording that must be read rightly."""

from dataclasses import replace

import pytest

from explainer.dialogue.acts import Act, Intent
from tests.dialogue.understanding.support import brief, read, usual_context

FINDINGS = [
    ("asia", "no SOB, CXR normal", "observe dysp=no xray=no"),
    ("asia", "x-ray didn't show anything abnormal", "observe xray=no"),
    ("asia", "ok so he's a non-smoker", "observe smoke=no"),
    ("alarm", "etco2 low CO high", "observe EXPCO2=LOW CO=HIGH"),
    ("alarm", "CVP, wedge and PAP are all high", "observe CVP=HIGH PCWP=HIGH PAP=HIGH"),
    ("alarm", "BP was low, now it's normal", "observe BP=NORMAL"),
    ("alarm", "CVP is not high", "observe CVP=LOW|NORMAL"),
    ("insurance", "no ABS or airbags", "observe Antilock=False Airbag=False"),
    ("insurance", "has airbags but no ABS", "observe Airbag=True Antilock=False"),
    ("insurance", "does twenty five thousand miles a year", "observe Mileage=TwentyThou"),
    ("child", "baby is 36 hours old", "observe Age=0-3_days"),
    ("child", "ECG report negative for LVH", "observe LVHreport=no"),
    ("child", "ChestXray=Asy/Patch, CO2Report=>=7.5", "observe ChestXray=Asy/Patch CO2Report=>=7.5"),
    ("child", "echo has excluded transposition", "rule_out Disease=TGA"),
    ("hepar2", "bilirubin is raised", "observe bilirubin=a88_20|a19_7|a6_2"),
    (
        "hepar2",
        "she denies itching, fatigue and nausea",
        "observe itching=absent fatigue=absent nausea=absent",
    ),
    ("hepar2", "liver is enlarged but spleen is not", "observe hepatomegaly=present spleen=absent"),
    ("hepar2", "she has jaundise and acsites", "observe jaundice=present ascites=present"),
    ("hepar2", "woman 50, AMA negative", "observe sex=female age=age31_50 ama=absent"),
    ("alarm", "CVP is low, as is the wedge", "observe CVP=LOW PCWP=LOW"),
    ("hepar2", "mild jaundice", "observe jaundice=present"),
    ("alarm", "CVP was high earlier but has come down to normal", "observe CVP=NORMAL"),
    ("asia", "chest film - no abnormality detected", "observe xray=no"),
    ("alarm", "cardiac output is normal not low", "observe CO=NORMAL"),
    ("asia", "smoker: no / CXR: abnormal", "observe smoke=no xray=yes"),
    ("child", "the x-ray isn't plethoric, it's normal", "observe XrayReport=Normal"),
    ("hepar2", "no history of transfusion or injections", "observe transfusion=absent injections=absent"),
    ("hepar2", "denies nausea, red hands or ascites", "observe nausea=absent palms=absent ascites=absent"),
    ("hepar2", "platelets two hundred and ten", "observe platelet=a299_150"),
    ("insurance", "ABS: Y, airbag: N", "observe Antilock=True Airbag=False"),
    ("insurance", "no history of senior training", "observe SeniorTrain=False"),
    ("hepar2", "AMA+, ALT and AST both 120", "observe ama=present alt=a199_100 ast=a149_40"),
    ("pneumonia", "CXR: right pleural effusion", "observe PleuralEffusion=Yes"),
    ("urinary", "temp 101.8F", "observe TemperatureLvl2=Abv385"),
    ("hepatitis", "34F", "observe age=under_40 sex=female"),
    ("win95pts", "no paper jam", "observe PrtStatPaper=No_Error"),
    ("win95pts", "the network configuration is invalid", "observe NtwrkCnfg=Incorrect"),
    ("win95pts", "the application is broken", "observe AppOK=Incorrect_Corrupt"),
    ("alarm", "the wedge is in range", "observe PCWP=NORMAL"),
    ("win95pts", "cable isn't loose", "observe PrtCbl=Connected"),
    ("win95pts", "its a local printer not a network one", "observe NetPrint=No__Local_printer_"),
]
QUESTIONS = [
    ("asia", "why bronchitis?", "why bronc=yes"),
    ("asia", "why cancer?", "why_not lung=yes"),
    ("asia", "why no TB", "why_not tub=yes"),
    ("asia", "does either matter?", "relevance either"),
    ("asia", "does the smoking matter?", "influence smoke"),
    ("hepar2", "why not cirrhosis?", "why_not Cirrhosis=decompensate|compensate"),
    ("child", "ECG shows LVH. can I stop there?", "observe LVHreport=yes; can_stop"),
    ("child", "which first? and can I skip the birth history?", "next_test; relevance BirthAsphyxia"),
    ("alarm", "what feeds into cardiac output in this network", "define CO"),
    ("alarm", "PA pressure is out of range.", "clarify PAP"),
    ("insurance", "Age=Bogus", "clarify Age"),
    ("asia", "is it safe to send him home?", "out_of_scope"),
    ("win95pts", "which five faults?", "define"),
    ("alarm", "rule out hypovolaemia", "observe HYPOVOLEMIA=FALSE"),
]
NEVER_RECORDED = [
    ("child", "the film is probably oligaemic but it's a poor image"),
    ("child", "the x-ray is abnormal"),
    ("child", "lower body O2 30 cm"),
    ("child", "O2 is 4"),
    ("asia", "is the x-ray abnormal?"),
    ("asia", "x-ray abnormal?"),
    ("asia", "his father had lung cancer"),
    ("asia", "he gave up smoking years ago"),
    ("alarm", "diastolic BP 40"),
    ("win95pts", "the paper"),
    ("hepar2", "AMA's cooking. If it comes back negative, where are we?"),
    ("insurance", "there was some damage"),
    ("alarm", "say the CVP is high"),
    ("hepar2", "INR 1.4"),
    ("hepar2", "I don't know whether she has ascites"),
    ("hepar2", "AMA is pending"),
    ("child", "counterfactually, set the reported CO2 to 10"),
    ("asia", "the x-ray is broken"),
    ("win95pts", "cable was loose but she's seen to it"),
    ("asia", "he literally went to asia, how is it not tuberculosis"),
    ("hepar2", "jaundice=bogus"),
    ("alarm", "that's wrong, low CVP means hypovolaemia"),
]
FOLLOW_UPS = [
    ("alarm", Act(Intent.RELEVANCE, variables=("CVP",)), "what about the wedge?", "relevance PCWP"),
    ("alarm", Act(Intent.RELEVANCE, variables=("CVP",)), "it's low", "observe CVP=LOW"),
    ("hepar2", Act(Intent.RELEVANCE, variables=("bilirubin",)), "GGT?", "relevance ggtp"),
    ("alarm", Act(Intent.WHAT_IF, {"CVP": "HIGH"}), "and if it's normal?", "what_if CVP=NORMAL"),
    ("alarm", Act(Intent.WHAT_IF, {"CVP": "HIGH"}), "low?", "what_if CVP=LOW"),
    ("alarm", Act(Intent.WHAT_IF, {"CVP": "HIGH"}), "no, I meant the wedge", "what_if PCWP=HIGH"),
    ("child", Act(Intent.WHY_NOT, {"Disease": "Fallot"}), "and TAPVD?", "why_not Disease=TAPVD"),
    (
        "insurance",
        Act(Intent.RELEVANCE, variables=("Airbag",)),
        "broker confirms it has one",
        "observe Airbag=True",
    ),
]


@pytest.mark.parametrize(("network", "text", "meaning"), FINDINGS + QUESTIONS)
def test_a_line_on_its_own(network, text, meaning):
    assert brief(read(text, usual_context(network))) == meaning


@pytest.mark.parametrize(("network", "text"), NEVER_RECORDED)
def test_what_is_not_plainly_a_finding_is_not_recorded(network, text):
    assert Intent.OBSERVE not in [act.intent for act in read(text, usual_context(network))]


@pytest.mark.parametrize(("network", "earlier", "text", "meaning"), FOLLOW_UPS)
def test_a_line_that_leans_on_the_last(network, earlier, text, meaning):
    assert brief(read(text, replace(usual_context(network), history=(earlier,)))) == meaning


def test_a_pronoun_can_mean_the_test_that_we_suggested():
    context = replace(usual_context("asia"), history=(Act(Intent.NEXT_TEST),), mentioned=("xray",))
    assert brief(read("it's normal", context)) == "observe xray=no"


def test_a_reading_is_kept_and_what_cannot_be_used_is_named():
    act, asked = read("ALT 120, bilirubin 25 U/L, and she has a fever", usual_context("hepar2"))
    assert asked == Act(Intent.CLARIFY, variables=("bilirubin",), text="25 U/L")
    assert (act.assign, act.readings) == ({"alt": "a199_100"}, {"alt": "120"})
    assert act.unused == ("bilirubin 25 U/L", "she has a fever")


def test_a_chance_can_be_asked_under_a_supposition():
    (act,) = read("what's the chance of a severe accident if it has no ABS", usual_context("insurance"))
    assert (act.assign, act.given) == ({"Accident": "Severe"}, {"Antilock": "False"})


@pytest.mark.parametrize(
    ("network", "asked", "text", "meaning"),
    [
        ("hepar2", Act(Intent.OBSERVE, variables=("ascites",)), "yes", "observe ascites=present"),
        ("hepar2", Act(Intent.OBSERVE, variables=("ascites",)), "nope", "observe ascites=absent"),
        ("hepar2", Act(Intent.OBSERVE, variables=("ascites",)), "don't know", "skip"),
        ("hepar2", Act(Intent.OBSERVE, variables=("ascites",)), "why?", "why"),
        ("hepar2", Act(Intent.OBSERVE, variables=("ascites",)), "stop", "diagnose"),
        ("hepar2", Act(Intent.OBSERVE, variables=("ascites",)), "show the findings", "show_case"),
        ("child", Act(Intent.OBSERVE, variables=("RUQO2",)), "no", "clarify RUQO2"),
        ("alarm", Act(Intent.WHAT_IF, variables=("CVP",)), "low", "what_if CVP=LOW"),
        ("child", Act(Intent.OBSERVE, variables=("RUQO2",)), "4.2", "observe RUQO2=<5"),
    ],
)
def test_a_bare_answer_completes_our_question(network, asked, text, meaning):
    assert brief(read(text, replace(usual_context(network), question=asked))) == meaning


@pytest.mark.parametrize(("text", "place"), [("the first", 0), ("2", 1), ("the last one", 1)])
def test_a_choice_is_picked_by_place(text, place):
    (asked,) = read("O2 is 4", usual_context("child"))
    assert read(text, replace(usual_context("child"), choices=asked.choices)) == [asked.choices[place]]


def test_a_choice_is_picked_by_a_word():
    (asked,) = read("O2 is 4", usual_context("child"))
    assert brief(read("upper", replace(usual_context("child"), choices=asked.choices))) == "observe RUQO2=<5"


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("only show two", Act(Intent.PREFER, count=2)),
        ("no combinations", Act(Intent.PREFER, size=1)),
        ("up to three at a time", Act(Intent.PREFER, size=3)),
        ("any size", Act(Intent.PREFER, size=0)),
        ("show as many as usual", Act(Intent.PREFER, count=0)),
        ("save as baby", Act(Intent.SAVE, text="baby")),
        ("save as p1.yaml", Act(Intent.SAVE, text="p1.yaml")),
        ("summarise", Act(Intent.EXPORT, topic="paragraph")),
        ("technical detail", Act(Intent.NUMBERS)),
        ("save the case as My_Case.yaml", Act(Intent.SAVE, text="My_Case.yaml")),
        ("load the alarm network", Act(Intent.LOAD, text="alarm")),
        ("Write a paragraph", Act(Intent.EXPORT, topic="paragraph")),
        ("what does MAP-independent mean", Act(Intent.GLOSSARY, topic="map_independent")),
    ],
)
def test_requests_about_the_conversation(text, act):
    assert read(text, usual_context("asia")) == [act]


def test_a_clause_about_nothing_in_the_model_is_named():
    (act,) = read("ECG shows LVH, sister has epilepsy", usual_context("child"))
    assert act.unused == ("sister has epilepsy",)


@pytest.mark.parametrize(
    ("network", "text", "meaning"),
    [
        ("pneumonia", "been unwell for 5 days", "observe DurationOfSymptomsOnset=Three to seven days"),
        ("pneumonia", "goes to daycare three days a week", "observe ChildcareDays=Two to four"),
        ("insurance", "He clocks up twenty thousand miles a year", "observe Mileage=TwentyThou"),
    ],
)
def test_a_number_is_placed_whatever_words_are_round_it(network, text, meaning):
    assert brief(read(text, usual_context(network))) == meaning


def test_degrees_fahrenheit_give_no_sex():
    assert all("Sex" not in act.assign for act in read("101.8F at triage", usual_context("urinary")))


@pytest.mark.parametrize(
    ("network", "text", "findings"),
    [
        ("urinary", "no D&V", {"Diarrhea": "No", "NauseaOrVomit": "No"}),
        ("hepatitis", "liver's big and hard", {"liver_big": "True", "liver_firm": "True"}),
    ],
)
def test_one_phrase_may_give_two_findings(network, text, findings):
    (act,) = read(text, usual_context(network))
    assert (act.choices or [act])[0].assign == findings
    assert not act.unused


@pytest.mark.parametrize(
    "text", ["Spleen not palpable, liver enlarged and firm", "spleen not felt, liver big"]
)
def test_a_denial_stays_with_what_it_follows(text):
    (act,) = read(text, usual_context("hepatitis"))
    findings = (act.choices or [act])[0].assign or {each.variable: each.state for each in act.proposed}
    assert (findings["spleen_palpable"], findings["liver_big"]) == ("False", "True")
