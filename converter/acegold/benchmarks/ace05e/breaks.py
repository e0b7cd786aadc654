"""Where DyGIE++ forces a sentence to start, and where it lets the parser choose."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from acegold.benchmarks.ace05e.patches import SentenceStartPatch
from acegold.benchmarks.ace05e.spacy2.parser import ParserInput

_NEVER_FINAL = frozenset({",", "_", ";", "...", ":", "(", ")", '"'})
_CONJUNCTIONS = frozenset({"and", "but"})
_FULL_STOPS = frozenset({".", "?", "!"})


def constrain_sentence_starts(
    words: Sequence[str], patches: Sequence[SentenceStartPatch]
) -> ParserInput:
    """Find the tokens, white space among them, that must or may start a sentence."""
    forced, choices = [], []
    for index in range(1, len(words)):
        if _may_precede_start(words[index - 1]) and not words[index].isspace():
            starts = _decide_sentence_start(words, index, patches)
            if starts:
                forced.append(index)
            elif starts is None:
                choices.append(index)
    return ParserInput(words, forced, choices)


def _decide_sentence_start(
    words: Sequence[str], index: int, patches: Sequence[SentenceStartPatch]
) -> bool | None:
    """None defers to the parser. Where rules disagree, the first one here wins."""
    # As in the script, the token before the first is the last.
    second_previous, previous, word = words[index - 2], words[index - 1], words[index]
    if "--" in word or (word in _CONJUNCTIONS and previous not in _FULL_STOPS):
        return False
    for patch in patches:
        if word == patch.word and patch.after in ((), (second_previous, previous)):
            return patch.forced
    if "\n" in previous:
        return previous != "\n"
    if previous == "-" and not (_is_space_or_mark(second_previous) or _is_space_or_mark(word)):
        return False
    if index > 1 and second_previous == "," and previous.isspace():
        return False
    return None


@lru_cache(2**16)
def _may_precede_start(word: str) -> bool:
    return _is_space_or_mark(word) and word not in _NEVER_FINAL and "--" not in word


def _is_space_or_mark(word: str) -> bool:
    return word.isspace() or all(unicodedata.category(char)[0] == "P" for char in word)
