"""The four features by which the model represents a word: norm, prefix, suffix and shape.

The model stores them for 57,000 words, but these rules give the same for every one of those.
"""

from functools import lru_cache
from pathlib import Path

from msgspec import msgpack

from acegold.benchmarks.ace05e.spacy2.rules import TokenizerRules
from acegold.models import tok2vec
from acegold.models.tok2vec import MARK_NORMS, get_word_shape, hash_string

# spaCy's table of British and informal spellings gained these after 2.0.18.
_LATER_SPELLINGS = ("kerb", "Kerb", "kerbs", "Kerbs")

# spaCy 2's symbols that can be a feature: short enough for an affix, or lower case like a norm.
_SYMBOLS = tok2vec.number_symbols(
    {
        64: "ID",
        74: "POS TAG DEP",
        83: "ADJ ADP ADV AUX",
        89: "DET",
        92: "NUM",
        98: "SYM",
        100: "X EOL",
        381: "ORG GPE LOC",
        395: f"{tok2vec.DEPENDENCY_SYMBOLS} quantmod rcmod root xcomp acl LAW",
    }
)

_CACHED_WORDS = 2**16


class FeatureExtractor:
    """`spellings_model` is a spaCy 3 model: spaCy 2 kept that table in code, not in its models."""

    def __init__(self, rules: TokenizerRules, spellings_model: Path) -> None:
        lookups = (spellings_model / "vocab" / "lookups.bin").read_bytes()
        self._norms: dict[int, str] = msgpack.decode(lookups)["lexeme_norm"]
        for word in _LATER_SPELLINGS:
            del self._norms[_get_string_id(word)]
        self._norms.update((_get_string_id(mark), norm) for mark, norm in MARK_NORMS.items())
        # A special case sets the norm of the word, wherever it occurs, and the last one wins.
        for tokens in rules.special_cases.values():
            self._norms.update((_get_string_id(text), norm) for text, norm in tokens if norm)
        self.get_features = lru_cache(_CACHED_WORDS)(self._compute_features)

    def _compute_features(self, word: str) -> tuple[int, ...]:
        norm = self._norms.get(_get_string_id(word)) or word.lower()
        return tuple(map(_get_string_id, (norm, word[0], word[-3:], get_word_shape(word))))


@lru_cache(_CACHED_WORDS)
def _get_string_id(text: str) -> int:
    return _SYMBOLS.get(text) or hash_string(text)
