"""Each benchmark against what its original script wrote for the stand-ins."""

import csv
import json
import tarfile
from collections import defaultdict
from hashlib import sha256

import pytest

import acegold
from acegold.util.output import hash_file
from benchmark_helpers import check_gold_matches_files

SOURCES = {"standin": "standin/standin.tgz", "untidy": "benchmarks/untidy.tgz"}
NEWER_BENCHMARKS = ("degree-e", "degree-e+", "gollie", "nested-ner")


@pytest.fixture(scope="module")
def reference(shared_directory, tmp_path_factory):
    """TextEE's maps, the documents that crash an original, and the digests of the others."""
    directory = tmp_path_factory.mktemp("reference")
    for name in ("reference.tar.xz", "reference-2.tar.xz"):
        with tarfile.open(shared_directory / "benchmarks" / name) as archive:
            archive.extractall(
                directory, filter=lambda member, _: None if "expected" in member.name else member
            )
    return directory


def read_hashes(path, key, **conditions):
    with path.open(encoding="utf-8") as table:
        rows = csv.DictReader(table, delimiter="\t")
        hashes = {row[key]: row["sha256"] for row in rows if conditions.items() <= row.items()}
    assert hashes
    return hashes


def read_file_hashes(shared_directory, benchmark, source, flags="(none)"):
    path = shared_directory / "benchmarks" / "sha256.tsv"
    return read_hashes(path, "file", benchmark=benchmark, source=source, flags=flags)


def group_lines_by_document(path):
    lines = defaultdict(bytes)
    for line in path.read_bytes().splitlines(keepends=True):
        lines[json.loads(line)["doc_id"]] += line
    return lines


@pytest.mark.parametrize(
    ("name", "source", "flags", "jobs"),
    [
        *(
            (name, source, "(none)", jobs)
            for name in ("ace05-e+", "textee", "ace05-r", *NEWER_BENCHMARKS)
            for source, jobs in (("standin", 2), ("untidy", 1))
        ),
        ("ace05-e+", "standin", "--time_and_val", 2),
        ("ace05-e+", "untidy", "(none)", 3),
        ("textee", "untidy", "(none)", 3),
    ],
)
def test_files_are_the_originals(
    shared_directory, reference, run_cli, tmp_path, name, source, flags, jobs
):
    arguments = ["--maps", reference / "textee-maps" / source] if name == "textee" else []
    arguments += ["--skip-damaged"] * (source == "untidy") + [flags] * (flags != "(none)")
    result = run_cli(
        "prepare", name, shared_directory / SOURCES[source], tmp_path, "--jobs", jobs, *arguments
    )
    assert result.exit_code == 0, result.stderr
    assert "These files hold" not in result.stderr
    if name == "ace05-r":
        assert result.stderr.count(" loses ") == {"standin": 1, "untidy": 13}[source]

    expected = read_file_hashes(shared_directory, name, source, flags)
    crashes = json.loads((reference / "crashes.json").read_bytes()).get(name, {}).get(source, [])
    if not crashes:
        assert {file: hash_file(tmp_path / file) for file in expected} == expected
        return
    # The reference files lack the documents that crash the original, and are otherwise the same.
    lines = {file: group_lines_by_document(tmp_path / file) for file in expected}
    assert expected == {
        file: sha256(b"".join(data for d, data in by_id.items() if d not in crashes)).hexdigest()
        for file, by_id in lines.items()
    }
    digests = {d: sha256(data).hexdigest()[:12] for f in lines.values() for d, data in f.items()}
    path = reference / "document-digests.tsv"
    assert read_hashes(path, "doc_id", benchmark=name, source=source).items() <= digests.items()


@pytest.mark.parametrize(("name", "tool"), [("ace05-e+", "oneie"), ("textee", "textee")])
def test_exports_from_gold_are_the_originals(shared_directory, reference, tmp_path, name, tool):
    options = {"maps": reference / "textee-maps/standin"} if tool == "textee" else {}
    source, gold = shared_directory / SOURCES["standin"], tmp_path / "gold"
    acegold.convert(source, gold, segmentation=tool, ud_heads=False, format="parquet", **options)
    directory, scheme = ("split4", "textee-4") if tool == "textee" else ("", None)
    summary = acegold.export(tool, gold, tmp_path / "out" / directory, split_scheme=scheme)
    files = [f"{directory}/{file}".lstrip("/") for file in summary.counts]
    expected = read_file_hashes(shared_directory, name, "standin")
    assert [hash_file(tmp_path / "out" / file) for file in files] == [expected[f] for f in files]


@pytest.mark.parametrize(
    ("name", "source"),
    [*((name, "untidy") for name in ("ace05-r", *NEWER_BENCHMARKS)), ("nested-ner", "standin")],
)
def test_gold_selects_what_the_files_have(shared_directory, tmp_path, name, source):
    check_gold_matches_files(name, shared_directory / SOURCES[source], tmp_path)
