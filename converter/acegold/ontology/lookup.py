"""ACE's spelling of a label."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from acegold.ontology.definitions import (
    ANY_TIME_ROLE,
    ENTITY_TYPES,
    EVENT_ROLES,
    EVENT_TYPES,
    RELATION_SUBTYPES,
    RELATION_TYPES,
)


@lru_cache(maxsize=2**12)
def normalize_label(label: str) -> str:
    """`label` in lower case, with only its letters and digits."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", label).casefold()))


def _index_labels(labels: Iterable[str]) -> dict[str, str]:
    """Map the normalized form of each label, and of its subtype alone, to the label."""
    return {
        normalize_label(name): label
        for label in labels
        for name in (label, label.rpartition(".")[2])
    }


_EVENT_TYPE_INDEX = _index_labels([*EVENT_TYPES, *(name.partition(".")[0] for name in EVENT_TYPES)])
_ROLE_INDEX = _index_labels([*EVENT_ROLES, ANY_TIME_ROLE])
_ENTITY_TYPE_INDEX = _index_labels(ENTITY_TYPES)
_RELATION_TYPE_INDEX = _index_labels(RELATION_TYPES) | _index_labels(
    f"{name}.{subtype}" for name, subtypes in RELATION_SUBTYPES.items() for subtype in subtypes
)


def find_event_type(label: str) -> str | None:
    """`Life.Die` for `life:die` or `die`, and the coarse type `Life` for `life`."""
    return _EVENT_TYPE_INDEX.get(normalize_label(label))


def find_role(label: str) -> str | None:
    """ACE's spelling of an event role, or of `ANY_TIME_ROLE`."""
    return _ROLE_INDEX.get(normalize_label(label))


def find_entity_type(label: str) -> str | None:
    """ACE's spelling of one of the seven entity types."""
    return _ENTITY_TYPE_INDEX.get(normalize_label(label))


def find_relation_type(label: str) -> str | None:
    """`PHYS` for `phys`, and `PHYS.Near` for `phys:near` or `near`."""
    return _RELATION_TYPE_INDEX.get(normalize_label(label))
