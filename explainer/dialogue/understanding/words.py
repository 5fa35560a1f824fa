"""A line as plain lower-case words, each remembering where it was typed."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

ENGLISH = tomllib.loads((Path(__file__).parent / "english.toml").read_text(encoding="utf-8"))

_WORD = re.compile(
    r"""(?P<denied>do|does|did|is|are|was|were|has|have|had|could|would|should|ca|wo)n'?t\b
      | (?<![^\W\d])[+-]ve\b | \b(?:w/o|c/o|h/o|o/e|n/a|y/o)\b | \bw/ | [<>!]= | ->
      | (?:(?<![^\s=(])(?<!\d\s)-)?(?:\d+(?:,\d{3}(?!\d)|,\d{1,2}(?![\d,]))*(?:\.\d+)?|(?<![\w.])\.\d+)
        (?:st\b|nd\b|rd\b|th\b)?
      | [^\W\d_][^\W_]* | \n\s* | \.\.+ | (?<!\b(?-i:[A-MO-XZe]))\. | \.(?!\ ?(?-i:[a-z]))
      | -+(?![^\W_]) | (?<![^\W_])- | (?<=\d)-(?=\d) | [^\s_\-*`"'.]""",
    re.VERBOSE | re.IGNORECASE,
)
_PLAIN = str.maketrans("’‘“”´[]{}\t", "''\"\"'()()|")
_PLAIN |= {code + 0xFEE0: code for code in range(33, 127)}  # the full-width forms
_AUXILIARIES = {"ca": "can", "wo": "will"}
_NUMBER = re.compile(r"-?[0-9.,]*[0-9]")
_WHOLE_NUMBER = re.compile(r"[0-9]{1,6}(\.[0-9]+)?")
_ENDING = re.compile(r"(?<=\w{3})(ings?|ed|es|(?<![su])s|e|y|ie[sd])$")


class Word(NamedTuple):
    text: str
    start: int
    end: int
    is_capitals: bool = False

    @property
    def is_number(self) -> bool:
        return _NUMBER.fullmatch(self.text) is not None

    @property
    def key(self) -> str:
        """The form in which names are compared. Empty for "the", but not for the A of "child A"."""
        is_light = self.text in LISTS["light"] and not self.is_capitals
        if is_light or self.text in LISTS["negators"] or not self.text[-1].isalnum():
            return ""
        return stem(self.text)


def _lists(section: str) -> dict[str, tuple[str, ...]]:
    return {name: tuple(re.split(r",\s+", entries)) for name, entries in ENGLISH[section].items()}


LISTS, VALUES, SYNONYMS = _lists("lists"), _lists("values"), _lists("synonyms")
EXPORTS, GLOSSARY = _lists("exports"), _lists("glossary")


def split_words(text: str) -> list[Word]:
    words: list[Word] = []
    for match in _WORD.finditer(text.translate(_PLAIN)):
        for plain in _spelt_out(match):
            number = _continued(words[-1].text, plain) if words else ""
            if number:
                start = words.pop().start
                words.append(Word(number, start, match.end()))
            else:
                words.append(Word(_in_figures(plain), *match.span(), match[0].isupper()))
    return words


def _spelt_out(match: re.Match[str]) -> list[str]:
    typed = match[0].lower()
    if match["denied"]:
        verb = match["denied"].lower()
        return [_AUXILIARIES.get(verb, verb), "not"]
    if typed in ENGLISH["rewrites"] and not (match[0].isupper() and typed.isalpha() and len(typed) < 3):
        return ENGLISH["rewrites"][typed].split()
    if typed.startswith(".."):  # as often a leader in a form as an ellipsis
        return ["-"]
    if typed[0] in "\n-" and not typed[-1].isdigit():
        return [typed[0]]
    without_accents = normalize("NFKD", typed).encode("ascii", "ignore").decode()
    return [without_accents if without_accents.isalnum() else typed]


def _in_figures(word: str) -> str:
    """ "One" is as often a pronoun."""
    value = ENGLISH["numbers"].get(word)
    return word if value is None or value == 1 or value >= 100 else str(value)


def _continued(before: str, word: str) -> str:
    """The number that two words make together ("20 k", "twenty five"), if they do."""
    value = ENGLISH["numbers"].get(word)
    if value is None:
        return ""
    if value >= 100 and before in ("a", "one") and word != "k":
        return str(value)
    if not _WHOLE_NUMBER.fullmatch(before):
        return ""
    if value >= 100:
        return f"{float(before) * value:.0f}"
    has_room = float(before) >= 20 and not float(before) % (10 if value < 10 else 100)
    return f"{float(before) + value:.0f}" if has_room else ""


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """One form for a word's inflections and for its British and American spellings."""
    plain = _ENDING.sub("", word)
    for spelling, common in (("ae", "e"), ("oe", "e"), ("iz", "is"), ("our", "or")):
        plain = plain.replace(spelling, common)
    return re.sub(r"(?<=\w\w)([a-z])\1$", r"\1", plain)


def joined(words: Iterable[Word]) -> str:
    return " ".join(word.text for word in words)


def is_general(words: Iterable[Word]) -> bool:
    """Whether they are a value such as "yes" or "high", which any variable might have."""
    text = joined(words)
    return any(text in labels for labels in VALUES.values())


def is_negative(words: Iterable[Word]) -> bool:
    return sum(word.text in LISTS["negators"] for word in words) % 2 == 1


def says(words: Sequence[Word], phrases: Iterable[str]) -> bool:
    said = f" {joined(words)} "
    return any(f" {phrase} " in said for phrase in phrases)


def first_topic(words: Sequence[Word], topics: Mapping[str, Iterable[str]]) -> str:
    return next((topic for topic, phrases in topics.items() if says(words, phrases)), "")
