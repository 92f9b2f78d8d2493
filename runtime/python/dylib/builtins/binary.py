"""bytes and bytearray."""

from dylib._iteration import Missing
from dylib.intrinsics import (
    Any,
    Index,
    Optional,
    Via,
    consumes,
    inline,
    native,
    overload,
    pure,
    reads,
    split,
    static_failure,
    writes,
)

from .numbers import as_index
from .percent_format import percent_format
from .slices import Slice, bound
from .text_methods import TextMethods, sliced

type _BytesLike = Via["__bytes_like__"]  # noqa: F821


class _ByteMethods(TextMethods):
    _space = b" "

    @inline
    def __bytes_like__(self) -> Any:
        return self

    @staticmethod
    @inline
    @split
    def _part(value: Any) -> Any:
        if not isinstance(value, (bytes, bytearray)):
            return static_failure(TypeError, f"a bytes-like object is required, not '{type(value).__name__}'")
        return value

    @staticmethod
    @inline
    @split
    def _needle(value: Any) -> Any:
        return _single_byte(value) if hasattr(value, "__index__") else _ByteMethods._part(value)

    @reads("$self.size()", value="len($self)")
    def __len__(self) -> int: ...

    _size = __len__

    @reads("$self.empty()")
    def _empty(self) -> bool: ...

    @reads("$self.item($index)", ensures="0 <= result < 256")
    def __item__(self, index: int) -> int: ...

    @overload
    @reads(
        "$self[$index]",
        raises="any",
        kind="bounds",
        ensures="0 <= result < 256",
        checks="$index < len($self)",
        shortcuts={"0 <= $index < len($self)": "$self.item($index)"},
    )
    def __getitem__(self, index: Index, /) -> int: ...

    @overload
    @inline
    def __getitem__(self, index: Slice, /) -> Any:
        return sliced(self, index)

    @overload
    @reads("$self + $other")
    def __add__[T](self: T, other: _BytesLike, /) -> T: ...

    @overload
    @inline
    def __eq__(self, other: bytes | bytearray, /) -> bool:
        return _compare(self, other) == 0

    @overload
    @inline
    def __ne__(self, other: bytes | bytearray, /) -> bool:
        return _compare(self, other) != 0

    @overload
    @inline
    def __lt__(self, other: bytes | bytearray, /) -> bool:
        return _compare(self, other) < 0

    @overload
    @inline
    def __le__(self, other: bytes | bytearray, /) -> bool:
        return _compare(self, other) <= 0

    @overload
    @inline
    def __gt__(self, other: bytes | bytearray, /) -> bool:
        return _compare(self, other) > 0

    @overload
    @inline
    def __ge__(self, other: bytes | bytearray, /) -> bool:
        return _compare(self, other) >= 0

    @inline
    def __mod__(self, values: Any, /) -> Any:
        return type(self)(percent_format(self.decode("latin-1"), True, values).encode("latin-1"))

    @reads("dy::repr($self)")
    def __repr__(self) -> str: ...

    @reads("dy::decode($self, $encoding, $errors)", raises="any")
    def decode(self, encoding: str = "utf-8", errors: str = "strict") -> str: ...

    @inline
    def hex(self, sep: Any = Missing, bytes_per_sep: Any = 1) -> str:
        if sep is Missing:
            return _to_hex(self)
        return _to_grouped_hex(self, sep.decode("latin-1") if isinstance(sep, bytes) else sep, bytes_per_sep)

    @classmethod
    @inline
    def fromhex(cls, text: str, /) -> Any:
        return cls(_from_hex(text))

    @consumes("iterable")
    def join(self, iterable: Any, /) -> Any:
        result = b""
        for position, item in enumerate(iterable):
            if not isinstance(item, (bytes, bytearray)):
                raise TypeError(f"sequence item {position}: expected a bytes-like object, {type(item).__name__} found")
            if position != 0:
                result += self
            result += item
        return type(self)(result)

    @inline
    def translate(self, table: Any, /, delete: Any = b"") -> Any:
        return type(self)(_translate(self, bytes.maketrans(b"", b"") if table is None else table, delete))

    @staticmethod
    @reads("dy::make_byte_table($old, $new)", raises="any")
    def maketrans(old: _BytesLike, new: _BytesLike, /) -> bytes: ...


@native("dy::bytes", name="bytes")
class Bytes(_ByteMethods):
    @inline
    @split
    def __new__(cls, source: Any = b"", encoding: Any = Missing, errors: str = "strict") -> bytes:
        if encoding is Missing and hasattr(source, "__bytes__"):
            return source.__bytes__()
        return _content(source, encoding, errors, "bytes must be in range(0, 256)")

    @pure("$self")
    def __bytes__(self) -> bytes: ...

    @pure("dy::key_hash($self)")
    def __hash__(self) -> int: ...


@native("dy::bytearray", name="bytearray")
class ByteArray(_ByteMethods):
    __hash__ = None

    @inline
    @split
    def __new__(cls, source: Any = b"", encoding: Any = Missing, errors: str = "strict") -> bytearray:
        return _to_bytearray(_content(source, encoding, errors, _RANGE_ERROR))

    @overload
    @writes("$self.set($index, $value)", raises="any", kind="bounds", length="same")
    def __setitem__(self, index: Index, value: Index, /) -> None: ...

    @overload
    @inline
    def __setitem__(self, index: Slice, items: Any, /) -> None:
        _set_slice(self, bound(index.start), bound(index.stop), bound(index.step), _items(items, _RANGE_ERROR))

    @overload
    @writes("$self.erase($index)", raises="any")
    def __delitem__(self, index: Index, /) -> None: ...

    @overload
    @inline
    def __delitem__(self, index: Slice, /) -> None:
        _erase_slice(self, bound(index.start), bound(index.stop), bound(index.step))

    @overload
    @inline
    def __iadd__(self, other: bytes | bytearray, /) -> Any:
        _extend(self, other)
        return self

    @overload
    @inline
    def __imul__(self, count: Index, /) -> Any:
        self[:] = self * count
        return self

    @writes("$self.append($value)", raises="any")
    def append(self, value: Index, /) -> None: ...

    @inline
    def extend(self, items: Any, /) -> None:
        _extend(self, _items(items, _RANGE_ERROR))

    @writes("$self.insert($index, $value)", raises="any")
    def insert(self, index: Index, value: Index, /) -> None: ...

    @writes("$self.pop($index)", raises="any")
    def pop(self, index: Index = -1, /) -> int: ...

    @writes("$self.remove($value)", raises="any")
    def remove(self, value: Index, /) -> None: ...

    @writes("$self.reverse()")
    def reverse(self) -> None: ...

    @writes("$self.clear()")
    def clear(self) -> None: ...

    @inline
    def copy(self) -> bytearray:
        return _to_bytearray(self)


_RANGE_ERROR = "byte must be in range(0, 256)"


@inline
def _content(source: Any, encoding: Any, errors: str, range_error: str) -> bytes:
    if isinstance(source, str):
        if encoding is Missing:
            return static_failure(TypeError, "string argument without an encoding")
        return source.encode(encoding, errors)
    if encoding is not Missing:
        return static_failure(TypeError, "encoding without a string argument")
    if hasattr(source, "__index__") and not hasattr(source, "__len__"):
        return _zero_bytes(source)
    return _items(source, range_error)


@inline
@split
def _items(source: Any, range_error: str) -> bytes:
    if isinstance(source, bytes):
        return source
    if isinstance(source, bytearray):
        return _to_bytes(source)
    if hasattr(source, "tobytes"):
        return source.tobytes()
    return _collect(source, range_error)


def _collect(values: Any, range_error: str) -> bytes:
    result = bytearray()
    for value in values:
        if not 0 <= as_index(value) <= 255:
            raise ValueError(range_error)
        result.append(value)
    return _to_bytes(result)


@reads("dy::bytes($content.view())")
def _to_bytes(content: bytearray) -> bytes: ...


@reads("dy::bytearray($content.view())")
def _to_bytearray(content: _BytesLike) -> bytearray: ...


@reads("dy::compare_bytes($a, $b)")
def _compare(a: _BytesLike, b: _BytesLike) -> int: ...


@pure("dy::zero_bytes($count)", raises="any")
def _zero_bytes(count: Index) -> bytes: ...


@pure("dy::single_byte($value)", raises="any")
def _single_byte(value: Index) -> bytes: ...


@reads("dy::to_hex($content)")
def _to_hex(content: _BytesLike) -> str: ...


@reads("dy::to_hex($content, $separator, $group)", raises="any")
def _to_grouped_hex(content: _BytesLike, separator: str, group: Index) -> str: ...


@pure("dy::from_hex($text)", raises="any")
def _from_hex(text: str) -> bytes: ...


@reads("dy::translate_bytes($content, $table, $deleted)", raises="any")
def _translate(content: Any, table: _BytesLike, deleted: _BytesLike) -> bytes: ...


@writes("$target.extend($more)")
def _extend(target: bytearray, more: _BytesLike) -> None: ...


@writes("$target.set_slice($start, $stop, $step, $items)", raises="any")
def _set_slice(
    target: bytearray, start: Optional[int], stop: Optional[int], step: Optional[int], items: bytes
) -> None: ...


@writes("$target.erase_slice($start, $stop, $step)", raises="slice step")
def _erase_slice(target: bytearray, start: Optional[int], stop: Optional[int], step: Optional[int]) -> None: ...
