"""TextEE's files, which are OneIE's with a token span for each argument."""

from collections.abc import Iterable, Iterator

from acegold.core.records import Document, Line
from acegold.core.selection import (
    SelectedArgument,
    SelectedEvent,
    SelectedMention,
    SelectedSentence,
)
from acegold.formats.data import oneie

_LANGUAGE_CODES = {"english": "en", "chinese": "zh", "arabic": "ar"}


def build_lines(document: Document, sentences: Iterable[SelectedSentence]) -> Iterator[Line]:
    for sentence in sentences:
        yield {
            "doc_id": document.id,
            "wnd_id": document.get_sentence_id(sentence.index),
            "text": sentence.text,
            "lang": _LANGUAGE_CODES[document.language],
            "tokens": sentence.tokens,
            "entity_mentions": list(map(_build_mention, sentence.mentions)),
            "event_mentions": list(map(_build_event, sentence.events)),
            "relation_mentions": [
                {
                    "id": selected.relation.id,
                    "relation_type": selected.relation.type,
                    "relation_subtype": selected.relation.subtype,
                    "arguments": list(map(_build_argument, selected.arguments)),
                }
                for selected in sentence.relations
            ],
        }


def _build_mention(selected: SelectedMention) -> Line:
    value = selected.mention.value
    return oneie.build_mention_fields(selected) | ({"value": value} if value else {})


def _build_event(selected: SelectedEvent) -> Line:
    family, _, subtype = selected.event.type.partition(".")
    return {
        **oneie.build_event_fields(selected),
        "event_main_type": family,
        "event_subtype": subtype,
        "arguments": list(map(_build_argument, selected.arguments)),
    }


def _build_argument(selected: SelectedArgument) -> Line:
    return oneie.build_argument_fields(selected) | oneie.build_token_fields(selected)
