"""Gold on the sentences of a benchmark that `export` has no format for."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import acegold
from benchmark_helpers import check_gold_matches_files
from document_builder import DocumentBuilder

NAMES = ("ace05-r", "nested-ner", "degree-e", "degree-e+", "gollie")
DOC_ID = "XIN_ENG_20030327.0202"

FRAGMENTS = st.lists(
    st.sampled_from(
        [
            *' \n\t.!"(é😀\u200b\xa0',
            *("\n\n", "Inc. ", "U.S.", " The ", "can't", "6 1/2", "&amp;", "&lt;", "&nbsp;", "..."),
        ]
    ),
    max_size=5,
).map("".join)


@pytest.mark.parametrize("name", NAMES)
def test_gold_selects_what_the_files_have_and_serves_every_command(name, demo_gold, tmp_path):
    _, gold = check_gold_matches_files(name, acegold.DEMO, tmp_path)
    assert set(gold.selections.benchmark) == {name}
    columns = ["mention_id", "extent_start_char", "ace_head_text"]
    assert gold.rows("mentions", columns) == acegold.load(demo_gold).rows("mentions", columns)
    assert name in str(acegold.stats(gold))
    acegold.report(gold, tmp_path / "report.html")
    for format in ("oneie", "textee", "eeqa"):
        summary = acegold.export(format, gold, tmp_path / format)
        assert summary.totals["event mentions"]
        assert f"not its benchmark: the segmentation is {name}" in str(summary)


@pytest.mark.parametrize("name", ["ace05-r", "nested-ner"])
@settings(max_examples=15)
@given(st.lists(FRAGMENTS, min_size=20, max_size=20))
def test_tokens_of_respaced_text_have_offsets_in_order(name, fragments):
    markup = "".join(f"{text}{{m{i}|Ann}}" if i % 2 else text for i, text in enumerate(fragments))
    builder = DocumentBuilder(DOC_ID, markup)
    builder.add_entity("PER", *builder.spans)
    with TemporaryDirectory() as directory:
        source = builder.write(Path(directory, "source"))
        _, gold = check_gold_matches_files(name, source, Path(directory))
        [text], sentences = gold.documents.text, gold.rows("sentences")
    tokens = [
        token
        for row in sentences
        for token in zip(
            row["token_start_chars"], row["token_end_chars"], row["tokens"], strict=True
        )
    ]
    assert [token[:2] for token in tokens] == sorted(token[:2] for token in tokens)
    assert all(
        text[start:end] == token
        for start, end, token in tokens
        if token.isalpha() and "&" not in markup
    )
