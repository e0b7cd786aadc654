"""The steps of DyGIE++'s `get_ace05.sh` for one document, with their accidents.

Its scripts exchange files with character offsets. Here a head's edges are counted in the
text without its white space, a count that tokenising keeps.
"""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from copy import replace
from itertools import accumulate, chain, islice, pairwise

from acegold.benchmarks import raw_text
from acegold.benchmarks.ace05r.selection import Ace05RSelector, get_head_range
from acegold.benchmarks.ace05r.tokenizer import iter_token_ranges, split_sentences
from acegold.benchmarks.benchmark import ScriptSelector
from acegold.core.records import Mention, Offsets, RelationMention, SourceDocument, Span, TokenSpan
from acegold.core.selection import MENTION, RELATION, Anchor, get_argument_pair

# At these two accidents `standoff.py` stops, and the run continues with the labels printed so far.
ALTERED_TEXT = "the tokeniser alters its document's text, as it does &lt; and &gt;"
ALTERED_HEAD = "the tokeniser alters a head in its document, as by doubling a full stop"

_TAG = re.compile(r"<[^>]+>")
# A match consumes two characters of the next line, so the break after a line that short stays.
_WRAPPING = re.compile(r"(\S)\n(\S[^:])")


class Ace05RScriptSelector(Ace05RSelector, ScriptSelector):
    """Its sentences get character offsets only in `build_segmented_document`."""

    document: SourceDocument

    def __init__(self, document: SourceDocument) -> None:
        super().__init__(document)
        by_start: dict[int, dict[str, Mention]] = {}
        for mention in self.merged_into.values():
            by_start.setdefault(get_head_range(mention)[0], {})[mention.id] = mention
        mentions = [mention for group in by_start.values() for mention in group.values()]
        heads = list(map(get_head_range, mentions))

        self._raw = _remove_tags(document, heads)
        self._spaced_text, offsets = _add_spaces(self._raw, heads)
        # A token that contains a space becomes two.
        sentences = [" ".join(tokens).split(" ") for tokens in split_sentences(self._spaced_text)]
        tokens = list(chain.from_iterable(sentences))
        ranges, self._accident = _align_heads(mentions, self._raw, offsets, tokens)
        ranges |= {
            i: ranges[first.id] for i, first in self.merged_into.items() if first.id in ranges
        }

        pairs = [
            [index for a in get_argument_pair(relation) for index in ranges[a.mention.id]]
            for relation in document.relation_mentions
            if not (self.get_content_cause(relation) or self._accident)
        ]
        starts = _find_sentence_starts(sentences, chain(ranges.values(), pairs))
        for mention_id, (first, last) in ranges.items():
            index = bisect_right(starts, first) - 1
            offset = starts[index]
            self._token_spans[mention_id] = TokenSpan(index, first - offset, last + 1 - offset)
        unjoined_ranges = set(pairwise(accumulate(map(len, sentences), initial=0)))
        joined_sentences = tuple(
            raw_text.build_raw_sentence(
                0, 0, tokens[a:b], [], [], joined=(a, b) not in unjoined_ranges
            )
            for a, b in pairwise([*starts, len(tokens)])
        )
        self.document = replace(document, sentences=joined_sentences)

    def find_token_span(self, span: Span, anchor: Anchor) -> None:
        """`__init__` has stored every token span that the script finds."""

    def get_span_cause(self, anchor: Anchor) -> str | None:
        return None if self.get_token_span(anchor) else self._accident

    def get_pair_cause(self, relation: RelationMention) -> str | None:
        return self._accident

    def list_notes(self) -> tuple[str, ...]:
        counts = Counter(o.kind for o in self.omissions.values() if o.cause == self._accident)
        note = (
            f"{self.document.id} loses {counts[MENTION]:,} of its mentions and "
            f"{counts[RELATION]:,} of its relation mentions, as in the original: {self._accident}."
        )
        return (note,) if counts[MENTION] else ()

    def build_segmented_document(self, benchmark_name: str) -> SourceDocument:
        document = self.document
        raw_text.check_raw_text(document, self._raw)
        token_ranges = iter_token_ranges(self._spaced_text)
        spaced_sentences = []
        for sentence in document.sentences:
            if ranges := list(islice(token_ranges, len(sentence.tokens))):
                starts, ends = map(list, zip(*ranges, strict=True))
                spaced_sentences.append(replace(sentence, token_starts=starts, token_ends=ends))
        return replace(
            document,
            sentences=raw_text.map_spaced_sentences(
                document.source, self._spaced_text, spaced_sentences, _count_tokens
            ),
            benchmark=benchmark_name,
            token_spans={i: span for i, span in self._token_spans.items() if span},
            omissions=self.find_omissions(),
        )


def _count_tokens(text: str) -> int:
    return sum(map(len, split_sentences(text.replace("\n", " "))))


def _remove_tags(document: SourceDocument, heads: Sequence[Offsets]) -> str:
    """The text as `ace2ann.py` sees it, to which a stray `<` opens a tag too.

    If that moves a head, the script crashes and defines nothing, so the reader's text is used.
    """
    tagged, bracket, rest = document.source.sgm.rpartition(">")
    text, raw = _TAG.sub("", tagged + bracket) + rest, document.source.raw
    is_aligned = text == raw or all(text[start:end] == raw[start:end] for start, end in heads)
    return text if is_aligned else raw


def _add_spaces(text: str, heads: Sequence[Offsets]) -> tuple[str, dict[int, int]]:
    """The text for the tokeniser: unwrapped, and with white space at each edge of a head.

    Also returns, for each edge, the number of characters before it that are not white space.
    """
    text = _WRAPPING.sub(r"\1 \2", text)
    depth_changes = dict.fromkeys(sorted({0, len(text), *chain.from_iterable(heads)}), 0)
    for start, end in heads:
        depth_changes[start] += 1
        depth_changes[end] -= 1
    parts = []
    offsets = {0: 0}
    depth = 0
    for start, end in pairwise(depth_changes):
        depth += depth_changes[start]
        part = text[start:end]
        if start and text[start - 1] not in " \n" and part[0] not in " \n":
            parts.append(" ")
        parts.append(part.replace("\n", " ") if depth else part)
        offsets[end] = offsets[start] + len(_remove_white_space(part))
    return "".join(parts), offsets


def _remove_white_space(text: str) -> str:
    return text.replace(" ", "").replace("\n", "").replace("\t", "")


def _align_heads(
    mentions: Sequence[Mention], text: str, offsets: dict[int, int], tokens: Sequence[str]
) -> tuple[dict[str, Offsets], str | None]:
    """Each head's first and last token, up to where `standoff.py` stops, and the cause."""
    added = _find_added_stops(_remove_white_space(text), "".join(tokens))
    if added is None:
        return {}, ALTERED_TEXT
    token_ends = list(accumulate(map(len, tokens)))
    ranges: dict[str, Offsets] = {}
    for mention in mentions:
        start, end = get_head_range(mention)
        # A head that starts with white space includes a full stop that is added just before it.
        count_before = bisect_left if text[start].isspace() else bisect_right
        first = bisect_right(token_ends, offsets[start] + count_before(added, offsets[start]))
        last = bisect_left(token_ends, offsets[end] + bisect_left(added, offsets[end]))
        token_text, apf_text = " ".join(tokens[first : last + 1]), mention.primary_span.apf_text
        if token_text != apf_text and not _is_intact(token_text, apf_text, text[start:end]):
            return ranges, ALTERED_HEAD
        ranges[mention.id] = first, last
    return ranges, None


def _is_intact(token_text: str, apf_text: str, source_text: str) -> bool:
    """Whether a head's tokens spell it as the annotation file or the source file does.

    The original accepts only the first, and crashes where the two files differ, as at `&quot;`.
    """
    token_text, source_text = (
        text.replace("&AMP;", "&").replace("&amp;", "&") for text in (token_text, source_text)
    )
    spellings = (
        text.strip().replace(" ", "").replace("\n", "") for text in (apf_text, source_text)
    )
    return token_text.replace(" ", "") in spellings


def _find_added_stops(text: str, tokenized: str) -> list[int] | None:
    """The offsets in `text` at which `tokenized` has an extra full stop.

    None if they differ in any other way before `tokenized` ends.
    """
    added = []
    offset = 0
    for part in tokenized.split("."):
        if not text.startswith(part, offset):
            return None
        offset += len(part)
        if text.startswith(".", offset):
            offset += 1
        else:
            added.append(offset)
    return added


def _find_sentence_starts(
    sentences: Sequence[Sequence[str]], groups: Iterable[Sequence[int]]
) -> list[int]:
    """The first token of each sentence, once they are joined so that no group of tokens is cut."""
    starts = list(accumulate(map(len, sentences[:-1]), initial=0))
    joined = set()
    for group in groups:
        joined.update(starts[bisect_right(starts, min(group)) : bisect_right(starts, max(group))])
    return [start for start in starts if start not in joined]
