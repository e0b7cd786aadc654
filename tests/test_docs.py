"""The examples of the README and the docs, run on the demo."""

import json
import re
import shlex
import shutil
import tarfile

import pytest
from lxml import etree

import acegold
from gold_predictions import make_predictions
from project_paths import PROJECT_ROOT

PAGES = [
    PROJECT_ROOT / "README.md",
    PROJECT_ROOT / "CHANGELOG.md",
    *sorted((PROJECT_ROOT / "docs").glob("*.md")),
]


def read_code_blocks(page, language):
    text = (PROJECT_ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def execute_code(code):
    scope = {}
    exec(code, scope)
    return scope


def write_predictions(events):
    with open("predictions.jsonl", "w", encoding="utf-8") as file:  # noqa: PTH123
        file.writelines(json.dumps(event) + "\n" for event in events)


@pytest.fixture
def gold(demo_gold, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return acegold.load(shutil.copytree(demo_gold, "gold"))


def test_the_readme_s_commands(gold, run_cli, tmp_path):
    with tarfile.open("ACE", "w:gz") as archive:
        archive.add(acegold.DEMO, "ace_2005_td_v7")
    write_predictions(make_predictions(gold))
    shutil.copy("predictions.jsonl", "baseline.jsonl")
    commands = re.findall(
        r"(?m)\| `(acegold .*)` \|$", (PROJECT_ROOT / "README.md").read_text("utf-8")
    )
    for line in [read_code_blocks("README.md", "sh")[0].rpartition("/bin/")[2], *commands]:
        program, *arguments = shlex.split(line)
        # The demo has few of the documents that the benchmarks list.
        result = run_cli(
            *arguments, *(["--skip-damaged"] if arguments[0] in ("dygiepp", "prepare") else [])
        )
        assert (program, result.exit_code) == ("acegold", 0), result.stderr
    output_names = (
        "report.html oneie-data/test.oneie.json ace05-e/test.json ace05-e+/test.oneie.json"
    )
    for name in (*output_names.split(), "ace-hf/README.md"):
        assert (tmp_path / name).stat().st_size


def test_the_scoring_guide_s_commands(gold, run_cli, tmp_path):
    shutil.copytree(PROJECT_ROOT / "examples", "examples")
    lines = "".join(read_code_blocks("docs/scoring.md", "sh")).splitlines()
    outputs = []
    for line in (line for line in lines if " gold " in line):
        result = run_cli(*shlex.split(line.partition(" > ")[0])[1:])
        assert result.exit_code == 0, result.stderr
        outputs.append(result.stdout)
    original, scores, ladder, _, rescored = outputs
    assert "System & TC & AC" in scores
    assert "+coreference" in ladder
    assert original.partition("\n\n")[0] == rescored.partition("\n\n")[0]


def test_ci_runs_the_readme_s_test_command():
    assert read_code_blocks("README.md", "sh")[1].strip() in (PROJECT_ROOT / ".ci/run").read_text(
        encoding="utf-8"
    )


def test_the_readme_s_pandas(gold):
    scope = execute_code(*read_code_blocks("README.md", "python"))
    assert len(scope["answers"]) > len(scope["test"]) > 0


def test_the_gold_folder_s_examples(gold, convert_and_load):
    *first, selections = read_code_blocks("docs/gold-folder.md", "python")
    loading, offsets = map(execute_code, first)
    scope = {"gold": convert_and_load(acegold.DEMO, segmentation="dygiepp")}
    exec(selections, scope)
    assert len(scope["lost_arguments"]) == (~scope["gold"].arguments.in_ace05e).sum() > 0
    assert loading["gold"].manifest == gold.manifest
    shifted = next(row for row in gold.rows("documents") if "&amp;" in row["shift_sources"])
    apf = etree.parse(next(acegold.DEMO.rglob(f"{shifted['doc_id']}.apf.xml")))
    recovered = {
        row["mention_id"]: offsets["apf_offsets"](
            shifted, row["extent_start_char"], row["extent_end_char"]
        )
        for row in gold.rows("mentions", doc_ids={shifted["doc_id"]})
    }
    assert recovered == {
        mention.get("ID"): (int(span.get("START")), int(span.get("END")))
        for mention in apf.iter("entity_mention", "value_mention", "timex2_mention")
        for span in mention.iterfind("extent/charseq")
    }


def test_the_split_file_example(tmp_path, convert_and_load):
    (tmp_path / "split.csv").write_text(*read_code_blocks("docs/splits.md", "csv"))
    splits = convert_and_load(acegold.DEMO, split_file=tmp_path / "split.csv").splits_in()
    assert sorted(splits.values()) == ["test", "train", *["unassigned"] * 10]


def test_the_api_page_has_every_public_name():
    page = (PROJECT_ROOT / "docs/api.md").read_text("utf-8")
    names = set(acegold.__all__) - {"__version__"}
    assert [name for name in names if not re.search(rf"`(acegold\.)?{name}\b", page)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_link_targets_exist(page):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))
            slugs = [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]
            assert anchor in slugs, (target, anchor)
