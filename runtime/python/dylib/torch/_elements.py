"""What torch does to single elements, where NumPy has no such function or has another rule."""

from dylib import math
from dylib.intrinsics import Any, inline, pure
from dylib.numpy import _elements as numpy
from dylib.numpy import _primitives as cpp

__header__ = "dy/torch.hpp"


@pure("dy::torch::divisor($value)", raises="tensor")
def _divisor[T](value: T) -> T: ...


@pure("dy::torch::trunc_divide($x, $y)", raises="tensor")
def _trunc_divide[T](x: T, y: T) -> T: ...


@pure("dy::torch::power($x, $y)")
def _integer_power[T](x: T, y: T) -> T: ...


@pure("dy::np::erf($x)", vector_call="True")
def erf[T](x: T) -> T: ...


@pure("std::erfc($x)")
def erfc[T](x: T) -> T: ...


@pure("std::lgamma($x)")
def lgamma[T](x: T) -> T: ...


@inline
def _checked(y: Any) -> Any:
    return y if y._kind == "f" else _divisor(y)


@inline
def floor_divide(x: Any, y: Any) -> Any:
    return cpp.floor_divide(x, _checked(y))


@inline
def trunc_divide(x: Any, y: Any) -> Any:
    return cpp.trunc(cpp.over(x, y)) if x._kind == "f" else _trunc_divide(x, y)


@inline
def remainder(x: Any, y: Any) -> Any:
    if x._kind != "f":
        return cpp.remainder(x, _divisor(y))
    rest = cpp.fmod(x, y)  # A zero keeps the sign of the dividend.
    return cpp.where(rest == 0, rest, cpp.remainder(x, y))


@inline
def fmod(x: Any, y: Any) -> Any:
    return cpp.fmod(x, _checked(y))


@inline
def power(x: Any, y: Any) -> Any:
    return cpp.power(x, y) if x._kind in "fc" else _integer_power(x, y)


@inline
def cube(x: Any) -> Any:
    return numpy.multiply(numpy.square(x), x)


@inline
def reciprocal(x: Any) -> Any:
    return numpy.divide(type(x)._cast(1), x)


@inline
def rsqrt(x: Any) -> Any:
    return reciprocal(cpp.sqrt(x))


@inline
def sigmoid(x: Any) -> Any:
    return reciprocal(cpp.plus(type(x)._cast(1), cpp.exp(cpp.negated(x))))


@inline
def relu(x: Any) -> Any:
    return at_least(x, type(x)._cast(0))


@inline
def at_least(x: Any, low: Any) -> Any:
    return cpp.maximum(low, x)


@inline
def at_most(x: Any, high: Any) -> Any:
    return cpp.minimum(high, x)


@inline
def rounded(x: Any) -> Any:
    return cpp.rint(x) if x._kind == "f" else x


@inline
def fraction(x: Any) -> Any:
    return cpp.minus(x, cpp.trunc(x))


def sign(x: Any) -> Any:
    """Zero for NaN."""
    return x if x._kind == "b" else type(x)(x > 0) - type(x)(x < 0)


def direction(x: Any) -> Any:
    return numpy.sign(x) if x._kind == "c" else sign(x)


def angle(x: Any) -> Any:
    if x._kind == "c":
        return cpp.atan2(numpy.imag(x), numpy.real(x))
    return x if numpy.isnan(x) else type(x)(math.pi if x < 0 else 0)


def sinc(x: Any) -> Any:
    return type(x)(1) if x == 0 else cpp.sin(x * math.pi) / (x * math.pi)


def xlogy(x: Any, y: Any) -> Any:
    return type(x)(0) if x == 0 and not numpy.isnan(y) else x * cpp.log(y)


def lerp(start: Any, end: Any, weight: Any) -> Any:
    """From the nearer end, so that both ends are exact."""
    return start + weight * (end - start) if abs(weight) < 0.5 else end - (end - start) * (1 - weight)


def erfinv(y: Any) -> Any:
    size = abs(float(y))
    if not size < 1:
        return y * math.inf if size == 1 else type(y)(math.nan)
    # Newton's method on a concave function climbs to the root from below, and this first guess is below it.
    x = math.sqrt(-math.log1p(-size * size) * math.pi / 4)
    for _ in range(40):
        shortfall = size - math.erf(x) if size < 0.5 else math.erfc(x) - (1 - size)
        step = shortfall * math.sqrt(math.pi) / 2 * math.exp(x * x)
        x += step
        if step <= 1e-16 * x:
            break
    return type(y)(math.copysign(x, y))
