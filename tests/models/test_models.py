"""The model cache, with an invented package on a local mirror of the channel."""

import json
import os
import shutil
import subprocess
import sys
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from acegold.errors import ModelError
from acegold.models import cache as models
from acegold.util.output import hash_file

PACKAGE = "spacy-model-en_core_web_sm-9.9.9-0.tar.bz2"


class MirrorHandler(SimpleHTTPRequestHandler):
    """Serves a directory. Each request for the package takes the next of the server's `faults`."""

    def copyfile(self, source, target):
        fault = next(self.server.faults, None) if self.path.endswith(PACKAGE) else None
        data = source.read()
        if fault == "slow":
            for index in range(10):
                target.write(data[index * len(data) // 10 : (index + 1) * len(data) // 10])
                time.sleep(models.STALL_SECONDS / 4)
        elif fault == "corrupt":
            target.write(data[::-1])
        else:
            target.write(data[:50] if fault else data)
            if fault == "stall":
                self.server.finished.wait()

    def do_CONNECT(self):
        self.server.tunnels.append(self.path)
        self.server.finished.wait()

    def log_message(self, *arguments):
        pass


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty home directory, and no settings but the test's."""
    for name in list(os.environ):
        if name.upper().endswith("_PROXY") or name.startswith(("CONDA", "XDG_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv(models.CACHE_VARIABLE, "~/cache")
    monkeypatch.setattr(models, "RETRY_SECONDS", (0, 0))
    return tmp_path / "cache"


@pytest.fixture
def mirror(cache, tmp_path, monkeypatch):
    server = ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(MirrorHandler, directory=tmp_path / "served")
    )
    server.faults, server.tunnels, server.finished = iter(()), [], threading.Event()
    server.url = f"http://127.0.0.1:{server.server_port}"
    monkeypatch.setenv("CONDA_CHANNEL_ALIAS", server.url)
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    yield server
    server.finished.set()
    server.shutdown()
    server.server_close()


@pytest.fixture
def model(mirror, tmp_path):
    data = tmp_path / "package/site-packages/en_core_web_sm/en_core_web_sm-9.9.9"
    data.mkdir(parents=True)
    (data / "weights").write_text("whole")
    directory = tmp_path / "served/conda-forge/noarch"
    shutil.make_archive(directory / PACKAGE.removesuffix(".tar.bz2"), "bztar", tmp_path / "package")
    name, version, _ = PACKAGE.rsplit("-", 2)
    record = {"name": name, "version": version, "build": "0", "build_number": 0}
    record |= {"subdir": "noarch", "sha256": hash_file(directory / PACKAGE)}
    (directory / "repodata.json").write_text(json.dumps({"packages": {PACKAGE: record}}))
    return models.PinnedModel(version, "noarch", record["sha256"])


def read_weights(model):
    return (models.ensure_model_cached(model) / "weights").read_text()


def test_a_model_is_fetched_once_and_a_copy_of_the_cache_works(model, cache, tmp_path, monkeypatch):
    assert models.ensure_model_cached(model).parent == cache
    shutil.rmtree(tmp_path / "served")
    monkeypatch.setenv(models.CACHE_VARIABLE, str(cache.rename(tmp_path / "copy")))
    assert read_weights(model) == "whole"


def test_a_model_that_was_altered_is_fetched_again(model):
    (models.ensure_model_cached(model) / "weights").write_text("wh")
    assert read_weights(model) == "whole"


@pytest.mark.parametrize(
    "settings",
    [
        "channel_alias: URL/",
        "custom_channels:\n  conda-forge: URL\nchannel_alias: URL/other",
        "channels:\n  - defaults\n  - URL/conda-forge/",
        "mirrored_channels:\n  conda-forge: [URL/conda-forge]",
    ],
)
def test_conda_s_mirror_settings_are_followed(model, mirror, tmp_path, monkeypatch, settings):
    monkeypatch.delenv("CONDA_CHANNEL_ALIAS")
    (tmp_path / ".condarc").write_text(settings.replace("URL", mirror.url))
    assert next(models._iter_conda_mirrors()).startswith(mirror.url)
    assert read_weights(model) == "whole"


@pytest.mark.parametrize("faults", [["cut", "stall"], ["slow"] * 3])
def test_a_download_survives_an_unreliable_connection(model, mirror, monkeypatch, faults):
    monkeypatch.setattr(models, "STALL_SECONDS", 0.5)
    mirror.faults = iter(faults)
    assert read_weights(model) == "whole"


@pytest.mark.parametrize(("fault", "message"), [("corrupt", "is corrupt"), ("cut", "Cannot fetch")])
def test_a_bad_download_is_never_used(model, mirror, cache, fault, message):
    mirror.faults = iter([fault] * 3)
    with pytest.raises(ModelError, match=message):
        models.ensure_model_cached(model)
    assert not list(cache.iterdir())


def test_a_stalled_proxy_gives_an_error_with_advice(mirror, tmp_path):
    script = (
        "from acegold import cli\nfrom acegold.models import cache as models\n"
        "models.STALL_SECONDS, models.RETRY_SECONDS = 0.5, [0]\n"
        "cli.main()"
    )
    proxied = {"HTTPS_PROXY": mirror.url, "CONDA_CHANNEL_ALIAS": mirror.url.replace("p:", "ps:")}
    command = [sys.executable, "-c", script, "convert", "--demo", tmp_path / "gold"]
    result = subprocess.run(command, env=os.environ | proxied, capture_output=True, text=True)
    assert result.returncode == 5
    assert mirror.tunnels
    for part in ("no data was received", "HTTPS_PROXY", "SSL_CERT_FILE", "acegold fetch-models"):
        assert part in result.stderr
    assert not (tmp_path / "gold").exists()


def test_an_interrupted_download_leaves_nothing(model, cache, monkeypatch):
    def download(model, directory):
        (directory / "part").write_text("half")
        raise KeyboardInterrupt

    monkeypatch.setattr(models, "_download_package", download)
    with pytest.raises(KeyboardInterrupt):
        models.ensure_model_cached(model)
    assert not list(cache.iterdir())


def test_a_tokenizer_is_checked_against_its_pin(cache, tmp_path, monkeypatch):
    (tmp_path / "pinned").write_text("pieces")
    tokenizer = models.PinnedTokenizer("owner/name", "0", hash_file(tmp_path / "pinned"))
    contents = iter(["other", "pieces"])

    def download(repository, name, revision, local_dir):
        (local_dir / name).write_text(next(contents))
        return local_dir / name

    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    with pytest.raises(ModelError, match="is corrupt"):
        models.ensure_tokenizer_cached(tokenizer)
    assert [models.ensure_tokenizer_cached(tokenizer).read_text() for _ in range(2)] == [
        "pieces"
    ] * 2
