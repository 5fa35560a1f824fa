"""Reading the marked lines of `data/corpus`, whose README gives the notation. Run it to check some files."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from explainer.dialogue.understanding.tagger import Part, Role, Status
from explainer.files.networks import load

DATA = Path(__file__).parent / "data"

_MARK = re.compile(r"\[([^\[\]|]+)\|([^\[\]]+)\]|\{(\w+):([^{}]+)\}")
_WORDED = re.compile(r"(.+?)\s*(?:\{(.*)\})?")
_USUAL_STATUS = {"observe": Status.STATED, "what_if": Status.SUPPOSED, "what_if_set": Status.SUPPOSED}


@dataclass(frozen=True, eq=False)
class Meaning:
    """Of one mention, whose stretches share it."""

    variable: str  # none for what the model lacks
    states: tuple[str, ...] | None  # None where they are not known
    status: Status
    is_implied: bool = False
    also: tuple["Meaning", ...] = ()  # where the same words give several findings


class Stretch(NamedTuple):
    text: str
    labels: tuple[str, ...]  # its request, or those that it may be
    role: Role | None = Role.NONE  # None where it is not known
    meaning: Meaning | None = None
    part: Part | None = None


Marked = list[Stretch]


@dataclass
class Script:
    """A network, and lines about it."""

    name: str
    states: dict[str, tuple[str, ...]] = field(default_factory=dict)
    words: dict[tuple[str, str], list[str]] = field(default_factory=dict)  # by variable, and any state
    hypothesis: list[str] = field(default_factory=list)
    lines: list[Marked] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def read_sections(*paths: Path) -> dict[str, list[str]]:
    """Of the other files under `data`: the lines under each heading in square brackets."""
    sections = defaultdict(list)
    for path in paths:
        for line in path.read_text(encoding="utf-8").splitlines():
            if re.fullmatch(r"\[[\w ]+\]", line):
                heading = line.strip("[]")
            elif line and not line.startswith("#"):
                sections[heading].append(line)
    return dict(sections)


@cache
def known_labels() -> list[str]:
    """A request is known by its heading among the patterns."""
    return sorted(filter(str.islower, read_sections(*(DATA / "patterns").glob("*.txt"))))


def usual_status(label: str) -> Status:
    return (
        Status.QUERIED if label == "what_if unknown" else _USUAL_STATUS.get(label.split()[0], Status.QUERIED)
    )


def read_corpus() -> list[Script]:
    return [script for path in sorted((DATA / "corpus").glob("*.txt")) for script in read_scripts(path)]


def read_scripts(path: Path) -> Iterator[Script]:
    for part in re.split(r"(?m)^= ", path.read_text(encoding="utf-8"))[1:]:
        head, _, body = part.partition("\n---\n")
        name, *rows = filter(None, head.splitlines())
        script = Script(name.strip())
        for row in rows:
            _define(script, row)
        if not rows:
            network = load(script.name)
            script.states = {variable: network[variable].states for variable in network.variables}
            script.hypothesis = list(network.phrasebook.hypothesis)
        for row in filter(None, body.splitlines()):
            try:
                script.lines.append(
                    [each for request in row.split(" // ") for each in _request(script, request)]
                )
            except ValueError as error:
                script.faults.append(f"{error}: {row[:90]}")
        yield script


def _define(script: Script, row: str) -> None:
    named, _, listed = row.partition(": ")
    if named == "hypothesis":
        script.hypothesis = re.split(r",\s*", listed.strip())
        return
    variable, words = _worded(named)
    states = dict(map(_worded, listed.split(" | ")))
    script.states[variable] = tuple(states)
    script.words |= {(variable, state): own for state, own in {"": words, **states}.items() if own}


def _worded(text: str) -> tuple[str, list[str]]:
    found = _WORDED.fullmatch(text.strip())
    assert found, "a variable has no states"
    return found[1], found[2].split("; ") if found[2] else []


def _request(script: Script, request: str) -> Iterator[Stretch]:
    label, _, text = request.partition(": ")
    if label not in known_labels():
        raise ValueError(f"no label {label!r}")
    text, end = text.replace("\\n", "\n") + " ", 0
    for found in _MARK.finditer(text):
        yield _plain(text[end : found.start()], label)
        if found[3]:
            yield Stretch(found[4], (label,), Role(found[3]))
        else:
            yield from _mention(found[1], label, _meaning(script, label, found[2]))
        end = found.end()
    yield _plain(text[end:], label)


def _plain(text: str, label: str) -> Stretch:
    if re.search(r"[{}]|\|\S*\]", text):
        raise ValueError("a mark is out of place")
    return Stretch(text, (label,))


def _mention(text: str, label: str, meaning: Meaning) -> Iterator[Stretch]:
    if re.search(r"\{[a-z]+:", text):
        raise ValueError(f"a mark within {text!r}")
    for place, piece in enumerate(re.split("[{}]", text)):
        part = Part.QUANTITY if place % 2 else Part.VALUE if meaning.is_implied else None
        yield Stretch(piece, (label,), Role.MENTION, meaning, part)


def _meaning(script: Script, label: str, mark: str) -> Meaning:
    mark, *flags = mark.split("@")
    status = next((Status(flag) for flag in flags if flag != "it"), usual_status(label))
    meanings = []
    for each in mark.split(" & "):
        variable, _, listed = each.partition("=")
        states = tuple(listed.split("|")) if listed else ()
        is_known = variable in script.states and set(states) <= set(script.states[variable])
        if variable != "-" and not is_known:
            raise ValueError(f"the network lacks {each!r}")
        meanings.append(Meaning(variable.removeprefix("-"), states, status, "it" in flags))
    return replace(meanings[0], also=tuple(meanings[1:]))


if __name__ == "__main__":
    for name in sys.argv[1:]:
        for each in read_scripts(Path(name)):
            print(f"{each.name}: {len(each.lines)} lines", *each.faults, sep="\n  ")
