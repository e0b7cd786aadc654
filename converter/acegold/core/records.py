"""A document as typed records: the one model that the reader, the benchmarks and the view share.

Offsets index `Document.text` and ends are exclusive, unless a name starts with `apf_`.
Tuples keep the order of the annotation file.
"""

import os
import string
from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from operator import attrgetter
from typing import Any

from msgspec import Struct

from acegold.core.catalog import UNASSIGNED

type StrPath = str | os.PathLike[str]
type Offsets = tuple[int, int]
# One line of a JSONL file.
type Line = dict[str, Any]
# An annotation's ID, or an event argument's `(event mention ID, position)`.
type AnnotationKey = str | tuple[str, int]

_EMPTY: Mapping[Any, Any] = frozendict()
_START = attrgetter("start")


class Record(Struct, frozen=True, gc=False):
    """Frozen and slotted. Copy one with `copy.replace`.

    A corpus has a million of them and no cycles, so the cycle collector need not track them.
    """


class Span(Record, frozen=True):
    """A range of characters: never empty, with no white space at its edges.

    Only the reader fills the `apf_` fields. They index `SourceText.raw`, have an inclusive end and
    are not trimmed. `apf_text` is the annotation file's own copy of the text.
    """

    start: int
    end: int
    apf_start: int = 0
    apf_end: int = 0
    apf_text: str = ""


class TokenSpan(Record, frozen=True):
    """A sentence's index, and a range of its tokens."""

    sentence: int
    start: int
    end: int


class Head(Record, frozen=True):
    """The UD head of a phrase, by offsets in that phrase."""

    start: int
    end: int
    coordination: bool


class Mention(Record, frozen=True):
    """A mention of an entity, a value or a time: its `kind`. Only an entity's has a head.

    `value` is a time's normalised value. Only the reader fills `attributes`, here and below.
    """

    id: str
    entity_id: str
    kind: str
    type: str
    subtype: str | None
    mention_type: str | None
    extent: Span
    head: Span | None
    value: str = ""
    attributes: Mapping[str, str] = _EMPTY

    @property
    def primary_span(self) -> Span:
        """The span that locates the mention: its head, or else its extent."""
        return self.head or self.extent

    @property
    def is_pronoun(self) -> bool:
        return self.mention_type == "PRO"


class Argument(Record, frozen=True):
    """An argument of an event mention or relation mention. `extent` is its own, if it has one."""

    position: int
    role: str
    mention: Mention
    extent: Span | None


class RelationMention(Record, frozen=True):
    """One statement of a relation. Its roles are normally `Arg-1`, `Arg-2` and any times."""

    id: str
    relation_id: str
    type: str
    subtype: str | None
    extent: Span | None
    arguments: tuple[Argument, ...]
    attributes: Mapping[str, str] = _EMPTY

    def get_argument(self, role: str) -> Argument | None:
        return next((argument for argument in self.arguments if argument.role == role), None)

    @property
    def primary_mention(self) -> Mention:
        """The mention that determines the relation mention's sentence."""
        return (self.get_argument("Arg-1") or self.arguments[0]).mention


class EventMention(Record, frozen=True):
    """One report of an event. `type` has the subtype too, as in `Life.Die`."""

    id: str
    event_id: str
    type: str
    modality: str | None
    polarity: str | None
    genericity: str | None
    tense: str | None
    trigger: Span
    extent: Span | None
    scope: Span | None
    arguments: tuple[Argument, ...]
    attributes: Mapping[str, str] = _EMPTY

    @property
    def primary_span(self) -> Span:
        return self.trigger


class Sentence(Record, frozen=True):
    """A sentence and its tokens, which are in text order.

    `joined` and `cut` say that an annotation removed a sentence break or added a token break.
    """

    start: int
    end: int
    section: str
    speaker: str | None
    tokens: list[str]
    token_starts: list[int]
    token_ends: list[int]
    joined: bool = False
    cut: bool = False


class Omission(Record, frozen=True):
    """Something that a benchmark leaves out. `kind` is one of `selection.ANNOTATION_KINDS`.

    An argument has no ID of its own, so it has its event mention's, and a `position`.
    """

    kind: str
    annotation_id: str
    cause: str
    position: int | None = None

    @property
    def key(self) -> AnnotationKey:
        return self.annotation_id if self.position is None else (self.annotation_id, self.position)

    def __str__(self) -> str:
        prefix = "" if self.position is None else f"{self.position} of "
        return f"{self.kind} {prefix}{self.annotation_id}: {self.cause}"


class Document(Record, frozen=True, kw_only=True):
    """A text and its annotations. The fields with defaults are filled by later stages.

    `benchmark` names the one whose sentences these are, and `omissions` is what it leaves out;
    both are None on native sentences. `token_spans` has, by ID, the heads and triggers whose
    tokens need not follow from their characters, as when a benchmark cuts a character reference.
    `ud_heads` has the head of each of `list_phrases()`, by its text, or is empty.
    """

    id: str
    language: str
    genre: str | None
    text: str
    mentions: tuple[Mention, ...]
    relation_mentions: tuple[RelationMention, ...]
    event_mentions: tuple[EventMention, ...]
    shifts: tuple[Shift, ...] = ()
    split: str = UNASSIGNED
    sentences: tuple[Sentence, ...] = ()
    benchmark: str | None = None
    omissions: Mapping[AnnotationKey, Omission] | None = None
    token_spans: Mapping[str, TokenSpan] = _EMPTY
    ud_heads: Mapping[str, Head] = _EMPTY

    def get_text(self, span: Span | Sentence) -> str:
        return self.text[span.start : span.end]

    def get_sentence_id(self, index: int) -> str:
        return f"{self.id}-{index}"

    def find_sentence_index(self, offset: int) -> int | None:
        """The index of the sentence that contains `offset`. Some benchmarks skip the header."""
        index = bisect_right(self.sentences, offset, key=_START) - 1
        return index if index >= 0 and offset < self.sentences[index].end else None

    def get_sentence_index(self, annotation: Mention | EventMention) -> int | None:
        """The index of the sentence in which the head or trigger of `annotation` starts."""
        if stored := self.token_spans.get(annotation.id):
            return stored.sentence
        return self.find_sentence_index(annotation.primary_span.start)

    def find_token_span(self, span: Span, index: int | None) -> TokenSpan | None:
        """The tokens that `span` overlaps in sentence `index`, or None if it is not inside it."""
        if index is None:
            return None
        sentence, start, end = self.sentences[index], span.start, span.end
        if start < sentence.start or sentence.end < end:
            return None
        first = bisect_right(sentence.token_ends, start)
        return TokenSpan(index, first, bisect_left(sentence.token_starts, end))

    def get_token_span(self, annotation: Mention | EventMention) -> TokenSpan | None:
        """The tokens of the head or trigger of `annotation`, if one sentence contains them."""
        if stored := self.token_spans.get(annotation.id):
            return stored
        span = annotation.primary_span
        return self.find_token_span(span, self.find_sentence_index(span.start))

    def list_phrases(self) -> list[str]:
        """The texts that get a UD head: the extents of entity mentions."""
        return [self.get_text(mention.extent) for mention in self.mentions if mention.head]

    def get_ud_head(self, mention: Mention) -> tuple[Span | None, bool | None]:
        """The UD head of `mention`, and whether it is the first conjunct of a coordination."""
        head = self.ud_heads.get(self.get_text(mention.extent)) if mention.head else None
        if head is None:
            return None, None
        start = mention.extent.start
        return Span(start + head.start, start + head.end), head.coordination

    def group_mentions_by_entity(self) -> dict[str, list[Mention]]:
        """The mentions of each entity, sorted by head offset."""
        chains: dict[str, list[Mention]] = {}
        entity_mentions = (mention for mention in self.mentions if mention.kind == "entity")
        for mention in sorted(entity_mentions, key=attrgetter("head.start", "head.end")):
            chains.setdefault(mention.entity_id, []).append(mention)
        return chains


def parse_sentence_id(sentence_id: str, separators: str = "-") -> tuple[str, int] | None:
    """The inverse of `Document.get_sentence_id`. None if `sentence_id` ends in no index."""
    prefix = sentence_id.rstrip(string.digits)
    if (
        len(prefix) < 2
        or prefix[-1] not in separators
        or not 0 < len(sentence_id) - len(prefix) < 10
    ):
        return None
    return prefix[:-1], int(sentence_id[len(prefix) :])


# Only the reader creates these: the rest of the annotation file, and the layout of the source file.


class Name(Record, frozen=True):
    """A name from an entity's `entity_attributes`. `span` is None if its offsets are bad."""

    name: str | None
    span: Span | None


class Entity(Record, frozen=True):
    """What mentions refer to. `kind` is `entity`, `value` or `time`."""

    id: str
    kind: str
    attributes: Mapping[str, str]
    mentions: tuple[Mention, ...]
    names: tuple[Name, ...]
    links: tuple[Mapping[str, str], ...]


class Participant(Record, frozen=True):
    """An argument of an event or relation as a whole."""

    role: str
    entity_id: str


class Relation(Record, frozen=True):
    id: str
    attributes: Mapping[str, str]
    participants: tuple[Participant, ...]
    mentions: tuple[RelationMention, ...]


class Event(Record, frozen=True):
    id: str
    type: str
    attributes: Mapping[str, str]
    participants: tuple[Participant, ...]
    mentions: tuple[EventMention, ...]


class Finding(Record, frozen=True):
    """An anomaly or a repair. The message contains no corpus text."""

    code: str
    annotation_id: str | None
    message: str


class Extra(Record, frozen=True):
    """An attribute, or a whole element as XML, that has no column of its own.

    `path` leads to the element from the annotation that `annotation_id` names, or from the root.
    """

    annotation_id: str | None
    path: str
    attribute: str | None
    value: str


class Block(Record, frozen=True):
    """A paragraph or field, without the white space around it.

    `section` is `header`, `headline`, `speaker`, `poster`, `postdate`, `subject` or `body`.
    """

    start: int
    end: int
    section: str
    speaker: str | None


class Shift(Record, frozen=True):
    """A replacement: `text[start:end]` replaces `source`, which begins at `raw_start`."""

    start: int
    end: int
    raw_start: int
    source: str


class SourceText(Record, frozen=True):
    """An `.sgm` file: `raw` is `sgm` without tags; `text` is `raw` decoded and unwrapped."""

    sgm: str
    raw: str
    text: str
    shifts: tuple[Shift, ...]
    blocks: tuple[Block, ...]


class SourceDocument(Document, frozen=True, kw_only=True):
    """A document as the reader gives it. `attributes` mappings have the APF's own names."""

    sha256: str
    source: SourceText
    attributes: Mapping[str, str]
    entities: tuple[Entity, ...]
    relations: tuple[Relation, ...]
    events: tuple[Event, ...]
    findings: tuple[Finding, ...]
    extras: tuple[Extra, ...]
