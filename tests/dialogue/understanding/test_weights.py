"""The encoders' arithmetic, and the data that the weights are made from."""

from itertools import islice, product
from random import Random

import numpy as np
import pytest

from benchmarks.understanding import QUESTIONS, read_lines
from explainer import Dialogue
from explainer.dialogue.understanding import likeness
from explainer.dialogue.understanding.encoder import REACH, encoder, softmax
from explainer.dialogue.understanding.tagger import Part, Role, Status
from explainer.dialogue.understanding.training.corpus import DATA, read_corpus, read_scripts, read_sections
from explainer.dialogue.understanding.training.examples import Examples
from explainer.dialogue.understanding.vocabulary import WEIGHTS, vocabulary
from tests.dialogue.understanding.support import usual_context

CALVES = """= calves
Dung {droppings}: Normal | Watery {runny}
AgeDays: <7 | >=7
hypothesis: Dung
---
observe: [{4 days} old|AgeDays], dam [had the runs|Dung=Watery@anothers] // rank: top {chance:2}
observe: [loose|Dung=Loose]
guess: what is it?
"""


def test_the_weights_stay_under_40_megabytes():
    assert sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 40e6


@pytest.mark.parametrize("name", ["meaning", "reader"])
def test_texts_read_together_come_out_as_if_read_alone(name):
    texts = [vocabulary(name).vectors(range(900, 900 + length)) for length in (3, 40, 1, 70, 9)]
    for text, together in zip(texts, encoder(name).read(texts), strict=True):
        np.testing.assert_allclose(together, encoder(name).read([text])[0], atol=1e-3)


def test_attention_by_distance_agrees_with_plain_loops():
    model, size = encoder("reader"), REACH + 5
    state = np.random.default_rng(0).normal(size=(size, 384)).astype(np.float32)
    distances = np.clip(np.subtract.outer(range(size), range(size)) + REACH, 0, 2 * REACH - 1)
    query, key, value = model._by_head(state, 0)
    asked_at, offered_at, _ = model._by_head(model.arrays["distances"], 0)
    scores = np.zeros((len(query), size, size))
    for head, one, other in product(range(len(query)), range(size), range(size)):
        asked, offered, apart = query[head, one], key[head, other], distances[one, other]
        scores[head, one, other] = (
            asked @ offered + asked @ offered_at[head, apart] + offered @ asked_at[head, apart]
        )
    wanted = np.hstack(softmax(scores / (3 * query.shape[-1]) ** 0.5) @ value)
    np.testing.assert_allclose(
        model._attention(state, 0, np.zeros((size, size)), distances), wanted, atol=1e-3
    )


def test_after_warming_up_a_line_embeds_only_its_own_words(monkeypatch):
    dialogue, embedded, embed = Dialogue(usual_context("insurance").case), [], likeness.embed
    monkeypatch.setattr(likeness.text_vectors, "_kept", {})
    dialogue.warm_up()
    monkeypatch.setattr(likeness, "embed", lambda texts, model: embedded.extend(texts) or embed(texts, model))
    dialogue.read("does the mileage matter?")
    assert len(embedded) == 1 and "mileage" in embedded[0]


def test_a_marked_line_is_read_and_a_faulty_one_is_named(tmp_path):
    (tmp_path / "calves.txt").write_text(CALVES)
    (script,) = read_scripts(tmp_path / "calves.txt")
    (line,) = script.lines
    by_text = {stretch.text: stretch for stretch in line}
    assert "".join(stretch.text for stretch in line) == "4 days old, dam had the runs top 2 "
    assert by_text["4 days"].part is Part.QUANTITY and by_text["4 days"].meaning is by_text[" old"].meaning
    assert (by_text["had the runs"].meaning.states, by_text["had the runs"].meaning.status) == (
        ("Watery",),
        Status.ANOTHERS,
    )
    assert (by_text["2"].labels, by_text["2"].role) == (("rank",), Role.CHANCE)
    assert script.words == {("Dung", ""): ["droppings"], ("Dung", "Watery"): ["runny"]}
    assert [fault.partition(":")[0] for fault in script.faults] == [
        "the network lacks 'Dung=Loose'",
        "no label 'guess'",
    ]


def test_the_corpus_has_no_fault_and_no_network_that_is_scored():
    scripts = read_corpus()
    assert [fault for script in scripts for fault in script.faults] == []
    trained = {script.name for script in scripts} | set(read_sections(DATA / "networks.txt"))
    scored = {line["network"] for path in QUESTIONS.glob("*/*.jsonl") for line in read_lines(path)}
    assert trained.isdisjoint(name.removeprefix("more/").removesuffix(".xml") for name in scored)


def test_generated_lines_are_seeded_and_mark_every_word():
    first, again = ([*islice(Examples(Random(0)).generated("LINE"), 200)] for _ in range(2))
    assert [example.line.text for example in first] == [example.line.text for example in again]
    assert all(len(example.stretches) == len(example.line.words) for example in first)
