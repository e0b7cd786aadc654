"""The JSON values, Python literals and constructor calls in a reply's text."""

import json
import re
from contextlib import suppress
from copy import replace

from acegold.formats.replies.calls import parse_python
from acegold.formats.replies.repair import repair_literal
from acegold.formats.replies.values import Answer, Node, make_node

_DECODER = json.JSONDecoder(object_pairs_hook=make_node, parse_constant=lambda _: None)
_CALL_START = r"""(?<![\w.-])[A-Z][\w.-]{0,60}+\(\s*+(?:\w++\s*+=|["“'])"""
# A bracket starts a literal only before what a literal can contain, which most prose does not.
_LITERAL_START = re.compile(
    rf"""\[(?=\s*+(?:[\[\]{{("“'\#]|//|[A-Z][\w.-]{{0,60}}+(?:\(|\Z)|\Z))"""
    r"""|\{(?=\s*+(?:[{}"“'\#]|//|[\w .-]{1,60}+:|\Z))"""
    r"""|(?<!\w)\((?=["'][^"'\n]{1,60}+["'],)"""
    rf"|{_CALL_START}"
)


def parse_literals(text: str) -> tuple[list[Answer], str]:
    """Return the answers in `text`, and its prose.

    The prose keeps a literal that follows a key on its line, as in `Arguments: [...]`.
    """
    with suppress(ValueError, RecursionError):
        if isinstance(value := _DECODER.decode(text), list | Node):
            return [Answer(value, "json")], ""
    # A run is a sequence of objects or calls that lacks the brackets of a list.
    runs: list[list[Answer]] = []
    sources: list[str] = []
    prose_parts = []
    end = 0
    while match := _LITERAL_START.search(text, end):
        gap = text[end : match.start()]
        answer, end = _parse_literal(text, match.start())
        source = text[match.start() : end]
        prose_parts += [gap, " ".join(source.split()) if gap.rstrip(" ").endswith(":") else ""]
        if answer.is_cut_off and any(other.startswith(source.rstrip()) for other in sources):
            answer = replace(answer, value=None)  # The model was repeating itself.
        is_adjacent = bool(runs) and not gap.strip(" \t\r\n,")
        if not (is_adjacent and isinstance(answer.value, Node) and _is_node(runs[-1][0])):
            runs.append([])
        # A lone object that is repeated without a comma is a repeated answer.
        if not (len(runs[-1]) == 1 and source == sources[-1] and "," not in gap):
            runs[-1].append(answer)
        sources.append(source)
    return list(map(_join_run, runs)), "".join([*prose_parts, text[end:]])


def _is_node(answer: Answer) -> bool:
    return isinstance(answer.value, Node)


def _join_run(run: list[Answer]) -> Answer:
    if len(run) == 1:
        return run[0]
    is_repaired = any(answer.is_repaired for answer in run)
    return replace(run[-1], value=[answer.value for answer in run], is_repaired=is_repaired)


def _parse_literal(text: str, start: int) -> tuple[Answer, int]:
    """`repair_literal` finds the end. If the literal is well formed, `json` or `ast` reads it."""
    answer, end = repair_literal(text, start)
    parse = parse_python if answer.syntax == "calls" else _DECODER.decode
    # They get a slice, because an error costs them time in proportion to its position.
    with suppress(ValueError, RecursionError):
        answer = Answer(parse(text[start:end]), answer.syntax)
    return answer, end


def parse_embedded_literal(text: str) -> Answer | None:
    """Parse a string value, if all of it is a list, an object or a sequence of calls."""
    if not _LITERAL_START.match(text):
        return None
    answers, prose = parse_literals(text)
    return None if prose.strip(", \n") else _join_run(answers)
