"""Marked lines as someone types them: the corpus's, generated ones, and ones with only a label."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from explainer.dialogue.understanding.lexicon import LITERAL, Line
from explainer.dialogue.understanding.tagger import Part, Role, Status
from explainer.dialogue.understanding.training.corpus import (
    DATA,
    Marked,
    Meaning,
    Script,
    Stretch,
    read_corpus,
    read_sections,
)
from explainer.dialogue.understanding.training.filling import Filler
from explainer.dialogue.understanding.training.patterns import STAND_ALONE, Patterns, as_marked
from explainer.dialogue.understanding.training.subjects import BUNDLED, Subject, load_subjects, subjects_of
from explainer.dialogue.understanding.words import joined

QUESTIONS = Path(__file__).parents[4] / "benchmarks" / "questions"

_TRAINING_SETS = range(1, 7)
# The labelled lines are older than some labels, and their intents follow from the case as well as the words.
_MAY_ALSO_BE = {
    "confidence": ("reliability", "stability"),
    "relevance": ("influence",),
    "influence": ("relevance", "why_finding"),
    "why_not": ("why",),
    "probability": ("probability spread",),
    "what_if": ("what_if acting", "what_if unknown"),
}


class Example(NamedTuple):
    subject: Subject
    hypothesis: list[str]
    line: Line
    stretches: list[Stretch]  # the one that each word is in


class Examples:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._patterns = Patterns(random)
        self._named = load_subjects()
        self._scripts = [(script, subjects_of(script, self._named, random)) for script in read_corpus()]
        made_up = [own[0] for script, own in self._scripts if script.name not in BUNDLED]
        self._subjects = [*self._named.values(), *made_up]
        self._weights = [
            *((len(subject.variables) + len(subject.sentences)) ** 0.6 for subject in self._named.values()),
            *[3] * len(made_up),
        ]

    def written(self, is_varied: bool = False) -> Iterator[Example]:
        """Each line of the corpus once. A varied one may be joined to others, or renamed."""
        for script, subjects in self._scripts:
            for line in script.lines:
                about, subject = script, self._random.choice(subjects)
                chance = self._random.random() if is_varied else 1
                if chance < 0.15:
                    line = self._joined(line, script)
                elif chance < 0.6 and all(_is_a_name(each, script) for each in line if each.meaning):
                    about, others = self._random.choice(self._scripts)
                    line, subject = self._renamed(line, script, about), self._random.choice(others)
                yield from self._typed(line, subject, about.hypothesis)

    def generated(self, heading: str) -> Iterator[Example]:
        while True:
            subject, stranger = self._random.choices(self._subjects, self._weights, k=2)
            filler = Filler(subject, stranger, self._patterns, self._random)
            line = as_marked(filler.fill(self._patterns.draw(heading)))
            yield from self._typed(line, subject, filler.hypothesis)

    def labelled(self) -> Iterator[Example]:
        """Lines about the bundled networks of which only the request is known."""
        for name, label, text in _labelled_lines():
            subject = self._named[self._random.choice(("", "", "bare ")) + name]
            line = [Stretch(text, (label, *_MAY_ALSO_BE.get(label, ())), None)]
            yield from self._typed(line, subject, list(subject.book.hypothesis))

    def _joined(self, line: Marked, script: Script) -> Marked:
        """With a greeting or another request, or as one of the findings of a note."""
        labels, other = line[0].labels, self._random.choice(script.lines)
        findings = [each for each in script.lines if len(each) < 12 and _is_findings(each)]
        if findings and _is_findings(line) and self._random.random() < 0.5:
            gap = Stretch(self._random.choice(("\n", "\n- ", ". ", "; ", ", ")), labels)
            return [
                part for each in self._random.sample(findings, min(4, len(findings))) for part in (*each, gap)
            ][:-1]
        if any(each.labels[0].startswith(STAND_ALONE) for each in (*line, *other)) or other is line:
            return [Stretch(self._patterns.text("OPENER") + " ", labels), *line]
        if len(line) > 12 or len(other) > 12 or other[0].labels == line[-1].labels:
            return line
        is_closed = line[-1].text.rstrip().endswith((".", "?", "!"))
        gaps = (
            (" ", " ", " also ", " and ")
            if is_closed
            else (". ", ". ", ", and ", ". also ", ", then ", " - ")
        )
        return [*line, Stretch(self._random.choice(gaps), line[-1].labels), *other]

    def _renamed(self, line: Marked, script: Script, other: Script) -> Marked:
        """So that a request is not learned by the things that it names."""
        names = [each for own in other.lines for each in own if each.meaning and _is_a_name(each, other)]
        renamed = []
        for stretch in line:
            if stretch.meaning:
                is_conclusion = stretch.meaning.variable in script.hypothesis
                alike = [
                    each
                    for each in names
                    if each.meaning and (each.meaning.variable in other.hypothesis) == is_conclusion
                ]
                chosen = self._random.choice(alike or [stretch])
                assert chosen.meaning
                meaning = Meaning(chosen.meaning.variable, None, stretch.meaning.status)
                stretch = stretch._replace(text=chosen.text, meaning=meaning)
            renamed.append(stretch)
        return renamed

    def _typed(self, marked: Marked, subject: Subject, hypothesis: list[str]) -> Iterator[Example]:
        """The line with more or less care, unless nothing is left of it to learn from."""
        is_terse, is_lower = self._random.random() < 0.12, self._random.random() < 0.25
        text, owners = "", []
        for stretch in marked:
            typed = re.sub(r"[a-z]{4,}", self._slip, stretch.text)
            if is_terse and stretch.role is Role.NONE:
                typed = re.sub(r"\b(the|a) |'", "", typed)
            text += typed.lower() if is_lower and "=" not in typed else typed
            owners += [stretch] * len(typed)
        text, labels = text.rstrip(), marked[-1].labels
        needs_its_mark = labels[0] in ("observe", "ellipsis", "clarify") or len(text.split()) < 5
        if text[-1:] in ".?" and not needs_its_mark and self._random.random() < 0.25:
            text = text[:-1]
        elif text[-1:].isalnum() and self._random.random() < 0.2:
            is_question = (
                re.match(r"(?i)(wh|how|is|are|does|would|could|can|should)", text) and not needs_its_mark
            )
            owners[len(text) :] = [Stretch("", labels)]
            text += "?" if is_question else "."
        line = subject.lexicon.read(text)
        found = [
            owners[word.start] if word.text != LITERAL else _as_literal(owners[word.start : word.end])
            for word in line.words
        ]
        if found and not (joined(line.words) in ("yes", "no") and found[0].meaning):
            yield Example(subject, hypothesis, line, found)

    def _slip(self, found: re.Match[str]) -> str:
        word = found[0]
        if self._random.random() > 0.012:
            return word
        at = self._random.randrange(1, len(word) - 1)
        return word[:at] + self._random.choice(("", word[at] * 2, word[at + 1] + word[at])) + word[at + 1 :]


def _is_findings(line: Marked) -> bool:
    return all(
        each.labels == ("observe",) and not (each.meaning and each.meaning.is_implied) for each in line
    )


def _is_a_name(stretch: Stretch, script: Script) -> bool:
    """Of a variable or a conclusion, with nothing said of it."""
    meaning = stretch.meaning
    if (
        not meaning
        or meaning.status is not Status.QUERIED
        or stretch.part
        or not 0 < len(stretch.text.split()) < 4
    ):
        return False
    is_bare = not meaning.states or meaning.variable in script.hypothesis
    return (
        is_bare
        and bool(meaning.variable)
        and stretch.text == stretch.text.strip()
        and stretch.labels != ("observe",)
    )


def _as_literal(spanned: list[Stretch]) -> Stretch:
    """Whatever it was drawn as, a literal is a name that needs no value."""
    first = next((stretch for stretch in spanned if stretch.meaning), spanned[0])
    return first._replace(part=Part.NAME) if first.meaning else first._replace(role=None)


def _labelled_lines() -> Iterator[tuple[str, str, str]]:
    for name in BUNDLED:
        for label, texts in read_sections(DATA / "lines" / f"{name}.txt").items():
            yield from ((name, label, text) for text in texts)
    for number in _TRAINING_SETS:
        for row in (QUESTIONS / f"set-{number}.jsonl").read_text(encoding="utf-8").splitlines():
            line = json.loads(row)
            first, *more = line["acts"]
            leans = line.get("before") and (first.get("assign") or first.get("variables"))
            if not more and not leans and first["intent"] not in ("clarify", "out_of_scope"):
                yield line["network"], first["intent"], line["text"]
