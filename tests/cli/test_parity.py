"""Each command is one library call, with the same options and the same text."""

import inspect

import pytest

import acegold
from acegold.cli import main

FUNCTIONS = {
    **{
        name: getattr(acegold, name) for name in ("convert", "prepare", "export", "stats", "report")
    },
    "dygiepp": acegold.dygiepp.preprocess,
}
# Variadic arguments, and the options that choose a source or what is printed.
CLI_ONLY = {"paths", "arguments", "demo", "describe", "as_json"}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_options_and_keywords_correspond(name):
    options = {option.name for option in main.get_command(None, name).params} - CLI_ONLY
    keywords = set(inspect.signature(FUNCTIONS[name]).parameters)
    if "options" in keywords:
        keywords = keywords - {"options"} | acegold.ScoreOptions.__annotations__.keys()
    assert options <= keywords
    assert keywords - options <= {"name", "source", "out"}


def test_a_result_prints_as_its_command_does(run_cli, tmp_path):
    result = run_cli("convert", "--demo", tmp_path, "--no-ud-heads", "--language", "Arabic")
    conversion = acegold.convert(acegold.DEMO, tmp_path, ud_heads=False, language="Arabic")
    assert result.stderr == f"{conversion}\n"
    assert run_cli("stats", tmp_path).stdout == f"{acegold.stats(tmp_path)}\n"


def test_the_benchmarks_are_listed(run_cli):
    lines = run_cli("prepare", "--list").stdout.splitlines()
    assert dict(line.split(maxsplit=1) for line in lines) == acegold.list_benchmarks()


def test_versus_is_a_second_predictions_file(run_cli, demo_gold, tmp_path):
    first, second = (tmp_path / name for name in ("a.jsonl", "b.jsonl"))
    for path in (first, second):
        path.write_text('{"sentence_id": "AFP_ENG_20030401.0476-0", "events": []}')
    for option in ("--predictions", "--versus"):
        arguments = "--predictions", first, option, second, "--split", "all"
        assert run_cli("report", demo_gold, tmp_path / option, *arguments).exit_code == 0
    assert (tmp_path / "--predictions").read_bytes() == (tmp_path / "--versus").read_bytes()
    assert run_cli("report", demo_gold, tmp_path / "a.html", "--versus", second).exit_code == 2
