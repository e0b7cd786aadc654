"""A plain brute-force scorer, written from docs/scoring.md, against ours on random predictions.

It reads the tables, tries every pairing, and shares nothing with the scorer but the heads package.
"""

import random
from functools import cache
from itertools import product

import pytest

import acegold
from acegold.heads import find_phrase_heads, has_only_function_words
from document_builder import NEWSWIRE, DocumentBuilder

BODY = """{gang|The {gangh|gang}} said {it|it} {t1|killed} {cooks|dozens of {cooksh|cooks}} and
{t2|shot} {guard|a young {guardh|guard}} in {town|Ellis} on {day|Monday}.

{they|They} may {t3|attack} {pair|Smith and Jones} or {t4|attack} {there|the {thereh|town}}."""
TYPES = ["Life.Die", "Conflict.Attack"]
ROLES = ["Agent", "Victim", "Attacker", "Target", "Place", "Time-Within", "Time"]
OPTIONS = {
    "coref": ["none", "sentence", "document"],
    "span_match": ["ace-head", "extent", "any-span", "dual-head"],
    "modality": ["all", "all", "asserted", "other"],
    "excluded": ["penalise", "ignore"],
    "pronouns": [True, True, False],
    "times_and_values": [False, True],
    "event_types": [None, None, None, "Life.Die"],
    "sections": ["annotated", "body", "all"],
}


@pytest.fixture(scope="module")
def gold(tmp_path_factory):
    source = NEWSWIRE.format(doc_id="D", body=BODY)
    doc = DocumentBuilder(
        "D", source.replace("<TEXT>", "<HEADLINE>\n{t0|Raid}\n</HEADLINE>\n<TEXT>")
    )
    gang, it, they = doc.add_entity("ORG", "gang/gangh", "it/it/PRO", "they/they/PRO")
    ellis, town = doc.add_entity("GPE", "town/town/NAM", "there/thereh")
    [cooks], [guard], [pair] = (
        doc.add_entity("PER", s) for s in ("cooks/cooksh", "guard/guardh", "pair")
    )
    time_argument = ("Time-Within", doc.add_time("day"))
    doc.add_event("Conflict.Attack", "t0")
    doc.add_event(
        "Life.Die", "t1", [("Agent", it), ("Victim", cooks), ("Place", ellis), time_argument]
    )
    doc.add_event("Life.Die", "t2", [("Agent", gang), ("Victim", guard), ("Place", ellis)])
    doc.add_event("Life.Die", "t2", [("Agent", gang), ("Victim", gang)], MODALITY="Other")
    doc.add_event(
        "Conflict.Attack", "t2", [("Attacker", gang), ("Attacker", it), ("Target", guard)]
    )
    doc.add_event("Conflict.Attack", "t3", [("Attacker", they), ("Target", pair)], MODALITY="Other")
    doc.add_event("Conflict.Attack", "t4", [("Attacker", they), ("Target", town)])
    directory = tmp_path_factory.mktemp("oracle")
    return acegold.load(
        acegold.convert(doc.write(directory / "source"), directory / "gold", jobs=1).out
    )


def get_span(row, name=""):
    start, end = (row[f"{name}_{edge}_char".lstrip("_")] for edge in ("start", "end"))
    return None if start is None else (start, end)


def count_maximum_matching(options, taken=frozenset()):
    """The most pairs, by trying every way."""
    if not options:
        return 0
    using = (1 + count_maximum_matching(options[1:], taken | {item}) for item in options[0] - taken)
    return max([count_maximum_matching(options[1:], taken), *using])


@cache
def find_head(phrase):
    return find_phrase_heads([phrase])[phrase]


class Oracle:
    def __init__(self, gold):
        [self.text] = [row["text"] for row in gold.rows("documents")]
        self.sentences = gold.rows("sentences")
        self.mentions = {row["mention_id"]: row for row in gold.rows("mentions")}
        self.events = gold.rows("event_mentions")
        self.arguments = gold.rows("arguments")

    def sentence(self, span):
        return next(row for row in self.sentences if row["start_char"] <= span[0] < row["end_char"])

    def within(self, inner, outer):
        before, after = self.text[inner[0] : outer[0]], self.text[outer[1] : inner[1]]
        overlaps = inner[0] < outer[1] and outer[0] < inner[1]
        return overlaps and has_only_function_words(before) and has_only_function_words(after)

    def accepts(self, mention, span, match):
        extent = get_span(mention, "extent")
        head = get_span(mention, "ace_head") or extent
        if (span == head and match != "extent") or (span == extent and match != "ace-head"):
            return True
        exact = [
            get_span(m, name) for m in self.mentions.values() for name in ("extent", "ace_head")
        ]
        if match in ("ace-head", "extent") or span in exact or not self.within(span, extent):
            return False
        actual = find_head(self.text[slice(*span)])
        own = None if actual.coordination else (span[0] + actual.start, span[0] + actual.end)
        ud_head = None if mention["coordination"] else get_span(mention, "ud_head")
        by_ud_head = match == "dual-head" and ud_head is not None and ud_head in (span, own)
        return self.within(extent, span) or own == head or by_ud_head

    def score(self, predictions, options, by_entity):
        def is_scored(event_type, span):
            section = self.sentence(span)["section"]
            sections = {"annotated": section != "headline", "body": section == "body", "all": True}
            return sections[options["sections"]] and options["event_types"] in (None, event_type)

        def has_role(role):
            return options["times_and_values"] or not role.startswith("Time")

        events = {
            e["event_mention_id"]: e
            for e in self.events
            if is_scored(e["event_type"], get_span(e, "trigger"))
        }
        counted = {
            n for n, e in events.items() if options["modality"] in ("all", e["modality"].lower())
        }
        # An item is an event mention, a role, an entity or mention, and whether it counts.
        items = {}
        for row in self.arguments:
            if row["event_mention_id"] in events and has_role(row["role"]):
                is_counted = row["event_mention_id"] in counted and (
                    options["pronouns"] or row["mention_type"] != "PRO"
                )
                filler = row["entity_id" if by_entity else "mention_id"]
                item = row["event_mention_id"], row["role"], filler, is_counted
                items.setdefault(item, []).append(row["mention_id"])

        def earns(span, item):
            return any(
                self.accepts(mention, span, options["span_match"])
                for name, mention in self.mentions.items()
                if name in items[item]
                or (
                    mention["entity_id"] == item[2]
                    and (options["pronouns"] or mention["mention_type"] != "PRO")
                    and options["coref"] != "none"
                    and (
                        options["coref"] == "document"
                        or mention["sentence_id"] == events[item[0]]["sentence_id"]
                    )
                )
            )

        # For each prediction and metric: the items that it earns.
        triggers, arguments, copies = [], [], {}
        for event in predictions:
            event_type, span = event["event_type"], get_span(event["trigger"])
            here = {n for n, e in events.items() if get_span(e, "trigger") == span}
            typed = {n for n in here if events[n]["event_type"] == event_type}
            is_ignored = options["excluded"] == "ignore" and typed and not typed & counted
            if is_ignored or not is_scored(event_type, span):
                continue
            triggers.append([{(n, n in counted) for n in names} for names in (here, typed)])
            scope = self.sentence(span)["sentence_id"], event_type
            nearby = [
                i
                for i in items
                if (events[i[0]]["sentence_id"], events[i[0]]["event_type"]) == scope
            ]
            merged = {}
            for number, argument in enumerate(event["arguments"]):
                if has_role(argument["role"]):
                    earned = {item for item in nearby if earns(get_span(argument), item)}
                    name = next(iter(earned))[2] if earned else number
                    merged.setdefault((argument["role"], name), set()).update(earned)
            for (role, name), earned in merged.items():
                copies.setdefault((span, event_type, role, name, len(typed) or 1), []).append(
                    earned
                )
        for (span, _, role, _, allowed), group in copies.items():
            for number in range(len(group)):
                earned = set().union(*group) if number < allowed else set()
                in_role = {i for i in earned if role in (i[1], i[1].partition("-")[0])}
                attached = {i for i in earned if get_span(events[i[0]], "trigger") == span}
                arguments.append([earned, in_role, attached, in_role & attached])

        def count(earned, total):
            usable = [{item for item in value if item[-1]} for value in earned]
            is_lenient = options["excluded"] == "ignore"
            strict = [u for u, e in zip(usable, earned, strict=True) if u == e or not is_lenient]
            matched = count_maximum_matching(list(filter(None, usable)))
            return (
                matched,
                len(strict) + matched - count_maximum_matching(list(filter(None, strict))),
                total,
            )

        total = sum(item[-1] for item in items)
        return [
            *(count([value[n] for value in triggers], len(counted)) for n in range(2)),
            *(count([value[n] for value in arguments], total) for n in range(4)),
        ]


def make_random_predictions(oracle, rng):
    def offsets(span):
        return {"start_char": span[0], "end_char": span[1]}

    def any_span(sentence):
        starts, ends = sentence["token_start_chars"], sentence["token_end_chars"]
        first = rng.randrange(len(starts))
        return starts[first], ends[min(first + rng.choice([0, 0, 1, 2, 3, 9]), len(ends) - 1)]

    events = []
    for source in rng.choices(oracle.events, k=rng.randint(1, 4)):
        trigger, own = get_span(source, "trigger"), []
        sentence = oracle.sentence(trigger)
        rows = [a for a in oracle.arguments if a["event_mention_id"] == source["event_mention_id"]]
        for row in rng.choices(rows, k=rng.randint(0, 4)) if rows else ():
            mention = oracle.mentions[rng.choice(row["coref_mention_ids"])]
            span = get_span(mention, rng.choice(["ace_head", "ud_head", "extent"])) or get_span(
                row, "extent"
            )
            role = row["role"] if rng.random() < 0.8 else rng.choice(ROLES)
            own.append(
                {"role": role, **offsets(span if rng.random() < 0.65 else any_span(sentence))}
            )
        events.append(
            {
                "doc_id": "D",
                "event_type": source["event_type"] if rng.random() < 0.8 else rng.choice(TYPES),
                "trigger": offsets(trigger if rng.random() < 0.8 else any_span(sentence)),
                "arguments": own,
            }
        )
    return events


def get_counts(scores):
    return [(value.matched, value.predicted, value.gold) for value in scores.values()]


@pytest.mark.parametrize("seed", range(60))
def test_the_scorer_agrees_with_brute_force(gold, seed):
    rng, oracle = random.Random(seed), Oracle(gold)
    options = {name: rng.choice(values) for name, values in OPTIONS.items()}
    scorer = acegold.Scorer(gold, split="all", **options)
    coref = options["coref"].replace("none", "sentence")
    rungs = [("none", "ace-head"), *product([coref], ["ace-head", "any-span", "dual-head"])]
    for _ in range(15):
        events = make_random_predictions(oracle, rng)
        result = scorer.score(events)
        assert get_counts(result.scores) == oracle.score(
            events, options, options["coref"] != "none"
        )
        for rung, (coref, match) in zip(result.ladder.values(), rungs, strict=True):
            changed = options | {"coref": coref, "span_match": match}
            assert get_counts(rung) == oracle.score(events, changed, by_entity=True)[2:]
