"""`acegold stats`, and its tables."""

import json

import click

import acegold
from acegold.core.catalog import SPLITS


@click.command("stats")
@click.argument("gold")
@click.option("--split", type=click.Choice([*SPLITS, "all"]), default="all", show_default=True)
@click.option("--split-scheme", metavar="NAME", help="[default: the gold's own]")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of tables.")
def command(gold: str, split: str, split_scheme: str | None, as_json: bool) -> None:
    """Print counts, and the paper's analyses beside its figures.

    GOLD is a directory that `acegold convert` wrote. The output holds no corpus text.
    """
    result = acegold.stats(gold, split=split, split_scheme=split_scheme)
    click.echo(json.dumps(result.to_dict(), indent=2) if as_json else str(result))
