"""Fit the text's own sentences and tokens to the annotations."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise

from acegold.core.records import Block, EventMention, Sentence, SourceDocument, SourceText, Span
from acegold.segmentation.breaks import find_breaks
from acegold.segmentation.tokens import find_tokens

# Any other section is a field of metadata, and is one sentence whatever it contains.
_PROSE_SECTIONS = frozenset({"body", "headline", "subject"})


def segment(document: SourceDocument) -> tuple[Sentence, ...]:
    """Split a document into sentences and tokens.

    Every character but white space belongs to one token. Every annotation lies in one sentence,
    with its arguments, and each of its spans starts and ends at a token boundary.
    """
    text = document.text
    starts, ends = _tokenize_blocks(document.source)
    offsets, blocks = _find_sentence_starts(document.source, starts)

    span_starts, span_ends, max_ends = _find_constraints(document, offsets)
    cuts = sorted(span_starts.difference(starts) | span_ends.difference(ends))
    if cuts:
        starts, ends = sorted(starts + cuts), sorted(ends + cuts)
    cut_indices = {bisect_right(offsets, cut) - 1 for cut in cuts}
    tokens = [text[start:end] for start, end in zip(starts, ends, strict=True)]

    # A sentence start is kept unless an annotation that starts before it ends after it.
    limits = accumulate(max_ends, max, initial=0)
    kept_indices = [index for index, offset in enumerate(offsets) if offset >= next(limits)]
    sentences, left = [], 0
    for first, stop in pairwise([*kept_indices, len(offsets)]):
        right = bisect_left(starts, offsets[stop], left) if stop < len(offsets) else len(tokens)
        joined = stop - first > 1
        has_body = joined and any(block.section == "body" for block in blocks[first:stop])
        sentence = Sentence(
            start=starts[left],
            end=ends[right - 1],
            section="body" if has_body else blocks[first].section,
            speaker=blocks[first].speaker,
            tokens=tokens[left:right],
            token_starts=starts[left:right],
            token_ends=ends[left:right],
            joined=joined,
            cut=bool(cuts) and not cut_indices.isdisjoint(range(first, stop)),
        )
        sentences.append(sentence)
        left = right
    return tuple(sentences)


def _tokenize_blocks(source: SourceText) -> tuple[list[int], list[int]]:
    """The starts and ends of all tokens, none of which crosses from one block to the next."""
    # White space separates most blocks already, and one long pass is faster than many short ones.
    boundaries = [b.start for a, b in pairwise(source.blocks) if a.end == b.start]
    starts, ends = [], []
    for start, end in pairwise([0, *boundaries, len(source.text)]):
        range_starts, range_ends = find_tokens(source.text, start, end)
        starts += range_starts
        ends += range_ends
    return starts, ends


def _find_sentence_starts(
    source: SourceText, token_starts: list[int]
) -> tuple[list[int], list[Block]]:
    """The start offset and the block of each sentence, before any joins."""
    sentence_starts: list[int] = []
    blocks: list[Block] = []
    for block in source.blocks:
        sentence_starts.append(block.start)
        if block.section in _PROSE_SECTIONS:
            sentence_starts += find_breaks(source.text, block.start, block.end, token_starts)
        blocks += [block] * (len(sentence_starts) - len(blocks))
    return sentence_starts, blocks


def _find_constraints(
    document: SourceDocument, sentence_starts: list[int]
) -> tuple[set[int], set[int], list[int]]:
    """The starts and ends of all spans, and for each sentence, the largest end of an annotation
    that starts in it."""
    starts, ends, max_ends = set(), set(), [0] * len(sentence_starts)
    for group in _list_span_groups(document):
        first, last = len(document.text), 0
        for span in group:
            if span is not None:
                starts.add(start := span.start)
                ends.add(end := span.end)
                if start < first:
                    first = start
                if end > last:
                    last = end
        index = bisect_right(sentence_starts, first) - 1
        if last > max_ends[index]:
            max_ends[index] = last
    return starts, ends, max_ends


def _list_span_groups(document: SourceDocument) -> list[Sequence[Span | None]]:
    """The spans of each annotation, which must share a sentence."""
    groups: list[Sequence[Span | None]] = [(m.extent, m.head) for m in document.mentions]
    groups += ((name.span,) for entity in document.entities for name in entity.names if name.span)
    for owner in document.relation_mentions + document.event_mentions:
        # A mention's head follows its extent into the sentence, through the mention's own group.
        spans = [span for a in owner.arguments for span in (a.mention.extent, a.extent)]
        if isinstance(owner, EventMention):
            spans += owner.trigger, owner.scope
        groups.append([*spans, owner.extent])
    return groups
