"""ACE's labels, and what its event types and roles mean.

Roles and filler types follow section 6 of the English event guidelines, version 5.4.3. A comment
marks each addition that the corpus needs. The definitions are model-written.
"""

from typing import Any, TypedDict


class Role(TypedDict):
    """`types` are the entity or value types that fill the role."""

    definition: str
    types: list[str]


class EventType(TypedDict):
    definition: str
    roles: dict[str, Role]


_ENTITY_DEFINITIONS = {
    "FAC": "A building or other built structure, such as an airport, a road or a prison.",
    "GPE": "A place with a government, such as a country or city, or its government or people.",
    "LOC": "A place with no government of its own, such as a river, a region or a border.",
    "ORG": "An organised body, such as a company, a party, an agency or a team.",
    "PER": "A person, or a group of people that is not an organisation.",
    "VEH": "A machine that carries people or goods, such as a car, a ship or an aircraft.",
    "WEA": "A thing used to do harm, such as a gun, a bomb or a poison.",
}
# Each `type` of mention that can fill a role.
FILLERS = {
    **_ENTITY_DEFINITIONS,
    "Crime": "The name or description of an offence.",
    "Job-Title": "The name of a job or an office.",
    "Numeric": "An amount of money, or a percentage.",
    "Sentence": "A punishment that a court sets, such as a term in prison.",
    "TIME": "A date, a time of day or a period.",
}

_AGENT_TYPES, _PLACE_TYPES = "GPE ORG PER", "FAC GPE LOC"
# The filler types of each role, except where an event type gives its own.
_ENTITY_ROLE_FILLERS = {
    "Adjudicator": _AGENT_TYPES,
    "Agent": _AGENT_TYPES,
    "Artifact": "PER VEH WEA",
    "Attacker": _AGENT_TYPES,
    "Beneficiary": _AGENT_TYPES,
    "Buyer": _AGENT_TYPES,
    "Defendant": _AGENT_TYPES,
    "Destination": _PLACE_TYPES,
    "Entity": _AGENT_TYPES,
    "Giver": _AGENT_TYPES,
    "Instrument": "VEH WEA",
    "Org": "ORG",
    "Origin": _PLACE_TYPES,
    "Person": "PER",
    "Place": _PLACE_TYPES,
    "Plaintiff": _AGENT_TYPES,
    "Prosecutor": _AGENT_TYPES,
    "Recipient": _AGENT_TYPES,
    "Seller": _AGENT_TYPES,
    "Target": "FAC LOC ORG PER VEH WEA",  # The corpus adds LOC.
    "Vehicle": "VEH",
    "Victim": "PER",
}
_VALUE_ROLE_FILLERS = {
    "Crime": "Crime",
    "Money": "Numeric",
    "Position": "Job-Title",
    "Price": "Numeric",
    "Sentence": "Sentence",
}
_PLACE_DEFINITION = "Where it happens."


def _define_role(name: str, definition: str | tuple[str, str]) -> Role:
    if isinstance(definition, str):
        definition = definition, (_ENTITY_ROLE_FILLERS | _VALUE_ROLE_FILLERS)[name]
    return {"definition": definition[0], "types": definition[1].split()}


def _define_event(definition: str, **roles: str | tuple[str, str]) -> EventType:
    """Each value of `roles` is a definition, or a definition and its own filler types."""
    return {
        "definition": definition,
        "roles": {name: _define_role(name, value) for name, value in roles.items()},
    }


EVENTS = {
    "Life.Be-Born": _define_event(
        "A person is born.", Person="Who is born.", Place=_PLACE_DEFINITION
    ),
    "Life.Marry": _define_event(
        "People get married.", Person="Who marries.", Place=_PLACE_DEFINITION
    ),
    "Life.Divorce": _define_event(
        "A marriage is ended in law.", Person="Who divorces.", Place=_PLACE_DEFINITION
    ),
    "Life.Injure": _define_event(
        "A person is physically hurt, on purpose or by accident.",
        Agent="Who causes the injury.",
        Victim="Who is hurt.",
        Instrument="What the injury is caused with.",
        Place=_PLACE_DEFINITION,
    ),
    "Life.Die": _define_event(
        "A person dies or is killed.",
        Agent="Who causes the death.",
        Victim="Who dies.",
        Instrument="What the death is caused with.",
        Place=_PLACE_DEFINITION,
    ),
    "Movement.Transport": _define_event(
        "People, weapons or vehicles travel or are taken from one place to another.",
        Agent="Who sends or takes them.",
        Artifact="Who or what moves, including a person who travels.",
        Vehicle="What carries them.",
        Origin="Where they start from.",
        Destination="Where they go.",
        Price="What the journey costs.",
    ),
    "Transaction.Transfer-Ownership": _define_event(
        "A weapon, vehicle, facility or organisation is sold, given, lent or taken.",
        Buyer="Who gets it.",
        Seller="Who parts with it.",
        Beneficiary="Who else gains from the deal.",
        Artifact=("What changes hands.", "FAC ORG VEH WEA"),
        Price="What is paid for it.",
        Place=_PLACE_DEFINITION,
    ),
    "Transaction.Transfer-Money": _define_event(
        "Money is given, paid or lent, other than to buy something.",
        Giver="Who provides the money.",
        Recipient="Who gets the money.",
        Beneficiary="Who else gains from it.",
        Money="The amount that changes hands.",
        Place=_PLACE_DEFINITION,
    ),
    "Business.Start-Org": _define_event(
        "An organisation is founded.",
        Agent="Who founds it.",
        Org="What is founded.",
        Place=_PLACE_DEFINITION,
    ),
    "Business.Merge-Org": _define_event(
        "Organisations join to form a new one.",
        Org="One of those that merge.",
        Place=_PLACE_DEFINITION,
    ),
    "Business.End-Org": _define_event(
        "An organisation closes for good.", Org="What closes.", Place=_PLACE_DEFINITION
    ),
    "Business.Declare-Bankruptcy": _define_event(
        "An organisation, person or government seeks legal protection from debts.",
        Org=("Who goes bankrupt.", "GPE ORG PER"),
        Place=_PLACE_DEFINITION,
    ),
    "Conflict.Attack": _define_event(
        "Violence is used to cause harm or damage, as in a war, a bombing or a fight.",
        Attacker="Who attacks.",
        Target="Who or what is attacked.",
        Victim="Who is harmed, in the rare case that Target does not fit.",  # Corpus only
        Instrument="What the attack is made with.",
        Place=_PLACE_DEFINITION,
    ),
    "Conflict.Demonstrate": _define_event(
        "People gather in public to protest or make demands, as in a march, strike or riot.",
        Entity=("Who demonstrates.", "ORG PER"),
        Place=_PLACE_DEFINITION,
    ),
    "Contact.Meet": _define_event(
        "People meet face to face.", Entity="Who takes part.", Place=_PLACE_DEFINITION
    ),
    "Contact.Phone-Write": _define_event(
        "People communicate from a distance, as by telephone, letter or e-mail.",
        Entity="Who takes part, at either end.",
        Place=_PLACE_DEFINITION,  # Corpus only
    ),
    "Personnel.Start-Position": _define_event(
        "A person starts a job or takes up an office.",
        Person="Who starts.",
        Entity=("The new employer.", "GPE ORG"),
        Position="The job that starts.",
        Place=_PLACE_DEFINITION,
    ),
    "Personnel.End-Position": _define_event(
        "A person leaves a job or an office, by choice or not.",
        Person="Who leaves.",
        Entity=("The former employer.", "GPE ORG"),
        Position="The job that ends.",
        Place=_PLACE_DEFINITION,
    ),
    "Personnel.Nominate": _define_event(
        "A person is officially put forward for an office.",
        Agent=("Who nominates.", "FAC GPE ORG PER"),
        Person="Who is nominated.",
        Position="The office in question.",
        Place=_PLACE_DEFINITION,
    ),
    "Personnel.Elect": _define_event(
        "A person is chosen for an office by a vote.",
        Entity="Who votes.",
        Person="Who is elected.",
        Position="The office in question.",
        Place=_PLACE_DEFINITION,
    ),
    "Justice.Arrest-Jail": _define_event(
        "The authorities arrest or imprison a person.",
        Agent="Who arrests or imprisons.",
        Person="Who is held.",
        Crime="The offence that the person is held for.",
        Place=_PLACE_DEFINITION,
    ),
    "Justice.Release-Parole": _define_event(
        "The authorities free a person from custody, on parole or outright.",
        Entity="Who lets the person go.",
        Person="Who is freed.",
        Crime="The offence that the person was held for.",
        Place=_PLACE_DEFINITION,
    ),
    "Justice.Trial-Hearing": _define_event(
        "A court tries or hears a case.",
        Defendant="Who is on trial.",
        Prosecutor="Who brings the case.",
        Adjudicator="The judge or court that hears it.",
        Crime="The offence that is tried.",
        Place=_PLACE_DEFINITION,
    ),
    "Justice.Charge-Indict": _define_event(
        "The authorities formally accuse someone of a crime.",
        Defendant="Who is charged.",
        Prosecutor="Who brings the charge.",
        Adjudicator="The judge or court that handles it.",
        Crime="The offence that is charged.",
        Place=_PLACE_DEFINITION,
    ),
    "Justice.Sue": _define_event(
        "Someone starts a lawsuit.",
        Plaintiff="Who sues.",
        Defendant="Who is sued.",
        Adjudicator="The judge or court that handles it.",
        Crime="The wrong that is alleged.",
        Place=_PLACE_DEFINITION,
    ),
    "Justice.Convict": _define_event(
        "A court finds someone guilty.",
        Defendant="Who is found guilty.",
        Adjudicator="The judge, jury or court that decides.",
        Crime="The offence that is proved.",
        Place=_PLACE_DEFINITION,
    ),
    "Justice.Sentence": _define_event(
        "A court sets the punishment for a crime.",
        Defendant="Who is sentenced.",
        Adjudicator="The judge or court that sets it.",
        Crime="The offence that is punished.",
        Sentence="The punishment that is set.",
        Place=_PLACE_DEFINITION,
    ),
    "Justice.Fine": _define_event(
        "The authorities order someone to pay money as a punishment.",
        Entity="Who must pay.",
        Adjudicator="Who imposes the fine.",
        Money="The amount of the fine.",
        Crime="The offence that is punished.",
        Place=_PLACE_DEFINITION,
    ),
    "Justice.Execute": _define_event(
        "The authorities put a person to death.",
        Agent="Who carries out the execution.",
        Person="Who is executed.",
        Crime="The offence that is punished.",
        Place=_PLACE_DEFINITION,
    ),
    "Justice.Extradite": _define_event(
        "The authorities of one place hand a person over to face the law in another.",
        Agent="Who hands the person over.",
        Person="Who is handed over.",
        Origin="Where the person is sent from.",
        Destination="Where the person is sent.",
        Crime="The offence that the person is wanted for.",
    ),
    "Justice.Acquit": _define_event(
        "A trial ends with the accused cleared.",
        Defendant="Who is cleared.",
        Adjudicator="The judge, jury or court that decides.",
        Crime="The offence that was charged.",
        Place=_PLACE_DEFINITION,
    ),
    "Justice.Appeal": _define_event(
        "Someone asks a higher court to review a decision.",
        Plaintiff="Who appeals.",  # Corpus only
        Prosecutor="Who prosecutes the case.",
        Defendant="Who is accused in the case.",
        Adjudicator="The judge or court that is asked.",
        Crime="The offence that the case is about.",
        Place=_PLACE_DEFINITION,
    ),
    "Justice.Pardon": _define_event(
        "A head of state or other authority lifts a punishment.",
        Defendant="Who is pardoned.",
        Adjudicator="Who grants the pardon.",
        Crime="The offence that is forgiven.",
        Place=_PLACE_DEFINITION,
    ),
}
# The roles that every event type takes.
TIMES: dict[str, Role] = {
    role: {"definition": definition, "types": ["TIME"]}
    for role, definition in {
        "Time-After": "The event happens after this time.",
        "Time-At-Beginning": "The event happens at the start of this period.",
        "Time-At-End": "The event happens at the end of this period.",
        "Time-Before": "The event happens before this time.",
        "Time-Ending": "The event ends at this time.",
        "Time-Holds": "The event lasts throughout this period.",
        "Time-Starting": "The event starts at this time.",
        "Time-Within": "The event happens at or during this time.",
    }.items()
}

# What a system calls a time argument when it does not choose among `TIME_ROLES`.
ANY_TIME_ROLE = "Time"

EVENT_TYPES = tuple(EVENTS)
ENTITY_ROLES = tuple(_ENTITY_ROLE_FILLERS)
VALUE_ROLES = tuple(_VALUE_ROLE_FILLERS)
TIME_ROLES = tuple(TIMES)
EVENT_ROLES = ENTITY_ROLES + VALUE_ROLES + TIME_ROLES
RELATION_ROLES = ("Arg-1", "Arg-2", *TIME_ROLES)

ENTITY_TYPES = tuple(_ENTITY_DEFINITIONS)
MENTION_TYPES = ("NAM", "NOM", "PRO")
RELATION_SUBTYPES = {
    "ART": ("User-Owner-Inventor-Manufacturer",),
    "GEN-AFF": ("Citizen-Resident-Religion-Ethnicity", "Org-Location"),
    "METONYMY": (),
    "ORG-AFF": (
        *("Employment", "Founder", "Investor-Shareholder", "Membership", "Ownership"),
        *("Sports-Affiliation", "Student-Alum"),
    ),
    "PART-WHOLE": ("Artifact", "Geographical", "Subsidiary"),
    "PER-SOC": ("Business", "Family", "Lasting-Personal"),
    "PHYS": ("Located", "Near"),
}
RELATION_TYPES = tuple(RELATION_SUBTYPES)

MODALITIES = ("Asserted", "Other")
POLARITIES = ("Positive", "Negative")
GENERICITIES = ("Specific", "Generic")
TENSES = ("Past", "Present", "Future", "Unspecified")


def to_dict() -> dict[str, Any]:
    """The event ontology, ready for JSON."""
    return {
        "note": "The definitions are model-written, and are not ACE's annotation guidelines. "
        "Every event type also takes the roles in `times`.",
        "events": EVENTS,
        "times": TIMES,
        "fillers": FILLERS,
    }
