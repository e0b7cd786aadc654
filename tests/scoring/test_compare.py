"""`compare`: its runs, settings and tables."""

import csv
import json

import numpy as np
import pytest

import acegold
from acegold.errors import UsageError
from gold_predictions import make_predictions


@pytest.fixture(scope="module")
def gold(demo_gold):
    return acegold.load(demo_gold)


@pytest.fixture
def files(gold, tmp_path):
    lines = make_predictions(gold)
    for name, own in {"all": lines, "seed-1": lines[::2], "seed-2": lines[::3]}.items():
        (tmp_path / name).write_text("\n".join(map(json.dumps, own)))
    return tmp_path


def test_identical_systems_do_not_differ_and_unlike_ones_do(gold):
    half = make_predictions(gold)[::2]
    actual = acegold.compare(gold, {"a": half, "b": [half, half], "none": []}, split="all")
    first, same, nothing = (system.scores for system in actual.systems)
    assert {item.p for item in first.values()} == {None}
    assert {item.p for item in same.values()} == {1}
    assert nothing["TC"].p < 0.02
    assert (
        first["AC"].low < acegold.score(gold, half, split="all").scores["AC"].f1 < first["AC"].high
    )
    assert "too narrow" in actual.notes[0]


def test_runs_give_a_mean_and_a_deviation(gold, files, run_cli):
    arguments = [
        "compare",
        gold.path,
        files / "all",
        f"ours={files}/seed-*",
        "--split",
        "all",
        "--json",
    ]
    output = run_cli(*arguments).stdout
    first, ours = json.loads(output)["systems"]
    f1s = [acegold.score(gold, files / f"seed-{n}", split="all").scores["AC"].f1 for n in (1, 2)]
    assert (first["name"], ours["name"], ours["runs"]) == (str(files / "all"), "ours", 2)
    assert ours["scores"]["AC"]["f1"] == pytest.approx(np.mean(f1s))
    assert ours["scores"]["AC"]["sd"] == pytest.approx(np.std(f1s, ddof=1))
    assert (
        output
        == run_cli(*arguments).stdout
        != run_cli(*arguments, "--seed", "1").stdout.replace('d": 1', 'd": 0')
    )


def test_each_of_textee_s_splits_has_its_own_run(gold, files, run_cli):
    arguments = ["compare", gold.path, "--split", "train", "--split-schemes", "textee"]
    output = run_cli(*arguments, *[f"ours={files / 'all'}"] * 5).stdout
    assert all(f"|scheme:textee-{n}|" in output for n in range(1, 6))
    assert run_cli(*arguments, files / "all").exit_code == 2


def test_systems_on_different_gold_are_refused(gold):
    lines = [{"sentence_id": name, "events": []} for name in gold.sentences.sentence_id]
    with pytest.raises(UsageError, match="their sentences differ"):
        acegold.compare(gold, [lines, lines[:9]], split="all", answered_only=True)


def test_labels_stay_text_in_every_table(gold):
    actual = acegold.compare(gold, {"=a|b_c & 5%\n[x]": []}, resamples=10)
    assert r"| =a\|b\_c \& 5% \[x\] | 0.0 |" in actual.table("markdown")
    assert r"=a\textbar{}b\_c \& 5\% {[}x{]} & 0.0" in actual.table("latex")
    rows = list(csv.reader(actual.table("csv").splitlines(keepends=True)))
    assert (len(rows), rows[1][:2]) == (7, ["'=a|b_c & 5%\n[x]", "TI"])


@pytest.fixture(scope="module")
def systems(gold):
    lines = make_predictions(gold, swap=True)
    return {"base": [lines[::4], lines[1::4], lines[2::4]], "ours": [lines, lines[1:], lines[2:]]}


def test_the_paper_table_has_a_row_for_each_system(gold, systems):
    comparison = acegold.compare(gold, systems, split="all", metrics="tc,AC")
    base, ours = (system.scores["AC"] for system in comparison.systems)
    latex = comparison.table("latex").splitlines()
    assert latex[1] == f"% Signature: {comparison.systems[0].signature}"
    assert latex[4] == r"System & TC & AC \\"
    assert latex[6].endswith(rf"& {base.f1:.1f} $\pm$ {base.sd:.1f} \\")
    assert latex[7].endswith(rf"& \textbf{{{ours.f1:.1f}}} $\pm$ {ours.sd:.1f}$^\dagger$ \\")
    markdown = comparison.table("markdown").splitlines()
    assert markdown[3].endswith(f"| **{ours.f1:.1f}** ± {ours.sd:.1f}† |")
    assert markdown[-1] == f"Signature: `{comparison.systems[0].signature}`"


def test_choosing_metrics_changes_no_estimate(gold, systems):
    every, one = (acegold.compare(gold, systems, split="all", metrics=m) for m in (None, ["AI"]))
    assert one.systems[1].scores == {"AI": every.systems[1].scores["AI"]}


def test_the_ladder_table_has_a_column_for_each_rung(gold, systems):
    lines = systems["ours"][0]
    comparison = acegold.compare(gold, {"ours": lines}, split="all", ladder=True)
    ladder = acegold.score(gold, lines, split="all").ladder
    header, _, row, *_ = comparison.table("markdown").splitlines()
    assert header == "| System | ace-head | +coreference | +any-span | +both-heads |"
    assert row == f"| ours | {' | '.join(f'{rung["AC"].f1:.1f}' for rung in ladder.values())} |"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"metrics": "F2"}, "Unknown metric"),
        ({"metrics": "Ent"}, "Not every system has a score for Ent"),
        ({"metrics": "TC", "ladder": True}, "no ladder"),
    ],
)
def test_a_column_that_does_not_exist_is_refused(gold, options, message):
    with pytest.raises(UsageError, match=message):
        acegold.compare(gold, [[]], **options)


def test_latex_is_ascii_whatever_the_name(gold):
    comparison = acegold.compare(gold, {"Bjørn-α é 会\x00 🙂": []}, resamples=10)
    expected = r"Bj\o{}rn-$\alpha$ \'{e} {[}U+4F1A{]}{[}U+0000{]} {[}U+1F642{]} & 0.0"
    assert expected in comparison.table("latex")


def test_runs_that_vary_more_than_the_systems_differ_are_not_significant(gold):
    lines = make_predictions(gold)
    runs = {
        "first": [lines[::5], lines[::2], lines[2:]],
        "second": [lines[::3], lines[5:], lines],
    }
    first, second = (s.scores["TC"] for s in acegold.compare(gold, runs, split="all").systems)
    assert second.f1 - first.f1 > 10
    assert second.p > 0.3
