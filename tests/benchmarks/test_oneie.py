"""ACE05-E+ and ACE05-CN on invented documents.

The expected lines are those that OneIE's script writes, unless a test says that it crashes.
"""

import json
import re

import pytest
from punkt.data import english

import acegold
from acegold.benchmarks.benchmark import NO_PIECE
from acegold.benchmarks.oneie import punkt, script, segmentation, selection
from acegold.core.selection import CROSSES_SENTENCES, HEADING, OTHER_SENTENCE
from acegold.errors import InputError, ModelError
from acegold.models.cache import ONEIE_TOKENIZERS, ensure_tokenizer_cached
from benchmark_helpers import (
    get_segmentation_independent_rows,
    get_stop_causes,
    join_tokens,
    list_event_texts,
    list_mention_spans,
    prepare_document,
    read_split_files,
)
from document_builder import DocumentBuilder

ENGLISH, CHINESE = "AFP_ENG_20030401.0476", "CBS20001006.1000.0074"
JOINED = "CNN_ENG_20030526_180540.6"  # Its sentence at 67 is joined to the one at 99.


@pytest.fixture
def prepare(tmp_path):
    def prepare_builder(builder, **options):
        name = "ace05-cn" if builder.doc_id == CHINESE else "ace05-e+"
        return prepare_document(name, builder, tmp_path, **options)

    return prepare_builder


@pytest.mark.parametrize(
    "expected",
    [
        "  Gulls cried.|Nets dried!|Why?",
        "Mr. Voss met Gen. Amari and ex-Sen. Lund.",
        "They left the U.S.|The tide rose in the U.S. Navy yard.",
        "Ask J. Zzyx about plan B.|The plan failed.",
        "It cost 12. then it cost 13.|Zzyx paid 4. Business paid too.",
        "Wait...|The boat is... late .|.|.|He waved.",
        '"Go."|(She went.)|\'Now?\'"|Yes.)|-- so',
        "Yes.|!|No.",  # NLTK 3.6.7 has two sentences here.
        "Call me!!|!",
        "Stop?!|No.;Go.|;On",
    ],
)
def test_punkt_is_nltk_3_5(expected):
    text = re.sub(r"\|(?=;)", "", expected).replace("|", " ") + " "
    assert "|".join(text[start:end] for start, end in punkt.find_sentence_ranges(text)) == expected


def test_other_punkt_parameters_are_refused(monkeypatch):
    monkeypatch.setattr(english, "ABBREV_TYPES", english.ABBREV_TYPES | {"approx"})
    with pytest.raises(ModelError, match="not NLTK's"):
        punkt.load_parameters.__wrapped__()


def test_a_line_has_the_script_s_bytes(prepare):
    doc = DocumentBuilder(ENGLISH, " {a|Zoë}\t{t|sailed\noff} to {b|Oslo}.")
    [zoe], [oslo] = doc.add_entity("PER", "a/a/NAM"), doc.add_entity("GPE.Nation", "b")
    doc.add_relation("PHYS.Near", "a", [("Arg-2", oslo), ("Arg-1", zoe)])
    doc.add_event("Movement.Transport", "t", [("Artifact", zoe)])
    assert read_split_files(prepare(doc)[0]).decode().replace(ENGLISH, "D") == (
        '{"doc_id": "D", "sent_id": "D-0", "tokens": ["Zo\\u00eb", "sailed", "off", "to", "Oslo", '
        '"."], "pieces": ["Z", "##o", "##\\u00eb", "sailed", "off", "to", "Oslo", "."], '
        '"token_lens": [3, 1, 1, 1, 1, 1], "sentence": " Zo\\u00eb sailed off to Oslo.", '
        '"entity_mentions": [{"id": "D-E1-1", "text": "Zo\\u00eb", "entity_type": "PER", '
        '"mention_type": "NAM", "entity_subtype": "Individual", "start": 0, "end": 1}, '
        '{"id": "D-E2-1", "text": "Oslo", "entity_type": "GPE", "mention_type": "NOM", '
        '"entity_subtype": "Nation", "start": 4, "end": 5}], "relation_mentions": '
        '[{"id": "D-R1-1", "relation_type": "PHYS", "relation_subtype": "PHYS:Near", "arguments": '
        '[{"entity_id": "D-E1-1", "text": "Zo\\u00eb", "role": "Arg-1"}, {"entity_id": "D-E2-1", '
        '"text": "Oslo", "role": "Arg-2"}]}], "event_mentions": [{"id": "D-EV1-1", "event_type": '
        '"Movement:Transport", "trigger": {"text": "sailed off", "start": 1, "end": 3}, '
        '"arguments": [{"entity_id": "D-E1-1", "text": "Zo\\u00eb", "role": "Artifact"}]}]}\n'
    )


def build_untidy_document():
    doc = DocumentBuilder(
        ENGLISH,
        "<DOC>\n<HEADLINE>\n{h|Crew} saved\n</HEADLINE>\n<TEXT>\n<TURN>\n<SPEAKER> AL </SPEAKER>\n"
        "{a|AT&amp;T} {t|hired} {long|{short|the} crew} {d|to{p|day}}\n \n"
        "{x|Done. So} R&amp;D &lt;3 &quot;{it|it}\n</TURN>\n</TEXT>\n"
        "<ENDTIME> 9:30 </ENDTIME>\n</DOC>\n",
    )
    [company], [day] = doc.add_entity("ORG", "a"), doc.add_entity("LOC", "p")
    _, short, crew = doc.add_entity("PER", "h", "short", "long")
    _, it = doc.add_entity("VEH", "x", "it")
    arguments = [("Entity", company), ("Person", crew), ("Person", short), ("Place", day)]
    doc.add_event("Personnel.Start-Position", "t", [*arguments, ("Place", it)])
    doc.add_event("Life.Die", "t")
    doc.add_time("d")
    return doc


def test_paragraphs_masks_and_overlaps(prepare):
    summary, lines = prepare(build_untidy_document())
    assert join_tokens(lines) == [
        "AL",
        "ATҪҪ|ҪҪҪT|hired|the|crew|to|day",
        "Done|.",
        "So|R&D|<3|&|quot|;|it",
        "9|:|30",
    ]
    assert list_mention_spans(lines[1]) == [("AT&T", 0, 1), ("the crew", 3, 5), ("day", 6, 7)]
    assert list_event_texts(lines[1]) == [("hired", ["AT&T", "the crew", "day"])]
    assert lines[3]["sentence"] == "So R&D <3 &quot;it"
    assert summary.left_out == {
        ("mention", HEADING): 1,
        ("mention", "time"): 1,
        ("mention", selection.OVERLAP): 1,
        ("mention", CROSSES_SENTENCES): 1,
        ("event mention", selection.OVERLAP): 1,
        ("event argument", selection.OVERLAPPED_MENTION): 1,
        ("event argument", OTHER_SENTENCE): 1,
    }
    assert (summary.stops, summary.benchmark) == ((), None)


@pytest.mark.parametrize(("value", "label"), [(None, "VEH"), ("Numeric.Money", "Numeric")])
def test_a_time_competes_for_its_tokens_and_has_the_last_type_read(prepare, value, label):
    doc = build_untidy_document()
    if value:
        doc.add_value(value, "h")
    line = prepare(doc, times_and_values=True)[1][1]
    time = line["entity_mentions"][-1]
    assert (line["tokens"][-1], time["entity_type"], time["entity_subtype"]) == (
        "today",
        label,
        "TIME",
    )


def build_joined_document(first, second, ending="Nets dried."):
    """A document whose second and third sentences start at these offsets."""
    opening = "Calm".ljust(first - 3, "m") + ". "
    middle = "Ann left".ljust(second - first - 3, "t") + ".\n\n"
    doc = DocumentBuilder(
        JOINED, f"<DOC><TEXT>\n{opening}{{a|{middle[:3]}}}{middle[3:]}{ending}\n</TEXT></DOC>"
    )
    [ann] = doc.add_entity("PER", "a")
    if "t" in doc.spans:
        doc.add_event("Life.Die", "t", [("Agent", ann), ("Victim", doc.add_entity("PER", "b")[0])])
    return doc


BOTH = ("Ann", ["Ann", "Bo"], [("died", ["Ann", "Bo"])])


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        pytest.param(67, 99, [BOTH], id="both offsets: joined"),
        pytest.param(67, 98, [BOTH, ("Bo", [], [("died", [])])], id="the first: repeated"),
        pytest.param(66, 99, [("Ann", ["Ann"], [])], id="the second: lost"),
        pytest.param(66, 98, [("Ann", ["Ann"], []), ("Bo", ["Bo"], [("died", ["Bo"])])], id="none"),
    ],
)
def test_joins(prepare, convert_and_load, tmp_path, first, second, expected):
    doc = build_joined_document(first, second, "{b|Bo} {t|died}.")
    summary, lines = prepare(doc)
    actual = [
        (line["tokens"][0], [m[0] for m in list_mention_spans(line)], list_event_texts(line))
        for line in lines
    ]
    assert actual[1:] == expected
    assert [line["sent_id"] for line in lines] == [f"{JOINED}-{n}" for n in range(len(lines))]
    assert lines[1]["sentence"].endswith("t.  Bo died.") == (first == 67)
    assert ("both joins" in str(summary)) == ((first, second) == (67, 98))
    gold = convert_and_load(doc, segmentation="oneie")
    assert read_split_files(acegold.export("oneie", gold, tmp_path / "export")) == read_split_files(
        summary
    )


def test_a_join_at_the_last_sentence_where_the_script_crashes_joins_nothing(prepare):
    assert len(prepare(build_joined_document(67, 99, ending=""))[1]) == 2


def test_the_later_of_the_script_s_two_entries_for_a_document_holds():
    assert len(segmentation.JOINS) == 20
    assert (209, 254) in segmentation.JOINS["CNN_ENG_20030529_130011.6"]


def test_what_crashes_the_script_is_left_out_and_named(prepare):
    doc = DocumentBuilder(ENGLISH, "{tab|\t{a|Ann}} {t|sued} {short|A &amp; Corp} and {b|Bo}.")
    tab, ann, short, bo = doc.add_entity("PER", "tab", "a", "short", "b")
    untensed = doc.add_event("Justice.Sue", "t", TENSE=None)
    sued = doc.add_event("Justice.Sue", "t", [("Plaintiff", ann), ("Defendant", bo, None)])
    relation = doc.add_relation("PHYS", "a", [("Arg-1", ann), ("Arg-2", bo)])
    summary, [line] = prepare(doc)
    assert get_stop_causes(summary) == {
        **dict.fromkeys([tab, short], script.OFF_TOKENS),
        **dict.fromkeys([untensed, sued, relation], script.INCOMPLETE),
    }
    assert join_tokens([line]) == ["Ann|sued|A|&|Corp|and|Bo|."]
    assert (list_mention_spans(line), list_event_texts(line)) == (
        [("Ann", 0, 1), ("Bo", 6, 7)],
        [("sued", ["Ann"])],
    )
    assert f"mention {tab}: {script.OFF_TOKENS}" in str(summary)


def test_a_value_with_no_entity_where_the_script_crashes_is_left_out(prepare):
    doc = DocumentBuilder(ENGLISH, "It cost {v|$5} {d|today}.")
    value, _ = doc.add_value("Numeric.Money", "v"), doc.add_time("d")
    summary, [line] = prepare(doc, times_and_values=True)
    assert (get_stop_causes(summary), list_mention_spans(line)) == (
        {value: selection.NO_ENTITY},
        [("today", 4, 5)],
    )


def test_an_argument_whose_own_extent_is_off_stays(prepare):
    doc = DocumentBuilder(ENGLISH, "{a|Ann} {t|died} {x|here}.")
    doc.add_event("Life.Die", "t", [("Victim", doc.add_entity("PER", "a")[0], "x")])
    doc.elements[-1] = doc.elements[-1].replace(">here<", ">elsewhere<")
    summary, [line] = prepare(doc)
    assert (summary.stops, list_event_texts(line)) == ((), [("died", ["Ann"])])


def test_text_that_the_script_takes_for_a_tag(prepare, convert_and_load):
    doc = DocumentBuilder(ENGLISH, "If 1 < 2 and 3 > 2 then go.")
    summary, lines = prepare(doc)
    assert join_tokens(lines) == ["If|1", "2|then|go|."]
    assert f"{ENGLISH} has a < or >" in str(summary)
    with pytest.raises(InputError, match=f"{ENGLISH} has a < or >"):
        convert_and_load(doc, segmentation="oneie")


@pytest.mark.parametrize(
    "expected",
    [
        "船来了。|谁来？|好!|走",
        "他说：“走。”|我们「看」|海。",
        '他说"走。"|"好"吗？"来。',
        '"海"。"好！"|"。"|好',
        '"海」|。"好',
        "好！|！| 来。| ",
    ],
)
def test_chinese_sentences(expected):
    raw, actual = segmentation.split_sentences(CHINESE, "chinese", expected.replace("|", ""))
    assert "|".join(raw[s.start : s.end] for s in actual) == expected


def build_chinese_document():
    doc = DocumentBuilder(CHINESE, "{a|渔\n民}{t|出海}。\n他们买A&amp;B。 \n\n{b|船}回来了。")
    doc.add_event("Movement.Transport", "t", [("Artifact", doc.add_entity("PER", "a", "b")[0])])
    return doc


def test_chinese_has_a_token_for_each_character_and_skips_blank_sentences(prepare):
    summary, lines = prepare(build_chinese_document())
    assert join_tokens(lines) == ["渔|民|出|海|。", "他|们|买|A|Ҫ|Ҫ|Ҫ|Ҫ|Ҫ|B|。", "船|回|来|了|。"]
    assert [line["sentence"] for line in lines] == ["渔 民出海。", " 他们买A&B。", "船回来了。"]
    assert [line["sent_id"][-1] for line in lines] == ["0", "1", "3"]
    assert (list_mention_spans(lines[0]), list_event_texts(lines[0])) == (
        [("渔 民", 0, 2)],
        [("出海", ["渔 民"])],
    )
    assert lines[0]["pieces"] == lines[0]["tokens"]
    assert summary.left_out == {("sentence", selection.NO_TOKENS): 1}


def test_control_characters_have_a_piece(prepare):
    [line] = prepare(DocumentBuilder(ENGLISH, "a \u200b b,\u200b"), pieces="bert-large-cased")[1]
    assert (line["pieces"], line["token_lens"]) == (["a", "[UNK]", "b", ",", "[UNK]"], [1, 1, 1, 2])


def test_a_sentence_with_an_erased_token_is_omitted_and_keeps_its_index(prepare, tmp_path):
    settings = json.loads(ensure_tokenizer_cached(ONEIE_TOKENIZERS["english"]).read_bytes())
    settings["normalizer"]["lowercase"] = True  # Which strips accents too.
    (tmp_path / "tokenizer.json").write_text(json.dumps(settings))
    doc = DocumentBuilder(ENGLISH, "{a|Ann} {t|died} in a cafe\u0301 today. The end.")
    doc.add_event("Life.Die", "t", [("Victim", doc.add_entity("PER", "a")[0])])
    summary, [line] = prepare(doc, pieces=tmp_path)
    assert (line["sent_id"][-2:], line["pieces"]) == ("-1", ["the", "end", "."])
    kinds = "sentence", "mention", "event mention", "event argument"
    assert summary.left_out == {(kind, NO_PIECE): 1 for kind in kinds}


@pytest.mark.parametrize("times", [False, True])
@pytest.mark.parametrize(
    ("build", "language"), [(build_untidy_document, "english"), (build_chinese_document, "chinese")]
)
def test_gold_loses_nothing_and_exports_the_benchmark(
    prepare, convert_and_load, tmp_path, build, language, times
):
    gold = convert_and_load(build(), segmentation="oneie", language=language)
    native = convert_and_load(build(), language=language)
    assert get_segmentation_independent_rows(gold) == get_segmentation_independent_rows(native)
    summary, _ = prepare(build(), times_and_values=times)
    exported = acegold.export("oneie", gold, tmp_path / "export", times_and_values=times)
    assert (read_split_files(exported), exported.left_out) == (
        read_split_files(summary),
        summary.left_out,
    )


def test_gold_has_the_benchmark_s_sentences_and_token_spans(prepare, convert_and_load):
    gold, (_, lines) = (
        convert_and_load(build_untidy_document(), segmentation="oneie"),
        prepare(build_untidy_document()),
    )
    sentences = gold.rows("sentences")
    assert [(row["sentence_id"], row["tokens"]) for row in sentences] == [
        (line["sent_id"], line["tokens"]) for line in lines
    ]
    assert [row["section"] for row in sentences] == ["speaker", "body", "body", "body", "header"]
    assert [row["cut"] for row in sentences] == [False, True, False, False, False]
    token_ends = {
        row["ace_head_text"]: (row["sentence_id"], row["ace_head_end_token"])
        for row in gold.rows("mentions")
    }
    assert (token_ends["AT&T"], token_ends["Crew"]) == ((f"{ENGLISH}-1", 1), (None, None))
    rows = [row for row in gold.rows("selections") if row["annotation_kind"] == "mention"]
    kept = {mention["id"] for line in lines for mention in line["entity_mentions"]}
    assert {row["annotation_id"] for row in rows if row["kept"]} == kept
