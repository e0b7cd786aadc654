"""The sentences of an `--inputs` file: the data that a system was run on, in any tool's format."""

from collections.abc import Mapping
from typing import Any

from acegold.formats.predictions import dygiepp, eeqa, oneie, own
from acegold.formats.predictions.context import ParseContext
from acegold.formats.predictions.validation import BadLine, validate
from acegold.formats.records import Address


def parse_input_line(line: Mapping[str, Any], context: ParseContext) -> list[Address]:
    if dygiepp.is_match(line):
        return dygiepp.parse_addresses(line)
    if eeqa.is_sentence_line(line):
        return [eeqa.parse_address(line, context)]
    if "sentence_id" not in line and ("sent_id" in line or "wnd_id" in line):
        return [oneie.parse_address(line)]
    if "ids" in line:  # GoLLIE's prompts.
        [sentence_id] = validate(line["ids"], tuple[str], "ids")
        return [oneie.parse_address({"sent_id": sentence_id})]
    # UIE's data has only the sentence's `text`.
    if address := own.parse_address({"sentence": line.get("text"), **line}):
        return [address]
    raise BadLine("it has no sentence_id, doc_id, event_mention_id, sent_id, sentence or text")
