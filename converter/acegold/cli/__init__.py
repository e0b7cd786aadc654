"""The command line. Each command is one library call, and only this package exits."""

import atexit
import gc
import os

import click

from acegold.cli.group import LazyGroup
from acegold.version import __version__

_COMMANDS = (
    *("convert", "prepare", "dygiepp", "export", "score", "compare"),
    *("heads", "stats", "report", "fetch-models"),
)


@click.group(
    cls=LazyGroup, modules=_COMMANDS, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(__version__, prog_name="acegold")
def main() -> None:
    """Turn ACE 2005 into gold tables for event extraction, and evaluate against them."""
    # Nothing here uses BLAS threads, and NumPy would start them on import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Arrow's own allocator takes more time and memory than the system's for tables of this size.
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    # A command makes many objects and few cycles, so frequent scans for them are wasted.
    gc.set_threshold(100_000)
    # The process is about to end by then, and a last scan for cycles would only delay it.
    atexit.register(gc.freeze)
