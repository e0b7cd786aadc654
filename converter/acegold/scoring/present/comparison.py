"""What `compare` returns, and its tables for a terminal, a paper and a spreadsheet."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import asdict, astuple, dataclass, fields
from typing import Any

from acegold.errors import check_choice
from acegold.scoring.present.escaping import escape_csv, escape_latex, escape_markdown
from acegold.scoring.signature import Signature
from acegold.util.text_table import format_table

SIGNIFICANCE_LEVEL = 0.05


@dataclass(frozen=True, slots=True)
class Estimate:
    """A metric's mean over a system's runs, in percent, with the 95% interval of its F1.

    `p` tests the difference from the first system, and is None for that one. `sd` is the standard
    deviation of F1 over the runs, and is None if there is only one.
    """

    f1: float
    low: float
    high: float
    p: float | None
    sd: float | None
    precision: float
    recall: float


@dataclass(frozen=True, slots=True)
class SystemScores:
    """One system. `ladder` is by rung and metric, and is empty unless it was requested."""

    name: str
    runs: int
    scores: dict[str, Estimate]
    ladder: dict[str, dict[str, Estimate]]
    signatures: tuple[Signature, ...]
    notes: tuple[str, ...]

    @property
    def signature(self) -> Signature:
        """The signature of the first run."""
        return self.signatures[0]

    def get_columns(self) -> dict[str, Estimate]:
        """The estimates that a table shows, by title: the rungs if there are any."""
        metrics = [m for m in self.scores if any(m in rung for rung in self.ladder.values())]
        rungs = {
            rung if len(metrics) == 1 else f"{metric} {rung}": estimates[metric]
            for metric in metrics
            for rung, estimates in self.ladder.items()
            if metric in estimates
        }
        return rungs or self.scores


@dataclass(frozen=True, slots=True)
class Comparison:
    """The systems in the order given. As a string, it is the table that the command prints."""

    systems: tuple[SystemScores, ...]
    resamples: int
    seed: int
    notes: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        systems = [
            {**asdict(system), "signature": str(system.signature)} for system in self.systems
        ]
        settings = {"resamples": self.resamples, "seed": self.seed}
        return {"systems": systems, **settings, "notes": self.notes}

    def table(self, format: str = "text") -> str:
        """The scores as `text`, `markdown`, `latex` or `csv`."""
        check_choice("table format", format, _FORMATTERS)
        return _FORMATTERS[format](self)

    def __str__(self) -> str:
        return self.table()


def _list_signatures(comparison: Comparison) -> list[str]:
    signatures = (signature for system in comparison.systems for signature in system.signatures)
    return list(dict.fromkeys(signatures))


def _format_text(comparison: Comparison) -> str:
    has_runs = any(system.runs > 1 for system in comparison.systems)
    rows = [["system", "metric", "F1", *["SD", "runs"] * has_runs, "95% interval", "p"]]
    for title in comparison.systems[0].get_columns():
        for system in comparison.systems:
            estimate = system.get_columns()[title]
            sd = "-" if estimate.sd is None else f"{estimate.sd:.2f}"
            p = "-" if estimate.p is None else f"{max(estimate.p, 0.0001):.4f}"
            interval = f"{estimate.low:.2f} to {estimate.high:.2f}"
            spread = [sd, str(system.runs)] * has_runs
            name = " ".join(system.name.split())
            rows.append([name, title, f"{estimate.f1:.2f}", *spread, interval, p])
    lines = [
        format_table(rows),
        "\np is against the first system.",
        f"Resamples: {comparison.resamples:,}. Seed: {comparison.seed}.",
        *(f"Signature: {signature}" for signature in _list_signatures(comparison)),
    ]
    return "\n".join(lines)


def _iter_paper_rows(
    comparison: Comparison, escape: Callable[[str], str], bold: str, plus_minus: str, mark: str
) -> Iterator[list[str]]:
    """The header, and a row for each system. `bold` is a format string."""
    columns = [system.get_columns() for system in comparison.systems]
    best = {title: max(round(c[title].f1, 1) for c in columns) for title in columns[0]}
    yield ["System", *map(escape, best)]
    for system, estimates in zip(comparison.systems, columns, strict=True):
        row = [escape(" ".join(system.name.split()))]
        for title, estimate in estimates.items():
            cell = f"{estimate.f1:.1f}"
            if len(columns) > 1 and round(estimate.f1, 1) == best[title]:
                cell = bold.format(cell)
            if estimate.sd is not None:
                cell += f" {plus_minus} {estimate.sd:.1f}"
            is_significant = estimate.p is not None and estimate.p < SIGNIFICANCE_LEVEL
            row.append(cell + mark * is_significant)
        yield row


def _format_legend(comparison: Comparison, mark: str) -> str:
    first = comparison.systems[0]
    metrics = {metric: None for estimates in first.ladder.values() for metric in estimates}
    legend = f"{', '.join(metrics)} F1 on each rung" if metrics else "F1"
    if any(system.runs > 1 for system in comparison.systems):
        legend += ", as the mean and standard deviation over runs"
    if len(comparison.systems) == 1:
        return f"{legend}."
    test = f"p < {SIGNIFICANCE_LEVEL}, {comparison.resamples:,} resamples, seed {comparison.seed}"
    return f"{legend}. Bold is the best. {mark} differs from the first system ({test})."


def _format_markdown(comparison: Comparison) -> str:
    header, *rows = _iter_paper_rows(comparison, escape_markdown, "**{}**", "±", "†")
    rule = ["---", *["--:"] * (len(header) - 1)]
    lines = [f"| {' | '.join(row)} |" for row in (header, rule, *rows)]
    lines.append(f"\n{_format_legend(comparison, '†')}")
    lines += (f"\nSignature: `{_sanitize_signature(s)}`" for s in _list_signatures(comparison))
    return "\n".join(lines)


def _format_latex(comparison: Comparison) -> str:
    """A `tabular` that needs no package. The legend and the signature are comments."""
    cells = list(
        _iter_paper_rows(comparison, escape_latex, r"\textbf{{{}}}", r"$\pm$", r"$^\dagger$")
    )
    header, *rows = (" & ".join(row) + r" \\" for row in cells)
    return "\n".join(
        [
            f"% {_format_legend(comparison, 'A dagger')}",
            *(f"% Signature: {_sanitize_signature(s)}" for s in _list_signatures(comparison)),
            rf"\begin{{tabular}}{{l{'r' * (len(cells[0]) - 1)}}}",
            *(r"\hline", header, r"\hline", *rows, r"\hline"),
            r"\end{tabular}",
        ]
    )


def _format_csv(comparison: Comparison) -> str:
    file = io.StringIO()
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(["system", "metric", "runs", *(column.name for column in fields(Estimate))])
    for system in comparison.systems:
        for title, estimate in system.get_columns().items():
            names = escape_csv(system.name), escape_csv(title)
            writer.writerow([*names, system.runs, *astuple(estimate)])
    return file.getvalue().removesuffix("\n")


def _sanitize_signature(signature: str) -> str:
    """A signature can hold the name of a user's model or scheme, which must not end its markup."""
    return re.sub(r"[^ -_a-~]", "?", signature)


_FORMATTERS = {
    "text": _format_text,
    "markdown": _format_markdown,
    "latex": _format_latex,
    "csv": _format_csv,
}
