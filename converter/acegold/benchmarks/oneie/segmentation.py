"""OneIE's paragraphs, sentences and tokens. TextEE has the same paragraphs.

Offsets count the raw text, in which character references are not yet decoded.
"""

import re
from collections.abc import Iterable, Iterator
from copy import replace
from itertools import pairwise

from acegold.benchmarks.oneie import punkt
from acegold.benchmarks.raw_text import build_raw_sentence
from acegold.core.records import Offsets, Sentence

# The breaks that the script undoes, as the starts of the sentences on either side of each.
JOINS: dict[str, tuple[Offsets, ...]] = {
    "APW_ENG_20030326.0190": ((638, 739),),
    "APW_ENG_20030403.0862": ((729, 781),),
    "BACONSREBELLION_20050127.1017": ((410, 458), (2659, 2663), (4381, 4405)),
    "CNNHL_ENG_20030523_221118.14": ((136, 174),),
    "CNN_CF_20030304.1900.04": ((522, 575), (5193, 5210), (5461, 5542)),
    "CNN_ENG_20030526_180540.6": ((67, 99),),
    "CNN_ENG_20030529_130011.6": ((209, 254), (461, 504), (668, 859), (984, 1074), (1577, 1632)),
    "CNN_ENG_20030626_203133.11": ((1497, 1527),),
    "CNN_IP_20030329.1600.02": ((3229, 3235),),
    "CNN_IP_20030402.1600.02-1": ((885, 892),),
    "CNN_IP_20030403.1600.00-1": ((2392, 2399),),
    "CNN_IP_20030403.1600.00-3": ((1487, 1493),),
    "CNN_IP_20030405.1600.02": ((699, 705),),
    "CNN_IP_20030409.1600.02": ((477, 498),),
    "CNN_IP_20030409.1600.04": ((1039, 1050),),
    "CNN_IP_20030412.1600.03": ((741, 772),),
    "alt.obituaries_20041121.1339": ((1731, 1737), (1947, 2044)),
    "alt.vacation.las-vegas_20050109.0133": ((1201, 1248),),
    "misc.legal.moderated_20050129.2225": ((4118, 4127), (4710, 4794)),
    "soc.history.war.world-war-ii_20050127.2403": ((414, 441),),
}

# OneIE keeps each of these references in one token by masking it with as many Cyrillic letters.
MASKS = {"&amp;": "ҪҪҪҪҪ", "&lt;": "ҚҚҚҚ", "&gt;": "ҺҺҺҺ"}

_TAG = re.compile(r"<[^<>]+>")
_FILLED_LINE = r"[^\S\n]*+\S.*"
_PARAGRAPH = re.compile(rf"^{_FILLED_LINE}(?:\n{_FILLED_LINE})*+", re.MULTILINE)
_CHINESE_MARKS = "。！？!?"
_CHINESE_BREAK = re.compile(rf'[”」"]|[{_CHINESE_MARKS}](?![”」"])')
_TOKEN = {"english": re.compile(r"\w+|[^\w\s]+"), "chinese": re.compile(r"\S")}


def decode_references(text: str) -> str:
    """The scripts decode three references. As `&amp;` is first, `&amp;lt;` is decoded twice."""
    return text.replace("&amp;", "&").replace("&lt;", "<").replace("&gt;", ">")


def remove_tags(sgm: str, start_tag: str) -> tuple[str, int]:
    """The raw text, and the offset in it of `start_tag`, or 0 if there is none."""
    return _TAG.sub("", sgm), len(_TAG.sub("", sgm[: max(sgm.find(start_tag), 0)]))


def split_paragraphs(sgm: str) -> tuple[str, list[Offsets]]:
    """The raw text, with spaces for line breaks, and its paragraphs from `<TEXT>` on.

    A paragraph ends at any tag or blank line, and keeps the spaces at its edges.
    """
    raw, text_start = remove_tags(sgm, "<TEXT>")
    ranges, offset = [], 0
    for field in _TAG.split(sgm):
        if offset >= text_start:
            ranges += [(offset + m.start(), offset + m.end()) for m in _PARAGRAPH.finditer(field)]
        offset += len(field)
    return raw.replace("\n", " "), ranges


def split_sentences(doc_id: str, language: str, sgm: str) -> tuple[str, list[Sentence]]:
    """The raw text as the script has it, and its sentences, without tokens.

    The script acts on each offset of a join by itself. So where only one of the two is a sentence's
    start, the second sentence is either repeated after the joined one, or lost.
    """
    raw, paragraphs = split_paragraphs(sgm)
    find_ranges = _find_chinese_sentences if language == "chinese" else punkt.find_sentence_ranges
    ranges = [
        (offset + start, offset + end)
        for offset, limit in paragraphs
        for start, end in find_ranges(raw[offset:limit])
    ]
    joins = dict(JOINS.get(doc_id, ()))
    sentences = []
    for index, (start, end) in enumerate(ranges):
        if start in joins and index + 1 < len(ranges):
            next_start, next_end = ranges[index + 1]
            raw = raw[:end].ljust(next_start) + raw[next_start:]
            sentences.append(build_raw_sentence(start, next_end, [], [], [], joined=True))
        elif start not in joins.values():
            sentences.append(build_raw_sentence(start, end, [], [], []))
    return raw, sentences


def _find_chinese_sentences(paragraph: str) -> Iterator[Offsets]:
    """A sentence ends at any closing quote, or at a final mark that no quote follows.

    A straight quote ends one only if it is the second of a pair, after a mark and some text.
    """
    start = quote_count = 0
    for match in _CHINESE_BREAK.finditer(paragraph):
        end = match.end()
        if match[0] == '"':
            quote_count += 1
            if quote_count % 2 or end - start <= 2 or paragraph[end - 2] not in _CHINESE_MARKS:
                continue
        yield start, end
        start = end
    if start < len(paragraph):
        yield start, len(paragraph)


def tokenize_sentence(
    raw: str, sentence: Sentence, cuts: Iterable[int], language: str, decode: bool = True
) -> Sentence:
    """The sentence with its tokens, none of which crosses one of `cuts`.

    A cut inside a reference leaves its mask's letters in the tokens, as Chinese always does.
    """
    offset, text = sentence.start, _mask_references(raw[sentence.start : sentence.end])
    pattern = _TOKEN[language]
    boundaries = sorted({0, len(text), *(cut - offset for cut in cuts)})
    matches = [match for chunk in pairwise(boundaries) for match in pattern.finditer(text, *chunk)]
    words = [match[0] for match in matches]
    if not text.isascii():
        words = list(map(_unmask_references, words))
        words = list(map(decode_references, words)) if decode else words
    return replace(
        sentence,
        tokens=words,
        token_starts=[offset + match.start() for match in matches],
        token_ends=[offset + match.end() for match in matches],
        cut=any(
            pattern.fullmatch(text, boundary - 1, boundary + 1) for boundary in boundaries[1:-1]
        ),
    )


def count_tokens(text: str) -> int:
    """The number of English tokens in `text` where no annotation cuts one."""
    return len(_TOKEN["english"].findall(_mask_references(text)))


def _mask_references(text: str) -> str:
    for reference, mask in MASKS.items():
        text = text.replace(reference, mask)
    return text


def _unmask_references(token: str) -> str:
    for reference, mask in MASKS.items():
        token = token.replace(mask, reference)
    return token
