"""Predictions made from the gold tables."""

from collections import defaultdict
from itertools import product

from acegold.scoring.settings import EVENT_PROPERTIES, build_settings, check_options

MATCHING = [
    {"coref": coref, "span_match": match}
    for coref, match in product(
        ("none", "sentence", "document"), ("extent", "ace-head", "dual-head")
    )
]
FILTERS = [
    *({"split": split} for split in ("train", "dev", "test")),
    *({"modality": label} for label in ("asserted", "other")),
    {"modality": "other", "excluded": "ignore"},
    {"polarity": "positive", "genericity": "specific", "tense": "past"},
    {"event_types": "huang-top-5"},
    {"event_types": "huang-unseen"},
    {"pronouns": False},
    {"times_and_values": True},
    {"times_and_values": True, "coref": "none", "span_match": "extent", "pronouns": False},
    {"sections": "body"},
    {"sections": "all"},
]
SETTINGS = [{"split": "all", **settings} for settings in MATCHING + FILTERS]


def make_predictions(gold, span="ace_head", by_text=False, swap=False, keep=lambda row: True):
    """Each event mention as a prediction. `swap` names another mention in the sentence if any."""

    def format_span(row, name):
        name = name if row[f"{name}_text"] else "extent"
        parts = ("text",) if by_text else ("start_char", "end_char")
        return {part: row[f"{name}_{part}"] for part in parts}

    mentions = {row["mention_id"]: row for row in gold.rows("mentions")} if swap else {}
    arguments = defaultdict(list)
    for row in filter(keep, gold.rows("arguments")):
        others = [name for name in row["sentence_coref_mention_ids"] if name != row["mention_id"]]
        mention = mentions[others[0]] if swap and others else row
        arguments[row["event_mention_id"]].append(
            {"role": row["role"], **format_span(mention, span)}
        )
    id_column = "sentence_id" if by_text else "doc_id"
    return [
        {
            id_column: row[id_column],
            "event_type": row["event_type"],
            "trigger": format_span(row, "trigger"),
            "arguments": arguments[row["event_mention_id"]],
        }
        for row in filter(keep, gold.rows("event_mentions"))
    ]


def make_filtered_predictions(gold, options, by_text=False):
    """The gold as predictions, with only what the settings count."""
    settings = build_settings(check_options(options))

    def keep(row):
        return (
            settings.split in ("all", row["split"])
            and all(
                getattr(settings, name) in ("all", row[name].lower()) for name in EVENT_PROPERTIES
            )
            and row["event_type"] in (settings.event_types or [row["event_type"]])
            and (settings.pronouns or row.get("mention_type") != "PRO")
            and (settings.times_and_values or row.get("kind", "entity") == "entity")
        )

    span = "extent" if settings.span_match == "extent" else "ace_head"
    return make_predictions(gold, span, by_text, keep=keep)
