"""Prepare invented documents as a benchmark, and read the lines back."""

import json
import re

import acegold
from acegold.benchmarks import get_benchmark
from acegold.gold.loading import open_store
from acegold.gold.view import read_documents


def prepare_document(name, builder, directory, **options):
    """The summary, and the lines of the first train, dev and test files."""
    source = builder.write(directory / "source")
    summary = acegold.prepare(name, source, directory / "out", skip_damaged=True, jobs=1, **options)
    return summary, [json.loads(line) for line in read_split_files(summary).splitlines()]


def read_split_files(summary):
    return b"".join((summary.out / file).read_bytes() for file in list(summary.counts)[:3])


def join_tokens(lines):
    return ["|".join(line["tokens"]) for line in lines]


def list_mention_spans(line):
    return [
        (mention["text"], mention["start"], mention["end"]) for mention in line["entity_mentions"]
    ]


def list_event_texts(line):
    """Each trigger's text, and its arguments'."""
    return [
        (event["trigger"]["text"], [argument["text"] for argument in event["arguments"]])
        for event in line["event_mentions"]
    ]


def get_stop_causes(summary):
    return {stop.annotation_id: stop.cause for stop in summary.stops}


def get_segmentation_independent_rows(gold):
    """Every table and column that no segmentation may change."""
    return {
        table: [
            {k: v for k, v in row.items() if not re.search("sentence|section|_token$", k)}
            for row in gold.rows(table)
        ]
        for table in gold.manifest.rows.keys() - {"sentences", "accepted_spans", "selections"}
    }


def check_gold_matches_files(name, source, directory):
    """Gold on the benchmark's sentences selects the very tokens, spans and labels of its files."""
    summary = acegold.prepare(name, source, directory / "files", skip_damaged=True, jobs=1)
    options = {"segmentation": name, "ud_heads": False, "format": "parquet", "jobs": 1}
    out = acegold.convert(source, directory / "gold", **options).out
    benchmark, actual = get_benchmark(name), {}
    for document in read_documents(open_store(out)):
        if benchmark.has_document(document.id):
            selector = benchmark.selector(document)
            for sentence in selector.arrange_sentences(benchmark.get_omissions(document)):
                actual[document.get_sentence_id(sentence.index)] = _describe_sentence(sentence)
    lines = map(json.loads, read_split_files(summary).splitlines())
    describe_line = _describe_document_line if name == "ace05-r" else _describe_sentence_line
    expected = dict(item for line in lines for item in describe_line(line))
    assert expected
    assert actual == expected
    return summary, acegold.load(out)


def _describe_sentence(sentence):
    def get_range(selected):
        return selected.token_span.start, selected.token_span.end

    return (
        sentence.tokens,
        [(*get_range(mention), mention.label) for mention in sentence.mentions],
        [(*map(get_range, relation.arguments), relation.label) for relation in sentence.relations],
        [
            (
                *get_range(event),
                event.event.type,
                [(get_range(a), a.label) for a in event.arguments],
            )
            for event in sentence.events
        ],
    )


def _describe_document_line(line):
    offset = 0
    for index, tokens in enumerate(line["sentences"]):
        mentions = [(a - offset, b + 1 - offset, label) for a, b, label in line["ner"][index]]
        relations = [
            ((a - offset, b + 1 - offset), (c - offset, d + 1 - offset), label)
            for a, b, c, d, label in line["relations"][index]
        ]
        yield f"{line['doc_key']}-{index}", (tokens, mentions, relations, [])
        offset += len(tokens)


def _describe_sentence_line(line):
    ranges = {m["id"]: (m["start"], m["end"]) for m in line["entity_mentions"]}
    mentions = [(*ranges[m["id"]], m["entity_type"]) for m in line["entity_mentions"]]
    relations = [
        (*(ranges[a["entity_id"]] for a in relation["arguments"]), relation["relation_type"])
        for relation in line.get("relation_mentions", ())
    ]
    events = [
        (
            *(event["trigger"]["start"], event["trigger"]["end"]),
            event["event_type"].replace(":", "."),
            [(ranges[a["entity_id"]], a["role"]) for a in event["arguments"]],
        )
        for event in line.get("event_mentions", ())
    ]
    yield line.get("sent_id") or line["wnd_id"], (line["tokens"], mentions, relations, events)
