"""A pasted table or form, laid out again with each answer beside its name, where the reader looks for it."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from explainer.dialogue.understanding.lexicon import Kind, Lexicon
from explainer.dialogue.understanding.words import LISTS, is_general, is_negative, joined, split_words

_RULE = re.compile(r"[\s|:+=-]*")
_GAP = re.compile(r"(?<=\S) {2,}(?=\S)")
_UNANSWERED = re.compile(
    r"""[:?]?\ ?\(?\by(es)?\ ?/\ ?no?\b\)?:?  # "Yes / No"
      | [:\ ]\ ?([-–_]+|\.\.+|nan|null|\#[\w/]+[!?])\ *$  # a blank, or a spreadsheet's error""",
    re.VERBOSE | re.IGNORECASE,
)
_REPLY = re.compile(r"(?i)\s*(?:\w+: )?((?:yes|no)(?:[,.].*)?)\s*")  # after any speaker's name
_BULLET = re.compile(r"\s*(?:[-*•]|\d+[.)]) +(.*)")
_LONGEST_CELL = 3  # in words, where the separators are those of prose


def as_form(text: str, lexicon: Lexicon) -> str:
    """A single line is left as it is."""
    lines = [line for line in _with_denials(text.splitlines(), lexicon) if not _RULE.fullmatch(line)]
    if len(lines) < 2:
        return text
    form = _with_answers(_without_tables(lines, lexicon), lexicon)
    return "\n".join(_UNANSWERED.sub(":", line) for line in form)


def _without_tables(lines: list[str], lexicon: Lexicon) -> Iterator[str]:
    """A table has its names along the top, or down its first column."""
    headings: list[str] = []
    for place, line in enumerate(lines):
        cells = _cells(line)
        if _panel_columns(headings) and len(cells) == len(headings):
            test, *result = (cells[at] for at in _panel_columns(headings))
            yield f"{test}: {' '.join(result)}"
        elif _is_row(cells, headings, lexicon):
            yield from _under(headings, cells)
        else:
            below = map(_cells, lines[place + 1 : place + 3])  # a row of units may come first
            is_heading = _panel_columns(cells) or any(_is_row(row, cells, lexicon) for row in below)
            headings = cells if is_heading else headings
            if len(cells) == 2 and _named(cells[0], lexicon) and _answers(cells[1], cells[0], lexicon):
                yield ": ".join(cells)
            elif not is_heading:
                yield line


def _with_answers(lines: Iterable[str], lexicon: Lexicon) -> list[str]:
    """An answer on a line of its own joins the question above it."""
    form: list[str] = []
    for line in lines:
        above = form[-1].rstrip() if form else ""
        reply = _REPLY.fullmatch(line) if above.endswith("?") else None
        if reply or (
            (above.endswith(("?", ":")) or _named(above, lexicon)) and _answers(line, above, lexicon)
        ):
            form[-1] = f"{above.rstrip(':?')}: {reply[1] if reply else line.strip()}"
        else:
            form.append(line)
    return form


def _with_denials(lines: list[str], lexicon: Lexicon) -> Iterator[str]:
    """A heading such as "Denies:" is said of each item under it."""
    denies = False
    for above, line in pairwise(["", *lines]):
        bullet, words = _BULLET.fullmatch(line), [word for word in split_words(line) if word.text != ":"]
        is_item = bullet or (above.strip() and (len(words) == 1 or _named(line, lexicon)))
        if joined(words) in LISTS["denying_headings"]:
            denies = True
        elif ":" in line or (words and not is_item):
            denies = False
        elif denies and words and not is_negative(words):
            line = f"No {bullet[1] if bullet else line.strip()}"
        yield line


def _cells(line: str) -> list[str]:
    separator = next((each for each in "\t|;," if each in line), None)
    if separator is None:
        return _GAP.split(line.strip())
    (cells,) = csv.reader([line.strip("| ")], delimiter=separator, skipinitialspace=True)
    is_prose = re.search("[,;] ", line) and any(len(cell.split()) > _LONGEST_CELL for cell in cells)
    return [line] if is_prose and separator in ",;" else [cell.strip() for cell in cells]


def _panel_columns(headings: list[str]) -> list[int]:
    """Of the test, its result and any unit, if these head a laboratory's panel."""
    test, result, unit = (
        [at for at, name in enumerate(headings) if name.lower() in LISTS[kind]][:1]
        for kind in ("test_headings", "result_headings", "unit_headings")
    )
    return [*test, *result, *unit] if test and result else []


def _is_row(cells: list[str], headings: list[str], lexicon: Lexicon) -> bool:
    names = [name for name in headings if _named(name, lexicon)]
    if len(names) < 2 or len(cells) < 2 or any(_named(cell, lexicon) for cell in cells):
        return False
    return any(_answers(cell, name, lexicon) for name in names for cell in cells)


def _under(headings: list[str], cells: list[str]) -> list[str]:
    """One cell too many is the row's number. With any other mismatch, no cell's heading is known."""
    if len(cells) - len(headings) not in (0, 1):
        return [f"{name}:" for name in headings]
    return [f"{name}: {cell}" for name, cell in zip(headings, cells[-len(headings) :], strict=True) if cell]


def _named(text: str, lexicon: Lexicon) -> set[str]:
    return {alias.variable for alias in lexicon.aliases_of(split_words(text)) if alias.kind is Kind.NAME}


def _answers(text: str, question: str, lexicon: Lexicon) -> bool:
    """Whether it is a bare answer: yes, high, a number or one of the named variable's states."""
    words, asked = [word for word in split_words(text) if word.text != "."], _named(question, lexicon)
    if is_general(words) or joined(words) in LISTS["short_answers"]:
        return True
    is_a_number = len(words) == 1 and words[0].is_number
    return is_a_number or any(each.variable in asked and each.states for each in lexicon.aliases_of(words))
