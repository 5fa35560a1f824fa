"""The few variables that a mention may mean.

Each variable is described by how it matches the mention, never by what it is, and a small network scores the
descriptions. So it serves any network with no training for it.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from explainer.dialogue.understanding.encoder import gelu
from explainer.dialogue.understanding.lexicon import Kind, Lexicon
from explainer.dialogue.understanding.likeness import Comparison, Likeness, TextVectors, text_vectors
from explainer.dialogue.understanding.mentions import Mention
from explainer.dialogue.understanding.readings import is_age, quantity_fit
from explainer.dialogue.understanding.vocabulary import WEIGHTS, Matrix
from explainer.dialogue.understanding.words import is_general, joined, split_words
from explainer.model.units import conversion

_SMALL_NETWORK = 100  # in a larger one, only those with the likest words are compared by meaning
_POOL = 16
_STATES_BY_MEANING = 24


class Fit(NamedTuple):
    """One mention against a network."""

    mention: Mention
    variables: list[str]
    features: Matrix  # a row for each of them
    comparison: Comparison
    cosines: dict[str, Matrix]  # with a variable's label, its synonyms, and each state


class Shortlister:
    def __init__(self, lexicon: Lexicon, vectors: TextVectors = text_vectors) -> None:
        self._lexicon, self._network, self._vectors = lexicon, lexicon.network, vectors
        self.aliases = [alias for alias in lexicon.aliases if alias.kind is not Kind.TOPIC]
        self.likeness = Likeness(self.aliases)
        owners = [alias.variable for alias in self.aliases]
        self._starts = [row for row, owner in enumerate(owners) if not row or owner != owners[row - 1]]
        self._variables = [owners[row] for row in self._starts]
        stops = [*self._starts[1:], len(owners)]
        self.rows = dict(zip(self._variables, map(range, self._starts, stops), strict=True))
        is_telling = np.array([not is_general(alias.words) for alias in self.aliases])
        kinds = np.array([alias.kind.value for alias in self.aliases])
        is_value = kinds == Kind.VALUE
        self._masks = [kinds == Kind.NAME, kinds == Kind.CUE, is_value & is_telling, is_value & ~is_telling]
        self._texts: dict[str, list[str]] = {}

    def warm_up(self) -> None:
        if len(self._variables) <= _SMALL_NETWORK:
            self._vectors([text for variable in self._variables for text in self.texts_of(variable)])

    def fit(self, mention: Mention, implied: str, hypothesis: Sequence[str]) -> Fit:
        """`implied` is the variable that a mention with no name may be about."""
        words = mention.words if any(word.key for word in mention.words) else split_words("nothing")
        comparison = self.likeness.compare([word for word in words if word.text[-1].isalnum()])
        by_words = self._by_words(mention, comparison, [not word.is_number for word in words if word.key])
        pool = np.arange(len(self._variables))
        if len(pool) > _SMALL_NETWORK:
            is_wanted = [name == implied or name in hypothesis[:1] for name in self._variables]
            pool = np.argsort(-by_words.sum(axis=1) - 100 * np.array(is_wanted), kind="stable")[:_POOL]
        variables = [self._variables[at] for at in pool]

        texts = [self.texts_of(variable) for variable in variables]
        vectors = self._vectors([query_of(mention), *(text for own in texts for text in own)])
        cosines = np.split(vectors[1:] @ vectors[0], np.cumsum([len(own) for own in texts])[:-1])
        by_meaning = np.array([[own[0], own[1], own[2:].max(), own.max()] for own in cosines])
        best = np.column_stack([by_meaning[:, -1], by_meaning[:, 0], by_words[pool, :10].max(axis=1)])
        traits = self._traits(mention, variables, implied, hypothesis)
        features = np.hstack([by_words[pool], by_meaning, best - best.max(axis=0), traits], dtype=np.float32)
        return Fit(mention, variables, features, comparison, dict(zip(variables, cosines, strict=True)))

    def _by_words(self, mention: Mention, comparison: Comparison, is_a_word: list[bool]) -> Matrix:
        """For each kind of alias, the most that is said of one; then how well all account for the words."""
        accounted = comparison.accounted[:, is_a_word if any(is_a_word) else slice(None)]
        exact = {id(alias) for alias in self._lexicon.aliases_of(mention.words)}
        is_exact = [id(alias) in exact for alias in self.aliases]
        scores = np.vstack([comparison.said, comparison.said * accounted.mean(axis=1), is_exact])
        by_kind = np.vstack([scores * mask for mask in self._masks[:3]] + [scores[:1] * self._masks[3]])
        together = np.maximum.reduceat(accounted * ~self._masks[3], self._starts, axis=2)
        coverage = [together.mean(axis=1), together.max(axis=1), together.min(axis=1)]
        return np.vstack([np.maximum.reduceat(by_kind, self._starts, axis=1), *coverage]).T

    def _traits(
        self, mention: Mention, variables: list[str], implied: str, hypothesis: Sequence[str]
    ) -> list[list[float]]:
        """Where a variable is named exactly, no other is tried for the unit, which may load the library."""
        named = {alias.variable for alias in self._lexicon.aliases_of(mention.name)}
        rows, is_measured = [], bool(mention.quantity)
        for name in variables:
            entry = self._network.phrasebook[name]
            nearness, unit = quantity_fit(entry, mention.quantity)
            is_tried = bool(unit and entry.unit) and (name in named or not named)
            rows.append(
                [
                    *(name == implied, name in hypothesis, entry.known == "now"),
                    *(bool(entry.synonyms), bool(entry.normal)),
                    *(is_measured, bool(entry.bands), is_age(entry) and is_measured),
                    *(nearness, bool(unit), is_tried and conversion(entry, unit) is not None),
                    *(1 / len(mention.words), 1 / len(self._network[name].states)),
                ]
            )
        return rows

    def texts_of(self, variable: str) -> list[str]:
        """A state whose label tells nothing of its variable has an empty text."""
        if variable not in self._texts:
            network, states = self._network, self._network[variable].states
            label = split_words(network.label(variable))
            synonyms = split_words(", ".join(network.phrasebook[variable].synonyms[:4]))
            texts = [joined(label), joined(synonyms or label)]
            for state in states:
                words = split_words(network.state_label(variable, state))
                is_telling = not is_general(words) and not any(word.is_number for word in words)
                texts.append(joined(words) if is_telling and len(states) <= _STATES_BY_MEANING else "")
            self._texts[variable] = texts
        return self._texts[variable]


def prepare(mentions: Sequence[Mention], vectors: TextVectors = text_vectors) -> None:
    """Embed them together, which takes little longer than one alone."""
    vectors([query_of(mention) for mention in mentions if not mention.is_literal])


def query_of(mention: Mention) -> str:
    return joined(word for word in mention.words if not word.is_number and word.text[-1].isalnum())


@cache
def _layers() -> list[Matrix]:
    with np.load(WEIGHTS / "shortlist.npz") as stored:
        return list(stored.values())


def first_scores(features: Matrix) -> Matrix:
    """The log of each variable's odds against "nothing in the model"."""
    first, first_bias, second, second_bias, last, last_bias = _layers()
    hidden = gelu(gelu(features @ first.T + first_bias) @ second.T + second_bias)
    return (hidden @ last.T + last_bias)[:, 0]
