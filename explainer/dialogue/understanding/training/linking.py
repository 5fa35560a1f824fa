"""Fitting the shortlist, and what the reader learns of the variables that it picks."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits

from explainer.dialogue.understanding.likeness import TextVectors
from explainer.dialogue.understanding.linker import Linker, shortlisted
from explainer.dialogue.understanding.shortlist import Fit, Shortlister, prepare
from explainer.dialogue.understanding.training.embedding import half_of, tune_embeddings
from explainer.dialogue.understanding.training.examples import Examples
from explainer.dialogue.understanding.training.puzzles import Puzzle, choice_loss, puzzles_of
from explainer.dialogue.understanding.training.reader import Sample, Task, Text
from explainer.dialogue.understanding.vocabulary import WEIGHTS

_WRITTEN = 4  # times over
_GENERATED = 30_000
_FOR_THE_SHORTLIST = 50_000
_WIDTH, _EPOCHS, _BATCH = 48, 8, 128
_DOUBT = 0.003  # of any label


class Wanted(NamedTuple):
    first_scores: np.ndarray
    right: list[int]  # the places of the right pairs
    allowed: dict[tuple[int, int], bool]  # by pair, and the piece that answers for one of its states


def linking_task(examples: Examples, random: Random, share: float) -> Task:
    halves = tune_embeddings(puzzles_of(examples.written(), random), random)
    passes = range(round(_WRITTEN * share) or 1)
    puzzles = [puzzle for _ in passes for puzzle in puzzles_of(examples.written(), random)]
    puzzles += islice(puzzles_of(examples.generated("LINKED"), random), round(_GENERATED * share))
    random.shuffle(puzzles)
    shortlist = _fit_shortlist(_fitted(puzzles[:_FOR_THE_SHORTLIST], halves), random)
    np.savez(WEIGHTS / "shortlist.npz", *(parameter.detach().numpy() for parameter in shortlist.parameters()))
    return Task("linking", 2, [_sample(*each, shortlist) for each in _fitted(puzzles, halves)], _losses)


def _fitted(puzzles: list[Puzzle], halves: list[TextVectors]) -> Iterator[tuple[Puzzle, Fit, Linker]]:
    """A network is embedded as a stranger's would be: by an encoder that was tuned on other networks."""
    by_subject = defaultdict(list)
    for puzzle in puzzles:
        by_subject[puzzle.subject].append(puzzle)
    for subject, own in by_subject.items():
        vectors = halves[1 - half_of(subject)]
        linker = Linker(subject.lexicon, Shortlister(subject.lexicon, vectors))
        prepare([puzzle.mention for puzzle in own], vectors)
        for puzzle in own:
            fit = linker.shortlister.fit(puzzle.mention, puzzle.implied, puzzle.hypothesis)
            kept = [at for at, variable in enumerate(fit.variables) if variable != puzzle.withheld]
            fit = fit._replace(variables=[fit.variables[at] for at in kept], features=fit.features[kept])
            if puzzle.meant.keys() <= set(fit.variables):
                yield puzzle, fit, linker


def _fit_shortlist(fitted: Iterator[tuple[Puzzle, Fit, Linker]], random: Random) -> torch.nn.Module:
    choices = [
        (torch.from_numpy(fit.features), [fit.variables.index(variable) for variable in puzzle.meant])
        for puzzle, fit, _ in fitted
    ]
    linear, activation = torch.nn.Linear, torch.nn.GELU("tanh")
    first = linear(choices[0][0].shape[1], _WIDTH)
    model = torch.nn.Sequential(first, activation, linear(_WIDTH, _WIDTH), activation, linear(_WIDTH, 1))
    starts = range(0, len(choices), _BATCH)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 8e-3, total_steps=_EPOCHS * len(starts))
    for epoch in range(_EPOCHS):
        total = 0.0
        random.shuffle(choices)
        for start in starts:
            features, right = zip(*choices[start : start + _BATCH], strict=True)
            scores = model(torch.cat(features))[:, 0].split([len(own) for own in features])
            loss = choice_loss(scores, right)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            total += loss.item()
        print(f"shortlist, epoch {epoch}: loss {total / len(starts):.3f}", flush=True)
    return model


def _sample(puzzle: Puzzle, fit: Fit, linker: Linker, shortlist: torch.nn.Module) -> Sample:
    """The right variables are added to a shortlist that missed them."""
    scores = shortlist(torch.from_numpy(fit.features)).detach().numpy()[:, 0]
    places = shortlisted(scores)
    places += [at for at in map(fit.variables.index, puzzle.meant) if at not in places]
    pairs = [linker.pair(fit, at) for at in places]
    right = [places.index(fit.variables.index(variable)) for variable in puzzle.meant]
    allowed = {
        (at, piece): state in states
        for at, (variable, states) in zip(right, puzzle.meant.items(), strict=True)
        for piece, state in zip(pairs[at].places, puzzle.subject.network[variable].states, strict=False)
        if states is not None
    }
    allowed |= {(at, 0): at in right and len(right) > 1 for at in range(len(pairs))}  # "is one of several"
    texts = [Text(pair.codes, pair.marks.astype(np.float16)) for pair in pairs]
    return Sample(texts, Wanted(scores[places], right, allowed))


def _losses(batch: list[Sample], scores: torch.Tensor) -> list[torch.Tensor]:
    starts = np.cumsum([0, *(len(text.codes) for sample in batch for text in sample.texts)])[:-1]
    counts, wanted = [len(sample.texts) for sample in batch], [sample.wanted for sample in batch]
    first = torch.from_numpy(np.concatenate([each.first_scores for each in wanted]))
    allowed = {
        int(starts[offset + pair]) + piece: answer
        for each, offset in zip(wanted, np.cumsum([0, *counts]), strict=False)
        for (pair, piece), answer in each.allowed.items()
    }
    chances = _DOUBT + (1 - 2 * _DOUBT) * torch.tensor(list(allowed.values()), dtype=torch.float)
    return [
        choice_loss((first + scores[starts, 0]).split(counts), (each.right for each in wanted)),
        binary_cross_entropy_with_logits(scores[list(allowed), 1], chances, reduction="sum") / len(batch),
    ]
