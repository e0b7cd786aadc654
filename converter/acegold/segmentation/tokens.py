"""Tokens in the manner of the Penn Treebank, as offsets into the text.

One pattern serves all three languages. Its repeats are possessive or bounded wherever a match can
fail, so that time is linear in the length of the text.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import accumulate

from acegold.segmentation.lexicon import LEADING, NUMBERING, PREFIXES, TRAILING

# `re` has no classes for marks or scripts, and `regex`, which has, takes several times as long.
# So the pattern runs on a copy of the text in which one character stands for each such class.
_MARK = "ˆ"  # a letter to `re`, so it continues a word
_IDEOGRAPH = "□"  # not a letter to `re`, so it is a token by itself

_LETTER = r"[^\W\d_]"
_WORD = r"[^\W_]"
_END = rf"(?!{_WORD})"
_CLITIC = rf"'(?i:s|m|d|re|ve|ll){_END}"
_DOMAIN = r"(?:(?:com|org|net|edu|gov|mil)(?:\.[a-z]{2})?|(?:co|ac)\.[a-z]{2})"
SMILEY = r"[:;]-?[()DP](?!\w)"
_NOT = rf"[nN]'[tT]{_END}"


def _build_alternation(words: Iterable[str]) -> str:
    """A pattern for the words, of which those in lower case match in any case."""
    ordered = [re.escape(word) for word in sorted(words)]
    any_case = "|".join(word for word in ordered if word.islower())
    return "(?:" + "|".join([f"(?ai:{any_case})", *(w for w in ordered if not w.islower())]) + ")"


# The first pattern that matches wins.
_TOKEN_PATTERNS = {
    "plain word or mark, for speed": rf"[A-Za-z]++(?=[ ,\n])|[,{_IDEOGRAPH}]|\.(?=\s)",
    "URL": r"(?ai:(?:https?|ftp)://|www\.)[A-Za-z0-9!#-/:;=?@_~]*[A-Za-z0-9/=#_]",
    "e-mail address": r"[A-Za-z0-9][A-Za-z0-9._%+-]{0,63}+@[A-Za-z0-9-]++(?:\.[A-Za-z0-9-]++)*+",
    "host name": rf"(?:[A-Za-z0-9]++\.){{1,5}}{_DOMAIN}{_END}",
    "abbreviation": rf"(?=[A-Za-z]++\.){_build_alternation(LEADING | TRAILING)}\.(?!\.\.)",
    "abbreviation before a number": rf"(?=[A-Za-z]++\. ?\d){_build_alternation(NUMBERING)}\.",
    "dotted letters": rf"{_LETTER}(?:\.{_LETTER}{_END})++(?:\.(?!\.\.))?",
    "initial": rf"(?<![\w'/&])(?![Ii]){_LETTER}\.(?!\.)",
    "clitic": rf"{_NOT}|{_CLITIC}",
    "word before n't": rf"[A-Za-z]{{1,6}}(?={_NOT})",
    "letters around an ampersand": rf"[A-Za-z]{{1,2}}&[A-Za-z]{{1,2}}{_END}",
    "date or fraction": r"\d{4}-\d\d-\d\d(?:T\d\d(?::\d\d)++)?(?!\d)|\d++(?:/\d++)++",
    "number": rf"\d++(?:[.,:．٫٬]\d++)++{_WORD}*+|'\d\ds?(?![\w'])",
    "word with a prefix": rf"{_build_alternation(PREFIXES)}-[a-z]{_WORD}*+",
    "word": rf"{_WORD}++(?:(?!{_CLITIC})'{_LETTER}{_WORD}*+)*+",
    "smiley": rf"(?<!\S){SMILEY}",
    "run of punctuation": r"\.{2,}+|[!?]++|-++|…++|—++|\*++|=++|_++|``|''",
    "any other character": r"\S",
}
_TOKEN = re.compile(rf"(?=\S)((?:{'|'.join(_TOKEN_PATTERNS.values())}){_MARK}*+)")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


def find_tokens(text: str, start: int, end: int) -> tuple[list[int], list[int]]:
    """The starts and the ends of the tokens of `text[start:end]`."""
    substring = text[start:end]
    if not substring.isascii():
        substring = _NOT_ASCII.sub(lambda match: _get_class_character(match[0]), substring)
    # Splitting gives gaps and tokens in turn, so their lengths add up to the offsets with no
    # Python-level work for each token.
    offsets = list(accumulate(map(len, _TOKEN.split(substring)), initial=start))
    return offsets[1:-1:2], offsets[2::2]


@cache
def _get_class_character(character: str) -> str:
    """The character that represents `character` in the pattern's input."""
    category = unicodedata.category(character)
    # Joiners, direction marks and soft hyphens (Cf) stay with what they follow, as marks do.
    if category[0] == "M" or category == "Cf":
        return _MARK
    if character.isalnum() and unicodedata.east_asian_width(character) == "W":
        return _IDEOGRAPH
    return "'" if character == "’" else character
