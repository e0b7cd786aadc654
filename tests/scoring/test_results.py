"""What a result reports besides its scores."""

import json
from collections import Counter
from dataclasses import fields
from pathlib import Path

import pytest

import acegold
from acegold.scoring import CAUSES, RULES, Detail, Settings
from gold_predictions import make_predictions
from scoring_helpers import build_event, get_counts, list_predicted_rows, score_lines


def test_nothing_is_dropped_silently(gold):
    result = score_lines(
        gold, build_event("Dance", "met", ("Partner", "she")), build_event("die", "x", doc_id="Z")
    )
    assert "('Z')" in result.notes[0]
    assert result.notes[1].startswith("Unknown label, so wrong: 1 predicted event and 1 argument")
    assert get_counts(result) == (0, 1, 8)
    outside = acegold.score(gold, [build_event("meet", "met")])
    assert (outside.scores["TC"].f1, get_counts(outside, "TC")) == (0, (0, 0, 0))
    assert "outside the split" in outside.notes[0]
    assert [row.rule for row in outside.details] == ["outside-split"]


def test_the_notes_count_what_was_not_found_or_not_predicted(gold, demo):
    lost = score_lines(gold, build_event("meet", "talked", ("Entity", "x"), ("Entity", "y")))
    assert "1 predicted event and 2 arguments" in lost.notes[0]
    assert score_lines(gold).notes == ("There are no predicted events.",)
    misnamed = {"doc_id": "D", "event_type": "meet", "trigger": "met", "Arguments": []}
    assert "No predicted event has arguments" in score_lines(gold, misnamed).notes[0]
    english = make_predictions(demo, keep=lambda row: row["language"] == "english")
    assert "no predictions for Arabic and Chinese" in score_lines(demo, *english).notes[-1]
    assert score_lines(demo, *make_predictions(demo), language="chinese").by_language.keys() == {
        "chinese"
    }


def test_scores_by_modality_and_of_a_predicted_modality(gold):
    met, sued = (
        build_event(*arguments) | {"modality": "asserted"}
        for arguments in (("meet", "met"), ["sue"] * 2)
    )
    result = score_lines(gold, met, sued, build_event("die", "slept"))
    assert (result.modality.matched, result.modality.predicted, result.modality.gold) == (1, 3, 4)
    actual = {label: scores["TC"] for label, scores in result.by_modality.items()}
    assert {label: (s.matched, s.predicted, s.gold) for label, s in actual.items()} == {
        "Asserted": (1, 2, 3),
        "Other": (0, 0, 1),
    }
    mistyped = score_lines(gold, build_event("die", "met"))
    assert mistyped.modality is None
    assert [scores["TI"].matched for scores in mistyped.by_modality.values()] == [1, 0]


def test_the_breakdowns_add_up_to_the_scores(demo):
    result = score_lines(demo, *make_predictions(demo, "extent")[::2] * 2, span_match="ace-head")
    whole = Counter(dict(enumerate(get_counts(result))))
    for table in (result.by_genre, result.by_language, result.by_event_type, result.by_role):
        parts = [item["AC"] for item in table.values()]
        assert len(parts) > 2
        assert (
            sum((Counter({0: s.matched, 1: s.predicted, 2: s.gold}) for s in parts), Counter())
            == whole
        )
    assert tuple(
        map(sum, zip(*(d["AC"] for d in result.by_document.values()), strict=True))
    ) == get_counts(result)
    assert sum(result.causes["argument"]["miss"].values()) == whole[2] - whole[0]


@pytest.mark.parametrize(
    ("prediction", "settings", "cause", "near"),
    [
        (build_event("die", "met"), {}, "wrong-type", "met"),
        (build_event("meet", "she met"), {}, "span-overlaps", "met"),
        (build_event("meet", "slept"), {}, "no-such-event", None),
        (build_event("meet", "talked"), {}, "text-not-found", None),
        (build_event("sue", "sue"), {"modality": "asserted"}, "excluded", "sue"),
        (build_event("meet", "met", ("Place", "sailors")), {}, "wrong-role", "sailors"),
        (build_event("die", "met", ("Victim", "sailors")), {}, "wrong-type", "sailors"),
        (
            build_event("meet", "met", ("Entity", "sailors on Monday")),
            {},
            "span-overlaps",
            "sailors",
        ),
        (build_event("meet", "met", ("Entity", "her")), {}, "coreferent-elsewhere", "she"),
        (
            build_event("meet", "met", ("Entity", "Ilsa Marrow")),
            {"coref": "none"},
            "coreferent-elsewhere",
            "she",
        ),
        (build_event("meet", "met", ("Entity", "said")), {}, "no-such-argument", None),
        (build_event("meet", "met", ("Entity", "she")), {"pronouns": False}, "excluded", "she"),
        (build_event("die", "met", ("Victim", "Ilsa Marrow")), {}, "wrong-type", "she"),
        (build_event("meet", "slept", ("Entity", "gang")), {}, "no-such-event", None),
    ],
)
def test_every_error_has_a_cause_and_the_gold_that_it_nearly_matched(
    gold, prediction, settings, cause, near
):
    result = score_lines(gold, prediction, **settings)
    row = list_predicted_rows(result, "argument" if prediction["arguments"] else "trigger")[0]
    assert (row.outcome, row.cause, row.near_text) == ("false-positive", cause, near)
    assert result.causes[row.kind]["false-positive"] == {cause: 1}
    misses = {item.item: item for item in result.details if item.outcome == "miss"}
    if miss := misses.pop(row.near_item, None):
        assert (miss.cause, miss.near_prediction, miss.near_text) == (cause, 1, row.text)
    assert (miss is None) == (near is None or cause == "excluded")
    assert {item.cause for item in misses.values() if item.kind == row.kind} == {"not-predicted"}


def test_a_second_prediction_of_one_item_is_a_repeat(gold):
    rows = list_predicted_rows(
        score_lines(gold, build_event("meet", "met"), build_event("meet", "met")), "trigger"
    )
    assert [(row.outcome, row.cause) for row in rows] == [
        ("hit", None),
        ("false-positive", "repeat"),
    ]


def test_the_docs_name_every_cause_rule_and_field():
    page = (Path(__file__).parents[2] / "docs" / "scoring-reference.md").read_text(encoding="utf-8")
    names = [*CAUSES, *RULES, *(column.name for column in fields(Detail))]
    assert [name for name in names if f"`{name.removeprefix('near_')}`" not in page] == []


def test_details_replace_only_earlier_details(gold, run_cli, tmp_path):
    line = json.dumps(build_event("meet", "met"))
    for name in ("in", "other"):
        (tmp_path / name).write_text(line)
    arguments = ["score", gold.path, tmp_path / "in", "--split", "all", "--details"]
    assert [
        run_cli(*arguments, tmp_path / name).exit_code for name in ("other", "in", "new", "new")
    ] == [
        6,
        6,
        0,
        0,
    ]
    assert (tmp_path / "other").read_text() == (tmp_path / "in").read_text() == line


def test_the_signature_names_every_setting_and_the_gold(gold):
    parts = dict(part.split(":") for part in score_lines(gold, tense="past").signature.split("|"))
    settings = {column.name.replace("_", "-") for column in fields(Settings)} - {
        "preset",
        "split-scheme",
    }
    others = {"scheme", "documents", "segmentation", "compared-by", "heads", "input", "gold"}
    assert parts.keys() == settings | others | {"acegold"}
    assert (parts["tense"], parts["input"]) == ("past", gold.manifest.input_sha256[:8])
    assert "triggers:given" in score_lines(gold, {"event_mention_id": "D-EV1-1"}).signature


def test_the_hit_goes_to_the_argument_whose_trigger_is_right(gold):
    early, right = (build_event("meet", word, ("Entity", "she")) for word in ("said", "met"))
    rows = list_predicted_rows(score_lines(gold, early | {"sentence_id": "D-4"}, right))
    assert [row.metrics for row in rows] == [(), ("AI", "AC", "AI+", "AC+")]
