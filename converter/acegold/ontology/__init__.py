"""ACE's labels: their definitions, and their lookup.

The lists restrict nothing: the reader keeps any other label as written, with a finding, and the
scorer takes any role with any event type. `schemas/ontology.json` is generated from `to_dict`.
"""

from acegold.ontology.definitions import (
    ANY_TIME_ROLE,
    ENTITY_ROLES,
    ENTITY_TYPES,
    EVENT_ROLES,
    EVENT_TYPES,
    EVENTS,
    FILLERS,
    GENERICITIES,
    MENTION_TYPES,
    MODALITIES,
    POLARITIES,
    RELATION_ROLES,
    RELATION_SUBTYPES,
    RELATION_TYPES,
    TENSES,
    TIME_ROLES,
    TIMES,
    VALUE_ROLES,
    EventType,
    Role,
    to_dict,
)
from acegold.ontology.lookup import (
    find_entity_type,
    find_event_type,
    find_relation_type,
    find_role,
    normalize_label,
)
from acegold.ontology.selection import EVENT_TYPE_LISTS, select_event_types

__all__ = [
    "ANY_TIME_ROLE",
    "ENTITY_ROLES",
    "ENTITY_TYPES",
    "EVENTS",
    "EVENT_ROLES",
    "EVENT_TYPES",
    "EVENT_TYPE_LISTS",
    "FILLERS",
    "GENERICITIES",
    "MENTION_TYPES",
    "MODALITIES",
    "POLARITIES",
    "RELATION_ROLES",
    "RELATION_SUBTYPES",
    "RELATION_TYPES",
    "TENSES",
    "TIMES",
    "TIME_ROLES",
    "VALUE_ROLES",
    "EventType",
    "Role",
    "find_entity_type",
    "find_event_type",
    "find_relation_type",
    "find_role",
    "normalize_label",
    "select_event_types",
    "to_dict",
]
