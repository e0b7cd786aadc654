"""Other tools' prediction files, and the presets against the tools' own scorers.

Each stored count is what DyGIE++'s `EventMetrics` (commit b55dec4), TextEE's `compute_scores` or
OneIE's `score_graphs` (0.4.8) gave for the same predictions, on that tool's files.
"""

import json
from itertools import accumulate

import pytest

import acegold
from acegold.core import catalog
from acegold.errors import InputError, UsageError
from document_builder import DocumentBuilder
from gold_builders import convert_documents

DOC_ID = "AFP_ENG_20030401.0476"
SOURCE = f"""<DOC>
<DOCID> {DOC_ID} </DOCID>
<DOCTYPE SOURCE="newswire"> NEWS STORY </DOCTYPE>
<DATETIME> 20030401 </DATETIME>
<BODY>
<HEADLINE>
Raiders {{t0|strike}} twice
</HEADLINE>
<TEXT>
{{a|The {{ah|gang}}}} {{t1|shot}} {{b|a {{bh|cook}}}} and {{t2|stabbed}} {{c|a {{ch|guard}}}}
on {{day|Monday}}.

{{d|Marrow}} said {{she|she}} {{t3|met}} {{e|the {{eh|strikers}}}} and {{t4|stepped down}}.

{{f|A {{fh|bomber}}}} {{t5|died}} in {{g|Ellis}}.
</TEXT>
</BODY>
</DOC>
"""


def build_document():
    doc = DocumentBuilder(DOC_ID, SOURCE)
    [gang], [cook], [guard], [strikers], [bomber] = (
        doc.add_entity("PER", f"{name}/{name}h") for name in "abcef"
    )
    marrow, she = doc.add_entity("PER", "d/d/NAM", "she/she/PRO")
    [ellis] = doc.add_entity("GPE", "g/g/NAM")
    time_argument = ("Time-Within", doc.add_time("day"))
    doc.add_event("Conflict.Attack", "t0")
    doc.add_event("Life.Die", "t1", [("Agent", gang), ("Victim", cook)])
    doc.add_event("Conflict.Attack", "t1", [("Attacker", gang), ("Target", cook), time_argument])
    doc.add_event("Conflict.Attack", "t2", [("Attacker", gang), ("Target", guard)])
    doc.add_event("Contact.Meet", "t3", [("Entity", she), ("Entity", strikers)])
    doc.add_event("Personnel.End-Position", "t4", [("Person", marrow)])
    doc.add_event("Life.Die", "t5", [("Victim", bomber), ("Agent", bomber), ("Place", ellis)])
    return doc


# An event is its type, its trigger, and then a role and a word for each argument.
CASES = {
    "no events": [],
    "two types on one trigger": [
        "Conflict.Attack shot Attacker gang Target cook",
        "Life.Die shot Agent gang Victim cook",
    ],
    "the same in the other order": [
        "Life.Die shot Agent gang Victim cook",
        "Conflict.Attack shot Attacker gang Target cook",
    ],
    "the first of two types": ["Conflict.Attack shot Attacker gang Target cook"],
    "one argument under many triggers": [
        f"Conflict.Attack {trigger} Attacker gang Target guard"
        for trigger in ("shot", "and", "stabbed")
    ],
    "a repeated event": ["Life.Die died Place Ellis Place Ellis"] * 2,
    "two roles on one span": ["Life.Die died Victim bomber Agent bomber"],
    "the second of two roles": ["Life.Die died Agent bomber"],
    "a pronoun and its antecedent": ["Contact.Meet met Entity she Entity Marrow Entity strikers"],
    "part of a trigger": ["Personnel.End-Position stepped Person Marrow"],
    "a time": ["Conflict.Attack stabbed Time-Within Monday Place guard"],
    "the wrong type": ["Life.Injure died Victim bomber"],
}
# Matched/predicted/gold: by DyGIE++ for TI to AC, and by TextEE for TI to AC+.
DYGIEPP_AND_TEXTEE_COUNTS = {
    "no events": ("0/0/5 0/0/5 0/0/7 0/0/7", "0/0/5 0/0/6 0/0/10 0/0/11 0/0/11 0/0/12"),
    "two types on one trigger": (
        "1/1/5 1/1/5 2/2/7 2/2/7",
        "1/1/5 2/2/6 4/4/10 4/4/11 4/4/11 4/4/12",
    ),
    "the same in the other order": (
        "1/1/5 0/1/5 1/2/7 1/2/7",
        "1/1/5 2/2/6 4/4/10 4/4/11 4/4/11 4/4/12",
    ),
    "the first of two types": (
        "1/1/5 0/1/5 1/2/7 1/2/7",
        "1/1/5 1/1/6 2/2/10 2/2/11 2/2/11 2/2/12",
    ),
    "one argument under many triggers": (
        "2/3/5 1/3/5 6/6/7 6/6/7",
        "2/3/5 2/3/6 2/2/10 2/2/11 3/6/11 3/6/12",
    ),
    "a repeated event": ("1/1/5 1/1/5 1/1/7 1/1/7", "1/1/5 1/1/6 1/1/10 1/1/11 1/1/11 1/1/12"),
    "two roles on one span": ("1/1/5 1/1/5 1/1/7 0/1/7", "1/1/5 1/1/6 1/1/10 2/2/11 1/1/11 2/2/12"),
    "the second of two roles": (
        "1/1/5 1/1/5 1/1/7 0/1/7",
        "1/1/5 1/1/6 1/1/10 1/1/11 1/1/11 1/1/12",
    ),
    "a pronoun and its antecedent": (
        "1/1/5 1/1/5 1/3/7 1/3/7",
        "1/1/5 1/1/6 2/3/10 2/3/11 2/3/11 2/3/12",
    ),
    "part of a trigger": ("0/1/5 0/1/5 0/1/7 0/1/7", "0/1/5 0/1/6 1/1/10 1/1/11 0/1/11 0/1/12"),
    "a time": ("1/1/5 1/1/5 1/2/7 0/2/7", "1/1/5 1/1/6 1/2/10 0/2/11 1/2/11 0/2/12"),
    "the wrong type": ("1/1/5 0/1/5 0/1/7 0/1/7", "1/1/5 0/1/6 0/1/10 0/1/11 0/1/11 0/1/12"),
}
# By OneIE, for TI to AC.
ONEIE_COUNTS = {
    "no events": "0/0/5 0/0/5 0/0/9 0/0/9",
    "two types on one trigger": "2/2/5 1/2/5 3/4/9 3/4/9",
    "the same in the other order": "2/2/5 1/2/5 3/4/9 3/4/9",
    "the first of two types": "1/1/5 0/1/5 1/2/9 1/2/9",
    "one argument under many triggers": "2/3/5 1/3/5 2/2/9 2/2/9",
    "a repeated event": "2/2/5 2/2/5 1/1/9 1/1/9",
    "two roles on one span": "1/1/5 1/1/5 2/2/9 1/2/9",
    "the second of two roles": "1/1/5 1/1/5 1/1/9 0/1/9",
    "a pronoun and its antecedent": "1/1/5 1/1/5 2/3/9 2/3/9",
    "part of a trigger": "0/1/5 0/1/5 1/1/9 1/1/9",
    "a time": "1/1/5 1/1/5 1/2/9 0/2/9",
    "the wrong type": "1/1/5 0/1/5 0/1/9 0/1/9",
}


def parse_case(case):
    for event in CASES[case]:
        event_type, trigger, *argument_words = event.split()
        yield event_type, trigger, list(zip(argument_words[::2], argument_words[1::2], strict=True))


def build_lines(case, gold):
    """Yield an event line for each event of `case`, in the last sentence that has its words."""
    for event_type, trigger, arguments in parse_case(case):
        words = {trigger, *(word for _, word in arguments)}
        sentence = [row for row in gold.rows("sentences") if words <= set(row["tokens"])][-1]
        yield {
            "sentence_id": sentence["sentence_id"],
            "event_type": event_type,
            "trigger": {"text": trigger},
            "arguments": [{"role": role, "text": word} for role, word in arguments],
        }


def build_dygiepp_line(case, gold, order=None):
    """One line of a prediction file. With `order`, a list of sentence indices, it is collated."""
    rows = gold.rows("sentences")
    rows = rows if order is None else [rows[index] for index in order]
    sentences = [row["tokens"] for row in rows]
    predicted = []
    for row, first_token in zip(rows, accumulate(map(len, sentences), initial=0), strict=False):
        offsets = {word: first_token + row["tokens"].index(word) for word in row["tokens"]}
        predicted.append(
            [
                [
                    [offsets[event["trigger"]["text"]], event["event_type"], 9.5, 0.9],
                    *([*[offsets[a["text"]]] * 2, a["role"], 4.5, 0.8] for a in event["arguments"]),
                ]
                for event in build_lines(case, gold)
                if event["sentence_id"] == row["sentence_id"]
            ]
        )
    line = {"doc_key": DOC_ID, "sentences": sentences, "predicted_events": predicted}
    if order is not None:
        line |= {"doc_key": 7, "_orig_doc_key": [DOC_ID] * len(rows), "_orig_sent_ix": list(order)}
    return line


def format_counts(result, metrics):
    scores = (result.scores[metric] for metric in metrics.split())
    return " ".join(f"{score.matched}/{score.predicted}/{score.gold}" for score in scores)


@pytest.fixture(scope="module")
def native_gold(tmp_path_factory):
    return acegold.load(
        convert_documents(tmp_path_factory.mktemp("native"), build_document(), ud_heads=False)
    )


@pytest.fixture(scope="module")
def gold(tmp_path_factory):
    directory = tmp_path_factory.mktemp("dygiepp")
    return acegold.load(convert_documents(directory, build_document(), segmentation="dygiepp"))


@pytest.mark.parametrize("case", CASES)
def test_the_dygiepp_preset_counts_as_dygiepp_does(gold, case):
    for predictions in ([build_dygiepp_line(case, gold)], build_lines(case, gold)):
        result = acegold.score(gold, predictions, preset="dygiepp")
        assert format_counts(result, "TI TC AI AC") == DYGIEPP_AND_TEXTEE_COUNTS[case][0]


@pytest.mark.parametrize("case", CASES)
def test_the_textee_preset_counts_as_textee_does(native_gold, case):
    result = acegold.score(native_gold, build_lines(case, native_gold), preset="textee")
    assert format_counts(result, "TI TC AI AC AI+ AC+") == DYGIEPP_AND_TEXTEE_COUNTS[case][1]


def test_textee_ignores_a_prediction_in_the_headline(native_gold):
    event = {"doc_id": DOC_ID, "event_type": "attack", "trigger": {"text": "strike"}}
    result = acegold.score(native_gold, [event], preset="textee")
    assert format_counts(result, "TC") == "0/0/6"
    assert "in sections that are not scored" in " ".join(result.notes)


@pytest.mark.parametrize("preset", [None, "dygiepp"])
@pytest.mark.parametrize("case", CASES)
def test_a_collated_file_scores_as_the_uncollated_one(gold, case, preset):
    reversed_indices = range(len(gold.rows("sentences")))[::-1]
    collated = [
        build_dygiepp_line(case, gold, reversed_indices[:2]),
        build_dygiepp_line(case, gold, reversed_indices[2:]),
    ]
    uncollated_result = acegold.score(gold, [build_dygiepp_line(case, gold)], preset=preset)
    assert acegold.score(gold, collated, preset=preset).languages == uncollated_result.languages


def test_a_dygiepp_file_is_matched_by_coreference(gold):
    line = build_dygiepp_line("a pronoun and its antecedent", gold)
    assert format_counts(acegold.score(gold, [line], items="all"), "AC") == "2/2/12"
    assert format_counts(acegold.score(gold, [line], items="all", coref="none"), "AC") == "2/3/12"


def test_failed_and_absent_sentences_are_reported_and_their_gold_is_missed(gold):
    failed = build_dygiepp_line("no events", gold) | {"_FAILED_PREDICTION": True}
    del failed["predicted_events"]
    for line, phrase in [
        (failed, "failed on"),
        (build_dygiepp_line("no events", gold, [0]), "lacks"),
    ]:
        result = acegold.score(gold, [line], preset="dygiepp")
        assert format_counts(result, "TI TC AI AC") == DYGIEPP_AND_TEXTEE_COUNTS["no events"][0]
        assert any(phrase in note and DOC_ID in note for note in result.notes)


def test_a_dygiepp_file_must_have_each_sentence_once_with_its_tokens(gold):
    line = build_dygiepp_line("a time", gold)
    with pytest.raises(InputError, match=r"line 2: sentence 0 of \S+ is on line 1 too"):
        acegold.score(gold, [line, line])
    line["sentences"][1][0] = "other"
    with pytest.raises(InputError, match="line 1: the tokens of sentence 1 of"):
        acegold.score(gold, [line])


@pytest.fixture(scope="module")
def oneie_gold(tmp_path_factory):
    directory = tmp_path_factory.mktemp("oneie")
    return acegold.load(
        convert_documents(directory, build_document(), segmentation="oneie", ud_heads=False)
    )


def export_lines(format, gold, directory, split="test", **options):
    acegold.export(format, gold, directory, **options)
    [path] = directory.glob(f"{split}*.json")
    return [json.loads(line) for line in path.read_text().splitlines()]


def get_f1_values(result):
    return {score.f1 for score in result.scores.values()}


def list_events(line):
    """A data line's events, each a trigger and its arguments as `(start, end, label)`."""
    spans = {item["id"]: (item["start"], item["end"]) for item in line["entity_mentions"]}
    return [
        {
            "trigger": (event["trigger"]["start"], event["trigger"]["end"], event["event_type"]),
            "arguments": [(*spans[a["entity_id"]], a["role"], "text") for a in event["arguments"]],
        }
        for event in line["event_mentions"]
    ]


def build_graph(line):
    events = list_events(line)
    pairs = [(n, argument) for n, event in enumerate(events) for argument in event["arguments"]]
    return {
        "entities": [[*argument[:2], "PER", "NOM", 1.0] for _, argument in pairs],
        "triggers": [[*event["trigger"], 1.0] for event in events],
        "roles": [[n, entity, argument[2], 1.0] for entity, (n, argument) in enumerate(pairs)],
    }


@pytest.mark.parametrize("case", CASES)
def test_the_oneie_preset_counts_as_oneie_does(oneie_gold, case):
    result = acegold.score(oneie_gold, build_lines(case, oneie_gold), preset="oneie")
    assert format_counts(result, "TI TC AI AC") == ONEIE_COUNTS[case]


def test_a_preset_reports_gold_items_that_are_matched_twice(gold):
    result = acegold.score(
        gold, build_lines("one argument under many triggers", gold), preset="dygiepp"
    )
    assert any("4 hits are on gold already earned" in note for note in result.notes)


@pytest.mark.parametrize("preset", ["dygiepp", "oneie", "textee"])
def test_a_preset_on_other_sentences_is_not_comparable(native_gold, preset):
    result = acegold.score(
        native_gold, build_lines("the second of two roles", native_gold), preset=preset
    )
    assert result.scores["TC"].matched == 1
    assert "the gold's sentences are not" in result.notes[-1]


def test_a_perfect_dygiepp_system_gets_100_on_its_benchmark_s_items(gold, tmp_path):
    acegold.prepare("ace05-e", gold.path.parent / "source", tmp_path, skip_damaged=True, jobs=1)
    line = json.loads((tmp_path / "test.json").read_text())
    line["predicted_events"] = line["events"]
    result = acegold.score(gold, [line])
    assert get_f1_values(result) == {rung["AC"].f1 for rung in result.ladder.values()} == {100}
    assert list(result.ladder)[:2] == ["published", "ace-head"]
    assert (result.ladder["published"]["AC"].gold, result.scores["AC"].gold) == (7, 10)
    all_items_result = acegold.score(gold, [line], items="all")
    assert format_counts(all_items_result, "AC") == "10/10/12"
    assert "published" not in all_items_result.ladder
    assert any("--items benchmark" in note for note in all_items_result.notes)


def test_a_document_that_normalize_split_scores_as_the_unsplit_one(gold):
    rows = range(len(gold.rows("sentences")))
    document_result = acegold.score(gold, [build_dygiepp_line("a repeated event", gold)])
    parts = [build_dygiepp_line("a repeated event", gold, part) for part in (rows[:2], rows[2:])]
    parts = [
        {"doc_key": f"{DOC_ID}_SPLIT_{n}"} | {k: part[k] for k in ("sentences", "predicted_events")}
        for n, part in enumerate(parts)
    ]
    assert document_result.scores["AC"].matched == 1
    assert acegold.score(gold, parts[::-1]).languages == document_result.languages


def test_an_export_scores_100_against_its_gold(gold, oneie_gold, native_gold, tmp_path):
    for source in (gold, oneie_gold):
        result = acegold.score(
            source, export_lines("oneie", source, tmp_path / source.segmentation)
        )
        assert get_f1_values(result) == {100}
        assert list(result.scores)[-2:] == ["AC+", "Ent"]
    lines = export_lines("textee", native_gold, tmp_path / "textee")
    assert get_f1_values(acegold.score(native_gold, lines)) == {100}
    assert get_f1_values(acegold.score(native_gold, lines, preset="textee")) == {100}


def test_a_document_outside_the_benchmark_gets_100_and_a_note(tmp_path):
    schemes = {item.doc_id: item.splits for item in catalog.load_catalog().values()}
    outside_doc_id = next(
        d for d, s in schemes.items() if s.get("standard") and not s.get("dygiepp")
    )
    doc = DocumentBuilder(outside_doc_id, "{a|The {h|gang}} {t|shot} at {p|him}.")
    arguments = [
        ("Attacker", *doc.add_entity("PER", "a/h")),
        ("Target", *doc.add_entity("PER", "p/p/PRO")),
    ]
    doc.add_event("Conflict.Attack", "t", arguments)
    gold = acegold.load(
        convert_documents(tmp_path, build_document(), doc, segmentation="dygiepp", ud_heads=False)
    )
    lines = export_lines("oneie", gold, tmp_path / "out", "dev", split_scheme="standard")
    result = acegold.score(gold, lines, preset="dygiepp", split="dev", split_scheme="standard")
    assert (get_f1_values(result), format_counts(result, "AC")) == ({100}, "1/1/1")
    assert "not ACE05-E's split" in result.notes[-1]
    for options in ({"preset": "dygiepp"}, {}):
        assert format_counts(acegold.score(gold, lines, split="dev", **options), "AC") == "0/0/0"


def test_oneie_s_graphs_are_read_on_any_gold_if_they_have_tokens(
    oneie_gold, native_gold, gold, tmp_path
):
    lines = export_lines("oneie", oneie_gold, tmp_path / "data")
    tokenless_lines = [
        {"sent_id": line["sent_id"], "gold": {}, "pred": build_graph(line)} for line in lines
    ]
    assert get_f1_values(acegold.score(oneie_gold, tokenless_lines, tasks="events")) == {100}
    with pytest.raises(InputError, match=r"without tokens.*--segmentation oneie"):
        acegold.score(native_gold, tokenless_lines)
    (tmp_path / "out").mkdir()
    with (tmp_path / "out" / f"{DOC_ID}.json").open("w") as file:
        for line in lines:
            fields = {key: line[key] for key in ("doc_id", "sent_id", "tokens")}
            print(json.dumps(fields | {"graph": build_graph(line)}), file=file)
    assert get_f1_values(acegold.score(oneie_gold, tmp_path / "out", tasks="events")) == {100}
    for other_gold in (native_gold, gold):
        result = acegold.score(other_gold, tmp_path / "out")
        assert format_counts(result, "TC AC") == "5/5/6 10/10/12"
        assert "items:all" in result.signature


def test_the_output_of_textee_s_trainers_is_parsed(native_gold, tmp_path):
    tasks = {"E2E": [], "ED": [], "EAE": []}
    for line in export_lines("textee", native_gold, tmp_path):
        fields, events = (
            {key: line[key] for key in ("doc_id", "wnd_id", "tokens")},
            list_events(line),
        )
        tasks["E2E"].append(fields | {"events": events})
        tasks["ED"].append(fields | {"triggers": [event["trigger"] for event in events]})
        tasks["EAE"] += (fields | event for event in events)
    actual = [format_counts(acegold.score(native_gold, lines), "TC AC") for lines in tasks.values()]
    assert actual == ["6/6/6 12/12/12", "6/6/6 0/0/12", "6/6/6 12/12/12"]


@pytest.mark.parametrize(
    "name_tokens",
    [["AT&T"], ["AT&amp;T"], ["AT", "&", "amp", ";", "T"], ["ATҪ", "ҪҪҪҪT"], ["at&t"]],
)
def test_tokens_are_aligned_by_text_and_not_by_index(convert_and_load, name_tokens):
    body = "They met .\n\nThey {t|met} .\n\n{f|AT&amp;T} {u|sued} ."
    doc = DocumentBuilder("D", body.replace(" .", "."))
    doc.add_event("Contact.Meet", "t")
    doc.add_event("Justice.Sue", "u", [("Plaintiff", *doc.add_entity("ORG", "f"))])
    token_count = len(name_tokens)
    sue_event = {
        "trigger": (token_count, token_count + 1, "sue"),
        "arguments": [(0, token_count, "Plaintiff")],
    }
    lines = [
        {"wnd_id": "D_1", "tokens": [*name_tokens, "sued", "."], "events": [sue_event]},
        {"wnd_id": "D_0", "tokens": ["They", "met", "."], "events": [{"trigger": (1, 2, "meet")}]},
    ]
    assert get_f1_values(acegold.score(convert_and_load(doc), lines, split="all")) == {100}


def test_a_sentence_may_end_inside_a_character_reference(convert_and_load):
    doc = DocumentBuilder("D", "Count &gt;100 who {t|met}.")
    doc.add_event("Contact.Meet", "t")
    line = {
        "doc_key": "D",
        "sentences": [["Count", "&"], ["gt;100", "who", "met", "."]],
        "predicted_events": [[], [[[4, "Contact.Meet"]]]],
    }
    assert format_counts(acegold.score(convert_and_load(doc), [line], split="all"), "TC") == "1/1/1"


def test_gold_in_text_that_a_benchmark_skips_counts_only_among_all_items(oneie_gold):
    event = {"doc_id": DOC_ID, "event_type": "attack", "trigger": "strike"}
    assert format_counts(acegold.score(oneie_gold, [event], sections="all"), "TC") == "1/1/7"
    assert format_counts(acegold.score(oneie_gold, [event]), "TC") == "0/0/6"
    assert (
        format_counts(acegold.score(oneie_gold, [event], sections="all", items="benchmark"), "TC")
        == "0/0/5"
    )


def test_native_gold_has_no_benchmark_s_items(native_gold):
    with pytest.raises(UsageError, match="--segmentation"):
        acegold.score(native_gold, [], items="benchmark")


def test_a_sentence_that_starts_in_the_headline_is_scored(convert_and_load):
    body_markup = "<TEXT>\nand then they {t|met}.\n</TEXT>\n</BODY>\n</DOC>\n"
    doc = DocumentBuilder(DOC_ID, SOURCE.partition("<TEXT>")[0] + body_markup)
    doc.add_event("Contact.Meet", "t")
    gold = convert_and_load(doc, segmentation="dygiepp")
    assert gold.sentences.section.iloc[-1] == "headline"
    assert format_counts(acegold.score(gold, []), "TC") == "0/0/1"


def test_tokens_may_have_the_characters_that_dygiepp_s_script_replaces(convert_and_load):
    doc = DocumentBuilder("D", "They {t|met} _ twice.")
    doc.add_event("Contact.Meet", "t")
    line = {"wnd_id": "D_0", "tokens": ["They", "met", "-", "twice"], "triggers": [(1, 2, "meet")]}
    assert format_counts(acegold.score(convert_and_load(doc), [line], split="all"), "TC") == "1/1/1"


def test_the_published_rung_omits_excluded_items(oneie_gold):
    lines = list(build_lines("a pronoun and its antecedent", oneie_gold))
    for excluded, expected in (("penalise", (1, 3, 8)), ("ignore", (1, 2, 8))):
        options = {"items": "benchmark", "pronouns": False, "excluded": excluded}
        actual = acegold.score(oneie_gold, lines, **options).ladder["published"]["AC"]
        assert (actual.matched, actual.predicted, actual.gold) == expected


def test_oneie_s_counting_works_on_ace05_e_s_items(gold, tmp_path):
    result = acegold.score(gold, export_lines("oneie", gold, tmp_path), preset="oneie")
    # Only the first of a trigger's two types, and of the bomber's two roles, can match.
    assert format_counts(result, "TC AI AC") == "5/6/6 9/9/8 8/9/8"
    assert not any("the gold's sentences are not" in note for note in result.notes)


@pytest.mark.parametrize("doc_id", ["AFP_ENG_20030304.0250", "test.oneie.json"])
def test_oneie_s_sentence_id_overrides_a_wrong_doc_id(oneie_gold, tmp_path, doc_id):
    lines = [
        {"doc_id": doc_id, "sent_id": line["sent_id"], "graph": build_graph(line)}
        for line in export_lines("oneie", oneie_gold, tmp_path)
    ]
    assert get_f1_values(acegold.score(oneie_gold, lines, tasks="events")) == {100}


def test_a_null_role_is_no_prediction(native_gold, tmp_path):
    lines = [
        {"wnd_id": line["wnd_id"], "tokens": line["tokens"], **event}
        for line in export_lines("textee", native_gold, tmp_path)
        for event in list_events(line)
    ]
    for line in lines:
        line["arguments"].append((0, 1, None, "text"))
    assert format_counts(acegold.score(native_gold, lines), "AC") == "12/12/12"


def test_a_sentence_id_that_names_no_document_leaves_that_to_doc_id(oneie_gold, tmp_path):
    lines = export_lines("oneie", oneie_gold, tmp_path)
    renumbered = [line | {"sent_id": f"split1-{n}"} for n, line in enumerate(lines)]
    assert get_f1_values(acegold.score(oneie_gold, renumbered)) == {100}
