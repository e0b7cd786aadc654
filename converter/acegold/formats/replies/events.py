"""The trigger, arguments and modality of a record that is known to be an event."""

from acegold.formats.records import PredictedArgument, PredictedEvent
from acegold.formats.replies.arguments import make_arguments, read_arguments
from acegold.formats.replies.keys import KeyKind
from acegold.formats.replies.labels import is_placeholder, resolve_event_type, resolve_role
from acegold.formats.replies.spans import read_spans
from acegold.formats.replies.values import Node, ReplyField, Value

# A longer text is the trigger only if the event has no other candidate.
MAX_TRIGGER_WORDS = 4


def read_events(label: str, node: Node, *, are_keys_capitalized: bool) -> list[PredictedEvent]:
    """An event of the type `label` for each trigger in `node`, or one event without a trigger."""
    event_type = resolve_event_type(label) or label
    trigger_fields = _find_trigger_fields(node, are_keys_capitalized)
    triggers = read_spans([field.value for field in trigger_fields])
    arguments = _read_event_arguments(event_type, node.omit_fields(*trigger_fields))
    modality = next((field.text for field in node.select_fields(KeyKind.MODALITY)), "") or None
    is_bare = not triggers and all(argument.span.is_placeholder for argument in arguments)
    if is_bare and (is_placeholder(label) or node.is_truncated):
        return []
    # The arguments are asserted once, however many triggers there are.
    return [
        PredictedEvent(event_type, next(iter(triggers), None), tuple(arguments), modality),
        *(PredictedEvent(event_type, trigger, (), modality) for trigger in triggers[1:]),
    ]


def _find_trigger_fields(node: Node, are_keys_capitalized: bool) -> list[ReplyField]:
    if fields := node.select_fields(KeyKind.TRIGGER):
        # A second key, such as `trigger_phrase`, describes the same trigger.
        return [field for field in fields if field.key == fields[0].key]
    candidates = [field for field in node.select_fields(KeyKind.TEXT) if not _is_argument(field)]
    # Among keys in lower case, an unknown key with a capital letter is a role.
    candidates += (
        field
        for field in node.select_fields(KeyKind.UNKNOWN)
        if field.text and (are_keys_capitalized or not field.key[:1].isupper())
    )
    candidates.sort(key=lambda field: len(field.text.split()) > MAX_TRIGGER_WORDS)
    return candidates[:1]


def _is_argument(field: ReplyField) -> bool:
    """Whether the key of `field` is `argument`, `arg1` or the like."""
    return field.kind is KeyKind.TEXT and field.key.lower().startswith("arg")


def _read_event_arguments(event_type: str, node: Node) -> list[PredictedArgument]:
    if any(field.text for field in node.select_fields(KeyKind.ROLE)):
        return read_arguments(node)  # The event has one argument, as a row of a table does.
    has_argument_list = node.has_field(KeyKind.ARGUMENTS)
    arguments = []
    for field in node.fields:
        if field.kind in (KeyKind.ARGUMENTS, KeyKind.ROLE) or _is_argument(field):
            arguments += read_arguments(field.value) + _read_nested_triggers(field.value)
        elif _is_role_field(field, event_type, has_argument_list):
            arguments += read_arguments(Node([field]))
        elif field.is_nested:  # A remark can have a structure, but not ACE's roles.
            items = read_arguments(field.value)
            arguments += items if any(resolve_role(item.role) for item in items) else ()
    return arguments


def _read_nested_triggers(value: Value) -> list[PredictedArgument]:
    """An event in a list of arguments is an argument, which has its trigger and no role."""
    nodes = [item for item in value if isinstance(item, Node)] if isinstance(value, list) else []
    return make_arguments(
        "",
        [
            field.value
            for node in nodes
            if not node.has_field(KeyKind.ROLE)
            for field in node.select_fields(KeyKind.TRIGGER)
        ],
    )


def _is_role_field(field: ReplyField, event_type: str, has_argument_list: bool) -> bool:
    """Whether a field of the event itself holds arguments, and is not a remark or an echo."""
    if field.kind is KeyKind.UNKNOWN:
        return not has_argument_list and bool(field.text or field.is_nested)
    if resolve_role(field.key) == "Sentence" and not field.is_nested:
        return not has_argument_list and event_type.startswith("Justice")
    return field.kind is KeyKind.ROLE_NAME
