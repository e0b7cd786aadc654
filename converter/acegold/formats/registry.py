"""The prediction formats. To add one, write its parser in `predictions/` and list it here."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from acegold.formats.predictions import (
    degree,
    dygiepp,
    eeqa,
    oneie,
    own,
    pl_marker,
    saved_offsets,
    saved_replies,
    textee,
)
from acegold.formats.predictions.context import InputSentence, ParseContext
from acegold.formats.predictions.validation import BadLine
from acegold.formats.records import PredictionRecord


@dataclass(frozen=True, slots=True)
class PredictionFormat:
    """A file has this format if its first line is a `line_type` for which `is_match` holds.

    `segmentations` are the tool's own, the usual one first. A format that has some lists every
    sentence that the system saw. `is_input_skipped` says which inputs the tool's loader drops.
    """

    name: str
    is_match: Callable[[Any], bool]
    parse_line: Callable[[Any, ParseContext], Iterable[PredictionRecord]]
    segmentations: tuple[str, ...] = ()
    line_type: type = dict
    is_input_skipped: Callable[[InputSentence], bool] | None = None


def _match_any(line: object) -> bool:
    return True


def _parse_text_line(line: str, context: ParseContext) -> list[PredictionRecord]:
    address = context.take_input("Replies in a text file").address
    return [own.build_reply_record(address, line, context.consumed_input_count)]


OWN_FORMAT = PredictionFormat("acegold", _match_any, own.parse_line)
FORMATS = (
    PredictionFormat("saved offsets", saved_offsets.is_header, saved_offsets.parse_line),
    PredictionFormat("IEPile", saved_replies.is_iepile_line, saved_replies.parse_iepile_line),
    PredictionFormat(
        "InstructUIE", saved_replies.is_instructuie_line, saved_replies.parse_instructuie_line
    ),
    PredictionFormat("GoLLIE", saved_replies.is_gollie_line, saved_replies.parse_gollie_line),
    PredictionFormat(
        "KnowCoder", saved_replies.is_knowcoder_line, saved_replies.parse_knowcoder_line
    ),
    PredictionFormat("ChatIE", saved_replies.is_chatie_line, saved_replies.parse_chatie_line),
    PredictionFormat("DyGIE++", dygiepp.is_match, dygiepp.parse_line, ("dygiepp", "ace05-r")),
    PredictionFormat("TextEE", textee.is_match, textee.parse_line, ("textee",)),
    PredictionFormat("OneIE", oneie.is_match, oneie.parse_line, ("oneie",)),
    PredictionFormat("PL-Marker", pl_marker.is_match, pl_marker.parse_line, ("ace05-r",)),
    PredictionFormat(
        "DEGREE",
        degree.is_match,
        degree.parse_line,
        ("degree-e", "degree-e+"),
        is_input_skipped=degree.is_input_skipped,
    ),
    PredictionFormat("EEQA", eeqa.is_sentence_line, eeqa.parse_trigger_line, ("dygiepp",)),
    PredictionFormat("EEQA", _match_any, eeqa.parse_argument_line, ("dygiepp",), list),
    PredictionFormat("text", _match_any, _parse_text_line, line_type=str),
    OWN_FORMAT,
)


def detect_format(first_line: Any) -> PredictionFormat:
    for format in FORMATS:
        if isinstance(first_line, format.line_type) and format.is_match(first_line):
            return format
    raise BadLine("expected a JSON object")
