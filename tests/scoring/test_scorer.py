"""Settings, models and older gold."""

import hashlib
import json
import pickle
import shutil
from pathlib import Path

import pytest

import acegold
from acegold.errors import ModelError, UsageError
from gold_predictions import make_predictions
from scoring_helpers import MET, build_event, get_counts, score_lines


@pytest.mark.parametrize(
    "settings",
    [
        {"coref": "yes"},
        {"corefs": "none"},
        {"event_types": "dance"},
        {"preset": "textee", "coref": "none"},
    ],
)
def test_unknown_or_contradictory_settings_are_refused(gold, settings):
    with pytest.raises(UsageError):
        score_lines(gold, **settings)


def test_gold_without_ud_heads_is_scored_without_them_and_says_so(convert_and_load):
    gold = convert_and_load(acegold.DEMO)
    result = score_lines(gold, *make_predictions(gold))
    assert result.scores["AC"].f1 == 100
    assert "span-match:any-span" in result.signature
    assert "no UD heads" in result.notes[-1]


def test_heads_must_come_from_the_manifest_s_model(gold, tmp_path):
    manifest = shutil.copytree(gold.path, tmp_path / "gold") / "manifest.json"
    manifest.write_text(manifest.read_text().replace("en_core_web_sm", "en_core_web_lg"))
    with pytest.raises(ModelError, match="en_core_web_lg"):
        score_lines(manifest.parent)
    assert "+both-heads" not in score_lines(manifest.parent, span_match="ace-head").ladder


def test_answered_only_scores_the_sentences_that_have_a_line(gold):
    lines = [{"sentence_id": "D-4", "events": [MET]}, {"sentence_id": "D-5", "events": None}]
    result = score_lines(gold, *lines, answered_only=True)
    assert (get_counts(result, "TC"), get_counts(result)) == ((1, 1, 2), (2, 2, 4))
    assert result.ladder["ace-head"]["AC"].gold == 4
    assert "|sentences:2-" in result.signature
    whole_document = {"doc_id": "D", "events": []}
    assert get_counts(score_lines(gold, lines[0], whole_document, answered_only=True)) == (2, 2, 8)


def test_another_split_scheme_scores_other_documents(demo_gold):
    gold = acegold.load(demo_gold)
    expected = {d for d, split in gold.splits_in("cross-domain").items() if split == "test"}
    assert expected != set(acegold.score(gold, []).by_document)
    for result in (
        acegold.score(gold, [], split_scheme="cross-domain"),
        acegold.score(acegold.load(demo_gold, split_scheme="cross-domain"), []),
    ):
        assert set(result.by_document) == expected
        assert "|scheme:cross-domain|" in result.signature


def test_a_scorer_gives_what_score_does_each_time(demo):
    scorer = acegold.Scorer(demo, split="all", coref="none")
    for lines in (
        make_predictions(demo, swap=True),
        [],
        make_predictions(demo, "ud_head", by_text=True),
    ):
        assert scorer.score(lines) == score_lines(demo, *lines, coref="none")


def test_a_scorer_s_result_can_be_pickled_before_it_is_read(gold):
    scorer, lines = acegold.Scorer(gold, split="all"), [{"sentence_id": "D-4", **MET}]
    first, second = scorer.score(lines), scorer.score([])
    restored, expected = pickle.loads(pickle.dumps(first)), score_lines(gold, *lines)
    assert (restored, restored.details) == (expected, expected.details)
    assert restored.signature.parts["split"] == "all"
    assert second.notes == ("There are no predicted events.",)


def test_heads_by_an_earlier_method_are_found_again(gold, tmp_path):
    directory = shutil.copytree(
        gold.path, tmp_path / "gold", ignore=shutil.ignore_patterns("*.parquet")
    )
    # As if that method had taken the ACE head for the UD head.
    rows = gold.rows("mentions")
    for row in rows:
        row |= {f"ud_head_{e}_char": row[f"ace_head_{e}_char"] for e in ("start", "end")}
    data = "".join(json.dumps(row) + "\n" for row in rows).encode()
    (directory / "mentions.jsonl").write_bytes(data)
    manifest = json.loads((directory / "manifest.json").read_text())
    manifest["files"]["mentions.jsonl"] |= {
        "bytes": len(data),
        "sha256": hashlib.sha256(data).hexdigest(),
    }
    actual = []
    for method in (manifest["models"]["english"]["head_method"], 1):
        manifest["models"]["english"]["head_method"] = method
        (directory / "manifest.json").write_text(json.dumps(manifest))
        actual.append(score_lines(directory, build_event("meet", "met", ("Entity", "hundreds"))))
    assert [get_counts(result)[0] for result in actual] == [0, 1]
    assert "found again" in actual[1].notes[-1]


@pytest.mark.parametrize("options", [{}, {"preset": "dygiepp"}, {"items": "benchmark"}])
def test_gold_of_format_1_is_scored(options):
    name = "format-1-dygiepp" if options else "format-1-native"
    old = acegold.load(Path(__file__).parents[1] / "fixtures" / name)
    lines = make_predictions(old, keep=lambda row: not options or row["in_ace05e"])
    assert {item.f1 for item in score_lines(old, *lines, **options).scores.values()} == {100}
