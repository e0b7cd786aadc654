"""One document's annotations, indexed by the spans that stand for them."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from copy import replace
from functools import cached_property
from typing import NamedTuple

from acegold.core.coreference import CoreferenceIndex
from acegold.core.records import Document, EventMention, Head, Mention, Span
from acegold.core.selection import (
    SelectedEvent,
    SelectedMention,
    SelectedRelation,
)
from acegold.heads import has_only_function_words, is_span_plus_clitics
from acegold.scoring.items import OUTSIDE, AlignedSpan, GoldItem, SpanKeys, do_overlap
from acegold.scoring.match.candidates import ACE_HEAD, EXTENT, OTHER_SPAN, SPAN_BITS, UD_HEAD
from acegold.scoring.plan import Plan
from acegold.scoring.settings import EVENT_PROPERTIES
from acegold.scoring.tasks import ARGUMENT

# The UD head of each phrase.
type Heads = Mapping[str, Head]


class MentionMatch(NamedTuple):
    """A mention that a span stands for, the rule by which it does, and the bit that this needs."""

    mention: Mention
    rule: str
    needs: int


class GoldIndex:
    """With a `benchmark`, `selected_*` have what it keeps, by ID and in its order."""

    def __init__(self, document: Document, plan: Plan) -> None:
        benchmark, by_tokens = plan.benchmarks.get(document.language), plan.by_tokens
        self.document, self.settings, self.benchmark = document, plan.settings, benchmark
        self.has_relation_subtypes = plan.has_relation_subtypes
        self.keys = SpanKeys(document, by_tokens=by_tokens)
        # All that the align stage may see.
        text_only = replace(
            document, mentions=(), relation_mentions=(), event_mentions=(), ud_heads={}
        )
        self.text_keys = SpanKeys(text_only, by_tokens=by_tokens)
        self.selected_events: dict[str, SelectedEvent] = {}
        self.selected_mentions: dict[str, SelectedMention] = {}
        self.selected_relations: dict[str, SelectedRelation] = {}
        sentences: Iterable[int] = range(OUTSIDE, len(document.sentences))
        if benchmark:
            omissions = benchmark.get_omissions(document)
            selected = benchmark.selector(document).arrange_sentences(omissions)
            sentences = [sentence.index for sentence in selected]
            for sentence in selected:
                self.selected_events |= {s.event.id: s for s in sentence.events}
                self.selected_mentions |= {s.mention.id: s for s in sentence.mentions}
                self.selected_relations |= {s.relation.id: s for s in sentence.relations}
        self.scored_sentences = frozenset(filter(self._is_section_scored, sentences))

    @cached_property
    def coreference(self) -> CoreferenceIndex:
        return CoreferenceIndex(self.document)

    @cached_property
    def events(self) -> dict[str, EventMention]:
        """The event mentions of the scored types and sections, by ID."""
        return {
            event.id: event
            for event in self.document.event_mentions
            if self.settings.has_event_type(event.type)
            and self.keys.get_sentence(event) in self.scored_sentences
        }

    def is_event_counted(self, event: EventMention) -> bool:
        return (self.benchmark is None or event.id in self.selected_events) and all(
            getattr(self.settings, name) in ("all", (getattr(event, name) or "").lower())
            for name in EVENT_PROPERTIES
        )

    def is_mention_counted(self, mention: Mention) -> bool:
        """Whether the settings count `mention`, as an entity item or as an argument."""
        is_kind_counted = self.settings.times_and_values or mention.kind == "entity"
        return is_kind_counted and (self.settings.pronouns or not mention.is_pronoun)

    def is_omitted(self, item: GoldItem) -> bool:
        """Whether the gold's own benchmark leaves `item` out."""
        omissions, annotation = self.document.omissions or {}, item.annotation
        if item.kind != ARGUMENT or not isinstance(annotation, EventMention):
            return annotation.id in omissions
        arguments = (a for a in annotation.arguments if a.role == item.label)
        positions = (a.position for a in arguments if a.mention in item.mentions)
        return all((annotation.id, position) in omissions for position in positions)

    def match_trigger(self, span: AlignedSpan | None) -> Mapping[str, int]:
        """The IDs of the `events` whose trigger `span` stands for, with the bit that it needs."""
        if span is None or span.chars is None:
            return {}
        if span.key in self._trigger_matches or self.document.language != "arabic":
            return self._trigger_matches.get(span.key, {})
        events = self.events.values()
        return {e.id: OTHER_SPAN for e in events if self._has_clitics(e.trigger, span.chars)}

    def match_exactly(self, span: AlignedSpan) -> list[MentionMatch] | None:
        """The mentions whose ACE head or extent `span` is. It then stands for no others."""
        return self._exact_matches.get(span.key)

    def find_enclosing(self, span: Span, mentions: Iterable[Mention]) -> list[Mention]:
        """Those of `mentions` whose extent contains `span`, apart from function words.

        A parser finds a head in any text, so this keeps a clause from earning by its head.
        """
        return [
            mention
            for mention in mentions
            if do_overlap(mention.extent, span)
            and any(self._is_within(span, extent) for extent in self._list_extents(mention))
        ]

    def list_phrases(self, span: Span, mention: Mention) -> list[str]:
        """The texts whose heads `match_by_head` needs."""
        needs_gold_head = mention.head and not self.document.ud_heads
        return [
            self.document.get_text(s) for s in (span, mention.extent)[: 1 + bool(needs_gold_head)]
        ]

    def match_by_head(
        self, span: AlignedSpan, mention: Mention, heads: Heads
    ) -> Iterator[MentionMatch]:
        """The ways in which `span` stands for `mention`, which encloses it."""
        chars, primary = span.chars, mention.primary_span
        assert chars
        own_head = self._get_head_key(chars, heads)
        gold_heads = self.document.ud_heads or heads
        ud_head = mention.head and self._get_head_key(mention.extent, gold_heads)
        if span.key == ud_head:
            yield MentionMatch(mention, "ud-head", UD_HEAD)
        if own_head == self.keys.get_primary_key(mention):
            yield MentionMatch(mention, "head-is-ace-head", OTHER_SPAN)
        if own_head and own_head == ud_head:
            yield MentionMatch(mention, "head-is-ud-head", UD_HEAD)
        if self._has_clitics(primary, chars):
            yield MentionMatch(mention, "clitics", OTHER_SPAN)
        has_head = chars.start <= primary.start and primary.end <= chars.end
        if (has_head or primary == mention.extent) and any(
            self._is_within(extent, chars) for extent in self._list_extents(mention)
        ):
            yield MentionMatch(mention, "function-words", OTHER_SPAN)

    def _is_section_scored(self, index: int) -> bool:
        document, sections = self.document, self.settings.sections
        section = "headline" if index == OUTSIDE else document.sentences[index].section
        if sections != "annotated":
            return sections == "all" or section == "body"
        if self.benchmark or section != "headline" or document.genre != "nw":
            return True
        # A benchmark's sentence can continue from the headline into the story.
        may_continue = index != OUTSIDE and document.benchmark is not None
        return may_continue and "\n" in document.get_text(document.sentences[index])

    @cached_property
    def _trigger_matches(self) -> dict[Hashable, dict[str, int]]:
        matches: dict[Hashable, dict[str, int]] = {}
        for event in self.events.values():
            matches.setdefault(self.keys.get_primary_key(event), {})[event.id] = 0
        return matches

    @cached_property
    def _argument_extents(self) -> dict[str, list[Span]]:
        """By mention ID, the extents that it has as an argument and that are not its own."""
        extents = defaultdict(list)
        for event in self.document.event_mentions:
            for argument in event.arguments:
                if argument.extent and argument.extent != argument.mention.extent:
                    extents[argument.mention.id].append(argument.extent)
        return extents

    @cached_property
    def _exact_matches(self) -> dict[Hashable, list[MentionMatch]]:
        keys = self.keys
        matches: dict[Hashable, list[MentionMatch]] = defaultdict(list)
        for mention in self.document.mentions:
            head, extent = keys.get_primary_key(mention), keys.get_key(mention.extent)
            # A benchmark's script can give a mention other tokens than its characters touch.
            if self.benchmark and (selected := self.selected_mentions.get(mention.id)):
                rule = self.benchmark.span_match
                if selected.token_span != (extent if rule == "extent" else head):
                    matches[selected.token_span].append(
                        MentionMatch(mention, rule, SPAN_BITS[rule])
                    )
            matches[head].append(MentionMatch(mention, "ace-head", ACE_HEAD))
            matches[extent].append(MentionMatch(mention, "extent", EXTENT))
            for span in self._argument_extents.get(mention.id, ()):
                matches[keys.get_key(span)].append(MentionMatch(mention, "argument-extent", EXTENT))
        return matches

    def _list_extents(self, mention: Mention) -> list[Span]:
        return [mention.extent, *self._argument_extents.get(mention.id, ())]

    def _is_within(self, inner: Span, outer: Span) -> bool:
        text = self.document.text
        overhang = f"{text[inner.start : outer.start]} {text[outer.end : inner.end]}"
        return (
            overhang == " " or has_only_function_words(overhang) or self._has_clitics(outer, inner)
        )

    def _has_clitics(self, gold: Span, predicted: Span) -> bool:
        offsets = (gold.start, gold.end), (predicted.start, predicted.end)
        return is_span_plus_clitics(self.document.text, *offsets)

    def _get_head_key(self, span: Span, heads: Heads) -> Hashable:
        """The key of the UD head of `span`. A coordination has none that counts."""
        head = heads.get(self.document.get_text(span))
        if head is None or head.coordination:
            return None
        return self.keys.get_key(Span(span.start + head.start, span.start + head.end))
