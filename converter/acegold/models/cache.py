"""The pinned models and tokenisers: where they are cached, and fetching them."""

import json
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
lazy import asyncio
lazy from multiprocessing.pool import ThreadPool

import platformdirs
lazy import huggingface_hub
lazy import yaml
lazy from rattler import Config, Gateway, Subdir, package_streaming
lazy from rattler.networking import Client

from acegold.errors import ModelError
from acegold.util import progress
from acegold.util.output import hash_file, hold_lock

CACHE_VARIABLE = "ACEGOLD_CACHE"
# A download that fails or stalls is retried after each of these delays.
RETRY_SECONDS = (1.0, 2.0)
STALL_SECONDS = 30.0

_CHANNEL = "conda-forge"
_CHECKSUMS = "SHA256SUMS.json"
# Where conda and mamba look for their settings. A later file overrides an earlier one.
_CONDA_SETTINGS = (
    "/etc/conda/.condarc",
    "/etc/conda/condarc",
    "$CONDA_EXE/../../.condarc",
    "~/.config/conda/.condarc",
    "~/.conda/.condarc",
    "~/.condarc",
    "~/.mambarc",
    "$CONDA_PREFIX/.condarc",
    "$CONDARC",
)


@dataclass(frozen=True, slots=True)
class PinnedModel:
    """One build of a spaCy pipeline. `sha256` is that of its conda package."""

    version: str
    platform: str
    sha256: str
    pipeline: str = "en_core_web_sm"

    @property
    def name(self) -> str:
        return f"{self.pipeline}-{self.version}"


HEADS_MODEL = PinnedModel(
    "3.8.0", "noarch", "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
)
CHINESE_HEADS_MODEL = PinnedModel(
    "3.8.0",
    "noarch",
    "d206b612314bb9d67e0e8a9ce616086f8a34a093979c7ac534b3fa55a8d1d282",
    "zh_core_web_sm",
)
# Only its data is read, so this build serves every platform.
DYGIEPP_MODEL = PinnedModel(
    "2.0.0", "linux-64", "47a4e229e9b32c1b16f34f8de7636a05efa93ebea730c218b9ef80315eba907a"
)


@dataclass(frozen=True, slots=True)
class PinnedTokenizer:
    """One revision of a model's `tokenizer.json` on Hugging Face."""

    repository: str
    revision: str
    sha256: str


# The word pieces of ACE05-E+ and ACE05-CN, by language.
ONEIE_TOKENIZERS = {
    "english": PinnedTokenizer(
        "google-bert/bert-large-cased",
        "06fa25dc1b6e034e91607fd67c247051ccaeff65",
        "a17c4dbf7a87e1789a01d3e17ad6cb6dd716c883d0e82fcd11eb525ece122e3e",
    ),
    "chinese": PinnedTokenizer(
        "google-bert/bert-base-multilingual-cased",
        "3f076fdb1ab68d5b2880cb87a0886f315b8146f8",
        "f4a4d5bf7301717e261fafbe26e1eb967f6ba4cb3ae0ab7a29f4642ec229f386",
    ),
}
# The word pieces of DEGREE. It names facebook/bart-large, which has the same vocabulary.
DEGREE_TOKENIZER = PinnedTokenizer(
    "facebook/bart-large-cnn",
    "37f520fa929c961707657b28798b30c003dd100b",
    "847bbeab6174d66a88898f729d52fa8d355fafe1bea101cf960dd404581df70e",
)


def get_cache_directory() -> Path:
    """Where models are kept: `$ACEGOLD_CACHE`, or else the user's cache directory."""
    directory = os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_dir("acegold")
    return Path(directory).expanduser()


def ensure_model_cached(model: PinnedModel) -> Path:
    """The directory of a verified copy of the model, which is fetched if the cache has none."""
    return _ensure_cached(model.name, _CHANNEL, _has_valid_checksums, partial(_fetch_model, model))


def ensure_tokenizer_cached(tokenizer: PinnedTokenizer) -> Path:
    """A verified copy of the tokeniser's file, which is fetched if the cache has none."""
    return _ensure_cached(
        f"{tokenizer.repository.rpartition('/')[2]}.tokenizer.json",
        "Hugging Face",
        lambda path: hash_file(path) == tokenizer.sha256,
        partial(_fetch_tokenizer, tokenizer),
    )


def ensure_named_tokenizer_cached(repository: str) -> Path:
    """The tokeniser's file of any model on Hugging Face, as it was when first fetched."""
    huggingface_hub.utils.validate_repo_id(repository)  # type: ignore[attr-defined]
    return _ensure_cached(
        f"named--{repository.replace('/', '--')}.tokenizer.json",
        "Hugging Face",
        Path.is_file,
        lambda directory: Path(
            huggingface_hub.hf_hub_download(repository, "tokenizer.json", local_dir=directory)
        ),
        f"acegold fetch-models --pieces {repository}",
    )


def _ensure_cached(
    name: str,
    origin: str,
    check: Callable[[Path], bool],
    fetch: Callable[[Path], Path],
    fetch_command: str = "acegold fetch-models",
) -> Path:
    """A file or directory in the cache, which is fetched unless it passes `check`.

    `fetch` writes to a temporary directory, so the cache never has a partial model.
    """
    cache_directory = get_cache_directory()
    path = cache_directory / name

    def is_cached() -> bool:
        with suppress(OSError, ValueError):
            return check(path)
        return False

    if is_cached():
        return path
    try:
        cache_directory.mkdir(parents=True, exist_ok=True)
        with (
            hold_lock(cache_directory / f"{name}.lock", wait=True),
            tempfile.TemporaryDirectory(
                dir=cache_directory, prefix=".fetch-"
            ) as temporary_directory,
        ):
            if not is_cached():
                progress.print_status(f"Fetching {name} from {origin} into {cache_directory}")
                fetched_path = fetch(Path(temporary_directory))
                if not is_cached():  # Where there are no locks, another run may have been faster.
                    if path.exists():
                        path.rename(Path(temporary_directory, "replaced"))
                    fetched_path.rename(path)
    except ModelError:
        raise
    except Exception as error:  # The clients' errors have no narrower base class.
        raise ModelError(
            f"Cannot fetch {name} from {origin} into {cache_directory}: {error}\n"
            "Behind a proxy, set HTTPS_PROXY, and SSL_CERT_FILE if the proxy has a certificate of "
            "its own. For a mirror, set CONDA_CHANNEL_ALIAS (models) or HF_ENDPOINT (tokenisers).\n"
            f"On an offline host, run `{fetch_command}` on a connected one, copy the directory "
            f"that it prints, and set {CACHE_VARIABLE} to the copy."
        ) from error
    return path


def _verify_download(download: Path, sha256: str) -> Path:
    if (digest := hash_file(download)) != sha256:
        raise ModelError(
            f"The download of {download.name} is corrupt: its SHA-256 is {digest}, not {sha256}. "
            "It was discarded; try again."
        )
    return download


def _fetch_tokenizer(tokenizer: PinnedTokenizer, temporary_directory: Path) -> Path:
    file = huggingface_hub.hf_hub_download(
        tokenizer.repository,
        "tokenizer.json",
        revision=tokenizer.revision,
        local_dir=temporary_directory,
    )
    return _verify_download(Path(file), tokenizer.sha256)


def _has_valid_checksums(directory: Path) -> bool:
    checksums = json.loads((directory / _CHECKSUMS).read_bytes())
    return all(hash_file(directory / name) == digest for name, digest in checksums.items())


def _fetch_model(model: PinnedModel, temporary_directory: Path) -> Path:
    package = _verify_download(_download_package(model, temporary_directory), model.sha256)
    package_streaming.extract(package, temporary_directory / "package")
    data = next((temporary_directory / "package").glob(f"**/{model.pipeline}/{model.name}"))
    files = sorted(path for path in data.rglob("*") if path.is_file())
    checksums = {path.relative_to(data).as_posix(): hash_file(path) for path in files}
    (data / _CHECKSUMS).write_text(json.dumps(checksums, indent=1), encoding="utf-8")
    return data


def _download_package(model: PinnedModel, temporary_directory: Path) -> Path:
    channel = os.path.expandvars(next(_iter_conda_mirrors(), _CHANNEL))

    async def download() -> Path:
        client = Client.from_config(Config.load_from_default_locations("pixi"), max_retries=0)
        gateway = Gateway(cache_dir=temporary_directory / "index", client=client)
        spec = f"spacy-model-{model.pipeline} =={model.version}"
        results = await gateway.query([channel], [Subdir(model.platform)], [spec], recursive=False)
        for record in (record for records in results for record in records):
            if record.sha256 and record.sha256.hex() == model.sha256:
                package = temporary_directory / record.file_name
                await package_streaming.download_to_path(client, record.url, package)
                return package
        raise LookupError(f"the channel lists no build with SHA-256 {model.sha256}")

    async def download_with_timeout() -> Path:
        # The client's timeout covers a whole request, so it would abort a slow connection.
        task, size = asyncio.create_task(download()), _get_directory_size(temporary_directory)
        while not (await asyncio.wait([task], timeout=STALL_SECONDS))[0]:
            previous_size, size = size, _get_directory_size(temporary_directory)
            if size == previous_size:
                raise TimeoutError(f"no data was received for {STALL_SECONDS:g} seconds")
        return task.result()

    def try_download() -> Path:
        with ThreadPool(1) as pool:  # A notebook already runs an event loop in the calling thread.
            return pool.apply(lambda: asyncio.run(download_with_timeout()))

    for delay in RETRY_SECONDS:
        with suppress(Exception):
            return try_download()
        time.sleep(delay)
    return try_download()


def _get_directory_size(directory: Path) -> int:
    return sum(path.stat().st_size for path in directory.rglob("*") if path.is_file())


def _iter_conda_mirrors() -> Iterator[str]:
    """The URLs that the user's conda settings give the channel, the most specific first."""
    settings: dict[str, Any] = {}
    for name in _CONDA_SETTINGS:
        path = Path(os.path.normpath(os.path.expandvars(name))).expanduser()
        if path.is_absolute():  # It is not, if it names a variable that is unset.
            with suppress(OSError), path.open("rb") as file:
                settings |= yaml.safe_load(file) or {}
    yield from (settings.get("mirrored_channels") or {}).get(_CHANNEL, ())
    for channel in settings.get("channels") or ():
        if "://" in channel and channel.rstrip("/").endswith(f"/{_CHANNEL}"):
            yield channel
    custom = (settings.get("custom_channels") or {}).get(_CHANNEL)
    if base := custom or os.environ.get("CONDA_CHANNEL_ALIAS") or settings.get("channel_alias"):
        yield f"{base.rstrip('/')}/{_CHANNEL}"
