"""Reading the marked lines of `data/corpus`, whose README gives the notation. Run it to check some files."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from explainer.files.networks import load

DATA = Path(__file__).parent / "data"

STATUSES = ("stated", "uncertain", "supposed", "queried", "planned", "past", "anothers")
ROLES = ("chance", "action", "down", "text", "unit")

_MARK = re.compile(r"\[([^\[\]|]+)\|([^\[\]]+)\]|\{(\w+):([^{}]+)\}")
_WORDED = re.compile(r"(.+?)\s*(?:\{(.*)\})?")


class Stretch(NamedTuple):
    text: str
    label: str
    role: str = "none"  # "mention", or one of `ROLES`
    variable: str = ""  # none for what the model lacks
    states: tuple[str, ...] = ()
    status: str = ""
    is_implied: bool = False


@dataclass
class Script:
    """A network, and lines about it."""

    name: str
    states: dict[str, tuple[str, ...]] = field(default_factory=dict)
    words: dict[tuple[str, str], list[str]] = field(default_factory=dict)  # of a variable, or one of its states
    hypothesis: list[str] = field(default_factory=list)
    lines: list[list[Stretch]] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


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
                script.lines.append([each for request in row.split(" // ") for each in _request(script, request)])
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
    if f"`{label}`" not in (DATA / "corpus" / "README.md").read_text():
        raise ValueError(f"no label {label!r}")
    text, end = text.replace("\\n", "\n") + " ", 0
    for found in _MARK.finditer(text):
        yield _plain(text[end : found.start()], label)
        if found[3] and found[3] not in ROLES:
            raise ValueError(f"no role {found[3]!r}")
        yield Stretch(found[4], label, found[3]) if found[3] else _mention(script, label, found[1], found[2])
        end = found.end()
    yield _plain(text[end:], label)


def _plain(text: str, label: str) -> Stretch:
    if re.search(r"[{}]|\|\S*\]", text):
        raise ValueError("a mark is out of place")
    return Stretch(text, label)


def _mention(script: Script, label: str, text: str, meaning: str) -> Stretch:
    meaning, *flags = meaning.split("@")
    variable, _, listed = meaning.partition("=")
    states = tuple(listed.split("|")) if listed else ()
    if variable != "-" and (variable not in script.states or not set(states) <= set(script.states[variable])):
        raise ValueError(f"the network lacks {meaning!r}")
    if not set(flags) <= {*STATUSES, "it"} or re.search(r"\{\w+:", text):
        raise ValueError(f"a bad mark in {text!r}")
    status = next((flag for flag in flags if flag != "it"), "")
    return Stretch(text, label, "mention", variable.removeprefix("-"), states, status, "it" in flags)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        for each in read_scripts(Path(name)):
            print(f"{each.name}: {len(each.lines)} lines", *each.faults, sep="\n  ")
