"""The release's peculiarities, anomalies and damage, each on an invented document."""

import re

import pytest

import acegold
from acegold.errors import DamageError
from document_builder import DocumentBuilder
from gold_checks import check_invariants, check_lossless

CORPUS_WORD = "Zanzibar"


def build_document(doc_id="D1", text="{e|Two {h|Zanzibar sailors}} {t|drowned} in {p|the bay}."):
    doc = DocumentBuilder(doc_id, text)
    [sailors], [bay] = doc.add_entity("PER", "e/h"), doc.add_entity("LOC", "p")
    doc.add_relation("PHYS.Located", "e", [("Arg-1", sailors), ("Arg-2", bay)])
    doc.add_event("Life.Die", "t", [("Victim", sailors), ("Place", bay)])
    return doc


def write_edited_document(directory, suffix, old, new, doc_id="D1"):
    path = build_document(doc_id).write(directory) / f"{doc_id}{suffix}"
    data = path.read_bytes()
    assert old.encode() in data
    path.write_bytes(data.replace(old.encode(), new if isinstance(new, bytes) else new.encode(), 1))
    return directory


@pytest.mark.parametrize(
    ("raw_text", "expected_text"),
    [
        ("AT&amp;T", "AT&T"),
        ("AT&T", "AT&T"),
        ("&lt;b&gt; &#8226; &#x1F600;", "<b> • 😀"),
        ("&amp;lt;", "&lt;"),
        ("&notice; &LR; &#1;", "&notice; &LR; &#1;"),
        ("1 < 2 > 0", "1 < 2 > 0"),
        ("José 𝒳", "José 𝒳"),
        ("hard\nwrapped", "hard wrapped"),
        ("two\n\nparagraphs", "two\n\nparagraphs"),
        ("中\n文，\n“字”", "中文，“字”"),
        ("中 文\nLatin", "中 文 Latin"),
        ('a<QUOTE PREVIOUSPOST="\nx > y\n&amp; z"/>b', "ab"),
        ("????-??-??T19:37:00", "????-??-??T19:37:00"),
        ("someone@example. org", "someone@example. org"),
    ],
)
def test_offsets_count_the_raw_text(convert_and_load, tmp_path, raw_text, expected_text):
    doc = DocumentBuilder(
        "D1", "Before {x|" + raw_text.replace("x > y", "x y") + "} and {y|after}."
    )
    doc.sgm = doc.sgm.replace("x y", "x > y")
    doc.add_entity("ORG", "x", "y")
    gold = convert_and_load(doc.write(tmp_path / "source"))
    assert list(gold.mentions.extent_text) == [expected_text, "after"]
    assert gold.findings.empty
    check_invariants(gold)
    check_lossless(gold, tmp_path / "source")


@pytest.mark.parametrize("spelling", ["&amp;lt;&amp;amp;", "&amp;lt;&amp;", "&lt;&amp;"])
def test_the_annotation_may_spell_references_either_way(convert_and_load, spelling):
    doc = DocumentBuilder("D1", "A {x|&lt;&amp;} sign")
    doc.add_entity("ORG", "x")
    doc.elements[0] = doc.elements[0].replace("&amp;lt;&amp;", spelling)
    assert convert_and_load(doc).mentions.extent_text.item() == "<&"


def test_sections_and_speakers(demo_gold):
    sentences = acegold.load(demo_gold).sentences
    post = sentences.query("doc_id == 'alt.atheism_20041104.2428'")
    assert list(dict.fromkeys(post.section)) == [
        *("header", "headline", "poster", "postdate", "subject", "body")
    ]
    assert set(post.query("section == 'body'").speaker) == {"quietlamp"}
    call = sentences.query("doc_id == 'fsh_29097' and section == 'body'")
    assert list(call.speaker) == ["A", "B", "B"]
    assert set(sentences.query("section == 'header'").speaker) == {""}


def test_any_tag_is_accepted(convert_and_load):
    gold = convert_and_load(
        build_document(text="<P>\n{e|Two <b>{h|sailors}</b>} {t|drowned} in {p|it}\n</P>\nThen")
    )
    body = gold.sentences.query("section == 'body'")
    assert list(body.text) == ["Two sailors drowned in it", "Then"]
    assert list(gold.findings.code) == ["unknown-tag"]


def test_a_break_is_joined_and_a_token_cut_for_an_annotation(convert_and_load):
    gold = convert_and_load(
        build_document(text="{e|{h|U.S}}. men {t|drowned}. It was in {p|the bay}.")
    )
    [sentence] = gold.sentences.query("section == 'body'").itertuples()
    assert (sentence.joined, sentence.cut, sentence.tokens[:2]) == (True, True, ["U.S", "."])


@pytest.mark.parametrize(
    ("old", "new", "codes"),
    [
        ('ROLE="Victim">', 'ROLE="Bystander">', ["unknown-label"]),
        ('SUBTYPE="Die"', 'SUBTYPE="Drown"', ["unknown-label"]),
        ('ROLE="Victim">', 'ROLE="Attacker">', []),
        ('ROLE="Arg-2">', 'ROLE="Arg-3">', ["unknown-label", "relation-arguments"]),
        (' MODALITY="Asserted"', "", ["missing-attribute"]),
        ('CLASS="SPC"', 'CLASS="SPC" MOOD="calm"', ["unknown-attribute"]),
        ("<anchor>", '<anchor REFID="D1-E1-1">', ["unknown-attribute"]),
        ("</event_mention>", '<note by="x"><b>hm</b></note></event_mention>', ["unknown-element"]),
        ("<document ", '<external_resource NAME="x"/><document ', []),
        ('CLASS="SPC"', 'CLASS=""', []),
        ('"apf.v5.1.1.dtd"', '"/no/such/folder/apf.dtd"', []),
        ("<anchor>", "<!-- a comment --><anchor>", []),
        (">Zanzibar sailors<", ">Zanzibar\n  sailors<", ["spacing"]),
    ],
)
def test_an_anomaly_loses_nothing(convert_and_load, tmp_path, old, new, codes):
    gold = convert_and_load(write_edited_document(tmp_path / "source", ".apf.xml", old, new))
    assert list(gold.findings.code) == codes
    assert not gold.findings.message.str.contains(CORPUS_WORD).any()
    check_invariants(gold)
    check_lossless(gold, tmp_path / "source")


def test_odd_spans_and_duplicates_are_kept(convert_and_load, tmp_path):
    doc = DocumentBuilder("D1", "{a|The crew}{b| of }AT{c|&am}p;T {t|{h|sank}}.")
    [crew, *_] = doc.add_entity("PER", "a", "a", "a/h", "b", "c")
    for _ in range(2):
        doc.add_relation("PHYS.Near", "a", [("Arg-1", crew), ("Arg-2", crew)])
        doc.add_event("Life.Die", "t", [("Victim", crew), ("Victim", crew)])
    gold = convert_and_load(doc.write(tmp_path / "source"))
    assert list(gold.mentions.ace_head_text) == ["The crew", "The crew", "sank", "of", "&"]
    assert set(gold.findings.code) == {
        *("trimmed-span", "widened-span", "head-outside-extent", "duplicate-mention"),
        *("duplicate-relation-mention", "duplicate-event-mention", "duplicate-argument"),
    }
    check_invariants(gold)
    check_lossless(gold, tmp_path / "source")


def test_elements_may_come_in_any_order(convert_and_load, tmp_path):
    doc = build_document()
    doc.elements[0] = re.sub("(?s)(<extent>.*)(<head>.*</head>)", r"\2\1", doc.elements[0])
    doc.elements.reverse()
    check_lossless(convert_and_load(doc.write(tmp_path / "source")), tmp_path / "source")


DAMAGE = [
    (".apf.xml", "</anchor>", "</Zanzibar>", ["D1.apf.xml", ": line ", "broken XML"]),
    (".apf.xml", "Zanzibar", "&Zanzibar;", ["line 8", "broken XML"]),
    (".apf.xml", 'CLASS="SPC"', 'CLASS="&Zanzibar;"', ["line 5", "broken XML"]),
    (".apf.xml", "Zanzibar", b"Zanzib\xe1r", ["D1.apf.xml", "line 8", "not UTF-8"]),
    (".sgm", "Zanzibar", b"Zanzib\xe1r", ["D1.sgm", "line 7", "not UTF-8"]),
    (".sgm", "Two", " Two", ["D1-E1-1", "every span is off by 1 "]),
    (".sgm", "Two", "Six", ["D1-E1-1", "extent", "not what the source file has at 32-51"]),
    (".sgm", "</DOC>", "", ["D1.sgm", "truncated"]),
    (".apf.xml", 'END="51"', 'END="9999"', ["D1-E1-1", "32-9999"]),
    (".apf.xml", 'END="51"', 'END="2"', ["D1-E1-1", "32-2"]),
    (".apf.xml", 'END="51"', 'END="5x"', ["D1-E1-1", "whole numbers"]),
    (".apf.xml", ' END="51"', "", ["D1-E1-1", "has no END"]),
    (".apf.xml", '"D1-E2-1" ROLE="Place"', '"D1-E9-1" ROLE="Place"', ["D1-EV1-1", "D1-E9-1"]),
    (".apf.xml", '"D1-E2" ROLE="Arg-2"', '"D1-E9" ROLE="Arg-2"', ["D1-R1", "D1-E9"]),
    (".apf.xml", 'ID="D1-EV1-1"', 'ID="D1-R1-1"', ["D1-R1-1", "more than once"]),
    (".apf.xml", "<head>", "<head/><head>", ["D1-E1-1", "more than one <head>"]),
    (".apf.xml", ' SYSTEM "apf.v5.1.1.dtd"', ' [<!ENTITY a "b">]', ["line 2", "never expanded"]),
    (".apf.xml", "<anchor>", "<anchor>" + "<a>" * 300 + "</a>" * 300, ["broken XML"]),
    (".sgm", "<TEXT>", "<TEXT>" * 300, ["nest more than 256"]),
]


@pytest.mark.parametrize(("suffix", "old", "new", "parts"), DAMAGE, ids=range(len(DAMAGE)))
def test_damage_is_named_without_corpus_text(run_cli, tmp_path, suffix, old, new, parts):
    result = run_cli(
        "convert", write_edited_document(tmp_path / "source", suffix, old, new), tmp_path / "gold"
    )
    assert result.exit_code == 4
    assert [part for part in parts if part not in result.stderr] == []
    assert CORPUS_WORD not in result.stderr
    assert not (tmp_path / "gold").exists()


def test_no_dtd_is_loaded(convert_and_load, tmp_path):
    dtd = tmp_path / "apf.dtd"
    dtd.write_text("This is not a DTD, so to load it is to fail.")
    source = write_edited_document(tmp_path / "source", ".apf.xml", "apf.v5.1.1.dtd", dtd.as_uri())
    assert len(convert_and_load(source).arguments) == 2


@pytest.fixture
def partly_damaged(tmp_path):
    source = build_document("GOOD").write(tmp_path / "source")
    write_edited_document(source, ".sgm", "Two", "Three", "MOVED")
    (build_document("NO-SGM").write(source) / "NO-SGM.sgm").unlink()
    (build_document("NO-APF").write(source) / "NO-APF.apf.xml").unlink()
    (build_document("EMPTY").write(source) / "EMPTY.apf.xml").write_bytes(b"")
    return source


@pytest.mark.parametrize("ud_heads", [True, False])
def test_all_damaged_documents_are_listed_at_once(convert_and_load, partly_damaged, ud_heads):
    with pytest.raises(DamageError, match="4 documents are damaged") as error_info:
        convert_and_load(partly_damaged, ud_heads=ud_heads)
    assert {item.doc_id for item in error_info.value.damage} == {
        "MOVED",
        "NO-SGM",
        "NO-APF",
        "EMPTY",
    }


def test_skipping_damage_is_recorded(run_cli, partly_damaged, tmp_path):
    result = run_cli("convert", partly_damaged, tmp_path / "gold", "--skip-damaged")
    gold = acegold.load(tmp_path / "gold")
    assert list(gold.documents.doc_id) == ["GOOD"]
    assert len({item["doc_id"] for item in gold.manifest.skipped}) == 4
    assert "NO-SGM.apf.xml: it has no .sgm file beside it" in result.stderr


def test_skipping_every_document_is_an_error(convert_and_load, tmp_path):
    with pytest.raises(DamageError):
        convert_and_load(
            write_edited_document(tmp_path / "source", ".sgm", "Two", "Three"), skip_damaged=True
        )


@pytest.mark.parametrize("prefix", ["D1-", "X-"])
def test_an_id_that_two_documents_use_is_damage(convert_and_load, prefix):
    builders = build_document("D1"), build_document("D2")
    for doc in builders:
        doc.elements = [xml.replace(f"{doc.doc_id}-", prefix) for xml in doc.elements]
    with pytest.raises(DamageError, match=f"D2.apf.xml: {prefix}E1: this ID is D1's"):
        convert_and_load(*builders)
    assert list(convert_and_load(*builders, skip_damaged=True).documents.doc_id) == ["D1"]
