"""Invariants of every example, checked against the tables."""

from collections import Counter

import acegold
from acegold.gold.columns import SPAN_PARTS

_TABLES = {
    "mentions": ("mentions", "mention_id"),
    "relations": ("relation_mentions", "relation_mention_id"),
    "events": ("event_mentions", "event_mention_id"),
}


def iter_annotations(example):
    """Each record in an example, with its table and its key there."""
    for name, (table, key) in _TABLES.items():
        for record in example[name]:
            yield table, record[key], record
            for argument in record.get("arguments", ()):
                argument_table = "arguments" if name == "events" else "relation_arguments"
                yield argument_table, (record[key], argument["position"]), argument


def count_annotations(examples):
    return Counter(table for example in examples for table, _, _ in iter_annotations(example))


def get_spans(record):
    return {name: value for name, value in record.items() if isinstance(value, dict)}


def check_spans(example, *, is_native=True):
    """Check each span's characters and tokens. Returns the count of spans with wider tokens."""
    text, base_offset, inexact_count = example["text"], example.get("start_char", 0), 0
    for _, _, record in iter_annotations(example):
        for name, span in get_spans(record).items():
            start, end, first, last = (span[part] for part in SPAN_PARTS[1:])
            if first is None:
                assert not is_native
                continue
            assert text[start - base_offset : end - base_offset] == span["text"]
            covered = example["token_start_chars"][first], example["token_end_chars"][last - 1]
            if covered != (start, end):
                assert name == "ud_head" or not is_native
                assert covered[0] <= start < end <= covered[1]
                inexact_count += 1
            elif is_native:
                assert "".join(example["tokens"][first:last]) == "".join(span["text"].split())
    return inexact_count


def check_against_tables(gold, examples):
    """A key of a sentence's example has the value of the column of that name."""
    keys = dict(_TABLES.values()) | {"sentences": "sentence_id"}
    rows = {(table, row[key]): row for table, key in keys.items() for row in gold.rows(table)}
    for table, key in (("arguments", "event"), ("relation_arguments", "relation")):
        rows |= {(table, (r[f"{key}_mention_id"], r["position"])): r for r in gold.rows(table)}
    for example in examples:
        for table, key, record in [
            ("sentences", example["sentence_id"], example),
            *iter_annotations(example),
        ]:
            flat = dict(record)
            for name, span in record.items():
                if f"{name}_text" in rows[table, key]:
                    flat |= {f"{name}_{part}": span and span[part] for part in SPAN_PARTS}
            common_keys = flat.keys() & rows[table, key].keys()
            assert len(common_keys) > 5
            assert {name: flat[name] for name in common_keys} == {
                name: rows[table, key][name] for name in common_keys
            }


def check_dataset(dataset, gold, level="sentence", **options):
    """Each split of `dataset` equals the gold's examples of that split."""
    expected = {}
    for example in gold.examples(level, **options):
        expected.setdefault(example["split"].replace("dev", "validation"), []).append(example)
    assert {name: part.to_list() for name, part in dataset.items()} == expected


def score_own_tags(gold, level="sentence"):
    """TC for the gold's trigger tags, sent back as predictions."""
    examples = list(gold.examples(level))
    lines = acegold.tags.to_predictions(examples, (example["trigger_tags"] for example in examples))
    return acegold.score(gold, lines, split="all").scores["TC"]
