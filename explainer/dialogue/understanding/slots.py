"""From a labelled request to its acts. A label that is not in the table needs no slots: it is its own act."""

import re
from collections.abc import Callable
from dataclasses import replace

from explainer.dialogue.acts import Act, Intent
from explainer.dialogue.understanding import decisions, findings, questions, replies
from explainer.dialogue.understanding.request import Request, offered, variables_of
from explainer.dialogue.understanding.tagger import Role
from explainer.dialogue.understanding.words import ENGLISH, EXPORTS, GLOSSARY, first_topic
from explainer.files.bundled import bundled_names
from explainer.files.cases import CASE_SUFFIXES
from explainer.prose.formats import SUFFIXES

_FILE = re.compile(r"""["“']([^"“”']+\.\w{2,8})["”']|(?<!\S)([\w~/\\:.-]*\w\.[A-Za-z]\w{1,7})(?!\w)""")
_NEXT_BEST = 0.02  # the least chance of a request that is offered in place of one declined


def acts_of(request: Request) -> list[Act]:
    fill = _SLOTS.get(request.label) or _SLOTS.get(request.label.partition(" ")[0])
    filled = fill(request) if fill else Act(request.intent, topic=request.topic)
    return [filled] if isinstance(filled, Act) else filled


def _ellipsis(request: Request) -> list[Act]:
    return acts_of(request.read_as(replies.repeated(request)))


def _correction(request: Request) -> list[Act]:
    moved = replies.moved(request)
    if moved:
        return [moved]
    return [replace(act, corrects=act.intent is request.last.intent) for act in _ellipsis(request)]


def _unclear(request: Request) -> Act | list[Act]:
    """A name with nothing said of it. After a question about another test, it is asked of this one."""
    if request.last.intent is Intent.RELEVANCE and replies.repeated(request) == "relevance":
        return _ellipsis(request)
    return questions.checked(
        request, request.references(), lambda known: Act(Intent.CLARIFY, variables=variables_of(known))
    )


def _declined(request: Request) -> Act:
    act = Act(Intent.OUT_OF_SCOPE, topic=request.topic)
    if request.topic == "not_in_model":
        topics = [found.topic for found in request.references() if found.topic]
        return replace(act, text="".join(topics[:1]))
    if request.topic != "unsupported":
        return act
    near = [label for label, chance in request.segment.labels.items() if chance > _NEXT_BEST]
    plain = [label for label in near if label in tuple(Intent) and label not in _SLOTS]
    return replace(
        act, choices=tuple(Act(Intent(label)) for label in plain if label not in ("undo", "reset"))
    )


def _count(request: Request) -> int | None:
    words = [word.text for span in request.segment.having(Role.CHANCE) for word in span]
    figures = [str(ENGLISH["numbers"].get(word, word)) for word in words]
    return next((int(figure) for figure in figures if re.fullmatch("[1-9][0-9]{0,2}", figure)), None)


def _prefer(request: Request) -> Act:
    if request.topic == "singly":
        return Act(Intent.PREFER, size=1)
    if request.topic == "size":
        return Act(Intent.PREFER, size=_count(request) or 0)
    return Act(Intent.PREFER, count=_count(request) or 0)


def _text(request: Request) -> str:
    return "".join(request.typed(Role.TEXT)[:1])


def _file(request: Request) -> str:
    """Read from the whole line, since the dot in a name looks like the end of a sentence."""
    found = _FILE.search(request.resolver.line.text)
    return found[1] or found[2] if found else ""


def _load(request: Request) -> Act:
    bundled = [word.text for word in request.segment.words if word.text in bundled_names()]
    return Act(Intent.LOAD, text=_file(request) or _text(request) or "".join(bundled[:1]))


def _keep(request: Request) -> Act:
    """A case is saved and anything else exported, whichever verb is used."""
    name, topic = _file(request), first_topic(request.segment.words, EXPORTS)
    is_document = name.lower().endswith(tuple(SUFFIXES.values())) and not request.says("case", "session")
    is_case = name.lower().endswith(CASE_SUFFIXES) or (request.intent is Intent.SAVE and not is_document)
    if is_case and topic != "transcript":
        return Act(Intent.SAVE, text=name or _text(request))
    if (
        name and not request.says(topic) and topic != "transcript"
    ):  # in a file, a "letter" is the whole report
        topic = ""
    return Act(Intent.EXPORT, topic=topic or "page", text=name)


def _keep_word(request: Request) -> Act:
    def build(known: list) -> Act:
        if not known or not _text(request):
            return Act(Intent.CLARIFY)
        if known[-1].mention.has_value or known[-1].mention.is_literal:
            return Act(Intent.KEEP_WORD, request.assignment(known[-1:]), word=_text(request))
        return Act(Intent.KEEP_WORD, variables=variables_of(known[-1:]), word=_text(request))

    return questions.checked(request, request.references(), build)


_SLOTS: dict[str, Callable[[Request], Act | list[Act]]] = {
    "observe": findings.observe,
    "what_if": findings.what_if,
    "what_if unknown": questions.about_variables,
    "rule_out": findings.rule_out,
    **dict.fromkeys(("intervene", "what_if_set"), findings.intervene),
    **dict.fromkeys(("why", "why_not"), questions.why),
    "probability": questions.probability,
    "define": questions.define,
    "reinstate": questions.reinstate,
    **dict.fromkeys(("irrelevant", "defeaters"), questions.about_any_test),
    **dict.fromkeys(("typical", "usual_level", "unexplained", "set_risk"), questions.about_conclusion),
    **dict.fromkeys(("relevance", "influence", "compare_tests", "show_table"), questions.about_variables),
    **dict.fromkeys(("retract", "unavailable", "available", "observable"), questions.about_variables),
    "set_hypothesis": questions.about_variables,
    **dict.fromkeys(
        ("if_wrong", "why_finding", "likelihood_ratio", "explains_away"), questions.about_findings
    ),
    **dict.fromkeys(("separate", "sensitivity", "best_pair", "reach", "stability"), questions.about_findings),
    "diagnose": decisions.diagnose,
    "set_thresholds": decisions.set_thresholds,
    "target": decisions.target,
    "reading_needed": decisions.reading_needed,
    "why_not_action": decisions.why_not_action,
    "compare_treatments": decisions.compare_treatments,
    "set_prior": decisions.set_prior,
    **dict.fromkeys(("yes", "no"), replies.yes_or_no),
    "ellipsis": _ellipsis,
    "correction": _correction,
    "clarify": _unclear,
    **dict.fromkeys(("pick", "amend"), lambda request: Act(Intent.CLARIFY)),
    "aside": lambda request: Act(Intent.OUT_OF_SCOPE, topic="small_talk"),
    "out_of_scope": _declined,
    "reset unclear": lambda request: offered(Act(Intent.RESET)),
    "rank": lambda request: Act(Intent.RANK, count=_count(request)),
    "prefer": _prefer,
    "glossary": lambda request: Act(Intent.GLOSSARY, topic=first_topic(request.segment.words, GLOSSARY)),
    "explain_figure": lambda request: Act(
        Intent.EXPLAIN_FIGURE, chance="".join(request.typed(Role.CHANCE)[:1])
    ),
    "list_variables": lambda request: Act(Intent.LIST_VARIABLES, text=_text(request)),
    "load": _load,
    **dict.fromkeys(("save", "export"), _keep),
    "keep_word": _keep_word,
}
