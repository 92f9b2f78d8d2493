"""np.nditer and np.broadcast: several arrays, stepped through together."""

from dylib.intrinsics import Any, Static, displays, inline, is_constant, named, static_error, static_map, unrolled

from . import _core
from ._axes import is_fixed, product
from ._conversion import asarray
from ._iteration import _index_at
from ._ndarray import ndarray
from ._shapes import broadcast_shapes, broadcast_to

__split__ = True

_FLAGS = ("multi_index", "c_index", "f_index", "zerosize_ok", "refs_ok")
_ACCESS = ("readonly", "readwrite", "writeonly")


@inline
def _shape_of(a: Any) -> Any:
    return a.shape


def _steps(view: Any) -> list[int]:
    return [_core.stride(view, axis) if _core.extent(view, axis) > 1 else 0 for axis in range(view.ndim)]


def _memory_order(steps: list[list[int]], rank: int) -> list[int]:
    """The axes, innermost first. One moves inwards past another only if no operand objects."""
    axes = []
    for axis in reversed(range(rank)):
        place = len(axes)
        for position in reversed(range(len(axes))):
            other = axes[position]
            votes = [abs(each[other]) > abs(each[axis]) for each in steps if each[other] != 0 and each[axis] != 0]
            if not all(votes):
                break
            place = position if votes else place
        axes.insert(place, axis)
    return axes


@inline
def _access_of(op_flags: Any, position: int) -> str:
    if op_flags is None:
        return "readonly"
    flags = op_flags if isinstance(op_flags[0], str) else op_flags[position]
    if not is_fixed(flags) or len(flags) != 1 or not is_constant(flags[0]) or flags[0] not in _ACCESS:
        static_error("the flags of an operand must be written out: ['readonly'], ['readwrite'] or ['writeonly']")
    return flags[0]


def _spread(a: Any, shape: Any, access: Static[str]) -> Any:
    if access == "readonly":
        return broadcast_to(a, shape)
    if a.ndim != len(shape) or a.shape != shape or not a.flags.writeable:
        raise ValueError("an operand that is written must be writeable, and have the shape of the iteration")
    return a


@named("numpy.nditer")
class _Iterator:
    def __init__(self, operands: Any, views: Any, flags: list[str], order: str) -> None:
        self.operands, self._views, self._flags = operands, views, flags
        self.itersize, self.iterindex, self._has_started = views[0].size, 0, False
        if self.itersize == 0 and "zerosize_ok" not in flags:
            raise ValueError("Iteration of zero-sized operands is not enabled")
        if order not in ("C", "F", "K"):
            _core.stop("the order of nditer must be 'C', 'F' or 'K'")
        steps, rank = [_steps(view) for view in views], views[0].ndim
        self._axes = _memory_order(steps, rank) if order == "K" else list(range(rank))[:: 1 if order == "F" else -1]
        # In memory order, an axis along which every operand runs backwards is reversed.
        self._reversed = [
            order == "K" and max(each[axis] for each in steps) <= 0 and min(each[axis] for each in steps) < 0
            for axis in range(rank)
        ]

    @property
    def finished(self) -> bool:
        return self.iterindex >= self.itersize

    def _index_in(self, view: Any) -> Any:
        if self.finished:
            raise ValueError("Iterator is past the end")
        index = ()
        for wanted in unrolled(range(view.ndim)):
            inner, size = 1, _core.extent(view, wanted)
            for axis in self._axes[: self._axes.index(wanted)]:
                inner *= _core.extent(view, axis)
            position = self.iterindex // inner % size
            index += (size - 1 - position if self._reversed[wanted] else position,)
        return index

    def _element_of(self, view: Any) -> Any:
        return view[(*self._index_in(view), ...)]

    @property
    def multi_index(self) -> Any:
        if "multi_index" not in self._flags:
            raise ValueError("Iterator is not tracking a multi-index")
        return self._index_in(self._views[0])

    @property
    def index(self) -> int:
        if "c_index" not in self._flags and "f_index" not in self._flags:
            raise ValueError("Iterator does not have an index")
        flat, pairs = 0, list(zip(self._index_in(self._views[0]), self._views[0].shape))
        for position, size in pairs if "c_index" in self._flags else pairs[::-1]:
            flat = flat * size + position
        return flat

    @inline
    def __getitem__(self, operand: int) -> Any:
        return self._element_of(self._views[operand])

    @inline
    def __setitem__(self, operand: int, value: Any) -> None:
        self[operand][...] = value

    @property
    def value(self) -> Any:
        values = ()
        for operand in unrolled(range(len(self._views))):
            values += (self[operand],)
        return values[0] if len(values) == 1 else values

    def iternext(self) -> bool:
        self.iterindex = min(self.iterindex + 1, self.itersize)
        return not self.finished

    def reset(self) -> None:
        self.iterindex, self._has_started = 0, False

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        if self._has_started:
            self.iternext()
        self._has_started = True
        if self.finished:
            raise StopIteration
        return self.value

    def __enter__(self) -> Any:
        return self

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        pass

    def close(self) -> None:
        pass


@inline
@displays("op", "flags", "op_flags")
def nditer(op: Any, flags: Any = (), op_flags: Any = None, *, order: str = "K") -> Any:
    if not isinstance(op, ndarray) and not is_fixed(op):
        static_error("the operands of nditer must be an array, or a list of arrays that is written out")
    for flag in unrolled(flags):
        if not is_constant(flag) or flag not in _FLAGS:
            static_error("nditer supports the constant flags multi_index, c_index, f_index and zerosize_ok")
    operands = (op,) if isinstance(op, ndarray) else static_map(asarray, op)
    shape, views = broadcast_shapes(*static_map(_shape_of, operands)), ()
    for position in unrolled(range(len(operands))):
        views += (_spread(operands[position], shape, _access_of(op_flags, position)),)
    return _Iterator(operands, views, list(flags), order)


@named("numpy.broadcast")
class broadcast:
    def __init__(self, *arrays: Any) -> None:
        self._arrays = static_map(asarray, arrays)
        self.shape = broadcast_shapes(*static_map(_shape_of, self._arrays))
        self.size, self.ndim, self.index = product(self.shape), len(self.shape), 0

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        if self.index >= self.size:
            raise StopIteration
        values = ()
        for a in unrolled(self._arrays):
            values += (broadcast_to(a, self.shape)[_index_at(self.index, self.shape)],)
        self.index += 1
        return values
