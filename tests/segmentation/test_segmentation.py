"""Native sentences and tokens: what the rules do to text, and what annotations may change."""

import unicodedata
from copy import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from acegold.core import records
from acegold.segmentation import segment

SECTIONS = ["header", "headline", "speaker", "poster", "postdate", "subject", "body"]


def build_document(*blocks):
    """A document with no annotations. A block is its text, or (text, section, speaker)."""
    text, block_records = "", []
    for block in blocks:
        part, section, speaker = (block, "body", None) if isinstance(block, str) else block
        start = len(text) + len(part) - len(part.lstrip())
        block_records.append(records.Block(start, start + len(part.strip()), section, speaker))
        text += part
    source = records.SourceText(text, text, text, (), tuple(block_records))
    empty = "mentions relation_mentions event_mentions entities relations events findings extras"
    return records.SourceDocument(
        id="doc",
        language="english",
        genre=None,
        text=text,
        sha256="",
        source=source,
        attributes={},
        **dict.fromkeys(empty.split(), ()),
    )


def build_span(start, end):
    return records.Span(start, end, start, end - 1)


def build_mention(extent, head=None):
    return records.Mention("m", "e", "entity", "PER", None, None, extent, head)


def find_span(document, words):
    start = document.text.index(words)
    return build_span(start, start + len(words))


def annotate(document, mentions=(), names=(), relations=(), events=()):
    return replace(
        document,
        entities=(records.Entity("e", "entity", {}, tuple(mentions), tuple(names), ()),),
        mentions=tuple(mentions),
        relation_mentions=tuple(relations),
        event_mentions=tuple(events),
    )


def get_sentence_texts(document):
    return [document.text[s.start : s.end] for s in segment(document)]


# A bar marks each break.
BREAKS = [
    "The dam held. |Nobody was hurt! |Why? |It was new.",
    "Mr. Okafor met Lt. Gen. Ruiz and Sen. Hale at 9 p.m. Tuesday.",
    "The U.S. Army left. |Envoys from the U.N. stayed in St. Louis.",
    "They flew to the U.S. |The others stayed.",
    "It was sold to Harbor Co. |He left on Jan. 5 with J. K. Orr and A. Lund.",
    "Mira T. Voss is No. 2 on the list. |I said no. |We left.",
    "She sat. |Then it was Sat. night in Tacoma, Wash. and raining.",
    "So do I. |Ferries cost 3.50 at www.example.com. |Buses are free.",
    'He said, "Go home." |"Why?" she asked. |"Now!" Ada shouted.',
    "``We will stay,'' he said. |``It is ours.'' |Talks resume today.",
    "It failed (twice.) |We saw it (honest!) and left.",
    "Well ... maybe not . . . or so ... I think... |Nobody knows.",
    "It was -- I mean, we were -- |The point is made.",
    "The mill burned. [4] [5] |It was rebuilt.",
    "That was fun! :-) |See you there.",
    "1. Boil the water. |2. Add salt.",
    "It is over.|The rest is on report.txt now.",
    "Ask the Assoc. dean about Yahoo! stock.",
    "Got home late. |ate nothing. |what a day",
    "OSLO, Norway (AP) _ |Ferries stopped on Monday.",
    "U.S. AND U.N. TO MEET",
    "mr. okafor met gen. ruiz at 9 p.m. tuesday. |was it calm? |nobody knows.",
    "the u.s. army and mira t. voss are in the u.s. this week. |talks go on.",
    "they are back in the u.s. |we have more after this.",
    '"is it over?" she asked. |"yes." |they left.',
    "大桥通车了。|市民很高兴！|真的吗？|是的",
    "他说：“明天开会。”|大家同意了；随后散会……没有人反对。",
    '他走了。|"我不去。"|她说。',
    "他读了《你好！》这本书。|增长3.5%!|很快。",
    "وصل الوزير أمس. |هل غادر؟ |لا، بقي؛ ثم تحدث!",
    "قال د. سالم إن النسبة ٣٫٥ فقط .|ثم غادر.\u200f |وعاد",
]


@pytest.mark.parametrize("marked", BREAKS)
def test_sentence_breaks(marked):
    assert get_sentence_texts(build_document(marked.replace("|", ""))) == [
        part.strip() for part in marked.split("|")
    ]


TOKENS = {
    "I can't, he won’t; it's Ada's.": "I ca n't , he wo n’t ; it 's Ada 's .",
    "WE'RE at O'Hara's, the boys' club": "WE 'RE at O'Hara 's , the boys ' club",
    "Dr. Li of the U.S., e.g. at 5 p.m.": "Dr. Li of the U.S. , e.g. at 5 p.m.",
    "$1,200.50 (7%) at 10:30 on 3/4/03": "$ 1,200.50 ( 7 % ) at 10:30 on 3/4/03",
    "a U.S.-led e-mail co-op--or not...": "a U.S. - led e-mail co-op -- or not ...",
    "UN-led non-Danish non-stop": "UN - led non - Danish non-stop",
    "(http://example.org/a?b=1&c=2).": "( http://example.org/a?b=1&c=2 ) .",
    "<a.b@example.org>, example.com.": "< a.b@example.org > , example.com .",
    "``AT&T?!'' in the '90s": "`` AT&T ?! '' in the '90s",
    "2005-02-26T23:50:00": "2005-02-26T23:50:00",
    "Jose\u0301's cafe\u0301, Zoë": "Jose\u0301 's cafe\u0301 , Zoë",
    "𠀀在2003年用GPS，见www.example.cn。": "𠀀 在 2003 年 用 GPS ， 见 www.example.cn 。",
    "وَقَالَ، لِلنَّاسِ؟": "وَقَالَ ، لِلنَّاسِ ؟",
}


@pytest.mark.parametrize(("text", "expected"), TOKENS.items())
def test_tokens(text, expected):
    tokens = [token for s in segment(build_document(text)) for token in s.tokens]
    assert tokens == expected.split(" ")


def test_blocks_are_apart_and_metadata_is_whole():
    document = build_document(("Ann. Lee", "poster", None), "no stop\n\n", "One. Two.")
    assert get_sentence_texts(document) == ["Ann. Lee", "no stop", "One.", "Two."]


def test_an_argument_joins_the_sentences_up_to_its_trigger():
    document = build_document("Calm. Ada came. It rained. She fell. The end.")
    ada = build_mention(find_span(document, "Ada"))
    arguments = (records.Argument(0, "Victim", ada, None),)
    event = records.EventMention(*["label"] * 7, find_span(document, "fell"), None, None, arguments)
    document = annotate(document, [ada], events=[event])
    assert get_sentence_texts(document) == ["Calm.", "Ada came. It rained. She fell.", "The end."]
    assert [s.joined for s in segment(document)] == [False, True, False]


@pytest.mark.parametrize(("second", "expected"), [("body", "body"), ("postdate", "speaker")])
def test_section_and_speaker_of_joined_blocks(second, expected):
    document = build_document(("ADA ", "speaker", "first"), ("Lee here", second, "second"))
    (sentence,) = segment(annotate(document, [build_mention(find_span(document, "ADA Lee"))]))
    assert (sentence.section, sentence.speaker) == (expected, "first")


@pytest.mark.parametrize(
    ("text", "words", "tokens", "cut"),
    [
        ("the U.S. army", "U.S", ["the", "U.S", ".", "army"], True),
        ("زار وبغداد", "بغداد", ["زار", "و", "بغداد"], True),
        ("在北 京市", "北 京", ["在", "北", "京", "市"], False),
    ],
)
def test_a_span_cuts_only_the_tokens_that_it_must(text, words, tokens, cut):
    document = build_document(text)
    (sentence,) = segment(annotate(document, [build_mention(find_span(document, words))]))
    assert (sentence.tokens, sentence.cut) == (tokens, cut)


FRAGMENTS = st.one_of(
    st.sampled_from([word + " " for line in [*BREAKS, *TOKENS] for word in line.split()]),
    st.sampled_from(" \n\t\x1c\x85\xa0\u3000.?!。؟\"'”)-\u0301\u200faA中"),
    st.characters(),
)
BLOCKS = st.tuples(
    st.lists(FRAGMENTS, min_size=1, max_size=25).map("".join).filter(str.strip),
    st.sampled_from([*SECTIONS, *["body"] * 7]),
    st.none(),
)


@st.composite
def generate_annotated_documents(draw):
    """Any text with any spans, and the groups of spans that must each share a sentence."""
    document = build_document(*draw(st.lists(BLOCKS, min_size=1, max_size=4)))
    nonspace_offsets = [i for i, character in enumerate(document.text) if not character.isspace()]
    spans = st.builds(
        lambda first, more: build_span(
            nonspace_offsets[first],
            nonspace_offsets[min(first + more, len(nonspace_offsets) - 1)] + 1,
        ),
        st.integers(0, len(nonspace_offsets) - 1),
        st.integers(0, 12),
    )
    optional = st.none() | spans
    mentions = draw(st.lists(st.builds(build_mention, spans, optional), min_size=1, max_size=3))
    label = st.just("label")
    argument = st.builds(records.Argument, st.just(0), label, st.sampled_from(mentions), optional)
    name = st.builds(records.Name, st.none(), spans)
    relation = st.builds(
        records.RelationMention, *[label] * 4, optional, st.tuples(argument, argument)
    )
    arguments = st.lists(argument, max_size=2).map(tuple)
    event = st.builds(records.EventMention, *[label] * 7, spans, optional, optional, arguments)
    names, relations, events = (draw(st.lists(x, max_size=1)) for x in (name, relation, event))

    def list_argument_spans(owner):
        return [s for a in owner.arguments for s in (a.extent, a.mention.extent, a.mention.head)]

    groups = [
        *([m.extent, m.head] for m in mentions),
        *([n.span] for n in names),
        *([r.extent, *list_argument_spans(r)] for r in relations),
        *([e.trigger, e.extent, e.scope, *list_argument_spans(e)] for e in events),
    ]
    groups = [[s for s in group if s] for group in groups]
    return annotate(document, mentions, names, relations, events), groups


@settings(max_examples=300)
@given(generate_annotated_documents())
def test_sentences_and_tokens_tile_the_text(case):
    document, _ = case
    text, sentences = document.text, segment(document)
    offsets = []
    for s in sentences:
        pairs = list(zip(s.token_starts, s.token_ends, strict=True))
        assert s.tokens == [text[start:end] for start, end in pairs]
        assert all(s.tokens)
        assert (s.start, s.end) == (pairs[0][0], pairs[-1][1])
        offsets += [offset for pair in pairs for offset in range(*pair)]
    assert offsets == [i for i, character in enumerate(text) if not character.isspace()]


@settings(max_examples=300)
@given(generate_annotated_documents())
def test_every_annotation_fits_the_tokens_of_one_sentence(case):
    document, groups = case
    sentences = segment(document)
    for group in groups:
        (sentence,) = (s for s in sentences if s.start <= group[0].start < s.end)
        assert all(s.start in sentence.token_starts and s.end in sentence.token_ends for s in group)


@settings(max_examples=300)
@given(generate_annotated_documents())
def test_annotations_change_only_what_they_must_and_say_so(case):
    document, groups = case
    before = segment(annotate(document))
    after = segment(document)
    covered = [(min(s.start for s in g), max(s.end for s in g)) for g in groups]
    removed = {s.start for s in before if any(low < s.start < high for low, high in covered)}
    assert [s.start for s in after] == [s.start for s in before if s.start not in removed]

    def get_token_boundaries(sentences):
        return {edge for s in sentences for edge in s.token_starts + s.token_ends}

    cuts = {edge for g in groups for s in g for edge in (s.start, s.end)} - get_token_boundaries(
        before
    )
    assert get_token_boundaries(after) == get_token_boundaries(before) | cuts
    for s in after:
        assert s.joined == any(s.start < offset < s.end for offset in removed)
        assert s.cut == any(s.start < offset < s.end for offset in cuts)


@settings(max_examples=300)
@given(st.lists(BLOCKS, min_size=1, max_size=4))
def test_without_annotations_blocks_and_marks_are_respected(blocks):
    document = build_document(*blocks)
    sentences = segment(document)
    for block in document.source.blocks:
        inside = [s for s in sentences if block.start <= s.start < block.end]
        assert (inside[0].start, inside[-1].end) == (block.start, block.end)
        assert {s.section for s in inside} == {block.section}
        assert len(inside) == 1 or block.section in {"body", "headline", "subject"}
        pairs = [pair for s in inside for pair in zip(s.token_starts, s.token_ends, strict=True)]
        for (_, end), (start, _) in pairwise(pairs):
            assert end < start or unicodedata.category(document.text[start])[0] != "M"


def test_an_empty_document_has_no_sentences():
    assert segment(build_document()) == ()
