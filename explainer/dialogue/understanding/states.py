"""What words such as "yes", "raised" and "fine" may mean for a variable, whatever its states are called."""

from explainer.dialogue.understanding.words import VALUES, is_negative, split_words
from explainer.guessing.answers import find_answers
from explainer.guessing.overlay import order_of
from explainer.model.network import Network
from explainer.model.truths import state_of_truth

StateSet = tuple[str, ...]

WAYS = (*(f"labelled {kind}" for kind in VALUES), "true", "false", "normal", "lowest", "highest")


def general_meanings(network: Network, variable: str) -> dict[str, StateSet]:
    """The states that go by each name in `WAYS`, and a few more.

    "True" is what the name's words say, less any "not".
    """
    entry, states = network.phrasebook[variable], network[variable].states
    labels = {state: network.state_label(variable, state).lower() for state in states}
    found = {f"labelled {kind}": tuple(s for s in states if labels[s] in VALUES[kind]) for kind in VALUES}
    found["unlabelled no"] = others(network, variable, found["labelled no"])

    answers = find_answers(labels, network.label(variable))
    true = state_of_truth(variable, states, entry, "yes") or (answers.yes if answers else None)
    if true:
        found["true"] = (true,)
        found["false"] = (answers.no,) if answers else others(network, variable, (true,))
        if is_negative(split_words(network.label(variable))):
            found["true"], found["false"] = found["false"], found["true"]

    order = order_of(network, variable)
    found |= {"lowest": order[:1], "between": order[1:-1], "highest": order[-1:]}
    if entry.normal:
        found["normal"] = (entry.normal,)
        found["abnormal"] = others(network, variable, (entry.normal,))
    if entry.normal in order:
        found["below normal"] = order[: order.index(entry.normal)]
        found["above normal"] = order[order.index(entry.normal) + 1 :]
    return {way: tuple(s for s in states if s in some) for way, some in found.items() if some}


def others(network: Network, variable: str, states: StateSet) -> StateSet:
    """No states have no others: to deny what is not known tells nothing."""
    if not states:
        return ()
    return tuple(state for state in network[variable].states if state not in states)
