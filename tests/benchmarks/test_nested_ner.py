"""Nested NER on invented documents. `tests/standin` compares it with the original script."""

import re

import pytest

from acegold.benchmarks import nested_ner
from acegold.benchmarks.oneie import punkt
from acegold.benchmarks.oneie.script import INCOMPLETE, OTHER_TEXT
from acegold.core.selection import NO_EVENTS
from acegold.errors import InputError
from benchmark_helpers import (
    check_gold_matches_files,
    get_stop_causes,
    join_tokens,
    list_mention_spans,
    prepare_document,
    read_split_files,
)
from document_builder import DocumentBuilder
from gold_checks import check_invariants

DOC_ID = "XIN_ENG_20030327.0202"  # The script names its mentions E5-8 and E5-9.


def build_document(body):
    return DocumentBuilder(DOC_ID, f"<DOC><DOCID>{{id|D}}</DOCID><HEADLINE>{body}</HEADLINE></DOC>")


@pytest.mark.parametrize(
    ("expected", "count_in_3_5"),
    [("They left the U.S . Then it rained.", 2), ("Go. !|Now", 3), ("It sank.|We swam.", 2)],
)
def test_punkt_is_nltk_3_7(expected, count_in_3_5):
    text = expected.replace("|", " ")
    ranges = punkt.find_sentence_ranges(text, punkt.iter_candidates_3_7)
    assert "|".join(text[start:end] for start, end in ranges) == expected
    assert len(list(punkt.find_sentence_ranges(text))) == count_in_3_5


def test_a_line_has_extents_with_spaces_around_them(tmp_path):
    builder = build_document("\n{a|{b|Zoë}'s\n{h|crew}}\tleft R&amp;D.\n")
    builder.add_entity("PER", "a/h", "b/b/NAM")
    summary, _ = prepare_document("nested-ner", builder, tmp_path)
    assert read_split_files(summary).decode().replace(DOC_ID, "D") == (
        '{"doc_id": "D", "sent_id": "D-0", "tokens": ["Zo\\u00eb", "\'", "s", "crew", "left", '
        '"R&amp;D", "."], "sentence": " Zo\\u00eb \'s crew left R&amp;D.", "entity_mentions": '
        '[{"id": "D-E1-1", "text": "Zo\\u00eb\'s crew", "entity_type": "PER", "mention_type": '
        '"NOM", "entity_subtype": "", "start": 0, "end": 4}, {"id": "D-E1-2", "text": "Zo\\u00eb", '
        '"entity_type": "PER", "mention_type": "NAM", "entity_subtype": "", "start": 0, '
        '"end": 1}]}\n'
    )


def test_without_a_headline_the_header_opens_the_first_sentence(tmp_path):
    _, [line] = prepare_document("nested-ner", DocumentBuilder(DOC_ID, "It sank."), tmp_path)
    assert line["sentence"] == f" {DOC_ID} NEWS STORY 20030616 It sank."


def test_gold_has_joins_cuts_and_causes(tmp_path):
    builder = build_document("See {a|Go! Team}. It {t|sank} {b|to}day. Yes.;On")
    team, _, _ = builder.add_entity("ORG", "a", "a", "b")
    [other] = builder.add_entity("PER", "a")
    builder.add_relation("PHYS.Near", "a", [("Arg-1", team), ("Arg-2", other)])
    builder.add_event("Life.Die", "t")
    summary, gold = check_gold_matches_files("nested-ner", builder.write(tmp_path / "in"), tmp_path)
    check_invariants(gold)
    assert [(row["text"], row["joined"], row["cut"]) for row in gold.rows("sentences")] == [
        ("See Go! Team.", True, False),
        ("It sank today.", False, True),
        ("Yes.;On", False, False),
    ]
    assert summary.left_out == {
        ("mention", nested_ner.SAME_EXTENT): 1,
        ("relation mention", nested_ner.NO_RELATIONS): 1,
        ("event mention", NO_EVENTS): 1,
    }


def test_what_crashes_the_script_is_left_out_and_named(tmp_path):
    builder = build_document("{a|AT&amp;T} and {b|Ann}{c|Bo} met {d|Cy\tLee} and {e|Di}.")
    reference, _, adjacent, tab, early = builder.add_entity("PER", *"abcd", "id")
    [classless] = builder.add_entity("PER", "e", CLASS=None)
    summary, [line] = prepare_document("nested-ner", builder, tmp_path)
    assert get_stop_causes(summary) == {
        reference: nested_ner.REFERENCE,
        adjacent: nested_ner.ADJACENT_EXTENT,
        tab: OTHER_TEXT,
        early: nested_ner.BEFORE_HEADLINE,
        classless: INCOMPLETE,
    }
    assert list_mention_spans(line) == [("Ann", 2, 3)]


def test_a_mention_that_the_script_names_keeps_its_reference(tmp_path):
    builder = build_document("Ask {a|AT&amp;T Corp} now.")
    builder.add_entity("ORG", "a")
    builder.elements = [re.sub("-E1-1", "-E5-8", element) for element in builder.elements]
    summary, [line] = prepare_document("nested-ner", builder, tmp_path / "first")
    assert (join_tokens([line]), summary.stops) == (["Ask|AT&amp;T|Corp|now|."], ())
    assert list_mention_spans(line) == [("AT&amp;T Corp", 1, 3)]
    check_gold_matches_files("nested-ner", tmp_path / "first/source", tmp_path)


def test_an_extent_that_the_script_ends_inside_a_reference_is_the_same_in_gold(tmp_path):
    builder = build_document("Ask {a|F&amp;am} or {b|Q&amp;} now.")
    builder.add_entity("ORG", "a", "b")
    _, [line] = prepare_document("nested-ner", builder, tmp_path / "first")
    assert join_tokens([line]) == ["Ask|F|&|am|p|;|am|or|Q|&|amp|;|now|."]
    assert list_mention_spans(line) == [("F&am", 1, 4), ("Q&", 8, 10)]
    check_gold_matches_files("nested-ner", tmp_path / "first/source", tmp_path)


@pytest.mark.parametrize("name", ["nested-ner", "ace05-r"])
def test_gold_is_refused_where_the_script_misreads_tags(name, convert_and_load):
    with pytest.raises(InputError, match=f"{DOC_ID} has a < or >"):
        convert_and_load(build_document("If 1 < 2 and 3 > 2 then go."), segmentation=name)
