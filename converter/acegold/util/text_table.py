"""Tables for a terminal."""

from collections.abc import Iterable, Sequence

type Cell = str | int | float | None


def format_table(rows: Iterable[Sequence[Cell]]) -> str:
    """Columns two spaces apart: the first left-aligned, the others right-aligned."""
    cells = [[_format_cell(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join(
            [row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:], strict=True)]
        ).rstrip()
        for row in cells
    )


def _format_cell(cell: Cell) -> str:
    if cell is None:
        return "-"
    if isinstance(cell, str):
        return cell
    return f"{cell:,}" if isinstance(cell, int) else f"{cell:.2f}"
