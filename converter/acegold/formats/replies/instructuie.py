"""InstructUIE's three text formats, in which an argument's text precedes its role."""

import re

from acegold.formats.replies.events import MAX_TRIGGER_WORDS
from acegold.formats.replies.keys import KeyKind, classify_key, find_key_task
from acegold.formats.replies.labels import resolve_entity_type, resolve_event_type, resolve_role
from acegold.formats.replies.values import Answer, Value, make_node

_APOSTROPHE_ESCAPE = "#$%#"
_LABEL = r"[A-Za-z][\w .-]{0,40}+(?::[A-Z][\w-]{1,30}+(?=: ))?+"
_EVENT_START = re.compile(rf"(?:\A|\)\s*+[,;]?\s*+)\(\s*+({_LABEL})(?::|\Z)")
# A text can contain commas and semicolons, so the role is what ends an argument.
_ROLE_SUFFIXES = {
    separator: re.compile(rf": ?({_LABEL})(?:{separator}|\Z)") for separator in (",", ";")
}
_TYPED_TEXT = re.compile(rf"\s*+({_LABEL}):(.+)")


def parse_instructuie(text: str, *, is_trigger_given: bool) -> Answer | None:
    """Parse `text`, or return None if it is in none of the formats."""
    text = text.strip().replace(_APOSTROPHE_ESCAPE, "'")
    if _EVENT_START.match(text):
        return _parse_events(text)
    if "\n" in text:
        return None
    arguments = _split_arguments(text, ";")
    role_count = sum(resolve_role(role) is not None for _, role in arguments)
    matches = [_TYPED_TEXT.fullmatch(segment) for segment in text.split(";") if segment.strip()]
    typed_texts = [(match[1], match[2].strip()) for match in matches if match]
    type_count = sum(_is_type(label) for label, _ in typed_texts)
    # In "Victim: Ada" the role comes first, which is another syntax.
    prefix_count = sum(resolve_role(label) is not None for label, _ in typed_texts)
    if role_count and role_count >= prefix_count and (is_trigger_given or role_count > type_count):
        return Answer(make_node([("arguments", _make_argument_nodes(arguments))]), "text")
    if is_trigger_given:
        if not arguments or prefix_count or not all(_is_short(role) for _, role in arguments):
            return None
        return Answer(_make_argument_nodes(arguments), "text")
    if len(typed_texts) == len(matches) > 0 and all(_is_typed_text(*pair) for pair in typed_texts):
        records = (make_node([("type", label), ("text", span)]) for label, span in typed_texts)
        return Answer(list(records), "text")
    return None


def _is_type(label: str) -> bool:
    return bool(resolve_event_type(label) or resolve_entity_type(label))


def _is_short(text: str) -> bool:
    return len(text.split()) <= MAX_TRIGGER_WORDS


def _is_typed_text(label: str, text: str) -> bool:
    """Whether "label: text" is a type and a span, and not a field or a sentence of prose."""
    if ":" in text or not _is_short(text):
        return False
    is_unknown = classify_key(label) is KeyKind.UNKNOWN and not find_key_task(label)
    return _is_type(label) or (is_unknown and _is_short(label) and not _is_type(text))


def _parse_events(text: str) -> Answer:
    """Parse "( type: trigger, text: role, text: role),( type: trigger, )"."""
    is_cut_off = not text.rstrip(",;. ").endswith(")")
    _, *parts = _EVENT_START.split(text if is_cut_off else text.rpartition(")")[0])
    events: list[Value] = []
    for label, body in zip(parts[::2], parts[1::2], strict=True):
        if is_cut_off and 2 * len(events) + 2 == len(parts):
            body = body.rpartition(",")[0]  # What follows the last comma may be incomplete.
            if not body:
                break
        trigger, _, rest = body.partition(",")
        arguments = _make_argument_nodes(_split_arguments(rest, ","))
        events.append(make_node([("event_type", label), ("trigger", trigger), ("args", arguments)]))
    return Answer(events, "text", is_cut_off=is_cut_off)


def _split_arguments(text: str, separator: str) -> list[tuple[str, str]]:
    """The text and the role of each argument."""
    *parts, _ = _ROLE_SUFFIXES[separator].split(text.strip())
    return list(zip(parts[::2], map(str.strip, parts[1::2]), strict=True))


def _make_argument_nodes(arguments: list[tuple[str, str]]) -> list[Value]:
    return [make_node([("role", role), ("text", text)]) for text, role in arguments]
