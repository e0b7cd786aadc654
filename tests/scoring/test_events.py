"""The matching rules of the event task."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import acegold
from acegold.scoring.match.matching import match_items
from document_builder import DocumentBuilder
from gold_predictions import SETTINGS, make_filtered_predictions, make_predictions
from scoring_helpers import build_event, get_counts, list_predicted_rows, score_lines


@pytest.mark.parametrize(
    ("text", "settings", "rule"),
    [
        ("she", {"coref": "none"}, "ace-head"),
        ("Ilsa Marrow", {"coref": "none"}, None),
        ("Ilsa Marrow", {}, "coreferent-ace-head"),
        ("governor  ILSA marrow", {}, "coreferent-extent"),
        ("her", {}, "text-not-found"),
        ("her", {"coref": "document"}, "coreferent-ace-head"),
        ("hundreds", {}, "ud-head"),
        ("of sailors", {}, "head-is-ace-head"),
        ("hundreds of sailors on Monday", {}, None),
        ("hundreds of", {}, "head-is-ud-head"),
        ("hundreds", {"span_match": "ace-head"}, None),
        ("hundreds of sailors", {"span_match": "ace-head"}, None),
        ("hundreds of sailors", {"span_match": "extent"}, "extent"),
        ("sailors", {"span_match": "extent"}, None),
        ("sail", {}, "text-not-found"),
        ("", {}, "text-not-found"),
        ("Monday", {}, None),
    ],
)
def test_which_spans_earn_an_argument(gold, text, settings, rule):
    result = score_lines(gold, build_event("meet", "met", ("Entity", text)), **settings)
    [row] = [row for row in result.details if row.kind == "argument" and row.line]
    assert row.rule == rule
    assert get_counts(result) == (rule not in (None, "text-not-found"), 1, 8)


def test_a_coordination_s_head_earns_nothing(gold):
    assert (
        get_counts(score_lines(gold, build_event("sue", "sue", ("Plaintiff", "Smith and Jones"))))[
            0
        ]
        == 1
    )
    assert get_counts(score_lines(gold, build_event("sue", "sue", ("Plaintiff", "Smith"))))[0] == 0
    assert get_counts(score_lines(gold, build_event("sue", "sue", ("Plaintiff", "Jones"))))[0] == 0


def test_a_predicted_coordination_does_not_earn_its_first_conjunct(convert_and_load):
    doc = DocumentBuilder("D", "They {t|killed} {e|a {h|cook}} and a guard.")
    doc.add_event("Life.Die", "t", [("Victim", *doc.add_entity("PER", "e/h"))])
    result = score_lines(
        convert_and_load(doc, ud_heads=True),
        build_event("die", "killed", ("Victim", "a cook and a guard")),
    )
    assert get_counts(result) == (0, 1, 1)


def test_a_span_that_is_another_mention_stands_for_that_one_only(convert_and_load):
    doc = DocumentBuilder("D", "They {t|killed} {all|{few|hundreds} of {h|sailors}}.")
    doc.add_entity("PER", "few")
    doc.add_event("Life.Die", "t", [("Victim", *doc.add_entity("PER", "all/h"))])
    gold = convert_and_load(doc, ud_heads=True)
    assert gold.arguments.ud_head_text.item() == "hundreds"
    assert get_counts(score_lines(gold, build_event("die", "killed", ("Victim", "hundreds")))) == (
        0,
        1,
        1,
    )


def test_the_six_metrics(gold):
    result = score_lines(
        gold,
        build_event("Life:Die", "met"),
        build_event("Justice.Sue", "could", ("Defendant", "her"), ("Place", "Smith and Jones")),
        build_event("die", "killed", ("victim", "guard"), ("Place", "gang")),
        occurrence="best",
    )
    assert {metric: get_counts(result, metric) for metric in result.scores} == {
        "TI": (2, 3, 4),
        "TC": (1, 3, 4),
        "AI": (4, 4, 8),
        "AC": (2, 4, 8),
        "AI+": (2, 4, 8),
        "AC+": (1, 4, 8),
    }
    assert (result.scores["AC"].precision, result.scores["AC"].recall) == (50, 25)
    assert result.scores["AC"].f1 == pytest.approx(100 / 3)
    assert result.by_event_type["Life.Die"]["TC"].predicted == 2
    assert result.by_role["Victim"]["AC"].recall == 50


def test_mentions_of_one_item_in_one_event_count_once(gold):
    both = build_event("meet", "met", ("Entity", "she"), ("Entity", "Ilsa Marrow"))
    assert get_counts(score_lines(gold, both)) == (1, 1, 8)
    assert get_counts(score_lines(gold, both, coref="none")) == (1, 2, 8)
    assert get_counts(score_lines(gold, both, both)) == (1, 2, 8)
    # The gang is the agent of two events, and saying so twice of one event earns only one.
    twice = build_event("die", "killed", ("Agent", "gang"), ("Agent", "The gang"))
    assert (
        get_counts(score_lines(gold, twice))
        == get_counts(score_lines(gold, twice), "AI")
        == (1, 1, 8)
    )


def test_repeated_text_gets_its_best_occurrence_and_a_worst_case(gold):
    result = score_lines(
        gold,
        build_event("die", "killed", ("Victim", "guard")),
        build_event("die", "killed", ("Victim", "cook")),
        occurrence="best",
    )
    assert get_counts(result, "TC")[:2] == get_counts(result, "AC+")[:2] == (2, 2)
    assert result.ambiguous == 3
    assert (result.worst_case["AC"].matched, result.worst_case["AC+"].matched) == (1, 0)
    assert score_lines(gold, build_event("meet", "met")).worst_case is None


def test_a_trigger_that_is_not_there_is_a_false_positive(gold):
    result = score_lines(gold, build_event("meet", "talked", ("Entity", "she"), sentence_id="D-4"))
    assert [get_counts(result, metric)[:2] for metric in ("TI", "AC", "AC+")] == [
        (0, 1),
        (1, 1),
        (0, 1),
    ]


def test_excluded_events_are_penalised_or_ignored(gold):
    suit = build_event("sue", "sue", ("Defendant", "her"), ("Place", "Jones"))
    penalised = score_lines(gold, suit, modality="asserted")
    ignored = score_lines(gold, suit, modality="asserted", excluded="ignore")
    assert (get_counts(penalised, "TC"), get_counts(penalised)) == ((0, 1, 3), (0, 2, 6))
    assert (get_counts(ignored, "TC"), get_counts(ignored)) == ((0, 0, 3), (0, 0, 6))


def test_other_event_types_are_ignored(gold):
    events = build_event("sue", "sue"), build_event("die", "killed"), build_event("Dance", "slept")
    assert get_counts(score_lines(gold, *events, event_types="huang-top-3"), "TC") == (1, 2, 2)
    assert get_counts(score_lines(gold, *events, event_types=["Justice", "meet"]), "TC") == (
        1,
        2,
        2,
    )
    assert "event-types:huang-unseen" in score_lines(gold, event_types="huang-unseen").signature


def test_the_switches_for_times_pronouns_and_sections(gold):
    timed = build_event("meet", "met", ("Time", "Monday"), ("Time-After", "she"))
    assert get_counts(score_lines(gold, timed)) == (0, 0, 8)
    assert get_counts(score_lines(gold, timed, times_and_values=True)) == (1, 2, 9)
    pronoun = build_event("meet", "met", ("Entity", "she"))
    assert get_counts(score_lines(gold, pronoun, pronouns=False)) == (0, 1, 6)
    assert get_counts(score_lines(gold, pronoun, pronouns=False, excluded="ignore")) == (0, 0, 6)
    headline = build_event("attack", "strikes")
    assert get_counts(score_lines(gold, headline), "TI") == (0, 0, 4)
    assert get_counts(score_lines(gold, headline, sections="all"), "TI") == (0, 1, 4)


def test_the_ladder_adds_one_recommendation_at_a_time(gold):
    met = build_event("meet", "met", ("Entity", "Ilsa Marrow"), ("Entity", "hundreds"))
    ladder = score_lines(
        gold, met, build_event("sue", "sue", ("Defendant", "her")), coref="none"
    ).ladder
    assert [(name, rung["AC"].matched, rung["AC"].gold) for name, rung in ladder.items()] == [
        *(("ace-head", 1, 8), ("+coreference", 2, 8), ("+any-span", 2, 8), ("+both-heads", 3, 8))
    ]


@pytest.mark.parametrize("by_text", [False, True])
@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_gold_filtered_alike_scores_100(demo, settings, by_text):
    result = acegold.score(demo, make_filtered_predictions(demo, settings, by_text), **settings)
    assert {actual.f1 for actual in result.scores.values()} == {100}


def test_a_coreferent_mention_is_as_good_as_the_annotated_one(demo_gold):
    gold = acegold.load(demo_gold)
    swapped = make_predictions(gold, swap=True)
    assert score_lines(gold, *swapped).scores["AC+"].f1 == 100
    assert score_lines(gold, *swapped, coref="none").scores["AC+"].f1 < 80


@given(st.integers(0, 10**6))
def test_the_order_of_lines_does_not_matter_if_the_gold_chooses(gold, seed):
    rng = random.Random(seed)
    texts = ["gang", "The gang", "cook", "guard", "a guard", "she"]
    events = [
        build_event(
            "die",
            rng.choice(["killed", "slept"]),
            *(
                (rng.choice(["Agent", "Victim"]), text)
                for text in rng.sample(texts, rng.randint(0, 3))
            ),
        )
        for _ in range(rng.randint(1, 4))
    ]
    first, second = (
        score_lines(gold, *order, occurrence="best")
        for order in (events, rng.sample(events, len(events)))
    )
    assert (first.scores, first.worst_case) == (second.scores, second.worst_case)


@given(st.lists(st.sets(st.integers(0, 4)), max_size=5))
def test_the_matching_is_one_to_one_and_as_large_as_any(choices):
    def count_maximum_matching(rest, taken):
        if not rest:
            return 0
        using = (1 + count_maximum_matching(rest[1:], taken | {right}) for right in rest[0] - taken)
        return max([count_maximum_matching(rest[1:], taken), *using])

    matched = match_items(dict(enumerate(map(sorted, choices))))
    assert all(right in choices[left] for left, right in matched.items())
    assert len(matched) == len(set(matched.values())) == count_maximum_matching(choices, set())


def test_times_and_values_never_count_even_where_they_hit(gold):
    result = score_lines(gold, build_event("meet", "met", ("Time", "she"), ("Money", "sailors")))
    assert get_counts(result, "AI") == get_counts(result) == (0, 0, 8)
    assert "2 arguments in the roles of times and values" in result.notes[0]


def test_a_sentence_earns_nothing_by_its_head_and_a_trimmed_extent_does(convert_and_load):
    doc = DocumentBuilder("D", "{e|Seven foreign {h|reporters}} {t|killed} in {p|the {c|capital}}.")
    arguments = [
        ("Victim", *doc.add_entity("PER", "e/h")),
        ("Place", *doc.add_entity("GPE", "p/c")),
    ]
    doc.add_event("Life.Die", "t", arguments)
    whole = "Seven foreign reporters killed in the capital."
    for gold, shorter in ((convert_and_load(doc, ud_heads=True), 1), (convert_and_load(doc), 0)):
        answers = [("Victim", whole), ("Place", "in the capital"), ("Victim", "foreign reporters")]
        actual = [
            get_counts(score_lines(gold, build_event("die", "killed", item)))[0] for item in answers
        ]
        assert actual == [0, 1, shorter]


def test_padding_with_roles_or_copies_gains_nothing(gold):
    roles = build_event("die", "killed", ("Agent", "gang"), ("Place", "gang"))
    assert get_counts(score_lines(gold, roles), "AI")[1] == 2
    start = gold.event_mentions.trigger_start_char.max()
    once = build_event("die", "", ("Agent", "gang"))
    once["trigger"] = {"start_char": start, "end_char": start + 6}
    assert (get_counts(score_lines(gold, once)), get_counts(score_lines(gold, once, once))) == (
        (1, 1, 8),
        (1, 2, 8),
    )


def test_one_span_can_stand_for_two_entities(convert_and_load):
    doc = DocumentBuilder("D", "{e|Both} {t|met}.")
    doc.add_event("Contact.Meet", "t", [("Entity", *doc.add_entity("PER", "e")) for _ in range(2)])
    gold = convert_and_load(doc)
    start = int(gold.mentions.extent_start_char[0])
    offsets = {"start_char": start, "end_char": start + 4}
    for span, expected in ((offsets, [1, 2, 2]), ("Both", [1, 1, 1])):
        lines = [
            build_event("meet", "met") | {"arguments": {"Entity": [span] * n}} for n in (1, 2, 3)
        ]
        assert [get_counts(score_lines(gold, line)) for line in lines] == [
            (n, n, 2) for n in expected
        ]


def test_an_arabic_word_is_right_with_its_clitics_unless_exact_spans_are_asked_for(
    convert_and_load,
):
    doc = DocumentBuilder("D", "و{t|التقى} ب{e|العمال} أمس.")
    doc.add_event("Contact.Meet", "t", [("Entity", *doc.add_entity("PER", "e"))])
    gold, line = (
        convert_and_load(doc, language="arabic"),
        build_event("meet", "والتقى", ("Entity", "بالعمال")),
    )
    assert (
        get_counts(score_lines(gold, line), "AC+")
        == get_counts(score_lines(gold, line), "TC")
        == (1, 1, 1)
    )
    exact = score_lines(gold, line, span_match="ace-head")
    assert get_counts(exact) == get_counts(exact, "TC") == (0, 1, 1)


def test_exact_extents_need_no_ud_heads_and_get_their_own_rung(convert_and_load):
    gold = convert_and_load(acegold.DEMO, language="all")
    result = score_lines(gold, *make_predictions(gold, "extent"))
    assert {scores["AC"].f1 for scores in result.by_language.values()} == {100}
    assert list(result.ladder) == ["ace-head", "+coreference", "+any-span"]
    assert result.ladder["+coreference"]["AC"].f1 < result.ladder["+any-span"]["AC"].f1 == 100


def test_the_body_leaves_out_what_annotated_keeps(gold):
    header = build_event("attack", "STORY")
    actual = [
        get_counts(score_lines(gold, header, sections=name), "TI")[1]
        for name in ("annotated", "body")
    ]
    assert actual == [1, 0]


def test_an_argument_s_own_extent_earns_it_and_a_value_counts_in_no_role(convert_and_load):
    doc = DocumentBuilder("D", "{own|Poor {e|old {h|Smith}}} {t|paid} {v|$5}.")
    giver = ("Giver", *doc.add_entity("PER", "e/h"), "own")
    doc.add_event(
        "Transaction.Transfer-Money", "t", [giver, ("Place", doc.add_value("Numeric", "v"))]
    )
    prediction = build_event("transfer-money", "paid", ("Giver", "Poor old Smith"), ("Place", "$5"))
    result = score_lines(convert_and_load(doc), prediction, span_match="extent")
    assert get_counts(result) == (1, 1, 1)
    assert [row.rule for row in list_predicted_rows(result)] == ["argument-extent", "time-or-value"]
