"""The parser's neural network: a vector for each token, and a score for each move."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from msgspec import msgpack
from numpy.typing import NDArray

from acegold.models.tok2vec import (
    Encoder,
    Floats,
    Layer,
    apply_maxout,
    decode_array,
    group_by_piece,
)

# `MoveScorer` caches this many products (26 MB), and sums them for this many states at a time,
# which fit the processor's cache.
_CACHE_ROWS = 16_000
_CHUNK_ROWS = 16
# BLAS repacks the weights for each matrix product, so up to this many vector products are faster.
_MAX_VECTOR_PRODUCTS = 5


def read_encoder(model: Path) -> Encoder:
    stored = _read_layers(model / "parser" / "tok2vec_model")
    # The seeds ascend in the order of the features.
    tables = sorted((layer["seed"], layer["vectors"]) for layer in stored if "seed" in layer)
    maxouts = [layer for layer in stored if "W" in layer]
    norms = [layer for layer in stored if "G" in layer]
    return Encoder(tables, list(map(Layer.from_arrays, maxouts, norms, strict=True)))


class MoveWeights:
    """The two layers that score the parser's moves from 13 slots, each of which holds a token."""

    def __init__(self, model: Path) -> None:
        [lower] = _read_layers(model / "parser" / "lower_model")
        [upper] = _read_layers(model / "parser" / "upper_model")
        self.slot_weights = group_by_piece(lower["W"], 1)
        self.empty_slot_products = group_by_piece(lower["pad"][0], 1)
        self.hidden_bias = group_by_piece(lower["b"], 0)
        self.output_weights: Floats = np.ascontiguousarray(upper["W"].T)
        self.output_bias: Floats = upper["b"]
        stored = msgpack.decode((model / "parser" / "moves").read_bytes())
        self.moves: list[int] = [entry["move"] for entry in json.loads(stored["transitions"])]
        """The move that each score is for. An arc has a score for each of its labels."""


class MoveScorer:
    """Scores parser states over the tokens that have `vectors`. The last is no slot's token.

    The hidden layer sums a product for each slot. A token usually stays in a slot for several
    states, so the products are cached. A full cache is cleared.
    """

    def __init__(self, weights: MoveWeights, vectors: Floats, max_state_count: int) -> None:
        self._weights, self._vectors = weights, vectors
        slot_count, width = weights.empty_slot_products.shape
        self._slots, self._ones = np.arange(slot_count), np.ones(slot_count, np.float32)
        self._products = np.empty((_CACHE_ROWS + max_state_count * slot_count, width), np.float32)
        self._products[:slot_count] = weights.empty_slot_products
        self._product_count = slot_count
        # By token and slot: the row in `_products`, or -1. Token -1 is an empty slot.
        self._product_rows = np.full((len(vectors), slot_count), -1, np.int32)
        self._product_rows[-1] = self._slots

    def __call__(self, contexts: NDArray[np.intp]) -> Floats:
        """A row of scores for each row of `contexts`, which has a state's token in each slot."""
        weights, rows = self._weights, self._cache_products(contexts)
        pieces = np.empty((len(rows), self._products.shape[1]), np.float32)
        for start in range(0, len(rows), _CHUNK_ROWS):
            chunk = slice(start, start + _CHUNK_ROWS)
            np.vecmat(self._ones, self._products.take(rows[chunk], axis=0), out=pieces[chunk])
        pieces += weights.hidden_bias
        scores: Floats = apply_maxout(pieces, len(weights.output_weights)) @ weights.output_weights
        scores += weights.output_bias
        return scores

    def _cache_products(self, contexts: NDArray[np.intp]) -> NDArray[np.int32]:
        """Compute the missing products of `contexts`, and return the rows of all of them."""
        if self._product_count > _CACHE_ROWS:
            self._product_rows[:-1], self._product_count = -1, len(self._slots)
        rows = self._product_rows[contexts, self._slots]
        slots, states = (rows < 0).T.nonzero()
        tokens, first_row = contexts[states, slots], self._product_count
        self._product_count += len(tokens)
        new_rows = np.arange(first_row, self._product_count)
        self._product_rows[tokens, slots] = rows[states, slots] = new_rows
        inputs, outputs, end = self._vectors[tokens], self._products[first_row:], 0
        for slot, count in enumerate(np.bincount(slots).tolist()):
            if count:
                start, end = end, end + count
                multiply = np.vecmat if count <= _MAX_VECTOR_PRODUCTS else np.matmul
                multiply(inputs[start:end], self._weights.slot_weights[slot], outputs[start:end])
        return rows


def _read_layers(path: Path) -> list[dict[str, Any]]:
    """The arrays, by name, of each layer that has any. The file lists layers breadth first."""
    layers = []
    for stored in msgpack.decode(path.read_bytes())[b"weights"]:
        layer = {"seed": stored[b"seed"]} if b"seed" in stored else {}
        for parameter in stored[b"params"]:
            layer[parameter[b"name"]] = decode_array(parameter[b"value"])
        if layer:
            layers.append(layer)
    return layers
