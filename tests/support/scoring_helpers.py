"""Build predictions for the document `D` of `tests/scoring/conftest.py`, and read results."""

import json

import acegold


def build_event(event_type, trigger, *arguments, **address):
    return {
        **(address or {"doc_id": "D"}),
        "event_type": event_type,
        "trigger": {"text": trigger},
        "arguments": [{"role": role, "text": text} for role, text in arguments],
    }


def score_lines(gold, *events, **settings):
    return acegold.score(gold, events, split="all", **settings)


def get_counts(result, metric="AC"):
    actual = result.scores[metric]
    return actual.matched, actual.predicted, actual.gold


def list_predicted_rows(result, kind="argument"):
    return [row for row in result.details if row.kind == kind and row.line]


MET = {"event_type": "meet", "trigger": "met", "arguments": {"Entity": ["she", "sailors"]}}


REPLY = json.dumps(MET)
