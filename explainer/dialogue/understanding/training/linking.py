"""Fitting the shortlist, and what the reader learns of the variables that it picks."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby, islice
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, pad
from torch.nn.utils.rnn import pad_sequence

from explainer.dialogue.understanding.linker import Linker, shortlisted
from explainer.dialogue.understanding.mentions import Mention, mention_at
from explainer.dialogue.understanding.shortlist import Fit, prepare
from explainer.dialogue.understanding.tagger import Part, Status
from explainer.dialogue.understanding.training.corpus import Meaning
from explainer.dialogue.understanding.training.examples import Example, Examples
from explainer.dialogue.understanding.training.reader import Sample, Task, Text
from explainer.dialogue.understanding.training.subjects import Subject
from explainer.dialogue.understanding.vocabulary import WEIGHTS

_WRITTEN = 4  # times over
_GENERATED = 24_000
_FOR_THE_SHORTLIST = 36_000
_WIDTH, _EPOCHS, _BATCH = 48, 8, 128
_DOUBT = 0.003  # of any label
_UNPROMPTED = 0.25  # how often "it's low" follows talk of nothing
_MISLED = 0.2  # how often another mention follows talk of some variable
_WITHHELD = 0.035  # how often the right variable is left out, so that a near miss is seen to be one
_WITHHELD_NUMBER = 0.1
_SHIFTED = 0.2  # how often a mention's edge is a word out, as the tagger's may be


class Puzzle(NamedTuple):
    subject: Subject
    hypothesis: list[str]
    mention: Mention
    implied: str
    variable: str  # none for "nothing in the model"
    states: tuple[str, ...] | None
    withheld: str = ""


class Wanted(NamedTuple):
    first_scores: np.ndarray
    right: int  # the place of the right pair, counted from 1; 0 for "nothing in the model"
    allowed: dict[
        int, bool
    ]  # by the place of the piece that answers for each of its states, if they are known


def linking_task(examples: Examples, random: Random, share: float) -> Task:
    puzzles = [
        puzzle for _ in range(round(_WRITTEN * share) or 1) for puzzle in _puzzles(examples.written(), random)
    ]
    puzzles += islice(_puzzles(examples.generated("LINKED"), random), round(_GENERATED * share))
    random.shuffle(puzzles)
    shortlist = _fit_shortlist(puzzles[:_FOR_THE_SHORTLIST], random)
    np.savez(WEIGHTS / "shortlist.npz", *(parameter.detach().numpy() for parameter in shortlist.parameters()))
    samples = [_sample(puzzle, fit, shortlist) for puzzle, fit in _fitted(puzzles)]
    return Task("linking", 2, samples, _losses)


def _puzzles(examples: Iterable[Example], random: Random) -> Iterator[Puzzle]:
    for example in examples:
        meanings = [stretch.meaning for stretch in example.stretches]
        for meaning, own in groupby(range(len(meanings)), meanings.__getitem__):
            if meaning:
                mention = _mention(example, list(own), random)
                if not any(word.start in example.line.literals for word in mention.words):
                    yield _puzzle(example, mention, meaning, random)


def _mention(example: Example, places: list[int], random: Random) -> Mention:
    stretches, words = example.stretches, example.line.words
    if random.random() < _SHIFTED:
        beside = random.choice((places[0] - 1, places[0] - 1, places[-1] + 1))
        if len(places) > 1 and not words[places[0]].key and random.random() < 0.7:
            places = places[1:]
        elif 0 <= beside < len(words) and not stretches[beside].meaning and words[beside].text.isalpha():
            places = sorted([*places, beside])
    return mention_at(words, places, [stretches[place].part or Part.NAME for place in places])


def _puzzle(example: Example, mention: Mention, meaning: Meaning, random: Random) -> Puzzle:
    subject, variable, states = example.subject, meaning.variable, meaning.states
    # Whether "fever" alone is a topic or an event is for the request to say.
    if states == () and meaning.status is not Status.STATED and variable and subject.presence(variable):
        states = None
    puzzle = Puzzle(subject, example.hypothesis, mention, "", variable, states)
    if meaning.is_implied:
        is_unprompted = random.random() < _UNPROMPTED and not mention.quantity
        return puzzle._replace(variable="") if is_unprompted else puzzle._replace(implied=variable)
    if random.random() < _MISLED:
        puzzle = puzzle._replace(implied=random.choice([*subject.variables, *[variable] * 3]))
    is_withheld = random.random() < (_WITHHELD_NUMBER if mention.quantity else _WITHHELD)
    return puzzle._replace(variable="", withheld=variable) if is_withheld else puzzle


@cache
def _linker(subject: Subject) -> Linker:
    return Linker(subject.lexicon)


def _fitted(puzzles: list[Puzzle]) -> Iterator[tuple[Puzzle, Fit]]:
    for start in range(0, len(puzzles), _BATCH):
        batch = puzzles[start : start + _BATCH]
        prepare([puzzle.mention for puzzle in batch])
        for puzzle in batch:
            fit = _linker(puzzle.subject).shortlister.fit(puzzle.mention, puzzle.implied, puzzle.hypothesis)
            kept = [at for at, variable in enumerate(fit.variables) if variable != puzzle.withheld]
            if not puzzle.variable or puzzle.variable in fit.variables:
                yield (
                    puzzle,
                    fit._replace(variables=[fit.variables[at] for at in kept], features=fit.features[kept]),
                )


def _fit_shortlist(puzzles: list[Puzzle], random: Random) -> torch.nn.Module:
    choices = [
        (torch.from_numpy(fit.features), ["", *fit.variables].index(puzzle.variable))
        for puzzle, fit in _fitted(puzzles)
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
            loss = _choice_loss(scores, right)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            total += loss.item()
        print(f"shortlist, epoch {epoch}: loss {total / len(starts):.3f}", flush=True)
    return model


def _choice_loss(scores: Iterable[torch.Tensor], right: Iterable[int]) -> torch.Tensor:
    """ "Nothing in the model" comes first, and scores 0."""
    padded = pad_sequence(list(scores), batch_first=True, padding_value=-1e4)
    return cross_entropy(pad(padded, (1, 0)), torch.tensor(list(right)))


def _sample(puzzle: Puzzle, fit: Fit, shortlist: torch.nn.Module) -> Sample:
    """The right variable is added to a shortlist that missed it."""
    scores = shortlist(torch.from_numpy(fit.features)).detach().numpy()[:, 0]
    places = shortlisted(scores)
    right = fit.variables.index(puzzle.variable) if puzzle.variable else None
    if right is not None and right not in places:
        places = [*places[:-1], right] if len(places) > 2 else [*places, right]
    pairs = [_linker(puzzle.subject).pair(fit, at) for at in places]
    texts = [Text(pair.codes, pair.marks.astype(np.float16)) for pair in pairs]
    if right is None:
        return Sample(texts, Wanted(scores[places], 0, {}))
    answers = zip(
        pairs[places.index(right)].places, puzzle.subject.network[puzzle.variable].states, strict=False
    )
    allowed = {} if puzzle.states is None else {place: state in puzzle.states for place, state in answers}
    return Sample(texts, Wanted(scores[places], 1 + places.index(right), allowed))


def _losses(batch: list[Sample], scores: torch.Tensor) -> list[torch.Tensor]:
    starts = np.cumsum([0, *(len(text.codes) for sample in batch for text in sample.texts)])[:-1]
    counts, wanted = [len(sample.texts) for sample in batch], [sample.wanted for sample in batch]
    first = torch.from_numpy(np.concatenate([each.first_scores for each in wanted]))
    allowed = {
        int(starts[offset + each.right - 1]) + place: answer
        for each, offset in zip(wanted, np.cumsum([0, *counts]), strict=False)
        for place, answer in each.allowed.items()
    }
    chances = _DOUBT + (1 - 2 * _DOUBT) * torch.tensor(list(allowed.values()), dtype=torch.float)
    return [
        _choice_loss((first + scores[starts, 0]).split(counts), (each.right for each in wanted)),
        binary_cross_entropy_with_logits(scores[list(allowed), 1], chances, reduction="sum") / len(batch),
    ]
