"""Lines about networks that have only their ids to go by."""

import pytest

from explainer.dialogue.acts import Intent, Why
from tests.dialogue.understanding.support import opened

CHEST = {
    "Dissection": ("present", "absent"),
    "Marfan": ("yes", "no"),
    "Hypertension": ("yes", "no"),
    "PainOnset": ("abrupt", "gradual"),
    "PainQuality": ("tearing", "pressure", "sharp"),
    "Troponin": ("negative", "positive"),
}
LOAN = {
    "Default": ("no", "yes"),
    "sector": ("retail", "hospitality", "construction"),
    "years_trading": ("lt_2", "2_to_5", "gt_5"),
}
DESK = {
    "RootCause": ("client_bug", "expired_cert", "isp_outage"),
    "RebootHelps": ("True", "False"),
    "PingGateway": ("ok", "fail"),
}


@pytest.mark.parametrize("line", ["troponin is pending", "troponin awaited", "will send a troponin tomorrow"])
def test_no_result_is_offered_for_a_test_still_to_come(line):
    dialogue = opened(CHEST)
    (act,) = dialogue.say(line).acts
    assert [each.why for each in act.set_aside] == [Why.PLAN]
    assert not act.choices and not dialogue.case.evidence


def test_what_is_pending_does_not_hold_back_its_neighbour():
    (act,) = opened(CHEST).read("Known hypertension with pending troponin.\nPain onset: abrupt")
    assert {each.variable for each in act.proposed} == {"Hypertension", "PainOnset"}


def test_a_note_accounts_for_every_variable_that_it_names():
    (act,) = opened(CHEST).read("Troponin: Denied\nHypertension\nMarfan")
    assert {each.variable for each in (*act.proposed, *act.set_aside)} == {
        "Troponin",
        "Hypertension",
        "Marfan",
    }


def test_a_relatives_finding_is_recorded_only_on_a_yes():
    dialogue = opened(CHEST)
    assert "about someone or something else" in dialogue.say("his brother has Marfan").text
    assert not dialogue.case.evidence
    dialogue.say("yes")
    assert dialogue.case.evidence == {"Marfan": "yes"}


def test_a_note_lists_every_state_that_one_phrase_names():
    note = "ED note. 74M, abrupt onset tearing chest pain at 06:00.\nPMH: hypertension, gout."
    (act,) = opened(CHEST).read(note)
    listed = {each.variable: each.state for each in act.proposed}
    assert listed == {"PainOnset": "abrupt", "PainQuality": "tearing", "Hypertension": "yes"}


@pytest.mark.parametrize(
    ("line", "evidence"),
    [
        ("my mistake, construction not retail", {"sector": "construction"}),
        ("been trading 18 months", {"years_trading": "lt_2"}),
        ("trading for 8 years", {"years_trading": "gt_5"}),
    ],
)
def test_an_underwriters_lines(line, evidence):
    dialogue = opened(LOAN)
    dialogue.say(line)
    assert dialogue.case.evidence == evidence


def test_a_step_that_was_not_tried_has_no_result():
    dialogue = opened(DESK)
    dialogue.say("haven't tried rebooting yet")
    assert not dialogue.case.evidence


def test_what_goes_well_is_not_denied():
    dialogue = opened(DESK | {"WebhooksArriving": ("True", "False")})
    dialogue.say("webhooks arriving fine")
    assert dialogue.case.evidence.get("WebhooksArriving") != "False"


def test_a_request_for_a_decision_asks_for_the_threshold():
    dialogue = opened(LOAN)
    assert "“we act at 5%”" in dialogue.say("should we approve this?").text
    assert [act.intent for act in dialogue.say("we act at 5%").acts] == [Intent.SET_THRESHOLDS]


def test_no_offer_is_left_without_its_subject():
    assert "meant by?" not in opened(LOAN).say("what's the PD?").text


PUMP = {
    "Cavitation": ("True", "False"),
    "SuctionPress": ("Low", "Normal"),
    "BrgTemp": ("Normal", "Warm", "Hot"),
    "Vib_mm_s": ("lt_3", "3_to_7", "gt_7"),
}


@pytest.mark.parametrize(
    ("line", "evidence"),
    [
        ("discharge pressure is low", {}),
        ("winding temp is hot", {}),
        ("the standby's vibration is 8", {}),
        ("fan vibration 8 mm/s", {}),
        ("the conveyor is at 8 mm/s", {}),
        ("suction pressure is low", {"SuctionPress": "Low"}),
        ("vibration 8 mm/s", {"Vib_mm_s": "gt_7"}),
    ],
)
def test_a_like_measure_of_something_else_is_not_recorded(line, evidence):
    dialogue = opened(PUMP)
    dialogue.say(line)
    assert dialogue.case.evidence == evidence
