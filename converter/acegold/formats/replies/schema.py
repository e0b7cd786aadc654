"""The JSON Schema of a reply, for a model's structured output."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from acegold import ontology


def get_reply_schema(event_types: str | Iterable[str] | None = None) -> dict[str, Any]:
    """The JSON Schema of `{"events": [...]}`, in which each event type has its own roles.

    `event_types` selects types as it does in `score`. The schema uses only what the strict modes
    of OpenAI, Anthropic and Gemini share: an object as the root, every property required, no other
    property allowed, and one `anyOf` whose branches have disjoint `enum`s as their first property.
    """
    names = (
        ontology.EVENT_TYPES if event_types is None else ontology.select_event_types(event_types)
    )
    # Types with the same roles share a branch, because the APIs limit a schema's size.
    types_by_roles = defaultdict(list)
    for name in names:
        types_by_roles[tuple(sorted(ontology.EVENTS[name]["roles"]))].append(name)
    branches = [_make_event_schema(types, roles) for roles, types in types_by_roles.items()]
    event = {"anyOf": branches} if len(branches) > 1 else branches[0]
    return _make_object_schema(events={"type": "array", "items": event})


def _make_event_schema(event_types: list[str], roles: tuple[str, ...]) -> dict[str, Any]:
    argument = _make_object_schema(
        role={"type": "string", "enum": [*roles, *ontology.TIME_ROLES]}, text={"type": "string"}
    )
    return _make_object_schema(
        event_type={"type": "string", "enum": event_types},
        trigger={"type": "string"},
        arguments={"type": "array", "items": argument},
    )


def _make_object_schema(**properties: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
