"""The entity and relation tasks."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import acegold
from acegold.errors import InputError, UsageError
from document_builder import DocumentBuilder
from gold_builders import convert_documents
from scoring_helpers import get_counts, list_predicted_rows, score_lines

BODY = """{all|{banker|A {bankerh|banker} from {tarn|Tarn}} said {he|he} saw
{sister|{his|his} {sisterh|sister}} at {bank|the {bankh|bank}}} on {day|Monday}.

{she|She} left."""


def build_document(doc_id="D"):
    doc = DocumentBuilder(doc_id, BODY)
    banker, he, his = doc.add_entity("PER", "banker/bankerh", "he/he/PRO", "his/his/PRO")
    sister, _ = doc.add_entity("PER", "sister/sisterh", "she/she/PRO")
    [tarn], [bank] = doc.add_entity("GPE", "tarn/tarn/NAM"), doc.add_entity("FAC", "bank/bankh")
    doc.add_time("day")
    doc.add_relation("GEN-AFF.Citizen", "all", [("Arg-1", banker), ("Arg-2", tarn)])
    doc.add_relation("PER-SOC.Family", "all", [("Arg-1", his), ("Arg-2", sister)])
    doc.add_relation("PHYS.Located", "all", [("Arg-1", he), ("Arg-2", bank)])
    return doc


@pytest.fixture(scope="module")
def gold(tmp_path_factory):
    return acegold.load(convert_documents(tmp_path_factory.mktemp("native"), build_document()))


def build_line(*relations, entities=()):
    """A relation is `TYPE|arg1|arg2`, and an entity is `TYPE|text`."""
    return {
        "doc_id": "D",
        "entities": [dict(zip(("type", "text"), e.split("|"), strict=True)) for e in entities],
        "relations": [
            dict(zip(("type", "arg1", "arg2"), r.split("|"), strict=True)) for r in relations
        ],
    }


@pytest.mark.parametrize(
    ("entity", "settings", "cause"),
    [
        ("PER|banker", {}, None),
        ("per|A banker from Tarn", {}, None),
        ("PER|banker from Tarn", {}, None),
        ("PER|A banker from Tarn", {"span_match": "ace-head"}, "span-overlaps"),
        ("PER|banker", {"span_match": "extent"}, "span-overlaps"),
        ("PER|banker from Tarn said", {}, "span-overlaps"),
        ("LOC|Tarn", {}, "wrong-type"),
        ("PER|left", {}, "no-such-entity"),
        ("PER|brother", {}, "text-not-found"),
        ("PER|he", {"pronouns": False}, "excluded"),
    ],
)
def test_which_entities_are_right(gold, entity, settings, cause):
    result = score_lines(gold, build_line(entities=[entity]), **settings)
    [row] = list_predicted_rows(result, "entity")
    assert (list(result.scores), row.cause) == (["Ent"], cause)
    assert get_counts(result, "Ent")[:2] == (cause is None, 1)


@pytest.mark.parametrize(
    ("relation", "settings", "cause"),
    [
        ("PHYS|he|bank", {}, None),
        ("phys:located|he|at the bank", {}, None),
        ("PHYS|banker|bank", {}, None),
        ("PHYS|banker|bank", {"coref": "none"}, "coreferent-elsewhere"),
        ("PER-SOC|sister|his", {}, None),
        ("PER-SOC|his|She", {}, "coreferent-elsewhere"),
        ("PER-SOC|his|She", {"coref": "document"}, None),
        ("PHYS|bank|he", {}, "reversed-arguments"),
        ("ART|he|bank", {}, "wrong-type"),
        ("PHYS|he saw|bank", {}, "span-overlaps"),
        ("PHYS|sister|bank", {}, "no-such-relation"),
        ("PHYS|he|shop", {}, "text-not-found"),
        ("PHYS|he|bank", {"pronouns": False}, "excluded"),
    ],
)
def test_which_relations_are_right(gold, relation, settings, cause):
    result = score_lines(gold, build_line(relation), **settings)
    [row] = list_predicted_rows(result, "relation")
    assert (list(result.scores), row.cause) == (["Rel", "Rel+"], cause)
    assert get_counts(result, "Rel")[:2] == (cause is None, 1)


@pytest.mark.parametrize(
    ("entities", "cause"),
    [
        (["PER|he", "FAC|bank"], None),
        (["PER|he", "ORG|bank"], "wrong-entity-type"),
        (["PER|he"], "wrong-entity-type"),
        (["PER|he", "ORG|bank", "FAC|bank"], "wrong-entity-type"),
    ],
)
def test_rel_plus_needs_one_right_type_for_each_argument(gold, entities, cause):
    result = score_lines(gold, build_line("PHYS|he|bank", entities=entities), tasks="relations")
    assert (get_counts(result, "Rel")[0], get_counts(result, "Rel+")[0]) == (1, cause is None)
    assert [row.cause for row in list_predicted_rows(result, "relation")] == [cause]


def test_a_relation_cannot_try_several_entity_types_for_free(gold):
    relations = [
        {"type": "PHYS", "arg1": {"text": "he", "type": "PER"}, "arg2": {"text": "bank", "type": t}}
        for t in ("ORG", "FAC")
    ]
    assert get_counts(score_lines(gold, {"doc_id": "D", "relations": relations}), "Rel+") == (
        1,
        2,
        3,
    )


@given(st.integers(0, 10**6))
def test_padding_a_right_answer_gains_nothing(gold, seed):
    rng = random.Random(seed)
    right = rng.sample(["PHYS|he|bank", "PER-SOC|his|sister", "GEN-AFF|banker|Tarn"], 2)
    relations = [*right, "ART|sister|bank"]
    entities = ["PER|banker", "FAC|bank", "GPE|left"]
    extents = {"bank": "the bank", "sister": "his sister", "banker": "A banker from Tarn"}

    def pad(answer):
        label, *texts = answer.split("|")
        variants = texts, texts[::-1], [extents.get(text, text) for text in texts]
        return ["|".join([label, *rng.choice(variants)]) for _ in range(rng.randrange(3))]

    padded = [
        [*items, *(v for item in items for v in pad(item))] for items in (relations, entities)
    ]
    plain = score_lines(gold, build_line(*relations, entities=entities))
    result = score_lines(gold, build_line(*padded[0], entities=padded[1]))
    for metric in ("Ent", "Rel"):
        assert result.scores[metric].matched == plain.scores[metric].matched == 2
        assert result.scores[metric].f1 <= plain.scores[metric].f1


def test_two_mentions_of_one_relation_in_a_sentence_are_one_item(convert_and_load):
    doc = build_document()
    doc.add_relation("PHYS.Near", "all", [("Arg-1", "D-E1-1"), ("Arg-2", "D-E4-1")])
    gold, line = convert_and_load(doc), build_line("PHYS|he|bank", "PHYS|banker|bank")
    assert get_counts(score_lines(gold, line), "Rel") == (1, 1, 3)
    assert get_counts(score_lines(gold, line, coref="none"), "Rel") == (2, 2, 4)


@pytest.mark.parametrize("types", [["GPE"], ["ORG"], ["GPE", "ORG"]])
def test_two_entities_on_one_head_give_one_relation_item_with_either_type(convert_and_load, types):
    doc = DocumentBuilder("D", "{all|{a|He} joined {b|Tarn}}.")
    [person] = doc.add_entity("PER", "a")
    for label in ("GPE", "ORG"):
        doc.add_relation(
            "ORG-AFF", "all", [("Arg-1", person), ("Arg-2", *doc.add_entity(label, "b"))]
        )
    arg1 = {"text": "He", "type": "PER"}
    relations = [
        {"type": "ORG-AFF", "arg1": arg1, "arg2": {"text": "Tarn", "type": t}} for t in types
    ]
    result = score_lines(convert_and_load(doc), {"doc_id": "D", "relations": relations})
    assert get_counts(result, "Rel") == get_counts(result, "Rel+") == (1, 1, 1)


def test_a_relation_takes_the_nearest_pair_of_occurrences(convert_and_load):
    doc = DocumentBuilder("D", "{all|{a|he} knew that then {b|he} left {c|Tarn}}.")
    _, [second], [tarn] = (
        doc.add_entity(t, s) for t, s in (("PER", "a"), ("PER", "b"), ("GPE", "c"))
    )
    doc.add_relation("PHYS", "all", [("Arg-1", second), ("Arg-2", tarn)])
    result = score_lines(convert_and_load(doc), build_line("PHYS|he|Tarn"))
    assert (result.scores["Rel"].matched, result.worst_case["Rel"].matched) == (1, 0)


def test_the_tables_and_the_ladder(gold):
    line = build_line(
        "PHYS|banker|the bank", entities=["PER|he", "GPE|Tarn", "ORG|bank", "TIME|Monday"]
    )
    result = score_lines(gold, line)

    def get_rows(table, metric):
        return {
            k: (s[metric].matched, s[metric].predicted, s[metric].gold) for k, s in table.items()
        }

    assert get_rows(result.by_entity_type, "Ent") == {
        "FAC": (0, 0, 1),
        "GPE": (1, 1, 1),
        "ORG": (0, 1, 0),
        "PER": (1, 1, 5),
    }
    assert get_rows(result.by_nesting, "Ent") == {"flat": (1, None, 3), "nested": (1, None, 4)}
    assert get_rows(result.by_mention_type, "Ent")["PRO"] == (1, None, 3)
    assert get_rows(result.by_relation_type, "Rel")["PHYS"] == (1, 1, 1)
    assert [rung["Rel"].matched for rung in result.ladder.values()] == [0, 0, 1, 1]
    assert get_counts(score_lines(gold, line, times_and_values=True), "Ent") == (3, 4, 8)


def test_a_relations_row_has_both_spans_and_its_gold(gold):
    [row] = list_predicted_rows(score_lines(gold, build_line("PHYS|bank|he")), "relation")
    assert (row.type, row.text, row.arg2_text) == ("PHYS", "bank", "he")
    assert (row.near_text, row.near_arg2_text) == ("he", "bank")
    assert row.near_relation_mention_id == "D-R3-1"


def test_rows_have_the_predicted_types_beside_the_golds(gold):
    line = build_line("PHYS|he|bank", entities=["ORG|bank", "LOC|bank", "GPE|Tarn"])
    line["entities"][2]["mention_type"] = "NOM"
    result = score_lines(gold, line)
    [relation] = list_predicted_rows(result, "relation")
    assert relation.entity_types == (None, "LOC/ORG")
    assert relation.near_entity_types == ("PER", "FAC")
    entity = list_predicted_rows(result, "entity")[2]
    assert (entity.predicted_mention_type, entity.mention_type) == ("NOM", "NAM")
    predictions = [row for row in result.details if row.prediction]
    assert result.list_document_rows("D") == [*predictions, *result.misses]
    assert result.list_document_rows("absent") == []


def test_subtypes_count_only_where_the_benchmark_has_them(convert_and_load):
    gold = convert_and_load(build_document(), segmentation="dygiepp")
    for label, expected in (("GEN-AFF", [0, 0, 1, 1]), ("GEN-AFF.Citizen", [1, 1, 1, 1])):
        line = build_line(f"{label}|banker|Tarn")
        settings = [{"items": "benchmark"}, {"preset": "dygiepp"}, {"preset": "oneie"}, {}]
        results = [score_lines(gold, line, **options) for options in settings]
        assert [result.scores["Rel"].matched for result in results] == expected


@pytest.mark.parametrize(
    ("preset", "expected"),
    [
        ("dygiepp", (0, 2, 3)),
        ("pure", (0, 3, 3)),
        ("oneie", (3, 3, 3)),
        ("oneie-directional", (2, 3, 3)),
        ("pl-marker", (2, 3, 4)),
    ],
)
def test_presets_differ_on_order_and_repeats(convert_and_load, preset, expected):
    gold = convert_and_load(build_document(), segmentation="oneie")
    line = build_line("PER-SOC|sister|his", "PER-SOC|sister|his", "PHYS|bank|he")
    assert get_counts(score_lines(gold, line, preset=preset), "Rel") == expected


def test_tasks_can_be_chosen_but_not_beyond_a_preset(gold):
    result = score_lines(gold, build_line("PHYS|he|bank"), tasks=["events", "entities"])
    assert list(result.scores)[-2:] == ["AC+", "Ent"]
    line = {"doc_id": "D", "events": [], "entities": ["candidate"], "relations": 3}
    assert list(score_lines(gold, line, tasks="events").scores)[-1] == "AC+"
    result = score_lines(gold, build_line("PHYS|he|bank"), preset="textee")
    assert "Not scored: the file's 1 relations." in result.notes
    with pytest.raises(UsageError, match="textee does not score entities"):
        score_lines(gold, preset="textee", tasks="entities")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"entities": [{"text": "he"}]}, r"entities\[0\].type is missing"),
        ({"entities": [{"type": "PER"}]}, "needs text"),
        ({"entities": ["he"]}, "should be an object"),
        ({"relations": [{"type": "PHYS", "arg1": "he"}]}, "arg2 is missing"),
        ({"relations": [{"arg1": "he", "arg2": "bank"}]}, "type is missing"),
    ],
)
def test_a_malformed_entity_or_relation_stops_the_run(gold, fields, cause):
    with pytest.raises(InputError, match=f"line 1: .*{cause}"):
        score_lines(gold, {"doc_id": "D", **fields})
