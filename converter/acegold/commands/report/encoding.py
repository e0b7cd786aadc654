"""Encode cards so that a page with very many opens and filters quickly. `data.js` decodes them.

A card, an argument and a case are each split in two. Its *labels* are the fields that filters and
tables read. Few combinations occur, so each is stored once, and a filter tests it once. Its
*details* are the other fields, which the page parses only when it shows the card.
"""

import json
from collections import Counter
from collections.abc import Hashable, Iterable

from acegold.gold.columns import Row

_LABEL_FIELDS = {
    "cards": ("task", "is_gold", "split", "genre", "type", "modality", "heads_differ"),
    "arguments": ("role", "heads_differ"),
    "cases": (
        *("system", "kind", "type", "role", "predicted_label", "gold_label"),
        *("outcome", "outcomes", "cause", "rule", "alone"),
        *("gold_mention_type", "predicted_mention_type", "nesting"),
    ),
}
_DETAIL_FIELDS = {
    "cards": ("start", "trigger", "polarity", "genericity", "tense"),
    "arguments": ("mentions", "elsewhere"),
    "cases": ("line", "predicted", "gold"),
}
# The fields of a card that are lists of rows.
_CHILDREN = ("arguments", "cases")
# A model's text can contain a lone surrogate, which msgspec refuses to encode.
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


def encode_json(value: object) -> str:
    """JSON for a script element, in which only `<` can start markup."""
    return _ENCODER.encode(value).replace("<", "\\u003c")


class CardEncoder:
    """Collects the cards of documents, which may be added in any order."""

    def __init__(self) -> None:
        self._label_indices: dict[str, dict[tuple[Hashable, ...], int]] = {
            name: {} for name in _LABEL_FIELDS
        }
        self._label_counts = {name: Counter[int]() for name in _LABEL_FIELDS}
        self._documents: dict[str, tuple[str, str]] = {}

    def add_document(self, doc_id: str, language: str, cards: Iterable[Row]) -> None:
        entries, lines = [], []
        for card in cards:
            label_index = self._intern_labels("cards", card, language)
            children = (
                [self._intern_labels(name, row, language) for row in card[name]]
                for name in _CHILDREN
            )
            entries.append(
                [card["id"], card["sentence_index"], card["text"], label_index, *children]
            )
            details = ([_get_details(name, row) for row in card[name]] for name in _CHILDREN)
            lines.append(encode_json([_get_details("cards", card), *details]) + "\n")
        self._documents[doc_id] = encode_json([doc_id, entries]), "".join(lines)

    def encode_index(self) -> str:
        """What search and the filters need of each document's cards, in order of document ID."""
        return f"[{','.join(self._documents[doc_id][0] for doc_id in sorted(self._documents))}]"

    def encode_details(self) -> str:
        """A line of JSON for each card, in the order of the index."""
        return "".join(self._documents[doc_id][1] for doc_id in sorted(self._documents))

    def build_tables(self) -> Row:
        """For each kind of row: its field names, and each combination of labels with its count."""
        return {
            name: {
                "label_fields": ("count", "language", *_LABEL_FIELDS[name]),
                "detail_fields": _DETAIL_FIELDS[name],
                "labels": [(self._label_counts[name][i], *key) for key, i in indices.items()],
            }
            for name, indices in self._label_indices.items()
        }

    def _intern_labels(self, name: str, row: Row, language: str) -> int:
        indices = self._label_indices[name]
        index = indices.setdefault((language, *map(row.get, _LABEL_FIELDS[name])), len(indices))
        self._label_counts[name][index] += 1
        return index


def _get_details(name: str, row: Row) -> list[object]:
    return list(map(row.get, _DETAIL_FIELDS[name]))
