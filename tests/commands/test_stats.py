"""`acegold stats`, on a corpus small enough to count by eye."""

import dataclasses
import json
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

import acegold
from acegold.cli import main
from acegold.errors import UsageError
from acegold.gold.loading import open_store
from document_builder import DocumentBuilder
from gold_builders import build_cross_sentence_gold, convert_documents
from project_paths import PROJECT_ROOT

DEV, TEST = "AFP_ENG_20030305.0918", "AFP_ENG_20030401.0476"


def build_first_document():
    doc = DocumentBuilder(
        DEV,
        "{a1|Okafor}, {a2|the {a2h|mayor}}, {a3|who} lost, {t1|resigned} after {a4|she} "
        "{t2|met} {b1|the {b1h|strikers}} {when|on Monday}.\n\n"
        "{c1|He} said {c2|he} would {t3|sue} {d1|Poland}.\n\n"
        "{e1|The {e1h|captain}} {t4|stepped down}, {e2|he} said.\n\n"
        "{a5|Okafor} is at home.",
    )
    okafor, _, _, she, _ = doc.add_entity(
        "PER", "a1/a1/NAM", "a2/a2h", "a3/a3/PRO/WHQ", "a4/a4/PRO", "a5/a5/NAM"
    )
    [strikers] = doc.add_entity("PER", "b1/b1h")
    # The file lists the later mention first, and "first" must still mean first in the text.
    second_he, _ = doc.add_entity("PER", "c2/c2/PRO", "c1/c1/PRO")
    [poland] = doc.add_entity("GPE", "d1/d1/NAM")
    captain, _ = doc.add_entity("PER", "e1/e1h", "e2/e2/PRO")
    doc.add_event("Personnel.End-Position", "t1", [("Person", okafor)])
    meeting = [("Entity", she), ("Entity", strikers), ("Time-Within", doc.add_time("when"))]
    doc.add_event("Contact.Meet", "t2", meeting)
    doc.add_event(
        "Justice.Sue", "t3", [("Plaintiff", second_he), ("Defendant", poland)], MODALITY="Other"
    )
    doc.add_event("Personnel.End-Position", "t4", [("Person", captain)])
    return doc


def build_second_document():
    doc = DocumentBuilder(
        TEST,
        "{f1|Lindqvist}, {f2|a {f2h|pilot}}, may {t1|meet} {b2|the {b2h|strikers}}.\n\n"
        "{g1|Hundreds of {g1h|farmers}} {g2|who} {t2|marched} joined the {t3|rally} in "
        "{i1|Port Ellis}.\n\n"
        "{h1|{h1h|Cooks} and waiters} {t4|protested} at {j1|{j1h|the harbour} gate}.",
    )
    pilot, _ = doc.add_entity("PER", "f2/f2h", "f1/f1/NAM")
    [strikers] = doc.add_entity("PER", "b2/b2h")
    farmers, who = doc.add_entity("PER", "g1/g1h", "g2/g2/PRO/WHQ")
    [port] = doc.add_entity("GPE", "i1/i1/NAM")
    [cooks] = doc.add_entity("PER", "h1/h1h")
    [gate] = doc.add_entity("FAC", "j1/j1h")
    doc.add_event("Contact.Meet", "t1", [("Entity", pilot), ("Entity", strikers)], MODALITY="Other")
    rally = ("t3", [("Entity", farmers), ("Place", port)])
    doc.add_event("Conflict.Demonstrate", "t2", [("Entity", who)], also=[rally])
    doc.add_event("Conflict.Demonstrate", "t4", [("Entity", cooks), ("Place", gate)])
    return doc


@pytest.fixture(scope="module")
def gold(tmp_path_factory):
    return convert_documents(
        tmp_path_factory.mktemp("small"), build_first_document(), build_second_document()
    )


@pytest.fixture(scope="module")
def english(gold):
    return acegold.stats(gold).languages["english"]


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    out = tmp_path_factory.mktemp("demo") / "gold"
    acegold.convert(acegold.DEMO, out, language="all", jobs=1)
    return out


@pytest.fixture(scope="module")
def demo_dygiepp(tmp_path_factory):
    out = tmp_path_factory.mktemp("dygiepp") / "gold"
    acegold.convert(acegold.DEMO, out, segmentation="dygiepp", ud_heads=False, jobs=1)
    return out


def get_fractions(shares):
    return {key: (share.count, share.total) for key, share in shares.items()}


def run_stats(*arguments):
    return CliRunner().invoke(main, ["stats", *map(str, arguments)])


def test_counts(gold, english):
    def drop_sentence_count(row):
        return [count for table, count in row.items() if table != "sentences"]

    assert {split: drop_sentence_count(row) for split, row in english.by_split.items()} == {
        "dev": [1, 12, 4, 7],
        "test": [1, 8, 4, 7],
        "total": [2, 20, 8, 14],
    }
    assert english.by_split["total"]["sentences"] == len(acegold.load(gold).sentences)
    assert english.by_genre == {"nw": english.by_split["total"]}
    assert [(label, *row.values()) for label, row in english.by_event_type.items()] == [
        # dev, test, in all, Other, arguments
        ("Conflict.Demonstrate", 0, 3, 3, 0, 5),
        ("Contact.Meet", 1, 1, 2, 1, 5),
        ("Personnel.End-Position", 2, 0, 2, 0, 2),
        ("Justice.Sue", 1, 0, 1, 1, 2),
    ]


def test_table_1(english):
    # Out: the time, and the captain, whose trigger has two tokens. "He" and "he" count once.
    # Four references: Okafor, she. Two: the pilot, who, the farmers.
    with_pronouns = {"1": 7, "2": 3, "3": 0, "4": 2, "5": 0, "6": 0}
    assert get_fractions(english.table_1["with_pronouns"]) == {
        size: (count, 12) for size, count in with_pronouns.items()
    }
    # She, he and who go as arguments. Okafor and the pilot keep two references.
    without = {"1": 7, "2": 2, "3": 0, "4": 0, "5": 0, "6": 0}
    assert get_fractions(english.table_1["without_pronouns"]) == {
        size: (count, 9) for size, count in without.items()
    }
    two = english.table_1["with_pronouns"]["2"]
    assert (two.percent, two.paper) == (25, 21.45)


def test_table_2(english):
    assert get_fractions(english.table_2["with_pronouns"]) == {
        "name": (1, 3),  # Okafor; not she or the pilot. "Hundreds" has a capital and is no name.
        "first": (2, 5),  # Okafor and the farmers; not she, the pilot or who.
        "relative_pronoun": (1, 4),  # Who; not Okafor, she or the farmers.
        "other_pronoun": (1, 2),  # She; not Okafor.
    }
    assert get_fractions(english.table_2["without_pronouns"]) == {"name": (1, 2), "first": (1, 2)}


def test_heads(english):
    # Of twelve arguments, "the strikers" repeats and "Cooks and waiters" is a coordination.
    # "Poland" is not. The heads differ in "Hundreds of farmers" and "the harbour gate".
    assert get_fractions(english.heads) == {
        "all": (2, 10),
        "one_word": (1, 8),
        "multi_word": (1, 2),
    }


def test_modality(english):
    assert get_fractions(english.modality) == {"event_mentions": (2, 8), "events": (2, 7)}


def test_one_split(gold):
    test = acegold.stats(gold, split="test").languages["english"]
    assert list(test.by_split) == ["test", "total"]
    assert get_fractions(test.table_1["with_pronouns"])["2"] == (3, 7)
    assert any("this is the test split" in note for note in test.notes)
    assert "no event mentions" in run_stats(gold, "--split", "train").stdout
    with pytest.raises(UsageError, match="train, dev, test, all"):
        acegold.stats(gold, split="validation")


def test_more_references_than_the_paper_found(tmp_path):
    words = ["cook", "poet", "pilot", "nurse", "judge", "clerk", "miner"]
    doc = DocumentBuilder(
        "D", "The " + ", ".join(f"{{{word}|{word}}}" for word in words) + " {t|died}."
    )
    doc.add_event("Life.Die", "t", [("Victim", doc.add_entity("PER", *words)[0])])
    analysis = acegold.stats(convert_documents(tmp_path, doc, ud_heads=False)).languages["english"]
    seven = analysis.table_1["with_pronouns"]["7"]
    assert (seven.percent, seven.paper) == (100, None)
    assert list(analysis.by_split) == ["unassigned", "total"]


def test_an_argument_outside_its_sentence_is_left_out_and_counted(tmp_path):
    analysis = acegold.stats(build_cross_sentence_gold(tmp_path)).languages["english"]
    assert get_fractions(analysis.table_1["with_pronouns"])["1"] == (1, 1)
    assert "sentence, left out of Tables 1 and 2 and the heads: 1." in " ".join(analysis.notes)


def test_says_why_figures_do_not_compare(english, demo_dygiepp):
    assert not english.comparable
    notes = " ".join(english.notes)
    assert "--segmentation dygiepp" in notes
    assert "whole English release" in notes
    assert "not one token, left out of Tables 1 and 2 and the heads: 1." in notes

    gold = open_store(demo_dygiepp)
    assert "--segmentation" not in " ".join(acegold.stats(gold).languages["english"].notes)
    for document_count, comparable in [(599, True), (598, False)]:
        counts = {"english": {"documents": {"found": document_count, "published": 599}}}
        gold.manifest = dataclasses.replace(gold.manifest, published_counts=counts)
        assert acegold.stats(gold).languages["english"].comparable is comparable


def test_languages_are_apart(demo):
    languages = acegold.stats(demo).languages
    assert [analysis.by_split["total"]["documents"] for analysis in languages.values()] == [
        12,
        2,
        2,
    ]
    arguments = acegold.load(demo).arguments
    for name in ("chinese", "arabic"):
        analysis = languages[name]
        entities = arguments[(arguments.language == name) & (arguments.kind == "entity")]
        assert analysis.table_1["with_pronouns"]["1"].total == len(entities) > 0
        assert analysis.heads["all"].total > 0
        assert "English only" in analysis.notes[0]


def test_no_events_and_no_heads(tmp_path):
    gold = convert_documents(tmp_path, DocumentBuilder("D", "Nothing happened."), ud_heads=False)
    text = run_stats(gold).stdout
    assert "no event mentions" in text
    assert "no UD heads" in text
    english = json.loads(run_stats(gold, "--json").stdout)["languages"]["english"]
    assert english["heads"] is None
    assert english["modality"]["events"]["percent"] is None


def test_command_prints_figures_and_no_corpus_text(gold):
    text, as_json = run_stats(gold).stdout, run_stats(gold, "--json").stdout
    assert re.search(r"^2 +3 +12 +25\.00 +21\.45$", text, re.MULTILINE)
    assert json.loads(as_json) == acegold.stats(gold).to_dict()
    assert not re.search("Okafor|strikers|Poland|resigned|harbour", text + as_json)


def test_not_a_gold_folder(tmp_path):
    result = run_stats(tmp_path)
    assert (result.exit_code, result.stdout) == (3, "")
    assert "acegold convert" in result.stderr


def test_imports_neither_pandas_nor_spacy(gold):
    code = "import sys, acegold; acegold.stats(sys.argv[1]); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code, gold], text=True).split()
    assert "pyarrow" in modules
    assert not {"pandas", "spacy"} & set(modules)


@pytest.mark.parametrize("name", ["gold", "demo", "demo_dygiepp"])
def test_the_pandas_recipe_gives_table_1(name, request, monkeypatch):
    gold = request.getfixturevalue(name)
    page = (PROJECT_ROOT / "docs/stats.md").read_text(encoding="utf-8")
    [recipe] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    monkeypatch.chdir(gold.parent)
    scope = {}
    exec(recipe, scope)
    for variant, shares in acegold.stats(gold).languages["english"].table_1.items():
        expected = {int(size): share.percent for size, share in shares.items() if share.count}
        column = scope["table_1"][variant]
        assert len(expected) > 1
        assert column[column > 0].to_dict() == pytest.approx(expected)
