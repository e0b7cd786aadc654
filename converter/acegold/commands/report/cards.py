"""Cards: a passage of a document, with the cases of one event, or of its entities or relations.

Offsets count code points of the document. A card's `start` is the offset of its `text`.
"""

from collections.abc import Iterable
from typing import NamedTuple

from acegold.commands.report.cases import TASKS, Phrase
from acegold.commands.stats.analyses import heads_differ
from acegold.core.coreference import CoreferenceIndex
from acegold.core.records import Document, EventMention, Mention, Offsets, Span, parse_sentence_id
from acegold.gold.columns import Row

_EVENT_PROPERTIES = ("modality", "polarity", "genericity", "tense")


class _MentionSpans(NamedTuple):
    extent: Offsets
    ace_head: Offsets | None
    ud_head: Offsets | None
    coordination: bool | None


def build_cards(document: Document, cases: Iterable[Row]) -> list[Row]:
    """A card for each event mention, and for the `cases` that belong to none, in text order."""
    coreference = CoreferenceIndex(document)
    cards = {e.id: _build_event_card(document, e, coreference) for e in document.event_mentions}
    for case in cases:
        if case["card"] not in cards:
            cards[case["card"]] = _build_case_card(document, case)
        card = cards[case["card"]]
        sides = {
            name: case[name] and [_compact_phrase(phrase, card) for phrase in case[name]]
            for name in ("predicted", "gold")
        }
        card["cases"].append(case | sides)
    return sorted(cards.values(), key=lambda card: card["trigger"] or (card["start"],))


def _build_case_card(document: Document, case: Row) -> Row:
    """The card of a `case` that belongs to no event mention."""
    _, index = parse_sentence_id(case["sentence_id"] or "") or (None, None)
    task = TASKS[case["kind"]]
    phrases = (*(case["predicted"] or ()), *(case["gold"] or ()))
    # A coreferent mention can be far from the sentence, so only the first phrase widens a card.
    phrases = phrases if index is None else phrases[:1]
    offsets = [offset for p in phrases for offset in (p.start, p.end) if offset is not None]
    card = _build_card(document, case["card"], index, offsets)
    return card | {"task": task, "type": case["type"] if task == "events" else None}


def _compact_phrase(phrase: Phrase, card: Row) -> list[object]:
    """The span if `card` has its text, or else the text. Any entity type follows."""
    text, start, end, entity_type = phrase
    first, last = card["start"], card["start"] + len(card["text"])
    is_in_card = start is not None and end is not None and first <= start and end <= last
    return [(start, end) if is_in_card else text, *filter(None, [entity_type])]


def _build_event_card(
    document: Document, event: EventMention, coreference: CoreferenceIndex
) -> Row:
    index = document.get_sentence_index(event)
    arguments, offsets = [], [event.trigger.start, event.trigger.end]
    for argument in event.arguments:
        mention = argument.mention
        others = (m for m in coreference.get_sentence_chain(mention, index) if m is not mention)
        mentions = [_get_mention_spans(document, m) for m in (mention, *others)]
        for spans in mentions:
            offsets += *spans.extent, *(spans.ace_head or ())
        arguments.append(
            {
                "role": argument.role,
                "heads_differ": heads_differ(*mentions[0][1:]),
                "mentions": mentions,  # Its own, then the coreferent ones in the sentence.
                "elsewhere": len(coreference.get_chain(mention)) - len(mentions),
            }
        )
    return _build_card(document, event.id, index, offsets) | {
        "is_gold": True,
        "task": "events",
        "type": event.type,
        **{name: getattr(event, name) for name in _EVENT_PROPERTIES},
        "heads_differ": any(argument["heads_differ"] for argument in arguments),
        "trigger": _get_offsets(event.trigger),
        "arguments": arguments,
    }


def _build_card(document: Document, card_id: str, index: int | None, offsets: list[int]) -> Row:
    """An empty card on sentence `index`, widened to `offsets`: a benchmark's can cut a span."""
    if index is not None:
        offsets = [*offsets, document.sentences[index].start, document.sentences[index].end]
    start, end = min(offsets, default=0), max(offsets, default=0)
    return {
        "id": card_id,
        "sentence_index": index,
        "start": start,
        "text": document.text[start:end],
        "split": document.split,
        "genre": document.genre or "unknown",
        "trigger": None,
        "arguments": [],
        "cases": [],
    }


def _get_mention_spans(document: Document, mention: Mention) -> _MentionSpans:
    ud_head, coordination = document.get_ud_head(mention)
    ace_offsets, ud_offsets = (_get_offsets(s) if s else None for s in (mention.head, ud_head))
    return _MentionSpans(_get_offsets(mention.extent), ace_offsets, ud_offsets, coordination)


def _get_offsets(span: Span) -> Offsets:
    return span.start, span.end
