"""The labelled sets as a guard against regressions, and lines that nobody would label."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.understanding import QUESTIONS, has_stray_change, matches, read_lines
from explainer.dialogue.acts import Act, Intent
from explainer.files.bundled import bundled_names
from explainer.model.findings import as_tuple
from tests.dialogue.understanding.support import read, usual_context

LINES = [line for path in sorted(QUESTIONS.glob("set-[78].jsonl")) for line in read_lines(path)]
ODDITIES = [
    *"=?.,;:-/()'\"<>%\n\t\x00é٣²İ",
    "",
    "not",
    "1e999",
    "9" * 400,
    "1,2,3",
    "-0.5",
    "\ud800",
    "a thousand",
]


def test_the_labelled_lines_stay_understood():
    lines = [line for line in LINES if not line.get("before")]
    readings = [
        ([act.to_dict() for act in read(each["text"], usual_context(each["network"]))], each["acts"])
        for each in lines
    ]
    assert sum(matches(*reading) for reading in readings) >= 0.92 * len(lines)
    assert sum(has_stray_change(*reading) for reading in readings) <= len(lines) / 200


def jumble(random, network):
    variable = random.choice(list(network.variables))
    words = [
        *random.choice(LINES)["text"].split(),
        *random.sample(ODDITIES, 3),
        variable,
        *network[variable].states,
    ]
    return random.choice([" ", " ", ""]).join(random.choices(words, k=random.choice([1, 2, 3, 6, 12])))


@pytest.mark.parametrize("name", bundled_names())
def test_any_line_gives_acts_that_fit_the_network(name):
    random, context = Random(name), usual_context(name)
    network = context.case.network
    for _ in range(25):
        acts = read(jumble(random, network), context)
        assert acts
        for act in acts:
            assert set(act.variables) <= set(network.variables)
            assert all(
                set(as_tuple(states)) <= set(network[each].states) for each, states in act.assign.items()
            )
        asked = Act(Intent.OBSERVE, variables=acts[-1].variables[:1]) if acts[-1].variables else None
        context = replace(context, history=tuple(acts), question=asked, choices=acts[-1].choices)


@pytest.mark.parametrize(
    "text", ["", " ", "?" * 2000, "no CVP, " * 250, "=" * 2000, "CVP=" * 500, "a " * 1000, "x" * 2000]
)
def test_empty_and_longest_lines(text):
    assert read(text, usual_context("alarm"))
