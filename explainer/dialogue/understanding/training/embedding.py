"""Tuning the shortlist's encoder, so that a mention lies nearest to the words of its variable."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import NamedTuple
from zlib import crc32

import numpy as np
import torch
from torch.nn.functional import normalize
from torch.nn.utils.rnn import pad_sequence
from transformers import get_linear_schedule_with_warmup

from explainer.dialogue.understanding.encoder import Encoder
from explainer.dialogue.understanding.likeness import TextVectors
from explainer.dialogue.understanding.shortlist import Shortlister, query_of
from explainer.dialogue.understanding.training.pretrained import array, layer_arrays, pretrained
from explainer.dialogue.understanding.training.puzzles import Puzzle, choice_loss
from explainer.dialogue.understanding.training.subjects import Subject
from explainer.dialogue.understanding.vocabulary import WEIGHTS, WINDOW, vocabulary

_RATE = 1e-4
_MENTIONS, _RIVALS, _TEXTS = 40, 20, 6  # in a batch: mentions, variables beside theirs, and texts of each
_SHARPNESS = 20
_OF_NOTHING = 0.3  # the cosine at which "nothing in the model" is as likely as a variable
_LENGTHS = 3  # texts of like length are read together, to save padding


class Batch(NamedTuple):
    """Of one network."""

    half: int
    queries: list[str]
    texts: list[list[str]]  # for each variable
    right: list[list[int]]  # for each query


def half_of(subject: Subject) -> int:
    """The same with a phrasebook and without."""
    return crc32(" ".join(subject.variables).encode()) % 2


def tune_embeddings(puzzles: Iterable[Puzzle], random: Random) -> list[TextVectors]:
    """Write an encoder tuned on all the networks, and return one tuned on each half of them."""
    batches = list(_batches(puzzles, random))
    random.shuffle(batches)
    shares = [batches, *([batch for batch in batches if batch.half == half] for half in (0, 1))]
    with ThreadPoolExecutor(2) as threads:
        whole, *halves = threads.map(_tuned, [pretrained("meaning") for _ in shares], shares)
    np.savez_compressed(WEIGHTS / "meaning.npz", allow_pickle=False, **whole)
    return [TextVectors(Encoder(arrays)) for arrays in halves]


def _batches(puzzles: Iterable[Puzzle], random: Random) -> Iterator[Batch]:
    by_subject = defaultdict(list)
    for puzzle in puzzles:
        if not puzzle.implied and not puzzle.withheld:
            by_subject[puzzle.subject].append(puzzle)
    for subject, own in by_subject.items():
        random.shuffle(own)
        texts_of = Shortlister(subject.lexicon).texts_of
        for start in range(0, len(own), _MENTIONS):
            batch = own[start : start + _MENTIONS]
            rivals = random.sample(subject.variables, min(len(subject.variables), _RIVALS))
            variables = sorted({*rivals, *(variable for puzzle in batch for variable in puzzle.meant)})
            yield Batch(
                half_of(subject),
                [query_of(puzzle.mention) for puzzle in batch],
                [list(dict.fromkeys(filter(None, texts_of(name))))[:_TEXTS] or [""] for name in variables],
                [[variables.index(variable) for variable in puzzle.meant] for puzzle in batch],
            )


def _tuned(model: torch.nn.Module, batches: list[Batch]) -> dict[str, np.ndarray]:
    pieces = torch.from_numpy(vocabulary("meaning").vectors(slice(None)))
    model.embeddings.requires_grad_(False)
    optimiser = torch.optim.AdamW(model.encoder.parameters(), _RATE, fused=True)
    schedule = get_linear_schedule_with_warmup(optimiser, len(batches) // 10, len(batches))
    for batch in batches:
        vectors = _embedded(model, pieces, [*batch.queries, *(text for own in batch.texts for text in own)])
        cosines = vectors[: len(batch.queries)] @ vectors[len(batch.queries) :].T
        by_variable = [own.amax(dim=1) for own in cosines.split([len(own) for own in batch.texts], dim=1)]
        loss = choice_loss(_SHARPNESS * (torch.stack(by_variable, dim=1) - _OF_NOTHING), batch.right)
        (loss * len(batch.queries) / _MENTIONS).backward()
        torch.nn.utils.clip_grad_norm_(model.encoder.parameters(), 3)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    print(f"shortlist's encoder: tuned on {len(batches)} batches", flush=True)
    given = model.embeddings
    positions = given.position_embeddings.weight[:WINDOW] + given.token_type_embeddings.weight[0]
    return {"positions": array(positions), **layer_arrays("meaning", model)}


def _embedded(model: torch.nn.Module, pieces: torch.Tensor, texts: list[str]) -> torch.Tensor:
    coded = [torch.tensor(vocabulary("meaning").text_pieces(text)) for text in texts]
    order = np.argsort([len(codes) for codes in coded], kind="stable")
    sums = []
    for places in np.array_split(order, min(_LENGTHS, len(order))):
        codes = pad_sequence([coded[at] for at in places], batch_first=True, padding_value=-1)
        with torch.autocast("cpu", torch.bfloat16):
            states = model(inputs_embeds=pieces[codes], attention_mask=codes >= 0).last_hidden_state
        sums.append((states.float() * (codes >= 0)[..., None]).sum(dim=1))
    return normalize(torch.cat(sums)[np.argsort(order)], dim=1)
