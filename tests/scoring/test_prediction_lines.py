"""Our own prediction format, and the files that hold it."""

import gzip
import io
import json

import numpy as np
import pandas as pd
import pytest

import acegold
from acegold.errors import InputError
from document_builder import DocumentBuilder
from scoring_helpers import MET, REPLY, build_event, get_counts, score_lines


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"doc_id": None}, "neither doc_id nor sentence_id"),
        ({"sentence_id": "D-99"}, "no such sentence"),
        ({"sentence_id": "E-1"}, "but doc_id is D"),
        ({"event_type": 3}, "event_type should be a string"),
        ({"trigger": 3}, "trigger should be an object"),
        ({"trigger": {"start_char": 3}}, "needs both start_char and end_char"),
        ({"trigger": {"start_char": 3, "end_char": 3}}, "exclusive"),
        ({"trigger": {"start_char": 3, "end_char": 9999}}, "ends at 9999"),
        ({"trigger": {"start_char": 3, "end_char": 6, "text": "met"}}, "not what the document has"),
        ({"sentence_id": "D-4", "trigger": {"start_char": 2, "end_char": 3}}, "not in that sent"),
        ({"arguments": "she"}, "arguments should be a list"),
        ({"arguments": "\ud83d"}, "half of a surrogate pair"),
        ({"arguments": object()}, "arguments should be a list"),
        ({"arguments": [{"text": "she"}]}, "role is missing"),
        ({"arguments": [{"role": "Entity", "span": "she"}]}, "needs text"),
        ({"trigger": {"start_token": 1, "end_token": 2}}, "need a sentence_id"),
        ({"trigger": None, "event_mention_id": "D-EV9-1"}, "no such event_mention_id"),
    ],
)
def test_a_bad_line_gets_its_number_and_cause(gold, change, cause):
    with pytest.raises(InputError, match=f"line 2: .*{cause}"):
        score_lines(gold, build_event("meet", "met"), build_event("meet", "met") | change)


def test_the_command_reads_a_file_as_saved_on_windows(gold, run_cli, tmp_path):
    line = json.dumps(build_event("meet", "met", ("Entity", "Ilsa Marrow"), ("Entity", "Monday")))
    (tmp_path / "in").write_bytes(f"\ufeff{line}\r\n\r\n".encode())
    arguments = ["score", gold.path, tmp_path / "in", "--split", "all"]
    output = json.loads(run_cli(*arguments, "--json", "--details", tmp_path / "out").stdout)
    assert list(output["scores"]) == ["TI", "TC", "AI", "AC", "AI+", "AC+"]
    assert output["scores"]["AC"] == {
        "precision": 50,
        "recall": 12.5,
        "f1": 20,
        "matched": 1,
        "predicted": 2,
        "gold": 8,
    }
    assert output["signature"] in run_cli(*arguments).stdout
    rows = [json.loads(line) for line in (tmp_path / "out").read_text().splitlines()]
    assert [row["outcome"] for row in rows] == ["hit", "hit", "false-positive", *["miss"] * 10]
    assert (rows[1]["mention_id"], rows[1]["event_mention_id"]) == ("D-E1-1", "D-EV1-1")
    (tmp_path / "in").write_bytes(b"{}\n\nnot json\n\xff")
    result = run_cli(*arguments)
    assert result.exit_code == 3
    assert [line.split(":")[0] for line in result.stderr.splitlines()[1:]] == [
        "  line 1",
        "  line 3",
        "  line 4",
    ]


@pytest.mark.parametrize(
    "text", ["a cook’s  MATE", "the cook's mate", "“a cook's mate”.", "The cook\u200b’s mate"]
)
def test_text_is_found_despite_quotes_and_articles(convert_and_load, text):
    doc = DocumentBuilder("D", "They {t|killed} {e|a cook's {h|mate}}.")
    doc.add_event("Life.Die", "t", [("Victim", *doc.add_entity("PER", "e/h"))])
    result = score_lines(
        convert_and_load(doc),
        build_event("die", "the killed", ("Victim", text)),
        span_match="extent",
    )
    assert get_counts(result, "AC+") == (1, 1, 1)


@pytest.mark.parametrize(
    "line",
    [
        MET,
        MET | {"arguments": {"Entity": ["she", {"text": "sailors"}, None], "Place": None}},
        MET | {"trigger": {"start_token": 5, "end_token": 6}},
        MET | {"trigger": {"text": "met", "start_token": 5.0, "end_token": 6, "start_char": None}},
        MET | {"event_mention_id": "mine", "wnd_id": "D_4", "events": 1, "reply": "[]"},
        MET | {"event_type": "ｍｅｅｔ", "doc_id": float("nan"), "modality": float("nan")},
        {"events": [MET]},
        {"reply": f"{REPLY} \ud83d"},
        {"sentence_id": None, "event_mention_id": "D-EV1-1", "arguments": MET["arguments"]},
        {"event_mention_id": "D-EV1-1", "reply": 'So: {"Entity": ["she", "sailors"]}'},
        {"reply": f"Sure [1]:\n```json\n[{REPLY},]\n```\nSee {{this}}."},
        {"reply": f'<think>[{{"trigger": "said"}}]</think> {{"Events": [{REPLY}]}}'},
        {"reply": f"[{REPLY}"[:-3].replace('"', "'")},
        {"reply": json.dumps(MET | {"trigger": {"text": "met", "start_char": 0, "end_char": 3}})},
    ],
)
def test_every_way_to_write_an_event(gold, line):
    result = score_lines(gold, {"sentence_id": "D-4"} | line)
    assert (get_counts(result, "TC"), get_counts(result, "AC+")) == ((1, 1, 4), (2, 2, 8))


def test_offsets_say_which_occurrence_is_meant(gold):
    [tokens] = gold.sentences.query("sentence_id == 'D-6'").tokens
    first = {"text": "killed", "start_token": tokens.index("killed")}
    line = build_event("die", "", ("Victim", "guard"), sentence_id="D-6")
    result = score_lines(gold, line | {"trigger": first | {"end_token": first["start_token"] + 1}})
    assert (get_counts(result)[0], get_counts(result, "AC+")[0]) == (1, 0)
    with pytest.raises(InputError, match="the text of trigger is not"):
        score_lines(gold, line | {"trigger": first | {"end_token": first["start_token"] + 2}})
    start = int(gold.event_mentions.trigger_start_char.max())
    spaced = line | {"trigger": {"start_char": start - 1, "end_char": start + 7}}
    assert get_counts(score_lines(gold, spaced), "AC+")[0] == 1


@pytest.mark.parametrize(
    ("reply", "events", "is_unreadable"),
    [
        ("[]", 0, False),
        ("[9]", 0, True),
        ("[Event: unsure", 0, True),
        (None, 0, True),
        ("[" * 50_000 + "{", 0, False),
        (f"[{REPLY}, {REPLY}]", 2, False),
        (f"{REPLY[:-1]},}}\n{REPLY}", 2, False),
        ('[{"event_type": "meet"}, {"trigger": 7, "arguments": 7}]', 2, False),
        ('[{"event_type": "meet", "trigger": {"start_char": 5, "end_char": 9999}}]', 1, False),
    ],
    ids=lambda value: str(value)[:20],
)
def test_no_reply_is_an_error_and_no_broken_event_is_forgiven(gold, reply, events, is_unreadable):
    result = score_lines(gold, {"sentence_id": "D-4", "reply": reply})
    assert get_counts(result, "TC")[1] == events
    assert any("Unreadable replies" in note for note in result.notes) == is_unreadable


def test_a_replied_argument_without_its_span_or_role_is_wrong(gold):
    reply = json.dumps(
        MET | {"arguments": [{"role": "Entity"}, "she", {"role": "X", "text": None}]}
    )
    assert get_counts(score_lines(gold, {"sentence_id": "D-4", "reply": reply})) == (0, 2, 8)


def test_an_array_stdin_and_a_frame_are_read_like_lines(gold, tmp_path, monkeypatch):
    lines = [{"sentence_id": "D-4", **MET}, {"doc_id": "D", "event_type": "sue", "trigger": "sue"}]
    (tmp_path / "array").write_text(json.dumps(lines, indent=2))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps(lines).encode())))
    for source in (tmp_path / "array", "-", pd.DataFrame(lines)):
        result = acegold.score(gold, source, split="all")
        assert (get_counts(result, "TC"), get_counts(result)) == ((2, 2, 4), (2, 2, 8))


@pytest.mark.parametrize(
    ("data", "cause"), [(gzip.compress(b"{}"), "gzip"), ("{}".encode("utf-16"), "UTF-16")]
)
def test_a_file_that_is_not_utf_8_text_gets_its_cause(gold, tmp_path, data, cause):
    (tmp_path / "in").write_bytes(data)
    with pytest.raises(InputError, match=cause):
        acegold.score(gold, tmp_path / "in")


def test_an_event_without_a_trigger_is_a_wrong_trigger_with_scored_arguments(gold):
    result = score_lines(gold, {"sentence_id": "D-4", **MET, "trigger": None})
    counts = [get_counts(result, metric)[:2] for metric in ("TC", "AC", "AC+")]
    assert counts == [(0, 1), (2, 2), (0, 2)]


@pytest.mark.parametrize(
    "fields", [MET, {"trigger": "met", "reply": REPLY, "event_type": "meet", "sentence_id": "D-4"}]
)
def test_a_given_trigger_may_be_repeated_beside_its_id(gold, fields):
    result = score_lines(gold, {"event_mention_id": "D-EV1-1", **fields})
    assert (get_counts(result), result.signature.parts["triggers"]) == ((2, 2, 8), "given")


def test_an_array_in_a_code_fence_is_read(gold, tmp_path):
    array = json.dumps([{"sentence_id": "D-4", **MET}], indent=2)
    (tmp_path / "in").write_text(f"```json\n{array}\n```\n")
    assert get_counts(acegold.score(gold, tmp_path / "in", split="all")) == (2, 2, 8)


def test_closed_stdin_gets_one_message(gold, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    with pytest.raises(InputError, match="standard input is closed"):
        acegold.score(gold, "-")


def test_replies_are_counted_by_syntax_and_status(gold):
    replies = [REPLY, "[]", "I cannot say.", REPLY[:-12], '[Meet(mention="met")]']
    result = score_lines(gold, *({"sentence_id": "D-4", "reply": reply} for reply in replies))
    rows = [(row.line, row.syntax, row.outcome) for row in result.details if row.kind == "reply"]
    assert [row[2] for row in rows] == ["read", "empty", "unreadable", "cut-off", "read"]
    assert result.replies[rows[0][1]]["read"] == result.replies[rows[4][1]]["read"] == 1
    assert sum(sum(counts.values()) for counts in result.replies.values()) == 5


def test_lines_in_memory_may_have_numpy_values_and_unknown_objects(gold):
    [start] = gold.event_mentions.query("event_type == 'Contact.Meet'").trigger_start_char
    line = build_event(np.str_("meet"), "met", ("Entity", "she"))
    line["trigger"] = {"start_char": np.int64(start), "end_char": np.float64(start + 3)}
    line |= {"arguments": np.array(line["arguments"]), "model": object(), 3: None}
    assert score_lines(gold, line).scores["AC+"].matched == 1
