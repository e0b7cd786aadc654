"""What `score --save-offsets` writes: a header with the settings, then lines of our own format."""

from collections.abc import Mapping
from copy import replace
from typing import Any

import msgspec

from acegold.formats.predictions import own
from acegold.formats.predictions.context import ParseContext
from acegold.formats.predictions.validation import validate
from acegold.formats.records import PredictionRecord, Scope

HEADER_KEY = "acegold_offsets"


class OffsetsHeader(msgspec.Struct):
    """The gold's `segmentation`, and the keywords of `score` that are the file's defaults."""

    segmentation: str
    settings: dict[str, str | bool | list[str]]


def is_header(line: Mapping[str, Any]) -> bool:
    return HEADER_KEY in line


def parse_header(line: Mapping[str, Any]) -> OffsetsHeader:
    return validate(line[HEADER_KEY], OffsetsHeader, HEADER_KEY)


def parse_line(line: Mapping[str, Any], context: ParseContext) -> list[PredictionRecord]:
    """Lines that differed only in their text are equal here, so none is a duplicate."""
    [record] = own.parse_line(line, context)
    if "skipped" in line:
        return [PredictionRecord(record.address, scope=Scope.ITEM, is_skipped=True)]
    return [replace(record, scope=Scope.ITEM, has_triggers="no_triggers" not in line)]
