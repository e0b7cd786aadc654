"""`convert` end to end, on the demo."""

import subprocess
import sys

import pytest
import spacy

import acegold
from acegold.commands.convert import pipeline
from acegold.core import catalog
from acegold.errors import UsageError
from acegold.models import cache as models
from document_builder import DocumentBuilder
from gold_checks import check_invariants, check_lossless, read_directory_bytes


@pytest.fixture(scope="module")
def gold(tmp_path_factory):
    out = tmp_path_factory.mktemp("all")
    return acegold.load(acegold.convert(acegold.DEMO, out, language="all").out)


def test_the_tables_keep_their_invariants(gold):
    check_invariants(gold)


def test_the_annotation_files_can_be_rebuilt_from_the_tables(gold):
    check_lossless(gold, acegold.DEMO)


def test_dygiepp_sentences_change_no_character_column(demo_gold, tmp_path):
    other = acegold.load(acegold.convert(acegold.DEMO, tmp_path, segmentation="dygiepp").out)
    check_invariants(other)
    for table in ("mentions", "event_mentions", "arguments", "relation_mentions"):
        frame = getattr(acegold.load(demo_gold), table).filter(regex="_char$|_text$")
        assert frame.equals(getattr(other, table)[frame.columns])
    left_out = other.event_mentions.query("not in_ace05e").trigger_text
    assert sorted(left_out) == ["opened fire", "went bankrupt"]


def test_the_demo_covers_every_genre_split_and_table(gold):
    english = gold.documents.query("language == 'english'")
    assert set(english.genre) == set(catalog.GENRES)
    assert set(english.split) == set(catalog.SPLITS)
    assert all(gold.manifest.rows.values())


def test_an_argument_has_its_coreferents_both_heads_and_modality(gold):
    [attacker] = gold.arguments.query("role == 'Attacker' and split == 'test'").itertuples()
    heads = gold.mentions.set_index("mention_id").ace_head_text
    assert list(heads[attacker.sentence_coref_mention_ids]) == [
        "Redwater Band",
        "group",
        "that",
        "its",
    ]
    [fled] = gold.arguments.query("extent_text == 'Hundreds of civilians'").itertuples()
    assert (fled.ace_head_text, fled.ud_head_text) == ("civilians", "Hundreds")
    assert set(gold.arguments.modality) == {"Asserted", "Other"}


def test_accepted_spans_have_an_argument_s_own_extent_and_no_first_conjunct(gold):
    spans = gold.accepted_spans
    own_rows = spans.query("role == 'Buyer' and span_kind == 'argument_extent'").text
    assert list(own_rows) == ["Halden & Quill, the oldest publisher in Norrland City", "the firm"]
    resigning = spans.query("event_type == 'Personnel.End-Position' and role == 'Person'")
    assert set(resigning.text) == {"Oren Task and Mira Voss"}
    assert gold.arguments.query("coordination").ud_head_text.item() == "Oren Task"


@pytest.mark.parametrize("language", catalog.LANGUAGES)
def test_ud_heads_are_those_of_find_heads(gold, language):
    mentions = gold.mentions.merge(gold.documents[["doc_id", "language"]])
    mentions = mentions[(mentions.kind == "entity") & (mentions.language == language)]
    heads = acegold.find_heads(mentions.extent_text, language=language)
    assert heads
    for row, (start, end) in zip(mentions.itertuples(), heads, strict=True):
        assert row.ud_head_start_char == row.extent_start_char + start
        assert row.ud_head_text == row.extent_text[start:end]


def test_chinese_and_arabic_spans_survive_line_breaks_and_clitics(gold):
    assert {"逮捕", "التقى"} <= set(gold.event_mentions.trigger_text)
    assert {"码头", "العمال", "ها"} <= set(gold.mentions.extent_text)
    [tokens] = gold.sentences.query("text == '有人受伤吗？'").tokens
    assert tokens == list("有人受伤吗？")


def test_the_bytes_do_not_depend_on_jobs(demo_gold, tmp_path, monkeypatch):
    monkeypatch.setattr(pipeline, "split_into_batches", lambda pairs: [(pair,) for pair in pairs])
    acegold.convert(acegold.DEMO, tmp_path, jobs=2)
    assert read_directory_bytes(tmp_path) == read_directory_bytes(demo_gold)


def test_a_model_serves_its_own_language(tmp_path):
    nlp = spacy.load(models.ensure_model_cached(models.HEADS_MODEL))
    arabic = spacy.blank("ar")
    for name in ("tok2vec", "parser"):
        arabic.add_pipe(name, source=nlp)
    arabic.to_disk(tmp_path / "model")
    out = acegold.convert(acegold.DEMO, tmp_path / "gold", language="all", model=tmp_path / "model")
    gold = acegold.load(out.out)
    rows = gold.mentions.query("kind == 'entity'").merge(gold.documents[["doc_id", "language"]])
    shares = rows.ud_head_text.notna().groupby(rows.language).mean()
    assert shares.to_dict() == {"english": 1, "arabic": 1, "chinese": 1}
    assert gold.manifest.models["arabic"]["name"] == "ar_pipeline"
    with pytest.raises(UsageError, match="for the language 'arabic'"):
        acegold.convert(acegold.DEMO, tmp_path / "english", model=tmp_path / "model")


def test_the_summary_goes_to_stderr_and_names_the_other_languages(run_cli, tmp_path):
    result = run_cli("convert", "--demo", tmp_path, "--no-ud-heads")
    assert (result.exit_code, result.stdout) == (0, "")
    for part in (
        "train",
        "3 trimmed-span",
        "--language chinese",
        "--language arabic",
        str(tmp_path),
    ):
        assert part in result.stderr


@pytest.mark.parametrize(("published", "verdict"), [(0, "equal"), (9, "differ from")])
def test_a_whole_language_is_held_against_the_published_counts(
    run_cli, tmp_path, monkeypatch, published, verdict
):
    for listing in catalog.load_catalog().values():
        if listing.language == "arabic":
            DocumentBuilder(listing.doc_id, "نص").write(tmp_path / "source")
    language = catalog.Language("adj", "xu-arabic", (403, published, 0, 0, 0))
    monkeypatch.setitem(catalog.LANGUAGES, "arabic", language)
    result = run_cli("convert", tmp_path / "source", tmp_path / "gold", "--language", "arabic")
    assert f"The counts {verdict} the published ones" in result.stderr


@pytest.mark.parametrize(
    "options",
    [
        ["--split-scheme", "xu-arabic"],
        ["--split-scheme", "standard", "--split-file", "x"],
        ["--language", "all", "--segmentation", "dygiepp"],
        ["--no-ud-heads", "--model", "x"],
        ["--jobs", "0"],
        ["--pass", "third"],
        ["extra-path"],
    ],
)
def test_contradictory_settings_are_refused(run_cli, tmp_path, options):
    assert run_cli("convert", "--demo", tmp_path / "gold", *options).exit_code == 2
    assert not (tmp_path / "gold").exists()


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "acegold", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "convert" in result.stdout
    assert "click" in imported
    assert not imported & {"spacy", "pandas", "pyarrow", "lxml", "numpy", "rattler"}
