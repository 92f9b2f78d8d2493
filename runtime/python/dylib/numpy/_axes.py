"""Shape and axis arguments, and the two-dimensional form in which functions work along an axis."""

from dylib.intrinsics import Any, inline, is_fixed_tuple, static_error, static_failure, static_map, unrolled

from . import _core
from ._ndarray import ndarray

__split__ = True


@inline
def to_index(value: Any) -> int:
    if not hasattr(value, "__index__"):
        static_failure(TypeError, f"'{type(value).__name__}' object cannot be interpreted as an integer")
    return value.__index__()


@inline
def is_sequence(value: Any) -> bool:
    return isinstance(value, (list, tuple, range)) or (isinstance(value, ndarray) and value.ndim > 0)


@inline
def is_fixed(value: Any) -> bool:
    return isinstance(value, tuple) and is_fixed_tuple(value)


@inline
def fixed_ints(value: Any) -> Any:
    """An int or a tuple of them as a fixed tuple, for arguments whose length decides a rank."""
    if not is_sequence(value):
        return (to_index(value),)
    if not is_fixed(value):
        static_error(
            f"the length of this {type(value).__name__} decides the rank of an array, so it must be known",
            help="write it as a tuple, such as (rows, columns)",
        )
    return static_map(to_index, value)


@inline
def for_shape(make: Any, shape: Any, *arguments: Any) -> Any:
    """`make(sizes, *arguments)`. A shape of run-time length gives a union of the results for the usual ranks."""
    if not is_sequence(shape) or is_fixed(shape):
        return make(fixed_ints(shape), *arguments)
    sizes = ()
    for axis in unrolled(range(4)):
        sizes += (to_index(shape[axis]) if axis < len(shape) else 0,)
        if len(shape) == len(sizes):
            return make(sizes, *arguments)
    _core.stop("a shape of run-time length must have one to four sizes; write it as a tuple of fixed length")


@inline
def any_ints(value: Any) -> Any:
    """An int or any sequence of them, as a `dims` argument."""
    if is_sequence(value) and not is_fixed(value):
        return [to_index(item) for item in value]
    return fixed_ints(value)


@inline
def spread(arguments: Any) -> Any:
    """What `*arguments` means where both `f(2, 3)` and `f((2, 3))` may be written."""
    if not is_fixed(arguments):
        return arguments
    return arguments[0] if len(arguments) == 1 else arguments


@inline
def product(sizes: Any) -> int:
    result = 1
    for size in unrolled(sizes):
        result *= size
    return result


@inline
def size_along(a: Any, axis: Any) -> int:
    return _core.extent(a, _core.checked_axis(axis, a.ndim))


@inline
def count_along(a: Any, axis: Any) -> int:
    """How many elements a reduction over `axis` combines."""
    if axis is None or a.ndim == 0:
        return a.size
    count = 1
    for each in any_ints(axis):
        count *= size_along(a, each)
    return count


def resized(a: Any, axis: Any, size: int) -> Any:
    """The shape of `a`, with another size along one axis."""
    axis = _core.checked_axis(axis, a.ndim)
    shape = ()
    for each in unrolled(range(a.ndim)):
        shape += (size if each == axis else _core.extent(a, each),)
    return shape


@inline
def allocate(dtype: Any, shape: Any) -> Any:
    return _core.empty(dtype, len(shape), *shape)


@inline
def reshaped(a: Any, shape: Any) -> Any:
    return _core.reshape(a, len(shape), *shape)


@inline
def flattened(a: Any) -> Any:
    return a if a.ndim == 1 else _core.reshape(a, 1, -1)


@inline
def with_rank(a: Any, rank: int) -> Any:
    """With leading axes of length one, if it has fewer than `rank`."""
    return a if a.ndim >= rank else a[(None,) * (rank - a.ndim)]


def along(vector: Any, axis: Any, model: Any) -> Any:
    """A vector that broadcasts along one axis of `model`."""
    return _core.move_axes(with_rank(vector, model.ndim), -1, to_index(axis))


@inline
def without(a: Any, axis: Any, position: Any) -> Any:
    """The elements at one position along an axis."""
    return _core.move_axes(a, to_index(axis), 0)[position]


def as_rows(a: Any, axis: Any) -> Any:
    """A matrix with one row for each lane along `axis`, and the shape that the other axes have."""
    if axis is None:
        return reshaped(a, (1, a.size)), ()
    axes = fixed_ints(axis)
    if len(axes) > a.ndim:
        static_failure(ValueError, f"too many axes for an array of dimension {a.ndim}")
    kept = a.ndim - len(axes)
    moved = _core.move_axes(a, axes, static_map(to_index, range(kept, a.ndim)))
    outer = moved.shape[:kept]
    return reshaped(moved, (product(outer), product(moved.shape[kept:]))), outer


@inline
def from_rows(rows: Any, outer: Any, axis: Any) -> Any:
    """Undoes `as_rows` for one axis, whose length may have changed."""
    if axis is None:
        return rows[0]
    result = _core.move_axes(reshaped(rows, (*outer, rows.shape[1])), -1, to_index(axis))
    return result if _core.is_c_contiguous(result) else _core.copy(result)


@inline
def from_row_results(results: Any, outer: Any, a: Any, axis: Any, keepdims: bool) -> Any:
    """Shapes one result for each row as a reduction of `a` does."""
    if not keepdims:
        return reshaped(results, outer)._or_scalar()
    if axis is None:
        return reshaped(results, (1,) * a.ndim)._or_scalar()
    return _core.expand_dims(reshaped(results, outer), a.ndim, fixed_ints(axis))
