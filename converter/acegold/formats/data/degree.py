"""DEGREE's files: OneIE's, with `wnd_id` and the coreference clusters within each sentence."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from acegold.core.records import Document, Line, SourceDocument, TokenSpan
from acegold.core.selection import SelectedArgument, SelectedSentence
from acegold.formats.data import dygiepp, oneie

# By sentence index: each cluster's index in the document, with its members in that sentence.
type _SentenceClusters = Mapping[int, Mapping[int, Sequence[TokenSpan]]]


def build_lines_with_ids(
    document: Document, sentences: Sequence[SelectedSentence]
) -> Iterator[Line]:
    """`degree-e+`'s lines, which have ACE's IDs."""
    assert isinstance(document, SourceDocument)
    participants = {event.id: event.participants for event in document.events}
    for sentence, line in zip(sentences, oneie.build_lines(document, sentences), strict=True):
        entities, events = defaultdict(list), defaultdict(list)
        for mention, fields in zip(sentence.mentions, line["entity_mentions"], strict=True):
            entities[mention.mention.entity_id].append(fields)
        for event, fields in zip(sentence.events, line["event_mentions"], strict=True):
            events[event.event.event_id].append(fields)
        yield line | {
            "wnd_id": line["sent_id"],
            "entity_coreference": [
                {"id": entity_id, "entities": members}
                | {key: members[0][key] for key in ("entity_type", "entity_subtype")}
                for entity_id, members in entities.items()
                if len(members) > 1
            ],
            "event_coreference": [
                {
                    "id": event_id,
                    "events": members,
                    # The script reads a stale loop variable: the sentence's last event.
                    "event_type": line["event_mentions"][-1]["event_type"],
                    "event_arguments(entity_base)": [
                        {"entity_id": participant.entity_id, "role": participant.role}
                        for participant in participants[event_id]
                        if participant.entity_id in _find_entity_ids(members)
                    ],
                }
                for event_id, members in events.items()
                if len(members) > 1
            ],
            "sentence_starts": [0],
        }


def _find_entity_ids(events: Sequence[Line]) -> set[str]:
    """The script derives an entity's ID from its mention's."""
    return {a["entity_id"].rsplit("-", 1)[0] for event in events for a in event["arguments"]}


def build_lines_without_ids(
    document: Document, sentences: Sequence[SelectedSentence]
) -> Iterator[Line]:
    """`degree-e`'s lines. They are made from DyGIE++'s files, so their IDs are positions."""
    entity_clusters = _group_by_sentence(dygiepp.list_entity_clusters(document, sentences))
    event_clusters = _group_by_sentence(dygiepp.list_event_clusters(document, sentences))
    for sentence in sentences:
        yield _build_line_without_ids(document, sentence, entity_clusters, event_clusters)


def _build_line_without_ids(
    document: Document,
    sentence: SelectedSentence,
    entity_clusters: _SentenceClusters,
    event_clusters: _SentenceClusters,
) -> Line:
    window_id = document.get_sentence_id(sentence.index)
    mentions = [
        {
            "id": f"{window_id}-E{index}",
            "start": mention.token_span.start,
            "end": mention.token_span.end,
            "entity_type": mention.label,
            "mention_type": mention.mention_type,
            "text": mention.text,
        }
        for index, mention in enumerate(sentence.mentions)
    ]
    # Arguments and cluster members are looked up by span. Of two on one span, the later wins.
    mentions_by_span = dict(zip((m.token_span for m in sentence.mentions), mentions, strict=True))

    def build_arguments(arguments: Sequence[SelectedArgument]) -> list[Line]:
        return [
            {"entity_id": mentions_by_span[a.token_span]["id"], "text": a.text, "role": a.label}
            for a in arguments
        ]

    events = [
        {
            "event_type": event.event.type.replace(".", ":"),
            "id": f"{window_id}-EV{index}",
            "trigger": {
                "start": event.token_span.start,
                "end": event.token_span.end,
                "text": event.text,
            },
            "arguments": build_arguments(event.arguments),
        }
        for index, event in enumerate(sentence.events)
    ]
    events_by_span = dict(zip((e.token_span for e in sentence.events), events, strict=True))
    return {
        "doc_id": document.id,
        "wnd_id": window_id,
        "entity_mentions": mentions,
        "relation_mentions": [
            {
                "relation_type": relation.relation.type,
                "id": f"{window_id}-R{index}",
                "arguments": build_arguments(relation.arguments),
            }
            for index, relation in enumerate(sentence.relations)
        ],
        "event_mentions": events,
        "entity_coreference": [
            {"id": f"{window_id}-CE{index}", "entities": [mentions_by_span[s] for s in spans]}
            for index, spans in entity_clusters[sentence.index].items()
            if len(spans) > 1
        ],
        "event_coreference": [
            {"id": f"{window_id}-CEV{index}", "events": [events_by_span[s] for s in spans]}
            for index, spans in event_clusters[sentence.index].items()
            if len(spans) > 1
        ],
        "tokens": sentence.tokens,
        "sentence": sentence.text,
        "sentence_starts": [0],
    }


def _group_by_sentence(clusters: Sequence[Sequence[TokenSpan]]) -> _SentenceClusters:
    groups: dict[int, dict[int, list[TokenSpan]]] = defaultdict(dict)
    for index, cluster in enumerate(clusters):
        for span in cluster:
            groups[span.sentence].setdefault(index, []).append(span)
    return groups
