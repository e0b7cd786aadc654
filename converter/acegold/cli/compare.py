"""`acegold compare`."""

import glob
import json
import os
from typing import Unpack

import click

from acegold.cli.options import json_option
from acegold.cli.score import scoring_options
from acegold.errors import InputError, UsageError
from acegold.scoring.settings import ScoreOptions
lazy from acegold.scoring import compare


@click.command("compare", short_help="Compare systems, with intervals and paired tests.")
@click.argument("gold")
@click.argument("predictions", nargs=-1, required=True)
@scoring_options
@click.option(
    "--split-schemes",
    metavar="LIST",
    help="A scheme for each run, with commas between. `textee` is TextEE's five.",
)
@click.option(
    "--metrics", metavar="LIST", help="The metrics to show, such as TC,AC. [default: all]"
)
@click.option("--ladder", is_flag=True, help="Show the rungs of the ladder. [default metric: AC]")
@click.option("--resamples", type=int, default=10_000, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option(
    "--format",
    type=click.Choice(["text", "markdown", "latex", "csv"], case_sensitive=False),
    default="text",
    show_default=True,
)
@json_option
def command(
    gold: str,
    predictions: tuple[str, ...],
    split_schemes: str | None,
    metrics: str | None,
    ladder: bool,
    resamples: int,
    seed: int,
    format: str,
    as_json: bool,
    **options: Unpack[ScoreOptions],
) -> None:
    """Score several systems, with intervals, and test each against the first.

    Each of PREDICTIONS is a file, or NAME=FILE. Files with one name are runs of one system, such
    as its seeds, and so are those that match a quoted pattern: ours='runs/seed-*.jsonl'.
    """
    comparison = compare(
        gold,
        _parse_systems(predictions),
        resamples=resamples,
        seed=seed,
        split_schemes=split_schemes,
        metrics=metrics,
        ladder=ladder,
        **options,
    )
    click.echo(json.dumps(comparison.to_dict(), indent=2) if as_json else comparison.table(format))
    for system in comparison.systems:
        for note in system.notes:
            click.echo(f"{system.name}: {note}", err=True)
    for note in comparison.notes:
        click.echo(note, err=True)


def _parse_systems(arguments: tuple[str, ...]) -> dict[str, list[str]]:
    if sum(argument.rpartition("=")[2] == "-" for argument in arguments) > 1:
        raise UsageError("Only one system can come from stdin.")
    systems: dict[str, list[str]] = {}
    for number, argument in enumerate(arguments, 1):
        name, is_named, path = argument.partition("=")
        # A path can hold an equals sign, as in lr=0.1/test.jsonl.
        if not is_named or os.path.lexists(argument):
            name, path = argument if argument not in systems else f"{argument} ({number})", argument
        files = [path]
        if not os.path.lexists(path) and glob.escape(path) != path:
            files = sorted(glob.glob(os.path.expanduser(path)))  # noqa: PTH111, PTH207
            if not files:
                raise InputError(f"No file matches {path}.")
        systems.setdefault(name, []).extend(files)
    return systems
