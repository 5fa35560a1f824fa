"""Something that a line speaks of, in its sentence."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from explainer.dialogue.understanding.lexicon import LITERAL
from explainer.dialogue.understanding.tagger import Part, Status
from explainer.dialogue.understanding.words import Word, is_negative, says

Words = tuple[Word, ...]

_BEFORE, _AFTER = 10, 5  # the most words around a mention that bear on it
_LONGEST_MENTION = 16


@dataclass(frozen=True)
class Mention:
    """Something spoken of, with what is said of it. "It's low" has no name."""

    words: Words
    name: Words = ()
    quantity: Words = ()
    before: Words = ()  # in its sentence
    after: Words = ()
    status: Status = Status.QUERIED
    chance: float = 1.0  # that its status is right

    @property
    def has_value(self) -> bool:
        return any((word.key or word.text == "+") and word not in self.name for word in self.words)

    @property
    def is_denied(self) -> bool:
        return is_negative(self.words)

    @property
    def is_literal(self) -> bool:
        return self.words[0].text == LITERAL


def mention_at(words: list[Word], places: list[int], parts: list[Part] | None = None) -> Mention:
    """With no `parts`, it is all a name."""
    own = tuple(words[place] for place in places[:_LONGEST_MENTION])
    parted = list(zip(own, parts or [Part.NAME] * len(own), strict=False))
    name = tuple(word for word, part in parted if part is Part.NAME)
    while name and not name[-1].key and name[-1].text not in (LITERAL, ")"):
        name = name[:-1]
    name = name if any(word.key or word.text == LITERAL for word in name) else ()
    quantity = tuple(word for word, part in parted if part is Part.QUANTITY)
    before = _to_a_stop(words[: places[0]][::-1][:_BEFORE])[::-1]
    return Mention(own, name, quantity, before, _to_a_stop(words[places[-1] + 1 :][:_AFTER]))


def with_shared_values(mentions: Sequence[Mention]) -> list[Mention]:
    """A bare name takes its neighbour's value in "A and B are both high" and "A is high, as is B"."""
    shared: list[Mention] = []
    for place, mention in enumerate(mentions):
        later = [each for each in mentions[place + 1 :] if each.has_value][:1]
        lenders = [
            each for each in later if says(each.words, ("both", "all")) and mention.words[0] in each.before
        ]
        if says((*mention.before[-3:], *mention.words), ("as is", "so is", "as was", "so was")):
            lenders = shared[-1:]
        if lenders and not mention.has_value:
            value = [word for word in lenders[0].words if word not in lenders[0].name]
            borrowed = tuple(word for word in value if word.text not in ("both", "all"))
            mention = replace(
                mention, words=(*mention.words, *borrowed), quantity=lenders[0].quantity, before=(), after=()
            )
        shared.append(mention)
    return shared


def _to_a_stop(words: list[Word]) -> Words:
    return tuple(takewhile(lambda word: word.text not in (".", "\n"), words))
