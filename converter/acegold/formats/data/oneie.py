"""OneIE's files: a sentence to a line, with sentence-relative token indices and exclusive ends."""

from collections.abc import Iterable, Iterator

from acegold.core.records import Document, Line
from acegold.core.selection import (
    SelectedArgument,
    SelectedEvent,
    SelectedMention,
    SelectedSentence,
    join_relation_types,
)


def build_lines(document: Document, sentences: Iterable[SelectedSentence]) -> Iterator[Line]:
    for sentence in sentences:
        yield {
            "doc_id": document.id,
            "sent_id": document.get_sentence_id(sentence.index),
            "sentence": sentence.text,
            "tokens": sentence.tokens,
            "entity_mentions": list(map(build_mention_fields, sentence.mentions)),
            "relation_mentions": [
                {
                    "id": selected.relation.id,
                    "relation_type": selected.relation.type,
                    "relation_subtype": join_relation_types(selected.relation, ":"),
                    "arguments": list(map(build_argument_fields, selected.arguments)),
                }
                for selected in sentence.relations
            ],
            "event_mentions": [
                {
                    **build_event_fields(selected),
                    "arguments": list(map(build_argument_fields, selected.arguments)),
                }
                for selected in sentence.events
            ],
        }


def build_mention_fields(selected: SelectedMention) -> Line:
    mention = selected.mention
    return {
        "id": mention.id,
        "text": selected.text,
        "entity_type": selected.label,
        "mention_type": selected.mention_type,
        "entity_subtype": mention.type if mention.kind == "time" else mention.subtype,
        **build_token_fields(selected),
    }


def build_event_fields(selected: SelectedEvent) -> Line:
    return {
        "id": selected.event.id,
        "event_type": selected.event.type.replace(".", ":", 1),
        "trigger": {"text": selected.text, **build_token_fields(selected)},
    }


def build_token_fields(selected: SelectedMention | SelectedEvent | SelectedArgument) -> Line:
    return {"start": selected.token_span.start, "end": selected.token_span.end}


def build_argument_fields(selected: SelectedArgument) -> Line:
    return {
        "entity_id": selected.argument.mention.id,
        "text": selected.text,
        "role": selected.label,
    }
