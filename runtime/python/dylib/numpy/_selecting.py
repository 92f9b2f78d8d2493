"""Picking, placing, repeating and removing elements."""

from dylib.intrinsics import Any, Static, displays, inline, static_error, static_failure, static_map, unrolled

from . import _core
from ._arithmetic import clip, where
from ._axes import (
    allocate,
    along,
    any_ints,
    flattened,
    for_shape,
    is_fixed,
    product,
    reshaped,
    resized,
    size_along,
    with_rank,
)
from ._conversion import _index_array, as_own_array, asarray, no_tensor
from ._creation import arange, full, ones, zeros
from ._elementwise import cast, deliver, operand
from ._joining import stack
from ._promotion import common_type, kind_of
from ._scalars import bool_, int64
from ._shapes import broadcast_to, moveaxis, resize

__split__ = True


def flatnonzero(a: Any) -> Any:
    return _core.true_positions(int64, asarray(a, bool_))


def nonzero(a: Any) -> Any:
    a = as_own_array(a)
    if a.ndim == 0:
        static_failure(ValueError, "Calling nonzero on 0d arrays is not allowed")
    return _coordinates(flatnonzero(a), a.shape)


def argwhere(a: Any) -> Any:
    return stack(nonzero(a)).T


@inline
def _coordinates(positions: Any, shape: Any) -> Any:
    coordinates = ()
    for size in unrolled(shape[:0:-1]):
        coordinates = (positions % size, *coordinates)
        positions = positions // size
    return (positions, *coordinates)


@displays("shape")
def unravel_index(indices: Any, shape: Any, order: Static[str] = "C") -> Any:
    return for_shape(_unravel, shape, _positions(indices)._or_scalar(), order)


@inline
def _unravel(sizes: Any, positions: Any, order: str) -> Any:
    if ((positions < 0) | (positions >= product(sizes))).any():
        raise ValueError(f"an index is out of bounds for array with size {product(sizes)}")
    return _coordinates(positions, sizes[::-1])[::-1] if order == "F" else _coordinates(positions.copy(), sizes)


@displays("dims")
def ravel_multi_index(multi_index: Any, dims: Any, mode: Static[str] = "raise", order: Static[str] = "C") -> Any:
    return for_shape(_ravel, dims, multi_index, mode, order)


@inline
def _ravel(sizes: Any, multi_index: Any, mode: str, order: str) -> Any:
    if len(multi_index) != len(sizes):
        raise ValueError(f"parameter multi_index must be a sequence of length {len(sizes)}")
    result = 0
    for step in unrolled(range(len(sizes))):
        axis = len(sizes) - 1 - step if order == "F" else step
        coordinate = _in_range(_positions(multi_index[axis]), sizes[axis], mode)
        if ((coordinate < 0) | (coordinate >= sizes[axis])).any():
            raise ValueError("invalid entry in coordinates array")
        result = result * sizes[axis] + coordinate
    return result


@inline
def _positions(indices: Any) -> Any:
    positions = _index_array(indices)
    if kind_of(positions) in "fc":
        static_failure(TypeError, f"indices must be integers, not {positions.dtype.name}")
    return cast(positions, int64)


@inline
def _in_range(positions: Any, size: int, mode: str) -> Any:
    if mode == "wrap":
        return asarray(positions % size)
    if mode == "clip":
        return asarray(clip(positions, 0, size - 1))
    if mode != "raise":
        raise ValueError("clipmode must be one of 'clip', 'raise', or 'wrap'")
    return positions


def take(a: Any, indices: Any, axis: Any = None, out: Any = None, mode: Static[str] = "raise") -> Any:
    source, place = (flattened(as_own_array(a)), 0) if axis is None else (as_own_array(a), axis)
    place = _core.checked_axis(place, source.ndim)
    positions = _in_range(_positions(indices), size_along(source, place), mode)
    picked = asarray(moveaxis(source, place, 0)[positions])
    if source.ndim == 1:
        return deliver(picked._or_scalar(), out)
    return deliver(moveaxis(picked, range(positions.ndim), range(place, place + positions.ndim)).copy(), out)


def put(a: Any, ind: Any, v: Any, mode: Static[str] = "raise") -> None:
    a.flat[_in_range(_positions(ind), a.size, mode)] = v


@inline
def _key_along(a: Any, indices: Any, axis: Any) -> Any:
    if indices.ndim != a.ndim:
        static_failure(ValueError, "`indices` and `arr` must have the same number of dimensions")
    if kind_of(indices) not in "iu":
        static_failure(IndexError, "`indices` must be an integer array")
    axis = _core.checked_axis(axis, a.ndim)
    key = ()
    for each in unrolled(range(a.ndim)):
        key += (cast(indices, int64) if each == axis else along(arange(a.shape[each]), each, a),)
    return key


def take_along_axis(arr: Any, indices: Any, axis: Any = -1) -> Any:
    return flattened(arr)[indices] if axis is None else arr[_key_along(arr, indices, axis)]


def put_along_axis(arr: Any, indices: Any, values: Any, axis: Any) -> None:
    if axis is None:
        arr.flat[indices] = values
    else:
        arr[_key_along(arr, indices, axis)] = values


def compress(condition: Any, a: Any, axis: Any = None, out: Any = None) -> Any:
    return take(a, flatnonzero(condition), axis, out)


def extract(condition: Any, arr: Any) -> Any:
    return compress(condition, asarray(arr))


def place(arr: Any, mask: Any, vals: Any) -> None:
    arr.flat[flatnonzero(reshaped(asarray(mask), arr.shape))] = vals


def putmask(a: Any, /, mask: Any, values: Any) -> None:
    chosen = reshaped(asarray(mask, bool_), a.shape)
    a[chosen] = resize(values, a.shape)[chosen]


def fill_diagonal(a: Any, val: Any) -> None:
    if a.ndim < 2:
        static_failure(ValueError, "array must be at least 2-d")
    if a.ndim > 2 and min(a.shape) != max(a.shape):
        raise ValueError("All dimensions of input must be of equal length")
    for _ in unrolled(range(a.ndim - 1)):
        a = _core.diagonal(a, 0, 0, 1)
    a.flat[:] = val


@displays("condlist", "choicelist")
def select(condlist: Any, choicelist: Any, default: Any = 0) -> Any:
    if len(condlist) != len(choicelist):
        raise ValueError("list of cases must be same length as list of conditions")
    if is_fixed(condlist) and is_fixed(choicelist):
        result = cast(operand(default), common_type(operand(default), *static_map(operand, choicelist)))
        for condition, choice in unrolled(zip(condlist[::-1], choicelist[::-1])):
            result = where(condition, choice, result)
        return result
    result = where(condlist[-1], choicelist[-1], default)
    for index in range(len(condlist) - 2, -1, -1):
        result = where(condlist[index], choicelist[index], result)
    return result


@displays("choices")
def choose(a: Any, choices: Any, *, mode: Static[str] = "raise") -> Any:
    picks = _in_range(_positions(no_tensor(a)), len(choices), mode)
    if ((picks < 0) | (picks >= len(choices))).any():
        raise ValueError("invalid entry in choice array")
    dtype = common_type(*static_map(operand, choices)) if is_fixed(choices) else asarray(choices[0])._element
    result = where(picks == 0, dtype(0), dtype(0))
    for index, choice in enumerate(choices):
        result = where(picks == index, choice, result)
    return result._or_scalar()


@displays("condlist", "funclist")
def piecewise(x: Any, condlist: Any, funclist: Any) -> Any:
    x = asarray(x)
    masks = with_rank(asarray(condlist, bool_), x.ndim + 1)
    if len(funclist) not in (len(masks), len(masks) + 1):
        raise ValueError(
            f"with {len(masks)} condition(s), either {len(masks)} or {len(masks) + 1} functions are expected"
        )
    result = zeros(x.shape, x.dtype)
    for index, function in enumerate(funclist):
        mask = masks[index] if index < len(masks) else ~masks.any(axis=0)
        if not callable(function):
            result[mask] = function
        elif mask.any():
            result[mask] = function(x[mask])
    return result


def repeat(a: Any, repeats: Any, axis: Any = None) -> Any:
    a = with_rank(as_own_array(a), 1)
    counts = broadcast_to(_positions(repeats), a.size if axis is None else size_along(a, axis))
    if (counts < 0).any():
        raise ValueError("repeats may not contain negative values.")
    positions, filled = allocate(int64, (int(counts.sum()),)), 0
    for position, count in enumerate(counts):
        for _ in range(count):
            positions[filled] = position
            filled += 1
    return take(a, positions, axis)


def _rolled(a: Any, shift: int, axis: int) -> Any:
    length = size_along(a, axis)
    cut = shift % length if length > 0 else 0
    result = _core.empty_like(a._element, a)
    _core.copy_into(_core.slice_axis(result, axis, cut, None), _core.slice_axis(a, axis, None, length - cut))
    _core.copy_into(_core.slice_axis(result, axis, None, cut), _core.slice_axis(a, axis, length - cut, None))
    return result


def roll(a: Any, shift: Any, axis: Any = None) -> Any:
    a = asarray(a)
    shifts = any_ints(shift)
    if axis is None:
        return reshaped(_rolled(flattened(a), sum(shifts), 0), a.shape)
    axes = any_ints(axis)
    if len(shifts) != len(axes) and len(shifts) != 1 and len(axes) != 1:
        raise ValueError("'shift' and 'axis' must have the same length")
    for index in range(max(len(shifts), len(axes))):
        a = _rolled(a, shifts[index % len(shifts)], axes[index % len(axes)])
    return a


def delete(arr: Any, obj: Any, axis: Any = None) -> Any:
    a = as_own_array(arr)
    keep = ones(a.size if axis is None else size_along(a, axis), bool_)
    if not isinstance(obj, slice) and kind_of(_index_array(obj)) == "b" and asarray(obj).shape != keep.shape:
        raise ValueError(f"boolean array argument obj to delete must be one dimensional and of length {len(keep)}")
    keep[obj if isinstance(obj, slice) else _index_array(obj)] = False
    return compress(keep, a, axis)


def insert(arr: Any, obj: Any, values: Any, axis: Any = None) -> Any:
    a, place = (flattened(as_own_array(arr)), 0) if axis is None else (as_own_array(arr), axis)
    length = size_along(a, place)
    new = with_rank(asarray(values, a.dtype), a.ndim)
    given = arange(*obj.indices(length)) if isinstance(obj, slice) else _index_array(obj)
    if given.ndim == 0:
        new = moveaxis(new, 0, place)
    positions = flatnonzero(given) if kind_of(given) == "b" else flattened(_positions(given))
    if ((positions < -length) | (positions > length)).any():
        raise IndexError(f"an index is out of bounds for axis {place} with size {length}")
    if len(positions) == 1:
        positions = full(size_along(new, place), positions[0])
    # Each new item moves up by the number of new items that land before it.
    positions = where(positions < 0, positions + length, positions)
    positions[positions.argsort()] += arange(len(positions))
    result = allocate(a._element, resized(a, place, length + len(positions)))
    is_old = ones(length + len(positions), bool_)
    is_old[positions] = False
    moveaxis(result, place, 0)[is_old] = moveaxis(a, place, 0)
    moveaxis(result, place, 0)[positions] = moveaxis(new, place, 0)
    return result


def trim_zeros(filt: Any, trim: str = "fb") -> Any:
    if as_own_array(filt).ndim != 1:
        static_error("trim_zeros is supported for one axis only")
    positions = flatnonzero(filt)
    if len(positions) == 0:
        return filt[:0]
    trim = trim.lower()
    return filt[int(positions[0]) if "f" in trim else 0 : int(positions[-1]) + 1 if "b" in trim else len(filt)]
