"""A candidate is a way in which a predicted item can earn a gold item.

Its `needs` has a bit for each concession that it takes. The settings and the metric give a mask of
forbidden bits, and a candidate is allowed if it needs none of them.
"""

from collections.abc import Iterable
from functools import cache

from msgspec import Struct

from acegold.core.records import Mention
from acegold.scoring.items import GoldItem, PredictedItem
from acegold.scoring.settings import Settings
from acegold.scoring.tasks import Metric

(
    # Which span of a mention is predicted.
    ACE_HEAD,
    EXTENT,
    OTHER_SPAN,
    UD_HEAD,
    # The mention is not the annotated one, but corefers with it.
    IN_SENTENCE,
    IN_DOCUMENT,
    PRONOUN,
    # A relation's arguments are swapped, in a directed or a symmetric type.
    REVERSED,
    SYMMETRIC,
    # The gold item is not counted.
    EXCLUDED,
    # A field disagrees.
    WRONG_LABEL,
    WRONG_TRIGGER,
    WRONG_MODALITY,
    WRONG_MENTION_TYPE,
    WRONG_ENTITY_TYPES,
) = (1 << n for n in range(15))

SPAN_BITS = {
    "ace-head": ACE_HEAD,
    "extent": EXTENT,
    "any-span": ACE_HEAD | EXTENT | OTHER_SPAN,
    "dual-head": ACE_HEAD | EXTENT | OTHER_SPAN | UD_HEAD,
}
_COREF_BITS = {"none": 0, "sentence": IN_SENTENCE, "document": IN_SENTENCE | IN_DOCUMENT}
_FIELD_BITS = {
    "label": WRONG_LABEL,
    "trigger": WRONG_TRIGGER,
    "modality": WRONG_MODALITY,
    "mention_type": WRONG_MENTION_TYPE,
    "entity_types": WRONG_ENTITY_TYPES,
}


class Candidate(Struct, gc=False):
    """`rule` says how the span stands for `mention`, which a trigger does not have."""

    item: GoldItem
    needs: int
    rule: str
    mention: Mention | None = None


# The candidates of each predicted item that has any.
type Links = dict[PredictedItem, list[Candidate]]


def get_settings_mask(settings: Settings) -> int:
    """The bits that `settings` forbid under every metric. `EXCLUDED` is not among them."""
    allowed = SPAN_BITS[settings.span_match] | _COREF_BITS[settings.coref]
    allowed |= (PRONOUN if settings.pronouns else 0) | (0 if settings.preset else SYMMETRIC)
    return (EXCLUDED - 1) & ~allowed


@cache
def get_metric_mask(metric: Metric) -> int:
    """The disagreements that `metric` forbids. Its other fields agree in every candidate."""
    return sum(_FIELD_BITS.get(name, 0) for name in metric.fields)


def list_allowed_items(candidates: Iterable[Candidate], mask: int) -> list[GoldItem]:
    return list(dict.fromkeys([c.item for c in candidates if not c.needs & mask]))
