"""`load`, and the files in other readers."""

import json
import pickle
import shutil
from functools import partialmethod
from itertools import product

import duckdb
import pandas as pd
import polars as pl
import pytest
from pyarrow import parquet

import acegold
from acegold import release
from acegold.core.records import Record
from acegold.errors import InputError, UsageError
from acegold.gold.loading import open_store
from acegold.gold.manifest import list_stored_tables
from acegold.gold.schema import TABLES
from acegold.gold.view import read_documents
from document_builder import DocumentBuilder


def test_frames_have_real_lists_and_nullable_integers(demo_gold):
    arguments = acegold.load(demo_gold).arguments
    assert list(arguments) == [column.name for column in TABLES["arguments"].columns]
    assert {type(cell) for cell in arguments.coref_mention_ids} == {list}
    assert arguments.ace_head_start_char.isna().any()
    assert arguments.ace_head_start_char.dtype == "Int64"


def test_frames_survive_explode_merge_and_saving(demo_gold, tmp_path):
    gold = acegold.load(demo_gold)
    merged = gold.arguments.explode("coref_mention_ids").merge(
        gold.mentions, left_on="coref_mention_ids", right_on="mention_id", suffixes=("", "_other")
    )
    merged.to_parquet(tmp_path / "merged.parquet")
    reloaded = pd.read_parquet(tmp_path / "merged.parquet")
    assert len(reloaded) == gold.arguments.coref_mention_ids.map(len).sum()
    assert reloaded.ace_head_start_char_other.dtype == "Int64"
    assert pickle.loads(pickle.dumps(gold)).mentions.equals(gold.mentions)


@pytest.mark.parametrize("table", list_stored_tables("native"))
def test_other_readers_open_the_files_as_they_are(demo_gold, table):
    rows = acegold.load(demo_gold).rows(table)
    parquet_file, jsonl = (str(demo_gold / f"{table}.{suffix}") for suffix in ("parquet", "jsonl"))
    assert pl.read_parquet(parquet_file).to_dicts() == pl.read_ndjson(jsonl).to_dicts() == rows
    for frame in (pd.read_parquet(parquet_file), pd.read_json(jsonl, lines=True)):
        assert list(frame.doc_id) == [row["doc_id"] for row in rows]
        assert list(frame) == list(rows[0])
        assert frame.select_dtypes("datetime").empty
    for path in (parquet_file, jsonl):
        assert len(duckdb.sql(f"select {', '.join(rows[0])} from '{path}'").fetchall()) == len(rows)


def test_polars_reads_a_speaker_that_first_appears_late(convert_and_load):
    late_speaker = DocumentBuilder("B", "<TURN>\n<SPEAKER> HOST </SPEAKER>\nHello.\n</TURN>")
    gold = convert_and_load(DocumentBuilder("A", "It rained. " * 150), late_speaker)
    assert pl.read_ndjson(gold.path / "sentences.jsonl")["speaker"][-1] == "HOST"


def test_no_character_cuts_a_jsonl_line(convert_and_load):
    gold = convert_and_load(DocumentBuilder("A", "One\u2028two\x85three"))
    [line] = (gold.path / "documents.jsonl").read_text(encoding="utf-8").splitlines()
    assert "One\u2028two\x85three" in json.loads(line)["text"]


@pytest.mark.parametrize("format", ["parquet", "jsonl"])
def test_a_row_may_be_longer_than_arrow_s_json_limit(convert_and_load, format):
    text = ("x" * 999 + "\n\n") * 1100
    gold = convert_and_load(
        DocumentBuilder("A", text), DocumentBuilder("B", "Short."), format=format
    )
    first, second = gold.rows("documents")
    assert (text.strip() in first["text"], "Short." in second["text"]) == (True, True)


def test_either_format_alone_gives_the_same_frames(convert_and_load):
    first, second = (convert_and_load(acegold.DEMO, format=name) for name in ("parquet", "jsonl"))
    for table in TABLES:
        pd.testing.assert_frame_equal(getattr(first, table), getattr(second, table))


@pytest.mark.parametrize("format", ["parquet", "jsonl"])
def test_empty_tables_have_their_columns(convert_and_load, format):
    arguments = convert_and_load(DocumentBuilder("A", "Nothing happened."), format=format).arguments
    assert arguments.empty
    assert arguments.extent_start_char.dtype == "Int64"


def make_replacer(name, old, new):
    return lambda f: (f / name).write_bytes((f / name).read_bytes().replace(old, new))


@pytest.mark.parametrize(
    ("corrupt", "message"),
    [
        (shutil.rmtree, "is not a directory"),
        (lambda f: (f / "manifest.json").unlink(), "has no manifest.json"),
        (lambda f: (f / "manifest.json").write_text("{"), "damaged or incomplete"),
        (lambda f: (f / "manifest.json").write_text("[]"), "not an acegold manifest"),
        (lambda f: (f / "mentions.parquet").unlink(), "mentions.parquet is missing"),
        (lambda f: (f / "mentions.jsonl").write_text(""), "mentions.jsonl has 0 bytes"),
        (make_replacer("mentions.parquet", b"PAR1", b"PAR2"), "does not have the hash"),
        (make_replacer("manifest.json", b'"rows"', b'"lines"'), "missing required field `rows`"),
        (make_replacer("manifest.json", b'"native"', b"7"), r"got `int`.*settings\.segmentation"),
        (
            make_replacer("manifest.json", b'"sha256"', b'"hash"'),
            "missing required field `sha256`.*files",
        ),
        (make_replacer("manifest.json", b'"format_version": 3', b'"format_version": 99'), "newer"),
    ],
)
def test_load_names_what_is_wrong(demo_gold, tmp_path, corrupt, message):
    corrupt(shutil.copytree(demo_gold, tmp_path / "gold"))
    with pytest.raises(InputError, match=message):
        acegold.load(tmp_path / "gold")


def test_one_format_may_be_deleted_whole(demo_gold, tmp_path):
    shutil.copytree(demo_gold, tmp_path / "gold", ignore=shutil.ignore_patterns("*.parquet"))
    assert acegold.load(tmp_path / "gold").arguments.equals(acegold.load(demo_gold).arguments)


def test_an_unknown_table_lists_the_tables(demo_gold):
    with pytest.raises(AttributeError, match="Choose from: documents"):
        _ = acegold.load(demo_gold).argument


@pytest.mark.parametrize("method", ["rows", "arrow"])
def test_an_unknown_column_is_named(demo_gold, method):
    read = getattr(acegold.load(demo_gold), method)
    with pytest.raises(UsageError, match=r"'txet'.*Choose from: doc_id"):
        read("sentences", ["text", "txet"])
    with pytest.raises(UsageError, match="list of columns"):
        read("sentences", "text")


def test_native_gold_has_no_selections(demo_gold):
    assert not list(demo_gold.glob("selections.*"))
    assert list(acegold.load(demo_gold).selections)[-2:] == ["kept", "cause"]


def test_every_split_column_follows_another_scheme(demo_gold, convert_and_load):
    loaded = acegold.load(demo_gold, split_scheme="relation")
    converted = convert_and_load(acegold.DEMO, split_scheme="relation")
    assert loaded.splits_in() == converted.splits_in() != acegold.load(demo_gold).splits_in()
    for table in TABLES.keys() - {
        "accepted_spans",
        "findings",
    }:  # `convert_and_load` finds no UD heads.
        assert loaded.rows(table, ["doc_id", "split"]) == converted.rows(table, ["doc_id", "split"])
    assert list(loaded.arguments.split) == list(converted.arguments.split)
    counts = [acegold.stats(gold).languages["english"].by_split for gold in (loaded, converted)]
    counts.append(acegold.stats(demo_gold, split_scheme="relation").languages["english"].by_split)
    assert counts[0] == counts[1] == counts[2]
    with pytest.raises(UsageError, match="Choose from"):
        acegold.load(demo_gold, split_scheme="mine")


def test_arguments_repeat_what_would_need_a_join(demo_gold):
    gold = acegold.load(demo_gold)
    for table, key, columns in [
        (gold.documents, "doc_id", ["language", "genre"]),
        (gold.mentions, "mention_id", ["type", "subtype"]),
        (gold.event_mentions, "event_mention_id", ["trigger_text"]),
    ]:
        joined = gold.arguments[[key]].merge(table, on=key, how="left")
        pd.testing.assert_frame_equal(gold.arguments[columns], joined[columns])


@pytest.mark.parametrize("segmentation", ["native", "oneie"])
def test_sections_and_relation_arguments_need_no_join(convert_and_load, segmentation):
    gold = convert_and_load(acegold.DEMO, segmentation=segmentation)
    sections = {row["sentence_id"]: row["section"] for row in gold.rows("sentences")}
    rows = [*gold.rows("mentions"), *gold.rows("event_mentions")]
    assert [row["section"] for row in rows] == [sections.get(row["sentence_id"]) for row in rows]
    assert {row["section"] for row in rows} > {"body"}
    mentions = {row["mention_id"]: row for row in gold.rows("mentions")}
    for row, name in product(gold.rows("relation_mentions"), ("arg1", "arg2")):
        mention = mentions[row[f"{name}_mention_id"]]
        assert row[f"{name}_text"] == mention["extent_text"]
        assert row[f"{name}_head_text"] == mention["ace_head_text"]


@pytest.mark.parametrize("segmentation", ["native", "dygiepp"])
def test_the_view_gives_back_what_the_reader_read(convert_and_load, segmentation, monkeypatch):
    def convert_to_dict(value):
        if isinstance(value, Record):
            names = (n for n in value.__struct_fields__ if not n.startswith(("apf_", "attributes")))
            return {name: convert_to_dict(getattr(value, name)) for name in names}
        return list(map(convert_to_dict, value)) if isinstance(value, tuple) else value

    write_small_groups = partialmethod(parquet.ParquetWriter.write_table, row_group_size=7)
    monkeypatch.setattr(parquet.ParquetWriter, "write_table", write_small_groups)
    gold = convert_and_load(acegold.DEMO, segmentation=segmentation)
    read, _ = release.read_documents(release.find_release(acegold.DEMO).pairs)
    for selected in (read, read[1::3], []):
        viewed = read_documents(open_store(gold), {document.id for document in selected})
        for viewed_document, source_document in zip(viewed, selected, strict=True):
            assert viewed_document.shifts == source_document.source.shifts
            for field in ("id", "genre", "text", "mentions", "relation_mentions", "event_mentions"):
                assert convert_to_dict(getattr(viewed_document, field)) == convert_to_dict(
                    getattr(source_document, field)
                )
