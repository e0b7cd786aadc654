"""The spans in a reply's values."""

from collections import defaultdict

from acegold.core.records import Offsets
from acegold.formats.records import PredictedSpan
from acegold.formats.replies.keys import KeyKind
from acegold.formats.replies.labels import is_placeholder
from acegold.formats.replies.values import Node, Value
from acegold.ontology import ENTITY_TYPES, normalize_label

# The span of an item that is asserted without a text. It matches nothing.
MISSING_SPAN = PredictedSpan("")


def read_spans(value: Value) -> list[PredictedSpan]:
    """The spans in a text, a number, an object with a text or offsets, or a list of those."""
    match value:
        case None | bool():
            return []
        case [str() as text, int(), int()] | [int(), int(), str() as text]:
            return read_spans(text)
        case list():
            return [span for element in value for span in read_spans(element)]
        case Node():
            return _read_text_fields(value) or _read_offset_fields(value)
    text = str(value).strip()
    return [PredictedSpan(text, is_placeholder=is_placeholder(text))] if text else []


def _read_text_fields(node: Node) -> list[PredictedSpan]:
    text_fields = node.select_fields(KeyKind.TEXT, KeyKind.TRIGGER)
    other_fields = node.select_fields(KeyKind.ROLE_NAME, KeyKind.UNKNOWN)
    # "entity": "PER" names a type, where "entity": "Tarn" is a text.
    other_fields.sort(key=lambda field: field.text in ENTITY_TYPES)
    spans_by_key: dict[str, list[PredictedSpan]] = defaultdict(list)
    for field in (*text_fields, *other_fields):
        spans_by_key[field.key] += read_spans(field.value)
    # A repeated key is another span, where a second key (`name`, `head`) describes the same one.
    return next(filter(None, spans_by_key.values()), [])


def _read_offset_fields(node: Node) -> list[PredictedSpan]:
    """Offsets count only where there is no text, because models miscount."""
    numbers = {
        normalize_label(field.key): field.value for field in node.fields if type(field.value) is int
    }

    def read_offsets(unit: str) -> Offsets | None:
        start, end = numbers.get(f"start{unit}", -1), numbers.get(f"end{unit}", -1)
        return (start, end) if 0 <= start < end else None

    if chars := read_offsets("char"):
        return [PredictedSpan(chars=chars)]
    if tokens := read_offsets("token"):
        return [PredictedSpan(tokens=tokens)]
    return [MISSING_SPAN] if numbers and not node.is_truncated else []
