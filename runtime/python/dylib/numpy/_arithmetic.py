"""Elementwise functions that are not plain ufuncs."""

from dylib.intrinsics import Any, Static, inline, is_constant, static_failure
from dylib.math import pi

from . import _core, _elements, _primitives, _ufuncs
from ._axes import to_index
from ._conversion import asarray, no_tensor
from ._creation import zeros_like
from ._dtypes import finfo, iinfo
from ._elementwise import apply, cast, deliver, operand, strengthened
from ._ndarray import ndarray
from ._promotion import common_type, element_type, fractional, kind_of, promote, real_inexact, real_part_type
from ._scalars import bool_, float64, generic, int32, int64, uint64
from ._selecting import nonzero
from ._ufuncs import arctan2, copysign, isfinite, isinf, isnan, maximum, minimum, rint, signbit, sin, trunc

__split__ = True


@inline
def where(condition: Any, x: Any = None, y: Any = None, /) -> Any:
    if x is None and y is None:
        return nonzero(asarray(condition))
    if x is None or y is None:
        static_failure(ValueError, "either both or neither of x and y should be given")
    return asarray(_choose(operand(condition), operand(x), operand(y)))


@inline
def _choose(condition: Any, x: Any, y: Any) -> Any:
    dtype = promote(element_type(x), element_type(y))
    return apply(_primitives.where, cast(condition, bool_), cast(x, dtype), cast(y, dtype))


@inline
def clip(a: Any, a_min: Any = None, a_max: Any = None, out: Any = None, *, min: Any = None, max: Any = None) -> Any:
    low, high = min if a_min is None else a_min, max if a_max is None else a_max
    a = strengthened(no_tensor(a))
    if low is None and high is None:
        return deliver(a.copy(), out)
    low = None if low is None else _limit(operand(low), a._element, True)
    high = None if high is None else _limit(operand(high), a._element, False)
    dtype = common_type(a, False if low is None else low, False if high is None else high)
    raised = cast(a, dtype) if low is None else maximum(cast(a, dtype), low)
    return deliver(raised if high is None else minimum(raised, high), out)


@inline
def _limit(value: Any, dtype: Any, is_low: bool) -> Any:
    """A Python int beyond the range of the elements, on the side where it clips nothing, is no error."""
    if not isinstance(value, int) or dtype._kind not in "iu" or dtype is int64 or (dtype is uint64 and not is_low):
        return value
    return max(value, iinfo(dtype).min) if is_low else min(value, iinfo(dtype).max)


@inline
def around(a: Any, decimals: Any = 0, out: Any = None) -> Any:
    a = strengthened(no_tensor(a))
    if is_constant(decimals) and decimals == 0 and kind_of(a) in "fc":
        return deliver(rint(a), out)
    return deliver(_round_to(a, to_index(decimals)), out)


def _round_to(a: Any, decimals: int) -> Any:
    if kind_of(a) not in "fc":
        return a.copy() if decimals >= 0 else cast(_round_to(cast(a, float64), decimals), a._element)
    scale = 1.0
    for _ in range(min(abs(decimals), 309)):
        scale *= 10.0
    return apply(_round_element, a, real_part_type(a._element)(scale), bool_(decimals >= 0))


def _round_element(x: Any, scale: Any, is_fraction: Any) -> Any:
    if x._kind == "c":
        parts = _round_element(x.real, scale, is_fraction), _round_element(x.imag, scale, is_fraction)
        return _primitives.make_complex(type(x), *parts)
    return rint(x * scale) / scale if is_fraction else rint(x / scale) * scale


def quotient_and_remainder(x: Any, y: Any, /) -> Any:
    return _ufuncs.floor_divide(x, y), _ufuncs.remainder(x, y)


def modf(x: Any, /) -> Any:
    x = strengthened(x)
    x = cast(x, real_inexact(x._element))
    whole = trunc(x)
    return copysign(_choose(isinf(x), 0, x - whole), x), whole


def frexp(x: Any, /) -> Any:
    x = strengthened(x)
    x = cast(x, real_inexact(x._element))
    exponent = _choose(isfinite(x) & (x != 0), apply(_primitives.binary_exponent, x) + 1, int32(0))
    return ldexp(x, -exponent), exponent


def ldexp(x1: Any, x2: Any, /) -> Any:
    x = strengthened(x1)
    return apply(_primitives.ldexp, cast(x, real_inexact(x._element)), cast(operand(x2), int64))


@inline
def real(val: Any) -> Any:
    if isinstance(val, (list, tuple, ndarray)):
        a = asarray(val)
        return _core.complex_part(a, real_part_type(a._element), 0) if kind_of(a) == "c" else a
    return _elements.real(val) if isinstance(val, generic) else val.real


@inline
def imag(val: Any) -> Any:
    if isinstance(val, (list, tuple, ndarray)):
        a = asarray(val)
        return (
            _core.complex_part(a, real_part_type(a._element), 1)
            if kind_of(a) == "c"
            else _core.read_only(zeros_like(a))
        )
    return _elements.imag(val) if isinstance(val, generic) else val.imag


def angle(z: Any, deg: bool = False) -> Any:
    z = strengthened(z)
    radians = arctan2(z.imag, z.real)
    return radians * (180 / pi) if deg else radians


def sinc(x: Any) -> Any:
    turns = pi * strengthened(x)
    turns = _choose(turns != 0, turns, finfo(turns.dtype).eps)
    return sin(turns) / turns


def isposinf(x: Any) -> Any:
    return isinf(x) & ~signbit(x)


def isneginf(x: Any) -> Any:
    return isinf(x) & signbit(x)


@inline
def iscomplexobj(x: Any) -> bool:
    return kind_of(operand(x)) == "c"


@inline
def isrealobj(x: Any) -> bool:
    return not iscomplexobj(x)


def iscomplex(x: Any) -> Any:
    return strengthened(x).imag != 0


def isreal(x: Any) -> Any:
    return imag(x) == 0


def real_if_close(a: Any, tol: Any = 100) -> Any:
    a = asarray(a)
    if kind_of(a) == "c" and (abs(a.imag) < (finfo(a.dtype).eps * tol if tol > 1 else tol)).all():
        return a.real
    return a


def nan_to_num(x: Any, copy: bool = True, nan: Any = 0.0, posinf: Any = None, neginf: Any = None) -> Any:
    x = strengthened(x)
    if kind_of(x) not in "fc":
        return x.copy() if copy else x
    limits = finfo(x.dtype)
    part = limits.dtype.type
    substitutes = (
        part(nan),
        part(limits.max if posinf is None else posinf),
        part(limits.min if neginf is None else neginf),
    )
    result = apply(_finite_element, x, *substitutes)
    return deliver(result, x) if isinstance(x, ndarray) and not copy else result


def _finite_element(x: Any, nan: Any, high: Any, low: Any) -> Any:
    if x._kind == "c":
        parts = _finite_element(x.real, nan, high, low), _finite_element(x.imag, nan, high, low)
        return _primitives.make_complex(type(x), *parts)
    if isnan(x):
        return nan
    return (high if x > 0 else low) if isinf(x) else x


def isclose(a: Any, b: Any, rtol: Any = 1e-05, atol: Any = 1e-08, equal_nan: bool = False) -> Any:
    x, y = operand(a), operand(b)
    dtype = fractional(common_type(x, y))
    part = real_part_type(dtype)
    tolerances = cast(operand(rtol), part), cast(operand(atol), part)
    return apply(_is_close, cast(x, dtype), cast(y, dtype), *tolerances, bool_(equal_nan))


def _is_close(x: Any, y: Any, rtol: Any, atol: Any, equal_nan: Any) -> Any:
    return ((abs(x - y) <= atol + rtol * abs(y)) & isfinite(y)) | (x == y) | (equal_nan & isnan(x) & isnan(y))


def allclose(a: Any, b: Any, rtol: Any = 1e-05, atol: Any = 1e-08, equal_nan: bool = False) -> bool:
    return bool(isclose(a, b, rtol, atol, equal_nan).all())


def array_equal(a1: Any, a2: Any, equal_nan: Static[bool] = False) -> bool:
    a, b = asarray(a1), asarray(a2)
    if a.ndim != b.ndim or a.shape != b.shape:
        return False
    return bool(((a == b) | (isnan(a) & isnan(b)) if equal_nan else a == b).all())


def array_equiv(a1: Any, a2: Any) -> bool:
    try:
        return bool(_ufuncs.equal(a1, a2).all())
    except ValueError:
        return False


def copyto(dst: Any, src: Any, *, where: Any = None) -> None:
    source = operand(src)
    source = cast(source, promote(dst._element, element_type(source)))
    deliver(source if where is None else _choose(operand(where), source, dst), dst)
