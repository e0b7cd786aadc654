"""Match one document, under the settings, a rung of the ladder, or a preset."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from acegold.scoring.align.aligned import AlignedPrediction, Placement
from acegold.scoring.items import GoldItem, ItemsByKind, PredictedItem
from acegold.scoring.match.candidates import (
    EXCLUDED,
    WRONG_LABEL,
    Links,
    get_settings_mask,
    list_allowed_items,
)
from acegold.scoring.match.document_gold import DocumentGold
from acegold.scoring.match.gold_index import Heads
from acegold.scoring.match.gold_set import GoldSet
from acegold.scoring.match.key_matching import match_by_key
from acegold.scoring.match.matching import REPEAT, MatchResult, match_kind
from acegold.scoring.match.occurrences import choose_occurrences
from acegold.scoring.match.presets import PRESETS, apply_steps
from acegold.scoring.settings import Settings
from acegold.scoring.tasks import ARGUMENT, ENTITY, TRIGGER, Metric, group_by_kind


class KindMatch(NamedTuple):
    """The results for one kind of item, and the candidates that explain them."""

    gold_set: GoldSet
    links: Links
    results: dict[Metric, MatchResult]


class DocumentMatcher:
    """`is_in_sample` says which gold items are scored, if not all are."""

    def __init__(
        self,
        gold: DocumentGold,
        predictions: Sequence[AlignedPrediction],
        is_in_sample: Callable[[GoldItem], bool] | None,
    ) -> None:
        self.gold, self._is_in_sample = gold, is_in_sample
        # Sorted by content, so that the order of the lines decides no tie.
        self.predictions = sorted(predictions, key=_get_sort_key)
        self.is_ambiguous = any(prediction.occurrences for prediction in predictions)
        self.heads: Heads = {}
        self._nearest = _group_items(prediction.nearest for prediction in self.predictions)
        self._links: dict[GoldSet, Links] = {}
        self._used_bits: dict[GoldSet, int] = {}
        self._results: dict[Hashable, dict[Metric, MatchResult]] = {}

    def iter_phrases(self) -> Iterator[str]:
        """The texts whose UD heads must be in `heads` before any match."""
        for kind, items in self._all_items.items():
            if kind != TRIGGER:
                yield from self.gold.get_set(kind, by_entity=True).iter_phrases(items)

    def choose_placements(self, settings: Settings, occurrence: str) -> list[Placement]:
        """`occurrence` is `nearest`, `best` or `worst`."""
        if occurrence == "nearest" or not self.is_ambiguous:
            return [prediction.nearest for prediction in self.predictions]
        links: Links = {}
        for kind in self._all_items:
            links |= self._get_links(kind, self.gold.get_set(kind, settings.coref != "none"))
        mask = get_settings_mask(settings)
        return choose_occurrences(self.predictions, links, mask, is_worst=occurrence == "worst")

    def match_exactly(
        self, settings: Settings, metrics: Iterable[Metric], occurrence: str, by_entity: bool
    ) -> dict[str, KindMatch]:
        """Match one to one. With `by_entity`, the filler of an item is an entity."""
        items, mask = self._choose_items(settings, occurrence), get_settings_mask(settings)
        excluded_events = self._find_excluded_events(items, settings)
        matches = {}
        for kind, kind_metrics in group_by_kind(metrics).items():
            gold_set = self.gold.get_set(kind, by_entity)
            links = self._get_links(kind, gold_set)
            # Settings that differ only in bits that no candidate needs give the same results.
            key = gold_set, mask & self._used_bits[gold_set], *kind_metrics, *excluded_events
            if items is not self._nearest or key not in self._results:
                predicted = items.get(kind, [])
                ignored = self._find_ignored(predicted, gold_set, excluded_events)
                gold = self._filter_sample(gold_set.counted_items)
                results = match_kind(predicted, gold, gold_set, links, ignored, kind_metrics, mask)
                if items is self._nearest:
                    self._results[key] = results
            else:
                results = self._results[key]
            matches[kind] = KindMatch(gold_set, links, results)
        return matches

    def match_as_preset(
        self, name: str, settings: Settings, metrics: Iterable[Metric], occurrence: str
    ) -> dict[str, KindMatch]:
        """Match as another tool does, without what `settings` ignore as excluded."""
        preset, document = PRESETS[name], self.gold.index.document
        written = {
            kind: sorted(items, key=attrgetter("number"))
            for kind, items in self._choose_items(settings, occurrence).items()
        }
        counted = apply_steps(preset.predicted_steps, written, document)
        matches = {}
        for kind, kind_metrics in group_by_kind(metrics).items():
            gold_set = self.gold.get_published_set(kind, name)
            origins = {item.origin or item for item in counted[kind]}
            dropped = [item for item in written.get(kind, ()) if item not in origins]
            ignored = dict.fromkeys(dropped, REPEAT)
            ignored |= {
                i: "no-trigger" for i in counted[kind] if not i.has_trigger and kind == TRIGGER
            }
            if settings.excluded == "ignore":
                excluded = self._find_excluded(kind_metrics, settings, occurrence)
                ignored |= {i: "excluded" for i in counted[kind] if (i.origin or i) in excluded}
            predicted, gold = counted[kind] + dropped, self._filter_sample(gold_set.counted_items)
            results = {
                metric: match_by_key(predicted, gold, ignored, metric, preset, self.gold)
                for metric in kind_metrics
            }
            links = self._link_items(predicted, gold_set) if settings.preset else {}
            matches[kind] = KindMatch(gold_set, links, results)
        return matches

    @cached_property
    def _all_items(self) -> ItemsByKind[PredictedItem]:
        """The items at every occurrence."""
        if not self.is_ambiguous:
            return self._nearest
        placements = [
            Placement(occurrence.item, [item for items in occurrence.arguments for item in items])
            for prediction in self.predictions
            for occurrence in prediction.occurrences
        ]
        groups = _group_items([*(p.nearest for p in self.predictions), *placements])
        return {kind: list(dict.fromkeys(items)) for kind, items in groups.items()}

    def _choose_items(self, settings: Settings, occurrence: str) -> ItemsByKind[PredictedItem]:
        if occurrence == "nearest" or not self.is_ambiguous:
            return self._nearest
        return _group_items(self.choose_placements(settings, occurrence))

    def _get_links(self, kind: str, gold_set: GoldSet) -> Links:
        if gold_set not in self._links:
            links = self._links[gold_set] = self._link_items(
                self._all_items.get(kind, ()), gold_set
            )
            self._used_bits[gold_set] = 0
            for needs in {candidate.needs for values in links.values() for candidate in values}:
                self._used_bits[gold_set] |= needs
        return self._links[gold_set]

    def _link_items(self, items: Iterable[PredictedItem], gold_set: GoldSet) -> Links:
        links, is_in_sample = {}, self._is_in_sample
        for item in items:
            candidates = gold_set.find_candidates(item, self.heads)
            if is_in_sample:
                candidates = [candidate for candidate in candidates if is_in_sample(candidate.item)]
            if candidates:
                links[item] = candidates
        return links

    def _filter_sample(self, items: list[GoldItem]) -> list[GoldItem]:
        return list(filter(self._is_in_sample, items)) if self._is_in_sample else items

    def _find_excluded_events(
        self, items: ItemsByKind[PredictedItem], settings: Settings
    ) -> set[int]:
        """The numbers of the events to ignore, since all gold with their trigger is excluded."""
        if settings.excluded != "ignore" or TRIGGER not in items:
            return set()
        links = self._get_links(TRIGGER, self.gold.get_set(TRIGGER, by_entity=False))
        mask = get_settings_mask(settings) | WRONG_LABEL
        return {
            item.number
            for item in items[TRIGGER]
            if list_allowed_items(links.get(item, ()), mask)
            and not list_allowed_items(links[item], mask | EXCLUDED)
        }

    def _find_ignored(
        self, items: Iterable[PredictedItem], gold_set: GoldSet, excluded_events: set[int]
    ) -> dict[PredictedItem, str]:
        ignored, settings = {}, self.gold.index.settings
        for item in items:
            if reason := gold_set.get_ignore_reason(item, settings):
                ignored[item] = reason
            elif excluded_events and item.trigger and item.number in excluded_events:
                ignored[item] = "excluded"
        return ignored

    def _find_excluded(
        self, metrics: Sequence[Metric], settings: Settings, occurrence: str
    ) -> set[PredictedItem]:
        """The items that the labelled metric among `metrics` ignores as excluded."""
        metric = next((metric for metric in metrics if "label" in metric.fields), metrics[0])
        matches = self.match_exactly(settings, metrics, occurrence, by_entity=True)
        ignored = matches[metric.kind].results[metric].ignored
        return {item for item, reason in ignored.items() if reason == "excluded"}


def _group_items(placements: Iterable[Placement]) -> ItemsByKind[PredictedItem]:
    groups: ItemsByKind[PredictedItem] = defaultdict(list)
    for placement in placements:
        groups[placement.item.kind].append(placement.item)
        if placement.arguments:
            groups[ARGUMENT] += placement.arguments
    return dict(groups)


def _get_sort_key(prediction: AlignedPrediction) -> list[tuple[int, int, str]]:
    if prediction.nearest.item.kind == ENTITY and not prediction.occurrences:
        return []  # Neither repeats nor a choice of occurrence depend on its position.
    first = prediction.occurrences[0].item if prediction.occurrences else prediction.nearest.item
    return [
        (span.chars.start, span.chars.end, item.label) if span.chars else (-1, -1, item.label)
        for item in (first, *prediction.nearest.arguments)
        for span in item.spans
    ]
