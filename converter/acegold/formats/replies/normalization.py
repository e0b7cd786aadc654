"""Rewrites that turn the ways of writing an object into one: a node for each record."""

from copy import replace

from acegold.formats.replies.keys import KeyKind, classify_key
from acegold.formats.replies.literals import parse_embedded_literal
from acegold.formats.replies.values import Node, Pair, ReplyField, Value, make_node

_HEADER_KINDS = (KeyKind.TYPE, KeyKind.TRIGGER, KeyKind.ROLE)


def normalize_value(value: Value) -> Value:
    """Decode JSON in strings, find objects that are written as lists, and split merged records."""
    match value:
        case str() if answer := parse_embedded_literal(value):
            return normalize_value(answer.value)
        case list() if pairs := _read_flat_pairs(value):
            return normalize_value(make_node(pairs))
        case list():
            return list(map(normalize_value, value))
        case Node():
            fields = [
                ReplyField(field.key, normalize_value(field.value), field.kind)
                for field in value.fields
            ]
            node = Node(fields, value.is_truncated)
            return _transpose_columns(node) or _split_records(node)
    return value


def _is_header_key(key: str) -> bool:
    """Whether a record has `key` only once."""
    return classify_key(key) in _HEADER_KINDS or key.lower() == "event"


def _read_flat_pairs(values: list[Value]) -> list[Pair]:
    """The pairs of ["type", "Die", "trigger", "killed"] or ["type: Die", "trigger: killed"]."""
    if not values or not isinstance(values[0], str):
        return []
    first_key, _, first_text = values[0].partition(":")
    if not (first_key[:1].isalpha() and "(" not in first_key and _is_header_key(first_key)):
        return []
    if first_text:
        parts = (value.partition(":") for value in values if isinstance(value, str))
        nested_pairs: list[Pair] = [("", value) for value in values if not isinstance(value, str)]
        return [*((key, text.strip()) for key, _, text in parts), *nested_pairs]
    keys = [key for key in values[::2] if isinstance(key, str)]
    known_key_count = sum(classify_key(key) is not KeyKind.UNKNOWN for key in keys)
    is_flat = len(values) > 3 and known_key_count == len(values[::2])
    return list(zip(keys, values[1::2], strict=False)) if is_flat else []


def _split_records(node: Node) -> Value:
    """A node whose first key recurs is several records, if that key is a type, trigger or role."""
    if not node.fields or not _is_header_key(node.fields[0].key):
        return _flatten_record(node)
    groups: list[list[ReplyField]] = []
    for field in node.fields:
        if field.key == node.fields[0].key:
            groups.append([])
        groups[-1].append(field)
    records = [*map(Node, groups[:-1]), Node(groups[-1], node.is_truncated)]
    return list(map(_flatten_record, records)) if len(groups) > 1 else _flatten_record(node)


def _flatten_record(node: Node) -> Node:
    """Move up a type that is wrapped or inside the trigger, and the fields of an `event` object
    that is beside its arguments."""
    has_type, has_arguments = node.has_field(KeyKind.TYPE), node.has_field(KeyKind.ARGUMENTS)
    has_trigger = node.has_field(KeyKind.TRIGGER)
    fields = []
    for field in node.fields:
        match field.kind, field.value:
            case KeyKind.TYPE, [str() as label] if has_trigger:
                fields.append(replace(field, value=label))
            case KeyKind.TYPE, Node() as inner if has_trigger:
                fields += (replace(field, value=label.text) for label in inner.fields)
            case KeyKind.TRIGGER, Node() as inner if not has_type:
                fields += [field, *inner.select_fields(KeyKind.TYPE)]
            case KeyKind.UNKNOWN, Node() as inner if has_arguments and field.key.lower() == "event":
                fields += inner.fields
            case _:
                fields.append(field)
    return Node(fields, node.is_truncated)


def _transpose_columns(node: Node) -> list[Value]:
    """The records of {"types": [...], "triggers": [...]}, whose lists are parallel."""
    columns = [field.value for field in node.fields if isinstance(field.value, list)]
    is_table = len(node.fields) == len(columns) > 1 and len(set(map(len, columns))) == 1
    if not (is_table and node.has_field(KeyKind.TYPE) and node.has_field(KeyKind.TRIGGER)):
        return []
    keys = [field.key for field in node.fields]
    return [make_node(zip(keys, row, strict=True)) for row in zip(*columns, strict=True)]
