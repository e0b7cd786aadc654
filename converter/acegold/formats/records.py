"""What a system predicted, in any format. Labels are as written, and nothing refers to the gold."""

from enum import Enum, StrEnum, auto

from acegold.core.records import Offsets, Record


class PredictedSpan(Record, frozen=True):
    """A span by `text`, by `chars` of the document, or by `tokens` of the record's sentence.

    A span with `is_placeholder`, such as a reply's "N/A", counts only if the sentence has its text.
    A file of saved offsets stores the outcome of an earlier alignment in `is_missing` and
    `is_repeat`.
    """

    text: str | None = None
    chars: Offsets | None = None
    tokens: Offsets | None = None
    is_placeholder: bool = False
    is_missing: bool = False
    is_repeat: bool = False


class PredictedArgument(Record, frozen=True):
    role: str
    span: PredictedSpan


class PredictedEvent(Record, frozen=True):
    """An event. `event_type` and `trigger` are None if they are given, or were not predicted."""

    event_type: str | None
    trigger: PredictedSpan | None
    arguments: tuple[PredictedArgument, ...] = ()
    modality: str | None = None


class PredictedEntity(Record, frozen=True):
    """An entity mention. As a relation's argument, it may have no `entity_type`."""

    entity_type: str | None
    span: PredictedSpan
    mention_type: str | None = None


class PredictedRelation(Record, frozen=True):
    relation_type: str
    arg1: PredictedEntity
    arg2: PredictedEntity


class Extraction(Record, frozen=True):
    """The predictions of one line or reply. A field is None if its task is not addressed."""

    events: tuple[PredictedEvent, ...] | None = None
    entities: tuple[PredictedEntity, ...] | None = None
    relations: tuple[PredictedRelation, ...] | None = None

    @property
    def is_empty(self) -> bool:
        return not (self.events or self.entities or self.relations)


class ReplyStatus(StrEnum):
    READ = "read"
    REPAIRED = "repaired"
    EMPTY = "empty"
    CUT_OFF = "cut-off"
    UNREADABLE = "unreadable"
    TOO_LONG = "too-long"


class ParsedReply(Record, frozen=True):
    """A model's reply. `syntax` names its parser, and is None if no parser recognised it."""

    extraction: Extraction
    status: ReplyStatus
    syntax: str | None


class Address(Record, frozen=True):
    """The document, sentence or given trigger that a record answers.

    `sentence` is an index in the gold, unless the address has its own `tokens`. Then it only sorts
    the sentences of a document, or of one `part` of it. An address without IDs has the sentence's
    `text`, and `follows_previous` if that sentence comes directly after the previous record's.
    """

    doc_id: str | None = None
    sentence: int | None = None
    tokens: tuple[str, ...] | None = None
    part: int = 0
    event_mention_id: str | None = None
    text: str | None = None
    follows_previous: bool = False


class Scope(Enum):
    """How much of a system's output for its address a record contains."""

    # One of several records, any number of which may be equal.
    ITEM = auto()
    # The answer to one prompt. An equal record is a duplicate from a resumed run.
    ANSWER = auto()
    # All of it, so a second record for the same address is an error.
    SENTENCE = auto()


class PredictionRecord(Record, frozen=True):
    """A system's output for one address.

    `reply_hash` identifies the line that contained `reply`. `has_failed` means that the system
    crashed on the sentence, and `is_skipped` that its loader dropped the sentence. `has_triggers`
    is False in a format that cannot store triggers, where their absence is no error.
    """

    address: Address
    extraction: Extraction = Extraction()
    scope: Scope = Scope.ANSWER
    reply: ParsedReply | None = None
    reply_hash: int = 0
    has_failed: bool = False
    is_skipped: bool = False
    has_triggers: bool = True
