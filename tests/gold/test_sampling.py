"""`gold.sample_examples`."""

from collections import Counter

import pytest

import acegold
from acegold.errors import UsageError
from document_builder import DocumentBuilder


@pytest.fixture
def gold(convert_and_load):
    """Twelve sentences with a death, of which the first also has the only attack."""
    text = "He {a|shot} and " + " He ".join(f"{{d{n}|died}}." for n in range(12))
    document = DocumentBuilder("A", text)
    document.add_event("Conflict.Attack", "a", [])
    for index in range(12):
        document.add_event("Life.Die", f"d{index}", [])
    return convert_and_load(document)


def sample_ids(gold, k, seed=0, event_types=("Life.Die",)):
    return [e["sentence_id"] for e in gold.sample_examples(k, seed, "all", event_types)]


def test_a_draw_is_seeded_and_a_larger_one_extends_it(gold):
    assert len(set(sample_ids(gold, 5))) == 5
    assert sample_ids(gold, 5)[:3] == sample_ids(gold, 3) != sample_ids(gold, 3, seed=1)
    assert sample_ids(gold, 0) == []


def test_a_sentence_with_two_types_occurs_once(gold):
    ids = sample_ids(gold, 99, event_types=None)
    assert len(ids) == len(set(ids)) == 12


def test_each_type_gets_k_examples_of_the_training_split(demo_gold):
    gold = acegold.load(demo_gold)
    training, sample = list(gold.examples(split="train")), gold.sample_examples(1)
    assert all(example in training for example in sample)
    available, drawn = (
        Counter(event["event_type"] for example in examples for event in example["events"])
        for examples in (training, sample)
    )
    assert drawn.keys() == available.keys()
    assert len(sample) <= len(drawn) < available.total()


def test_a_benchmark_s_sample_has_only_its_items(convert_and_load):
    gold = convert_and_load(acegold.DEMO, segmentation="oneie")
    examples = gold.examples(split="train", items="benchmark")
    sample = gold.sample_examples(99, items="benchmark")
    assert {e["sentence_id"]: e for e in sample} == {
        e["sentence_id"]: e for e in examples if e["events"]
    }


@pytest.mark.parametrize(
    "arguments", [{"k": -1}, {"k": 1.5}, {"k": 1, "split": "x"}, {"k": 1, "event_types": ["x"]}]
)
def test_invalid_arguments_are_refused(gold, arguments):
    with pytest.raises(UsageError):
        gold.sample_examples(**arguments)
