"""What ufuncs do to single elements, where that depends on the dtype or takes more than one C++ call.

The operands are NumPy scalars of the dtype that the ufunc's rule chose.
"""

from dylib.intrinsics import Any, inline
from dylib.math import inf, pi

from . import _primitives as cpp
from ._scalars import bool_

_LOG_OF_2 = 0.6931471805599453


@inline
def unchanged(x: Any) -> Any:
    return x


@inline
def add(x: Any, y: Any) -> Any:
    return cpp.plus(x, y) if x._kind in "fc" else cpp.add(x, y)


@inline
def subtract(x: Any, y: Any) -> Any:
    return cpp.minus(x, y) if x._kind in "fc" else cpp.subtract(x, y)


@inline
def multiply(x: Any, y: Any) -> Any:
    return cpp.times(x, y) if x._kind == "f" else cpp.multiply(x, y)


@inline
def divide(x: Any, y: Any) -> Any:
    return cpp.over(x, y) if x._kind == "f" else cpp.divide(x, y)


@inline
def negative(x: Any) -> Any:
    return cpp.negated(x) if x._kind in "fc" else cpp.negative(x)


@inline
def square(x: Any) -> Any:
    return multiply(x, x)


@inline
def reciprocal(x: Any) -> Any:
    return type(x)._cast(1 / x)


@inline
def real(x: Any) -> Any:
    return cpp.real(x) if x._kind == "c" else x


@inline
def imag(x: Any) -> Any:
    return cpp.imag(x) if x._kind == "c" else type(x)(0)


@inline
def conjugate(x: Any) -> Any:
    return cpp.conj(x) if x._kind == "c" else x


@inline
def squared_magnitude(x: Any) -> Any:
    return square(real(x)) + square(imag(x)) if x._kind == "c" else square(x)


def sign(x: Any) -> Any:
    if x._kind == "c":
        return x if x == 0 else x / abs(x)
    return x if isnan(x) else type(x)(x > 0) - type(x)(x < 0)


def heaviside(x: Any, at_zero: Any) -> Any:
    if isnan(x):
        return x
    return at_zero if x == 0 else type(x)(x > 0)


def gcd(x: Any, y: Any) -> Any:
    while y != 0:
        x, y = y, cpp.fmod(x, y)
    return abs(x)


def lcm(x: Any, y: Any) -> Any:
    divisor = gcd(x, y)
    return divisor if divisor == 0 else abs(x) // divisor * abs(y)


# C++ widens the narrow integers before it combines their bits.


@inline
def bitwise_and(x: Any, y: Any) -> Any:
    if x._kind == "b":
        return cpp.both(x, y)
    return cpp.bit_and(x, y) if x._size >= 4 else cpp.narrow_and(x, y)


@inline
def bitwise_or(x: Any, y: Any) -> Any:
    if x._kind == "b":
        return cpp.either(x, y)
    return cpp.bit_or(x, y) if x._size >= 4 else cpp.narrow_or(x, y)


@inline
def bitwise_xor(x: Any, y: Any) -> Any:
    return cpp.bit_xor(x, y) if x._size >= 4 else cpp.narrow_xor(x, y)


@inline
def invert(x: Any) -> Any:
    return cpp.logical_not(x) if x._kind == "b" else cpp.complement(x)


# Only integers reach the comparisons with two different types.


@inline
def _is_plain(x: Any, y: Any) -> bool:
    return type(x) is type(y) and x._kind != "c"


@inline
def equal(x: Any, y: Any) -> Any:
    return cpp.equal(x, y) if type(x) is type(y) else cpp.mixed_equal(x, y)


@inline
def not_equal(x: Any, y: Any) -> Any:
    return cpp.not_equal(x, y) if type(x) is type(y) else cpp.logical_not(equal(x, y))


@inline
def less(x: Any, y: Any) -> Any:
    if _is_plain(x, y):
        return cpp.less(x, y)
    return cpp.complex_less(x, y) if x._kind == "c" else cpp.mixed_less(x, y)


@inline
def less_equal(x: Any, y: Any) -> Any:
    return cpp.less_equal(x, y) if _is_plain(x, y) else bitwise_or(less(x, y), equal(x, y))


@inline
def greater(x: Any, y: Any) -> Any:
    return cpp.greater(x, y) if _is_plain(x, y) else less(y, x)


@inline
def greater_equal(x: Any, y: Any) -> Any:
    return cpp.greater_equal(x, y) if _is_plain(x, y) else less_equal(y, x)


@inline
def sorts_before(x: Any, y: Any) -> bool:
    """The order of `sort`, in which NaN comes last."""
    return bool(x < y) or (y._kind in "fc" and bool(isnan(y)) and not isnan(x))


@inline
def fmax(x: Any, y: Any) -> Any:
    return cpp.where((x >= y) | isnan(y), x, y)


@inline
def fmin(x: Any, y: Any) -> Any:
    return cpp.where((x <= y) | isnan(y), x, y)


@inline
def isnan(x: Any) -> Any:
    return cpp.not_equal(x, x) if x._kind in "fc" else bool_(False)


@inline
def isinf(x: Any) -> Any:
    if x._kind == "c":
        return cpp.isinf(real(x)) | cpp.isinf(imag(x))
    return cpp.isinf(x) if x._kind == "f" else bool_(False)


@inline
def isfinite(x: Any) -> Any:
    return ~(isnan(x) | isinf(x))


@inline
def signbit(x: Any) -> Any:
    return cpp.signbit(x) if x._kind == "f" else x < 0


@inline
def floor(x: Any) -> Any:
    return cpp.floor(x) if x._kind == "f" else x


@inline
def ceil(x: Any) -> Any:
    return cpp.ceil(x) if x._kind == "f" else x


@inline
def trunc(x: Any) -> Any:
    return cpp.trunc(x) if x._kind == "f" else x


@inline
def rint(x: Any) -> Any:
    return cpp.make_complex(type(x), cpp.rint(real(x)), cpp.rint(imag(x))) if x._kind == "c" else cpp.rint(x)


@inline
def radians(x: Any) -> Any:
    return x * (type(x)(pi) / 180)


@inline
def degrees(x: Any) -> Any:
    return x * (180 / type(x)(pi))


def spacing(x: Any) -> Any:
    return x - x if isinf(x) else cpp.nextafter(x, type(x)(-inf if x < 0 else inf)) - x


def logaddexp(x: Any, y: Any) -> Any:
    # The difference of two equal infinities would be NaN.
    return x + _LOG_OF_2 if x == y else cpp.maximum(x, y) + cpp.log1p(cpp.exp(-abs(x - y)))


def logaddexp2(x: Any, y: Any) -> Any:
    return x + 1 if x == y else cpp.maximum(x, y) + cpp.log1p(cpp.exp2(-abs(x - y))) * (1 / _LOG_OF_2)
