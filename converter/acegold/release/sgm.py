"""Read a source file: delete its tags, decode its references, and undo its hard wrapping.

The file is not well-formed XML, so no XML parser can read it.
"""

import html
import re
from collections.abc import Iterator
from html.entities import html5

from acegold.core.records import Block, Record, Shift, SourceText
from acegold.release.findings import ReadLog
from acegold.release.offsets import map_raw_range, trim_range

MAX_NESTING = 256

# A quoted value may contain `>`. A `<` that opens no tag, as in `1 < 2`, is text.
_TAG = re.compile(
    r"""<(?P<closing>/?)(?P<name>[A-Za-z][\w:.-]*+)
        (?: (?:\s++[\w:.-]++\s*+=\s*+"[^"]*+")++\s*+/?> | [^<>]*+> )
      | <[!?][^<>]*+>""",
    re.VERBOSE,
)
_SECTIONS = {
    **dict.fromkeys(("DOC", "DOCID", "DOCTYPE", "DATETIME", "ENDTIME"), "header"),
    **dict.fromkeys(("BODY", "TEXT", "TURN", "POST"), "body"),
    **{tag: tag.lower() for tag in ("HEADLINE", "SPEAKER", "POSTER", "POSTDATE", "SUBJECT")},
}
_KNOWN_TAGS = {*_SECTIONS, "QUOTE"}
_PARAGRAPH_BREAK = re.compile(r"(\n[^\S\n]*+\n)")
_REFERENCE = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6}|[A-Za-z][A-Za-z0-9]{0,31});")
# Ideographs, with the punctuation and full-width forms that are written among them.
_CHINESE = (
    "[\u2e80-\u2fdf\u3001-\u303f\u3400-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff01-\uffef"
    "\U00020000-\U0003ffff]"
)
_CHINESE_MARK = "[·—‘’“”…]"
_EDIT = re.compile(
    rf"{_REFERENCE.pattern}"
    rf"|\n(?<={_CHINESE}\n)(?={_CHINESE}|{_CHINESE_MARK})|\n(?<={_CHINESE_MARK}\n)(?={_CHINESE})"
)


class _Field(Record, frozen=True):
    """The raw text between two structural tags. `turn` numbers the turn or post around it."""

    raw: str
    section: str
    turn: int


def read_sgm(source: str, log: ReadLog) -> SourceText:
    """The file's text, its blocks, and the shifts between its raw and decoded text."""
    fields = list(_split_fields(source, log))
    raw = "".join(field.raw for field in fields)

    parts = []
    paragraphs = []
    offset = 0
    for field in fields:
        for part in _PARAGRAPH_BREAK.split(field.raw):
            if stripped := part.strip():
                start = part.index(stripped[0])
                end = start + len(stripped)
                paragraphs.append((offset + start, offset + end, field))
                part = part[:start] + stripped.replace("\n", " ") + part[end:]
            parts.append(part)
            offset += len(part)
    text, shifts = _apply_edits(raw, "".join(parts))

    blocks = []
    speakers: dict[int, str] = {}
    for raw_start, raw_end, field in paragraphs:
        start, end = trim_range(text, *map_raw_range(shifts, raw_start, raw_end))
        if start < end:
            if field.section in ("speaker", "poster"):
                speakers[field.turn] = text[start:end]
            blocks.append(Block(start, end, field.section, speakers.get(field.turn)))
    return SourceText(source, raw, text, shifts, tuple(blocks))


def decode_references(text: str) -> str:
    """`text` with each character reference replaced by its character."""
    return _REFERENCE.sub(lambda match: _decode_reference(match[0]), text)


def describe_markup(source: SourceText, raw_start: int, raw_end: int) -> str:
    """Describe the markup of a raw range, which may explain a drift. No text is included."""
    start, end, tag_length = raw_start, raw_end, 0
    for tag in _TAG.finditer(source.sgm):
        raw_offset = tag.start() - tag_length
        tag_length += len(tag[0])
        start += len(tag[0]) * (raw_offset < raw_start)
        end += len(tag[0]) * (raw_offset <= raw_end)
    raw = source.raw[raw_start:raw_end]
    markup = {"tags": _TAG.finditer(source.sgm, start, end), "references": _REFERENCE.finditer(raw)}
    lengths = {name: [len(match[0]) for match in matches] for name, matches in markup.items()}
    parts = [f"{name} of lengths {values[-10:]}" for name, values in lengths.items() if values]
    parts.append(f"{len(raw)} characters ({len(raw.encode())} bytes) outside tags")
    first, last = (source.sgm.count("\n", 0, offset) + 1 for offset in (start, end))
    return f"lines {first}-{last} of the source file have {', '.join(parts)}"


def _decode_reference(reference: str) -> str:
    # html.unescape alone would read `&notice;` as `&not` and `ice;`.
    is_known = reference[1] == "#" or reference[1:] in html5
    character = html.unescape(reference) if is_known else ""
    return character if len(character) == 1 else reference


def _split_fields(source: str, log: ReadLog) -> Iterator[_Field]:
    open_tags: list[str] = []
    has_unknown_tags = False
    parts: list[str] = []
    position = turn = 0

    def build_field() -> _Field:
        return _Field("".join(parts), _SECTIONS[open_tags[-1]] if open_tags else "body", turn)

    for tag in _TAG.finditer(source):
        parts.append(source[position : tag.start()])
        position = tag.end()
        name = (tag["name"] or "").upper()
        if name not in _KNOWN_TAGS:
            if not has_unknown_tags:
                line = source.count("\n", 0, tag.start()) + 1
                message = f"The source file has unknown tags, first on line {line}. They count 0."
                log.add_finding("unknown-tag", None, message)
            has_unknown_tags = True
            if "\n" not in source[tag.start() - 1 : tag.start()] + source[position : position + 1]:
                continue  # Markup within a line does not end a paragraph.
        yield build_field()
        parts.clear()
        turn += name in ("TURN", "POST", "TEXT")
        if tag["closing"] and name in open_tags:
            while open_tags.pop() != name:
                pass
        elif name in _SECTIONS and not tag["closing"] and not tag[0].endswith("/>"):
            open_tags.append(name)
            if len(open_tags) > MAX_NESTING:
                log.add_damage(None, f"its tags nest more than {MAX_NESTING} deep")
                log.raise_if_damaged()
    parts.append(source[position:])
    yield build_field()
    if "DOC" in open_tags:
        last_line = source.rstrip().count("\n") + 1
        log.add_damage(f"line {last_line}", "the file is truncated: it has no </DOC>")
    elif not source.strip():
        log.add_damage(None, "the file is empty")


def _apply_edits(raw: str, unwrapped: str) -> tuple[str, tuple[Shift, ...]]:
    """Apply the edits that change offsets. `unwrapped` has a space for each lone line break."""
    parts = []
    shifts = []
    position = length = 0
    for edit in _EDIT.finditer(raw):
        source = edit[0]
        replacement = "" if source == "\n" else _decode_reference(source)
        if replacement == source or unwrapped[edit.start()] == "\n":
            continue
        parts += [unwrapped[position : edit.start()], replacement]
        start = length + edit.start() - position
        length, position = start + len(replacement), edit.end()
        shifts.append(Shift(start, length, edit.start(), source))
    return "".join(parts) + unwrapped[position:], tuple(shifts)
