"""`acegold export`."""

from typing import Any

import click

import acegold
from acegold.cli.options import force_option


@click.command("export", short_help="Write a gold folder for OneIE, TextEE, EEQA or Hugging Face.")
@click.argument(
    "format", type=click.Choice(["oneie", "textee", "eeqa", "huggingface"], case_sensitive=False)
)
@click.argument("gold")
@click.argument("out")
@click.option(
    "--split-scheme",
    metavar="NAME",
    help="Any scheme in the splits table. [default: the gold folder's]",
)
@click.option(
    "--items",
    type=click.Choice(["all", "benchmark"]),
    default="all",
    help="For huggingface: everything, or what the gold's benchmark keeps. [default: all]",
)
@click.option(
    "--pieces",
    metavar="MODEL",
    help="For oneie: add word pieces from a Hugging Face model or a tokenizer.json.",
)
@click.option(
    "--pronouns",
    "--include_pronouns",
    "pronouns",
    is_flag=True,
    help="Keep pronouns where DyGIE++'s conventions drop them.",
)
@click.option(
    "--times-and-values",
    "--time_and_val",
    "--include_times_and_values",
    "times_and_values",
    is_flag=True,
    help="Keep times and values, and pronouns too.",
)
@click.option(
    "--extents",
    "--use_full_span",
    "--use_span_extent",
    "extents",
    is_flag=True,
    help="For textee and eeqa: use whole extents as spans, not heads.",
)
@force_option
def command(**settings: Any) -> None:
    """Write the train, dev and test files that OneIE, TextEE or EEQA reads.

    GOLD is a directory that `acegold convert` wrote. If it was made with --segmentation dygiepp,
    oneie and eeqa give ACE05-E, and likewise for the other benchmarks. Otherwise the files are in
    the tool's format, but are not its benchmark.

    huggingface writes a directory that `datasets.load_dataset(OUT)` opens. Nothing is uploaded.
    """
    click.echo(acegold.export(**settings), err=True)
