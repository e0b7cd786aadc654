"""A row for each predicted item, each missed gold item and each reply."""

import json
import pickle
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from acegold.core.records import Document, EventMention, RelationMention, Span
from acegold.formats.records import PredictedSpan
from acegold.scoring.align.addresses import NumberedRecord
from acegold.scoring.items import OUTSIDE, AlignedSpan, GoldItem, Item, PredictedItem
from acegold.scoring.match.candidates import Links, get_metric_mask
from acegold.scoring.match.causes import CAUSES, Explanations
from acegold.scoring.match.matching import REPEAT, MatchResult
from acegold.scoring.tasks import ARGUMENT, ENTITY, RELATION, TRIGGER, Metric

HIT, FALSE_POSITIVE, IGNORED, MISS = "hit", "false-positive", "ignored", "miss"
REPLY = "reply"
IGNORE_REASONS = frozendict(
    {
        "excluded": "It is gold that the settings leave out.",
        "time-or-value": "Times and values are not scored.",
        "other-type": "Its event type is not scored.",
        "other-section": "Its section is not scored.",
        "other-language": "Its language is not scored.",
        "outside-split": "Its document is outside the split.",
        "outside-sample": "Its sentence is not among the inputs.",
        "unknown-document": "The gold does not have its document.",
        "unknown-sentence": "No sentence of the split has the text of its sentence.",
        "no-trigger": "The file's format has no trigger for this event.",
    }
)
RULES = IGNORE_REASONS | {
    "trigger": "The span is the trigger.",
    "ace-head": "The span is the mention's ACE head.",
    "ud-head": "The span is the mention's UD head.",
    "extent": "The span is the mention's extent.",
    "argument-extent": "The span is the argument's own extent.",
    "head-is-ace-head": "The span's own head is the mention's ACE head.",
    "head-is-ud-head": "The span's own head is the mention's UD head.",
    "function-words": "The span is the extent, give or take articles and prepositions.",
    "clitics": "The span is the trigger or ACE head, with its Arabic clitics.",
    "text-not-found": CAUSES["text-not-found"],
}


# Not frozen, since a frozen class with this many fields takes several times as long to create.
@dataclass(slots=True)
class Detail:
    """A predicted item, a missed one, or a reply. `docs/scoring-reference.md` has the fields."""

    kind: str
    outcome: str
    doc_id: str
    event_type: str | None = None
    role: str | None = None
    line: int | None = None
    prediction: int | None = None
    sentence_id: str | None = None
    start_char: int | None = None
    end_char: int | None = None
    text: str | None = None
    event_mention_id: str | None = None
    mention_id: str | None = None
    rule: str | None = None
    metrics: tuple[str, ...] = ()
    outcomes: Mapping[str, str] = field(default_factory=dict, hash=False)
    language: str | None = None
    genre: str | None = None
    modality: str | None = None
    item: str | None = None
    gold_role: str | None = None
    cause: str | None = None
    near_item: str | None = None
    near_prediction: int | None = None
    near_event_mention_id: str | None = None
    near_mention_id: str | None = None
    near_event_type: str | None = None
    near_role: str | None = None
    near_start_char: int | None = None
    near_end_char: int | None = None
    near_text: str | None = None
    type: str | None = None
    mention_type: str | None = None
    nesting: str | None = None
    relation_mention_id: str | None = None
    arg2_start_char: int | None = None
    arg2_end_char: int | None = None
    arg2_text: str | None = None
    near_type: str | None = None
    near_relation_mention_id: str | None = None
    near_arg2_start_char: int | None = None
    near_arg2_end_char: int | None = None
    near_arg2_text: str | None = None
    syntax: str | None = None
    predicted_mention_type: str | None = None
    entity_types: tuple[str | None, ...] | None = None
    near_entity_types: tuple[str | None, ...] | None = None


class KindOutcome(NamedTuple):
    """The results for one kind of item. `primary_metric` decides a row's `outcome` and `cause`."""

    results: Mapping[Metric, MatchResult]
    primary_metric: Metric
    links: Links
    settings_mask: int
    explanations: Explanations


class DocumentOutcome(NamedTuple):
    """All that a document's rows need. `document` has its text and no sentences or annotations.

    `set_aside` has the predicted items that were never matched, with the reason.
    """

    document: Document
    kinds: Sequence[KindOutcome]
    set_aside: Sequence[tuple[PredictedItem, str]]


class CompressedRows(NamedTuple):
    """A document's finished rows. They take far less memory than its outcome, which holds gold."""

    predicted: bytes
    missed: bytes


def compress_rows(
    outcome: DocumentOutcome, metrics: Mapping[str, Sequence[Metric]]
) -> CompressedRows:
    get_values = attrgetter(*Detail.__slots__)
    groups = iter_predicted_rows(outcome, metrics), iter_missed_rows(outcome)
    return CompressedRows(
        *(zlib.compress(pickle.dumps(list(map(get_values, rows))), level=1) for rows in groups)
    )


def _decompress_rows(data: bytes) -> Iterator[Detail]:
    return (Detail(*values) for values in pickle.loads(zlib.decompress(data)))


def iter_predicted_rows(
    outcome: DocumentOutcome | CompressedRows, metrics: Mapping[str, Sequence[Metric]]
) -> Iterator[Detail]:
    """`metrics` are the scored ones, by kind."""
    if isinstance(outcome, CompressedRows):
        yield from _decompress_rows(outcome.predicted)
        return
    for kind in outcome.kinds:
        for item in kind.results[kind.primary_metric].predicted:
            yield _build_predicted_row(outcome.document, item, kind)
    for item, reason in outcome.set_aside:
        yield _build_ignored_row(outcome.document, item, reason, metrics[item.kind])


def iter_missed_rows(outcome: DocumentOutcome | CompressedRows) -> Iterator[Detail]:
    """Rows for the gold items that any metric misses. A preset can count one under only some."""
    if isinstance(outcome, CompressedRows):
        yield from _decompress_rows(outcome.missed)
        return
    document = outcome.document
    for results, primary_metric, _, _, explanations in outcome.kinds:
        columns = {
            metric.name: dict.fromkeys(result.gold, MISS) | dict.fromkeys(result.recalled, HIT)
            for metric, result in results.items()
        }
        for gold in dict.fromkeys(item for column in columns.values() for item in column):
            outcomes = {name: column[gold] for name, column in columns.items() if gold in column}
            if MISS not in outcomes.values():
                continue
            row = _build_row(document, gold, outcomes.get(primary_metric.name, IGNORED), outcomes)
            _set_gold(row, gold)
            if row.outcome == MISS:
                row.cause = explanations.get_miss_cause(gold)
                if nearest := explanations.nearest_predictions.get(gold):
                    row.near_prediction = nearest.number
                    _set_labels_and_spans(row, document, nearest, "near_")
            yield row


def iter_unaligned_items(entry: NumberedRecord) -> Iterator[PredictedItem]:
    """The items of a record whose document is not scored, with labels and spans as written."""
    address, extraction = entry.record.address, entry.record.extraction

    def build_item(
        kind: str, number: int, label: str | None, *spans: PredictedSpan | None, event: str | None
    ) -> PredictedItem:
        aligned = tuple(
            AlignedSpan(Span(*s.chars) if s and s.chars else None, None, s.text if s else None)
            for s in spans
        )
        sentence = address.sentence if address.tokens is None else None
        return PredictedItem(
            kind, sentence, None, label or "", event, line=entry.line, number=number, spans=aligned
        )

    for number, event in enumerate(extraction.events or (), entry.event_offset + 1):
        label = event.event_type or ""
        yield build_item(TRIGGER, number, label, event.trigger, event=label)
        for argument in event.arguments:
            yield build_item(ARGUMENT, number, argument.role, argument.span, event=label)
    for number, entity in enumerate(extraction.entities or (), entry.entity_offset + 1):
        yield build_item(ENTITY, number, entity.entity_type, entity.span, event=None)
    for number, relation in enumerate(extraction.relations or (), entry.relation_offset + 1):
        spans = relation.arg1.span, relation.arg2.span
        yield build_item(RELATION, number, relation.relation_type, *spans, event=None)


def build_reply_row(doc_id: str, entry: NumberedRecord) -> Detail:
    address, reply = entry.record.address, entry.record.reply
    assert reply
    row = Detail(REPLY, reply.status.value, doc_id, line=entry.line, syntax=reply.syntax)
    row.event_mention_id = address.event_mention_id
    if address.sentence is not None and doc_id:
        row.sentence_id = f"{doc_id}-{address.sentence}"
    return row


def encode_details(details: Iterable[Detail]) -> bytes:
    names = [column.name for column in fields(Detail)]
    lines = (json.dumps({name: getattr(row, name) for name in names}) + "\n" for row in details)
    return "".join(lines).encode()


def _build_predicted_row(document: Document, item: PredictedItem, kind: KindOutcome) -> Detail:
    result = kind.results[kind.primary_metric]
    verdicts = [HIT if item in r.hits else r.ignored.get(item) for r in kind.results.values()]
    outcomes, hit_metrics = _get_outcomes(tuple(kind.results), tuple(verdicts))
    row = _build_row(document, item, outcomes[kind.primary_metric.name], outcomes)
    row.line, row.prediction, row.metrics = item.line, item.number, hit_metrics
    mask = kind.settings_mask | get_metric_mask(kind.primary_metric) * (row.outcome == HIT)
    candidates = [c for c in kind.links.get(item, ()) if not c.needs & mask]
    if gold := result.hits.get(item):
        # A preset compares keys, so a hit need not have a candidate.
        row.rule = "trigger" if item.kind == TRIGGER else "ace-head"
        candidates = [candidate for candidate in candidates if candidate.item is gold]
    elif row.outcome == IGNORED:
        row.cause, row.rule = "excluded", result.ignored[item]
        if row.rule == "excluded" and item.kind in (TRIGGER, ARGUMENT) and candidates:
            row.event_mention_id = candidates[0].item.annotation.id
    else:
        row.cause, near = kind.explanations.errors[item]
        if any(span.chars is None for span in item.spans):
            row.rule = "text-not-found"
        if row.outcome == REPEAT and candidates:
            gold = candidates[0].item
        if near:
            _set_gold(row, near, "near_")
            _set_labels_and_spans(row, document, near, "near_")
    if gold:
        _set_gold(row, gold)
        if candidates:
            row.rule, mention = candidates[0].rule, candidates[0].mention
            row.mention_id = mention.id if mention else None
    return row


def _build_ignored_row(
    document: Document, item: PredictedItem, reason: str, metrics: Sequence[Metric]
) -> Detail:
    outcomes, _ = _get_outcomes(tuple(metrics), (reason,) * len(metrics))
    row = _build_row(document, item, IGNORED, outcomes)
    row.line, row.prediction, row.cause, row.rule = item.line, item.number, "excluded", reason
    return row


def _build_row(document: Document, item: Item, outcome: str, outcomes: Mapping[str, str]) -> Detail:
    row = Detail(item.kind, outcome, document.id, outcomes=outcomes)
    row.language, row.genre = document.language or None, document.genre
    row.modality, row.mention_type = item.modality, item.mention_type
    if isinstance(item, PredictedItem):
        row.predicted_mention_type = item.mention_type
    if item.sentence is not None and item.sentence != OUTSIDE:
        row.sentence_id = document.get_sentence_id(item.sentence)
    _set_labels_and_spans(row, document, item)
    return row


def _set_labels_and_spans(row: Detail, document: Document, item: Item, prefix: str = "") -> None:
    setattr(row, f"{prefix}event_type", item.event_type)
    if item.kind != TRIGGER:
        setattr(row, prefix + ("role" if item.kind == ARGUMENT else "type"), item.label)
    if item.kind == RELATION:
        setattr(row, f"{prefix}entity_types", _list_entity_types(item))
    for name, span in zip((prefix, f"{prefix}arg2_"), _list_spans(item), strict=False):
        if span.chars:
            setattr(row, f"{name}start_char", span.chars.start)
            setattr(row, f"{name}end_char", span.chars.end)
        text = document.get_text(span.chars) if span.chars and document.text else span.text
        setattr(row, f"{name}text", text)


def _list_entity_types(relation: Item) -> tuple[str | None, ...]:
    """The type of each argument. Several predicted types for one span are joined with `/`."""
    if isinstance(relation, PredictedItem):
        return tuple("/".join(sorted(types)) or None for types in relation.entity_types or ((), ()))
    assert isinstance(relation, GoldItem)
    return tuple(mention.type for mention in relation.mentions[:2])


def _list_spans(item: Item) -> Sequence[AlignedSpan]:
    if isinstance(item, PredictedItem):
        return item.spans
    assert isinstance(item, GoldItem)
    if item.kind == TRIGGER and isinstance(item.annotation, EventMention):
        return [AlignedSpan(item.annotation.trigger, None)]
    mentions = item.mentions[: 2 if item.kind == RELATION else 1]
    return [AlignedSpan(mention.primary_span, None) for mention in mentions]


def _set_gold(row: Detail, gold: GoldItem, prefix: str = "") -> None:
    """Fill the IDs of `gold`. Without `prefix`, its properties replace the predicted ones."""
    annotation = gold.annotation
    suffix = f" {gold.label} {gold.filler}" if gold.kind == ARGUMENT else ""
    setattr(row, f"{prefix}item", annotation.id + suffix)
    setattr(row, f"{prefix}mention_id", gold.mentions[0].id if gold.mentions else None)
    if isinstance(annotation, EventMention):
        setattr(row, f"{prefix}event_mention_id", annotation.id)
    elif isinstance(annotation, RelationMention):
        setattr(row, f"{prefix}relation_mention_id", annotation.id)
    if not prefix:
        row.gold_role = gold.label if gold.kind == ARGUMENT else None
        row.modality, row.mention_type, row.nesting = gold.modality, gold.mention_type, gold.nesting


@cache
def _get_outcomes(
    metrics: tuple[Metric, ...], verdicts: tuple[str | None, ...]
) -> tuple[dict[str, str], tuple[str, ...]]:
    """A row's `outcomes` and `metrics`. A verdict is `HIT`, a reason to ignore it, or None."""
    outcomes = {
        metric.name: verdict if verdict in (HIT, REPEAT) else IGNORED if verdict else FALSE_POSITIVE
        for metric, verdict in zip(metrics, verdicts, strict=True)
    }
    return outcomes, tuple(name for name, outcome in outcomes.items() if outcome == HIT)
