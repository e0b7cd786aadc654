"""The reply schema accepts exactly the ontology's roles, within the limits of strict modes."""

import jsonschema
import pytest

import acegold
from acegold import ontology
from acegold.formats.replies import parse_reply

# What OpenAI, Anthropic and Gemini all support
STRICT_KEYWORDS = {
    "type",
    "properties",
    "required",
    "additionalProperties",
    "items",
    "enum",
    "anyOf",
}


def make_reply(event_type, role):
    arguments = [{"role": role, "text": "Ada"}]
    return {"events": [{"event_type": event_type, "trigger": "went", "arguments": arguments}]}


def list_subschemas(schema):
    children = [*schema.get("properties", {}).values(), *schema.get("anyOf", ())]
    children += [schema["items"]] if "items" in schema else []
    return [schema, *(inner for child in children for inner in list_subschemas(child))]


@pytest.mark.parametrize("event_type", ontology.EVENT_TYPES)
def test_a_type_has_its_own_roles(event_type):
    validator = jsonschema.Draft202012Validator(acegold.get_reply_schema())
    roles = {
        role for role in ontology.EVENT_ROLES if validator.is_valid(make_reply(event_type, role))
    }
    assert roles == {*ontology.EVENTS[event_type]["roles"], *ontology.TIME_ROLES}


def test_event_types_selects_as_in_scoring():
    validator = jsonschema.Draft202012Validator(acegold.get_reply_schema(["die", "Contact"]))
    names = [name for name in ontology.EVENT_TYPES if validator.is_valid(make_reply(name, "Place"))]
    assert names == ["Life.Die", "Contact.Meet", "Contact.Phone-Write"]
    assert validator.is_valid({"events": []})


@pytest.mark.parametrize("event_types", [None, "die"])
def test_the_schema_is_within_the_strict_modes(event_types):
    schema = acegold.get_reply_schema(event_types)
    jsonschema.Draft202012Validator.check_schema(schema)
    subschemas = list_subschemas(schema)
    assert schema["type"] == "object"
    for subschema in subschemas:
        assert subschema.keys() <= STRICT_KEYWORDS
        assert "anyOf" not in subschema or len(subschema) == 1
        if subschema.get("type") == "object":
            assert subschema["required"] == list(subschema["properties"])
            assert subschema["additionalProperties"] is False
    assert sum(len(subschema.get("enum", ())) for subschema in subschemas) <= 1000


def test_a_valid_reply_is_read():
    [event] = parse_reply(make_reply("Life.Die", "Victim")).extraction.events
    assert (event.event_type, event.arguments[0].role) == ("Life.Die", "Victim")
