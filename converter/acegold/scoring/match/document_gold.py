"""The gold sets of one document, which a `Scorer` keeps between calls."""

from collections.abc import Mapping
from functools import cached_property

from acegold.scoring.items import GoldItem, ItemsByKind
from acegold.scoring.match.entities import Entities
from acegold.scoring.match.events import Arguments, Triggers
from acegold.scoring.match.gold_index import GoldIndex
from acegold.scoring.match.gold_set import GoldSet
from acegold.scoring.match.presets import PRESETS, apply_steps
from acegold.scoring.match.relations import Relations
from acegold.scoring.tasks import ARGUMENT, ENTITY, RELATION, TRIGGER

GOLD_SETS: Mapping[str, type[GoldSet]] = frozendict(
    {TRIGGER: Triggers, ARGUMENT: Arguments, ENTITY: Entities, RELATION: Relations}
)


class DocumentGold:
    """A document's index and its gold sets, which are built on first use."""

    def __init__(self, index: GoldIndex) -> None:
        self.index = index
        self._sets: dict[tuple[str, bool], GoldSet] = {}
        self._published_sets: dict[str, dict[str, GoldSet]] = {}

    def get_set(self, kind: str, by_entity: bool) -> GoldSet:
        key = kind, by_entity and kind in (ARGUMENT, RELATION)
        if key not in self._sets:
            items = list(GOLD_SETS[kind].list_items(self.index, by_entity))
            self._sets[key] = GOLD_SETS[kind](self.index, items)
        return self._sets[key]

    def get_published_set(self, kind: str, preset: str) -> GoldSet:
        """The items that `preset` counts and, to explain errors, those that are not counted."""
        if preset not in self._published_sets:
            gold_steps, document = PRESETS[preset].gold_steps, self.index.document
            self._published_sets[preset] = {
                kind: GOLD_SETS[kind](self.index, [*items, *self._list_uncounted(kind)])
                for kind, items in apply_steps(gold_steps, self.published_items, document).items()
            }
        return self._published_sets[preset][kind]

    @cached_property
    def published_items(self) -> ItemsByKind[GoldItem]:
        return {kind: list(cls.list_published_items(self.index)) for kind, cls in GOLD_SETS.items()}

    def _list_uncounted(self, kind: str) -> list[GoldItem]:
        items = self.get_set(kind, by_entity=False).items if self.index.settings.preset else ()
        return [item for item in items if not item.is_counted]
