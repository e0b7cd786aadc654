"""The gold sets of the event task: triggers and arguments."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from copy import replace

from acegold.core.records import EventMention, Mention
from acegold.scoring.align.text_search import fold_text
from acegold.scoring.items import GoldItem, PredictedItem, do_overlap
from acegold.scoring.labels import TIME_AND_VALUE_ROLES, is_same_role
from acegold.scoring.match.candidates import (
    EXCLUDED,
    WRONG_LABEL,
    WRONG_MODALITY,
    WRONG_TRIGGER,
    Candidate,
)
from acegold.scoring.match.gold_index import GoldIndex, Heads
from acegold.scoring.match.gold_set import Evidence, GoldSet
from acegold.scoring.settings import Settings
from acegold.scoring.tasks import ARGUMENT, TRIGGER


def _build_trigger(index: GoldIndex, event: EventMention, key: Hashable) -> GoldItem:
    sentence, is_counted = index.keys.get_sentence(event), index.is_event_counted(event)
    labels = event.type, event.type, key, event.modality
    return GoldItem(TRIGGER, sentence, key, *labels, annotation=event, is_counted=is_counted)


class Triggers(GoldSet):
    """An item is an event mention."""

    def __init__(self, index: GoldIndex, items: list[GoldItem]) -> None:
        super().__init__(index, items)
        self._items_by_id = {item.annotation.id: item for item in items}

    @staticmethod
    def list_items(index: GoldIndex, by_entity: bool) -> Iterator[GoldItem]:
        for event in index.events.values():
            yield _build_trigger(index, event, index.keys.get_primary_key(event))

    @staticmethod
    def list_published_items(index: GoldIndex) -> Iterator[GoldItem]:
        for event_id, selected in index.selected_events.items():
            if event_id in index.events and index.is_event_counted(selected.event):
                yield _build_trigger(index, selected.event, selected.token_span)

    def find_candidates(self, item: PredictedItem, heads: Heads) -> list[Candidate]:
        candidates = []
        for event_id, needs in self.index.match_trigger(item.trigger_span).items():
            if gold := self._items_by_id.get(event_id):
                rule = "clitics" if needs else "trigger"
                needs |= WRONG_LABEL * (gold.label != item.label) | EXCLUDED * (not gold.is_counted)
                needs |= WRONG_MODALITY * (gold.modality != item.modality)
                candidates.append(Candidate(gold, needs, rule))
        return candidates

    def iter_evidence(self, item: PredictedItem) -> Iterator[Evidence]:
        span = item.spans[0]
        if span.chars is None:
            yield "no-trigger" if span.text is None else "text-not-found", None
            return
        events = (e for e in self.index.events.values() if do_overlap(e.trigger, span.chars))
        yield "span-overlaps", [gold for e in events if (gold := self._items_by_id.get(e.id))]
        yield "no-such-event", None

    @staticmethod
    def get_ignore_reason(item: PredictedItem, settings: Settings) -> str | None:
        return None if item.has_trigger else "no-trigger"


class Arguments(GoldSet):
    """An item is an event mention, a role and a filler. Its scope is a sentence and event type."""

    label_cause = "wrong-role"

    def __init__(self, index: GoldIndex, items: list[GoldItem]) -> None:
        super().__init__(index, items)
        self._scopes: dict[Hashable, list[GoldItem]] = {
            (index.keys.get_sentence(event), event.type): [] for event in index.events.values()
        }
        self._nearby_mentions: dict[Hashable, list[Mention]] = {}
        for item in items:
            self._scopes.setdefault((item.sentence, item.event_type), []).append(item)

    @staticmethod
    def list_items(index: GoldIndex, by_entity: bool) -> Iterator[GoldItem]:
        for trigger in Triggers.list_items(index, by_entity):
            event = index.events[trigger.annotation.id]
            selected = index.selected_events.get(event.id)
            positions = {s.argument.position for s in selected.arguments} if selected else None
            groups = defaultdict(list)
            for argument in event.arguments:
                if argument.role in TIME_AND_VALUE_ROLES and not index.settings.times_and_values:
                    continue
                mention = argument.mention
                is_selected = positions is None or argument.position in positions
                is_counted = (
                    trigger.is_counted and is_selected and index.is_mention_counted(mention)
                )
                filler = mention.entity_id if by_entity and mention.kind == "entity" else mention.id
                groups[argument.role, filler, is_counted].append(mention)
            for (role, filler, is_counted), mentions in groups.items():
                yield replace(
                    trigger,
                    kind=ARGUMENT,
                    span=index.keys.get_primary_key(mentions[0]),
                    label=role,
                    is_counted=is_counted,
                    mentions=tuple(mentions),
                    filler=filler,
                )

    @staticmethod
    def list_published_items(index: GoldIndex) -> Iterator[GoldItem]:
        for trigger in Triggers.list_published_items(index):
            for selected in index.selected_events[trigger.annotation.id].arguments:
                mention = selected.argument.mention
                if index.settings.pronouns or not mention.is_pronoun:
                    yield replace(
                        trigger,
                        kind=ARGUMENT,
                        span=selected.token_span,
                        label=selected.label,
                        mentions=(mention,),
                        filler=mention.id,
                    )

    def find_candidates(self, item: PredictedItem, heads: Heads) -> list[Candidate]:
        scope = self._scopes.get((item.sentence, item.event_type))
        if not scope:
            return []
        triggers = self.index.match_trigger(item.trigger_span)
        own: list[Candidate] = []
        coreferent: list[Candidate] = []
        for mention, rule, span_needs in self.match_span(item.spans[0], item, heads):
            for gold in scope:
                if gold.mentions[0].entity_id != mention.entity_id:
                    continue
                needs = span_needs if gold.is_counted else span_needs | EXCLUDED
                if gold.label != item.label and not is_same_role(item.label, gold.label):
                    needs |= WRONG_LABEL
                candidates, name = own, rule
                if mention not in gold.mentions:
                    if mention.kind != "entity":
                        continue
                    candidates, name = coreferent, f"coreferent-{rule}"
                    needs |= self.get_coreference_needs(mention, gold)
                trigger_needs = triggers.get(gold.annotation.id, WRONG_TRIGGER)
                candidates.append(Candidate(gold, needs | trigger_needs, name, mention))
                if trigger_needs not in (0, WRONG_TRIGGER):
                    # Where the settings forbid the trigger's span, AI and AC are still earned.
                    candidates.append(Candidate(gold, needs | WRONG_TRIGGER, name, mention))
        own += coreferent
        if len(own) > 1:
            own.sort(key=lambda candidate: candidate.needs & WRONG_TRIGGER)
        return own

    def list_nearby_mentions(self, item: PredictedItem) -> list[Mention]:
        if (key := (item.sentence, item.event_type)) not in self._scopes:
            return []
        if key not in self._nearby_mentions:
            annotated = {gold.mentions[0].entity_id: gold for gold in self._scopes[key]}.values()
            self._nearby_mentions[key] = [m for gold in annotated for m in self._get_chain(gold)]
        return self._nearby_mentions[key]

    def get_repeat_group(self, item: PredictedItem, candidates: Sequence[Candidate]) -> Hashable:
        is_found = item.trigger_span is not None and item.trigger_span.chars is not None
        return item.sentence, is_found and item.trigger, item.event_type, item.label

    def count_repeat_slots(self, item: PredictedItem) -> int:
        """The number of gold events of its type that the trigger of `item` can stand for."""
        if not item.has_trigger:
            scope = self._scopes.get((item.sentence, item.event_type), ())
            return len({gold.annotation.id for gold in scope}) or 1
        event_ids = self.index.match_trigger(item.trigger_span)
        return sum(self.index.events[name].type == item.event_type for name in event_ids) or 1

    def iter_evidence(self, item: PredictedItem) -> Iterator[Evidence]:
        span, document = item.spans[0], self.index.document
        scope = self._scopes.get((item.sentence, item.event_type))
        in_role = [gold for gold in scope or () if is_same_role(item.label, gold.label)]
        if (chars := span.chars) is None:
            text = fold_text(span.text or "")

            def has_text(mention: Mention) -> bool:
                spans = mention.primary_span, mention.extent
                return any(text == fold_text(document.get_text(s)) for s in spans)

            named = [gold for gold in in_role if any(map(has_text, self._get_chain(gold)))]
            yield "coreferent-elsewhere", named
            yield "text-not-found", None
            return

        def list_overlapping(items: Iterable[GoldItem]) -> list[GoldItem]:
            return [
                g for g in items if any(do_overlap(m.extent, chars) for m in self._get_chain(g))
            ]

        yield "span-overlaps", list_overlapping(in_role)
        if event_ids := self.index.match_trigger(item.trigger_span):
            others = (g for g in self.items if g.annotation.id in event_ids)
            if not any(self.index.events[name].type == item.event_type for name in event_ids):
                yield "wrong-type", list_overlapping(others)
        yield "no-such-event" if scope is None else "no-such-argument", None

    @staticmethod
    def get_ignore_reason(item: PredictedItem, settings: Settings) -> str | None:
        is_ignored = item.label in TIME_AND_VALUE_ROLES and not settings.times_and_values
        return "time-or-value" if is_ignored else None

    def _get_chain(self, gold: GoldItem) -> Sequence[Mention]:
        return self.index.coreference.get_chain(gold.mentions[0])
