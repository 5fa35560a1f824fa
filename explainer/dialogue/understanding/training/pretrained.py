"""The pretrained models, and their pieces and layers as `vocabulary.py` and `encoder.py` read them."""

import re

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from explainer.dialogue.understanding.encoder import MAPS
from explainer.dialogue.understanding.vocabulary import HALF_RANGE, WEIGHTS

MODELS = {
    "meaning": ("sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"),
    "reader": ("cross-encoder/nli-deberta-v3-xsmall", "a150876415327c80daeff35ca6f68f5ed8cf5c24"),
}
_MOST_PIECES = 42_000
_LEVELS = {"meaning": 31, "reader": 63}  # of a weight, either side of zero; few levels compress well


def pretrained(name: str) -> torch.nn.Module:
    model, revision = MODELS[name]
    return AutoModel.from_pretrained(model, revision=revision)


def write_pretrained() -> None:
    """All that tuning leaves alone."""
    known = _codes("meaning")
    _write_pieces("meaning", known)
    _write_pieces("reader", _as_word_pieces(_codes("reader"), known))


def _codes(name: str) -> dict[str, int]:
    """Of the English pieces, commonest first."""
    model, revision = MODELS[name]
    codes = AutoTokenizer.from_pretrained(model, revision=revision).get_vocab()
    pieces = [piece for piece in sorted(codes, key=codes.get) if piece.removeprefix("▁").isascii()]
    return {piece: codes[piece] for piece in pieces if not re.search(r"unused|\d\d|<0x", piece)}


def _as_word_pieces(codes: dict[str, int], known: dict[str, int]) -> dict[str, int]:
    """SentencePiece marks the pieces that begin a word, and not the rest. Case is folded too."""
    found = {piece: code for piece, code in codes.items() if re.fullmatch(r"\[[A-Z]+\]|[^\w▁]", piece)}
    for piece, code in codes.items():
        plain = piece[1:] if piece[0] == "▁" else f"##{piece}"
        is_wanted = (
            plain.islower()
            or plain.lstrip("#").isdigit()
            or (plain.isupper() and len(plain) < 6 and code < 60_000)
        )
        is_standing_in = piece != piece.lower() and piece.lower() in codes
        if plain.lstrip("#").isalnum() and (is_wanted or plain.lower() in known) and not is_standing_in:
            found.setdefault(plain.lower(), code)
    ranked = sorted(found, key=lambda piece: len(piece.lstrip("#")) > 1 and piece not in known)
    return {piece: found[piece] for piece in ranked[:_MOST_PIECES]}


def _write_pieces(name: str, codes: dict[str, int]) -> None:
    vectors = array(pretrained(name).embeddings.word_embeddings.weight)[list(codes.values())]
    scales = np.maximum(vectors.std(axis=1) / 3, np.abs(vectors).max(axis=1) / 10)[:, None]
    high, low = np.hsplit((vectors / scales + HALF_RANGE).round().clip(0, 15).astype(np.uint8), 2)
    packed = np.frombuffer("\n".join(codes).encode(), np.uint8)
    np.savez(WEIGHTS / f"{name}-pieces.npz", pieces=packed, table=high << 4 | low, scales=scales)


def layer_maps(layer: torch.nn.Module) -> dict[str, list[torch.nn.Linear]]:
    """The linear parts that make each of `MAPS`, side by side."""
    attend = [part for part in layer.attention.self.children() if isinstance(part, torch.nn.Linear)]
    parts = (attend, [layer.attention.output.dense], [layer.intermediate.dense], [layer.output.dense])
    return dict(zip(MAPS, parts, strict=True))


def layer_arrays(name: str, model: torch.nn.Module) -> dict[str, np.ndarray]:
    layers = model.encoder.layer
    normed = [
        model.embeddings,
        *(part for layer in layers for part in (layer.attention.output, layer.output)),
    ]
    arrays = {
        "heads": np.array(model.config.num_attention_heads),
        "norms": np.array([[array(part.LayerNorm.weight), array(part.LayerNorm.bias)] for part in normed]),
    }
    for each in MAPS:
        by_layer = [layer_maps(layer)[each] for layer in layers]
        weights = np.array([np.vstack([array(part.weight) for part in parts]).T for parts in by_layer])
        scale = np.maximum(
            weights.std(axis=1, keepdims=True) * 3.5 / _LEVELS[name],
            np.abs(weights).max(axis=1, keepdims=True) / 127,
        )
        arrays[each] = np.ascontiguousarray((weights / scale).round().astype(np.int8))
        arrays[f"{each}_scale"] = scale
        arrays[f"{each}_bias"] = np.array([np.hstack([array(p.bias) for p in parts]) for parts in by_layer])
    return arrays


def array(tensor: torch.Tensor) -> np.ndarray:
    return np.ascontiguousarray(tensor.detach().numpy())
