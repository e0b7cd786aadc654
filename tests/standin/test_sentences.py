"""Native sentences against the stand-in's reference sentences."""

import json
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "scripts" / "evaluate-sentences"


def test_sentence_f1_reaches_the_target_with_and_without_annotations(shared_directory):
    release, sentences = (
        shared_directory / "standin/standin.tgz",
        shared_directory / "standin/sentences.json",
    )
    figures = json.loads(subprocess.check_output([sys.executable, SCRIPT, release, sentences]))
    total = sum(map(len, json.loads(sentences.read_bytes()).values()))
    for setting in "as_converted", "without_annotations":
        assert figures[setting]["all"]["reference"] == total
        assert figures[setting]["all"]["f1"] >= 0.975
        assert figures[setting]["held_out_half"]["f1"] >= 0.975
