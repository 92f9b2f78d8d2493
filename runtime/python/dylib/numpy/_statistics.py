"""Spread, weighted means and correlation."""

from dylib.intrinsics import Any, Static, inline, static_error, static_failure

from . import _core, _reductions
from ._arithmetic import clip
from ._axes import along, count_along, reshaped, size_along, with_rank
from ._conversion import asarray
from ._creation import ones
from ._elements import squared_magnitude
from ._elementwise import apply, cast, deliver
from ._joining import concatenate
from ._promotion import common_type, double_precision, fractional, kind_of, scalar_class
from ._reductions import mean, total
from ._scalars import float64
from ._shapes import broadcast_to
from ._ufuncs import maximum, sqrt

__split__ = True


def var(
    a: Any,
    axis: Any = None,
    dtype: Static[Any] = None,
    out: Any = None,
    ddof: Any = 0,
    keepdims: Static[bool] = False,
    *,
    where: Any = None,
    mean: Any = None,
    correction: Any = None,
) -> Any:
    a = asarray(a)
    element = scalar_class(dtype, fractional(a._element))
    centre = _reductions.mean(a, axis, element, keepdims=True, where=where) if mean is None else mean
    squares = total(apply(squared_magnitude, a - centre), axis, dtype, keepdims=keepdims, where=where)
    lost = float(ddof if correction is None else correction)
    if where is None:
        return deliver(squares / max(count_along(a, axis) - lost, 0.0), out)
    freedom = maximum(total(broadcast_to(where, a.shape), axis, keepdims=keepdims) - lost, 0.0)
    return deliver(cast(squares / freedom, squares._element), out)


@inline
def std(a: Any, axis: Any = None, dtype: Any = None, out: Any = None, *args: Any, **kwargs: Any) -> Any:
    return deliver(sqrt(var(a, axis, dtype, None, *args, **kwargs)), out)


def average(
    a: Any, axis: Any = None, weights: Any = None, returned: Static[bool] = False, *, keepdims: Static[bool] = False
) -> Any:
    a = asarray(a)
    if weights is None:
        result = mean(a, axis, keepdims=keepdims)
        scale = result._element(count_along(a, axis))
    else:
        factors = aligned_weights(asarray(weights), a, axis)
        dtype = common_type(a, factors) if kind_of(a) in "fc" else double_precision(common_type(a, factors))
        scale = total(factors, axis, dtype, keepdims=keepdims)
        if (scale == 0).any():
            raise ZeroDivisionError("Weights sum to zero, can't be normalized")
        result = total(cast(a, dtype) * factors, axis, keepdims=keepdims) / scale
    return (result, broadcast_to(scale, result.shape).copy()._or_scalar()) if returned else result


def aligned_weights(weights: Any, a: Any, axis: Any) -> Any:
    if weights.ndim == a.ndim and weights.shape == a.shape:
        return weights
    if axis is None:
        raise TypeError("Axis must be specified when shapes of a and weights differ.")
    if weights.ndim != 1 and isinstance(axis, tuple):
        static_error("weights for several axes must have the shape of the array")
    if weights.ndim != 1 or len(weights) != size_along(a, axis):
        raise ValueError("Shape of weights must be consistent with shape of a along specified axis.")
    return along(weights, axis, a)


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
    *,
    dtype: Static[Any] = None,
) -> Any:
    m = asarray(m)
    correction = (0.0 if bias else 1.0) if ddof is None else float(ddof)
    return _squeezed(asarray(_covariance(m, y, rowvar, correction, fweights, aweights), dtype), m, y)


def corrcoef(x: Any, y: Any = None, rowvar: bool = True, *, dtype: Static[Any] = None) -> Any:
    x = asarray(x)
    matrix = _covariance(x, y, rowvar, 1.0, None, None)
    deviations = sqrt(matrix.diagonal().real)
    matrix = matrix / deviations[:, None] / deviations
    clip(matrix.real, -1, 1, out=matrix.real)
    return _squeezed(asarray(matrix, dtype), x, y)._or_scalar()
