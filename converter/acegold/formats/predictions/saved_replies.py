"""The files in which generative systems save their replies. None has sentence IDs."""

import json
import re
from collections.abc import Mapping
from copy import replace
from typing import Any

from acegold.formats.predictions.context import ParseContext
from acegold.formats.predictions.own import build_reply_record
from acegold.formats.predictions.validation import BadLine, validate
from acegold.formats.records import Address, Extraction, PredictedEvent, PredictionRecord
from acegold.formats.replies.labels import resolve_event_type

type SavedLine = Mapping[str, Any]

_OWN_KEYS = ("reply", "trigger", "sentence_id", "event_mention_id")
_INSTRUCTUIE_EVENT_TYPE = re.compile(r"Event type: ([^\n]*)")
# KnowCoder's key is `--prediction_name`, a hyphen and a prompt setting.
_KNOWCODER_KEY = re.compile(r"\Aprediction-|-(?:one|two)-stage\.")
_GOLLIE_TEXT = re.compile(r"""^text = (["'])(.*)\1$""", re.MULTILINE)
_PYTHON_ESCAPE = re.compile(r"""\\(["'\\])""")


def _has_keys(line: SavedLine, *keys: str) -> bool:
    """Whether `line` has all of `keys`, and is not a line of ours that has them as extra keys."""
    return line.keys() >= set(keys) and line.keys().isdisjoint(_OWN_KEYS)


def _get_value(line: SavedLine, key: str, prefix: str = "") -> Any:
    if key not in line:
        raise BadLine(f"{prefix}{key} is missing")
    return line[key]


def _read_address(line: SavedLine, key: str = "sentence", prefix: str = "") -> Address:
    return Address(text=validate(_get_value(line, key, prefix), str, prefix + key))


def is_iepile_line(line: SavedLine) -> bool:
    return _has_keys(line, "instruction", "output")


def parse_iepile_line(line: SavedLine, context: ParseContext) -> list[PredictionRecord]:
    try:
        instruction = json.loads(validate(_get_value(line, "instruction"), str, "instruction"))
    except ValueError, RecursionError:
        raise BadLine("instruction should be a JSON string that has the input") from None
    fields = validate(instruction, dict[str, Any], "instruction")
    address = _read_address(fields, "input", "instruction.")
    return [build_reply_record(address, _get_value(line, "output"), line)]


def is_instructuie_line(line: SavedLine) -> bool:
    return _has_keys(line, "Instance", "Prediction")


def parse_instructuie_line(line: SavedLine, context: ParseContext) -> list[PredictionRecord]:
    instance = validate(_get_value(line, "Instance"), dict[str, Any], "Instance")
    address = _read_address(instance, prefix="Instance.")
    reply = _get_value(line, "Prediction")
    if line.get("Task") != "EEA":
        return [build_reply_record(address, reply, line)]
    # The task EEA states one event's type in its instruction, and asks for no trigger.
    instruction = _get_value(instance, "instruction", "Instance.")
    match = _INSTRUCTUIE_EVENT_TYPE.search(validate(instruction, str, "Instance.instruction"))
    if match is None:
        raise BadLine("Task is EEA, but Instance.instruction has no `Event type:`")
    label = match[1].strip()
    record = build_reply_record(address, reply, line, is_trigger_given=True)
    [event] = record.extraction.events or ()
    event = PredictedEvent(resolve_event_type(label) or label, None, event.arguments)
    return [replace(record, extraction=Extraction((event,)), has_triggers=False)]


def is_gollie_line(line: SavedLine) -> bool:
    return _has_keys(line, "model_prediction")


def parse_gollie_line(line: SavedLine, context: ParseContext) -> list[PredictionRecord]:
    """`model_prediction` can start with the prompt, which has the sentence's text."""
    output = validate(_get_value(line, "model_prediction"), str, "model_prediction")
    prompt, _, reply = output.rpartition("result = ")
    if context.inputs is None and (texts := _GOLLIE_TEXT.findall(prompt)):
        address = Address(text=_PYTHON_ESCAPE.sub(r"\1", texts[-1][1]))
        return [build_reply_record(address, reply, line)]
    address = context.take_input("GoLLIE's predictions").address
    return [build_reply_record(address, reply, context.consumed_input_count)]


def is_knowcoder_line(line: SavedLine) -> bool:
    return _has_keys(line, "sentence") and any(map(_KNOWCODER_KEY.search, line))


def parse_knowcoder_line(line: SavedLine, context: ParseContext) -> list[PredictionRecord]:
    keys = list(filter(_KNOWCODER_KEY.search, line))
    if len(keys) != 1:
        names = ", ".join(keys) or "none"
        raise BadLine(f"it should have the prediction key of one run, and it has {names}")
    return [build_reply_record(_read_address(line), line[keys[0]], line)]


def is_chatie_line(line: SavedLine) -> bool:
    return _has_keys(line, "sentence", "result")


def parse_chatie_line(line: SavedLine, context: ParseContext) -> list[PredictionRecord]:
    return [build_reply_record(_read_address(line), _get_value(line, "result"), line)]
