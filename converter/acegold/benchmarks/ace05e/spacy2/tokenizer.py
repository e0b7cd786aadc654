"""Split text into tokens as spaCy 2.0.18 does. White space other than one space is a token too.

spaCy caches how it split each chunk, and also looks up there what is left of a chunk once its
affixes are removed. That cannot make the tokens depend on earlier text: what is left has no
affix, so it is split the same way alone.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from acegold.benchmarks.ace05e.spacy2.rules import TokenizerRules

# A chunk, and the one space after it that belongs to no token.
_CHUNK = re.compile(r"(\S+) ?|(\s+)")
_CACHED_CHUNKS = 2**16
# No suffix pattern reads further back than this, but for the one for a run of full stops.
_MAX_SUFFIX_CONTEXT = 8


class Spacy2Tokenizer:
    """The model's rules, with `whole_words` added as special cases of one token."""

    def __init__(self, rules: TokenizerRules, whole_words: Iterable[str]) -> None:
        self._rules = rules
        self._special_cases = {
            string: tuple(text for text, _ in tokens)
            for string, tokens in rules.special_cases.items()
        }
        self._special_cases.update((word, (word,)) for word in whole_words)
        self._split_chunk_cached = lru_cache(_CACHED_CHUNKS)(self._split_chunk)

    def __call__(self, text: str) -> tuple[list[str], list[int]]:
        """The tokens, and the offset of each."""
        words, starts = [], []
        for chunk in _CHUNK.finditer(text):
            start = chunk.start()
            for word in self._split_chunk_cached(chunk[1] or chunk[2]):
                words.append(word)
                starts.append(start)
                start += len(word)
        return words, starts

    def _split_chunk(self, chunk: str) -> tuple[str, ...]:
        if chunk in self._special_cases:
            return self._special_cases[chunk]
        if chunk.isascii() and chunk.isalpha():  # No pattern matches, and most chunks are such.
            return (chunk,)
        prefixes, core, suffixes = self._strip_affixes(chunk)
        return tuple(filter(None, (*prefixes, *self._split_core(core), *reversed(suffixes))))

    def _strip_affixes(self, core: str) -> tuple[list[str], str, list[str]]:
        """Strip one prefix and one suffix at a time, down to a special case, a URL or a word."""
        prefixes: list[str] = []
        suffixes: list[str] = []
        while core and core not in self._special_cases and not self._is_url(core):
            prefix = match[0] if (match := self._rules.prefix.match(core)) else ""
            suffix = (
                match[0] if (match := self._rules.suffix.search(_get_suffix_window(core))) else ""
            )
            if prefix and core.removeprefix(prefix) in self._special_cases:
                suffix = ""
            elif suffix and core.removesuffix(suffix) in self._special_cases:
                prefix = ""
            elif len(prefix) + len(suffix) > len(core):
                suffix = ""
            if not prefix and not suffix:
                break
            prefixes.append(prefix)
            suffixes.append(suffix)
            core = core[len(prefix) : len(core) - len(suffix)]
        return prefixes, core, suffixes

    def _split_core(self, core: str) -> Iterable[str]:
        if core in self._special_cases:
            return self._special_cases[core]
        if self._is_url(core):
            return (core,)
        pieces, start = [], 0
        for infix in self._rules.infix.finditer(core):
            if infix.start() > 0:
                pieces += [core[start : infix.start()], infix[0]]
                start = infix.end()
        return (*pieces, core[start:])

    def _is_url(self, text: str) -> bool:
        return "." in text and self._rules.url.match(text) is not None


def _get_suffix_window(text: str) -> str:
    """All that a suffix can depend on. Searching the rest is slow in a long run of marks."""
    return text[max(0, len(text.rstrip(".")) - _MAX_SUFFIX_CONTEXT) :]
