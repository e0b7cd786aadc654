"""The gold set of the relation task."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from copy import replace
from itertools import batched, product

from acegold.core.records import Mention
from acegold.core.selection import get_argument_pair, get_relation_label
from acegold.scoring.items import GoldItem, PredictedItem, do_overlap
from acegold.scoring.labels import is_symmetric
from acegold.scoring.match.candidates import (
    EXCLUDED,
    REVERSED,
    SYMMETRIC,
    WRONG_ENTITY_TYPES,
    WRONG_LABEL,
    Candidate,
)
from acegold.scoring.match.gold_index import GoldIndex, Heads, MentionMatch
from acegold.scoring.match.gold_set import Evidence, GoldSet
from acegold.scoring.tasks import RELATION


class Relations(GoldSet):
    """An item is a sentence, a type and a pair of fillers, however many mentions state it."""

    def __init__(self, index: GoldIndex, items: list[GoldItem]) -> None:
        super().__init__(index, items)
        # By the IDs of two entities: each item, and the pair of mentions annotated in it.
        self._pairs: dict[Hashable, list[tuple[GoldItem, Mention, Mention]]] = defaultdict(list)
        self._items_by_sentence: dict[int | None, list[GoldItem]] = defaultdict(list)
        for item in items:
            self._items_by_sentence[item.sentence].append(item)
            for first, second in batched(item.mentions, 2, strict=True):
                self._pairs[first.entity_id, second.entity_id].append((item, first, second))
        annotated = {mention.entity_id: mention for item in items for mention in item.mentions}
        self._mentions = [m for a in annotated.values() for m in index.coreference.get_chain(a)]

    @staticmethod
    def list_items(index: GoldIndex, by_entity: bool) -> list[GoldItem]:
        items: dict[Hashable, GoldItem] = {}
        fillers_by_span: dict[Hashable, Hashable] = {}
        for relation in index.document.relation_mentions:
            mentions = tuple(argument.mention for argument in get_argument_pair(relation))
            sentence = index.keys.get_sentence(mentions[0]) if len(mentions) == 2 else None
            if sentence not in index.scored_sentences or relation.type == "METONYMY":
                continue
            label = get_relation_label(relation, index.has_relation_subtypes)
            is_selected = index.benchmark is None or relation.id in index.selected_relations
            is_counted = is_selected and all(map(index.is_mention_counted, mentions))
            group = frozenset if is_symmetric(label) else tuple
            span = tuple(map(index.keys.get_primary_key, mentions))
            # No system can tell two relations on the same spans apart, so they are one item.
            filler = group(m.entity_id if by_entity else m.id for m in mentions)
            filler = fillers_by_span.setdefault((label, group(span)), filler)  # type: ignore[assignment]
            item = items.setdefault(
                key := (sentence, label, filler, is_counted),
                GoldItem(RELATION, sentence, span, label, annotation=relation),
            )
            items[key] = replace(
                item, is_counted=is_counted, mentions=item.mentions + mentions, filler=filler
            )
        return list(items.values())

    @staticmethod
    def list_published_items(index: GoldIndex) -> Iterator[GoldItem]:
        for selected in index.selected_relations.values():
            mentions = tuple(argument.argument.mention for argument in selected.arguments)
            span = tuple(argument.token_span for argument in selected.arguments)
            is_counted = index.settings.pronouns or not any(m.is_pronoun for m in mentions)
            if is_counted and span[0].sentence in index.scored_sentences:
                relation = selected.relation
                label = get_relation_label(relation, index.has_relation_subtypes)
                yield GoldItem(
                    RELATION, span[0].sentence, span, label, annotation=relation, mentions=mentions
                )

    def find_candidates(self, item: PredictedItem, heads: Heads) -> list[Candidate]:
        if not self.items:
            return []
        ends = []
        for span, types in zip(item.spans, item.entity_types, strict=True):
            matches = self.match_span(span, item, heads)
            ends.append(list(zip(matches, self._check_types(matches, types), strict=True)))
        candidates: list[Candidate] = []
        for (first, has_first_type), (second, has_second_type) in product(*ends):
            needs = first.needs | second.needs
            needs |= WRONG_ENTITY_TYPES * (not (has_first_type and has_second_type))
            for is_reversed, (a, b) in ((False, (first, second)), (True, (second, first))):
                for pair in self._pairs.get((a.mention.entity_id, b.mention.entity_id), ()):
                    candidates.append(self._build_candidate(item, pair, a, b, needs, is_reversed))
        candidates.sort(key=lambda candidate: candidate.needs)
        return candidates

    def list_nearby_mentions(self, item: PredictedItem) -> Sequence[Mention]:
        return self._mentions

    def get_repeat_group(self, item: PredictedItem, candidates: Sequence[Candidate]) -> Hashable:
        """A relation with wrong entity types is no repeat of one with other types."""
        if any(not candidate.needs & WRONG_ENTITY_TYPES for candidate in candidates):
            return item.sentence, item.label
        types = item.entity_types
        return item.sentence, item.label, frozenset(types) if is_symmetric(item.label) else types

    def iter_evidence(self, item: PredictedItem) -> Iterator[Evidence]:
        first, second = (span.chars for span in item.spans)
        if first is None or second is None:
            yield "text-not-found", None
            return
        overlapping = [
            gold
            for gold in self._items_by_sentence.get(item.sentence, ())
            for a, b in batched(gold.mentions, 2, strict=True)
            if gold.label == item.label
            and do_overlap(a.extent, first)
            and do_overlap(b.extent, second)
        ]
        yield "span-overlaps", overlapping
        yield "no-such-relation", None

    def _check_types(self, matches: Sequence[MentionMatch], types: frozenset[str]) -> list[bool]:
        """For each of a span's `matches`, whether the predicted `types` are right.

        A second type is no second try: all must be right. Mentions with the same head cannot be
        told apart in a benchmark's files, so the type of either is right for both.
        """
        mentions = [match.mention for match in matches]
        gold_types = {mention.type for mention in mentions}
        if not types < gold_types:
            return [types == gold_types] * len(matches)
        heads = list(map(self.index.keys.get_primary_key, mentions))
        right_heads = [head for head, m in zip(heads, mentions, strict=True) if m.type in types]
        return [head in right_heads for head in heads]

    def _build_candidate(
        self,
        item: PredictedItem,
        pair: tuple[GoldItem, Mention, Mention],
        first: MentionMatch,
        second: MentionMatch,
        needs: int,
        is_reversed: bool,
    ) -> Candidate:
        gold = pair[0]
        needs |= WRONG_LABEL * (gold.label != item.label) | EXCLUDED * (not gold.is_counted)
        if is_reversed:
            needs |= SYMMETRIC if is_symmetric(gold.label) else REVERSED
        # The rule is that of the argument that needs the most.
        rule = first.rule if first.needs >= second.needs else second.rule
        for match, annotated in ((first, pair[1]), (second, pair[2])):
            if match.mention is not annotated:
                needs |= self.get_coreference_needs(match.mention, gold)
                rule = f"coreferent-{match.rule}"
        return Candidate(gold, needs, rule, first.mention)
