"""Align an event. An argument takes the occurrence that is nearest its trigger."""

from collections.abc import Hashable

from msgspec.structs import replace

from acegold.formats.records import (
    PredictedEvent,
)
from acegold.scoring.align.aligned import AlignedPrediction, Occurrence, Placement
from acegold.scoring.align.locator import Locator, RecordContext
from acegold.scoring.align.text_search import fold_text
from acegold.scoring.items import AlignedSpan, PredictedItem
from acegold.scoring.tasks import ARGUMENT, TRIGGER


def add_event(locator: Locator, event: PredictedEvent, context: RecordContext, number: int) -> None:
    labels, given, trigger = locator.options.labels, context.given, event.trigger
    default_type = given.event_type if given else ""
    event_type = labels.event_types[event.event_type or default_type]
    modality = labels.modalities[event.modality] if event.modality else None
    anchors: list[tuple[int | None, AlignedSpan]] = []
    if given:
        anchors = [(given.sentence, given.span)]
    elif trigger:
        anchors = locator.resolve_anchor(trigger, context, "trigger")
    is_absent = not anchors and (trigger is None or trigger.is_placeholder)
    if not anchors:
        text = trigger.text if trigger else None
        key = context.sentence, number if text is None else text
        anchors = [(context.sentence, AlignedSpan(None, key, text))]
    occurrences = []
    for sentence, span in anchors:
        item = PredictedItem(
            TRIGGER,
            sentence,
            span.key,
            event_type,
            event_type,
            span.key,
            modality,
            line=context.line,
            number=number,
            spans=(span,),
            trigger_span=span,
            is_repeat=trigger is not None and trigger.is_repeat,
            has_trigger=context.record.has_triggers,
        )
        occurrences.append(_align_arguments(locator, event, item, context))
    if is_absent and not occurrences[0][0].arguments and _has_placeholder(event):
        return
    index, item = locator.take_occurrence([occurrence.item for occurrence, _ in occurrences])
    is_ambiguous = len(occurrences) > 1 or any(
        len(items) > 1 for items in occurrences[0][0].arguments
    )
    locator.result.predictions.append(
        AlignedPrediction(
            Placement(item, occurrences[index][1]),
            [occurrence for occurrence, _ in occurrences] if is_ambiguous else (),
            context.record.address.event_mention_id,
        )
    )


def _align_arguments(
    locator: Locator, event: PredictedEvent, trigger: PredictedItem, context: RecordContext
) -> tuple[Occurrence, list[PredictedItem]]:
    """All occurrences of the arguments of `event` at `trigger`, and the nearest of each."""
    is_own_sentence = context.sentence is None and context.tokens is None
    bounds = locator.get_bounds(trigger.sentence) if is_own_sentence else context.bounds
    alternatives, nearest = [], []
    seen_texts: set[Hashable] = set()
    for position, argument in enumerate(event.arguments):
        predicted, role = argument.span, locator.options.labels.roles[argument.role]
        spans = locator.resolve_span(predicted, context, f"arguments[{position}]", bounds)
        if not spans and predicted.is_placeholder:
            continue
        spans = spans or [AlignedSpan(None, (trigger.sentence, predicted.text), predicted.text)]
        index = locator.resolver.find_nearest(spans, trigger.trigger_span) if spans[1:] else 0
        is_repeat = predicted.is_repeat
        if (text := spans[index].text) is not None:
            # Equal texts in one role are one span, even where it could name two entities.
            is_repeat = (key := (role, fold_text(text), spans[index].key)) in seen_texts
            seen_texts.add(key)
        items = [
            replace(
                trigger,
                kind=ARGUMENT,
                span=span.key,
                label=role,
                spans=(span,),
                is_repeat=is_repeat,
            )
            for span in spans
        ]
        alternatives.append(items)
        nearest.append(items[index])
    return Occurrence(trigger, alternatives), nearest


def _has_placeholder(event: PredictedEvent) -> bool:
    spans = [event.trigger, *(argument.span for argument in event.arguments)]
    return any(span and span.is_placeholder for span in spans)
