"""What OneIE keeps. Its model tags with BIO, so neither mentions nor triggers may overlap."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import replace
from functools import cached_property

from acegold.benchmarks.oneie import segmentation
from acegold.benchmarks.oneie.script import OFF_TOKENS, RawTextSelector
from acegold.core.records import (
    Argument,
    EventMention,
    Mention,
    Sentence,
    SourceDocument,
    Span,
    TokenSpan,
)
from acegold.core.selection import (
    EVENT,
    MENTION,
    Anchor,
    Omissions,
    SelectedEvent,
    SelectedSentence,
    Selector,
    sort_by_kind,
)

OVERLAP = "overlaps a longer or earlier one"
OVERLAPPED_MENTION = "refers to a mention that another overlaps"
NO_TOKENS = "only white space"
NO_ENTITY = "time or value in a document with no entity"


class OneIESelector(Selector):
    """The rules that hold on any sentences."""

    def resolve_overlaps(self) -> None:
        mentions, events = sort_by_kind(self.document.mentions), self.document.event_mentions
        self.select_spans(MENTION, [m for m in mentions if m.id not in self.omissions])
        self.select_spans(EVENT, [e for e in events if e.id not in self.omissions])

    def get_argument_cause(self, argument: Argument, anchor: Anchor) -> str | None:
        cause = super().get_argument_cause(argument, anchor)
        return OVERLAPPED_MENTION if cause == OVERLAP else cause

    def sort_annotations(self, sentence: SelectedSentence) -> None:
        sentence.mentions.sort(key=lambda selected: selected.token_span.start)
        sentence.events.sort(key=lambda selected: selected.token_span.start)

    def select_spans(self, kind: str, anchors: Iterable[Anchor]) -> None:
        """Omit each span that overlaps a longer one, or an earlier one as long."""
        occupied: dict[int, set[int]] = defaultdict(set)
        for anchor in sorted(anchors, key=self.get_length, reverse=True):
            free_spans = [
                span
                for span in self.list_candidate_spans(anchor)
                if occupied[span.sentence].isdisjoint(range(span.start, span.end))
            ]
            if cause := self.accept_spans(anchor, free_spans) if free_spans else OVERLAP:
                self.add_omission(kind, anchor.id, cause)
            else:
                for span in free_spans:
                    occupied[span.sentence].update(range(span.start, span.end))

    def get_length(self, anchor: Anchor) -> int:
        return anchor.primary_span.end - anchor.primary_span.start

    def list_candidate_spans(self, anchor: Anchor) -> Sequence[TokenSpan]:
        """The spans that `anchor` would occupy."""
        token_span = self.get_token_span(anchor)
        return [token_span] if token_span else []

    def accept_spans(self, anchor: Anchor, spans: Sequence[TokenSpan]) -> str | None:
        """Assign the unoccupied `spans` to `anchor`, or return a cause of omission."""
        return None


class OneIEScriptSelector(OneIESelector, RawTextSelector):
    """The script itself, which cuts its tokens at the spans that are left after overlaps.

    So `get_token_span` gives raw spans until overlaps are resolved, and token spans afterwards.
    """

    stripped_characters = " "
    # The spans that are left after overlaps, as raw spans in each sentence that contains them.
    _accepted_spans: list[tuple[Anchor, TokenSpan]]

    def get_apf_span(self, span: Span) -> tuple[int, int, str]:
        # END is ignored, so a span ends early if its text has a reference decoded.
        start, _, text = super().get_apf_span(span)
        return start, start + len(text), text

    def find_token_span(self, span: Span, anchor: Anchor) -> TokenSpan | None:
        return next(iter(self.find_raw_spans(anchor)), None)

    def get_sentence_cause(self, sentence: Sentence) -> str | None:
        return NO_TOKENS if self.document.get_text(sentence).isspace() else None

    def get_kind_cause(self, mention: Mention) -> str | None:
        if cause := super().get_kind_cause(mention):
            return cause
        # By misspelt variables, a value takes the last entity's ID, and a time the last type read.
        kinds = ("entity", "value") if mention.kind == "time" else ("entity",)
        return NO_ENTITY if self._last_types.keys().isdisjoint(kinds) else None

    def get_mention_labels(self, mention: Mention) -> tuple[str, str]:
        label, mention_type = super().get_mention_labels(mention)
        if mention.kind == "time":
            label = self._last_types.get("value") or self._last_types["entity"]
        return label, mention_type

    @cached_property
    def _last_types(self) -> dict[str, str]:
        """By kind, the type of the last one in the annotation file."""
        if isinstance(self.original, SourceDocument):
            return {e.kind: e.attributes.get("TYPE", "") for e in self.original.entities}
        return {mention.kind: mention.type for mention in self.original.mentions}

    def get_length(self, anchor: Anchor) -> int:
        token_span = self.get_token_span(anchor)
        return token_span.end - token_span.start if token_span else 0

    def list_candidate_spans(self, anchor: Anchor) -> Sequence[TokenSpan]:
        # A mention goes to the first sentence that contains it, but a trigger goes to each.
        if isinstance(anchor, EventMention):
            return self.find_raw_spans(anchor)
        return super().list_candidate_spans(anchor)

    def accept_spans(self, anchor: Anchor, spans: Sequence[TokenSpan]) -> str | None:
        raw, first = self.document.text, spans[0]
        if raw[first.start].isspace() or raw[first.end - 1].isspace():
            return OFF_TOKENS
        self._accepted_spans += ((anchor, span) for span in spans)
        return None

    def resolve_overlaps(self) -> None:
        self._accepted_spans = []
        super().resolve_overlaps()
        cuts: dict[int, list[int]] = defaultdict(list)
        for _, raw_span in self._accepted_spans:
            cuts[raw_span.sentence] += raw_span.start, raw_span.end
        raw, language = self.document.text, self.document.language
        sentences = tuple(
            segmentation.tokenize_sentence(raw, sentence, cuts[index], language)
            for index, sentence in enumerate(self.document.sentences)
        )
        self.document = replace(self.document, sentences=sentences)
        for anchor, raw_span in reversed(self._accepted_spans):  # Of two spans, the first wins.
            self._token_spans[anchor.id] = self.align_to_tokens(raw_span)

    def arrange_sentences(self, omissions: Omissions) -> list[SelectedSentence]:
        sentences = super().arrange_sentences(omissions)
        if self.has_repeats:
            for sentence in sentences:
                sentence.events.extend(self._iter_repeated_events(sentence))
                self.sort_annotations(sentence)
        return sentences

    def _iter_repeated_events(self, sentence: SelectedSentence) -> Iterable[SelectedEvent]:
        """The events that an earlier sentence has too, with the arguments that are in this one."""
        mention_ids = {selected.mention.id for selected in sentence.mentions}
        for event, raw_span in self._accepted_spans:
            if isinstance(event, EventMention) and raw_span.sentence == sentence.index:
                token_span = self.align_to_tokens(raw_span)
                if token_span and token_span != self.get_token_span(event):
                    present = (a for a in event.arguments if a.mention.id in mention_ids)
                    arguments = (a for a in present if not self.lacks_extent(a, event.id))
                    text = self.get_text(event.trigger, token_span)
                    yield SelectedEvent(
                        event, text, token_span, self._select_arguments(arguments, event)
                    )
