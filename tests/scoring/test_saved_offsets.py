"""`--save-offsets`: a file without corpus text that gives the same counts."""

import json
import random
import re

import pytest

import acegold
from acegold.errors import InputError, OutputError
from scoring_helpers import MET, get_counts

SETTINGS = [
    {},
    {"occurrence": "best", "coref": "document"},
    {"coref": "none", "modality": "asserted", "excluded": "ignore", "times_and_values": True},
    {"event_types": "huang-top-5", "tasks": "events,relations"},
    {"answered_only": True},
    {"preset": "textee"},
    {"preset": "dygiepp"},
    {"preset": "oneie"},
]


def make_noisy_lines(gold, rng):
    """Lines by text, with repeats, unknown labels, texts that are not there, and given triggers."""

    def corrupt(value, sentence):
        return value if rng.random() < 0.75 else rng.choice([*sentence["tokens"], "nowhere", "N/A"])

    texts = {row["sentence_id"]: row for row in gold.rows("sentences")}
    mentions, relations, arguments = map(gold.rows, ("mentions", "relation_mentions", "arguments"))
    mention_texts = {row["mention_id"]: row["extent_text"] for row in mentions}
    for event in gold.rows("event_mentions") * 2:
        sentence = texts[event["sentence_id"]]
        own = [row for row in arguments if row["event_mention_id"] == event["event_mention_id"]]
        answer = {
            "event_type": corrupt(event["event_type"], sentence),
            "trigger": corrupt(event["trigger_text"], sentence),
            "arguments": [
                {
                    "role": corrupt(row["role"], sentence),
                    "text": corrupt(row["extent_text"], sentence),
                }
                for row in rng.choices(own, k=len(own))
            ],
        }
        yield rng.choice(
            [
                {"sentence_id": event["sentence_id"], "reply": json.dumps([answer])},
                {"sentence_id": event["sentence_id"], "events": [answer]},
                {"doc_id": event["doc_id"], **answer},
                {"event_mention_id": event["event_mention_id"], "arguments": answer["arguments"]},
            ]
        )
    for sentence_id, sentence in rng.sample(sorted(texts.items()), len(texts) // 2):
        yield {
            "sentence_id": sentence_id,
            "entities": [
                {
                    "type": corrupt(row["type"], sentence),
                    "text": corrupt(row["extent_text"], sentence),
                }
                for row in mentions * 2
                if row["sentence_id"] == sentence_id and rng.random() < 0.6
            ],
            "relations": [
                {
                    "type": corrupt(row["type"], sentence),
                    "arg1": corrupt(mention_texts[row["arg1_mention_id"]], sentence),
                    "arg2": mention_texts[row["arg2_mention_id"]],
                }
                for row in relations * 2
                if row["sentence_id"] == sentence_id
            ],
        }


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_the_saved_file_gives_the_same_counts_with_no_options(demo, tmp_path, settings, seed):
    lines, path = list(make_noisy_lines(demo, random.Random(seed))), tmp_path / "offsets.jsonl"
    original = acegold.score(demo, lines, split="all", save_offsets=path, **settings)
    rescored = acegold.score(demo, path)
    assert 0 < original.scores["AC"].f1 < 100
    assert rescored.signature.parts == original.signature.parts
    assert rescored.scores == original.scores


def test_the_saved_file_has_only_ids_numbers_and_known_labels(demo, tmp_path):
    lines, path = list(make_noisy_lines(demo, random.Random(0))), tmp_path / "offsets.jsonl"
    acegold.score(demo, lines, split="all", save_offsets=path)
    values = set(re.findall(r': "([^"]*)"', path.read_text().partition("\n")[2]))
    ontology = acegold.ontology
    allowed = {*ontology.EVENT_TYPES, *ontology.EVENT_ROLES, *ontology.RELATION_TYPES}
    allowed |= {*demo.mentions.type, *demo.sentences.sentence_id, *demo.documents.doc_id}
    allowed |= set(demo.event_mentions.event_mention_id)
    assert {re.sub(r"\d+", "", value) for value in values - allowed} == {"unknown-"}


def test_options_override_the_saved_settings(gold, run_cli, tmp_path):
    (tmp_path / "in").write_text(json.dumps({"sentence_id": "D-4", **MET}))
    arguments = ["score", gold.path, tmp_path / "in", "--split", "all", "--preset", "textee"]
    assert run_cli(*arguments, "--save-offsets", tmp_path / "out").exit_code == 0
    assert acegold.score(gold, tmp_path / "out").signature.parts["preset"] == "textee"
    assert get_counts(acegold.score(gold, tmp_path / "out", split="test")) == (0, 0, 0)
    assert "preset" not in acegold.score(gold, tmp_path / "out", coref="none").signature.parts


def test_a_saved_file_needs_its_segmentation_and_overwrites_no_input(
    gold, tmp_path, convert_and_load
):
    path = tmp_path / "offsets.jsonl"
    acegold.score(gold, [], save_offsets=path)
    with pytest.raises(OutputError, match="an input"):
        acegold.score(gold, path, save_offsets=path, force=True)
    with pytest.raises(InputError, match="segmentation native"):
        acegold.score(convert_and_load(acegold.DEMO, segmentation="oneie"), path)


def test_a_benchmarks_own_mention_type_is_a_known_label(convert_and_load, tmp_path):
    gold = convert_and_load(acegold.DEMO, segmentation="dygiepp")
    acegold.export("oneie", gold, tmp_path)
    path = tmp_path / "offsets.jsonl"
    acegold.score(gold, tmp_path / "test.oneie.json", preset="oneie", save_offsets=path)
    assert acegold.score(gold, path).scores["Mention"].f1 == 100
