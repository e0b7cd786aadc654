import pytest

import acegold
from gold_predictions import SETTINGS, make_filtered_predictions, make_predictions


@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_gold_filtered_alike_scores_100(standin_gold, settings):
    result = acegold.score(
        standin_gold, make_filtered_predictions(standin_gold, settings), **settings
    )
    assert {score.f1 for score in result.scores.values()} == {100}


def test_gold_by_text_loses_under_a_point_to_repeated_texts(standin_gold):
    result = acegold.score(standin_gold, make_predictions(standin_gold, by_text=True), split="all")
    assert {score.precision for score in result.best_case.values()} == {100}
    # Nine arguments have the text of another in their event and role, and so are one span with it.
    assert result.best_case["AC+"].gold - result.best_case["AC+"].matched == 9
    for metric, score in result.scores.items():
        assert result.worst_case[metric].f1 <= score.f1 < 100
        assert score.f1 > 99


def test_swapping_in_coreferent_mentions_lowers_only_the_strict_score(standin_gold):
    result = acegold.score(standin_gold, make_predictions(standin_gold, swap=True), split="all")
    assert {score.f1 for score in result.scores.values()} == {100}
    assert result.ladder["ace-head"]["AC"].f1 < 90


def test_echoing_the_sentence_earns_next_to_nothing(standin_gold):
    texts = dict(standin_gold.sentences[["sentence_id", "text"]].to_numpy())
    events = make_predictions(standin_gold, by_text=True)
    for event in events:
        for argument in event["arguments"]:
            argument["text"] = texts[event["sentence_id"]]
    assert acegold.score(standin_gold, events, split="all").scores["AC"].f1 < 3
