"""What `parse_reply` reads from each syntax and shape, and the status that it gives."""

import json

import numpy as np
import pytest
from reply_writers import expand_brackets

from acegold.formats.records import Extraction, PredictedSpan
from acegold.formats.replies import MAX_REPLY_LENGTH, parse_reply

DIE = "Life.Die<killed>(Victim=two sailors)"
ATTACK = "Conflict.Attack<fired>()"
DIE_JSON = '{"type": "die", "trigger": "killed", "arguments": {"Victim": "two sailors"}}'
ATTACK_JSON = '{"type": "attack", "trigger": "fired"}'
LOCATED = "PHYS<banker:None|Tarn:None>"


def format_span(span):
    return span and "?" * span.is_placeholder + span.text


def format_reply(reply, **options):
    """The items of `reply` in a short notation, in which `?` marks a placeholder."""
    extraction = parse_reply(reply, **options).extraction
    items = []
    for event in extraction.events or ():
        arguments = ", ".join(f"{item.role}={format_span(item.span)}" for item in event.arguments)
        items.append(f"{event.event_type}<{format_span(event.trigger)}>({arguments})")
    items += (f"{item.entity_type}<{format_span(item.span)}>" for item in extraction.entities or ())
    for relation in extraction.relations or ():
        operands = (f"{arg.span.text}:{arg.entity_type}" for arg in (relation.arg1, relation.arg2))
        items.append(f"{relation.relation_type}<{'|'.join(operands)}>")
    return " ".join(items)


@pytest.mark.parametrize(
    "reply",
    [
        '{"trigger": {"text": "killed", "type": "Die"}, "args": [["two sailors", "Victim"]]}',
        '{"event": {"type": "Die", "trigger": "killed"}, "args": {"Victim-Arg": "two sailors"}}',
        '{"type": "Life", "subtype": "Die", "anchor": "killed", "victim": "two sailors"}',
        '{"Life": {"Die": [{"trigger": "killed", "victim": ["two sailors"]}]}}',
        '{"Die": {"mention": "killed", "Victim": {"text": "two sailors", "type": "PER"}}}',
        '{"type": "Die", "mentions": [{"trigger": "killed", "Victim": "two sailors"}]}',
        '{"name": "Die", "trigger": "killed",'
        ' "args": [{"name": "Victim", "value": "two sailors"}]}',
        '{"type": "Die", "trigger": "killed",'
        ' "args": [{"type": "Victim", "entity": "two sailors"}]}',
        '{"type": "Die", "trigger": "killed",'
        ' "args": [{"entity": "two sailors", "role": "Victim"}]}',
        '{"type": "Die", "trigger": "killed", "role": "Victim", "argument": "two sailors"}',
        '{"type": "Die", "trigger": "killed", "args": {"two sailors": "Victim"}}',
        '{"type": "Die", "trigger": "killed", "args": ["Victim: two sailors"]}',
        '{"type": "Die", "trigger": "killed", "args": ["two sailors (victim)"]}',
        '{"type": "Die", "trigger": "killed", "args": ["Victim", "two sailors"]}',
        '{"type": "Die", "trigger": "killed", "args": {"items": [{"Victim": "two sailors"}]}}',
        '{"type": "Die", "trigger": ["killed", 3, 4], "Victim": [["two sailors", 4, 6]]}',
        '{"type": "Die", "trigger": "killed", "trigger_start": 3, "Victim": "two sailors"}',
        '{"text": "They killed two sailors at sea.", "frame": "Die", "cue": "killed",'
        ' "Victim": "two sailors", "confidence": "high", "sentence": "They killed two sailors."}',
        '{"killed": {"type": "Die", "trigger": "killed", "Victim": "two sailors"}}',
        '["Die", "killed", {"Victim": "two sailors"}]',
        '[["killed", "Life.Die", [["Victim", "two sailors"]]]]',
        json.dumps({"response": DIE_JSON}),
        json.dumps({"name": "record_events", "arguments": {"events": [json.loads(DIE_JSON)]}}),
        '{"text": "They killed two sailors.", "type": "object", "events": [' + DIE_JSON + "]}",
        f"<answer>{DIE_JSON}</answer>",
        json.dumps(f"<think>Hm.</think>{DIE_JSON}"),
        '{"analysis": {"events": [' + DIE_JSON + "]}}",
        '{"type": "die", "trigger": "killed", "Victim": "two sailors", "note": "a </think> tag"}',
        '{"killed": {"type": "Die", "arguments": {"Victim": "two sailors"}}}',
        '{"types": ["Die"], "triggers": ["killed"], "args": [{"Victim": "two sailors"}]}',
        '{"type": {"name": "Die"}, "trigger": "killed", "Victim": "two sailors", "is_past": "y"}',
        '{"type": "Die", "trigger": "killed", "args": [], "details": {"Victim": "two sailors"}}',
        '{"type": "Die", "trigger": "killed",'
        ' "args": [{"text": "two sailors", "entity_type": "Person", "label": "Victim"}]}',
        '["type", "Die", "trigger", "killed", "arguments", ["Victim", "two sailors"]]',
        '["Type: Die", "Trigger: killed", "Victim: two sailors"]',
        "[Event Type: Die] [Trigger: killed] [Victim: two sailors]",
        '<event type="die" trigger="killed"><argument role="Victim">two sailors</argument></event>',
        "- killed (Life.Die)\n  - Victim: two sailors",
        "Life.Die - killed\nVictim: two sailors",
        "Type: Life.Die.\nTrigger: killed.\nParticipants: two sailors\nRole: Victim",
        '[Life.Die] "killed"\n[Victim] two sailors',
        f"Perhaps {ATTACK_JSON}</THINK>{DIE_JSON}",
        f"analysisPerhaps {ATTACK_JSON}assistantfinal{DIE_JSON}",
        f"<seed:think>{ATTACK_JSON}</seed:think>{DIE_JSON}",
        f"{DIE_JSON}\n{DIE_JSON}",
        f"See [1] and {{this}}, or [it's here]: {DIE_JSON}",
        'result = [\n    Die(mention="killed", victim=["two sailors"], place=[],),\n]',
        'class Die(Event):\n    victim: List[str]  # Die(mention="x")\ntext = "[\\"A\\"]"\n'
        'result = [Die(mention="killed", victim=["two sailors"])]',
        'results = [Die("killed", victim=[Entity("two sailors")])]',
        'Event(type="die", trigger="killed", arguments=[Argument("Victim", "two sailors")])',
        expand_brackets("<pad>[[die:killed[victim:two sailors][place:<extra_id_6>]]]</s>"),
        expand_brackets("[ [ Die killed [ Victim two sailors ] ] ]"),
        "( Die: killed,  two sailors: Victim)",
        "Event type: Life:Die\nTrigger: killed\nVictim: two sailors\n\nI hope that this helps.",
        'Sentence: They killed two sailors.\n1. **Life.Die**\n  - **Trigger word:** "killed"\n'
        "  - Arguments:\n    - Role: Victim\n      Text: two sailors\nNote: it is past.",
        "Type: Die, Trigger: killed, Participants: two sailors (Victim)",
        'Type: Die\nTrigger: killed\nArguments: [\n{"role": "Victim", "text": "two sailors"}]',
        "| Event Type | Trigger | Role | Argument |\n|--|--|--|--|\n"
        "|Die|killed|Victim|two sailors|",
    ],
)
def test_shapes_of_one_event(reply):
    assert format_reply(reply) == DIE
    assert parse_reply(reply).status == "read"


@pytest.mark.parametrize(
    "reply",
    [
        "{'type': 'die', 'trigger': 'killed', 'Victim': ['two sailors',], 'Place': None}",
        "{type: Life:Die, trigger: killed, Victim: two sailors}",
        "{“type”: “die”, “trigger”: “killed”, “Victim”: “two sailors”}",
        '{"type": "die" // the type\n "trigger": "killed" /* verb */, "Victim": "two sailors"}',
        '{"type": "die" "trigger": "killed,\n"Victim": "two sailors"}',
        '[{"type": "die", "trigger": "killed", "args": [{"Victim": "two sailors"}}]',
        '```json\n[{"type": "die", "trigger": "killed", "Victim": "two sailors"\n```',
        '["type": "die", "trigger": "killed", "Victim": "two sailors"]',
        'Life.Die(mention="killed" victim=["two sailors"])',
    ],
)
def test_malformed_literals_are_repaired(reply):
    assert format_reply(reply) == DIE
    assert parse_reply(reply).status == "repaired"


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ('{"Die": ["killed", "attack"], "Sue": []}', "Life.Die<killed>() Life.Die<attack>()"),
        ('{"Boom": ["blew"], "sentence": ["jailed"]}', "Boom<blew>() Justice.Sentence<jailed>()"),
        ('{"killed": "Die", "fired": "Attack"}', f"Life.Die<killed>() {ATTACK}"),
        ('[["blew", "Boom"], ["fired", "attack"]]', f"{ATTACK} Boom<blew>()"),
        ('["Life.Die", "Justice"]', "Life.Die<None>() Justice<None>()"),
        (
            '[{"Life:Die": {"Victim": "Ada", "Time": "None"}}]',
            "Life.Die<None>(Victim=Ada, Time=?None)",
        ),
        ('{"type": "die", "Killer": "Bo"}', "Life.Die<None>(Killer=Bo)"),
        ('{"trigger": "killed", "Money": 5, "Crime": null}', "<killed>(Money=5)"),
        (
            '{"type": "die", "trigger": "killed", "args": [{"role": "Agent"}]}',
            "Life.Die<killed>(Agent=)",
        ),
        ('{"type": "die", "trigger": "N/A"}', "Life.Die<?N/A>()"),
        (
            '{"type": "die", "triggers": ["a", "b"], "Victim": "c"}',
            "Life.Die<a>(Victim=c) Life.Die<b>()",
        ),
        (
            '{"type": "die", "trigger": "the "end" of it", "Victim": \'Bo\'s son\'}',
            'Life.Die<the "end" of it>(Victim=Bo\'s son)',
        ),
        (f'[{ATTACK_JSON}, "raided"]', f"{ATTACK} <raided>()"),
        (f'{ATTACK_JSON[:-1]}, "sub_events": [{DIE_JSON}]}}', f"{ATTACK} {DIE}"),
        (f"{ATTACK_JSON[:-1]}, {DIE_JSON[1:]}", f"{ATTACK} {DIE}"),
        (
            '{"type": "die", "args": {"Reason": "gas",'
            ' "Killer": {"text": "Bo", "type": "Person"}}}',
            "Life.Die<None>(Reason=gas, Killer=Bo)",
        ),
        (
            '{"type": "die", "args": "Victim: Ada, Place: Tarn, Mo"}',
            "Life.Die<None>(Victim=Ada, Place=Tarn, Mo)",
        ),
        (
            '{"type": "die", "args": [' + ATTACK_JSON + ', {"role": "Agent", "args": ["Bo"]}]}',
            "Life.Die<None>(Agent=Bo, =fired)",
        ),
        ("""['Attack(mention="fired"), Attack(mention="fired")']""", f"{ATTACK} {ATTACK}"),
        (
            "['Life.Die', 'Death', 'Attack']",
            "Life.Die<None>() Death<None>() Conflict.Attack<None>()",
        ),
        ("['Event: Die', 'Event: Attack']", "Life.Die<None>() Conflict.Attack<None>()"),
        (
            "Event: Attack\nTrigger: fired\n"
            "Participants: Ada, Bo (a, b), Cy (boss) and Di (Agent)\nEv",
            "Conflict.Attack<fired>(=Ada, =Bo (a, b), boss=Cy, Agent=Di)",
        ),
        (
            "Event: Die\nTrigger: fell\nRoles:\n- Personnel: Ada\n\nEvent: Boom\nTrigger: blew",
            "Life.Die<fell>(Personnel=Ada) Boom<blew>()",
        ),
        (
            '{"type": "die", "trigger": "fell", "args": {"trigger": "fell", "Victim": "Ada"}}',
            "Life.Die<fell>(Victim=Ada)",
        ),
        (
            '{"type": "die", "args": {"role": "Victim", "text": "Ada", "text": "Bo"}}',
            "Life.Die<None>(Victim=Ada, Victim=Bo)",
        ),
        ('[Die(mention="fell", contact=["Bo"])]', "Life.Die<fell>(=Bo)"),
        ("Events:\n1. Life.Die, Life.Boom", "Life.Die<None>() Life.Boom<None>()"),
        (f"[{ATTACK_JSON}, {ATTACK_JSON}]", f"{ATTACK} {ATTACK}"),
        (f"{ATTACK_JSON},\n{ATTACK_JSON}", f"{ATTACK} {ATTACK}"),
        (f"{ATTACK_JSON}\n{DIE_JSON}\n{ATTACK_JSON}", f"{ATTACK} {DIE} {ATTACK}"),
        (f"[{ATTACK_JSON[:-1]}, {DIE_JSON}]", f"{ATTACK} {DIE}"),
        ('[JusticeEvent(mention="tried"), Justice("held")]', "Justice<tried>() Justice<held>()"),
        (
            '[SentenceAct(mention="gave", sentence=["life"], time=["now"])]',
            "Justice.Sentence<gave>(Sentence=life, Time=now)",
        ),
        ('[Appeal(mention="asked", prosecutor=["Ada"])]', "Justice.Appeal<asked>(Plaintiff=Ada)"),
        (
            '[EndOrganization("shut", organization=[Entity("Bo")])]',
            "Business.End-Org<shut>(Org=Bo)",
        ),
        ('[Boom(mention="blew", cause=["gas"])]', "Boom<blew>(cause=gas)"),
        ("Die: killed; Boom: Bo#$%#s", "Life.Die<killed>() Boom<Bo's>()"),
        ("Bo; Cy: Agent; attack: Target", "<None>(Agent=Bo; Cy, Target=attack)"),
        (
            "( Die: killed,  Tarn, (Mo): Place),( Attack: fired, )",
            f"Life.Die<killed>(Place=Tarn, (Mo)) {ATTACK}",
        ),
        (
            "|Type|Trigger|Role|Text|\n|-|-|-|-|\n"
            "|Die|killed|Victim|Ada|\n|||Agent|Bo|\n|Attack|fired|||",
            f"Life.Die<killed>(Victim=Ada, Agent=Bo) {ATTACK}",
        ),
        (
            '[{"text": "banker", "type": "person"}, {"text": "dog", "type": "PET"}]',
            "PER<banker> PET<dog>",
        ),
        (
            '{"entities": [["banker", "PER"], {"entity": "Tarn", "label": "GPE"}]}',
            "PER<banker> GPE<Tarn>",
        ),
        ('{"Person": ["banker"], "Vehicle": "bus"}', "PER<banker> VEH<bus>"),
        ('[Person(span="banker"), Sentence(span="life")]', "PER<banker> Sentence<life>"),
        ('{"relations": [{"type": "phys", "arg1": "banker", "arg2": "Tarn"}]}', LOCATED),
        ('[{"subject": "banker", "predicate": "PHYS", "object": "Tarn"}]', LOCATED),
        ('[{"source": "banker", "target": "Tarn", "relation": "Physical"}]', LOCATED),
        ('[{"relation_type": "PHYS", "arguments": ["banker", "Tarn"]}]', LOCATED),
        ('[["banker", "PHYS", "Tarn"]]', LOCATED),
        ('{"PHYS": [["banker", "Tarn"]], "ART": []}', LOCATED),
        ('{"PHYS": [{"head": "banker", "tail": "Tarn"}]}', LOCATED),
        ('[PhysicalRelation(arg1="banker", arg2="Tarn")]', LOCATED),
        ('[Business(arg1="Ada", arg2="Bo")]', "PER-SOC.Business<Ada:None|Bo:None>"),
        ('[AgentArtifactRelationRelation(arg1="Ada", arg2="bus")]', "ART<Ada:None|bus:None>"),
        (
            '[{"head": "Ada", "head_type": "PER", "tail": {"text": "Bo", "type": "ORG"},'
            ' "type": "x"}]',
            "x<Ada:PER|Bo:ORG>",
        ),
        (
            '{"entities": [{"id": 1, "text": "Ada", "type": "PER"},'
            ' {"text": "Tarn", "type": "GPE"}],'
            ' "relations": [{"head": 1, "tail": "Tarn", "type": "PHYS:Near"}]}',
            "PER<Ada> GPE<Tarn> PHYS.Near<Ada:PER|Tarn:GPE>",
        ),
        (
            expand_brackets(
                "[[person:Ada[physical:Tarn]][geographical social political:Tarn][pet:dog]]"
            ),
            "PER<Ada> GPE<Tarn> pet<dog> PHYS<Ada:PER|Tarn:GPE>",
        ),
    ],
)
def test_items(reply, expected):
    assert format_reply(reply) == expected


@pytest.mark.parametrize(
    "reply",
    [
        '{"Sentence": ["life"], "Person": "attack"}',
        '{"arguments": {"sentence": "life", "person": ["attack"]}}',
        '[{"type": "Sentence", "text": "life"}, {"type": "Person", "text": "attack"}]',
        '[["Sentence", "life"], ["Person", "attack"]]',
        '{"Justice.Sentence": [{"Sentence": "life", "Person": "attack"}]}',
        '{"type": "Sentence", "trigger": "gave", "args": {"Sentence": "life", "Person": "attack"}}',
        '{"type": "Boom", "trigger": "gave", "args": {"Sentence": "life", "Person": "attack"}}',
        '{"Sentence": "life", "role": "Agent", "Person": "attack"}',
        "life: Sentence; attack: Person",
        "Arguments:\n- Sentence: life\n- Person: attack",
        "| role | text |\n|---|---|\n| Sentence | life |\n| Person | attack |",
    ],
)
def test_arguments_of_a_given_trigger(reply):
    assert format_reply(reply, is_trigger_given=True).endswith("(Sentence=life, Person=attack)")


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (f'[{DIE_JSON}, {{"type": "attack", "trigger": "fi', DIE),
        (
            f'[{DIE_JSON}, {{"type": "attack", "trigger": "fired",'
            ' "args": [{"role": "Target", "te',
            f"{DIE} {ATTACK}",
        ),
        (f'[{DIE_JSON}, {{"type": "attack", "trigger"', DIE),
        (f"[{DIE_JSON}] Again: [{DIE_JSON[:-20]}", DIE),
        (f"{DIE_JSON}<think>Or {ATTACK_JSON}", DIE),
        ('[Die(mention="killed", victim=["two sailors", "a co', DIE),
        ('[Die(mention="killed", victim=["two sailors"]), Attack(ment', DIE),
        (expand_brackets("[[die:killed[victim:two sailors][agent:the reb"), DIE),
        ("( Die: killed,  two sailors: Victim),( Attack: fi", DIE),
        ('[{"type": "PHYS", "arg1": "banker", "arg2": "Ta', ""),
        ("|Type|Trigger|Victim|\n|Die|killed|two sailors|\n|Attack|fi", DIE),
        ('Die: killed\nVictim: two sailors\nAs JSON:\n[{"type": "Die", "tri', DIE),
        ("[", ""),
    ],
)
def test_a_reply_that_is_cut_off_keeps_what_is_complete(reply, expected):
    assert (format_reply(reply), parse_reply(reply).status) == (expected, "cut-off")


@pytest.mark.parametrize(
    ("reply", "syntax"),
    [
        ("[]", "json"),
        ('{"found": [], "sentence": "Ada died."}', "json"),
        ('["none-none"]', "json"),
        ('{"event_type": "None", "trigger": null}', "json"),
        ('[{"event_type": "...", "trigger": "..."}]', "json"),
        (expand_brackets("[ ]"), "brackets"),
        ("None", "text"),
        ("There are no events in this sentence.", "text"),
    ],
)
def test_empty_replies(reply, syntax):
    parsed_reply = parse_reply(reply)
    assert (parsed_reply.status, parsed_reply.syntax) == ("empty", syntax)


@pytest.mark.parametrize(
    "reply", ["", "[9]", "Ada died, sadly.", '{"error": "timeout"}', "error-timeout", {1: {2, 3}}]
)
def test_unreadable_replies(reply):
    parsed_reply = parse_reply(reply)
    assert (parsed_reply.status, parsed_reply.extraction) == ("unreadable", Extraction())


def test_a_task_is_none_unless_the_reply_addresses_it():
    assert parse_reply("[]").extraction == Extraction()
    assert parse_reply('{"Die": []}').extraction == Extraction(events=())
    expected = Extraction(entities=(), relations=())
    assert parse_reply('{"entities": [], "relations": []}').extraction == expected


def test_offsets_count_only_without_a_text():
    trigger = {"text": "met", "start_char": 0, "end_char": 9}
    spans = [{"start_token": 1, "end_token": 2}, {"start_char": 5, "end_char": 2}]
    reply = {"type": "meet", "trigger": trigger, "modality": "Other", "Entity": spans}
    [event] = parse_reply(reply).extraction.events
    assert (event.trigger, event.modality) == (PredictedSpan("met"), "Other")
    assert [item.span for item in event.arguments] == [
        PredictedSpan(tokens=(1, 2)),
        PredictedSpan(""),
    ]


def test_a_decoded_reply_can_hold_arrays_and_cycles():
    event = {
        "type": "die",
        "trigger": "killed",
        "Victim": np.array(["two sailors"]),
        "Place": np.nan,
    }
    assert format_reply([event]) == DIE
    event["Agent"] = event
    assert parse_reply(event).status == "unreadable"


def test_code_is_never_evaluated(tmp_path):
    path = tmp_path / "created"
    reply = f'[Die(mention="killed", victim=["two sailors"], id=open({str(path)!r}, "w"))]'
    assert format_reply(reply) == DIE
    assert not path.exists()


def test_a_reply_is_read_whole_up_to_the_limit():
    reply = "[" + f"{DIE_JSON}, " * 1000 + "]"
    assert len(parse_reply(reply.rjust(MAX_REPLY_LENGTH)).extraction.events) == 1000
    assert parse_reply(reply.rjust(MAX_REPLY_LENGTH + 1)).status == "too-long"
