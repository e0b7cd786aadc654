"""What chat models write when no syntax is set: tables, lines of "key: value" and XML."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from acegold.formats.replies.keys import KeyKind, TaskName, classify_key, find_key_task
from acegold.formats.replies.labels import is_placeholder, resolve_event_type
from acegold.formats.replies.values import Answer, Pair, Value, make_node

_EMPHASIS = re.compile(r"\*\*|__|`+")
_LINE_PREFIX = re.compile(r"\A[\s>#*+•-]*+(?:\d{1,3}[.)]\s)?")
_KEY = r"""["']?([A-Za-z][\w .-]{0,40}+(?::[A-Z][\w-]{1,30}+(?=:))?)(?:\([\w ]{1,20}\))?["']?"""
_KEY_AND_VALUE = re.compile(rf"{_KEY} ?[:=](.*)")
_NEXT_KEY = re.compile(rf"(?:[,;(]|\] ?\[) ?(?={_KEY}:)")
_BRACKETED_KEY = re.compile(r"\A\[([\w .-]{1,40})\]:? ")
_TABLE_RULE = re.compile(r"[\s|:-]*+")
_LIST_SEPARATOR = re.compile(r"[,;] (?![^()]{0,60}+\))|(?<=\)) and ")
_TEXT_AND_ROLE = re.compile(r"([^()]++)\(([\w -]{1,30})\)\.?")
_TAG = re.compile(r"<(/?)(\w{1,40}+)([^<>]{0,500}+)>")
_ATTRIBUTE = re.compile(r'\b(\w++)="([^"]*+)"')
# An event type and its trigger, in either order, with a dash, a colon or parentheses
_TYPE_AND_TRIGGER = re.compile(r"([^:(]{1,60}?) ?(?::|\(| [-–—] )([^:()]{1,60}?)\)?")
_TYPE_NAME = re.compile(r" ?[A-Z][\w.-]*+")
_MAX_KEY_WORDS = 3


def parse_markdown(text: str) -> Answer:
    """The records in the tables and the labelled lines of `text`."""
    lines = [line.strip() for line in _EMPHASIS.sub("", _convert_xml(text)).splitlines()]
    lines = list(filter(None, lines))
    # The last row of a table lacks the closing bar that the row before it has.
    is_cut_off = len(lines) > 1 and lines[-2][-1] == lines[-1][0] == "|" != lines[-1][-1]
    builder = _RecordBuilder()
    for is_table, group in groupby(
        lines[:-1] if is_cut_off else lines, key=lambda line: "|" in line
    ):
        if is_table:
            _add_table(builder, list(group))
        else:
            for key, value in (pair for line in group for pair in _split_line(line)):
                builder.add_pair(key, value)
    return Answer(builder.build_records(), "markdown", is_cut_off=is_cut_off)


def _convert_xml(text: str) -> str:
    """Write each attribute and each element of `text` as a line of "key: value"."""

    def convert_tag(tag: re.Match[str]) -> str:
        attributes = "".join(f"\n{key}: {value}" for key, value in _ATTRIBUTE.findall(tag[3]))
        return "\n" if tag[1] else f"{attributes}\n{tag[2]}: "

    return _TAG.sub(convert_tag, text) if "</" in text or "/>" in text else text


def _clean_value(text: str) -> str:
    text = text.strip().rstrip(",;")
    is_quoted = len(text) > 1 and text[0] in "\"'“" and text.rstrip(".")[-1:] in "\"'”"
    if is_quoted:
        return text.rstrip(".")[1:-1]
    # A full stop ends the line, unless the text is an abbreviation such as U.S.
    return text.removesuffix(".") if text.count(".") == 1 and _is_phrase(text) else text


def _split_line(line: str) -> Iterator[tuple[str, str]]:
    """Each "key: value" of `line`. A list item without a key has the key ""."""
    is_list_item = _LINE_PREFIX.sub("", line) != line
    line = _BRACKETED_KEY.sub(r"\1: ", _LINE_PREFIX.sub("", line).strip())
    if line.startswith("["):
        line = line[1:].removesuffix("]")
    if pairs := _split_event_line(line.removesuffix(".")):
        yield from pairs
        return
    start = 0
    for separator in _NEXT_KEY.finditer(line.partition("{")[0]):
        key = separator[1]
        if (
            classify_key(key) is not KeyKind.UNKNOWN
            or _identifies_event(key)
            or resolve_event_type(key)
        ):
            yield _split_pair(line[start : separator.start()])
            start = separator.end()
    key, value = _split_pair(line[start:])
    if key or is_list_item:
        yield key, value


def _split_event_line(line: str) -> list[tuple[str, str]]:
    """The types and triggers of "Life.Die, Life.Injure", "Die - killed" or "killed (Die)"."""
    names = line.split(",")
    are_labels = all(resolve_event_type(name) or _TYPE_NAME.fullmatch(name) for name in names)
    if are_labels and any(map(resolve_event_type, names)):
        return [("type", name.strip()) for name in names]
    if match := _TYPE_AND_TRIGGER.fullmatch(line):
        first, second = map(_clean_value, match.groups())
        if resolve_event_type(first):
            return [(first, second)]
        is_text = classify_key(first) is KeyKind.UNKNOWN and not _identifies_event(first)
        if is_text and second[:1].isupper() and resolve_event_type(second):
            return [(second, first)]
    return []


def _split_pair(text: str) -> tuple[str, str]:
    if text.endswith(")") and "(" not in text:
        text = text[:-1]
    match = _KEY_AND_VALUE.fullmatch(text.strip())
    if match and len(match[1].split()) <= _MAX_KEY_WORDS:
        return match[1].strip(), _clean_value(match[2])
    return "", _clean_value(text)


def _add_table(builder: _RecordBuilder, lines: list[str]) -> None:
    """A row that repeats the type and trigger of the one before adds arguments to its event."""
    rows = [
        [_clean_value(cell) for cell in line.removeprefix("|").removesuffix("|").split("|")]
        for line in lines
        if not _TABLE_RULE.fullmatch(line)
    ]
    header, *body = rows or [[]]
    if all(classify_key(cell) is KeyKind.UNKNOWN for cell in header) or ":" in header[0]:
        for row in rows:  # No header: the cells are a key and a value, or each has its own key.
            for key, value in [(row[0], row[1])] if len(row) == 2 else map(_split_pair, row):
                builder.add_pair(key, value)
        return
    has_role_column = any(classify_key(key) is KeyKind.ROLE for key in header)
    previous_identity = None
    for row in body:
        cells = list(zip(header, row, strict=False))
        identity = [cell for cell in cells if _identifies_event(cell[0]) and cell[1]]
        if identity and not (has_role_column and identity == previous_identity):
            builder.start_record()
            previous_identity = identity
            for key, value in identity:
                builder.add_pair(key, value)
        other_cells = [cell for cell in cells if not _identifies_event(cell[0])]
        if has_role_column:
            builder.records[-1].arguments.append(make_node(other_cells))
        else:
            for key, value in other_cells:
                builder.add_pair(key, value)


def _identifies_event(key: str) -> bool:
    kind = classify_key(key)
    is_event_key = kind is KeyKind.UNKNOWN and find_key_task(key) is TaskName.EVENTS
    return kind in (KeyKind.TYPE, KeyKind.TRIGGER) or is_event_key


@dataclass(slots=True)
class _PartialEvent:
    pairs: dict[KeyKind, Pair] = field(default_factory=dict)
    arguments: list[Value] = field(default_factory=list)
    is_in_arguments: bool = False
    # The first of an argument's two lines, "Role: ..." and "Text: ..."
    pending_pair: Pair | None = None

    def add_argument_part(self, pair: Pair) -> None:
        pending_pair = self.pending_pair
        if self.arguments and isinstance(self.arguments[-1], str):
            pending_pair = "text", self.arguments[-1]
        if pending_pair and classify_key(pending_pair[0]) is not classify_key(pair[0]):
            self.arguments[-1] = make_node([pending_pair, pair])
            self.pending_pair = None
        else:
            self.arguments.append(make_node([pair]))
            self.pending_pair = pair


class _RecordBuilder:
    """Groups pairs into events. A second type or trigger starts the next event."""

    def __init__(self) -> None:
        self.records = [_PartialEvent()]

    def start_record(self) -> None:
        self.records.append(_PartialEvent())

    def add_pair(self, key: str, value: str) -> None:
        kind, record = classify_key(key), self.records[-1]
        # In a list of arguments, a coarse type such as Personnel is an invented role.
        is_invented_role = (
            record.is_in_arguments and value and resolve_event_type(key) == key and "." not in key
        )
        if is_invented_role:
            record.arguments.append(make_node([("role", key), ("text", value)]))
        elif kind is KeyKind.ROLE_NAME:  # Sentence is a role only among the arguments.
            if not resolve_event_type(key) or (record.is_in_arguments and _is_phrase(value)):
                record.arguments.append(make_node([(key, value)]))
        elif resolve_event_type(key):
            self.set_field(KeyKind.TYPE, "type", key)
            self.set_field(KeyKind.TEXT, "text", value)
        elif _identifies_event(key) and value:
            is_type = kind is KeyKind.UNKNOWN and resolve_event_type(value)
            self.set_field(KeyKind.TYPE if is_type else kind, key, value)
        elif kind is KeyKind.ARGUMENTS:
            record.is_in_arguments = True
            record.arguments += [] if is_placeholder(value) else _split_list(value)
        elif kind in (KeyKind.ROLE, KeyKind.TEXT) and value and not _is_echo(key, record):
            record.add_argument_part((key, value))
        elif kind is KeyKind.MODALITY:
            self.set_field(kind, key, value)
        elif kind is KeyKind.UNKNOWN and record.is_in_arguments and _is_phrase(value):
            record.arguments.append(make_node([(key, value)]) if key else _parse_argument(value))

    def set_field(self, kind: KeyKind, key: str, value: str) -> None:
        record = self.records[-1]
        if kind in record.pairs or (record.is_in_arguments and kind is KeyKind.UNKNOWN):
            self.start_record()
            # Two triggers under one type
            if kind is KeyKind.TRIGGER and next(iter(record.pairs)) is KeyKind.TYPE:
                self.records[-1].pairs[KeyKind.TYPE] = record.pairs[KeyKind.TYPE]
        if value:
            self.records[-1].pairs[kind] = key, value

    def build_records(self) -> list[Value]:
        return [
            make_node([*record.pairs.values(), ("arguments", record.arguments)])
            for record in self.records
            if record.pairs.keys() - {KeyKind.UNKNOWN} or record.arguments
        ]


def _is_echo(key: str, record: _PartialEvent) -> bool:
    """Whether `key` is a `Text` that belongs to no argument."""
    return key.lower() == "text" and not (record.is_in_arguments or record.pending_pair)


def _split_list(value: str) -> list[Value]:
    is_literal = value[:1] in "[{"
    return [value] if is_literal else list(map(_parse_argument, _LIST_SEPARATOR.split(value)))


def _parse_argument(text: str) -> Value:
    """A text, with its role if that follows in parentheses."""
    if match := _TEXT_AND_ROLE.fullmatch(text):
        return make_node([("role", match[2]), ("text", _clean_value(match[1]))])
    return _clean_value(text)


def _is_phrase(text: str) -> bool:
    """Whether `text` can be an argument, and is not a sentence of the prose around the answer."""
    return bool(text) and not (text.endswith((".", ":", "!", "?")) and len(text.split()) > 4)
