"""A parser for malformed JSON and Python literals, which reads each character a bounded number
of times.

It accepts any quotes or none, unescaped quotes, comments, missing or extra commas, mismatched
brackets and a missing end.
"""

import json
import re
from dataclasses import dataclass, field

from acegold.formats.replies.calls import make_call_node
from acegold.formats.replies.values import Answer, Pair, Value, make_node

# Brackets that are nested deeper are ignored, which bounds the recursion of later stages.
_MAX_DEPTH = 40
_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_CONSTANTS: dict[str, Value] = {"null": None, "None": None, "true": True, "false": False}
CLASS_NAME = r"[A-Za-z][\w.-]{0,60}+"
# A quote ends its string only before a delimiter, another string or a comment.
_AFTER_STRING = r"""(?=[ \t]*+(?:[,:\]})\r\n]|/[/*]|\Z)|[ \t]++(?:["'#]|\w++=))"""
_STRING = "|".join(
    # A short string without inner quotes can span lines. Any other ends with its line.
    rf"{start}(?:[^{start}{end}\\]|\\.){{0,300}}+{end}(?=\s*+[,\]}})])"
    rf"|{start}(?:[^{end}\\\n]|\\.|{end}(?!{_AFTER_STRING}))*+{end}?"
    for start, end in ('""', "''", "“”")
)
_TOKEN = re.compile(
    rf"""\s*+(?:(?P<string>{_STRING})
    |(?P<closer>[\]}})])
    |(?P<comma>,)
    |(?P<colon>[:=])
    |(?P<opener>[\[{{]|(?:{CLASS_NAME})?\()
    |(?P<comment>(?://|\#\s)[^\n]*+|/\*.*?(?:\*/|\Z))
    |(?P<fence>```)
    |(?P<word>(?:[^\[\]{{}}(),:="\n`]|(?<=\w):(?=[A-Z\d]))++|.))""".replace("\n    |", "|"),
    re.DOTALL,
)
_NUMBER = re.compile(r"-?\d{1,18}(\.\d+)?", re.ASCII)
_ESCAPE = re.compile(r"""(?:\\u[0-9a-fA-F]{4})+|\\[nrt]|\\(["'\\/_])""")


@dataclass(slots=True)
class _Container:
    """An open bracket. `opener` includes the class name of a call."""

    opener: str
    pairs: list[Pair] = field(default_factory=list)
    pending_key: str | None = None

    def add_value(self, value: Value) -> None:
        self.pairs.append((self.pending_key or "", value))
        self.pending_key = None

    def use_last_value_as_key(self) -> None:
        if self.pending_key is None and self.pairs:
            key, value = self.pairs[-1]
            if not key and isinstance(value, str | int):
                self.pairs.pop()
                self.pending_key = str(value)

    def to_value(self, *, is_truncated: bool) -> Value:
        if class_name := self.opener[:-1]:
            return make_call_node(class_name, self.pairs, is_truncated=is_truncated)
        if self.opener == "{" or any(key for key, _ in self.pairs):
            return make_node(self.pairs, is_truncated)
        return [value for _, value in self.pairs]


def repair_literal(text: str, start: int) -> tuple[Answer, int]:
    """Parse the bracket or call at `text[start]`. Return it and the index after its end."""
    root = _Container("[")
    stack = [root]
    syntax = "json"
    position = start
    is_cut_off = False

    def close_containers(depth: int) -> None:
        while len(stack) > depth:
            container = stack.pop()
            if is_cut_off and container.opener == "{":
                container.use_last_value_as_key()  # A key whose colon is missing
            stack[-1].add_value(container.to_value(is_truncated=is_cut_off))

    while not root.pairs:
        token = _TOKEN.match(text, position)
        if token is None or token.lastgroup is None:
            is_cut_off = True
            close_containers(1)
            break
        source, position = token[token.lastgroup], token.end()
        match token.lastgroup:
            case "string" if _is_closed(source):
                stack[-1].add_value(_unescape(source[1:-1]))
            case "string" if position < len(text):
                stack[-1].add_value(_unescape(source[1:].rstrip(", \r")))
            case "word" if position < len(text):
                stack[-1].add_value(_parse_word(source.strip()))
            case "colon":
                stack[-1].use_last_value_as_key()
            case "comma" if stack[-1].pending_key is not None:
                stack[-1].add_value(None)
            case "opener" if len(stack) <= _MAX_DEPTH:
                syntax = "calls" if len(source) > 1 else syntax
                if _starts_next_element(stack, source):
                    close_containers(len(stack) - 1)
                stack.append(_Container(source))
            case "closer":
                close_containers(_find_opener_depth(stack, source))
            case "fence":
                close_containers(1)
    return Answer(root.pairs[0][1], syntax, is_repaired=True, is_cut_off=is_cut_off), position


def _starts_next_element(stack: list[_Container], opener: str) -> bool:
    """Whether `opener` follows an object in a list that lacks its closing brace."""
    container = stack[-1]
    is_key_expected = bool(container.pairs) and container.pending_key is None
    return opener == container.opener == "{" and is_key_expected and len(stack) > 2


def _find_opener_depth(stack: list[_Container], closer: str) -> int:
    """The index in `stack` of the container that `closer` ends.

    That is the innermost one of its kind among the last two, or else the last.
    """
    last = len(stack) - 1
    depths = (depth for depth in (last, last - 1) if depth > 0)
    return next((depth for depth in depths if _CLOSERS[stack[depth].opener[-1]] == closer), last)


def _is_closed(source: str) -> bool:
    body = source[1:-1]
    is_escaped = (len(body) - len(body.rstrip("\\"))) % 2
    return len(source) > 1 and source[-1] == source[0].replace("“", "”") and not is_escaped


def _unescape(source: str) -> str:
    return _ESCAPE.sub(lambda escape: escape[1] or json.loads(f'"{escape[0]}"'), source)


def _parse_word(word: str) -> Value:
    if number := _NUMBER.fullmatch(word):
        return float(word) if number[1] else int(word)
    return _CONSTANTS.get(word, word)
