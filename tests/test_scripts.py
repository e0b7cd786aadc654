"""The scripts are outside mypy's files, so a rename in the package could break them unnoticed."""

import runpy

import pytest

from project_paths import PROJECT_ROOT

SCRIPTS_DIRECTORY = PROJECT_ROOT / "scripts"
# A file with a suffix is a module that the scripts import.
SCRIPTS = sorted(path for path in SCRIPTS_DIRECTORY.iterdir() if path.is_file() and not path.suffix)
OPTIONAL_DEPENDENCIES = {"benchmark": "psutil", "train-heads": "torch"}


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.name)
def test_a_script_can_be_loaded(path, monkeypatch):
    if path.name in OPTIONAL_DEPENDENCIES:
        pytest.importorskip(OPTIONAL_DEPENDENCIES[path.name])
    monkeypatch.syspath_prepend(SCRIPTS_DIRECTORY)
    assert callable(runpy.run_path(str(path))["main"])
