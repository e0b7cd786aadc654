"""How DEGREE's and GoLLIE's benchmarks differ from their bases, on invented documents."""

import pytest

from acegold.benchmarks import BENCHMARKS, find_benchmark
from acegold.benchmarks.oneie.selection import NO_ENTITY
from benchmark_helpers import (
    get_stop_causes,
    join_tokens,
    list_event_texts,
    list_mention_spans,
    prepare_document,
)
from document_builder import DocumentBuilder

DOC_ID = "AFP_ENG_20030401.0476"


def build_document():
    builder = DocumentBuilder(
        DOC_ID, "{a|AT&amp;T} {t|sued} {b|{c|Ann} Lee}, {u|suing} {d|Lee} {v|died} {w|today}."
    )
    [company] = builder.add_entity("ORG.Commercial", "a")
    lee, ann_lee, _ = builder.add_entity("PER", "d", "b", "c")
    builder.add_entity("GPE", "d")
    builder.add_relation("ORG-AFF.Employment", "a", [("Arg-1", lee), ("Arg-2", company)])
    time = builder.add_time("w")
    arguments = [("Plaintiff", company), ("Defendant", ann_lee), ("Time-Within", time)]
    builder.add_event("Justice.Sue", "t", arguments, also=[("u", [("Defendant", lee)])])
    builder.add_event("Life.Die", "v")
    return builder


def get_suffixes(items, key="id"):
    return [item[key].rpartition("-")[2] for item in items]


def test_degree_e_has_positional_ids_and_looks_spans_up(tmp_path):
    line = prepare_document("degree-e", build_document(), tmp_path)[1][-1]
    assert [text for text, _, _ in list_mention_spans(line)] == [
        *("AT&amp;T", "Ann", "Ann Lee", "Lee", "Lee")
    ]
    assert (line["pieces"][:5], line["token_lens"][0]) == (["AT", "&", "amp", ";", "T"], 5)
    [relation] = line["relation_mentions"]
    # Of the two mentions on "Lee", the later stands for both.
    assert get_suffixes(relation["arguments"], "entity_id") == ["E4", "E0"]
    assert relation["relation_type"] == "ORG-AFF"
    [entity], [event] = line["entity_coreference"], line["event_coreference"]
    assert get_suffixes([entity, *entity["entities"]]) == ["CE0", "E4", "E2", "E1"]
    assert get_suffixes([event, *event["events"]]) == ["CEV0", "EV0", "EV1"]


def test_degree_e_plus_keeps_overlaps_in_file_order_and_leaks_no_mask(tmp_path):
    _, [line] = prepare_document("degree-e+", build_document(), tmp_path)
    assert join_tokens([line]) == ["AT&T|sued|Ann|Lee|,|suing|Lee|died|today|."]
    assert list_mention_spans(line) == [
        *(("AT&T", 0, 1), ("Lee", 6, 7), ("Ann Lee", 2, 4), ("Ann", 2, 3), ("Lee", 6, 7))
    ]
    [entity], [event] = line["entity_coreference"], line["event_coreference"]
    assert (entity["id"], entity["entities"]) == (f"{DOC_ID}-E2", line["entity_mentions"][1:4])
    assert get_suffixes(event["event_arguments(entity_base)"], "entity_id") == ["E1", "E2"]
    # The script gives every cluster the type of the sentence's last event.
    assert (event["events"], event["event_type"]) == (line["event_mentions"][:2], "Life:Die")


def test_degree_e_plus_repeats_every_annotation_of_a_repeated_sentence(tmp_path):
    # The script joins at offsets 67 and 99, and this document has sentences at 67 and 98.
    text = "Calm".ljust(64, "m") + ". " + "Ann left".ljust(28, "t") + ".\n\n{b|Bo} {t|died}."
    builder = DocumentBuilder("CNN_ENG_20030526_180540.6", f"<DOC><TEXT>\n{text}\n</TEXT></DOC>")
    builder.add_event("Life.Die", "t", [("Victim", builder.add_entity("PER", "b")[0])])
    _, [_, joined, repeated] = prepare_document("degree-e+", builder, tmp_path)
    assert list_event_texts(joined) == list_event_texts(repeated) == [("died", ["Bo"])]
    assert (list_mention_spans(repeated), repeated["wnd_id"][-2:]) == ([("Bo", 0, 1)], "-2")


@pytest.mark.parametrize("name", ["degree-e", "degree-e+"])
def test_the_subsets_are_samples_of_train_in_its_order(name):
    train, _, _, *subsets = BENCHMARKS[name].get_file_lists().values()
    assert list(map(len, subsets)) == [5, 10, 15, 25, 50, 110, 160, 260, 400]
    assert all(subset == sorted(subset, key=train.index) for subset in subsets)


def test_gollie_has_times_and_leaks_masks(tmp_path):
    _, [line] = prepare_document("gollie", build_document(), tmp_path)
    assert (line["tokens"][:2], "pieces" in line) == (["ATҪҪ", "ҪҪҪT"], False)
    assert line["entity_mentions"][-1]["entity_type"] == "TIME"
    assert list_event_texts(line)[0] == ("sued", ["AT&T", "Ann Lee", "today"])


@pytest.mark.parametrize("has_value", [False, True])
def test_gollie_crashes_only_on_a_document_with_nothing_but_times(has_value, tmp_path):
    builder = DocumentBuilder(DOC_ID, "It cost {v|$5} {d|today}.")
    time = builder.add_time("d")
    if has_value:
        builder.add_value("Numeric.Money", "v")
    summary, [line] = prepare_document("gollie", builder, tmp_path)
    assert get_stop_causes(summary) == ({} if has_value else {time: NO_ENTITY})
    assert len(line["entity_mentions"]) == 2 * has_value


def test_each_benchmark_is_found_by_its_own_segmentation():
    for benchmark in BENCHMARKS.values():
        assert find_benchmark(benchmark.segmentation, benchmark.language) is benchmark
