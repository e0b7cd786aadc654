"""What is scored. A task has kinds of item, and a metric names the fields that must agree."""

from collections.abc import Iterable
from dataclasses import dataclass

TRIGGER, ARGUMENT, ENTITY, RELATION = "trigger", "argument", "entity", "relation"


@dataclass(frozen=True, slots=True, eq=False)
class Metric:
    """`fields` are attributes of `Item`. `label` is an argument's role, or else a type."""

    name: str
    kind: str
    fields: tuple[str, ...]
    description: str


@dataclass(frozen=True, slots=True)
class Task:
    """`name` is also its field of `Extraction`."""

    name: str
    metrics: tuple[Metric, ...]

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(metric.kind for metric in self.metrics))


_IN_EVENT = ("span", "sentence", "event_type")
TI = Metric("TI", TRIGGER, ("span",), "Trigger identification: the trigger's span is right.")
TC = Metric("TC", TRIGGER, ("span", "label"), "Trigger classification: its type is right too.")
AI = Metric(
    "AI",
    ARGUMENT,
    _IN_EVENT,
    "Argument identification: the argument, event type and sentence are right.",
)
AC = Metric(
    "AC", ARGUMENT, (*_IN_EVENT, "label"), "Argument classification: its role is right too."
)
AI_PLUS = Metric("AI+", ARGUMENT, (*AI.fields, "trigger"), "As AI, and the trigger is right.")
AC_PLUS = Metric("AC+", ARGUMENT, (*AC.fields, "trigger"), "As AC, and the trigger is right.")
ENT = Metric("Ent", ENTITY, ("span", "label"), "The entity mention's span and type are right.")
REL = Metric("Rel", RELATION, ("span", "label"), "Both spans, in order, and the type are right.")
REL_PLUS = Metric(
    "Rel+", RELATION, (*REL.fields, "entity_types"), "As Rel, and both entity types are right."
)
# Scored only if events have a predicted modality.
MODALITY = Metric("modality", TRIGGER, (*TC.fields, "modality"), "As TC, with the right modality.")
# Scored only under OneIE's presets.
MENTION = Metric(
    "Mention", ENTITY, ("span", "mention_type"), "The span and NAM, NOM or PRO are right."
)

EVENTS = Task("events", (TI, TC, AI, AC, AI_PLUS, AC_PLUS))
ENTITIES = Task("entities", (ENT,))
RELATIONS = Task("relations", (REL, REL_PLUS))
TASKS = frozendict((task.name, task) for task in (EVENTS, ENTITIES, RELATIONS))
METRICS = frozendict(
    (metric.name, metric) for metric in (*EVENTS.metrics, ENT, MENTION, *RELATIONS.metrics)
)


def group_by_kind(metrics: Iterable[Metric]) -> dict[str, list[Metric]]:
    groups: dict[str, list[Metric]] = {}
    for metric in metrics:
        groups.setdefault(metric.kind, []).append(metric)
    return groups
