"""The network by which spaCy's small models turn words into vectors, run on NumPy.

spaCy 2 and 3 share it, and differ in how they store the weights. Importing spaCy itself takes
longer than running the network on a whole corpus of phrases.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.floating[Any]]
type Precision = type[np.floating[Any]]

PADDING = 4
"""The encoder's context radius in words, and so the number of blank words around a text."""
_CHUNK_ROWS = 1024  # Few enough to stay in the processor's cache.

# Each norm of a mark, with the spellings that have it.
_MARK_NORMS = {
    "'s": "’s ’S",
    "'": "’ ‘ ´ `",
    '"': "” “ '' `` ´´ „ » « ‘‘ ’’",
    "?": "？",
    "!": "！",
    ",": "，",
    ";": "；",
    ":": "：",
    ".": "。 ।",
    "...": "…",
    "-": "— – -- --- ——",
    "$": "€ £ ¥ ฿ US$ C$ A$",
}
MARK_NORMS = {mark: norm for norm, marks in _MARK_NORMS.items() for mark in marks.split()}
# The run of symbols that spaCy 2 and 3 have in the same order, from different numbers.
DEPENDENCY_SYMBOLS = (
    "acomp advcl advmod agent amod appos attr aux auxpass cc ccomp complm conj cop csubj csubjpass "
    "dep det dobj expl hmod hyph infmod intj iobj mark meta neg nmod nn npadvmod nsubj nsubjpass "
    "num number oprd obj obl parataxis partmod pcomp pobj poss possessive preconj prep prt punct"
)
_LONG_RUN = re.compile(r"(.)\1{4,}", re.DOTALL)

_MASK = 2**64 - 1
_MULTIPLIER = 0xC6A4A7935BD1E995
_STRING_SEED = 1


@dataclass(frozen=True, slots=True)
class Layer:
    """A maxout, and then a layer normalisation."""

    weights: Floats
    bias: Floats
    gain: Floats
    shift: Floats

    @classmethod
    def from_arrays(cls, maxout: Mapping[str, Floats], norm: Mapping[str, Floats]) -> Self:
        """From the two steps' arrays, under the names that spaCy stores them by."""
        weights, bias = group_by_piece(maxout["W"], 0), group_by_piece(maxout["b"], 0)
        return cls(weights, bias, norm["G"], norm["b"])

    def __call__(self, inputs: Floats) -> Floats:
        pieces = inputs @ self.weights
        pieces += self.bias
        rows = apply_maxout(pieces, len(self.gain))
        rows -= rows.mean(axis=1, keepdims=True)
        variance = np.einsum("ij,ij->i", rows, rows) / rows.shape[1] + 1e-8
        rows *= (variance**-0.5)[:, None]
        rows *= self.gain
        rows += self.shift
        return rows


class Encoder:
    """Hashed embeddings of each word's features, and four residual convolutions over them.

    `tables` has a seed and a table for each feature. The first layer mixes the embeddings.
    """

    def __init__(self, tables: Sequence[tuple[int, Floats]], layers: Sequence[Layer]) -> None:
        self._tables = tables
        self._mix, *self._convolutions = layers

    def embed(self, features: Sequence[Sequence[int]], precision: Precision = np.float32) -> Floats:
        """A vector for each word on its own, from the IDs of its features.

        Whatever is computed from these vectors has their precision.
        """
        columns = []
        for ids, (seed, table) in zip(np.array(features, np.uint64).T, self._tables, strict=True):
            distinct, inverse_indices = np.unique(ids, return_inverse=True)
            parts = table[hash_ids(distinct, seed) % len(table)]
            columns.append(parts.sum(axis=1, dtype=precision)[inverse_indices])
        return self._mix(np.hstack(columns))

    def convolve(self, embedded: Floats, words: Sequence[int]) -> Floats:
        """A vector in context for each of `words`, which index `embedded`.

        The first and last `PADDING` words are context only, and their vectors are zero.
        """
        vectors = np.zeros((len(words), embedded.shape[1]), embedded.dtype)
        for start in range(PADDING, len(words) - PADDING, _CHUNK_ROWS):
            rows = embedded[words[start - PADDING : start + _CHUNK_ROWS + PADDING]]
            for convolution in self._convolutions:
                rows = rows[1:-1] + convolution(np.hstack([rows[:-2], rows[1:-1], rows[2:]]))
            vectors[start : start + len(rows)] = rows
        return vectors

    def convolve_short(self, embedded: Floats, words: Sequence[int]) -> Floats:
        """As `convolve`, for many short texts with `PADDING` blank words (-1) around each.

        Only real words get a vector. Short texts share much of their context, blanks above all,
        so each layer computes each distinct window once, and none that no word needs.
        """
        rows = np.vstack([embedded, np.zeros_like(embedded[:1])])
        row_indices = np.array(words) % len(rows)
        is_word = row_indices < len(embedded)
        for radius, convolution in zip(reversed(range(PADDING)), self._convolutions, strict=True):
            [positions] = np.convolve(is_word, np.ones(2 * radius + 1), "same").nonzero()
            windows = row_indices[positions[:, None] + (-1, 0, 1)]
            keys = np.ravel_multi_index(tuple(windows.T), (len(rows),) * 3)
            _, distinct, inverse = np.unique(keys, return_index=True, return_inverse=True)
            row_indices[positions] = inverse
            parts = np.array_split(windows[distinct], len(distinct) // _CHUNK_ROWS + 1)
            outputs = [rows[p[:, 1]] + convolution(rows[p].reshape(len(p), -1)) for p in parts]
            rows = np.vstack(outputs)
        vectors: Floats = rows[row_indices[is_word]]
        return vectors


def decode_array(stored: Mapping[bytes, Any]) -> Floats:
    """An array as spaCy stores it in MessagePack."""
    return np.frombuffer(stored[b"data"], stored[b"type"]).reshape(stored[b"shape"])


def group_by_piece(stored: Floats, axis: int) -> Floats:
    """Make one last axis, piece after piece, of a maxout's units (at `axis`) and their pieces."""
    moved = np.moveaxis(stored, (axis + 1, axis), (-2, -1))
    return np.ascontiguousarray(moved.reshape(*moved.shape[:-2], -1))


def apply_maxout(pieces: Floats, units: int) -> Floats:
    """The largest of each unit's pieces."""
    starts = range(0, pieces.shape[1], units)
    return reduce(np.maximum, (pieces[:, start : start + units] for start in starts))


def get_word_shape(word: str) -> str:
    """The word with letters as `x` or `X` and digits as `d`, and no run longer than four."""
    if len(word) >= 100:
        return "LONG"
    classes = (
        ("X" if char.isupper() else "x") if char.isalpha() else "d" if char.isdigit() else char
        for char in word
    )
    return _LONG_RUN.sub(lambda run: run[1] * 4, "".join(classes))


def number_symbols(runs: Mapping[int, str]) -> dict[str, int]:
    """A string that names one of spaCy's symbols has the symbol's number for an ID, not a hash.

    Each of `runs` gives a number, and the symbols that count on from it.
    """
    return {
        name: number
        for first, names in runs.items()
        for number, name in enumerate(names.split(), first)
    }


def hash_string(text: str) -> int:
    """MurmurHash64A of the text's UTF-8, which is spaCy's ID for a string."""
    data = text.encode()
    state = (_STRING_SEED ^ len(data) * _MULTIPLIER) & _MASK
    for start in range(0, len(data), 8):
        chunk = data[start : start + 8]
        block = int.from_bytes(chunk, "little")
        if len(chunk) == 8:
            block = block * _MULTIPLIER & _MASK
            block = (block ^ block >> 47) * _MULTIPLIER & _MASK
        state = (state ^ block) * _MULTIPLIER & _MASK
    state = (state ^ state >> 47) * _MULTIPLIER & _MASK
    return state ^ state >> 47


def hash_ids(ids: NDArray[np.uint64], seed: int) -> NDArray[np.uint32]:
    """MurmurHash3_x64_128 of each ID's eight bytes, as a row of four 32-bit numbers."""
    block = ids * np.uint64(0x87C37B91114253D5)
    block = (block << 31 | block >> 33) * np.uint64(0x4CF5AD432745937F)
    start = np.uint64(seed ^ 8)
    low = (block ^ start) + start
    low, high = _finalize_hash(low), _finalize_hash(low + start)
    low += high
    high += low
    return np.stack([low, low >> 32, high, high >> 32], axis=1).astype(np.uint32)


def _finalize_hash(state: NDArray[np.uint64]) -> NDArray[np.uint64]:
    for multiplier in (0xFF51AFD7ED558CCD, 0xC4CEB9FE1A85EC53):
        state = (state ^ state >> np.uint64(33)) * np.uint64(multiplier)
    return state ^ state >> np.uint64(33)
