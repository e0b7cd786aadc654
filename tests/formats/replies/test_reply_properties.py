"""Properties that hold for every reply: its shape never matters, and it never raises."""

from collections import Counter
from random import Random

import pytest
from reply_writers import EVENT_WRITERS, write_json, write_random_json

from acegold import ontology
from acegold.formats.replies import parse_reply

TRIGGERS = ("killed", "opened fire", "attack", "meet", "sentence", "Bo's fall", "会见")
TEXTS = (
    *("two sailors", "victim", "attack", "person", "Tarn, Mo", "Bo's son", 'the "Eye"', "AT&T"),
    *("a [sic] bus", "10:30", "U.S.", "the cook (a spy)", "中国", "a\\b", "500"),
)
FRAGMENTS = (
    *"[]{}()\"',:;=|\\\n“”#\0\ud83d",
    *("```", "<think>", "</think>", "<extra_id_0>", "<extra_id_1>", "<extra_id_5>", "//", "/*"),
    *("null", "1e999", "9" * 5000, "Die(", '"type"', '"role"', "Trigger: ", '"PHYS"', '"head"'),
)


def make_random_events(random):
    """Events that mix known labels with unknown ones, and texts that look like labels or syntax."""
    event_types = random.sample([*ontology.EVENT_TYPES, *["Boom"] * 5], random.randrange(4))
    roles = [*(role for role in ontology.ENTITY_ROLES if role != "Prosecutor"), "Culprit", "Crime"]
    return [
        (
            event_type,
            random.choice(TRIGGERS),
            [(random.choice(roles), random.choice(TEXTS)) for _ in range(random.randrange(4))],
        )
        for event_type in event_types
    ]


def count_events(events):
    """A multiset of `events` that ignores the order of arguments and the case of labels."""
    return Counter(
        (event_type.lower(), trigger, *sorted((role.lower(), text) for role, text in arguments))
        for event_type, trigger, arguments in events
    )


def parse_events(reply):
    return [
        (
            event.event_type,
            event.trigger and event.trigger.text,
            [
                (item.role, item.span.text)
                for item in event.arguments
                if not item.span.is_placeholder
            ],
        )
        for event in parse_reply(reply).extraction.events or ()
    ]


@pytest.mark.parametrize("write_reply", [write_json, *EVENT_WRITERS])
def test_each_syntax_gives_the_events_that_were_written(write_reply):
    for seed in range(300):
        events = make_random_events(Random(seed))
        reply = write_reply(events)
        assert count_events(parse_events(reply)) == count_events(events), reply


def test_each_json_shape_gives_the_events_that_were_written():
    for seed in range(2000):
        random = Random(seed)
        events = make_random_events(random)
        reply = write_random_json(events, random)
        assert count_events(parse_events(reply)) == count_events(events), reply


@pytest.mark.parametrize("write_reply", [write_json, *EVENT_WRITERS])
def test_a_prefix_asserts_nothing_that_the_whole_reply_does_not(write_reply):
    events = [
        ("Life.Die", "killed", [("Victim", "two sailors"), ("Victim", "a cook"), ("Agent", "Bo")]),
        ("Conflict.Attack", "opened fire", [("Target", "a ferry")]),
    ]
    reply = write_reply(events)
    expected_arguments = {
        (event_type, trigger): arguments for event_type, trigger, arguments in events
    }
    for length in range(len(reply)):
        for event_type, trigger, arguments in parse_events(reply[:length]):
            assert (event_type, trigger) in expected_arguments, reply[:length]
            assert set(arguments) <= set(expected_arguments[event_type, trigger]), reply[:length]


def mutate_reply(reply, random):
    for _ in range(random.randrange(1, 6)):
        start = random.randrange(len(reply) + 1)
        end = start + random.choice([0, 1, 5, 40])
        reply = reply[:start] + random.choice([*FRAGMENTS, ""]) + reply[end:]
    return reply


def test_a_mutated_reply_never_raises():
    statuses = set()
    for seed in range(3000):
        random = Random(seed)
        events = make_random_events(random)
        reply = random.choice(
            [write_random_json(events, random), random.choice(EVENT_WRITERS)(events)]
        )
        reply = mutate_reply(reply, random)
        statuses.add(parse_reply(reply, is_trigger_given=seed % 4 == 0).status)
    assert statuses == {"read", "repaired", "empty", "cut-off", "unreadable"}


@pytest.mark.parametrize("unit", ["[", '{"a":', "Die(a=", "<extra_id_0> a ", '["\\"[', "[[]"])
def test_deep_nesting_keeps_the_answer_before_it(unit):
    [event] = events = [("Life.Die", "killed", [])]
    write_reply = EVENT_WRITERS[-1] if "extra_id" in unit else write_json
    assert event in parse_events(write_reply(events) + " Then " + unit * 5000)
