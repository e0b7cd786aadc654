"""`acegold dygiepp`: the drop-in for DyGIE++'s preprocessing script."""

from typing import Any

import click

from acegold.cli.options import force_option, jobs_option, pass_option
lazy from acegold.dygiepp import preprocess


@click.command("dygiepp", short_help="Write DyGIE++'s files (ACE05-E), byte for byte.")
@click.argument("name", required=False)
@click.option("--use_span_extent", is_flag=True, help="Use whole extents as spans, not heads.")
@click.option(
    "--include_times_and_values", is_flag=True, help="Keep times and values, and pronouns too."
)
@click.option("--include_pronouns", is_flag=True, help="Keep pronouns.")
@click.option("--include_entity_coreference", is_flag=True, help="Add the key `clusters`.")
@click.option("--include_event_coreference", is_flag=True, help="Add the key `event_clusters`.")
@click.option(
    "--enrich", is_flag=True, help="Add `_` keys with IDs, modality, coreference and UD heads."
)
@click.option(
    "--source",
    metavar="PATH",
    help="The release: its .tgz or a directory. [default: data/ace-event/raw-data]",
)
@click.option(
    "--out",
    metavar="DIR",
    help="The directory for the three files. [default: data/ace-event/processed-data/NAME/json]",
)
@click.option(
    "--lists",
    metavar="DIR",
    help="A directory with train.filelist, dev.filelist and test.filelist. "
    "[default: scripts/data/ace-event/event-split if it exists, or else the published lists]",
)
@pass_option
@click.option(
    "--skip-damaged", is_flag=True, help="Leave out listed documents that are damaged or missing."
)
@jobs_option
@force_option
def command(**settings: Any) -> None:
    """Write the train.json, dev.json and test.json that DyGIE++'s parse_ace_event.py writes.

    Run in a DyGIE++ checkout, it reads and writes the same paths as that script. Anywhere else,
    give --source and --out; NAME is then not needed.
    """
    click.echo(preprocess(**settings), err=True)
