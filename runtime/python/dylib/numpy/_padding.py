"""np.pad, one axis after another."""

from dylib.intrinsics import Any, Static, static_failure, unrolled

from . import _core
from ._arithmetic import around
from ._axes import allocate, along, resized, size_along
from ._conversion import asarray
from ._creation import arange
from ._elementwise import cast
from ._promotion import kind_of
from ._scalars import int64
from ._selecting import take
from ._shapes import broadcast_to
from ._statistics import median

__split__ = True

_COPYING_MODES = ("edge", "reflect", "symmetric", "wrap")
_FILLING_MODES = ("constant", "empty", "maximum", "minimum", "mean", "median", "linear_ramp")


def _source_position(position: int, length: int, mode: Static[str]) -> int:
    if mode == "edge" or length == 1:
        return min(max(position, 0), length - 1)
    if mode == "wrap":
        return position % length
    period = 2 * length - 2 if mode == "reflect" else 2 * length
    position %= period
    return position if position < length else period - position - (0 if mode == "reflect" else 1)


def _pad_by_copying(a: Any, axis: int, before: int, after: int, mode: Static[str]) -> Any:
    length = size_along(a, axis)
    if length == 0 and before + after > 0:
        raise ValueError(f"can't extend empty axis {axis} using modes other than 'constant' or 'empty'")
    positions = allocate(int64, (before + length + after,))
    for index in range(len(positions)):
        positions[index] = _source_position(index - before, length, mode)
    return take(a, positions, axis)


def _margin(a: Any, axis: int, width: int, value: Any, mode: Static[str]) -> Any:
    """What goes before `a` along the axis."""
    if mode in ("constant", "empty"):
        return value
    if mode == "linear_ramp":
        ramp = along(arange(width), axis, a) * ((_core.slice_axis(a, axis, 0, 1) - float(value)) / width) + value
        return ramp // 1 if kind_of(a) in "iu" else ramp
    if mode in ("maximum", "minimum"):
        return a.max(axis, keepdims=True) if mode == "maximum" else a.min(axis, keepdims=True)
    middle = a.mean(axis, keepdims=True) if mode == "mean" else median(a, axis, keepdims=True)
    return around(middle) if kind_of(a) in "iu" else middle


def _pad_by_filling(a: Any, axis: int, before: int, after: int, values: Any, mode: Static[str]) -> Any:
    length = size_along(a, axis)
    result = allocate(a._element, resized(a, axis, before + length + after))
    _core.copy_into(_core.slice_axis(result, axis, before, before + length), a)
    start, end = _core.slice_axis(result, axis, 0, before), _core.slice_axis(_core.flip(result, axis), axis, 0, after)
    _core.copy_into(start, cast(_margin(a, axis, before, values[0], mode), a._element))
    _core.copy_into(end, cast(_margin(_core.flip(a, axis), axis, after, values[1], mode), a._element))
    return result


def pad(
    array: Any, pad_width: Any, mode: Static[str] = "constant", *, constant_values: Any = 0, end_values: Any = 0
) -> Any:
    a = asarray(array)
    if kind_of(asarray(pad_width)) not in "iu":
        static_failure(TypeError, "`pad_width` must be of integral type.")
    widths = broadcast_to(pad_width, (a.ndim, 2))
    if (widths < 0).any():
        raise ValueError("index can't contain negative values")
    values = broadcast_to(end_values if mode == "linear_ramp" else constant_values, (a.ndim, 2))
    for axis in range(a.ndim):
        a = _pad_axis(a, axis, int(widths[axis, 0]), int(widths[axis, 1]), values[axis], mode)
    return a


def _pad_axis(a: Any, axis: int, before: int, after: int, values: Any, mode: Static[str]) -> Any:
    for known in unrolled(_COPYING_MODES):
        if mode == known:
            return _pad_by_copying(a, axis, before, after, known)
    for known in unrolled(_FILLING_MODES):
        if mode == known:
            return _pad_by_filling(a, axis, before, after, values, known)
    raise ValueError(f"mode '{mode}' is not supported")
