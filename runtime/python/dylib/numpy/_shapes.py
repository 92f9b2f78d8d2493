"""Rearranging axes. The results are views wherever NumPy's are."""

from dylib.intrinsics import Any, Static, displays, inline, static_failure, static_map, unrolled

from . import _core
from ._axes import any_ints, fixed_ints, flattened, for_shape, reshaped, with_rank
from ._conversion import _is_fortran_order, as_own_array, asarray
from ._creation import zeros

__split__ = True


@inline
@displays("shape")
def reshape(a: Any, /, shape: Any, order: str = "C") -> Any:
    return for_shape(_reshape, shape, as_own_array(a), order)


@inline
def _reshape(sizes: Any, a: Any, order: str) -> Any:
    if order != "C" and _is_fortran_order(a, order):
        return reshaped(a.T, sizes[::-1]).T
    return reshaped(a, sizes)


def ravel(a: Any, order: Static[str] = "C") -> Any:
    a = asarray(a)
    if order == "K":
        a = _core.in_memory_order(a)
    elif order != "C" and _is_fortran_order(a, order):
        a = a.T
    return _core.reshape(a if _core.is_c_contiguous(a) else _core.copy(a), 1, -1)


@inline
def transpose(a: Any, axes: Any = None) -> Any:
    return as_own_array(a).T if axes is None else _core.transpose(as_own_array(a), any_ints(axes))


@inline
def matrix_transpose(x: Any, /) -> Any:
    return swapaxes(asarray(x), -1, -2)


@inline
def swapaxes(a: Any, axis1: Any, axis2: Any) -> Any:
    return _core.swap_axes(as_own_array(a), axis1, axis2)


@inline
def moveaxis(a: Any, source: Any, destination: Any) -> Any:
    return _core.move_axes(asarray(a), any_ints(source), any_ints(destination))


def rollaxis(a: Any, axis: Any, start: Any = 0) -> Any:
    axis = _core.checked_axis(axis, a.ndim)
    start = a.ndim if start == a.ndim else _core.checked_axis(start, a.ndim)
    return moveaxis(as_own_array(a), axis, start - 1 if axis < start else start)


@inline
@displays("axis")
def expand_dims(a: Any, axis: Any) -> Any:
    a, axes = asarray(a), fixed_ints(axis)
    return _core.expand_dims(a, a.ndim + len(axes), axes)


def squeeze(a: Any, axis: Any = None) -> Any:
    """Without `axis`, the rank of the result depends on the shape, so its type is a union of all the lower ranks."""
    a = as_own_array(a)
    if axis is not None:
        axes = fixed_ints(axis)
        if len(axes) > a.ndim:
            static_failure(ValueError, f"too many axes for an array of dimension {a.ndim}")
        return _core.squeeze(a, a.ndim - len(axes), axes)
    if a.ndim == 0:
        return a
    units = [each for each, size in enumerate(a.shape) if size == 1]
    for rank in unrolled(range(a.ndim)):
        if a.ndim - len(units) == rank:
            return _core.squeeze(a, rank, units)
    return a


@inline
def _each(function: Any, arrays: Any) -> Any:
    return function(arrays[0]) if len(arrays) == 1 else static_map(function, arrays)


@inline
def _at_least_1d(a: Any) -> Any:
    return with_rank(asarray(a), 1)


@inline
def _at_least_2d(a: Any) -> Any:
    return with_rank(asarray(a), 2)


@inline
def _at_least_3d(a: Any) -> Any:
    a = _at_least_2d(a)
    return a[..., None] if a.ndim == 2 else a


@inline
def atleast_1d(*arys: Any) -> Any:
    return _each(_at_least_1d, arys)


@inline
def atleast_2d(*arys: Any) -> Any:
    return _each(_at_least_2d, arys)


@inline
def atleast_3d(*arys: Any) -> Any:
    return _each(_at_least_3d, arys)


def flip(m: Any, axis: Any = None) -> Any:
    m = asarray(m)
    return _core.flip(m, any_ints(range(m.ndim) if axis is None else axis))._or_scalar()


def flipud(m: Any) -> Any:
    return flip(m, 0)


def fliplr(m: Any) -> Any:
    return flip(m, 1)


def rot90(m: Any, k: Any = 1, axes: Any = (0, 1)) -> Any:
    m = asarray(m)[...]
    first, second = axes
    if _core.checked_axis(first, m.ndim) == _core.checked_axis(second, m.ndim):
        raise ValueError("Axes must be different.")
    for _ in range(k % 4):
        m = swapaxes(flip(m, second), first, second)
    return m


def diagonal(a: Any, offset: Any = 0, axis1: Any = 0, axis2: Any = 1) -> Any:
    a = asarray(a)
    if a.ndim < 2:
        static_failure(ValueError, "diag requires an array of at least two dimensions")
    return _core.read_only(_core.diagonal(a, offset, axis1, axis2))


@inline
@displays("shape")
def broadcast_to(array: Any, shape: Any) -> Any:
    return for_shape(_broadcast_to, shape, asarray(array))


@inline
def _broadcast_to(sizes: Any, a: Any) -> Any:
    return _core.broadcast_to(a, len(sizes), sizes)


def _merged_shape(first: Any, second: Any) -> Any:
    missing = len(second) - len(first)
    first, second = (1,) * missing + first, (1,) * -missing + second
    shape = ()
    for a, b in unrolled(zip(first, second)):
        if a != b and a != 1 and b != 1:
            raise ValueError(f"shape mismatch: {first} and {second} cannot be broadcast to a single shape")
        shape += (b if a == 1 else a,)
    return shape


def broadcast_shapes(*args: Any) -> Any:
    shape = ()
    for each in unrolled(args):
        shape = _merged_shape(shape, fixed_ints(each))
    return shape


def broadcast_arrays(*args: Any) -> Any:
    arrays = static_map(asarray, args)
    shape = ()
    for a in unrolled(arrays):
        shape = _merged_shape(shape, a.shape)
    results = ()
    for a in unrolled(arrays):
        view = broadcast_to(a, shape)
        results += (a if a.ndim == len(shape) and a.shape == shape else view,)
    return results


@displays("new_shape")
def resize(a: Any, new_shape: Any) -> Any:
    values, result = ravel(a), zeros(new_shape, asarray(a).dtype)
    target = flattened(result)
    for index in range(len(target) if len(values) > 0 else 0):
        target[index] = values[index % len(values)]
    return result


def may_share_memory(a: Any, b: Any, /) -> bool:
    return _core.may_share_memory(asarray(a), asarray(b))


def shares_memory(a: Any, b: Any, /) -> bool:
    return _core.shares_memory(asarray(a), asarray(b))


def isfortran(a: Any) -> bool:
    return _is_fortran_order(a, "A")
