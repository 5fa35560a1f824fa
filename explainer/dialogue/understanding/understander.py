"""Text in, acts out."""

import re
from contextlib import suppress
from dataclasses import replace

from explainer.dialogue.acts import Act, Context, Intent
from explainer.dialogue.understanding import notes, replies
from explainer.dialogue.understanding.encoder import encoder
from explainer.dialogue.understanding.findings import findings
from explainer.dialogue.understanding.forms import as_form
from explainer.dialogue.understanding.lexicon import LITERAL, Lexicon, Line
from explainer.dialogue.understanding.linker import Linker
from explainer.dialogue.understanding.mentions import Mention
from explainer.dialogue.understanding.questions import conclusions
from explainer.dialogue.understanding.references import SURE, Resolver
from explainer.dialogue.understanding.request import Request, offered
from explainer.dialogue.understanding.segments import Segment, split_requests
from explainer.dialogue.understanding.shortlist import Shortlister, prepare
from explainer.dialogue.understanding.slots import acts_of
from explainer.dialogue.understanding.tagger import Status, mark_words, tag
from explainer.dialogue.understanding.words import LISTS, joined
from explainer.model.case import Case
from explainer.model.errors import ExplainerError
from explainer.model.network import Network

_REMOVALS = (Intent.RESET, Intent.UNDO, Intent.RETRACT)
_BEYOND_DOUBT = 0.85  # the least chance on which anything is removed
_QUESTIONS = (
    *(Intent.DIAGNOSE, Intent.WHY, Intent.WHY_NOT, Intent.ALTERNATIVES, Intent.CONFIDENCE, Intent.NUMBERS),
    *(Intent.NEXT_TEST, Intent.CAN_STOP, Intent.DEFEATERS, Intent.IRRELEVANT, Intent.RANK),
)
_CLEAR = 0.75  # and on which one of these, which neither change nor suppose anything, is answered
_PLAINLY_WHOLE = 0.95
_A_REQUEST = 0.5
_WORTH_READING = 0.06
_OF_A_REVIEW = ("amend", "amend tick")
_REMARKS = ("aside", "out_of_scope small_talk", "yes", "no")
_FOLDERS = re.compile(r"(?<!\S)\S*[/\\](?=[\w-]+\.[A-Za-z]\w{1,7}\b)")  # of a file, whose words mean nothing
_LONG_LINE = 32  # words, beyond which a line of findings is a note
_LONGEST_REQUEST = 70
_SEVERAL = 3


class Understander:
    def __init__(self, network: Network) -> None:
        self._lexicon = Lexicon(network)
        self._linker = Linker(self._lexicon, Shortlister(self._lexicon))

    def warm_up(self) -> None:
        """Load the weights and embed the network's labels, which the first line would otherwise wait for."""
        encoder("reader")
        self._linker.shortlister.warm_up()

    def read(self, text: str, context: Context) -> list[Act]:
        """What the line asks for, in order; never nothing."""
        text = as_form(text, self._lexicon).strip()
        line = self._lexicon.read(_FOLDERS.sub(lambda found: " " * len(found[0]), text))._replace(text=text)
        if not any(word.text[-1].isalnum() for word in line.words) and not line.literals:
            return [Act(Intent.HELP if "?" in text else Intent.CLARIFY)]
        choice = replies.picked(line, context) or _completed(text, context) or notes.as_new_case(line)
        if choice:
            return [choice]
        reading = replies.with_unit_given(line, context)
        if reading:
            return self.read(reading, context)

        tags = tag(line, mark_words(line, self._lexicon, context.case.hypothesis))
        segments = split_requests(line, tags, () if context.proposed else _OF_A_REVIEW)
        mentions = tuple(mention for segment in segments for mention in segment.mentions)
        prepare(mentions)
        resolver = Resolver(self._lexicon, self._linker, line, context.case.hypothesis)
        requests = [Request(segment, context, resolver, segment.label) for segment in segments]
        as_note = Request(Segment((), {"note": 1}, mentions), context, resolver, "note")
        if _is_note(line, segments):
            return [notes.read_note(as_note)]
        is_free = not context.choices and not context.question
        if context.proposed and is_free and all(request.label in notes.REVIEWING for request in requests):
            return [notes.review(requests)]
        requests = [request for request in requests if not _is_remark(request.segment)] or requests[:1]
        acts = _in_turn(requests)
        if _announces_a_case(requests[0]):
            return [
                Act(Intent.RESET),
                *_in_turn([replace(each, context=_after(context, Act(Intent.RESET))) for each in requests]),
            ]
        is_a_list = len(mentions) >= _SEVERAL and all(request.label == "observe" for request in requests)
        is_in_doubt = acts[0].choices or any(mention.status is not Status.STATED for mention in mentions)
        if is_a_list and is_in_doubt and len(notes.read_note(as_note).proposed) >= _SEVERAL:
            return [notes.read_note(as_note)]  # a checklist settles several doubts at once
        return acts


def _completed(text: str, context: Context) -> Act | None:
    """A line that is just "label = state", as the menu of completions writes it."""
    name, equals, value = (part.strip() for part in text.partition("="))
    case = context.case
    with suppress(ExplainerError):  # either name could be one of two
        variable = case.network.find_variable(name) if equals and not context.proposed else None
        states = case.network.find_states(variable, value) if variable else ()
        is_plain = len(states) == 1 and variable not in case.hypothesis
        if variable and is_plain and not case.network.phrasebook.known_namesakes(variable, name):
            return Act(Intent.OBSERVE, {variable: states[0]})
    return None


def _announces_a_case(request: Request) -> bool:
    """As "another applicant: ..." does, in the field's own word for one, though it was tagged as findings."""
    subject = request.case.network.phrasebook.terms.subject.one
    openings = [f"{word} {noun} :" for word in LISTS["another"] for noun in (subject, "case", "patient")]
    return request.label == "observe" and joined(request.segment.words).startswith(tuple(openings))


def _is_remark(segment: Segment) -> bool:
    """Beside a request, what makes none is passed over."""
    least = SURE if segment.label.startswith("out_of_scope") else _A_REQUEST
    return segment.label in _REMARKS or (segment.labels[segment.label] < least and not segment.mentions)


def _is_note(line: Line, segments: list[Segment]) -> bool:
    """Findings over several lines, or at length. A request beside a few of them is still answered."""
    is_exact = all(word.text in (LITERAL, "\n") for word in line.words)
    if is_exact or segments[0].label == "out_of_scope language":
        return False
    named = sum(len(segment.mentions) for segment in segments if segment.label == "observe")
    asks = any(segment.label not in ("observe", *_REMARKS) for segment in segments)
    if any(word.text == "\n" for word in line.words):
        return named > asks
    return len(line.words) > _LONGEST_REQUEST or (len(line.words) > _LONG_LINE and named > 2 + 2 * asks)


def _in_turn(requests: list[Request]) -> list[Act]:
    """Each request is read as if those before it had been carried out."""
    context = requests[0].context
    acts: list[Act] = []
    for request in requests:
        found = _likeliest(replies.as_answer(replace(request, context=context)))
        if acts and acts[-1] == offered(Act(Intent.RESET)):
            return [*acts[:-1], _of_which_case(found[0])]
        for act in found:
            is_known = act.intent is Intent.OBSERVE and act.assign.items() <= context.case.evidence.items()
            is_reminder = is_known and request is not requests[-1] and not act.readings and not act.unused
            is_supposed = act.intent is Intent.OBSERVE and any(each.intent is Intent.WHAT_IF for each in acts)
            if (act.intent is Intent.RESET or is_supposed) and acts and not _begins_a_sentence(request):
                act = offered(act)  # "chloride is low, new sample"
            if act.intent in (Intent.OBSERVE, Intent.UNAVAILABLE) and _runs_on(request):
                act = offered(act)  # "has the X-ray anything to add?"
            if not _is_answered(act, acts) and not is_reminder:
                acts.append(act)
                context = _after(context, act)
    return [act for act in acts if act != Act(Intent.CLARIFY)] or acts


def _is_answered(act: Act, earlier: list[Act]) -> bool:
    """As "why?" is after "why not TB?", and "what do you get?" after a supposition."""
    intents = {each.intent for each in earlier}
    if act == Act(Intent.WHY):
        return not intents.isdisjoint((Intent.WHY, Intent.WHY_NOT, Intent.WHY_FINDING))
    return act in earlier or (act == Act(Intent.DIAGNOSE) and Intent.WHAT_IF in intents)


def _begins_a_sentence(request: Request) -> bool:
    first, line = request.segment.words[0], request.resolver.line
    return (
        first.text == "."
        or line.text[: first.start].rstrip().endswith((".", "!", "?"))
        or request.says("then")
    )


def _runs_on(request: Request) -> bool:
    """Whether it is in some doubt, and no stop parts it from the next request."""
    last, segment = request.segment.words[-1], request.segment
    is_cut_short = last.text.isalnum() and request.resolver.line.clause_of(last)[-1] != last
    return is_cut_short and segment.labels[segment.label] < _PLAINLY_WHOLE


def _likeliest(request: Request) -> list[Act]:
    """Labels that come to the same act share their chances. An act that is not likely enough is offered."""
    labels = request.segment.labels
    if request.label != request.segment.label:
        return acts_of(request)
    sides = _one_against_another(request)
    if sides:
        return acts_of(sides)
    readings: dict[Intent, list[Act]] = {}
    chances: dict[Intent, float] = {}
    for label, chance in labels.items():
        if chance > _WORTH_READING or not readings:
            acts = acts_of(request.read_as(label))
            readings.setdefault(acts[0].intent, acts)
            chances[acts[0].intent] = chances.get(acts[0].intent, 0) + chance
    best, *rest = sorted(chances, key=chances.__getitem__, reverse=True)
    if chances[best] >= _least_chance(best):
        return [*_left_unrecorded(request, readings[best]), *readings[best]]
    others = [readings[intent][0] for intent in rest if intent not in (Intent.CLARIFY, Intent.OUT_OF_SCOPE)]
    if best is Intent.OUT_OF_SCOPE:
        return [replace(readings[best][0], choices=tuple(others))]
    return [offered(readings[best][0], *others)]


def _least_chance(intent: Intent) -> float:
    if intent in _REMOVALS:
        return _BEYOND_DOUBT
    return _CLEAR if intent in _QUESTIONS else SURE


def _left_unrecorded(request: Request, acts: list[Act]) -> list[Act]:
    """A finding that is stated within a question about the whole case is offered."""
    act = acts[0]
    if act.intent not in _QUESTIONS:
        return []
    known = (*request.case.evidence, *request.case.hypothesis, "")
    stated = [
        found for found in request.references() if found.mention.status is Status.STATED and found.states
    ]
    new = [found for found in stated if found.variable not in known and found.variable_chance >= SURE]
    return [offered(findings(request, Intent.OBSERVE, new, new)[0])] if new else []


def _one_against_another(request: Request) -> Request | None:
    """ "Heart or lungs?" is worded as "X-ray or ECG?" is. Only what the names mean tells them apart."""
    words = [word for word in request.segment.words if word.text != "?"]
    if len(words) != 3 or words[1].text not in ("or", "vs", "versus"):
        return None
    mentions = tuple(Mention((word,), (word,)) for word in words[::2])
    sides = replace(request, segment=replace(request.segment, mentions=mentions), label="probability sides")
    return sides if len(conclusions(sides)) == 2 else None


def _of_which_case(act: Act) -> Act:
    """Findings that may be of another case are added to none until the user has said which."""
    if act.intent is not Intent.OBSERVE:
        return offered(Act(Intent.RESET))
    return offered(replace(act, intent=Intent.RESET), act)


def _after(context: Context, act: Act) -> Context:
    case = context.case
    if act.intent is Intent.RESET:
        case = Case(case.network, case.hypothesis)
    if act.intent is Intent.OBSERVE and set(case.hypothesis) & set(act.assign) <= set(case.knowable):
        with suppress(ExplainerError):  # its answer will say why it cannot be recorded
            case = case.with_findings(act.assign)
    return replace(context, case=case, history=(*context.history, act), question=None, choices=())
