"""`acegold score`."""

from collections.abc import Callable
from typing import Any, Unpack
lazy import json

import click

from acegold.cli.options import force_option, json_option
from acegold.ontology.selection import EVENT_TYPE_LISTS
from acegold.scoring.settings import CHOICES, ScoreOptions, Settings
lazy from acegold.scoring import Scorer


def _build_choice_option(name: str, description: str) -> Callable[[Any], Any]:
    default = getattr(Settings(), name)
    return click.option(
        f"--{name.replace('_', '-')}",
        type=click.Choice(CHOICES[name], case_sensitive=False),
        help=f"{description} [default: {default}]" if default else description,
    )


def scoring_options[Command: Callable[..., Any]](command: Command) -> Command:
    """Add the keywords of `acegold.score`. Each is None unless the user gives it."""
    options = [
        click.option(
            "--tasks",
            metavar="LIST",
            help="Any of events, entities and relations. [default: those in the file]",
        ),
        _build_choice_option("split", "The documents to score."),
        click.option("--split-scheme", metavar="NAME", help="[default: the gold's own]"),
        _build_choice_option("language", "The documents to score."),
        _build_choice_option(
            "items", "All the gold, or what its benchmark keeps. [default: by the file]"
        ),
        click.option("--inputs", metavar="FILE", help="The data file that the system was run on."),
        click.option(
            "--answered-only",
            is_flag=True,
            default=None,
            help="Score only the sentences of --inputs, or those that the file has a line for.",
        ),
        _build_choice_option("occurrence", "Which occurrence of a repeated text is meant."),
        _build_choice_option("coref", "Where a coreferent mention earns an argument."),
        _build_choice_option("span_match", "The spans that stand for a mention."),
        *(
            _build_choice_option(name, "The events to count.")
            for name in ("modality", "polarity", "genericity", "tense")
        ),
        click.option(
            "--event-types",
            metavar="LIST",
            help=f"Types to score, with commas between, or one of {', '.join(EVENT_TYPE_LISTS)}.",
        ),
        _build_choice_option("excluded", "How to count a prediction of gold that is excluded."),
        click.option("--pronouns/--no-pronouns", default=None, help="[default: pronouns count]"),
        click.option(
            "--times-and-values/--no-times-and-values", default=None, help="[default: left out]"
        ),
        _build_choice_option("sections", "`annotated` is all but newswire headlines."),
        _build_choice_option("preset", "Count exactly as that tool's own scorer does."),
        click.option("--threshold", type=float, help="For EEQA: its no-answer threshold."),
        click.option("--model", metavar="NAME_OR_PATH", help="The gold's, if not the default."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


@click.command("score", short_help="Score predicted events, entities and relations.")
@click.argument("gold")
@click.argument("predictions")
@scoring_options
@click.option("--verbose", "-v", is_flag=True, help="Add the tables by label and by cause.")
@click.option("--details", metavar="FILE", help="Write a JSONL row per prediction and per miss.")
@click.option("--save-offsets", metavar="FILE", help="Write the predictions without corpus text.")
@json_option
@force_option
def command(
    gold: str,
    predictions: str,
    verbose: bool,
    details: str | None,
    save_offsets: str | None,
    as_json: bool,
    force: bool,
    **options: Unpack[ScoreOptions],
) -> None:
    """Score predicted events, entities and relations against a gold folder.

    PREDICTIONS is a file, or - for stdin. Each line has a prediction, a sentence's predictions, or
    a model's raw reply. The files of DyGIE++, OneIE, TextEE and other tools work as they are.
    """
    scorer = Scorer(gold, **options)
    scorer.caches_gold = scorer.keeps_rows = False
    result = scorer.score(predictions, details, save_offsets=save_offsets, force=force)
    click.echo(
        json.dumps(result.to_dict(), indent=2) if as_json else result.summary(verbose=verbose)
    )
    for note in result.notes:
        click.echo(note, err=True)
