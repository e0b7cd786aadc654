"""Inputs just inside and just outside each matching rule."""

import pytest

from acegold.core.records import Span
from acegold.scoring.items import do_overlap
from document_builder import DocumentBuilder
from scoring_helpers import build_event, get_counts, score_lines


@pytest.mark.parametrize(
    ("start", "end", "expected"), [(0, 3, False), (0, 4, True), (5, 9, True), (6, 9, False)]
)
def test_spans_overlap_only_if_they_share_a_character(start, end, expected):
    assert do_overlap(Span(3, 6), Span(start, end)) is expected


def test_adjacent_mentions_are_not_nested(convert_and_load):
    doc = DocumentBuilder("D", "The {a|Tarn}{b|bank} closed.")
    doc.add_entity("GPE", "a")
    doc.add_entity("ORG", "b")
    result = score_lines(convert_and_load(doc), tasks="entities")
    assert {name: row["Ent"].gold for name, row in result.by_nesting.items()} == {"flat": 2}


@pytest.fixture
def pronoun_gold(convert_and_load):
    doc = DocumentBuilder("D", "{a|Marrow} {t|died} as {b|she} slept.\n\n{c|Ilsa} was old.")
    marrow, *_ = doc.add_entity("PER", "a/a/NAM", "b/b/PRO", "c/c/NAM")
    doc.add_event("Life.Die", "t", [("Victim", marrow)])
    return convert_and_load(doc)


def test_time_stands_for_no_other_role(pronoun_gold):
    line = build_event("die", "died", ("Time", "Marrow"))
    result = score_lines(pronoun_gold, line, times_and_values=True)
    assert (get_counts(result, "AI"), get_counts(result, "AC")) == ((1, 1, 1), (0, 1, 1))


def test_a_coreferent_pronoun_matches_only_if_pronouns_count(pronoun_gold):
    line = build_event("die", "died", ("Victim", "she"))
    assert get_counts(score_lines(pronoun_gold, line)) == (1, 1, 1)
    assert get_counts(score_lines(pronoun_gold, line, pronouns=False)) == (0, 1, 1)


def test_offsets_in_another_sentence_match_only_under_document_coreference(pronoun_gold):
    start = pronoun_gold.rows("documents")[0]["text"].index("Ilsa")
    arguments = {"Victim": {"start_char": start, "end_char": start + 4}}
    line = build_event("die", "died") | {"arguments": arguments}
    assert get_counts(score_lines(pronoun_gold, line, coref="sentence")) == (0, 1, 1)
    assert get_counts(score_lines(pronoun_gold, line, coref="document")) == (1, 1, 1)


def test_an_ignorable_prediction_yields_its_gold_item_to_a_later_one(convert_and_load):
    doc = DocumentBuilder("D", "{a|Both} {t|met}, {u|talked} with {b|Jo}, and may {v|meet}.")
    [first, _], [second] = doc.add_entity("PER", "a", "b"), doc.add_entity("PER", "a")
    doc.add_event("Contact.Meet", "t", [("Entity", first)])
    doc.add_event("Contact.Meet", "v", [("Entity", second)], MODALITY="Other")
    lines = [
        build_event("meet", "met", ("Entity", "Both")),
        build_event("meet", "talked", ("Entity", "Jo")),
    ]
    result = score_lines(convert_and_load(doc), *lines, modality="asserted", excluded="ignore")
    assert get_counts(result) == (1, 1, 1)
