"""What the reader learns to tag."""

from itertools import islice

import numpy as np
import torch

from explainer.dialogue.understanding.lexicon import Kind
from explainer.dialogue.understanding.tagger import Part, Role, Status, head_sizes, mark_words
from explainer.dialogue.understanding.training.corpus import Stretch, known_labels
from explainer.dialogue.understanding.training.examples import Example, Examples
from explainer.dialogue.understanding.training.reader import Sample, Task, Text
from explainer.dialogue.understanding.vocabulary import WINDOW, vocabulary
from explainer.dialogue.understanding.words import Word, is_general

_WRITTEN, _LABELLED = 8, 8  # times over
_GENERATED = 110_000
_WEIGHT_OF_REQUESTS = 1.5
_SMOOTHING = 0.01


def tagging_task(examples: Examples, share: float) -> Task:
    lines = [line for _ in range(round(_WRITTEN * share)) for line in examples.written(is_varied=True)]
    lines += [line for _ in range(round(_LABELLED * share)) for line in examples.labelled()]
    lines += islice(examples.generated("LINE"), round(_GENERATED * share))
    samples = [sample for sample in map(_sample, lines) if len(sample.wanted) < WINDOW]
    return Task("tagging", samples[0].wanted.shape[1], samples, _losses)


def _losses(batch: list[Sample], scores: torch.Tensor) -> list[torch.Tensor]:
    """Each line's request counts alike, however long the line."""
    sizes, allowed = head_sizes(len(known_labels())), [sample.wanted for sample in batch]
    wanted = torch.from_numpy(np.vstack(allowed)).split(sizes, dim=1)
    by_piece = [_by_piece(*pair) for pair in zip(scores.split(sizes, dim=1), wanted, strict=True)]
    words = np.array([own[:, : sizes[0]].any(axis=1).sum() for own in allowed], np.float32)
    shares = torch.from_numpy(np.repeat(1 / words, [len(own) for own in allowed])) / max(len(batch), 50)
    rest = [
        own.sum() / want.any(dim=1).sum().clamp(min=48) for own, want in zip(by_piece, wanted, strict=True)
    ]
    return [_WEIGHT_OF_REQUESTS * (by_piece[0] * shares).sum(), *rest[1:]]


def _by_piece(scores: torch.Tensor, allowed: torch.Tensor) -> torch.Tensor:
    """Less the log of the chance of any allowed class. Pieces with none allowed count for nothing."""
    logs = scores.log_softmax(-1)
    losses = -logs.masked_fill(~allowed, -1e4).logsumexp(-1) - _SMOOTHING * logs.clamp(min=-9).mean(-1)
    return losses * allowed.any(-1)


def _sample(example: Example) -> Sample:
    """Wanted are the classes, of each head in turn, that each word's first piece may have."""
    words, labels = example.line.words, known_labels()
    codes, owners = vocabulary("reader").encode(words)
    request, role, status, part = (np.zeros((len(words), size), bool) for size in head_sizes(len(labels)))
    for place, stretch in enumerate(example.stretches):
        request[place, [labels.index(label) for label in stretch.labels]] = True
        own = _role(stretch, example.stretches[place - 1] if place else None)
        role[place] = [each is own for each in Role]
        if stretch.meaning:
            status[place, list(Status).index(stretch.meaning.status)] = True
            part[place] = [each in _parts(words[place], stretch, example) for each in Part]
    allowed = np.hstack([request, role, status, part])[owners] & (np.diff(owners, prepend=-1) > 0)[:, None]
    marks = mark_words(example.line, example.subject.lexicon, example.hypothesis)[owners].astype(bool)
    return Sample([Text(codes, np.pad(marks, ((1, 1), (0, 0))))], np.pad(allowed, ((1, 1), (0, 0))))


def _role(stretch: Stretch, before: Stretch | None) -> Role | None:
    if not stretch.meaning:
        return stretch.role
    return Role.MORE if before and before.meaning is stretch.meaning else Role.MENTION


def _parts(word: Word, stretch: Stretch, example: Example) -> tuple[Part, ...]:
    """The corpus does not part names from values, but some words leave no doubt."""
    if stretch.part:
        return (stretch.part,)
    kinds = example.subject.lexicon.kinds.get(word.key, set())
    if is_general([word]) and Kind.NAME not in kinds:
        return (Part.VALUE,)
    assert stretch.meaning
    is_only_named = stretch.meaning.states == () and stretch.meaning.status in (
        Status.QUERIED,
        Status.PLANNED,
    )
    return (
        (Part.NAME,)
        if is_only_named or (Kind.NAME in kinds and Kind.VALUE not in kinds)
        else (Part.NAME, Part.VALUE)
    )
