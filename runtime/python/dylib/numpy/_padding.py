"""np.pad, one axis after another."""

from dylib.intrinsics import Any, Static, static_error, static_failure, unrolled

from . import _core
from ._arithmetic import around
from ._axes import allocate, along, resized, size_along
from ._conversion import asarray
from ._creation import arange, zeros
from ._elementwise import cast
from ._joining import concatenate
from ._promotion import kind_of
from ._quantiles import median
from ._scalars import int64
from ._selecting import take
from ._shapes import broadcast_to, moveaxis

__split__ = True

_COPYING_MODES = ("edge", "reflect", "symmetric", "wrap")
_STATISTICS = ("maximum", "minimum", "mean", "median")
_FILLING_MODES = ("constant", "empty", "linear_ramp", *_STATISTICS)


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


def _pad_oddly(a: Any, axis: int, before: int, after: int, mode: Static[str]) -> Any:
    """Each turn mirrors what there is through the element at either end."""
    length = size_along(a, axis)
    if length <= 1:
        return _pad_by_copying(a, axis, before, after, "edge")
    skipped = int(mode == "reflect")
    rows = moveaxis(a, axis, 0)
    while before > 0 or after > 0:
        available = (len(rows) - skipped) // (length - skipped) * (length - skipped)
        head, tail = rows[skipped:][: min(before, available)], rows[::-1][skipped:][: min(after, available)]
        before, after = before - len(head), after - len(tail)
        rows = concatenate((2 * rows[:1] - head[::-1], rows, 2 * rows[-1:] - tail), dtype=a.dtype)
    return moveaxis(rows, 0, axis).copy()


def _margin(a: Any, axis: int, width: int, value: Any, mode: Static[str]) -> Any:
    """What goes before `a` along the axis. For a statistic, the value is the number of elements to take it over."""
    if mode in ("constant", "empty"):
        return value
    if size_along(a, axis) == 0:
        raise ValueError(f"can't extend empty axis {axis} using modes other than 'constant' or 'empty'")
    if mode == "linear_ramp":
        ramp = along(arange(width), axis, a) * ((_core.slice_axis(a, axis, 0, 1) * 1.0 - value) / width) + value
        return ramp // 1 if kind_of(a) in "iu" else ramp
    part = _core.slice_axis(a, axis, 0, int(value))
    if mode in ("maximum", "minimum"):
        return part.max(axis, keepdims=True) if mode == "maximum" else part.min(axis, keepdims=True)
    middle = part.mean(axis, keepdims=True) if mode == "mean" else median(part, axis, keepdims=True)
    return around(middle) if kind_of(a) in "iu" else middle


def _pad_by_filling(a: Any, axis: int, before: int, after: int, values: Any, mode: Static[str]) -> Any:
    length = size_along(a, axis)
    result = allocate(a._element, resized(a, axis, before + length + after))
    _core.copy_into(_core.slice_axis(result, axis, before, before + length), a)
    if before + after > 0:
        start, end = (
            _core.slice_axis(result, axis, 0, before),
            _core.slice_axis(_core.flip(result, axis), axis, 0, after),
        )
        _core.copy_into(start, cast(_margin(a, axis, before, values[0], mode), a._element))
        _core.copy_into(end, cast(_margin(_core.flip(a, axis), axis, after, values[1], mode), a._element))
    return result


def _pairs(given: Any, rank: int) -> Any:
    """A row for each axis, with what goes before and what goes after."""
    if not isinstance(given, dict):
        return broadcast_to(given, (rank, 2))
    pairs = zeros((rank, 2), int64)
    for axis, widths in given.items():
        pairs[axis] = widths
    return pairs


def pad(
    array: Any,
    pad_width: Any,
    mode: Static[str] = "constant",
    *,
    constant_values: Any = None,
    end_values: Any = None,
    stat_length: Any = None,
    reflect_type: Static[Any] = None,
) -> Any:
    if not isinstance(mode, str):
        static_error("padding by a function is not supported")
    if (
        (constant_values is not None and mode != "constant")
        or (end_values is not None and mode != "linear_ramp")
        or (stat_length is not None and mode not in _STATISTICS)
        or (reflect_type is not None and mode not in ("reflect", "symmetric"))
    ):
        raise ValueError(f"unsupported keyword arguments for mode '{mode}'")
    a = asarray(array)
    widths = _pairs(pad_width, a.ndim)
    if kind_of(widths) not in "iu":
        static_failure(TypeError, "`pad_width` must be of integral type.")
    if any(width < 0 for width in widths.flat):
        raise ValueError("index can't contain negative values")
    given = constant_values if end_values is None else end_values
    given = given if stat_length is None else stat_length
    values = _pairs((2**62 if mode in _STATISTICS else 0) if given is None else given, a.ndim)
    for axis in range(a.ndim):
        before, after = int(widths[axis, 0]), int(widths[axis, 1])
        if reflect_type == "odd":
            a = _pad_oddly(a, axis, before, after, mode)
        else:
            a = _pad_axis(a, axis, before, after, values[axis], mode)
    return a


def _pad_axis(a: Any, axis: int, before: int, after: int, values: Any, mode: Static[str]) -> Any:
    for known in unrolled(_COPYING_MODES):
        if mode == known:
            return _pad_by_copying(a, axis, before, after, known)
    for known in unrolled(_FILLING_MODES):
        if mode == known:
            return _pad_by_filling(a, axis, before, after, values, known)
    raise ValueError(f"mode '{mode}' is not supported")
