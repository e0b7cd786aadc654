"""Convert sentences between the raw text, which the original scripts index, and `Document.text`."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from copy import replace
from operator import attrgetter

from acegold.core.records import Document, Sentence, Shift, SourceDocument, SourceText
from acegold.errors import InputError
lazy from acegold.release.offsets import map_raw_range

MISREAD_TAGS = "has a < or > that the original script misreads, which shifts all that follows."

_START, _END = attrgetter("start"), attrgetter("end")


def check_raw_text(document: SourceDocument, raw: str) -> None:
    """Refuse gold for a `document` whose raw text is not `raw`, the original script's."""
    if len(raw) != len(document.source.raw):
        raise InputError(f"{document.id} {MISREAD_TAGS} Use another segmentation.")


def build_raw_sentence(
    start: int,
    end: int,
    tokens: list[str],
    token_starts: list[int],
    token_ends: list[int],
    joined: bool = False,
    cut: bool = False,
) -> Sentence:
    """A sentence with raw offsets. `map_sentences_to_text` adds its section and speaker."""
    return Sentence(start, end, "", None, tokens, token_starts, token_ends, joined, cut)


def map_ranges_to_text(
    shifts: Sequence[Shift], starts: list[int], ends: list[int]
) -> tuple[list[int], list[int]]:
    """Raw ranges as ranges of `Document.text`. All parts of a character reference share its own."""
    if not shifts:
        return starts, ends
    ranges = [map_raw_range(shifts, *raw) for raw in zip(starts, ends, strict=True)]
    return [start for start, _ in ranges], [end for _, end in ranges]


def map_sentences_to_text(
    source: SourceText, sentences: Iterable[Sentence]
) -> tuple[Sentence, ...]:
    """Tokens keep their spelling. A sentence gets the section and speaker of its first token."""
    mapped = []
    for sentence in sentences:
        start, end = map_raw_range(source.shifts, sentence.start, sentence.end)
        starts, ends = map_ranges_to_text(source.shifts, sentence.token_starts, sentence.token_ends)
        index = bisect_right(source.blocks, starts[0] if starts else start, key=_START)
        block = source.blocks[max(index - 1, 0)]
        location = start, end, block.section, block.speaker
        mapped.append(
            Sentence(*location, sentence.tokens, starts, ends, sentence.joined, sentence.cut)
        )
    return tuple(mapped)


def map_spaced_sentences(
    source: SourceText,
    spaced_text: str,
    sentences: Iterable[Sentence],
    count_tokens: Callable[[str], int],
    raw_start: int = 0,
) -> tuple[Sentence, ...]:
    """As `map_sentences_to_text`, for `sentences` whose tokens index `spaced_text`.

    That is the raw text from `raw_start` on, with other white space. A sentence is `cut` if
    `count_tokens` gives fewer tokens for its raw text than for its spaced text.
    """
    raw = source.raw
    spaced_offsets = (i for i, char in enumerate(spaced_text) if char not in " \n\t")
    raw_offsets = (i for i, char in enumerate(raw[raw_start:], raw_start) if char not in " \n\t")
    offsets = dict(zip(spaced_offsets, raw_offsets, strict=False))
    raw_sentences = []
    for sentence in sentences:
        ends = [offsets[end - 1] + 1 for end in sentence.token_ends]
        # An empty token, such as a doubled full stop, can start at white space.
        starts = list(map(offsets.get, sentence.token_starts, ends, strict=True))
        spaced = spaced_text[sentence.token_starts[0] : sentence.token_ends[-1]]
        is_cut = count_tokens(raw[starts[0] : ends[-1]]) < count_tokens(spaced)
        raw_sentences.append(
            build_raw_sentence(
                starts[0], ends[-1], sentence.tokens, starts, ends, sentence.joined, is_cut
            )
        )
    return map_sentences_to_text(source, raw_sentences)


def restore_raw_text(document: Document) -> tuple[str, Sequence[Sentence]]:
    """The raw text, with spaces for line breaks, and the sentences of a document from gold."""
    shifts, position = document.shifts, 0
    parts: list[str] = []
    for shift in shifts:
        parts += document.text[position : shift.start], shift.source
        position = shift.end
    raw = "".join([*parts, document.text[position:]]).replace("\n", " ")
    if not shifts:
        return raw, document.sentences
    return raw, [
        replace(
            sentence,
            # A line break that was removed between two Chinese sentences starts the second.
            start=get_raw_end(shifts, sentence.start),
            end=get_raw_end(shifts, sentence.end),
            token_starts=[get_raw_start(shifts, start) for start in sentence.token_starts],
            token_ends=[get_raw_end(shifts, end) for end in sentence.token_ends],
        )
        for sentence in document.sentences
    ]


def get_raw_start(shifts: Sequence[Shift], offset: int) -> int:
    """The raw offset of a span that starts at `offset`, after any line break removed there."""
    return offset + _count_removed(shifts, bisect_right(shifts, offset, key=_END))


def get_raw_end(shifts: Sequence[Shift], offset: int) -> int:
    return offset + _count_removed(shifts, bisect_left(shifts, offset, key=_START))


def _count_removed(shifts: Sequence[Shift], shift_count: int) -> int:
    """The number of raw characters that the first `shift_count` shifts remove."""
    last = shifts[shift_count - 1] if shift_count else None
    return last.raw_start + len(last.source) - last.end if last else 0
