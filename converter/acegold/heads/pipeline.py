"""The models that tag phrases and find their names: a pinned one, or a user's spaCy pipeline."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

lazy import spacy
lazy from spacy.tokens import Doc

from acegold.errors import ModelError
from acegold.heads.tagging import NamedEntity as NamedEntity
from acegold.heads.tagging import SpacedTokens as SpacedTokens
from acegold.heads.tagging import TaggingPipeline as TaggingPipeline
from acegold.models.cache import CHINESE_HEADS_MODEL, HEADS_MODEL, ensure_model_cached
from acegold.util.workers import limit_blas_threads
lazy from acegold.heads.pinned import PinnedPipeline

PINNED = {"english": HEADS_MODEL, "chinese": CHINESE_HEADS_MODEL}

type TokenOffsets = list[tuple[int, int]]

_UNUSED_COMPONENTS = ("senter", "attribute_ruler", "lemmatizer")
_NON_NAME_LABELS = frozenset({"DATE", "TIME", "ORDINAL", "CARDINAL"})
_BATCH_SIZE = 512


@dataclass(frozen=True, slots=True)
class ModelInfo:
    """The metadata in a pipeline's `meta.json`. `name` is as spaCy writes it: `en_core_web_sm`."""

    name: str
    version: str
    language: str


def describe_model(model: str | None = None) -> ModelInfo:
    """Read a pipeline's metadata only. `None` is the pinned one, fetched if it is absent."""
    model_directory = _find_model_directory(model)
    try:
        meta = json.loads((model_directory / "meta.json").read_bytes())
        return ModelInfo(f"{meta['lang']}_{meta['name']}", meta["version"], meta["lang"])
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise ModelError(
            f"{model_directory} is not a spaCy pipeline: it has no meta.json with a language, a "
            "name and a version."
        ) from error


def _find_model_directory(model: str | None) -> Path:
    """The directory of `meta.json`. As in `spacy.load`, a package has priority over a path."""
    if model is None:
        return ensure_model_cached(HEADS_MODEL)
    package = find_spec(str(model)) if str(model).isidentifier() else None
    if package and package.has_location and package.origin:
        return Path(package.origin).parent
    if model and Path(model).is_dir():
        return Path(model)
    raise ModelError(f"The model {model!r} is neither an installed spaCy pipeline nor a directory.")


class SpacyPipeline:
    """A user's pipeline, without the components that heads never use."""

    def __init__(self, model: str) -> None:
        describe_model(model)
        try:
            self._nlp = spacy.load(model, exclude=_UNUSED_COMPONENTS)
        except Exception as error:  # A broken pipeline can fail anywhere in spaCy or its plug-ins.
            raise ModelError(f"Cannot load the model {model}: {error}") from error
        if not self._get_components("token.dep"):
            raise ModelError(f"The model {model} has no dependency parser.")

    def has_tag(self, tag: str) -> bool:
        taggers = self._get_components("token.tag")
        return any(tag in self._nlp.pipe_labels.get(name, ()) for name in taggers)

    def tokenize(self, text: str) -> list[str]:
        return [token.text for token in self._nlp.make_doc(text)]

    def predict_tags(self, sentences: Sequence[SpacedTokens]) -> list[list[str]]:
        return [[token.tag_ for token in doc] for doc in self.annotate(sentences, "token.tag")]

    def predict_entities(self, sentences: Sequence[SpacedTokens]) -> list[list[NamedEntity]]:
        docs = self.annotate(sentences, "doc.ents")
        return [[NamedEntity(e.start, e.end, e.label_) for e in doc.ents] for doc in docs]

    def annotate(self, sentences: Sequence[SpacedTokens], attribute: str) -> list[Doc]:
        """Run only the components that set this attribute."""
        enabled = self._get_components(attribute)
        disabled = [name for name in self._nlp.pipe_names if name not in enabled]
        docs = self._build_docs(sentences)
        with limit_blas_threads():
            return list(self._nlp.pipe(docs, disable=disabled, batch_size=_BATCH_SIZE))

    def _build_docs(self, sentences: Sequence[SpacedTokens]) -> Iterator[Doc]:
        for sentence in sentences:
            yield Doc(
                self._nlp.vocab,
                words=[token.removesuffix(" ") for token in sentence],
                spaces=[token.endswith(" ") for token in sentence],
                sent_starts=[index == 0 for index in range(len(sentence))],
            )

    def _get_components(self, attribute: str) -> set[str]:
        """The components that set an attribute, and the encoders that they listen to."""
        nlp = self._nlp
        setters = {name for name in nlp.pipe_names if attribute in nlp.get_pipe_meta(name).assigns}
        return setters | {
            name
            for name, component in nlp.pipeline
            if setters.intersection(getattr(component, "listening_components", ()))
        }


@cache
def load_spacy(model: str) -> SpacyPipeline:
    """A user's pipeline, loaded once in a process."""
    return SpacyPipeline(model)


@cache
def load_pinned(language: str) -> TaggingPipeline:
    """A language's pinned model, loaded once in a process."""
    return PinnedPipeline(PINNED[language])


def annotate_distinct[Item](
    annotate: Callable[[Sequence[SpacedTokens]], list[list[Item]]],
    sentences: Sequence[SpacedTokens],
) -> list[list[Item]]:
    """Annotate each distinct sentence once. An empty one gets `[]`, and loads no model."""
    distinct = [sentence for sentence in dict.fromkeys(sentences) if sentence]
    annotations = dict(zip(distinct, annotate(distinct), strict=True)) if distinct else {}
    return [annotations.get(sentence, []) for sentence in sentences]


def get_name_range(entities: Sequence[NamedEntity], index: int) -> tuple[int, int]:
    """The token range of the name that contains token `index`, or else of that token."""
    for entity in entities:
        if entity.start <= index < entity.stop and entity.label not in _NON_NAME_LABELS:
            return entity.start, entity.stop
    return index, index + 1


def find_token_spans(model: TaggingPipeline, text: str, start: int, stop: int) -> TokenOffsets:
    """The offsets in `text` of the model's tokens of `text[start:stop]`.

    Some tokenizers drop or merge white space, so their tokens are looked up in the text.
    """
    spans = []
    for token in model.tokenize(text[start:stop]):
        form = token.strip()
        if form and (offset := text.find(form, start)) >= 0:
            start = offset + len(form)
            spans.append((offset, start))
    return spans


def build_spaced_tokens(text: str, spans: TokenOffsets) -> SpacedTokens:
    return tuple(text[start:end] + " " * text[end : end + 1].isspace() for start, end in spans)
