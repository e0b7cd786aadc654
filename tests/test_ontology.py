"""The ontology is whole, and restricts nothing."""

import re

import pytest

import acegold
from acegold import ontology
from acegold.errors import UsageError
from document_builder import DocumentBuilder


def test_every_type_and_role_has_a_definition_of_one_sentence():
    roles = [item for event in ontology.EVENTS.values() for item in event["roles"].items()]
    assert (len(ontology.EVENTS), len(roles)) == (33, 127)
    roles += ontology.TIMES.items()
    assert {name for name, _ in roles} == set(ontology.EVENT_ROLES)
    assert {name for _, role in roles for name in role["types"]} == set(ontology.FILLERS)
    defined = [*ontology.EVENTS.values(), *(role for _, role in roles)]
    for definition in [*(entry["definition"] for entry in defined), *ontology.FILLERS.values()]:
        assert re.fullmatch(r"[A-Z][^.]+\.", definition)


def test_the_demo_s_roles_and_fillers_are_listed(convert_and_load):
    for row in convert_and_load(acegold.DEMO, language="all").rows("arguments"):
        roles = ontology.EVENTS[row["event_type"]]["roles"] | ontology.TIMES
        assert row["type"] in roles[row["role"]]["types"]


def test_a_role_that_its_type_does_not_list_is_scored(convert_and_load):
    doc = DocumentBuilder("D", "{a|Ada} {t|died}.")
    doc.add_event("Life.Die", "t", [("Person", *doc.add_entity("PER", "a"))])
    assert "Person" not in ontology.EVENTS["Life.Die"]["roles"]
    arguments = [{"role": "Person", "text": "Ada"}]
    line = {"doc_id": "D", "event_type": "Die", "trigger": {"text": "died"}, "arguments": arguments}
    assert acegold.score(convert_and_load(doc), [line], split="all").scores["AC"].f1 == 100


@pytest.mark.parametrize(
    ("event_type", "role", "expected"),
    [
        ("Movement.Transport", "Artifact", "PER VEH WEA"),
        ("Transaction.Transfer-Ownership", "Artifact", "FAC ORG VEH WEA"),
        ("Business.End-Org", "Org", "ORG"),
        ("Business.Declare-Bankruptcy", "Org", "GPE ORG PER"),
        ("Conflict.Demonstrate", "Entity", "ORG PER"),
        ("Personnel.Start-Position", "Entity", "GPE ORG"),
        ("Personnel.End-Position", "Entity", "GPE ORG"),
        ("Personnel.Nominate", "Agent", "FAC GPE ORG PER"),
        ("Justice.Appeal", "Prosecutor", "GPE ORG PER"),
    ],
)
def test_filler_types_depend_on_the_event_type(event_type, role, expected):
    assert ontology.EVENTS[event_type]["roles"][role]["types"] == expected.split()


@pytest.mark.parametrize(
    ("find_label", "label", "expected"),
    [
        (ontology.find_event_type, "life:DIE", "Life.Die"),
        (ontology.find_event_type, "arrest jail", "Justice.Arrest-Jail"),
        (ontology.find_event_type, "ｍｅｅｔ", "Contact.Meet"),
        (ontology.find_event_type, "justice", "Justice"),
        (ontology.find_event_type, "Justice.Die", None),
        (ontology.find_role, "time_within", "Time-Within"),
        (ontology.find_role, "time", "Time"),
        (ontology.find_role, "", None),
        (ontology.find_entity_type, "gpe", "GPE"),
        (ontology.find_relation_type, "part whole", "PART-WHOLE"),
        (ontology.find_relation_type, "near", "PHYS.Near"),
        (ontology.find_relation_type, "ORG-AFF:Student-Alum", "ORG-AFF.Student-Alum"),
    ],
)
def test_lookup_ignores_case_and_punctuation(find_label, label, expected):
    assert find_label(label) == expected


def test_a_selection_expands_coarse_types_and_lists():
    expected = ("Conflict.Attack", "Contact.Meet", "Contact.Phone-Write", "Life.Die")
    assert ontology.select_event_types("die, contact,huang-top-1") == expected
    with pytest.raises(UsageError, match="Unknown event type 'Boom'"):
        ontology.select_event_types(["Boom"])
    with pytest.raises(UsageError, match="empty"):
        ontology.select_event_types([])
