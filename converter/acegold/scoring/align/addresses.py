"""Assign each record to its document, remove duplicate lines, and number the predictions."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from copy import replace
from dataclasses import dataclass, field

from acegold.core.records import Document, Record
from acegold.formats.predictions.files import LineRecord
from acegold.formats.predictions.lines import LineReader
from acegold.formats.predictions.validation import BadLine
from acegold.formats.records import Extraction, PredictionRecord, Scope
from acegold.scoring.align.text_search import fold_text
from acegold.scoring.align.tokens import decode_references

# A document's ID and a sentence's index.
type SentenceKey = tuple[str, int]


class NumberedRecord(Record, frozen=True):
    """A record, its line, and how many events, entities and relations the file has before it."""

    line: int
    record: PredictionRecord
    event_offset: int
    entity_offset: int
    relation_offset: int


@dataclass(slots=True)
class GroupedRecords:
    """`by_document` has the key "" for records whose sentence text was not found."""

    by_document: dict[str, list[NumberedRecord]] = field(default_factory=lambda: defaultdict(list))
    duplicate_lines: list[int] = field(default_factory=list)

    def iter_records(self) -> Iterator[NumberedRecord]:
        return (entry for entries in self.by_document.values() for entry in entries)


class SentenceTextIndex:
    """Finds sentences by their text. Scored sentences, and then the exact case, are preferred."""

    def __init__(self) -> None:
        self._entries: dict[str, list[tuple[SentenceKey, str, bool]]] = defaultdict(list)

    def add_document(self, document: Document, scored_sentences: frozenset[int]) -> None:
        for index, sentence in enumerate(document.sentences):
            text = document.get_text(sentence)
            entry = (document.id, index), "".join(text.split()), index in scored_sentences
            # The tokens differ from the text if the sentence starts or ends inside a reference.
            for key in set(map(_normalize_sentence, (text, " ".join(sentence.tokens)))):
                self._entries[key].append(entry)

    def find_sentences(self, text: str) -> list[SentenceKey]:
        entries = self._entries.get(_normalize_sentence(text), [])
        entries = [entry for entry in entries if entry[2]] or entries
        exact_text = "".join(text.split())
        entries = [entry for entry in entries if entry[1] == exact_text] or entries
        return [key for key, *_ in entries]


def resolve_sentence_texts(
    records: Sequence[LineRecord], index: SentenceTextIndex
) -> list[LineRecord]:
    """Give an ID to each record that names its sentence by text, if `index` has that text.

    The records for one text are dealt to its sentences in order, in equal groups. If they do not
    divide evenly, each answers all of them. A run of consecutive sentences is sought as a whole.
    """
    runs: list[list[int]] = []
    texts = [record.address.text for _, record in records]
    for position, (_, record) in enumerate(records):
        if record.address.follows_previous and runs:
            runs[-1].append(position)
        elif record.address.text is not None:
            runs.append([position])
    groups: dict[tuple[SentenceKey, ...], dict[int, list[list[int]]]] = defaultdict(dict)
    for run in runs:
        matches = [index.find_sentences(texts[position] or "") for position in run]
        starts = tuple(
            (doc_id, first)
            for doc_id, first in matches[0]
            if all((doc_id, first + n) in keys for n, keys in enumerate(matches))
        )
        parts = zip(([p] for p in run), map(tuple, matches), strict=True)
        for part, part_starts in [(run, starts)] if starts else parts:
            groups[part_starts].setdefault(len(part), []).append(part)
    keys: dict[int, list[SentenceKey]] = defaultdict(list)
    for starts, runs_by_length in groups.items():
        for equal_runs in runs_by_length.values() if starts else ():
            size, remainder = divmod(len(equal_runs), len(starts))
            for number, run in enumerate(equal_runs):
                for doc_id, first in starts if remainder else [starts[number // size]]:
                    for n, position in enumerate(run):
                        keys[position].append((doc_id, first + n))
    resolved = []
    for position, (line, record) in enumerate(records):
        addresses = [replace(record.address, doc_id=d, sentence=n) for d, n in keys[position]]
        resolved += [LineRecord(line, replace(record, address=a)) for a in addresses]
        resolved += [] if addresses else [records[position]]
    return resolved


def group_records(
    records: Iterable[LineRecord],
    reader: LineReader,
    get_trigger_documents: Callable[[], Mapping[str, str]],
) -> GroupedRecords:
    """`get_trigger_documents` maps event mention IDs to document IDs. Errors go to `reader`."""
    grouped = GroupedRecords()
    first_lines: dict[Hashable, int] = {}
    events = entities = relations = 0
    for line, record in records:
        address, extraction = record.address, record.extraction
        doc_id = address.doc_id
        if address.event_mention_id is not None:
            doc_id = get_trigger_documents().get(address.event_mention_id)
            if doc_id is None or address.doc_id not in (None, doc_id):
                reader.add_error(line, BadLine("the gold has no such event_mention_id there"))
                continue
        if record.scope is Scope.SENTENCE and address.sentence is not None:
            if (first_line := first_lines.setdefault(address, line)) != line:
                cause = f"sentence {address.sentence} of {doc_id} is on line {first_line} too"
                reader.add_error(line, BadLine(cause))
                continue
        elif record.scope is Scope.ANSWER:
            if record.reply and first_lines.setdefault((address, record.reply_hash), line) != line:
                grouped.duplicate_lines.append(line)
                continue
            if (
                not extraction.is_empty
                and first_lines.setdefault((address, extraction), line) != line
            ):
                # A reply on a different line still counts among the replies.
                grouped.duplicate_lines.append(line)
                record = replace(record, extraction=(extraction := Extraction()))
        entry = NumberedRecord(line, record, events, entities, relations)
        grouped.by_document[doc_id or ""].append(entry)
        events += len(extraction.events or ())
        entities += len(extraction.entities or ())
        relations += len(extraction.relations or ())
    return grouped


def _normalize_sentence(text: str) -> str:
    return decode_references(fold_text(text))[0]
