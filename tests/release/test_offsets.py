"""Wrong offsets: corrected in the documents known for it, and described in any other."""

import dataclasses
import io
import re
import tarfile
from collections import Counter

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import acegold
from acegold.core import catalog
from acegold.errors import DamageError
from acegold.release import find_release, read_documents
from document_builder import DocumentBuilder
from gold_checks import check_invariants, check_lossless, read_directory_bytes

[WEBLOG] = catalog.OPTIONAL_DOC_IDS
ESCAPED = sorted(catalog.MISALIGNED - catalog.OPTIONAL_DOC_IDS)
ARABIC = "{a|الخباز} يعمل هنا. {s|{t|اعتقلت} الشرطة {e|{h|سائق} الحافلة}}."
ENGLISH = "{a|Perch & Pike} met {s|{e|its {h|porter}} & was {t|arrested}}."


def build_arrest_document(doc_id, text):
    doc = DocumentBuilder(doc_id, text)
    [agent], [person] = doc.add_entity("ORG", "a", names=["a"]), doc.add_entity("PER", "e/h")
    doc.add_relation("PHYS.Near", "s", [("Arg-1", agent), ("Arg-2", person)])
    doc.add_event("Justice.Arrest-Jail", "t", [("Agent", agent), ("Person", person)], "s")
    return doc


def edit_source(doc, old, new):
    """Edit the source file of `doc` without updating its offsets."""
    assert old in doc.sgm
    doc.sgm = doc.sgm.replace(old, new)
    return doc


def write_and_read(doc, directory):
    return read_documents(find_release(doc.write(directory), "all").pairs)


@pytest.mark.parametrize(
    ("old", "new", "amount"),
    [("هنا.", "هنا. xy", 3), ("يعمل هنا", "<يعمل>", 2), ("هنا.", "<br>", 4), ("NEWS", "", 4)],
)
def test_the_arabic_weblog_is_recovered(convert_and_load, tmp_path, old, new, amount):
    source = edit_source(build_arrest_document(WEBLOG, ARABIC), old, new).write(tmp_path / "source")
    gold = convert_and_load(source, language="arabic")
    assert list(gold.arguments.extent_text) == ["الخباز", "سائق الحافلة"]
    assert gold.event_mentions.ldc_scope_text.item() == "اعتقلت الشرطة سائق الحافلة"
    assert f"off by {amount} " in gold.findings.query("code == 'shifted-offsets'").message.item()
    check_invariants(gold)
    check_lossless(gold, source)


@given(st.lists(st.tuples(st.sampled_from(["و", "ها", "هو", None]), st.integers(0, 3)), max_size=9))
@example([(None, 1), (None, 2), (None, 0)])
def test_a_recovered_span_is_never_at_the_wrong_offset(tmp_path_factory, words):
    """Where short words recur, it may be left out instead."""
    texts = [word or f"كلمة{number}" for number, (word, _) in enumerate(words)]
    doc = DocumentBuilder(
        WEBLOG, " ".join(f"{{w{n}|{text}}} ~{n}~" for n, text in enumerate(texts)) + " ."
    )
    for number, (_, extra) in enumerate(words):
        doc.add_entity("PER", f"w{number}")
        edit_source(doc, f"~{number}~", f"~{number}~" + "!" * extra)
    documents, damage = write_and_read(doc, tmp_path_factory.mktemp("source"))
    assert documents or (damage and any(word for word, _ in words))
    for document in documents:
        for number, mention in enumerate(document.mentions):
            span = mention.extent
            assert document.text[span.start :].startswith(f"{texts[number]} ~{number}~")
            assert document.source.raw[span.apf_start : span.apf_end + 1] == texts[number]


@pytest.mark.parametrize(
    ("markup", "old", "new"),
    [
        ("{w0|الخباز} هنا {w1|هو} هو", "هنا", "هناكم"),
        ("{w0|الخباز} هنا {w1|هو} . {w2|السائق}", "هو", "هو هو"),
        ("{w0|الخباز} هنا {w1|السائق}", "السائق", "الطبيب"),
        (" ".join(f"{{w{n}|كلمة{n + 10}}}" for n in range(12)), " ك", "  ك"),
    ],
)
def test_an_ambiguous_arabic_weblog_is_skipped_and_named(run_cli, tmp_path, markup, old, new):
    doc = DocumentBuilder(WEBLOG, markup)
    doc.add_entity("PER", *doc.spans)
    source = edit_source(doc, old, new).write(tmp_path / "source")
    arguments = ["convert", source, tmp_path / "gold", "--language", "arabic", "--no-ud-heads"]
    assert run_cli(*arguments).exit_code == 4  # Nothing would be left.
    build_arrest_document("OTHER", ARABIC).write(source)
    result = run_cli(*arguments)
    gold = acegold.load(tmp_path / "gold")
    assert (result.exit_code, list(gold.documents.doc_id)) == (0, ["OTHER"])
    assert f"{WEBLOG} is known to have bad offsets" in result.stderr
    assert {item["doc_id"] for item in gold.manifest.skipped} == {WEBLOG}


@pytest.mark.parametrize("doc_id", ESCAPED)
def test_a_copy_escaped_by_hand_reads_as_the_release_does(tmp_path, doc_id):
    [intact], _ = write_and_read(build_arrest_document(doc_id, ENGLISH), tmp_path / "intact")
    [escaped], _ = write_and_read(
        edit_source(build_arrest_document(doc_id, ENGLISH), "&", "&amp;"), tmp_path / "escaped"
    )
    for field in ("source", "text", "shifts", "entities", "relations", "events"):
        assert getattr(escaped, field) == getattr(intact, field)
    assert (intact.findings, [finding.code for finding in escaped.findings]) == (
        (),
        ["escaped-source"],
    )


def test_a_copy_escaped_by_hand_gives_the_same_benchmark(tmp_path):
    def prepare_benchmark(doc, name):
        source = doc.write(tmp_path / name / "source")
        acegold.prepare("ace05-e", source, tmp_path / name / "out", skip_damaged=True)
        return read_directory_bytes(tmp_path / name / "out")

    intact = prepare_benchmark(build_arrest_document(ESCAPED[0], ENGLISH), "intact")
    assert b"Arrest-Jail" in intact["train.json"]
    assert (
        prepare_benchmark(
            edit_source(build_arrest_document(ESCAPED[0], ENGLISH), "&", "&amp;"), "escaped"
        )
        == intact
    )


def test_a_shift_in_any_other_document_is_one_line_of_damage(tmp_path):
    doc = build_arrest_document(
        "D1", "{a|Perch} & <b>Pike</b> met {s|{e|its {h|porter}}, {t|arrested}}."
    )
    _, [damage] = write_and_read(edit_source(doc, "&", "&amp;"), tmp_path)
    assert str(damage) == (
        "D1.apf.xml: line 23, D1-E2-1: every span after offset 32 is off by 4 (its text comes "
        "later in the source file); where that begins, lines 7-7 of the source file have tags of "
        "lengths [3, 4], references of lengths [5], 21 characters (21 bytes) outside tags"
    )


@pytest.mark.parametrize(
    ("old", "new", "last"),
    [
        ("\nw", "\n w", "the shift changes at 50 offsets in total"),
        ("word", "verb", "97 more spans are not at their offsets"),
    ],
)
def test_a_report_of_many_bad_spans_is_short(tmp_path, old, new, last):
    doc = DocumentBuilder("D1", "\n".join(f"{{w{n}|word{n + 10}}}" for n in range(50)))
    doc.add_entity("PER", *doc.spans)
    _, damage = write_and_read(edit_source(doc, old, new), tmp_path)
    assert (len(damage), damage[-1].cause) == (4, last)
    assert not re.search("word|verb", str(DamageError(damage)))


@pytest.mark.parametrize("fault", ['END="9', 'END="x', 'FINISH="'])
@pytest.mark.parametrize(
    ("before", "table", "column"),
    [
        ("<ldc_scope>", "event_mentions", "ldc_scope_text"),
        ("<event_mention ", "event_mentions", "extent_text"),
        ("<relation_mention ", "relation_mentions", "extent_text"),
        ("<event_mention_argument ", "arguments", "argument_extent_text"),
        ("<relation_mention_argument ", "relation_arguments", "argument_extent_text"),
        ("<name ", "entity_names", "name_text"),
    ],
)
def test_an_invalid_optional_span_is_null(convert_and_load, tmp_path, fault, before, table, column):
    doc = build_arrest_document("D1", ENGLISH)
    doc.elements = [
        re.sub(f'(?s)({before}.*?)END="', rf"\1{fault}", "".join(doc.elements), count=1)
    ]
    gold = convert_and_load(doc.write(tmp_path / "source"))
    assert getattr(gold, table)[column].head(1).isna().all()
    assert list(gold.findings.code) == ["bad-span"]
    assert fault in gold.extras.value.item()
    assert (len(gold.mentions), len(gold.arguments), len(gold.relation_arguments)) == (2, 2, 2)


def build_release_documents():
    """A document for each published ID, with each known or suspected anomaly of the release."""
    texts = {"english": ENGLISH, "arabic": ARABIC}
    for number, entry in enumerate(catalog.load_catalog().values()):
        text = texts.get(entry.language, "{s|{a|警察}{t|逮\n捕}了{e|一名{h|鞋匠} }}。")
        doc = build_arrest_document(entry.doc_id, text)
        if entry.doc_id in ESCAPED:
            edit_source(doc, "&", "&amp;")
        elif number % 100 == 0:
            scope = '<ldc_scope>\n<charseq START="'
            doc.elements[-1] = doc.elements[-1].replace(scope, f"{scope}1")
        yield entry, doc


@pytest.mark.parametrize(("old", "new", "skipped_count"), [("هنا", "هناك", 0), ("سائق", "راكب", 1)])
def test_the_whole_release_converts_at_the_first_try(
    run_cli, tmp_path, monkeypatch, old, new, skipped_count
):
    with tarfile.open(tmp_path / "release.tgz", "w:gz", compresslevel=1) as archive:

        def add_member(name, text):
            info = tarfile.TarInfo(f"ace_2005_td_v7/{name}")
            info.size = len(text.encode())
            archive.addfile(info, io.BytesIO(text.encode()))

        for name in ("index.html", "dtd/apf.v5.1.1.dtd", "data/English/nw/adj/FileList"):
            add_member(name, "Not a document")
        for entry, doc in build_release_documents():
            if doc.doc_id == WEBLOG:
                edit_source(doc, old, new)
            final = catalog.LANGUAGES[entry.language].final_pass
            other = {"english": "adj", "arabic": "altAdj"}.get(entry.language, "adj")
            for name in sorted({"fp1", "fp2", other, final}):
                stem = f"data/{entry.language.title()}/{entry.genre}/{name}/{doc.doc_id}"
                add_member(f"{stem}.sgm", doc.sgm)
                add_member(f"{stem}.apf.xml", doc.apf if name == final else "An early pass")
            for suffix in (".ag.xml", ".tab", ".apf.xml.score"):
                add_member(stem + suffix, "Not a document")
    for name, language in catalog.LANGUAGES.items():
        counts = tuple(language.counts[0] * factor for factor in (1, 2, 1, 1, 2))
        monkeypatch.setitem(catalog.LANGUAGES, name, dataclasses.replace(language, counts=counts))

    result = run_cli("convert", tmp_path / "release.tgz", tmp_path / "gold", "--language", "all")
    assert result.exit_code == 0
    assert result.stderr.count("The counts equal the published ones") == 3
    assert ("with what was left out" in result.stderr) == bool(skipped_count)
    gold = acegold.load(tmp_path / "gold")
    assert len(gold.documents) == 1635 - skipped_count
    assert set(gold.event_mentions.trigger_text) == {"arrested", "逮捕", "اعتقلت"}
    assert set(gold.arguments.query("role == 'Person'").ace_head_text) == {"porter", "鞋匠", "سائق"}
    assert Counter(gold.findings.code) == Counter(
        {
            "escaped-source": 7,
            "shifted-offsets": 1 - skipped_count,
            "bad-span": 17,
            "trimmed-span": 3791,
        }
    )
