"""Reading lines, with or without a conversation behind them."""

from functools import cache

from benchmarks.understanding import read_cases
from explainer import Case, Dialogue
from explainer.dialogue.state import State, examine
from explainer.dialogue.understanding import Understander
from explainer.guessing.overlay import with_guesses
from tests.guessing.networks import named
from tests.support import bundled

understander = cache(Understander)


def opened(states):
    """A dialogue on a network with no phrasebook, about its first variable."""
    hypothesis, *findings = states
    network = named(states, dict.fromkeys(findings, (hypothesis,)))
    return Dialogue(Case(with_guesses(network), hypothesis))


def context_of(case):
    return State(case, examine(case), case).context


@cache
def usual_context(name):
    network = bundled(name)
    if name in read_cases():
        return context_of(Case(network, **read_cases()[name]))
    example = next(iter(network.phrasebook.examples.values()))
    return context_of(Case(network, example.hypothesis, example.evidence))


def read(text, context):
    return understander(context.case.network).read(text, context)


def brief(acts):
    """Acts as text, such as "observe CVP=LOW; relevance PCWP"."""

    def slots(act):
        states = (
            f"{name}={'|'.join([value] if isinstance(value, str) else value)}"
            for name, value in act.assign.items()
        )
        return [act.intent.value, *states, *act.variables]

    return "; ".join(" ".join(slots(act)) for act in acts)
