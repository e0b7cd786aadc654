"""Parse a system's predictions, in the format that their first line has."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from acegold.formats.predictions import saved_offsets
from acegold.formats.predictions.context import InputSentence, ParseContext
from acegold.formats.predictions.inputs import parse_input_line
from acegold.formats.predictions.lines import LineReader, Source
from acegold.formats.predictions.validation import BadLine
from acegold.formats.records import PredictionRecord
from acegold.formats.registry import OWN_FORMAT, PredictionFormat, detect_format


class LineRecord(NamedTuple):
    """A record and the number of its line, from 1."""

    line: int
    record: PredictionRecord


@dataclass(slots=True)
class PredictionFile:
    """`inputs` has an empty record for each sentence of `--inputs`, if that was given.

    `unanswered_input_count` counts the inputs after the last prediction of a file without IDs.
    """

    reader: LineReader
    format: PredictionFormat = OWN_FORMAT
    header: saved_offsets.OffsetsHeader | None = None
    records: list[LineRecord] = field(default_factory=list)
    inputs: PredictionFile | None = None
    unanswered_input_count: int = 0


def parse_predictions(
    source: Source,
    inputs: Source | None = None,
    threshold: float | None = None,
    tasks: Sequence[str] | None = None,
) -> PredictionFile:
    """Bad lines of `source` are left in the file's `reader`, since alignment may find more."""
    file = PredictionFile(LineReader(source, "the predictions", allows_text=inputs is not None))
    context = ParseContext(threshold=threshold, tasks=tasks)
    if inputs is not None:
        file.inputs, context.input_lines, context.inputs = _parse_inputs(inputs)
    is_detected = False
    for number, line in file.reader:
        try:
            if not is_detected:
                file.format, is_detected = detect_format(line), True
                file.records += _skip_inputs(file.format, context)
                if isinstance(line, Mapping) and saved_offsets.is_header(line):
                    file.header = saved_offsets.parse_header(line)
                    continue
            if not isinstance(line, file.format.line_type):
                expected = "list" if file.format.line_type is list else "object"
                raise BadLine(f"expected a JSON {expected}")
            for record in file.format.parse_line(line, context):
                file.records.append(LineRecord(number, record))
        except BadLine as error:
            file.reader.add_error(number, error)
    if context.consumed_input_count:
        file.unanswered_input_count = len(context.inputs or ()) - context.consumed_input_count
    return file


def _parse_inputs(
    source: Source,
) -> tuple[PredictionFile, list[Mapping[str, Any]], list[InputSentence]]:
    reader, context = LineReader(source, "the inputs"), ParseContext()
    file, lines, sentences = PredictionFile(reader), [], []
    for number, line in reader:
        try:
            if not isinstance(line, Mapping):
                raise BadLine("expected a JSON object")
            for address in parse_input_line(line, context):
                sentences.append(InputSentence(address, line))
                file.records.append(LineRecord(number, PredictionRecord(address)))
            lines.append(line)
        except BadLine as error:
            reader.add_error(number, error)
    reader.raise_errors()
    return file, lines, sentences


def _skip_inputs(format: PredictionFormat, context: ParseContext) -> Iterator[LineRecord]:
    """Remove the inputs that the tool's loader drops from `context`, and give a record for each."""
    if format.is_input_skipped and context.inputs:
        sentences, context.inputs = context.inputs, []
        for sentence in sentences:
            if format.is_input_skipped(sentence):
                yield LineRecord(0, PredictionRecord(sentence.address, is_skipped=True))
            else:
                context.inputs.append(sentence)
