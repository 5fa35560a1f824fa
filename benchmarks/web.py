"""A reply in the browser beside CPython's, and many conversations at once on `explainer serve`."""

import json
import os
import random
import re
import time
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from urllib.request import Request, urlopen

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # idle threads would count as CPython's time

import explainer
from benchmarks.interfaces.workload import fresh_case, lines
from benchmarks.timing import timed
from explainer.files.portable_cases import portable_fields
from explainer.web.page import Page
from explainer.web.service import Service, state_of
from explainer.web.site import publish
from tests.web.support import Visit, chromium, hosting, serving

NETWORKS = ("child", "hepar2", "insurance", "urinary", "win95pts")
ROUNDS = 4  # the first warms both up, and the mean of the rest counts
CONVERSATIONS = 50

# The page's own worker script, started again so that each request can be timed.
_START = """() => {
    const { site } = JSON.parse(document.getElementById("settings").textContent);
    const worker = new Worker(site.files.worker.url, { type: "module" });
    worker.postMessage({ site: { ...site, base: location.href } });
    window.send = (json) => new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => {
            if (data.failure) reject(data.failure);
            if (data.answer) resolve(JSON.stringify(data.answer));
        };
        worker.postMessage({ request: JSON.parse(json), typing: true });
    });
}"""


def words_of(answer):
    """Without the tags: Pythons round sums differently, which can move a box of the diagram by a pixel."""
    return re.sub(r"<[^>]*>", "", "".join([answer.get("exchange", ""), *answer["parts"].values()]))


def compare_back_ends(browser, name, rng):
    """Each line is said of the opening case, and a change is followed by the answer, as on the page."""
    session = browser.new_browser_cdp_session()

    def browser_seconds():
        """The processor time of the page and its workers, which Chromium counts in hundredths."""
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return sum(process["cpuTime"] for process in processes if process["type"] == "renderer")

    case = fresh_case(explainer.load(name), rng)
    service = Service(case)
    state = state_of(service.resume(None))
    with TemporaryDirectory() as folder, hosting(folder) as address:
        publish(service, Path(folder), None, print)
        started = browser_seconds()
        page = Visit(browser, address).page
        page.wait_for_selector(".loading")
        page.wait_for_selector("body:not(.loading)")
        loading = browser_seconds() - started
        page.evaluate(_START)

        native = Page(service, remembers=True)
        requests = [{"action": "say", "text": line, "state": state} for line in lines(case, rng).values()]
        requests.append({"action": "answer", "state": state})
        here, there = [[] for _ in requests], [[] for _ in requests]
        differing = set()
        for _ in range(ROUNDS):
            for number, request in enumerate(requests):
                expected, seconds = timed(native.respond, request)
                here[number].append(seconds)
                started = browser_seconds()
                answer = json.loads(page.evaluate("json => send(json)", json.dumps(request)))
                there[number].append(browser_seconds() - started)
                if words_of(answer) != words_of(expected):
                    differing.add(request.get("text", "the answer"))
        page.context.close()
    here, there = ([mean(times[1:]) for times in side] for side in (here, there))
    ratios = [slow / quick for slow, quick in zip(there, here, strict=True)]
    print(
        f"| {name} | {loading:.1f} | {1000 * median(here):.0f} | {1000 * median(there):.0f} "
        f"| {1000 * max(there):.0f} | {median(ratios):.1f} | {max(ratios):.1f} "
        f"| {len(requests) - len(differing)} of {len(requests)} |",
        *differing,
        flush=True,
    )


def converse_at_once(rng):
    """Each conversation has its own case, and must get the replies that it would get alone."""
    network = explainer.load("hepar2")
    scripts = []
    for _ in range(CONVERSATIONS):
        case = fresh_case(network, rng)
        typed = lines(case, rng)
        scripts.append(
            (case, [typed[intent] for intent in ("why", "observe", "defeaters", "what_if")] + ["undo"])
        )
    waits = []

    def post(path, body):
        started = time.perf_counter()
        request = Request(address + path, json.dumps(body).encode(), {"Content-Type": "application/json"})
        with urlopen(request) as response:  # any status but 200 raises
            answer = json.load(response)
        waits.append(time.perf_counter() - started)
        return answer

    def converse(script):
        case, said = script
        answers = [post("api/open", {"case": portable_fields(case)})]
        for line in said:
            answers.append(post("api/say", {"text": line, "state": answers[-1]["state"]}))
        return [answer["reply"]["text"] for answer in answers]

    with serving("hepar2") as address, ThreadPoolExecutor(CONVERSATIONS) as pool:
        started = time.perf_counter()
        replies = list(pool.map(converse, scripts))
        seconds = time.perf_counter() - started
    mixed = 0
    for (case, said), texts in zip(scripts, replies, strict=True):
        alone = explainer.Dialogue(case)
        mixed += texts != [alone.open().text, *(alone.say(line).text for line in said)]
    print(
        f"\n{CONVERSATIONS} conversations at once: {len(waits)} requests in {seconds:.1f} s with no error, "
        f"and {mixed} with a wrong reply. The wait was {median(waits):.2f} s at the median, "
        f"and {quantiles(waits, n=20)[-1]:.2f} s at the 95th percentile."
    )


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int)
    parser.add_argument("networks", nargs="*", default=NETWORKS)
    args = parser.parse_args()
    rng = random.Random(args.seed)
    print("| Network | Loading, s | CPython, ms | Browser, ms | Slowest | Median ratio | Worst | Identical |")
    with chromium() as browser:
        for name in args.networks:
            compare_back_ends(browser, name, rng)
    converse_at_once(rng)


if __name__ == "__main__":
    main()
