"""The likeliest sequence of labels, where each step from one to the next has a cost (Viterbi, 1967)."""

import numpy as np

from explainer.dialogue.understanding.vocabulary import Matrix


def best_path(logs: Matrix, costs: np.ndarray) -> list[int]:
    """`logs` has a row for each word and a column for each label. `costs` has a row for the earlier label."""
    totals, came_from = logs[0], []
    for row in logs[1:]:
        arriving = totals[:, None] - costs
        came_from.append(arriving.argmax(axis=0))
        totals = arriving.max(axis=0) + row
    path = [int(totals.argmax())]
    for earlier in reversed(came_from):
        path.append(int(earlier[path[-1]]))
    return path[::-1]
