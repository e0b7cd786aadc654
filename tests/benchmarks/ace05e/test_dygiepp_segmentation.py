"""DyGIE++'s sentences as the gold tables take them."""

from collections import Counter

import dygiepp_cases as cases

import acegold
from acegold.core.selection import UNLISTED
from acegold.gold.loading import open_store
from acegold.gold.view import read_documents
from document_builder import DocumentBuilder
from gold_builders import convert_documents

LISTED = "AFP_ENG_20030305.0918"


def load_gold(builder, directory):
    return acegold.load(
        convert_documents(directory, builder, segmentation="dygiepp", ud_heads=False)
    )


def read_segmented_document(builder, directory):
    [document] = read_documents(open_store(load_gold(builder, directory)))
    return document


def test_selections_name_what_the_files_hold_and_say_why_the_rest_is_left_out(tmp_path):
    line, summary = cases.run_dygiepp(cases.build_harbour(LISTED), tmp_path / "files")
    gold = load_gold(cases.build_harbour(LISTED), tmp_path / "tables")
    assert list(gold.sentences.tokens) == line["sentences"]
    rows = gold.rows("selections")
    annotations = [row for row in rows if row["annotation_kind"] != "sentence"]
    names = ("E1-1", "E1-3", "E2-1", "E3-1", "E4-1", "R1-1", "EV1-1", "EV1-2")
    kept = {(row["annotation_id"], row["position"]) for row in annotations if row["kept"]}
    assert kept == {
        *((f"{LISTED}-{name}", None) for name in names),
        (f"{LISTED}-EV1-1", 0),
        (f"{LISTED}-EV1-2", 0),
    }
    omitted = Counter((row["annotation_kind"], row["cause"]) for row in rows if not row["kept"])
    assert omitted == summary.left_out
    flags = {
        (row[key], row.get("position")): row["in_ace05e"]
        for table in ("mention", "relation_mention", "event_mention", "argument")
        for key in [table.replace("argument", "event_mention") + "_id"]
        for row in gold.rows(f"{table}s")
    }
    assert flags == {(row["annotation_id"], row["position"]): row["kept"] for row in annotations}


def test_nothing_is_kept_of_an_unlisted_document(tmp_path):
    gold = load_gold(cases.build_harbour(), tmp_path)
    assert not gold.selections.kept.any()
    assert not gold.mentions.in_ace05e.any()
    assert {UNLISTED, "pronoun"} < set(gold.selections.cause)


def test_offsets_index_the_decoded_text(tmp_path):
    document = read_segmented_document(
        DocumentBuilder("D", "Salt &amp; AT&amp;T\nshares."), tmp_path
    )
    last = document.sentences[-1]
    token_texts = [
        document.text[a:b] for a, b in zip(last.token_starts, last.token_ends, strict=True)
    ]
    assert last.tokens == ["Salt", "&", "amp", ";", "AT&amp;T", "shares", "."]
    assert token_texts == ["Salt", "&", "&", "&", "AT&T", "shares", "."]
    assert document.text[last.start : last.end] == "Salt & AT&T shares."


def test_section_and_speaker_are_those_where_a_sentence_starts(tmp_path):
    markup = (
        "<DOC>\n<DOCID> D </DOCID>\n<BODY>\n<TEXT>\n"
        "<TURN>\n<SPEAKER> ANN </SPEAKER>\nIt sank. We swam.\n</TURN>\n</TEXT>\n</BODY>\n</DOC>\n"
    )
    document = read_segmented_document(DocumentBuilder("D", markup), tmp_path)
    assert [
        (sentence.tokens[0], sentence.section, sentence.speaker) for sentence in document.sentences
    ] == [
        ("D", "header", None),
        ("ANN", "speaker", "ANN"),
        ("We", "body", "ANN"),
    ]


def test_a_head_that_cuts_a_reference_has_its_tokens_given(tmp_path):
    builder = DocumentBuilder(LISTED, "We use {x|Salt &}amp; Co.")
    [company] = builder.add_entity("ORG", "x")
    document = read_segmented_document(builder, tmp_path)
    token_span = document.token_spans[company]
    assert document.sentences[token_span.sentence].tokens[token_span.start : token_span.end] == [
        "Salt",
        "&",
    ]
