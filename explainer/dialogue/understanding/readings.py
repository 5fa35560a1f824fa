"""A number as people say it ("over 11.5 kPa", "4 to 6", "120 over 80"), and the states that it stands for."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from explainer.dialogue.plausibility import is_implausible
from explainer.dialogue.understanding.lexicon import Line
from explainer.dialogue.understanding.states import StateSet
from explainer.dialogue.understanding.words import LISTS, Word, joined, split_words
from explainer.model.conversions import UNCHANGED
from explainer.model.errors import ExplainerError
from explainer.model.findings import as_tuple, read_finding
from explainer.model.network import Network
from explainer.model.phrasebook import VariableWords
from explainer.model.unit_names import is_period, is_same_unit, is_unit, parts
from explainer.model.units import conversion, rival_units, with_unit

_BOUNDS = {
    "below": "at_least",
    "above": "at_most",
    "at_most": "above",
    "at_least": "below",
}  # and their denials
_TRAILING = ("+", "or more", "or less", "or over", "or under", "or above", "or below")
_LONGEST_UNIT, _LONGEST_BOUND = 6, 3  # in words
_AFTER_A_UNIT = ("/", "per", "or", "and", "+", "plus", "old", "ago", "each", "daily", "weekly", "annually")
_SECOND_NUMBER = re.compile(
    r"\s*(?:(?P<pair>/|over\b)|-|–|to\b|and\b|or\b)\s*(?P<number>\d[\d.,]*)", re.IGNORECASE
)
_RATE = re.compile(r"(?P<amount>.*?)\s*(?:/|\bper |\ban? |\bevery |\beach )\s*(?P<period>\w+)", re.IGNORECASE)
_YEARS_OLD = re.compile(r"(?i)\W*(?:years?\W*old|yrs?(?:\W*old)?|y/?o|y)")
_ADULT = 16
_TOP_AGE_BAND = (30, 100)  # where it begins, if the bands are in years


class Quantity(NamedTuple):
    number: str
    unit: str = ""
    bound: str = ""  # one of `_BOUNDS`
    upper: str = ""  # the 6 of "4 to 6"
    second: str = ""  # the "/80" of 120/80


class Reading(NamedTuple):
    states: StateSet = ()  # none where the number cannot be used
    number: str = ""  # with its unit, if that is not the variable's
    lacks_unit: bool = False


def is_age(entry: VariableWords) -> bool:
    return "age" in entry.label.lower().split()


def with_unit_words(line: Line, value: Sequence[Word], entry: VariableWords) -> list[Word]:
    """The words of a number and its whole unit, wherever the tagger ended them."""
    numbers = [place for place, word in enumerate(line.words) if word in value and word.is_number]
    for first in numbers[:1] + numbers[-1:]:
        for stop in range(first + 1 + _LONGEST_UNIT, first + 1, -1):
            unit = line.words[first + 1 : stop]
            is_letter = joined(unit) in ("c", "f", "g", "l") and not is_age(entry)
            is_whole = bool(unit) and unit[-1].text not in ("(", ".", ",", ":", "\n")
            is_rate = len(unit) == 2 and unit[0].text in ("a", "per") and is_period(unit[1].text)
            is_age_in = len(unit) == 2 and is_period(unit[0].text) and unit[1].text == "old"
            is_attached = len(unit) == 1 and _is_attached(unit[0], line.words[first])
            is_listed = is_unit(line.typed(unit), in_prose=True)
            if is_whole and (is_letter or is_rate or is_age_in or is_attached or is_listed):
                rest = [word for word in value if word.start > unit[-1].start]
                is_other_talk = not any(
                    word.text in _AFTER_A_UNIT or is_period(word.text) or word.is_number for word in rest
                )
                return sorted(
                    {*value, *unit} - set(rest if is_other_talk else ()), key=lambda word: word.start
                )
    return list(value)


def _is_attached(word: Word, number: Word) -> bool:
    """The w of "12w" is a unit even if it is not known, unlike the M of "63M"."""
    return word.start == number.end and word.text.isalpha() and word.text not in ("m", "f")


def with_bounds(line: Line, value: Sequence[Word], mention: Sequence[Word]) -> list[Word]:
    """With any "over", "or more" or "up by" that the tagger left out, since it changes what is meant."""
    start, stop = line.words.index(value[0]), line.words.index(value[-1]) + 1
    before, after = (
        line.words[max(start - _LONGEST_BOUND, 0) : start],
        line.words[stop : stop + _LONGEST_BOUND],
    )
    moves = [word.text for word in mention if word.text in ("up", "down", "by")]
    leading = {*moves, *(phrase for kind in _BOUNDS for phrase in LISTS[kind])} - set(_TRAILING)
    lead = next((before[at:] for at in range(len(before)) if joined(before[at:]) in leading), [])
    is_a_pair = len(before) > len(lead) and before[-len(lead) - 1].is_number  # "120 over 80"
    trail = next((after[:size] for size in (1, 2) if joined(after[:size]) in _TRAILING), [])
    return [*([] if is_a_pair else lead), *value, *trail]


def read_quantity(line: Line, value: Sequence[Word]) -> Quantity | None:
    """None if there is no number, or if words before it say something else of it, as in "up 3"."""
    place = next((at for at, word in enumerate(value) if word.is_number), None)
    if place is None and value[0].text not in ("a", "one"):
        return None
    first = value[place or 0]
    before = joined(word for word in value[: place or 0] if word.text not in (*LISTS["roughly"], "between"))
    bound = next((kind for kind in _BOUNDS if before in LISTS[kind]), "")
    currency = before if before in ("£", "$", "€") else ""
    if before and not bound and not currency:
        return None
    quantity = Quantity(first.text if first.is_number else "1", bound=bound)
    rest = line.text[first.end : value[-1].end]
    if "hundred" in line.typed([first]) and re.fullmatch(r"\d+00 and \d\d?", joined(value)):
        return Quantity(str(int(first.text) + int(value[-1].text)))
    second = _SECOND_NUMBER.match(rest)
    if second:
        rest = rest[second.end() :]
        quantity = quantity._replace(**{"second" if second["pair"] else "upper": second["number"]})
    for kind in ("at_most", "at_least"):
        for ending in LISTS[kind]:
            if ending in rest:
                rest, quantity = rest.replace(ending, ""), quantity._replace(bound=kind)
    if value[-1].text in LISTS["roughly"] and value[-1].text != "old":
        rest = rest.removesuffix(value[-1].text)
    if rest.startswith(" and a half") and quantity.number.isdecimal():
        rest, quantity = rest.removeprefix(" and a half"), quantity._replace(number=f"{quantity.number}.5")
    return quantity._replace(unit=currency + rest.strip(" ()"))


def quantity_fit(entry: VariableWords, value: Sequence[Word]) -> tuple[float, str]:
    """How near a number is to the bands, from 0 to 1, and its unit. Nothing where there are no bands."""
    numbers = [place for place, word in enumerate(value) if word.is_number]
    if not numbers or not entry.bands:
        return 0, ""
    edges = [
        abs(edge) for band in entry.bands.values() for edge in (band.low, band.high) if math.isfinite(edge)
    ]
    number = abs(_plain(value[numbers[0]].text))
    nearness = max((min(edge, number) / max(edge, number) for edge in edges if edge), default=0)
    return nearness, "".join(word.text for word in value[numbers[-1] + 1 :])


def place_quantity(network: Network, variable: str, quantity: Quantity, is_denied: bool) -> Reading:
    words = network.phrasebook[variable]
    if is_denied and not quantity.bound:
        return Reading()
    if is_denied:
        quantity = quantity._replace(bound=_BOUNDS[quantity.bound])
    unit = _own_unit(words, quantity)
    convert = conversion(words, unit)
    if not convert:
        return Reading()
    try:
        numbers = [_plain(number) for number in (quantity.number, quantity.upper) if number]
        if not quantity.unit and any(rival_units(words, number) for number in numbers):
            return Reading(lacks_unit=True)
        if not unit and is_implausible(network, variable, quantity.number):
            return Reading()
        if quantity.bound or quantity.upper:
            return Reading(_within(words, quantity.bound, [float(convert(number)) for number in numbers]))
        number = f"{quantity.number}/{quantity.second}" if quantity.second else quantity.number
        finding = read_finding(network, variable, with_unit(number, "" if convert is UNCHANGED else unit))
    except (ExplainerError, ValueError, OverflowError):
        return Reading()
    return Reading(as_tuple(finding.states), finding.original or (finding.reading or "").removesuffix(".0"))


def _own_unit(words: VariableWords, quantity: Quantity) -> str:
    """Less what the variable implies: an annual mileage is as well given in "km a year"."""
    edges = [edge for band in words.bands.values() for edge in (band.low, band.high) if math.isfinite(edge)]
    if quantity.unit == "%" and not words.unit and edges and min(edges) >= 0 and 1 < max(edges) <= 100:
        return ""
    if _YEARS_OLD.fullmatch(quantity.unit) or (quantity.unit == "years" and is_age(words)):
        top = max(band.low for band in words.bands.values())
        is_in_years = _TOP_AGE_BAND[0] <= top <= _TOP_AGE_BAND[1] and _plain(quantity.number) >= _ADULT
        return "" if is_in_years and not words.unit else "years"
    unit = re.sub(
        r"(?i)^-|\W*\bold$|(?<=[^\s/])\s+[HL]$", "", quantity.unit
    )  # a laboratory flags with H and L
    rate = _RATE.fullmatch(unit)
    if not rate or not is_period(rate["period"]) or len(parts(words.unit)) > 1:
        return unit
    own_words = split_words(f"{words.label} {words.question} {words.reading}")
    return rate["amount"] if any(is_same_unit(word.text, rate["period"]) for word in own_words) else unit


def _plain(number: str) -> float:
    """A comma before three digits groups thousands; any other is a decimal mark."""
    return float(re.sub(r",(?=\d{3})", "", number).replace(",", "."))


def _within(words: VariableWords, bound: str, limits: list[float]) -> StateSet:
    """The states whose bands hold any reading within a bound or a range, unless that is all of them."""
    least, most = min(limits), max(limits)
    least, most = {
        "": (least, most),
        "below": (-math.inf, math.nextafter(most, -math.inf)),
        "at_most": (-math.inf, most),
        "above": (_next_reading(words, least), math.inf),
        "at_least": (least, math.inf),
    }[bound]
    fits = tuple(state for state, band in words.bands.items() if band.low <= most and band.high > least)
    return fits if len(fits) < len(words.bands) else ()


def _next_reading(words: VariableWords, limit: float) -> float:
    """Over 3 is 4 or more only where a band that ends at 4 is called "0 to 3": its readings are whole."""
    for state, band in words.bands.items():
        is_named = f"{limit:g}" in re.findall(r"[\d.]+", words.state(state).label or state)
        if is_named and band.low < limit == band.high - 1:
            return band.high
    return math.nextafter(limit, math.inf)
