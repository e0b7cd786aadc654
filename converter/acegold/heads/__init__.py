"""The UD head of a phrase. spaCy itself is imported only for a pipeline that the user gives."""

from acegold.heads.arabic import is_span_plus_clitics
from acegold.heads.finder import (
    METHOD_VERSION,
    fetch_head_models,
    find_heads,
    find_phrase_heads,
    get_model_language,
    has_only_function_words,
    phrase_heads,
    prepare_heads,
)
from acegold.heads.pipeline import describe_model
