"""Validate a decoded line against a msgspec type. Error messages never quote the line's values."""

import re
from typing import Annotated, Any

import msgspec

type Index = Annotated[int, msgspec.Meta(ge=0)]

_TYPE_NAMES = {"array": "a list", "object": "an object", "str": "a string", "int": "an integer"}
_ERROR = re.compile(r"(?P<cause>.*?)(?: - at (?:`key` in )?`\$(?P<path>.*)`)?", re.DOTALL)


class BadLine(Exception):
    """The cause of an error in the current line. It contains no corpus text."""


class SpanEntry(msgspec.Struct, array_like=True):
    """A list that starts with two token indices and a label. Scores or a text may follow."""

    start: Index
    end: Index
    label: str


def validate[T](value: Any, schema: type[T], path: str = "") -> T:
    """Convert `value` to `schema`, or raise `BadLine`. `path` locates `value` in its line."""
    try:
        # Not strict, since pandas writes 80.0 for 80 in a column with nulls.
        return msgspec.convert(value, schema, strict=False)
    except msgspec.ValidationError as error:
        raise BadLine(_format_error(str(error), path)) from None
    except UnicodeEncodeError:  # msgspec allows a lone surrogate only in a field of type `str`.
        raise BadLine("it has half of a surrogate pair outside a text") from None


def _format_error(message: str, prefix: str) -> str:
    match = _ERROR.fullmatch(message)
    assert match
    cause, path = match["cause"], f"{prefix}{match['path'] or ''}"
    if missing := re.fullmatch(r"Object missing required field `(.*)`", cause):
        return f"{path}.{missing[1]} is missing".lstrip(".")
    subject = path.lstrip(".") or "the line"
    if expected := re.match(r"Expected `(.*?)`, got", cause):
        names = [name for key, name in _TYPE_NAMES.items() if key in expected[1].split(" | ")]
        return f"{subject} should be {' or '.join(names) or expected[1]}"
    return f"{subject} is invalid: {cause}"
