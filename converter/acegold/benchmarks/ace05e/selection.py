"""What ACE05-E keeps: its rules, which suit any sentences, and its script's accidents."""

import re
from collections.abc import Hashable
from copy import replace

from acegold.benchmarks.ace05e.patches import SkipPatch, list_patches
from acegold.benchmarks.benchmark import ScriptSelector
from acegold.core.records import (
    AnnotationKey,
    Argument,
    Document,
    EventMention,
    Mention,
    RelationMention,
    Sentence,
    SourceDocument,
    Span,
    TokenSpan,
)
from acegold.core.selection import (
    CROSSES_SENTENCES,
    DEFAULT_OPTIONS,
    MISSING_ARGUMENT,
    OTHER_SENTENCE,
    RELATION_ARGUMENT_ROLES,
    TIME,
    VALUE,
    Anchor,
    Options,
    SelectedArgument,
    SelectedMention,
    SelectedSentence,
    Selector,
    get_argument_pair,
    join_relation_types,
)
lazy from acegold.benchmarks.ace05e.layout import DocumentLayout

PRONOUN = "pronoun"
LONG_TRIGGER = "trigger of several tokens"
LONG_EXTENT = "extent crosses a sentence break"
THIRD_ARGUMENT = "with a time or other third argument"
REPEATED = "repeated"

# No rule gives these, so they can be detected only from the source.
PATCHED = "skipped by name in the script"
SKIPPED_MENTION = "refers to a mention that the script skips by name"
SPACE_AT_EDGE = "span starts or ends with white space"
SPACE_INSIDE = "span holds a tab, a blank line or a run of white space"
INCOMPLETE = "lacks a span or label that the script reads"
FOREIGN_ID = "refers to a mention whose ID does not extend an entity's"
UNEXPLAINED = "skipped by the script; convert again for the cause"
_CRASHES = {SKIPPED_MENTION, SPACE_AT_EDGE, SPACE_INSIDE, INCOMPLETE, FOREIGN_ID}
_ACCIDENTS = {*_CRASHES, PATCHED, UNEXPLAINED}

STOPS = {*_CRASHES, CROSSES_SENTENCES, OTHER_SENTENCE, MISSING_ARGUMENT}

_KIND_CAUSES = (PRONOUN, TIME, VALUE)
_FIXED_LABELS = {"value": "VALUE", "time": "TIMEX2"}
# Inside a span, the script allows one space or line break, after at most one space.
_UNUSUAL_GAP = re.compile(r"(?<!\s)(?! ?[ \n](?!\s))\s")


def is_long_trigger(start_token: int | None, end_token: int | None) -> bool:
    """A trigger that crosses a sentence break has no tokens, and is long too."""
    return start_token is None or end_token != start_token + 1


class Ace05ESelector(Selector):
    """The rules. Accidents that the document has stored hold too, where no option undoes them."""

    has_relation_subtypes = True

    def __init__(self, document: Document, options: Options = DEFAULT_OPTIONS) -> None:
        super().__init__(document, options)
        self._stored_omissions = document.omissions or {}
        self._seen_relations: set[Hashable] = set()

    def get_sentence_cause(self, sentence: Sentence) -> None:
        return None

    def get_kind_cause(self, mention: Mention) -> str | None:
        # Including times and values turns the script's whole filter off, for pronouns too.
        if mention.is_pronoun and not (self.options.pronouns or self.options.times_and_values):
            return PRONOUN
        return super().get_kind_cause(mention)

    def get_mention_cause(self, mention: Mention) -> str | None:
        cause = super().get_mention_cause(mention)
        if self.options.extents:
            return LONG_EXTENT if cause == CROSSES_SENTENCES else cause
        return cause or self._get_stored_accident(mention.id)

    def get_event_cause(self, event: EventMention) -> str | None:
        token_span = self.get_token_span(event)
        if token_span is None or is_long_trigger(token_span.start, token_span.end):
            return LONG_TRIGGER
        return super().get_event_cause(event) or self._get_stored_accident(event.id)

    def get_relation_cause(self, relation: RelationMention) -> str | None:
        if any(argument.role not in RELATION_ARGUMENT_ROLES for argument in relation.arguments):
            return THIRD_ARGUMENT
        if not self.options.extents:
            for argument in relation.arguments:
                if cause := self.get_kind_cause(argument.mention):
                    return cause
        if cause := self.get_pair_cause(relation):
            return cause
        pair = get_argument_pair(relation)
        token_spans = (self.get_argument_span(a, pair[0].mention)[1] for a in pair)
        identity = (relation.type, relation.subtype, *(a.mention.id for a in pair), *token_spans)
        if identity in self._seen_relations:
            return REPEATED
        self._seen_relations.add(identity)
        return None if self.options.extents else self._get_stored_accident(relation.id)

    def get_argument_cause(self, argument: Argument, anchor: Anchor) -> str | None:
        if not self.options.extents:
            cause = super().get_argument_cause(argument, anchor)
            return cause or self._get_stored_accident((anchor.id, argument.position))
        # With extents, an argument has its own span, and stays even if its mention does not.
        if argument.extent is None:
            return INCOMPLETE
        return None if self.find_token_span(argument.extent, anchor) else CROSSES_SENTENCES

    def get_argument_span(
        self, argument: Argument, anchor: Anchor
    ) -> tuple[Span, TokenSpan | None]:
        if self.options.extents and argument.extent:
            return argument.extent, self.find_token_span(argument.extent, anchor)
        return super().get_argument_span(argument, anchor)

    def get_mention_labels(self, mention: Mention) -> tuple[str, str]:
        # DyGIE++'s files have no mention types, so a model must not learn them from its data.
        return _FIXED_LABELS.get(mention.kind, mention.type), "UNK"

    def get_role(self, argument: Argument) -> str:
        return "Time" if "Time" in argument.role else argument.role

    def sort_annotations(self, sentence: SelectedSentence) -> None:
        """Mentions are sorted by span alone, and the rest by all that is written of them."""
        sentence.mentions.sort(key=_get_span_key)
        sentence.relations.sort(
            key=lambda r: (*map(_get_span_key, r.arguments), join_relation_types(r.relation, "."))
        )
        for event in sentence.events:
            event.arguments.sort(key=_get_labelled_key)
        sentence.events.sort(
            key=lambda a: (
                a.token_span.start,
                a.event.type,
                *map(_get_labelled_key, a.arguments),
            )
        )

    def _get_stored_accident(self, key: AnnotationKey) -> str | None:
        stored = self._stored_omissions.get(key)
        return stored.cause if stored and stored.cause in _ACCIDENTS else None


def _get_span_key(selected: SelectedMention | SelectedArgument) -> tuple[int, int]:
    return selected.token_span.start, selected.token_span.end


def _get_labelled_key(selected: SelectedArgument) -> tuple[int, int, str]:
    return selected.token_span.start, selected.token_span.end, selected.label


class Ace05EScriptSelector(Ace05ESelector, ScriptSelector):
    """The rules as the script applies them: to the offsets as written, with its exceptions."""

    document: SourceDocument

    def __init__(self, document: SourceDocument, options: Options, layout: DocumentLayout) -> None:
        super().__init__(document, options)
        self.layout = layout
        self._skips = list_patches(document.id, SkipPatch)
        self._entity_ids = {entity.id for entity in document.entities}

    def build_segmented_document(self, benchmark_name: str) -> SourceDocument:
        document, omissions = self.document, self.find_omissions()
        anchors: list[Anchor] = [*document.mentions, *document.event_mentions]
        kept = (anchor for anchor in anchors if anchor.id not in omissions)
        token_spans = {anchor.id: span for anchor in kept if (span := self.get_token_span(anchor))}
        return replace(document, omissions=omissions, token_spans=token_spans)

    def find_token_span(self, span: Span, anchor: Anchor) -> TokenSpan | None:
        return self.layout.get_token_span(*self._find_token_range(span))

    def get_span_cause(self, anchor: Anchor) -> str | None:
        target = anchor.kind if isinstance(anchor, Mention) else "trigger"
        span = self.get_span(anchor)
        return (
            self._get_patch_cause(target, span)
            or super().get_span_cause(anchor)
            or self._get_spacing_cause(span)
        )

    def get_relation_cause(self, relation: RelationMention) -> str | None:
        cause = super().get_relation_cause(relation)
        if cause in (THIRD_ARGUMENT, MISSING_ARGUMENT, *_KIND_CAUSES):
            return cause
        left, right = get_argument_pair(relation)
        if patch_cause := self._get_patch_cause(
            "Arg-2", self.get_argument_span(right, left.mention)[0]
        ):
            return patch_cause
        return INCOMPLETE if relation.subtype is None else cause

    def get_pair_cause(self, relation: RelationMention) -> str | None:
        if cause := super().get_pair_cause(relation):
            return cause
        spans = (self.get_argument_span(a, a.mention)[1] for a in get_argument_pair(relation))
        return OTHER_SENTENCE if len({span and span.sentence for span in spans}) > 1 else None

    def get_argument_cause(self, argument: Argument, anchor: Anchor) -> str | None:
        cause = super().get_argument_cause(argument, anchor)
        if cause in _KIND_CAUSES:
            return cause
        if argument.mention.id.rpartition("-")[0] not in self._entity_ids:
            return FOREIGN_ID
        if cause:
            return SKIPPED_MENTION if cause == PATCHED else cause
        span, token_span = self.get_argument_span(argument, anchor)
        anchor_span = (
            self.get_token_span(anchor) if isinstance(anchor, EventMention) else token_span
        )
        if token_span and anchor_span and token_span.sentence != anchor_span.sentence:
            return OTHER_SENTENCE
        return self._get_spacing_cause(span) or (None if argument.role else INCOMPLETE)

    def _find_token_range(self, span: Span) -> tuple[int, int]:
        return self.layout.find_token_range(span.apf_start, span.apf_end + 1)

    def _get_patch_cause(self, target: str, span: Span) -> str | None:
        for skip in self._skips:
            first, last = self._find_token_range(span)
            start, end = self.layout.token_starts[first], self.layout.token_ends[last]
            if skip.matches_span(target, (start, end - 1), self.layout.text[start:end]):
                return PATCHED
        return None

    def _get_spacing_cause(self, span: Span) -> str | None:
        text = self.layout.text[span.apf_start : span.apf_end + 1]
        if text != text.strip():
            return SPACE_AT_EDGE
        if _UNUSUAL_GAP.search(text) and len(set(self._find_token_range(span))) > 1:
            return SPACE_INSIDE
        return None
