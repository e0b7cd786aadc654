"""Resolve one predicted span, given by characters, tokens or text, to its occurrences."""

from collections.abc import Sequence

from acegold.core.records import Offsets, Span, TokenSpan
from acegold.formats.predictions.validation import BadLine
from acegold.formats.records import PredictedSpan
from acegold.scoring.align.text_search import TextSearch, fold_text
from acegold.scoring.align.tokens import AlignedTokens
from acegold.scoring.items import AlignedSpan, SpanKeys


class SpanResolver:
    """Resolves the spans of one document."""

    def __init__(self, keys: SpanKeys) -> None:
        self._keys, self._document = keys, keys.document
        self.search = TextSearch(keys.document)
        self.document_bounds = 0, len(keys.document.text)

    def resolve_span(
        self, span: PredictedSpan, tokens: AlignedTokens | None, bounds: Offsets, name: str
    ) -> list[AlignedSpan]:
        """The occurrences of `span`, in text order. A text is sought within `bounds`.

        Raises `BadLine`, which calls the span `name`, if its offsets do not fit the document.
        """
        if span.chars:
            return self._resolve_chars(*span.chars, span.text, name)
        if span.tokens and (tokens or span.text is None):
            return [self._resolve_tokens(*span.tokens, tokens, span.text, name)]
        if span.is_missing or not span.text:
            return []
        find = self.search.find_exact_spans if span.is_placeholder else self.search.find_spans
        return [
            AlignedSpan(chars, self._keys.get_key(chars), span.text)
            for chars in find(span.text, bounds)
        ]

    def rank_occurrence(self, span: AlignedSpan, anchor: AlignedSpan | None) -> tuple[bool, int]:
        """A sort key: the predicted case comes first, then the fewest tokens from `anchor`."""
        if span.chars is None:
            return False, 0
        actual, predicted = self._document.get_text(span.chars), span.text or ""
        has_other_case = "".join(actual.split()) not in "".join(predicted.split())
        if anchor is None or anchor.chars is None:
            return has_other_case, 0
        first, second = map(self.search.get_token_index, (span.chars.start, anchor.chars.start))
        return has_other_case, abs(first - second)

    def find_nearest(self, spans: Sequence[AlignedSpan], anchor: AlignedSpan | None) -> int:
        """The index of the best of `spans` by `rank_occurrence`. A tie goes to the earlier."""
        ranks = [self.rank_occurrence(span, anchor) for span in spans]
        return ranks.index(min(ranks))

    def _resolve_chars(
        self, start: int, end: int, text: str | None, name: str
    ) -> list[AlignedSpan]:
        source = self._document.text
        if end > len(source):
            raise BadLine(f"{name} ends at {end}, past the document's {len(source)} characters")
        actual = source[start:end]
        if text is not None and fold_text(text) != fold_text(actual):
            raise BadLine(f"the text of {name} is not what the document has at {start}-{end}")
        # Subword tokenisers count the space before a word as part of it.
        if actual.strip() != actual:
            start, end = end - len(actual.lstrip()), start + len(actual.rstrip())
        chars = Span(start, end)
        return [AlignedSpan(chars, self._keys.get_key(chars))] if start < end else []

    def _resolve_tokens(
        self, first: int, end: int, tokens: AlignedTokens | None, text: str | None, name: str
    ) -> AlignedSpan:
        if tokens is None:
            raise BadLine(f"{name} has token offsets, which need a sentence_id")
        if not 0 <= first < end <= len(tokens.starts):
            raise BadLine(f"{name} is not within the {len(tokens.starts)} tokens of its sentence")
        chars = Span(tokens.starts[first], tokens.ends[end - 1])
        if tokens.sentence is None:
            return AlignedSpan(chars, self._keys.get_key(chars))
        token_span = TokenSpan(tokens.sentence, first, end)
        if text is not None and not self._has_text(token_span, text):
            raise BadLine(f"the text of {name} is not what tokens {first}-{end} are")
        return AlignedSpan(chars, token_span if self._keys.by_tokens else chars)

    def _has_text(self, token_span: TokenSpan, text: str) -> bool:
        sentence = self._document.sentences[token_span.sentence]
        tokens = sentence.tokens[token_span.start : token_span.end]
        return fold_text(text) == fold_text("".join(tokens)) or any(
            self._document.find_token_span(chars, token_span.sentence) == token_span
            for chars in self.search.find_spans(text, (sentence.start, sentence.end))
        )
