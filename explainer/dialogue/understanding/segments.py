"""From the tagger's chances to a line's requests, each with the things that it mentions."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from explainer.dialogue.understanding.encoder import softmax
from explainer.dialogue.understanding.lexicon import Line
from explainer.dialogue.understanding.mentions import Mention, Words
from explainer.dialogue.understanding.spans import find_spans, near_mentions, tagged_mention, words_at
from explainer.dialogue.understanding.tagger import Role, Status, Tags, request_labels
from explainer.dialogue.understanding.vocabulary import Matrix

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
        own, rest = (
            tuple(each for each in found if each.words[0] in words) for found in (mentions, passed_over)
        )
        parts = tuple((role, words_at(line, span)) for role, span in spans if span[0] in places)
        segments.append(Segment(words, labels, own, rest, parts))
    return segments


def _runs(logs: Matrix) -> list[list[int]]:
    """The places of each run of one label, on the best path when every change has a cost (Viterbi)."""
    totals, came_from = logs[0], []
    for row in logs[1:]:
        after_a_cut = totals.max() - _COST_OF_A_CUT
        came_from.append(np.where(totals >= after_a_cut, np.arange(len(row)), totals.argmax()))
        totals = np.maximum(totals, after_a_cut) + row
    path = [totals.argmax()]
    for earlier in reversed(came_from):
        path.insert(0, earlier[path[0]])
    return [list(places) for _, places in groupby(range(len(path)), key=path.__getitem__)]
