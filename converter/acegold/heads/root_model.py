"""The trained model that finds the root of an English phrase.

It is a cascade of two BiLSTMs with shared embeddings. The small one reads every phrase, and the
full one only those on which the small one is not confident. `scripts/train-heads` trains both.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from acegold.heads.bilstm import BiLstm
from acegold.heads.precision import TIE_MARGIN, run_with_tie_check
from acegold.heads.words import Word
from acegold.models.tok2vec import Floats, Precision, get_word_shape

WEIGHTS_PATH = Path(__file__).with_name("root_model.npz")
# The embedding table has this many rows for hashed features, and then one for each vocabulary word.
HASH_ROW_COUNT = 4096
UNKNOWN_WORD_INDEX = 0
LAYER_COUNTS = {"small": 1, "full": 2}
# The small network's prediction stands if its root and its flag both lead by this many logits.
MIN_SMALL_NETWORK_MARGIN = 4.0
# The entity recogniser checks each predicted proper noun, so this threshold favours recall.
PROPER_NOUN_THRESHOLD = -1.0


class RootPrediction(NamedTuple):
    """The root's index, whether it has a conjunct, and whether each word is a proper noun."""

    root: int
    has_conjunct: bool
    is_proper_noun: list[bool]


def get_feature_indices(text: str, is_quoted: bool, vocabulary: Mapping[str, int]) -> list[int]:
    """The embedding rows of a word: its vocabulary entry, its shape and two suffixes."""
    lower = text.lower().replace("’", "'")
    entry = vocabulary.get(lower) or vocabulary.get(lower.removesuffix(".").rpartition("-")[2])
    features = (f"shape {get_word_shape(text)} {is_quoted}", f"2 {lower[-2:]}", f"3 {lower[-3:]}")
    hashes = [1 + crc32(feature.encode()) % (HASH_ROW_COUNT - 1) for feature in features]
    return [entry or UNKNOWN_WORD_INDEX, *hashes]


def index_vocabulary(words: Sequence[str]) -> dict[str, int]:
    """Map each vocabulary word to its embedding row."""
    return {word: index for index, word in enumerate(words, HASH_ROW_COUNT)}


class RootModel:
    """Each matrix in `path` is stored as int8, with one scale factor per row."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as file:
            arrays = dict(file)
        vocabulary = index_vocabulary(arrays["vocabulary"].tobytes().decode().split())
        self._get_features = lru_cache(2**16)(partial(get_feature_indices, vocabulary=vocabulary))
        self._embedding, self._embedding_scale = arrays["embedding"], arrays["embedding_scale"]
        self._networks = {}
        for network_name, layer_count in LAYER_COUNTS.items():
            weights = {
                name.partition(".")[2]: array * arrays.get(f"{name}_scale", 1)
                for name, array in arrays.items()
                if name.startswith(f"{network_name}.")
            }
            self._networks[network_name] = BiLstm(weights, layer_count)

    def predict_roots(self, phrases: Sequence[Sequence[Word]]) -> list[RootPrediction]:
        """Predict the root of each phrase. Every phrase must contain a lexical word."""
        return run_with_tie_check(self._run_cascade, phrases) if phrases else []

    def _run_cascade(
        self, phrases: Sequence[Sequence[Word]], precision: Precision
    ) -> tuple[list[RootPrediction], list[bool]]:
        predictions, margins, has_tie = self._run_network("small", phrases, precision)
        if indices := np.flatnonzero(margins < MIN_SMALL_NETWORK_MARGIN).tolist():
            full_predictions, _, has_tie[indices] = self._run_network(
                "full", [phrases[index] for index in indices], precision
            )
            for index, prediction in zip(indices, full_predictions, strict=True):
                predictions[index] = prediction
        has_tie |= abs(margins - MIN_SMALL_NETWORK_MARGIN) < TIE_MARGIN
        return predictions, has_tie.tolist()

    def _run_network(
        self, network_name: str, phrases: Sequence[Sequence[Word]], precision: Precision
    ) -> tuple[list[RootPrediction], Floats, NDArray[np.bool_]]:
        """For each phrase: the prediction, the lesser of its two margins, and any near tie."""
        scores = self.compute_scores(network_name, phrases, precision)
        root_scores, conjunct_logits, proper_logits = scores.T
        proper_logits -= PROPER_NOUN_THRESHOLD
        root_scores[[not word.is_lexical for phrase in phrases for word in phrase]] = -np.inf
        lengths = np.array(list(map(len, phrases)))
        starts = lengths.cumsum() - lengths
        best_scores = np.maximum.reduceat(root_scores, starts)
        [best_rows] = (root_scores == best_scores.repeat(lengths)).nonzero()
        root_rows = best_rows[best_rows.searchsorted(starts)]
        root_scores[root_rows] = -np.inf
        root_margins = best_scores - np.maximum.reduceat(root_scores, starts)
        margins = np.minimum(root_margins, abs(conjunct_logits[root_rows]))
        has_tie = np.minimum(margins, np.minimum.reduceat(abs(proper_logits), starts)) < TIE_MARGIN
        is_proper_noun = (proper_logits > 0).tolist()
        predictions = map(
            RootPrediction,
            (root_rows - starts).tolist(),
            (conjunct_logits[root_rows] > 0).tolist(),
            [is_proper_noun[start:stop] for start, stop in pairwise([*starts.tolist(), None])],
            strict=True,
        )
        return list(predictions), margins, has_tie

    def compute_scores(
        self, network_name: str, phrases: Sequence[Sequence[Word]], precision: Precision
    ) -> Floats:
        """One row per word: its root score, its conjunct logit and its proper noun logit."""
        form_indices: dict[tuple[str, bool], int] = {}
        vector_indices = [
            form_indices.setdefault((word.text, word.is_quoted), len(form_indices))
            for phrase in phrases
            for word in phrase
        ]
        rows = np.array([self._get_features(*form) for form in form_indices])
        vectors = (self._embedding[rows] * self._embedding_scale[rows]).sum(1, dtype=precision)
        lengths = np.array(list(map(len, phrases)))
        return self._networks[network_name].run(vectors, np.array(vector_indices), lengths)


@cache
def load_root_model() -> RootModel:
    """Load the packaged model, once per process."""
    return RootModel(WEIGHTS_PATH)
