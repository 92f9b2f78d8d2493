"""Reductions that leave NaN out. Most pass their other arguments on to the function without `nan`."""

from dylib.intrinsics import Any, Static, inline
from dylib.math import inf, nan

from ._arithmetic import where as choose
from ._conversion import asarray
from ._elements import squared_magnitude
from ._elementwise import apply, cast, deliver, operand
from ._promotion import fractional, kind_of, scalar_class
from ._quantiles import medians, quantiles
from ._reductions import amax, amin, argmax, argmin, prod, total
from ._scans import cumprod, cumsum
from ._statistics import var
from ._ufuncs import isnan, sqrt

__split__ = True


@inline
def _replaced(a: Any, value: float) -> Any:
    a = asarray(a)
    return choose(isnan(a), value, a) if kind_of(a) in "fc" else a


def _present(a: Any, axis: Any, keepdims: Static[bool], where: Any = None) -> Any:
    return total(~isnan(a), axis, keepdims=keepdims, where=where)


@inline
def _unless(is_missing: Any, result: Any) -> Any:
    return choose(is_missing, nan, result)._or_scalar() if kind_of(result) in "fc" else result


@inline
def nansum(a: Any, *args: Any, **kwargs: Any) -> Any:
    return total(_replaced(a, 0.0), *args, **kwargs)


@inline
def nanprod(a: Any, *args: Any, **kwargs: Any) -> Any:
    return prod(_replaced(a, 1.0), *args, **kwargs)


@inline
def nancumsum(a: Any, *args: Any, **kwargs: Any) -> Any:
    return cumsum(_replaced(a, 0.0), *args, **kwargs)


@inline
def nancumprod(a: Any, *args: Any, **kwargs: Any) -> Any:
    return cumprod(_replaced(a, 1.0), *args, **kwargs)


def _extreme(function: Any, worst: float, a: Any, axis: Any, keepdims: Static[bool], initial: Any, where: Any) -> Any:
    result = function(_replaced(a, worst), axis, None, keepdims, initial, where)
    return _unless(_present(a, axis, keepdims) == 0, result) if initial is None else result


def nanmax(
    a: Any, axis: Any = None, out: Any = None, keepdims: Static[bool] = False, initial: Any = None, where: Any = None
) -> Any:
    return deliver(_extreme(amax, -inf, a, axis, keepdims, initial, where), out)


def nanmin(
    a: Any, axis: Any = None, out: Any = None, keepdims: Static[bool] = False, initial: Any = None, where: Any = None
) -> Any:
    return deliver(_extreme(amin, inf, a, axis, keepdims, initial, where), out)


def _require_numbers(a: Any, axis: Any) -> None:
    if (_present(a, axis, False) == 0).any():
        raise ValueError("All-NaN slice encountered")


def nanargmax(a: Any, axis: Any = None, out: Any = None, *, keepdims: Static[bool] = False) -> Any:
    _require_numbers(a, axis)
    return argmax(_replaced(a, -inf), axis, out, keepdims=keepdims)


def nanargmin(a: Any, axis: Any = None, out: Any = None, *, keepdims: Static[bool] = False) -> Any:
    _require_numbers(a, axis)
    return argmin(_replaced(a, inf), axis, out, keepdims=keepdims)


def nanmean(
    a: Any,
    axis: Any = None,
    dtype: Static[Any] = None,
    out: Any = None,
    keepdims: Static[bool] = False,
    *,
    where: Any = None,
) -> Any:
    element = scalar_class(dtype, fractional(asarray(a)._element))
    sums = nansum(a, axis, element, keepdims=keepdims, where=where)
    return deliver(cast(sums / _present(a, axis, keepdims, where), element), out)


def nanvar(
    a: Any,
    axis: Any = None,
    dtype: Static[Any] = None,
    out: Any = None,
    ddof: Any = 0,
    keepdims: Static[bool] = False,
    *,
    where: Any = None,
) -> Any:
    a = asarray(a)
    if kind_of(a) not in "fc":
        return var(a, axis, dtype, out, ddof, keepdims, where=where)
    deviations = choose(isnan(a), False, cast(a - nanmean(a, axis, dtype, keepdims=True, where=where), a._element))
    squares = total(apply(squared_magnitude, deviations), axis, dtype, keepdims=keepdims, where=where)
    freedom = _present(a, axis, keepdims, where) - ddof
    return deliver(_unless(freedom <= 0, cast(squares / freedom, squares._element)), out)


@inline
def nanstd(a: Any, axis: Any = None, dtype: Any = None, out: Any = None, *args: Any, **kwargs: Any) -> Any:
    return deliver(sqrt(nanvar(a, axis, dtype, None, *args, **kwargs)), out)


def nanmedian(
    a: Any, axis: Any = None, out: Any = None, overwrite_input: bool = False, keepdims: Static[bool] = False
) -> Any:
    return deliver(medians(asarray(a), axis, keepdims, True), out)


@inline
def nanquantile(a: Any, q: Any, *args: Any, **kwargs: Any) -> Any:
    return quantiles(True, a, q, *args, **kwargs)


@inline
def nanpercentile(a: Any, q: Any, *args: Any, **kwargs: Any) -> Any:
    return quantiles(True, a, operand(q) / 100, *args, **kwargs)
