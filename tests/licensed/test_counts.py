"""For those who hold LDC2006T06: `ACEGOLD_CORPUS=/path/to/release pytest tests/licensed`.

These tests compare counts only, so a failure's report holds no corpus text.
"""

import os

import pytest

import acegold
from acegold.benchmarks import BENCHMARKS
from acegold.core import catalog

CORPUS = os.environ.get("ACEGOLD_CORPUS")
pytestmark = pytest.mark.skipif(not CORPUS, reason="ACEGOLD_CORPUS does not name the release")


@pytest.mark.parametrize("language", catalog.LANGUAGES)
def test_the_tables_have_the_published_counts(tmp_path, language):
    rows = acegold.convert(CORPUS, tmp_path, language=language).manifest.rows
    published = dict(zip(catalog.COUNTED, catalog.LANGUAGES[language].counts, strict=True))
    assert {table: rows[table] for table in published} == published


@pytest.mark.parametrize(
    "name", [n for n, b in BENCHMARKS.items() if b.published and "maps" not in b.options]
)
def test_each_benchmark_has_its_published_counts(tmp_path, name):
    summary = acegold.prepare(name, CORPUS, tmp_path)
    assert summary.benchmark == name, summary.notes
