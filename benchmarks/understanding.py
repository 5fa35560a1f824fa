"""Score the chat's understanding: `python -m benchmarks.understanding [-v] [FILE...]`.

A line is exact when its acts match the label's in order: the intent (or one under `also`), and each slot that
the label has. It changes the case wrongly when the case changes and some act that can change it is not in the
label. A note is scored by the case after one "yes". A free question is answered as another when it gets an
intent that its label does not list; declining and asking back are not answers.
"""

import json
import os
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import chdir
from functools import cache
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

import explainer
from explainer.model.errors import ImpossibleFindingsError

QUESTIONS = Path(__file__).resolve().parent / "questions"
PUBLISHED = QUESTIONS.parents[2] / "shared" / "published"  # bnRep's networks, as XMLBIF
CHANGES = {
    *(
        "observe",
        "observe_uncertain",
        "retract",
        "unavailable",
        "available",
        "observable",
        "rule_out",
        "undo",
    ),
    *(
        "reset",
        "set_hypothesis",
        "set_thresholds",
        "set_risk",
        "set_rule",
        "set_prior",
        "intervene",
        "accept",
    ),
}
NO_ANSWER = {"clarify", "out_of_scope"}
SLOTS = (
    *("assign", "variables", "given", "rivals", "either", "thresholds"),
    *("chance", "factor", "word", "count", "topic"),
)

Labelled = Mapping[str, Any]


def read_lines(path: Path) -> list[Labelled]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@cache
def read_cases() -> Labelled:
    return json.loads((QUESTIONS / "cases.json").read_text(encoding="utf-8"))


def matches(acts: Sequence[Labelled], labels: Sequence[Labelled]) -> bool:
    return len(acts) == len(labels) and all(map(_matches, acts, labels))


def has_stray_change(acts: Sequence[Labelled], labels: Sequence[Labelled]) -> bool:
    return any(act["intent"] in CHANGES and not any(_matches(act, label) for label in labels) for act in acts)


def _matches(act: Labelled, label: Labelled) -> bool:
    if act["intent"] != label["intent"]:
        return act["intent"] in label.get("also", ())
    return all(_unordered(act.get(slot, ())) == _unordered(label[slot]) for slot in SLOTS if label.get(slot))


def _unordered(slot: Any) -> frozenset:
    if isinstance(slot, Mapping):
        return frozenset((variable, _unordered(states)) for variable, states in slot.items())
    if isinstance(slot, list | tuple):
        return frozenset(_unordered(each) if isinstance(each, Mapping) else each for each in slot)
    return frozenset([slot])


@cache
def _network(name: str, has_phrasebook: bool) -> "explainer.Network":
    folder = {".xml": PUBLISHED, ".bif": QUESTIONS / "networks"}.get(Path(name).suffix)
    if not folder:
        return explainer.load(name)
    phrasebook = QUESTIONS / "phrasebooks" / f"{Path(name).stem}.yaml"
    return explainer.load(folder / name, phrasebook=phrasebook if has_phrasebook else None)


def opened(line: Labelled) -> "explainer.Dialogue":
    """The dialogue as it stands when the line is typed. A note starts from an empty case."""
    case = line if "hypothesis" in line else read_cases()[line["network"]]
    evidence = {} if "findings" in line else case["evidence"]
    network = _network(line["network"], line.get("phrasebook", True))
    try:
        dialogue = explainer.Dialogue(explainer.Case(network, case["hypothesis"], evidence))
    except ImpossibleFindingsError:  # the lines were labelled from the names alone
        dialogue = explainer.Dialogue(explainer.Case(network, case["hypothesis"]))
    for earlier in line.get("before", ()):
        dialogue.say(earlier)
    return dialogue


def _score_line(line: Labelled, dialogue: "explainer.Dialogue", acts: list[Labelled]) -> tuple[Counter, Any]:
    labels, before = line.get("acts", [line]), dialogue.case
    if has_stray_change(acts, labels):
        dialogue.say(line["text"])
    is_exact = matches(acts, labels)
    is_unanswered = not is_exact and any(act["intent"] in NO_ANSWER for act in acts)
    counts = {
        "exact": is_exact,
        "asked back or declined": is_unanswered,
        "wrong changes": dialogue.case != before,
    }
    return Counter(lines=1, **counts), None if is_exact else {"wanted": labels}


def _score_note(note: Labelled, dialogue: "explainer.Dialogue", acts: list[Labelled]) -> tuple[Counter, Any]:
    dialogue.say(note["text"])
    dialogue.say("yes")
    recorded, wanted, allowed = map(_unordered, (dialogue.case.evidence, note["findings"], note["either"]))
    missed, false = wanted - recorded, recorded - wanted - allowed
    counts = {
        "findings": len(wanted),
        "recorded": len(wanted & recorded),
        "notes with a false one": bool(false),
    }
    return Counter(notes=1, **counts), {"missed": missed, "false": false} if missed or false else None


def _score_free(line: Labelled, dialogue: "explainer.Dialogue", acts: list[Labelled]) -> tuple[Counter, Any]:
    answers = {act["intent"] for act in acts} - NO_ANSWER
    is_another = not answers <= set(line["intents"])
    counts = {"answered": bool(answers) and not is_another, "answered as another": is_another}
    return Counter(questions=1, **counts), {"fair": line["intents"]} if is_another else None


def score(path: Path, verbose: bool) -> None:
    totals: dict[str, Counter] = defaultdict(Counter)
    times = []
    for line in read_lines(path):
        dialogue, start = opened(line), process_time()
        acts = [act.to_dict() for act in dialogue.read(line["text"])]
        times.append(1000 * (process_time() - start))
        scorer = _score_note if "findings" in line else _score_free if "intents" in line else _score_line
        counts, fault = scorer(line, dialogue, acts)
        totals["with a phrasebook" if line.get("phrasebook", True) else "with no phrasebook"].update(counts)
        if verbose and fault:
            print("!" if counts["wrong changes"] else "-", line["network"], repr(line["text"]), fault)
            print("  read as", json.dumps(acts))
    print(f"{path.parent.name}/{path.name}")
    for title, counts in totals.items():
        print(f"  {title}:", ", ".join(f"{count:d} {name}" for name, count in counts.items()))
    most = quantiles(times, n=20)[-1]
    print(f"  CPU time, ms: median {median(times):.0f}, 19 in 20 under {most:.0f}, longest {max(times):.0f}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(QUESTIONS.glob("last/*.jsonl")))
    parser.add_argument("-v", "--verbose", action="store_true", help="list what was misread")
    options = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does
    for path in [each.resolve() for each in options.files]:
        with TemporaryDirectory() as folder, chdir(folder):  # some lines save files
            score(path, options.verbose)


if __name__ == "__main__":
    main()
