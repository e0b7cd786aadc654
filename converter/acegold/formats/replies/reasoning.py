"""Removal of a model's reasoning from its reply."""

import re

_TAG_NAMES = ("think", "thinking", "thought", "reason", "reasoning", "seed:think")
# Each row has the patterns that open and close a block of reasoning.
_MARKERS = (
    *((f"<{name}>", f"</{name}>") for name in _TAG_NAMES),
    (r"\[think\]", r"\[/think\]"),
    # gpt-oss, decoded with its special tokens and without them
    (r"<\|channel\|>(?:analysis|commentary)", r"<\|channel\|>final"),
    (r"\Aanalysis(?![\s:])", "assistantfinal"),
)
_ANY_MARKER = re.compile(
    "(?=[<\\[a])(?:{})".format("|".join(f"({start})|({end})" for start, end in _MARKERS)),
    re.IGNORECASE,
)
_END_MARKERS = [re.compile(end, re.IGNORECASE) for _, end in _MARKERS]


def remove_reasoning(reply: str) -> tuple[str, bool]:
    """Return the text outside reasoning blocks, and whether the last block is unclosed."""
    parts: list[str] = []
    position = 0
    while marker := _ANY_MARKER.search(reply, position):
        row_index, is_end_marker = divmod((marker.lastindex or 1) - 1, 2)
        # An end marker comes first where the chat template put the start marker in the prompt.
        if not (is_end_marker and position == 0):
            parts.append(reply[position : marker.start()])
        end_marker = (
            marker if is_end_marker else _END_MARKERS[row_index].search(reply, marker.end())
        )
        if end_marker is None:
            return "\n".join(parts), True
        position = end_marker.end()
    return "\n".join([*parts, reply[position:]]), False
