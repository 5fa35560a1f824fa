"""How like some typed words are to each of a network's names, in spelling and in meaning."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel, LCSseq, Prefix

from explainer.dialogue.understanding.encoder import Encoder, embed, encoder, unit_length
from explainer.dialogue.understanding.lexicon import Alias
from explainer.dialogue.understanding.vocabulary import Matrix, vocabulary
from explainer.dialogue.understanding.words import Word

_LONGEST_RUN = 5  # of words that are typed as one, or as their initials
_MOST_TEXTS = 20_000  # whose vectors are kept


class Comparison(NamedTuple):
    """Each array has a row for spelling and one for meaning."""

    said: Matrix  # how much of each alias the typed words say
    accounted: Matrix  # for each typed word, how well each alias accounts for it
    heard: Matrix  # for each of the network's words, its likeness to any that was typed


class Likeness:
    def __init__(self, aliases: Sequence[Alias]) -> None:
        spellings = {word.key: word.text for alias in aliases for word in alias.words}
        self._keys = list(spellings)
        self._columns = {key: column for column, key in enumerate(spellings)}
        self._lengths = np.array([len(key) for key in spellings])
        self._vectors = np.array([_word_vector(text) for text in spellings.values()])
        owners, self._shortened = defaultdict(set), defaultdict(set)
        # Each alias as the columns of its words, padded with one that is like nothing and weighs nothing.
        self._table = np.full((len(aliases), max(len(alias.words) for alias in aliases)), len(spellings))
        for row, alias in enumerate(aliases):
            columns = [self._columns[word.key] for word in alias.words]
            self._table[row, : len(columns)] = columns
            for word in alias.words:
                owners[word.key].add(alias.variable)
            for short, places in _shortenings(alias.words):
                self._shortened[short].update(columns[places])
        rarity = np.array([*(len(owners[key]) ** -0.4 for key in spellings), 0], np.float32)[self._table]
        self._weights = rarity / rarity.sum(axis=1, keepdims=True)

    def compare(self, words: Sequence[Word]) -> Comparison:
        """Of the words that have a key. The rest count among initials, as the O of SOB does."""
        spelt = self._spelling(words)[[bool(word.key) for word in words]]
        meant = np.maximum(
            spelt, np.array([_word_vector(word.text) for word in words if word.key]) @ self._vectors.T
        )
        by_key = np.pad(np.array([spelt, meant], np.float32), ((0, 0), (0, 0), (0, 1)))
        heard = by_key.max(axis=1)
        said = (heard[:, self._table] * self._weights).sum(axis=-1)
        return Comparison(said, by_key[:, :, self._table.T].max(axis=2), heard)

    def column(self, word: Word) -> int:
        """In `Comparison.heard`."""
        return self._columns.get(word.key, -1)

    def _spelling(self, words: Sequence[Word]) -> Matrix:
        keys = [word.key for word in words]
        lengths = np.array([len(key) for key in keys])[:, None]
        shorter, longer = np.minimum(lengths, self._lengths), np.maximum(lengths, self._lengths)
        overall = process.cdist(keys, self._keys, scorer=Indel.normalized_similarity)
        start = process.cdist(keys, self._keys, scorer=Prefix.similarity)
        in_order = process.cdist(keys, self._keys, scorer=LCSseq.similarity)
        is_slip = (overall == 1) | ((overall >= 0.8) & (shorter >= 4))
        shares_a_root = (
            (start >= 5) | ((start >= 4) & (start >= shorter - 1)) | ((start == 3) & (shorter == 3))
        )
        is_abbreviation = (start >= 1) & (in_order == shorter) & (shorter >= 3)
        spelt = np.select(
            [is_slip, shares_a_root, is_abbreviation], [overall, 0.6 + 0.3 * start / longer, 0.45]
        )
        for short, places in _shortenings(words):
            if short in self._columns:
                spelt[places, self._columns[short]] = 0.9
        for place, word in enumerate(words):
            columns = list(self._shortened.get(word.text, ()))
            spelt[place, columns] = np.maximum(spelt[place, columns], 0.85)
        return spelt


def _shortenings(words: Sequence[Word]) -> list[tuple[str, slice]]:
    """Runs of words as their initials, and pairs as one word. Two initials count only for the whole."""
    found = []
    for start in range(len(words) - 1):
        found.append((words[start].text + words[start + 1].key, slice(start, start + 2)))
        for stop in range(start + 2, min(len(words), start + _LONGEST_RUN) + 1):
            if stop - start > 2 or len(words) == 2:
                found.append(("".join(word.text[0] for word in words[start:stop]), slice(start, stop)))
    return found


@lru_cache(maxsize=8192)
def _word_vector(word: str) -> Matrix:
    known = vocabulary("meaning")
    return unit_length(known.vectors(list(known.pieces_of(word))).mean(axis=0))


class TextVectors:
    """A network's labels are embedded when they are first wanted, and then kept."""

    def __init__(self, model: Encoder | None = None) -> None:
        self._model = model
        self._kept: dict[str, Matrix] = {}

    def __call__(self, texts: Sequence[str]) -> Matrix:
        if len(self._kept) > _MOST_TEXTS:
            self._kept = {}
        vectors = {text: self._kept.get(text) for text in texts}
        new = [text for text, vector in vectors.items() if vector is None]
        if new:
            embedded = dict(zip(new, embed(new, self._model or encoder("meaning")), strict=True))
            vectors.update(embedded)
            self._kept.update(embedded)
        return np.array([vectors[text] for text in texts])


text_vectors = TextVectors()
