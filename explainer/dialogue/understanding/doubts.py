"""What the reader cannot know, or is too ready to assume. Each check only ever makes the chat ask."""

import math
import re
from itertools import pairwise

from rapidfuzz.distance import LCSseq, Prefix

from explainer.dialogue.understanding.lexicon import Kind, Lexicon
from explainer.dialogue.understanding.linker import Link
from explainer.dialogue.understanding.mentions import Mention
from explainer.dialogue.understanding.readings import is_age
from explainer.dialogue.understanding.words import (
    LISTS,
    VALUES,
    Word,
    is_general,
    is_negative,
    joined,
    says,
    split_words,
    stem,
)
from explainer.guessing.lexicon import (
    ADJECTIVE,
    GERUND,
    NOUN,
    PARTICIPLE,
    PROPER,
    THIRD_PERSON,
    is_mostly,
)
from explainer.model.unit_names import is_period

_GUESS = 0.55  # the most chance that a guess has: it is offered, and not acted on
_ROOT, _LONGEST_ENDING, _SHORTEST_QUALIFIER = 4, 3, 3  # in letters
_VERBS = GERUND + THIRD_PERSON + PARTICIPLE
_ONLY_DONE = re.compile(r"\b(been done|is done|(is|are|s) in)$|\btried\b")


def as_a_guess(link: Link) -> Link:
    return link._replace(chance=min(link.chance, _GUESS))


def checked_links(links: list[Link], mention: Mention, lexicon: Lexicon) -> list[Link]:
    links = [link for link in links if not _is_something_else(mention, lexicon.keys_of(link.variable))]
    return [_with_doubts(link, mention, lexicon) for link in links]


def namesakes(variables: list[str], mention: Mention, lexicon: Lexicon) -> list[str]:
    """Those that "the temperature" fits alike: all have it as a name, or else as part of one."""
    words = _naming(mention)
    aliases = [alias for alias in lexicon.aliases_of(words) if alias.kind is not Kind.VALUE]
    named = {alias.variable for alias in aliases}
    if named or not words:
        are_alike = len(named) > 1 and len({is_negative(alias.whole) for alias in aliases}) == 1
        return [name for name in variables if name in named and are_alike]
    alike = [name for name in variables if {word.key for word in words} <= lexicon.keys_of(name)]
    labels = {name: {word.key for word in split_words(lexicon.network.label(name))} - {""} for name in alike}
    around = {word.key for word in (*mention.before, *mention.words, *mention.after)}
    if any(label <= around for label in labels.values()):
        return []
    return [name for name in alike if not any(other < labels[name] for other in labels.values())]


def _telling(mention: Mention) -> list[Word]:
    return [
        word
        for word in mention.words
        if word.key and word.text not in LISTS["reporting"] and not is_general([word])
    ]


def _naming(mention: Mention) -> list[Word]:
    return [word for word in _telling(mention) if word not in mention.quantity]


def _is_something_else(mention: Mention, own: set[str]) -> bool:
    """To an encoder PaO2 is much like PaCO2, "the eighties" like an age, and "left" like "right"."""
    formulas = [word for word in mention.name if word.key and not word.text.isalpha() and not word.is_number]
    if mention.quantity and formulas and own.isdisjoint(word.key for word in mention.name):
        return True
    if re.search(r"\bin the \w+ties$", joined((*mention.before, *mention.words))):
        return True
    for word, after in pairwise(mention.words):
        if word.text in LISTS["sides"] and word.key not in own and after.key in own:
            return LISTS["sides"][LISTS["sides"].index(word.text) ^ 1] in own
    return False


def _with_doubts(link: Link, mention: Mention, lexicon: Lexicon) -> Link:
    entry, own = lexicon.network.phrasebook[link.variable], lexicon.keys_of(link.variable)
    texts, telling = [word.text for word in mention.words], _telling(mention)
    strange = [word for word in telling if word.key not in own and word not in mention.quantity]
    is_misset = "=" in texts and any(word.start > mention.words[texts.index("=")].start for word in strange)
    lacks_a_verdict = bool(strange and entry.synonyms) and _lacks_the_verdict(link, mention, lexicon)
    is_unplaced = bool(mention.quantity and not entry.bands) and not _number_allows(link, mention, lexicon)
    is_no_reading = bool(entry.bands) and not telling and joined(mention.words) in ("yes", "no")
    if is_misset or lacks_a_verdict or is_unplaced or is_no_reading or _gives_no_result(mention, own):
        return link._replace(states=())
    if _has_two_senses(link, mention, lexicon) or _denies_what_goes_well(link, mention, lexicon):
        return link._replace(states=())
    is_unsupported = bool(telling) and all(word.key not in own for word in telling)
    if is_unsupported and entry.synonyms and not mention.quantity:  # the phrasebook has other words for it
        link = link._replace(states_chance=link.states_chance * link.chance)
    if is_unsupported and any(_only_begins_alike(word.key, key) for word in telling for key in own):
        link = as_a_guess(link)
    if _may_be_anothers(link, mention, lexicon) or _has_only_the_unit(link, mention, lexicon):
        link = as_a_guess(link)
    is_a_bare_period = mention.words == mention.quantity and is_period(texts[-1])  # it may be an age
    if is_a_bare_period and not is_age(entry):
        return as_a_guess(link)
    is_a_range = len(link.states) == 1 and _gives_a_range(mention)
    if is_a_range or (is_unsupported and bool(entry.bands) != bool(mention.quantity)):
        return link._replace(states_chance=min(link.states_chance, _GUESS))
    return link


def _may_be_anothers(link: Link, mention: Mention, lexicon: Lexicon) -> bool:
    """ "Mum's CRP" need not be the model's CRP, nor "discharge pressure" its "suction pressure"."""
    own, book = lexicon.keys_of(link.variable), lexicon.network.phrasebook
    head = next((word for word in _telling(mention) if _is_among(word.key, own) and not word.is_number), None)
    lead = [word for word in (*mention.before, *mention.words) if head and word.start < head.start]
    is_owner = joined(lead[-1:]) == "s"
    qualifier = lead[-1 - is_owner] if len(lead) > is_owner else None
    if not qualifier or not qualifier.key.isalpha() or len(qualifier.text) < _SHORTEST_QUALIFIER:
        return False
    if _is_among(qualifier.key, own) or is_general([qualifier]):
        return False
    if qualifier.text in (book.terms.subject.one, *LISTS["subjects"]):
        return False
    if is_owner or qualifier not in mention.words:
        return is_owner
    if not (qualifier.is_capitals or is_mostly(qualifier.text, NOUN + PROPER + GERUND + ADJECTIVE)):
        return False
    if mention.quantity and book[link.variable].bands:
        return True
    said = {word.key for word in mention.words} - {""}
    names = [each.words for each in lexicon.aliases if each.variable == link.variable and each.words[1:]]
    is_named = any(all(_is_among(word.key, said) for word in name) for name in names)
    return " " in book[link.variable].label and {qualifier, head} <= set(mention.name) and not is_named


def _has_only_the_unit(link: Link, mention: Mention, lexicon: Lexicon) -> bool:
    """ "600 ml of coffee" is no volume that the model has."""
    entry, own = lexicon.network.phrasebook[link.variable], lexicon.keys_of(link.variable)
    named = _naming(mention)
    has_a_unit = bool(mention.quantity) and mention.quantity[-1].text.isalpha()
    is_measured = has_a_unit and bool(entry.bands) and not is_period(mention.quantity[-1].text)
    has_a_noun = any(is_mostly(word.text, NOUN) for word in named)
    return is_measured and has_a_noun and not is_age(entry) and not any(_is_among(w.key, own) for w in named)


def _is_among(key: str, keys: set[str]) -> bool:
    """As it stands, or with either shortened, as "brg" is from "bearing"."""
    return key in keys or any(
        key[0] == other[0] and LCSseq.similarity(key, other) == min(len(key), len(other)) > 1
        for other in keys
    )


def _only_begins_alike(one: str, other: str) -> bool:
    """As "hypertonic" and "hypertrophy" do, unlike "hypertensive" and "hypertension"."""
    shared = Prefix.similarity(one, other)
    shorter, longer = sorted((len(one) - shared, len(other) - shared))
    return shared >= _ROOT and shorter > 1 and longer > _LONGEST_ENDING


def _number_allows(link: Link, mention: Mention, lexicon: Lexicon) -> bool:
    """The reader is not shown numbers. With no bands, one may name a state, or say how long or how often."""
    network = lexicon.network
    labels = {
        state: split_words(network.state_label(link.variable, state))
        for state in network[link.variable].states
    }
    numbers = {word.text for word in mention.quantity if word.is_number}
    ranges = [
        [float(word.text) for word in words if word.text.isdecimal()]
        for words in map(labels.get, link.states)
        if words
    ]
    if len(labels) > 2 and any(word.is_number for words in labels.values() for word in words):
        whole = [float(number) if number.isdecimal() else math.nan for number in numbers]
        return all(own and min(own) <= number <= max(own) for own in ranges for number in whole)
    if says(mention.words, ("grade", "stage", "type")) and not numbers & {"0"}:
        return True
    unit = [word.text for word in mention.words if word.start > mention.quantity[0].start]
    period = [text for text in unit if text not in ("a", "per", "/")][:1]
    return numbers <= lexicon.keys_of(link.variable) | {"0", "1"} or any(map(is_period, period))


def _has_two_senses(link: Link, mention: Mention, lexicon: Lexicon) -> bool:
    """The phrasebook gives "high" to states that differ, as where a name has two measures."""
    value = [word for word in mention.words if is_general([word])]
    senses = [set(each.states) for each in lexicon.aliases_of(value) if each.variable == link.variable]
    is_settled = bool(lexicon.aliases_of((*value, *mention.name)))
    return len(senses) > 1 and not set.intersection(*senses) and not is_settled


def _denies_what_goes_well(link: Link, mention: Mention, lexicon: Lexicon) -> bool:
    """To the reader "fine" means no, as it does of a fever, but not in "the webhooks are arriving fine"."""
    labels = [lexicon.network.state_label(link.variable, state).lower() for state in link.states]
    goes_well = any(
        verb.key in lexicon.keys_of(link.variable)
        and how.text in VALUES["good"]
        and is_mostly(verb.text, _VERBS)
        for verb, how in pairwise(mention.words)
    )
    return goes_well and not mention.is_denied and bool(labels) and set(labels) <= set(VALUES["no"])


def _gives_no_result(mention: Mention, own: set[str]) -> bool:
    """ "The ECG has been done" does not say what it showed, nor "tried rebooting" whether that helped."""
    is_about_doing = not own.isdisjoint(map(stem, ("done", "performed", "taken", "tried")))
    return not is_about_doing and _ONLY_DONE.search(joined(mention.words)) is not None


def _gives_a_range(mention: Mention) -> bool:
    """As "low to normal" does."""
    triples = zip(mention.words, mention.words[1:], mention.words[2:], strict=False)
    is_a_change = any(word.text == "from" for word in (*mention.before[-1:], *mention.words))
    return not is_a_change and any(
        by.text in ("to", "or") and is_general([one]) and is_general([other]) for one, by, other in triples
    )


def _lacks_the_verdict(link: Link, mention: Mention, lexicon: Lexicon) -> bool:
    """To feel the liver's edge is not to find an "irregular liver edge"."""
    first, *rest = split_words(lexicon.network.label(link.variable))
    said = {word.key for word in mention.words}
    if len(rest) < 2 or not (is_mostly(first.text, ADJECTIVE) or is_mostly(first.text, PARTICIPLE)):
        return False
    stating = [
        each for each in lexicon.aliases if each.variable == link.variable and each.kind is not Kind.NAME
    ]
    is_stated = first.key in said or any({word.key for word in each.words} <= said for each in stating)
    return not is_stated and not said.isdisjoint(word.key for word in rest if word.key)
