"""Any ordinary copy of the release gives the same gold folder, and no other is misread."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

import acegold
from acegold.errors import DamageError, InputError
from acegold.release import files
from document_builder import DocumentBuilder
from gold_checks import read_directory_bytes

DATA = acegold.DEMO / "data"
DEMO_FILES = {
    f"ace/data/{path.relative_to(DATA).as_posix()}": path.read_bytes()
    for path in sorted(DATA.rglob("*"))
    if path.is_file()
}


def write_directory(directory, contents):
    for name, data in contents.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(data)
    return directory


def write_tgz(path, contents, mode="w:gz"):
    with tarfile.open(path, mode) as archive:
        for name, data in contents.items():
            info = tarfile.TarInfo(f"./{name}")
            info.size = len(data)
            archive.addfile(info, io.BytesIO(data))
    return path


def write_zip(path, contents):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in contents.items():
            archive.writestr(name, data)
    return path


def rename_files(rename):
    return {rename(name): data for name, data in DEMO_FILES.items()}


def add_early_passes():
    """Each document again, with other content, in the passes that must not be read."""
    contents = dict(DEMO_FILES)
    for name, data in DEMO_FILES.items():
        *directories, final, file = name.split("/")
        for early in {"fp1", "fp2", "adj", "altAdj"} - {final}:
            contents["/".join([*directories, early, file])] = data.replace(
                b'"Asserted"', b'"Other"'
            )
    return contents


def add_metadata_files():
    contents = {
        **DEMO_FILES,
        "ace/data/English/nw/timex2norm/FileList": b"x",
        "ace/.DS_Store": b"x",
    }
    for name in DEMO_FILES:
        directory, _, file = name.rpartition("/")
        for metadata_name in (
            f"{directory}/._{file}",
            f"__MACOSX/{name}",
            f"{name}.score",
            f"{name}.ag.xml",
        ):
            contents[metadata_name] = b"\0\5\26\7"
    return contents


COPIES = {
    "clean": DEMO_FILES,
    "other root": rename_files(lambda name: name.replace("ace/data", "Mes données/ACE 2005")),
    "upper case": rename_files(str.upper),
    "lower case": rename_files(str.lower),
    "no pass": rename_files(lambda name: name.replace("/timex2norm", "").replace("/adj", "")),
    "flat": rename_files(lambda name: Path(name).name),
    "twice": {**DEMO_FILES, **rename_files(lambda name: f"backup/{name}")},
    "all passes": add_early_passes(),
    "metadata": add_metadata_files(),
    "windows": {
        k: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n") for k, data in DEMO_FILES.items()
    },
    "reversed": dict(reversed(DEMO_FILES.items())),
}


@pytest.fixture(scope="module")
def expected_files(tmp_path_factory):
    out = tmp_path_factory.mktemp("clean")
    return read_directory_bytes(
        acegold.convert(acegold.DEMO, out, language="all", ud_heads=False).out
    )


@pytest.mark.parametrize("write", [write_directory, write_tgz, write_zip])
@pytest.mark.parametrize("copy", COPIES)
def test_a_copy_gives_the_same_bytes(convert_and_load, expected_files, tmp_path, write, copy):
    assert (
        read_directory_bytes(
            convert_and_load(write(tmp_path / "copy", COPIES[copy]), language="all").path
        )
        == expected_files
    )


@pytest.mark.parametrize(
    ("subdirectory", "count"),
    [("ace", 12), ("ace/data", 12), ("ace/data/English", 12), ("ace/data/English/nw", 4)],
)
def test_any_directory_of_the_release_is_a_source(convert_and_load, tmp_path, subdirectory, count):
    events = convert_and_load(
        write_directory(tmp_path / "copy", add_early_passes()) / subdirectory
    ).event_mentions
    assert events.doc_id.nunique() == count
    assert "Asserted" in set(events.modality)


def test_another_pass_is_read_on_request_and_named(run_cli, tmp_path):
    source = write_directory(tmp_path / "copy", add_early_passes())
    for arguments in ([source, "--pass", "FP1"], [source / "ace/data/English/nw/fp1"]):
        result = run_cli("convert", *arguments, tmp_path / "gold", "--no-ud-heads")
        gold = acegold.load(tmp_path / "gold")
        assert "read from the fp1 pass" in result.stderr
        assert set(gold.event_mentions.modality) == {"Other"}
        assert gold.manifest.settings["passes"] == {"english": "fp1"}


def test_the_pass_is_never_guessed(convert_and_load, tmp_path):
    contents = {name: data for name, data in add_early_passes().items() if "timex2norm" not in name}
    with pytest.raises(InputError, match=r"no timex2norm pass.*--pass: adj, altadj, fp1, fp2"):
        convert_and_load(write_directory(tmp_path / "copy", contents))


def test_documents_that_lack_the_final_pass_are_reported(run_cli, tmp_path):
    source = write_directory(
        tmp_path / "copy", rename_files(lambda n: n.replace("cts/timex2norm", "cts/adj"))
    )
    result = run_cli("convert", source, tmp_path / "gold", "--no-ud-heads")
    assert "such as fsh_29097, are in other passes" in result.stderr


def test_two_copies_that_differ_are_damage(convert_and_load, tmp_path):
    changed = {
        f"backup/{k}": data.replace(b'"Asserted"', b'"Other"') for k, data in DEMO_FILES.items()
    }
    with pytest.raises(DamageError, match="both are fsh_29097"):
        convert_and_load(write_directory(tmp_path / "copy", DEMO_FILES | changed))


def test_a_file_manager_s_duplicate_is_not_a_second_document(convert_and_load, tmp_path):
    duplicates = rename_files(lambda name: name.replace("fsh_29097", "fsh_29097 copy"))
    assert (
        len(convert_and_load(write_directory(tmp_path / "copy", DEMO_FILES | duplicates)).documents)
        == 12
    )


def test_links_are_followed(convert_and_load, expected_files, tmp_path):
    source = tmp_path / "links"
    source.mkdir()
    (source / "data").symlink_to(DATA)
    (source / "loop").symlink_to(source)
    assert read_directory_bytes(convert_and_load(source, language="all").path) == expected_files

    write_directory(tmp_path / "hard", rename_files(lambda name: f"first/{Path(name).name}"))
    shutil.copytree(tmp_path / "hard/first", tmp_path / "hard/second", copy_function=os.link)
    archive = shutil.make_archive(tmp_path / "hard", "gztar", tmp_path / "hard")
    assert read_directory_bytes(convert_and_load(archive, language="all").path) == expected_files


def test_members_that_are_compressed_in_memory_give_the_same_bytes(
    convert_and_load, expected_files, tmp_path, monkeypatch
):
    monkeypatch.setattr(files, "_UNCOMPRESSED_BYTES", 10_000)
    gold = convert_and_load(write_tgz(tmp_path / "copy", DEMO_FILES), language="all")
    assert read_directory_bytes(gold.path) == expected_files


def zip_with_links(directory):
    with zipfile.ZipFile(directory.with_suffix(".zip"), "w") as archive:
        for path in directory.rglob("*"):
            if path.is_symlink():
                info = zipfile.ZipInfo(path.relative_to(directory).as_posix())
                info.external_attr = path.lstat().st_mode << 16
                archive.writestr(info, str(path.readlink()))
            else:
                archive.write(path, path.relative_to(directory))
    return archive.filename


@pytest.mark.parametrize(
    "pack", [Path, lambda f: shutil.make_archive(f, "gztar", f), zip_with_links]
)
def test_a_broken_link_to_a_directory_is_named(convert_and_load, tmp_path, pack):
    source = write_directory(tmp_path / "copy", DEMO_FILES)
    (source / "notes.txt").symlink_to("gone.txt")
    (source / "latest").symlink_to("ace/data")
    assert len(convert_and_load(pack(source)).documents) == 12
    shutil.rmtree(source / "ace/data/English/nw")
    (source / "ace/data/English/nw").symlink_to(tmp_path / "unmounted")
    with pytest.raises(InputError, match="English/nw is a link to a directory"):
        convert_and_load(pack(source))


def test_unlisted_documents_get_a_language_and_genre_from_their_content(convert_and_load):
    builders = (
        DocumentBuilder("A.10", "Some words"),
        DocumentBuilder("B.10", "两个字"),
        DocumentBuilder("C.10", "بعض الكلمات"),
    )
    documents = convert_and_load(*builders, language="all").documents
    assert documents[["doc_id", "language", "genre", "split"]].values.tolist() == [
        [doc_id, language, "nw", "unassigned"]
        for doc_id, language in (("A.10", "english"), ("B.10", "chinese"), ("C.10", "arabic"))
    ]


def test_an_ascii_locale_and_read_only_input_change_nothing(expected_files, tmp_path):
    source = write_directory(tmp_path / "données", DEMO_FILES)
    for path in source.rglob("*"):
        path.chmod(0o555)
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    arguments = ["convert", source, tmp_path / "sortie é", "--language", "all", "--no-ud-heads"]
    subprocess.run(
        [sys.executable, "-m", "acegold", *arguments], env=os.environ | locale, check=True
    )
    assert read_directory_bytes(tmp_path / "sortie é") == expected_files


@pytest.mark.parametrize(
    ("name", "message"),
    [("absent", "does not exist"), ("empty", "comes from LDC"), ("notes.txt", "not a valid tar")],
)
def test_a_source_without_documents_is_an_error(run_cli, tmp_path, name, message):
    (tmp_path / "empty").mkdir()
    (tmp_path / "notes.txt").write_text("Nothing here")
    result = run_cli("convert", tmp_path / name, tmp_path / "gold")
    assert (result.exit_code, message in result.stderr) == (3, True)


def test_a_source_in_another_language_says_how_to_convert_it(convert_and_load):
    with pytest.raises(InputError, match=r"no English documents.*--language chinese"):
        convert_and_load(DATA / "Chinese")


@pytest.mark.parametrize(
    ("write", "corrupt"),
    [
        (write_tgz, lambda data: data[: len(data) // 2]),
        (write_tgz, lambda data: data[:-4]),
        (write_tgz, lambda data: data[:-8] + bytes(4) + data[-4:]),
        (write_zip, lambda data: data[: len(data) // 2]),
        (lambda *a: write_tgz(*a, "w:zst"), lambda data: data[:-20]),
        (write_zip, lambda data: data[:200] + bytes(20) + data[220:]),
        (lambda *a: write_tgz(*a, "w"), lambda data: data[: data.index(b"./ace/data/Eng")]),
        (lambda *a: write_tgz(*a, "w"), lambda data: data.replace(b"/wl/", b"/WL/", 1)),
    ],
)
def test_a_corrupt_archive_is_never_read_in_part(convert_and_load, tmp_path, write, corrupt):
    path = write(tmp_path / "copy", DEMO_FILES)
    path.write_bytes(corrupt(path.read_bytes()))
    with pytest.raises(InputError, match=r"corrupt|not a valid"):
        convert_and_load(path, language="all")


@pytest.mark.parametrize("write", [write_directory, write_tgz, write_zip])
@pytest.mark.parametrize(
    ("limit", "message"),
    [
        ("MAX_FILE_BYTES", "is larger than"),
        ("MAX_ENTRIES", "files and"),
        ("MAX_DEPTH", "nest more"),
    ],
)
def test_a_source_over_a_limit_is_refused(
    convert_and_load, tmp_path, monkeypatch, write, limit, message
):
    monkeypatch.setattr(files, limit, 3)
    with pytest.raises(InputError, match=message):
        convert_and_load(write(tmp_path / "copy", DEMO_FILES))


@pytest.mark.parametrize("write", [write_tgz, write_zip])
def test_an_archive_that_expands_out_of_proportion_is_refused(
    convert_and_load, tmp_path, monkeypatch, write
):
    monkeypatch.setattr(files, "MIN_EXPANSION_LIMIT", 2**20)
    with pytest.raises(InputError, match="expands to more than"):
        convert_and_load(write(tmp_path / "copy", {"zeros": bytes(2**24), **DEMO_FILES}))


def test_an_oversized_tar_header_is_refused_unread(convert_and_load, tmp_path):
    header = tarfile.TarInfo("././@PaxHeader")
    header.type, header.size = tarfile.XHDTYPE, 2**32
    (tmp_path / "copy.tar").write_bytes(header.tobuf(tarfile.GNU_FORMAT) + bytes(2048))
    with pytest.raises(InputError, match="exceeds a limit"):
        convert_and_load(tmp_path / "copy.tar")
