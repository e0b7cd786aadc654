"""Find a text in a document, whatever its case, spacing, and style of quotes and dashes."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate

from acegold.core.records import Document, Offsets, Span

_EQUIVALENT_CHARS = str.maketrans(
    dict.fromkeys('‘’‚‛′`´“”„‟″«»"', "'") | dict.fromkeys("‐‑‒–—―−", "-") | {"…": "..."}
)
_ARTICLE = r"(?:an?|the)\s+"
_EDGES = re.compile(rf"\A[\W_]*(?P<article>{_ARTICLE})?|(?<![\W_])[\W_]+\Z", re.IGNORECASE)
_TRAILING_ARTICLE = re.compile(rf"\b{_ARTICLE}\Z", re.IGNORECASE)


@lru_cache(maxsize=2**14)
def fold_text(text: str) -> str:
    """`text` without case, spacing, invisible characters, or the style of quotes and dashes."""
    if not text.isascii():
        text = unicodedata.normalize("NFD", text)
        text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return "".join(text.casefold().translate(_EQUIVALENT_CHARS).split())


class FoldedText:
    """The folded form of `text[start:end]`, with a map back to offsets in `text`."""

    def __init__(self, text: str, start: int, end: int) -> None:
        folded_chars = list(map(fold_text, text[start:end]))
        self.text = "".join(folded_chars)
        self._start, self._ends = start, list(accumulate(map(len, folded_chars)))

    def get_source_span(self, start: int, end: int) -> Span:
        """The characters that `self.text[start:end]` comes from."""
        first, last = bisect_right(self._ends, start), bisect_left(self._ends, end)
        return Span(self._start + first, self._start + last + 1)


class TextSearch:
    """Searches ranges of one document, at word boundaries."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._folded_ranges: dict[Offsets, FoldedText] = {}

    def find_spans(self, text: str, bounds: Offsets) -> list[Span]:
        """The occurrences of `text` or, if none, of it without an article or outer punctuation."""
        if spans := self.find_exact_spans(text, bounds):
            return spans
        prefix = _EDGES.match(text)
        spans = self.find_exact_spans(_EDGES.sub("", text), bounds)
        if not (prefix and prefix["article"]):
            return spans
        spans = self.find_exact_spans(text[prefix.end() :], bounds) or spans
        return list(map(self._include_article, spans))

    def find_exact_spans(self, text: str, bounds: Offsets) -> list[Span]:
        if bounds not in self._folded_ranges:
            self._folded_ranges[bounds] = FoldedText(self._document.text, *bounds)
        return list(self._iter_matches(fold_text(text), self._folded_ranges[bounds]))

    def get_token_index(self, offset: int) -> int:
        """The index, in the whole document, of the token that contains `offset`."""
        return bisect_right(self._token_starts, offset) - 1

    def _iter_matches(self, pattern: str, folded: FoldedText) -> Iterator[Span]:
        index = folded.text.find(pattern) if pattern else -1
        while index >= 0:
            span = folded.get_source_span(index, index + len(pattern))
            is_bounded = self._is_boundary(span.start) and self._is_boundary(span.end)
            # A match can start or end inside a character that folds to several.
            if is_bounded and fold_text(self._document.get_text(span)) == pattern:
                yield span
            index = folded.text.find(pattern, index + 1)

    def _is_boundary(self, offset: int) -> bool:
        chars = self._document.text[max(offset - 1, 0) : offset + 1]
        if len(chars) < 2 or not all(unicodedata.category(char)[0] in "LNM" for char in chars):
            return True
        # Tokens separate words that have no space between them, as in Chinese or in "didn't".
        index = self.get_token_index(offset)
        return index >= 0 and self._token_starts[index] == offset

    def _include_article(self, span: Span) -> Span:
        """A predicted article stands for whichever article precedes `span`."""
        article = _TRAILING_ARTICLE.search(self._document.text, max(span.start - 8, 0), span.start)
        return Span(article.start(), span.end) if article else span

    @cached_property
    def _token_starts(self) -> list[int]:
        return [start for sentence in self._document.sentences for start in sentence.token_starts]
