"""The overwrite guard, through every command that writes."""

import json
import os
import shutil
from pathlib import Path

import pytest

import acegold
from acegold.core.catalog import LANGUAGES
from acegold.errors import OutputError
from acegold.util.guard import OutputSource, stage_guarded_directory, write_guarded_file
from document_builder import DocumentBuilder

# A command line in the current directory; options that change its output; a file that it writes.
COMMANDS = {
    "convert": (
        "convert {source} out --no-ud-heads --jobs 1",
        "--split-scheme relation",
        "mentions.jsonl",
    ),
    "prepare": ("prepare ace05-r {source} out --skip-damaged --jobs 1", "", "train.json"),
    "dygiepp": (
        "dygiepp --source {source} --out out --skip-damaged --jobs 1",
        "--include_pronouns",
        "train.json",
    ),
    "export": ("export textee {gold} out", "--extents", "train.json"),
    "huggingface": ("export huggingface {gold} out", "--split-scheme relation", "README.md"),
    "report": ("report {gold} out/a.html", "--predictions {gold}.jsonl --split all", "a.html"),
    "score": (
        "score {gold} {gold}.jsonl --details out/a.jsonl --split all",
        "--split test",
        "a.jsonl",
    ),
}


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """The paths for the demo, and for a corpus that stands for the user's own."""
    directory = tmp_path_factory.mktemp("sources")
    corpus = shutil.copytree(acegold.DEMO / "data/English/nw", directory / "English/nw")
    paths = {}
    for name, source in {"demo": acegold.DEMO, "corpus": corpus}.items():
        gold = acegold.convert(source, directory / name, ud_heads=False, jobs=1).out
        sentence_id = acegold.load(gold).rows("sentences")[0]["sentence_id"]
        gold.with_suffix(".jsonl").write_text(
            json.dumps({"sentence_id": sentence_id, "events": []})
        )
        paths[name] = {"source": source, "gold": gold}
    return paths


@pytest.fixture(params=COMMANDS)
def command(request):
    return COMMANDS[request.param]


@pytest.fixture
def run_command(command, sources, run_cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda options="", source="corpus": run_cli(
        *(word.format(**sources[source]) for word in f"{command[0]} {options}".split())
    )


@pytest.fixture
def output_file(command, tmp_path):
    return tmp_path / "out" / command[2]


def read_tree(directory):
    paths = filter(Path.is_file, directory.rglob("*"))
    return {path.relative_to(directory).as_posix(): path.read_bytes() for path in paths}


def check_refusal(run_command, path, cause, **arguments):
    """The run is refused and changes nothing. With --force it replaces `path`, but no notes."""
    (path.parent / "notes.txt").write_text("mine")
    before = read_tree(path.parent)
    result = run_command(**arguments)
    assert result.exit_code == 6
    assert f"would be overwritten, and {cause}" in result.stderr
    assert "--force" in result.stderr
    assert read_tree(path.parent) == before
    assert run_command("--force", **arguments).exit_code == 0
    assert path.read_bytes() != before[path.name]
    assert (path.parent / "notes.txt").read_text() == "mine"
    return result.stderr


def test_unedited_output_is_replaced_until_it_is_edited(run_command, command, output_file):
    assert run_command().exit_code == 0
    before = output_file.read_bytes()
    assert run_command(command[1]).exit_code == 0
    assert (output_file.read_bytes() != before) == bool(command[1])
    output_file.write_bytes(before.splitlines()[0][:-1])
    assert output_file.name in check_refusal(run_command, output_file, "it has been edited")


def test_another_program_s_file_is_refused(run_command, output_file):
    output_file.parent.mkdir()
    output_file.write_text("theirs")
    assert output_file.name in check_refusal(run_command, output_file, "acegold has no record")


def test_the_corpus_replaces_the_demo_but_not_the_reverse(run_command, output_file):
    assert [run_command(source=name).exit_code for name in ("demo", "demo", "corpus")] == [0] * 3
    check_refusal(run_command, output_file, "it was made from another source", source="demo")


def test_output_without_a_record_is_accepted_if_it_has_the_new_bytes(run_command, output_file):
    run_command()
    expected = read_tree(output_file.parent)
    [record] = (*output_file.parent.glob(".*"), *output_file.parent.glob("manifest.json"))
    record.unlink()
    assert run_command().exit_code == 0
    assert read_tree(output_file.parent) == expected


def test_the_original_script_s_files_with_other_flags_are_refused(tmp_path):
    acegold.dygiepp.preprocess(source=acegold.DEMO, out=tmp_path, include_pronouns=True, jobs=1)
    (tmp_path / ".acegold-prepare-ace05-e").unlink()
    with pytest.raises(OutputError, match=r"train\.json would be overwritten"):
        acegold.dygiepp.preprocess(source=acegold.DEMO, out=tmp_path, jobs=1)


def convert_demo(out, **options):
    return acegold.convert(acegold.DEMO, out, ud_heads=False, jobs=1, **options)


def test_the_demo_replaces_itself_in_any_language(tmp_path):
    for language in (*LANGUAGES, "all", "english"):
        assert convert_demo(tmp_path, language=language).manifest.source.demo


def test_an_edited_manifest_is_refused(tmp_path):
    convert_demo(tmp_path)
    manifest = tmp_path / "manifest.json"
    manifest.write_text(manifest.read_text().replace("{", '{\n  "note": "mine",', 1))
    with pytest.raises(OutputError, match=r"manifest\.json would be overwritten"):
        convert_demo(tmp_path)


@pytest.mark.parametrize("force", [False, True])
def test_a_stale_file_is_removed_only_if_unchanged(tmp_path, force):
    source = DocumentBuilder("A", "It rained.").write(tmp_path / "source")
    out = acegold.convert(source, tmp_path / "gold", ud_heads=False, jobs=1).out
    (out / "mentions.jsonl").write_text("edited")
    acegold.convert(source, out, ud_heads=False, jobs=1, format="parquet", force=force)
    assert [path.read_text() for path in out.glob("*.jsonl")] == ["edited"]


def write_output(out, name, files):
    with stage_guarded_directory(out, name, OutputSource()) as stage:
        for file_name in files:
            (stage / file_name).write_text(name)


def test_outputs_share_a_directory_and_replace_each_other_s_unedited_files(tmp_path):
    for name, files in {"a": ["x"], "b": ["y"], "c": ["x"]}.items():
        write_output(tmp_path, name, files)
    assert read_tree(tmp_path).keys() == {"x", "y", ".acegold-b", ".acegold-c"}
    assert (tmp_path / "x").read_text() == "c"


def test_a_record_cannot_remove_a_file_outside_its_directory(tmp_path):
    write_output(tmp_path / "out", "a", ["x"])
    outside = Path(shutil.copy(tmp_path / "out/x", tmp_path))
    record = tmp_path / "out/.acegold-a"
    [digest] = json.loads(record.read_text())["sha256"].values()
    record.write_text(json.dumps({"sha256": dict.fromkeys(["../x", str(outside)], digest)}))
    write_output(tmp_path / "out", "a", ["y"])
    assert outside.exists()


@pytest.mark.parametrize("content", [b"", b"[]", b'{"sha256": 1}', b"\xff"])
def test_an_invalid_record_lists_no_files(tmp_path, content):
    write_output(tmp_path, "a", ["x"])
    (tmp_path / ".acegold-a").write_bytes(content)
    with pytest.raises(OutputError, match="no record"):
        write_output(tmp_path, "b", ["x"])


def test_force_does_not_replace_an_input(tmp_path):
    (tmp_path / "in").write_text("mine")
    with pytest.raises(OutputError, match="is an input"):
        write_guarded_file(
            tmp_path / "in", b"", OutputSource(), force=True, inputs=[tmp_path / "in"]
        )
    assert read_tree(tmp_path) == {"in": b"mine"}


def test_an_empty_file_is_replaced(tmp_path):
    (tmp_path / "out").touch()
    write_guarded_file(tmp_path / "out", b"new", OutputSource())
    assert (tmp_path / "out").read_bytes() == b"new"


def test_a_pipe_is_written_without_a_record(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_guarded_file(tmp_path / "pipe", b"new", OutputSource())
        assert reader.read() == b"new"
    assert [path.name for path in tmp_path.iterdir()] == ["pipe"]
