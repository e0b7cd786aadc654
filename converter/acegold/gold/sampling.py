"""Draw sentences for each event type, for few-shot prompts."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from heapq import nsmallest

import msgspec

from acegold import ontology
from acegold.errors import UsageError
from acegold.gold.columns import Row
from acegold.gold.examples import ExampleBuilder, select_documents
from acegold.gold.store import GoldStore
from acegold.gold.view import read_documents


def sample_examples(
    store: GoldStore,
    k: int,
    seed: int,
    split: str,
    event_types: str | Iterable[str] | None,
    split_scheme: str | None,
    items: str,
) -> list[Row]:
    """What `Gold.sample_examples` returns."""
    if not isinstance(k, int) or k < 0:
        raise UsageError(f"k must be an integer that is at least 0, not {k!r}.")
    types = (
        ontology.EVENT_TYPES if event_types is None else ontology.select_event_types(event_types)
    )
    scheme, splits = select_documents(store, split, split_scheme, items)
    # By event type: the document ID of each sentence that has such an event.
    candidates: dict[str, dict[str, str]] = defaultdict(dict)
    for document in read_documents(store, splits, scheme, without=("tokens", "ud_heads")):
        builder = ExampleBuilder(document, items)
        for event in builder.document.event_mentions:
            if sentence_id := builder.get_sentence_id(event.id):
                candidates[event.type][sentence_id] = document.id
    sample = {
        sentence_id: candidates[event_type][sentence_id]
        for event_type in types
        for sentence_id in _draw_ids(candidates[event_type], k, f"{seed} {event_type}")
    }
    examples = {
        example.sentence_id: example
        for document in read_documents(store, set(sample.values()), scheme)
        for example in ExampleBuilder(document, items).build_examples("sentence")
        if example.sentence_id in sample
    }
    return [msgspec.to_builtins(examples[sentence_id]) for sentence_id in sample]


def _draw_ids(ids: Iterable[str], k: int, seed: str) -> list[str]:
    """Unlike `random.sample`, ranking by hash is the same in every version of Python."""
    return nsmallest(k, ids, key=lambda name: hashlib.sha256(f"{seed} {name}".encode()).digest())
