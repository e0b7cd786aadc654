"""The programs in the recipes and the training page, run on the demo.

A fake of `transformers` answers from the gold, so a recipe that is right scores 100.
"""

import json
import re
import shutil
import sys
import tarfile
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import acegold
from gold_predictions import make_predictions
from project_paths import PROJECT_ROOT


def read_code_blocks(page, language="python"):
    text = (PROJECT_ROOT / "docs" / page).read_text("utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def execute_code(code):
    scope = {}
    exec(code, scope)
    return scope


def write_lines(path, lines):
    Path(path).write_text("".join(json.dumps(line) + "\n" for line in lines), "utf-8")


PROMPTING, TAGGER, ARGUMENTS, PUBLISHED, SCORER = read_code_blocks("recipes.md")


@pytest.fixture
def gold(demo_gold, tmp_path, monkeypatch):
    # `datasets` inspects any module named `transformers`, so it must not find the fake.
    import datasets

    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")
    monkeypatch.chdir(tmp_path)
    return acegold.load(shutil.copytree(demo_gold, "gold"))


@pytest.fixture
def install_chat_model(monkeypatch):
    """Returns a function that installs `generate_reply(prompt)` as the chat model."""

    def install(generate_reply):
        def chat(messages, **settings):
            return [
                {"generated_text": [*messages, {"content": generate_reply(messages[0]["content"])}]}
            ]

        monkeypatch.setitem(
            sys.modules, "transformers", SimpleNamespace(pipeline=lambda *_, **__: chat)
        )

    return install


def test_prompting(gold, install_chat_model):
    events = {example["text"]: example["events"] for example in gold.examples(split="test")}

    def generate_reply(prompt):
        *shots, sentence = re.findall(r"Sentence: (.*)\nReply: ", prompt)
        assert events.keys().isdisjoint(shots)
        assert '"enum": ["Life.Die"]' in prompt
        if not shots:
            return "I see no events."
        records = [
            {
                "event_type": event["event_type"],
                "trigger": event["trigger"]["text"],
                "arguments": [
                    {"role": argument["role"], "text": argument["extent"]["text"]}
                    for argument in event["arguments"]
                ],
            }
            for event in events[sentence]
        ]
        return f"Here they are:\n```json\n{json.dumps(records)}\n```"

    install_chat_model(generate_reply)
    # A sample smaller than the split shows that the rest is not counted as missed.
    zero, few = execute_code(PROMPTING.replace("], 40, 1", "], 12, 1"))["comparison"].systems
    assert (zero.scores["TC"].f1, few.scores["TC"].f1, few.scores["AC"].f1) == (0, 100, 100)


def test_arguments_given_triggers(gold, install_chat_model):
    events = iter(event for example in gold.examples(split="test") for event in example["events"])

    def generate_reply(prompt):
        event, roles = next(events), {}
        assert f"<t>{event['trigger']['text']}</t>" in prompt
        for argument in event["arguments"]:
            if f"- {argument['role']}:" in prompt:
                roles.setdefault(argument["role"], []).append(argument["extent"]["text"])
        return json.dumps({"arguments": roles})

    install_chat_model(generate_reply)
    assert execute_code(ARGUMENTS)["result"].scores["AC+"].f1 == 100


class FakeEncoding(dict):
    """Each token is cut into pieces of three letters, between two special pieces."""

    def __init__(self, tokens, **settings):
        self.words = [None, *(n for n, token in enumerate(tokens) for _ in token[::3]), None]
        super().__init__(input_ids=[0] * len(self.words))

    def word_ids(self):
        return self.words


class FakeTrainer:
    """Predicts the labels that it is given, and a wrong one for each piece that has none."""

    def __init__(self, model, arguments, *, eval_dataset, compute_metrics, **rest):
        self.dev, self.compute_metrics = eval_dataset, compute_metrics

    def train(self):
        self.scores = self.compute_metrics(self.predict(self.dev))

    def predict(self, dataset):
        labels = list(dataset["labels"])
        logits = np.zeros((len(labels), max(map(len, labels)), len(acegold.tags.TRIGGER_TAGS)))
        for row, numbers in zip(logits, labels, strict=True):
            row[range(len(numbers)), [1 if number < 0 else number for number in numbers]] = 1
        return SimpleNamespace(predictions=logits)


def test_the_tagger(gold, monkeypatch):
    transformers = SimpleNamespace(
        AutoTokenizer=SimpleNamespace(from_pretrained=lambda name: FakeEncoding),
        AutoModelForTokenClassification=SimpleNamespace(from_pretrained=lambda name, **_: None),
        DataCollatorForTokenClassification=lambda tokenizer: None,
        TrainingArguments=lambda directory, **_: None,
        Trainer=FakeTrainer,
        PreTrainedTokenizerBase=FakeEncoding,
    )
    monkeypatch.setitem(sys.modules, "transformers", transformers)
    scope = execute_code(TAGGER)
    for precision in (scope["trainer"].scores["TC"], scope["result"].scores["TC"].precision):
        assert precision == 100


def test_a_published_system(gold, capsys):
    with tarfile.open("ace_2005_td_v7_LDC2006T06.tgz", "w:gz") as archive:
        archive.add(acegold.DEMO, "ace_2005_td_v7")
    acegold.prepare("ace05-e", acegold.DEMO, "ace05-e", skip_damaged=True)
    documents = map(json.loads, Path("ace05-e/test.json").read_bytes().splitlines())
    write_lines(
        "dygiepp-predictions.jsonl",
        (document | {"predicted_events": document["events"]} for document in documents),
    )
    execute_code(PUBLISHED)
    assert "published      AI 100.0   AC 100.0\n" in capsys.readouterr().out


def test_the_training_page(gold, run_cli):
    [command] = read_code_blocks("training.md", "sh")
    assert run_cli(*command.split()[1:]).exit_code == 0
    scope = execute_code("\n".join(read_code_blocks("training.md")))
    assert scope["sentences"].num_rows["test"] == len(scope["examples"])
    assert gold.arguments.merge(gold.event_mentions).empty
    assert len(scope["with_sentences"]) == len(gold.event_mentions)
    assert len(scope["answers"]) == gold.arguments.sentence_coref_mention_ids.map(len).sum()


def test_the_scorer_on_the_jsonl_agrees_with_ours(gold, capsys):
    def is_selected(row):
        return row["split"] == "test" and row.get("kind", "entity") == "entity"

    swapped = make_predictions(gold, swap=True, keep=is_selected)
    events = []
    for row, event, other in zip(
        filter(is_selected, gold.rows("event_mentions")),
        make_predictions(gold, "extent", keep=is_selected),
        swapped,
        strict=True,
    ):
        wrong = [{**argument, "role": "Prosecutor"} for argument in event["arguments"][:1]]
        arguments = wrong + event["arguments"][1:] + other["arguments"][1:]
        events.append({**event, "sentence_id": row["sentence_id"], "arguments": arguments})
    write_lines("predictions.jsonl", events)
    execute_code(SCORER)
    f1 = acegold.score(gold, "predictions.jsonl").scores["AC"].f1
    assert 0 < f1 < 100
    assert capsys.readouterr().out == f"AC F1: {f1:.2f}\n"
