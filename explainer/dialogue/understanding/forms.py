"""A pasted table or form, laid out again with each answer beside its name, where the reader looks for it."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise, takewhile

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
    typed = text.splitlines()
    if sum(not _RULE.fullmatch(line) for line in typed) < 2:
        return text
    lines = [line for line in _with_denials(typed, lexicon) if not _RULE.fullmatch(line)]
    form = _with_answers(_without_tables(lines, lexicon), lexicon)
    return "\n".join(_UNANSWERED.sub(":", line) for line in form)


def _without_tables(lines: list[str], lexicon: Lexicon) -> Iterator[str]:
    """A table has its names along the top, or down its first column."""
    table, place = [_cells(line) for line in lines], 0
    while place < len(lines):
        first, line = table[place], lines[place]
        place += 1
        if columns := _panel_columns(first):
            while place < len(lines) and len(table[place]) == len(first):
                test, *result = (table[place][at] for at in columns)
                yield f"{test}: {' '.join(result)}"
                place += 1
        elif rows := _rows_under(first, table[place:], lexicon):
            yield from _by_column(first, [table[place + at] for at in rows])
            yield from lines[place : place + rows[0]]
            place += rows[-1] + 1
        elif len(first) == 2 and _named(first[0], lexicon) and _answers(first[1], first[:1], lexicon):
            yield ": ".join(first)
        else:
            yield line


def _with_answers(lines: Iterable[str], lexicon: Lexicon) -> list[str]:
    """An answer on a line of its own joins the question above it."""
    form: list[str] = []
    for line in lines:
        above = form[-1].rstrip() if form else ""
        reply = _REPLY.fullmatch(line) if above.endswith("?") else None
        if reply or (
            (above.endswith(("?", ":")) or _named(above, lexicon)) and _answers(line, [above], lexicon)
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


def _rows_under(headings: list[str], below: list[list[str]], lexicon: Lexicon) -> range:
    """Which of the lines below are rows, if these are headings. A row of units may come first."""
    names = [name for name in headings if _named(name, lexicon)]
    if len(names) < 2:
        return range(0)

    def is_row(cells: list[str]) -> bool:
        has_names = len(cells) < 2 or any(_named(cell, lexicon) for cell in cells)
        return not has_names and any(_answers(cell, names, lexicon) for cell in cells)

    start = 0 if below and is_row(below[0]) else 1
    return range(start, start + len(list(takewhile(is_row, below[start:]))))


def _by_column(headings: list[str], rows: list[list[str]]) -> Iterator[str]:
    """A column has no value if two rows differ in it, or if any row does not fit the headings.

    One cell too many is the row's number, unless the last is empty: that may be a stray separator.
    """
    are_whole = all(len(row) == len(headings) or (len(row) == len(headings) + 1 and row[-1]) for row in rows)
    for place, name in enumerate(headings, -len(headings)):
        cells = {row[place] for row in rows} if are_whole else set()
        yield f"{name}: {cells.pop() if len(cells) == 1 else ''}".rstrip()


def _named(text: str, lexicon: Lexicon) -> set[str]:
    return {alias.variable for alias in lexicon.aliases_of(split_words(text)) if alias.kind is Kind.NAME}


def _answers(text: str, names: list[str], lexicon: Lexicon) -> bool:
    """Whether it is a bare answer: yes, high, a number, or a state of a variable so named."""
    words = [word for word in split_words(text) if word.text != "."]
    if (
        is_general(words)
        or joined(words) in LISTS["short_answers"]
        or (len(words) == 1 and words[0].is_number)
    ):
        return True
    owners = {alias.variable for alias in lexicon.aliases_of(words) if alias.states}
    return bool(owners) and any(owners & _named(name, lexicon) for name in names)
