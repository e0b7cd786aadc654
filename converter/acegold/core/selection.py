"""Which annotations a benchmark keeps, and their labels, token spans and order.

`Selector` has the rules that the benchmarks share, and each benchmark's subclass adds its own.
`find_omissions` applies the rules. `arrange_sentences` groups what remains by sentence.
"""

from collections.abc import Iterable, Iterator, Mapping

from acegold.core.records import (
    AnnotationKey,
    Argument,
    Document,
    EventMention,
    Mention,
    Omission,
    Record,
    RelationMention,
    Sentence,
    Span,
    TokenSpan,
)

SENTENCE = "sentence"
MENTION = "mention"
RELATION = "relation mention"
EVENT = "event mention"
ARGUMENT = "event argument"
ANNOTATION_KINDS = (SENTENCE, MENTION, RELATION, EVENT, ARGUMENT)

# Causes of omission, as the `selections` table stores them. A benchmark adds its own.
UNLISTED = "its document is not in the benchmark"
HEADING = "in a header or headline"
TIME = "time"
VALUE = "value"
CROSSES_SENTENCES = "span crosses a sentence break"
OTHER_SENTENCE = "argument in another sentence"
EVENT_LEFT_OUT = "its event mention is left out"
MISSING_ARGUMENT = "lacks Arg-1 or Arg-2"
METONYMY = "metonymy"
NO_EVENTS = "the benchmark has no events"

RELATION_ARGUMENT_ROLES = ("Arg-1", "Arg-2")
_KIND_ORDER = frozendict(entity=0, value=1, time=2)

type Omissions = Mapping[AnnotationKey, Omission]
# An annotation with a head or a trigger, which determines its sentence.
type Anchor = Mention | EventMention


class Options(Record, frozen=True):
    """The options of the original scripts. `Benchmark.options` lists those that each accepts."""

    pronouns: bool = False
    times_and_values: bool = False
    extents: bool = False
    entity_coreference: bool = False
    event_coreference: bool = False
    enrich: bool = False
    pieces: str | None = None
    maps: str | None = None
    lists: str | None = None

    @property
    def changes_selection(self) -> bool:
        return self.pronouns or self.times_and_values or self.extents


DEFAULT_OPTIONS = Options()


class SelectedMention(Record, frozen=True):
    """Here and below, `label`, `text` and `token_span` are as the benchmark's files have them."""

    mention: Mention
    label: str
    mention_type: str
    text: str
    token_span: TokenSpan


class SelectedArgument(Record, frozen=True):
    argument: Argument
    label: str
    text: str
    token_span: TokenSpan


class SelectedRelation(Record, frozen=True):
    """`arguments` are `Arg-1` and `Arg-2`."""

    relation: RelationMention
    label: str
    arguments: list[SelectedArgument]


class SelectedEvent(Record, frozen=True):
    event: EventMention
    text: str
    token_span: TokenSpan
    arguments: list[SelectedArgument]


class SelectedSentence(Record, frozen=True):
    """`index` is its index in the document, and `first_token` that of its first token."""

    index: int
    first_token: int
    text: str
    tokens: list[str]
    mentions: list[SelectedMention]
    relations: list[SelectedRelation]
    events: list[SelectedEvent]


def iter_annotation_keys(document: Document) -> Iterator[tuple[str, str, int | None]]:
    """The kind, ID and position of everything that a benchmark can omit."""
    for event in document.event_mentions:
        yield EVENT, event.id, None
        yield from ((ARGUMENT, event.id, argument.position) for argument in event.arguments)
    yield from ((RELATION, relation.id, None) for relation in document.relation_mentions)
    yield from ((MENTION, mention.id, None) for mention in document.mentions)
    for index in range(len(document.sentences)):
        yield SENTENCE, document.get_sentence_id(index), None


def iter_sentence_omissions(
    document: Document, sentence: SelectedSentence, cause: str
) -> Iterator[Omission]:
    """An omission for `sentence` and for each annotation in it."""
    yield Omission(SENTENCE, document.get_sentence_id(sentence.index), cause)
    yield from (Omission(MENTION, m.mention.id, cause) for m in sentence.mentions)
    yield from (Omission(RELATION, r.relation.id, cause) for r in sentence.relations)
    for selected in sentence.events:
        yield Omission(EVENT, selected.event.id, cause)
        for argument in selected.arguments:
            yield Omission(ARGUMENT, selected.event.id, cause, argument.argument.position)


def sort_by_kind(mentions: Iterable[Mention]) -> list[Mention]:
    """Entities, values, then times: every tool's order, which breaks ties on one span."""
    return sorted(mentions, key=lambda mention: _KIND_ORDER[mention.kind])


def get_argument_pair(relation: RelationMention) -> list[Argument]:
    """`Arg-1` and `Arg-2`, if `relation` has them. Of a repeated role, the tools read the last."""
    by_role = {argument.role: argument for argument in relation.arguments}
    return [by_role[role] for role in RELATION_ARGUMENT_ROLES if role in by_role]


def join_relation_types(relation: RelationMention, separator: str) -> str:
    """The type and any subtype, as in `PHYS.Located`."""
    return separator.join(filter(None, (relation.type, relation.subtype)))


def get_relation_label(relation: RelationMention, has_subtypes: bool) -> str:
    return join_relation_types(relation, ".") if has_subtypes else relation.type


class Selector:
    """Applies a benchmark's rules to one document, on whatever sentences it has.

    Each `get_*_cause` method returns the cause of omission, or None to keep the annotation. The
    default keeps each entity mention, relation and event that lies in one sentence of the body.
    """

    has_relation_subtypes = False

    def __init__(self, document: Document, options: Options = DEFAULT_OPTIONS) -> None:
        self.document = document
        self.options = options
        self.omissions: dict[AnnotationKey, Omission] = {}
        self._sentence_causes: dict[int, str] = {}
        self._token_spans: dict[str, TokenSpan | None] = {}

    def find_omissions(self) -> Omissions:
        """Apply the rules. Mentions come first, since relations and arguments refer to them."""
        document = self.document
        for index, sentence in enumerate(document.sentences):
            if cause := self.get_sentence_cause(sentence):
                self._sentence_causes[index] = cause
                self.add_omission(SENTENCE, document.get_sentence_id(index), cause)
        for mention in document.mentions:
            if cause := self.get_mention_cause(mention):
                self.add_omission(MENTION, mention.id, cause)
        for event in document.event_mentions:
            if cause := self.get_event_cause(event):
                self.add_omission(EVENT, event.id, cause)
        self.resolve_overlaps()
        for relation in document.relation_mentions:
            if cause := self.get_relation_cause(relation):
                self.add_omission(RELATION, relation.id, cause)
        for event in document.event_mentions:
            event_cause = EVENT_LEFT_OUT if event.id in self.omissions else None
            for argument in event.arguments:
                if cause := event_cause or self.get_argument_cause(argument, event):
                    self.add_omission(ARGUMENT, event.id, cause, argument.position)
        return self.omissions

    def arrange_sentences(self, omissions: Omissions) -> list[SelectedSentence]:
        """The sentences and annotations that are not in `omissions`, in the benchmark's order."""
        document = self.document
        sentences, first_token = [], 0
        for index, sentence in enumerate(document.sentences):
            tokens = sentence.tokens
            text = self.get_text(sentence, TokenSpan(index, 0, len(tokens)))
            sentences.append(SelectedSentence(index, first_token, text, tokens, [], [], []))
            first_token += len(tokens)
        for mention in sort_by_kind(document.mentions):
            if mention.id not in omissions and (token_span := self.get_token_span(mention)):
                text = self.get_text(self.get_span(mention), token_span)
                sentences[token_span.sentence].mentions.append(
                    SelectedMention(mention, *self.get_mention_labels(mention), text, token_span)
                )
        for relation in document.relation_mentions:
            if relation.id not in omissions:
                pair = self._select_arguments(get_argument_pair(relation), relation.primary_mention)
                sentences[pair[0].token_span.sentence].relations.append(
                    SelectedRelation(
                        relation, get_relation_label(relation, self.has_relation_subtypes), pair
                    )
                )
        for event in document.event_mentions:
            if event.id not in omissions and (token_span := self.get_token_span(event)):
                kept = (a for a in event.arguments if (event.id, a.position) not in omissions)
                text = self.get_text(event.trigger, token_span)
                sentences[token_span.sentence].events.append(
                    SelectedEvent(event, text, token_span, self._select_arguments(kept, event))
                )
        for selected in sentences:
            self.sort_annotations(selected)
        return [s for s in sentences if document.get_sentence_id(s.index) not in omissions]

    def add_omission(
        self, kind: str, annotation_id: str, cause: str, position: int | None = None
    ) -> None:
        omission = Omission(kind, annotation_id, cause, position)
        self.omissions[omission.key] = omission

    # The rules.

    def get_sentence_cause(self, sentence: Sentence) -> str | None:
        # Another tool's sentence can continue from a heading into the body.
        is_native = self.document.benchmark is None
        return HEADING if is_native and sentence.section in ("header", "headline") else None

    def get_kind_cause(self, mention: Mention) -> str | None:
        """The cause that applies to every mention of this kind."""
        if mention.kind == "entity" or self.options.times_and_values:
            return None
        return TIME if mention.kind == "time" else VALUE

    def get_mention_cause(self, mention: Mention) -> str | None:
        return self.get_kind_cause(mention) or self.get_span_cause(mention)

    def get_event_cause(self, event: EventMention) -> str | None:
        return self.get_span_cause(event)

    def get_span_cause(self, anchor: Anchor) -> str | None:
        if token_span := self.get_token_span(anchor):
            return self._sentence_causes.get(token_span.sentence)
        index = self.document.get_sentence_index(anchor)
        return HEADING if index is None else self._sentence_causes.get(index, CROSSES_SENTENCES)

    def resolve_overlaps(self) -> None:
        """Omit mentions and triggers that overlap others. The default keeps all of them."""

    def get_relation_cause(self, relation: RelationMention) -> str | None:
        return METONYMY if relation.type == "METONYMY" else self.get_pair_cause(relation)

    def get_pair_cause(self, relation: RelationMention) -> str | None:
        if len(pair := get_argument_pair(relation)) < len(RELATION_ARGUMENT_ROLES):
            return MISSING_ARGUMENT
        anchor = pair[0].mention
        return self.get_argument_cause(pair[0], anchor) or self.get_argument_cause(pair[1], anchor)

    def get_argument_cause(self, argument: Argument, anchor: Anchor) -> str | None:
        """`anchor` is the event mention, or the relation mention's first argument."""
        if omission := self.omissions.get(argument.mention.id):
            return omission.cause
        first, second = self.get_token_span(argument.mention), self.get_token_span(anchor)
        return None if first and second and first.sentence == second.sentence else OTHER_SENTENCE

    # Spans, labels and order.

    def get_span(self, anchor: Anchor) -> Span:
        """The characters that the benchmark annotates: the head or trigger, or the extent."""
        if self.options.extents and isinstance(anchor, Mention):
            return anchor.extent
        return anchor.primary_span

    def get_token_span(self, anchor: Anchor) -> TokenSpan | None:
        """The tokens of `get_span(anchor)`, or None if they are not in one sentence."""
        if anchor.id not in self._token_spans:
            self._token_spans[anchor.id] = self.find_token_span(self.get_span(anchor), anchor)
        return self._token_spans[anchor.id]

    def find_token_span(self, span: Span, anchor: Anchor) -> TokenSpan | None:
        """The tokens of any `span` in the sentence of `anchor`."""
        if span is anchor.primary_span:
            return self.document.get_token_span(anchor)
        return self.document.find_token_span(span, self.document.get_sentence_index(anchor))

    def get_argument_span(
        self, argument: Argument, anchor: Anchor
    ) -> tuple[Span, TokenSpan | None]:
        return self.get_span(argument.mention), self.get_token_span(argument.mention)

    def get_text(self, span: Span | Sentence, token_span: TokenSpan) -> str:
        """The text of `span` on one line. On a benchmark's sentences, it is whole tokens."""
        if self.document.benchmark:
            tokens = self.document.sentences[token_span.sentence].tokens
            return " ".join(tokens[token_span.start : token_span.end])
        return self.document.get_text(span).replace("\n", " ").replace("\t", " ")

    def get_mention_labels(self, mention: Mention) -> tuple[str, str]:
        """The type and the mention type."""
        is_entity = mention.kind == "entity"
        return mention.type, (mention.mention_type or "UNK") if is_entity else mention.kind.upper()

    def get_role(self, argument: Argument) -> str:
        return argument.role

    def sort_annotations(self, sentence: SelectedSentence) -> None:
        """Order is part of the data: of two labels on one span, a model's loader keeps one."""

    def _select_arguments(
        self, arguments: Iterable[Argument], anchor: Anchor
    ) -> list[SelectedArgument]:
        selected = []
        for argument in arguments:
            span, token_span = self.get_argument_span(argument, anchor)
            if token_span:
                role, text = self.get_role(argument), self.get_text(span, token_span)
                selected.append(SelectedArgument(argument, role, text, token_span))
        return selected
