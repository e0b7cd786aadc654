"""`acegold convert`."""

from typing import Any

import click

import acegold
from acegold.benchmarks import SEGMENTATIONS
from acegold.cli.options import force_option, jobs_option, pass_option
from acegold.core.catalog import LANGUAGES


@click.command("convert")
@click.argument("paths", nargs=-1, metavar="SOURCE OUT")
@click.option("--demo", is_flag=True, help="Convert the built-in demo corpus; give only OUT.")
@click.option(
    "--language",
    type=click.Choice([*LANGUAGES, "all"], case_sensitive=False),
    default="english",
    show_default=True,
)
@click.option("--split-scheme", metavar="NAME", help="A published split. [default: standard]")
@click.option("--split-file", metavar="FILE", help="Your own split: a table of IDs and splits.")
@click.option(
    "--segmentation",
    type=click.Choice(SEGMENTATIONS),
    default="native",
    show_default=True,
    help="Whose sentences and tokens to use.",
)
@click.option("--maps", metavar="DIR", help="For textee: the directory with TextEE's two maps.")
@click.option(
    "--format", type=click.Choice(["parquet", "jsonl", "both"]), default="both", show_default=True
)
@click.option("--ud-heads/--no-ud-heads", default=True, help="Find UD heads. [default: yes]")
@click.option("--model", metavar="NAME_OR_PATH", help="A spaCy pipeline for its language's heads.")
@pass_option
@click.option("--skip-damaged", is_flag=True, help="Leave damaged documents out, and record them.")
@jobs_option
@force_option
def command(paths: tuple[str, ...], demo: bool, **options: Any) -> None:
    """Convert the release into a gold folder.

    SOURCE is the release's .tgz or a .zip of it, any directory at or inside the release, or a flat
    directory of .sgm and .apf.xml pairs.
    """
    if len(paths) != (1 if demo else 2):
        raise click.UsageError("Give SOURCE and OUT, or --demo and OUT.")
    conversion = acegold.convert(acegold.DEMO if demo else paths[0], paths[-1], **options)
    click.echo(conversion, err=True)
