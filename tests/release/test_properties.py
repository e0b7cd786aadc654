"""Generated documents round-trip, and mutated ones give valid tables or a clean error."""

import tempfile
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

import acegold
from acegold.errors import InputError
from document_builder import DocumentBuilder
from gold_checks import check_invariants, check_lossless

# What the file has, what offsets count, and what the tables must show.
WORDS = [
    *(
        (word, word, word)
        for word in ("Mr.", "ran", "U.S.", "é", "e\u0301", "😀", "𝒳", "字", "كتب")
    ),
    *((mark, mark, mark) for mark in (".", "?", "。", "-", "'s", '"', "& ", "< ", ">")),
    ("&amp;", "&amp;", "&"),
    ("&lt;", "&lt;", "<"),
    ("&#8226;", "&#8226;", "•"),
    ("&#x1F600;", "&#x1F600;", "😀"),
]
GAPS = [
    *((gap, gap, gap) for gap in ("", " ", " ", "  ", "\t", "\xa0", "\n\n")),
    ("x\ny", "x\ny", "x y"),
    ("中\n文", "中\n文", "中文"),
    ('\n<QUOTE PREVIOUSPOST="\nold &amp;\ntext"/>\n', "\n\n", "\n\n"),
    ("\n</TURN>\n<TURN>\n<SPEAKER> A </SPEAKER>\n", "\n\n\n A \n", "\n\n\n A \n"),
]


@st.composite
def generate_documents(draw):
    """A builder, and the texts that its mentions' extents and heads and its triggers must have."""
    pairs = draw(
        st.lists(st.tuples(st.sampled_from(WORDS), st.sampled_from(GAPS)), min_size=1, max_size=25)
    )
    parts = [part for pair in pairs for part in pair]
    doc = DocumentBuilder("D1", "{all|" + "".join(part[0] for part in parts) + "}.")
    offsets = list(accumulate((len(part[1]) for part in parts), initial=doc.spans["all"][0]))

    def draw_span():
        word = 2 * draw(st.integers(0, len(pairs) - 1))
        first = draw(st.integers(max(word - 1, 0), word))
        end = draw(st.integers(word + 1, len(parts)))
        return (offsets[first], offsets[end]), "".join(p[2] for p in parts[first:end]).strip()

    expected = {"mentions": [], "triggers": []}
    mention_ids = []
    for _ in range(draw(st.integers(1, 3))):
        spans = [(draw_span(), draw_span()) for _ in range(draw(st.integers(1, 3)))]
        mention_ids += doc.add_entity(
            "PER", *((e[0], h[0]) for e, h in spans), names=[draw_span()[0]]
        )
        expected["mentions"] += [[extent[1], head[1]] for extent, head in spans]
    mention_ids.append(doc.add_time(draw_span()[0], VAL="2003"))
    mention_id_strategy = st.sampled_from(mention_ids)
    doc.add_relation(
        "PHYS.Near",
        draw_span()[0],
        [("Arg-1", draw(mention_id_strategy)), ("Arg-2", draw(mention_id_strategy))],
    )
    for _ in range(draw(st.integers(0, 2))):
        trigger, text = draw_span()
        arguments = [
            ("Victim", name, draw_span()[0])
            for name in draw(st.lists(mention_id_strategy, max_size=3))
        ]
        doc.add_event("Life.Die", trigger, arguments, draw_span()[0], draw_span()[0])
        expected["triggers"].append(text)
    return doc, expected


@contextmanager
def write_temporary_source(doc):
    with tempfile.TemporaryDirectory() as directory:
        yield doc.write(Path(directory, "English"))


def convert_source(source, **options):
    return acegold.load(acegold.convert(source, source.parent / "gold", **options).out)


@settings(max_examples=60)
@given(generate_documents())
def test_every_annotation_round_trips(case):
    doc, expected = case
    with write_temporary_source(doc) as source:
        gold = convert_source(source)
        check_lossless(gold, source)
    check_invariants(gold)
    mentions = [row for row in gold.rows("mentions") if row["kind"] == "entity"]
    assert [[row["extent_text"], row["ace_head_text"]] for row in mentions] == expected["mentions"]
    assert [row["trigger_text"] for row in gold.rows("event_mentions")] == expected["triggers"]


@settings(max_examples=25)
@given(generate_documents())
def test_no_row_is_lost_on_dygiepp_s_sentences(case):
    with write_temporary_source(case[0]) as source:
        gold = convert_source(source, segmentation="dygiepp", ud_heads=False)
        check_lossless(gold, source)
    check_invariants(gold)


@settings(max_examples=200)
@given(
    generate_documents(), st.sampled_from([".sgm", ".apf.xml"]), st.randoms(use_true_random=False)
)
def test_a_mutated_file_gives_valid_tables_or_a_clean_error(case, suffix, random):
    with write_temporary_source(case[0]) as source:
        path = source / f"D1{suffix}"
        data = path.read_bytes()
        lines = data.splitlines(keepends=True)
        if random.random() < 0.5:
            start = random.randrange(len(data))
            new = random.choice([b"", b"7", b" ", b"\n", b"<", b">", b"&", b'"', b"\xff", b"\0"])
            data = data[:start] + new + data[start + random.choice([0, 1, 1, 9, 10**6]) :]
        else:
            start = random.randrange(len(lines))
            end = start + random.choice([1, 3, 8])
            data = b"".join(lines[:start] + lines[start:end] * random.choice([0, 2]) + lines[end:])
        path.write_bytes(data)
        try:
            gold = convert_source(source, ud_heads=False)
        except InputError:
            assert not (source.parent / "gold").exists()
        else:
            check_invariants(gold)
