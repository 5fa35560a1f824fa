"""The best path, and the mentions that it gives."""

from itertools import pairwise, product

import numpy as np
import pytest

from explainer.dialogue.understanding.lexicon import Lexicon
from explainer.dialogue.understanding.paths import best_path
from explainer.dialogue.understanding.spans import find_spans, words_at
from explainer.dialogue.understanding.tagger import Role, Tags
from tests.support import bundled

OUTSIDE, BEGINS, GOES_ON = (0.98, 0.01, 0.01), (0.01, 0.98, 0.01), (0.01, 0.01, 0.98)


@pytest.mark.parametrize("seed", range(20))
def test_the_best_path_agrees_with_enumeration(seed):
    random = np.random.default_rng(seed)
    logs, costs = random.normal(size=(1 + seed % 5, 3)), random.exponential(size=(3, 3))

    def worth(path):
        return logs[range(len(logs)), path].sum() - sum(costs[step] for step in pairwise(path))

    assert tuple(best_path(logs, costs)) == max(product(range(3), repeat=len(logs)), key=worth)


@pytest.mark.parametrize(
    ("text", "chances", "mentions"),
    [
        ("film looks clear", [BEGINS, (0.6, 0, 0.4), GOES_ON], ["film looks clear"]),
        ("cough since yesterday", [BEGINS, OUTSIDE, (0.4, 0.02, 0.58)], ["cough"]),
        ("dry cough", [(0.4, 0.6, 0), (0, 0.55, 0.45)], ["dry cough"]),
        ("breathless smoker", [BEGINS, BEGINS], ["breathless", "smoker"]),
    ],
)
def test_doubt_about_one_word_neither_splits_a_mention_nor_makes_one(text, chances, mentions):
    line = Lexicon(bundled("asia")).read(text)
    roles = np.pad(chances, ((0, 0), (0, len(Role) - 3)))
    spans = find_spans(line, Tags(None, roles, None, None))
    assert [line.typed(words_at(line, places)) for _, places in spans] == mentions
