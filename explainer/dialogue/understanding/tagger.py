"""What each word of a line is doing, as the reader sees it.

Beside the words, it is shown which of them are the network's own. It is never shown which variable they
name, so it serves any network.
"""

from collections.abc import Collection, Iterator
from enum import StrEnum, auto
from typing import NamedTuple

import numpy as np

from explainer.dialogue.understanding.encoder import encoder, read_for, softmax
from explainer.dialogue.understanding.lexicon import LITERAL, Kind, Lexicon, Line
from explainer.dialogue.understanding.vocabulary import Matrix, vocabulary
from explainer.dialogue.understanding.words import Word

_MARKS = 4 + 2 * len(Kind)

_PASSAGE = 72  # pieces, after which a long text is cut at the next sentence's end
_LONGEST_PASSAGE = 150


class Role(StrEnum):
    NONE = auto()
    MENTION = auto()  # begins to speak of a variable, or of a thing that could be one
    MORE = auto()  # goes on with the mention before it, if there is one
    UNIT = auto()  # one that is given apart from its number
    CHANCE = auto()  # or a factor, or a count
    ACTION = auto()
    TEXT = auto()  # a file's name, words to filter by, or a word to keep
    DOWN = auto()  # "below", "how low"


class Part(StrEnum):
    """Of a mention."""

    NAME = auto()
    VALUE = auto()
    QUANTITY = auto()  # a number, with its bound and unit


class Status(StrEnum):
    """The assertion classes of the i2b2 2010 task, extended."""

    STATED = auto()
    UNCERTAIN = auto()
    SUPPOSED = auto()
    QUERIED = auto()
    PLANNED = auto()
    PAST = auto()
    ANOTHERS = auto()


class Tags(NamedTuple):
    """Chances, with a row for each word."""

    request: Matrix
    role: Matrix
    status: Matrix
    part: Matrix


def request_labels() -> list[str]:
    return encoder("reader").arrays["labels"].tolist()


def head_sizes(labels: int) -> list[int]:
    return [labels, len(Role), len(Status), len(Part)]


def tag(line: Line, marks: Matrix) -> Tags:
    rows = []
    for passage in _passages(line.words):
        codes, owners = vocabulary("reader").encode(line.words[passage])
        (by_piece,) = read_for("tagging", [codes], [np.pad(marks[passage][owners], ((1, 1), (0, 0)))])
        rows.append(by_piece[1 + np.searchsorted(owners, range(passage.stop - passage.start))])
    scores = np.vstack(rows)
    return Tags(*map(softmax, np.hsplit(scores, np.cumsum(head_sizes(len(request_labels())))[:-1])))


def mark_words(line: Line, lexicon: Lexicon, hypothesis: Collection[str]) -> Matrix:
    """For each word: whether it is in capitals, what it is part of, and what kinds of name have it."""
    marks = np.zeros((len(line.words), _MARKS), np.float32)
    for place, word in enumerate(line.words):
        marks[place, 0] = word.is_capitals
        marks[place, 3] = word.text == LITERAL and line.literals[word.start].variable in hypothesis
        marks[place, 4 : 4 + len(Kind)] = [kind in lexicon.kinds.get(word.key, ()) for kind in Kind]
    for start, stop, aliases in line.matches:
        marks[start, 1] = 1
        marks[start + 1 : stop, 2] = 1
        marks[start:stop, 3] = any(alias.variable in hypothesis for alias in aliases)
        marks[start:stop, -len(Kind) :] = [any(alias.kind is kind for alias in aliases) for kind in Kind]
    return marks


def _passages(words: list[Word]) -> Iterator[slice]:
    start = size = 0
    for place, word in enumerate(words, 1):
        size += len(vocabulary("reader").word_pieces(word))
        is_full = size > _LONGEST_PASSAGE or (size > _PASSAGE and word.text in (".", "\n"))
        if is_full or place == len(words):
            yield slice(start, place)
            start, size = place, 0
