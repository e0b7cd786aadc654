"""The words of a phrase. In English, hyphens and apostrophes inside a word do not break it."""

import regex
from msgspec import Struct
from msgspec.structs import replace

from acegold.heads.lexicon import ABBREVIATIONS, FILLERS, NAME_SUFFIXES, NUMBERS

_TOKEN = regex.compile(
    r"""
    (?P<word> (?-i: [A-Za-z]++ ) (?! [^\x20] ) )  # A fast path for the commonest case.
    | (?P<false_start> \b (?P<start> \p{L}{1,12} ) - (?= \s+ (?P=start) ) )
    | (?P<clitic>
        (?<=[\p{L}\p{N}]\.?\s?) (?P<ending> ['’‘`] (?:s|re|ve|ll|d|m) (?![\w'’]|-\w) )
        | (?<=s) ['’] (?!\w)
    )
    | (?P<word>
        ^ ['’] s $ | w/ (?!\w) | \d{1,3} 0 ['’] s \b
        | \p{L}{3,} (?= /\p{L}{3} )
        | (?: [\p{Sc}\#] (?=\d) )? [\p{L}\p{N}] \w*
        (?: (?: [-‐‑&/@] | \.-? | :// | (?<=\d) [,:] (?=\d) | (?!(?&ending)) ['’] ) \w+ )*
        (?: \. (?!\.) | (?<=\d) % )?
    )
    | -{2,} | [^\s\x1c-\x1f]
    """,
    regex.VERBOSE | regex.IGNORECASE,
)
# A letter or a digit. A modifier, such as the stroke that stretches Arabic words, starts no word.
LETTER = regex.compile(r"[\p{L}\p{N}--\p{Lm}]", regex.V1)
WORD = regex.compile(rf"{LETTER.pattern}\w*", regex.V1)
_NUMBER = regex.compile(r"\p{Sc}?\d[\d.,:/-]*(?:k|m|bn)?")
# A longer upper-case phrase is lower-cased, since its capitals do not mark names.
_MAX_DATELINE_WORD_COUNT = 2
# No model reads further into a phrase than this many words, which bounds time and memory.
MAX_WORD_COUNT = 60
_DOUBLE_QUOTES = frozenset('"“”')
_QUOTES = frozenset("\"'`“”‘’«»*_")
_BRACKET = regex.compile(r"(?P<opener>[(\[（【])|[)\]）】]")


class Word(Struct, frozen=True):
    """A token by its offsets in the phrase. `kind` is `word`, `clitic` (`'s`) or `mark`.

    `is_lexical` means that `kind` is `word`, and `is_quoted` that it is inside double quotes.
    """

    text: str
    lower: str
    start: int
    end: int
    kind: str
    is_lexical: bool
    is_capitalised: bool
    is_quoted: bool

    @property
    def is_numeral(self) -> bool:
        return self.lower in NUMBERS or _NUMBER.fullmatch(self.text) is not None

    @property
    def is_name_suffix(self) -> bool:
        return self.lower.removesuffix(".") in NAME_SUFFIXES


def split_words(text: str) -> list[Word]:
    """Tokenize `text`, from its first word to its last. The result is empty if it has no word.

    Quotation marks, hesitations, false starts ("th- the") and parentheticals are dropped,
    unless no word would remain.
    """
    tokens = []
    quoted = False
    for match in _TOKEN.finditer(mask_parentheticals(text)):
        form, kind = match[0], match.lastgroup or "mark"
        lower = form.lower()
        quoted ^= form in _DOUBLE_QUOTES
        tokens.append(Word(form, lower, *match.span(), kind, kind == "word", form != lower, quoted))
    words = _trim_marks([token for token in tokens if not _is_noise(token)]) or _trim_marks(tokens)
    if text.isupper() and len(words) > _MAX_DATELINE_WORD_COUNT:
        words = [replace(word, text=word.lower, is_capitalised=False) for word in words]
    if words and _ends_sentence(last := words[-1]):
        words[-1] = replace(last, text=last.text[:-1], lower=last.lower[:-1], end=last.end - 1)
    return words


def mask_parentheticals(text: str) -> str:
    """Replace the bracketed parts of `text` with spaces, unless no word would remain."""
    segments = []
    depth = start = 0
    for bracket in _BRACKET.finditer(text):
        segment = text[start : bracket.start()]
        segments.append((" " * len(segment) if depth else segment) + " ")
        depth = depth + 1 if bracket["opener"] else max(depth - 1, 0)
        start = bracket.end()
    if not segments:
        return text
    masked_text = "".join(segments) + ("" if depth else text[start:])
    return masked_text if WORD.search(masked_text) else text


def _is_noise(token: Word) -> bool:
    is_quote = token.kind == "mark" and token.text in _QUOTES
    return is_quote or token.kind == "false_start" or token.text in FILLERS


def _trim_marks(tokens: list[Word]) -> list[Word]:
    lexical_indices = [index for index, token in enumerate(tokens) if token.is_lexical]
    return tokens[lexical_indices[0] : lexical_indices[-1] + 1] if lexical_indices else []


def _ends_sentence(word: Word) -> bool:
    """Whether a last word has a full stop that is no part of it, unlike that of "U.S." or "Jr."."""
    stem = word.lower[:-1]
    return word.text[-1] == "." and not ("." in stem or len(stem) == 1 or stem in ABBREVIATIONS)
