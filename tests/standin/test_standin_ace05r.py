"""ACE05-R's tokeniser against CoreNLP's output."""

import json
import tarfile

import pytest

from acegold.benchmarks.ace05r.tokenizer import split_sentences


@pytest.fixture(scope="module")
def pairs(shared_directory):
    """The lines of each file of CoreNLP's inputs and outputs."""
    with tarfile.open(shared_directory / "benchmarks" / "reference.tar.xz") as archive:
        return {
            member.name.rpartition("/")[2]: archive.extractfile(member).read().splitlines()
            for member in archive
            if member.isfile() and "ptb/" in member.name
        }


@pytest.mark.parametrize(("name", "count"), [("standin", 599), ("untidy", 108), ("random", 300)])
def test_tokens_and_sentences_are_corenlps(pairs, name, count):
    assert len(pairs[f"{name}.jsonl"]) == count
    for pair in map(json.loads, pairs[f"{name}.jsonl"]):
        assert split_sentences(pair["text"]) == pair["sentences"]


def test_full_stops_are_corenlps(pairs):
    expected = dict(line.decode().split("\t") for line in pairs["periods.tsv"][1:])
    assert len(expected) > 2_000
    assert {text: " ".join(map(" ".join, split_sentences(text))) for text in expected} == expected


def test_whole_words_are_corenlps(shared_directory):
    lines = (shared_directory / "cases" / "ptb-words.jsonl").read_bytes().splitlines()
    expected = {pair["text"]: pair["sentences"] for pair in map(json.loads, lines)}
    assert len(expected) == 39
    assert {text: split_sentences(text) for text in expected} == expected
