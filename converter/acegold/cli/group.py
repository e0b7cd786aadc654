"""Load a command on demand, and turn whatever stops it into a message and an exit code."""

import importlib
import os
import re
import signal
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

import click

from acegold.errors import AcegoldError, DamageError, InputError, OutputError

_INTERRUPT_EXIT_CODE = 130
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class LazyGroup(click.Group):
    """Each name is a module beside this one, whose `command` imports heavy modules lazily."""

    def __init__(self, *, modules: Sequence[str], **settings: Any) -> None:
        super().__init__(**settings)
        self._modules = modules

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._modules:
            return None
        module = importlib.import_module(f"{__package__}.{cmd_name.replace('-', '_')}")
        command: click.Command = module.command
        return command

    def main(self, *arguments: Any, **settings: Any) -> Any:
        with redirect_stdout(_wrap_stream(sys.stdout)), redirect_stderr(_wrap_stream(sys.stderr)):
            try:
                return super().main(*arguments, **settings)
            except OSError as error:
                if error.filename:
                    click.echo(f"Error: Cannot read {error.filename}: {error.strerror}.", err=True)
                    sys.exit(InputError.exit_code)
                # The library names every file that it fails to write, so this is a standard stream.
                with suppress(OSError):
                    click.echo(f"Error: Cannot write the output: {error.strerror}.", err=True)
                # Python would try to write what is left once more, as it exits.
                for stream in (sys.stdout, sys.stderr):
                    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
                sys.exit(OutputError.exit_code)

    def invoke(self, ctx: click.Context) -> Any:
        # SIGTERM gets the same clean-up as Ctrl-C.
        previous_handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            return super().invoke(ctx)
        except AcegoldError as error:
            click.echo(f"Error: {error}", err=True)
            if isinstance(error, DamageError):
                click.echo("Pass --skip-damaged to leave these out and convert the rest.", err=True)
            ctx.exit(error.exit_code)
        except RuntimeError as error:
            if "home directory" not in str(error):  # `Path.expanduser` has no error of its own.
                raise
            raise click.UsageError("A path's ~ names no known user. Put ./ before it.") from error
        except KeyboardInterrupt:
            click.echo("\nInterrupted.", err=True)
            ctx.exit(_INTERRUPT_EXIT_CODE)
        finally:
            signal.signal(signal.SIGTERM, previous_handler)


class _EscapingStream:
    """A stream that escapes control characters, and those that its encoding lacks.

    Messages quote names and labels from files, which must not be able to drive the terminal.
    """

    encoding = "utf-8"  # It takes any text. Told ASCII, click would write around it.

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        text = _CONTROL_CHARACTER.sub(lambda match: f"\\u{ord(match[0]):04x}", text)
        encoding = self._stream.encoding or self.encoding
        return self._stream.write(text.encode(encoding, "backslashreplace").decode(encoding))


def _wrap_stream(stream: TextIO | None) -> TextIO | None:
    """Python has None for a stream that the shell has closed."""
    return stream and cast(TextIO, _EscapingStream(stream))
