"""From phrases to their heads. A head depends on the phrase, the language and the model alone."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from itertools import batched
from typing import Any, NamedTuple

import regex

from acegold.core import catalog
from acegold.core.records import Head
from acegold.errors import UsageError, check_choice
from acegold.heads import arabic, chinese, english, generic, pipeline
from acegold.heads.pipeline import PINNED, ModelInfo, describe_model
from acegold.heads.words import WORD
from acegold.models.cache import ensure_model_cached

# Raise this with any change that can move a head: gold and predictions must share one method.
METHOD_VERSION = 3

_LANGUAGE_BY_CODE = {"en": "english", "zh": "chinese", "ar": "arabic"}
# A word in each language's script. Chinese has no spaces, so there each character counts.
_SCRIPT_WORD_PATTERNS = {
    "english": regex.compile(r"\p{Latin}+"),
    "chinese": regex.compile(r"\p{Han}"),
    "arabic": regex.compile(r"(?=\p{L})\p{Arabic}[\p{Arabic}\p{M}ـ]*"),
}
# The detected language of a phrase that is its own head.
_NO_LANGUAGE = ""
# In English or Arabic text, up to this many Chinese characters are a name, and load no model.
_MAX_CHINESE_NAME_LENGTH = 4
_LETTER = regex.compile(r"\p{L}")
_SURROGATE = regex.compile(r"\p{Cs}")
# The number of phrases per model call, which bounds the memory that token vectors take.
_BATCH_SIZE = 2_000


class _HeadMethod(NamedTuple):
    """A language's head finder. It needs the pinned tag set, which `required_tag` identifies."""

    find_heads: Callable[[Sequence[str], pipeline.TaggingPipeline], list[Head]]
    required_tag: str


_HEAD_METHODS = {
    "english": _HeadMethod(english.find_english_heads, "NNS"),
    "chinese": _HeadMethod(chinese.find_chinese_heads, "DEG"),
}


def find_heads(
    texts: Iterable[str], model: str | None = None, *, language: str | None = None
) -> list[tuple[int, int]]:
    """The UD head of each phrase, as `(start, end)`: the head's text is `text[start:end]`.

    `language` is `english`, `chinese` or `arabic`. The default is the model's language, or else
    English. A phrase in another of these languages' scripts is read as that language.
    `model` is a spaCy pipeline's package name or directory, to use instead of the language's pinned
    model, which is fetched when it is first needed.
    """
    if isinstance(texts, str | bytes):
        raise UsageError("find_heads takes a list of phrases. For one phrase, pass [phrase].")
    return [(head.start, head.end) for head in phrase_heads(list(texts), model, language=language)]


def find_phrase_heads(
    texts: Iterable[str], model: str | None = None, *, language: str | None = None
) -> dict[str, Head]:
    """The head of each distinct phrase."""
    distinct = list(dict.fromkeys(texts))
    return dict(zip(distinct, phrase_heads(distinct, model, language=language), strict=True))


def phrase_heads(
    texts: Sequence[str], model: str | None = None, *, language: str | None = None
) -> list[Head]:
    """The head of each phrase, found in this process. A model is loaded only if it is needed."""
    for index, text in enumerate(texts):
        if not isinstance(text, str):
            raise UsageError(f"Phrase {index} (from 0) is a {type(text).__name__}, not a string.")
        if not text.strip():
            raise UsageError(f"Phrase {index} (from 0) is blank, so it has no head.")
    is_language_explicit = language is not None
    language = _resolve_language(language, model)
    by_language = defaultdict(list)
    for text in dict.fromkeys(texts):
        by_language[_detect_language(text, language, is_language_explicit)].append(text)
    heads = {text: _get_whole_phrase_head(text) for text in by_language.pop(_NO_LANGUAGE, ())}
    for phrase_language, phrases in by_language.items():
        language_model = model if phrase_language == language else None
        for batch in batched(phrases, _BATCH_SIZE, strict=False):
            # JSON can carry half of a surrogate pair, which has no UTF-8 to be hashed.
            encodable = [_SURROGATE.sub("\N{REPLACEMENT CHARACTER}", text) for text in batch]
            heads.update(
                zip(
                    batch,
                    _find_batch_heads(phrase_language, language_model, encodable),
                    strict=True,
                )
            )
    return [heads[text] for text in texts]


def prepare_heads(language: str, model: str | None = None) -> dict[str, Any]:
    """Fetch the models that a language's heads need, and return its entry for the manifest."""
    _resolve_language(language, model)
    if language != "english":
        ensure_model_cached(PINNED["english"])  # For phrases in Latin letters.
    if model is not None:
        info = describe_model(model)
    elif language in PINNED:
        info = describe_model(str(ensure_model_cached(PINNED[language])))
    else:
        info = ModelInfo("ar_rules", str(METHOD_VERSION), "ar")
    return {**asdict(info), "head_method": METHOD_VERSION}


def fetch_head_models() -> None:
    """Download every language's pinned model into the cache."""
    for pinned in PINNED.values():
        ensure_model_cached(pinned)


def get_model_language(model: str) -> str:
    """A pipeline's language: `english`, `chinese` or `arabic`, or else spaCy's code for it."""
    code = describe_model(model).language
    return _LANGUAGE_BY_CODE.get(code, code)


def has_only_function_words(text: str) -> bool:
    """Whether the text has nothing but prepositions, articles, particles and punctuation."""
    return all(
        word.lower() in english.FUNCTION_WORDS
        or chinese.FUNCTION_WORDS.fullmatch(word)
        or arabic.is_function_word(word)
        for word in WORD.findall(text)
    )


def _resolve_language(language: str | None, model: str | None) -> str:
    """Validate `language` against `model`, or infer it from `model` if it is `None`."""
    if language is None:
        return "english" if model is None else get_model_language(model)
    check_choice("language", language, catalog.LANGUAGES)
    if model is not None and (model_language := get_model_language(model)) != language:
        raise UsageError(
            f"The model {model} is for the language {model_language!r}, not {language!r}."
        )
    return language


def _detect_language(text: str, language: str, is_language_explicit: bool) -> str:
    """The language whose method applies to `text`, from its script."""
    if not WORD.search(text):
        return _NO_LANGUAGE
    if language not in _SCRIPT_WORD_PATTERNS or not _LETTER.search(text):
        return language
    # Chinese and Arabic often contain Latin names, so one word of their own is enough.
    if language != "english" and _SCRIPT_WORD_PATTERNS[language].search(text):
        return language
    if text.isascii():
        return "english"
    counts = {name: len(word.findall(text)) for name, word in _SCRIPT_WORD_PATTERNS.items()}
    majority_language = max(counts, key=counts.__getitem__)
    if (
        is_language_explicit
        and majority_language == "chinese"
        and counts[majority_language] <= _MAX_CHINESE_NAME_LENGTH
    ):
        return _NO_LANGUAGE
    return majority_language if counts[majority_language] else _NO_LANGUAGE


def _find_batch_heads(language: str, model: str | None, texts: Sequence[str]) -> list[Head]:
    if model is not None:
        user_pipeline = pipeline.load_spacy(model)
        if language in _HEAD_METHODS and user_pipeline.has_tag(
            _HEAD_METHODS[language].required_tag
        ):
            return _HEAD_METHODS[language].find_heads(texts, user_pipeline)
        return generic.find_generic_heads(texts, user_pipeline)
    if language == "arabic":
        return list(map(arabic.find_arabic_head, texts))
    return _HEAD_METHODS[language].find_heads(texts, pipeline.load_pinned(language))


def _get_whole_phrase_head(text: str) -> Head:
    return Head(len(text) - len(text.lstrip()), len(text.rstrip()), coordination=False)
