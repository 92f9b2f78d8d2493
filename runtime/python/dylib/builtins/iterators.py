"""iter, next, and the built-in iterator classes. A `for` loop over enumerate, zip or reversed does not use them."""

from dylib._iteration import Iterator, Missing, iterator, map_tuple
from dylib.intrinsics import (
    Any,
    Static,
    can_hold,
    inline,
    is_fixed_tuple,
    named,
    overload,
    record,
    result_type,
    split,
    static_failure,
    static_map,
    type_of,
    unrolled,
)


@named("iterator")
class SequenceIterator(Iterator):
    """Iterates over what has `__has__` and `__item__`."""

    def __init__(self, source: Any) -> None:
        self._source = source
        self._position = -1
        self._is_finished = False

    def __advance__(self) -> bool:
        self._position += 1
        if self._is_finished or not self._source.__has__(self._position):
            self._is_finished = True
            return False
        return True

    @inline
    def __current__(self) -> Any:
        return self._source.__item__(self._position)


@named("iterator")
class CursorIterator(Iterator):
    """Iterates with a dict or set cursor."""

    def __init__(self, cursor: Any) -> None:
        self._cursor = cursor

    def __advance__(self) -> bool:
        self._cursor = self._cursor.advanced()
        return not self._cursor.finished()

    @inline
    def __current__(self) -> Any:
        return self._cursor.__item__(0)


@named("iterator")
class _IndexingIterator(Iterator):
    """Calls `__getitem__` with 0, 1, 2... or counts down to 0, until it raises IndexError."""

    def __init__(self, source: Any, first: int, step: int) -> None:
        self._source = source
        self._position = first
        self._step = step

    def __advance__(self) -> bool:
        if self._position < 0:
            return False
        try:
            self._current = self._source[self._position]
        except (IndexError, StopIteration):
            self._position = -1
            return False
        self._position += self._step
        return True


@named("callable_iterator")
class _CallingIterator(Iterator):
    def __init__(self, function: Any, sentinel: Any) -> None:
        self._function = function
        self._sentinel = sentinel
        self._is_finished = False

    def __advance__(self) -> bool:
        if not self._is_finished:
            try:
                value = self._function()
                if not (value is self._sentinel or self._sentinel == value):
                    self._current = value
                    return True
            except StopIteration:
                pass
            self._is_finished = True
        return False


def _walk(iterable: Any) -> Any:
    for item in iterable:  # noqa: UP028 (`yield from` would call iter again)
        yield item


@overload
@inline
@split
def iter(iterable: Any, /) -> Any:
    if hasattr(iterable, "__iter__"):
        source = iterable.__iter__()
        if not hasattr(source, "__next__") and not hasattr(source, "__advance__"):
            return static_failure(TypeError, f"iter() returned non-iterator of type '{type(source).__name__}'")
        return source
    if hasattr(iterable, "__advance__"):
        return iterable
    if hasattr(iterable, "__has__"):
        return SequenceIterator(iterable)
    if hasattr(iterable, "__cursor__"):
        return _walk(iterable)
    if hasattr(iterable, "__getitem__"):
        return _IndexingIterator(iterable, 0, 1)
    return static_failure(TypeError, f"'{type(iterable).__name__}' object is not iterable")


@overload
@inline
def iter(function: Any, sentinel: Any, /) -> Any:
    return _CallingIterator(function, sentinel)


@inline
@split
def next(source: Any, default: Any = Missing, /) -> Any:
    if default is Missing and hasattr(source, "__next__"):
        return source.__next__()
    if hasattr(source, "__advance__"):
        if source.__advance__():
            return source.__current__()
        if default is Missing:
            raise StopIteration
        return default
    if not hasattr(source, "__next__"):
        return static_failure(TypeError, f"'{type(source).__name__}' object is not an iterator")
    return _next_or_default(source, default)


def _next_or_default(source: Any, default: Any) -> Any:
    try:
        return source.__next__()
    except StopIteration:
        return default


@record
class _Backwards:
    source: Any
    last: int

    @inline
    def __has__(self, index: int) -> bool:
        return index <= self.last and self.source.__has__(self.last - index)

    @inline
    def __item__(self, index: int) -> Any:
        return self.source.__item__(self.last - index)


@inline
def backwards(sequence: Any) -> Any:
    """An iterator over what has `__has__` and `__item__`, from its end."""
    return SequenceIterator(_Backwards(sequence, len(sequence) - 1))


@inline
@split
def reversed(sequence: Any, /) -> Any:
    if hasattr(sequence, "__reversed__"):
        return sequence.__reversed__()
    if not hasattr(sequence, "__len__") or not hasattr(sequence, "__getitem__"):
        return static_failure(TypeError, f"'{type(sequence).__name__}' object is not reversible")
    if hasattr(sequence, "__has__"):
        return backwards(sequence)
    return _IndexingIterator(sequence, len(sequence) - 1, -1)


@named("enumerate")
class Enumerate(Iterator):
    def __init__(self, iterable: Any, start: Any = 0) -> None:
        self._source = iterator(iterable)
        self._start = start.__index__()
        self._offset = -1

    def __advance__(self) -> bool:
        if not self._source.__advance__():
            return False
        self._offset += 1
        return True

    @inline
    def __current__(self) -> Any:
        return self._start + self._offset, self._source.__current__()


def _raise_unequal(position: int, comparison: str) -> None:
    earlier = "argument 1" if position == 1 else f"arguments 1-{position}"
    raise ValueError(f"zip() argument {position + 1} is {comparison} than {earlier}")


def _column(sources: Any, index: Static[int]) -> Any:
    return tuple([source._source[index] for source in sources])


@named("zip")
class Zip(Iterator):
    def __init__(self, *iterables: Any, strict: Any = False) -> None:
        self._sources = map_tuple(iterator, iterables)
        self._is_strict = bool(strict)

    def __advance__(self) -> bool:
        sources = self._sources
        if len(sources) == 0:
            return False
        if is_fixed_tuple(sources):
            row: Any = ()
            for source in unrolled(sources):
                if not source.__advance__():
                    return self._finish(len(row))
                row += (source.__current__(),)
            self._current = row
        else:
            items = []
            for source in sources:
                if not source.__advance__():
                    return self._finish(len(items))
                items.append(source.__current__())
            self._current = tuple(items)
        return True

    def _columns(self, count: Static[int]) -> Any:
        """All of `zip(*rows)`, where a row is a fixed tuple of `count` items. Each column keeps its own type."""
        sources = self._sources
        left = 0 if len(sources) == 0 or sources[0]._is_finished else count - 1 - sources[0]._position
        for source in sources:
            source._is_finished = True
        if left != count:
            raise ValueError(f"not enough values to unpack (expected {count}, got {left})")
        columns: Any = ()
        for index in unrolled(range(count)):
            columns += (_column(sources, index),)
        return columns

    def _finish(self, exhausted: int) -> bool:
        if self._is_strict:
            if exhausted > 0:
                _raise_unequal(exhausted, "shorter")
            position = 0
            for source in self._sources:
                if position > 0 and source.__advance__():
                    _raise_unequal(position, "longer")
                position += 1
        return False


@named("map")
class Map(Iterator):
    def __init__(self, function: Any, iterable: Any, /, *others: Any) -> None:
        self._function = function
        self._source = Zip(iterable, *others)

    def __advance__(self) -> bool:
        if not self._source.__advance__():
            return False
        try:
            self._current = self._function(*self._source.__current__())
        except StopIteration:
            return False
        return True


@inline
def _row_if_transposed(value: Any, model: Any) -> Any:
    """Only typed. It is None unless `value` is `zip(*rows)` of fixed tuples as long as `model`, or a `map` over it."""
    if type(value) is Map:
        sources = value._source._sources
        return _row_if_transposed(sources[0], model) if is_fixed_tuple(sources) and len(sources) == 1 else None
    if type(value) is not Zip or is_fixed_tuple(value._sources):
        return None
    source = value._sources[0]
    if type(source) is not SequenceIterator:
        return None
    row = source._source
    return row if isinstance(row, tuple) and is_fixed_tuple(row) and len(row) == len(model) else None


@inline
def has_columns(value: Any, count: int) -> bool:
    if not (can_hold(type_of(value), Zip) or can_hold(type_of(value), Map)):
        return False
    row = result_type(_row_if_transposed, type_of(value), type_of((0,) * count))
    return can_hold(row, tuple) and not can_hold(row, type(None))


@inline
@split
def columns(value: Any, count: int) -> Any:
    if type(value) is Map:
        return static_map(value._function, columns(value._source._sources[0], count))
    return value._columns(count)


@named("filter")
class Filter(Iterator):
    def __init__(self, function: Any, iterable: Any, /) -> None:
        self._function = function
        self._source = iterator(iterable)

    def __advance__(self) -> bool:
        while self._source.__advance__():
            item = self._source.__current__()
            if self._function is None:
                # A test of the item itself, so that filter(None, ...) narrows an Optional.
                if item:
                    self._current = item
                    return True
            elif self._function(item):
                self._current = item
                return True
        return False
