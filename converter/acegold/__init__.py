"""ACE 2005 as gold tables for event extraction.

The imports are lazy, so that importing the package loads neither spaCy nor pandas.
"""

from acegold.errors import AcegoldError
from acegold.version import __version__
lazy import acegold.core.catalog as catalog
lazy import acegold.dygiepp as dygiepp
lazy import acegold.ontology as ontology
lazy import acegold.tags as tags
lazy from acegold.benchmarks.split_files import Summary
lazy from acegold.commands.convert.pipeline import convert
lazy from acegold.commands.convert.summary import Conversion
lazy from acegold.commands.export import export
lazy from acegold.commands.fetch_models import fetch_models
lazy from acegold.commands.prepare import list_benchmarks, prepare
lazy from acegold.commands.report import Report, report
lazy from acegold.commands.stats import stats
lazy from acegold.commands.stats.results import Stats
lazy from acegold.core.catalog import DEMO
lazy from acegold.formats.replies.schema import get_reply_schema
lazy from acegold.gold.loading import Gold, load
lazy from acegold.gold.manifest import Manifest
lazy from acegold.heads import find_heads
lazy from acegold.scoring import (
    Comparison,
    Detail,
    Result,
    Score,
    ScoreOptions,
    Scorer,
    Settings,
    compare,
    score,
)

__all__ = [
    "DEMO",
    "AcegoldError",
    "Comparison",
    "Conversion",
    "Detail",
    "Gold",
    "Manifest",
    "Report",
    "Result",
    "Score",
    "ScoreOptions",
    "Scorer",
    "Settings",
    "Stats",
    "Summary",
    "__version__",
    "catalog",
    "compare",
    "convert",
    "dygiepp",
    "errors",
    "export",
    "fetch_models",
    "find_heads",
    "get_reply_schema",
    "list_benchmarks",
    "load",
    "ontology",
    "prepare",
    "report",
    "score",
    "stats",
    "tags",
]
