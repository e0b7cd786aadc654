"""Match as the presets' tools do: by equal keys, with no candidates."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter

from acegold.scoring.items import GoldItem, PredictedItem
from acegold.scoring.match.document_gold import DocumentGold
from acegold.scoring.match.matching import REPEAT, MatchResult, match_items
from acegold.scoring.match.presets import Preset, apply_steps, keep_last_by_key
from acegold.scoring.tasks import ENTITY, Metric


def match_by_key(
    predicted: Sequence[PredictedItem],
    gold: Sequence[GoldItem],
    ignored: Mapping[PredictedItem, str],
    metric: Metric,
    preset: Preset,
    document_gold: DocumentGold,
) -> MatchResult:
    """Pair the items whose fields under `metric` are equal, in the tool's lists or sets."""
    fields = [name for name in metric.fields if name != "entity_types"]
    counted = [item for item in predicted if item not in ignored]
    if metric.kind in preset.set_fields:
        get_set_key = attrgetter(*fields, *preset.set_fields[metric.kind])
        gold = keep_last_by_key(gold, get_set_key)
        ignored = dict.fromkeys(counted, REPEAT) | dict(ignored)
        counted = keep_last_by_key(counted, get_set_key)
        for item in counted:
            del ignored[item]
    get_key, gold_by_key = attrgetter(*fields), defaultdict(list)
    for gold_item in gold:
        gold_by_key[get_key(gold_item)].append(gold_item)
    if "entity_types" in metric.fields:
        counted = _filter_by_entity_types(counted, preset, document_gold)
    edges = {item: gold_by_key[key] for item in counted if (key := get_key(item)) in gold_by_key}
    # Beyond the one-to-one matching, the tools credit a gold item again.
    hits = {item: items[0] for item, items in edges.items()} | match_items(edges)
    if metric.kind in preset.recall_kinds:
        recalled = {gold_item for items in edges.values() for gold_item in items}
        return MatchResult(predicted, gold, hits, ignored, recalled)
    return MatchResult(predicted, gold, hits, ignored, hits.values())


def _filter_by_entity_types(
    relations: Iterable[PredictedItem], preset: Preset, gold: DocumentGold
) -> list[PredictedItem]:
    """The `relations` whose arguments are both correctly predicted entities."""
    items = apply_steps(preset.entity_type_steps, gold.published_items, gold.index.document)
    entities = {(item.span, item.label) for item in items[ENTITY]}
    return [
        relation
        for relation in relations
        if all(
            any((span.key, label) in entities for label in types)
            for span, types in zip(relation.spans, relation.entity_types, strict=True)
        )
    ]
