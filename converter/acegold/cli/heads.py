"""`acegold heads`: the head finder, for scorers outside Python."""

import io
import sys

import click
lazy from msgspec import json

from acegold.core.catalog import LANGUAGES
from acegold.errors import InputError
lazy from acegold.heads import find_phrase_heads


@click.command("heads")
@click.option(
    "--language",
    type=click.Choice(list(LANGUAGES)),
    help="The phrases' language.  [default: the model's, or else english]",
)
@click.option(
    "--model",
    metavar="NAME_OR_PATH",
    help="A spaCy pipeline to use in place of the language's pinned model.",
)
def command(language: str | None, model: str | None) -> None:
    """Print the UD head of each phrase on stdin.

    Input is UTF-8, a phrase a line. Output is JSONL, a line for each line of input, with text,
    head, start_char, end_char and coordination. A blank line gets nulls.
    """
    lines = _read_lines()
    heads = find_phrase_heads(filter(str.strip, lines), model, language=language)
    for line in lines:
        head = heads.get(line)
        row = {
            "text": line,
            "head": head and line[head.start : head.end],
            "start_char": head and head.start,
            "end_char": head and head.end,
            "coordination": head and head.coordination,
        }
        sys.stdout.buffer.write(json.encode(row) + b"\n")
    sys.stdout.buffer.flush()


def _read_lines() -> list[str]:
    try:
        text = sys.stdin.buffer.read().decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"Line {line} of the input is not UTF-8. Save it as UTF-8.") from error
    # Unlike `splitlines`, this breaks at line ends only, and not at a form feed or the like.
    return [line.removesuffix("\n") for line in io.StringIO(text, newline=None)]
