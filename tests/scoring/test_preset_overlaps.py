"""The presets on gold with overlapping mentions, and with two labels on a span or pair.

Each expected count is matched/predicted/gold from the tool's own loader and scorer.
"""

import json
from functools import cache

import pytest

import acegold
from document_builder import DocumentBuilder
from gold_builders import convert_documents
from scoring_helpers import build_event, get_counts, score_lines

DOC_ID = "AFP_ENG_20030401.0476"
# The spans `nine` and `eight` have that many tokens.
BODY = """{nine|One {eight|two three four five six seven eight {marrow|Marrow}}} {t1|met} with her
{both|{sister|sister} in {tarn|Tarn}}.

The {mayor|{town|town} mayor} {t2|shot} {all|Red {hill|Hill {guard|guards}}}."""


def build_document():
    doc = DocumentBuilder(DOC_ID, BODY)
    marrow, sister, mayor, all_guards, hill_guards = (
        doc.add_entity("PER", span)[0] for span in ("marrow", "sister", "mayor", "all", "hill")
    )
    [tarn], _ = doc.add_entity("GPE", "tarn"), doc.add_entity("ORG", "tarn")
    [town], [guards] = doc.add_entity("GPE", "town"), doc.add_entity("PER", "guard")
    _, _, [both] = (doc.add_entity("ORG", span) for span in ("nine", "eight", "both"))
    for label, arg1, arg2 in [
        ("PHYS.Near", marrow, sister),
        ("PER-SOC.Family", sister, marrow),
        ("PHYS.Located", sister, tarn),
        ("ORG-AFF.Employment", mayor, town),
        ("PHYS.Near", all_guards, guards),
    ]:
        doc.add_relation(label, doc.extents[arg1], [("Arg-1", arg1), ("Arg-2", arg2)])
    arguments = [("Entity", marrow), ("Place", tarn), ("Entity", tarn), ("Entity", both)]
    doc.add_event("Contact.Meet", "t1", arguments)
    doc.add_event("Life.Die", "t2", [("Agent", mayor), ("Place", town), ("Victim", guards)])
    doc.add_event("Conflict.Attack", "t2", [("Target", hill_guards), ("Place", guards)])
    return doc


@pytest.fixture(scope="module")
def load_benchmark(tmp_path_factory):
    @cache
    def convert_and_prepare(name, segmentation):
        """The gold, and the lines of the benchmark's files."""
        directory = tmp_path_factory.mktemp("benchmark")
        options = {"segmentation": segmentation, "ud_heads": False}
        gold = acegold.load(convert_documents(directory, build_document(), **options))
        output_directory = directory / "files"
        if name == "oneie":
            acegold.export(name, gold, output_directory)
        else:
            acegold.prepare(name, directory / "source", output_directory, skip_damaged=True, jobs=1)
        paths = output_directory.glob("[!.]*.json")
        lines = [json.loads(line) for path in paths for line in path.read_bytes().splitlines()]
        return gold, list(map(copy_gold_to_predictions, lines))

    return convert_and_prepare


def copy_gold_to_predictions(line):
    keys = line.keys() & {"ner", "relations", "events"}
    return line | {f"predicted_{key}": line[key] for key in keys}


ONEIE_COUNTS = "Ent:12/12/12 Mention:12/12/12 TI:3/3/3 TC:2/3/3 AI:3/9/7 AC:2/9/7 Rel:0/5/4"


@pytest.mark.parametrize(
    ("preset", "name", "segmentation", "expected"),
    [
        ("dygiepp", "ace05-e", "dygiepp", "TC:2/2/2 AI:7/7/7 AC:7/7/7 Rel:5/5/5"),
        ("oneie", "oneie", "dygiepp", ONEIE_COUNTS),
        ("oneie-directional", "oneie", "dygiepp", ONEIE_COUNTS),
        ("degree", "degree-e", "degree-e", "TI:1/1/2 TC:2/2/3 AI:1/5/6 AC:1/5/6"),
        ("degree", "degree-e+", "degree-e+", "TI:2/2/2 TC:3/3/3 AI:3/8/5 AC:3/9/5"),
        ("pure", "ace05-r", "ace05-r", "Ent:12/12/12 Rel:5/5/5 Rel+:5/5/5"),
    ],
)
def test_gold_as_predictions_gets_the_tools_counts(
    load_benchmark, preset, name, segmentation, expected
):
    gold, lines = load_benchmark(name, segmentation)
    result = score_lines(gold, *lines, preset=preset)
    metrics = [entry.partition(":")[0] for entry in expected.split()]
    actual = ["{}:{}/{}/{}".format(metric, *get_counts(result, metric)) for metric in metrics]
    assert actual == expected.split()


def test_dygiepp_counts_no_gold_entity_of_over_eight_tokens(load_benchmark):
    gold, [line] = load_benchmark("ace05-e", "dygiepp")
    entities = [[e for e in sentence if e[1] - e[0] < 8] for sentence in line["ner"]]
    result = score_lines(gold, line | {"predicted_ner": entities}, preset="dygiepp")
    assert get_counts(result, "Ent") == (10, 10, 10)


@pytest.mark.parametrize(("entity_type", "expected"), [("GPE", (0, 1, 6)), ("ORG", (1, 1, 6))])
def test_pl_markers_rel_plus_uses_the_last_gold_type_on_a_span(
    load_benchmark, entity_type, expected
):
    gold, [line] = load_benchmark("ace05-r", "ace05-r")
    entities = [[], [], [], [[17, 17, "PER"], [19, 19, entity_type]], []]
    relations = {"0": [[3, [[[17, 17], [19, 19], "PHYS"]]]]}
    inputs = [line | {"predicted_ner": entities}]
    result = score_lines(gold, relations, inputs=inputs, preset="pl-marker")
    assert get_counts(result, "Rel+") == expected


def test_oneie_accepts_a_relation_on_a_mention_that_ace05_r_merges(convert_and_load):
    doc = DocumentBuilder(DOC_ID, "{a|Marrow} is in {b|Tarn}.")
    [marrow], _, [duplicate] = (doc.add_entity("PER", span) for span in "abb")
    doc.add_relation("PHYS.Near", "a", [("Arg-1", marrow), ("Arg-2", duplicate)])
    gold = convert_and_load(doc, segmentation="ace05-r")
    assert get_counts(score_lines(gold, preset="oneie", tasks="relations"), "Rel") == (0, 0, 1)


@pytest.mark.parametrize(("doc_id", "expected"), [(DOC_ID, 0), ("AFP_ENG_20030305.0918", 1)])
def test_degree_erases_early_predictions_in_test_but_not_in_dev(convert_and_load, doc_id, expected):
    doc = DocumentBuilder(doc_id, "They {t|met}.")
    doc.add_event("Contact.Meet", "t")
    gold = convert_and_load(doc, segmentation="degree-e")
    result = score_lines(gold, build_event("meet", "met", doc_id=doc_id), preset="degree")
    assert get_counts(result, "TC") == (expected, expected, 1)
