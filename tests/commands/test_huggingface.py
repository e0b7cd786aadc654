"""`export huggingface`, read back by `datasets`."""

import logging
import shutil

import pytest
import yaml

import acegold
from acegold.commands import huggingface
from acegold.errors import OutputError, UsageError
from document_builder import DocumentBuilder
from example_checks import check_dataset


def read_tree(directory):
    return {p.relative_to(directory): p.read_bytes() for p in directory.rglob("*") if p.is_file()}


def build_split_gold(convert_and_load, tmp_path, text="Ada left."):
    """A is in train, B is in no split, and dev and test are empty."""
    (tmp_path / "split.csv").write_text("doc_id,split\nA,train\n")
    return convert_and_load(
        DocumentBuilder("A", text),
        DocumentBuilder("B", "Bo came."),
        split_file=tmp_path / "split.csv",
    )


@pytest.fixture
def load_export(tmp_path, caplog, monkeypatch):
    """`datasets` only logs what it cannot use in a card, so the log must stay empty."""
    from datasets import load_dataset

    monkeypatch.setattr(logging.getLogger("datasets"), "propagate", True)
    yield lambda out, *name: load_dataset(str(out), *name, cache_dir=str(tmp_path / "cache"))
    assert not caplog.get_records("call")


def test_the_three_languages_load_as_their_examples(
    convert_and_load, run_cli, load_export, tmp_path
):
    gold = convert_and_load(acegold.DEMO, language="all", ud_heads=True)
    assert run_cli("export", "huggingface", gold.path, tmp_path / "out").exit_code == 0
    assert list(load_export(tmp_path / "out")) == ["train", "validation", "test"]
    check_dataset(load_export(tmp_path / "out"), gold)
    check_dataset(load_export(tmp_path / "out", "documents"), gold, "document")


def test_a_benchmark_s_items_under_another_scheme(convert_and_load, load_export, tmp_path):
    gold, out = convert_and_load(acegold.DEMO, segmentation="dygiepp"), tmp_path / "out"
    options = {"items": "benchmark", "split_scheme": "textee-2"}
    summary = acegold.export("huggingface", gold, out, **options)
    check_dataset(load_export(out), gold, **options)
    dropped = (~gold.selections.kept).sum()
    assert sum(summary.left_out.values()) == dropped > 0
    assert summary.scheme == "textee-2"
    assert acegold.export("huggingface", gold, out, items="benchmark").scheme == "dygiepp"


def test_the_card_has_the_counts_the_settings_and_the_restriction(demo_gold, tmp_path):
    summary = acegold.export("huggingface", demo_gold, tmp_path)
    _, header, body = (tmp_path / "README.md").read_text("utf-8").split("---\n", 2)
    rows = acegold.load(demo_gold).manifest.rows
    assert summary.totals["event arguments"] == rows["arguments"]
    assert f"| test | {' | '.join(map(str, summary.counts['test'].values()))} |" in body
    assert all(part in body for part in ("Do not upload", "LDC2006T06", "| native |", "standard"))
    declared = yaml.safe_load(header)["dataset_info"][0]["features"]
    assert [feature["name"] for feature in declared] == list(
        next(acegold.load(demo_gold).examples())
    )


def test_empty_splits_are_absent_and_unassigned_documents_are_kept(
    convert_and_load, load_export, tmp_path
):
    gold = build_split_gold(convert_and_load, tmp_path)
    summary = acegold.export("huggingface", gold, tmp_path / "out")
    assert list(load_export(tmp_path / "out")) == ["train", "unassigned"]
    check_dataset(load_export(tmp_path / "out"), gold)
    assert "absent: validation, test" in summary.notes[0]


def test_exporting_again_replaces_the_earlier_files_and_the_cache(
    convert_and_load, load_export, tmp_path
):
    out = tmp_path / "out"
    for text in ("Ada left.", "Ada came."):  # The counts are the same.
        acegold.export("huggingface", build_split_gold(convert_and_load, tmp_path, text), out)
        assert load_export(out)["train"][-1]["text"] == text
    assert len(read_tree(out)) == 6


def test_other_files_stay_and_the_bytes_repeat(demo_gold, tmp_path):
    acegold.export("huggingface", demo_gold, tmp_path)
    (tmp_path / "sentences" / "train-mine.parquet").write_text("mine")
    before = read_tree(tmp_path)
    acegold.export("huggingface", demo_gold, tmp_path)
    assert read_tree(tmp_path) == before


def test_a_failure_leaves_the_earlier_export(demo_gold, tmp_path, monkeypatch):
    acegold.export("huggingface", demo_gold, tmp_path)
    before = read_tree(tmp_path)

    def raise_disk_full(*arguments):
        raise OSError(28, "")

    monkeypatch.setattr(huggingface, "_format_card", raise_disk_full)
    with pytest.raises(OutputError, match="No space left"):
        acegold.export("huggingface", demo_gold, tmp_path, split_scheme="textee-2")
    assert read_tree(tmp_path) == before


def test_a_moved_export_loads(demo_gold, load_export, tmp_path):
    acegold.export("huggingface", demo_gold, tmp_path / "out")
    check_dataset(
        load_export(shutil.move(tmp_path / "out", tmp_path / "é 2.0")), acegold.load(demo_gold)
    )


@pytest.mark.parametrize(
    ("format", "options", "message"),
    [
        ("huggingface", {"items": "benchmark"}, "has native sentences"),
        ("huggingface", {"extents": True}, "takes only"),
        ("textee", {"items": "benchmark"}, "Only huggingface"),
    ],
)
def test_options_that_do_not_apply_are_refused(demo_gold, tmp_path, format, options, message):
    with pytest.raises(UsageError, match=message):
        acegold.export(format, demo_gold, tmp_path / "out", **options)
    assert not (tmp_path / "out").exists()
