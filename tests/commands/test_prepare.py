"""`acegold prepare`: what holds for every benchmark."""

import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import acegold
from acegold.benchmarks import BENCHMARKS
from acegold.benchmarks.split_files import encode_line
from acegold.errors import DamageError, UsageError
from document_builder import DocumentBuilder

WITHOUT_MAPS = [name for name, benchmark in BENCHMARKS.items() if "maps" not in benchmark.options]


def test_the_list_has_every_benchmark(run_cli):
    lines = run_cli("prepare", "--list").stdout.splitlines()
    assert [line.split()[0] for line in lines] == list(BENCHMARKS)


@pytest.mark.parametrize("name", WITHOUT_MAPS)
def test_the_demo_stands_for_a_source_and_is_not_called_the_benchmark(name, run_cli, tmp_path):
    for _ in range(2):  # The second run replaces the first's files.
        result = run_cli("prepare", name, "--demo", tmp_path)
        assert (result.exit_code, result.stdout) == (0, "")
    assert f"not known to be {BENCHMARKS[name].title}: they have" in result.stderr
    assert {path.name for path in tmp_path.glob("[!.]*")} == set(BENCHMARKS[name].get_file_lists())
    assert any(path.stat().st_size for path in tmp_path.iterdir())


def test_dygiepp_is_prepare_under_the_scripts_flags(run_cli, tmp_path):
    flags = ["--include_pronouns", "--use_span_extent", "--include_entity_coreference"]
    run_cli("dygiepp", "--source", acegold.DEMO, "--out", tmp_path / "a", *flags)
    run_cli("prepare", "ace05-e", "--demo", tmp_path / "b", *flags)
    keywords = {"pronouns": True, "extents": True, "entity_coreference": True}
    acegold.prepare("ACE05-E", acegold.DEMO, tmp_path / "c", **keywords)
    [data] = {(tmp_path / name / "train.json").read_bytes() for name in "abc"}
    assert b'"clusters"' in data


def test_a_listed_document_that_is_missing_is_an_error_unless_skipped(tmp_path):
    source = DocumentBuilder("AFP_ENG_20030305.0918", "It rained.").write(tmp_path / "source")
    with pytest.raises(DamageError, match="listed for test, and is missing"):
        acegold.prepare("ace05-e", source, tmp_path / "out")
    assert not (tmp_path / "out").exists()
    summary = acegold.prepare("ace05-e", source, tmp_path / "out", skip_damaged=True)
    assert (len(summary.damage), summary.benchmark) == (596, None)


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("ace05", {}, "Choose from: ace05-e"),
        ("ace05-e", {"maps": "maps"}, "ace05-e has no option --maps"),
        ("ace05-r", {"times_and_values": True}, "no option --times-and-values"),
    ],
)
def test_wrong_settings_are_refused(name, options, message, tmp_path):
    with pytest.raises(UsageError, match=message):
        acegold.prepare(name, acegold.DEMO, tmp_path, **options)


@given(
    st.lists(st.text(st.characters(codec="utf-8", max_codepoint=140)) | st.text() | st.integers())
)
def test_lines_are_spelt_as_the_standard_library_spells_them(values):
    line = {"values": values, "nested": {"empty": [], "none": None, "object": {}, "pair": (1, 2)}}
    assert encode_line(line) == json.dumps(line).encode() + b"\n"


def test_every_public_name_is_there_after_a_bare_import():
    code = "import acegold; acegold.dygiepp.preprocess; from acegold import *"
    subprocess.run([sys.executable, "-c", code], check=True)
