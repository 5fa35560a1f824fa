"""From the tagger's chances to a line's requests, each with the things that it mentions."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from explainer.dialogue.understanding.encoder import softmax
from explainer.dialogue.understanding.lexicon import LITERAL, Line
from explainer.dialogue.understanding.mentions import Mention, Words
from explainer.dialogue.understanding.paths import best_path
from explainer.dialogue.understanding.spans import find_spans, near_mentions, tagged_mention, words_at
from explainer.dialogue.understanding.tagger import Role, Status, Tags, request_labels
from explainer.dialogue.understanding.vocabulary import Matrix
from explainer.dialogue.understanding.words import says

_COST_OF_A_CUT = 5.0  # between two requests, in the log of a chance
_COST_OF_NO_SENSE = 3.0
_OF_A_NEW_CASE = {Status.STATED: 5, Status.ANOTHERS: 0}  # the other case is now this one


@dataclass(frozen=True)
class Segment:
    """The words of one request."""

    words: Words
    labels: dict[str, float]  # with their chances, the likeliest first
    mentions: tuple[Mention, ...]
    passed_over: tuple[Mention, ...] = ()
    spans: tuple[tuple[Role, Words], ...] = ()

    @property
    def label(self) -> str:
        return next(iter(self.labels))

    def having(self, role: Role) -> list[Words]:
        return [words for own, words in self.spans if own is role]


def split_requests(line: Line, tags: Tags, unlikely: Collection[str]) -> list[Segment]:
    """`unlikely` are the labels that make little sense at this point in the conversation."""
    logs = np.log(tags.request + 1e-9) - _COST_OF_NO_SENSE * np.isin(request_labels(), list(unlikely))
    if request_labels()[logs[0].argmax()] == "observable" and not says(line.words[:-1], ".;\n"):
        logs[
            :, request_labels().index("observe")
        ] = -np.inf  # "only A, and B can be observed" records nothing
    spans = find_spans(line, tags)
    if any(request_labels()[at].startswith("reset") for at in logs.argmax(axis=1)):
        tags.status[:] *= [_OF_A_NEW_CASE.get(status, 1) for status in Status]
        tags.status[:] /= tags.status.sum(axis=1, keepdims=True)
    mentions = [tagged_mention(line, tags, places) for role, places in spans if role is Role.MENTION]
    passed_over = near_mentions(line, tags, {place for _, places in spans for place in places})
    segments = []
    for places in _runs(logs):
        words = words_at(line, places)
        chances = softmax(logs[places].mean(axis=0))
        labels = {request_labels()[at]: float(chances[at]) for at in np.argsort(-chances)[:4]}
        if words[0].text in ("yes", "no") and not any(word.key for word in words[1:]) and len(words) < 3:
            labels = {words[0].text: 1.0}  # they are also the names of states
        if line.literals and all(word.text in (LITERAL, ",", ";", ".", "\n") for word in line.words):
            labels = {"observe": 1.0}
        own, rest = (
            tuple(each for each in found if each.words[0] in words) for found in (mentions, passed_over)
        )
        parts = tuple((role, words_at(line, span)) for role, span in spans if span[0] in places)
        segments.append(Segment(words, labels, own, rest, parts))
    return segments


def _runs(logs: Matrix) -> list[list[int]]:
    """The places of each run of one label."""
    path = best_path(logs, _COST_OF_A_CUT * (1 - np.eye(logs.shape[1])))
    return [list(places) for _, places in groupby(range(len(path)), key=path.__getitem__)]
