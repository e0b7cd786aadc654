"""The items that are matched, and the keys by which their spans are compared."""

from collections.abc import Hashable

from msgspec import Struct

from acegold.core.records import (
    Document,
    EventMention,
    Mention,
    Record,
    RelationMention,
    Span,
    TokenSpan,
)

# The sentence index of text that a benchmark's sentences skip.
OUTSIDE = -1


class AlignedSpan(Record, frozen=True):
    """A predicted span in its document. `chars` is None if its `text` was not found."""

    chars: Span | None
    key: Hashable
    text: str | None = None


class Item(Struct, eq=False, gc=False):
    """A trigger, an argument, an entity mention or a relation. Items compare by identity.

    `span` is a key from `SpanKeys`, or a relation's pair of keys. `trigger` is the key of an
    argument's trigger. A field that does not apply to `kind` is None.
    """

    kind: str
    sentence: int | None
    span: Hashable
    label: str
    event_type: str | None = None
    trigger: Hashable = None
    modality: str | None = None
    mention_type: str | None = None
    # "nested" or "flat". Only a gold entity mention has it.
    nesting: str | None = None


class GoldItem(Item, kw_only=True):
    """An item to be found. One that the settings exclude is not `is_counted`.

    `mentions` are an argument's annotated mentions, an entity item's one, or a relation's pairs in
    sequence. `filler` identifies what they refer to: entities or, without coreference, mentions.
    """

    annotation: EventMention | Mention | RelationMention
    is_counted: bool = True
    mentions: tuple[Mention, ...] = ()
    filler: Hashable = None


class PredictedItem(Item, kw_only=True):
    """One item of the `number`th event, entity or relation of a file, at one occurrence.

    `spans` has one span, or a relation's two, and `entity_types` the types predicted for those two.
    An item with `is_repeat` adds nothing to an earlier one, so it cannot be a hit. `origin` is the
    item that a preset derived this one from.
    """

    line: int
    number: int
    spans: tuple[AlignedSpan, ...]
    trigger_span: AlignedSpan | None = None
    entity_types: tuple[frozenset[str], ...] = ()
    is_repeat: bool = False
    # False if the file's format has no triggers, so that a missing one is no error.
    has_trigger: bool = True
    origin: PredictedItem | None = None


type ItemsByKind[T: Item] = dict[str, list[T]]


class SpanKeys:
    """Spans are compared by characters or, with `by_tokens`, by the tokens that they touch."""

    def __init__(self, document: Document, *, by_tokens: bool) -> None:
        self.document, self.by_tokens = document, by_tokens

    def get_key(self, span: Span) -> Span | TokenSpan:
        if not self.by_tokens:
            return span
        sentence = self.document.find_sentence_index(span.start)
        return self.document.find_token_span(span, sentence) or span

    def get_primary_key(self, annotation: Mention | EventMention) -> Span | TokenSpan:
        """The key of the head or trigger of `annotation`."""
        token_span = self.document.get_token_span(annotation) if self.by_tokens else None
        return token_span or annotation.primary_span

    def find_sentence(self, offset: int) -> int:
        index = self.document.find_sentence_index(offset)
        return OUTSIDE if index is None else index

    def get_sentence(self, annotation: Mention | EventMention) -> int:
        index = self.document.get_sentence_index(annotation)
        return OUTSIDE if index is None else index


def do_overlap(first: Span, second: Span) -> bool:
    return first.start < second.end and second.start < first.end
