"""DyGIE++'s files, a document to a line, and EEQA's, which are the same a sentence to a line.

Token indices are document-wide, and ends are inclusive.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from acegold.core.records import Document, Line, TokenSpan
from acegold.core.selection import Options, SelectedSentence

# EEQA takes each token's first word piece, and crashes on a token that BERT erases.
PLACEHOLDER = "[UNK]"


def build_document_line(
    document: Document, sentences: Sequence[SelectedSentence], options: Options
) -> Line:
    line = {
        "sentences": [sentence.tokens for sentence in sentences],
        "ner": list(map(build_mention_rows, sentences)),
        "relations": list(map(build_relation_rows, sentences)),
        "events": list(map(_build_event_rows, sentences)),
        "_sentence_start": [sentence.first_token for sentence in sentences],
        "doc_key": document.id,
        "dataset": "ace-event",
    }
    for key, is_included, list_clusters in (
        ("clusters", options.entity_coreference, list_entity_clusters),
        ("event_clusters", options.event_coreference, list_event_clusters),
    ):
        if is_included:
            clusters = list_clusters(document, sentences)
            line[key] = [[_get_range(sentences[s.sentence], s) for s in c] for c in clusters]
    return line


def list_entity_clusters(
    document: Document, sentences: Sequence[SelectedSentence]
) -> list[list[TokenSpan]]:
    spans = {m.mention.id: m.token_span for sentence in sentences for m in sentence.mentions}
    mentions = (m for m in document.mentions if m.kind == "entity" and m.id in spans)
    return _build_clusters((mention.entity_id, spans[mention.id]) for mention in mentions)


def list_event_clusters(
    document: Document, sentences: Sequence[SelectedSentence]
) -> list[list[TokenSpan]]:
    spans = {e.event.id: e.token_span for sentence in sentences for e in sentence.events}
    events = (event for event in document.event_mentions if event.id in spans)
    return _build_clusters((event.event_id, spans[event.id]) for event in events)


def build_eeqa_lines(document: Document, sentences: Iterable[SelectedSentence]) -> Iterator[Line]:
    """On native sentences, a token of invisible characters becomes `PLACEHOLDER`."""
    for sentence in sentences:
        tokens = sentence.tokens
        if document.benchmark is None and not all(map(is_visible, tokens)):
            tokens = [token if is_visible(token) else PLACEHOLDER for token in tokens]
        yield {
            "sentence": tokens,
            "s_start": sentence.first_token,
            "ner": build_mention_rows(sentence),
            "relation": build_relation_rows(sentence),
            "event": _build_event_rows(sentence),
        }


@lru_cache(maxsize=2**16)
def is_visible(token: str) -> bool:
    return any(char.isprintable() and char != "\N{REPLACEMENT CHARACTER}" for char in token)


def _get_range(sentence: SelectedSentence, token_span: TokenSpan) -> list[Any]:
    return [sentence.first_token + token_span.start, sentence.first_token + token_span.end - 1]


def build_mention_rows(sentence: SelectedSentence) -> list[Any]:
    return [[*_get_range(sentence, m.token_span), m.label] for m in sentence.mentions]


def build_relation_rows(sentence: SelectedSentence) -> list[Any]:
    return [
        [*(n for a in r.arguments for n in _get_range(sentence, a.token_span)), r.label]
        for r in sentence.relations
    ]


def _build_event_rows(sentence: SelectedSentence) -> list[Any]:
    return [
        [
            [sentence.first_token + selected.token_span.start, selected.event.type],
            *([*_get_range(sentence, a.token_span), a.label] for a in selected.arguments),
        ]
        for selected in sentence.events
    ]


def _build_clusters(members: Iterable[tuple[str, TokenSpan]]) -> list[list[TokenSpan]]:
    """The spans of each entity or event that has more than one."""
    clusters = defaultdict(list)
    for owner_id, span in members:
        clusters[owner_id].append(span)
    return [spans for spans in clusters.values() if len(spans) > 1]
