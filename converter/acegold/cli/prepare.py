"""`acegold prepare`."""

from collections.abc import Callable
from typing import Any

import click

import acegold
from acegold.benchmarks import BENCHMARKS
from acegold.cli.options import force_option, jobs_option, pass_option


def _define_option(name: str, help_text: str, *aliases: str) -> Callable[[Any], Any]:
    """An option of the original scripts, which accepts their names as aliases."""
    benchmark_names = ", ".join(
        benchmark.name for benchmark in BENCHMARKS.values() if name in benchmark.options
    )
    names = f"--{name.replace('_', '-')}", *aliases, name
    metavar = {"pieces": "MODEL", "maps": "DIR", "lists": "DIR"}.get(name)
    return click.option(
        *names, is_flag=not metavar, metavar=metavar, help=f"{help_text} [{benchmark_names}]"
    )


@click.command("prepare", short_help="Write a published benchmark's own files, byte for byte.")
@click.argument("arguments", nargs=-1, metavar="NAME SOURCE OUT")
@click.option("--list", "describe", is_flag=True, help="Describe the benchmarks.")
@click.option("--demo", is_flag=True, help="Read the built-in demo corpus; give only NAME and OUT.")
@_define_option("pronouns", "Keep pronouns.", "--include_pronouns")
@_define_option(
    "times_and_values", "Keep times and values.", "--time_and_val", "--include_times_and_values"
)
@_define_option(
    "extents", "Use whole extents as spans, not heads.", "--use_span_extent", "--use_full_span"
)
@_define_option("entity_coreference", "Add the key `clusters`.", "--include_entity_coreference")
@_define_option("event_coreference", "Add the key `event_clusters`.", "--include_event_coreference")
@_define_option("enrich", "Add `_` keys with IDs, modality, coreference and UD heads.")
@_define_option(
    "lists", "A directory with your own train.filelist, dev.filelist and test.filelist."
)
@_define_option("pieces", "Take word pieces from this Hugging Face model or tokenizer.json.")
@_define_option("maps", "The directory with sent_map.json and token_map.json.")
@pass_option
@click.option(
    "--skip-damaged", is_flag=True, help="Leave out listed documents that are damaged or missing."
)
@jobs_option
@force_option
def command(arguments: tuple[str, ...], describe: bool, demo: bool, **options: Any) -> None:
    """Write the files of the benchmark NAME, as its original script writes them.

    SOURCE is anything that `acegold convert` takes. With no options, the files are the published
    data set. `acegold prepare --list` has the names.
    """
    if describe:
        for name, description in acegold.list_benchmarks().items():
            click.echo(f"{name:<11} {description}")
        return
    if len(arguments) != (2 if demo else 3):
        raise click.UsageError("Give NAME, SOURCE and OUT, or NAME, --demo and OUT, or --list.")
    source = acegold.DEMO if demo else arguments[1]
    click.echo(acegold.prepare(arguments[0], source, arguments[-1], **options), err=True)
