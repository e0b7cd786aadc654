"""Writers of the same items in each published syntax, and in random JSON shapes.

An event is `(event_type, trigger, [(role, text), ...])`, an entity is `(entity_type, text)`, and a
relation is `(relation_type, entity, entity)`.
"""

import json

from acegold import ontology

ENTITY_NAMES = {
    "FAC": "Facility",
    "GPE": "GPE",
    "LOC": "Location",
    "ORG": "Organization",
    "PER": "Person",
    "VEH": "Vehicle",
    "WEA": "Weapon",
}
# The names in UIE and in GoLLIE
RELATION_NAMES = {
    "ART": ("agent artifact", "AgentArtifactRelationRelation"),
    "GEN-AFF": ("general affiliation", "GenAffiliationRelation"),
    "ORG-AFF": ("organization affiliation", "OrganizationAffiliationRelation"),
    "PART-WHOLE": ("part whole", "PartWholeRelation"),
    "PER-SOC": ("personal social", "PersonalSocialRelation"),
    "PHYS": ("physical", "PhysicalRelation"),
}


def expand_brackets(text):
    """Replace `[`, `]` and `:` with UIE's special tokens."""
    return text.translate({91: "<extra_id_0>", 93: "<extra_id_1>", 58: "<extra_id_5>"})


def get_subtype(event_type):
    return event_type.rpartition(".")[2]


def group_values(pairs):
    groups = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups


def write_json(events):
    return json.dumps(
        [
            {
                "event_type": event_type,
                "trigger": trigger,
                "arguments": [{"role": role, "text": text} for role, text in arguments],
            }
            for event_type, trigger, arguments in events
        ]
    )


def write_iepile(events):
    def write_arguments(arguments):
        roles = {"Place": ["NAN"]} | group_values(arguments)
        return {role: texts if len(texts) > 1 else texts[0] for role, texts in roles.items()}

    records = [
        (get_subtype(event_type).lower(), {"trigger": trigger, "arguments": write_arguments(pairs)})
        for event_type, trigger, pairs in events
    ]
    return json.dumps({"sentence": []} | group_values(records), ensure_ascii=False)


def write_instructuie_json(events):
    records = [
        {
            "type": get_subtype(event_type),
            "trigger": trigger,
            "arguments": [{"name": text, "role": role} for role, text in arguments],
        }
        for event_type, trigger, arguments in events
    ]
    return json.dumps({"sentence": "Police arrested a banker.", "events": records})


def write_instructuie_text(events):
    groups = (
        "( {}: {},  {})".format(
            get_subtype(event_type),
            trigger.replace("'", "#$%#"),
            ", ".join(f"{text}: {role}" for role, text in arguments),
        )
        for event_type, trigger, arguments in events
    )
    return ",".join(groups) or "None"


def write_gollie(events):
    calls = []
    for event_type, trigger, arguments in events:
        name = get_subtype(event_type).replace("-", "").replace("Sentence", "SentenceAct")
        renamed = {"Plaintiff": "prosecutor"} if name == "Appeal" else {}
        roles = group_values(
            (renamed.get(role, role.split("-")[0].lower()), text) for role, text in arguments
        )
        keywords = "".join(f"{role}={texts!r}, " for role, texts in ({"time": []} | roles).items())
        calls.append(f"\n    {name}(mention={trigger!r}, {keywords}),")
    return f"result = [{''.join(calls)}\n]"


def write_knowcoder(events):
    calls = []
    for event_type, trigger, arguments in events:
        name = get_subtype(event_type).replace("-Org", "Organization").replace("-", "")
        name = {"ArrestJail": "ArrestJailDetain", "Transport": "Transportation"}.get(name, name)
        keywords = "".join(
            ", {}=[{}]".format(
                role.split("-")[0].replace("Org", "organization").lower(),
                ", ".join(f"Entity({json.dumps(text, ensure_ascii=False)})" for text in texts),
            )
            for role, texts in group_values(arguments).items()
        )
        calls.append(f"{name}({json.dumps(trigger, ensure_ascii=False)}{keywords})")
    return f"results = [{', '.join(calls)}]"


def write_bracket(content, children=()):
    return f"<extra_id_0> {content}{' '.join(children)} <extra_id_1>"


def write_spot(label, text, children=()):
    return write_bracket(f"{label} <extra_id_5> {text} ", children)


def write_uie(events):
    def rename_label(label):
        return label.replace("Be-", "").replace("Org", "organization").replace("-", " ").lower()

    spots = (
        write_spot(
            rename_label(get_subtype(event_type)),
            trigger,
            (write_spot(rename_label(role), text) for role, text in arguments),
        )
        for event_type, trigger, arguments in events
    )
    return write_bracket("", spots)


def write_text2event(events):
    spots = (
        write_bracket(
            f"{get_subtype(event_type)} {trigger} ",
            (write_bracket(f"{role} {text}") for role, text in arguments),
        )
        for event_type, trigger, arguments in events
    )
    return write_bracket("", spots)


EVENT_WRITERS = (
    write_iepile,
    write_instructuie_json,
    write_instructuie_text,
    write_gollie,
    write_knowcoder,
    write_uie,
    write_text2event,
)


def write_json_relations(entities, relations, typed_argument_count):
    """Only the first `typed_argument_count` arguments of a relation have their entity type."""

    def write_entity(entity):
        return {"type": entity[0], "text": entity[1]}

    records = [
        {"type": label}
        | {
            f"arg{number}": write_entity(entity) if number <= typed_argument_count else entity[1]
            for number, entity in enumerate(arguments, 1)
        }
        for label, *arguments in relations
    ]
    return json.dumps({"entities": list(map(write_entity, entities)), "relations": records})


def write_gollie_relations(entities, relations):
    calls = [f"{ENTITY_NAMES[label]}(span={text!r})" for label, text in entities]
    calls += (
        f"{RELATION_NAMES[label][1]}(arg1={first[1]!r}, arg2={second[1]!r})"
        for label, first, second in relations
    )
    return f"[{', '.join(calls)}]"


def write_uie_relations(entities, relations):
    children = group_values(
        (first, write_spot(RELATION_NAMES[label][0], second[1]))
        for label, first, second in relations
    )
    names = ENTITY_NAMES | {"GPE": "geographical social political"}
    spots = (
        write_spot(names[label].lower(), text, children.pop((label, text), ()))
        for label, text in entities
    )
    return write_bracket("", spots)


def write_random_json(events, random):
    """The events with random keys, wrappers, order of keys, quotes and surrounding prose."""
    choice = random.choice
    # An unknown label needs a known key, and so cannot be in a row or beside unknown keys.
    are_types_known = all(event[0] in ontology.EVENTS for event in events)
    are_roles_known = all(role in ontology.EVENT_ROLES for event in events for role, _ in event[2])
    type_key = choice(["type", "event_type", "eventType", "label", *["frame"] * are_types_known])
    trigger_key = choice(
        ["trigger", "trigger_word", "triggerText", "anchor", "mention", *["cue"] * are_types_known]
    )
    list_key = choice(["arguments", "args", "roles", "participants", "slots"])
    role_key = choice(["role", "Role", "argument_role", *["function"] * are_roles_known])
    text_key = choice(["text", "value", "span", "argument", "entity", "filler"])
    shapes = ["records", "mapping", "mappings", "flat", "string", *["rows"] * are_roles_known]
    argument_shape = choice(shapes)
    is_keyed_by_type = choice([True, False, False])

    def shuffle_keys(mapping):
        return dict(random.sample(list(mapping.items()), len(mapping)))

    def write_event(event_type, trigger, arguments):
        roles = group_values(arguments)
        containers = {
            "records": [shuffle_keys({role_key: role, text_key: text}) for role, text in arguments],
            "rows": arguments,
            "mapping": roles,
            "mappings": [{role: text} for role, text in arguments],
            "string": json.dumps(roles),
        }
        record = roles if argument_shape == "flat" else {list_key: containers[argument_shape]}
        record |= {trigger_key: trigger} | choice(
            [{}, {"confidence": 0.9}, {"note": "It is said."}]
        )
        return shuffle_keys(record | ({} if is_keyed_by_type else {type_key: event_type}))

    value = [write_event(*event) for event in events]
    if is_keyed_by_type:
        value = group_values(zip((event[0] for event in events), value, strict=True))
    for _ in range(random.randrange(3)):
        echo = choice([{}, {"sentence": "They attack."}, {"text": "They attack."}])
        value = shuffle_keys({choice(["events", "results", "data", "Answer"]): value} | echo)
    text = choice([repr(value), json.dumps(value), json.dumps(value, indent=2, ensure_ascii=False)])
    draft = write_json([("Life.Marry", "wed", [])])
    return choice(
        [
            text,
            f"Here are the {{events}} [sic]:\n```json\n{text}\n```\nThat's all.",
            f"<think>{draft}</think>{text}",
            f"First: {text}\nFinal answer: {text}",
        ]
    )
