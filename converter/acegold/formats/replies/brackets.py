"""The bracket language of UIE and Text2Event."""

import re
from dataclasses import dataclass, field

from acegold.formats.replies.labels import (
    resolve_entity_type,
    resolve_event_type,
    resolve_relation_type,
    resolve_role,
)
from acegold.formats.replies.values import Answer, Value, make_node

OPEN_BRACKET = "<extra_id_0>"
_CLOSE_BRACKET, _SPAN_START, _NULL_SPAN = "<extra_id_1>", "<extra_id_5>", "<extra_id_6>"
_BRACKET = re.compile(f"({OPEN_BRACKET}|{_CLOSE_BRACKET})")
_PADDING = re.compile("<pad>|</?s>")


@dataclass(slots=True)
class _Bracket:
    """A label and its span. UIE calls it a spot, and calls its children associations."""

    label: str
    text: str | None
    children: list[_Bracket] = field(default_factory=list)


def parse_brackets(text: str) -> list[Answer]:
    """One answer for each outermost bracket in `text`."""
    has_span_marker = _SPAN_START in text
    _, *parts = _BRACKET.split(_PADDING.sub("", text))
    groups: list[list[_Bracket]] = []
    # For each open bracket, the spot that its children belong to.
    stack: list[_Bracket | None] = []
    is_repaired = False
    for index in range(0, len(parts), 2):
        bracket, content = parts[index], parts[index + 1].strip()
        if bracket == _CLOSE_BRACKET:
            is_repaired |= not stack
            del stack[-1:]
            continue
        spot = stack[-1] if stack else None
        if not groups or not (stack or content):
            groups.append([])
        # Text at the very end may have been cut in the middle of a span.
        if content and index + 2 < len(parts):
            item = _parse_content(content, has_span_marker)
            (spot.children if spot else groups[-1]).append(item)
            spot = spot or item
        stack.append(spot)
    return [Answer(_to_value(group), "brackets", is_repaired, bool(stack)) for group in groups]


def _parse_content(content: str, has_span_marker: bool) -> _Bracket:
    """Text2Event has no span marker: its label is the first word."""
    label, _, text = content.partition(_SPAN_START if has_span_marker else " ")
    return _Bracket(label.strip(), None if _NULL_SPAN in text else text.strip())


def _to_value(spots: list[_Bracket]) -> Value:
    """A spot with an unknown label has the task of the others."""
    has_entities = any(map(_is_entity, spots))
    values: list[Value] = []
    for spot in spots:
        if spot.text is None:
            continue
        if _is_entity(spot) or (has_entities and not resolve_event_type(spot.label)):
            entity = make_node([("entity_type", spot.label), ("text", spot.text)])
            values.append(entity)
            values += (
                make_node([("relation_type", child.label), ("arg1", entity), ("arg2", child.text)])
                for child in spot.children
                if child.text is not None
            )
        else:
            arguments: list[Value] = [
                make_node([("role", child.label), ("text", child.text)]) for child in spot.children
            ]
            values.append(
                make_node([("type", spot.label), ("trigger", spot.text), ("args", arguments)])
            )
    return values


def _is_entity(spot: _Bracket) -> bool:
    labels = (child.label for child in spot.children)
    has_relation = any(resolve_relation_type(label) and not resolve_role(label) for label in labels)
    return bool(resolve_entity_type(spot.label)) or (
        has_relation and not resolve_event_type(spot.label)
    )
