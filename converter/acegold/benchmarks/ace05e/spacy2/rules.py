"""The tokeniser's patterns and special cases, read from the model."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import regex
from msgspec import msgpack

# The attribute numbers that key a special case's tokens in the model's file.
_TEXT, _NORM = 65, 67

type SpecialCase = tuple[tuple[str, str | None], ...]
"""The tokens that a string is split into, each with the norm that it is given, if any."""


@dataclass(frozen=True, slots=True)
class TokenizerRules:
    prefix: regex.Pattern[str]
    suffix: regex.Pattern[str]
    infix: regex.Pattern[str]
    url: regex.Pattern[str]
    special_cases: Mapping[str, SpecialCase]


def read_rules(model: Path) -> TokenizerRules:
    stored = msgpack.decode((model / "tokenizer").read_bytes())
    prefix, suffix, infix, url = (
        regex.compile(stored[name], regex.VERSION1)
        for name in ("prefix_search", "suffix_search", "infix_finditer", "token_match")
    )
    special_cases = _list_later_special_cases()
    for string, tokens in stored["exceptions"].items():
        special_cases[string] = tuple((token[_TEXT], token.get(_NORM)) for token in tokens)
    return TokenizerRules(prefix, suffix, infix, url, special_cases)


def _list_later_special_cases() -> dict[str, SpecialCase]:
    """The 18 that spaCy gained between the model's release and 2.0.18."""
    cases: dict[str, SpecialCase] = {}
    for apostrophe in ("", "'", "’"):
        for verb in ("would", "Would"):
            cases[f"{verb}{apostrophe}ve"] = ((verb, "would"), (f"{apostrophe}ve", None))
        for stem in ("lovin", "Lovin", "havin", "Havin"):
            cases[stem + apostrophe] = ((stem + apostrophe, f"{stem.lower()}g"),)
    return cases
