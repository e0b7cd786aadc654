"""Conversion between spans and BIO tags."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import acegold
from acegold.errors import UsageError
from acegold.tags import HEAD_TAGS, TRIGGER_TAGS, from_tags, to_predictions, to_tags
from document_builder import DocumentBuilder
from example_checks import score_own_tags


def test_of_spans_that_overlap_the_longest_is_tagged_and_then_the_first(convert_and_load):
    doc = DocumentBuilder(
        "D", "{a|New {b|York} Times} staff {t|{u|took} over} and {v|shot} {c|him}."
    )
    for entity_type, span in (("GPE", "b"), ("ORG", "a"), ("PER", "c")):
        doc.add_entity(entity_type, span)
    doc.add_time("v")
    doc.add_event("Movement.Transport", "u")
    doc.add_event("Personnel.Elect", "t")
    doc.add_event("Life.Die", "v")
    doc.add_event("Conflict.Attack", "v")
    [example] = (example for example in convert_and_load(doc).examples() if example["events"])
    assert " ".join(example["head_tags"]) == "B-ORG I-ORG I-ORG O O O O O B-PER O"
    assert from_tags(example["trigger_tags"]) == [(4, 6, "Personnel.Elect"), (7, 8, "Life.Die")]
    assert len(example["events"]) == 4


@given(st.lists(st.tuples(st.integers(0, 8), st.integers(1, 3), st.sampled_from("XY"))))
def test_a_span_is_tagged_unless_one_as_long_overlaps_it(triples):
    spans = [(start, start + length, label) for start, length, label in triples]
    tagged = from_tags(to_tags(spans, 11))
    assert set(tagged) <= set(spans)
    for start, end, _ in spans:
        assert any(a < end and start < b and b - a >= end - start for a, b, _ in tagged)


def test_an_inside_tag_that_continues_nothing_starts_a_span():
    tags = ["I-X", "I-X", "I-Y", "O", "I-Y", "B-Y"]
    assert from_tags(tags) == [(0, 2, "X"), (2, 3, "Y"), (4, 5, "Y"), (5, 6, "Y")]


@pytest.mark.parametrize("level", ["sentence", "document"])
@pytest.mark.parametrize("options", [{"language": "all"}, {"segmentation": "dygiepp"}])
def test_the_gold_s_own_tags_have_full_precision(convert_and_load, options, level):
    gold = convert_and_load(acegold.DEMO, **options)
    score = score_own_tags(gold, level)
    assert score.matched == score.predicted > 0.9 * score.gold
    for example in gold.examples(level):
        assert set(example["trigger_tags"]) <= set(TRIGGER_TAGS)
        assert set(example["head_tags"]) <= set(HEAD_TAGS)


@pytest.mark.parametrize(
    ("tags", "message"),
    [
        ([], "more examples than lists"),
        ([["O", "O"], ["O"]], "more lists of tags than"),
        ([["O"]], "D-0 has 2 tokens and 1 tags"),
        ([["O", 3]], "Tag 1 is not O"),
        ([["O", "Life.Die"]], "Tag 1 is not O"),
        ([["B-", "O"]], "Tag 0 is not O"),
    ],
)
def test_tags_that_do_not_fit_are_refused(tags, message):
    example = {"sentence_id": "D-0", "token_start_chars": [0, 4], "token_end_chars": [3, 8]}
    with pytest.raises(UsageError, match=message):
        to_predictions([example], tags)
