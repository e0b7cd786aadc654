"""Each row of the table of patches, on its own document and on one that it must leave alone."""

import dygiepp_cases as cases
import pytest
from dygiepp_cases import run_dygiepp

from acegold.benchmarks.ace05e import patches
from acegold.benchmarks.ace05e import selection as causes
from acegold.benchmarks.ace05e.breaks import constrain_sentence_starts
from acegold.core import catalog

EVERYTHING = {"include_times_and_values": True}


def run_patched_and_unpatched(doc_id, tmp_path, **flags):
    build = cases.PATCHED[doc_id]
    patched, summary = run_dygiepp(build(doc_id), tmp_path / "patched", **flags)
    plain, _ = run_dygiepp(build("OTHER"), tmp_path / "plain", **flags)
    assert not summary.stops
    return patched, plain


def test_each_patched_document_is_in_ace05e_and_has_a_case():
    doc_ids = {patch.doc_id for patch in patches.PATCHES} - {None}
    assert doc_ids == set(cases.PATCHED)
    assert all("dygiepp" in catalog.load_catalog()[doc_id].splits for doc_id in doc_ids)


def test_no_replacement_moves_an_offset():
    rows = [patch for patch in patches.PATCHES if isinstance(patch, patches.TextPatch)]
    assert [len(row.new) for row in rows] == [len(row.old) for row in rows]


def test_two_full_stops_become_commas_in_any_document(tmp_path):
    line, _ = run_dygiepp(cases.build_respelt("ANY"), tmp_path)
    assert cases.list_sentences(line)[-1] == (
        "they call her dr. germ , the arms inspectors , 300 miles west it rained ."
    )


@pytest.mark.parametrize("doc_id", ["APW_ENG_20030327.0376", "APW_ENG_20030519.0367"])
def test_underscores_become_hyphens(doc_id, tmp_path):
    patched, plain = run_patched_and_unpatched(doc_id, tmp_path)
    assert "OSLO - The ferry - an old one - sank ." in " ".join(cases.list_sentences(patched))
    assert "OSLO _ The ferry _ an old one _ sank ." in cases.list_sentences(plain)


def test_ivanov_starts_no_sentence(tmp_path):
    patched, plain = run_patched_and_unpatched("AFP_ENG_20030417.0307", tmp_path)
    assert cases.list_sentences(plain)[-1] == "Ivanov flew home that night ."
    assert cases.list_sentences(patched)[-1].startswith("The talks ended at noon . Ivanov")


def test_explosions_must_start_a_sentence_after_baghdad(tmp_path):
    line, _ = run_dygiepp(cases.build_explosions("ANY"), tmp_path)
    assert cases.list_sentences(line)[-1].startswith("Explosions")
    # The parser would break here too, so see that it is not asked.
    rows = patches.list_patches("ANY", patches.SentenceStartPatch)
    text = constrain_sentence_starts(
        ["In", "Baghdad", ".", "Explosions", "in", "Oslo", ".", "Explosions"], rows
    )
    assert (text.forced, text.choices) == ([3], [7])


def test_their_starts_no_sentence_after_things(tmp_path):
    line, _ = run_dygiepp(cases.build_things("ANY"), tmp_path)
    assert "things their" in cases.list_sentences(line)[-1]


def test_the_address_with_a_space_is_skipped_as_entity_and_as_value(tmp_path):
    doc_id = "soc.history.war.world-war-ii_20050127.2403"
    line, summary = run_dygiepp(cases.build_address(doc_id), tmp_path / "patched", **EVERYTHING)
    assert cases.list_mentions(line) == [("Ann", "PER")]
    assert summary.left_out == {("mention", causes.PATCHED): 2}
    _, summary = run_dygiepp(cases.build_address("OTHER"), tmp_path / "plain", **EVERYTHING)
    assert summary.left_out == {("mention", causes.CROSSES_SENTENCES): 2}


@pytest.mark.parametrize(
    "doc_id",
    ["CNN_ENG_20030508_210555.5", "BACONSREBELLION_20050127.1017", "MARKBACKER_20041103.1300"],
)
def test_a_time_is_skipped(doc_id, tmp_path):
    patched, plain = run_patched_and_unpatched(doc_id, tmp_path, **EVERYTHING)
    assert cases.list_mentions(patched) == [("Friday", "TIMEX2")]
    assert len(cases.list_mentions(plain)) == 2


@pytest.mark.parametrize(
    ("doc_id", "trigger"),
    [("APW_ENG_20030308.0314", "fighting"), ("soc.history.what-if_20050129.1404", "war")],
)
def test_an_event_is_skipped(doc_id, trigger, tmp_path):
    patched, plain = run_patched_and_unpatched(doc_id, tmp_path)
    assert cases.list_events(patched) == [("met", [])]
    assert cases.list_events(plain) == [(trigger, []), ("met", [])]


@pytest.mark.parametrize("use_span_extent", [False, True])
@pytest.mark.parametrize(
    ("doc_id", "expected"),
    [
        ("CNN_ENG_20030430_093016.0", ("She", "Lima")),
        ("rec.travel.cruises_20050222.0313", ("We", "Wales")),
    ],
)
def test_two_relations_are_skipped(doc_id, expected, use_span_extent, tmp_path):
    patched, plain = run_patched_and_unpatched(doc_id, tmp_path, use_span_extent=use_span_extent)
    assert cases.list_relations(patched) == [expected]
    assert len(cases.list_relations(plain)) == 3
    assert cases.list_mentions(patched) == cases.list_mentions(plain)


def test_an_argument_that_is_a_skipped_mention_is_left_out_and_named(tmp_path):
    doc_id = "CNN_ENG_20030508_210555.5"
    builder = cases.build_long_time(doc_id)
    builder.add_event("Movement.Transport", (1312, 1315), [("Time-Within", f"{doc_id}-T1-1")])
    line, summary = run_dygiepp(builder, tmp_path, **EVERYTHING)
    assert cases.list_events(line) == [("ran", [])]
    assert [stop.cause for stop in summary.stops] == [causes.SKIPPED_MENTION]
