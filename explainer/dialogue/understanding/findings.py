"""Requests that state or suppose findings. In doubt these ask, since a wrong record corrupts the case."""

from dataclasses import replace

from explainer.dialogue.acts import Act, Intent, SetAside, Why
from explainer.dialogue.understanding import decisions, questions
from explainer.dialogue.understanding.references import LIKELY, SURE, Reference
from explainer.dialogue.understanding.request import Request, lacking, offered, variables_of
from explainer.dialogue.understanding.states import others
from explainer.dialogue.understanding.tagger import Role, Status
from explainer.dialogue.understanding.vocabulary import vocabulary
from explainer.dialogue.understanding.words import is_negative, joined, says, split_words
from explainer.guessing.overlay import order_of
from explainer.model.findings import as_tuple

_PLAINLY_SAID = 0.7
_MAY_BE_MEANT = 0.45  # the least chance on which words that were passed over are asked about
_BEYOND_THE_MODEL = 0.85
_MOST_STATES_OFFERED = 8
WHY_NOT_STATED = {
    Status.UNCERTAIN: Why.UNCERTAIN,
    Status.SUPPOSED: Why.SUPPOSED,
    Status.QUERIED: Why.QUERY,
    Status.PLANNED: Why.PLAN,
    Status.PAST: Why.PAST,
    Status.ANOTHERS: Why.RELATIVE,
}


def observe(request: Request) -> list[Act]:
    references = distinct(request.references() or request.passed_over())
    if not references and request.segment.having(Role.CHANCE):
        return [decisions.set_thresholds(request.read_as("set_thresholds"))]
    if not references:
        return [Act(Intent.CLARIFY)]
    if (
        request.last.intent is Intent.WHAT_IF
        and not references[0].mention.name
        and references[0].mention.words == request.segment.words
    ):
        return what_if(request.read_as("what_if"))
    known = [found for found in references if found.variable]
    stated = [found for found in known if is_stated(request, found)]
    uncertain = [found for found in known if found.mention.status is Status.UNCERTAIN]
    if not known:
        return [lacking(request, references[0])]
    if len(uncertain) == 1 and uncertain[0].is_sure and not stated:
        chance = "".join(request.typed(Role.CHANCE)[:1])
        act = Act(Intent.OBSERVE_UNCERTAIN, request.assignment(uncertain), chance=chance)
        return [act if uncertain[0].mention.chance >= SURE else offered(act)]
    if len(request.resolver.line.words) == 1 and _is_a_heading(request, known[0]):
        return [Act(Intent.CLARIFY, variables=(known[0].variable,))]
    if len(stated) == 1 and request.says("or worse", "or better"):
        found = questions.widened(request, stated[0])
        if found.states and found.variable_chance >= SURE and found.chance >= LIKELY:
            return [_act(request, Intent.OBSERVE, [found])]
        return [_ask_for_state(Intent.OBSERVE, found)]
    if not stated:
        return [_not_stated(known[0], findings(request, Intent.OBSERVE, known, references)[0])]
    case = request.case
    conclusions = [found for found in stated if case.hypothesis == (found.variable,) and found.is_sure]
    if conclusions and conclusions[0].variable not in case.knowable and conclusions[0].states:
        return [rule_out(request) if conclusions[0].mention.is_denied else questions.why(request)]
    return findings(request, Intent.OBSERVE, stated, references)


def _is_a_heading(request: Request, found: Reference) -> bool:
    """A line that is just "smoking" may as well ask about it, unlike "jaundiced"."""
    entry = request.case.network.phrasebook[found.variable]
    names = [name.lower() for name in (found.variable, *entry.label.split(), *entry.synonyms)]
    return found.typed.lower() in names and not found.typed.endswith("ed")


def is_stated(request: Request, found: Reference) -> bool:
    """What is past is a finding where the variable is itself a history."""
    if request.segment.label in ("correction", "ellipsis"):  # these take the mood of the request before
        return found.mention.status in (Status.STATED, Status.QUERIED)
    status = found.mention.status
    return status is Status.STATED or (status is Status.PAST and _is_a_history(request, found))


def _is_a_history(request: Request, found: Reference) -> bool:
    return "history" in request.case.network.label(found.variable).lower()


def distinct(references: list[Reference]) -> list[Reference]:
    """Without what a surer mention of the same variable makes needless, as "LVH" does "the ECG"."""

    settled = {found.variable for found in references if found.is_sure}

    def share_of_the_settled(found: Reference) -> float:
        rivals = [link for link in found.nearest[1:] if link.variable in settled]
        return found.variable_chance + sum(link.chance for link in rivals)

    def is_needless(found: Reference, other: Reference) -> bool:
        if other.variable != found.variable or (
            other.mention.status is not found.mention.status and found.states
        ):
            return False
        if found.mention.status is Status.STATED and share_of_the_settled(found) < LIKELY:
            return False  # it may be of something else
        is_settled = other.is_sure or bool(other.refused)
        is_alike = other.states == found.states and not (found.mention.quantity and other.mention.quantity)
        is_repeated = is_alike and other.chance > found.chance
        return is_repeated or (
            is_settled
            and not found.refused
            and (
                not found.states
                or (found.chance < LIKELY and not (found.mention.has_value and found.variable_chance >= SURE))
            )
        )

    return [
        found
        for found in references
        if not found.variable or not any(is_needless(found, other) for other in references)
    ]


def findings(
    request: Request, intent: Intent, meant: list[Reference], mentioned: list[Reference]
) -> list[Act]:
    """The act for what is `meant`, naming the rest as unused; then a question about any number refused."""
    if intent is Intent.OBSERVE:
        meant = [replace(found, states=()) if is_vague(request, found) else found for found in meant]
    usable = [found for found in meant if found.states]
    act = _act(request, intent, usable, _unused(request, usable, mentioned))
    for found in meant:
        if found.variable_chance < SURE and (found.states or not usable):
            return [_nearest(request, act, found)]
    unplaced = [found for found in meant if not found.states]
    asked = [_ask_for_state(intent, found) for found in unplaced[:1]]
    if not usable:
        return asked
    for found in usable:
        if act.assign.get(found.variable) == request.case.network[found.variable].states:
            return [_ask_for_state(intent, found)]  # to allow every state is to say nothing
        numbers = {joined(each.mention.quantity) for each in usable if each.variable == found.variable}
        if len(numbers - {""}) > 1:  # as in "1 week 5 days"
            typed = request.resolver.line.typed(request.segment.words)
            return [_ask_for_state(intent, replace(found, refused=typed))]
    if intent is Intent.WHAT_IF and all(found.chance >= LIKELY for found in usable):
        return [act, *asked]
    is_conflict = len({variable for variable, _ in _meanings(usable)}) < len(_meanings(usable))
    is_sure = all(found.is_sure for found in usable) and all(found.refused for found in unplaced)
    is_plain = request.label != "observe" or all(_is_plainly_said(request, found) for found in usable)
    if is_conflict or not is_sure or not is_plain or _leaves_something_out(request, act, mentioned):
        return [offered(act)]
    return [act, *asked]


def _is_plainly_said(request: Request, found: Reference) -> bool:
    """Doubts about the request and the mention add up, unless it is a history or measured."""
    mention, segment = found.mention, request.segment
    if _is_a_history(request, found) or found.reading:
        return True
    return mention.chance >= SURE and segment.labels[segment.label] * mention.chance >= _PLAINLY_SAID


def _unused(request: Request, usable: list[Reference], mentioned: list[Reference]) -> tuple[str, ...]:
    """Each clause that gave nothing but names something, or is one rare word; else the name itself."""
    line = request.resolver.line
    used = {word for found in usable for word in found.mention.words}
    named = {found.mention.name[0]: found.typed for found in mentioned if found.mention.name}
    unused = []
    for word in request.segment.words:
        clause = line.clause_of(word)
        is_rare = (
            len(clause) == 1 and word.text.isalpha() and len(vocabulary("meaning").pieces_of(word.text)) > 1
        )
        if word not in used and (word in named or is_rare):
            unused.append(line.typed(clause) if used.isdisjoint(clause) else named[word])
    return tuple(dict.fromkeys(unused))


def is_vague(request: Request, found: Reference) -> bool:
    """ "Abnormal", where the model has several kinds. "Raised" and "not high" are exact enough."""
    mention, order = found.mention, order_of(request.case.network, found.variable)
    places = sorted(order.index(state) for state in found.states if state in order)
    is_a_range = bool(places) and places[-1] - places[0] + 1 == len(found.states)
    is_a_range = is_a_range and not says((*mention.before[-1:], *mention.words), ("some", "any"))
    is_denied = is_negative((*mention.before[-3:], *mention.words)) and request.resolver.states_named(found)
    return len(found.states) > 1 and not (is_a_range or is_denied or mention.is_literal or mention.quantity)


def _leaves_something_out(request: Request, act: Act, mentioned: list[Reference]) -> bool:
    """Whether a denial, a chance or a mention that may be the model's went into no part of the act."""
    if request.segment.having(Role.CHANCE):
        return True
    for found in mentioned:
        mention = found.mention
        clause = request.resolver.line.clause_of(mention.words[0])
        if found.topic and any(other.variable and other.mention.words[0] in clause for other in mentioned):
            return True
        if mention.is_literal and is_negative(clause):
            return True
        if (
            mention.status is Status.STATED
            and not found.variable
            and (not mention.name or found.chance < _BEYOND_THE_MODEL)
        ):
            return True
        if found.variable and found.variable not in act.assign and mention.chance < SURE:
            return True
    spoken_of = (*variables_of(mentioned), *request.case.hypothesis)
    return any(
        found.states and found.variable not in spoken_of for found in request.passed_over(least=_MAY_BE_MEANT)
    )


def _meanings(references: list[Reference]) -> set[tuple[str, tuple[str, ...]]]:
    return {(found.variable, found.states) for found in references if len(found.states) == 1}


def _act(request: Request, intent: Intent, usable: list[Reference], unused: tuple[str, ...] = ()) -> Act:
    readings = {found.variable: found.reading for found in usable if found.reading}
    return Act(intent, request.assignment(usable), readings=readings, unused=unused)


def _nearest(request: Request, act: Act, found: Reference) -> Act:
    """The act once for each variable that a doubtful name may mean."""
    rest = {variable: states for variable, states in act.assign.items() if variable != found.variable}
    readings = {variable: number for variable, number in act.readings.items() if variable in rest}
    choices = []
    for link in found.nearest:
        if link.variable == found.variable and found.states:
            choices.append(replace(act, unused=()))
        elif link.states:
            own = request.assignment([replace(found, variable=link.variable, states=link.states)])
            choices.append(replace(act, assign=rest | own, readings=readings, unused=()))
        else:
            choices.append(Act(Intent.CLARIFY, variables=(link.variable,), topic=act.intent.value))
    word = request.resolver.line.typed(found.mention.name) if len(act.assign) <= 1 else ""
    unused = act.unused if found.nearest[0].is_one_of_several else (*act.unused, found.typed)
    return Act(Intent.CLARIFY, choices=tuple(choices), word=word, unused=unused if rest else ())


def _ask_for_state(intent: Intent, found: Reference) -> Act:
    return Act(
        Intent.CLARIFY,
        variables=(found.variable,),
        text=found.refused,
        lacks_unit=found.lacks_unit,
        topic="what_if" if intent is Intent.WHAT_IF else "",
    )


def _not_stated(found: Reference, act: Act) -> Act:
    """A plan or a relative's finding is declined with why. Anything else may be to record or to suppose."""
    why = WHY_NOT_STATED.get(found.mention.status)
    if why in (Why.PLAN, Why.RELATIVE) and found.mention.chance >= SURE and len(act.assign) <= 1:
        choices = (replace(act, unused=()),) if act.assign and why is Why.RELATIVE else ()
        return Act(Intent.OUT_OF_SCOPE, choices=choices, set_aside=(SetAside(found.typed, why),))
    if act.intent is not Intent.OBSERVE:
        return act
    return offered(act, replace(act, intent=Intent.WHAT_IF))


def what_if(request: Request) -> list[Act]:
    references = distinct(
        [_as_action(request, found) for found in request.references(request.case.open_decisions)]
    )
    supposed = [found for found in references if found.mention.status is not Status.QUERIED] or references
    known = [found for found in supposed if found.variable]
    if not supposed:
        return [_the_opposite(request)]
    if not known:
        return [lacking(request, supposed[0])]
    case = request.case
    if all(case.hypothesis == (found.variable,) for found in known) and not case.open_decisions:
        if any(found.variable not in ("", *case.hypothesis) for found in references):
            return [questions.probability(request.read_as("probability spread"))]
        return [questions.why(request)]
    if not case.open_decisions and any(found.variable not in case.hypothesis for found in known):
        known = [found for found in known if found.variable not in case.hypothesis]  # "... would TB lead?"
    act, *asked = findings(request, Intent.WHAT_IF, known, supposed)
    if act.intent is not Intent.WHAT_IF:
        return [act]
    if request.last.intent is Intent.WHAT_IF and request.says("too", "as well", "also", "together", "plus"):
        act = replace(act, assign={**request.last.assign, **act.assign})
    return [replace(act, topic=request.topic), *asked]


def _as_action(request: Request, found: Reference) -> Reference:
    """Where a decision is called "take coat", its name has used up the word for the action "take"."""
    if found.variable not in request.case.open_decisions or found.is_sure:
        return found
    said = request.segment.words
    for state in request.case.network[found.variable].states:
        label = split_words(request.case.network.state_label(found.variable, state))
        keys = {word.key for word in label} - {""}
        if keys and keys <= {word.key for word in said} and is_negative(label) == is_negative(said):
            return replace(found, states=(state,), chance=found.variable_chance)
    return found


def _the_opposite(request: Request) -> Act:
    """As in "and the other way round?"."""
    earlier = request.last.assign
    if len(earlier) != 1 or not request.says("opposite", "other way", "reverse"):
        return Act(Intent.CLARIFY)
    ((variable, states),) = earlier.items()
    rest = others(request.case.network, variable, as_tuple(states))
    return (
        Act(Intent.WHAT_IF, {variable: rest[0] if len(rest) == 1 else rest}) if rest else Act(Intent.CLARIFY)
    )


def intervene(request: Request) -> list[Act]:
    """Without the word itself, only a treatment is set. To "set" anything else is to record it."""
    treatments = request.case.network.phrasebook.treatments
    references = [found for found in request.references(treatments) if found.variable]
    are_treatments = bool(references) and treatments.issuperset(variables_of(references))
    if not are_treatments and not request.says("intervene", "intervened", "intervention", "force", "clamp"):
        if request.intent is Intent.WHAT_IF_SET:
            return what_if(request.read_as("what_if acting"))
        return [Act(Intent.OUT_OF_SCOPE, topic="treatment")]
    if not references:
        return [Act(Intent.CLARIFY)]
    unsettled = [found.variable for found in references if len(found.states) != 1]
    if unsettled:
        states = request.case.network[unsettled[0]].states[:_MOST_STATES_OFFERED]
        return [offered(*(Act(request.intent, {unsettled[0]: state}) for state in states))]
    return findings(request, request.intent, references, references)


def rule_out(request: Request) -> Act:
    """Of two states, ruling one out is observing the other."""
    case = request.case
    references = request.references(case.hypothesis)
    named = [found for found in references if found.states]
    if not named:
        return (
            lacking(request, references[0])
            if references and not references[0].variable
            else Act(Intent.CLARIFY)
        )
    named = [found for found in named if found.variable in case.hypothesis] or named
    excluded = [questions.affirmed(request, found) for found in named]
    variable = excluded[0].variable
    if case.hypothesis == (variable,) or (
        variable in case.hypothesis and len(case.network[variable].states) > 2
    ):
        act = Act(Intent.RULE_OUT, request.assignment(excluded))
    else:
        left = [
            replace(found, states=others(case.network, found.variable, found.states)) for found in excluded
        ]
        act = _act(request, Intent.OBSERVE, left)
    is_sure = all(found.chance >= SURE and found.variable in case.hypothesis for found in named)
    return act if is_sure else offered(act)
