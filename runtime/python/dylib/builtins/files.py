"""open, and the files that it returns."""

from dylib.intrinsics import (
    Any,
    Index,
    Optional,
    Via,
    inline,
    is_constant,
    native,
    reads,
    split,
    static_error,
    writes,
)

from .numbers import as_index

__header__ = "dy/file.hpp"


class Stream:
    """What files and in-memory streams build on `readline`, `write`, `closed` and `close`."""

    def __enter__(self) -> Any:
        self._check_open()
        return self

    @inline
    def __exit__(self, *details: Any) -> None:
        self.close()

    @inline
    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        line = self.readline()
        if not line:
            raise StopIteration
        return line

    def readlines(self, hint: Any = -1, /) -> Any:
        lines = []
        total = 0
        while line := self.readline():
            lines.append(line)
            total += len(line)
            if 0 < limit_of(hint) < total:
                break
        return lines

    def writelines(self, lines: Any, /) -> None:
        for line in lines:
            self.write(line)

    def _check_open(self) -> None:
        if self.closed:
            raise ValueError("I/O operation on closed file.")


@inline
def limit_of(size: Any) -> int:
    return -1 if size is None else as_index(size)


class _File(Stream):
    @property
    @reads("$self->name()")
    def name(self) -> str: ...

    @property
    @reads("$self->mode()")
    def mode(self) -> str: ...

    @property
    @reads("$self->closed()")
    def closed(self) -> bool: ...

    @reads("$self->readable()", raises="closed file")
    def readable(self) -> bool: ...

    @reads("$self->writable()", raises="closed file")
    def writable(self) -> bool: ...

    @reads("$self->seekable()", raises="closed file")
    def seekable(self) -> bool: ...

    @reads("$self->isatty()", raises="closed file")
    def isatty(self) -> bool: ...

    @reads("$self->fileno()", raises="closed file")
    def fileno(self) -> int: ...

    @reads("$self->tell()", raises="any")
    def tell(self) -> int: ...

    @writes("$self->flush()", raises="any")
    def flush(self) -> None: ...

    @writes("$self->close()", raises="any")
    def close(self) -> None: ...

    @inline
    def read(self, size: Any = -1, /) -> Any:
        return self._read(limit_of(size))

    @inline
    def readline(self, size: Any = -1, /) -> Any:
        return self._readline(limit_of(size))

    @inline
    def truncate(self, size: Any = None, /) -> int:
        return self._truncate(self.tell() if size is None else size)

    @writes("$self->truncate($size)", raises="any")
    def _truncate(self, size: Index) -> int: ...


@native("dy::ref<dy::binary_file>", name="_io.BufferedRandom")
class BinaryFile(_File):
    @writes("$self->write($content)", raises="any")
    def write(self, content: Via["__bytes_like__"], /) -> int: ...  # noqa: F821

    @writes("$self->seek($offset, $whence)", raises="any")
    def seek(self, offset: Index, whence: Index = 0, /) -> int: ...

    @writes("$self->read($limit)", raises="any")
    def _read(self, limit: int) -> bytes: ...

    @writes("$self->readline($limit)", raises="any")
    def _readline(self, limit: int) -> bytes: ...


@native("dy::ref<dy::text_file>", name="_io.TextIOWrapper")
class TextFile(_File):
    @property
    @reads("$self->encoding()")
    def encoding(self) -> str: ...

    @property
    @reads("$self->errors()")
    def errors(self) -> str: ...

    @property
    @reads("$Result($self)")
    def buffer(self) -> BinaryFile: ...

    @writes("$self->write_text($text)", raises="any")
    def write(self, text: str, /) -> int: ...

    @writes("$self->seek_text($offset, $whence)", raises="any")
    def seek(self, offset: Index, whence: Index = 0, /) -> int: ...

    def __repr__(self) -> str:
        return f"<_io.TextIOWrapper name={self.name!r} mode={self.mode!r} encoding={self.encoding!r}>"

    @writes("$self->read_text($limit)", raises="any")
    def _read(self, limit: int) -> str: ...

    @writes("$self->read_text_line($limit)", raises="any")
    def _readline(self, limit: int) -> str: ...


@inline
@split
def open(
    file: Any,
    mode: str = "r",
    buffering: int = -1,
    encoding: Any = None,
    errors: Any = None,
    newline: Any = None,
    closefd: Any = True,
    opener: Any = None,
) -> Any:
    if opener is not None:
        static_error("open() with an opener is not supported")
    if isinstance(file, int):
        if not is_constant(file) or file < 0 or file > 2 or encoding is not None or newline is not None:
            static_error("open() takes only the descriptors 0, 1 and 2, with their usual settings")
        return standard_stream(file).buffer if "b" in mode else standard_stream(file)
    if not closefd:
        raise ValueError("Cannot use closefd=False with file name")
    path = file.__fspath__() if hasattr(file, "__fspath__") else file
    if "b" not in mode:
        if buffering == 0:
            raise ValueError("can't have unbuffered text I/O")
        return _buffered(_open_text(path, mode, encoding, errors, newline), buffering)
    if encoding is not None or errors is not None or newline is not None:
        unwanted = "an encoding" if encoding is not None else "an errors" if errors is not None else "a newline"
        raise ValueError(f"binary mode doesn't take {unwanted} argument")
    return _buffered(_open_binary(path, mode), buffering)


@inline
def _buffered(file: Any, buffering: int) -> Any:
    if buffering == 0 or buffering == 1:
        _write_through(file, buffering == 1)
    return file


@writes("dy::text_file::standard($descriptor)")
def standard_stream(descriptor: int) -> TextFile: ...


@writes("dy::text_file::open($path, $mode, $encoding, $errors, $newline)", raises="any")
def _open_text(
    path: str, mode: str, encoding: Optional[str], errors: Optional[str], newline: Optional[str]
) -> TextFile: ...


@writes("dy::make<dy::binary_file>($path, $mode)", raises="any")
def _open_binary(path: str, mode: str) -> BinaryFile: ...


@writes("$file->write_through($by_line)")
def _write_through(file: Any, by_line: bool) -> None: ...
