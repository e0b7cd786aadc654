"""`acegold export`, on the demo corpus and on documents written here."""

import json
import shutil
from collections import Counter

import pytest
from click.testing import CliRunner

import acegold
from acegold.benchmarks.ace05e import selection as ace05e
from acegold.benchmarks.oneie import selection as oneie
from acegold.cli import main
from acegold.core import selection
from acegold.dygiepp import preprocess
from acegold.errors import InputError, ModelError, OutputError, UsageError
from document_builder import DocumentBuilder

SPLITS = ("train", "dev", "test")
SUFFIXES = {"oneie": ".oneie.json", "textee": ".json", "eeqa": "_convert.json"}
TABLES = {
    selection.SENTENCE: "sentences",
    selection.MENTION: "mentions",
    selection.RELATION: "relation_mentions",
    selection.EVENT: "event_mentions",
    selection.ARGUMENT: "arguments",
}
DOC = "AFP_ENG_20030305.0918"  # In `dev`, and one of ACE05-E's.
STORY = f"""<DOC>
<DOCID> {DOC} </DOCID>
<BODY>
<HEADLINE>
{{hm|Rebels}} {{ht|attack}}
</HEADLINE>
<TEXT>
{{e1|The {{bank|{{city|Lyon}} Bank}}}} {{fire|fired}} {{e2|{{pro|its}} {{clerk|clerk}}}} on \
{{day|Monday}}.

{{he|He}} {{quit|stepped down}} as {{job|a teller}}, and {{zoe|Zoë}} \u200b {{shot|left}}.
</TEXT>
</BODY>
</DOC>
"""


def read_lines(directory, format, splits=SPLITS):
    """The lines of an export. Decoding as ASCII shows that any locale can read them."""
    files = (directory / f"{split}{SUFFIXES[format]}" for split in splits)
    return [json.loads(line) for file in files for line in file.read_text("ascii").splitlines()]


def collect_items(lines, key):
    return [item for line in lines for item in line[key]]


def convert_source(source, out, **settings):
    acegold.convert(source, out, ud_heads=False, jobs=1, **settings)
    return out


@pytest.fixture(scope="module")
def story_source(tmp_path_factory):
    doc = DocumentBuilder(DOC, STORY)
    [rebels] = doc.add_entity("PER", "hm")
    [city] = doc.add_entity("GPE.Population-Center", "city/city/NAM")
    bank, its = doc.add_entity("ORG.Commercial", "e1/bank/NAM", "pro/pro/PRO")
    clerk, he = doc.add_entity("PER", "e2/clerk", "he/he/PRO")
    [zoe] = doc.add_entity("PER", "zoe/zoe/NAM")
    day, job = doc.add_time("day", VAL="2003-03-03"), doc.add_value("Job-Title", "job")
    doc.add_relation("GEN-AFF.Org-Location", "e1", [("Arg-1", bank), ("Arg-2", city)])
    doc.add_relation("GEN-AFF.Org-Location", "e1", [("Arg-1", bank), ("Arg-2", city)])
    doc.add_relation("ORG-AFF.Employment", "e2", [("Arg-2", its), ("Arg-1", clerk)])
    doc.add_relation(
        "PHYS.Located", "e2", [("Arg-1", clerk), ("Arg-2", bank), ("Time-Within", day)]
    )
    doc.add_event("Conflict.Attack", "ht", [("Attacker", rebels)])
    fired = [("Person", clerk), ("Entity", bank), ("Place", city), ("Time-Within", day)]
    doc.add_event("Personnel.End-Position", "fire", fired)
    doc.add_event("Personnel.End-Position", "quit", [("Person", he), ("Position", job)])
    doc.add_event("Movement.Transport", "shot", [("Artifact", zoe)])
    doc.add_event("Life.Divorce", "shot", [("Person", zoe)])
    return doc.write(tmp_path_factory.mktemp("source"))


@pytest.fixture(scope="module")
def story(story_source, tmp_path_factory):
    return convert_source(story_source, tmp_path_factory.mktemp("story"))


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    return convert_source(acegold.DEMO, tmp_path_factory.mktemp("demo"), language="all")


@pytest.fixture(scope="module")
def demo_dygiepp(tmp_path_factory):
    return convert_source(acegold.DEMO, tmp_path_factory.mktemp("dygiepp"), segmentation="dygiepp")


def list_events(lines):
    return [
        (e["trigger"]["text"], e["event_type"], [(a["role"], a["text"]) for a in e["arguments"]])
        for e in collect_items(lines, "event_mentions")
    ]


def test_oneie_drops_headlines_times_values_and_the_shorter_of_overlaps(story, tmp_path):
    result = acegold.export("oneie", story, tmp_path)
    first, second = lines = read_lines(tmp_path, "oneie")
    assert first["sentence"] == "The Lyon Bank fired its clerk on Monday."
    assert (first["doc_id"], first["sent_id"]) == (DOC, f"{DOC}-2")
    assert first["entity_mentions"][0] == {
        "id": f"{DOC}-E3-1",
        "text": "Lyon Bank",
        "entity_type": "ORG",
        "mention_type": "NAM",
        "entity_subtype": "Commercial",
        "start": 1,
        "end": 3,
    }
    assert [m["text"] for m in first["entity_mentions"]] == ["Lyon Bank", "its", "clerk"]
    assert [m["text"] for m in second["entity_mentions"]] == ["He", "Zoë"]
    assert first["relation_mentions"][0] == {
        "id": f"{DOC}-R3-1",
        "relation_type": "ORG-AFF",
        "relation_subtype": "ORG-AFF:Employment",
        "arguments": [
            {"entity_id": f"{DOC}-E4-1", "text": "clerk", "role": "Arg-1"},
            {"entity_id": f"{DOC}-E3-2", "text": "its", "role": "Arg-2"},
        ],
    }
    assert list_events(lines) == [
        ("fired", "Personnel:End-Position", [("Person", "clerk"), ("Entity", "Lyon Bank")]),
        ("stepped down", "Personnel:End-Position", [("Person", "He")]),
        ("left", "Movement:Transport", [("Artifact", "Zoë")]),
    ]
    assert result.left_out == {
        (selection.SENTENCE, selection.HEADING): 2,
        (selection.MENTION, selection.HEADING): 1,
        (selection.MENTION, selection.TIME): 1,
        (selection.MENTION, selection.VALUE): 1,
        (selection.MENTION, oneie.OVERLAP): 1,
        (selection.RELATION, oneie.OVERLAPPED_MENTION): 2,
        ("time argument", "the format's relations have two arguments"): 1,
        (selection.EVENT, selection.HEADING): 1,
        (selection.EVENT, oneie.OVERLAP): 1,
        (selection.ARGUMENT, selection.EVENT_LEFT_OUT): 2,
        (selection.ARGUMENT, oneie.OVERLAPPED_MENTION): 1,
        (selection.ARGUMENT, selection.TIME): 1,
        (selection.ARGUMENT, selection.VALUE): 1,
    }


def test_textee_keeps_overlaps(story, tmp_path):
    acegold.export("textee", story, tmp_path)
    lines = read_lines(tmp_path, "textee")
    assert [(line["wnd_id"], line["lang"]) for line in lines] == [
        (f"{DOC}-2", "en"),
        (f"{DOC}-3", "en"),
    ]
    fired = [("Person", "clerk"), ("Entity", "Lyon Bank"), ("Place", "Lyon")]
    assert list_events(lines) == [
        ("fired", "Personnel:End-Position", fired),
        ("stepped down", "Personnel:End-Position", [("Person", "He")]),
        ("left", "Movement:Transport", [("Artifact", "Zoë")]),
        ("left", "Life:Divorce", [("Person", "Zoë")]),
    ]
    subtypes = [relation["relation_subtype"] for relation in lines[0]["relation_mentions"]]
    assert subtypes == ["Org-Location", "Org-Location", "Employment", "Located"]


def test_textees_switches(story, tmp_path):
    acegold.export("textee", story, tmp_path, times_and_values=True, extents=True)
    lines = read_lines(tmp_path, "textee")
    assert [arguments for _, _, arguments in list_events(lines)[:2]] == [
        [
            ("Person", "its clerk"),
            ("Entity", "The Lyon Bank"),
            ("Place", "Lyon"),
            ("Time-Within", "Monday"),
        ],
        [("Person", "He"), ("Position", "a teller")],
    ]
    day, job = (line["entity_mentions"][-1] for line in lines)
    assert (day["entity_type"], day["mention_type"], day["value"]) == ("TIME", "TIME", "2003-03-03")
    assert (job["entity_type"], job["mention_type"]) == ("Job-Title", "VALUE")


def test_eeqa_has_dygiepps_rules_and_indices(story, tmp_path):
    result = acegold.export("eeqa", story, tmp_path)
    _, headline, first, second = read_lines(tmp_path, "eeqa")
    offset = first["s_start"]
    assert offset == headline["s_start"] + 2
    assert headline["event"] == [
        [[offset - 1, "Conflict.Attack"], [offset - 2, offset - 2, "Attacker"]]
    ]
    city, bank, clerk = [offset + 1, offset + 1], [offset + 1, offset + 2], [offset + 5, offset + 5]
    assert first["ner"] == [[*city, "GPE"], [*bank, "ORG"], [*clerk, "PER"]]
    assert first["relation"] == [[*bank, *city, "GEN-AFF.Org-Location"]]
    arguments = [[*city, "Place"], [*bank, "Entity"], [*clerk, "Person"]]
    assert first["event"] == [[[offset + 3, "Personnel.End-Position"], *arguments]]
    assert [event[0][1] for event in second["event"]] == ["Life.Divorce", "Movement.Transport"]
    assert second["sentence"][-4:] == ["Zoë", "[UNK]", "left", "."]
    assert result.left_out.items() >= {
        ("token", "invisible characters only, so [UNK] stands there"): 1,
        (selection.MENTION, ace05e.PRONOUN): 2,
        (selection.RELATION, ace05e.PRONOUN): 1,
        (selection.RELATION, ace05e.REPEATED): 1,
        (selection.RELATION, ace05e.THIRD_ARGUMENT): 1,
        (selection.EVENT, ace05e.LONG_TRIGGER): 1,
    }.items()  # fmt: skip


def test_with_extents_an_eeqa_argument_has_its_own_and_may_be_a_pronoun(tmp_path):
    doc = DocumentBuilder(DOC, "{own|{e|Two {h|sailors}} and a cook} {t|shot} {p|him}.")
    [sailors], [him] = doc.add_entity("PER", "e/h"), doc.add_entity("PER", "p/p/PRO")
    doc.add_event("Conflict.Attack", "t", [("Attacker", sailors, "own"), ("Target", him)])
    gold = convert_source(doc.write(tmp_path / "source"), tmp_path / "gold")
    acegold.export("eeqa", gold, tmp_path / "out", extents=True)
    line = read_lines(tmp_path / "out", "eeqa")[-1]
    offset = line["s_start"]
    assert line["ner"] == [[offset, offset + 1, "PER"]]
    assert line["event"][0][1:] == [
        [offset, offset + 4, "Attacker"],
        [offset + 6, offset + 6, "Target"],
    ]


@pytest.mark.parametrize("options", [{}, {"times_and_values": True}])
@pytest.mark.parametrize("format", ["oneie", "textee"])
def test_every_span_is_its_text_in_all_languages(format, options, demo, tmp_path):
    acegold.export(format, demo, tmp_path, **options)
    gold = acegold.load(demo)
    texts = {m["mention_id"]: m["ace_head_text"] or m["extent_text"] for m in gold.rows("mentions")}
    texts |= {e["event_mention_id"]: e["trigger_text"] for e in gold.rows("event_mentions")}
    languages = {row["doc_id"]: row["language"] for row in gold.rows("documents")}
    checked_count = Counter()
    for line in read_lines(tmp_path, format):
        mentions = {mention["id"]: mention for mention in line["entity_mentions"]}
        triggers = {event["id"]: event["trigger"] for event in line["event_mentions"]}
        for name, span in (mentions | triggers).items():
            assert span["text"] == texts[name]
            tokens = line["tokens"][span["start"] : span["end"]]
            assert "".join(tokens) == span["text"].replace(" ", "")
            checked_count[languages[line["doc_id"]]] += 1
        for argument in collect_items(
            line["event_mentions"] + line["relation_mentions"], "arguments"
        ):
            mention = mentions[argument["entity_id"]]
            assert all(argument[key] == mention[key] for key in argument.keys() & mention.keys())
    assert checked_count.keys() == {"english", "chinese", "arabic"}


def test_every_eeqa_span_is_a_gold_span_in_all_languages(demo, tmp_path):
    acegold.export("eeqa", demo, tmp_path)
    mentions, triggers = Counter(), Counter()
    for line in read_lines(tmp_path, "eeqa"):
        tokens = dict(enumerate(line["sentence"], line["s_start"]))
        for first, last, label in line["ner"]:
            mentions["".join(tokens[index] for index in range(first, last + 1)), label] += 1
        spans = [mention[:2] for mention in line["ner"]]
        assert all(r[:2] in spans and r[2:4] in spans for r in line["relation"])
        for (index, label), *arguments in line["event"]:
            triggers[tokens[index], label] += 1
            assert all(argument[:2] in spans for argument in arguments)
    gold = acegold.load(demo)
    assert mentions == Counter(
        (row["ace_head_text"].replace(" ", ""), row["type"])
        for row in gold.rows("mentions")
        if row["mention_type"] in ("NAM", "NOM")
    )
    assert triggers == Counter(
        (row["trigger_text"], row["event_type"])
        for row in gold.rows("event_mentions")
        if row["trigger_end_token"] - row["trigger_start_token"] == 1
    )


@pytest.mark.parametrize("format", SUFFIXES)
def test_every_row_is_written_or_counted(format, demo, tmp_path):
    result = acegold.export(format, demo, tmp_path)
    assert not result.unassigned
    for kind, table in TABLES.items():
        written = sum(counts[f"{kind}s"] for counts in result.counts.values())
        omitted = sum(count for (of, _), count in result.left_out.items() if of == kind)
        assert written + omitted == acegold.load(demo).manifest.rows[table]
    for split, counts in zip(SPLITS, result.counts.values(), strict=True):
        assert len(read_lines(tmp_path, format, [split])) == counts["sentences"]


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({}, {}),
        ({"pronouns": True}, {"include_pronouns": True}),
        ({"times_and_values": True}, {"include_times_and_values": True}),
    ],
)
def test_eeqa_agrees_with_the_dygiepp_command(options, flags, demo_dygiepp, tmp_path):
    preprocess(source=acegold.DEMO, out=tmp_path, skip_damaged=True, jobs=1, **flags)
    acegold.export("eeqa", demo_dygiepp, tmp_path, **options)
    keys = ("sentences", "_sentence_start", "ner", "relations", "events")
    for split in SPLITS:
        documents = map(json.loads, (tmp_path / f"{split}.json").read_bytes().splitlines())
        expected = [row for doc in documents for row in zip(*map(doc.get, keys), strict=True)]
        assert expected
        assert [tuple(line.values()) for line in read_lines(tmp_path, "eeqa", [split])] == expected


def test_what_dygiepp_skips_by_name_is_not_in_ace05e(tmp_path):
    doc_id, sentence = "soc.history.what-if_20050129.1404", ". Armies {t|hit} towns."
    unpadded, _ = DocumentBuilder(doc_id, sentence).spans["t"]
    doc = DocumentBuilder(
        doc_id, "A" * (554 - unpadded) + sentence
    )  # The script skips a trigger there.
    doc.add_event("Conflict.Attack", "t")
    gold = convert_source(doc.write(tmp_path / "source"), tmp_path / "gold", segmentation="dygiepp")
    result = acegold.export("oneie", gold, tmp_path / "out")
    assert result.left_out == {(selection.EVENT, ace05e.PATCHED): 1}
    assert not collect_items(read_lines(tmp_path / "out", "oneie"), "event_mentions")


def test_a_document_outside_ace05e_keeps_its_annotations_under_another_scheme(tmp_path):
    outsider = DocumentBuilder("AFP_ENG_20030304.0250", "Armies {t|hit} towns.")
    outsider.add_event("Conflict.Attack", "t")
    DocumentBuilder(DOC, "Nothing happened.").write(outsider.write(tmp_path / "source"))
    gold = convert_source(tmp_path / "source", tmp_path / "gold", segmentation="dygiepp")
    result = acegold.export("oneie", gold, tmp_path / "out")
    assert (result.scheme, result.unassigned) == ("dygiepp", (outsider.doc_id,))
    assert f"Unassigned documents, in no file: 1 ({outsider.doc_id})" in str(result)
    assert "they have 1 of its 597 documents" in str(result)
    result = acegold.export("oneie", gold, tmp_path / "out", split_scheme="standard")
    assert list_events(read_lines(tmp_path / "out", "oneie")) == [("hit", "Conflict:Attack", [])]
    assert "the split scheme is standard, not dygiepp" in str(result)


def test_a_split_chosen_at_conversion_holds(story_source, tmp_path):
    (tmp_path / "split.csv").write_text(f"{DOC},test\n", encoding="utf-8")
    settings = {"segmentation": "dygiepp", "split_file": tmp_path / "split.csv"}
    gold = convert_source(story_source, tmp_path / "gold", **settings)
    result = acegold.export("eeqa", gold, tmp_path / "out")
    assert result.scheme == "custom"
    assert [counts["documents"] for counts in result.counts.values()] == [0, 0, 1]


def test_a_scheme_is_chosen_without_converting_again(demo, tmp_path):
    split_rows = acegold.load(demo).rows("splits")
    for scheme, language in [("textee-3", "en"), ("oneie-chinese", "zh"), ("xu-arabic", "ar")]:
        result = acegold.export("textee", demo, tmp_path, split_scheme=scheme)
        exported = {
            (line["doc_id"], s) for s in SPLITS for line in read_lines(tmp_path, "textee", [s])
        }
        assert exported == {(r["doc_id"], r["split"]) for r in split_rows if r["scheme"] == scheme}
        assert {line["lang"] for line in read_lines(tmp_path, "textee")} == {language}
        assert (
            len(exported) + len(result.unassigned) == acegold.load(demo).manifest.rows["documents"]
        )


def test_gold_without_splits_is_refused(tmp_path):
    gold = convert_source(
        DocumentBuilder("MINE", "Nothing happened.").write(tmp_path / "source"), tmp_path / "gold"
    )
    for scheme in (None, "standard"):
        with pytest.raises(InputError, match="--split-file"):
            acegold.export("oneie", gold, tmp_path / "out", split_scheme=scheme)
    assert not (tmp_path / "out").exists()


def test_jsonl_gold_gives_the_same_files(story, story_source, tmp_path):
    acegold.export("textee", story, tmp_path / "a")
    acegold.export(
        "textee", convert_source(story_source, tmp_path / "g", format="jsonl"), tmp_path / "b"
    )
    assert read_lines(tmp_path / "a", "textee") == read_lines(tmp_path / "b", "textee")


@pytest.fixture
def tokenizer_directory(tmp_path):
    """A small BERT tokeniser, set to pad and truncate as some published ones are."""
    pieces = ["[PAD]", "[UNK]", "He", "step", "##p", "##ed", "left", "."]
    settings = {
        "version": "1.0",
        "truncation": {"max_length": 2, "strategy": "LongestFirst", "stride": 0},
        "padding": {
            "strategy": {"Fixed": 4},
            "direction": "Right",
            "pad_id": 0,
            "pad_type_id": 0,
            "pad_token": "[PAD]",
        },
        "added_tokens": [],
        "normalizer": {
            "type": "BertNormalizer",
            "clean_text": True,
            "handle_chinese_chars": True,
            "strip_accents": None,
            "lowercase": False,
        },
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "model": {
            "type": "WordPiece",
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
            "vocab": {piece: index for index, piece in enumerate(pieces)},
        },
    }
    (tmp_path / "tokenizer.json").write_text(json.dumps(settings), encoding="utf-8")
    return tmp_path


def test_every_token_has_a_piece(story, tokenizer_directory, tmp_path):
    result = acegold.export("oneie", story, tmp_path / "out", pieces=tokenizer_directory)
    line = read_lines(tmp_path / "out", "oneie")[1]
    assert line["tokens"][-3] == "\u200b"
    assert line["pieces"] == ["He", "step", "##p", "##ed", *["[UNK]"] * 8, "left", "."]
    assert line["token_lens"] == [1, 3, *[1] * 10]
    assert "--pieces" not in str(result)


def test_a_bad_tokeniser_is_explained(story, tmp_path):
    with pytest.raises(ModelError, match="Cannot load the tokeniser"):
        acegold.export("oneie", story, tmp_path / "out", pieces=story / "manifest.json")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("format", "settings", "message"),
    [
        ("degree", {}, "Choose from: oneie, textee, eeqa"),
        ("oneie", {"split_scheme": "xu-arabic"}, "Choose from: .*standard"),
        ("oneie", {"extents": True}, "cannot take extents"),
        ("eeqa", {"pieces": "some/model"}, "no word pieces"),
    ],
)
def test_wrong_settings_are_refused(format, settings, message, story, tmp_path):
    with pytest.raises(UsageError, match=message):
        acegold.export(format, story, tmp_path, **settings)
    assert not list(tmp_path.iterdir())


def test_an_export_replaces_its_own_files_and_no_others(story, tmp_path):
    (tmp_path / "notes.txt").write_text("mine", encoding="utf-8")
    for format in SUFFIXES:
        acegold.export(format, story, tmp_path)
    acegold.export("textee", story, tmp_path, split_scheme="relation")
    assert read_lines(tmp_path, "textee", ["train"])
    assert not read_lines(tmp_path, "textee", ["dev"])
    assert read_lines(tmp_path, "oneie", ["dev"])

    (tmp_path / "test.json").write_text("edited", encoding="utf-8")
    before = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(OutputError, match=r"test\.json would be overwritten"):
        acegold.export("textee", story, tmp_path)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before
    assert before["notes.txt"] == b"mine"


def test_the_gold_folder_is_not_an_output_folder(story, tmp_path):
    gold = shutil.copytree(story, tmp_path / "gold")
    with pytest.raises(OutputError, match="is the gold folder"):
        acegold.export("textee", gold, gold / ".." / "gold")


def test_the_command_gives_its_account_and_takes_the_tools_own_switches(story, tmp_path):
    arguments = ["export", "oneie", str(story), str(tmp_path), "--time_and_val"]
    result = CliRunner().invoke(main, arguments)
    assert (result.exit_code, result.stdout) == (0, "")
    for fragment in (
        "not its benchmark",
        "--pieces",
        "mentions: 2 of 9",
        "in a header or headline",
    ):
        assert fragment in result.stderr
    assert "Monday" not in result.stderr
    assert ("Time-Within", "Monday") in list_events(read_lines(tmp_path, "oneie"))[0][2]
