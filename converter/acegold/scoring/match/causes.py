"""Find the cause of each error, and the gold item or the prediction that came nearest."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from acegold.scoring.align.aligned import AlignedPrediction
from acegold.scoring.items import GoldItem, PredictedItem
from acegold.scoring.match import candidates as bits
from acegold.scoring.match.candidates import get_metric_mask, list_allowed_items
from acegold.scoring.match.document import KindMatch
from acegold.scoring.match.gold_set import Evidence
from acegold.scoring.match.matching import REPEAT
from acegold.scoring.tasks import Metric

NOT_PREDICTED = "not-predicted"
CAUSES = frozendict(
    {
        "wrong-type": "The span is right, but the gold has another type.",
        "wrong-role": "The span is an argument of the event, but in another role.",
        "reversed-arguments": "The relation is right, but for the order of its arguments.",
        "wrong-entity-type": "The relation is right, but not the type of one of its entities.",
        "span-overlaps": "The span overlaps the gold one, but does not earn it.",
        "other-occurrence": "The text is right, but the gold has another occurrence of it.",
        "coreferent-elsewhere": "It names the right entity, by a mention that --coref forbids.",
        "text-not-found": "The predicted text is not there.",
        "no-trigger": "The predicted event has no trigger.",
        REPEAT: "Another prediction has already taken that gold item or that occurrence.",
        "excluded": "The settings or the benchmark leave this out.",
        "no-such-event": "The gold has no such event there.",
        "no-such-argument": "The gold has the event, but not this argument.",
        "no-such-entity": "The gold has no such entity mention there.",
        "no-such-relation": "The gold has no such relation there.",
        NOT_PREDICTED: "No prediction came near this gold item.",
    }
)
_ANY_TYPES = bits.WRONG_ENTITY_TYPES
# In order of precedence: a cause, and the bits without which the prediction would be right.
# None stands for the `label_cause` of the kind.
_CAUSE_BITS = (
    ("wrong-entity-type", _ANY_TYPES),
    (None, bits.WRONG_LABEL | _ANY_TYPES),
    ("reversed-arguments", bits.REVERSED | bits.SYMMETRIC | _ANY_TYPES),
    ("coreferent-elsewhere", bits.IN_SENTENCE | bits.IN_DOCUMENT | _ANY_TYPES),
    ("excluded", bits.PRONOUN),
)

# For a predicted item, the same prediction at the other occurrences of its text.
type Alternatives = Mapping[PredictedItem, Sequence[PredictedItem]]


class Explanations(NamedTuple):
    """The cause and nearest gold of each wrong prediction, and the reverse for missed gold."""

    errors: dict[PredictedItem, tuple[str, GoldItem | None]]
    nearest_predictions: dict[GoldItem, PredictedItem]

    def get_miss_cause(self, gold: GoldItem) -> str:
        nearest = self.nearest_predictions.get(gold)
        return self.errors[nearest][0] if nearest else NOT_PREDICTED


def list_alternatives(predictions: Iterable[AlignedPrediction]) -> Alternatives:
    alternatives: dict[PredictedItem, Sequence[PredictedItem]] = {}
    for prediction in predictions:
        if occurrences := prediction.occurrences:
            items = [occurrence.item for occurrence in occurrences]
            alternatives |= dict.fromkeys([prediction.nearest.item, *items], items)
            for lists in zip(*(occurrence.arguments for occurrence in occurrences), strict=False):
                items = [item for items in lists for item in items]
                alternatives |= dict.fromkeys(items, items)
    return alternatives


def explain_errors(
    match: KindMatch, metric: Metric, settings_mask: int, alternatives: Alternatives
) -> Explanations:
    """Explain the errors of `match` under `metric`."""
    result, mask = match.results[metric], settings_mask | get_metric_mask(metric)
    earned = set(result.hits.values())
    errors, nearest_predictions = explanations = Explanations({}, {})
    for item in result.predicted:
        if item in result.hits or result.ignored.get(item, REPEAT) != REPEAT:
            continue
        others = [other for other in alternatives.get(item, ()) if other is not item]
        evidence = _iter_evidence(item, others, match, mask, earned)
        cause, items = next(pair for pair in evidence if pair[1] or pair[1] is None)
        if item.is_repeat or item in result.ignored:
            cause = REPEAT
        near = items[0] if items else None
        if items and len(items) > 1:
            # The likeliest is gold that is missed, not yet explained, and at the same trigger.
            near = min(
                items,
                key=lambda g: (g in earned, g in nearest_predictions, g.trigger != item.trigger),
            )
        errors[item] = cause, near
        if near and cause not in (REPEAT, "excluded"):
            nearest_predictions.setdefault(near, item)
    return explanations


def _iter_evidence(
    item: PredictedItem,
    others: Sequence[PredictedItem],
    match: KindMatch,
    mask: int,
    earned: set[GoldItem],
) -> Iterator[Evidence]:
    gold_set, links = match.gold_set, match.links
    own = links.get(item, [])
    elsewhere = [candidate for other in others for candidate in links.get(other, ())]
    if own or elsewhere:
        at_others = list_allowed_items(elsewhere, mask | bits.EXCLUDED)
        yield "other-occurrence", [gold for gold in at_others if gold not in earned]
        yield REPEAT, list_allowed_items(own, mask | bits.EXCLUDED)
        yield "excluded", list_allowed_items(own, mask)
        yield REPEAT, at_others
        for cause, tolerated in _CAUSE_BITS:
            items = list_allowed_items(own + elsewhere, mask & ~tolerated)
            yield cause or gold_set.label_cause, items
    if not others:
        yield from gold_set.iter_evidence(item)
        return
    # A cause that some gold item shows, at any occurrence, precedes one that needs no evidence.
    evidence = [pair for variant in (item, *others) for pair in gold_set.iter_evidence(variant)]
    for cause in dict.fromkeys(cause for cause, items in evidence if items):
        yield cause, [gold for name, items in evidence if name == cause for gold in items or ()]
    yield from evidence
