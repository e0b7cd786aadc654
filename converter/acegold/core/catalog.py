"""Published facts about the release: its documents, splits and counts.

`docs/splits.md` credits the source of each column of `documents.tsv`.
"""

import csv
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib import resources
from pathlib import Path

# A small corpus of invented documents, which is accepted wherever a source is.
DEMO = Path(__file__).parents[1] / "demo"
GENRES = ("bc", "bn", "cts", "nw", "un", "wl")
PASSES = ("timex2norm", "adj", "altadj", "fp1", "fp2")
SPLITS = ("train", "dev", "test")
UNASSIGNED = "unassigned"
COUNTED = ("documents", "mentions", "relation_mentions", "event_mentions", "arguments")


@dataclass(frozen=True, slots=True)
class Language:
    """A part of the release. `counts` are the rows expected in the `COUNTED` tables."""

    final_pass: str
    default_scheme: str
    counts: tuple[int, ...]


# The counts are those that wasiahmad/ACE05-Processor publishes.
LANGUAGES = {
    "english": Language("timex2norm", "standard", (599, 61_321, 8_738, 5_349, 9_793)),
    "chinese": Language("adj", "oneie-chinese", (633, 40_224, 9_317, 3_333, 8_032)),
    "arabic": Language("adj", "xu-arabic", (403, 35_278, 4_731, 2_270, 4_975)),
}


# zzsfornlp/zmsp and PlusLabNLP/X-Gear skip this Arabic weblog for its offsets. No published split
# has it, so a conversion skips it if it cannot be read.
OPTIONAL_DOC_IDS = frozenset({"ALFILFILM_20050202.0740"})
# The documents whose offsets are known to be wrong. In some copies, the English ones have `&amp;`
# where the offsets count one character, as Aureliu/BIU-RPI-Event-Extraction-Project reports.
MISALIGNED = OPTIONAL_DOC_IDS | {
    "BACONSREBELLION_20050209.0721",
    "BACONSREBELLION_20050226.1317",
    "CNN_CF_20030304.1900.04",
    "CNN_ENG_20030616_130059.25",
    "FLOPPINGACES_20041114.1240.039",
    "FLOPPINGACES_20050217.1237.014",
    "alt.vacation.las-vegas_20050109.0133",
}


@dataclass(frozen=True, slots=True)
class CatalogEntry:
    """A published document. `splits` has an entry for each scheme that lists it."""

    doc_id: str
    language: str
    genre: str
    splits: Mapping[str, str]
    dygiepp_line: int | None
    # DEGREE's low-resource subsets that list it.
    degree_percents: tuple[int, ...]


@cache
def load_catalog() -> Mapping[str, CatalogEntry]:
    """Every document of the release, by ID."""
    table = resources.files(__package__).joinpath("documents.tsv").read_text(encoding="utf-8")
    entries = {}
    for row in csv.DictReader(table.splitlines(), delimiter="\t"):
        doc_id, language, genre = row.pop("doc_id"), row.pop("language"), row.pop("genre")
        line = row.pop("dygiepp_line")
        percents = tuple(map(int, filter(None, row.pop("degree_percents").split(","))))
        splits = {scheme: split for scheme, split in row.items() if split}
        entries[doc_id] = CatalogEntry(
            doc_id, language.lower(), genre, splits, int(line) if line else None, percents
        )
    return entries


@cache
def get_scheme_languages() -> Mapping[str, str]:
    """The language of each published split scheme."""
    return dict(
        sorted(
            {(name, entry.language) for entry in load_catalog().values() for name in entry.splits}
        )
    )


def get_published_id(name: str) -> str | None:
    """The published ID that `name` spells, in any letter case."""
    return _index_casefolded_ids().get(name.casefold())


@cache
def _index_casefolded_ids() -> Mapping[str, str]:
    return {doc_id.casefold(): doc_id for doc_id in load_catalog()}
