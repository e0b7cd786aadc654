"""`gold.examples()`."""

import json
import shutil

import pytest

import acegold
from acegold.errors import InputError, UsageError
from document_builder import NEWSWIRE, DocumentBuilder
from example_checks import (
    check_against_tables,
    check_spans,
    count_annotations,
    get_spans,
    iter_annotations,
)
from gold_builders import build_cross_sentence_gold

TABLES = ("mentions", "relation_mentions", "relation_arguments", "event_mentions", "arguments")


@pytest.fixture(params=[{"language": "all"}, {"segmentation": "dygiepp"}], ids=["native", "e"])
def gold(request, convert_and_load):
    return convert_and_load(acegold.DEMO, **request.param)


@pytest.mark.parametrize("level", ["sentence", "document"])
def test_examples_hold_every_annotation_and_each_span_is_its_text(gold, level):
    examples = list(gold.examples(level))
    assert len(examples) == gold.manifest.rows[f"{level}s"]
    assert count_annotations(examples) == {table: gold.manifest.rows[table] for table in TABLES}
    assert json.loads(json.dumps(examples)) == examples
    for example in examples:
        check_spans(example, is_native=gold.segmentation == "native")


def test_keys_have_the_values_of_the_tables(gold, demo_gold):
    for loaded in (gold, acegold.load(demo_gold)):
        check_against_tables(loaded, loaded.examples())


def test_a_document_s_tokens_are_its_sentences(gold):
    sentences = {example["sentence_id"]: example for example in gold.examples()}
    for document in gold.examples("document"):
        for expected_ids in document["sentences"]:
            sentence = sentences.pop(expected_ids["sentence_id"])
            own_mention = slice(expected_ids.pop("start_token"), expected_ids.pop("end_token"))
            assert expected_ids.items() <= sentence.items()
            for key in ("tokens", "token_start_chars", "token_end_chars"):
                assert document[key][own_mention] == sentence[key]
    assert not sentences


def test_no_two_records_share_a_span(demo_gold):
    examples = list(acegold.load(demo_gold).examples())
    records = [
        s
        for e in examples
        for _, _, record in iter_annotations(e)
        for s in get_spans(record).values()
    ]
    assert len(set(map(id, records))) == len(records)


def test_annotations_are_in_text_order(convert_and_load):
    doc = DocumentBuilder("D", "{a|Ada} {t|met} {b|Bo} and {u|left}.")
    doc.add_entity("PER", "b"), doc.add_entity("PER", "a")
    doc.add_event("Movement.Transport", "u"), doc.add_event("Contact.Meet", "t")
    [example] = convert_and_load(doc).examples("document")
    assert [mention["extent"]["text"] for mention in example["mentions"]] == ["Ada", "Bo"]
    assert [event["trigger"]["text"] for event in example["events"]] == ["met", "left"]


def test_an_argument_in_another_sentence_has_tokens_only_in_the_document(tmp_path):
    gold = acegold.load(build_cross_sentence_gold(tmp_path))
    [sentence] = (example for example in gold.examples() if example["events"])
    [document] = gold.examples("document")
    far_mention, near_mention = (
        argument["ace_head"] for argument in sentence["events"][0]["arguments"]
    )
    assert (far_mention["text"], far_mention["start_token"], far_mention["end_token"]) == (
        "captain",
        None,
        None,
    )
    assert sentence["tokens"][near_mention["start_token"]] == "Ellis"
    far_mention = document["events"][0]["arguments"][0]["ace_head"]
    assert document["tokens"][far_mention["start_token"] : far_mention["end_token"]] == ["captain"]


def test_a_split_and_a_scheme_choose_the_documents(gold):
    for scheme in (None, "dygiepp", "textee-2"):
        for split in ("train", "test", "unassigned"):
            examples = list(gold.examples("document", split=split, split_scheme=scheme))
            expected_ids = [
                doc_id for doc_id, name in gold.splits_in(scheme).items() if name == split
            ]
            assert [(e["doc_id"], e["split"]) for e in examples] == [
                (d, split) for d in expected_ids
            ]


@pytest.mark.parametrize("level", ["sentence", "document"])
def test_a_benchmark_s_items_are_those_that_selections_keeps(convert_and_load, tmp_path, level):
    unlisted_gold = DocumentBuilder("D", "{a|Ada} left.")
    unlisted_gold.add_entity("PER", "a")
    source = unlisted_gold.write(tmp_path / "source")
    for path in (acegold.DEMO / "data" / "English").glob("*/*/*"):
        shutil.copy(path, source)
    gold = convert_and_load(source, segmentation="dygiepp")
    kept_ids = {
        row["annotation_id"] if row["position"] is None else (row["annotation_id"], row["position"])
        for row in gold.rows("selections")
        if row["kept"] and row["annotation_kind"] != "sentence"
    }
    examples = list(gold.examples(level, items="benchmark"))
    records = [
        annotation
        for e in examples
        for annotation in iter_annotations(e)
        if annotation[0] != "relation_arguments"
    ]
    assert {key for _, key, _ in records} == kept_ids
    assert len(records) == len(kept_ids) < sum(count_annotations(gold.examples(level)).values())
    assert {
        name for _, _, record in records for name in record.get("coref_mention_ids", ())
    } <= kept_ids
    assert "D" not in {example["doc_id"] for example in examples}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"level": "sentences"}, "Choose from: sentence, document"),
        ({"split": "validation"}, "Choose from: train, dev, test"),
        ({"split_scheme": "other"}, "Unknown split scheme"),
        ({"items": "some"}, "Choose from: all, benchmark"),
        ({"items": "benchmark"}, "Convert with --segmentation dygiepp"),
    ],
)
def test_a_bad_argument_raises_at_the_call(demo_gold, arguments, message):
    with pytest.raises(UsageError, match=message):
        acegold.load(demo_gold).examples(**arguments)


def test_gold_with_none_of_the_benchmark_s_documents_is_refused(tmp_path):
    with pytest.raises(InputError, match="lists none of the documents"):
        acegold.load(build_cross_sentence_gold(tmp_path)).examples(items="benchmark")


def test_a_benchmark_s_items_are_split_as_the_scorer_splits_them(convert_and_load):
    gold = convert_and_load(acegold.DEMO, segmentation="oneie")
    for split in ("train", "dev", "test"):
        examples = gold.examples("document", split=split, items="benchmark")
        scored = acegold.score(gold, [], split=split, items="benchmark").by_document
        assert {example["doc_id"] for example in examples} == set(scored)


def test_an_annotation_in_no_sentence_is_only_in_its_document(convert_and_load, tmp_path):
    doc = DocumentBuilder(
        "D", NEWSWIRE.format(doc_id="D", body="It rained.").replace("2003", "{d|2003}")
    )
    doc.add_time("d")
    gold = convert_and_load(doc, segmentation="oneie")
    [[time]] = (example["mentions"] for example in gold.examples("document"))
    assert time["sentence_id"] is time["extent"]["start_token"] is None
    assert not count_annotations(gold.examples())
    assert "configuration only: 1." in acegold.export("huggingface", gold, tmp_path / "o").notes[-1]


def test_the_split_all_is_every_document(gold):
    examples = list(gold.examples("document", split="all"))
    assert examples == list(gold.examples("document", split=None))
    assert [example["doc_id"] for example in examples] == list(gold.splits_in())
