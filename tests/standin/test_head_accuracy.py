"""UD heads against the reference phrases."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from acegold.heads import phrase_heads

SCRIPT = Path(__file__).parents[2] / "scripts" / "evaluate-heads"


def run_evaluation(shared_directory, name, language="english"):
    command = [
        sys.executable,
        SCRIPT,
        shared_directory / f"heads/{name}.jsonl",
        "--language",
        language,
    ]
    return json.loads(subprocess.check_output(command))


@pytest.mark.parametrize(
    ("setting", "max_error_percent"), [("as_given", 1.5), ("lower_cased", 2.0)]
)
def test_english_web_text(shared_directory, setting, max_error_percent):
    metrics = run_evaluation(shared_directory, "english-web")[setting]["all"]
    assert metrics["error_percent"] <= max_error_percent
    assert metrics["words_per_head"] <= 1.123
    assert metrics["flag_precision"] >= 0.96
    assert metrics["flag_recall"] >= 0.9


@pytest.mark.parametrize(("language", "characters"), [("chinese", 2.5), ("arabic", 5.5)])
def test_chinese_and_arabic(shared_directory, language, characters):
    metrics = run_evaluation(shared_directory, language, language)["as_given"]
    assert metrics["held_out"]["error_percent"] <= 3.5
    assert metrics["all"]["error_percent"] <= 2
    assert metrics["all"]["characters_per_head"] <= characters


def test_heads_are_the_same_however_the_phrases_are_batched(shared_directory):
    lines = (shared_directory / "heads/phrases.jsonl").read_bytes().splitlines()
    texts = [json.loads(line)["text"] for line in lines]
    batched_heads = phrase_heads(texts)
    for offset in range(37):
        assert phrase_heads(texts[offset::37]) == batched_heads[offset::37]
