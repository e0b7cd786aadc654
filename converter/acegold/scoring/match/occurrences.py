"""Let the gold choose among the occurrences of each text: the best case, or the worst."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

from acegold.core.records import EventMention
from acegold.scoring.align.aligned import AlignedPrediction, Occurrence, Placement
from acegold.scoring.items import GoldItem, PredictedItem
from acegold.scoring.match.candidates import (
    IN_DOCUMENT,
    IN_SENTENCE,
    WRONG_LABEL,
    Links,
    list_allowed_items,
)

# A sort key, the gold item that the prediction is taken for, and its occurrences.
type _RatedPlacement = tuple[tuple[int, ...], GoldItem | None, Placement]


def choose_occurrences(
    predictions: Sequence[AlignedPrediction], links: Links, mask: int, *, is_worst: bool
) -> list[Placement]:
    """A placement for each prediction, which serves all metrics. Earlier predictions win ties.

    The best pairs of a prediction and a gold item are settled first, so that two predictions of
    one text go to two items.
    """
    placements: dict[int, Placement] = {}
    taken: set[GoldItem] = set()
    rated: list[tuple[tuple[int, ...], GoldItem | None, Placement, int]] = []
    for position, prediction in enumerate(predictions):
        nearest = prediction.nearest
        occurrences = prediction.occurrences or [
            Occurrence(nearest.item, [[argument] for argument in nearest.arguments])
        ]
        candidates = links.get(nearest.item, ())
        if prediction.occurrences or len(candidates) > 1:
            for occurrence in occurrences:
                ratings = _rate_occurrence(occurrence, links, mask, is_worst)
                rated += ((*rating, position) for rating in ratings)
        else:
            placements[position] = nearest
            taken.update(list_allowed_items(candidates, WRONG_LABEL))
    rated.sort(key=itemgetter(0), reverse=not is_worst)
    for _, target, placement, position in () if is_worst else rated:
        if target and target not in taken and position not in placements:
            placements[position] = placement
            taken.add(target)
    for _, _, placement, position in rated:
        placements.setdefault(position, placement)
    return [placements[position] for position in range(len(predictions))]


def _rate_occurrence(
    occurrence: Occurrence, links: Links, mask: int, is_worst: bool
) -> Iterator[_RatedPlacement]:
    """Rate `occurrence` as each gold item at its span, with the arguments that suit that item."""
    item, select = occurrence.item, min if is_worst else max
    targets: Sequence[GoldItem | None] = list_allowed_items(links.get(item, ()), mask) or [None]
    for target in targets:
        arguments, ratings = [], []
        named: set[GoldItem] = set()
        for alternatives in occurrence.arguments:
            rated = (_rate_argument(a, links, mask, target, named) for a in alternatives)
            rating, argument, earned = select(rated, key=itemgetter(0))
            named.update(earned)
            arguments.append(argument)
            ratings.append(rating)
        hit_count, *tiebreakers = [*map(sum, zip(*ratings, strict=True))] or [0]
        if target is None:
            yield (0, 0, hit_count, 0, 0, *tiebreakers), None, Placement(item, arguments)
            continue
        annotation = target.annotation
        size = len(annotation.arguments) if isinstance(annotation, EventMention) else 0
        key = target.label == item.label, 1, hit_count, target.is_counted, -size, *tiebreakers
        yield key, target, Placement(item, arguments)


def _rate_argument(
    argument: PredictedItem, links: Links, mask: int, event: GoldItem | None, named: set[GoldItem]
) -> tuple[tuple[bool, ...], PredictedItem, list[GoldItem]]:
    """A sort key for `argument` in `event`, itself, and the item outside `named` that it earns."""
    candidates = links.get(argument, ())
    earned = list_allowed_items(candidates, mask)
    in_role = list_allowed_items(candidates, mask | WRONG_LABEL)
    attached = [gold for gold in in_role if event and gold.annotation is event.annotation]
    unnamed = [gold for gold in attached or in_role if gold not in named]
    is_annotated = any(
        c.item in unnamed and not c.needs & (IN_SENTENCE | IN_DOCUMENT) for c in candidates
    )
    is_counted = any(gold.is_counted for gold in earned)
    facts = attached and unnamed, attached, unnamed, in_role, is_counted, earned, is_annotated
    return tuple(map(bool, facts)), argument, unnamed[:1]
