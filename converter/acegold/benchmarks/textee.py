"""TextEE's ACE05: what its `process_ace05_en.py` writes, for five splits (Huang et al. 2024).

The script finds no sentences or tokens itself. It looks them up in two maps of raw offsets.
"""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec

from acegold.benchmarks.benchmark import Benchmark
from acegold.benchmarks.oneie.script import INCOMPLETE, OFF_TOKENS, OTHER_TEXT, RawTextSelector
from acegold.benchmarks.oneie.segmentation import decode_references, split_paragraphs
from acegold.benchmarks.raw_text import build_raw_sentence
from acegold.benchmarks.split_files import DocumentPart
from acegold.core.records import Document, Line, Offsets, Sentence, SourceDocument, Span, TokenSpan
from acegold.core.selection import Anchor, Options, SelectedSentence
from acegold.errors import InputError, UsageError
from acegold.formats.data import textee
lazy from acegold.release.offsets import trim_range

SENTENCE_MAP, TOKEN_MAP = "sent_map.json", "token_map.json"
# Git's hashes of TextEE's own maps, as `git hash-object` prints them.
OWN_MAPS = {
    SENTENCE_MAP: "edbab64bab6bbe9e8ba46f5ddbabe760fbf7cb0c",
    TOKEN_MAP: "11ca5197f093bb9f10121589a29f2a5f936d5699",
}
_CHECKOUT_DIRECTORY = "data/preprocessing/ace05"
_DOWNLOAD_ADVICE = (
    f"Get {SENTENCE_MAP} and {TOKEN_MAP} from {_CHECKOUT_DIRECTORY} in "
    "https://github.com/ej0cl6/TextEE (commit 25d5dca). Give --maps the directory that holds them, "
    "or a checkout of TextEE."
)

# From TextEE's README: sentences, event mentions and event arguments, in train, dev and test.
_PUBLISHED = {
    1: ((16_531, 1_870, 2_519), (4_309, 476, 563), (6_503, 766, 828)),
    2: ((17_423, 1_880, 1_617), (4_348, 555, 445), (6_544, 894, 659)),
    3: ((17_285, 2_123, 1_512), (4_331, 515, 502), (6_484, 799, 814)),
    4: ((16_842, 1_979, 2_099), (4_437, 460, 451), (6_711, 728, 658)),
    5: ((16_355, 1_933, 2_632), (4_198, 509, 641), (6_392, 772, 933)),
}
# The script's order of keys within a line.
_MENTION_KEYS = ("text", "id", "start", "end", "entity_type", "entity_subtype", "mention_type")
_EVENT_KEYS = ("id", "event_main_type", "event_subtype", "event_type", "trigger", "arguments")
_ARGUMENT_KEYS = ("entity_id", "role", "text", "start", "end")


class TextEE(Benchmark):
    name = "textee"
    title = "TextEE's ACE05"
    description = "Five splits, with pronouns, long triggers and overlapping spans. Needs --maps."
    segmentation = preset = "textee"
    schemes = {f"split{number}": f"textee-{number}" for number in _PUBLISHED}
    options = ("times_and_values", "extents", "maps")
    published = {
        f"textee-{number}": {
            "sentences": row[0],
            "event mentions": row[1],
            "event arguments": row[2],
        }
        for number, row in _PUBLISHED.items()
    }
    stops = (INCOMPLETE, OFF_TOKENS, OTHER_TEXT)

    def prepare_resources(self, options: Options) -> list[str]:
        _read_maps.cache_clear()
        names = [m.path.name for m in _read_maps(options.maps) if not m.is_own]
        return [f"{name} is not TextEE's own" for name in names]

    def create_selectors(
        self, documents: Sequence[SourceDocument], options: Options
    ) -> Iterator[RawTextSelector]:
        return (_TextEESelector(d, options, _read_segmented_text(d, options)) for d in documents)

    def build_lines(
        self, selector: RawTextSelector, sentences: Sequence[SelectedSentence]
    ) -> Iterable[Line]:
        return map(_order_line_keys, textee.build_lines(selector.document, sentences))

    def export_documents(
        self, documents: Iterable[Document], options: Options
    ) -> Iterator[DocumentPart]:
        return self.build_parts(
            (_TextEESelector(document, options) for document in documents), options
        )


class _TextEESelector(RawTextSelector):
    def find_token_span(self, span: Span, anchor: Anchor) -> TokenSpan | None:
        raw_spans = self.find_raw_spans(anchor)
        is_valid = raw_spans and self._matches_source(span, raw_spans[0])
        return self.align_to_tokens(raw_spans[0]) if is_valid else None

    def get_span_cause(self, anchor: Anchor) -> str | None:
        if not self.get_token_span(anchor) and (raw_spans := self.find_raw_spans(anchor)):
            is_same_text = self._matches_source(self.get_span(anchor), raw_spans[0])
            return OFF_TOKENS if is_same_text else OTHER_TEXT
        return super().get_span_cause(anchor)

    def get_text(self, span: Span | Sentence, token_span: TokenSpan) -> str:
        return super().get_text(span, token_span).strip()

    def _matches_source(self, span: Span, raw_span: TokenSpan) -> bool:
        source_text = self.document.text[raw_span.start : raw_span.end]
        return self.get_apf_span(span)[2].strip() == decode_references(source_text)


def _order_line_keys(line: Line) -> Line:
    line["entity_mentions"] = [_order_keys(item, _MENTION_KEYS) for item in line["entity_mentions"]]
    line["event_mentions"] = [_order_keys(item, _EVENT_KEYS) for item in line["event_mentions"]]
    for owner in (*line["event_mentions"], *line["relation_mentions"]):
        owner["arguments"] = [_order_keys(item, _ARGUMENT_KEYS) for item in owner["arguments"]]
    return line


def _order_keys(item: Line, leading_keys: Sequence[str]) -> Line:
    return dict.fromkeys(leading_keys) | item


@dataclass(frozen=True, slots=True)
class _OffsetMap:
    """By document: the parts of each range, whose key is `start,end`. Each is decoded on use."""

    path: Path
    is_own: bool
    documents: Mapping[str, msgspec.Raw]

    def get_ranges(self, doc_id: str) -> dict[str, list[Offsets]]:
        if doc_id not in self.documents:
            raise self.create_mismatch_error(doc_id, "it does not list that document")
        try:
            return msgspec.json.decode(self.documents[doc_id], type=dict[str, list[Offsets]])
        except msgspec.ValidationError as error:
            raise self.create_mismatch_error(
                doc_id, f"its entry is not a map of offsets ({error})"
            ) from error

    def create_mismatch_error(self, doc_id: str, cause: str) -> InputError:
        return InputError(
            f"{self.path} does not fit {doc_id}: {cause}. The maps must be made for this very "
            "text; TextEE's own are for the timex2norm files of LDC2006T06."
        )


@cache  # A worker reads them once for all its tasks. `prepare_resources` clears it for each run.
def _read_maps(name: str | None) -> tuple[_OffsetMap, _OffsetMap]:
    if name is None:
        raise UsageError(f"TextEE's sentences and tokens come from two files. {_DOWNLOAD_ADVICE}")
    directory = Path(name).expanduser()
    if (directory / _CHECKOUT_DIRECTORY).is_dir():
        directory /= _CHECKOUT_DIRECTORY
    return _read_map(directory / SENTENCE_MAP), _read_map(directory / TOKEN_MAP)


def _read_map(path: Path) -> _OffsetMap:
    try:
        data = path.read_bytes()
        documents = msgspec.json.decode(data.decode("utf-8-sig"), type=dict[str, msgspec.Raw])
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. {_DOWNLOAD_ADVICE}") from error
    except (msgspec.MsgspecError, UnicodeDecodeError) as error:
        raise InputError(f"{path} is not a map in JSON ({error}). {_DOWNLOAD_ADVICE}") from error
    blob = hashlib.sha1(b"blob %d\0%b" % (len(data), data), usedforsecurity=False)
    return _OffsetMap(path, blob.hexdigest() == OWN_MAPS[path.name], documents)


def _read_segmented_text(document: SourceDocument, options: Options) -> tuple[str, list[Sentence]]:
    doc_id, (sentence_map, token_map) = document.id, _read_maps(options.maps)
    raw, paragraphs = split_paragraphs(document.source.sgm)
    tokens = token_map.get_ranges(doc_id)
    sentences = []
    for start, end in _iter_sentence_ranges(sentence_map, doc_id, paragraphs):
        if (ranges := tokens.get(f"{start},{end}")) is None:
            raise token_map.create_mismatch_error(
                doc_id, f"it has no tokens for the sentence at {start},{end}"
            )
        edges = trim_range(raw, start, end)
        # TextEE's own tokens define the benchmark, even where they are out of order.
        if not token_map.is_own and not _is_ordered_cover(ranges, edges):
            cause = f"its tokens do not run in order through the sentence at {start},{end}"
            raise token_map.create_mismatch_error(doc_id, cause)
        words = [raw[first:last] for first, last in ranges]
        if "&" in raw[start:end]:
            words = list(map(decode_references, words))
        starts, ends = [first for first, _ in ranges], [last for _, last in ranges]
        sentences.append(build_raw_sentence(*edges, words, starts, ends))
    return raw, sentences


def _iter_sentence_ranges(
    sentence_map: _OffsetMap, doc_id: str, paragraphs: Sequence[Offsets]
) -> Iterator[Offsets]:
    by_paragraph = sentence_map.get_ranges(doc_id)
    for start, end in paragraphs:
        ranges = by_paragraph.pop(f"{start},{end}", [])
        if not _is_ordered_cover(ranges, (start, end)):
            cause = f"it has no sentences that span the paragraph at {start},{end}"
            raise sentence_map.create_mismatch_error(doc_id, cause)
        yield from ranges
    if by_paragraph:
        raise sentence_map.create_mismatch_error(doc_id, "it has a paragraph that the text lacks")


def _is_ordered_cover(ranges: Sequence[Offsets], outer_range: Offsets) -> bool:
    edges = [edge for pair in ranges for edge in pair]
    return bool(edges) and (edges[0], edges[-1]) == outer_range and edges == sorted(edges)
