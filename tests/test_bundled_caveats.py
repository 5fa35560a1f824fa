"""Each caveat in a bundled phrasebook is true of its network, and no backward finding lacks one."""

import shlex

import pytest

from explainer import Case, Dialogue, explain, load_case
from explainer.files.bundled import bundled_names, showcased_names
from explainer.inference.beliefs import Beliefs
from tests.support import bundled

# By network: the variables that share a caveat, and what it claims. A claim is a variable or one of its
# states, two sets of findings, and the range of the ratio of its chances under the first and the second.
# A variable alone stands for its abnormal states.
LOWER, FAR_LOWER, HIGHER, SAME = (0, 0.9), (0, 0.15), (1.1, 1e9), (0.9, 1.1)
MEANS, SIGNS = "SocioEcon=Middle RiskAversion=Normal", "ascites=present spiders=present"
CLAIMS = {
    "alarm": {
        "CVP PCWP LVEDVOLUME": [
            ("HYPOVOLEMIA", "{}=HIGH", "{}=LOW", HIGHER),
            ("LVFAILURE", "{}=LOW", "{}=HIGH", HIGHER),
        ],
        "HRBP HREKG HRSAT": [
            ("HR=NORMAL", "{}=LOW", "{}=NORMAL", (10, 1e9)),
            ("HR=HIGH", "{}=NORMAL", "{}=LOW", (10, 1e9)),
        ],
        "HR": [("HRBP=LOW", "HR=NORMAL", "HR=LOW", HIGHER)],
        "EXPCO2": [("INTUBATION", "{}=NORMAL", "", HIGHER), ("INTUBATION", "{}=ZERO", "", SAME)],
        "MINVOL": [("INTUBATION", "{}=NORMAL", "", HIGHER), ("DISCONNECT", "{}=ZERO", "", LOWER)],
        "PRESS": [
            ("KINKEDTUBE", "{}=ZERO", "{}=HIGH", HIGHER),
            ("DISCONNECT", "{}=HIGH", "{}=LOW", HIGHER),
        ],
        "SAO2 PVSAT": [("DISCONNECT", "{}=LOW", "", LOWER), ("{}=LOW", "", "{}=LOW", (0.5, 1))],
        "ARTCO2": [("DISCONNECT", "{}=HIGH", "", LOWER), ("INTUBATION", "{}=HIGH", "{}=NORMAL", LOWER)],
        "MINVOLSET": [("SAO2=LOW", "{}=LOW", "{}=NORMAL", LOWER)],
        "FIO2": [("SAO2=LOW", "{}=LOW", "{}=NORMAL", SAME)],
        "INSUFFANESTH": [("INSUFFANESTH", "BP=HIGH HRBP=HIGH", "", SAME)],
    },
    "hepar2": {
        "albumin": [
            ("Cirrhosis", "{}=24", "", FAR_LOWER),
            ("Cirrhosis", SIGNS + " {}=24", SIGNS, FAR_LOWER),
        ],
        "proteins": [("Cirrhosis", "{}=5", "", FAR_LOWER)],
        "ascites density": [("Cirrhosis", "{}=present", "{}=absent", SAME)],
        "encephalopathy": [("PBC", "{}=present", "", (1.6, 2)), ("Cirrhosis", "{}=present", "", (1, 1.5))],
        "phosphatase": [("PBC", "{}=300", "{}=100", SAME), ("PBC", "{}=900", "{}=100", SAME)],
        "alt ast ggtp": [
            (disease, f"{{}}={reading}", "{}=5", LOWER)
            for disease in ("Steatosis", "THepatitis")
            for reading in (60, 160, 500)
        ],
        "hepatomegaly": [("Steatosis", "{}=present", "{}=absent", SAME)],
        "hepatotoxic": [("THepatitis", "{}=present", "{}=absent", LOWER)],
        "anorexia": [(disease, "{}=present", "{}=absent", LOWER) for disease in ("THepatitis", "RHepatitis")],
        "injections hospital hbc_anti": [("ChHepatitis", "{}=present", "{}=absent", LOWER)],
    },
    "hepatitis": {
        "sex": [("class", "{}=female", "{}=male", FAR_LOWER), ("sex=female", "", "sex=female", (0.09, 0.12))],
        "liver_firm": [("class", "@patient-2 {}=True", "@patient-2 {}=False", (0, 0.3))],
        "varices": [("class", "@patient-1-withdrawn {}=True", "@patient-1-withdrawn {}=False", LOWER)],
    },
    "insurance": {
        "GoodStudent": [
            ("Accident=Severe", "{}=True", "{}=False", HIGHER),
            ("Age=Adolescent", "{}=True", "Age=Adolescent", (0.9999, 1.0001)),
        ],
        "AntiTheft": [
            ("Accident", "@young-driver {}=True", "@young-driver {}=False", HIGHER),
            ("Accident", MEANS + " {}=True", MEANS, SAME),
        ],
        "HomeBase": [
            ("Accident", "@young-driver {}=Secure", "@young-driver {}=City", HIGHER),
            ("Accident", MEANS + " {}=City", MEANS, SAME),
        ],
        "CarValue": [("Theft", car, "", (0, 0.01)) for car in ("{}=Million", "MakeModel=SuperLuxury")],
    },
    "pneumonia": {
        "MycoplasmaInNasopharynx": [("CausativePathogenForPneumonia", "{}=Positive", "{}=Negative", LOWER)],
        "ChillSweat Irritable": [("CausativePathogenForPneumonia", "{}=Recorded", "{}=Unknown", LOWER)],
    },
    "urinary": {
        "UrinSym_haematuria": [("CauseUTI=None", "{}=Yes", "", (0, 0.03))],
        "CRPLevel NeutLevel": [("CauseUTI", "{}=NotDone", "", (0.85, 0.95))],
    },
    "win95pts": {
        "PSERRMEM": [("PrtMem", "{}=Low_Memory", "", SAME)],
        "TstpsTxt": [("PrtMem", "{}=0.5", "", SAME)],
    },
}  # fmt: skip


def chance(name, target, findings):
    """`findings` are written VAR=STATE, after an optional @example."""
    network, evidence = bundled(name), {}
    for word in shlex.split(findings):
        if word.startswith("@"):
            evidence |= network.phrasebook.examples[word[1:]].evidence
        else:
            evidence |= [word.split("=")]
    variable, _, state = target.partition("=")
    if variable in evidence:
        return float(evidence[variable] == state)
    posterior = Beliefs(Case(network, [variable], evidence)).posterior
    if state:
        return posterior[network[variable].states.index(state)]
    return 1 - posterior[network[variable].states.index(network.phrasebook[variable].normal)]


def claimed(name):
    return {variable: claims for names, claims in CLAIMS.get(name, {}).items() for variable in names.split()}


@pytest.mark.parametrize("name", bundled_names())
def test_every_caveat_has_its_claims_replayed(name):
    book = bundled(name).phrasebook
    assert {variable for variable, words in book.variables.items() if words.caveat} == set(claimed(name))
    for variable, claims in claimed(name).items():
        for *texts, (low, high) in claims:
            target, first, second = (text.format(variable) for text in texts)
            assert low <= chance(name, target, first) / chance(name, target, second) <= high, (
                variable,
                texts,
            )


@pytest.mark.parametrize("name", [name for name in bundled_names() if name != "child"])  # it has no normal
def test_an_abnormal_finding_that_counts_against_a_problem_has_a_caveat(name):
    network, book = bundled(name), bundled(name).phrasebook
    backward = set()
    for problem in book.hypothesis:
        for variable in Case(network).obtainable:
            normal = book[variable].normal
            if normal and not book[variable].caveat:
                abnormal = [state for state in network[variable].states if state != normal]
                highest = max(chance(name, problem, f"'{variable}={state}'") for state in abnormal)
                if highest < 0.7 * chance(name, problem, f"'{variable}={normal}'"):
                    backward.add((name, variable, problem))
    assert backward == set()


def test_alarm_says_why_it_is_wrong_and_opens_only_by_name():
    assert "swapped parents" in bundled("alarm").phrasebook.caution
    assert chance("alarm", "HR=NORMAL", "HRBP=LOW HREKG=LOW HRSAT=LOW ERRCAUTER=FALSE") > 0.99
    assert set(bundled_names()) - set(showcased_names()) == {"alarm", "pneumonia"}
    for example in ("low-pressure", "high-wedge", "low-saturation"):
        assert load_case(example, "alarm").evidence


@pytest.mark.parametrize(
    ("line", "recorded"),
    [
        ("the printer is offline", {"PrtOn": "No"}),
        ("the printer is on but offline", {"PrtOn": "No"}),
        ("the driver is set to work offline", {"PTROFFLINE": "Offline"}),
    ],
)
def test_an_offline_printer_is_not_the_drivers_setting(line, recorded):
    dialogue = Dialogue(Case(bundled("win95pts")))
    dialogue.say(line)
    assert dialogue.case.evidence == recorded


def test_the_printers_earlier_labels_still_resolve():
    case = Case(bundled("win95pts"), evidence={"printer power": "off", "online status": "offline"})
    assert case.evidence == {"PrtOn": "No", "PTROFFLINE": "Offline"}


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("hepar2", "hypoalbuminaemia"),  # begins near 35, not 30
        ("hepar2", "now abstinent"),
        ("child", "hypercapnic"),  # begins near 6 kPa, not 7.5
        ("child", "hypertonic"),  # only begins as "hypertrophy" does
        ("asia", "bronchiectasis"),
        ("asia", "lungs clear on auscultation"),
        ("asia", "the CT shows a mass"),
    ],
)
def test_words_that_do_not_settle_a_state_record_none(name, line):
    dialogue = Dialogue(Case(bundled(name)))
    dialogue.say(line)
    assert dialogue.case.evidence == {}


def test_pneumonia_says_why_it_is_wrong():
    assert "wrong parents" in bundled("pneumonia").phrasebook.caution
    viral = "ViralLikePneumonia=Present TypicalBacterialPneumonia=Absent"
    assert chance("pneumonia", "CausativePathogenForPneumonia=TypicalBac", viral) == pytest.approx(1)


def test_the_examples_open_with_a_decision_and_call_each_threshold_an_illustration():
    first = showcased_names()[0]
    assert load_case(next(iter(bundled(first).phrasebook.examples)), first).rule.name == "thresholds"
    for name in bundled_names():
        book = bundled(name).phrasebook
        assert not book.risks
        assert ("illustration" in book.caution) == any(each.risks for each in book.examples.values())


@pytest.mark.parametrize(
    ("name", "hypothesis", "findings", "words", "is_given"),
    [
        ("insurance", "Accident", {"GoodStudent": "True"}, "good students", True),
        (
            "insurance",
            "Accident",
            {"GoodStudent": "True", "Age": "Adolescent", "SocioEcon": "Middle"},
            "good students",
            False,
        ),
        ("hepar2", "PBC", {"phosphatase": "a699_240"}, "by itself says nothing", True),
    ],
)
def test_a_caveat_is_left_out_only_where_other_findings_screen_it_off(
    name, hypothesis, findings, words, is_given
):
    explanation = explain(Case(bundled(name), hypothesis, findings))
    assert (words in explanation.render(length="sentence")) == is_given
