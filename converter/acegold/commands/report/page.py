"""`report`: put the data, the style and the scripts into one file."""

import base64
import hashlib
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass
from importlib import resources
from itertools import chain, permutations
from pathlib import Path
from typing import Literal, Unpack

from acegold import scoring
from acegold.commands.report.cards import build_cards
from acegold.commands.report.cases import TASKS, build_cases, mark_differences
from acegold.commands.report.encoding import CardEncoder, encode_json
from acegold.commands.stats import stats
from acegold.core.records import StrPath
from acegold.errors import UsageError
from acegold.gold.columns import Row
from acegold.gold.loading import GoldSource, open_store
from acegold.gold.store import GoldStore
from acegold.gold.view import read_documents
from acegold.util.guard import write_guarded_file
from acegold.version import __version__
lazy from acegold.scoring import Comparison, Result, ScoreOptions, Source
lazy from acegold.scoring.present.summary import format_coverage

_SCRIPTS = (
    *("elements", "data", "navigation", "search", "terms", "tables", "scores", "charts"),
    *("passages", "cards", "filters", "pagers", "main"),
)


@dataclass(frozen=True, slots=True)
class Report:
    """Where the page was written, the score of the predictions, and any comparison.

    Systems that share no metric have no `comparison`. `notes` has the notes of each system.
    """

    path: Path
    score: Result | None
    comparison: Comparison | None = None
    notes: tuple[str, ...] = ()


def report(
    gold: GoldSource,
    out: StrPath,
    predictions: Source | None = None,
    *,
    versus: Source | None = None,
    force: bool = False,
    **options: Unpack[ScoreOptions],
) -> Report:
    """Write the page to `out`. `predictions` and `options` are those of `acegold.score`.

    `versus` is a second system's predictions, to compare with the first's.
    """
    path = Path(out).expanduser()
    given = [name for name, value in {"versus": versus, **options}.items() if value is not None]
    if given and predictions is None:
        raise UsageError(f"{given[0]} is a setting for scoring, and there are no predictions.")
    gold = open_store(gold)
    sources = [source for source in (predictions, versus) if source is not None]
    results = {}
    for name, source in zip(_name_systems(sources), sources, strict=True):
        scorer = scoring.Scorer(gold, **options)
        scorer.caches_gold = scorer.pools_unknown_labels = False
        scorer.compresses_rows = True
        results[name] = scorer.score(source)
    comparison = scoring.compare_results(results) if _are_comparable(results) else None
    inputs = (
        scoring.list_input_files(gold, *sources, options.get("inputs")) if sources else gold.files
    )
    page = _render_page(_build_data(gold, results))
    write_guarded_file(path, page, gold.manifest.source, force=force, inputs=inputs)
    notes = tuple(
        f"{name}: {note}" if len(results) > 1 else note
        for name, result in results.items()
        for note in result.notes
    )
    return Report(path, next(iter(results.values()), None), comparison, notes)


def _are_comparable(results: Mapping[str, Result]) -> bool:
    """Whether there are two systems, and some metric scores both."""
    return any(a.scores.keys() & b.scores.keys() for a, b in permutations(results.values(), 2))


def _name_systems(sources: list[Source]) -> list[str]:
    """The shortest ends of the paths that tell the systems apart. The page has no full path."""
    paths = [Path(source).parts for source in sources if isinstance(source, str | os.PathLike)]
    for depth in range(1, max(map(len, paths), default=0) + 1):
        names = [Path(*parts[-depth:]).as_posix() for parts in paths]
        if len(set(names)) == len(sources):
            return names
    return ["system 1", "system 2"][: len(sources)]


def _build_data(gold: GoldStore, results: Mapping[str, Result]) -> dict[str, str]:
    """The content of each of the page's data elements."""
    analyses = stats(gold).to_dict()
    encoder = CardEncoder()
    unused_parts: set[Literal["tokens", "omissions", "relations"]] = {"tokens", "omissions"}
    if not any("relation" in result.primary_metrics for result in results.values()):
        unused_parts.add("relations")
    for document in read_documents(gold, without=unused_parts):
        cases = {
            name: build_cases(name, document, result.list_document_rows(document.id))
            for name, result in results.items()
        }
        for name, other_name in permutations(results, 2):
            mark_differences(cases[name], cases[other_name], results[other_name].scores)
        cards = build_cards(document, chain.from_iterable(cases.values()))
        encoder.add_document(document.id, document.language, cards)
    data = {
        "version": __version__,
        "stats": analyses,
        "systems": [_build_system(name, result) for name, result in results.items()],
        "comparisons": dict(_compare_by_language(results)) if _are_comparable(results) else {},
        "terms": _list_terms(results.values()) if results else {},
        "tables": encoder.build_tables(),
    }
    return {
        "data": encode_json(data),
        "index": encoder.encode_index(),
        "details": encoder.encode_details(),
    }


def _build_system(name: str, result: Result) -> Row:
    return {
        "name": name,
        "signature": str(result.signature),
        "notes": result.notes,
        "primary_metrics": result.primary_metrics,
        "breakdowns": {
            language: asdict(breakdown) | {"coverage": format_coverage(breakdown, result.replies)}
            for language, breakdown in result.languages.items()
        },
    }


def _compare_by_language(results: Mapping[str, Result]) -> Iterator[tuple[str, Row]]:
    for language in next(iter(results.values())).languages:
        yield language, scoring.compare_results(results, language).to_dict()


def _list_terms(results: Iterable[Result]) -> Row:
    scored = {name for result in results for name in result.scores}
    return {
        "metrics": {name: m.description for name, m in scoring.METRICS.items() if name in scored},
        "metric_tasks": {name: TASKS[metric.kind] for name, metric in scoring.METRICS.items()},
        "causes": dict(scoring.CAUSES),
        "rules": dict(scoring.RULES),
    }


def _render_page(data: Mapping[str, str]) -> bytes:
    style = _read_asset("page.css")
    script = "\n".join(_read_asset(f"{name}.js") for name in _SCRIPTS)
    # Should markup ever get in, the browser would still run and fetch nothing.
    policy = (
        "default-src 'none'; base-uri 'none'; form-action 'none'; "
        f"style-src '{_hash_asset(style)}'; script-src '{_hash_asset(script)}'"
    )
    values = {**data, "policy": policy, "style": style, "script": script}
    # As one string, the page would take two bytes for each character of its ASCII data.
    parts = re.split(r"\$(\w+)", _read_asset("page.html"))
    parts[1::2] = (values[name] for name in parts[1::2])
    return b"".join(part.encode() for part in parts)


def _read_asset(name: str) -> str:
    return resources.files(__package__).joinpath("assets", name).read_text(encoding="utf-8")


def _hash_asset(source: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
