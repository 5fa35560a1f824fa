"""From the tagger's chances to a line's mentions and other marked stretches."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from explainer.dialogue.understanding.lexicon import LITERAL, Kind, Line
from explainer.dialogue.understanding.mentions import Mention, Words, mention_at
from explainer.dialogue.understanding.paths import best_path
from explainer.dialogue.understanding.tagger import Part, Role, Status, Tags
from explainer.dialogue.understanding.vocabulary import Matrix
from explainer.dialogue.understanding.words import LISTS, Word, is_general, joined, says

_NEARLY = 0.1
_COST_OF_NO_START, _COST_OF_NO_GAP = 4.0, 0.5  # in the log of a chance
_LEAST_FAHRENHEIT = 95
_IN_DOUBT = 0.6


def near_mentions(line: Line, tags: Tags, taken: set[int]) -> list[Mention]:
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


def find_spans(line: Line, tags: Tags) -> list[tuple[Role, list[int]]]:
    spans: list[tuple[Role, list[int]]] = []
    for place, tagged in enumerate(_roles(line, tags)):
        role = Role.MENTION if tagged is Role.MORE else tagged
        if spans and spans[-1][0] is role and spans[-1][1][-1] == place - 1 and tagged is not Role.MENTION:
            spans[-1][1].append(place)
        elif role is not Role.NONE:
            spans.append((role, [place]))
    spans = [(role, own) for role, places in spans for own in _literals(line, places) or [places]]
    # A lone "he" or "not" is a stray part of the mention beside it, which is read in its sentence anyway.
    whole = [
        span for span in spans if span[0] is not Role.MENTION or _says_something(words_at(line, span[1]))
    ]
    kept = whole if any(role is Role.MENTION for role, _ in whole) else spans
    return [(role, own) for role, own in kept if role is not Role.MENTION or not _is_our_own_term(line, own)]


def _is_our_own_term(line: Line, places: list[int]) -> bool:
    """As "the runner-up" is, unless the network has such a name."""
    texts = {word.text for word in words_at(line, places) if word.key}
    is_named = any(set(places) <= set(range(start, stop)) for start, stop, _ in line.matches)
    return bool(texts) and texts <= set(LISTS["generic"]) and not is_named


def _roles(line: Line, tags: Tags) -> list[Role]:
    """The tagger's, but a comma parts mentions, "woman" is one alone, and a loose "10%" is a chance."""
    words, roles = line.words, _likeliest_roles(tags.role)
    inside_a_name = {place for match in line.matches for place in range(match.start + 1, match.stop)}
    names = [match for match in line.matches if not is_general(words[match.start : match.stop])]
    between_names = {match.stop for match in names} & {match.start - 1 for match in names}
    for place, word in enumerate(words):
        is_within = roles[place] in (Role.MENTION, Role.MORE)
        follows_a_chance = place > 0 and roles[place - 1] is Role.CHANCE
        is_joined = place in inside_a_name or _is_a_degree(words, place)
        if word.text == LITERAL or (is_within and is_joined) or _is_in_a_history(words, place):
            roles[place] = Role.MORE
        elif is_within and (word.text == "," or (word.text in ("and", "or") and place in between_names)):
            roles[place] = Role.NONE
        elif is_within and (_is_a_sex(words, place) or _is_a_sex(words, max(place - 1, 0))):
            roles[place] = Role.MENTION
        elif (
            follows_a_chance
            and (word.text in ("%", "percent") or (word.is_number and words[place - 1].text == "in"))
        ) or (roles[place] is Role.NONE and word.is_number and says(words[place + 1 : place + 2], ["%"])):
            roles[place] = Role.CHANCE
    return roles


def _is_in_a_history(words: list[Word], place: int) -> bool:
    """ "No history of asthma" says nothing of a variable called "history"."""
    return says(words[max(place - 2, 0) : place + 2], ["history of"])


def _is_a_degree(words: Sequence[Word], place: int) -> bool:
    """The F of "101.8F" is, but not that of "34F"."""
    if not place or words[place].text != "f" or not words[place - 1].is_number:
        return False
    number = words[place - 1].text
    return not number.isdecimal() or int(number[:3]) >= _LEAST_FAHRENHEIT


def _is_a_sex(words: list[Word], place: int) -> bool:
    word = words[place]
    is_a_letter = word.is_capitals and word.text in ("m", "f") and not _is_a_degree(words, place)
    return is_a_letter or word.text in LISTS["sexes"]


def _says_something(words: Words) -> bool:
    return any(word.key or word.text in (LITERAL, "no", "nil", "never") for word in words)


def _literals(line: Line, places: list[int]) -> list[list[int]]:
    """Each is a whole mention."""
    return [[place] for place in places if line.words[place].text == LITERAL]


def _likeliest_roles(chances: Matrix) -> list[Role]:
    """Only a mention can go on, and doubt about where one begins is not to make two of it."""
    roles = list(Role)
    begins, goes_on = roles.index(Role.MENTION), roles.index(Role.MORE)
    costs = np.zeros((len(roles), len(roles)))
    costs[:, goes_on] = _COST_OF_NO_START
    costs[[begins, goes_on], goes_on] = 0
    costs[[begins, goes_on], begins] = _COST_OF_NO_GAP
    return [roles[at] for at in best_path(np.log(chances + 1e-9), costs)]


def tagged_mention(line: Line, tags: Tags, places: list[int]) -> Mention:
    found = mention_at(line.words, places, _parts(words_at(line, places), tags.part[places]))
    chances = tags.status[places].mean(axis=0)
    following = [word for word in found.after if word.text not in ("is", "are", "still")][:1]
    beside = [] if found.has_value else [*found.before[-1:], *following]
    if says([found.words[-1], *beside], LISTS["awaited"]):
        return replace(found, status=Status.PLANNED)
    is_marked = line.text[: found.words[0].start].endswith("?")  # as in "?TB"
    if is_marked or joined(found.words).endswith(": unknown") or says(found.before[-3:], ["whether"]):
        return replace(found, status=Status.QUERIED)
    may_be_anothers = says((*found.words, *found.after[:1]), ("herself", "himself"))
    chance = min(float(chances.max()), _IN_DOUBT if may_be_anothers else 1)
    return replace(found, status=list(Status)[chances.argmax()], chance=chance)


def _parts(words: Words, chances: Matrix) -> list[Part]:
    """At most one run of words is the quantity: the likeliest that has a number in it."""
    column = list(Part).index(Part.QUANTITY)
    runs = [
        list(own) for is_in, own in groupby(range(len(words)), lambda at: chances[at, column] > 0.5) if is_in
    ]
    runs = [run for run in runs if any(words[at].is_number or words[at].text in ("a", "one") for at in run)]
    quantity = max(reversed(runs), key=lambda run: chances[run, column].max(), default=[])
    return [
        Part.QUANTITY
        if at in quantity or (at - 1 in quantity and _is_a_degree(words, at))
        else list(Part)[own[:column].argmax()]
        for at, own in enumerate(chances)
    ]


def words_at(line: Line, places: list[int]) -> Words:
    return tuple(line.words[place] for place in places)
