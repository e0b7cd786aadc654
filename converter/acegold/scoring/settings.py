"""The settings that move a score."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Any, TypedDict

from acegold import ontology
from acegold.core import catalog
from acegold.core.records import StrPath
from acegold.errors import UsageError, check_choice
from acegold.ontology.selection import select_event_types
from acegold.scoring.match.presets import PRESETS
from acegold.scoring.tasks import TASKS
from acegold.util.names import split_names
lazy from acegold.formats.predictions.lines import Source

EVENT_PROPERTIES = {
    "modality": ontology.MODALITIES,
    "polarity": ontology.POLARITIES,
    "genericity": ontology.GENERICITIES,
    "tense": ontology.TENSES,
}
CHOICES = {
    "split": (*catalog.SPLITS, "all"),
    "language": ("all", *catalog.LANGUAGES),
    "items": ("all", "benchmark"),
    "occurrence": ("nearest", "best"),
    "coref": ("none", "sentence", "document"),
    "span_match": ("extent", "ace-head", "any-span", "dual-head"),
    **{name: ("all", *map(str.lower, labels)) for name, labels in EVENT_PROPERTIES.items()},
    "excluded": ("penalise", "ignore"),
    "sections": ("annotated", "body", "all"),
    "preset": tuple(PRESETS),
}
# A preset fixes every other setting.
_ALLOWED_WITH_PRESET = (
    *("tasks", "split", "split_scheme", "language", "answered_only", "occurrence", "preset"),
)
_FLAGS = ("answered_only", "pronouns", "times_and_values")


class ScoreOptions(TypedDict, total=False):
    """The keywords of `score`: the fields of `Settings`, and three more. None is the default.

    `model` is the spaCy pipeline that made the gold's UD heads, if that was not the default one.
    `inputs` is the data that the system was run on, and `threshold` EEQA's no-answer threshold.
    """

    tasks: str | Iterable[str] | None
    split: str | None
    split_scheme: str | None
    language: str | None
    items: str | None
    answered_only: bool | None
    occurrence: str | None
    coref: str | None
    span_match: str | None
    modality: str | None
    polarity: str | None
    genericity: str | None
    tense: str | None
    event_types: str | Iterable[str] | None
    excluded: str | None
    pronouns: bool | None
    times_and_values: bool | None
    sections: str | None
    preset: str | None
    model: StrPath | None
    inputs: Source | None
    threshold: float | None


@dataclass(frozen=True, slots=True)
class Settings:
    """Each field is an option of `acegold score`.

    None means the file's tasks, the gold's own scheme, the items that suit the file, or every type.
    """

    tasks: tuple[str, ...] | None = None
    split: str = "test"
    split_scheme: str | None = None
    language: str = "all"
    items: str | None = None
    answered_only: bool = False
    occurrence: str = "nearest"
    coref: str = "sentence"
    span_match: str = "dual-head"
    modality: str = "all"
    polarity: str = "all"
    genericity: str = "all"
    tense: str = "all"
    event_types: tuple[str, ...] | None = None
    excluded: str = "penalise"
    pronouns: bool = True
    times_and_values: bool = False
    sections: str = "annotated"
    preset: str | None = None

    def to_options(self) -> dict[str, Any]:
        """The keywords that give these settings."""
        names = _ALLOWED_WITH_PRESET if self.preset else [field.name for field in fields(self)]
        return {name: value for name in names if (value := getattr(self, name)) is not None}

    def has_event_type(self, event_type: str) -> bool:
        """Whether `event_type` is scored or, if it is a coarse type, any of its subtypes."""
        return self.event_types is None or any(
            name == event_type or name.startswith(f"{event_type}.") for name in self.event_types
        )


def check_options(options: Mapping[str, Any]) -> dict[str, Any]:
    """The values of `options` that are settings and not None, in their standard form."""
    for name in options:
        check_choice("setting", name, ScoreOptions.__annotations__)
    names = {field.name for field in fields(Settings)}
    values = {k: value for k, value in options.items() if value is not None and k in names}
    for name, value in values.items():
        if name in CHOICES:
            values[name] = str(value).lower()
            check_choice(name, values[name], CHOICES[name])
        elif name in _FLAGS and value not in (True, False):
            raise UsageError(f"{name} is True or False, not {value!r}.")
    if "preset" in values and (fixed := [n for n in values if n not in _ALLOWED_WITH_PRESET]):
        raise UsageError(f"A preset fixes how the scoring is done. Leave out {fixed[0]}.")
    if "event_types" in values:
        values["event_types"] = select_event_types(values["event_types"])
    if "tasks" in values:
        values["tasks"] = _parse_tasks(values["tasks"])
    return values


def build_settings(values: Mapping[str, Any], defaults: Mapping[str, Any] = {}) -> Settings:
    """Both arguments come from `check_options`. `values` override any `defaults` that conflict."""
    merged = {**defaults, **values}
    if not values.keys() <= {*_ALLOWED_WITH_PRESET}:
        merged.pop("preset", None)
    if "preset" in merged:
        merged = {name: merged[name] for name in _ALLOWED_WITH_PRESET if name in merged}
        # The last two decide only causes, and which occurrence is the best.
        merged |= {"items": "benchmark", "coref": "none", "span_match": "ace-head"}
    return Settings(**merged)


def expand_split_schemes(names: str | Iterable[str]) -> list[str]:
    """The schemes in `names`, where `textee` stands for `textee-1` to `textee-5`."""
    known = list(catalog.get_scheme_languages())
    return [
        scheme
        for name in split_names(names)
        for scheme in [s for s in known if re.fullmatch(rf"{re.escape(name)}-\d+", s)] or [name]
    ]


def _parse_tasks(value: str | Iterable[str]) -> tuple[str, ...]:
    names = [name.lower() for name in split_names(value)]
    for name in names or [""]:
        check_choice("task", name, [*TASKS, "all"])
    return tuple(task for task in TASKS if task in names or "all" in names)
