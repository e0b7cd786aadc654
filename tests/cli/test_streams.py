"""Whatever stdout and stderr are, a command ends with a message and no traceback."""

import os
import subprocess
import sys
from pathlib import Path

import pytest


def run_process(*arguments, **settings):
    settings = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **settings}
    return subprocess.run([sys.executable, "-m", "acegold", *arguments], **settings)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no full device to write to")
@pytest.mark.parametrize("arguments", [["--help"], ["heads"], ["stats", "GOLD"]])
def test_stdout_on_a_full_disk_is_an_output_error(demo_gold, arguments):
    with Path("/dev/full").open("wb") as full_device:
        arguments = [demo_gold if argument == "GOLD" else argument for argument in arguments]
        result = run_process(*arguments, input=b"\n", stdout=full_device)
    assert result.returncode == 6
    assert result.stderr == b"Error: Cannot write the output: No space left on device.\n"


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "utf-8"])
def test_any_text_is_printed_as_text(encoding):
    script = (
        "import click; from acegold.cli import convert, main\n"
        "def say(**options):\n"
        "    for err in (False, True): click.echo('\\u5b57\\x1b]0;x\\x07\\r\\x9b', err=err)\n"
        "convert.command.callback = say; main(['convert'])"
    )
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    result = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True)
    letter = "字" if encoding == "utf-8" else r"\u5b57"
    assert result.stdout == result.stderr
    assert result.stdout.decode() == letter + r"\u001b]0;x\u0007\u000d\u009b" + "\n"


def test_a_file_s_name_cannot_drive_the_terminal(run_cli, tmp_path):
    (tmp_path / "a\x1b]0;title\x07.sgm").write_text("Words")
    result = run_cli("convert", tmp_path, tmp_path / "gold", "--no-ud-heads")
    assert (result.exit_code, r"a\u001b]0;title\u0007.sgm" in result.stderr) == (4, True)


def test_an_input_path_that_is_too_long_is_an_input_error(run_cli):
    assert run_cli("stats", "x" * 300).exit_code == 3


def test_a_path_in_nobody_s_home_is_a_usage_error(run_cli):
    assert run_cli("convert", "--demo", "~no-such-user/gold").exit_code == 2
