"""DyGIE++'s tokens and sentences for a document's raw text."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from acegold.benchmarks.ace05e.breaks import constrain_sentence_starts
from acegold.benchmarks.ace05e.patches import SentenceStartPatch, TextPatch, list_patches
from acegold.benchmarks.ace05e.spacy2.lexicon import FeatureExtractor
from acegold.benchmarks.ace05e.spacy2.parser import SentenceParser
from acegold.benchmarks.ace05e.spacy2.rules import read_rules
from acegold.benchmarks.ace05e.spacy2.tokenizer import Spacy2Tokenizer
from acegold.benchmarks.raw_text import build_raw_sentence
from acegold.core.records import Sentence, TokenSpan
from acegold.models.cache import DYGIEPP_MODEL, HEADS_MODEL, ensure_model_cached

# The script keeps each of these as one token in lower case, in upper case and capitalised.
_ABBREVIATIONS = (
    "ave. brig. capt. cmdr. col. d.c. dr. ft. gen. jr. lt. maj. mr. ms. mt. p.o.w. rep. sen. sgt. "
    "snr. sq. sr. st. u.k. u.n. u.s."
)


@dataclass(frozen=True, slots=True)
class DocumentLayout:
    """The patched raw text and its tokens, without white space. Token indices are document-wide."""

    text: str
    tokens: list[str]
    token_starts: list[int]
    token_ends: list[int]
    sentence_starts: list[int]

    def find_token_range(self, start: int, end: int) -> tuple[int, int]:
        """The first and the last token that a range of characters overlaps."""
        return bisect_right(self.token_ends, start), bisect_left(self.token_starts, end) - 1

    def get_token_span(self, first: int, last: int) -> TokenSpan | None:
        """A token range within its sentence, or None if it crosses a sentence break."""
        index = bisect_right(self.sentence_starts, first) - 1
        if index != bisect_right(self.sentence_starts, last) - 1:
            return None
        offset = self.sentence_starts[index]
        return TokenSpan(index, first - offset, last + 1 - offset)

    def iter_sentences(self) -> Iterator[Sentence]:
        for first, end in pairwise([*self.sentence_starts, len(self.tokens)]):
            starts, ends = self.token_starts[first:end], self.token_ends[first:end]
            yield build_raw_sentence(starts[0], ends[-1], self.tokens[first:end], starts, ends)


def build_layouts(documents: Sequence[tuple[str, str]]) -> list[DocumentLayout]:
    """The layout of each `(document ID, raw text)`. Larger batches are faster."""
    tokenizer, parser = _load_pipeline()
    tokenized, inputs = [], []
    for doc_id, text in documents:
        for patch in list_patches(doc_id, TextPatch):
            text = text.replace(patch.old, patch.new)
        words, starts = tokenizer(text)
        tokenized.append((text, words, starts))
        inputs.append(constrain_sentence_starts(words, list_patches(doc_id, SentenceStartPatch)))
    return [
        _remove_white_space(*tokens, breaks)
        for tokens, breaks in zip(tokenized, parser.find_sentence_starts(inputs), strict=True)
    ]


def _remove_white_space(
    text: str, words: list[str], starts: list[int], breaks: list[int]
) -> DocumentLayout:
    kept = [index for index, word in enumerate(words) if not word.isspace()]
    return DocumentLayout(
        text,
        [words[index] for index in kept],
        [starts[index] for index in kept],
        [starts[index] + len(words[index]) for index in kept],
        # A first sentence of only white space is dropped.
        sorted({bisect_left(kept, index) for index in (0, *breaks)}) if kept else [],
    )


@cache
def _load_pipeline() -> tuple[Spacy2Tokenizer, SentenceParser]:
    model = ensure_model_cached(DYGIEPP_MODEL)
    rules = read_rules(model)
    whole_words = [
        spelling
        for word in _ABBREVIATIONS.split()
        for spelling in (word, word.upper(), word.capitalize())
    ]
    feature_extractor = FeatureExtractor(rules, ensure_model_cached(HEADS_MODEL))
    return Spacy2Tokenizer(rules, whole_words), SentenceParser(model, feature_extractor)
