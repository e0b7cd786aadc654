"""Entity and relation counts against the tools' own scorers, and each benchmark against itself."""

import csv
import json
import tarfile
from functools import cache

import pytest

import acegold

METRIC_NAMES = {"entity": "Ent", "mention": "Mention", "rel": "Rel", "rel+": "Rel+"}
FILE_NAMES = {
    "dygiepp": "dygiepp/predictions.jsonl",
    "pure": "pure/predictions.json",
    "pure (repeats.json)": "pure/repeats.json",
    "pl-marker": "pl-marker/pred_results.json",
    "oneie": "oneie/result.test.json",
}


@pytest.fixture(scope="module")
def sources(shared_directory):
    return {
        "standin": shared_directory / "standin" / "standin.tgz",
        "untidy": shared_directory / "benchmarks" / "untidy.tgz",
    }


@pytest.fixture(scope="module")
def load_gold(sources, tmp_path_factory):
    @cache
    def convert_source(source, segmentation):
        options = {"segmentation": segmentation, "ud_heads": False, "format": "parquet"}
        out = tmp_path_factory.mktemp("gold")
        return acegold.load(acegold.convert(sources[source], out, **options).out)

    return convert_source


def test_every_preset_gives_its_tools_counts(shared_directory, load_gold, tmp_path):
    with tarfile.open(shared_directory / "benchmarks" / "reference-2.tar.xz") as archive:
        archive.extractall(tmp_path, [member for member in archive if "scorers/" in member.name])
    directory = tmp_path / "scorers"

    @cache
    def score_case(case, tool, is_directional):
        benchmark, _, name = case.partition("/")
        source, _, split = name.partition("-")
        gold = load_gold(source, "oneie" if tool == "oneie" else benchmark)
        preset = "oneie-directional" if is_directional else tool.split()[0]
        inputs = directory / case / "pl-marker" / "ent_pred_test.json"
        options = {"oneie": {"answered_only": True}, "pl-marker": {"inputs": inputs}}.get(tool, {})
        path = directory / case / FILE_NAMES[tool]
        return acegold.score(gold, path, preset=preset, split=split, **options).scores

    expected, actual = {}, {}
    for row in csv.DictReader((directory / "scores.tsv").read_text().splitlines(), delimiter="\t"):
        if row["case"].startswith(("ace05-r/", "ace05-e+/")):
            metric, _, variant = row["metric"].partition(", ")
            score = score_case(row["case"], row["tool"], bool(variant))[METRIC_NAMES[metric]]
            key = row["case"], row["tool"], row["metric"]
            expected[key] = tuple(int(row[name]) for name in ("matched", "predicted", "gold"))
            actual[key] = score.matched, score.predicted, score.gold
    assert len(expected) == 27
    assert actual == expected


@pytest.mark.parametrize(
    ("name", "segmentation", "tasks"),
    [
        ("ace05-e", "dygiepp", "events,entities,relations"),
        ("ace05-e+", "oneie", "events,entities,relations"),
        ("ace05-r", "ace05-r", "entities,relations"),
        ("degree-e", "degree-e", "events,entities,relations"),
        ("degree-e+", "degree-e+", "events,entities,relations"),
        ("gollie", "gollie", "events,entities,relations"),
        ("nested-ner", "nested-ner", "entities"),
    ],
)
def test_a_benchmarks_own_files_score_100(sources, load_gold, tmp_path, name, segmentation, tasks):
    acegold.prepare(name, sources["standin"], tmp_path)
    paths = [path for split in ("dev", "test") for path in tmp_path.glob(f"{split}.*")]
    lines = [json.loads(line) for path in paths for line in path.read_bytes().splitlines()]
    for line in lines:
        line |= {
            f"predicted_{key}": line[key] for key in ("ner", "relations", "events") if key in line
        }
    for split in ("dev", "test"):
        result = acegold.score(
            load_gold("standin", segmentation), lines, items="benchmark", split=split
        )
        assert result.signature.parts["tasks"] == tasks
        assert {metric: s.f1 for metric, s in result.scores.items()} == dict.fromkeys(
            result.scores, 100
        )
