"""From the tagger's chances to a line's requests, each with the things that it mentions."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, takewhile

import numpy as np

from explainer.dialogue.understanding.encoder import softmax
from explainer.dialogue.understanding.lexicon import LITERAL, Kind, Line
from explainer.dialogue.understanding.tagger import Part, Role, Status, Tags, request_labels
from explainer.dialogue.understanding.vocabulary import Matrix
from explainer.dialogue.understanding.words import LISTS, Word, is_general, is_negative, says

Words = tuple[Word, ...]

_COST_OF_A_CUT = 5.0  # between two requests, in the log of a chance
_COST_OF_NO_SENSE = 3.0
_BEFORE, _AFTER = 10, 5  # the most words around a mention that bear on it
_LONGEST_MENTION = 16
_NEARLY = 0.1
_OF_A_NEW_CASE = {Status.STATED: 5, Status.ANOTHERS: 0}  # the other case is now this one


@dataclass(frozen=True)
class Mention:
    """Something spoken of, with what is said of it. "It's low" has no name."""

    words: Words
    name: Words = ()
    quantity: Words = ()
    before: Words = ()  # in its sentence
    after: Words = ()
    status: Status = Status.QUERIED
    chance: float = 1.0  # that its status is right

    @property
    def has_value(self) -> bool:
        return any((word.key or word.text == "+") and word not in self.name for word in self.words)

    @property
    def is_denied(self) -> bool:
        return is_negative(self.words)

    @property
    def is_literal(self) -> bool:
        return self.words[0].text == LITERAL


@dataclass(frozen=True)
class Segment:
    """The words of one request."""

    words: Words
    labels: dict[str, float]  # with their chances, the likeliest first
    mentions: tuple[Mention, ...]
    passed_over: tuple[Mention, ...] = ()
    spans: tuple[tuple[Role, Words], ...] = ()

    @property
    def label(self) -> str:
        return next(iter(self.labels))

    def having(self, role: Role) -> list[Words]:
        return [words for own, words in self.spans if own is role]


def split_requests(line: Line, tags: Tags, unlikely: Collection[str]) -> list[Segment]:
    """`unlikely` are the labels that make little sense at this point in the conversation."""
    logs = np.log(tags.request + 1e-9) - _COST_OF_NO_SENSE * np.isin(request_labels(), list(unlikely))
    spans = _spans(line, tags)
    if any(request_labels()[at].startswith("reset") for at in logs.argmax(axis=1)):
        tags.status[:] *= [_OF_A_NEW_CASE.get(status, 1) for status in Status]
        tags.status[:] /= tags.status.sum(axis=1, keepdims=True)
    mentions = [_tagged(line, tags, places) for role, places in spans if role is Role.MENTION]
    passed_over = _passed_over(line, tags, {place for _, places in spans for place in places})
    segments = []
    for places in _runs(logs):
        words = _words(line, places)
        chances = softmax(logs[places].mean(axis=0))
        labels = {request_labels()[at]: float(chances[at]) for at in np.argsort(-chances)[:4]}
        if words[0].text in ("yes", "no") and not any(word.key for word in words[1:]) and len(words) < 3:
            labels = {words[0].text: 1.0}  # they are also the names of states
        own, rest = (
            tuple(each for each in found if each.words[0] in words) for found in (mentions, passed_over)
        )
        parts = tuple((role, _words(line, span)) for role, span in spans if span[0] in places)
        segments.append(Segment(words, labels, own, rest, parts))
    return segments


def _passed_over(line: Line, tags: Tags, taken: set[int]) -> list[Mention]:
    """The network's own names, and what the tagger came near to taking for a mention."""
    columns = [list(Role).index(role) for role in (Role.MENTION, Role.MORE)]
    places = set(np.flatnonzero(tags.role[:, columns].sum(axis=1) > _NEARLY).tolist())
    for start, stop, aliases in line.matches:
        if taken.isdisjoint(range(start, stop)) and any(
            each.kind in (Kind.NAME, Kind.CUE) for each in aliases
        ):
            places.update(range(start, stop))
    runs = [
        list(run) for is_in, run in groupby(range(len(line.words)), (places - taken).__contains__) if is_in
    ]
    runs = [run for run in runs if any(line.words[at].key for at in run) and not _is_our_own_term(line, run)]
    return [mention_at(line.words, run) for run in runs]


def mention_at(words: list[Word], places: list[int], parts: list[Part] | None = None) -> Mention:
    """With no `parts`, it is all a name."""
    own = tuple(words[place] for place in places[:_LONGEST_MENTION])
    parted = list(zip(own, parts or [Part.NAME] * len(own), strict=False))
    name = tuple(word for word, part in parted if part is Part.NAME)
    name = name if any(word.key or word.text == LITERAL for word in name) else ()
    quantity = tuple(word for word, part in parted if part is Part.QUANTITY)
    before = _to_a_stop(words[: places[0]][::-1][:_BEFORE])[::-1]
    return Mention(own, name, quantity, before, _to_a_stop(words[places[-1] + 1 :][:_AFTER]))


def with_shared_values(mentions: Sequence[Mention]) -> list[Mention]:
    """A bare name takes its neighbour's value in "A and B are both high" and "A is high, as is B"."""
    shared: list[Mention] = []
    for place, mention in enumerate(mentions):
        later = [each for each in mentions[place + 1 :] if each.has_value][:1]
        lenders = [
            each for each in later if says(each.words, ("both", "all")) and mention.words[0] in each.before
        ]
        if says((*mention.before[-3:], *mention.words), ("as is", "so is", "as was", "so was")):
            lenders = shared[-1:]
        if lenders and not mention.has_value:
            value = [word for word in lenders[0].words if word not in lenders[0].name]
            borrowed = tuple(word for word in value if word.text not in ("both", "all"))
            mention = replace(
                mention, words=(*mention.words, *borrowed), quantity=lenders[0].quantity, before=(), after=()
            )
        shared.append(mention)
    return shared


def _to_a_stop(words: list[Word]) -> Words:
    return tuple(takewhile(lambda word: word.text not in (".", "\n"), words))


def _runs(logs: Matrix) -> list[list[int]]:
    """The places of each run of one label, on the best path when every change has a cost (Viterbi)."""
    totals, came_from = logs[0], []
    for row in logs[1:]:
        after_a_cut = totals.max() - _COST_OF_A_CUT
        came_from.append(np.where(totals >= after_a_cut, np.arange(len(row)), totals.argmax()))
        totals = np.maximum(totals, after_a_cut) + row
    path = [totals.argmax()]
    for earlier in reversed(came_from):
        path.insert(0, earlier[path[0]])
    return [list(places) for _, places in groupby(range(len(path)), key=path.__getitem__)]


def _spans(line: Line, tags: Tags) -> list[tuple[Role, list[int]]]:
    spans: list[tuple[Role, list[int]]] = []
    for place, tagged in enumerate(_roles(line, tags)):
        role = Role.MENTION if tagged is Role.MORE else tagged
        if spans and spans[-1][0] is role and spans[-1][1][-1] == place - 1 and tagged is not Role.MENTION:
            spans[-1][1].append(place)
        elif role is not Role.NONE:
            spans.append((role, [place]))
    spans = [(role, own) for role, places in spans for own in _literals(line, places) or [places]]
    # A lone "he" or "not" is a stray part of the mention beside it, which is read in its sentence anyway.
    whole = [span for span in spans if span[0] is not Role.MENTION or _says_something(_words(line, span[1]))]
    kept = whole if any(role is Role.MENTION for role, _ in whole) else spans
    return [(role, own) for role, own in kept if role is not Role.MENTION or not _is_our_own_term(line, own)]


def _is_our_own_term(line: Line, places: list[int]) -> bool:
    """As "the runner-up" is, unless the network has such a name."""
    texts = {word.text for word in _words(line, places) if word.key}
    is_named = any(set(places) <= set(range(start, stop)) for start, stop, _ in line.matches)
    return bool(texts) and texts <= set(LISTS["generic"]) and not is_named


def _roles(line: Line, tags: Tags) -> list[Role]:
    """The tagger's, but a comma parts mentions, "woman" is one alone, and a loose "10%" is a chance."""
    words, roles = line.words, [_role(chances) for chances in tags.role]
    inside_a_name = {place for match in line.matches for place in range(match.start + 1, match.stop)}
    names = [match for match in line.matches if not is_general(words[match.start : match.stop])]
    between_names = {match.stop for match in names} & {match.start - 1 for match in names}
    for place, word in enumerate(words):
        is_within = roles[place] in (Role.MENTION, Role.MORE)
        follows_a_chance = place > 0 and roles[place - 1] is Role.CHANCE
        if word.text == LITERAL or (is_within and place in inside_a_name):
            roles[place] = Role.MORE
        elif is_within and (word.text == "," or (word.text in ("and", "or") and place in between_names)):
            roles[place] = Role.NONE
        elif is_within and any(_is_a_sex(each) for each in words[max(place - 1, 0) : place + 1]):
            roles[place] = Role.MENTION
        elif (
            follows_a_chance
            and (word.text in ("%", "percent") or (word.is_number and words[place - 1].text == "in"))
        ) or (roles[place] is Role.NONE and word.is_number and says(words[place + 1 : place + 2], ["%"])):
            roles[place] = Role.CHANCE
    return roles


def _is_a_sex(word: Word) -> bool:
    is_word = word.text in ("man", "woman", "boy", "girl", "lady", "gentleman")
    return is_word or (word.is_capitals and word.text in ("m", "f"))


def _says_something(words: Words) -> bool:
    return any(word.key or word.text in (LITERAL, "no", "nil", "never") for word in words)


def _literals(line: Line, places: list[int]) -> list[list[int]]:
    """Each is a whole mention."""
    return [[place] for place in places if line.words[place].text == LITERAL]


def _role(chances: Matrix) -> Role:
    """Doubt about where a mention begins is no doubt that it is one."""
    by_role = dict(zip(Role, chances, strict=True))
    whole = by_role | dict.fromkeys((Role.MENTION, Role.MORE), by_role[Role.MENTION] + by_role[Role.MORE])
    return max(Role, key=lambda role: (whole[role], by_role[role]))


def _tagged(line: Line, tags: Tags, places: list[int]) -> Mention:
    found = mention_at(line.words, places, _parts(_words(line, places), tags.part[places]))
    chances = tags.status[places].mean(axis=0)
    is_queried = line.text[: found.words[0].start].endswith("?") or says(found.before[-3:], ["whether"])
    is_awaited = found.words[-1].text in LISTS["awaited"]
    status = Status.QUERIED if is_queried or is_awaited else list(Status)[chances.argmax()]
    return replace(found, status=status, chance=float(chances.max()))


def _parts(words: Words, chances: Matrix) -> list[Part]:
    """At most one run of words is the quantity: the likeliest that has a number in it."""
    column = list(Part).index(Part.QUANTITY)
    runs = [
        list(own) for is_in, own in groupby(range(len(words)), lambda at: chances[at, column] > 0.5) if is_in
    ]
    runs = [run for run in runs if any(words[at].is_number or words[at].text in ("a", "one") for at in run)]
    quantity = max(reversed(runs), key=lambda run: chances[run, column].max(), default=[])
    return [
        Part.QUANTITY if at in quantity else list(Part)[own[:column].argmax()]
        for at, own in enumerate(chances)
    ]


def _words(line: Line, places: list[int]) -> Words:
    return tuple(line.words[place] for place in places)
