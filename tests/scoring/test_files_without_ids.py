"""Predictions that get their sentences from `--inputs` or from the sentence's text."""

import json
from copy import replace

import pytest

import acegold
from acegold.core.records import Sentence
from acegold.errors import InputError, UsageError
from acegold.scoring.align.addresses import SentenceTextIndex
from acegold.scoring.present.result import build_text_only_document
from document_builder import DocumentBuilder
from gold_builders import convert_documents
from scoring_helpers import get_counts, score_lines

DOC_ID = "AFP_ENG_20030401.0476"
BODY = """{a|Rebels} {t1|shot} and {t2|stabbed} {b|a {bh|cook}}.

They {t3|met}.

They met.

{c|A {ch|bomber}} {t4|died}."""
MET = {"event_type": "meet", "trigger": "met"}


def build_document():
    doc = DocumentBuilder(DOC_ID, BODY)
    [rebels], [cook], [bomber] = (doc.add_entity("PER", spans) for spans in ("a", "b/bh", "c/ch"))
    for trigger in ("t1", "t2"):
        doc.add_event("Conflict.Attack", trigger, [("Attacker", rebels), ("Target", cook)])
    doc.add_event("Contact.Meet", "t3")
    doc.add_event("Life.Die", "t4", [("Victim", bomber), ("Agent", bomber)])
    return doc


@pytest.fixture(scope="module")
def gold(tmp_path_factory):
    directory = tmp_path_factory.mktemp("dygiepp")
    path = convert_documents(directory, build_document(), segmentation="dygiepp", ud_heads=False)
    return acegold.load(path)


def read_lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def write_lines(path, lines):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return path


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ([[MET]], (1, 2)),
        ([[MET], []], (1, 1)),
        ([[], [MET]], (0, 1)),
        ([[MET], [MET]], (1, 2)),
        ([[MET], [MET], [], []], (1, 1)),
    ],
)
def test_lines_for_one_text_are_dealt_to_its_sentences(gold, answers, expected):
    lines = [{"sentence": "They  met .", "events": events} for events in answers]
    assert get_counts(score_lines(gold, *lines), "TC")[:2] == expected


def test_sentences_that_are_not_found_are_counted_or_refused(gold):
    known, unknown = ({"sentence": text, "events": [MET]} for text in ("They met.", "We met."))
    assert "not in the split" in score_lines(gold, known, unknown).notes[0]
    with pytest.raises(InputError, match="1 of its 1 lines is not in the scored split"):
        score_lines(gold, unknown)


def test_inputs_give_lines_their_sentences_in_order(gold):
    inputs = [record for record in gold.examples() if record["text"].startswith(("They", "A "))]
    lines = [{"events": [MET]}, {"reply": "[]"}]
    result = score_lines(gold, *lines, inputs=inputs, answered_only=True)
    assert get_counts(result, "TC") == (1, 1, 2)
    assert "The last 1 inputs have no prediction" in result.notes[0]
    with pytest.raises(InputError, match="line 4: it has no input"):
        score_lines(gold, *lines, *lines, inputs=inputs)


@pytest.fixture(scope="module")
def eeqa_inputs(gold, tmp_path_factory):
    directory = tmp_path_factory.mktemp("eeqa")
    acegold.export("eeqa", gold, directory)
    return directory / "test_convert.json"


def test_eeqas_triggers_are_read_with_or_without_inputs(gold, eeqa_inputs):
    lines = [line | {"event": [e[:1] for e in line["event"]]} for line in read_lines(eeqa_inputs)]
    for inputs in (None, eeqa_inputs):
        result = acegold.score(gold, lines, inputs=inputs, preset="eeqa")
        assert (get_counts(result, "TC"), len(result.scores)) == ((4, 4, 4), 6)


def test_eeqas_arguments_count_as_in_eeqa(gold, eeqa_inputs, tmp_path):
    attacker, wrong_role = ["Conflict.Attack_Attacker", [0, 0]], ["Conflict.Attack_Place", [5, 5]]
    lines = [
        [attacker, wrong_role] * ("Rebels" in line["sentence"]) for line in read_lines(eeqa_inputs)
    ]
    path = write_lines(tmp_path / "arg_predictions.json", lines)
    scores = acegold.score(gold, path, inputs=eeqa_inputs, preset="eeqa").scores
    # One prediction equals two gold arguments, and EEQA's recall counts both.
    assert (scores["AC"].precision, scores["AC"].recall) == (50, pytest.approx(100 / 3))
    assert (scores["AC"].f1, scores["AI"].precision, scores["TC"].predicted) == (40, 100, 0)
    assert get_counts(acegold.score(gold, path, inputs=eeqa_inputs)) == (1, 2, 6)
    with pytest.raises(UsageError, match="--inputs"):
        acegold.score(gold, path)

    write_lines(path, [[[*entry, n / 2] for n, entry in enumerate(line)] for line in lines])
    with pytest.raises(UsageError, match="--threshold"):
        acegold.score(gold, path, inputs=eeqa_inputs)
    result = acegold.score(gold, path, inputs=eeqa_inputs, threshold=0.5)
    assert (get_counts(result), result.signature.parts["threshold"]) == ((1, 1, 6), "0.5")


def test_degrees_file_skips_the_sentences_that_its_loader_drops(convert_and_load, tmp_path):
    gold = convert_and_load(build_document(), segmentation="degree-e+")
    inputs = [
        {"wnd_id": row["sentence_id"], "tokens": row["tokens"], "pieces": row["tokens"]}
        for row in gold.rows("sentences")
    ]
    inputs[0]["pieces"] = ["x"] * 251
    died, dummy = [2, 3, "Life:Die"], [0, 1, "Life:Die"]
    roles = [[died, [1, 2, "Victim"]], [dummy, [1, 2, "Agent"]]]
    items = [{"pred triggers": [], "pred roles": []}] * 2
    items.append({"pred triggers": [died, died], "pred roles": roles})
    path = tmp_path / "predictions.json"
    path.write_text(json.dumps(items, indent=4))
    result = acegold.score(gold, path, inputs=inputs, preset="degree")
    counts = [get_counts(result, metric) for metric in ("TC", "AI", "AC")]
    assert counts == [(1, 1, 2), (1, 1, 1), (1, 2, 1)]
    assert get_counts(acegold.score(gold, path, inputs=inputs), "TC") == (1, 1, 4)


def test_pl_markers_relations_need_its_entity_file(gold):
    relations = [{"0": [[0, [[[0, 0], [1, 1], "PHYS"]]]]}]
    with pytest.raises(UsageError, match="--inputs"):
        score_lines(gold, *relations)
    with pytest.raises(InputError, match="--inputs has no sentence 0 in document 0"):
        score_lines(gold, *relations, inputs=[{"doc_key": DOC_ID, "sentences": []}])


def test_a_sentence_that_starts_inside_a_reference_is_found_by_its_tokens():
    text = "Count >100 who met."
    sentences = (
        Sentence(0, 7, "body", None, ["Count", "&"], [0, 6], [5, 7]),
        Sentence(
            6, 19, "body", None, ["gt;100", "who", "met", "."], [6, 11, 15, 18], [10, 14, 18, 19]
        ),
    )
    index = SentenceTextIndex()
    document = replace(build_text_only_document("D", text=text), sentences=sentences)
    index.add_document(document, frozenset({0, 1}))
    assert index.find_sentences("gt;100 who met .") == [("D", 1)]
