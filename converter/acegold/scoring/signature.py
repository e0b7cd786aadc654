"""The record of everything that can move a score."""

import hashlib
from collections.abc import Iterable, Mapping
from typing import Any, Self

from acegold.ontology.selection import EVENT_TYPE_LISTS
from acegold.scoring.settings import Settings


class Signature(str):
    """`parts` maps each setting to its value. The string is `name:value` pairs joined by `|`."""

    parts: frozendict[str, str]

    def __new__(cls, parts: Mapping[str, str]) -> Self:
        signature = super().__new__(cls, "|".join(map(":".join, parts.items())))
        signature.parts = frozendict(parts)
        return signature

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self.parts),)


def format_settings(settings: Settings) -> dict[str, str]:
    """The parts for `settings`, but for the split scheme, which the gold can supply."""
    values = settings.to_options()
    values.pop("split_scheme", None)
    if not settings.preset:
        event_types = set(settings.event_types or ())
        names = (name for name, members in EVENT_TYPE_LISTS.items() if set(members) == event_types)
        values["event_types"] = next(names, settings.event_types or "all")
    return {name.replace("_", "-"): _format_value(value) for name, value in values.items()}


def hash_ids(ids: Iterable[str]) -> str:
    """The number of `ids` and a hash of them, in any order."""
    ordered = sorted(ids)
    return f"{len(ordered)}-{hashlib.sha256('\n'.join(ordered).encode()).hexdigest()[:8]}"


def _format_value(value: str | bool | tuple[str, ...]) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, str) else ",".join(value)
