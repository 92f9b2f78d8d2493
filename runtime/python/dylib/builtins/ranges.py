"""The range type. It is a record, so constant bounds and steps reach the loop."""

from dylib.intrinsics import Any, Index, inline, is_constant, named, overload, pure, record, split, static_failure

from .iterators import SequenceIterator
from .sequences import contains, count_matches
from .slices import Slice, clamp


@pure("dy::trip_count($start, $stop, $step)", value="min(max(0, -(($start - $stop) // $step)), 2**63 - 1)")
def _trip_count(start: int, stop: int, step: int) -> int: ...


@pure("dy::range_item($start, $step, $index)", wraps="$start + $index * $step", content="$start + $index * $step")
def _wrapping_item(start: int, step: int, index: int) -> int: ...


@pure("dy::range_last($start, $stop, $step)", wraps="$start + (max(0, -(($start - $stop) // $step)) - 1) * $step")
def _last(start: int, stop: int, step: int) -> int: ...


@pure("dy::range_contains($start, $stop, $step, $value)")
def _contains(start: int, stop: int, step: int, value: int) -> bool: ...


@pure("dy::range_length($start, $stop, $step)", raises="range length", content="max(0, -(($start - $stop) // $step))")
def _length(start: int, stop: int, step: int) -> int: ...


@pure("dy::range_at($start, $stop, $step, $index)", raises="range index")
def _item(start: int, stop: int, step: int, index: Index) -> int: ...


# A range that steps by one never passes its stop, so these cannot overflow.
@pure("$start + $index", value="$start + $index")
def _after(start: int, index: int) -> int: ...


@pure("$start - $index", value="$start - $index")
def _before(start: int, index: int) -> int: ...


@inline
def _is(value: int, constant: int) -> bool:
    return is_constant(value) and value == constant


@inline
@split
def _integer(value: Any) -> int:
    if type(value) is int:
        return value
    if not hasattr(value, "__index__"):
        return static_failure(TypeError, f"'{type(value).__name__}' object cannot be interpreted as an integer")
    return value.__index__()


@record
class _Ascent:
    start: int
    stop: int

    @inline
    def __has__(self, index: int) -> bool:
        return self.__item__(index) < self.stop

    @inline
    def __item__(self, index: int) -> int:
        return index if _is(self.start, 0) else _after(self.start, index)


@record
class _Descent:
    start: int
    stop: int

    @inline
    def __has__(self, index: int) -> bool:
        return self.__item__(index) > self.stop

    @inline
    def __item__(self, index: int) -> int:
        return _before(self.start, index)


@record
class _Stride:
    start: int
    step: int
    count: int

    @inline
    def __has__(self, index: int) -> bool:
        return index < self.count

    @inline
    def __item__(self, index: int) -> int:
        return _wrapping_item(self.start, self.step, index)


@named("range")
@record
class Range:
    start: int
    stop: int
    step: int

    @overload
    @inline
    def __new__(cls, stop: Any, /) -> Any:
        return object.__new__(cls, 0, _integer(stop), 1)

    @overload
    @inline
    def __new__(cls, start: Any, stop: Any, step: Any = 1, /) -> Any:
        result = object.__new__(cls, _integer(start), _integer(stop), _integer(step))
        if result.step == 0:
            raise ValueError("range() arg 3 must not be zero")
        return result

    @inline
    def __cursor__(self) -> Any:
        if _is(self.step, 1):
            return _Ascent(self.start, self.stop)
        if _is(self.step, -1):
            return _Descent(self.start, self.stop)
        return _Stride(self.start, self.step, _trip_count(self.start, self.stop, self.step))

    @inline
    def __reversed_cursor__(self) -> Any:
        backwards = -self.step if is_constant(self.step) else _wrapping_item(0, self.step, -1)
        count = _trip_count(self.start, self.stop, self.step)
        return _Stride(_last(self.start, self.stop, self.step), backwards, count)

    @inline
    def __iter__(self) -> Any:
        return SequenceIterator(self.__cursor__())

    @inline
    def __reversed__(self) -> Any:
        return SequenceIterator(self.__reversed_cursor__())

    @inline
    def __len__(self) -> int:
        return _length(self.start, self.stop, self.step)

    @inline
    def __bool__(self) -> bool:
        return self.start < self.stop if self.step > 0 else self.start > self.stop

    @overload
    @inline
    def __getitem__(self, index: Index, /) -> int:
        return _item(self.start, self.stop, self.step, index)

    @overload
    def __getitem__(self, index: Slice, /) -> Any:
        part = clamp(index, len(self))
        return Range(self.start + part.start * self.step, self.start + part.stop * self.step, part.step * self.step)

    @inline
    @split
    def __contains__(self, value: Any, /) -> bool:
        if isinstance(value, int):
            return _contains(self.start, self.stop, self.step, value)
        return contains(self, value)

    @split
    def count(self, value: Any, /) -> int:
        if isinstance(value, int):
            return int(value in self)
        return count_matches(self, value)

    @split
    def index(self, value: Any, /) -> int:
        if isinstance(value, int):
            if value not in self:
                raise ValueError(f"{value!r} is not in range")
            return (value - self.start) // self.step
        for position, item in enumerate(self):
            if item == value:
                return position
        raise ValueError("sequence.index(x): x not in sequence")

    def _essence(self) -> tuple[int, int, int]:
        """What two ranges with the same items have in common."""
        count = _trip_count(self.start, self.stop, self.step)
        return count, self.start if count > 0 else 0, self.step if count > 1 else 0

    @overload
    def __eq__(self, other: "Range", /) -> bool:
        return self._essence() == other._essence()

    def __hash__(self) -> int:
        return hash(self._essence())

    def __repr__(self) -> str:
        if self.step == 1:
            return f"range({self.start}, {self.stop})"
        return f"range({self.start}, {self.stop}, {self.step})"
