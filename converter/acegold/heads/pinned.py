"""The pinned models' tagger and entity recogniser, run on NumPy without importing spaCy."""

import json
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import numpy as np
from msgspec import msgpack
from numpy.typing import NDArray
lazy import spacy_pkuseg

from acegold.heads.precision import TIE_MARGIN, run_with_tie_check
from acegold.heads.tagging import NamedEntity, SpacedTokens
from acegold.models import tok2vec as network
from acegold.models.cache import PinnedModel, ensure_model_cached
from acegold.models.tok2vec import PADDING, Floats, Precision

# spaCy 3's symbols that can be a feature: short enough for an affix, or lower case like a norm.
_SYMBOLS = network.number_symbols(
    {
        64: "ID",
        74: "POS TAG DEP",
        84: "ADJ ADP ADV AUX",
        90: "DET",
        93: "NUM",
        99: "SYM",
        101: "X EOL",
        383: "ORG GPE LOC",
        390: "LAW",
        398: f"{network.DEPENDENCY_SYMBOLS} quantmod relcl rcmod root xcomp acl",
        455: "IDX _",
    }
)
# The recogniser's moves: a word begins a name, is in it, is last in it, is one alone, or is out.
_BEGIN, _IN, _LAST, _UNIT, _OUT = range(1, 6)


class PinnedPipeline:
    """`en_core_web_sm` or `zh_core_web_sm` 3.8. Each component is loaded on first use."""

    def __init__(self, model: PinnedModel) -> None:
        self._model = model

    def tokenize(self, text: str) -> list[str]:
        """The words of a Chinese text."""
        return list(self._segmenter.cut(text))

    def predict_tags(self, sentences: Sequence[SpacedTokens]) -> list[list[str]]:
        return run_with_tie_check(self._tagger, sentences)

    def predict_entities(self, sentences: Sequence[SpacedTokens]) -> list[list[NamedEntity]]:
        return run_with_tie_check(self._recogniser, sentences)

    @cached_property
    def _tagger(self) -> _Tagger:
        return _Tagger(self._model_directory, self._norms)

    @cached_property
    def _recogniser(self) -> _Recogniser:
        return _Recogniser(self._model_directory, self._norms)

    @cached_property
    def _model_directory(self) -> Path:
        return ensure_model_cached(self._model)

    @cached_property
    def _segmenter(self) -> Any:
        return spacy_pkuseg.pkuseg(self._model_directory / "tokenizer" / "pkuseg_model")

    @cached_property
    def _norms(self) -> dict[int, str]:
        lookups = (self._model_directory / "vocab" / "lookups.bin").read_bytes()
        return dict(msgpack.decode(lookups).get("lexeme_norm", {}))


class _LayerFile:
    """The layers in a component's file, breadth first, each with its settings and arrays."""

    def __init__(self, component: Path) -> None:
        self._stored = msgpack.decode((component / "model").read_bytes())

    def get_layers(self, name: str) -> list[dict[str, Any]]:
        layers = zip(*(self._stored[part] for part in ("nodes", "attrs", "params")), strict=True)
        return [
            {key: msgpack.decode(value) for key, value in settings.items()}
            | {key: network.decode_array(array) for key, array in arrays.items()}
            for node, settings, arrays in layers
            if node["name"] == name
        ]


class _TokenEncoder:
    """Computes a contextual vector for each token of a batch of sentences."""

    def __init__(self, layers: _LayerFile, norms: dict[int, str]) -> None:
        self._norms = norms
        self._features = layers.get_layers("extract_features")[0]["columns"]
        tables = [(table["seed"], table["E"]) for table in layers.get_layers("hashembed")]
        maxouts, layer_norms = layers.get_layers("maxout"), layers.get_layers("layernorm")
        encoder_layers = map(network.Layer.from_arrays, maxouts, layer_norms, strict=True)
        self._encoder = network.Encoder(tables, list(encoder_layers))

    def __call__(self, sentences: Sequence[SpacedTokens], precision: Precision) -> Floats:
        """The vectors of the sentences' tokens, concatenated."""
        token_indices: dict[str, int] = {}
        padding = [-1] * PADDING
        words = list(padding)
        for sentence in sentences:
            words += [token_indices.setdefault(token, len(token_indices)) for token in sentence]
            words += padding
        embedded = self._encoder.embed(list(map(self._get_feature_ids, token_indices)), precision)
        return self._encoder.convolve_short(embedded, words)

    def _get_feature_ids(self, token: str) -> list[int]:
        word = token.removesuffix(" ")
        norm = self._norms.get(_get_string_id(word)) or network.MARK_NORMS.get(word) or word.lower()
        ids = {"NORM": _get_string_id(norm), "SPACY": word != token, **_get_spelling_ids(word)}
        return [ids[feature] for feature in self._features]


class _Tagger:
    def __init__(self, model_directory: Path, norms: dict[int, str]) -> None:
        self._encode = _TokenEncoder(_LayerFile(model_directory / "tok2vec"), norms)
        [self._output] = _LayerFile(model_directory / "tagger").get_layers("softmax")
        settings = json.loads((model_directory / "tagger" / "cfg").read_bytes())
        self._labels = np.array(settings["labels"])

    def __call__(
        self, sentences: Sequence[SpacedTokens], precision: Precision
    ) -> tuple[list[list[str]], list[bool]]:
        """Each sentence's tags, and whether any was a near tie."""
        best, is_tie = _select_best(_apply_linear(self._output, self._encode(sentences, precision)))
        rows = [slice(*ends) for ends in pairwise(accumulate(map(len, sentences), initial=0))]
        tags, ties = self._labels[best].tolist(), is_tie.tolist()
        return [tags[row] for row in rows], [any(ties[row]) for row in rows]


class _Recogniser:
    """A transition system. It scores actions from the current token and the open name's ends."""

    def __init__(self, model_directory: Path, norms: dict[int, str]) -> None:
        layers = _LayerFile(model_directory / "ner")
        self._encode = _TokenEncoder(layers, norms)
        self._output, self._projection = layers.get_layers("linear")
        [hidden] = layers.get_layers("precomputable_affine")
        self._slots = network.group_by_piece(hidden["W"], 1)
        self._no_name_padding = network.group_by_piece(hidden["pad"][0], 1)[1:].sum(axis=0)
        self._bias = network.group_by_piece(hidden["b"], 0)
        # The scores are ordered by move, and then from the commonest label down.
        moves = msgpack.decode((model_directory / "ner" / "moves").read_bytes())["moves"]
        actions = [
            (int(move), label)
            for move, counts in json.loads(moves).items()
            for _, label in sorted(zip(counts.values(), counts, strict=True), reverse=True)
        ]
        self._moves, self._labels = map(np.array, zip(*actions, strict=True))
        # Which actions may follow each action. A name keeps its label until it ends.
        self._is_opening = np.isin(self._moves, (_BEGIN, _IN))
        self._is_closing = np.isin(self._moves, (_LAST, _UNIT))
        continues_name = np.isin(self._moves, (_IN, _LAST))
        self._allowed_transitions = np.where(
            self._is_opening[:, None],
            continues_name & (self._labels[:, None] == self._labels),
            ~continues_name & ((self._labels != "") | (self._moves == _OUT)),
        )

    def __call__(
        self, sentences: Sequence[SpacedTokens], precision: Precision
    ) -> tuple[list[list[NamedEntity]], list[bool]]:
        """Each sentence's names, and whether any move was a near tie.

        All sentences advance together, so that one matrix product scores a token of each.
        """
        vectors = _apply_linear(self._projection, self._encode(sentences, precision))
        lengths = np.array(list(map(len, sentences)))
        starts = lengths.cumsum() - lengths
        entities: list[list[NamedEntity]] = [[] for _ in sentences]
        actions = np.full(len(sentences), self._moves.argmax())
        name_starts = np.zeros(len(sentences), np.intp)
        has_tie = np.zeros(len(sentences), np.bool_)
        for position in range(lengths.max()):
            [active_rows] = (lengths > position).nonzero()
            is_open = self._is_opening[actions[active_rows]]
            name_starts[active_rows[~is_open]] = position
            words, first_words = starts[active_rows] + position, (starts + name_starts)[active_rows]
            scores = self._score_actions(vectors, words, first_words, is_open)
            at_end = (lengths[active_rows] == position + 1)[:, None]
            allowed = self._allowed_transitions[actions[active_rows]] & ~(at_end & self._is_opening)
            actions[active_rows], is_tie = _select_best(np.where(allowed, scores, -np.inf))
            has_tie[active_rows] |= is_tie
            for row in active_rows[self._is_closing[actions[active_rows]]].tolist():
                label = str(self._labels[actions[row]])
                entities[row].append(NamedEntity(int(name_starts[row]), position + 1, label))
        return entities, has_tie.tolist()

    def _score_actions(
        self,
        vectors: Floats,
        words: NDArray[np.intp],
        name_starts: NDArray[np.intp],
        is_open: NDArray[np.bool_],
    ) -> Floats:
        pieces = vectors[words] @ self._slots[0] + self._bias
        pieces[~is_open] += self._no_name_padding
        pieces[is_open] += vectors[name_starts[is_open]] @ self._slots[1]
        pieces[is_open] += vectors[words[is_open] - 1] @ self._slots[2]
        return _apply_linear(self._output, network.apply_maxout(pieces, self._output["W"].shape[1]))


def _apply_linear(layer: dict[str, Floats], inputs: Floats) -> Floats:
    outputs: Floats = inputs @ layer["W"].T + layer["b"]
    return outputs


def _select_best(scores: Floats) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """The best column of each row, and whether it was a near tie."""
    near_best = scores > scores.max(axis=1, keepdims=True) - TIE_MARGIN
    return scores.argmax(axis=1), near_best.sum(axis=1) > 1


@lru_cache(2**16)
def _get_spelling_ids(word: str) -> dict[str, int]:
    return {
        "PREFIX": _get_string_id(word[0]),
        "SUFFIX": _get_string_id(word[-3:]),
        "SHAPE": _get_string_id(network.get_word_shape(word)),
        "IS_SPACE": False,
    }


@lru_cache(2**16)
def _get_string_id(text: str) -> int:
    return _SYMBOLS.get(text) or network.hash_string(text)
