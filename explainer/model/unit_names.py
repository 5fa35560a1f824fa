"""Which words name a unit, and which unit each names. The sizes of units are in `conversions`.

The library that converts cannot do this job. It would have to be loaded for every line, and it reads "a" as
a year, "at" as a pressure, "u" as a mass, "C" as a charge and "MG" as megagauss. So the spellings that people
use are listed here, under the library's names. Spacing, brackets and full stops do not count, nor does letter
case unless it tells two units apart, as in mM and mm.
"""

import re
from unicodedata import normalize

# Each unit with its other spellings. A spelling of three letters or more may also take a plural "s".
_METRIC_UNITS = {
    "gram": "g gm gramme",
    "liter": "l litre ltr",
    "meter": "m metre",
    "mole": "mol",
    "equivalent": "eq",
    "osmole": "osm osmol",
    "enzyme_unit": "u iu unit internationalunit",
    "katal": "kat",
    "second": "s sec",
    "pascal": "pa",
    "bar": "bar",
    "hertz": "hz",
    "volt": "v",
    "watt": "w",
    "joule": "j",
    "calorie": "cal",
}
_PREFIXES = {"k": "kilo", "h": "hecto", "d": "deci", "c": "centi", "m": "milli", "μ": "micro", "n": "nano"}
_PREFIXED = (
    "kg mg μg ng dl cl ml μl km cm mm μm nm mmol μmol nmol meq mosm ku mu μu μkat nkat ms μs "
    "kpa hpa mbar khz kv mv kw kj kcal"
)
_OTHER_UNITS = {
    "minute": "min",
    "hour": "h hr hrs",
    "day": "d",
    "week": "wk wks",
    "fortnight": "",
    "month": "mo mos mth",
    "year": "y yr yrs yo annum",
    "mmHg": "torr millimetreofmercury millimetresofmercury millimeterofmercury millimetersofmercury",
    "cmH2O": "",
    "psi": "",
    "atmosphere": "atm",
    "megapascal": "mpa",
    "mile": "mi",
    "yard": "yd",
    "foot": "ft feet",
    "inch": "in inches",
    "pound": "lb lbs",
    "ounce": "oz",
    "stone": "st",
    "tonne": "",
    "ton": "",
    "gallon": "gal",
    "pint": "",
    "picogram": "pg",
    "picomole": "pmol picomol",
    "femtoliter": "fl femtolitre",
    "mm3": "",
    "m2": "sqm",
    "m3": "",
    "hectare": "ha",
    "acre": "",
    "kWh": "",
    "megahertz": "mhz",
    "gigahertz": "ghz",
    "decibel": "db",
    "ppm": "",
    "ppb": "",
    "knot": "kn",
    "degC": "°c c degreec degreesc celsius centigrade degreescelsius degreescentigrade",
    "degF": "°f f degreef degreesf fahrenheit degreesfahrenheit",
    "kelvin": "k",
    "degree": "° deg",
    "percent": "% pct percentage",
    "byte": "",
    "kilobyte": "kb",
    "megabyte": "mb meg",
    "gigabyte": "gb gig",
    "terabyte": "tb",
    "£": "gbp",
    "$": "usd dollar",
    "€": "eur euro",
    "¥": "jpy yen",
    "kilogram": "kgs kilo",
    "kilometer": "kms",
    "microgram": "mcg",
    "micromole": "mcmol",
    "milliliter": "mls cc",
    "millisecond": "msec",
    "millienzyme_unit": "miu",
    "microenzyme_unit": "μiu uiu",
    "kiloenzyme_unit": "kiu",
    "kilometer/hour": "kph kmh",
    "mile/hour": "mph",
    "/minute": "bpm rpm beats/min breaths/min beats/minute breaths/minute",
    "milligram/deciliter": "mg% mgdl",
    "gram/deciliter": "g% gdl",
    "millimole/liter": "mmoll millimolar",
    "micromole/liter": "μmoll umoll micromolar",
    "enzyme_unit/liter": "iul",
}
_BY_LETTER_CASE = {
    "mM": "millimole/liter",
    "μM": "micromole/liter",
    "uM": "micromole/liter",
    "nM": "nanomole/liter",
    "mW": "milliwatt",
    "MW": "megawatt",
    "MV": "megavolt",
    "mPa": "millipascal",
    "mHz": "millihertz",
    "mS": "millisiemens",
    "μS": "microsiemens",
    "uS": "microsiemens",
    "kN": "kilonewton",
}
_ALSO_WORDS = frozenset(
    {"in", "m", "f", "c", "d", "s", "h", "k", "l", "u", "v", "w", "j", "y", "g", "ms", "us", "uu", "pa", "mv"}
    | {"second", "stone", "stones", "foot", "feet", "bar", "bars", "mole", "moles", "equivalent", "meter"}
    | {"st", "ha", "mi", "yo", "cl", "tb", "db", "cc", "eq", "cal", "kat", "gig", "meg", "degree"}
)
_PERIOD = re.compile(r"(milli|micro)?second|minute|hour|day|week|fortnight|month|year")
_TEMPERATURES = ("degC", "degF", "kelvin")
_PER = re.compile(r"\bper\b(?!\s*cent\b)|(?<=\w)\s+an?\s+(?=\w)", re.IGNORECASE)
_IGNORED = re.compile(r"[\s_.()\[\]^]+|old\W*$", re.IGNORECASE)
_HUNDRED_ML = re.compile("/100ml", re.IGNORECASE)
_TIMES = re.compile(r"^[x\u00d7*](?=10)|(?<=10)[*e](?=\d)", re.IGNORECASE)  # as in x10*9/L
COUNT = re.compile(r"10(?P<power>\d{1,2})|cells|", re.IGNORECASE)  # above a stroke; 10^9 has lost its caret


def is_unit(text: str, *, in_prose: bool = False) -> bool:
    """Whether the text, all of it, names a unit: "µmol/L", "micromol", "mm Hg", "miles per hour", "(km)".

    With `in_prose`, a spelling that is as often something else does not count: "in", "m", "second", "stones".
    """
    if in_prose and plain(text).casefold() in _ALSO_WORDS:
        return False
    above, *below = parts(text)
    if below and COUNT.fullmatch(above):
        return all(map(is_listed, below))
    return all(map(is_listed, (above, *below)))


def is_same_unit(first: str, second: str) -> bool:
    """Whether two spellings name one unit, as "IU/l" and "units per litre" do. Any text matches itself."""
    spellings = (plain(first).casefold(), plain(second).casefold())
    if ["£"] in (parts(first), parts(second)) and "pounds" in spellings:
        return True
    return "/".join(parts(first)).casefold() == "/".join(parts(second)).casefold()


def is_period(text: str) -> bool:
    return _PERIOD.fullmatch("/".join(parts(text))) is not None


def is_temperature(text: str) -> bool:
    return "/".join(parts(text)) in _TEMPERATURES


def is_listed(name: str) -> bool:
    return name in _NAMES


def plain(text: str) -> str:
    """Without what does not count, apart from letter case."""
    return _IGNORED.sub("", _PER.sub("/", normalize("NFKC", text.replace("º", "°"))))


def parts(text: str) -> list[str]:
    """The names of the units above and below the strokes. A part that is not listed is kept as it is."""
    spelling = _TIMES.sub("", _HUNDRED_ML.sub("/dl", plain(text)))
    if "/" in spelling and spelling.casefold() in _SPELLINGS:
        return _SPELLINGS[spelling.casefold()].split("/")
    return "/".join(map(_name, spelling.split("/"))).split("/")


def _name(spelling: str) -> str:
    if spelling in _BY_LETTER_CASE:
        return _BY_LETTER_CASE[spelling]
    folded = spelling.casefold()
    singular = folded.removesuffix("s")
    if folded not in _SPELLINGS and len(singular) >= 3:
        return _SPELLINGS.get(singular, spelling)
    return _SPELLINGS.get(folded, spelling)


def _all_spellings() -> dict[str, str]:
    spellings: dict[str, str] = {}
    for name, others in (_METRIC_UNITS | _OTHER_UNITS).items():
        spellings |= dict.fromkeys((name.casefold(), *others.split()), name)
    for symbol in _PREFIXED.split():
        prefix, base = _PREFIXES[symbol[0]], spellings[symbol[1:]]
        spellings[symbol] = spellings[symbol.replace("μ", "u")] = prefix + base
        for spelling in (base, *_METRIC_UNITS[base].split()):
            spellings[prefix + spelling] = prefix + base
    return spellings


_SPELLINGS = _all_spellings()
_NAMES = frozenset("/".join([*_SPELLINGS.values(), *_BY_LETTER_CASE.values()]).split("/")) - {""}
