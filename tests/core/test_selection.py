"""The finer rules of selection, on documents that the usual ones do not resemble."""

import json

import pytest

import acegold
from acegold.benchmarks import BENCHMARKS
from acegold.benchmarks.ace05e import Ace05E
from acegold.benchmarks.ace05e import selection as ace05e
from acegold.core import selection
from acegold.dygiepp import preprocess
from document_builder import DocumentBuilder
from gold_builders import convert_documents

DOC = "AFP_ENG_20030305.0918"  # In `dev`, and one of ACE05-E's.


@pytest.fixture
def export(tmp_path):
    """The last line that an export has of a document, all its lines, and the summary."""

    def export_builder(format, builder, segmentation="native", **switches):
        gold = convert_documents(tmp_path, builder, segmentation=segmentation, ud_heads=False)
        summary = acegold.export(format, gold, tmp_path / format, **switches)
        [file] = summary.out.glob("dev*")
        lines = list(map(json.loads, file.read_bytes().splitlines()))
        return lines[-1], lines, summary

    return export_builder


def test_headings_stay_on_sentences_that_can_run_on_from_them(export):
    builder = DocumentBuilder(DOC, "It rained.")
    assert DOC in export("textee", builder, "dygiepp")[1][0]["tokens"]
    assert [line["text"] for line in export("textee", builder)[1]] == ["It rained."]


def test_metonymy_is_left_out_and_the_last_of_a_repeated_role_is_read(export):
    doc = DocumentBuilder(DOC, "{a|Ann} left {b|Oslo} for {c|Rome}.")
    [ann], [oslo], [rome] = (
        doc.add_entity("PER", "a"),
        doc.add_entity("GPE", "b"),
        doc.add_entity("GPE", "c"),
    )
    doc.add_relation("METONYMY", "a", [("Arg-1", ann), ("Arg-2", oslo)])
    doc.add_relation("PHYS.Located", "a", [("Arg-1", ann), ("Arg-2", oslo), ("Arg-2", rome)])
    line, _, summary = export("textee", doc)
    [relation] = line["relation_mentions"]
    assert [argument["text"] for argument in relation["arguments"]] == ["Ann", "Rome"]
    assert summary.left_out[selection.RELATION, selection.METONYMY] == 1


def test_a_spans_text_is_on_one_line_or_else_is_its_tokens(export):
    doc = DocumentBuilder(DOC, "The {a|U.S}. team met {b|Ann\tLee}.")
    doc.add_entity("GPE", "a")
    doc.add_entity("PER", "b")
    assert [m["text"] for m in export("textee", doc)[0]["entity_mentions"]] == ["U.S", "Ann Lee"]
    mentions = export("oneie", doc, "dygiepp")[0]["entity_mentions"]
    assert [(m["text"], m["mention_type"]) for m in mentions] == [("U.S.", "UNK")]


def test_only_the_same_label_on_the_same_mentions_is_a_repeat_and_all_is_sorted(export):
    doc = DocumentBuilder(DOC, "{a|Ann} {t|left} {b|Oslo}.")
    [ann], [oslo], [duplicate] = (
        doc.add_entity("PER", "a"),
        doc.add_entity("GPE", "b"),
        doc.add_entity("LOC", "b"),
    )
    for label, location in [
        ("PHYS.Near", oslo),
        ("PHYS.Located", oslo),
        *[("PHYS.Near", duplicate)] * 2,
    ]:
        doc.add_relation(label, "a", [("Arg-1", ann), ("Arg-2", location)])
    doc.add_event("Movement.Transport", "t", [("Origin", oslo)])
    doc.add_event("Movement.Transport", "t", [("Artifact", ann)])
    line, _, _ = export("eeqa", doc)
    assert [relation[-1] for relation in line["relation"]] == ["PHYS.Located", *["PHYS.Near"] * 2]
    assert [event[1][-1] for event in line["event"]] == ["Artifact", "Origin"]


def test_an_option_does_not_bring_back_what_the_script_loses_by_accident(export):
    doc = DocumentBuilder(DOC, "{a|Ann} {t|left }{b|Oslo }by {c|car}.")
    [ann], _, [car] = (
        doc.add_entity("PER", "a"),
        doc.add_entity("GPE", "b"),
        doc.add_entity("VEH", "c"),
    )
    doc.add_event("Movement.Transport", "t")
    doc.add_relation("ART", "a", [("Arg-1", ann), ("Arg-2", car)])  # The script needs a subtype.
    line, _, _ = export("eeqa", doc, "dygiepp", pronouns=True)
    assert ([m[-1] for m in line["ner"]], line["event"], line["relation"]) == (
        ["PER", "VEH"],
        [],
        [],
    )


def test_with_extents_the_script_stops_at_an_arguments_own_bad_span(tmp_path):
    doc = DocumentBuilder(DOC, "{a|Ann} {t|left} {own|{b|Oslo} }today.\n\n{c|Rome} was next.")
    [ann], [oslo], [rome] = (
        doc.add_entity("PER", "a"),
        doc.add_entity("GPE", "b"),
        doc.add_entity("GPE", "c"),
    )
    doc.add_relation("PHYS.Located", "a", [("Arg-1", ann), ("Arg-2", rome)])
    arguments = [("Artifact", ann, None), ("Origin", oslo, "own"), ("Destination", rome)]
    doc.add_event("Movement.Transport", "t", arguments)
    source = doc.write(tmp_path / "source")
    summary = preprocess(source=source, out=tmp_path, use_span_extent=True, skip_damaged=True)
    assert [(stop.position, stop.cause) for stop in summary.stops] == [
        (None, selection.OTHER_SENTENCE),
        (0, ace05e.INCOMPLETE),
        (1, ace05e.SPACE_AT_EDGE),
        (2, selection.OTHER_SENTENCE),
    ]


def test_a_document_too_many_or_another_pass_is_not_the_benchmark():
    benchmark = Ace05E()
    train, dev, test = benchmark.get_file_lists().values()
    counts = dict(zip("abc", ({"sentences": n} for n in (17_172, 923, 832)), strict=True))
    assert not list(benchmark.find_differences("dygiepp", [train, dev, test], counts))
    [extra] = benchmark.find_differences("dygiepp", [[*train, "MINE"], dev, test], counts)
    assert "documents that it does not list" in extra
    [moved] = benchmark.find_differences("dygiepp", [train, test, dev], counts)
    assert "529 of its 597" in moved
    passes = [None, "timex2norm", "adj"]
    assert list(benchmark.find_option_differences(selection.DEFAULT_OPTIONS, passes)) == [
        "the annotation pass is adj, not timex2norm"
    ]


def test_an_export_repeats_why_the_conversion_was_not_the_benchmark(tmp_path):
    gold = acegold.load(
        convert_documents(
            tmp_path, DocumentBuilder(DOC, "It rained."), segmentation="dygiepp", ud_heads=False
        )
    )
    gold.manifest.settings["differences"] = ["the maps are not its own"]
    assert "the maps are not its own" in str(acegold.export("eeqa", gold, tmp_path / "out"))


def test_a_benchmark_without_published_counts_is_neither_claimed_nor_denied():
    benchmark = BENCHMARKS["ace05-cn"]
    differences = list(
        benchmark.find_differences("oneie-chinese", list(benchmark.get_file_lists().values()), {})
    )
    assert benchmark.format_verdict(differences).endswith(
        "no published counts to check them against."
    )
    assert "not comparable" in benchmark.format_verdict(
        [*differences, "an option changes what they keep"]
    )
