"""What the files hold under each flag, and the account of what they leave out."""

import re

import dygiepp_cases as cases
import pytest
from dygiepp_cases import run_dygiepp

from acegold.benchmarks.ace05e import selection as causes
from acegold.core.selection import EVENT_LEFT_OUT
from document_builder import DocumentBuilder


def test_no_flags(tmp_path):
    line, summary = run_dygiepp(cases.build_harbour(), tmp_path)
    assert list(line) == [
        *("sentences", "ner", "relations", "events", "_sentence_start", "doc_key", "dataset")
    ]
    assert cases.list_mentions(line) == [
        ("pilot", "PER"),
        ("AT&amp;T", "ORG"),
        ("Málaga", "GPE"),
        ("Ruiz", "PER"),
        ("U.S.", "GPE"),
    ]
    assert cases.list_relations(line) == [("pilot", "AT&amp;T")]
    assert cases.list_events(line) == [
        ("paid", [("Málaga", "Place")]),
        ("payment", [("Ruiz", "Giver")]),
    ]
    assert summary.left_out == {
        ("mention", causes.PRONOUN): 1,
        ("mention", causes.VALUE): 1,
        ("mention", causes.TIME): 2,
        ("relation mention", causes.REPEATED): 1,
        ("relation mention", causes.PRONOUN): 1,
        ("relation mention", causes.THIRD_ARGUMENT): 1,
        ("event mention", causes.LONG_TRIGGER): 1,
        ("event argument", causes.PRONOUN): 1,
        ("event argument", causes.VALUE): 1,
        ("event argument", causes.TIME): 1,
        ("event argument", EVENT_LEFT_OUT): 1,
    }
    assert re.search(r"event mentions: 1 of 3\n +1  trigger of several tokens", str(summary))
    assert b"M\\u00e1laga" in (summary.out / "train.json").read_bytes()


def test_pronouns(tmp_path):
    line, _ = run_dygiepp(cases.build_harbour(), tmp_path, include_pronouns=True)
    assert cases.list_events(line)[0] == ("paid", [("he", "Giver"), ("Málaga", "Place")])
    assert ("he", "Málaga") in cases.list_relations(line)


def test_times_and_values_bring_pronouns_and_fold_roles(tmp_path):
    line, _ = run_dygiepp(cases.build_harbour(), tmp_path, include_times_and_values=True)
    assert cases.list_events(line)[0][1] == [
        ("he", "Giver"),
        ("$ 40", "Money"),
        ("on Monday", "Time"),
        ("Málaga", "Place"),
    ]
    assert [label for text, label in cases.list_mentions(line) if text == "Málaga"] == [
        "GPE",
        "TIMEX2",
    ]
    assert len(cases.list_relations(line)) == 2


def test_extents_keep_every_argument_and_use_its_own_span(tmp_path):
    line, _ = run_dygiepp(cases.build_harbour(), tmp_path, use_span_extent=True)
    assert ("Captain Ruiz", "PER") in cases.list_mentions(line)
    assert ("he", "PER") not in cases.list_mentions(line)
    [(_, paid), (_, payment)] = cases.list_events(line)
    assert [role for _, role in paid] == ["Giver", "Money", "Time", "Place"]
    assert payment == [("Ruiz", "Giver")]


def test_clusters(tmp_path):
    flags = {"include_entity_coreference": True, "include_event_coreference": True}
    line, _ = run_dygiepp(cases.build_harbour(), tmp_path, **flags)
    for key, expected in [("clusters", ["pilot", "Ruiz"]), ("event_clusters", ["paid", "payment"])]:
        [cluster] = line[key]
        assert [cases.join_tokens(line, *span) for span in cluster] == expected


@pytest.mark.parametrize(
    ("markup", "cause"),
    [
        ("They {t|met} in {x|Oslo.\n\nBergen} was cold.", causes.CROSSES_SENTENCES),
        ("They {t|met} in {x|Oslo }today.", causes.SPACE_AT_EDGE),
        ("They {t|met} in{x|\nOslo} today.", causes.SPACE_AT_EDGE),
        ("They {t|met} in {x|New\tYork} today.", causes.SPACE_INSIDE),
        ("They {t|met} in {x|New   York} today.", causes.SPACE_INSIDE),
    ],
)
def test_a_span_that_would_stop_the_script_is_left_out_and_named(markup, cause, tmp_path):
    builder = DocumentBuilder("D", markup)
    [city] = builder.add_entity("GPE", "x")
    builder.add_event("Contact.Meet", "t", [("Place", city)])
    line, summary = run_dygiepp(builder, tmp_path)
    assert (cases.list_mentions(line), cases.list_events(line)) == ([], [("met", [])])
    assert f"  mention D-E1-1: {cause}\n" in str(summary)
    assert f"  event argument 0 of D-EV1-1: {cause}\n" in str(summary)
    assert not re.search("Oslo|York", str(summary))


@pytest.mark.parametrize("gap", [" ", "  ", "\n", " \n"])
def test_a_span_may_hold_the_usual_white_space(gap, tmp_path):
    builder = DocumentBuilder("D", f"They met in {{x|New{gap}York}} today.")
    builder.add_entity("GPE", "x")
    assert cases.list_mentions(run_dygiepp(builder, tmp_path)[0]) == [("New York", "GPE")]


def test_an_argument_in_another_sentence_costs_only_that_link(tmp_path):
    builder = DocumentBuilder("D", "{a|Ann} {t|left}.\n\n{b|Oslo} was cold.")
    [ann], [oslo] = builder.add_entity("PER", "a"), builder.add_entity("GPE", "b")
    builder.add_event("Movement.Transport", "t", [("Origin", oslo), ("Artifact", ann)])
    builder.add_relation("PHYS.Located", "a", [("Arg-1", ann), ("Arg-2", oslo)])
    line, summary = run_dygiepp(builder, tmp_path)
    assert len(cases.list_mentions(line)) == 2
    assert cases.list_events(line) == [("left", [("Ann", "Artifact")])]
    assert [(stop.annotation_id, stop.cause) for stop in summary.stops] == [
        ("D-R1-1", causes.OTHER_SENTENCE),
        ("D-EV1-1", causes.OTHER_SENTENCE),
    ]


def test_an_extent_across_sentences_is_skipped_as_the_script_skips_it(tmp_path):
    builder = DocumentBuilder("D", "They met in {x|{h|Oslo}.\n\nBergen} was cold.")
    builder.add_entity("GPE", "x/h")
    _, summary = run_dygiepp(builder, tmp_path, use_span_extent=True)
    assert (summary.left_out, summary.stops) == ({("mention", causes.LONG_EXTENT): 1}, ())


def test_what_the_script_cannot_look_up_is_left_out(tmp_path):
    builder = DocumentBuilder("D", "{a|Ann} {t|left} {b|Oslo}.")
    [ann], [oslo] = builder.add_entity("PER", "a"), builder.add_entity("GPE", "b")
    builder.add_relation("METONYMY", "a", [("Arg-1", ann), ("Arg-2", ann)])
    builder.add_relation("PHYS.Located", "a", [("Arg-1", ann)])
    builder.add_event("Movement.Transport", "t", [("Origin", oslo)])
    builder.elements = [text.replace(oslo, "stray") for text in builder.elements]
    _, summary = run_dygiepp(builder, tmp_path)
    actual = [stop.cause for stop in summary.stops]
    assert actual == [causes.INCOMPLETE, causes.MISSING_ARGUMENT, causes.FOREIGN_ID]


def test_enrich_adds_parallel_keys_and_changes_no_other(tmp_path):
    plain, _ = run_dygiepp(cases.build_harbour(), tmp_path, include_times_and_values=True)
    line, _ = run_dygiepp(
        cases.build_harbour(), tmp_path, include_times_and_values=True, enrich=True
    )
    assert list(line) == [*plain, "_ner_info", "_event_info"]
    assert {key: line[key] for key in plain} == plain
    for items, infos in zip(line["ner"], line["_ner_info"], strict=True):
        assert [item[:2] for item in items] == [i["ace_head"] or i["extent"] for i in infos]
    for items, infos in zip(line["events"], line["_event_info"], strict=True):
        for (_, *arguments), (_, *described) in zip(items, infos, strict=True):
            spans = [info["ace_head"] or info["extent"] for info in described]
            assert [argument[:2] for argument in arguments] == spans

    [[trigger, giver, money, *_]] = line["_event_info"][-2]
    assert trigger["event_id"] == "HARBOUR-EV1"
    assert (trigger["event_mention_id"], trigger["modality"]) == ("HARBOUR-EV1-1", "Other")
    assert (giver["mention_id"], giver["entity_id"]) == ("HARBOUR-E1-2", "HARBOUR-E1")
    assert [cases.join_tokens(line, *mention["extent"]) for mention in giver["coreferents"]] == [
        "The pilot",
        "he",
    ]
    assert cases.join_tokens(line, *giver["coreferents"][0]["ud_head"]) == "pilot"
    assert (money["ud_head"], len(money["coreferents"])) == (None, 1)


def test_enrich_lists_coreferents_that_the_flags_leave_out(tmp_path):
    builder = DocumentBuilder("D", "{a|Ann} said {b|she} {t|left}.\n\n{c|She} is back.")
    ann, *_ = builder.add_entity("PER", "b/b/PRO", "a/a/NAM", "c/c/PRO")[1:]
    builder.add_event("Movement.Transport", "t", [("Artifact", ann)])
    line, _ = run_dygiepp(builder, tmp_path, enrich=True)
    [[_, argument]] = line["_event_info"][-2]
    assert [mention["mention_id"] for mention in argument["coreferents"]] == ["D-E1-2", "D-E1-1"]
