"""The command: its paths, its lists, and bad input."""

import json
import re
import shutil

import dygiepp_cases as cases
import pytest
from click.testing import CliRunner

import acegold
from acegold.benchmarks.ace05e import Ace05E
from acegold.cli import main
from acegold.dygiepp import preprocess
from document_builder import DocumentBuilder

FILES = ["dev.json", "test.json", "train.json"]


def invoke_dygiepp(*arguments):
    return CliRunner().invoke(main, ["dygiepp", *map(str, arguments)], catch_exceptions=False)


def read_doc_keys(path):
    return [json.loads(line)["doc_key"] for line in path.read_bytes().splitlines()]


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return cases.write_checkout([cases.build_harbour(name) for name in "CAB"], tmp_path)


def test_in_a_checkout_it_uses_the_scripts_paths_and_lists(checkout, tmp_path):
    result = invoke_dygiepp("mine", "--include_pronouns", "--include_event_coreference")
    out = tmp_path / "data/ace-event/processed-data/mine/json"
    assert (result.exit_code, result.stdout) == (0, "")
    assert sorted(path.name for path in out.glob("*.json")) == FILES
    assert read_doc_keys(out / "train.json") == ["C", "A", "B"]
    assert b'"event_clusters"' in (out / "train.json").read_bytes()
    assert "not known to be ACE05-E" in result.stderr


def test_an_archive_and_a_windows_copy_give_the_same_bytes(checkout, tmp_path):
    invoke_dygiepp("--out", "clean")
    for path in [*checkout["source"].iterdir(), *checkout["lists"].iterdir()]:
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    archive = shutil.make_archive("a copy", "zip", checkout["source"])
    assert invoke_dygiepp("--source", archive, "--out", "copy").exit_code == 0
    assert (tmp_path / "copy/train.json").read_bytes() == (
        tmp_path / "clean/train.json"
    ).read_bytes()


def test_pass_picks_the_annotations(checkout, tmp_path):
    for name in "CAB":
        cases.build_harbour(name).write(tmp_path / "release/nw/timex2norm")
        DocumentBuilder(name, "Nothing yet.").write(tmp_path / "release/nw/fp1")
    result = invoke_dygiepp("--source", "release", "--out", "out", "--pass", "fp1")
    assert b"Nothing" in (tmp_path / "out/train.json").read_bytes()
    assert "fp1 pass" in result.stderr


def test_missing_and_damaged_documents_are_all_named_and_earlier_files_stay(checkout, tmp_path):
    invoke_dygiepp("--out", "out")
    before = (tmp_path / "out/train.json").read_bytes()
    for path in checkout["source"].glob("A.*"):
        path.unlink()
    (checkout["source"] / "B.apf.xml").write_text("<source_file>")

    result = invoke_dygiepp("--out", "out")
    assert result.exit_code == 4
    assert "A: it is listed for train, and is missing" in result.stderr
    assert "B.apf.xml" in result.stderr
    assert (tmp_path / "out/train.json").read_bytes() == before

    (tmp_path / "out/notes.txt").touch()
    result = invoke_dygiepp("--out", "out", "--skip-damaged")
    assert result.exit_code == 0
    assert read_doc_keys(tmp_path / "out/train.json") == ["C"]
    assert "A: it is listed" in result.stderr
    assert "B.apf.xml" in result.stderr
    assert {path.name for path in (tmp_path / "out").glob("[!.]*")} == {*FILES, "notes.txt"}


def test_skipping_every_document_is_an_error(checkout, tmp_path):
    for path in checkout["source"].glob("*.xml"):
        path.unlink()
    assert invoke_dygiepp("--out", "out", "--skip-damaged").exit_code == 3
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("", 2, "NAME"),
        ("x", 3, "--source"),
        ("x --source mine --jobs 0", 2, "at least 1"),
        ("x --source mine --lists nowhere", 3, "train.filelist"),
        ("x --source mine", 3, "none of the 597 listed documents"),
    ],
)
def test_bad_settings_are_explained(arguments, code, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cases.build_harbour().write("mine")
    result = invoke_dygiepp(*arguments.split())
    assert (result.exit_code, message in result.stderr) == (code, True)
    assert [path.name for path in tmp_path.iterdir()] == ["mine"]


def test_all_597_documents_with_any_number_of_jobs(tmp_path, monkeypatch):
    lists = Ace05E().get_file_lists()
    assert [len(doc_ids) for doc_ids in lists.values()] == [529, 28, 40]
    for doc_ids in lists.values():
        for doc_id in doc_ids:
            DocumentBuilder(doc_id, "The ferry sank. Nobody drowned.").write(tmp_path / "source")
    summary = preprocess(source=tmp_path / "source", out=tmp_path / "one", jobs=1)
    preprocess(source=tmp_path / "source", out=tmp_path / "two", jobs=2)
    for name in FILES:
        assert (tmp_path / "one" / name).read_bytes() == (tmp_path / "two" / name).read_bytes()
    assert read_doc_keys(tmp_path / "one/test.json") == lists["test.json"]

    assert summary.benchmark is None
    assert "and it has 17,172/923/832" in str(summary)

    counts = tuple(file["sentences"] for file in summary.counts.values())
    monkeypatch.setattr(Ace05E, "published", {"dygiepp": {"sentences": counts}})
    summary = preprocess(source=tmp_path / "source", out=tmp_path / "one", jobs=1)
    assert (summary.benchmark, "These files hold ACE05-E" in str(summary)) == ("ace05-e", True)
    gold = acegold.convert(
        tmp_path / "source", tmp_path / "gold", segmentation="dygiepp", ud_heads=False, jobs=1
    ).out
    assert acegold.export("eeqa", gold, tmp_path / "eeqa").benchmark == "ace05-e"
    assert acegold.export("eeqa", gold, tmp_path / "eeqa", pronouns=True).benchmark is None
    flagged = preprocess(source=tmp_path / "source", out=tmp_path / "one", include_pronouns=True)
    assert "an option changes what they keep" in str(flagged)


@pytest.mark.parametrize("other", ["train", "test"])
def test_a_document_may_be_listed_only_once(other, checkout, tmp_path):
    with (checkout["lists"] / f"{other}.filelist").open("a") as file:
        file.write("\nA\n")
    result = invoke_dygiepp("--out", "out")
    assert result.exit_code == 3
    assert re.search(
        rf"{other}.filelist, line \d: A is also .*train.filelist, line 2", result.stderr
    )
    assert not (tmp_path / "out").exists()
