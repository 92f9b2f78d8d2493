"""Spread, order statistics and correlation."""

from dylib.intrinsics import Any, Static, inline, is_constant, static_error, static_failure
from dylib.math import ceil, floor, nan

from . import _core
from ._arithmetic import clip
from ._axes import allocate, along, as_rows, count_along, flattened, from_row_results, reshaped, size_along, with_rank
from ._conversion import asarray
from ._creation import ones
from ._elements import squared_magnitude
from ._elementwise import apply, cast, deliver, operand
from ._joining import concatenate
from ._promotion import common_type, double_precision, fractional, kind_of, scalar_class
from ._reductions import mean, total
from ._scalars import float64
from ._shapes import broadcast_to
from ._sorting import sort
from ._ufuncs import isnan, sqrt

__split__ = True

_PICKING_METHODS = ("lower", "higher", "nearest")


def var(
    a: Any, axis: Any = None, dtype: Static[Any] = None, out: Any = None, ddof: Any = 0, keepdims: Static[bool] = False
) -> Any:
    a = asarray(a)
    a = cast(a, scalar_class(dtype, fractional(a._element)))
    squares = total(apply(squared_magnitude, a - mean(a, axis, keepdims=True)), axis, keepdims=keepdims)
    return deliver(squares / max(count_along(a, axis) - float(ddof), 0.0), out)


def std(
    a: Any, axis: Any = None, dtype: Static[Any] = None, out: Any = None, ddof: Any = 0, keepdims: Static[bool] = False
) -> Any:
    return deliver(sqrt(var(a, axis, dtype, None, ddof, keepdims)), out)


def average(
    a: Any, axis: Any = None, weights: Any = None, returned: Static[bool] = False, *, keepdims: Static[bool] = False
) -> Any:
    a = asarray(a)
    if weights is None:
        result = mean(a, axis, keepdims=keepdims)
        scale = result._element(count_along(a, axis))
    else:
        factors = _aligned_weights(asarray(weights), a, axis)
        dtype = common_type(a, factors) if kind_of(a) in "fc" else double_precision(common_type(a, factors))
        scale = total(factors, axis, dtype, keepdims=keepdims)
        if (scale == 0).any():
            raise ZeroDivisionError("Weights sum to zero, can't be normalized")
        result = total(cast(a, dtype) * factors, axis, keepdims=keepdims) / scale
    return (result, broadcast_to(scale, result.shape).copy()._or_scalar()) if returned else result


def _aligned_weights(weights: Any, a: Any, axis: Any) -> Any:
    if weights.ndim == a.ndim and weights.shape == a.shape:
        return weights
    if axis is None:
        raise TypeError("Axis must be specified when shapes of a and weights differ.")
    if weights.ndim != 1 and isinstance(axis, tuple):
        static_error("weights for several axes must have the shape of the array")
    if weights.ndim != 1 or len(weights) != size_along(a, axis):
        raise ValueError("Shape of weights must be consistent with shape of a along specified axis.")
    return along(weights, axis, a)


def _usable(ordered: Any, skip_nan: bool) -> int:
    """How many items of a sorted row count. Zero means that the result is NaN."""
    count = len(ordered)
    while count > 0 and isnan(ordered[count - 1]):
        count = count - 1 if skip_nan else 0
    return count


def medians(a: Any, axis: Any, keepdims: Static[bool], skip_nan: bool) -> Any:
    rows, outer = as_rows(a, axis)
    results = allocate(fractional(a._element), (len(rows),))
    for index, row in enumerate(cast(sort(rows), results._element)):
        count = _usable(row, skip_nan)
        if count == 0:
            results[index] = nan
        else:
            results[index] = row[count // 2] if count % 2 == 1 else (row[count // 2 - 1] + row[count // 2]) / 2
    return from_row_results(results, outer, a, axis, keepdims)


def median(
    a: Any, axis: Any = None, out: Any = None, overwrite_input: bool = False, keepdims: Static[bool] = False
) -> Any:
    return deliver(medians(asarray(a), axis, keepdims, False), out)


def _quantile_of(ordered: Any, position: float, method: Static[str]) -> Any:
    below, above = ordered[floor(position)], ordered[ceil(position)]
    if method in _PICKING_METHODS:
        return below if method == "lower" else above if method == "higher" else ordered[round(position)]
    weight = 0.5 if method == "midpoint" else position - floor(position)
    # Measuring from the nearer end keeps the result between the two.
    return below + (above - below) * weight if weight < 0.5 else above - (above - below) * (1 - weight)


@inline
def quantiles(a: Any, q: Any, axis: Any, method: str, keepdims: bool, skip_nan: bool) -> Any:
    if not is_constant(method) or method not in ("linear", "midpoint", *_PICKING_METHODS):
        static_error("the method must be 'linear', 'midpoint', 'lower', 'higher' or 'nearest', and a constant")
    return _quantiles(asarray(a), operand(q), axis, method, keepdims, skip_nan)


def _quantiles(a: Any, q: Any, axis: Any, method: Static[str], keepdims: Static[bool], skip_nan: bool) -> Any:
    levels = asarray(q, float64)
    if not ((levels >= 0) & (levels <= 1)).all():
        raise ValueError("Quantiles must be in the range [0, 1]")
    dtype = a._element if method in _PICKING_METHODS else fractional(common_type(a, q))
    rows, outer = as_rows(a, axis)
    if rows.shape[1] == 0 and not skip_nan:
        raise IndexError("cannot take a quantile of no elements")
    results = allocate(dtype, (levels.size, len(rows)))
    for column, row in enumerate(cast(sort(rows), dtype)):
        count = _usable(row, skip_nan)
        for index, level in enumerate(flattened(levels)):
            results[index, column] = _quantile_of(row, (count - 1) * float(level), method) if count > 0 else nan
    kept = from_row_results(allocate(dtype, (len(rows),)), outer, a, axis, keepdims).shape
    return reshaped(results, levels.shape + kept)._or_scalar()


@inline
def quantile(a: Any, q: Any, axis: Any = None, *, method: str = "linear", keepdims: bool = False) -> Any:
    return quantiles(a, q, axis, method, keepdims, False)


@inline
def percentile(a: Any, q: Any, axis: Any = None, *, method: str = "linear", keepdims: bool = False) -> Any:
    return quantiles(a, operand(q) / 100, axis, method, keepdims, False)


@inline
def _variables(m: Any, rowvar: bool) -> Any:
    if m.ndim > 2:
        static_failure(ValueError, "m has more than 2 dimensions")
    return with_rank(m, 2) if m.ndim < 2 else m if rowvar else m.T


def _covariance(m: Any, y: Any, rowvar: bool, ddof: float, fweights: Any, aweights: Any) -> Any:
    data = _variables(m, rowvar) if y is None else concatenate((_variables(m, rowvar), _variables(asarray(y), rowvar)))
    data = cast(data, double_precision(data._element))
    count = data.shape[1]
    if fweights is None and aweights is None:
        centred = data - mean(data, 1, keepdims=True)
        return centred @ centred.T.conj() * (1 / float64(max(count - ddof, 0.0)))
    reliability = ones(count) if aweights is None else asarray(aweights, float64)
    weights = reliability if fweights is None else reliability * asarray(fweights)
    if (weights < 0).any():
        raise ValueError("weights cannot be negative")
    centred = data - average(data, 1, weights, keepdims=True)
    freedom = weights.sum() - ddof * (weights * reliability).sum() / weights.sum()
    return centred @ (centred * weights).T.conj() * (1 / float64(max(freedom, 0.0)))


@inline
def _squeezed(matrix: Any, m: Any, y: Any) -> Any:
    """One variable gives a single number. A matrix of data is taken to hold several, so that the rank is known."""
    if y is None and m.ndim < 2:
        return reshaped(matrix, ())
    if len(matrix) == 1:
        _core.stop("the covariance of a matrix with a single variable; pass it as a vector")
    return matrix


def cov(
    m: Any,
    y: Any = None,
    rowvar: bool = True,
    bias: bool = False,
    ddof: Any = None,
    fweights: Any = None,
    aweights: Any = None,
) -> Any:
    m = asarray(m)
    correction = (0.0 if bias else 1.0) if ddof is None else float(ddof)
    return _squeezed(_covariance(m, y, rowvar, correction, fweights, aweights), m, y)


def corrcoef(x: Any, y: Any = None, rowvar: bool = True) -> Any:
    x = asarray(x)
    matrix = _covariance(x, y, rowvar, 1.0, None, None)
    deviations = sqrt(matrix.diagonal().real)
    matrix = matrix / deviations[:, None] / deviations
    clip(matrix.real, -1, 1, out=matrix.real)
    return _squeezed(matrix, x, y)._or_scalar()
