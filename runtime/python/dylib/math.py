"""The math module."""

from dylib._iteration import Missing, map_tuple
from dylib.builtins.numbers import as_float
from dylib.intrinsics import (
    Any,
    Index,
    Real,
    consumes,
    inline,
    is_fixed_tuple,
    pure,
    reads,
    split,
    static_map,
)

__header__ = "dy/math.hpp"

pi = 3.141592653589793
tau = 6.283185307179586
e = 2.718281828459045
inf = 1e999
nan = float("nan")


@pure(
    "dy::math::sqrt($x)",
    raises="math domain",
    kind="domain",
    value="sqrt($x)",
    shortcuts={"not $x < 0.0": "dy::math::unchecked_sqrt($x)"},
)
def sqrt(x: Real, /) -> float: ...


@pure("dy::math::log2($x)", raises="math domain")
def log2(x: Real, /) -> float: ...


@pure("dy::math::log10($x)", raises="math domain")
def log10(x: Real, /) -> float: ...


@pure("dy::math::log1p($x)", raises="math domain")
def log1p(x: Real, /) -> float: ...


@pure("dy::math::sin($x)", raises="math domain")
def sin(x: Real, /) -> float: ...


@pure("dy::math::cos($x)", raises="math domain")
def cos(x: Real, /) -> float: ...


@pure("dy::math::tan($x)", raises="math domain")
def tan(x: Real, /) -> float: ...


@pure("dy::math::asin($x)", raises="math domain")
def asin(x: Real, /) -> float: ...


@pure("dy::math::acos($x)", raises="math domain")
def acos(x: Real, /) -> float: ...


@pure("dy::math::acosh($x)", raises="math domain")
def acosh(x: Real, /) -> float: ...


@pure("dy::math::atanh($x)", raises="math domain")
def atanh(x: Real, /) -> float: ...


@pure("dy::math::exp($x)", raises="math range")
def exp(x: Real, /) -> float: ...


@pure("dy::math::exp2($x)", raises="math range")
def exp2(x: Real, /) -> float: ...


@pure("dy::math::expm1($x)", raises="math range")
def expm1(x: Real, /) -> float: ...


@pure("dy::math::sinh($x)", raises="math range")
def sinh(x: Real, /) -> float: ...


@pure("dy::math::cosh($x)", raises="math range")
def cosh(x: Real, /) -> float: ...


@pure("dy::math::cbrt($x)")
def cbrt(x: Real, /) -> float: ...


@pure("dy::math::atan($x)")
def atan(x: Real, /) -> float: ...


@pure("dy::math::tanh($x)")
def tanh(x: Real, /) -> float: ...


@pure("dy::math::asinh($x)")
def asinh(x: Real, /) -> float: ...


@pure("dy::math::erf($x)")
def erf(x: Real, /) -> float: ...


@pure("dy::math::erfc($x)")
def erfc(x: Real, /) -> float: ...


@pure("dy::math::ulp($x)")
def ulp(x: Real, /) -> float: ...


@pure("dy::math::gamma($x)", raises="any")
def gamma(x: Real, /) -> float: ...


@pure("dy::math::lgamma($x)", raises="any")
def lgamma(x: Real, /) -> float: ...


@pure("dy::float_abs($x)")
def fabs(x: Real, /) -> float: ...


@pure("dy::math::isnan($x)")
def isnan(x: Real, /) -> bool: ...


@pure("dy::math::isinf($x)")
def isinf(x: Real, /) -> bool: ...


@pure("dy::math::isfinite($x)")
def isfinite(x: Real, /) -> bool: ...


@pure("dy::math::atan2($y, $x)")
def atan2(y: Real, x: Real, /) -> float: ...


@pure("dy::math::copysign($x, $y)")
def copysign(x: Real, y: Real, /) -> float: ...


@pure("dy::math::pow($x, $y)", raises="any")
def pow(x: Real, y: Real, /) -> float: ...


@pure("dy::math::fmod($x, $y)", raises="math domain")
def fmod(x: Real, y: Real, /) -> float: ...


@pure("dy::math::remainder($x, $y)", raises="math domain")
def remainder(x: Real, y: Real, /) -> float: ...


@pure("dy::math::frexp($x)")
def frexp(x: Real, /) -> tuple[float, int]: ...


@pure("dy::math::modf($x)")
def modf(x: Real, /) -> tuple[float, float]: ...


@pure("dy::math::ldexp($x, $i)", raises="math range")
def ldexp(x: Real, i: int, /) -> float: ...


@pure("dy::math::isqrt($n)", raises="any", ensures="0 <= result <= min($n, 2**32)")
def isqrt(n: Index, /) -> int: ...


@pure("dy::math::factorial($n)", raises="any")
def factorial(n: Index, /) -> int: ...


@pure("dy::math::comb($n, $k)", raises="any")
def comb(n: Index, k: Index, /) -> int: ...


@inline
def log(x: Any, base: Any = Missing, /) -> float:
    return _log(x) if base is Missing else _log(x) / _log(base)


@inline
def degrees(x: Any, /) -> float:
    return as_float(x) * (180.0 / pi)


@inline
def radians(x: Any, /) -> float:
    return as_float(x) * (pi / 180.0)


@inline
@split
def floor(x: Any, /) -> Any:
    return x.__floor__() if hasattr(x, "__floor__") else as_float(x).__floor__()


@inline
@split
def ceil(x: Any, /) -> Any:
    return x.__ceil__() if hasattr(x, "__ceil__") else as_float(x).__ceil__()


@inline
def trunc(x: Any, /) -> Any:
    return x.__trunc__()


@inline
def nextafter(x: Any, y: Any, /, *, steps: Any = None) -> float:
    return _nextafter(x, y, 1 if steps is None else steps)


@inline
def isclose(a: Any, b: Any, *, rel_tol: Any = 1e-09, abs_tol: Any = 0.0) -> bool:
    return _are_close(as_float(a), as_float(b), as_float(rel_tol), as_float(abs_tol))


@inline
def perm(n: Any, k: Any = None, /) -> int:
    return factorial(n) if k is None else _perm(n, k)


@inline
def gcd(*integers: Any) -> int:
    return _fold(_gcd, 0, integers)


@inline
def lcm(*integers: Any) -> int:
    return _fold(_lcm, 1, integers)


@inline
def hypot(*coordinates: Any) -> float:
    if is_fixed_tuple(coordinates):
        return _hypot(*map_tuple(as_float, coordinates))
    return _norm(_floats(coordinates))


def dist(p: Any, q: Any, /) -> float:
    first = p if is_fixed_tuple(p) else tuple(p)
    second = q if is_fixed_tuple(q) else tuple(q)
    if len(first) != len(second):
        raise ValueError("both points must have the same number of dimensions")
    if is_fixed_tuple(first) and is_fixed_tuple(second):
        return _hypot(*static_map(_difference, zip(first, second, strict=False)))
    return _norm(_floats(_difference(pair) for pair in zip(first, second, strict=False)))


@consumes("values")
def fsum(values: Any, /) -> float:
    return _fsum(_floats(values))


@consumes("iterable")
def prod(iterable: Any, /, *, start: Any = 1) -> Any:
    product = start
    for factor in iterable:
        product = product * factor
    return product


def sumprod(p: Any, q: Any, /) -> Any:
    """Pairs of ints are added exactly, and a run of floats after them in triple precision; the rest is plain."""
    first = list(p)
    second = list(q)
    if len(first) != len(second):
        raise ValueError("Inputs are not the same length")
    total = 0
    index = 0
    while index < len(first) and type(first[index]) is int and type(second[index]) is int:
        total = total + first[index] * second[index]
        index += 1
    left = _no_floats()
    right = _no_floats()
    while index < len(first) and _take_floats(left, right, first[index], second[index]):
        index += 1
    if left:
        total = total + _sumprod(left, right)
    for rest in range(index, len(first)):
        total = total + first[rest] * second[rest]
    return total


@consumes("values")
def _floats(values: Any) -> list[float]:
    result = _no_floats()
    for value in values:
        result.append(as_float(value))
    return result


@split
def _take_floats(left: list[float], right: list[float], a: Any, b: Any) -> bool:
    if (type(a) is float and _is_plain_number(b)) or (type(b) is float and _is_plain_number(a)):
        left.append(float(a))
        right.append(float(b))
        return True
    return False


@inline
def _is_plain_number(value: Any) -> bool:
    return type(value) is float or type(value) is int or type(value) is bool


@inline
def _difference(pair: tuple[Any, Any]) -> float:
    return as_float(pair[0]) - as_float(pair[1])


@inline
def _fold(combine: Any, neutral: int, integers: tuple[Any, ...]) -> int:
    if is_fixed_tuple(integers) and len(integers) == 2:
        return combine(integers[0], integers[1])
    result = neutral
    for integer in integers:
        result = combine(result, integer)
    return result


def _are_close(a: Any, b: Any, relative: float, absolute: float) -> bool:
    """cmath uses this too."""
    if relative < 0.0 or absolute < 0.0:
        raise ValueError("tolerances must be non-negative")
    if a == b:
        return True
    if isinf(a.real) or isinf(a.imag) or isinf(b.real) or isinf(b.imag):
        return False
    distance = abs(b - a)
    return distance <= relative * abs(b) or distance <= relative * abs(a) or distance <= absolute


@pure("dy::math::log($x)", raises="math domain")
def _log(x: Real, /) -> float: ...


@pure("dy::math::nextafter($x, $y, $steps)", raises="any")
def _nextafter(x: Real, y: Real, steps: Index, /) -> float: ...


@pure("dy::math::perm($n, $k)", raises="any")
def _perm(n: Index, k: Index, /) -> int: ...


@pure("dy::math::gcd($a, $b)", raises="overflow")
def _gcd(a: Index, b: Index, /) -> int: ...


@pure("dy::math::lcm($a, $b)", raises="overflow")
def _lcm(a: Index, b: Index, /) -> int: ...


@pure("$Result()")
def _no_floats() -> list[float]: ...


@pure("dy::math::hypot($coordinates)")
def _hypot(*coordinates: float) -> float: ...


@reads("dy::math::norm($point)")
def _norm(point: list[float]) -> float: ...


@reads("dy::math::fsum($values)", raises="any")
def _fsum(values: list[float]) -> float: ...


@reads("dy::math::sumprod($p, $q)")
def _sumprod(p: list[float], q: list[float]) -> float: ...
