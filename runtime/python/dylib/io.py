"""The in-memory streams of the io module."""

from dylib.builtins.files import Stream, TextFile, limit_of
from dylib.builtins.files import open as _open
from dylib.intrinsics import Any, named

SEEK_SET = 0
SEEK_CUR = 1
SEEK_END = 2
DEFAULT_BUFFER_SIZE = 8192

open = _open
TextIOWrapper = TextFile


class _MemoryStream(Stream):
    """Writes at the end are kept as pieces, so that each takes time in its own length alone."""

    def __init__(self, content: Any, zero: Any) -> None:
        self._pieces = [content]
        self._size = len(content)
        self._zero = zero
        self._position = 0
        self.closed = False

    def getvalue(self) -> Any:
        self._check_open()
        if len(self._pieces) > 1:
            self._pieces = [self._zero[:0].join(self._pieces)]
        return self._pieces[0]

    def read(self, size: Any = -1, /) -> Any:
        return self._read_to(self._size, limit_of(size))

    def tell(self) -> int:
        self._check_open()
        return self._position

    def truncate(self, size: Any = None, /) -> int:
        length = self._position if size is None else size
        if length < 0:
            raise ValueError(f"Negative size value {length}")
        self._replace(self.getvalue()[:length])
        return length

    def readable(self) -> bool:
        self._check_open()
        return True

    writable = readable
    seekable = readable

    def isatty(self) -> bool:
        return not self.readable()

    def flush(self) -> None:
        pass

    def close(self) -> None:
        self.closed = True

    def _check_open(self) -> None:
        if self.closed:
            raise ValueError("I/O operation on closed file" + ("" if isinstance(self, StringIO) else "."))

    def _replace(self, content: Any) -> None:
        self._pieces = [content]
        self._size = len(content)

    def _read_to(self, end: int, limit: int) -> Any:
        result = self.getvalue()[self._position : end if limit < 0 else min(end, self._position + limit)]
        self._position += len(result)
        return result

    def _end_of(self, terminator: Any) -> int:
        found = self.getvalue().find(terminator, self._position)
        return self._size if found < 0 else found + len(terminator)

    def _store(self, content: Any) -> None:
        self._check_open()
        end = self._position + len(content)
        if self._position == self._size:
            self._pieces.append(content)
            self._size = end
        elif content:
            old = self.getvalue()
            self._replace(old[: self._position].ljust(self._position, self._zero) + content + old[end:])
        self._position = end

    def _target(self, offset: int, whence: int) -> int:
        self._check_open()
        if whence < SEEK_SET or whence > SEEK_END:
            raise ValueError(f"Invalid whence ({whence}, should be 0, 1 or 2)")
        if whence == SEEK_SET and offset < 0:
            raise ValueError(
                f"{'Negative seek position' if isinstance(self, StringIO) else 'negative seek value'} {offset}"
            )
        return max(0, offset + (0, self._position, self._size)[whence])


@named("_io.StringIO")
class StringIO(_MemoryStream):
    def __init__(self, initial_value: Any = "", newline: Any = "\n") -> None:
        if newline is not None and newline not in ("", "\n", "\r", "\r\n"):
            raise ValueError(f"illegal newline value: {newline!r}")
        self._newline = newline
        super().__init__(self._translated("" if initial_value is None else initial_value), "\0")

    def write(self, text: str, /) -> int:
        self._store(self._translated(text))
        return len(text)

    def readline(self, size: Any = -1, /) -> str:
        end = self._end_of(self._newline or "\n")
        if self._newline == "":
            carriage_return = self.getvalue().find("\r", self._position, end)
            if carriage_return >= 0 and not self.getvalue().startswith("\r\n", carriage_return):
                end = carriage_return + 1
        return self._read_to(end, limit_of(size))

    def seek(self, offset: int, whence: int = SEEK_SET, /) -> int:
        target = self._target(offset, whence)
        if whence != SEEK_SET and offset != 0:
            raise OSError("Can't do nonzero cur-relative seeks")
        self._position = target
        return target

    def _translated(self, text: str) -> str:
        newline = self._newline
        if newline is None:
            return text.replace("\r\n", "\n").replace("\r", "\n")
        return text.replace("\n", newline) if newline.startswith("\r") else text


@named("_io.BytesIO")
class BytesIO(_MemoryStream):
    def __init__(self, initial_bytes: Any = b"") -> None:
        super().__init__(b"" if initial_bytes is None else b"" + initial_bytes, b"\0")

    def write(self, content: Any, /) -> int:
        self._store(b"" + content)
        return len(content)

    def readline(self, size: Any = -1, /) -> bytes:
        return self._read_to(self._end_of(b"\n"), limit_of(size))

    def seek(self, offset: int, whence: int = SEEK_SET, /) -> int:
        self._position = self._target(offset, whence)
        return self._position
