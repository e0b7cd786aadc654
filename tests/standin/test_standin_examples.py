"""The stand-in's examples, through Hugging Face `datasets`."""

import acegold
from example_checks import check_spans, count_annotations, score_own_tags


def test_the_export_loads_with_every_annotation_and_each_span_is_its_text(standin_gold, tmp_path):
    from datasets import load_dataset

    acegold.export("huggingface", standin_gold, tmp_path / "out")
    rows = standin_gold.manifest.rows
    for name in ("sentences", "documents"):
        dataset = load_dataset(str(tmp_path / "out"), name, cache_dir=str(tmp_path / "cache"))
        examples = [example for part in dataset.values() for example in part.to_list()]
        assert len(examples) == rows[name]
        counts = count_annotations(examples)
        assert len(counts) == 5
        assert counts == {table: rows[table] for table in counts}
        for example in examples:
            check_spans(example)
    assert dataset.num_rows == {"train": 529, "validation": 30, "test": 40}


def test_the_gold_s_own_tags_have_full_precision(standin_gold):
    score = score_own_tags(standin_gold)
    assert score.matched == score.predicted > 0.99 * score.gold
