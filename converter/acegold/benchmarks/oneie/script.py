"""The rules that OneIE's script shares with the scripts derived from it, such as TextEE's.

The scripts index the raw text, and take a span's text from the annotation file. So their rules run
on a copy of the document that has raw offsets, made from the release or from gold.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from copy import replace
from itertools import pairwise
from operator import attrgetter

from acegold.benchmarks import raw_text
from acegold.benchmarks.benchmark import ScriptSelector
from acegold.benchmarks.oneie.segmentation import decode_references
from acegold.core.records import (
    Argument,
    Document,
    EventMention,
    Mention,
    Offsets,
    RelationMention,
    Sentence,
    SourceDocument,
    Span,
    TokenSpan,
)
from acegold.core.selection import (
    CROSSES_SENTENCES,
    HEADING,
    METONYMY,
    Anchor,
    Omissions,
    Options,
    SelectedSentence,
)

NO_SENTENCE = "starts outside every sentence"
INCOMPLETE = "lacks an attribute or extent that the script reads"
OFF_TOKENS = "span starts or ends off the edge of a token"
OTHER_TEXT = "the annotation file spells the span differently from the source"

_REPEAT = "has a sentence that the original script both joins to the one before and keeps."
_START, _END = attrgetter("start"), attrgetter("end")


class RawTextSelector(ScriptSelector):
    """`document` has raw offsets, and `original` is the document as given.

    `segmented_text` is the raw text and its sentences. The default is those of the gold.
    """

    # The characters that the script strips from a span's text. None is all white space.
    stripped_characters: str | None = None

    def __init__(
        self,
        document: Document,
        options: Options,
        segmented_text: tuple[str, Sequence[Sentence]] | None = None,
    ) -> None:
        raw, sentences = segmented_text or raw_text.restore_raw_text(document)
        super().__init__(replace(document, text=raw, sentences=tuple(sentences)), options)
        self.original = document
        self.has_repeats = any(second.start < first.end for first, second in pairwise(sentences))
        self.misreads_tags = isinstance(document, SourceDocument) and (
            len(document.source.raw) != len(raw)
        )

    def list_notes(self) -> tuple[str, ...]:
        notes = {raw_text.MISREAD_TAGS: self.misreads_tags, _REPEAT: self.has_repeats}
        return tuple(f"{self.original.id} {note}" for note, applies in notes.items() if applies)

    def select_annotations(self) -> tuple[list[SelectedSentence], Omissions]:
        """Reuses the omissions and token spans that the gold stores, where they are valid."""
        omissions = self.original.omissions
        if omissions is None or self.options.changes_selection or self.has_repeats:
            return super().select_annotations()
        self._token_spans.update(self.original.token_spans)
        return self.arrange_sentences(omissions), omissions

    def build_segmented_document(self, benchmark_name: str) -> SourceDocument:
        """`original` with the script's sentences, token spans and omissions."""
        original = self.original
        assert isinstance(original, SourceDocument)
        raw_text.check_raw_text(original, self.document.text)
        omissions = self.find_omissions()
        sentences = raw_text.map_sentences_to_text(original.source, self.document.sentences)
        document = replace(
            original, sentences=sentences, benchmark=benchmark_name, omissions=omissions
        )
        token_spans = {}
        anchors: tuple[Anchor, ...] = (*document.mentions, *document.event_mentions)
        for anchor in anchors:
            if anchor.id in omissions:
                span = anchor.primary_span
                index = min(_find_sentence_indices(sentences, span.start, span.end), default=None)
                token_span = document.find_token_span(span, index)
            else:
                token_span = self.get_token_span(anchor)
            if token_span:
                token_spans[anchor.id] = token_span
        return replace(document, token_spans=token_spans)

    # The rules.

    def get_mention_cause(self, mention: Mention) -> str | None:
        if mention.kind == "entity" and None in (mention.subtype, mention.mention_type):
            return INCOMPLETE
        return super().get_mention_cause(mention)

    def get_event_cause(self, event: EventMention) -> str | None:
        if None in (event.modality, event.polarity, event.genericity, event.tense):
            return INCOMPLETE
        return super().get_event_cause(event)

    def get_relation_cause(self, relation: RelationMention) -> str | None:
        cause = super().get_relation_cause(relation)
        lacks_extent = any(self.lacks_extent(a, relation.id) for a in relation.arguments)
        is_complete = relation.subtype is not None and not lacks_extent
        return cause if is_complete or cause == METONYMY else INCOMPLETE

    def get_argument_cause(self, argument: Argument, anchor: Anchor) -> str | None:
        if isinstance(anchor, EventMention) and self.lacks_extent(argument, anchor.id):
            return INCOMPLETE
        return super().get_argument_cause(argument, anchor)

    def lacks_extent(self, argument: Argument, owner_id: str) -> bool:
        """The script reads an argument's extent, but not its offsets.

        So an extent that the reader discarded for bad offsets counts. Gold does not record that.
        """
        if argument.extent or not isinstance(self.original, SourceDocument):
            return False
        findings = ((finding.code, finding.annotation_id) for finding in self.original.findings)
        return ("bad-span", owner_id) not in findings

    def get_span_cause(self, anchor: Anchor) -> str | None:
        if self.get_token_span(anchor):
            return None
        sentences, (start, _) = self.document.sentences, self.get_raw_range(self.get_span(anchor))
        if not sentences or start < sentences[0].start:
            return HEADING
        is_outside = self.document.find_sentence_index(start) is None
        return NO_SENTENCE if is_outside else CROSSES_SENTENCES

    # Spans and their text. A "raw span" is a `TokenSpan` whose range is in raw characters.

    def get_apf_span(self, span: Span) -> tuple[int, int, str]:
        """The raw range and text of `span`, as in the annotation file.

        Gold does not store them, so for gold they are derived from the text.
        """
        if span.apf_text:
            return span.apf_start, span.apf_end + 1, span.apf_text.replace("\n", " ")
        shifts = self.original.shifts
        start = raw_text.get_raw_start(shifts, span.start)
        end = raw_text.get_raw_end(shifts, span.end)
        return start, end, decode_references(self.document.text[start:end])

    def get_raw_range(self, span: Span) -> Offsets:
        """The range that the script uses for `span`."""
        start, end, text = self.get_apf_span(span)
        leading_count = len(text) - len(text.lstrip(self.stripped_characters))
        trailing_count = len(text) - len(text.rstrip(self.stripped_characters))
        return start + leading_count, end - trailing_count

    def find_raw_spans(self, anchor: Anchor) -> list[TokenSpan]:
        """One for each sentence that contains `anchor`. Only a repeated sentence gives two."""
        start, end = self.get_raw_range(self.get_span(anchor))
        indices = _find_sentence_indices(self.document.sentences, start, end)
        return [TokenSpan(index, start, end) for index in indices]

    def align_to_tokens(self, raw_span: TokenSpan) -> TokenSpan | None:
        """The tokens that start and end exactly with `raw_span`."""
        sentence = self.document.sentences[raw_span.sentence]
        starts, ends = sentence.token_starts, sentence.token_ends
        first, end = bisect_right(starts, raw_span.start) - 1, bisect_right(ends, raw_span.end)
        if 0 <= first < end and starts[first] == raw_span.start and ends[end - 1] == raw_span.end:
            return TokenSpan(raw_span.sentence, first, end)
        return None

    def get_text(self, span: Span | Sentence, token_span: TokenSpan) -> str:
        if isinstance(span, Sentence):
            return decode_references(self.document.get_text(span)).replace("\t", " ")
        return decode_references(self.get_apf_span(span)[2].strip(self.stripped_characters))


def _find_sentence_indices(sentences: Sequence[Sentence], start: int, end: int) -> range:
    """The indices of the sentences that contain the range from `start` to `end`."""
    return range(bisect_left(sentences, end, key=_END), bisect_right(sentences, start, key=_START))
