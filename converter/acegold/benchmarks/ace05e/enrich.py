"""The keys that `--enrich` adds: IDs, modality, coreference and UD heads.

`_ner_info[s][i]` describes `ner[s][i]`, and `_event_info[s][i][j]` describes `events[s][i][j]`.
DyGIE++'s reader passes on any key that starts with `_` and has an item for each sentence.
"""

from collections.abc import Sequence
from copy import replace

from acegold.benchmarks.ace05e.layout import DocumentLayout
from acegold.benchmarks.raw_text import map_ranges_to_text
from acegold.core.coreference import CoreferenceIndex
from acegold.core.records import Line, Mention, Offsets, SourceDocument, Span
from acegold.core.selection import SelectedEvent, SelectedSentence
from acegold.release.offsets import trim_range

_EVENT_FIELDS = ("event_id", "modality", "polarity", "genericity", "tense")


class InfoBuilder:
    """Builds the extra keys of one document."""

    def __init__(self, document: SourceDocument, layout: DocumentLayout) -> None:
        self._document = document
        self._layout = layout
        # UD heads have no raw offsets, so they are looked up in this copy.
        starts, ends = map_ranges_to_text(document.shifts, layout.token_starts, layout.token_ends)
        self._text_layout = replace(layout, token_starts=starts, token_ends=ends)
        self._coreference = CoreferenceIndex(document)

    def build_fields(self, sentences: Sequence[SelectedSentence]) -> Line:
        return {
            "_ner_info": [
                [self._describe_mention(m.mention, sentence.index) for m in sentence.mentions]
                for sentence in sentences
            ],
            "_event_info": [list(map(self._describe_event, s.events)) for s in sentences],
        }

    def _describe_event(self, selected: SelectedEvent) -> list[Line]:
        event, index = selected.event, selected.token_span.sentence
        trigger = {"event_mention_id": event.id} | {n: getattr(event, n) for n in _EVENT_FIELDS}
        mentions = (argument.argument.mention for argument in selected.arguments)
        return [trigger, *(self._describe_argument(mention, index) for mention in mentions)]

    def _describe_argument(self, mention: Mention, index: int) -> Line:
        # The chain has every mention, even those that the flags omit from `ner`.
        chain = self._coreference.get_sentence_chain(mention, index) or [mention]
        coreferents = [self._describe_mention(other, index) for other in chain]
        return {**self._describe_mention(mention, index), "coreferents": coreferents}

    def _describe_mention(self, mention: Mention, index: int) -> Line:
        ud_head, _ = self._document.get_ud_head(mention)
        ranges = {
            "extent": self._find_token_range(mention.extent),
            "ace_head": self._find_token_range(mention.head) if mention.head else None,
            "ud_head": (
                self._text_layout.find_token_range(ud_head.start, ud_head.end) if ud_head else None
            ),
        }
        return {
            "mention_id": mention.id,
            "entity_id": mention.entity_id,
            "mention_type": mention.mention_type,
            **{name: r if r and self._is_inside(r, index) else None for name, r in ranges.items()},
        }

    def _find_token_range(self, span: Span) -> Offsets:
        raw_range = trim_range(self._layout.text, span.apf_start, span.apf_end + 1)
        return self._layout.find_token_range(*raw_range)

    def _is_inside(self, token_range: Offsets, sentence_index: int) -> bool:
        token_span = self._layout.get_token_span(*token_range)
        return token_span is not None and token_span.sentence == sentence_index
