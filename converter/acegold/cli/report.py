"""`acegold report`."""

from typing import Any

import click

import acegold
from acegold.cli.options import force_option
from acegold.cli.score import scoring_options


@click.command("report")
@click.argument("gold")
@click.argument("out", metavar="OUT.html")
@click.option(
    "--predictions",
    metavar="FILE",
    multiple=True,
    help="Score these, and show each hit and error. Give it twice to compare two systems.",
)
@click.option("--versus", metavar="FILE", help="A second system, like a second --predictions.")
@scoring_options
@force_option
def command(
    gold: str, out: str, predictions: tuple[str, ...], versus: str | None, **options: Any
) -> None:
    """Write a page with the analyses and a browser of events.

    The page is one file that works offline, and it holds corpus text. It shows every split. The
    options after --predictions are those of `acegold score`, and affect only the scoring.
    """
    if len(predictions) + (versus is not None) > 2:
        raise click.UsageError("A report takes one or two systems. For more, use acegold compare.")
    first, second = (*predictions, versus, None)[:2] if predictions else (None, versus)
    report = acegold.report(gold, out, first, versus=second, **options)
    for note in report.notes:
        click.echo(note, err=True)
    click.echo(f"Wrote {report.path}. It holds corpus text, under the corpus's licence.", err=True)
