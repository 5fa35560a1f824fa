"""Patterns, and the lines that they stand for.

In `data/patterns`, a heading in lower case is a request's label: its intent, and perhaps a topic. A word in
capitals stands for any pattern under that heading, `ANY` for any request and `ASKING` for any question.

    (a|b|)      a choice                          [...]       a part with its own value, denial and status
    <v>         a variable's name                 <b>         one that says by itself that the thing is there
    <f>         a name, or with no value a cue    <r> <l>     a state of the hypothesis
    <s> <n>     any value; a number               <w>         a state in its own words
    <e> <c>     a paraphrase; our own clause      <id>        VARIABLE=STATE
    <x> <y>     "woman"; "F"                      <t>         something that the model lacks
    <k>         a name made a clause              <o>         a name that is no mention, as in a heading
    {low:fell}  a value of that kind, or a role   ~ @past     denies the part's names; gives their status
"""

import re
from dataclasses import dataclass, field
from random import Random

from explainer.dialogue.understanding.tagger import Part, Role, Status
from explainer.dialogue.understanding.training.corpus import (
    DATA,
    Marked,
    Meaning,
    Stretch,
    known_labels,
    read_sections,
    usual_status,
)

_CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")
_PART = re.compile(r"(\[(?:[^\[\]]|\[[^\[\]]*\])*\]|\{[^{}]*\}|<[a-z]+>|\b[A-Z][A-Z_]*\b|@\w+|~)")
_DENIAL = re.compile(r"(?i)(.*?)(\b(?:no|not|nil|never|without|denies) +)?", re.DOTALL)
_ROLE_OF_CODE = {"s": "value", "n": "value", "w": "value", "o": "none"}
_ROLES = ("unit", "chance", "action", "text", "down")
STAND_ALONE = (
    *("aside", "clarify", "ellipsis", "correction", "yes", "no", "pick", "amend", "skip", "out_of_scope"),
)
_NOT_QUESTIONS = (
    *(*STAND_ALONE, "observe", "what_if", "reset", "quit"),
    *("set_prior", "keep_word", "intervene", "rule_out", "what_if_set"),
)


@dataclass(eq=False)
class Piece:
    """A stretch of a line. A placeholder has a `code`, and no text until a network fills it."""

    text: str = ""
    role: str = "none"  # name, value, or one of the tagger's others
    code: str = ""
    kind: str = ""  # of a value
    labels: tuple[str, ...] = ()  # the request, or those that it may be
    status: str = ""
    is_denied: bool = False
    value: "Piece | None" = None
    # What the linker should find. No variable is one that the model lacks; None for states is unknown.
    variable: str = ""
    states: tuple[str, ...] | None = None
    names: list["Piece"] = field(default_factory=list)


class Patterns:
    def __init__(self, random: Random) -> None:
        self._random = random
        self.sections = read_sections(*sorted((DATA / "patterns").glob("*.txt")))
        self.labels = known_labels()
        self._macros = {label.upper().replace(" ", "_"): label for label in self.labels}
        self._weights = [(2 + len(self.sections[label])) ** 0.6 for label in self.labels]

    def draw(self, heading: str) -> list[Piece]:
        if heading == "ANY":
            return self._request(self._random.choices(self.labels, self._weights)[0])
        if heading == "ASKING":
            return min(self._question(), self._question(), key=lambda line: sum(len(p.text) for p in line))
        if heading in self._macros:
            return self._request(self._macros[heading])
        return self.expand(self._random.choice(self.sections[heading]))

    def text(self, heading: str) -> str:
        return "".join(piece.text for piece in self.draw(heading))

    def _question(self) -> list[Piece]:
        label = self._random.choices(self.labels, self._weights)[0]
        return self._question() if label.split()[0] in _NOT_QUESTIONS else self._request(label)

    def _request(self, label: str) -> list[Piece]:
        patterns = self.sections[label]
        variety = [(3 + pattern.count("|")) ** 0.5 if label != "observe" else 1 for pattern in patterns]
        pattern = self._random.choices(patterns, variety)[0]
        if label not in ("observe", "ellipsis") and len(pattern) > 1 and self._random.random() < 0.45:
            pattern = pattern.removesuffix("?")
        return self._marked(self.expand(pattern), label)

    def expand(self, pattern: str) -> list[Piece]:
        while _CHOICE.search(pattern):
            pattern = _CHOICE.sub(lambda choice: self._random.choice(choice[1].split("|")), pattern)
        parts = _PART.split(pattern.replace("\\n", "\n").replace("\\t", "\t"))
        pieces: list[Piece] = []
        values: list[Piece] = []
        for part in parts:
            found = self._part(part)
            pieces += found
            if part[:1] in "<{":
                values += [piece for piece in found if piece.role == "value"]
        names = [piece for piece in pieces if piece.role == "name" and piece.code and not piece.value]
        for value in values[-1:]:
            value.names = [] if value.kind == "age" else names
            for name in value.names:
                name.value = value
        for piece in (*names, *values):
            if "~" in parts:
                piece.is_denied = not piece.is_denied
        for part in parts:
            if part.startswith("@"):
                self._marked(pieces, part[1:])
        return pieces

    def _part(self, part: str) -> list[Piece]:
        if part in self.sections or part in self._macros or part in ("ANY", "ASKING"):
            return self.draw(part) if part.isupper() else [Piece(part)]
        if not _PART.fullmatch(part) or (part.isupper() and part[0].isalpha()):
            return [Piece(part)]
        inside = part[1:-1]
        if part[0] == "[":
            return self.expand(inside)
        if part[0] == "<":
            return [Piece(role=_ROLE_OF_CODE.get(inside, "name"), code=inside)]
        if part[0] == "{":
            kind, pattern = inside.split(":", 1)
            text = "".join(piece.text for piece in self.expand(pattern))
            return [Piece(text, kind) if kind in _ROLES else Piece(text, "value", kind=kind)]
        return []

    def _marked(self, pieces: list[Piece], mark: str) -> list[Piece]:
        """With a status or a label, where they have none yet."""
        for piece in pieces:
            if mark in tuple(Status):
                piece.status = piece.status or mark
            elif not piece.labels:
                piece.labels = (mark,)
        return pieces


def as_marked(pieces: list[Piece]) -> Marked:
    """A name makes one mention with its value, unless another name or a stop parts them."""
    labels = next((piece.labels for piece in pieces if piece.labels), ("observe",))
    for piece in pieces:
        labels = piece.labels = piece.labels or labels
    owners: dict[int, Meaning] = {}
    for place, piece in enumerate(pieces):
        if piece.role == "name" or (piece.role == "value" and not piece.names):
            owners[place] = _meaning(piece)
    for place, piece in enumerate(pieces):
        names = [at for at in owners if pieces[at] in piece.names]
        if names:
            nearest = min(names, key=lambda at: abs(at - place))
            between = range(min(place, nearest) + 1, max(place, nearest))
            if all(pieces[at].role in ("none", "unit") and at not in owners for at in between):
                owners |= dict.fromkeys((place, *between), owners[nearest])
    marked: Marked = []
    for place, piece in enumerate(pieces):
        meaning = owners.get(place)
        if not meaning:
            marked.append(
                Stretch(piece.text, piece.labels, None if piece.role == "value" else Role(piece.role))
            )
        elif piece.role == "unit":
            marked.append(Stretch(piece.text, piece.labels, Role.UNIT))
        else:
            if piece.is_denied:
                _take_in_denial(marked, meaning)
            marked.append(Stretch(piece.text, piece.labels, Role.MENTION, meaning, _part(piece)))
    return marked


def _meaning(piece: Piece) -> Meaning:
    status = Status.QUERIED if piece.code == "v" and not piece.value else usual_status(piece.labels[0])
    is_implied = piece.role == "value" and piece.kind not in ("other", "age")
    return Meaning(piece.variable, piece.states, Status(piece.status or status), is_implied)


def _part(piece: Piece) -> Part | None:
    if piece.role != "value":
        return Part.NAME if piece.role == "name" else None
    return Part.QUANTITY if piece.kind in ("number", "age") else Part.VALUE


def _take_in_denial(marked: Marked, meaning: Meaning) -> None:
    """As the corpus has it, a "no" just before a mention is part of it."""
    before: Marked = []
    while marked and marked[-1].role is Role.NONE:
        before.insert(0, marked.pop())
    found = _DENIAL.fullmatch("".join(stretch.text for stretch in before))
    if found and found[2]:
        denial = Stretch(found[2], before[-1].labels, Role.MENTION, meaning)
        before = (
            [before[0]._replace(text=found[1]), denial]
            if len({each.labels for each in before}) == 1
            else before
        )
    marked += before
