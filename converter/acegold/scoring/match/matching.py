"""The one matching function, and the rules that decide which predictions take part in it."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping, Sequence
from functools import reduce
from itertools import product
from operator import and_, or_
from typing import NamedTuple

from acegold.scoring.items import GoldItem, PredictedItem
from acegold.scoring.match.candidates import EXCLUDED, Links, get_metric_mask
from acegold.scoring.match.gold_set import GoldSet
from acegold.scoring.settings import Settings
from acegold.scoring.tasks import Metric

REPEAT = "repeat"


class MatchResult(NamedTuple):
    """One metric on one document. A predicted item in neither mapping is a false positive.

    `ignored` has the items that do not count: with `REPEAT`, or with the reason. `recalled` is the
    numerator of recall. It is the values of `hits`, but under EEQA's preset.
    """

    predicted: Sequence[PredictedItem]
    gold: Sequence[GoldItem]
    hits: Mapping[PredictedItem, GoldItem]
    ignored: Mapping[PredictedItem, str]
    recalled: Collection[GoldItem]


def match_items[Left: Hashable, Right: Hashable](
    edges: Mapping[Left, Sequence[Right]],
) -> dict[Left, Right]:
    """A maximum one-to-one matching, by augmenting paths.

    A key that is matched stays matched, so earlier keys have priority. So do earlier choices.
    """
    owners: dict[Right, Left] = {}
    for left, rights in edges.items():
        if rights and owners.setdefault(rights[0], left) is not left:
            _augment_matching(left, edges, owners, set())
    return {left: right for right, left in owners.items()}


def _augment_matching[Left: Hashable, Right: Hashable](
    left: Left, edges: Mapping[Left, Sequence[Right]], owners: dict[Right, Left], seen: set[Right]
) -> bool:
    """Give `left` a free partner, or else one whose owner can be given another."""
    for right in edges[left]:
        if right not in owners:
            owners[right] = left
            return True
    for right in edges[left]:
        if right not in seen:
            seen.add(right)
            if _augment_matching(owners[right], edges, owners, seen):
                owners[right] = left
                return True
    return False


def match_kind(
    predicted: Sequence[PredictedItem],
    gold: Sequence[GoldItem],
    gold_set: GoldSet,
    links: Links,
    ignored: Mapping[PredictedItem, str],
    metrics: Sequence[Metric],
    settings_mask: int,
) -> dict[Metric, MatchResult]:
    """Match `predicted`, but for `ignored`, with the counted items `gold`, under each metric."""
    masks = list(map(get_metric_mask, metrics))
    loosest, strictest = settings_mask | reduce(and_, masks), reduce(or_, masks)
    allowed: Links = {}
    used_bits = 0
    for item in predicted:
        if item not in ignored:
            for candidate in links.get(item, ()):
                if not candidate.needs & loosest:
                    allowed.setdefault(item, []).append(candidate)
                    used_bits |= candidate.needs
    ignored = {**ignored, **dict.fromkeys(_remove_repeats(allowed, gold_set), REPEAT)}
    if used_bits & strictest & ~loosest:
        # So the details pair each gold item with the prediction that agrees with it the most.
        exact = {i: cs for i, cs in allowed.items() if any(not c.needs & strictest for c in cs)}
        allowed = exact | allowed
    results: dict[int, MatchResult] = {}
    for mask in {mask & used_bits for mask in masks}:
        excusable = {}
        if used_bits & EXCLUDED:
            excusable = _find_excusable(allowed, mask, gold_set.index.settings)
        # A prediction that can be ignored is matched last.
        order = sorted(allowed, key=excusable.__contains__) if excusable else allowed
        forbidden = mask | EXCLUDED
        hits = match_items(
            {i: [c.item for c in allowed[i] if not c.needs & forbidden] for i in order}
        )
        excused = {item: reason for item, reason in excusable.items() if item not in hits}
        results[mask] = MatchResult(predicted, gold, hits, ignored | excused, hits.values())
    return {metric: results[mask & used_bits] for metric, mask in zip(metrics, masks, strict=True)}


def _find_excusable(links: Links, mask: int, settings: Settings) -> dict[PredictedItem, str]:
    """The predictions of uncounted gold that are no false positives, with the reason."""
    reasons = {}
    for item, candidates in links.items():
        excluded = [c.item for c in candidates if c.needs & EXCLUDED and not c.needs & mask]
        if not settings.times_and_values and any(
            gold.label == item.label and gold.mentions and gold.mentions[0].kind != "entity"
            for gold in excluded
        ):
            reasons[item] = "time-or-value"
        elif excluded and settings.excluded == "ignore":
            reasons[item] = "excluded"
    return reasons


def _remove_repeats(links: Links, gold_set: GoldSet) -> list[PredictedItem]:
    """Remove from `links` the items that name a filler again. Return those that are not counted.

    In one event, or among relations, such items count as one, which earns what any of them earns.
    In another event on the same trigger they are wrong, unless the gold has as many events there.
    """
    uncounted = []
    groups: dict[tuple[Hashable, Hashable], list[PredictedItem]] = defaultdict(list)
    for item, candidates in list(links.items()):
        group = gold_set.get_repeat_group(item, candidates)
        if item.is_repeat:
            del links[item]
            uncounted += [] if group is None else [item]
        elif group is not None:
            for filler in {candidate.item.filler: None for candidate in candidates}:
                groups[group, filler].append(item)
    rivals = {item for items in groups.values() if len(items) > 1 for item in items}
    if not rivals:
        return uncounted
    # One span can stand for two entities, so finding the repeats is a matching too.
    names: dict[PredictedItem, list[Hashable]] = defaultdict(list)
    pooled: Links = defaultdict(list)
    for name, items in groups.items():
        if not rivals.isdisjoint(items):
            # One candidate for each gold item and set of bits keeps a flood of repeats linear.
            pool = {
                (c.item, c.needs): c for i in items for c in links[i] if c.item.filler == name[1]
            }
            for item in items:
                names[item].append(name)
                pooled[item] += pool.values()
    order = sorted(
        (i for i in links if i in rivals), key=lambda i: -len({c.item for c in links[i]})
    )
    distinct = match_items({i: [(n, i.trigger and i.number) for n in names[i]] for i in order})
    slots = {i: range(gold_set.count_repeat_slots(i)) for i in order if i in distinct}
    earning = match_items({item: list(product(names[item], slots[item])) for item in slots})
    for item in order:
        if item in earning:
            links[item] = links[item] + pooled[item]
        else:
            del links[item]
    return uncounted + [item for item in order if item not in distinct]
