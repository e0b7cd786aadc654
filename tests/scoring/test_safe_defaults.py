"""No default lets a system gain from how it writes its output, or prints corpus text."""

import json

import pytest

import acegold
from acegold.errors import InputError, UsageError
from document_builder import DocumentBuilder
from gold_predictions import make_predictions
from scoring_helpers import MET, REPLY, build_event, get_counts, list_predicted_rows, score_lines


def test_a_text_gets_its_nearest_occurrence_and_the_best_case_is_reported(gold):
    result = score_lines(gold, build_event("die", "killed", ("Victim", "guard")))
    assert (get_counts(result, "AC")[0], get_counts(result, "AC+")[0]) == (1, 0)
    assert result.best_case["AC+"].matched == 1
    assert "|occurrence:nearest|" in result.signature


def test_triggers_take_occurrences_in_order_until_none_is_left(gold):
    victims = ["cook", "guard", "guard"]
    result = score_lines(gold, *(build_event("die", "killed", ("Victim", v)) for v in victims))
    triggers = list_predicted_rows(result, "trigger")
    assert [row.cause for row in triggers] == [None, None, "repeat"]
    assert triggers[0].start_char < triggers[1].start_char
    assert (get_counts(result, "TC"), get_counts(result, "AC+")) == ((2, 3, 4), (2, 3, 8))


@pytest.mark.parametrize(
    ("text", "expected_index"),
    [("he", 2), ("He", 0), ("HE", 2)],
    ids=["nearest", "case", "neither"],
)
def test_an_argument_prefers_its_case_and_then_the_nearest(convert_and_load, text, expected_index):
    doc = DocumentBuilder("D", "{a|He} said {b|he} knew that then {c|he} {t|died}.")
    for name in "abc":
        doc.add_entity("PER", name)
    gold = convert_and_load(doc)
    [row] = list_predicted_rows(score_lines(gold, build_event("die", "died", ("Victim", text))))
    assert row.start_char == sorted(gold.mentions.extent_start_char)[expected_index]


@pytest.mark.parametrize("occurrence", ["nearest", "best"])
def test_repeating_a_text_that_names_two_entities_gains_nothing(convert_and_load, occurrence):
    doc = DocumentBuilder("D", "One {a|man} {t|met} another {b|man}.")
    doc.add_event("Contact.Meet", "t", [("Entity", *doc.add_entity("PER", name)) for name in "ab"])
    line = build_event("meet", "met", ("Entity", "man"), ("Entity", "man"), ("Entity", "MAN"))
    assert get_counts(score_lines(convert_and_load(doc), line, occurrence=occurrence)) == (1, 1, 2)


@pytest.mark.parametrize("command", [["score", "-v"], ["score", "--json"], ["compare"]])
def test_no_command_prints_a_label_that_could_be_corpus_text(gold, run_cli, tmp_path, command):
    lines = [
        {**MET, "doc_id": "D", "event_type": "sailors", "modality": "sailors"},
        {**MET, "doc_id": "D", "arguments": {"hundreds of sailors": "Entity"}},
        {**MET, "doc_id": "hundreds of sailors"},
        {
            "doc_id": "D",
            "entities": [{"text": "she", "type": "sailors", "mention_type": "sailors"}],
        },
        {"doc_id": "D", "relations": [{"type": "sailors", "arg1": "she", "arg2": "she"}]},
    ]
    (tmp_path / "in").write_text("\n".join(map(json.dumps, lines)))
    output = run_cli(*command, gold.path, tmp_path / "in", "--split", "all")
    assert output.exit_code == 0
    assert "sailors" not in output.stdout + output.stderr


def test_unknown_labels_share_a_row_and_stay_in_the_details(gold):
    result = score_lines(gold, build_event("meet", "met", ("first", "she"), ("second", "she")))
    assert result.by_role["(unknown)"]["AC"].predicted == 2
    assert [row.role for row in list_predicted_rows(result)] == ["first", "second"]


def test_precision_by_modality_needs_a_predicted_modality(gold):
    lines = build_event("meet", "met"), build_event("sue", "sue"), build_event("die", "slept")
    other = score_lines(gold, *lines).by_modality["Other"]["TC"]
    assert (other.precision, other.f1, other.predicted, other.recall) == (None, None, None, 100)
    table = score_lines(gold, *(line | {"modality": "other"} for line in lines)).by_modality
    assert [(s["TC"].matched, s["TC"].predicted) for s in table.values()] == [(0, 0), (1, 3)]


@pytest.mark.parametrize("line", [MET, {"events": [MET]}])
def test_answered_only_refuses_a_list_of_finds_unless_the_inputs_are_named(gold, line):
    line = {"sentence_id": "D-4", **line}
    with pytest.raises(UsageError, match="--inputs"):
        score_lines(gold, line, answered_only=True)
    inputs = [{"sentence_id": "D-4"}, {"sentence_id": "D-5"}]
    outside = build_event("die", "killed", sentence_id="D-6")
    result = score_lines(gold, line, outside, answered_only=True, inputs=inputs)
    assert get_counts(result, "TC") == (1, 1, 2)
    assert list_predicted_rows(result, "trigger")[1].rule == "outside-sample"


def test_answered_only_accepts_replies(gold):
    result = score_lines(gold, {"sentence_id": "D-4", "reply": REPLY}, answered_only=True)
    assert get_counts(result, "TC") == (1, 1, 1)


def test_the_sample_of_given_triggers_is_those_triggers(gold):
    line = {"event_mention_id": "D-EV3-1", "arguments": {"Victim": ["cook", "guard"]}}
    result = score_lines(gold, line, answered_only=True)
    assert (get_counts(result, "TC"), get_counts(result)) == ((1, 1, 1), (1, 2, 2))
    assert (result.coverage["triggers"].answered, result.coverage["triggers"].total) == (1, 4)


def test_sentence_ids_of_another_segmentation_are_refused(demo_gold, convert_and_load):
    lines = make_predictions(acegold.load(demo_gold), by_text=True)
    other = convert_and_load(acegold.DEMO, segmentation="oneie")
    lines = [line for line in lines if line["sentence_id"] in set(other.sentences.sentence_id)]
    with pytest.raises(InputError, match="segmentation is oneie"):
        score_lines(other, *lines)


@pytest.mark.parametrize("answer", [{"events": [MET]}, {"reply": REPLY}])
def test_a_resumed_run_counts_once(gold, answer):
    line = {"sentence_id": "D-4", **answer}
    result = score_lines(gold, line, line, line | {"seconds": 2})
    assert result.scores == score_lines(gold, line).scores
    assert "count once: 2" in result.notes[0]
    other = {"sentence_id": "D-4", "events": [{"event_type": "die", "trigger": "said"}]}
    assert get_counts(score_lines(gold, line, other), "TC") == (1, 2, 4)


def test_the_summary_says_how_much_was_answered_and_is_short(demo):
    result = acegold.score(demo, make_predictions(demo, by_text=True)[:1], split="all")
    sentence_count = result.coverage["sentences"].total
    assert f"Answered: 1 of 16 documents, 1 of {sentence_count} sentences." in str(result)
    assert 100 < sentence_count < len(demo.sentences)
    assert len(str(result).splitlines()) <= 25 < len(result.summary(verbose=True).splitlines())


@pytest.mark.parametrize("occurrence", ["nearest", "best"])
def test_a_repeated_text_with_the_wrong_type_has_that_cause(gold, occurrence):
    lines = build_event("attack", "killed"), build_event("die", "killed")
    result = score_lines(gold, *lines, occurrence=occurrence)
    assert result.causes["trigger"]["miss"] == {"not-predicted": 2, "wrong-type": 1}


def test_the_right_text_at_another_occurrence_has_that_cause(convert_and_load):
    doc = DocumentBuilder("D", "They fired no one, but {t|fired} a gun.")
    doc.add_event("Conflict.Attack", "t")
    result = score_lines(convert_and_load(doc), build_event("attack", "fired"))
    expected = {"other-occurrence": 1}
    assert result.causes["trigger"] == {"false-positive": expected, "miss": expected}


def test_a_span_that_only_touches_the_gold_does_not_overlap_it(gold):
    end = int(gold.event_mentions.trigger_end_char.min())
    stop = int(gold.mentions.query("extent_text == 'Monday'").extent_end_char.item())
    line = build_event("meet", "met") | {"doc_id": "D"}
    line["arguments"] = {"Time": {"start_char": stop, "end_char": stop + 1}}
    overlapping = build_event("meet", "") | {
        "trigger": {"start_char": end - 1, "end_char": end + 3}
    }
    result = score_lines(gold, line, overlapping, times_and_values=True)
    assert list_predicted_rows(result)[0].cause == "no-such-argument"
    assert list_predicted_rows(result, "trigger")[1].cause == "span-overlaps"
