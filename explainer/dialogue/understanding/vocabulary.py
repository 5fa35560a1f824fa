"""The word pieces that an encoder knows, and their vectors."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from explainer.dialogue.understanding.words import Word

Matrix = NDArray[np.float32]

WEIGHTS = Path(__file__).parent / "weights"
WINDOW = 160  # the most pieces that are read at once
HALF_RANGE = 7.5  # each number of a piece's vector is stored in four bits
_LONGEST_PIECE = 24
_PIECES_OF_A_WORD = 5


class Vocabulary:
    def __init__(self, name: str) -> None:
        with np.load(WEIGHTS / f"{name}-pieces.npz") as stored:
            pieces = stored["pieces"].tobytes().decode().split("\n")
            self._table, self._scales = stored["table"], stored["scales"]
        self.codes = {piece: code for code, piece in enumerate(pieces)}
        self.pieces_of = lru_cache(maxsize=16384)(self._pieces_of)

    def vectors(self, codes: Sequence[int] | slice) -> Matrix:
        packed = self._table[codes]
        return (np.hstack([packed >> 4, packed & 15]).astype(np.float32) - HALF_RANGE) * self._scales[codes]

    def enclosed(self, codes: Sequence[int]) -> list[int]:
        return [self.codes["[CLS]"], *codes[: WINDOW - 2], self.codes["[SEP]"]]

    def text_pieces(self, text: str) -> list[int]:
        return self.enclosed([code for word in text.split() for code in self.pieces_of(word)])

    def encode(self, words: Sequence[Word]) -> tuple[list[int], list[int]]:
        """The pieces, and the word of each but the first and last."""
        pieces = [self.word_pieces(word) for word in words]
        owners = [place for place, own in enumerate(pieces) for _ in own]
        return self.enclosed([code for own in pieces for code in own]), owners[: WINDOW - 2]

    def word_pieces(self, word: Word) -> tuple[int, ...]:
        """All numbers but 0 to 4, which name grades and answers, are one piece."""
        if word.is_number and word.text not in tuple("01234"):
            return self.pieces_of("7")
        return self.pieces_of("[SEP]" if word.text == "\n" else word.text)[:_PIECES_OF_A_WORD]

    def _pieces_of(self, word: str) -> tuple[int, ...]:
        """A word as its longest known pieces, from the left (WordPiece)."""
        codes: list[int] = []
        rest, prefix = word, ""
        while rest:
            lengths = range(min(len(rest), _LONGEST_PIECE), 0, -1)
            length = next((length for length in lengths if prefix + rest[:length] in self.codes), 0)
            if not length:
                return (*codes, self.codes["[UNK]"])
            codes.append(self.codes[prefix + rest[:length]])
            rest, prefix = rest[length:], "##"
        return tuple(codes)


vocabulary = cache(Vocabulary)
