"""PL-Marker's `pred_results.json`: one object, keyed by line index in its `ent_pred_test.json`."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from copy import replace
from typing import Any

from acegold.formats.predictions import dygiepp
from acegold.formats.predictions.context import ParseContext
from acegold.formats.predictions.validation import BadLine, Index, validate
from acegold.formats.records import PredictionRecord, Scope

type _RelationTriple = tuple[tuple[Index, Index], tuple[Index, Index], str]


def is_match(line: Mapping[str, Any]) -> bool:
    return bool(line) and all(str(key).isdecimal() for key in line)


def parse_line(line: Mapping[str, Any], context: ParseContext) -> Iterator[PredictionRecord]:
    """The entities, and so the types for Rel+, are the `predicted_ner` of the inputs."""
    context.require_inputs("PL-Marker's relations")
    relations: dict[tuple[int, int], list[dygiepp.RelationEntry]] = defaultdict(list)
    for document, sentences in validate(
        line, dict[Index, list[tuple[Index, list[_RelationTriple]]]]
    ).items():
        for sentence, triples in sentences:
            relations[document, sentence] += (
                dygiepp.RelationEntry(*arg1, *arg2, label) for arg1, arg2, label in triples
            )
    for document, input_line in enumerate(context.input_lines):
        addresses = dygiepp.parse_addresses(input_line)
        records = [PredictionRecord(address, scope=Scope.SENTENCE) for address in addresses]
        if "predicted_ner" in input_line:
            records = list(dygiepp.parse_line(input_line, context))
        bases = dygiepp.list_bases(addresses)
        for sentence, record in enumerate(records):
            entries = relations.pop((document, sentence), [])
            parsed = tuple(dygiepp.build_relation(entry, bases[sentence]) for entry in entries)
            yield replace(record, extraction=replace(record.extraction, relations=parsed))
    for document, sentence in relations:
        raise BadLine(f"--inputs has no sentence {sentence} in document {document}")
