"""The double-ended queue."""

from dylib._iteration import Missing
from dylib.builtins.iterators import SequenceIterator
from dylib.builtins.objects import show_items
from dylib.builtins.sequences import Lexicographic, contains, count_matches, find
from dylib.intrinsics import Any, Index, consumes, inline, native, overload, pure, reads, record, writes

__header__ = "dy/deque.hpp"

_LARGEST_INDEX = 0x7FFF_FFFF_FFFF_FFFF


@record
class _Cursor:
    """Walks from one end, and notices if items come or go."""

    source: Any
    changes: int
    is_backwards: bool

    @inline
    def __has__(self, index: int) -> bool:
        return _has_item(self.source, index, self.changes)

    @inline
    def __item__(self, index: int) -> Any:
        return Deque.__getitem__(self.source, ~index if self.is_backwards else index)


@native("dy::deque", name="collections.deque")
class Deque[T](Lexicographic):
    __hash__ = None
    __is_sequence__ = True

    @inline
    @consumes("iterable")
    def __new__(cls, iterable: Any = Missing, maxlen: Any = None) -> Any:
        result = _empty()
        if maxlen is not None:
            _limit_length(result, maxlen)
        if iterable is not Missing:
            _append_all(result, iterable)
        return result

    def __init__(self, iterable: Any = (), maxlen: Any = None) -> None:
        _set_limit(self, -1)
        if maxlen is not None:
            _limit_length(self, maxlen)
        Deque.clear(self)
        _append_all(self, iterable)

    @property
    def maxlen(self) -> Any:
        return None if _limit(self) < 0 else _limit(self)

    @reads("$self.size()", value="len($self)")
    def __len__(self) -> int: ...

    @reads("$self[$index]", raises="deque index", kind="bounds")
    def __getitem__(self, index: Index, /) -> T: ...

    __item__ = __getitem__

    @writes("$self.set($index, $item)", raises="deque index", kind="bounds", length="same")
    def __setitem__(self, index: Index, item: T, /) -> None: ...

    def __delitem__(self, index: Any, /) -> None:
        position = index + len(self) if index < 0 else index
        if not 0 <= position < len(self):
            raise IndexError("deque index out of range")
        Deque.rotate(self, -position)
        Deque.popleft(self)
        Deque.rotate(self, position)

    @inline
    def __cursor__(self) -> Any:
        return _Cursor(self, _changes(self), False)

    @inline
    def __reversed_cursor__(self) -> Any:
        return _Cursor(self, _changes(self), True)

    @inline
    def __iter__(self) -> Any:
        return SequenceIterator(self.__cursor__())

    @inline
    def __reversed__(self) -> Any:
        return SequenceIterator(self.__reversed_cursor__())

    @inline
    def __contains__(self, item: Any, /) -> bool:
        return contains(self, item)

    @inline
    def __comparable__(self, other: Any) -> bool:
        return isinstance(other, Deque)

    @overload
    def __add__(self: Any, other: "Deque", /) -> Any:
        result = self.copy()
        result.extend(other)
        return result

    @inline
    def __iadd__(self, items: Any, /) -> Any:
        Deque.extend(self, items)
        return self

    @overload
    def __mul__(self: Any, count: Index, /) -> Any:
        return type(self)(list(self) * count, self.maxlen)

    __rmul__ = __mul__

    @overload
    def __imul__(self, count: Index, /) -> Any:
        Deque.__init__(self, list(self) * count, self.maxlen)
        return self

    def __repr__(self: Any) -> str:
        closing = "])" if _limit(self) < 0 else f"], maxlen={_limit(self)})"
        return show_items(self, type(self).__name__ + "([", closing, "[...]")

    @writes("$self.append($item)")
    def append(self, item: T, /) -> None: ...

    @writes("$self.appendleft($item)")
    def appendleft(self, item: T, /) -> None: ...

    @writes("$self.pop()", raises="deque pop")
    def pop(self) -> T: ...

    @writes("$self.popleft()", raises="deque pop")
    def popleft(self) -> T: ...

    @writes("$self.clear()")
    def clear(self) -> None: ...

    @writes("$self.rotate($count)")
    def rotate(self, count: Index = 1, /) -> None: ...

    @writes("$self.reverse()")
    def reverse(self) -> None: ...

    def copy(self: Any) -> Any:
        return type(self)(self, self.maxlen)

    @consumes("items")
    def extend(self, items: Any, /) -> None:
        if isinstance(items, Deque):
            _append_all(self, list(items))  # It may be this deque.
        else:
            _append_all(self, items)

    def extendleft(self, items: Any, /) -> None:
        for item in list(items) if isinstance(items, Deque) else items:
            Deque.appendleft(self, item)

    def insert(self, index: Any, item: Any, /) -> None:
        if len(self) == _limit(self):
            raise IndexError("deque already at its maximum size")
        position = max(index + len(self), 0) if index < 0 else min(index, len(self))
        Deque.rotate(self, -position)
        Deque.appendleft(self, item)
        Deque.rotate(self, position)

    def index(self, item: Any, start: Any = 0, stop: Any = _LARGEST_INDEX, /) -> int:
        position = find(self, item, start, stop)
        if position < 0:
            raise ValueError(f"{item!r} is not in deque")
        return position

    def remove(self, item: Any, /) -> None:
        Deque.__delitem__(self, Deque.index(self, item))

    @inline
    def count(self, item: Any, /) -> int:
        return count_matches(self, item)


@pure("$Result()")
def _empty[T]() -> Deque[T]: ...


@reads("$items.limit()")
def _limit[T](items: Deque[T]) -> int: ...


@writes("$items.set_limit($count)")
def _set_limit[T](items: Deque[T], count: Index) -> None: ...


@reads("$items.has_item($index, $changes)", raises="any")
def _has_item[T](items: Deque[T], index: int, changes: int) -> bool: ...


@reads("$items.changes()")
def _changes[T](items: Deque[T]) -> int: ...


def _limit_length(items: Any, maxlen: int) -> None:
    if maxlen < 0:
        raise ValueError("maxlen must be non-negative")
    _set_limit(items, maxlen)


@consumes("iterable")
def _append_all(items: Any, iterable: Any) -> None:
    for item in iterable:
        Deque.append(items, item)
