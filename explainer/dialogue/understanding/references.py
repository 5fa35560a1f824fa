"""What each mention of a request refers to."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from explainer.dialogue.understanding.doubts import as_a_guess
from explainer.dialogue.understanding.lexicon import Alias, Kind, Lexicon, Line
from explainer.dialogue.understanding.linker import Link, Linker
from explainer.dialogue.understanding.mentions import Mention, with_shared_values
from explainer.dialogue.understanding.readings import (
    Reading,
    place_quantity,
    read_quantity,
    with_bounds,
    with_unit_words,
)
from explainer.dialogue.understanding.states import StateSet
from explainer.dialogue.understanding.tagger import Status
from explainer.dialogue.understanding.weighing import Weigher
from explainer.dialogue.understanding.words import Word, is_general, is_negative, joined, says, split_words

SURE = 0.8  # the least chance on which the case is changed
LIKELY = 0.55  # and on which a question is answered

_WORTH_OFFERING = 0.04
_WORTH_NAMING = 0.25  # beside a number, which is most often of something else
_MOST_OFFERED = 3
_LACKING = 0.7
_SHORTEST_TELLING = 5  # in letters; "one" and "on" name states, but are said of anything


@dataclass(frozen=True)
class Reference:
    mention: Mention
    typed: str
    variable: str = ""  # none for something that the model lacks
    states: StateSet = ()
    variable_chance: float = 1.0
    chance: float = 1.0  # of the variable and its states
    nearest: tuple[Link, ...] = ()  # each variable worth offering
    reading: str = ""
    refused: str = ""  # a value, as typed, that could not be placed
    lacks_unit: bool = False
    topic: str = ""  # the phrasebook's name for what the model lacks

    @property
    def is_sure(self) -> bool:
        return bool(self.states) and self.chance >= SURE and self.mention.chance >= LIKELY


class Resolver:
    """For one line."""

    def __init__(self, lexicon: Lexicon, linker: Linker, line: Line, hypothesis: Sequence[str]) -> None:
        self._lexicon, self._network, self.line = lexicon, lexicon.network, line
        self._weigher = Weigher(lexicon, linker, line, hypothesis)

    def resolve_all(
        self, mentions: Sequence[Mention], implied: str, expected: Collection[str], unit: str
    ) -> list[Reference]:
        """`implied` is what "it" would stand for. `unit` was given apart from any number."""
        if not mentions:
            return []
        first, *rest = with_shared_values(mentions)
        if sum(bool(word.key) for word in first.name) > 1:
            implied = ""
        named = [(first, implied), *((mention, "") for mention in rest if mention.name)]
        self._weigher.read_ahead((each for each in named if not each[0].is_literal), expected)
        references = self._resolve(first, implied, expected, unit)
        for mention in rest:
            is_a_unit = set(mention.words) <= set(references[-1].mention.quantity)  # the F of "40 F"
            if not is_a_unit:
                last = references.pop()
                found = self._resolve(mention, self._carried(last, mention), expected, unit)
                references += [_in_view_of(last, found[0]), *found]
        return references

    def _carried(self, last: Reference, mention: Mention) -> str:
        """The variable of one mention, if the next may go on about it."""
        lead = (*mention.before[-3:], *mention.words)
        is_open = last.mention.status is not Status.STATED or not last.states
        is_near = says(lead, ("it", "now", "they")) or (last.mention.words[-1] in mention.before and is_open)
        is_near |= not last.mention.has_value and says(lead, (":", "?", "-", ")", ","))
        fits = not mention.quantity or self._network.phrasebook[last.variable].bands or not last.states
        return last.variable if is_near and fits and not mention.name else ""

    def aliases_of(self, found: Reference) -> list[Alias]:
        """Those of its variable that its name spells exactly."""
        return [
            each for each in self._lexicon.aliases_of(found.mention.name) if each.variable == found.variable
        ]

    def states_named(self, found: Reference) -> StateSet:
        """Those of its variable that one of its words spells exactly, as "scale" does not "no scale"."""
        for word in found.mention.words:
            for alias in self._lexicon.aliases_of([word]):
                if alias.variable == found.variable and alias.states and len(alias.whole) == 1:
                    return alias.states
        return ()

    def _resolve(
        self, mention: Mention, implied: str, expected: Collection[str], unit: str
    ) -> list[Reference]:
        """Most often just one."""
        article = [word for word in mention.before[-1:] if word.text == "the"]
        found = Reference(mention, self.line.typed([*article, *mention.words]))
        if mention.is_literal:
            alias = self.line.literals[mention.words[0].start]
            return [replace(found, variable=alias.variable, states=alias.states)]
        topic, share = self._topic(mention)
        if share > 0.5:
            return [replace(found, topic=topic)]
        links = self._weigher.links(mention, implied, expected)
        if topic and mention.status is Status.STATED:  # "lungs clear on auscultation" is no X-ray
            links = [as_a_guess(link) for link in links]
        if links and links[0].is_one_of_several:
            return [self._among(found, [link], unit) for link in links]
        lacking = 1 - sum(link.chance for link in links)
        nearest = [link for link in links[:_MOST_OFFERED] if link.chance > _WORTH_OFFERING]
        if lacking >= _LACKING or not nearest:
            nearest = [link for link in nearest if not mention.quantity or link.chance > _WORTH_NAMING]
            return [replace(found, variable_chance=lacking, chance=lacking, nearest=tuple(nearest))]
        besides = self._also_stated(mention, nearest[0].variable)
        return [self._among(found, own, unit) for own in (nearest, *([link] for link in besides))]

    def _also_stated(self, mention: Mention, linked: str) -> list[Link]:
        """The "tearing" of "abrupt tearing pain" is offered, though the reader took all for one finding."""
        if mention.status is not Status.STATED or mention.is_denied or mention.quantity:
            return []
        taken = self._lexicon.keys_of(linked)
        links = []
        for start, stop, (alias, *rivals) in self.line.matches:
            words = self.line.words[start:stop]
            is_left = all(word in mention.words and word.key not in taken for word in words)
            is_telling = len(joined(alias.words)) >= _SHORTEST_TELLING and not is_general(words)
            if is_left and is_telling and alias.states and not rivals:
                links.append(as_a_guess(Link(alias.variable, alias.states, is_one_of_several=True)))
        return links

    def _among(self, found: Reference, nearest: list[Link], unit: str) -> Reference:
        meanings = [self._as_meaning(found, link, unit) for link in nearest]
        placed = (link._replace(states=each.states) for link, each in zip(nearest, meanings, strict=True))
        return replace(meanings[0], nearest=tuple(placed))

    def _topic(self, mention: Mention) -> tuple[str, float]:
        """Anything in its name that the phrasebook says the model lacks, and how much of the name that is."""
        name = {word for word in mention.name if word.key}
        topic, most = "", 0
        for start, stop, aliases in self.line.matches:
            inside = len(name.intersection(self.line.words[start:stop]))
            if inside > most and all(alias.kind is Kind.TOPIC for alias in aliases):
                topic, most = aliases[0].variable, inside
        return topic, most / max(len(name), 1)

    def _is_in_name(self, word: Word, variable: str) -> bool:
        return word.text in (each.text for each in split_words(self._network.label(variable)))

    def _as_meaning(self, found: Reference, link: Link, unit: str) -> Reference:
        """A number is placed in its band, not guessed."""
        found = replace(found, variable=link.variable, variable_chance=link.chance)
        mention, entry = found.mention, self._network.phrasebook[link.variable]
        numbers = [
            word for word in mention.words if word.is_number and not self._is_in_name(word, link.variable)
        ]
        ids = [state for state in entry.bands if "_" in state and state in found.typed.split()]
        if ids:  # the figures in an id such as RF_8_9 are no reading
            return replace(found, states=tuple(ids), chance=link.chance)
        if not entry.bands or not (mention.quantity or numbers):
            return replace(found, states=link.states, chance=link.chance * link.states_chance)
        value = with_unit_words(self.line, mention.quantity or numbers[-1:], entry)
        value = with_bounds(self.line, value, mention.words)
        quantity, reading = read_quantity(self.line, value), Reading()
        if quantity and not entry.is_other_measure(joined(mention.words)):
            quantity = quantity._replace(unit=quantity.unit or unit)
            is_denied = is_negative(word for word in mention.words if word.start < value[0].start)
            reading = place_quantity(self._network, link.variable, quantity, is_denied)
            if not quantity.unit and says(self.line.words, map(str.lower, entry.other_units)):
                reading = Reading(lacks_unit=True)  # another number's unit may be meant for it too
        return replace(
            found,
            mention=replace(mention, quantity=tuple(value)),
            states=reading.states,
            chance=link.chance,
            reading=reading.number,
            refused="" if reading.states else self.line.typed(value),
            lacks_unit=reading.lacks_unit,
        )


def _in_view_of(earlier: Reference, later: Reference) -> Reference:
    """ "BP was low, now it's normal" puts the first in the past. "Fever: ask her mother" only names one."""
    if later.variable != earlier.variable:
        return earlier
    if says((*later.mention.before[-3:], *later.mention.words), ["now"]):
        return replace(earlier, mention=replace(earlier.mention, status=Status.PAST, chance=1))
    is_its_value = not later.mention.name and later.mention.status is not Status.PAST
    return replace(earlier, states=()) if is_its_value and not earlier.mention.has_value else earlier
