"""The options that several commands share."""

import click

force_option = click.option(
    "--force", is_flag=True, help="Overwrite files that were edited, or that acegold did not write."
)
jobs_option = click.option(
    "--jobs", type=int, metavar="N", help="Processes. [default: the usable cores, up to 8]"
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
pass_option = click.option(
    "--pass", "annotation_pass", metavar="NAME", help="The pass to read. [default: the final one]"
)
