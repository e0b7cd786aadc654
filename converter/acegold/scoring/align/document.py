"""Align the records of one document.

Among the occurrences of a text, the choice is that of UIE and Text2Event. The other occurrences
are passed on, for the best and the worst case.
"""

from collections.abc import Sequence

from acegold.formats.predictions.lines import LineReader
from acegold.formats.predictions.validation import BadLine
from acegold.formats.records import (
    PredictedRelation,
)
from acegold.scoring.align.addresses import NumberedRecord
from acegold.scoring.align.aligned import (
    AlignedDocument,
)
from acegold.scoring.align.entities import EntityAligner
from acegold.scoring.align.events import add_event
from acegold.scoring.align.locator import Locator, RecordContext
from acegold.scoring.align.tokens import align_tokens


def align_records(
    locator: Locator, records: Sequence[NumberedRecord], reader: LineReader
) -> AlignedDocument:
    """The causes of bad lines go to `reader`."""
    tasks, entity_aligner = locator.options.tasks, EntityAligner(locator)
    tokenized = [r.record.address for r in records if r.record.address.tokens is not None]
    aligned_tokens = iter(align_tokens(locator.keys.document, tokenized) if tokenized else ())
    relations: list[tuple[PredictedRelation, RecordContext, int]] = []
    for entry in records:
        record, extraction = entry.record, entry.record.extraction
        tokens = None if record.address.tokens is None else next(aligned_tokens)
        try:
            context = locator.locate_record(entry, tokens)
            if extraction.events and "events" in tasks:
                for number, event in enumerate(extraction.events, entry.event_offset + 1):
                    add_event(locator, event, context, number)
            # Relations take their arguments' types from the entities.
            if extraction.entities and ("entities" in tasks or "relations" in tasks):
                for number, entity in enumerate(extraction.entities, entry.entity_offset + 1):
                    entity_aligner.add_entity(entity, context, number)
            if extraction.relations and "relations" in tasks:
                numbered = enumerate(extraction.relations, entry.relation_offset + 1)
                relations += ((relation, context, number) for number, relation in numbered)
        except BadLine as error:
            reader.add_error(entry.line, error)
    for relation, context, number in relations:
        try:
            entity_aligner.add_relation(relation, context, number)
        except BadLine as error:
            reader.add_error(context.line, error)
    return locator.result
