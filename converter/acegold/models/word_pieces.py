"""Word pieces, for the models that read `pieces` and `token_lens` from OneIE's files."""

from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec
lazy from tokenizers import Tokenizer

from acegold.core.records import Line
from acegold.errors import ModelError
from acegold.models.cache import (
    DEGREE_TOKENIZER,
    ONEIE_TOKENIZERS,
    ensure_named_tokenizer_cached,
    ensure_tokenizer_cached,
)

# Hugging Face also resolves these models' legacy names, which have no owner.
_PINNED_TOKENIZERS = frozendict(
    (name, tokenizer)
    for tokenizer in (*ONEIE_TOKENIZERS.values(), DEGREE_TOKENIZER)
    for name in (tokenizer.repository, tokenizer.repository.rpartition("/")[2])
)


class WordPieces(dict[str, list[str]]):
    """Maps a token to its pieces, computed on first use and without context, as OneIE does.

    `model` is a `tokenizer.json`, a directory with one, or a model's name on Hugging Face. With
    `as_script`, the pieces are those of OneIE's script: BERT keeps control characters, as it did in
    transformers 3.0.2, and an erased token has no piece. Otherwise it has the unknown piece.
    """

    def __init__(self, model: str, as_script: bool = False) -> None:
        try:
            # tokenizers 0.x and 1.x share the file format, but not the API that edits settings.
            settings = msgspec.json.decode(_find_tokenizer_file(model).read_text("utf-8-sig"))
            settings |= {"padding": None, "truncation": None}
            if as_script and (settings.get("normalizer") or {}).get("type") == "BertNormalizer":
                settings["normalizer"]["clean_text"] = False
            tokenizer: Any = Tokenizer.from_str(msgspec.json.encode(settings).decode())
            self._tokenizer = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer
        except Exception as error:  # tokenizers 0.x raises plain `Exception`.
            raise ModelError(
                f"Cannot load the tokeniser {model}: {error}\n"
                "Give a model's name on Hugging Face, such as google-bert/bert-large-cased, or the "
                "path of a tokenizer.json or its directory."
            ) from error
        self._as_script = as_script
        self._unknown_piece: str | None = settings["model"].get("unk_token")
        if (unknown_id := settings["model"].get("unk_id")) is not None:
            self._unknown_piece = self._tokenizer.id_to_token(unknown_id)

    def __missing__(self, token: str) -> list[str]:
        piece_ids = self._tokenizer.encode(token, add_special_tokens=False).ids
        pieces = list(map(self._tokenizer.id_to_token, piece_ids))
        if not pieces and not self._as_script:
            if not self._unknown_piece:
                raise ModelError(
                    "The tokeniser erases some tokens, and has no unknown piece to replace them. "
                    "Give --pieces another model."
                )
            pieces = [self._unknown_piece]
        self[token] = pieces
        return pieces


def _find_tokenizer_file(model: str) -> Path:
    path = Path(model).expanduser()
    if path.exists():
        return path / "tokenizer.json" if path.is_dir() else path
    if model in _PINNED_TOKENIZERS:
        return ensure_tokenizer_cached(_PINNED_TOKENIZERS[model])
    return ensure_named_tokenizer_cached(model)


def build_piece_fields(tokens: Sequence[str], pieces: Mapping[str, list[str]]) -> Line:
    """The keys `pieces` and `token_lens` of a line."""
    token_pieces = [pieces[token] for token in tokens]
    return {
        "pieces": list(chain.from_iterable(token_pieces)),
        "token_lens": list(map(len, token_pieces)),
    }
