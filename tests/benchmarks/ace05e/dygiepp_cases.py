"""Invented documents for the drop-in, and a way to run it on them.

DyGIE++'s own script can read all that `build_all_documents` gives: see `test_dygiepp_original.py`.
"""

import json

from acegold.dygiepp import preprocess
from document_builder import DocumentBuilder

ADDRESS = "lesliemills2002@netscape. net"


def write_checkout(builders, directory):
    """Lay the documents out as a DyGIE++ checkout has them, all in the train list."""
    for builder in builders:
        builder.write(directory / "data/ace-event/raw-data")
    lists = directory / "scripts/data/ace-event/event-split"
    lists.mkdir(parents=True, exist_ok=True)
    (lists / "train.filelist").write_text("".join(f"{builder.doc_id}\n" for builder in builders))
    (lists / "dev.filelist").touch()
    (lists / "test.filelist").touch()
    return {
        "source": directory / "data/ace-event/raw-data",
        "lists": lists,
        "out": directory / "out",
    }


def run_dygiepp(builder, directory, **settings):
    """The document's line, parsed, and the summary."""
    summary = preprocess(**write_checkout([builder], directory), **settings)
    return json.loads((summary.out / "train.json").read_bytes()), summary


def join_tokens(line, first, last):
    return " ".join([token for tokens in line["sentences"] for token in tokens][first : last + 1])


def list_sentences(line):
    return [" ".join(tokens) for tokens in line["sentences"]]


def list_mentions(line):
    return [(join_tokens(line, *span), label) for items in line["ner"] for *span, label in items]


def list_relations(line):
    items = (item for items in line["relations"] for item in items)
    return [(join_tokens(line, *item[:2]), join_tokens(line, *item[2:4])) for item in items]


def list_events(line):
    return [
        (
            join_tokens(line, index, index),
            [(join_tokens(line, *span), role) for *span, role in arguments],
        )
        for items in line["events"]
        for (index, _), *arguments in items
    ]


def build_with_offset(doc_id, markup, offset):
    """A document that has `markup`, whose mark `x` falls at the raw `offset`, after a filler."""
    filler_length = offset - DocumentBuilder(doc_id, f"\n\n{markup}").spans["x"][0]
    builder = DocumentBuilder(
        doc_id, f"{('la ' * filler_length)[: filler_length - 1]}.\n\n{markup}"
    )
    assert builder.spans["x"][0] == offset
    return builder


def build_respelt(doc_id):
    return DocumentBuilder(
        doc_id, "they call her dr. germ. the arms inspectors. 300 miles west it rained."
    )


def build_underscores(doc_id):
    return DocumentBuilder(doc_id, "OSLO _ The ferry _ an old one _ sank.")


def build_ivanov(doc_id):
    return DocumentBuilder(doc_id, "The talks ended at noon. Ivanov flew home that night.")


def build_explosions(doc_id):
    return DocumentBuilder(doc_id, "It was quiet in Baghdad. Explosions and fires, none.")


def build_things(doc_id):
    return DocumentBuilder(doc_id, "we like these things their mother is a doctor.")


def build_address(doc_id):
    builder = DocumentBuilder(doc_id, f"Write to {{e|{ADDRESS}}} or to {{other|Ann}} today.")
    builder.add_entity("PER", "e", "other")
    builder.add_value("Contact-Info.E-Mail", "e")
    return builder


def build_long_time(doc_id):
    builder = build_with_offset(doc_id, "It ran {x|all of last Thursday} and {y|Friday}.", 1316)
    builder.add_time("x")
    builder.add_time("y")
    return builder


def build_unknown_date(doc_id):
    builder = DocumentBuilder(doc_id, "Posted {x|2004-????-T19:37:00} or on {y|Friday}.")
    builder.add_time("x")
    builder.add_time("y")
    return builder


def _build_trigger_at(doc_id, marked, offset):
    builder = build_with_offset(doc_id, f"The {marked} came before they {{y|met}}.", offset)
    builder.add_event("Conflict.Attack", "x")
    builder.add_event("Contact.Meet", "y")
    return builder


def build_long_trigger(doc_id):
    return _build_trigger_at(doc_id, "{x|fighting}", 3263)


def build_short_trigger(doc_id):
    # The table's offsets are those of the whole token.
    return _build_trigger_at(doc_id, "{x|wa}r", 554)


def _add_located_relations(builder, *locations):
    [person] = builder.add_entity("PER", "who")
    for location in locations:
        [location_id] = builder.add_entity("LOC", location)
        builder.add_relation("PHYS.Located", location, [("Arg-1", person), ("Arg-2", location_id)])
    return builder


def build_school(doc_id):
    markup = (
        "{who|She} left {x|Norway} for {y|the school in an\nunderprivileged rural area} "
        "near {z|Lima}."
    )
    return _add_located_relations(build_with_offset(doc_id, markup, 3091), "x", "y", "z")


def build_cruise(doc_id):
    markup = "{who|We} saw {x|Portugal} and all the {y|sea} off {z|Wales}."
    return _add_located_relations(build_with_offset(doc_id, markup, 1435), *"xyz")


def build_harbour(doc_id="HARBOUR"):
    """One of everything that the flags act on."""
    builder = DocumentBuilder(
        doc_id,
        "{pe|The {ph|pilot}} of {ship|AT&amp;T} said {he|he} {paid|paid} {sum|$40} {day|on\n"
        "Monday} in {city|Málaga}.\n\n"
        "{ne|Captain {nh|Ruiz}} {quit|stepped down} after the {fee|pay}ment to the "
        "{anti|anti}-{us|U.S}. {group|group}.",
    )
    # A time comes first here, and still follows the entity that shares its span.
    day = builder.add_time("day")
    builder.add_time("city")
    pilot, he, ruiz = builder.add_entity("PER", "pe/ph", "he/he/PRO", "ne/nh/NAM")
    [company] = builder.add_entity("ORG", "ship/ship/NAM")
    [city] = builder.add_entity("GPE", "city/city/NAM")
    builder.add_entity("GPE", "us/us/NAM")
    money = builder.add_value("Numeric.Money", "sum")
    for _ in range(2):
        builder.add_relation("ORG-AFF.Employment", "pe", [("Arg-1", pilot), ("Arg-2", company)])
    builder.add_relation("PHYS.Located", "he", [("Arg-1", he), ("Arg-2", city)])
    builder.add_relation(
        "PHYS.Near", "pe", [("Arg-1", pilot), ("Arg-2", city), ("Time-Within", day)]
    )
    arguments = [("Place", city), ("Giver", he), ("Money", money), ("Time-Within", day)]
    builder.add_event(
        "Transaction.Transfer-Money",
        "paid",
        arguments,
        also=[("fee", [("Giver", ruiz, "nh")])],
        MODALITY="Other",
    )
    builder.add_event("Personnel.End-Position", "quit", [("Person", ruiz)])
    return builder


PATCHED = {
    "APW_ENG_20030327.0376": build_underscores,
    "APW_ENG_20030519.0367": build_underscores,
    "AFP_ENG_20030417.0307": build_ivanov,
    "soc.history.war.world-war-ii_20050127.2403": build_address,
    "CNN_ENG_20030508_210555.5": build_long_time,
    "BACONSREBELLION_20050127.1017": build_unknown_date,
    "MARKBACKER_20041103.1300": build_unknown_date,
    "APW_ENG_20030308.0314": build_long_trigger,
    "soc.history.what-if_20050129.1404": build_short_trigger,
    "CNN_ENG_20030430_093016.0": build_school,
    "rec.travel.cruises_20050222.0313": build_cruise,
}


def build_all_documents():
    """Each patched document, and then each invented text under an ID that has no patch."""
    builders = [
        *dict.fromkeys(PATCHED.values()),
        build_respelt,
        build_explosions,
        build_things,
        build_harbour,
    ]
    builders.remove(build_address)  # Without its patch, it stops the script.
    return [build(doc_id) for doc_id, build in PATCHED.items()] + [
        build(build.__name__.removeprefix("build_").upper()) for build in builders
    ]
