"""Two small transformer encoders in numpy.

"meaning" is a BERT (Devlin and others, 2019), which embeds short texts. "reader" is a DeBERTa (He and others,
2021), which tags lines and links mentions. They differ only in how they know where a piece is.
"""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from explainer.dialogue.understanding.vocabulary import WEIGHTS, Matrix, vocabulary
from explainer.inference.products import matrix_product

MAPS = ("attend", "mix", "widen", "narrow")
REACH = 32  # in pieces: the reader takes all greater distances as this one
_PIECES_AT_ONCE = 96  # of several short texts


class Encoder:
    def __init__(self, arrays: Mapping[str, np.ndarray]) -> None:
        self.arrays = dict(arrays)
        for each in MAPS:
            self.arrays[each] = self.arrays[each] * self.arrays[f"{each}_scale"]
        self._layers = range(len(self.arrays["attend"]))
        distances = self.arrays.get("distances")
        self._distances = (
            [] if distances is None else [self._by_head(distances, at)[:2] for at in self._layers]
        )

    def read(self, texts: Sequence[Matrix]) -> list[Matrix]:
        """A vector in context for each piece of each text."""
        batches: list[list[Matrix]] = [[]]
        for text in texts:
            if sum(map(len, batches[-1])) > _PIECES_AT_ONCE:
                batches.append([])
            batches[-1].append(text)
        return [state for batch in batches if batch for state in self._read_together(batch)]

    def _read_together(self, texts: Sequence[Matrix]) -> list[Matrix]:
        """No text sees another."""
        lengths = [len(text) for text in texts]
        owners, places = np.repeat(np.arange(len(texts)), lengths), np.arange(sum(lengths))
        apart = np.where(owners[:, None] == owners, np.float32(0), np.float32(-1e4))
        distances = np.clip(places[:, None] - places + REACH, 0, 2 * REACH - 1)
        if not self._distances:
            texts = [text + self.arrays["positions"][: len(text)] for text in texts]
        state = self._normalised(np.vstack(texts), 0)
        for layer in self._layers:
            heard = self._attention(state, layer, apart, distances)
            state = self._normalised(state + self._mapped(heard, "mix", layer), 2 * layer + 1)
            wide = gelu(self._mapped(state, "widen", layer))
            state = self._normalised(state + self._mapped(wide, "narrow", layer), 2 * layer + 2)
        return np.split(state, np.cumsum(lengths)[:-1])

    def _attention(self, state: Matrix, layer: int, apart: Matrix, distances: np.ndarray) -> Matrix:
        query, key, value = self._by_head(state, layer)
        scores, terms = query @ key.mT, 1
        if self._distances:
            asked_at, offered_at = self._distances[layer]
            places = np.arange(len(state))
            scores += (query @ offered_at.mT)[:, places[:, None], distances]
            scores += (key @ asked_at.mT)[:, places, distances]
            terms = 3
        shares = softmax(scores * (terms * query.shape[-1]) ** -0.5 + apart)
        return (shares @ value).transpose(1, 0, 2).reshape(len(state), -1)

    def _by_head(self, rows: Matrix, layer: int) -> Matrix:
        """Queries, keys and values."""
        projected = self._mapped(rows, "attend", layer)
        return projected.reshape(len(rows), 3, int(self.arrays["heads"]), -1).transpose(1, 2, 0, 3)

    def _mapped(self, rows: Matrix, name: str, layer: int) -> Matrix:
        return matrix_product(rows, self.arrays[name][layer]) + self.arrays[f"{name}_bias"][layer]

    def _normalised(self, rows: Matrix, step: int) -> Matrix:
        gain, bias = self.arrays["norms"][step]
        centred = rows - rows.mean(axis=1, keepdims=True)
        return centred / np.sqrt((centred * centred).mean(axis=1, keepdims=True)) * gain + bias


@cache
def encoder(name: str) -> Encoder:
    with np.load(WEIGHTS / f"{name}.npz") as stored:
        return Encoder(stored)


def read_for(task: str, texts: Sequence[list[int]], marks: Sequence[Matrix]) -> list[Matrix]:
    """The reader's scores for each piece of each text. A task has its own marks and head."""
    model, vectors = encoder("reader"), vocabulary("reader").vectors
    inputs = [
        vectors(text) + own @ model.arrays[f"{task}_marks"] for text, own in zip(texts, marks, strict=True)
    ]
    return [
        state @ model.arrays[f"{task}_head"] + model.arrays[f"{task}_bias"] for state in model.read(inputs)
    ]


def embed(texts: Sequence[str], model: Encoder) -> Matrix:
    """Unit vectors that lie close for texts of like meaning (Reimers and Gurevych, 2019)."""
    known = vocabulary("meaning")
    states = model.read([known.vectors(known.text_pieces(text)) for text in texts])
    return unit_length(np.array([state.mean(axis=0) for state in states]))


def unit_length(rows: Matrix) -> Matrix:
    return rows / np.linalg.norm(rows, axis=-1, keepdims=True)


def softmax(scores: Matrix) -> Matrix:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)


def gelu(rows: Matrix) -> Matrix:
    """By its tanh form, worked in one array."""
    found = rows * rows
    found *= 0.7978846 * 0.044715
    found += 0.7978846
    found *= rows
    np.tanh(found, out=found)
    found += 1
    found *= rows
    found *= 0.5
    return found
