"""Cases: the rows of a score's details, as the report shows them. Each is a prediction or a miss.

A case has two sides, `predicted` and `gold`. A side is a list of phrases: one, or a relation's two.
Its label is in `predicted_label` or `gold_label`.
"""

from collections import Counter
from collections.abc import Container, Hashable, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from acegold import scoring
from acegold.core.records import Document, Mention
from acegold.core.selection import get_argument_pair
from acegold.gold.columns import Row
lazy from acegold.scoring import Detail

# The task of each kind of case, in the order in which a card lists them.
TASKS = frozendict(trigger="events", argument="events", entity="entities", relation="relations")


class Phrase(NamedTuple):
    """`start` and `end` are None if `text` was not found. `entity_type` is a relation's only."""

    text: str | None
    start: int | None
    end: int | None
    entity_type: str | None = None


type Side = tuple[Phrase, ...]


def build_cases(system: str, document: Document, rows: Sequence[Detail]) -> list[Row]:
    """The cases of one system's `rows` in `document`. Each has the ID of its `card`."""
    predictions = [row for row in rows if row.prediction is not None]
    triggers = {row.prediction: row for row in predictions if row.kind == "trigger"}
    gold_sides = _index_gold_sides(document, {row.kind for row in predictions})
    cases, card_ids = [], set()
    for row in predictions:
        case = _build_prediction(row, gold_sides)
        case["card"] = _find_card_id(row, triggers.get(row.prediction, row))
        cases.append(case)
        # What no metric counts gets no card of its own. The score's notes say how much there is.
        if row.event_mention_id or set(row.outcomes.values()) != {scoring.IGNORED}:
            card_ids.add(case["card"])
    cases = [case for case in cases if case["card"] in card_ids]
    cases += (_build_miss(row) for row in rows if row.prediction is None)
    for case in cases:
        case["system"] = system
    kinds = list(TASKS)
    return sorted(cases, key=lambda case: kinds.index(case["kind"]))


def _index_gold_sides(document: Document, kinds: set[str]) -> dict[str | None, Side]:
    """By the ID of an entity mention or a relation mention. An event's card shows its own gold."""

    def build_phrase(mention: Mention, entity_type: str | None = None) -> Phrase:
        span = mention.primary_span
        return Phrase(document.get_text(span), span.start, span.end, entity_type)

    sides: dict[str | None, Side] = {}
    for mention in document.mentions if "entity" in kinds else ():
        sides[mention.id] = (build_phrase(mention),)
    for relation in document.relation_mentions if "relation" in kinds else ():
        mentions = (argument.mention for argument in get_argument_pair(relation))
        sides[relation.id] = tuple(build_phrase(mention, mention.type) for mention in mentions)
    return sides


def _find_card_id(row: Detail, trigger: Detail) -> str:
    """`trigger` is the row of the trigger of the same predicted event, or else `row`."""
    task = TASKS[row.kind]
    if task != "events":
        # Outside any sentence, one card for all would span the document.
        offset = "" if row.start_char is None else f"@{row.start_char}"
        return f"{row.sentence_id or row.doc_id + offset}/{task}"
    matched_id = row.event_mention_id or trigger.event_mention_id
    near_id = trigger.near_event_mention_id or row.near_event_mention_id
    return matched_id or near_id or f"{row.sentence_id or row.doc_id}/{row.event_type}"


def _build_prediction(row: Detail, gold_sides: dict[str | None, Side]) -> Row:
    case = _build_case(row, "predicted", "gold")
    if row.item and case["gold_label"] is None:
        case["gold_label"] = row.gold_role or case["type"]
        if TASKS[row.kind] != "events":
            case["gold"] = gold_sides.get(row.item)
    # As in the scores by role, a hit has the gold's: `Time` may have matched a `Time-Within`.
    if row.outcome == scoring.HIT:
        case["role"] = row.gold_role
    return case


def _build_miss(row: Detail) -> Row:
    """Gold that is missed only under another metric than the primary one has no `outcome`."""
    return _build_case(row, "gold", "predicted") | {
        "card": _find_card_id(row, row),
        # Under a metric that matches the item, the case is the prediction that matches it.
        "outcome": row.outcome if row.outcome == scoring.MISS else None,
        "outcomes": tuple(pair for pair in row.outcomes.items() if pair[1] == scoring.MISS),
    }


def _build_case(row: Detail, own_side: str, near_side: str) -> Row:
    near_label = _get_label(row.near_role, row.near_type, row.near_event_type)
    return {
        "kind": row.kind,
        "type": _get_label(row.type, row.event_type),
        "role": row.role,
        "outcome": row.outcome,
        "outcomes": tuple(row.outcomes.items()),
        "cause": row.cause,
        "rule": row.rule,
        "alone": (),
        "line": row.line,
        "sentence_id": row.sentence_id,
        "item": row.item or row.near_item,
        "gold_mention_type": row.mention_type if row.item else None,
        "predicted_mention_type": row.predicted_mention_type,
        "nesting": row.nesting,
        own_side: _build_side(row, ""),
        f"{own_side}_label": _get_label(row.role, row.type, row.event_type),
        near_side: None if near_label is None else _build_side(row, "near_"),
        f"{near_side}_label": near_label,
    }


def _get_label(*labels: str | None) -> str | None:
    """The first of `labels` that applies to the row. A predicted label can be empty."""
    return next((label for label in labels if label is not None), None)


def _build_side(row: Detail, prefix: str) -> Side:
    entity_types = getattr(row, f"{prefix}entity_types") or (None,)
    return tuple(
        Phrase._make((*attrgetter(f"{p}text", f"{p}start_char", f"{p}end_char")(row), entity_type))
        for p, entity_type in zip((prefix, f"{prefix}arg2_"), entity_types, strict=False)
    )


def mark_differences(
    cases: Sequence[Row], other_cases: Iterable[Row], other_metrics: Container[str]
) -> None:
    """Set each case's `alone` to those of `other_metrics` under which the other system differs.

    A hit differs if only the other system misses its gold. Any other case differs if the other
    system has no equal one left.
    """
    remaining_counts = Counter(key for case in other_cases for key in _iter_keys(case))
    remaining_misses = remaining_counts - Counter(key for c in cases for key in _iter_keys(c))
    for case in cases:
        for key in _iter_keys(case):
            metric, outcome, identity = key
            if outcome == scoring.HIT:
                remaining_misses[metric, scoring.MISS, identity] -= 1
                differs = remaining_misses[metric, scoring.MISS, identity] >= 0
            else:
                remaining_counts[key] -= 1
                differs = remaining_counts[key] < 0
            if differs and metric in other_metrics:
                case["alone"] += (metric,)


def _iter_keys(case: Row) -> Iterator[tuple[str, str, Hashable]]:
    """For each metric: its name, the outcome, and the gold item or else the prediction."""
    spans = tuple(phrase[:3] for phrase in case["predicted"] or ())
    for metric, outcome in case["outcomes"]:
        # Only Rel+ reads the entity types.
        side = case["predicted"] if metric == "Rel+" else spans
        prediction = case["sentence_id"], case["type"], case["predicted_label"], side
        is_gold = outcome in (scoring.HIT, scoring.MISS)
        yield metric, outcome, case["item"] if is_gold else prediction
