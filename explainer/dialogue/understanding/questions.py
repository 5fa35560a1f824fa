"""Requests about variables and conclusions: which of their mentions goes in which slot."""

from collections.abc import Callable, Collection
from dataclasses import replace

from explainer.dialogue.acts import Act, Intent
from explainer.dialogue.understanding.references import LIKELY, SURE, Reference
from explainer.dialogue.understanding.request import Request, lacking, offered, variables_of
from explainer.dialogue.understanding.states import general_meanings, others
from explainer.dialogue.understanding.tagger import Status
from explainer.dialogue.understanding.words import LISTS, is_negative, joined, says
from explainer.guessing.overlay import order_of

_CHANGES = (Intent.RETRACT, Intent.UNAVAILABLE, Intent.AVAILABLE, Intent.OBSERVABLE, Intent.SET_HYPOTHESIS)
_NEED_A_NAME = (
    *_CHANGES,
    Intent.RELEVANCE,
    Intent.INFLUENCE,
    Intent.WHY_NOT,
    Intent.WHY_FINDING,
)
_BARE_DENIAL = 4  # words, up to which "no fever here" may be a finding, and not what cannot be had
_BARE = 6  # words, up to which a request for a chance may be of "it"


def asked_about(request: Request, expected: Collection[str] = ()) -> list[Reference]:
    """Without what is only given as background, or as what the request replaces."""
    references = request.references(expected)
    if request.intent is Intent.OBSERVABLE:  # the list must be whole
        return references + request.passed_over(expected)
    if request.intent in _NEED_A_NAME and not variables_of(references):
        references = request.passed_over(expected) or references
    asked = [found for found in references if found.mention.status is Status.QUERIED]
    return asked or [found for found in references if found.mention.status is not Status.PAST]


def conclusions(request: Request) -> list[Reference]:
    """The states of the hypothesis that are named. Among several faults, a bare name stands for its fault."""
    case = request.case
    named = []
    for found in asked_about(request, case.hypothesis):
        if found.variable not in case.hypothesis or found.variable_chance < LIKELY:
            continue
        normal = case.network.phrasebook[found.variable].normal
        found = _as_group(request, found)
        if not found.states and normal and len(case.hypothesis) > 1:
            found = replace(found, states=others(case.network, found.variable, (normal,)))
        if found.states:
            named.append(found)
    return named


def _as_group(request: Request, found: Reference) -> Reference:
    """Of a diagnosis, "heart" is the one group that has the word in its name."""
    entry = request.case.network.phrasebook[found.variable]
    if found.mention.has_value or found.mention.is_denied:
        return found
    name = f" {joined(found.mention.name)} "
    groups = [group.states for title, group in entry.groups.items() if name in f" {title} "]
    if len(groups) != 1 or any(alias.states != groups[0] for alias in request.resolver.aliases_of(found)):
        return found
    return replace(found, states=groups[0])


def affirmed(request: Request, found: Reference) -> Reference:
    """Of "not TGA", TGA, whether or not the linker took in the "not"."""
    network = request.case.network
    rest = others(network, found.variable, found.states)
    is_absence = found.states == general_meanings(network, found.variable).get("false")
    is_denial = len(found.states) > len(rest) or is_absence
    return replace(found, states=rest) if found.mention.is_denied and is_denial else found


def checked(request: Request, references: list[Reference], build: Callable[[list[Reference]], Act]) -> Act:
    """The act that these references give, unless one is doubtful or the model lacks them all."""
    if request.intent not in _CHANGES and any(
        found.variable and found.variable_chance >= SURE for found in references
    ):
        references = [
            replace(found, variable="") if found.variable_chance < LIKELY else found for found in references
        ]
    known = [found for found in references if found.variable]
    named = [found for found in references if found.mention.name]
    if named and not known:
        return lacking(request, named[0])
    strange = tuple(found.typed for found in named if not found.variable or found.variable_chance < SURE)
    if strange and request.intent is Intent.OBSERVABLE:  # the list must be whole
        return Act(Intent.CLARIFY, unused=strange)
    least = SURE if request.intent in _CHANGES else LIKELY
    for doubtful in (found for found in known if found.variable_chance < least):
        choices = []
        for link in doubtful.nearest:
            other = replace(doubtful, variable=link.variable, states=link.states)
            choices.append(build([other if found is doubtful else found for found in known]))
        return replace(offered(*choices), word=request.resolver.line.typed(doubtful.mention.name))
    unused = tuple(found.typed for found in named if not found.variable)
    act = replace(build(known), unused=unused)
    chances = [found.mention.chance for found in known[1:]] + [f.chance for f in named if not f.variable]
    is_doubtful = min(chances, default=1) < SURE
    return offered(act) if is_doubtful and request.intent in _CHANGES else act


def about_variables(request: Request) -> Act:
    """For a request that needs some. With none named, they are those last spoken of."""
    case = request.case
    expected = {
        Intent.RETRACT: (*case.evidence, *case.interventions),
        Intent.INFLUENCE: case.evidence,
        Intent.WHAT_IF: case.evidence,
        Intent.AVAILABLE: case.unavailable,
        Intent.SET_HYPOTHESIS: case.network.variables,
    }

    def build(references: list[Reference]) -> Act:
        variables = variables_of(references) or request.focus
        if request.last.intent is request.intent is Intent.RELEVANCE and request.says(
            "together", "combination"
        ):
            variables = tuple(dict.fromkeys((*request.last.variables, *variables)))
        if not variables:
            return Act(Intent.CLARIFY)
        if request.intent in (Intent.RELEVANCE, Intent.INFLUENCE):
            return _bearing(request, variables)
        act = Act(request.intent, variables=variables)
        is_a_bare_denial = (
            request.segment.words[0].text == "no" and len(request.segment.words) <= _BARE_DENIAL
        )
        may_deny = is_a_bare_denial or any(found.mention.status is Status.STATED for found in references)
        return offered(act) if request.intent is Intent.UNAVAILABLE and may_deny else act

    return checked(request, asked_about(request, expected.get(request.intent, ())), build)


def _bearing(request: Request, variables: tuple[str, ...]) -> Act:
    """A finding has an influence, and what is not yet known may be relevant, whichever word is used."""
    case = request.case
    variables = tuple(name for name in variables if name not in case.hypothesis) or variables
    unknown = tuple(name for name in variables if name not in case.evidence)
    return Act(Intent.RELEVANCE, variables=unknown) if unknown else Act(Intent.INFLUENCE, variables=variables)


def about_any_test(request: Request) -> Act:
    """ "What can I skip?", which with a test named is whether that one matters."""
    named = [found for found in asked_about(request) if found.variable_chance >= SURE]
    tests = tuple(name for name in variables_of(named) if name in request.case.obtainable)
    is_open = request.says("what", "which", "where", "anything", "else", "other")
    return Act(request.intent) if is_open or not tests else Act(Intent.RELEVANCE, variables=tests)


def define(request: Request) -> Act:
    follows_a_name = request.last.intent in (Intent.RELEVANCE, Intent.NEXT_TEST, Intent.CLARIFY)
    if joined(request.segment.words).strip(" .?") == "what is it" and not follows_a_name:
        return Act(Intent.DIAGNOSE)

    def build(references: list[Reference]) -> Act:
        variables = variables_of(references) or request.focus[:1]
        states = [found for found in references if len(request.case.network[found.variable].states) > 2]
        return Act(Intent.DEFINE, request.assignment(states), variables)

    return checked(request, asked_about(request), build)


def why(request: Request) -> Act:
    """WHY where all that is named agrees with the leader, else WHY_NOT for what does not."""
    leader, named = request.context.leader, conclusions(request)
    if request.label == "why_not" and all(leader.get(found.variable) in found.states for found in named):
        named = [_absence(request, found) for found in named]
    rivals = [found for found in named if leader.get(found.variable) not in found.states]
    if request.label == "why":  # "why that severity?" names the variable, and no rival
        rivals = [found for found in rivals if len(found.states) == 1 or len(request.case.hypothesis) > 1]
        named = [found for found in named if leader.get(found.variable) in found.states or found in rivals]
    if rivals:
        is_joint = request.says("both", "together", "as well", "too")
        return Act(Intent.WHY_NOT, request.assignment(named if is_joint else rivals))
    if named or request.label != "why_not":
        is_supposed = {found.mention.status for found in named} == {Status.SUPPOSED}
        return Act(Intent.TYPICAL if is_supposed else Intent.WHY, request.assignment(named))
    references = asked_about(request, request.case.hypothesis)
    return checked(request, references, lambda known: Act(Intent.WHY_NOT, request.assignment(known)))


def _absence(request: Request, found: Reference) -> Reference:
    """Of the leader, in "what would it take for it not to be TB?"."""
    near = (*found.mention.before[-3:], *found.mention.words)
    if not is_negative(near) or says(request.segment.words, ("why not", "why is not", "why is it not")):
        return found
    return replace(found, states=others(request.case.network, found.variable, found.states))


def probability(request: Request) -> Act:
    case = request.case
    references = request.references(() if request.topic == "spread" else case.hypothesis)
    supposed = [found for found in references if found.mention.status is Status.SUPPOSED]
    given = request.assignment(found for found in supposed if found.variable_chance >= LIKELY)
    asked = [found for found in references if found not in supposed and found.typed.lower() != "no worse"]
    if (
        not any(found.mention.name or found.variable for found in references)
        and len(request.segment.words) > _BARE
    ):
        asked = request.passed_over(case.hypothesis)
        if not asked or any(found.mention.has_value for found in references):
            return Act(Intent.CLARIFY, variables=variables_of(asked))
    asked = [found for found in asked if found.variable not in case.evidence] or asked
    if len(given) < len(variables_of(supposed)) or not all(found.variable for found in supposed):
        return Act(Intent.CLARIFY, unused=tuple(found.typed for found in supposed))

    def build(known: list[Reference]) -> Act:
        known = [_as_group(request, found) for found in known]
        valued = [widened(request, found) for found in known if found.states and request.topic != "spread"]
        if request.topic == "sides" and len(valued) > 1:
            return Act(Intent.PROBABILITY, rivals=tuple(request.assignment([found]) for found in valued))
        if valued and not all(found.states for found in valued):
            each_state = Act(Intent.PROBABILITY, variables=variables_of(valued))
            return replace(offered(each_state), variables=each_state.variables, text=valued[0].typed)
        event = request.assignment(
            [_denied(request, found) for found in valued] if request.says("neither") else valued
        )
        either = len(event) > 1 and request.says("or") and not valued[0].mention.is_denied
        if not known and given:
            return Act(Intent.WHAT_IF, given)
        if not known:
            return _chance_of_it(request)
        return Act(
            Intent.PROBABILITY, event, () if event else variables_of(known), given=given, either=either
        )

    return checked(request, asked, build)


def _denied(request: Request, found: Reference) -> Reference:
    """All but what is named, whether or not the linker took in the "neither"."""
    rest = others(request.case.network, found.variable, found.states)
    return replace(found, states=max(found.states, rest, key=len))


def widened(request: Request, found: Reference) -> Reference:
    """With all that is meant by "mild or worse"; with no states, if they have no order."""
    order = order_of(request.case.network, found.variable)
    is_up, is_down = request.says(*LISTS["or_worse"]), request.says(*LISTS["or_better"])
    if found.mention.quantity or not (is_up or is_down):
        return found
    named = request.resolver.states_named(found) or found.states
    places = [order.index(state) for state in named if state in order]
    if not places:
        return replace(found, states=())
    return replace(found, states=order[: max(places) + 1] if is_down else order[min(places) :])


def _chance_of_it(request: Request) -> Act:
    last = request.last
    if last.assign and last.intent is not Intent.OBSERVE:
        return Act(Intent.PROBABILITY, last.assign)
    if last.intent in (Intent.RELEVANCE, Intent.DEFINE):
        return Act(Intent.PROBABILITY, variables=last.variables)
    return Act(Intent.CONFIDENCE if request.says("it", "that", "this") else Intent.NUMBERS)


def about_conclusion(request: Request) -> Act:
    """For a request that may name a diagnosis, and otherwise means the leader."""
    named = conclusions(request)
    if named:
        return Act(request.intent, request.assignment(named))
    references = asked_about(request, request.case.hypothesis)
    return checked(request, references, lambda known: Act(request.intent, request.assignment(known)))


def about_findings(request: Request) -> Act:
    """For a request that may name findings or tests, and diagnoses to set them against."""
    case = request.case
    rivals = conclusions(request)
    references = asked_about(request, case.evidence if request.intent in _OF_THE_CASE else ())
    taken = [found.mention for found in rivals]
    rest = [
        found for found in references if found.mention not in taken and found.variable not in case.hypothesis
    ]

    def build(known: list[Reference]) -> Act:
        act = Act(request.intent, variables=variables_of(known))
        if request.intent in (Intent.REACH, Intent.READING_NEEDED):
            return replace(act, assign=request.assignment(rivals))
        if request.intent is Intent.SENSITIVITY:
            return replace(act, variables=variables_of([*known, *rivals]))
        if (
            request.intent is Intent.LIKELIHOOD_RATIO
            and known
            and all(found.mention.has_value for found in known)
        ):
            act = Act(request.intent, request.assignment(known)) if known[0].states else act
        if request.intent in _AGAINST_RIVALS:
            return replace(act, rivals=tuple(request.assignment([found]) for found in rivals[:2]))
        return act

    return checked(request, [] if request.intent is Intent.SEPARATE else rest, build)


_OF_THE_CASE = (Intent.IF_WRONG, Intent.WHY_FINDING, Intent.EXPLAINS_AWAY)
_AGAINST_RIVALS = (Intent.SEPARATE, Intent.WHY_FINDING, Intent.LIKELIHOOD_RATIO, Intent.EXPLAINS_AWAY)


def reinstate(request: Request) -> Act:
    sure = [found for found in request.references() if found.is_sure]
    return Act(
        Intent.REINSTATE, request.assignment(f for f in sure if f.variable not in request.case.hypothesis)
    )
