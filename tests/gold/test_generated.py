"""The generated files are current. `scripts/generate` renews them."""

import json
import runpy
from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest

import acegold
from gold_checks import read_directory_bytes

PROJECT_ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def generated_root(tmp_path_factory):
    directory = tmp_path_factory.mktemp("generated")
    runpy.run_path(str(PROJECT_ROOT / "scripts" / "generate"))["main"](directory)
    return directory


def test_the_schemas_and_the_column_reference_are_current(generated_root):
    assert read_directory_bytes(generated_root / "schemas") == read_directory_bytes(
        PROJECT_ROOT / "schemas"
    )
    assert (generated_root / "docs/columns.md").read_bytes() == (
        PROJECT_ROOT / "docs/columns.md"
    ).read_bytes()


def test_the_example_predictions_are_current(generated_root):
    generated, committed = (root / "examples" for root in (generated_root, PROJECT_ROOT))
    assert read_directory_bytes(generated) == read_directory_bytes(committed)


def test_the_samples_are_the_demo_s_output(generated_root):
    """A Parquet file names the library that wrote it, so those are compared by content."""
    generated, committed = (
        acegold.load(directory / "output_samples") for directory in (generated_root, PROJECT_ROOT)
    )
    assert replace(generated.manifest, files={}) == replace(committed.manifest, files={})
    for name in generated.manifest.rows:
        assert generated.rows(name) == committed.rows(name)
        assert (generated.path / f"{name}.jsonl").read_bytes() == (
            committed.path / f"{name}.jsonl"
        ).read_bytes()


@pytest.mark.parametrize("options", [{"language": "all"}, {"segmentation": "dygiepp"}])
def test_the_schemas_validate_every_row(convert_and_load, options):
    gold = convert_and_load(acegold.DEMO, ud_heads=True, **options)
    for name in gold.manifest.rows:
        schema = json.loads((PROJECT_ROOT / "schemas" / f"{name}.schema.json").read_bytes())
        validator = jsonschema.Draft202012Validator(schema)
        for line in (gold.path / f"{name}.jsonl").read_bytes().splitlines():
            row = json.loads(line)
            validator.validate(row)
            assert list(row) == schema["required"]
        assert not validator.is_valid(row | {"doc_id": None})
