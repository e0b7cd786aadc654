"""`acegold fetch-models`."""

import click

import acegold


@click.command("fetch-models")
@click.option("--pieces", metavar="MODEL", help="Also fetch this Hugging Face model's tokeniser.")
def command(pieces: str | None) -> None:
    """Fetch every model ahead of time, and print their directory.

    For an offline host, copy that directory there and set ACEGOLD_CACHE to the copy.
    """
    click.echo(acegold.fetch_models(pieces=pieces))
