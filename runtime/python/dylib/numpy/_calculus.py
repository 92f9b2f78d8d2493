"""Differences, integrals and interpolation of sampled functions."""

from dylib.intrinsics import Any, inline, static_failure, static_map, unrolled
from dylib.math import pi

from . import _core
from ._arithmetic import where
from ._axes import allocate, along, fixed_ints, flattened, reshaped, resized, size_along, to_index
from ._conversion import asarray
from ._elementwise import cast, operand
from ._joining import concatenate
from ._promotion import common_type, double_precision, fractional, kind_of
from ._scalars import float64
from ._shapes import broadcast_to, moveaxis
from ._sorting import argsort, insertion_point
from ._ufuncs import isnan

__split__ = True


@inline
def _heads(a: Any, axis: Any) -> Any:
    return _core.slice_axis(a, axis, None, -1)


@inline
def _tails(a: Any, axis: Any) -> Any:
    return _core.slice_axis(a, axis, 1, None)


@inline
def _border(value: Any, a: Any, axis: Any) -> Any:
    value = asarray(value)
    return broadcast_to(value, resized(a, axis, 1)) if value.ndim == 0 else value


def diff(a: Any, n: Any = 1, axis: Any = -1, prepend: Any = None, append: Any = None) -> Any:
    a = asarray(a)
    if n < 0:
        raise ValueError(f"order must be non-negative but got {n}")
    if prepend is not None:
        a = concatenate((_border(prepend, a, axis), a), axis)
    if append is not None:
        a = concatenate((a, _border(append, a, axis)), axis)
    for _ in range(n):
        a = _tails(a, axis) != _heads(a, axis) if kind_of(a) == "b" else _tails(a, axis) - _heads(a, axis)
    return a


def ediff1d(ary: Any, to_end: Any = None, to_begin: Any = None) -> Any:
    result = diff(flattened(asarray(ary)))
    if to_begin is not None:
        result = concatenate((asarray(to_begin, result.dtype), result), None)
    if to_end is not None:
        result = concatenate((result, asarray(to_end, result.dtype)), None)
    return result


def _even_slopes(f: Any, step: Any, edge_order: int, out: Any) -> None:
    out[1:-1] = (f[2:] - f[:-2]) / (2.0 * step)
    if edge_order == 1:
        out[0] = (f[1] - f[0]) / step
        out[-1] = (f[-1] - f[-2]) / step
    else:
        out[0] = -1.5 / step * f[0] + 2.0 / step * f[1] - 0.5 / step * f[2]
        out[-1] = 0.5 / step * f[-3] - 2.0 / step * f[-2] + 1.5 / step * f[-1]


def _parabola_slope(x: Any, f: Any, first: int, at: int) -> Any:
    """The slope at x[at] of the parabola through three neighbouring samples."""
    left = (f[first + 1] - f[first]) / (x[first + 1] - x[first])
    right = (f[first + 2] - f[first + 1]) / (x[first + 2] - x[first + 1])
    return left + (right - left) * ((2 * x[at] - x[first] - x[first + 1]) / (x[first + 2] - x[first]))


def _uneven_slopes(f: Any, x: Any, edge_order: int, out: Any) -> None:
    if x.shape != (len(f),):
        raise ValueError("when 1d, distances must match the length of the corresponding dimension")
    for index in range(len(f)):
        if edge_order == 2 or 0 < index < len(f) - 1:
            out[index] = _parabola_slope(x, f, min(max(index - 1, 0), len(f) - 3), index)
        else:
            first = max(index - 1, 0)
            out[index] = (f[first + 1] - f[first]) / (x[first + 1] - x[first])


def _slopes(f: Any, spacing: Any, axis: int, edge_order: int) -> Any:
    if edge_order not in (1, 2):
        raise ValueError("'edge_order' greater than 2 not supported")
    if size_along(f, axis) <= edge_order:
        raise ValueError("Shape of array too small to calculate a numerical gradient")
    result = _core.empty_like(f._element, f)
    if asarray(spacing).ndim == 0:
        _even_slopes(moveaxis(f, axis, 0), operand(spacing), edge_order, moveaxis(result, axis, 0))
    else:
        _uneven_slopes(moveaxis(f, axis, 0), asarray(spacing, float64), edge_order, moveaxis(result, axis, 0))
    return result


def gradient(f: Any, *varargs: Any, axis: Any = None, edge_order: int = 1) -> Any:
    f = asarray(f)
    f = cast(f, fractional(f._element))
    axes = static_map(to_index, range(f.ndim)) if axis is None else fixed_ints(axis)
    spacings = (1.0,) * len(axes) if len(varargs) == 0 else varargs * len(axes) if len(varargs) == 1 else varargs
    if len(spacings) != len(axes):
        static_failure(TypeError, "invalid number of arguments")
    results = ()
    for each, spacing in unrolled(zip(axes, spacings)):
        results += (_slopes(f, spacing, each, edge_order),)
    return results[0] if len(results) == 1 else results


def trapezoid(y: Any, x: Any = None, dx: Any = 1.0, axis: Any = -1) -> Any:
    y = asarray(y)
    if x is None:
        steps = dx
    elif asarray(x).ndim == 1:
        steps = along(diff(x), axis, y)
    else:
        steps = diff(x, axis=axis)
    return (steps * (_tails(y, axis) + _heads(y, axis)) / 2.0).sum(axis)


def _interpolate(x: Any, xp: Any, fp: Any, left: Any, right: Any) -> Any:
    if isnan(x) and len(xp) > 1:
        return fp._element(x)
    index = insertion_point(xp, x, True) - 1
    if index < 0:
        return left
    if xp[index] == x:
        return fp[index]
    if index == len(xp) - 1:
        return fp[index] if isnan(x) else right
    if fp[index] == fp[index + 1]:
        return fp[index]
    slope = (fp[index + 1] - fp[index]) / (xp[index + 1] - xp[index])
    value = slope * (x - xp[index]) + fp[index]
    return slope * (x - xp[index + 1]) + fp[index + 1] if isnan(value) else value


def interp(x: Any, xp: Any, fp: Any, left: Any = None, right: Any = None, period: Any = None) -> Any:
    points, knots, values = asarray(x, float64), asarray(xp, float64), asarray(fp)
    values = cast(values, double_precision(values._element))
    if knots.ndim != 1 or values.ndim != 1:
        static_failure(ValueError, "Data points must be 1-D sequences")
    if len(knots) != len(values):
        raise ValueError("fp and xp are not of the same length.")
    if len(knots) == 0:
        raise ValueError("array of sample points is empty")
    if period is not None:
        if period == 0:
            raise ValueError("period must be a non-zero value")
        points, order = asarray(points % abs(period)), argsort(knots % abs(period))
        knots, values = knots[order] % abs(period), values[order]
        knots = concatenate((knots[-1:] - abs(period), knots, knots[:1] + abs(period)))
        values = concatenate((values[-1:], values, values[:1]))
    before = values[0] if left is None else values._element(left)
    after = values[-1] if right is None else values._element(right)
    results = allocate(values._element, (points.size,))
    for index, point in enumerate(flattened(points)):
        results[index] = _interpolate(point, knots, values, before, after)
    return reshaped(results, points.shape)._or_scalar()


def unwrap(p: Any, discont: Any = None, axis: Any = -1, *, period: Any = 2 * pi) -> Any:
    p = asarray(p)
    result = p.astype(common_type(p, period))
    steps = diff(result, axis=axis)
    half = period // 2 if kind_of(result) in "iu" else period / 2
    wrapped = (steps + half) % period - half
    if 2 * half == period:
        wrapped = where((wrapped == -half) & (steps > 0), half, wrapped)
    corrections = where(abs(steps) < (period / 2 if discont is None else discont), False, wrapped - steps)
    later = _tails(result, axis)
    later += corrections.cumsum(axis)
    return result
