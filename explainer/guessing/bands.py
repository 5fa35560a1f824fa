"""Bands from the names of a variable's states, where together they make one consistent scale.

A number that two names could both claim, or that neither does, is left in no band.
"""

import math
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise

from explainer.guessing import english
from explainer.guessing.intervals import End, Interval, has_digit, read_interval
from explainer.guessing.splitting import split
from explainer.model.phrasebook import Band
from explainer.model.unit_names import is_period, is_same_unit, is_unit

Intervals = dict[str, Interval]

_GENIE_PREFIX = re.compile(r"s\d+_(?=below_|.*\d_(?:\d|up$))")
_BETWEEN = re.compile(r"\s*(?:bet\w*|btwn?|from|range)$")
_GRADES = english.words("""low medium med mid high very normal mild moderate severe small large short long
    young old child adult elderly yes""")
_SIGNS = re.compile(r"\b(?:m|n|neg\w*|not?|outside|except)$|minus")
_MULTIPLES = {"k": 1e3, "K": 1e3, "thousand": 1e3, "M": 1e6, "million": 1e6}
_TIMES = {
    "seconds": english.words("sec secs second seconds"),
    "minutes": english.words("min mins minute minutes"),
    "hours": english.words("h hr hrs hour hours"),
    "days": english.words("d day days"),
    "weeks": english.words("wk wks week weeks"),
    "months": english.words("mo mon mos mth mths month months"),
    "years": english.words("y yr yrs year years yo years_old"),
}
# A month is no fixed number of days, so these are two systems.
_SIZES = (
    {"seconds": 1, "minutes": 60, "hours": 3600, "days": 86400, "weeks": 604800},
    {"months": 1, "years": 12},
)


@dataclass(frozen=True)
class Scale:
    bands: Mapping[str, Band] = field(default_factory=dict)  # by state, lowest first
    labels: Mapping[str, str] = field(default_factory=dict)  # "5 to 10 days"
    unit: str = ""


@lru_cache(maxsize=1024)
def read_scale(names: tuple[str, ...], k_is_kelvin: bool = False) -> Scale:
    """Empty unless the names make a scale. A spare state, such as NotDone, gets no band.

    Among counts, None is the count 0. It keeps its own label.
    """
    return _scale(names, k_is_kelvin, False) or _scale(names, k_is_kelvin, True) or Scale()


def _scale(names: tuple[str, ...], k_is_kelvin: bool, underscore_is_point: bool) -> Scale | None:
    spelt = _intervals(names, underscore_is_point)
    if len(spelt) < 2 or not _have_one_subject(spelt):
        return None
    spelt = {name: _with_plain_units(each, k_is_kelvin) for name, each in spelt.items()}
    unit, intervals = _in_one_unit(spelt)
    spare = [name for name in names if name not in spelt]
    nothing = [name for name in spare if _is_nothing(name)]
    are_points = all(each.is_point for each in intervals.values())
    # Digits alone may be codes, whereas One and Two are counts.
    if not intervals or (are_points and (spare != nothing or any(map(has_digit, names)))):
        return None
    intervals, spelt = _unladdered(intervals), spelt | _rungs(intervals, unit)
    ordered = sorted(intervals, key=lambda name: (intervals[name].low.value, intervals[name].high.value))
    gaps = [intervals[b].low.value - intervals[a].high.value for a, b in pairwise(ordered)]
    if not all(gap >= 0 for gap in gaps) or (underscore_is_point and any(gaps)):
        return None
    bands = dict(zip(ordered, _bands([intervals[name] for name in ordered]), strict=True))
    first = bands[ordered[0]]
    if nothing and 0 in first and not intervals[ordered[0]].is_point:
        bands[ordered[0]] = Band(_after(0), first.high)
    if _may_have_lost_its_points(intervals):
        bands[ordered[0]] = Band(max(first.low, first.high // 3), first.high)
    if any(band.low >= band.high for band in bands.values()):
        return None
    if are_points and len(nothing) == 1 and first.low > 0:
        bands = {nothing[0]: Band(0, _after(0)), **bands}
    return Scale(bands, {name: _label(spelt[name]) for name in ordered}, unit)


def _intervals(names: tuple[str, ...], underscore_is_point: bool) -> Intervals:
    """Empty if a name has a number that cannot be read, since that state may overlap the others."""
    is_genie = all(_GENIE_PREFIX.match(name) for name in names)
    found = {}
    for name in names:
        interval = read_interval(name.partition("_")[2] if is_genie else name, underscore_is_point)
        if interval:
            found[name] = interval
        elif has_digit(name):
            return {}
    # 05 beside 1 is a half that has lost its point, but 060 beside 100 is only padded.
    wholes = [whole for name in found for whole in re.findall(r"(?<![\d.,_e])(?<!e[-+])\d+", name)]
    is_padded = any(len(whole) > 1 and whole.startswith("0") for whole in wholes)
    if is_padded and not is_genie and len(set(map(len, wholes))) > 1:
        return {}
    # 1.000 may be a thousand.
    fractions = {fraction for name in found for fraction in re.findall(r"\.(\d+)", name)}
    return {} if fractions and fractions <= {"000", "500"} else found


def _have_one_subject(intervals: Intervals) -> bool:
    """Whether the words before the numbers, if they differ, only grade them."""
    prefixes = {_BETWEEN.sub("", each.prefix) for each in intervals.values()}
    if any(_SIGNS.search(prefix) for prefix in prefixes):
        return False
    subjects = {prefix for prefix in prefixes if not set(prefix.split()) <= _GRADES}
    if len(subjects) > 1:
        return False
    # A lone "Abve 5" is a bound that was not understood, and no point.
    return len(prefixes) == 1 or not any(each.is_point and each.prefix for each in intervals.values())


def unit_in_id(variable: str) -> str:
    """The mm/s of `vib_mm_s`. What is as often something else, such as `bar`, `min` or `Mg`, is no unit."""
    words = re.findall(r"[^\s_()\[\]]+", variable)
    for start in range(1, len(words)):
        before, first, unit = words[start - 1].lower(), words[start], "/".join(words[start:])
        is_doubtful = first == "in" or is_period(first) or (len(unit) == 2 and not unit.islower())
        if is_unit(unit, in_prose=True) and not is_doubtful:
            if before != "in" and (before in english.FUNCTION_WORDS or is_unit(before, in_prose=True)):
                return ""
            return "%" if is_same_unit(unit, "%") else unit
    return ""


def time_in_name(label: str) -> str:
    """The years of "years trading", but not the day of "day of week", nor a rate such as "hours per week"."""
    words = label.lower().split()
    times = {word: unit for word in words for unit, spellings in _TIMES.items() if word in spellings}
    if len(times) != 1 or any(map(has_digit, words)):
        return ""
    ((word, unit),) = times.items()
    is_last = words[-1] == word and (words[-2:-1] == ["in"] or english.FUNCTION_WORDS.isdisjoint(words))
    return unit if (word.endswith("s") or word == "sec") and (words[0] == word or is_last) else ""


def _is_nothing(name: str) -> bool:
    return " ".join(split(name)) in english.NOTHING


def _with_plain_units(interval: Interval, k_is_kelvin: bool) -> Interval:
    ends = []
    for end in (interval.low, interval.high):
        unit = end.unit.lower()
        if end.unit in _MULTIPLES and not (k_is_kelvin and unit == "k"):
            ends.append(replace(end, value=round(end.value * _MULTIPLES[end.unit], 6), unit=""))
        elif unit in ("percent", "pct", "per cent"):
            ends.append(replace(end, unit="%"))
        else:
            time = next((name for name, spellings in _TIMES.items() if unit in spellings), None)
            ends.append(replace(end, unit=time or end.unit))
    return Interval(ends[0], ends[1], interval.prefix)


def _in_one_unit(intervals: Intervals) -> tuple[str, Intervals]:
    """Times are put in the unit that most names use. Other mixtures make no scale."""
    ends = [end for each in intervals.values() for end in (each.low, each.high) if math.isfinite(end.value)]
    units = Counter(end.unit for end in ends if end.unit)
    unit = max(units, key=units.__getitem__, default="")
    if set(unit.lower().split()) & (english.FUNCTION_WORDS - {"per", "in"}):
        return "", {}
    if len(units) < 2:
        return unit, intervals
    sizes = next((sizes for sizes in _SIZES if units.keys() <= sizes.keys()), None)
    if sizes is None or not all(end.unit or end.value == 0 for end in ends):
        return "", {}

    def converted(end: End) -> End:
        return End(end.value * sizes[end.unit or unit] / sizes[unit], end.included, unit)

    return unit, {name: Interval(converted(i.low), converted(i.high)) for name, i in intervals.items()}


def _unladdered(intervals: Intervals) -> Intervals:
    """In <=5, <=9, >9 each bound starts where the last one ended."""
    found = dict(intervals)
    uppers = [name for name, each in intervals.items() if each.low.value == -math.inf]
    lowers = [name for name, each in intervals.items() if each.high.value == math.inf]
    for below, name in pairwise(sorted(uppers, key=lambda name: intervals[name].high.value)):
        edge = intervals[below].high
        found[name] = replace(found[name], low=End(edge.value, not edge.included))
    for name, above in pairwise(sorted(lowers, key=lambda name: intervals[name].low.value)):
        edge = intervals[above].low
        found[name] = replace(found[name], high=End(edge.value, not edge.included))
    return found


def _rungs(intervals: Intervals, unit: str) -> Intervals:
    """The states of a ladder that hold less than their names say."""
    return {
        name: Interval(replace(each.low, unit=unit), replace(each.high, unit=unit), each.prefix)
        for name, each in _unladdered(intervals).items()
        if each != intervals[name]
    }


def _bands(intervals: list[Interval]) -> list[Band]:
    has_low = [each.low.included is not False for each in intervals]
    has_high = [each.high.included is not False for each in intervals]
    # 30-50 followed by 51-70 shows that ranges hold both their ends.
    ranges_are_closed = any(a.high.value < b.low.value for a, b in pairwise(intervals))
    for place, (lower, upper) in enumerate(pairwise(intervals)):
        if lower.high.value != upper.low.value or not (has_high[place] and has_low[place + 1]):
            continue
        lower_claims = bool(lower.high.included) or ranges_are_closed
        upper_claims = bool(upper.low.included) or ranges_are_closed
        has_high[place] = lower.is_point or (lower_claims and not upper_claims)
        has_low[place + 1] = not lower.is_point and (upper.is_point or (upper_claims and not lower_claims))
    bands = []
    for each, with_low, with_high in zip(intervals, has_low, has_high, strict=True):
        low, high = each.low.value, each.high.value
        bands.append(Band(low if with_low else _after(low), _after(high) if with_high else high))
    return bands


def _after(number: float) -> float:
    return number if math.isinf(number) else math.nextafter(number, math.inf)


def _may_have_lost_its_points(intervals: Intervals) -> bool:
    """Ids with large edges close together, such as Below725 and Above750, may mean 7.25 or 72.5.

    A reading written with its point must then not fall in the lowest band.
    """
    edges = {end.value for i in intervals.values() for end in (i.low, i.high) if math.isfinite(end.value)}
    are_ids = all(name.isidentifier() for name in intervals)
    return are_ids and len(edges) > 1 and min(edges) >= 100 and max(edges) < 1.25 * min(edges)


def with_unit(number: str, unit: str) -> str:
    if unit in ("£", "$", "€"):
        return f"{unit}{number}"
    if unit.lower() in english.RANKS:
        return f"{unit.lower()} {number}"
    if number == "1" and unit in _TIMES:
        unit = unit.removesuffix("s")
    return f"{number}{unit}" if unit in ("", "%") else f"{number} {unit}"


def _figure(number: float) -> str:
    return f"{number:,.12g}" if abs(number) >= 10_000 else f"{number:.12g}"


def _label(interval: Interval) -> str:
    """A grade stays beside its numbers: "low (0 to 5)"."""
    grade = _BETWEEN.sub("", interval.prefix)
    if grade and grade != "yes" and set(grade.split()) <= _GRADES:
        return f"{grade} ({_extent(interval)})"
    return _extent(interval)


def _extent(interval: Interval) -> str:
    low, high = interval.low, interval.high
    bottom, top = with_unit(_figure(low.value), low.unit), with_unit(_figure(high.value), high.unit)
    if interval.is_point:
        return top
    if low.value == -math.inf:
        return f"{top} or less" if high.included else f"under {top}"
    if high.value == math.inf:
        return f"over {bottom}" if low.included is False else f"{bottom} or more"
    if low.unit == high.unit and low.unit not in ("£", "$", "€"):
        bottom = _figure(low.value)
    if high.included is False:
        top = f"under {top}"
    return f"over {bottom} up to {top}" if low.included is False else f"{bottom} to {top}"
