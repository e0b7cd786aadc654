"""Replies and systems' saved files, from the file to the counts."""

import json
from functools import partial
from random import Random

import pytest
from reply_writers import (
    EVENT_WRITERS,
    get_subtype,
    group_values,
    write_gollie,
    write_gollie_relations,
    write_iepile,
    write_json,
    write_json_relations,
    write_knowcoder,
    write_random_json,
    write_text2event,
    write_uie,
    write_uie_relations,
)

import acegold
from acegold import ontology
from acegold.errors import InputError


@pytest.fixture(scope="module")
def gold(demo_gold):
    return acegold.load(demo_gold)


@pytest.fixture(scope="module", params=["demo", "stand-in"])
def scorer_and_examples(request):
    is_demo = request.param == "demo"
    gold = request.getfixturevalue("gold" if is_demo else "standin_gold")
    split = "all" if is_demo else "test"
    return acegold.Scorer(gold, split=split), list(gold.examples(split=split))


@pytest.fixture(scope="module")
def examples(gold):
    return list(gold.examples(split="all"))


def list_events(example):
    return [
        (
            event["event_type"],
            event["trigger"]["text"],
            [(argument["role"], argument["extent"]["text"]) for argument in event["arguments"]],
        )
        for event in example["events"]
    ]


def list_entities_and_relations(example):
    entities = {
        mention["mention_id"]: (mention["type"], mention["ace_head"]["text"])
        for mention in example["mentions"]
        if mention["kind"] == "entity"
    }
    relations = [
        (
            relation["type"],
            *(entities[argument["mention_id"]] for argument in relation["arguments"][:2]),
        )
        for relation in example["relations"]
    ]
    return list(entities.values()), relations


def get_counts(result, metrics=("TI", "TC", "AI", "AC", "AC+")):
    return {name: (result.scores[name].matched, result.scores[name].predicted) for name in metrics}


def make_lines(examples, write_reply):
    return [
        {"sentence_id": example["sentence_id"], "reply": write_reply(example)}
        for example in examples
    ]


def test_the_shared_cases(shared_directory, gold):
    lines = (shared_directory / "cases" / "replies.jsonl").read_text("utf-8").splitlines()
    cases = list(map(json.loads, lines))
    scorer = acegold.Scorer(gold, split="all")
    counts = {
        case["name"]: get_counts(scorer.score([case["line"]]), ("TC", "AC")) for case in cases
    }
    assert json.loads(json.dumps(counts)) == {case["name"]: case["expected"] for case in cases}


@pytest.mark.parametrize("write_reply", EVENT_WRITERS)
def test_events_score_as_in_plain_json(scorer_and_examples, write_reply):
    scorer, examples = scorer_and_examples

    def score_syntax(write):
        return get_counts(
            scorer.score(make_lines(examples, lambda example: write(list_events(example))))
        )

    expected, counts = score_syntax(write_json), score_syntax(write_reply)
    assert counts == expected
    assert expected["AC"][0] > 0.9 * expected["AC"][1] > 0


@pytest.mark.parametrize(
    ("write_reply", "typed_argument_count"), [(write_gollie_relations, 0), (write_uie_relations, 1)]
)
def test_entities_and_relations_score_as_in_plain_json(
    scorer_and_examples, write_reply, typed_argument_count
):
    scorer, examples = scorer_and_examples

    def score_syntax(write):
        lines = make_lines(examples, lambda example: write(*list_entities_and_relations(example)))
        return get_counts(scorer.score(lines), ("Ent", "Rel", "Rel+"))

    expected = score_syntax(
        partial(write_json_relations, typed_argument_count=typed_argument_count)
    )
    counts = score_syntax(write_reply)
    assert counts == expected
    assert expected["Rel+"][0] > 0.8 * expected["Rel+"][1] > 0


def add_errors(events, tokens, random):
    """Replace a fifth of the labels and texts of `events` with wrong or unknown ones."""

    def corrupt_value(value, alternatives):
        return random.choice(alternatives) if random.random() < 0.2 else value

    texts = [*filter(str.isalpha, tokens), "an invented phrase"]
    return [
        (
            corrupt_value(event_type, ["Life.Divorce", "Boom"]),
            corrupt_value(trigger, texts),
            [
                (corrupt_value(role, ["Victim", "Culprit"]), corrupt_value(text, texts))
                for role, text in arguments
            ],
        )
        for event_type, trigger, arguments in events
    ]


def test_the_shape_of_right_and_wrong_answers_never_changes_the_counts(gold, examples):
    scorer = acegold.Scorer(gold, split="all", span_match="extent")
    for seed in range(10):
        random = Random(seed)
        events = {
            example["sentence_id"]: add_errors(list_events(example), example["tokens"], random)
            for example in examples
        }
        plain_lines = [{"sentence_id": key, "reply": write_json(events[key])} for key in events]
        lines = [
            {"sentence_id": key, "reply": write_random_json(events[key], random)} for key in events
        ]
        expected = get_counts(scorer.score(plain_lines))
        assert get_counts(scorer.score(lines)) == expected
        assert 0 < expected["AC"][0] < expected["AC"][1]


def make_iepile_lines(example):
    """A line for each group of types, as a prompt names only some."""
    return [
        {
            "id": "0",
            "instruction": json.dumps({"schema": types, "input": example["text"]}),
            "output": write_iepile([event for event in list_events(example) if event[0] in types]),
        }
        for types in (ontology.EVENT_TYPES[:13], ontology.EVENT_TYPES[13:])
    ]


def make_instructuie_lines(example):
    def make_line(task, instruction, pairs):
        instance = {"id": "0", "sentence": example["text"], "instruction": instruction}
        reply = "; ".join(f"{first}: {second}" for first, second in pairs) or "None"
        return {"Task": task, "Instance": instance, "Prediction": reply}

    events = [(get_subtype(event_type), *rest) for event_type, *rest in list_events(example)]
    return [make_line("EET", "Text: {0}", (event[:2] for event in events))] + [
        make_line("EEA", f"Event type: {label} \n Option: ", (pair[::-1] for pair in arguments))
        for label, _, arguments in events
    ]


def make_gollie_lines(example):
    prompt = f"class Die(Event):\n    mention: str\n\ntext = {example['text']!r}\n\n"
    return [{"model_prediction": prompt + write_gollie(list_events(example))}]


def make_knowcoder_lines(example):
    """The record also has the gold, which must not be scored."""
    gold_events = [{"type": "die", "trigger": "died", "arguments": []}]
    key = "run1-one-stage.first-5-shot.prompt--1500_2000"
    reply = write_knowcoder(list_events(example))
    return [{"sentence": example["text"], "events": gold_events, key: reply}]


def make_chatie_lines(example):
    events = [
        {event_type.replace(".", ":"): {"Time": "None"} | group_values(arguments)}
        for event_type, _, arguments in list_events(example)
    ]
    return [{"sentence": example["text"], "result": events or ["none-none"]}]


@pytest.fixture(scope="module")
def score_plain_json(gold, examples):
    def score_events(with_triggers):
        def write_reply(example):
            events = list_events(example)
            return write_json(
                (a, trigger if with_triggers else None, b) for a, trigger, b in events
            )

        return acegold.score(gold, make_lines(examples, write_reply), split="all")

    return score_events


def write_jsonl(path, lines):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return path


@pytest.mark.parametrize(
    ("make_saved_lines", "has_triggers", "has_linked_arguments"),
    [
        (make_iepile_lines, True, True),
        (make_gollie_lines, True, True),
        (make_knowcoder_lines, True, True),
        (make_instructuie_lines, True, False),
        (make_chatie_lines, False, False),
    ],
)
def test_saved_files_name_sentences_by_text(
    gold, examples, score_plain_json, tmp_path, make_saved_lines, has_triggers, has_linked_arguments
):
    lines = [line for example in examples for line in make_saved_lines(example)]
    result = acegold.score(gold, write_jsonl(tmp_path / "saved", lines), split="all")
    assert get_counts(result, ["TC"]) == get_counts(score_plain_json(has_triggers), ["TC"])
    assert get_counts(result, ["AC"]) == get_counts(score_plain_json(has_linked_arguments), ["AC"])


@pytest.mark.parametrize("write_reply", [write_uie, write_text2event])
def test_a_text_file_takes_its_sentences_from_the_inputs(
    gold, examples, score_plain_json, tmp_path, write_reply
):
    inputs = write_jsonl(
        tmp_path / "test.json", ({"text": example["text"]} for example in examples)
    )
    path = tmp_path / "test_preds_seq2seq.txt"
    path.write_text("\n".join(write_reply(list_events(example)) for example in examples), "utf-8")
    result = acegold.score(gold, path, inputs=inputs, split="all")
    assert get_counts(result) == get_counts(score_plain_json(True))


def test_gollie_s_replies_take_their_sentences_from_its_prompts(tmp_path):
    gold = acegold.load(
        acegold.convert(acegold.DEMO, tmp_path / "gold", segmentation="gollie", ud_heads=False).out
    )
    examples = list(gold.examples(split="all"))
    inputs = [{"ids": [example["sentence_id"]]} for example in examples]
    lines = [{"model_prediction": write_gollie(list_events(example))} for example in examples]
    plain_lines = make_lines(examples, lambda example: write_json(list_events(example)))
    score = partial(acegold.score, gold, split="all", span_match="extent")
    assert get_counts(score(lines, inputs=inputs)) == get_counts(score(plain_lines))
    with pytest.raises(acegold.errors.UsageError, match="--inputs"):
        score(lines)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ({"instruction": "Find events.", "output": "[]"}, "instruction should be a JSON string"),
        ({"instruction": "{}", "output": "[]"}, "instruction.input is missing"),
        ({"Instance": {"sentence": 1}, "Prediction": ""}, "Instance.sentence should be a string"),
        ({"sentence": "A", "prediction-a": "", "prediction-b": ""}, "prediction-a, prediction-b"),
    ],
)
def test_a_malformed_saved_line_gets_its_cause(gold, line, cause):
    with pytest.raises(InputError, match=f"line 1: .*{cause}"):
        acegold.score(gold, [line])
