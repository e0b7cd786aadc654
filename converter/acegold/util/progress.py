"""Progress on stderr. It is shown only on a terminal, so logs and pipes stay clean."""

import sys
from collections.abc import Iterable

lazy from tqdm import tqdm


def track_progress[T](items: Iterable[T], label: str, total: int | None = None) -> Iterable[T]:
    """`items`, with a progress bar that is cleared after the last one."""
    if not _is_terminal():
        return items
    # The command line's own stderr would escape the bar's carriage returns.
    return tqdm(items, desc=label, total=total, leave=False, file=sys.__stderr__)


def print_status(message: str) -> None:
    """Print `message` for a slow step that has no progress bar."""
    if _is_terminal():
        print(message, file=sys.stderr)


def _is_terminal() -> bool:
    return sys.stderr is not None and sys.stderr.isatty()
