"""Find another tool's sentences in a document, by the characters of their tokens."""

import html
import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from acegold.benchmarks.oneie.segmentation import MASKS
from acegold.core.records import Document, Span
from acegold.formats.records import Address
from acegold.scoring.align.text_search import FoldedText, fold_text

# How tools spell one character in their tokens: a reference, or OneIE's mask for one.
_REFERENCES_BY_MASK = {mask.casefold(): reference for reference, mask in MASKS.items()}
_REFERENCE = re.compile(rf"(?:&|{'|'.join(_REFERENCES_BY_MASK)})(?:amp;)*(?:#?\w{{1,8}};)?")
# DyGIE++'s script replaces these characters at a few offsets.
_PATCHED_CHARS = str.maketrans(",_", ".-")


class AlignedTokens(NamedTuple):
    """The offsets of a record's tokens. `sentence` is the gold's index, if it has those tokens."""

    starts: Sequence[int]
    ends: Sequence[int]
    sentence: int | None


def get_sentence_tokens(document: Document, index: int) -> AlignedTokens:
    sentence = document.sentences[index]
    return AlignedTokens(sentence.token_starts, sentence.token_ends, index)


def align_tokens(document: Document, addresses: Sequence[Address]) -> list[AlignedTokens | None]:
    """The offsets of each address's `tokens`, or None where the document does not have them."""
    sentences = document.sentences
    indices = [address.sentence or 0 for address in addresses]
    if all(
        index < len(sentences) and tuple(sentences[index].tokens) == a.tokens and not a.part
        for index, a in zip(indices, addresses, strict=True)
    ):
        return [get_sentence_tokens(document, index) for index in indices]
    # A sentence can have several records, one for each event.
    keys = [
        (a.part, position if a.sentence is None else a.sentence, a.tokens or ())
        for position, a in enumerate(addresses)
    ]
    ordered = sorted(set(keys))
    aligned = _TokenAligner(document).align_sentences([tokens for *_, tokens in ordered])
    return list(map(dict(zip(ordered, aligned, strict=True)).get, keys))


def decode_references(folded: str) -> tuple[str, Sequence[int]]:
    """The form of `folded` that all tools' tokens share, and its offsets there, with the end."""
    parts: list[str] = []
    origins: list[int] = []
    end = 0
    for match in _REFERENCE.finditer(folded):
        reference = match[0]
        for mask, replacement in _REFERENCES_BY_MASK.items():
            reference = reference.replace(mask, replacement)
        decoded = fold_text(html.unescape(html.unescape(reference)))
        parts += folded[end : match.start()], decoded
        origins += range(end, match.start() + len(decoded))
        end = match.end()
    origins += range(end, len(folded) + 1)
    return "".join([*parts, folded[end:]]).translate(_PATCHED_CHARS), origins


class _TokenAligner:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._folded = FoldedText(document.text, 0, len(document.text))
        self._text, self._origins = decode_references(self._folded.text)

    def align_sentences(self, sentences: Sequence[Sequence[str]]) -> list[AlignedTokens | None]:
        """`sentences` are in the file's order, which decides the offset of a repeated one."""
        folded_tokens = [fold_text(token) for tokens in sentences for token in tokens]
        # All are decoded together, since a sentence can end inside a reference.
        text, origins = decode_references("".join(folded_tokens))
        offsets = list(accumulate(map(len, folded_tokens), initial=0))
        bounds = [bisect_left(origins, offset) for offset in offsets]
        ranges = list(pairwise(accumulate(map(len, sentences), initial=0)))
        starts = self._find_starts([text[bounds[first] : bounds[end]] for first, end in ranges])
        aligned: list[AlignedTokens | None] = []
        for tokens, (first, end), start in zip(sentences, ranges, starts, strict=True):
            if start < 0 or not tokens:
                aligned.append(None)
                continue
            index = self._document.find_sentence_index(self._get_span(start, start + 1).start)
            if index is not None and self._document.sentences[index].tokens == list(tokens):
                aligned.append(get_sentence_tokens(self._document, index))
                continue
            shift = start - bounds[first]
            spans = [
                self._get_span(shift + bisect_right(origins, offsets[n]) - 1, shift + bounds[n + 1])
                for n in range(first, end)
            ]
            aligned.append(AlignedTokens([s.start for s in spans], [s.end for s in spans], None))
        return aligned

    def _find_starts(self, patterns: Sequence[str]) -> list[int]:
        starts, end = [], 0
        for pattern in patterns:
            start = self._text.find(pattern, end)
            starts.append(start if start >= 0 else self._text.find(pattern))
            end = start + len(pattern) if start >= 0 else end
        # Each has its earliest offset, which can be in a headline that the tool skipped.
        for index in reversed(range(len(starts) - 1)):
            if 0 <= starts[index] < starts[index + 1]:
                latest = self._text.rfind(patterns[index], starts[index], starts[index + 1])
                starts[index] = max(latest, starts[index])
        return starts

    def _get_span(self, start: int, end: int) -> Span:
        """A token of invisible characters folds to nothing, and gets the adjacent character."""
        start = max(min(start, len(self._text) - 1), 0)
        end = min(max(end, start + 1), len(self._text))
        return self._folded.get_source_span(self._origins[start], self._origins[end])
