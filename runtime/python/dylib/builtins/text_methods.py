"""The methods that str, bytes and bytearray share."""

from dylib._iteration import Missing
from dylib.intrinsics import Any, Index, Optional, inline, is_fixed_tuple, overload, reads, split, unrolled

from .iterators import SequenceIterator, backwards
from .numbers import as_index
from .slices import Slice, bound


class TextMethods:
    """A subclass says which arguments it takes.

    `_part(value)` checks that `value` is text of its kind, `_needle(value)` does so for a search, and `_space` is
    the default padding.
    """

    @inline
    def __has__(self, index: int) -> bool:
        return index < self._size()

    @inline
    def __bool__(self) -> bool:
        return not self._empty()

    @inline
    def __iter__(self) -> Any:
        return SequenceIterator(self)

    @inline
    def __reversed__(self) -> Any:
        return backwards(self)

    @inline
    def __contains__(self, item: Any, /) -> bool:
        return _contains(self, self._needle(item))

    @overload
    @reads("$self.repeat($count)", raises="memory")
    def __mul__[T](self: T, count: Index, /) -> T: ...

    __rmul__ = __mul__

    @reads("$self.lower()")
    def lower[T](self: T) -> T: ...

    @reads("$self.upper()")
    def upper[T](self: T) -> T: ...

    @reads("$self.swapcase()")
    def swapcase[T](self: T) -> T: ...

    @reads("$self.capitalize()")
    def capitalize[T](self: T) -> T: ...

    @reads("$self.title()")
    def title[T](self: T) -> T: ...

    @reads("$self.isalnum()")
    def isalnum(self) -> bool: ...

    @reads("$self.isalpha()")
    def isalpha(self) -> bool: ...

    @reads("$self.isascii()")
    def isascii(self) -> bool: ...

    @reads("$self.isdigit()")
    def isdigit(self) -> bool: ...

    @reads("$self.isspace()")
    def isspace(self) -> bool: ...

    @reads("$self.islower()")
    def islower(self) -> bool: ...

    @reads("$self.isupper()")
    def isupper(self) -> bool: ...

    @reads("$self.istitle()")
    def istitle(self) -> bool: ...

    @inline
    def find(self, sub: Any, start: Any = None, end: Any = None, /) -> int:
        return _search(_find, self, self._needle(sub), start, end)

    @inline
    def rfind(self, sub: Any, start: Any = None, end: Any = None, /) -> int:
        return _search(_rfind, self, self._needle(sub), start, end)

    @inline
    def index(self, sub: Any, start: Any = None, end: Any = None, /) -> int:
        return _search(_index, self, self._needle(sub), start, end)

    @inline
    def rindex(self, sub: Any, start: Any = None, end: Any = None, /) -> int:
        return _search(_rindex, self, self._needle(sub), start, end)

    @inline
    def count(self, sub: Any, start: Any = None, end: Any = None, /) -> int:
        return _search(_count, self, self._needle(sub), start, end)

    @inline
    def startswith(self, prefix: Any, start: Any = None, end: Any = None, /) -> bool:
        return _matches(_startswith, self, prefix, start, end)

    @inline
    def endswith(self, suffix: Any, start: Any = None, end: Any = None, /) -> bool:
        return _matches(_endswith, self, suffix, start, end)

    @inline
    def strip(self, chars: Any = None, /) -> Any:
        return _strip(self) if chars is None else _strip(self, self._part(chars))

    @inline
    def lstrip(self, chars: Any = None, /) -> Any:
        return _lstrip(self) if chars is None else _lstrip(self, self._part(chars))

    @inline
    def rstrip(self, chars: Any = None, /) -> Any:
        return _rstrip(self) if chars is None else _rstrip(self, self._part(chars))

    @inline
    def split(self, sep: Any = None, maxsplit: Any = Missing) -> Any:
        return _cut(_split, self, sep, maxsplit)

    @inline
    def rsplit(self, sep: Any = None, maxsplit: Any = Missing) -> Any:
        return _cut(_rsplit, self, sep, maxsplit)

    @inline
    def partition(self, sep: Any, /) -> Any:
        return _partition(self, self._part(sep))

    @inline
    def rpartition(self, sep: Any, /) -> Any:
        return _rpartition(self, self._part(sep))

    @inline
    def removeprefix(self, prefix: Any, /) -> Any:
        return _removeprefix(self, self._part(prefix))

    @inline
    def removesuffix(self, suffix: Any, /) -> Any:
        return _removesuffix(self, self._part(suffix))

    @inline
    def center(self, width: Any, fillchar: Any = Missing, /) -> Any:
        return _center(self, as_index(width), self._space if fillchar is Missing else self._part(fillchar))

    @inline
    def ljust(self, width: Any, fillchar: Any = Missing, /) -> Any:
        return _ljust(self, as_index(width), self._space if fillchar is Missing else self._part(fillchar))

    @inline
    def rjust(self, width: Any, fillchar: Any = Missing, /) -> Any:
        return _rjust(self, as_index(width), self._space if fillchar is Missing else self._part(fillchar))

    @inline
    def splitlines(self, keepends: Any = Missing) -> Any:
        return _splitlines(self) if keepends is Missing else _splitlines(self, bool(keepends))

    @inline
    def replace(self, old: Any, new: Any, count: Any = Missing, /) -> Any:
        if count is Missing:
            return _replace(self, self._part(old), self._part(new))
        return _replace(self, self._part(old), self._part(new), as_index(count))

    @reads("$self.zfill($width)", raises="memory")
    def zfill[T](self: T, width: Index, /) -> T: ...

    @reads("$self.expandtabs($tabsize)", raises="memory")
    def expandtabs[T](self: T, tabsize: Index = 8) -> T: ...


@inline
def sliced(text: Any, selection: Slice) -> Any:
    if selection.step is None:
        return _slice(text, bound(selection.start), bound(selection.stop))
    return _stepped_slice(text, bound(selection.start), bound(selection.stop), bound(selection.step))


@inline
def _search(method: Any, text: Any, part: Any, start: Any, end: Any) -> Any:
    if end is not None:
        return method(text, part, 0 if start is None else bound(start), bound(end))
    if start is not None:
        return method(text, part, bound(start))
    return method(text, part)


@inline
@split
def _matches(method: Any, text: Any, wanted: Any, start: Any, end: Any) -> bool:
    if not isinstance(wanted, tuple):
        return _search(method, text, text._part(wanted), start, end)
    if is_fixed_tuple(wanted):
        for choice in unrolled(wanted):
            if _search(method, text, text._part(choice), start, end):
                return True
        return False
    return any(_search(method, text, text._part(choice), start, end) for choice in wanted)


@inline
def _cut(method: Any, text: Any, separator: Any, limit: Any) -> Any:
    if separator is None:
        return method(text) if limit is Missing else method(text, as_index(limit))
    if limit is Missing:
        return method(text, text._part(separator))
    return method(text, text._part(separator), as_index(limit))


@reads("$text.slice($start, $stop)")
def _slice[T](text: T, start: Optional[int], stop: Optional[int]) -> T: ...


@reads("$text.slice($start, $stop, $step)", raises="slice step")
def _stepped_slice[T](text: T, start: Optional[int], stop: Optional[int], step: Optional[int]) -> T: ...


@reads("$text.contains($part)")
def _contains(text: Any, part: Any) -> bool: ...


@reads("$text.find($arguments)")
def _find[T](text: T, *arguments: Any) -> int: ...


@reads("$text.rfind($arguments)")
def _rfind[T](text: T, *arguments: Any) -> int: ...


@reads("$text.index($arguments)", raises="any")
def _index[T](text: T, *arguments: Any) -> int: ...


@reads("$text.rindex($arguments)", raises="any")
def _rindex[T](text: T, *arguments: Any) -> int: ...


@reads("$text.count($arguments)")
def _count[T](text: T, *arguments: Any) -> int: ...


@reads("$text.startswith($arguments)")
def _startswith[T](text: T, *arguments: Any) -> bool: ...


@reads("$text.endswith($arguments)")
def _endswith[T](text: T, *arguments: Any) -> bool: ...


@reads("$text.strip($arguments)")
def _strip[T](text: T, *arguments: Any) -> T: ...


@reads("$text.lstrip($arguments)")
def _lstrip[T](text: T, *arguments: Any) -> T: ...


@reads("$text.rstrip($arguments)")
def _rstrip[T](text: T, *arguments: Any) -> T: ...


@reads("$text.split($arguments)", raises="empty separator")
def _split[T](text: T, *arguments: Any) -> list[T]: ...


@reads("$text.rsplit($arguments)", raises="empty separator")
def _rsplit[T](text: T, *arguments: Any) -> list[T]: ...


@reads("$text.partition($arguments)", raises="empty separator")
def _partition[T](text: T, *arguments: Any) -> tuple[T, T, T]: ...


@reads("$text.rpartition($arguments)", raises="empty separator")
def _rpartition[T](text: T, *arguments: Any) -> tuple[T, T, T]: ...


@reads("$text.removeprefix($arguments)")
def _removeprefix[T](text: T, *arguments: Any) -> T: ...


@reads("$text.removesuffix($arguments)")
def _removesuffix[T](text: T, *arguments: Any) -> T: ...


@reads("$text.center($arguments)", raises="any")
def _center[T](text: T, *arguments: Any) -> T: ...


@reads("$text.ljust($arguments)", raises="any")
def _ljust[T](text: T, *arguments: Any) -> T: ...


@reads("$text.rjust($arguments)", raises="any")
def _rjust[T](text: T, *arguments: Any) -> T: ...


@reads("$text.replace($arguments)")
def _replace[T](text: T, *arguments: Any) -> T: ...


@reads("$text.splitlines($arguments)")
def _splitlines[T](text: T, *arguments: Any) -> list[T]: ...
