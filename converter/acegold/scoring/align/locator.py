"""Find the text that a record answers, and the occurrences of its spans there."""

from collections.abc import Hashable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from acegold.core.records import Offsets
from acegold.formats.predictions.validation import BadLine
from acegold.formats.records import (
    Address,
    PredictedSpan,
    PredictionRecord,
)
from acegold.scoring.align.addresses import NumberedRecord
from acegold.scoring.align.aligned import AlignedDocument, AlignmentOptions, GivenTrigger
from acegold.scoring.align.spans import SpanResolver
from acegold.scoring.align.tokens import AlignedTokens, get_sentence_tokens
from acegold.scoring.items import OUTSIDE, AlignedSpan, PredictedItem, SpanKeys

SEGMENTATION_HINT = "sentence IDs differ between segmentations"


class RecordContext(Struct, gc=False):
    """A record's position in the text. `sentence` is None if it names no sentence of the gold."""

    line: int
    record: PredictionRecord
    tokens: AlignedTokens | None
    sentence: int | None
    bounds: Offsets
    given: GivenTrigger | None


class Locator:
    """Finds records and their spans in `keys.document`, which has no annotations.

    It adds what the records answer, and the statistics of their texts, to `result`.
    """

    def __init__(
        self,
        keys: SpanKeys,
        scored_sentences: frozenset[int],
        given_triggers: Mapping[str, GivenTrigger],
        options: AlignmentOptions,
    ) -> None:
        self.keys, self.scored_sentences, self.options = keys, scored_sentences, options
        self.resolver, self.result = SpanResolver(keys), AlignedDocument()
        self._document, self._given_triggers = keys.document, given_triggers
        self._taken: set[Hashable] = set()

    def locate_record(self, entry: NumberedRecord, tokens: AlignedTokens | None) -> RecordContext:
        """Find the record's text, and add it to what is answered."""
        record, address, result = entry.record, entry.record.address, self.result
        tokens = self._check_tokens(address, tokens)
        sentence = tokens.sentence if tokens else None
        bounds, given = self.get_bounds(sentence), None
        answered = result.skipped_sentences if record.is_skipped else result.answered.sentences
        if address.event_mention_id is not None:
            given = self._given_triggers[address.event_mention_id]
            if sentence not in (None, given.sentence):
                raise BadLine(f"the trigger is not in that sentence ({SEGMENTATION_HINT})")
            result.answered.triggers.add(address.event_mention_id)
            sentence, bounds = given.sentence, self.get_bounds(given.sentence)
            tokens = None if sentence == OUTSIDE else get_sentence_tokens(self._document, sentence)
        elif sentence is not None:
            answered.add(sentence)
        elif tokens:
            result.other_token_count += 1
            answered.update(map(self.keys.find_sentence, tokens.starts))
            bounds = tokens.starts[0], tokens.ends[-1]
        elif address.tokens is None:
            answered.update(range(OUTSIDE, len(self._document.sentences)))
        return RecordContext(entry.line, record, tokens, sentence, bounds, given)

    def get_bounds(self, index: int | None) -> Offsets:
        if index is None or index == OUTSIDE:
            return self.resolver.document_bounds
        sentence = self._document.sentences[index]
        return sentence.start, sentence.end

    def resolve_span(
        self,
        span: PredictedSpan,
        context: RecordContext,
        name: str,
        bounds: Offsets | None = None,
    ) -> list[AlignedSpan]:
        """`bounds` are given for an argument, which may be sought in the whole document."""
        resolver, tokens = self.resolver, context.tokens
        try:
            spans = resolver.resolve_span(span, tokens, bounds or context.bounds, name)
        except BadLine:
            if context.record.reply is None:
                raise
            return []  # A model's invalid offsets are a wrong answer, not an error in the file.
        if span.chars or span.tokens or span.is_placeholder or span.is_missing:
            return spans
        elsewhere = [] if spans else resolver.resolve_span(span, None, resolver.document_bounds, "")
        if context.sentence is not None and context.given is None:
            self.result.text_count += 1
            self.result.misplaced_text_count += bool(elsewhere)
        return spans or (elsewhere if bounds and self.options.searches_document else [])

    def resolve_anchor(
        self, span: PredictedSpan, context: RecordContext, name: str
    ) -> list[tuple[int | None, AlignedSpan]]:
        """The occurrences of a trigger or entity with their sentences, the scored ones if any."""
        spans = self.resolve_span(span, context, name)
        start, end = context.bounds
        is_inside = not span.chars or start <= span.chars[0] < span.chars[1] <= end
        if context.sentence is not None and is_inside:
            return [(context.sentence, aligned) for aligned in spans]
        pairs: list[tuple[int | None, AlignedSpan]] = [
            (self.keys.find_sentence(s.chars.start), s) for s in spans if s.chars
        ]
        if pairs and context.sentence not in (None, pairs[0][0]):
            if context.record.reply:
                return []
            raise BadLine(
                f"the {name} is not in that sentence; offsets count in the document, and "
                f"{SEGMENTATION_HINT}"
            )
        return [pair for pair in pairs if pair[0] in self.scored_sentences] or pairs

    def take_occurrence(self, items: Sequence[PredictedItem]) -> tuple[int, PredictedItem]:
        """The first of `items` that no earlier item with its label took, and its index."""
        first = items[0]
        order: Sequence[int] = range(len(items))
        if len(items) > 1:
            order = sorted(
                order, key=lambda n: self.resolver.rank_occurrence(items[n].spans[0], None)
            )
        for index in order:
            if (key := (first.kind, first.label, items[index].span)) not in self._taken:
                self._taken.add(key)
                return index, items[index]
        # Offsets can name an occurrence again, since the gold can have two items on one span.
        is_text = first.spans[0].chars is not None and first.spans[0].text is not None
        return order[0], replace(items[order[0]], is_repeat=True) if is_text else first

    def _check_tokens(self, address: Address, tokens: AlignedTokens | None) -> AlignedTokens | None:
        document = self._document
        if address.tokens and tokens is None:
            name = f"sentence {address.sentence} of {document.id}"
            raise BadLine(f"the tokens of {name} are not in its text")
        if address.tokens is not None or address.sentence is None:
            return tokens
        if address.sentence >= (count := len(document.sentences)):
            cause = f"the gold has no such sentence: {document.id} has {count}"
            raise BadLine(f"{cause} ({SEGMENTATION_HINT})")
        return get_sentence_tokens(document, address.sentence)
