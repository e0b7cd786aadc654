"""One spelling for each label: `Life.Die`, `Life:Die` and `die` are one event type."""

import re
from collections.abc import Callable, Iterable

from acegold import ontology
from acegold.scoring.tasks import ARGUMENT, ENTITY, RELATION, TRIGGER
lazy from acegold.gold.store import GoldStore

TIME_AND_VALUE_ROLES = frozenset(
    {*ontology.VALUE_ROLES, *ontology.TIME_ROLES, ontology.ANY_TIME_ROLE}
)
TIME_AND_VALUE_TYPES = frozenset({*ontology.FILLERS, "Contact-Info"} - {*ontology.ENTITY_TYPES})
# The name under which tables pool the labels that are not known. They can be corpus text.
UNKNOWN_LABEL = "(unknown)"


class LabelSet(dict[str, str]):
    """Maps a label as written to its standard spelling. An unknown label maps to itself."""

    def __init__(self, find: Callable[[str], str | None] | None, extra_labels: Iterable[str]):
        self._find = find
        self._extra_labels = {
            ontology.normalize_label(name): label
            for label in sorted(filter(None, set(extra_labels)))
            for name in (label.rpartition(".")[2], label)
        }

    def __missing__(self, written: str) -> str:
        self[written] = self.find_label(written) or written
        return self[written]

    def find_label(self, written: str) -> str | None:
        label = self._find(written) if self._find else None
        return label or self._extra_labels.get(ontology.normalize_label(written))


class Labels:
    """ACE's labels, and any others that the gold has."""

    def __init__(self, store: GoldStore) -> None:
        def read_column(table: str, column: str) -> list[str]:
            values: list[str] = store.read_table(table, [column]).column(0).to_pylist()
            return values

        relations = zip(*(read_column("relations", c) for c in ("type", "subtype")), strict=True)
        relation_types = {".".join(filter(None, pair)) for pair in relations}
        self.event_types = LabelSet(ontology.find_event_type, read_column("events", "event_type"))
        self.roles = LabelSet(ontology.find_role, read_column("arguments", "role"))
        self.entity_types = LabelSet(
            ontology.find_entity_type, [*TIME_AND_VALUE_TYPES, *read_column("entities", "type")]
        )
        self.relation_types = LabelSet(
            ontology.find_relation_type, [*relation_types, *map(strip_subtype, relation_types)]
        )
        self.modalities = LabelSet(None, ontology.MODALITIES)
        # The last three are what the benchmarks' files have for a mention without a type.
        self.mention_types = LabelSet(None, [*ontology.MENTION_TYPES, "TIME", "VALUE", "UNK"])

    def is_known(self, kind: str, label: str) -> bool:
        """Whether `label` is the `label` of some item of `kind`."""
        label_sets = {
            TRIGGER: self.event_types,
            ARGUMENT: self.roles,
            ENTITY: self.entity_types,
            RELATION: self.relation_types,
        }
        return label_sets[kind].find_label(label) is not None

    def get_coarse_relation_type(self, written: str) -> str:
        """The type in `written`, even if its subtype is unknown."""
        label = self.relation_types.find_label(written)
        label = label or self.relation_types.find_label(re.split("[.:]", written)[0])
        return strip_subtype(label) if label else written


def strip_subtype(label: str) -> str:
    return label.partition(".")[0]


def is_symmetric(relation_type: str) -> bool:
    """Whether the order of the relation's arguments has no meaning."""
    return strip_subtype(relation_type) == "PER-SOC"


def is_same_role(predicted: str, gold: str) -> bool:
    """DyGIE++ and others write every `Time-*` role as `Time`."""
    is_any_time = predicted == ontology.ANY_TIME_ROLE and gold in ontology.TIME_ROLES
    return predicted == gold or is_any_time
