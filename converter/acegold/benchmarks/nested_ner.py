"""Nested NER: what CNN_Nested_NER's `process_ace2005.py` writes (Yan et al. 2023).

Spans are whole extents. The script puts a space at each edge of one, and segments that text.
"""

import re
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from copy import replace
from itertools import accumulate, pairwise

from acegold.benchmarks import raw_text
from acegold.benchmarks.benchmark import Benchmark, ScriptSelector
from acegold.benchmarks.oneie import punkt, segmentation
from acegold.benchmarks.oneie.script import INCOMPLETE, OTHER_TEXT
from acegold.core.records import (
    Document,
    EventMention,
    Line,
    Mention,
    Offsets,
    RelationMention,
    Sentence,
    SourceDocument,
    Span,
    TokenSpan,
)
from acegold.core.selection import (
    DEFAULT_OPTIONS,
    NO_EVENTS,
    Anchor,
    Options,
    SelectedSentence,
    Selector,
)
from acegold.formats.data import oneie

NO_RELATIONS = "the benchmark has no relations"
SAME_EXTENT = "same extent and type as another"
BEFORE_HEADLINE = "before the headline"
REFERENCE = "extent contains a character reference"
ADJACENT_EXTENT = "extent starts exactly where another ends"

# A character reference in an extent crashes the script, unless it names the mention. It gives each
# of these one `&amp;`. It also patches two Usenet posts in other ways, which its split lacks.
AMPERSAND_MENTIONS = frozendict(
    {
        "APW_ENG_20030325.0786": ("E4-7", "E6-8", "E6-9", "E6-14"),
        "BACONSREBELLION_20050123.1639": ("E24-34",),
        "CNN_ENG_20030525_143522.8": ("E60-37", "E60-138"),
        "MARKETVIEW_20050214.2115": ("E4-7", "E10-13"),
        "OIADVANTAGE_20050105.0922": ("E10-14",),
        "OIADVANTAGE_20050108.1323": ("E21-29",),
        "OIADVANTAGE_20050204.1155": ("E16-55",),
        "XIN_ENG_20030327.0202": ("E5-8", "E5-9"),
        "rec.travel.cruises_20050222.0313": ("E29-111",),
        "soc.org.nonprofit_20050218.1902": ("E58-100",),
    }
)

_SPACES = re.compile(r"[ \n\t]+")


class NestedNerSelector(Selector):
    """The rules that hold on any sentences: each distinct entity mention, by its extent."""

    def __init__(self, document: Document, options: Options = DEFAULT_OPTIONS) -> None:
        super().__init__(document, replace(options, extents=True))
        self._first_mention_ids: dict[Hashable, str] = {}

    def get_sentence_cause(self, sentence: Sentence) -> None:
        return None

    def get_mention_cause(self, mention: Mention) -> str | None:
        if cause := super().get_mention_cause(mention):
            return cause
        key = mention.type, mention.extent.start, mention.extent.end
        is_first = self._first_mention_ids.setdefault(key, mention.id) == mention.id
        return None if is_first else SAME_EXTENT

    def get_event_cause(self, event: EventMention) -> str:
        return NO_EVENTS

    def get_relation_cause(self, relation: RelationMention) -> str:
        return NO_RELATIONS

    def find_token_span(self, span: Span, anchor: Anchor) -> TokenSpan | None:
        """The script measures an extent by its decoded text, so `F&am` ends inside `F&amp;am`."""
        token_span, text = super().find_token_span(span, anchor), self.document.get_text(span)
        if token_span and "&" in text:
            tokens = self.document.sentences[token_span.sentence].tokens
            prefixes = list(accumulate(tokens[token_span.start : token_span.end]))
            if (spelling := "".join(text.split())) in prefixes:
                return replace(token_span, end=token_span.start + prefixes.index(spelling) + 1)
        return token_span

    def sort_annotations(self, sentence: SelectedSentence) -> None:
        sentence.mentions.sort(key=lambda selected: selected.token_span.start)


class NestedNerScriptSelector(NestedNerSelector, ScriptSelector):
    """Its sentences index `_spaced_text`, until `build_segmented_document` maps them."""

    document: SourceDocument

    def __init__(self, document: SourceDocument) -> None:
        super().__init__(document)
        self._raw, self._raw_start = segmentation.remove_tags(document.source.sgm, "<HEADLINE>")
        self._crash_causes: dict[str, str] = {}
        self._texts: dict[Span, str] = {}
        ranges = dict(self._iter_raw_ranges())
        ends = {end for _, end in ranges.values()}
        self._crash_causes |= {i: ADJACENT_EXTENT for i, (s, _) in ranges.items() if s in ends}
        ranges = {i: extent for i, extent in ranges.items() if i not in self._crash_causes}

        self._spaced_text, ranges = _add_spaces(self._raw, self._raw_start, ranges)
        sentences = tuple(_split_sentences(self._spaced_text, ranges.values()))
        self.document = replace(document, sentences=sentences)
        for mention_id, (start, end) in ranges.items():
            index = self.document.find_sentence_index(start)
            self._token_spans[mention_id] = self.document.find_token_span(Span(start, end), index)

    def _iter_raw_ranges(self) -> Iterator[tuple[str, Offsets]]:
        """The script ignores END, and measures an extent by its text in the annotation file."""
        document = self.document
        named_ids = [f"{document.id}-{name}" for name in AMPERSAND_MENTIONS.get(document.id, ())]
        for entity in (entity for entity in document.entities if entity.kind == "entity"):
            for mention in entity.mentions:
                text = mention.extent.apf_text.replace("\n", " ")
                start = mention.extent.apf_start + len(text) - len(text.lstrip(" "))
                text = text.strip(" ")
                if mention.id in named_ids:
                    text = text.replace("&", "&amp;")
                source_text = self._raw[start : start + len(text)]
                if mention.mention_type is None or "CLASS" not in entity.attributes:
                    self._crash_causes[mention.id] = INCOMPLETE
                elif start < self._raw_start:
                    self._crash_causes[mention.id] = BEFORE_HEADLINE
                elif source_text.strip() != source_text or (
                    "".join(source_text.split()) != text.replace(" ", "")
                ):
                    self._crash_causes[mention.id] = REFERENCE if "&" in text else OTHER_TEXT
                else:
                    self._texts[mention.extent] = text
                    yield mention.id, (start, start + len(text))

    def get_span_cause(self, anchor: Anchor) -> str | None:
        return self._crash_causes.get(anchor.id)

    def get_text(self, span: Span | Sentence, token_span: TokenSpan) -> str:
        if isinstance(span, Sentence):
            return self._spaced_text[span.start : span.end]
        return self._texts[span]

    def build_segmented_document(self, benchmark_name: str) -> SourceDocument:
        document = self.document
        raw_text.check_raw_text(document, self._raw)
        sentences = raw_text.map_spaced_sentences(
            document.source,
            self._spaced_text,
            document.sentences,
            segmentation.count_tokens,
            self._raw_start,
        )
        omissions = self.find_omissions()
        return replace(document, sentences=sentences, benchmark=benchmark_name, omissions=omissions)


def _add_spaces(
    raw: str, raw_start: int, ranges: Mapping[str, Offsets]
) -> tuple[str, dict[str, Offsets]]:
    """The text from `raw_start` on, with single spaces and one at each edge of `ranges`.

    Also returns `ranges` as offsets in that text.
    """
    edges = sorted({raw_start, len(raw), *(edge for pair in ranges.values() for edge in pair)})
    parts: list[str] = []
    starts, ends, length = {}, {}, 0
    for start, end in pairwise(edges):
        if part := _SPACES.sub(" ", raw[start:end]).strip(" "):
            # A space at the very start stays.
            has_space = bool(parts) or start > raw_start or raw[start] in " \n\t"
            parts.append(" " * has_space + part)
            starts[start] = length + has_space
            ends[end] = length = length + len(parts[-1])
    return "".join(parts).rstrip(), {i: (starts[s], ends[e]) for i, (s, e) in ranges.items()}


def _split_sentences(text: str, extents: Iterable[Offsets]) -> Iterator[Sentence]:
    """Punkt's sentences, joined where a break is inside an extent or no space follows it."""
    depth_changes = [0] * (len(text) + 1)
    for start, end in extents:
        depth_changes[start] += 1
        depth_changes[end] -= 1
    depths = list(accumulate(depth_changes))
    starts, is_joined = [], False
    for start, end in punkt.find_sentence_ranges(text, punkt.iter_candidates_3_7):
        starts.append(start)
        if text[end : end + 1] not in (" ", ""):
            continue
        if depths[end]:
            is_joined = True
            continue
        sentence = raw_text.build_raw_sentence(starts[0], end, [], [], [], joined=is_joined)
        yield segmentation.tokenize_sentence(text, sentence, (), "english", decode=False)
        starts, is_joined = [], False


class NestedNer(Benchmark):
    name = segmentation = preset = "nested-ner"
    span_match = "extent"
    title = "nested NER on ACE05"
    description = "CNN_Nested_NER's data: whole extents, on Lu and Roth's split."
    schemes = {"": "nested"}
    suffix = ".jsonlines"
    keys = ("doc_id", "sent_id", "tokens", "sentence", "entity_mentions")
    # From its `preprocess/readme.md`.
    published = {
        "nested": {
            "sentences": (7_178, 960, 1_051),
            "mentions": (25_300, 3_321, 3_099),
            "tokens": (149_843, 19_745, 19_603),
        }
    }
    selector = NestedNerSelector
    stops = (INCOMPLETE, REFERENCE, OTHER_TEXT, BEFORE_HEADLINE, ADJACENT_EXTENT)

    def create_selectors(
        self, documents: Sequence[SourceDocument], options: Options
    ) -> Iterable[ScriptSelector]:
        return map(NestedNerScriptSelector, documents)

    def build_lines(
        self, selector: ScriptSelector, sentences: Sequence[SelectedSentence]
    ) -> Iterable[Line]:
        for line in oneie.build_lines(selector.document, sentences):
            for mention in line["entity_mentions"]:
                mention["entity_subtype"] = ""
            yield line
