"""Gold of earlier formats, which versions 0.1.0 and 0.2.0 wrote from the demo corpus."""

import json
import shutil

import pytest
from pyarrow import parquet

import acegold
from acegold.benchmarks.ace05e.selection import SPACE_AT_EDGE, UNEXPLAINED
from acegold.gold.manifest import FORMAT_VERSION
from acegold.gold.schema import TABLES
from gold_predictions import make_predictions
from project_paths import PROJECT_ROOT

FIXTURES = sorted((PROJECT_ROOT / "tests/fixtures").glob("format-*"))


@pytest.fixture(scope="module", params=FIXTURES, ids=lambda path: path.name)
def old_gold(request):
    return request.param


@pytest.fixture(scope="module")
def new_gold(old_gold, tmp_path_factory):
    segmentation = old_gold.name.rpartition("-")[2]
    language = "all" if segmentation == "native" else "english"
    settings = {"segmentation": segmentation, "language": language, "ud_heads": False, "jobs": 1}
    return acegold.convert(acegold.DEMO, tmp_path_factory.mktemp("new"), **settings).out


def test_every_stored_value_is_kept_and_every_new_column_is_added(old_gold, new_gold):
    gold, expected_gold = acegold.load(old_gold), acegold.load(new_gold)
    assert gold.manifest.format_version < FORMAT_VERSION
    for name, table in TABLES.items():
        assert list(getattr(gold, name)) == [column.name for column in table.columns]
        if not (path := old_gold / f"{name}.parquet").exists():
            assert name == "selections"
            continue
        stored = parquet.read_table(path)
        assert gold.rows(name, stored.column_names) == stored.to_pylist()
        added = [column.name for column in table.columns if column.name not in stored.column_names]
        if added and name != "accepted_spans":  # `new_gold` has no UD heads to accept.
            assert gold.rows(name, added) == expected_gold.rows(name, added)


@pytest.mark.parametrize("path", FIXTURES[:2], ids=lambda path: path.name)
def test_jsonl_alone_gives_the_same_rows(path, tmp_path):
    copy = shutil.copytree(path, tmp_path / "gold", ignore=shutil.ignore_patterns("*.parquet"))
    from_jsonl, from_parquet = acegold.load(copy), acegold.load(path)
    assert all(from_jsonl.rows(name) == from_parquet.rows(name) for name in TABLES)


def test_selections_equal_a_new_conversion_s(old_gold, new_gold):
    expected = acegold.load(new_gold).rows("selections")
    if old_gold.name.startswith("format-1"):  # This cause can be told only from the source.
        expected = [
            row | {"cause": UNEXPLAINED} if row["cause"] == SPACE_AT_EDGE else row
            for row in expected
        ]
    assert acegold.load(old_gold).rows("selections") == expected
    assert bool(expected) == (not old_gold.name.endswith("native"))


@pytest.mark.parametrize("format", ["oneie", "textee", "eeqa"])
@pytest.mark.parametrize("options", [{}, {"times_and_values": True}])
def test_exports_are_those_of_a_new_conversion(old_gold, new_gold, format, options, tmp_path):
    for name, gold in {"old": old_gold, "new": new_gold}.items():
        files = acegold.export(format, gold, tmp_path / name, **options).counts
    for file in files:
        assert (
            (tmp_path / "old" / file).read_bytes() == (tmp_path / "new" / file).read_bytes() != b""
        )


def test_every_command_runs(old_gold, run_cli, tmp_path):
    predictions = tmp_path / "predictions.jsonl"
    events = make_predictions(acegold.load(old_gold))
    predictions.write_text("".join(json.dumps(event) + "\n" for event in events))
    scores = json.loads(run_cli("score", old_gold, predictions, "--json").stdout)["scores"]
    assert {score["f1"] for score in scores.values()} == {100}
    analysis = json.loads(run_cli("stats", old_gold, "--json").stdout)["languages"]["english"]
    assert analysis["by_split"]["total"]["documents"] == 12
    for arguments in [
        ("report", old_gold, tmp_path / "report.html", "--predictions", predictions),
        ("export", "textee", old_gold, tmp_path / "textee"),
        ("export", "huggingface", old_gold, tmp_path / "huggingface"),
        ("compare", old_gold, f"a={predictions}", f"b={predictions}"),
    ]:
        assert run_cli(*arguments).exit_code == 0


def test_converting_again_replaces_the_gold(old_gold, tmp_path):
    out = shutil.copytree(old_gold, tmp_path / "gold")
    acegold.convert(acegold.DEMO, out, ud_heads=False, format="parquet", jobs=1)
    assert acegold.load(out).manifest.format_version == FORMAT_VERSION
    assert not list(out.glob("*.jsonl"))
