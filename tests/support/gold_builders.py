"""Gold directories made from `DocumentBuilder`s."""

import acegold
from document_builder import DocumentBuilder


def convert_documents(directory, *builders, **options):
    for builder in builders:
        builder.write(directory / "source")
    acegold.convert(directory / "source", directory / "gold", jobs=1, **options)
    return directory / "gold"


def build_cross_sentence_gold(directory):
    """DyGIE++ breaks the sentence between this trigger and one of its arguments."""
    doc = DocumentBuilder(
        "D", "We saw {a|the {ah|captain}}.\n\nThen came a {t|wedding} in {b|Ellis}."
    )
    [captain], [ellis] = doc.add_entity("PER", "a/ah"), doc.add_entity("GPE", "b")
    doc.add_event("Life.Marry", "t", [("Person", captain), ("Place", ellis)])
    return convert_documents(directory, doc, segmentation="dygiepp", ud_heads=False)
