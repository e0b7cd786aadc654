"""Where sentences start inside a paragraph, judged from the text alone.

A stop is a run of sentence punctuation with the quotes, brackets, footnote marks and smileys that
trail it. Whether a sentence ends there depends on the kind of stop, the token that contains it and
the word that follows. A missing capital counts as a cue only in a sentence that began with one,
so lower-case transcripts and careless posts need no separate mode.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import islice

from acegold.segmentation.lexicon import LEADING, OPENERS, REPORTING, STRONG_OPENERS
from acegold.segmentation.tokens import SMILEY

_UNAMBIGUOUS = "。！？｡؟۔"
_MARKS = f".!?…{_UNAMBIGUOUS}"
_DASHES = "—-"
# The pattern opens with one set of characters, which lets `re` skip quickly to the next of them.
_STOP = re.compile(
    rf"""
    (?P<marks> [{_MARKS}{_DASHES}] (?:
        (?<=[{_MARKS}]) (?: [{_MARKS}] | [ ]\.(?!\w) )*+    # more marks, or a spaced ellipsis
        | (?: (?<=—) | (?<=--) ) (?=\s)                     # a dash, but not a hyphen
    ))
    (?P<closers> (?: ["'”’»)\]*」』）》】\u200e\u200f] | [ ][”»)\]] | [ ](?:"|''?)(?!\S) )*+ )
    (?: [ ]?\[\d[\d, –-]*+\] | [ ]{SMILEY} )*+
    (?P<gap> \s*+ )
    (?= \W{{0,80}}+ (?P<word> \w{{0,20}}+ ) )
    """,
    re.VERBOSE,
)
_CONTINUATIONS = frozenset(",;:，；：、،؛" + _MARKS)
_DATELINE = re.compile(r"[A-Z][A-Z.]{2}[A-Z .'-]{1,30}(?:, [\w .,]{2,40})?(?: \(\w+\))? [-_–—]+ +")
_LIST_NUMBER = re.compile(r"\W?(?:\d{1,2}(?:\.\d{1,2}){0,4}|[A-Za-z]|[IVX]{1,4}|[ivx]{1,4})")
_REPORTING_CLAUSE = re.compile(rf"(?:[\w.]{{1,20}}+ ){{0,3}}(?:{'|'.join(sorted(REPORTING))})\b")
_CAPITAL = re.compile(r"\W{0,6}+[A-Z]")
_QUOTE = re.compile('"')


def find_breaks(text: str, start: int, end: int, token_starts: Sequence[int]) -> list[int]:
    """The offsets at which the second and later sentences of `text[start:end]` start.

    Each is one of `token_starts`.
    """
    dateline = _DATELINE.match(text, start, end)
    sentence_starts = [start]
    if dateline and dateline.end() < end and text[dateline.end()].isupper():
        sentence_starts.append(dateline.end())
    opening_quotes = _find_opening_quotes(text, start, end)

    for stop in _STOP.finditer(text, sentence_starts[-1], end):
        next_start = stop.end()
        if next_start < end and next_start - 1 in opening_quotes:
            next_start -= 1
        if (
            next_start == end
            or text[next_start] in _CONTINUATIONS
            or stop.start() == sentence_starts[-1]
        ):
            continue
        if _find_token_start(token_starts, next_start) != next_start:
            continue
        stem = text[_find_token_start(token_starts, stop.start()) : stop.start()]
        if _ends_sentence(stop, stem, sentence_starts[-1]):
            sentence_starts.append(next_start)
    return sentence_starts[1:]


def _find_token_start(token_starts: Sequence[int], offset: int) -> int:
    return token_starts[bisect_right(token_starts, offset) - 1]


def _find_opening_quotes(text: str, start: int, end: int) -> set[int]:
    """In Chinese no space shows whether a straight quote opens or closes, so they are paired."""
    if text.find("。", start, end) < 0:
        return set()
    return {quote.start() for quote in islice(_QUOTE.finditer(text, start, end), 0, None, 2)}


def _ends_sentence(stop: re.Match[str], stem: str, sentence_start: int) -> bool:
    """Whether the sentence that starts at `sentence_start` ends here.

    `stem` is what precedes the stop in the same token, as "Mr" does in "Mr.".
    """
    text = stop.string
    marks, closers, gap, word = stop.groups()
    if marks[0] in _UNAMBIGUOUS or marks[-1] in _UNAMBIGUOUS:
        return "》" not in closers  # The mark is part of a title.
    if not gap:
        return not stem and _ends_without_space(stop)
    if not word:
        return False
    if marks in _DASHES:  # A speaker interrupts the sentence and starts another.
        return not closers and _is_capitalised_opener(word) and word != "I"

    # A lower-case word continues the sentence only if the sentence starts with a capital.
    continues = word[0].islower() and _CAPITAL.match(text, sentence_start) is not None
    if marks != ".":
        if closers and (continues or _REPORTING_CLAUSE.match(text, stop.end())):
            return False
        if "?" in marks or "!" in marks:
            return not continues or word in OPENERS
        return word[0].isupper() and word != "I"  # An ellipsis is most often a pause.
    if _LIST_NUMBER.fullmatch(text, sentence_start, stop.start()):
        return False
    if closers and not (stem and word.islower()):
        return not continues
    if stem:
        return not continues and _ends_after_abbreviation(stop, stem)
    return not continues or word in STRONG_OPENERS or not _follows_short_name(stop)


def _ends_after_abbreviation(stop: re.Match[str], stem: str) -> bool:
    word = stop["word"]
    is_initial = len(word) == 1 and stop.string.startswith(".", stop.end("word"))
    if stem.lower() in LEADING or is_initial:
        return False
    return word in STRONG_OPENERS or _is_capitalised_opener(word)


def _ends_without_space(stop: re.Match[str]) -> bool:
    """A stop with no space after it is usual in Chinese, common in Arabic, and otherwise a typo."""
    word = stop["word"]
    before = stop.string[stop.start() - 1]
    if _is_caseless(word[:1]):
        after_code = before.isalnum() and not _is_caseless(before)  # "3.", "No."
        return stop["marks"][-1] in "!?" or (stop["marks"] == "." and not after_code)
    return before.islower() and _is_capitalised_opener(word)


def _follows_short_name(stop: re.Match[str]) -> bool:
    """Whether a short word with a capital precedes: perhaps an abbreviation that is not listed."""
    _, space, word = stop.string[max(stop.start() - 6, 0) : stop.start()].rpartition(" ")
    return bool(space) and word.istitle()


def _is_capitalised_opener(word: str) -> bool:
    return word.istitle() and word.lower() in OPENERS


def _is_caseless(character: str) -> bool:
    return character.isalpha() and not character.islower() and not character.isupper()
