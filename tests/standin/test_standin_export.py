"""The stand-in's exports, against its counts and the files that DyGIE++'s script made of it."""

import json
import tarfile

import pytest

import acegold

SPLITS = ("train", "dev", "test")


def read_lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def convert_standin(shared_directory, directory, segmentation):
    source = shared_directory / "standin/standin.tgz"
    acegold.convert(source, directory, segmentation=segmentation, ud_heads=False, format="parquet")
    return acegold.load(directory)


@pytest.fixture(scope="module")
def native_gold(shared_directory, tmp_path_factory):
    return convert_standin(shared_directory, tmp_path_factory.mktemp("native"), "native")


@pytest.fixture(scope="module")
def dygiepp_gold(shared_directory, tmp_path_factory):
    return convert_standin(shared_directory, tmp_path_factory.mktemp("dygiepp"), "dygiepp")


def read_script_sentences(shared_directory, flags, split):
    """Each sentence of the script's file, after the ID of its document."""
    keys = ("sentences", "_sentence_start", "ner", "relations", "events")
    with tarfile.open(shared_directory / "standin/dygiepp-expected.tgz") as archive:
        [member] = [m for m in archive if m.name.endswith(f"{flags}/{split}.json")]
        documents = list(map(json.loads, archive.extractfile(member)))
    return [(d["doc_key"], *row) for d in documents for row in zip(*map(d.get, keys), strict=True)]


@pytest.mark.parametrize(
    ("flags", "options"),
    [("no-flags", {}), ("all-flags", {"times_and_values": True, "extents": True})],
)
def test_eeqa_is_the_scripts_data(flags, options, dygiepp_gold, shared_directory, tmp_path):
    result = acegold.export("eeqa", dygiepp_gold, tmp_path, **options)
    assert result.benchmark is None
    assert "sentences, and it has 17,172/923/832" in str(result)
    assert len(result.unassigned) == 2
    for split in SPLITS:
        exported = [tuple(line.values()) for line in read_lines(tmp_path / f"{split}_convert.json")]
        assert exported == [
            row[1:] for row in read_script_sentences(shared_directory, flags, split)
        ]


def convert_to_dygiepp(line, token_offset):
    """A OneIE line in DyGIE++'s terms, if `before` tokens precede it."""
    mentions = line["entity_mentions"]
    span = {m["id"]: [token_offset + m["start"], token_offset + m["end"] - 1] for m in mentions}
    relations = [
        [*span[first["entity_id"]], *span[second["entity_id"]], label.replace(":", ".")]
        for relation in line["relation_mentions"]
        for label, (first, second) in [(relation["relation_subtype"], relation["arguments"])]
    ]
    events = [
        [
            [token_offset + event["trigger"]["start"], event["event_type"].replace(":", ".")],
            *([*span[argument["entity_id"]], argument["role"]] for argument in event["arguments"]),
        ]
        for event in line["event_mentions"]
    ]
    ner = [[*span[mention["id"]], mention["entity_type"]] for mention in mentions]
    return line["doc_id"], line["tokens"], token_offset, ner, relations, events


def test_oneie_is_the_scripts_data(dygiepp_gold, shared_directory, tmp_path):
    acegold.export("oneie", dygiepp_gold, tmp_path)
    for split in SPLITS:
        lines = read_lines(tmp_path / f"{split}.oneie.json")
        for line, row in zip(
            lines, read_script_sentences(shared_directory, "no-flags", split), strict=True
        ):
            assert convert_to_dygiepp(line, row[2]) == row


@pytest.mark.parametrize("gold", ["native_gold", "dygiepp_gold"])
@pytest.mark.parametrize(("format", "suffix"), [("oneie", ".oneie.json"), ("textee", ".json")])
def test_every_span_is_its_text(format, suffix, gold, request, tmp_path):
    result = acegold.export(format, request.getfixturevalue(gold), tmp_path)
    checked_count = 0
    for line in (line for split in SPLITS for line in read_lines(tmp_path / f"{split}{suffix}")):
        mentions = {mention["id"]: mention for mention in line["entity_mentions"]}
        for span in [*mentions.values(), *(event["trigger"] for event in line["event_mentions"])]:
            tokens = line["tokens"][span["start"] : span["end"]]
            assert "".join(tokens) == "".join(span["text"].split()) != ""
            assert span["text"] in line.get("sentence", line.get("text"))
            checked_count += 1
        for owner in line["event_mentions"] + line["relation_mentions"]:
            assert all(a["text"] == mentions[a["entity_id"]]["text"] for a in owner["arguments"])
    assert checked_count == sum(
        row["mentions"] + row["event mentions"] for row in result.counts.values()
    )


def test_textee_can_hold_every_annotation(native_gold, shared_directory, tmp_path):
    expected = json.loads((shared_directory / "standin/truth.json").read_bytes())
    acegold.export("textee", native_gold, tmp_path, times_and_values=True)
    lines = [line for split in SPLITS for line in read_lines(tmp_path / f"{split}.json")]
    events = [event for line in lines for event in line["event_mentions"]]
    assert len({line["doc_id"] for line in lines}) == expected["documents"]
    assert len(events) == expected["event_mentions"]
    assert sum(len(event["arguments"]) for event in events) == expected["event_mention_arguments"]
    assert sum(len(line["relation_mentions"]) for line in lines) == expected["relation_mentions"]
    kinds = [m["mention_type"] for line in lines for m in line["entity_mentions"]]
    assert kinds.count("VALUE") == expected["value_mentions"]
    assert sum(map(kinds.count, ("NAM", "NOM", "PRO"))) == expected["entity_mentions"]
