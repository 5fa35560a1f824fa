import pytest

import explainer
from explainer.guessing.overlay import with_guesses
from explainer.model.findings import read_finding
from tests.guessing.networks import alone, named


def test_a_comma_marks_thousands_on_a_scale_cut_in_thousands():
    assert read_finding(alone("Income", "0-10000|10000-20000"), "Income", "12,500").states == "10000-20000"
    with pytest.raises(explainer.ExplainerError, match="ambiguous"):
        read_finding(alone("Income", "0-20|20-20000"), "Income", "12,500")


def test_a_number_on_a_shared_edge_names_both_bands():
    with pytest.raises(explainer.ExplainerError, match="10 is where 0-10 meets 10-20"):
        read_finding(alone("Depth", "0-10|10-20|20-30"), "Depth", "10")


def test_the_chat_asks_which_of_the_two_bands():
    network = with_guesses(named({"Flood": ("yes", "no"), "Depth": ("0-10", "10-20", "20-30")}))
    dialogue = explainer.Dialogue(explainer.Case(network, "Flood"))
    reply = dialogue.say("depth is 10")
    assert "where “0 to 10” meets “10 to 20”" in reply.text
    assert len(reply.follow_ups) == 2 and not dialogue.case.evidence
    dialogue.say(reply.follow_ups[1])
    assert dialogue.case.evidence == {"Depth": "10-20"}


@pytest.mark.parametrize(
    ("name", "unit"),
    [
        ("years_trading", "years"),
        ("AgeMonths", "months"),
        ("time_in_hours", "hours"),
        ("hours_per_week", ""),
        ("DayOfMonth", ""),
        ("claims_last_3_years", ""),
        ("visits_in_recent_weeks", ""),
        ("trip_length_days", "days"),
        ("LatencySec", "seconds"),
        ("age_yrs", "years"),
        ("claims_last_year", ""),
        ("Vib_mm_s", "mm/s"),
        ("dose_mg_kg_day", "mg/kg/day"),
        ("SBP_mmHg", "mmHg"),
        ("distance_in_km", "km"),
        ("overdraft_pct", "%"),
        ("dose_mg_per_kg", ""),
        ("cost_per_mile", ""),
        ("serum_Mg", ""),
        ("temp_min", ""),
    ],
)
def test_a_name_may_give_the_unit(name, unit):
    assert alone(name, "0-2|3-5|6-20").phrasebook[name].unit == unit
