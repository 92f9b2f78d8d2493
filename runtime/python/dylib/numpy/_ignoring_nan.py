"""Reductions that leave NaN out."""

from dylib.intrinsics import Any, Static, inline
from dylib.math import inf

from ._arithmetic import where
from ._conversion import asarray
from ._elements import squared_magnitude
from ._elementwise import apply, cast, operand
from ._promotion import fractional, kind_of
from ._reductions import amax, amin, argmax, argmin, prod, total
from ._scans import cumprod, cumsum
from ._statistics import medians, quantiles
from ._ufuncs import isnan, sqrt

__split__ = True


@inline
def _replaced(a: Any, value: float) -> Any:
    a = asarray(a)
    return where(isnan(a), value, a) if kind_of(a) in "fc" else a


def _present(a: Any, axis: Any, keepdims: Static[bool]) -> Any:
    return total(~isnan(a), axis, keepdims=keepdims)


@inline
def _unless(is_missing: Any, result: Any) -> Any:
    return where(is_missing, float("nan"), result)._or_scalar() if kind_of(result) in "fc" else result


def nansum(a: Any, axis: Any = None, dtype: Static[Any] = None, *, keepdims: Static[bool] = False) -> Any:
    return total(_replaced(a, 0.0), axis, dtype, keepdims=keepdims)


def nanprod(a: Any, axis: Any = None, dtype: Static[Any] = None, *, keepdims: Static[bool] = False) -> Any:
    return prod(_replaced(a, 1.0), axis, dtype, keepdims=keepdims)


def nancumsum(a: Any, axis: Any = None, dtype: Static[Any] = None) -> Any:
    return cumsum(_replaced(a, 0.0), axis, dtype)


def nancumprod(a: Any, axis: Any = None, dtype: Static[Any] = None) -> Any:
    return cumprod(_replaced(a, 1.0), axis, dtype)


def nanmax(a: Any, axis: Any = None, *, keepdims: Static[bool] = False) -> Any:
    return _unless(_present(a, axis, keepdims) == 0, amax(_replaced(a, -inf), axis, keepdims=keepdims))


def nanmin(a: Any, axis: Any = None, *, keepdims: Static[bool] = False) -> Any:
    return _unless(_present(a, axis, keepdims) == 0, amin(_replaced(a, inf), axis, keepdims=keepdims))


def _require_numbers(a: Any, axis: Any) -> None:
    if (_present(a, axis, False) == 0).any():
        raise ValueError("All-NaN slice encountered")


def nanargmax(a: Any, axis: Any = None, *, keepdims: Static[bool] = False) -> Any:
    _require_numbers(a, axis)
    return argmax(_replaced(a, -inf), axis, keepdims=keepdims)


def nanargmin(a: Any, axis: Any = None, *, keepdims: Static[bool] = False) -> Any:
    _require_numbers(a, axis)
    return argmin(_replaced(a, inf), axis, keepdims=keepdims)


def nanmean(a: Any, axis: Any = None, *, keepdims: Static[bool] = False) -> Any:
    dtype = fractional(asarray(a)._element)
    return cast(nansum(a, axis, dtype, keepdims=keepdims) / _present(a, axis, keepdims), dtype)


def nanvar(a: Any, axis: Any = None, *, ddof: Any = 0, keepdims: Static[bool] = False) -> Any:
    deviations = where(isnan(a), False, a - nanmean(a, axis, keepdims=True))
    squares = total(apply(squared_magnitude, deviations), axis, keepdims=keepdims)
    freedom = _present(a, axis, keepdims) - ddof
    return _unless(freedom <= 0, cast(squares / freedom, squares._element))


def nanstd(a: Any, axis: Any = None, *, ddof: Any = 0, keepdims: Static[bool] = False) -> Any:
    return sqrt(nanvar(a, axis, ddof=ddof, keepdims=keepdims))


def nanmedian(a: Any, axis: Any = None, *, keepdims: Static[bool] = False) -> Any:
    return medians(asarray(a), axis, keepdims, True)


@inline
def nanquantile(a: Any, q: Any, axis: Any = None, *, method: str = "linear", keepdims: bool = False) -> Any:
    return quantiles(a, q, axis, method, keepdims, True)


@inline
def nanpercentile(a: Any, q: Any, axis: Any = None, *, method: str = "linear", keepdims: bool = False) -> Any:
    return quantiles(a, operand(q) / 100, axis, method, keepdims, True)
