"""The slice record, and what sequences need to take one apart."""

from dylib._iteration import Missing
from dylib.intrinsics import Any, Optional, inline, named, native, pure, record, split, static_failure


@native("dy::slice_range")
class SliceRange:
    """The positions that a slice selects in a sequence of a given length."""

    @property
    @pure("$self.start")
    def start(self) -> int: ...

    @property
    @pure("$self.stop")
    def stop(self) -> int: ...

    @property
    @pure("$self.step")
    def step(self) -> int: ...

    @property
    @pure("$self.count")
    def count(self) -> int: ...


@pure("dy::clamp_slice($length, $start, $stop, $step)", raises="slice step", content="slice($start, $stop, $step)")
def _clamp(length: int, start: Optional[int], stop: Optional[int], step: Optional[int]) -> SliceRange: ...


@inline
def bound(part: Any) -> Optional[int]:
    """A slice's start, stop or step, in the form that an `Optional[int]` parameter takes."""
    if part is None:
        return None
    return _position(part)


@inline
@split
def _position(part: Any) -> int:
    if hasattr(part, "__index__"):
        return part.__index__()
    return static_failure(TypeError, "slice indices must be integers or None or have an __index__ method")


@inline
def clamp(selection: "Slice", length: int) -> SliceRange:
    return _clamp(length, bound(selection.start), bound(selection.stop), bound(selection.step))


@named("slice")
@record
class Slice:
    start: Any
    stop: Any
    step: Any

    @inline
    def __new__(cls, first: Any, stop: Any = Missing, step: Any = None, /) -> "Slice":
        if stop is Missing:
            return object.__new__(cls, None, first, None)
        return object.__new__(cls, first, stop, step)

    def indices(self, length: int) -> tuple[int, int, int]:
        if length < 0:
            raise ValueError("length should not be negative")
        positions = clamp(self, length)
        return positions.start, positions.stop, positions.step

    def __eq__(self, other: Any) -> bool:
        if isinstance(other, Slice):
            return self.start == other.start and self.stop == other.stop and self.step == other.step
        return NotImplemented

    def __repr__(self) -> str:
        return f"slice({self.start!r}, {self.stop!r}, {self.step!r})"
