"""The cmath module."""

from dylib import math as _math
from dylib._iteration import Missing
from dylib.builtins.numbers import as_float
from dylib.intrinsics import Any, Real, inline, pure, split

__header__ = "dy/cmath.hpp"

pi = _math.pi
tau = _math.tau
e = _math.e
inf = _math.inf
nan = _math.nan
infj = complex(0.0, inf)
nanj = complex(0.0, nan)


@inline
def sqrt(z: Any, /) -> complex:
    return _sqrt(_as_complex(z))


@inline
def exp(z: Any, /) -> complex:
    return _exp(_as_complex(z))


@inline
def log10(z: Any, /) -> complex:
    return _log10(_as_complex(z))


@inline
def sin(z: Any, /) -> complex:
    return _sin(_as_complex(z))


@inline
def cos(z: Any, /) -> complex:
    return _cos(_as_complex(z))


@inline
def tan(z: Any, /) -> complex:
    return _tan(_as_complex(z))


@inline
def sinh(z: Any, /) -> complex:
    return _sinh(_as_complex(z))


@inline
def cosh(z: Any, /) -> complex:
    return _cosh(_as_complex(z))


@inline
def tanh(z: Any, /) -> complex:
    return _tanh(_as_complex(z))


@inline
def asin(z: Any, /) -> complex:
    return _asin(_as_complex(z))


@inline
def acos(z: Any, /) -> complex:
    return _acos(_as_complex(z))


@inline
def atan(z: Any, /) -> complex:
    return _atan(_as_complex(z))


@inline
def asinh(z: Any, /) -> complex:
    return _asinh(_as_complex(z))


@inline
def acosh(z: Any, /) -> complex:
    return _acosh(_as_complex(z))


@inline
def atanh(z: Any, /) -> complex:
    return _atanh(_as_complex(z))


@inline
def log(z: Any, base: Any = Missing, /) -> complex:
    return _log(_as_complex(z)) if base is Missing else _log(_as_complex(z), _as_complex(base))


@inline
def phase(z: Any, /) -> float:
    number = _as_complex(z)
    return _math.atan2(number.imag, number.real)


@inline
def polar(z: Any, /) -> tuple[float, float]:
    number = _as_complex(z)
    return abs(number), phase(number)


@pure("dy::cmath::rect($r, $phi)", raises="any")
def rect(r: Real, phi: Real, /) -> complex: ...


@inline
def isnan(z: Any, /) -> bool:
    number = _as_complex(z)
    return _math.isnan(number.real) or _math.isnan(number.imag)


@inline
def isinf(z: Any, /) -> bool:
    number = _as_complex(z)
    return _math.isinf(number.real) or _math.isinf(number.imag)


@inline
def isfinite(z: Any, /) -> bool:
    number = _as_complex(z)
    return _math.isfinite(number.real) and _math.isfinite(number.imag)


@inline
def isclose(a: Any, b: Any, *, rel_tol: Any = 1e-09, abs_tol: Any = 0.0) -> bool:
    return _math._are_close(_as_complex(a), _as_complex(b), as_float(rel_tol), as_float(abs_tol))


@inline
@split
def _as_complex(value: Any) -> complex:
    return value.__complex__() if hasattr(value, "__complex__") else complex(as_float(value))


@pure("dy::cmath::log($arguments)", raises="any")
def _log(*arguments: complex) -> complex: ...


@pure("dy::cmath::sqrt($z)", raises="any")
def _sqrt(z: complex) -> complex: ...


@pure("dy::cmath::exp($z)", raises="any")
def _exp(z: complex) -> complex: ...


@pure("dy::cmath::log10($z)", raises="any")
def _log10(z: complex) -> complex: ...


@pure("dy::cmath::sin($z)", raises="any")
def _sin(z: complex) -> complex: ...


@pure("dy::cmath::cos($z)", raises="any")
def _cos(z: complex) -> complex: ...


@pure("dy::cmath::tan($z)", raises="any")
def _tan(z: complex) -> complex: ...


@pure("dy::cmath::sinh($z)", raises="any")
def _sinh(z: complex) -> complex: ...


@pure("dy::cmath::cosh($z)", raises="any")
def _cosh(z: complex) -> complex: ...


@pure("dy::cmath::tanh($z)", raises="any")
def _tanh(z: complex) -> complex: ...


@pure("dy::cmath::asin($z)", raises="any")
def _asin(z: complex) -> complex: ...


@pure("dy::cmath::acos($z)", raises="any")
def _acos(z: complex) -> complex: ...


@pure("dy::cmath::atan($z)", raises="any")
def _atan(z: complex) -> complex: ...


@pure("dy::cmath::asinh($z)", raises="any")
def _asinh(z: complex) -> complex: ...


@pure("dy::cmath::acosh($z)", raises="any")
def _acosh(z: complex) -> complex: ...


@pure("dy::cmath::atanh($z)", raises="any")
def _atanh(z: complex) -> complex: ...
