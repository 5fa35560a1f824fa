"""The linker's view of a mention, weighed by its exact words and by what the conversation expects."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from explainer.dialogue.understanding.doubts import checked_links, namesakes
from explainer.dialogue.understanding.lexicon import Kind, Lexicon, Line
from explainer.dialogue.understanding.linker import Candidates, Link, Linker
from explainer.dialogue.understanding.mentions import Mention
from explainer.dialogue.understanding.readings import is_age
from explainer.dialogue.understanding.shortlist import Fit
from explainer.dialogue.understanding.states import StateSet, general_meanings
from explainer.dialogue.understanding.words import VALUES, first_topic, is_general, is_negative, says

_EXPECTED = 6  # how many times likelier a variable is where the request expects one such as it
_FITTING = 8  # and where it is named exactly or implied, or can be observed
_NEVER = 1e-30
_CONFIRMABLE = 0.3  # the least chance of states that the phrasebook's agreement makes sure


class Weigher:
    """For one line."""

    def __init__(self, lexicon: Lexicon, linker: Linker, line: Line, hypothesis: Sequence[str]) -> None:
        self._lexicon, self._linker, self._network = lexicon, linker, lexicon.network
        self._line, self._hypothesis = line, hypothesis
        self._known: dict[tuple[Mention, str], Candidates] = {}

    def read_ahead(self, mentions: Iterable[tuple[Mention, str]], expected: Collection[str]) -> None:
        """For speed alone. Each mention comes with the variable that it may imply."""
        wanted = []
        for mention, implied in mentions:
            if not self._only_variable(mention, implied):
                candidates = self._candidates(mention, implied)
                wanted.append((candidates, self._weights(candidates.fit, implied, expected)))
        self._linker.read(wanted)

    def links(self, mention: Mention, implied: str, expected: Collection[str]) -> list[Link]:
        """The likeliest first."""
        only = self._only_variable(mention, implied)
        if only and mention.quantity and self._network.phrasebook[only].bands:
            return [Link(only)]
        candidates = self._candidates(mention, only or implied)
        if only in candidates.fit.variables:
            links = self._linker.link(candidates, dict.fromkeys(candidates.fit.variables, _NEVER) | {only: 1})
            links = [links[0]._replace(chance=1.0, is_one_of_several=False)]
        else:
            weights = self._weights(candidates.fit, implied, expected)
            links = self._linker.link(candidates, weights)
            if links[0].is_one_of_several:
                return self._each_checked(links, mention)
            links = self._levelled(links, mention, weights)
        links = checked_links([self._confirmed(link, mention) for link in links], mention, self._lexicon)
        return sorted(links, key=lambda link: -link.chance)

    def _candidates(self, mention: Mention, implied: str) -> Candidates:
        key = _without_anothers_denial(self._without_a_side(mention)), implied
        if key not in self._known:
            cued = [
                alias.variable
                for start, stop, aliases in self._line.matches
                for alias in aliases
                if alias.kind is Kind.CUE and set(self._line.words[start:stop]) <= set(mention.words)
            ]
            self._known[key] = Candidates(self._linker.shortlister.fit(*key, self._hypothesis), cued)
        return self._known[key]

    def _each_checked(self, links: list[Link], mention: Mention) -> list[Link]:
        """Of several findings, the number is that of the one with bands."""
        banded = [link for link in links if self._network.phrasebook[link.variable].bands]
        if not mention.quantity or not banded:
            return checked_links(links, mention, self._lexicon)
        meant = max(banded, key=lambda link: link.chance)
        rest = [link for link in links if link not in banded and mention.words != mention.quantity]
        return [meant, *checked_links(rest, replace(mention, quantity=()), self._lexicon)]

    def _without_a_side(self, mention: Mention) -> Mention:
        """The "right" of "right pleural effusion" does not say that all is well."""
        if any(
            word.text == "right"
            for match in self._line.matches
            if match.stop - match.start > 1
            for word in self._line.words[match.start : match.stop]
        ):
            return mention
        sides = [
            word
            for word, after in pairwise((*mention.words, *mention.after))
            if word.text == "right" and after.key
        ]
        return replace(
            mention, words=tuple(word for word in mention.words if word not in sides) or mention.words
        )

    def _only_variable(self, mention: Mention, implied: str) -> str:
        """An id before "=" leaves no choice, and nor does "it's low"."""
        before_a_sign = list(takewhile(lambda word: word.text != "=", mention.words))
        if (
            len(before_a_sign) < len(mention.words)
            and self._line.typed(before_a_sign) in self._network.variables
        ):
            return self._line.typed(before_a_sign)
        keyed = [word for word in mention.words if word.key and word.text not in ("now", "one")]
        return implied if all(word.is_number or is_general([word]) for word in keyed) else ""

    def _weights(self, fit: Fit, implied: str, expected: Collection[str]) -> dict[str, float]:
        mention, book = fit.mention, self._network.phrasebook
        exact = [alias for alias in self._lexicon.aliases_of(mention.words) if alias.kind is Kind.NAME]
        named = {alias.variable for alias in exact if is_negative(alias.whole) == mention.is_denied}
        if not mention.name or implied in namesakes(fit.variables, mention, self._lexicon):
            named.add(implied)
        return {
            name: _FITTING ** ((name in named) + (name in expected or book.known(name) == "now"))
            * _EXPECTED ** (name in expected)
            for name in fit.variables
        }

    def _levelled(self, links: list[Link], mention: Mention, weights: dict[str, float]) -> list[Link]:
        """Where nothing that was typed tells variables apart, only their weights do."""
        alike = namesakes([link.variable for link in links], mention, self._lexicon)
        is_its_id = self._line.typed([word for word in mention.words if word.key]) == links[0].variable
        if is_its_id or links[0].variable not in alike:
            return links
        each = sum(link.chance for link in links if link.variable in alike) / sum(
            weights[name] for name in alike
        )
        return [
            link._replace(chance=each * weights[link.variable]) if link.variable in alike else link
            for link in links
        ]

    def _confirmed(self, link: Link, mention: Mention) -> Link:
        is_an_age = mention.quantity and mention.words[-1].text == "old"
        if is_an_age and link.chance > 0.5 and is_age(self._network.phrasebook[link.variable]):
            return link._replace(chance=1.0)
        is_confirmed = link.states_chance > _CONFIRMABLE and link.states in self._by_the_book(
            mention, link.variable
        )
        return link._replace(states_chance=1.0) if is_confirmed else link

    def _by_the_book(self, mention: Mention, variable: str) -> list[StateSet]:
        """What a plain value means by the phrasebook, or else by the order of the states."""
        value = [
            word for word in mention.words if word.key and word not in mention.name and word.text != "now"
        ]
        if not value or is_negative((*mention.before[-3:], *mention.words)):
            return []
        own = [alias.states for alias in self._lexicon.aliases_of(value) if alias.variable == variable]
        if own:
            return own
        way = {"high": "above normal", "low": "below normal"}.get(first_topic(value, VALUES))
        return [states for name, states in general_meanings(self._network, variable).items() if name == way]


def _without_anothers_denial(mention: Mention) -> Mention:
    """In "spleen not felt, liver enlarged" the "not" is of the spleen alone."""
    commas = [at for at, word in enumerate(mention.before) if word.text in (",", ";")]
    if (
        not commas
        or not mention.name
        or says((*mention.before, *mention.words, *mention.after), ["or", "nor"])
    ):
        return mention
    is_postposed = any(
        one.key and other.text == "not" for one, other in pairwise(mention.before[: commas[-1]])
    )
    return replace(mention, before=mention.before[commas[-1] + 1 :]) if is_postposed else mention
