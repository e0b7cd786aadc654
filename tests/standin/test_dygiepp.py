"""The drop-in's files against the hashes of those that DyGIE++'s script made from the stand-in."""

import csv

import pytest

from acegold.dygiepp import preprocess
from acegold.util.output import hash_file


@pytest.mark.parametrize(
    ("flags", "jobs"),
    [
        ("(none)", 1),
        ("--include_times_and_values --include_entity_coreference", 2),
        ("--use_span_extent --include_pronouns --include_event_coreference", 3),
    ],
)
def test_the_bytes_are_the_scripts(flags, jobs, shared_directory, tmp_path):
    with (shared_directory / "standin/dygiepp-sha256.tsv").open(encoding="utf-8") as file:
        [row] = [row for row in csv.DictReader(file, delimiter="\t") if row["flags"] == flags]
    settings = {flag[2:]: True for flag in flags.split() if flag.startswith("--")}
    summary = preprocess(
        source=shared_directory / "standin/standin.tgz", out=tmp_path, jobs=jobs, **settings
    )
    for split in ("train", "dev", "test"):
        assert hash_file(tmp_path / f"{split}.json") == row[split]
    assert not summary.stops
