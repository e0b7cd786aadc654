import json
import shutil

import acegold
from gold_checks import check_invariants, check_lossless


def test_every_count_is_the_true_one(standin_gold, shared_directory):
    truth = json.loads((shared_directory / "standin" / "truth.json").read_bytes())
    del truth["gum_words"]
    gold, rows = standin_gold, standin_gold.manifest.rows
    kinds = gold.mentions.kind.value_counts()
    assert truth == {
        **{name: rows[name] for name in ("documents", "entities", "events")},
        **{name: rows[name] for name in ("relation_mentions", "event_mentions")},
        **{f"{kind}_mentions": kinds[kind] for kind in ("entity", "value", "time")},
        "relation_mention_arguments": rows["relation_arguments"],
        "event_mention_arguments": rows["arguments"],
        "event_mentions_with_modality_other": (gold.event_mentions.modality == "Other").sum(),
    }
    assert gold.mentions.ud_head_text.count() == truth["entity_mentions"]


def test_every_span_is_its_slice_and_its_tokens(standin_gold):
    check_invariants(standin_gold)


def test_nothing_is_lost_and_the_bytes_are_always_the_same(
    standin_gold, shared_directory, run_cli, tmp_path
):
    shutil.unpack_archive(
        shared_directory / "standin" / "standin.tgz", tmp_path / "release", filter="data"
    )
    check_lossless(standin_gold, tmp_path / "release")
    result = run_cli("convert", tmp_path / "release", tmp_path / "gold", "--jobs", 1)
    assert "The counts differ from the published ones" in result.stderr
    assert acegold.load(tmp_path / "gold").manifest == standin_gold.manifest
