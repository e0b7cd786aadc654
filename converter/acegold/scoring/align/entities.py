"""Align entities, and the relations between them. A relation takes the nearest pair."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import product

from msgspec.structs import replace

from acegold.formats.records import (
    PredictedEntity,
    PredictedRelation,
)
from acegold.scoring.align.aligned import (
    AlignedPrediction,
    Occurrence,
    Placement,
)
from acegold.scoring.align.locator import Locator, RecordContext
from acegold.scoring.align.text_search import fold_text
from acegold.scoring.items import AlignedSpan, PredictedItem
from acegold.scoring.labels import is_symmetric
from acegold.scoring.tasks import ENTITY, RELATION


class EntityAligner:
    """Add all of a document's entities first, since they give relations their entity types."""

    def __init__(self, locator: Locator) -> None:
        self._locator, self._resolver = locator, locator.resolver
        self._labels = locator.options.labels
        # By a span's key, and by a line and a folded text.
        self._entity_types: dict[Hashable, set[str]] = defaultdict(set)
        self._seen_relations: set[Hashable] = set()

    def add_entity(self, entity: PredictedEntity, context: RecordContext, number: int) -> None:
        labels, predicted = self._labels, entity.span
        label = labels.entity_types[entity.entity_type or ""]
        anchors = self._locator.resolve_anchor(predicted, context, "entity")
        if not anchors and predicted.is_placeholder:
            return
        missing = context.sentence, predicted.text
        items = [
            PredictedItem(
                ENTITY,
                sentence,
                span.key,
                label,
                mention_type=entity.mention_type and labels.mention_types[entity.mention_type],
                line=context.line,
                number=number,
                spans=(span,),
                is_repeat=predicted.is_repeat,
            )
            for sentence, span in anchors or [(missing[0], AlignedSpan(None, missing, missing[1]))]
        ]
        _, item = self._locator.take_occurrence(items)
        self._entity_types[item.span].add(label)
        if predicted.text:
            self._entity_types[context.line, fold_text(predicted.text)].add(label)
        occurrences = list(map(Occurrence, items)) if len(items) > 1 else ()
        self._locator.result.predictions.append(AlignedPrediction(Placement(item), occurrences))

    def add_relation(
        self, relation: PredictedRelation, context: RecordContext, number: int
    ) -> None:
        labels, arguments = self._labels, (relation.arg1, relation.arg2)
        label = labels.relation_types[relation.relation_type]
        if not self._locator.options.has_relation_subtypes:
            label = labels.get_coarse_relation_type(label)
        first, second = (
            self._locator.resolve_span(argument.span, context, f"arg{n}", context.bounds)
            or [AlignedSpan(None, (context.sentence, argument.span.text), argument.span.text)]
            for n, argument in enumerate(arguments, 1)
        )
        for argument, spans in zip(arguments, (first, second), strict=True):
            if argument.span.is_placeholder and spans[0].chars is None:
                return
        items = [
            PredictedItem(
                RELATION,
                sentence,
                (pair[0].key, pair[1].key),
                label,
                line=context.line,
                number=number,
                spans=pair,
                entity_types=(
                    self._get_entity_types(arguments[0], pair[0], context),
                    self._get_entity_types(arguments[1], pair[1], context),
                ),
            )
            for sentence, pair in self._list_pairs(first, second, context)
        ]
        item = items[0] if len(items) == 1 else min(items, key=self._rank_pair)
        ends = tuple(zip((span.key for span in item.spans), item.entity_types, strict=True))
        if (
            key := (label, frozenset(ends) if is_symmetric(label) else ends)
        ) in self._seen_relations:
            item = replace(item, is_repeat=True)
            items = [replace(alternative, is_repeat=True) for alternative in items]
        self._seen_relations.add(key)
        occurrences = list(map(Occurrence, items)) if len(items) > 1 else ()
        self._locator.result.predictions.append(AlignedPrediction(Placement(item), occurrences))

    def _list_pairs(
        self, first: Sequence[AlignedSpan], second: Sequence[AlignedSpan], context: RecordContext
    ) -> list[tuple[int | None, tuple[AlignedSpan, AlignedSpan]]]:
        """Pairs of occurrences with their sentence: those within a scored sentence, if any are."""

        def find_sentence(span: AlignedSpan) -> int | None:
            return (
                self._locator.keys.find_sentence(span.chars.start)
                if span.chars
                else context.sentence
            )

        by_sentence = defaultdict(list)
        for span in second:
            by_sentence[find_sentence(span)].append(span)
        pairs = [(find_sentence(a), (a, b)) for a in first for b in by_sentence[find_sentence(a)]]
        pairs = [pair for pair in pairs if pair[0] in self._locator.scored_sentences] or pairs
        return pairs or [(find_sentence(a), (a, b)) for a, b in product(first, second)]

    def _rank_pair(self, item: PredictedItem) -> tuple[bool, int, int]:
        first, second = item.spans
        has_other_case, distance = self._resolver.rank_occurrence(first, second)
        case_count = has_other_case + self._resolver.rank_occurrence(second, None)[0]
        return first.key == second.key, case_count, distance

    def _get_entity_types(
        self, argument: PredictedEntity, span: AlignedSpan, context: RecordContext
    ) -> frozenset[str]:
        """The argument's own type, or those of the entities at its span, or with its text."""
        if argument.entity_type:
            return frozenset([self._labels.entity_types[argument.entity_type]])
        if types := self._entity_types.get(span.key):
            return frozenset(types)
        types = self._entity_types.get((context.line, fold_text(span.text or "")), set())
        return frozenset(types if len(types) == 1 else ())
