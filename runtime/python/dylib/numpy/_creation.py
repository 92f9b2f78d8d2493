"""New arrays: filled, counting and triangular."""

from dylib.intrinsics import Any, Static, displays, inline, static_failure
from dylib.math import ceil

from . import _core
from ._arithmetic import where
from ._axes import allocate, flattened, for_shape, to_index
from ._conversion import _is_fortran_order, as_own_array, asarray, no_tensor
from ._elementwise import cast, operand, strengthened
from ._promotion import common_type, double_precision, element_type, fractional, promote, scalar_class, strong
from ._scalars import bool_, int64
from ._ufuncs import floor, log10, power, sign

__split__ = True


@inline
def _new(sizes: Any, make: Any, dtype: Any, order: str) -> Any:
    if order == "F":
        return make(dtype, len(sizes), *sizes[::-1]).T
    if order != "C":
        raise ValueError("only 'C' or 'F' order is permitted")
    return make(dtype, len(sizes), *sizes)


@inline
@displays("shape")
def empty(shape: Any, dtype: Any = None, order: str = "C") -> Any:
    return for_shape(_new, shape, _core.empty, scalar_class(dtype), order)


@inline
@displays("shape")
def zeros(shape: Any, dtype: Any = None, order: str = "C") -> Any:
    return for_shape(_new, shape, _core.zeros, scalar_class(dtype), order)


@displays("shape")
def ones(shape: Any, dtype: Static[Any] = None, order: Static[str] = "C") -> Any:
    return full(shape, True, scalar_class(dtype), order)


@displays("shape")
def full(shape: Any, fill_value: Any, dtype: Static[Any] = None, order: Static[str] = "C") -> Any:
    value = operand(fill_value)
    return _filled(empty(shape, scalar_class(dtype, strong(element_type(value))), order), value)


@inline
def _filled(a: Any, value: Any) -> Any:
    """Only a Python int is checked against the range of the dtype."""
    _core.copy_into(a, cast(value if element_type(value) is int else strengthened(value), a._element))
    return a


@displays("shape")
def empty_like(prototype: Any, dtype: Static[Any] = None, order: Static[str] = "K", *, shape: Any = None) -> Any:
    model = asarray(prototype)
    element = scalar_class(dtype, model._element)
    if shape is None and order == "K":
        return _core.empty_like(element, model)
    is_fortran = _is_fortran_order(model, "A" if order == "K" else order)
    return empty(model.shape if shape is None else shape, element, "F" if is_fortran else "C")


@displays("shape")
def full_like(
    a: Any, fill_value: Any, dtype: Static[Any] = None, order: Static[str] = "K", *, shape: Any = None
) -> Any:
    return _filled(empty_like(a, dtype, order, shape=shape), operand(fill_value))


@displays("shape")
def zeros_like(a: Any, dtype: Static[Any] = None, order: Static[str] = "K", *, shape: Any = None) -> Any:
    return full_like(a, False, dtype, order, shape=shape)


@displays("shape")
def ones_like(a: Any, dtype: Static[Any] = None, order: Static[str] = "K", *, shape: Any = None) -> Any:
    return full_like(a, True, dtype, order, shape=shape)


def arange(start: Any = None, stop: Any = None, step: Any = None, dtype: Static[Any] = None) -> Any:
    first = 0 if start is None or stop is None else start
    return _count_up(
        operand(first), operand(start if stop is None else stop), 1 if step is None else operand(step), dtype
    )


def _count_up(start: Any, stop: Any, step: Any, dtype: Static[Any]) -> Any:
    natural = promote(common_type(start, stop, step), int64)
    if step == 0:
        raise ZeroDivisionError("division by zero")
    if natural is int64:
        count = len(range(int(start), int(stop), int(step)))
    else:
        count = max(ceil((float(stop) - float(start)) / float(step)), 0)
    result = allocate(scalar_class(dtype, natural), (count,))
    if count > 0:
        result[0] = start
    if count > 1:
        # The step is what the first two elements make of it, so it is rounded as they are.
        result[1] = start + step
        first, delta = result[0], result[1] - result[0]
        for index in range(2, count):
            result[index] = first + result._element._cast(index) * delta
    return result


def linspace(
    start: Any,
    stop: Any,
    num: Any = 50,
    endpoint: bool = True,
    retstep: Static[bool] = False,
    dtype: Static[Any] = None,
    axis: Any = 0,
) -> Any:
    count = to_index(num)
    if count < 0:
        raise ValueError(f"Number of samples, {count}, must be non-negative.")
    element = fractional(common_type(operand(no_tensor(start)), operand(no_tensor(stop))))
    first, last = cast(operand(start), element), cast(operand(stop), element)
    span = last - first
    intervals = count - 1 if endpoint else count
    step = span / intervals if intervals > 0 else span * float("nan")
    increment = step if intervals > 0 else span
    result = allocate(element, (count, *span.shape))
    for index in range(count):
        result[index] = index * increment + first
    if endpoint and count > 1:
        result[-1] = last
    result = _core.move_axes(result, 0, to_index(axis))
    target = scalar_class(dtype, element)
    samples = cast(floor(result) if target._kind in "iu" else result, target)
    return (samples, step) if retstep else samples


def logspace(
    start: Any, stop: Any, num: Any = 50, endpoint: bool = True, base: Any = 10.0, dtype: Static[Any] = None
) -> Any:
    return asarray(power(base, linspace(start, stop, num, endpoint)), dtype)


def geomspace(start: Any, stop: Any, num: Any = 50, endpoint: bool = True, dtype: Static[Any] = None) -> Any:
    first, last = asarray(start), asarray(stop)
    if not (first.all() and last.all()):
        raise ValueError("Geometric sequence cannot include zero")
    direction = sign(cast(first, double_precision(common_type(first, last))))
    result = logspace(log10(first / direction), log10(last / direction), num, endpoint) * direction
    if len(result) > 0:
        result[0] = first
    if len(result) > 1 and endpoint:
        result[-1] = last
    return asarray(result, dtype)


def eye(N: Any, M: Any = None, k: Any = 0, dtype: Static[Any] = None, order: Static[str] = "C") -> Any:
    result = zeros((N, N if M is None else M), dtype, order)
    _core.diagonal(result, k, 0, 1).fill(True)
    return result


def identity(n: Any, dtype: Static[Any] = None) -> Any:
    return eye(n, dtype=dtype)


def diag(v: Any, k: Any = 0) -> Any:
    v = asarray(v)
    if v.ndim == 2:
        return v.diagonal(k)
    if v.ndim != 1:
        static_failure(ValueError, "Input must be 1- or 2-d.")
    size = len(v) + abs(k)
    result = zeros((size, size), v._element)
    _core.copy_into(_core.diagonal(result, k, 0, 1), v)
    return result


def diagflat(v: Any, k: Any = 0) -> Any:
    return diag(flattened(as_own_array(v)), k)


def tri(N: Any, M: Any = None, k: Any = 0, dtype: Static[Any] = None) -> Any:
    result = zeros((N, N if M is None else M), dtype)
    for index, row in enumerate(result):
        row[: max(index + to_index(k) + 1, 0)] = True
    return result


def tril(m: Any, k: Any = 0) -> Any:
    m = asarray(m)
    return where(tri(*m.shape[-2:], k=k, dtype=bool_), m, False)


def triu(m: Any, k: Any = 0) -> Any:
    m = asarray(m)
    return where(tri(*m.shape[-2:], k=k - 1, dtype=bool_), False, m)


def vander(x: Any, N: Any = None, increasing: bool = False) -> Any:
    x = asarray(x)
    columns = len(x) if N is None else to_index(N)
    result = ones((len(x), columns), promote(x._element, int64))
    rising = result if increasing else result[:, ::-1]
    for column in range(1, columns):
        rising[:, column] = rising[:, column - 1] * x
    return result
