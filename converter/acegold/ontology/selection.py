"""The event types that a user's `event_types` setting names."""

from collections.abc import Iterable

from acegold.errors import UsageError, check_choice
from acegold.ontology.definitions import EVENT_TYPES
from acegold.ontology.lookup import find_event_type
from acegold.util.names import split_names

# Huang et al. (2018) train on the most frequent types and test on the other 23.
_HUANG_SEEN_TYPES = (
    "Conflict.Attack",
    "Movement.Transport",
    "Life.Die",
    "Contact.Meet",
    "Justice.Arrest-Jail",
    "Transaction.Transfer-Money",
    "Justice.Sentence",
    "Personnel.Elect",
    "Transaction.Transfer-Ownership",
    "Personnel.End-Position",
)
EVENT_TYPE_LISTS = {
    **{f"huang-top-{count}": _HUANG_SEEN_TYPES[:count] for count in (1, 3, 5, 10)},
    "huang-unseen": tuple(name for name in EVENT_TYPES if name not in _HUANG_SEEN_TYPES),
}


def select_event_types(names: str | Iterable[str]) -> tuple[str, ...]:
    """Expand event types, coarse types (`Justice`) and keys of `EVENT_TYPE_LISTS`, and sort them.

    A string is split at commas. An unknown name, or no name, raises `UsageError`.
    """
    selected_types: set[str] = set()
    for name in split_names(names):
        label = find_event_type(name)
        matches = EVENT_TYPE_LISTS.get(name.lower()) or [
            event_type
            for event_type in EVENT_TYPES
            if label in (event_type, event_type.split(".")[0])
        ]
        if not matches:
            check_choice("event type", name, [*EVENT_TYPE_LISTS, *EVENT_TYPES])
        selected_types.update(matches)
    if not selected_types:
        raise UsageError("The list of event types is empty.")
    return tuple(sorted(selected_types))
