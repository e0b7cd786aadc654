"""The results of `stats`, and their text form."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from acegold.util.text_table import Cell, format_table

_SHARE_HEADINGS = ("count", "of", "percent", "paper")


@dataclass(frozen=True, slots=True)
class Share:
    """`count` out of `total`. `percent` is None if `total` is 0. `paper` is the paper's figure."""

    label: str
    count: int
    total: int
    percent: float | None
    paper: float | None


def build_share(label: str, count: int, total: int, paper: float | None) -> Share:
    return Share(label, count, total, 100 * count / total if total else None, paper)


def count_share(label: str, cases: Iterable[bool], paper: float | None) -> Share:
    """The share of `cases` that are true."""
    outcomes = list(cases)
    return build_share(label, sum(outcomes), len(outcomes), paper)


type Shares = dict[str, Share]
type GroupCounts = dict[str, dict[str, int]]


@dataclass(frozen=True, slots=True)
class Analysis:
    """The figures for one language. `docs/stats.md` defines each.

    `comparable` says whether they come from the corpus and the sentences that the paper used.
    `notes` say why not, and what is absent or left out.
    """

    by_split: GroupCounts
    by_genre: GroupCounts
    by_event_type: GroupCounts
    table_1: dict[str, Shares]
    table_2: dict[str, Shares]
    heads: Shares | None
    modality: Shares
    comparable: bool
    notes: list[str]


@dataclass(frozen=True, slots=True)
class Stats:
    """An `Analysis` for each language, since no figure means much across languages."""

    input_sha256: str
    segmentation: str
    split: str
    split_scheme: str
    languages: dict[str, Analysis]

    def to_dict(self) -> dict[str, Any]:
        """What `acegold stats --json` prints."""
        return asdict(self)

    def __str__(self) -> str:
        return "\n\n".join([*_iter_blocks(self, *item) for item in self.languages.items()])


def _iter_blocks(stats: Stats, language: str, analysis: Analysis) -> Iterator[str]:
    scope = "all splits" if stats.split == "all" else f"{stats.split} split of {stats.split_scheme}"
    title = f"{language.title()}: {scope}, {stats.segmentation} sentences"
    yield "\n".join([title, "=" * len(title), *analysis.notes])
    yield _format_counts("split", analysis.by_split)
    if analysis.by_genre:
        yield _format_counts("genre", analysis.by_genre)
    if not analysis.by_event_type:
        return
    yield _format_counts("event_type", analysis.by_event_type)
    yield "Table 1: entity arguments by their number of distinct references in the sentence"
    yield from _format_variants(analysis.table_1)
    yield "Table 2: among several references, the annotated argument is"
    yield from _format_variants(analysis.table_2)
    if analysis.heads:
        yield "Distinct argument phrases whose ACE head and UD head differ, coordinations aside"
        yield _format_shares("", analysis.heads)
    yield "Modality Other"
    yield _format_shares("", analysis.modality)


def _format_counts(heading: str, counts: GroupCounts) -> str:
    columns = next(iter(counts.values()))
    rows: list[list[Cell]] = [[group, *row.values()] for group, row in counts.items()]
    return format_table([[heading, *columns], *rows])


def _format_variants(table: Mapping[str, Shares]) -> Iterator[str]:
    return (_format_shares(variant.replace("_", " "), shares) for variant, shares in table.items())


def _format_shares(heading: str, shares: Shares) -> str:
    rows = [(s.label, s.count, s.total, s.percent, s.paper) for s in shares.values()]
    return format_table([(heading, *_SHARE_HEADINGS), *rows])
