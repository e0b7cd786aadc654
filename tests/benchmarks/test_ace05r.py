"""ACE05-R on invented text. `standin/test_standin_ace05r.py` compares it with the original."""

import json

import pytest

import acegold
from acegold.benchmarks.ace05r import Ace05R, pipeline, selection
from acegold.benchmarks.ace05r.tokenizer import split_sentences
from acegold.core.selection import MISSING_ARGUMENT, NO_EVENTS
from benchmark_helpers import check_gold_matches_files
from document_builder import DocumentBuilder
from gold_checks import check_invariants

DOC_ID = "AFP_ENG_20030304.0250"  # Listed for the test file.


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We can't, and they're gonna see.", "We|ca|n't|,|and|they|'re|gon|na|see|."),
        ("O'Neil’s 'dory' of '84 ", "O'Neil|’s|'|dory|'|of|'84"),
        ("Dr. A. Voss left Acme Inc. today.", "Dr.|A.|Voss|left|Acme|Inc.|today|."),
        ("Ask Acme Inc. Voss did.", "Ask|Acme|Inc.|.¶Voss|did|."),
        ("the U.K. Navy in the U.K. It sank", "the|U.K.|Navy|in|the|U.K.|.¶It|sank"),
        ("Try plan B. It works", "Try|plan|B|.¶It|works"),
        ("No. 7 said no. Then", "No.|7|said|no|.¶Then"),
        ("in Wash. we wash. then", "in|Wash.|we|wash|.¶then"),
        ('(Why?!) "Go."\nNow\n" Here', '(|Why|?!|)|"¶Go|.|"¶Now|"¶Here'),
        ("Well....... so . . . no :-) ok", "Well|.....|.¶.¶so|. . .|no|:-)|ok"),
        ("US$1,200.50 or -3 at 9:15", "US$|1,200.50|or|-3|at|9:15"),
        ("(555) 010-2000 by 3/4/2001, 6 1/2", "(555) 010-2000|by|3/4/2001|,|6 1/2"),
        ("a non-U.K. R&amp;D unit and/or pro- war", "a|non-U.K.|R&amp;D|unit|and/or|pro-|war"),
        ("See www.example.org/a.php?b=1, ok", "See|www.example.org/a.php?b=1|,|ok"),
        ("(http://example.org/a). b@example.org.", "(|http://example.org/a|)|.¶b@example.org|."),
        ("1 &lt; 2&nbsp;&amp; 3", "1|<|2|&amp;|3"),
        ("Żółć, 20°C, 東京", "Żółć|,|20|°|C|,|東京"),
        ("C'mon, ol' cap'n -LRB- S&P-500", "C'mon|,|ol'|cap'n|-LRB-|S&P-500"),
        (" \n", ""),
    ],
)
def test_tokens_and_sentences(text, expected):
    assert "¶".join(map("|".join, split_sentences(text))) == expected


@pytest.mark.parametrize("unit", ["%", "a,", "%.", "1a.", "www.1;"])
def test_a_long_run_that_far_reaching_rules_fail_on_is_kept_whole(unit):
    text = unit * 10_000
    assert "".join(token for sentence in split_sentences(text) for token in sentence) == text


@pytest.fixture
def prepare(tmp_path):
    """The summary, and for the document's body its sentences, mentions and relations, as words."""

    def prepare_builder(builder):
        source, out = builder.write(tmp_path / "source"), tmp_path / "out"
        summary = acegold.prepare("ace05-r", source, out, skip_damaged=True, jobs=1)
        line = json.loads((out / "test.json").read_text())
        tokens = [token for sentence in line["sentences"] for token in sentence]

        def join_tokens(first, last):
            return " ".join(tokens[first : last + 1])

        sentences = [" ".join(sentence) for sentence in line["sentences"][3:]]
        mentions = [(join_tokens(*row[:2]), row[2]) for rows in line["ner"] for row in rows]
        relations = [
            (join_tokens(*row[:2]), join_tokens(*row[2:4]), row[4])
            for rows in line["relations"]
            for row in rows
        ]
        return summary, sentences, mentions, relations

    return prepare_builder


def add_relation(builder, first, second, label="PHYS.Near", others=()):
    return builder.add_relation(label, "a", [("Arg-1", first), ("Arg-2", second), *others])


def test_a_line_has_the_header_and_numbers_tokens_through_the_document(tmp_path):
    builder = DocumentBuilder(DOC_ID, "{a|Zoé} saw {b|Port\nAda}-based ships.")
    add_relation(builder, *builder.add_entity("PER", "a"), *builder.add_entity("GPE", "b"))
    acegold.prepare("ace05-r", builder.write(tmp_path / "in"), tmp_path / "out", skip_damaged=True)
    assert (tmp_path / "out" / "test.json").read_text() == (
        '{"sentences": [["AFP_ENG_20030304", ".0250"], ["NEWS", "STORY"], ["20030616"], '
        '["Zo\\u00e9", "saw", "Port", "Ada", "-", "based", "ships", "."]], '
        '"ner": [[], [], [], [[5, 5, "PER"], [7, 8, "GPE"]]], '
        '"relations": [[], [], [], [[5, 5, 7, 8, "PHYS"]]], '
        f'"clusters": [], "doc_key": "{DOC_ID}"}}\n'
    )


def test_some_line_breaks_survive_unwrapping(prepare):
    _, sentences, _, _ = prepare(
        DocumentBuilder(DOC_ID, "one\ntwo \nthree\nQ: four\nor\nfive 6 1/2")
    )
    assert sentences == ["one two", "three", "Q : four or", "five 6 1/2"]


def test_heads_and_relations_join_sentences(prepare):
    builder = DocumentBuilder(
        DOC_ID, "{a|Ann} left. Rain fell. {b|Rome} shone. See {c|Go!\n\nTeam}. End."
    )
    add_relation(builder, *builder.add_entity("GPE", "b"), *builder.add_entity("PER", "a"))
    builder.add_entity("ORG", "c")
    _, sentences, _, _ = prepare(builder)
    assert sentences == ["Ann left . Rain fell . Rome shone .", "See Go ! Team .", "End ."]


def test_what_is_merged_or_omitted_is_counted_by_cause(prepare):
    builder = DocumentBuilder(DOC_ID, "{a|Ann} {t|met} {b|them} {d|today}.")
    [ann], [them, again] = builder.add_entity("PER", "a"), builder.add_entity("PER", "b", "b")
    builder.add_entity("GPE", "a")
    today = builder.add_time("d")
    add_relation(builder, ann, again, others=[("Time-Within", today)])
    add_relation(builder, ann, them, "PHYS.Located")
    add_relation(builder, ann, today)
    incomplete = builder.add_relation("ART.User", "a", [("Arg-1", ann)])
    builder.add_event("Contact.Meet", "t", [("Entity", ann)])
    summary, _, mentions, relations = prepare(builder)
    assert mentions == [("Ann", "PER"), ("Ann", "GPE"), ("them", "PER")]
    assert relations == [("Ann", "them", "PHYS")]
    assert summary.left_out == {
        ("mention", "time"): 1,
        ("mention", selection.SAME_MENTION): 1,
        ("relation mention", selection.SAME_RELATION): 1,
        ("relation mention", selection.NOT_AN_ENTITY): 1,
        ("relation mention", MISSING_ARGUMENT): 1,
        ("event mention", NO_EVENTS): 1,
        ("event argument", "its event mention is left out"): 1,
        ("time argument", "the format's relations have two arguments"): 1,
    }
    assert [stop.annotation_id for stop in summary.stops] == [incomplete]


@pytest.mark.parametrize(
    ("body", "kept", "cause"),
    [
        ("{a|Ann} and {b|Acme Co. Ltd} hired {c|Bo}.", ["Bo"], pipeline.ALTERED_HEAD),
        ("{a|Ann} and {b|Acme} hired {c|Bo} &lt;3 ok", [], pipeline.ALTERED_TEXT),
        ("{a|Ann} and {b|Acme}&nbsp;hired {c|Bo}.", [], pipeline.ALTERED_TEXT),
    ],
)
def test_an_accident_loses_labels_and_names_the_document(prepare, body, kept, cause):
    builder = DocumentBuilder(DOC_ID, body)
    bo, _, ann = builder.add_entity("PER", "c", "b", "a")
    add_relation(builder, bo, ann)
    summary, _, mentions, relations = prepare(builder)
    assert ([text for text, _ in mentions], relations) == (kept, [])
    assert summary.left_out == {("mention", cause): 3 - len(kept), ("relation mention", cause): 1}
    assert f"{DOC_ID} loses {3 - len(kept)} of its mentions and 1 of its" in str(summary)


@pytest.mark.parametrize(
    ("body", "head"),
    [
        ("At Acme Inc. {a|Ann} left.", "Ann"),
        ("At {a|Acme Inc.} Ann left.", "Acme Inc."),
        ("At {a|B&amp;Q} now.", "B&amp;Q"),
        # The original crashes on the rest.
        ("At {a|Acme }now.", "Acme"),
        ("At {a|the &quot;Ark&quot;} now.", "the &quot; Ark &quot;"),
        ("If 1 < 2, {a|Ann} left.", "Ann"),
    ],
)
def test_a_head_is_found_in_untidy_text(prepare, body, head):
    builder = DocumentBuilder(DOC_ID, body)
    builder.add_entity("ORG", "a")
    summary, _, mentions, _ = prepare(builder)
    assert (mentions, summary.left_out) == ([(head, "ORG")], {})


def test_every_published_count_is_compared():
    benchmark = Ace05R()
    lists = benchmark.get_file_lists()
    counts = {
        name: {"sentences": sentences, "mentions": 5_476, "relation mentions": 1_151}
        for name, sentences in zip(lists, (10_051, 2_424, 2_050), strict=True)
    }

    def find_differences():
        return list(benchmark.find_differences("relation", list(lists.values()), counts))

    assert find_differences() == []
    assert "second-hand" in benchmark.format_verdict([])
    counts["dev.json"]["sentences"] = 9
    counts["test.json"] |= {"mentions": 8, "relation mentions": 7}
    assert find_differences() == [
        "they have 10,051/9/2,050 sentences, and it has 10,051/2,424/2,050",
        "their test file has 8 mentions, and its own has 5,476",
        "their test file has 7 relation mentions, and its own has 1,151",
    ]


def test_gold_has_offsets_for_altered_tokens_and_relations_of_merged_mentions(tmp_path):
    builder = DocumentBuilder(
        DOC_ID, "{a|Ann} left {b|Oslo}-based Acme Inc. {c|Bo} ate 6 1/2. It rained."
    )
    _, merged = builder.add_entity("PER", "a", "a")
    builder.add_entity("GPE", "b")
    add_relation(builder, merged, *builder.add_entity("PER", "c"))
    _, gold = check_gold_matches_files("ace05-r", builder.write(tmp_path / "in"), tmp_path)
    check_invariants(gold)
    [text], (*_, first, last) = gold.documents.text, gold.rows("sentences")
    ranges = zip(first["token_start_chars"], first["token_end_chars"], strict=True)
    assert "|".join(first["tokens"]) == "Ann|left|Oslo|-|based|Acme|Inc.|.|Bo|ate|6|1/2|."
    assert (
        "|".join(text[a:b] for a, b in ranges) == "Ann|left|Oslo|-|based|Acme|Inc.||Bo|ate|6|1/2|."
    )
    assert [(row["joined"], row["cut"]) for row in (first, last)] == [(True, True), (False, False)]
    omitted = [row for row in gold.rows("selections") if not row["kept"]]
    assert [(row["annotation_id"], row["cause"]) for row in omitted] == [
        (merged, selection.SAME_MENTION)
    ]
