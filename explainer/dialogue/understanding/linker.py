"""Which variable and states a mention means.

The reader takes the mention, in its sentence, beside the words of each shortlisted variable. It scores
the variable, and says of each state whether the words allow it. So it weighs denials and opposites itself.
"""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from explainer.dialogue.understanding.encoder import read_for, softmax
from explainer.dialogue.understanding.lexicon import Kind, Lexicon
from explainer.dialogue.understanding.shortlist import Fit, Shortlister, first_scores
from explainer.dialogue.understanding.states import WAYS, StateSet, general_meanings, others
from explainer.dialogue.understanding.vocabulary import WINDOW, Matrix, vocabulary
from explainer.dialogue.understanding.words import Word, split_words
from explainer.guessing.overlay import guessed_fields, order_of

_SIDES = ("around", "mention", "quantity", "name", "state", "cue")
_OF_A_STATE = len(WAYS) + 7


_TRUST, _TRUST_IN_STATES = 0.7, 0.9  # the reader is too sure of lines that it has not seen
_WORTH_READING = 0.03
_DECIDED = 1.5  # the log of the odds, beyond which the reader is believed of any set of states
_ONE_OF_SEVERAL = 0.2  # the least chance, for each, on which a mention is taken to give several findings
_MOST_READ = 4  # variables
_MOST_STATES = 8
_LONGEST_NAME, _LONGEST_STATE = 12, 5  # in words
_WORTH_SHOWING = 0.55  # the least part of a synonym or cue that must be said
_NUMBERING = re.compile(r"^\d+\. ")  # of a survey's answers


class Link(NamedTuple):
    variable: str
    states: StateSet = ()  # none where only the variable is named
    chance: float = 1.0  # of the variable
    states_chance: float = 1.0  # given the variable
    is_one_of_several: bool = False  # as both of "D&V" are


class Pair(NamedTuple):
    """A mention and a variable, as the encoder reads them."""

    codes: list[int]
    marks: Matrix  # a row for each piece; the first has the shortlist's features
    places: list[int]  # of the piece that answers for each state; none where a number will decide


class Candidates:
    """The variables that one mention may mean, with the reader's scores for those that it has read."""

    def __init__(self, fit: Fit, cued: Collection[str]) -> None:
        """Those that are `cued` have a cue among its words, and are read however they score."""
        self.fit, self.first_scores = fit, first_scores(fit.features)
        self._cued = [at for at, variable in enumerate(fit.variables) if variable in cued]
        self.scores: dict[str, Matrix] = {}

    def prior(self, weights: Mapping[str, float]) -> Matrix:
        return np.log([weights[variable] for variable in self.fit.variables])

    def worth_reading(self, weights: Mapping[str, float]) -> list[int]:
        places = shortlisted(self.first_scores + self.prior(weights))
        return list(dict.fromkeys([*places, *self._cued[:_MOST_READ]]))


class Linker:
    def __init__(self, lexicon: Lexicon, shortlister: Shortlister) -> None:
        self._lexicon, self._network, self.shortlister = lexicon, lexicon.network, shortlister
        self._traits: dict[str, Matrix] = {}

    def read(self, wanted: Iterable[tuple[Candidates, Mapping[str, float]]]) -> None:
        """Score what `link` will need with these weights. Several mentions are read faster together."""
        new = [
            (each, at)
            for each, weights in wanted
            for at in each.worth_reading(weights)
            if each.fit.variables[at] not in each.scores
        ]
        for (each, at), own in zip(new, _scores([self.pair(each.fit, at) for each, at in new]), strict=True):
            each.scores[each.fit.variables[at]] = own

    def link(self, candidates: Candidates, weights: Mapping[str, float]) -> list[Link]:
        """The likeliest first. What their chances leave over is that of "nothing in the model".

        `weights` choose among the variables, but make it no likelier that one is meant at all. Where the
        words give several findings, there is a link for each, with a chance of its own.
        """
        self.read([(candidates, weights)])
        first, prior, read = candidates.first_scores, candidates.prior(weights), candidates.scores
        places = candidates.worth_reading(weights)
        variables = [candidates.fit.variables[at] for at in places]
        scores = first[places] + [_TRUST * read[variable][0] for variable in variables]
        chances = softmax(scores + prior[places]) * softmax(np.append(scores, 0))[:-1].sum()
        links = []
        for variable, chance in zip(variables, chances, strict=True):
            states, sureness = self._likeliest_states(variable, _TRUST_IN_STATES * read[variable][2:])
            links.append(Link(variable, states, float(chance), sureness))
        links.sort(key=lambda link: -link.chance)
        return _several(links, [read[link.variable][1] for link in links]) or links

    def _likeliest_states(self, variable: str, odds: Matrix) -> tuple[StateSet, float]:
        """Of what words can mean: no state, one, all but one, a group, or a stretch of the order."""
        network, states = self._network, self._network[variable].states
        if not len(odds):
            return (), 1.0
        order = order_of(network, variable)
        sets = [
            (),
            *((state,) for state in states),
            *(others(network, variable, (state,)) for state in states),
        ]
        sets += [group.states for group in network.phrasebook[variable].groups.values()]
        sets += [part for cut in range(len(order)) for part in (order[:cut], order[cut:])]
        if (np.abs(odds) > _DECIDED).all():
            sets.append(tuple(state for state, own in zip(states, odds, strict=True) if own > 0))
        rows = np.unique(
            [[state in own for state in states] for own in sets if len(own) < len(states)], axis=0
        )
        chances = softmax(rows @ odds)
        return tuple(compress(states, rows[chances.argmax()])), float(chances.max())

    def pair(self, fit: Fit, at: int) -> Pair:
        mention, variable = fit.mention, fit.variables[at]
        words, marks = self._mention_side(fit, variable)

        def show(shown: Sequence[Word], side: str, traits: Sequence[float] = (0,) * _OF_A_STATE) -> None:
            for word in shown:
                likeness = fit.comparison.heard[:, self.shortlister.likeness.column(word)]
                words.append(word)
                marks.append([*(side == each for each in _SIDES), word.is_capitals, *likeness, *traits])

        show([Word("\n", 0, 0), *self._names(fit, variable)], "name")
        starts = {}
        if not (mention.quantity and self._network.phrasebook[variable].bands):
            for state, (label, cue, traits) in self._states(fit, variable).items():
                starts[state] = len(words)
                show([Word("|", 0, 0), *label], "state", traits)
                show(cue, "cue", traits)
        codes, owners = vocabulary("reader").encode(words)
        found = {state: min(WINDOW - 1, 1 + int(np.searchsorted(owners, at))) for state, at in starts.items()}
        # A state that is not shown goes with the least like of those that are.
        places = [
            found.get(state, [*found.values()][-1]) for state in self._network[variable].states if found
        ]
        features = fit.features[at]
        by_piece = np.pad(np.array(marks, np.float32)[owners], ((1, 1), (len(features), 0)))
        by_piece[0, : len(features)] = features
        return Pair(codes, by_piece, places)

    def _mention_side(self, fit: Fit, variable: str) -> tuple[list[Word], list[list[float]]]:
        mention, rows = fit.mention, self.shortlister.rows[variable]
        keyed = [word for word in mention.words if word.key]
        accounted = dict(zip(keyed, fit.comparison.accounted[:, :, rows].max(axis=2).T, strict=False))
        keys = self._lexicon.keys_of(variable)
        words, marks = [*mention.before, *mention.words, *mention.after], []
        for word in words:
            side = (
                "quantity" if word in mention.quantity else "mention" if word in mention.words else "around"
            )
            likeness = accounted.get(word, [word.key in keys] * 2)
            marks.append(
                [*(side == each for each in _SIDES), word.is_capitals, *likeness, *[0] * _OF_A_STATE]
            )
        return words, marks

    def _likest(self, fit: Fit, rows: list[int]) -> tuple[tuple[Word, ...], Matrix]:
        """The words of the alias that the mention is most like, and how much of it is said."""
        if not rows:
            return (), np.zeros(2, np.float32)
        said, accounted, _ = fit.comparison
        row = rows[int((said[:, rows] + 0.3 * accounted[:, :, rows].mean(axis=1)).sum(axis=0).argmax())]
        return self.shortlister.aliases[row].whole, said[:, row]

    def _names(self, fit: Fit, variable: str) -> list[Word]:
        """Its label, and any other name that the mention is more like."""
        label = split_words(self._network.label(variable))[:_LONGEST_NAME]
        rows = [
            row for row in self.shortlister.rows[variable] if self.shortlister.aliases[row].kind is Kind.NAME
        ]
        name, said = self._likest(fit, rows)
        if _is_within(name, label) or said[1] < _WORTH_SHOWING:
            return label
        return [*label, Word(";", 0, 0), *name[:_LONGEST_STATE]]

    def _states(self, fit: Fit, variable: str) -> dict[str, tuple[list[Word], list[Word], list[float]]]:
        """The label of each, any other words for it that the mention is like, and its marks."""
        network, aliases, cosines = self._network, self.shortlister.aliases, fit.cosines[variable][2:]
        found, merits = {}, {}
        for place, state in enumerate(network[variable].states):
            label = split_words(_NUMBERING.sub("", network.state_label(variable, state)))[:_LONGEST_STATE]
            own = [row for row in self.shortlister.rows[variable] if state in aliases[row].states]
            value, of_value = self._likest(fit, [row for row in own if aliases[row].kind is Kind.VALUE])
            cue, of_cue = self._likest(fit, [row for row in own if aliases[row].kind is Kind.CUE])
            entry = network.phrasebook[variable].state(state)
            has_cues = entry.cues or "phrase" not in guessed_fields(network.phrasebook, variable, state)
            shown = [
                word
                for words, said in (
                    (value, of_value * (not entry.band or bool(entry.synonyms))),
                    (cue, of_cue * bool(has_cues)),
                )
                if said[1] >= _WORTH_SHOWING and not _is_within(words, label, exactly=True)
                for word in (Word(";", 0, 0), *words[:_LONGEST_STATE])
            ]
            by_meaning = cosines[place], cosines[place] - cosines.max()
            found[state] = label, shown, [*self._general(variable)[place], *of_value, *of_cue, *by_meaning]
            merits[state] = of_value.sum() + of_cue.sum() + cosines[place]
        if len(found) <= _MOST_STATES:
            return found
        ranked = sorted(found, key=merits.__getitem__, reverse=True)
        return {state: found[state] for state in (*ranked[: _MOST_STATES - 1], ranked[-1])}

    def _general(self, variable: str) -> Matrix:
        """For each state: whether it is the true one, the normal one and so on, and its rank."""
        if variable not in self._traits:
            meanings, order = general_meanings(self._network, variable), order_of(self._network, variable)
            ranks = dict(zip(order, np.linspace(-1, 1, len(order)), strict=True))
            self._traits[variable] = np.array(
                [
                    [*(state in meanings.get(way, ()) for way in WAYS), ranks.get(state, 0)]
                    for state in self._network[variable].states
                ]
            )
        return self._traits[variable]


def _several(links: list[Link], odds: list[float]) -> list[Link]:
    """The likeliest, with each that the reader takes for one of several; or none if it stands alone."""
    chances = [float(1 / (1 + np.exp(-own))) for own in odds]
    others = [(link, own) for link, own in zip(links[1:], chances[1:], strict=True) if own > _ONE_OF_SEVERAL]
    if not others:
        return []
    first = links[0], max(chances[0], links[0].chance + sum(link.chance for link, _ in others))
    return [link._replace(chance=own, is_one_of_several=True) for link, own in (first, *others)]


def shortlisted(scores: Matrix) -> list[int]:
    shares = softmax(scores)
    return [
        at
        for at in np.argsort(-shares)[:_MOST_READ].tolist()
        if shares[at] >= min(_WORTH_READING, shares.max())
    ]


def _is_within(words: Sequence[Word], label: Sequence[Word], exactly: bool = False) -> bool:
    if exactly:
        return {word.text for word in words} <= {word.text for word in label}
    return "".join(word.key for word in words) in "".join(word.key for word in label)


def _scores(pairs: list[Pair]) -> list[Matrix]:
    """For each: what to add to the variable's score; the log odds that it is one of several; each state's."""
    heads = read_for("linking", [pair.codes for pair in pairs], [pair.marks for pair in pairs])
    return [np.append(head[0], head[pair.places, 1]) for pair, head in zip(pairs, heads, strict=True)]
