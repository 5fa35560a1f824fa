"""Mentions with what they mean, from which linking is learned."""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch.nn.functional import cross_entropy, pad
from torch.nn.utils.rnn import pad_sequence

from explainer.dialogue.understanding.mentions import Mention, mention_at
from explainer.dialogue.understanding.states import StateSet
from explainer.dialogue.understanding.tagger import Part, Role, Status
from explainer.dialogue.understanding.training.corpus import Meaning
from explainer.dialogue.understanding.training.examples import Example
from explainer.dialogue.understanding.training.subjects import Subject

_UNPROMPTED = 0.25  # how often "it's low" follows talk of nothing
_MISLED = 0.2  # how often another mention follows talk of some variable
_WITHHELD = 0.035  # how often the right variable is left out, so that a near miss is seen to be one
_WITHHELD_NUMBER = 0.1
_SHIFTED = 0.2  # how often a mention's edge is a word out, as the tagger's may be
_MERGED = 0.5  # and how often two that are next to each other are also taken as one
_STRAY = 0.05  # and how often a word of a line's chatter is taken for one
_LONGEST_GAP = 2  # in words, between mentions that may be merged


class Puzzle(NamedTuple):
    subject: Subject
    hypothesis: list[str]
    mention: Mention
    meant: dict[str, StateSet | None]  # empty for "nothing in the model"; None where the states are unknown
    implied: str = ""
    withheld: str = ""


def puzzles_of(examples: Iterable[Example], random: Random) -> Iterator[Puzzle]:
    for example in examples:
        for places, meanings in _spans(example, random):
            mention = _mention(example, places, random)
            if not any(word.start in example.line.literals for word in mention.words):
                yield _puzzle(example, mention, meanings, random)


def _spans(example: Example, random: Random) -> Iterator[tuple[list[int], list[Meaning]]]:
    """The places and meanings of each mention, and of some that the tagger might find in error."""
    stretches, words = example.stretches, example.line.words
    runs = groupby(range(len(words)), lambda place: stretches[place].meaning)
    spans = [(list(places), [meaning, *meaning.also]) for meaning, places in runs if meaning]
    yield from spans
    for (first, earlier), (second, later) in pairwise(spans):
        gap, meanings = words[first[-1] + 1 : second[0]], [*earlier, *later]
        is_near = len(gap) <= _LONGEST_GAP and all(word.text.isalpha() for word in gap)
        are_findings = all(each.variable and each.status is Status.STATED for each in meanings)
        is_one_reading = sum(not each.states for each in meanings) <= 1
        if is_near and are_findings and is_one_reading and random.random() < _MERGED:
            yield list(range(first[0], second[-1] + 1)), meanings
    chatter = [at for at, word in enumerate(words) if stretches[at].role is Role.NONE and word.key]
    if spans and chatter and random.random() < _STRAY:
        yield [random.choice(chatter)], [Meaning("", (), Status.STATED)]


def _mention(example: Example, places: list[int], random: Random) -> Mention:
    stretches, words = example.stretches, example.line.words
    if random.random() < _SHIFTED:
        beside = random.choice((places[0] - 1, places[0] - 1, places[-1] + 1))
        if len(places) > 1 and not words[places[0]].key and random.random() < 0.7:
            places = places[1:]
        elif 0 <= beside < len(words) and not stretches[beside].meaning and words[beside].text.isalpha():
            places = sorted([*places, beside])
    return mention_at(words, places, [stretches[place].part or Part.NAME for place in places])


def _puzzle(example: Example, mention: Mention, meanings: list[Meaning], random: Random) -> Puzzle:
    subject, variable = example.subject, meanings[0].variable
    meant = {each.variable: _known_states(each, subject) for each in meanings if each.variable}
    puzzle = Puzzle(subject, example.hypothesis, mention, meant)
    if meanings[0].is_implied:
        is_unprompted = random.random() < _UNPROMPTED and not mention.quantity
        return puzzle._replace(meant={}) if is_unprompted else puzzle._replace(implied=variable)
    if random.random() < _MISLED:
        puzzle = puzzle._replace(implied=random.choice([*subject.variables, *[variable] * 3]))
    if random.random() < (_WITHHELD_NUMBER if mention.quantity else _WITHHELD):
        rest = {name: states for name, states in meant.items() if name != variable}
        return puzzle._replace(meant=rest, withheld=variable)
    return puzzle


def _known_states(meaning: Meaning, subject: Subject) -> StateSet | None:
    """Whether "fever" alone is a topic or an event is for the request to say."""
    is_only_named = meaning.states == () and meaning.status is not Status.STATED
    return None if is_only_named and subject.presence(meaning.variable) else meaning.states


def choice_loss(scores: Iterable[torch.Tensor], right: Iterable[list[int]]) -> torch.Tensor:
    """ "Nothing in the model" comes last, and scores 0. Several right variables share the chance."""
    padded = pad(pad_sequence(list(scores), batch_first=True, padding_value=-1e4), (0, 1))
    shares = np.zeros(padded.shape, np.float32)
    for row, places in zip(shares, right, strict=True):
        row[places or -1] = 1 / (len(places) or 1)
    return cross_entropy(padded, torch.from_numpy(shares))
