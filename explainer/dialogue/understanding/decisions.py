"""Requests about thresholds, actions and priors."""

import re
from dataclasses import replace
from decimal import Decimal

from explainer.dialogue.acts import Act, Context, Intent
from explainer.dialogue.understanding import questions
from explainer.dialogue.understanding.mentions import Words
from explainer.dialogue.understanding.references import LIKELY
from explainer.dialogue.understanding.request import Request, offered, variables_of
from explainer.dialogue.understanding.tagger import Role
from explainer.dialogue.understanding.words import ENGLISH, split_words
from explainer.model.errors import ExplainerError
from explainer.model.findings import States
from explainer.model.risks import read_threshold

WHICH_THRESHOLD = Act(Intent.CLARIFY, topic="threshold")


def set_thresholds(request: Request) -> Act:
    """One that is only asked about, or whose number may be no percentage, is put to the user."""
    assign, spans = _risk(request), request.segment.having(Role.CHANCE)
    if request.topic == "drop":
        return Act(Intent.SET_THRESHOLDS, assign)
    chances = [_percentage(words) for words in spans]
    if (
        request.last.intent is Intent.TARGET
        and len(request.segment.words) <= 4
        and request.says("over", "above", "under", "below")
    ):
        return target(request)
    if (
        not chances
        or not all(chances)
        or (request.says("or so", "is about") and not _is_awaited(request.context))
    ):
        return WHICH_THRESHOLD
    rising = tuple(sorted(set(chances), key=lambda chance: float(chance[:-1])))
    act = Act(Intent.SET_THRESHOLDS, assign, thresholds=rising, actions=_actions(request, chances, rising))
    is_bare = any(len(words) == 1 for words in spans)
    is_unprompted = not act.actions and not request.says("threshold", "thresholds", "cutoff", "cut off")
    names_more = any(
        f.mention.name and f.variable not in assign for f in request.references(request.case.hypothesis)
    )
    is_doubtful = request.topic == "asked" or is_bare or names_more or request.says("?")
    return offered(act) if is_doubtful or (is_unprompted and not _is_awaited(request.context)) else act


def _is_awaited(context: Context) -> bool:
    """Whether our last reply asked for one, as the answer about defeaters does for a risk that has none."""
    case = context.case
    lacks_one = bool(case.risks and case.obtainable) and case.rule.name == "likeliest"
    return any(
        act == WHICH_THRESHOLD or (act.intent is Intent.DEFEATERS and lacks_one)
        for act in context.history[-1:]
    )


def _risk(request: Request) -> dict[str, States]:
    return request.assignment(found for found in questions.conclusions(request) if found.mention.name)


def _percentage(words: Words) -> str:
    """Of "five percent", "1 in 20", or a bare 5 or 0.05. Empty if it is no chance."""
    figures = [str(ENGLISH["numbers"].get(word.text, word.text)) for word in words]
    typed = re.sub(r" ?(%|per ?cent)$", "%", " ".join(figures)).replace(" / ", "/")
    if re.fullmatch(r"-?\d+([.,]\d+)?%", typed):
        return typed.replace(",", ".")
    for spelling in (typed, f"{typed}%"):
        try:
            return f"{Decimal(f'{100 * read_threshold(spelling):.12g}'):f}%"
        except ExplainerError:
            continue
    return ""


def _is_downward(request: Request, chance: Words) -> bool:
    """Whether a word such as "below" comes just before a chance, or "or less" just after it."""
    near = [word for word in request.segment.words if word.end <= chance[0].start][-3:]
    near += [word for word in request.segment.words if word.start >= chance[-1].end][:2]
    return any(word in near for words in request.segment.having(Role.DOWN) for word in words)


def _actions(request: Request, chances: list[str], rising: tuple[str, ...]) -> tuple[str, ...]:
    """One for each band. A band that no rule names is that of doing none of these things."""
    actions, spans = request.typed(Role.ACTION), request.segment.having(Role.CHANCE)
    if len(actions) != len(chances) or request.says(*(f"for {action.lower()}" for action in actions)):
        return ()
    named = {}
    for action, chance, words in zip(actions, chances, spans, strict=True):
        named[rising.index(chance) + (not _is_downward(request, words))] = action[0].lower() + action[1:]
    names = [named[band] for band in sorted(named)]
    otherwise = f"neither {' nor '.join(names)}" if names[1:] else f"do not {names[0]}"
    return tuple(named.get(band, otherwise) for band in range(len(rising) + 1))


def target(request: Request) -> Act:
    chances = [_percentage(words) for words in request.segment.having(Role.CHANCE)]
    if not chances or not chances[0]:
        return WHICH_THRESHOLD
    earlier = request.last.assign if request.last.intent is Intent.TARGET else {}
    is_upward = not request.segment.having(Role.DOWN) and not request.says("under", "below")
    return Act(Intent.TARGET, _risk(request) or earlier, thresholds=(chances[0],), upward=is_upward)


def reading_needed(request: Request) -> Act:
    act = questions.about_findings(request)
    if act.intent is not Intent.READING_NEEDED:
        return act
    chances = tuple(filter(None, map(_percentage, request.segment.having(Role.CHANCE))))
    downs, spans = request.segment.having(Role.DOWN), request.segment.having(Role.CHANCE)
    is_upward = len(downs) <= sum(_is_downward(request, words) for words in spans)
    return replace(
        act, variables=(act.variables or request.focus)[:1], upward=is_upward, thresholds=chances[:1]
    )


def why_not_action(request: Request) -> Act:
    case = request.case
    if case.rule.name == "likeliest" and not case.utilities and request.references():
        return questions.why(request.read_as("why_not"))
    typed = "".join(request.typed(Role.ACTION)[:1])
    named = actions_named(request, typed)
    if len(named) > 1:
        return offered(*(Act(Intent.WHY_NOT_ACTION, actions=(action,)) for action in named))
    return Act(Intent.WHY_NOT_ACTION, actions=tuple(named or filter(None, [typed])))


def actions_named(request: Request, typed: str) -> list[str]:
    """The case's action of that name, else those that begin with it."""
    case = request.case
    actions = (
        case.utilities.actions if case.utilities else [each for risk in case.risks for each in risk.actions]
    )
    wanted = [word.key or word.text for word in split_words(typed)]
    keys = {action: [word.key or word.text for word in split_words(action)] for action in actions}
    begun = [action for action in keys if wanted and keys[action][: len(wanted)] == wanted]
    return [action for action in begun if keys[action] == wanted] or begun


def diagnose(request: Request) -> Act:
    """ "Should we refer?" asks for the decision, if the case has one to make."""
    case = request.case
    is_decided = case.utilities or case.open_decisions or any(risk.thresholds for risk in case.risks)
    if request.typed(Role.ACTION) and not is_decided:
        return Act(Intent.OUT_OF_SCOPE, topic="treatment")
    return Act(Intent.DIAGNOSE)


def compare_treatments(request: Request) -> Act:
    case = request.case
    treatments = case.network.phrasebook.treatments
    references = request.references((*treatments, *case.open_decisions))
    named = variables_of(found for found in references if found.variable_chance >= LIKELY)
    if set(named) & set(case.open_decisions):
        return Act(Intent.DIAGNOSE)
    if references and not (named and treatments.issuperset(named)):
        return Act(Intent.OUT_OF_SCOPE, topic="treatment")
    return Act(Intent.COMPARE_TREATMENTS, variables=named)


def set_prior(request: Request) -> Act:
    act = questions.about_conclusion(request)
    if act.intent is not Intent.SET_PRIOR:
        return act
    if request.topic == "drop":
        return Act(Intent.SET_PRIOR, variables=tuple(act.assign))
    for words in request.segment.having(Role.CHANCE):
        first = words[0]
        if first.text in ENGLISH["factors"]:
            return replace(act, factor=float(ENGLISH["factors"][first.text]))
        if re.fullmatch(r"[\d.]+", first.text) and request.says("times", "x"):
            factor = float(first.text)
            return replace(act, factor=1 / factor if factor and request.says("less", "rarer") else factor)
        if len(words) > 1 and _percentage(words):
            return replace(act, chance=request.resolver.line.typed(words))
    return Act(Intent.CLARIFY)
