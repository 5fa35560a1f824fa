"""One request in its conversation: all that the functions which fill an act's slots may look at."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from explainer.dialogue.acts import Act, Context, Intent
from explainer.dialogue.understanding.mentions import Mention
from explainer.dialogue.understanding.references import SURE, Reference, Resolver
from explainer.dialogue.understanding.segments import Segment
from explainer.dialogue.understanding.tagger import Role
from explainer.dialogue.understanding.words import LISTS, says
from explainer.model.case import Case
from explainer.model.findings import States, in_file_order


@dataclass(frozen=True)
class Request:
    segment: Segment
    context: Context
    resolver: Resolver
    label: str

    @property
    def case(self) -> Case:
        return self.context.case

    @property
    def intent(self) -> Intent:
        return Intent(self.label.partition(" ")[0])

    @property
    def topic(self) -> str:
        return self.label.partition(" ")[2]

    @property
    def last(self) -> Act:
        return self.context.history[-1] if self.context.history else Act(Intent.HELP)

    @property
    def focus(self) -> tuple[str, ...]:
        """What "it" may stand for: the variables of our question, the last request, or our last reply."""
        for act in (self.context.question, self.last):
            if act and (act.variables or act.assign):
                return (*act.variables, *act.assign)
        return self.context.mentioned[:1]

    def read_as(self, label: str) -> "Request":
        return replace(self, label=label)

    def says(self, *phrases: str) -> bool:
        return says(self.segment.words, phrases)

    def typed(self, role: Role) -> list[str]:
        return [self.resolver.line.typed(words) for words in self.segment.having(role)]

    def references(self, expected: Collection[str] = ()) -> list[Reference]:
        return self._resolved(self.segment.mentions, expected)

    def passed_over(self, expected: Collection[str] = (), least: float = SURE) -> list[Reference]:
        """Words that the tagger took for no mention, where they name a variable."""
        untagged = self._resolved(self.segment.passed_over, expected)
        return [found for found in untagged if found.variable and found.variable_chance >= least]

    def _resolved(self, mentions: Sequence[Mention], expected: Collection[str]) -> list[Reference]:
        implied = self.focus[0] if len(self.focus) == 1 else ""
        return self.resolver.resolve_all(mentions, implied, expected, "".join(self.typed(Role.UNIT)[:1]))

    def assignment(self, references: Iterable[Reference]) -> dict[str, States]:
        """Several mentions of one variable allow the states that they share, or else those of any."""
        is_choice = self.says("or") and not self.says(*LISTS["negators"])
        allowed: dict[str, set[str]] = {}
        for found in references:
            if found.variable in allowed and not is_choice and allowed[found.variable] & set(found.states):
                allowed[found.variable] &= set(found.states)
            elif found.states:
                allowed.setdefault(found.variable, set()).update(found.states)
        return {
            name: in_file_order(self.case.network, name, states) for name, states in allowed.items() if states
        }


def variables_of(references: Iterable[Reference]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(found.variable for found in references if found.variable))


def offered(*acts: Act) -> Act:
    """To be confirmed or chosen among, and not yet acted on."""
    if acts[0].intent in (Intent.CLARIFY, Intent.OUT_OF_SCOPE):
        return acts[0]
    return Act(Intent.CLARIFY, choices=tuple(replace(act, unused=()) for act in acts), unused=acts[0].unused)


def lacking(request: Request, found: Reference) -> Act:
    """The answer to a mention of nothing in the model, with whatever comes nearest."""
    if not found.mention.name:
        question = request.context.question
        return Act(Intent.CLARIFY, variables=question.variables if question else ())
    if found.topic == "treatment":
        return Act(Intent.OUT_OF_SCOPE, topic="treatment")
    name = request.resolver.line.typed(found.mention.name)
    nearest = tuple(link.variable for link in found.nearest)
    return Act(Intent.OUT_OF_SCOPE, variables=nearest, topic="not_in_model", text=found.topic or name)
