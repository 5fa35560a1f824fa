"""The first asking of each question in Python, beside pgmpy finding only the relevant singletons."""

import gc
import random
from statistics import median

from benchmarks.cases import load
from benchmarks.interfaces.workload import LARGE, fresh_case, lines
from benchmarks.pgmpy_loops import by_state_queries, pgmpy_engine
from benchmarks.timing import timed
from explainer import Case, Dialogue
from explainer.files.bundled import bundled_names

CASES = 5
FLOOR = 0.1


def main(rng: random.Random) -> None:
    print("\nPython: a new dialogue for each question, with its understanding and wording; processor ms")
    print(f"{'network':<12}{'median':>8}{'slowest':>9}  {'which':<16}{'pgmpy':>7}{'of allowance':>14}")
    for name in [*bundled_names(), *LARGE]:
        network = load(name)
        engine = None if name in LARGE else pgmpy_engine(network)
        opening = Dialogue(fresh_case(network, rng))  # what a process does once
        opening.warm_up()
        opening.say("Why?")
        gc.freeze()  # or the collector's walks over pgmpy's modules are charged to our questions
        times, shares, theirs = [], [], []
        for _ in range(CASES):
            case = fresh_case(network, rng)
            own = [(timed(_first_asking, case, line)[1], kind) for kind, line in lines(case, rng).items()]
            times += own
            if engine:
                theirs.append(timed(by_state_queries, engine, case)[1])
                shares.append(max(own)[0] / max(FLOOR, theirs[-1] / 2))
        slowest, which = max(times)
        against = f"{median(theirs) * 1e3:7.0f}{max(shares):14.2f}" if theirs else ""
        print(f"{name:<12}{median(t for t, _ in times) * 1e3:8.1f}{slowest * 1e3:9.0f}  {which:<16}{against}")


def _first_asking(case: Case, line: str) -> None:
    Dialogue(case).say(line)
