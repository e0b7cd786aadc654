"""TextEE's ACE05 on an invented document, with maps made for it.

The expected lines are those that TextEE's script writes, unless a test says that it crashes.
"""

import json
import re
import subprocess

import pytest

import acegold
from acegold.benchmarks import textee
from acegold.benchmarks.oneie.script import OFF_TOKENS
from acegold.errors import InputError, UsageError
from benchmark_helpers import (
    get_segmentation_independent_rows,
    get_stop_causes,
    list_event_texts,
    list_mention_spans,
    prepare_document,
    read_split_files,
)
from document_builder import DocumentBuilder

DOC_ID = "AFP_ENG_20030401.0476"


def build_document():
    doc = DocumentBuilder(
        DOC_ID,
        "<DOC><HEADLINE>{h|Crew}</HEADLINE><TEXT>\n"
        "{s1| {e|{a|AT&amp;T}\n{b|staff}}\t{t|quit} {d|today}.}"
        "{s2|  {c|Bo}b left. }\n</TEXT></DOC>",
    )
    [company], [staff, *_] = (
        doc.add_entity("ORG.Commercial", "a"),
        doc.add_entity("PER", "e/b", "e", "h"),
    )
    time = doc.add_time("d", VAL="2003")
    doc.add_relation("ORG-AFF.Employment", "e", [("Arg-1", staff), ("Arg-2", company)])
    doc.add_event("Personnel.End-Position", "t", [("Person", staff), ("Time-Within", time)])
    return doc


@pytest.fixture
def maps(tmp_path):
    """Writes the document's maps, as modified by `change`, and returns their directory."""

    def write_maps(change=lambda sentences, tokens: None, directory=tmp_path / "maps"):
        doc, word = build_document(), re.compile(r"[\w&;]+|\.")
        ranges = [doc.spans["s1"], doc.spans["s2"]]
        sentences = {DOC_ID: {f"{ranges[0][0]},{ranges[1][1]}": ranges}}
        tokens = {
            DOC_ID: {
                f"{a},{b}": [m.span() for m in word.finditer(doc.raw, a, b)] for a, b in ranges
            }
        }
        change(sentences, tokens)
        directory.mkdir(parents=True, exist_ok=True)
        (directory / "sent_map.json").write_text(json.dumps(sentences))
        (directory / "token_map.json").write_text(json.dumps(tokens))
        return directory

    return write_maps


def test_the_lines_have_the_script_s_bytes_in_all_five_splits(maps, tmp_path):
    summary, _ = prepare_document("textee", build_document(), tmp_path, maps=maps())
    assert read_split_files(summary).decode().replace(DOC_ID, "D") == (
        '{"doc_id": "D", "wnd_id": "D-0", "text": "AT&T staff quit today.", "lang": "en", '
        '"tokens": ["AT&T", "staff", "quit", "today", "."], "entity_mentions": [{"text": "AT&T", '
        '"id": "D-E1-1", "start": 0, "end": 1, "entity_type": "ORG", "entity_subtype": '
        '"Commercial", "mention_type": "NOM"}, {"text": "staff", "id": "D-E2-1", "start": 1, '
        '"end": 2, "entity_type": "PER", "entity_subtype": "Individual", "mention_type": "NOM"}, '
        '{"text": "AT&T staff", "id": "D-E2-2", "start": 0, "end": 2, "entity_type": "PER", '
        '"entity_subtype": "Individual", "mention_type": "NOM"}], "event_mentions": [{"id": '
        '"D-EV1-1", "event_main_type": "Personnel", "event_subtype": "End-Position", "event_type": '
        '"Personnel:End-Position", "trigger": {"text": "quit", "start": 2, "end": 3}, "arguments": '
        '[{"entity_id": "D-E2-1", "role": "Person", "text": "staff", "start": 1, "end": 2}]}], '
        '"relation_mentions": [{"id": "D-R1-1", "relation_type": "ORG-AFF", "relation_subtype": '
        '"Employment", "arguments": [{"entity_id": "D-E2-1", "role": "Arg-1", "text": "staff", '
        '"start": 1, "end": 2}, {"entity_id": "D-E1-1", "role": "Arg-2", "text": "AT&T", '
        '"start": 0, "end": 1}]}]}\n'
        '{"doc_id": "D", "wnd_id": "D-1", "text": "Bob left.", "lang": "en", "tokens": ["Bob", '
        '"left", "."], "entity_mentions": [], "event_mentions": [], "relation_mentions": []}\n'
    )
    for number in range(1, 6):
        files = list((summary.out / f"split{number}").iterdir())
        assert (len(files), b"".join(file.read_bytes() for file in files)) == (
            3,
            read_split_files(summary),
        )


def test_the_script_s_switches(maps, tmp_path):
    _, lines = prepare_document(
        "textee", build_document(), tmp_path, maps=maps(), times_and_values=True, extents=True
    )
    assert list_event_texts(lines[0]) == [("quit", ["AT&T staff", "today"])]
    assert list(lines[0]["entity_mentions"][-1].items())[-4:] == [
        *((key, "TIME") for key in ("entity_type", "entity_subtype", "mention_type")),
        ("value", "2003"),
    ]


def test_what_crashes_the_script_is_left_out_and_named(maps, tmp_path):
    doc = build_document()
    inside, undecoded = doc.add_entity("PER", "c", "a")
    doc.elements[-1] = doc.elements[-1].replace("AT&amp;T", "AT&amp;amp;T")
    summary, lines = prepare_document("textee", doc, tmp_path, maps=maps())
    assert get_stop_causes(summary) == {inside: OFF_TOKENS, undecoded: textee.OTHER_TEXT}
    assert [len(list_mention_spans(line)) for line in lines] == [3, 0]


@pytest.mark.parametrize("options", [{}, {"times_and_values": True}, {"extents": True}])
def test_gold_loses_nothing_and_exports_the_benchmark(maps, convert_and_load, tmp_path, options):
    gold = convert_and_load(build_document(), segmentation="textee", maps=maps())
    assert get_segmentation_independent_rows(gold) == get_segmentation_independent_rows(
        convert_and_load(build_document())
    )
    summary, _ = prepare_document("textee", build_document(), tmp_path, maps=maps(), **options)
    exported = acegold.export("textee", gold, tmp_path / "export", **options)
    assert (read_split_files(exported), exported.left_out) == (
        read_split_files(summary),
        summary.left_out,
    )
    assert "sent_map.json is not TextEE's own" in str(exported)


def test_without_maps_the_error_says_what_to_get(maps, convert_and_load, tmp_path):
    advice = "sent_map.json and token_map.json from data/preprocessing/ace05 in .*ej0cl6/TextEE"
    with pytest.raises(UsageError, match=advice):
        prepare_document("textee", build_document(), tmp_path)
    with pytest.raises(UsageError, match=advice):
        convert_and_load(build_document(), segmentation="textee")
    (maps() / "token_map.json").write_text("<html>")
    with pytest.raises(InputError, match=f"token_map.json is not a map in JSON.*{advice}"):
        prepare_document("textee", build_document(), tmp_path, maps=tmp_path / "maps")
    (maps() / "token_map.json").unlink()
    with pytest.raises(InputError, match=f"Cannot read .*token_map.json.*{advice}"):
        prepare_document("textee", build_document(), tmp_path, maps=tmp_path / "maps")
    assert not (tmp_path / "out").exists()


def test_own_maps_are_known_by_git_s_hash_and_found_in_a_checkout(maps, tmp_path, monkeypatch):
    directory = maps(directory=tmp_path / "TextEE/data/preprocessing/ace05")
    blob = subprocess.check_output(["git", "hash-object", directory / "sent_map.json"], text=True)
    monkeypatch.setitem(textee.OWN_MAPS, "sent_map.json", blob.strip())
    summary, _ = prepare_document("textee", build_document(), tmp_path, maps=tmp_path / "TextEE")
    assert re.findall(r"\S+ is not TextEE's own", str(summary)) == [
        "token_map.json is not TextEE's own"
    ]


def get_first_entry(entries):
    return next(iter(entries[DOC_ID].values()))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda s, t: s.clear(), "sent_map.json .*does not list"),
        (lambda s, t: t.clear(), "token_map.json .*does not list"),
        (lambda s, t: s[DOC_ID].clear(), "no sentences that span the paragraph at 5,"),
        (lambda s, t: get_first_entry(s).pop(), "no sentences that span the paragraph at 5,"),
        (lambda s, t: s[DOC_ID].update({"90,99": [[90, 99]]}), "a paragraph that the text lacks"),
        (lambda s, t: t[DOC_ID].popitem(), "no tokens for the sentence"),
        (lambda s, t: get_first_entry(t).pop(), "tokens do not run in order"),
        (lambda s, t: get_first_entry(t).insert(1, [2, 3]), "tokens do not run in order"),
        (lambda s, t: get_first_entry(t).append(["a", "b"]), "not a map of offsets"),
    ],
)
def test_maps_that_do_not_fit_name_the_document(maps, tmp_path, change, cause):
    with pytest.raises(InputError, match=cause) as raised:
        prepare_document("textee", build_document(), tmp_path, maps=maps(change))
    assert f"does not fit {DOC_ID}" in str(raised.value)
    assert not (tmp_path / "out").exists()
