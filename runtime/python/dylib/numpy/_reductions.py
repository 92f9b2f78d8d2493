"""Sums, extremes and their relatives. They are inlined, so that the expression they reduce is never stored."""

from dylib.intrinsics import Any, Static, inline, native, reads, static_failure, unrolled

from . import _core
from ._arithmetic import where as choose
from ._axes import (
    allocate,
    any_ints,
    as_rows,
    count_along,
    fixed_ints,
    flattened,
    from_row_results,
    is_fixed,
    reshaped,
    to_index,
)
from ._conversion import as_own_array, asarray
from ._elementwise import cast, deliver, identity_kernel
from ._ndarray import ndarray
from ._promotion import accumulator, fractional, scalar_class
from ._scalars import bool_, int64
from ._shapes import broadcast_to
from ._ufuncs import isnan, maximum, minimum

__header__ = "dy/array.hpp"
__split__ = True


@native("dy::by::sum")
class _Sum:
    pass


@native("dy::by::product")
class _Product:
    pass


@native("dy::by::max")
class _Max:
    pass


@native("dy::by::min")
class _Min:
    pass


@native("dy::by::mean")
class _Mean:
    pass


@reads("dy::reduce<$By, $T>($function, $inputs)", raises="array", fusion="consumer")
def _reduce_all[By, T](operation: type[By], dtype: type[T], function: Any, *inputs: Any) -> T: ...


@reads(
    "dy::reduce_along<$By, $Result>($axes, $function, $inputs)",
    raises="array",
    plain="$axes",
    fusion="consumer",
    shape="reduce(broadcast($inputs), $axes)",
)
def _reduce_along[By, T, N](
    operation: type[By], dtype: type[T], rank: Static[N], axes: Any, function: Any, *inputs: Any
) -> ndarray[T, N]: ...


@inline
def _reduce(operation: Any, a: Any, axis: Any, keepdims: bool) -> Any:
    if axis is None or a.ndim == 0:
        result = _reduce_all(operation, a._element, identity_kernel(a), a)
        return reshaped(asarray(result), (1,) * a.ndim)._or_scalar() if keepdims else result
    if isinstance(axis, tuple) and not is_fixed(axis):
        return _reduce_over_some(operation, a, axis, keepdims)
    count = len(fixed_ints(axis))
    if count > a.ndim:
        static_failure(ValueError, f"too many axes for an array of dimension {a.ndim}")
    axes = fixed_ints(axis) if isinstance(axis, tuple) else to_index(axis)
    if keepdims:
        return _reduce_along(operation, a._element, a.ndim, axes, identity_kernel(a), a)
    return _reduce_along(operation, a._element, a.ndim - count, axes, identity_kernel(a), a)._or_scalar()


def _reduce_over_some(operation: Any, a: Any, axis: Any, keepdims: Static[bool]) -> Any:
    """For axes whose number is not known. Unless they are kept, the result is a union of ranks."""
    result = _reduce_along(operation, a._element, a.ndim, any_ints(axis), identity_kernel(a), a)
    if keepdims:
        return result
    for rank in unrolled(range(a.ndim)):
        if a.ndim - len(axis) == rank:
            return _core.squeeze(result, rank, any_ints(axis))._or_scalar()
    return result


@inline
def _terms(a: Any, dtype: Any, where: Any, neutral: bool) -> Any:
    a = asarray(a)
    terms = cast(a, scalar_class(dtype, accumulator(a._element)))
    return terms if where is None else choose(where, terms, neutral)


@inline
def total(
    a: Any,
    axis: Any = None,
    dtype: Any = None,
    out: Any = None,
    keepdims: bool = False,
    initial: Any = None,
    where: Any = None,
) -> Any:
    result = _reduce(_Sum, _terms(a, dtype, where, False), axis, keepdims)
    return deliver(result if initial is None else result + result._element(initial), out)


@inline
def prod(
    a: Any,
    axis: Any = None,
    dtype: Any = None,
    out: Any = None,
    keepdims: bool = False,
    initial: Any = None,
    where: Any = None,
) -> Any:
    result = _reduce(_Product, _terms(a, dtype, where, True), axis, keepdims)
    return deliver(result if initial is None else result * result._element(initial), out)


@inline
def any_true(a: Any, axis: Any = None, out: Any = None, keepdims: bool = False, *, where: Any = None) -> Any:
    return total(a, axis, bool_, out, keepdims, None, where)


@inline
def all_true(a: Any, axis: Any = None, out: Any = None, keepdims: bool = False, *, where: Any = None) -> Any:
    return prod(a, axis, bool_, out, keepdims, None, where)


@inline
def count_nonzero(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    return total(asarray(a, bool_), axis, keepdims=keepdims)


@inline
def mean(
    a: Any, axis: Any = None, dtype: Any = None, out: Any = None, keepdims: bool = False, *, where: Any = None
) -> Any:
    a = asarray(a)
    terms = cast(a, scalar_class(dtype, fractional(a._element)))
    if where is None:
        return deliver(_reduce(_Mean, terms, axis, keepdims), out)
    count = total(broadcast_to(where, a.shape), axis, keepdims=keepdims)
    return deliver(cast(total(terms, axis, keepdims=keepdims, where=where) / count, terms._element), out)


@inline
def _extreme(operation: Any, ufunc: Any, a: Any, axis: Any, keepdims: bool, initial: Any, where: Any) -> Any:
    if initial is None:
        if where is not None:
            static_failure(ValueError, "this reduction has no identity, so where= needs initial=")
        return _reduce(operation, a, axis, keepdims)
    start = a._element(initial)
    if count_along(a, axis) == 0:
        return _reduce(_Sum, a, axis, keepdims) + start
    return ufunc(_reduce(operation, a if where is None else choose(where, a, start), axis, keepdims), start)


@inline
def amax(
    a: Any, axis: Any = None, out: Any = None, keepdims: bool = False, initial: Any = None, where: Any = None
) -> Any:
    return deliver(_extreme(_Max, maximum, asarray(a), axis, keepdims, initial, where), out)


@inline
def amin(
    a: Any, axis: Any = None, out: Any = None, keepdims: bool = False, initial: Any = None, where: Any = None
) -> Any:
    return deliver(_extreme(_Min, minimum, asarray(a), axis, keepdims, initial, where), out)


def ptp(a: Any, axis: Any = None, out: Any = None, keepdims: Static[bool] = False) -> Any:
    a = as_own_array(a)
    return deliver(amax(a, axis, keepdims=keepdims) - amin(a, axis, keepdims=keepdims), out)


def _extreme_position(values: Any, largest: Static[bool]) -> int:
    """The first extreme of a vector. NaN beats every number."""
    if len(values) == 0:
        raise ValueError(f"attempt to get {'argmax' if largest else 'argmin'} of an empty sequence")
    best, position = values[0], 0
    for index in range(1, len(values)):
        value = values[index]
        if not (value <= best if largest else value >= best):
            if isnan(best):
                break
            best, position = value, index
    return position


@inline
def _extreme_positions(a: Any, axis: Any, keepdims: bool, largest: bool) -> Any:
    if a.ndim == 0 or (axis is None and not keepdims):
        return int64(_extreme_position(flattened(a), largest))
    rows, outer = as_rows(a, axis)
    if rows.shape[1] == 0:
        _extreme_position(flattened(rows), largest)  # It raises, even if there are no rows.
    positions = allocate(int64, (len(rows),))
    for index, row in enumerate(rows):
        positions[index] = _extreme_position(row, largest)
    return from_row_results(positions, outer, a, axis, keepdims)


def argmax(a: Any, axis: Any = None, out: Any = None, *, keepdims: Static[bool] = False) -> Any:
    if hasattr(a, "__array_wrap__"):
        return a.__array_wrap__(argmax(asarray(a), axis, out, keepdims=keepdims))
    return deliver(_extreme_positions(asarray(a), axis, keepdims, True), out)


def argmin(a: Any, axis: Any = None, out: Any = None, *, keepdims: Static[bool] = False) -> Any:
    if hasattr(a, "__array_wrap__"):
        return a.__array_wrap__(argmin(asarray(a), axis, out, keepdims=keepdims))
    return deliver(_extreme_positions(asarray(a), axis, keepdims, False), out)
