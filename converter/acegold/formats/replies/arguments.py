"""An event's arguments, as a mapping from roles, as records, as rows or as bare texts."""

import re
from collections import Counter

from acegold.formats.records import PredictedArgument
from acegold.formats.replies.keys import KeyKind, TaskName, find_key_task
from acegold.formats.replies.labels import resolve_entity_type, resolve_event_type, resolve_role
from acegold.formats.replies.siblings import count_label_keys
from acegold.formats.replies.spans import MISSING_SPAN, read_spans
from acegold.formats.replies.values import Node, ReplyField, Value, is_row, make_row_node
from acegold.ontology import ENTITY_TYPES, normalize_label

_TEXT_WITH_ROLE = (
    re.compile(r"(?P<role>[\w -]{1,30})[:=](?P<text>.+)"),
    re.compile(r"(?P<text>.+)\((?P<role>[\w -]{1,30})\)"),
)


_ARGUMENT_SEPARATOR = re.compile(r"[,;] ?(?=[\w-]{1,30}+:)")


def read_arguments(
    value: Value, default_role: str = "", label_counts: Counter[str] | None = None
) -> list[PredictedArgument]:
    """The arguments in `value`. `label_counts` is `count_label_keys` of its list."""
    if isinstance(value, Node):
        return _read_node(value, default_role, label_counts or Counter())
    if not isinstance(value, list):
        return _read_scalar(value, default_role)
    # With rows in it, the key that gave `default_role` was only the name of the list.
    has_rows = not default_role or all(map(_is_text_pair, value))
    if _is_single_row(value) and not default_role:
        return _read_record(make_row_node(value), "", Counter())
    label_counts = count_label_keys(value, _is_spelled_as_role) or count_label_keys(
        value, resolve_role
    )
    arguments = []
    for element in value:
        if isinstance(element, list) and is_row(element) and has_rows:
            arguments += _read_record(make_row_node(element), "", label_counts)
        else:
            arguments += read_arguments(element, default_role, label_counts)
    return arguments


def make_arguments(role: str, value: Value) -> list[PredictedArgument]:
    """An argument with `role` for each span in `value`."""
    return [PredictedArgument(resolve_role(role) or role, span) for span in read_spans(value)]


def _is_spelled_as_role(text: Value) -> bool:
    """Whether `text` is a role with ACE's capital letter, which a word of a sentence lacks."""
    return isinstance(text, str) and text[:1].isupper() and resolve_role(text) is not None


def _is_text_pair(value: Value) -> bool:
    return isinstance(value, list) and list(map(type, value)) == [str, str]


def _is_single_row(values: list[Value]) -> bool:
    return len(values) == 2 and _is_spelled_as_role(values[0]) != _is_spelled_as_role(values[1])


def _read_scalar(value: Value, default_role: str) -> list[PredictedArgument]:
    """A text, which can carry its role: "Victim: Ada, Place: Tarn" or "Ada (Victim)"."""
    parts = _ARGUMENT_SEPARATOR.split(value) if isinstance(value, str) else []
    if len(parts) > 1 and resolve_role(parts[0].partition(":")[0]):
        return [item for part in parts for item in _read_scalar(part, default_role)]
    for pattern in _TEXT_WITH_ROLE:
        if (match := pattern.fullmatch(str(value))) and resolve_role(match["role"]):
            return make_arguments(match["role"], match["text"])
    return make_arguments(default_role, value)


def _read_node(
    node: Node, default_role: str, label_counts: Counter[str]
) -> list[PredictedArgument]:
    if _maps_texts_to_roles(node):
        return [item for field in node.fields for item in make_arguments(field.text, field.key)]
    if _is_one_argument(node, label_counts):
        return _read_record(node, default_role, label_counts)
    has_argument_list = node.has_field(KeyKind.ARGUMENTS)
    arguments = []
    for field in node.fields:
        match field.kind:
            case KeyKind.ROLE if not field.is_nested:
                continue
            case KeyKind.UNKNOWN | KeyKind.TEXT if has_argument_list:
                continue
            case KeyKind.ROLE_NAME:
                arguments += make_arguments(field.key, field.value)
            # `Reason` with a phrase is an invented role, where `reason` or a sentence is a remark.
            case KeyKind.METADATA if field.key.istitle() and field.text[-1:].isalnum():
                arguments += make_arguments(field.key, field.value)
            case KeyKind.UNKNOWN if not (field.key.isdigit() or resolve_event_type(field.key)):
                arguments += read_arguments(field.value, field.key)
            case KeyKind.ARGUMENTS | KeyKind.UNKNOWN | KeyKind.TEXT | KeyKind.ROLE:
                arguments += read_arguments(field.value, default_role)
    return arguments


def _maps_texts_to_roles(node: Node) -> bool:
    """Whether `node` is like {"two sailors": "Victim"}."""
    role_count = sum(_is_spelled_as_role(field.value) for field in node.fields)
    return 2 * role_count > len(node.fields) == len(node.select_fields(KeyKind.UNKNOWN))


def _is_one_argument(node: Node, label_counts: Counter[str]) -> bool:
    """Whether `node` is one argument, as opposed to a mapping from roles to texts."""
    if any(not field.is_nested for field in node.select_fields(KeyKind.ROLE)):
        return node.has_field(KeyKind.TEXT) or len(node.select_fields(KeyKind.ROLE_NAME)) < 2
    # `entity` is a role, and also a usual key for an argument's text.
    roles = {resolve_role(field.key) for field in node.select_fields(KeyKind.ROLE_NAME)}
    has_entity_key = any(field.key == "Entity" for field in node.fields)
    if has_entity_key and not node.has_field(KeyKind.TEXT, KeyKind.UNKNOWN):
        return False
    if roles - {"Entity"} or node.has_field(KeyKind.ARGUMENTS, KeyKind.TRIGGER):
        return False
    if any(not field.is_nested for field in node.select_fields(KeyKind.TEXT)):
        return True
    has_role_value = any(
        label_counts[field.key] or resolve_role(field.text)
        for field in node.select_fields(KeyKind.TYPE, KeyKind.UNKNOWN)
    )
    open_field_count = len(node.select_fields(KeyKind.ROLE_NAME, KeyKind.UNKNOWN))
    return has_role_value and len(node.fields) > 1 and open_field_count <= 2


def _read_record(
    node: Node, default_role: str, label_counts: Counter[str]
) -> list[PredictedArgument]:
    role_field = _find_role_field(node, default_role, label_counts)
    role = role_field.text if role_field else default_role
    span_node = node.omit_fields(role_field)
    if node.is_truncated and not role:
        return []
    nested_values = [field.value for field in node.select_fields(KeyKind.ARGUMENTS)]
    arguments = make_arguments(role, span_node) + read_arguments(nested_values, role)
    # A null text asserts nothing, but a record with no field for its text is a wrong argument.
    has_text_field = span_node.has_field(KeyKind.TEXT, KeyKind.ROLE_NAME, KeyKind.UNKNOWN)
    if arguments or has_text_field or node.is_truncated:
        return arguments
    return [PredictedArgument(resolve_role(role) or role, MISSING_SPAN)]


def _is_entity_type(field: ReplyField, *, has_other_role: bool) -> bool:
    """Person and Vehicle are roles and entity types, and KnowCoder calls every text an Entity."""
    is_type_name = field.text == "Entity" or resolve_entity_type(field.text) is not None
    return find_key_task(field.key) is TaskName.ENTITIES or (has_other_role and is_type_name)


def _find_role_field(
    node: Node, default_role: str, label_counts: Counter[str]
) -> ReplyField | None:
    """Keys decide first, then the sibling records, then the ontology, then the position."""
    if role_fields := node.select_fields(KeyKind.ROLE):
        return role_fields[0]
    candidates = [
        field
        for field in node.select_fields(KeyKind.TYPE)
        if not _is_entity_type(field, has_other_role=bool(default_role))
    ]
    # The only text of a record is never its role.
    if len(node.select_fields(KeyKind.TEXT, KeyKind.ROLE_NAME, KeyKind.UNKNOWN)) > 1:
        candidates += node.select_fields(KeyKind.UNKNOWN, KeyKind.TEXT)
    candidates = [
        field
        for field in candidates
        if resolve_role(field.text)
        or (field.text and (label_counts[field.key] or not default_role))
        if field.text not in ENTITY_TYPES
    ]

    def rank_candidate(field: ReplyField) -> tuple[bool, bool, int, bool]:
        is_text_key = field.kind is KeyKind.TEXT and normalize_label(field.key) != "name"
        is_role = resolve_role(field.text) is not None
        return not is_text_key, _is_spelled_as_role(field.text), label_counts[field.key], is_role

    return max(candidates, key=rank_candidate, default=None)
