"""Heads of English phrases: the root that the trained model predicts, widened to its name."""

import re
from collections.abc import Sequence
from itertools import pairwise

from acegold.core.records import Head
from acegold.heads import lexicon, pipeline
from acegold.heads.words import MAX_WORD_COUNT, Word, split_words
lazy from acegold.heads.root_model import RootPrediction, load_root_model

FUNCTION_WORDS = lexicon.ARTICLES | lexicon.PREPOSITIONS
_NON_NAME_WORDS = FUNCTION_WORDS | lexicon.DETERMINERS
# The entity recogniser was trained on sentences, so each of its inputs ends with a full stop.
_FULL_STOP = "."
_PARENTHETICAL_CONJUNCT = re.compile(r"\s*\((?:and|or)\s")  # "time (and money)"
_APOSTROPHES = str.maketrans("’‘`", "'''")


def find_english_heads(texts: Sequence[str], model: pipeline.TaggingPipeline) -> list[Head]:
    """The head of each phrase, with names from `model`. Every phrase needs a letter or a digit."""
    phrases = [split_words(text)[:MAX_WORD_COUNT] for text in texts]
    predictions = _predict_roots(phrases)
    windows = list(map(_get_name_window, phrases, predictions, strict=True))
    entities = pipeline.annotate_distinct(model.predict_entities, list(map(_add_spacing, windows)))
    return list(map(_build_head, texts, phrases, predictions, windows, entities, strict=True))


def _predict_roots(phrases: Sequence[Sequence[Word]]) -> list[RootPrediction]:
    """Run the model, except on a single word with at most a determiner."""
    is_trivial = [
        len(words) == 1 or (len(words) == 2 and words[0].lower in lexicon.DETERMINERS)
        for words in phrases
    ]
    model_inputs = [words for words, skip in zip(phrases, is_trivial, strict=True) if not skip]
    predictions = iter(load_root_model().predict_roots(model_inputs))
    return [
        RootPrediction(len(words) - 1, False, [False] * len(words)) if skip else next(predictions)
        for words, skip in zip(phrases, is_trivial, strict=True)
    ]


def _get_name_window(words: Sequence[Word], prediction: RootPrediction) -> Sequence[Word]:
    """The prefix of `words` that the entity recogniser reads. Empty if the root cannot widen."""
    root = prediction.root
    is_name = [word.is_capitalised for word in words]
    if not any(is_name):  # Transcripts have no capitals.
        is_name = prediction.is_proper_noun
    follows_numeral = root > 0 and words[root - 1].is_numeral  # A sum or a measure: "5 miles".
    if not (is_name[root] or words[root].is_numeral):
        return words[: root + 1] if follows_numeral else ()
    stop = _find_name_stop(words, is_name, root)
    has_name_before = any(
        (is_name[index] or prediction.is_proper_noun[index]) and word.lower not in _NON_NAME_WORDS
        for index, word in enumerate(words[:root])
    )
    return words[:stop] if has_name_before or follows_numeral or stop > root + 1 else ()


def _find_name_stop(words: Sequence[Word], is_name: Sequence[bool], root: int) -> int:
    """The exclusive end of the longest run of words that could continue a name after `root`."""
    stop = root + 1
    # The recogniser labels "Smith and Jones" as a firm. Without "the", it is usually two people.
    if stop < len(words) and words[stop].lower == "and" and words[0].lower != "the":
        return stop
    for index, word in enumerate(words[stop:], stop):
        if word.is_lexical and (is_name[index] or word.text[0].isdigit()):
            stop = index + 1
        elif word.text == "," and index + 1 < len(words) and words[index + 1].is_name_suffix:
            continue
        elif word.lower not in lexicon.NAME_LINKS and word.text != "-":
            break
    return stop


def _add_spacing(words: Sequence[Word]) -> pipeline.SpacedTokens:
    """The entity recogniser's input for `words`, spaced as in print."""
    if not words:
        return ()
    forms = [*(word.text.translate(_APOSTROPHES) for word in words), _FULL_STOP]
    spaced = (form if following[0] in "',." else f"{form} " for form, following in pairwise(forms))
    return (*spaced, _FULL_STOP)


def _build_head(
    text: str,
    words: Sequence[Word],
    prediction: RootPrediction,
    name_window: Sequence[Word],
    entities: Sequence[pipeline.NamedEntity],
) -> Head:
    root = prediction.root
    start, stop = pipeline.get_name_range(entities, root)
    if name_window:  # An entity can include the added full stop.
        stop = min(stop, len(name_window))
    while start < root and (words[start].lower in lexicon.ARTICLES or not words[start].is_lexical):
        start += 1
    while not words[stop - 1].is_lexical:
        stop -= 1
    end = words[stop - 1].end
    # A conjunct inside the name does not count: "the Center for Arts and Crafts".
    is_conjunct = prediction.has_conjunct and stop < len(words)
    return Head(
        words[start].start, end, is_conjunct or bool(_PARENTHETICAL_CONJUNCT.match(text, end))
    )
