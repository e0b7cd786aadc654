"""The gold set of the entity task."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate

from acegold.core.records import Mention
from acegold.scoring.items import GoldItem, PredictedItem, do_overlap
from acegold.scoring.labels import TIME_AND_VALUE_TYPES
from acegold.scoring.match.candidates import EXCLUDED, WRONG_LABEL, WRONG_MENTION_TYPE, Candidate
from acegold.scoring.match.gold_index import GoldIndex, Heads
from acegold.scoring.match.gold_set import Evidence, GoldSet
from acegold.scoring.settings import Settings
from acegold.scoring.tasks import ENTITY


class Entities(GoldSet):
    """An item is a mention. Coreference never applies."""

    def __init__(self, index: GoldIndex, items: list[GoldItem]) -> None:
        super().__init__(index, items)
        self._items_by_id = {item.annotation.id: item for item in items}
        self._mentions_by_sentence: dict[int | None, list[Mention]] = defaultdict(list)
        for item in items:
            self._mentions_by_sentence[item.sentence] += item.mentions

    @staticmethod
    def list_items(index: GoldIndex, by_entity: bool) -> Iterator[GoldItem]:
        nested_ids = _find_nested_ids(index)
        for mention in index.document.mentions:
            sentence = index.keys.get_sentence(mention)
            has_scored_kind = mention.kind == "entity" or index.settings.times_and_values
            if has_scored_kind and sentence in index.scored_sentences:
                is_selected = index.benchmark is None or mention.id in index.selected_mentions
                yield GoldItem(
                    ENTITY,
                    sentence,
                    index.keys.get_primary_key(mention),
                    mention.type,
                    mention_type=mention.mention_type or mention.kind.upper(),
                    nesting="nested" if mention.id in nested_ids else "flat",
                    annotation=mention,
                    is_counted=is_selected and index.is_mention_counted(mention),
                    mentions=(mention,),
                )

    @staticmethod
    def list_published_items(index: GoldIndex) -> Iterator[GoldItem]:
        nested_ids = _find_nested_ids(index)
        for selected in index.selected_mentions.values():
            mention, token_span = selected.mention, selected.token_span
            is_counted = index.settings.pronouns or not mention.is_pronoun
            if is_counted and token_span.sentence in index.scored_sentences:
                yield GoldItem(
                    ENTITY,
                    token_span.sentence,
                    token_span,
                    selected.label,
                    mention_type=selected.mention_type,
                    nesting="nested" if mention.id in nested_ids else "flat",
                    annotation=mention,
                    mentions=(mention,),
                )

    def find_candidates(self, item: PredictedItem, heads: Heads) -> list[Candidate]:
        candidates = []
        for mention, rule, needs in self.match_span(item.spans[0], item, heads):
            if gold := self._items_by_id.get(mention.id):
                needs |= WRONG_LABEL * (gold.label != item.label) | EXCLUDED * (not gold.is_counted)
                needs |= WRONG_MENTION_TYPE * (gold.mention_type != item.mention_type)
                candidates.append(Candidate(gold, needs, rule, mention))
        return candidates

    def list_nearby_mentions(self, item: PredictedItem) -> Sequence[Mention]:
        return self._mentions_by_sentence.get(item.sentence, ())

    def iter_evidence(self, item: PredictedItem) -> Iterator[Evidence]:
        if (chars := item.spans[0].chars) is None:
            yield "text-not-found", None
            return
        mentions = [m for m in self.list_nearby_mentions(item) if do_overlap(m.extent, chars)]
        mentions.sort(key=lambda mention: not do_overlap(mention.primary_span, chars))
        overlapping = [self._items_by_id[mention.id] for mention in mentions]
        yield "span-overlaps", [gold for gold in overlapping if gold.label == item.label]
        yield "no-such-entity", None

    @staticmethod
    def get_ignore_reason(item: PredictedItem, settings: Settings) -> str | None:
        is_ignored = item.label in TIME_AND_VALUE_TYPES and not settings.times_and_values
        return "time-or-value" if is_ignored else None


def _find_nested_ids(index: GoldIndex) -> set[str]:
    """The entity mentions whose extent overlaps another's, among those of the scored items."""
    selected = index.selected_mentions
    mentions = [
        mention
        for mention in index.document.mentions
        if mention.kind == "entity" and (index.benchmark is None or mention.id in selected)
    ]
    mentions.sort(key=lambda mention: mention.extent.start)
    previous_ends = accumulate((mention.extent.end for mention in mentions), max, initial=0)
    next_starts = [*(mention.extent.start for mention in mentions[1:]), len(index.document.text)]
    return {
        mention.id
        for mention, end, start in zip(mentions, previous_ends, next_starts, strict=False)
        if mention.extent.start < end or start < mention.extent.end
    }
