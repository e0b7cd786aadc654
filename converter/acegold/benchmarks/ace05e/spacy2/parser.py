"""Choose sentence starts with the dependency parser, for many texts at once."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, compress, pairwise, product
from pathlib import Path

import numpy as np

from acegold.benchmarks.ace05e.spacy2 import transitions
from acegold.benchmarks.ace05e.spacy2.lexicon import FeatureExtractor
from acegold.benchmarks.ace05e.spacy2.network import MoveScorer, MoveWeights, read_encoder
from acegold.benchmarks.ace05e.spacy2.transitions import ParserSegment
from acegold.models.tok2vec import PADDING, Floats
from acegold.util.workers import limit_blas_threads

_CONTEXT_SIZE = 13
_BLANK_FEATURES = (0, 0, 0, 0)


@dataclass(frozen=True, slots=True)
class ParserInput:
    """A document's tokens. By index, those that must start a sentence, and those that may.

    Both lists ascend, and hold neither the first token nor white space.
    """

    words: Sequence[str]
    forced: Sequence[int]
    choices: Sequence[int]


class SentenceParser:
    def __init__(self, model: Path, feature_extractor: FeatureExtractor) -> None:
        self._feature_extractor = feature_extractor
        self._encoder = read_encoder(model)
        self._weights = MoveWeights(model)
        self._moves = np.array(self._weights.moves)
        # What to add to the scores to rule moves out, by whether these three are allowed.
        optional = (transitions.SHIFT, transitions.REDUCE, transitions.BREAK)
        self._penalties = np.zeros((2, 2, 2, len(self._moves)), np.float32)
        for allowed in product((0, 1), repeat=3):
            banned = np.compress(np.logical_not(allowed), optional)
            self._penalties[allowed][np.isin(self._moves, banned)] = -np.inf

    def find_sentence_starts(self, texts: Sequence[ParserInput]) -> list[list[int]]:
        """For each text, the tokens other than its first that start a sentence, in order."""
        # The texts are concatenated, with blank words around each.
        words = [""] * PADDING
        offsets = []
        for text in texts:
            offsets.append(len(words))
            words += [*text.words, *[""] * PADDING]
        segments = list(chain.from_iterable(map(_iter_segments, texts, offsets, strict=True)))
        with limit_blas_threads():
            vectors = self._encode_words(words, segments)
            breaks = self._parse_segments(segments, vectors, list(map(str.isspace, words)))
        starts = []
        for text, offset in zip(texts, offsets, strict=True):
            chosen = (token for token in text.choices if offset + token in breaks)
            starts.append(sorted([*text.forced, *chosen]))
        return starts

    def _encode_words(self, words: Sequence[str], segments: Sequence[ParserSegment]) -> Floats:
        """A row for each word, which is its vector if the parser can look at it."""
        is_needed = np.zeros(len(words), np.bool_)
        for segment in segments:
            # The parser sees one token beyond a segment.
            is_needed[segment.start - PADDING : segment.end + 1 + PADDING] = True
        needed = list(compress(words, is_needed.tolist()))
        word_ids = {word: index for index, word in enumerate(dict.fromkeys(["", *needed]))}
        get_features = self._feature_extractor.get_features
        features = [get_features(word) if word else _BLANK_FEATURES for word in word_ids]
        embedded = self._encoder.embed(features)
        encoded = self._encoder.convolve(embedded, [word_ids[word] for word in needed])
        vectors = np.zeros((len(words), encoded.shape[1]), np.float32)
        vectors[is_needed] = encoded
        return vectors

    def _parse_segments(
        self, segments: list[ParserSegment], vectors: Floats, is_space: list[bool]
    ) -> set[int]:
        """Parse all the segments in lockstep, so that one matrix product scores them all."""
        breaks: list[int] = []
        parses = [transitions.parse_segment(segment, is_space, breaks) for segment in segments]
        scorer = MoveScorer(self._weights, vectors, len(segments))
        moves = [None] * len(parses)  # A generator is started by being sent None.
        while True:
            running = []
            states: list[int] = []
            for parse, move in zip(parses, moves, strict=True):
                try:
                    states += parse.send(move)  # type: ignore[arg-type]
                except StopIteration:
                    continue
                running.append(parse)
            if not running:
                return set(breaks)
            table = np.fromiter(states, np.intp, len(states)).reshape(len(running), -1)
            scores = scorer(table[:, :_CONTEXT_SIZE])
            scores += self._penalties[tuple(table[:, _CONTEXT_SIZE:].T)]
            parses, moves = running, self._moves[scores.argmax(axis=1)].tolist()


def _iter_segments(text: ParserInput, offset: int) -> Iterator[ParserSegment]:
    """The segments in which the parser has a choice, with `offset` added to their tokens."""
    # Leading white space is parsed with the first word even when that word starts a sentence.
    forced = (token for token in text.forced if token > 1 or not text.words[0].isspace())
    for start, end in pairwise([0, *forced, len(text.words)]):
        choices = text.choices[bisect_left(text.choices, start) : bisect_left(text.choices, end)]
        if choices:
            shifted = frozenset(offset + token for token in choices)
            yield ParserSegment(offset + start, offset + end, offset + len(text.words), shifted)
