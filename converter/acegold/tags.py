"""BIO tags: from the spans of an example, and from a tagger back to predictions."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from acegold import ontology
from acegold.errors import UsageError

__all__ = ["HEAD_TAGS", "TRIGGER_TAGS", "from_tags", "to_predictions", "to_tags"]

_OUTSIDE = "O"

# A start token, an exclusive end token, and a label.
type LabelledSpan = tuple[int, int, str]


def _build_tag_set(labels: Iterable[str]) -> tuple[str, ...]:
    return _OUTSIDE, *(f"{prefix}-{label}" for label in labels for prefix in "BI")


TRIGGER_TAGS = _build_tag_set(ontology.EVENT_TYPES)
HEAD_TAGS = _build_tag_set(ontology.ENTITY_TYPES)


def to_tags(spans: Iterable[LabelledSpan], length: int) -> list[str]:
    """A tag for each token. Of spans that overlap, the longest is tagged, or else the first."""
    tags = [_OUTSIDE] * length
    for start, end, label in sorted(spans, key=lambda span: span[0] - span[1]):
        if tags[start:end].count(_OUTSIDE) == end - start:
            tags[start:end] = [f"B-{label}", *[f"I-{label}"] * (end - start - 1)]
    return tags


def from_tags(tags: Iterable[str]) -> list[LabelledSpan]:
    """The spans that tags mark. An `I-` tag that continues no span of its label starts one."""
    spans: list[LabelledSpan] = []
    for index, tag in enumerate(tags):
        if not isinstance(tag, str) or not (
            tag == _OUTSIDE or (tag[:2] in ("B-", "I-") and tag[2:])
        ):
            raise UsageError(
                f"Tag {index} is not O, B-label or I-label. If it is a class's number, give its "
                "name, as in TRIGGER_TAGS[number]."
            )
        if tag[0] == "I" and spans and spans[-1][1:] == (index, tag[2:]):
            spans[-1] = spans[-1][0], index + 1, tag[2:]
        elif tag != _OUTSIDE:
            spans.append((index, index + 1, tag[2:]))
    return spans


def to_predictions(
    examples: Iterable[Mapping[str, Any]], trigger_tags: Iterable[Sequence[str]]
) -> list[dict[str, Any]]:
    """Predictions for `acegold.score`, from examples and a predicted tag for each of their tokens.

    There is a line for every example, with events or without. A trigger has character offsets.
    """
    lines = []
    for example, tags in zip_longest(examples, trigger_tags):
        if example is None or tags is None:
            more = (
                "lists of tags than examples" if example is None else "examples than lists of tags"
            )
            raise UsageError(f"There are more {more}. Give one list for each example.")
        key = "sentence_id" if "sentence_id" in example else "doc_id"
        starts, ends = example["token_start_chars"], example["token_end_chars"]
        if len(tags) != len(starts):
            raise UsageError(
                f"{example[key]} has {len(starts)} tokens and {len(tags)} tags. Give one tag for "
                "each token, not for each word piece, and O for any that the model did not see."
            )
        events = [
            {
                "event_type": label,
                "trigger": {"start_char": starts[start], "end_char": ends[end - 1]},
            }
            for start, end, label in from_tags(tags)
        ]
        lines.append({key: example[key], "events": events})
    return lines
