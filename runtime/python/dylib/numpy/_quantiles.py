"""Medians and other order statistics."""

from dylib.intrinsics import Any, Static, inline, is_constant, static_error, static_failure
from dylib.math import ceil, floor, nan

from ._axes import allocate, as_rows, flattened, from_row_results, reshaped
from ._conversion import asarray
from ._elementwise import cast, deliver, operand
from ._promotion import common_type, fractional, kind_of, real
from ._scalars import float64
from ._selecting import take_along_axis
from ._shapes import broadcast_to
from ._sorting import argsort, insertion_point, sort
from ._statistics import aligned_weights
from ._ufuncs import isnan

__split__ = True

_PICKING_METHODS = ("lower", "higher", "nearest", "inverted_cdf", "closest_observation")
_PLOTTING_METHODS = ("interpolated_inverted_cdf", "hazen", "weibull", "median_unbiased", "normal_unbiased")
_METHODS = ("linear", "midpoint", "averaged_inverted_cdf", *_PICKING_METHODS, *_PLOTTING_METHODS)
# Hyndman and Fan's alpha and beta, for each plotting method.
_OFFSETS = ((0.0, 1.0), (0.5, 0.5), (0.0, 0.0), (1 / 3, 1 / 3), (3 / 8, 3 / 8))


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


def _position(count: int, level: float, method: Static[str]) -> float:
    """Where a quantile lies among `count` sorted items. A picking method gives a whole number."""
    if method in _PLOTTING_METHODS:
        alpha, beta = _OFFSETS[_PLOTTING_METHODS.index(method)]
        return count * level + (alpha + level * (1 - alpha - beta)) - 1
    if method == "closest_observation":
        return float(round(count * level) - 1)
    if method in ("inverted_cdf", "averaged_inverted_cdf"):
        position = count * level - 1
        return position + 0.5 if method != "inverted_cdf" and position.is_integer() else float(ceil(position))
    position = (count - 1) * level
    if method == "linear":
        return position
    if method == "midpoint":
        return (floor(position) + ceil(position)) / 2
    return float(floor(position) if method == "lower" else ceil(position) if method == "higher" else round(position))


def _interpolated(ordered: Any, count: int, position: float) -> Any:
    first = floor(position)
    below, above = ordered[min(max(first, 0), count - 1)], ordered[min(max(first + 1, 0), count - 1)]
    weight = position - first
    # Measuring from the nearer end keeps the result between the two.
    return below + (above - below) * weight if weight < 0.5 else above - (above - below) * (1 - weight)


def _fill_quantiles(
    results: Any, rows: Any, levels: Any, method: Static[str], picks: Static[bool], skip_nan: bool
) -> None:
    for column, row in enumerate(cast(sort(rows), results._element)):
        count = _usable(row, skip_nan)
        for index, level in enumerate(levels):
            position = _position(count, float(level), method)
            if count == 0:
                results[index, column] = nan
            else:
                results[index, column] = row[max(int(position), 0)] if picks else _interpolated(row, count, position)


def _fill_weighted_quantiles(results: Any, rows: Any, levels: Any, weights: Any, skip_nan: bool) -> None:
    if not (weights >= 0).all():
        raise ValueError("Weights must be non-negative.")
    order = argsort(rows)
    for column, row in enumerate(take_along_axis(rows, order, 1)):
        count = _usable(row, skip_nan)
        if count == 0:
            results[:, column] = nan
            continue
        totals = weights[column][order[column, :count]].cumsum()
        if not totals[-1] > 0:
            raise ValueError("Weights included NaN, inf or were all zero.")
        shares = totals / totals[-1]
        for index, level in enumerate(levels):
            results[index, column] = row[insertion_point(shares, level, bool(level == 0))]


def _quantiles(
    a: Any, q: Any, axis: Any, method: Static[str], keepdims: Static[bool], weights: Any, skip_nan: bool
) -> Any:
    levels = asarray(q, float64)
    if not ((levels >= 0) & (levels <= 1)).all():
        raise ValueError("Quantiles must be in the range [0, 1]")
    # Levels that are integers can only be the two ends.
    picks = method in _PICKING_METHODS or (method == "linear" and kind_of(q) in "biu")
    if kind_of(a) == "b" and not picks:
        static_failure(TypeError, "there is nothing between two booleans; use astype(float)")
    dtype = real(a._element) if picks else fractional(real(common_type(a, q)))
    rows, outer = as_rows(a, axis)
    if rows.shape[1] == 0 and not skip_nan:
        raise IndexError("cannot take a quantile of no elements")
    results = allocate(dtype, (levels.size, len(rows)))
    if weights is None:
        _fill_quantiles(results, rows, flattened(levels), method, picks, skip_nan)
    else:
        factors = broadcast_to(aligned_weights(asarray(weights, float64), a, axis), a.shape)
        _fill_weighted_quantiles(results, rows, flattened(levels), as_rows(factors, axis)[0], skip_nan)
    kept = from_row_results(allocate(dtype, (len(rows),)), outer, a, axis, keepdims).shape
    return reshaped(results, levels.shape + kept)._or_scalar()


@inline
def quantiles(
    skip_nan: bool,
    a: Any,
    q: Any,
    axis: Any = None,
    out: Any = None,
    overwrite_input: bool = False,
    method: str = "linear",
    keepdims: bool = False,
    *,
    weights: Any = None,
) -> Any:
    if not is_constant(method):
        static_error("the method decides the dtype of a quantile, so it must be a constant")
    if method not in _METHODS or (weights is not None and method != "inverted_cdf"):
        static_failure(ValueError, f"'{method}' is not a valid method; with weights, only 'inverted_cdf' is")
    return deliver(_quantiles(asarray(a), operand(q), axis, method, keepdims, weights, skip_nan), out)


@inline
def quantile(a: Any, q: Any, *args: Any, **kwargs: Any) -> Any:
    return quantiles(False, a, q, *args, **kwargs)


@inline
def percentile(a: Any, q: Any, *args: Any, **kwargs: Any) -> Any:
    return quantiles(False, a, operand(q) / 100, *args, **kwargs)
