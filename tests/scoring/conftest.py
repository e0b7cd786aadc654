"""Gold that is small enough to score by eye."""

import pytest

import acegold
from document_builder import NEWSWIRE, DocumentBuilder

BODY = """{e1|Governor {h1|Ilsa Marrow}} said {she|she} {t1|met} {e2|hundreds of {h2|sailors}}
on {day|Monday}.

{two|Smith and Jones} could {t2|sue} {her|her}, said {jo|Jones}.

{e3|The {h3|gang}} {t3|killed} {e4|a {h4|cook}} and {t4|killed} {e5|a {h5|guard}}
as the cook slept."""


@pytest.fixture(scope="module")
def gold(tmp_path_factory):
    source = NEWSWIRE.format(doc_id="D", body=BODY)
    doc = DocumentBuilder(
        "D", source.replace("<TEXT>", "<HEADLINE>\nGang strikes\n</HEADLINE>\n<TEXT>")
    )
    marrow = doc.add_entity("PER", "e1/h1/NAM", "she/she/PRO", "her/her/PRO")
    [sailors], [two], [gang], [cook], [guard], _ = (
        doc.add_entity("PER", spans) for spans in ("e2/h2", "two", "e3/h3", "e4/h4", "e5/h5", "jo")
    )
    time_argument = ("Time-Within", doc.add_time("day"))
    doc.add_event("Contact.Meet", "t1", [("Entity", marrow[1]), ("Entity", sailors), time_argument])
    doc.add_event(
        "Justice.Sue", "t2", [("Plaintiff", two), ("Defendant", marrow[2])], MODALITY="Other"
    )
    doc.add_event("Life.Die", "t3", [("Agent", gang), ("Victim", cook)])
    doc.add_event("Life.Die", "t4", [("Agent", gang), ("Victim", guard)])
    directory = tmp_path_factory.mktemp("score")
    return acegold.load(acegold.convert(doc.write(directory / "source"), directory / "gold").out)


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    return acegold.load(
        acegold.convert(acegold.DEMO, tmp_path_factory.mktemp("x"), language="all").out
    )
