"""A pasted table or form, laid out again with each answer after its name, where the reader looks for it."""

import csv
import re
from collections.abc import Iterator

from explainer.dialogue.understanding.lexicon import Kind, Lexicon
from explainer.dialogue.understanding.words import LISTS, is_general, joined, split_words

_RULE = re.compile(r"[\s|:+=-]*")
_GAP = re.compile(r"(?<=\S) {2,}(?=\S)")
_PROMPT = re.compile(r"(?i)[:?]? ?\(?\by(es)? ?/ ?no?\b\)?:?|: *[-–_.]+ *$")  # "Yes / No", or a blank


def as_form(text: str, lexicon: Lexicon) -> str:
    """Any other text is left as it is."""
    lines = [line for line in text.splitlines() if not _RULE.fullmatch(line)]
    if len(lines) < 2:
        return text
    form: list[str] = []
    for line in _without_tables(lines, lexicon):
        is_open = bool(form) and (form[-1].rstrip().endswith(("?", ":")) or _named(form[-1], lexicon))
        if is_open and _answers(line, form[-1], lexicon):
            form[-1] = f"{form[-1].rstrip(':? ')}: {line.strip()}"
        else:
            form.append(_PROMPT.sub(":", line))
    return text if form == lines else "\n".join(form)


def _without_tables(lines: list[str], lexicon: Lexicon) -> Iterator[str]:
    """A table has its names along the top, or down the first of two columns."""
    headings: list[str] = []
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        cells = _cells(line)
        if _is_row(cells, headings, lexicon):
            yield from _under(headings, cells)
            continue
        headings = cells if _is_row(_cells(following), cells, lexicon) else []
        if len(cells) == 2 and _named(cells[0], lexicon) and _answers(cells[1], cells[0], lexicon):
            yield ": ".join(cells)
        elif not headings:
            yield line


def _cells(line: str) -> list[str]:
    separator = next((each for each in "\t|;," if each in line), None)
    if separator is None:
        return _GAP.split(line.strip())
    (cells,) = csv.reader([line.strip("| ")], delimiter=separator, skipinitialspace=True)
    return [cell.strip() for cell in cells]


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
