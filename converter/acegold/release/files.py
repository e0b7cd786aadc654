"""List the `.sgm` and `.apf.xml` files of a directory or an archive, within fixed limits."""

import lzma
import os
import posixpath
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from compression import zstd
from contextlib import contextmanager, suppress
from copy import replace
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, cast

from isal import igzip, isal_zlib

from acegold.errors import InputError

SGM, APF = ".sgm", ".apf.xml"

_MIB = 2**20
MAX_FILE_BYTES = 64 * _MIB
MAX_ARCHIVE_BYTES = 16 * 1024 * _MIB
MAX_EXPANSION = 200
MIN_EXPANSION_LIMIT = 256 * _MIB
MAX_ENTRIES = 500_000
MAX_DEPTH = 32
_UNCOMPRESSED_BYTES = 32 * _MIB
_GZIP_MAGIC = b"\x1f\x8b"

# zipfile raises RuntimeError for a password or an unknown compression method.
_ARCHIVE_ERRORS: tuple[type[Exception], ...] = (
    EOFError,
    RuntimeError,
    UnicodeDecodeError,
    cast(type[Exception], isal_zlib.error),
    lzma.LZMAError,
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
    zstd.ZstdError,
)


@dataclass(frozen=True, slots=True)
class ReleaseFile:
    """One of a document's two files. `name` is its path within the source, for messages.

    `content` is a path or, for an archive's member, its bytes, which may be compressed.
    """

    name: str
    directories: tuple[str, ...]
    size: int
    content: Path | bytes
    is_compressed: bool = False

    @property
    def suffix(self) -> str:
        return SGM if self.name.lower().endswith(SGM) else APF

    @property
    def stem(self) -> str:
        return self.name.rpartition("/")[2][: -len(self.suffix)]

    def read(self) -> bytes:
        if isinstance(self.content, bytes):
            return zstd.decompress(self.content) if self.is_compressed else self.content
        try:
            return self.content.read_bytes()
        except OSError as error:
            raise InputError(f"Cannot read {self.content}: {error.strerror}.") from error


def is_large_archive(source: str | os.PathLike[str]) -> bool:
    """Whether listing the source takes long enough for workers to start in the meantime."""
    with suppress(OSError):
        path = Path(source).expanduser()
        return path.is_file() and path.stat().st_size > _MIB
    return False


def list_files(source: Path) -> list[ReleaseFile]:
    """The files under `source`, by name. An archive is read in memory, never unpacked."""
    try:
        if source.is_dir():
            files = list(_list_directory_files(source))
        elif not source.exists():
            raise InputError(f"{source} does not exist.")
        elif not source.is_file():
            raise InputError(f"{source} is neither a directory nor a regular file.")
        elif _is_tar(source):
            files = list(_list_tar_files(source))
        elif zipfile.is_zipfile(source):
            files = list(_list_zip_files(source))
        else:
            raise InputError(
                f"{source} is not a valid tar or zip archive. Expected the release's .tgz, or a "
                f"directory with its {SGM} and {APF} files."
            )
    except OSError as error:
        path, reason = error.filename or source, error.strerror or "the archive is corrupt"
        raise InputError(f"Cannot read {path}: {reason}.") from error
    except _ARCHIVE_ERRORS as error:
        raise InputError(
            f"Cannot read {source}: the archive is truncated, corrupt or encrypted ({error})."
        ) from error
    return sorted(files, key=lambda file: file.name)


class _SourceLimits:
    """Counts a source's entries, and raises as soon as a limit is exceeded."""

    def __init__(self, source: Path) -> None:
        self._source = source
        self._entry_count = 0
        self._expanded_bytes = 0
        self._buffered_bytes = 0
        proportional_limit = max(MIN_EXPANSION_LIMIT, MAX_EXPANSION * source.stat().st_size)
        self._max_bytes = min(MAX_ARCHIVE_BYTES, proportional_limit)

    def count_entry(self, name: str) -> None:
        self._entry_count += 1
        if self._entry_count > MAX_ENTRIES:
            raise self._build_error(f"it has more than {MAX_ENTRIES:,} files and directories")
        if name.count("/") > MAX_DEPTH:
            raise self._build_error(f"its directories nest more than {MAX_DEPTH} deep")

    def add_expanded_bytes(self, size: int) -> None:
        self._expanded_bytes += size
        if self._expanded_bytes > self._max_bytes:
            raise self._build_error(f"it expands to more than {self._max_bytes // _MIB:,} MiB")

    def check_size(self, name: str, size: int) -> None:
        if size > MAX_FILE_BYTES:
            raise self._build_error(f"{name} is larger than {MAX_FILE_BYTES // _MIB} MiB")

    def read_member(self, name: str, size: int, stream: IO[bytes] | None) -> ReleaseFile:
        """Read a member into memory. Those past `_UNCOMPRESSED_BYTES` are compressed."""
        self.check_size(name, size)
        content = stream.read(size) if stream else b""
        self._buffered_bytes += size
        is_compressed = self._buffered_bytes > _UNCOMPRESSED_BYTES
        content = zstd.compress(content, 1) if is_compressed else content
        return ReleaseFile(*_split_member_path(name), size, content, is_compressed)

    def _build_error(self, reason: str) -> InputError:
        return InputError(f"{self._source} exceeds a limit far above the release's size: {reason}.")


def _is_ignored_entry(name: str) -> bool:
    """Whether `name` is metadata of a file manager, an editor or version control."""
    return name == "__MACOSX" or (name.startswith(".") and name not in (".", ".."))


def _is_document_file(name: str) -> bool:
    return name.lower().endswith((SGM, APF)) and not any(map(_is_ignored_entry, name.split("/")))


def _may_be_directory(link: str) -> bool:
    """Whether a broken link may have led to documents, judging by its name."""
    parts = link.split("/")
    return "." not in parts[-1] and not any(map(_is_ignored_entry, parts))


def _check_directory_link(source: Path, link: str, target: str, names: Iterable[str]) -> None:
    """Raise unless the directory that `link` targets is in the archive too."""
    directory = posixpath.normpath(posixpath.join(posixpath.dirname(link), target))
    paths = (f"{posixpath.normpath(name)}/" for name in names)
    if directory != "." and not any(path.startswith(f"{directory}/") for path in paths):
        raise InputError(f"{source}: {link} is a link to a directory outside the archive.")


def _list_directory_files(source: Path) -> Iterator[ReleaseFile]:
    limits = _SourceLimits(source)
    # Include the source's own path, which may name the language, genre and pass.
    pending = [(source, "", source.resolve().parts, frozenset[Path]())]
    while pending:
        directory, prefix, directories, ancestors = pending.pop()
        real_path = directory.resolve()
        if real_path in ancestors:  # Links are followed, and may form a loop.
            continue
        ancestors |= {real_path}
        for entry in sorted(os.scandir(directory), key=lambda entry: entry.name):
            name = prefix + entry.name
            limits.count_entry(name)
            if entry.is_dir() and not _is_ignored_entry(entry.name):
                pending.append((Path(entry), f"{name}/", (*directories, entry.name), ancestors))
            elif entry.is_symlink() and _may_be_directory(name) and not Path(entry.path).exists():
                raise InputError(f"{entry.path} is a link to a directory that does not exist.")
            elif _is_document_file(entry.name):
                size = entry.stat().st_size
                limits.check_size(name, size)
                if entry.is_file():
                    yield ReleaseFile(name, directories, size, Path(entry.path))


def _split_member_path(member: str) -> tuple[str, tuple[str, ...]]:
    """A member's name without `./`, and its directories."""
    name = posixpath.normpath(member)
    return name, tuple(name.split("/")[:-1])


def _list_zip_files(source: Path) -> Iterator[ReleaseFile]:
    limits = _SourceLimits(source)
    with zipfile.ZipFile(source) as archive:
        # Some Windows tools write backslashes.
        members = [(info.filename.replace("\\", "/"), info) for info in archive.infolist()]
        for name, info in members:
            limits.count_entry(name)
            limits.add_expanded_bytes(info.file_size)
        for name, info in members:
            if _is_document_file(name):
                with archive.open(info) as stream:
                    yield limits.read_member(name, info.file_size, stream)
            elif stat.S_ISLNK(info.external_attr >> 16) and _may_be_directory(name):
                limits.check_size(name, info.file_size)
                _check_directory_link(source, name, archive.read(info).decode(), dict(members))


class _BoundedTarInfo(tarfile.TarInfo):
    """tarfile reads an extended header into memory, at whatever size it claims."""

    def _proc_member(self, archive: tarfile.TarFile) -> Any:
        # tarfile's source names this method as the one for subclasses to override.
        if not self.isfile() and self.size > _MIB:
            raise InputError(f"{archive.name!s} exceeds a limit: a header is larger than 1 MiB.")
        return super()._proc_member(archive)  # type: ignore[misc]


@contextmanager
def _open_tar(source: Path) -> Iterator[tarfile.TarFile]:
    """The release is over 1 GB of gzipped data, which ISA-L decompresses twice as fast as zlib."""
    with source.open("rb") as file:
        is_gzip = file.peek().startswith(_GZIP_MAGIC)
        stream = igzip.open(file) if is_gzip else file  # type: ignore[no-untyped-call]
        mode: Any = "r:" if is_gzip else "r:*"
        with tarfile.open(source, mode, stream, encoding="utf-8", tarinfo=_BoundedTarInfo) as tar:
            yield tar


def _is_tar(source: Path) -> bool:
    try:
        with _open_tar(source):
            return True
    except tarfile.ReadError:
        return False


def _list_tar_files(source: Path) -> Iterator[ReleaseFile]:
    limits = _SourceLimits(source)
    files: dict[str, ReleaseFile] = {}
    links = []
    with _open_tar(source) as archive:
        for info in archive:
            limits.count_entry(info.name)
            limits.add_expanded_bytes(info.size)
            if _is_document_file(info.name) and info.isfile():
                file = limits.read_member(info.name, info.size, archive.extractfile(info))
                files[file.name] = file
            elif _is_document_file(info.name) and (info.islnk() or info.issym()):
                links.append(info)
        _check_tar_ending(cast(IO[bytes], archive.fileobj), limits)
        for info in archive:
            if info.issym() and _may_be_directory(info.name):
                _check_directory_link(source, info.name, info.linkname, archive.getnames())
    yield from files.values()
    for info in links:
        base = posixpath.dirname(info.name) if info.issym() else ""
        target = files.get(posixpath.normpath(posixpath.join(base, info.linkname)))
        if target is None:
            raise InputError(f"{source}: {info.name} is a link to a file outside the archive.")
        name, directories = _split_member_path(info.name)
        yield replace(target, name=name, directories=directories)


def _check_tar_ending(stream: IO[bytes], limits: _SourceLimits) -> None:
    """tarfile treats an invalid or missing header as the end, and stops before gzip's checksum."""
    padding = 0
    while block := stream.read(_MIB):
        limits.add_expanded_bytes(len(block))
        if block.strip(b"\0"):
            raise tarfile.ReadError("data follows its last readable entry")
        padding += len(block)
    if not padding:
        raise tarfile.ReadError("it has no end marker")
