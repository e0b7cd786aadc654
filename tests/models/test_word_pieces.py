"""Where a tokeniser named by `--pieces` comes from."""

import shutil
from pathlib import Path

import huggingface_hub
import pytest

from acegold.errors import ModelError
from acegold.models.cache import CACHE_VARIABLE, DEGREE_TOKENIZER, ensure_tokenizer_cached
from acegold.models.word_pieces import WordPieces


def fail_download(*arguments, **options):
    raise OSError("no network")


def test_a_named_tokeniser_is_cached_for_offline_use(monkeypatch, tmp_path):
    source = ensure_tokenizer_cached(DEGREE_TOKENIZER)
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path))
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", fail_download)
    with pytest.raises(
        ModelError, match="offline host, run `acegold fetch-models --pieces my/bart`"
    ):
        WordPieces("my/bart")

    def copy_file(repository, name, local_dir):
        return shutil.copy(source, Path(local_dir, name))

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", copy_file)
    WordPieces("my/bart")
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", fail_download)
    assert WordPieces("my/bart")["proposed"] == ["prop", "osed"]
    with pytest.raises(ModelError, match="no network"):
        WordPieces("other/bart")


def test_a_missing_path_is_not_downloaded(monkeypatch, tmp_path):
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", fail_download)
    with pytest.raises(ModelError, match="Cannot load the tokeniser") as raised:
        WordPieces(str(tmp_path / "missing.json"))
    assert "no network" not in str(raised.value)
