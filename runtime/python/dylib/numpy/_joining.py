"""Joining arrays, and splitting them."""

from dylib.intrinsics import Any, Static, displays, inline, static_failure, unrolled

from . import _core
from ._axes import (
    allocate,
    flattened,
    for_shape,
    is_fixed,
    is_sequence,
    reshaped,
    resized,
    size_along,
    to_index,
    with_rank,
)
from ._conversion import as_own_array, asarray
from ._elementwise import deliver
from ._ndarray import ndarray
from ._nested import natural_dtype
from ._promotion import promote, scalar_class
from ._scalars import bool_, float64
from ._shapes import _at_least_1d, _at_least_2d, _at_least_3d, broadcast_to, expand_dims

__split__ = True


@inline
def _dtype_of(parts: Any, dtype: Any) -> Any:
    if not isinstance(parts, (list, tuple, ndarray)):
        static_failure(TypeError, 'arrays to stack must be passed as a "sequence" type such as list or tuple')
    if not is_fixed(parts):
        return scalar_class(dtype, natural_dtype(parts, float64))
    result = bool_
    for part in unrolled(parts):
        result = promote(result, natural_dtype(part, float64))
    return scalar_class(dtype, result)


@inline
def _prepared(parts: Any, prepare: Any, dtype: Any) -> Any:
    """A list of arrays of one dtype and rank."""
    element = _dtype_of(parts, dtype)
    arrays = []
    for part in parts:
        if part is not None:  # A None has stopped the program by now.
            arrays.append(prepare(asarray(part, element)))
    return arrays


def _join(arrays: Any, axis: Any) -> Any:
    if len(arrays) == 0:
        raise ValueError("need at least one array to concatenate")
    return _join_like(arrays[0], arrays, axis)


def _join_like(first: Any, arrays: Any, axis: Any) -> Any:
    if first.ndim == 0:
        static_failure(ValueError, "zero-dimensional arrays cannot be concatenated")
    length = 0
    for part in arrays:
        if part.ndim != first.ndim:
            raise ValueError("all the input arrays must have same number of dimensions")
        if resized(part, axis, 0) != resized(first, axis, 0):
            raise ValueError("all the input array dimensions except for the concatenation axis must match exactly")
        length += size_along(part, axis)
    result = allocate(first._element, resized(first, axis, length))
    start = 0
    for part in arrays:
        stop = start + size_along(part, axis)
        _place(_core.slice_axis(result, axis, start, stop), part)
        start = stop
    return result


@inline
def _place(target: Any, part: Any) -> None:
    """The parts may be a union of ranks, of which only one gets here."""
    if part.ndim == target.ndim:
        _core.copy_into(target, part)


@displays("arrays")
def concatenate(arrays: Any, /, axis: Any = 0, out: Any = None, *, dtype: Static[Any] = None) -> Any:
    if axis is None:
        return deliver(_join(_prepared(arrays, flattened, dtype), 0), out)
    return deliver(_join(_prepared(arrays, asarray, dtype), axis), out)


@displays("arrays")
def stack(arrays: Any, axis: Any = 0, out: Any = None, *, dtype: Static[Any] = None) -> Any:
    return deliver(_join([expand_dims(part, axis) for part in _prepared(arrays, asarray, dtype)], axis), out)


@displays("tup")
def vstack(tup: Any, *, dtype: Static[Any] = None) -> Any:
    return _join(_prepared(tup, _at_least_2d, dtype), 0)


@displays("tup")
def hstack(tup: Any, *, dtype: Static[Any] = None) -> Any:
    arrays = _prepared(tup, _at_least_1d, dtype)
    return _join(arrays, 0 if len(arrays) == 0 or arrays[0].ndim == 1 else 1)


@displays("tup")
def dstack(tup: Any) -> Any:
    return _join(_prepared(tup, _at_least_3d, None), 2)


@inline
def _as_column(a: Any) -> Any:
    return a if a.ndim >= 2 else with_rank(a, 2).T


@displays("tup")
def column_stack(tup: Any) -> Any:
    return _join(_prepared(tup, _as_column, None), 1)


@inline
def _block_depth(blocks: Any) -> int:
    return 1 + _block_depth(blocks[0]) if isinstance(blocks, (list, tuple)) else 0


@inline
def _block_rank(blocks: Any) -> int:
    if not isinstance(blocks, (list, tuple)):
        return asarray(blocks).ndim
    if not is_fixed(blocks):
        return _block_rank(blocks[0])
    rank = 0
    for part in unrolled(blocks):
        rank = max(rank, _block_rank(part))
    return rank


@inline
def _assemble(blocks: Any, depth: int, rank: int) -> Any:
    if depth == 0:
        return with_rank(asarray(blocks), rank)
    parts = []
    for part in blocks:
        parts.append(_assemble(part, depth - 1, rank))
    return concatenate(parts, -depth)


@displays("arrays")
def block(arrays: Any) -> Any:
    depth = _block_depth(arrays)
    return _assemble(arrays, depth, max(depth, _block_rank(arrays)))


def append(arr: Any, values: Any, axis: Any = None) -> Any:
    return concatenate((asarray(arr), asarray(values)), axis)


@displays("reps")
def tile(A: Any, reps: Any) -> Any:
    return for_shape(_tile, reps, A)


@inline
def _tile(counts: Any, A: Any) -> Any:
    a = with_rank(asarray(A), len(counts))
    counts = (1,) * (a.ndim - len(counts)) + counts
    spaced, repeated, shape = (), (), ()
    for count, size in unrolled(zip(counts, a.shape)):
        spaced += (1, size)
        repeated += (count, size)
        shape += (count * size,)
    return reshaped(broadcast_to(reshaped(a, spaced), repeated).copy(), shape)


def array_split(ary: Any, indices_or_sections: Any, axis: Any = 0) -> Any:
    a = as_own_array(ary)
    length = a.shape[axis]
    if is_sequence(indices_or_sections):
        stops = [to_index(stop) for stop in indices_or_sections] + [length]
    else:
        sections = int(indices_or_sections)
        if sections <= 0:
            raise ValueError("number sections must be larger than 0.")
        size, longer = divmod(length, sections)
        stops = [count * size + min(count, longer) for count in range(1, sections + 1)]
    parts, start = [], 0
    for stop in stops:
        parts.append(_core.slice_axis(a, axis, start, stop))
        start = stop
    return parts


def split(ary: Any, indices_or_sections: Any, axis: Any = 0) -> Any:
    if not is_sequence(indices_or_sections) and asarray(ary).shape[axis] % int(indices_or_sections) != 0:
        raise ValueError("array split does not result in an equal division")
    return array_split(ary, indices_or_sections, axis)


def vsplit(ary: Any, indices_or_sections: Any) -> Any:
    if asarray(ary).ndim < 2:
        static_failure(ValueError, "vsplit only works on arrays of 2 or more dimensions")
    return split(ary, indices_or_sections, 0)


def hsplit(ary: Any, indices_or_sections: Any) -> Any:
    if asarray(ary).ndim < 1:
        static_failure(ValueError, "hsplit only works on arrays of 1 or more dimensions")
    return split(ary, indices_or_sections, 1 if asarray(ary).ndim > 1 else 0)


def dsplit(ary: Any, indices_or_sections: Any) -> Any:
    if asarray(ary).ndim < 3:
        static_failure(ValueError, "dsplit only works on arrays of 3 or more dimensions")
    return split(ary, indices_or_sections, 2)


def unstack(x: Any, /, *, axis: Any = 0) -> Any:
    return tuple(_core.move_axes(x, to_index(axis), 0))
