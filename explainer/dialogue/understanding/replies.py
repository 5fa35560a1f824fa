"""Lines that lean on the last turn: answers, choices, "and the wedge?" and "no, I meant ..."."""

from dataclasses import replace

from explainer.dialogue.acts import Act, Context, Intent
from explainer.dialogue.understanding.lexicon import Line
from explainer.dialogue.understanding.mentions import Mention
from explainer.dialogue.understanding.request import Request
from explainer.dialogue.understanding.tagger import Role, Status
from explainer.dialogue.understanding.words import ENGLISH, split_words
from explainer.model.findings import as_tuple
from explainer.model.unit_names import is_unit

_SHORT = 5  # words
_POINTING = ("one", "option", "number", "choice", "please", "mean", "meant", "just", "only")
_ASKED_AGAIN = (
    *(Intent.PROBABILITY, Intent.DEFINE, Intent.TYPICAL, Intent.SHOW_TABLE, Intent.LIKELIHOOD_RATIO),
    *(Intent.WHY_FINDING, Intent.IF_WRONG, Intent.READING_NEEDED, Intent.USUAL_LEVEL),
)
_WORDS_FOR = {
    Intent.OBSERVE: "record add enter",
    Intent.WHAT_IF: "suppose what if",
    Intent.RESET: "new start",
}


def picked(line: Line, context: Context) -> Act | None:
    """The choice that a short line points to, by its place or by words that fit no other."""
    words = [word for word in line.words if word.key and word.text not in _POINTING]
    if not context.choices or not words or len(line.words) > _SHORT:
        return None
    place = (
        int(words[0].text) if words[0].text in tuple("123456789") else ENGLISH["places"].get(words[0].text)
    )
    if len(words) == 1 and place is not None and place <= len(context.choices):
        return context.choices[place - 1]
    keys = {word.key for word in words}
    fitting = [choice for choice in context.choices if keys <= _keys_of(choice, context)]
    return fitting[0] if len(fitting) == 1 else None


def _keys_of(choice: Act, context: Context) -> set[str]:
    network = context.case.network
    texts = [_WORDS_FOR.get(choice.intent, "")]
    for variable in (*choice.variables, *choice.assign):
        texts += [variable, network.label(variable), *network.phrasebook[variable].synonyms]
        texts += [network.state_label(variable, state) for state in as_tuple(choice.assign.get(variable, ()))]
    return {word.key for word in split_words(" ".join(texts))}


def with_unit_given(line: Line, context: Context) -> str:
    """The line whose number lacked a unit, said again with it, if this one does no more than give one."""
    question = context.question
    if not question or not question.lacks_unit:
        return ""
    unit = line.typed([word for word in line.words if word.key and word.text not in _POINTING])
    finding = f"{context.case.network.label(question.variables[0])} is {question.text} {unit}"
    if not is_unit(unit):
        return ""
    return f"what if {finding}" if question.intent is Intent.WHAT_IF else finding


def yes_or_no(request: Request) -> Act:
    choices = request.context.choices
    if not choices:
        return Act(Intent.CLARIFY)
    if request.label == "no":
        return Act(Intent.SKIP)
    is_confirmation = len({choice.intent for choice in choices}) == len(choices)
    return choices[0] if is_confirmation else Act(Intent.CLARIFY, choices=choices)


def as_answer(request: Request) -> Request:
    """A bare value or name, as the request that it completes: our open question, or the user's last."""
    question, segment = request.context.question, request.segment
    if not question:
        is_bare = [mention.words for mention in segment.mentions] == [segment.words[:-1]] and request.says(
            "?"
        )
        goes_on = request.last.intent in (Intent.RELEVANCE, Intent.WHAT_IF)
        as_ellipsis = replace(request, segment=replace(segment, labels={"ellipsis": 1.0}), label="ellipsis")
        return as_ellipsis if is_bare and goes_on else request
    if request.label == "quit" and request.says("stop", "enough"):
        return request.read_as("diagnose")
    if request.label in ("yes", "no") and not request.context.choices:
        answer = segment.words[0]._replace(text=request.label)  # for "nope" too
        segment = replace(segment, mentions=(Mention((answer,), status=Status.STATED),))
    elif request.label == "set_thresholds" and segment.having(Role.CHANCE) and len(segment.words) < 4:
        number = segment.having(Role.CHANCE)[0]
        segment = replace(segment, mentions=(Mention(number, quantity=number, status=Status.STATED),))
    elif request.label not in ("observe", "ellipsis", "clarify") or request.says("?"):
        return request
    if not segment.mentions or any(mention.name for mention in segment.mentions):
        return request
    return replace(request, segment=segment, label=question.intent.value)


def repeated(request: Request) -> str:
    """The label of the request that "and the wedge?" makes."""
    references, last, case = request.references(), request.last.intent, request.case
    if request.segment.having(Role.CHANCE):
        return "target" if last is Intent.TARGET else "set_thresholds asked"
    if not references:
        return "what_if" if last is Intent.WHAT_IF else "more"
    is_asked = request.says("?", "what about", "how about")
    has_value = any(found.mention.has_value for found in references)
    if last in _ASKED_AGAIN or (
        last in (Intent.RETRACT, Intent.UNAVAILABLE) and not is_asked and not has_value
    ):
        return last.value
    if last is Intent.WHAT_IF and any(found.states for found in references):
        return "what_if"
    if all(found.variable in case.hypothesis for found in request.references(case.hypothesis)):
        return "why_not"
    if not is_asked and (has_value or last is Intent.OBSERVE):
        return "observe"
    return "what_if" if has_value else "relevance"


def moved(request: Request) -> Act | None:
    """After "what if CVP is high?", "no, I meant the wedge" supposes a high wedge in its place."""
    last, references = request.last, request.references()
    meant = [found for found in references if found.variable not in last.assign]
    if len(last.assign) != 1 or len(meant) != 1 or not meant[0].variable or meant[0].mention.has_value:
        return None
    (states,) = last.assign.values()
    if not set(as_tuple(states)) <= set(request.case.network[meant[0].variable].states):
        return None
    return Act(last.intent, {meant[0].variable: states}, corrects=True)
