"""Heads from a user's pipeline with an unknown tag set: the parse's root, widened to its name."""

from collections.abc import Sequence

lazy from spacy.tokens import Doc, Token

from acegold.core.records import Head
from acegold.heads import pipeline

# Only this many characters of a phrase are parsed, which bounds time and memory.
_MAX_CHARACTER_COUNT = 2000
# UD's label for a later conjunct, and the one that German pipelines give to its coordinator.
_CONJUNCT_RELATIONS = frozenset({"conj", "cd"})


def find_generic_heads(texts: Sequence[str], model: pipeline.SpacyPipeline) -> list[Head]:
    """The head of each phrase, on the pipeline's own tokens. No phrase may be blank."""
    spans = [_tokenize_phrase(text, model) for text in texts]
    sentences = list(map(pipeline.build_spaced_tokens, texts, spans, strict=True))
    parses = model.annotate(sentences, "token.dep")
    return list(map(_build_head, spans, parses, model.predict_entities(sentences), strict=True))


def _tokenize_phrase(text: str, model: pipeline.TaggingPipeline) -> pipeline.TokenOffsets:
    start = len(text) - len(text.lstrip())
    spans = pipeline.find_token_spans(model, text, start, start + _MAX_CHARACTER_COUNT)
    return spans or [(start, len(text.rstrip()))]


def _build_head(
    spans: pipeline.TokenOffsets, parse: Doc, entities: Sequence[pipeline.NamedEntity]
) -> Head:
    root = min(parse, key=_get_root_rank)
    # Some pipelines make the last conjunct the root, where UD has the first.
    conjuncts = [root.i, *(child.i for child in root.children if child.dep_ in _CONJUNCT_RELATIONS)]
    start, stop = pipeline.get_name_range(entities, min(conjuncts))
    return Head(spans[start][0], spans[stop - 1][1], coordination=max(conjuncts) >= stop)


def _get_root_rank(token: Token) -> tuple[bool, int]:
    return token.is_punct, len(list(token.ancestors))
