"""Fine-tuning the reader on tagging and linking together."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
import torch
from torch.nn.functional import gelu, linear
from transformers import get_linear_schedule_with_warmup

from explainer.dialogue.understanding.encoder import REACH
from explainer.dialogue.understanding.training.pretrained import array, layer_arrays, layer_maps, pretrained
from explainer.dialogue.understanding.vocabulary import vocabulary

_LAYERS = 10  # of its 12, for speed
_ROW = 56  # pieces: short texts are packed into rows of about this many, since padding costs as much as text
_PIECES_IN_A_BATCH = 880
_RATE = 2.4e-4
_SLOWING = 0.93  # of the rate, with each layer down
_RATE_OF_NEW_PARTS = 1.5e-3
_DROPOUT = 0.05
_MASKS = 8192  # for dropout, drawn once: to draw them at each step is slow


class Text(NamedTuple):
    codes: list[int]
    marks: np.ndarray  # a row for each piece


class Sample(NamedTuple):
    texts: list[Text]
    wanted: Any  # as its task's `losses` takes it


class Task(NamedTuple):
    name: str
    outputs: int
    samples: list[Sample]
    losses: Callable[[list[Sample], torch.Tensor], list[torch.Tensor]]  # given the scores of all their pieces


class Reader(torch.nn.Module):
    """The pretrained layers, run as `encoder.py` runs them. Unlike their own class, this can pack texts."""

    def __init__(self, tasks: Sequence[Task]) -> None:
        super().__init__()
        self.model = pretrained("reader")
        del self.model.encoder.layer[_LAYERS:]
        self.pieces = torch.from_numpy(vocabulary("reader").vectors(slice(None)))
        distances = self.model.encoder.get_rel_embedding().detach()
        self.distances = distances[len(distances) // 2 - REACH : len(distances) // 2 + REACH]
        width = self.pieces.shape[1]
        self.masks = ((torch.rand(_MASKS, width) > _DROPOUT) / (1 - _DROPOUT)).bfloat16()
        self.own = torch.nn.ParameterDict()
        for task in tasks:
            self.own[f"{task.name}_marks"] = 0.002 * torch.randn(
                task.samples[0].texts[0].marks.shape[1], width
            )
            self.own[f"{task.name}_head"] = 0.01 * torch.randn(width, task.outputs)
            self.own[f"{task.name}_bias"] = torch.zeros(task.outputs)

    def forward(self, task: str, texts: Sequence[Text], random: Random) -> torch.Tensor:
        """The scores for the pieces of all the texts, end to end."""

        def thinned(rows: torch.Tensor) -> torch.Tensor:
            return rows * self.masks.narrow(0, random.randrange(_MASKS - len(rows)), len(rows))

        marks = torch.from_numpy(np.vstack([text.marks for text in texts])).float()
        vectors = (
            self.pieces[[code for text in texts for code in text.codes]] + marks @ self.own[f"{task}_marks"]
        )
        lengths = [len(text.codes) for text in texts]
        slots, shape = _packed(lengths)
        owners = torch.full(shape, -1)
        owners.view(-1)[slots] = torch.repeat_interleave(torch.tensor(lengths))
        apart = torch.where(owners[:, :, None] == owners[:, None], 0, -1e4).bfloat16()
        rows = torch.zeros(owners.numel(), vectors.shape[1]).index_copy(0, slots, vectors)
        state = thinned(self.model.embeddings.LayerNorm(rows))
        with torch.autocast("cpu", torch.bfloat16):
            for layer in self.model.encoder.layer:
                mixing, narrowing = layer.attention.output, layer.output
                heard = mixing.dense(self._attention(layer, state, apart))
                state = mixing.LayerNorm(state + thinned(heard))
                wide = gelu(layer.intermediate.dense(state))
                state = narrowing.LayerNorm(state + thinned(narrowing.dense(wide)))
        return state[slots] @ self.own[f"{task}_head"] + self.own[f"{task}_bias"]

    def _attention(self, layer: torch.nn.Module, state: torch.Tensor, apart: torch.Tensor) -> torch.Tensor:
        """Each array has a head, then a row, then a piece."""
        (rows, width, _), heads = apart.shape, self.model.config.num_attention_heads
        parts = layer_maps(layer)["attend"]
        weight, bias = torch.cat([part.weight for part in parts]), torch.cat([part.bias for part in parts])
        projected = linear(torch.cat([state, self.distances]), weight, bias).unflatten(1, (3, heads, -1))
        of_pieces, of_distances = projected.permute(1, 2, 0, 3).split([len(state), 2 * REACH], dim=2)
        query, key, value = of_pieces.contiguous().unflatten(2, (rows, width))
        asked_at, offered_at, _ = of_distances
        places = torch.arange(width)
        distances = (places[:, None] - places + REACH).clamp(0, 2 * REACH - 1)

        def by_distance(own: torch.Tensor, others: torch.Tensor, index: torch.Tensor) -> torch.Tensor:
            scores = (own.flatten(1, 2) @ others.mT).unflatten(1, (rows, width))
            return scores.gather(-1, index.expand(heads, rows, -1, -1))

        scores = (
            query @ key.mT
            + by_distance(query, offered_at, distances)
            + by_distance(key, asked_at, distances.T).mT
        )
        shares = torch.add(apart, scores, alpha=(3 * query.shape[-1]) ** -0.5).softmax(-1)
        return (shares @ value).permute(1, 2, 0, 3).reshape(len(state), -1)

    def write(self, path: Path, **more: np.ndarray) -> None:
        own = {name: array(tensor) for name, tensor in {**self.own, "distances": self.distances}.items()}
        np.savez_compressed(path, allow_pickle=False, **more, **own, **layer_arrays("reader", self.model))


def _packed(lengths: list[int]) -> tuple[torch.Tensor, tuple[int, int]]:
    """Where each piece goes, by first fit with the longest texts first; and the rows' number and width."""
    width = -(-max(_ROW, *lengths) // 8) * 8
    filled: list[int] = []
    starts = [0] * len(lengths)
    for text in sorted(range(len(lengths)), key=lambda text: -lengths[text]):
        row = next((row for row, used in enumerate(filled) if used + lengths[text] <= width), len(filled))
        filled += [0] * (row == len(filled))
        starts[text] = row * width + filled[row]
        filled[row] += lengths[text]
    slots = [torch.arange(start, start + length) for start, length in zip(starts, lengths, strict=True)]
    return torch.cat(slots), (len(filled), width)


def tuned(tasks: Sequence[Task], random: Random) -> Reader:
    """After one pass over all the samples."""
    reader = Reader(tasks)
    batches = [(task, batch, random.random()) for task in tasks for batch in _batches(task.samples, random)]
    random.shuffle(batches)
    steps = list(zip(batches[::2], batches[1::2], strict=False))
    layers = [reader.model.embeddings.LayerNorm, *reader.model.encoder.layer][::-1]
    groups = [
        {"params": layer.parameters(), "lr": _RATE * _SLOWING**depth} for depth, layer in enumerate(layers)
    ]
    groups.append({"params": reader.own.values(), "lr": _RATE_OF_NEW_PARTS})
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), eps=1e-6, fused=True)
    schedule = get_linear_schedule_with_warmup(optimiser, len(steps) // 30, len(steps))
    recent: dict[str, list[list[float]]] = {task.name: [] for task in tasks}
    parameters = [parameter for group in optimiser.param_groups for parameter in group["params"]]

    def gradients(task: Task, batch: list[Sample], seed: float) -> tuple[torch.Tensor, ...]:
        texts = [text for sample in batch for text in sample.texts]
        losses = task.losses(batch, reader(task.name, texts, Random(seed)))
        recent[task.name].append([loss.item() for loss in losses])
        return torch.autograd.grad(torch.stack(losses).sum(), parameters, materialize_grads=True)

    with ThreadPoolExecutor(2) as threads:  # faster than two threads on one batch
        for step, pair in enumerate(steps, 1):
            for parameter, first, second in zip(
                parameters, *threads.map(gradients, *zip(*pair, strict=True)), strict=True
            ):
                parameter.grad = first.add_(second).contiguous()
            torch.nn.utils.clip_grad_norm_(parameters, 4, foreach=True)
            optimiser.step()
            schedule.step()
            if step % 100 == 0:
                means = {name: np.mean(own[-100:], axis=0).round(3).tolist() for name, own in recent.items()}
                print(f"{step} of {len(steps)}: losses {means}", flush=True)
    return reader


def _batches(samples: list[Sample], random: Random) -> list[list[Sample]]:
    """Long texts go together, so that most batches have narrow rows."""
    full: list[list[Sample]] = []
    filling: dict[int, tuple[list[Sample], int]] = {}
    for sample in random.sample(samples, len(samples)):
        lengths = [len(text.codes) for text in sample.texts]
        rows = (max(lengths) - 1) // _ROW
        batch, size = filling.pop(rows, ([], 0))
        batch, size = [*batch, sample], size + sum(lengths)
        if size < _PIECES_IN_A_BATCH:
            filling[rows] = batch, size
        else:
            full.append(batch)
    return full
