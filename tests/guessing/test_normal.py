import numpy as np
import pytest

from explainer.guessing.overlay import with_guesses
from explainer.model.network import Network, Variable
from tests.guessing.networks import entry


@pytest.mark.parametrize(
    ("name", "states", "normal"),
    [
        ("Rust", "present|absent", "absent"),
        ("Relay", "ok|faulted", "ok"),
        ("Spill", "Occurred|NotOccurred", "NotOccurred"),
        ("BearingFailure", "T|F", "F"),
        ("Survived", "no|yes", "yes"),
        ("PrinterOn", "no|yes", "yes"),
        ("AlarmOn", "no|yes", "no"),
        ("NoLeak", "no|yes", "yes"),
        ("NonCancer", "no|yes", "yes"),
        ("FanNotWorking", "no|yes", "no"),
        ("InfectionCleared", "no|yes", "yes"),
        ("FloodProtection", "no|yes", "yes"),
        ("PoorProtection", "no|yes", "no"),
        ("LackOfSleep", "no|yes", "no"),
        ("TestNegative", "no|yes", "yes"),
        ("BalanceNegative", "no|yes", "no"),
        ("Swab", "positive|negative|not_done", "negative"),
        ("Profit", "positive|negative", "positive"),
        ("Swelling", "none|mild|severe", "none"),
        ("FraudRisk", "high|low|medium", "low"),
        ("Reliability", "high|low|medium", "high"),
        ("Sodium", "low (0-134)|normal (135-145)|high (146-200)", "normal (135-145)"),
        ("Stowage", "Unsafe|Safe", "Safe"),
        ("DNSOK", "no|yes", "yes"),
        ("Problem", "no_signal|normal_signal", "normal_signal"),
        ("TooMuchSalt", "no|yes", "no"),
        ("SpeedOverLimit", "no|yes", "no"),
        ("Gearbox", "Occurred|NotOccurred", "NotOccurred"),
        ("Finish", "low|fair|good", "good"),
        ("StrepPositive", "positive|negative", "negative"),
        ("FireRisk", "null|high", "null"),
        ("Failure", "0|1", None),
        ("Failure", "F|S", None),
        ("RootCause", "expired_cert|bad_credentials|isp_outage|gateway_down|client_bug", None),
        ("Diagnosis", "sprain_or_knock|fracture|infection", None),
        ("Illness", "cold|flu|pneumonia", None),
        ("Sex", "F|M", None),
        ("Altitude", "low|high", None),
        ("Sentiment", "positive|negative", None),
        ("Antibiotics", "yes|no", None),
        ("NoPaper", "yes|no", None),
        ("Married", "yes|no", None),
        ("TimeToFailure", "low|high", None),
    ],
)
def test_normal_state(name, states, normal):
    assert entry(name, states).normal == normal


@pytest.mark.parametrize(("chance", "normal"), [(0.1, "no"), (0.9, None)])
def test_what_is_usually_there_is_not_taken_for_a_problem(chance, normal):
    variable = Variable("Foam", ("yes", "no"), (), np.array([chance, 1 - chance]))
    assert with_guesses(Network("tank", {"Foam": variable})).phrasebook["Foam"].normal == normal
