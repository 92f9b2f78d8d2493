"""complex."""

from dylib._iteration import Missing
from dylib.intrinsics import Any, inline, native, overload, pure, split, static_failure

__header__ = "dy/complex.hpp"


@native("std::complex<double>", name="complex")
class Complex:
    @inline
    @split
    def __new__(cls, real: Any = 0.0, imag: Any = Missing) -> complex:
        if isinstance(real, str):
            if imag is not Missing:
                return static_failure(TypeError, "complex() can't take second arg if first is a string")
            return _parse(real)
        if hasattr(real, "__complex__"):
            first = real.__complex__()
            if imag is Missing:
                return first
            if isinstance(imag, complex):
                return _from_parts(first.real - imag.imag, imag.real + first.imag)
            return _from_parts(first.real, _part(imag) + first.imag)
        if imag is Missing:
            return _from_parts(_part(real), 0.0)
        if isinstance(imag, complex):
            return _from_parts(_part(real) - imag.imag, imag.real)
        return _from_parts(_part(real), _part(imag))

    @overload
    @inline
    def __add__(self, other: int | float | complex, /) -> complex:
        return _add(self, complex(other))

    @overload
    @inline
    def __radd__(self, other: int | float | complex, /) -> complex:
        return _add(complex(other), self)

    @overload
    @inline
    def __sub__(self, other: int | float | complex, /) -> complex:
        return _subtract(self, complex(other))

    @overload
    @inline
    def __rsub__(self, other: int | float | complex, /) -> complex:
        return _subtract(complex(other), self)

    @overload
    @inline
    def __mul__(self, other: int | float | complex, /) -> complex:
        return _multiply(self, complex(other))

    @overload
    @inline
    def __rmul__(self, other: int | float | complex, /) -> complex:
        return _multiply(complex(other), self)

    @overload
    @inline
    def __truediv__(self, other: int | float | complex, /) -> complex:
        return _divide(self, complex(other))

    @overload
    @inline
    def __rtruediv__(self, other: int | float | complex, /) -> complex:
        return _divide(complex(other), self)

    @overload
    @inline
    def __pow__(self, other: int | float | complex, /) -> complex:
        return _power(self, complex(other))

    @overload
    @inline
    def __rpow__(self, other: int | float | complex, /) -> complex:
        return _power(complex(other), self)

    @overload
    @pure("$self == $other")
    def __eq__(self, other: complex, /) -> bool: ...

    @overload
    @inline
    def __eq__(self, other: int | float, /) -> bool:
        return _imaginary_part(self) == 0.0 and _real_part(self) == other

    @pure("-$self")
    def __neg__(self) -> complex: ...

    @pure("dy::complex_abs($self)", raises="any")
    def __abs__(self) -> float: ...

    @inline
    def __bool__(self) -> bool:
        return _real_part(self) != 0.0 or _imaginary_part(self) != 0.0

    @pure("$self")
    def __complex__(self) -> complex: ...

    __pos__ = __complex__

    @pure("dy::key_hash($self)")
    def __hash__(self) -> int: ...

    @pure("dy::repr($self)")
    def __repr__(self) -> str: ...

    @pure("dy::format($self, $format_spec)", raises="any")
    def __format__(self, format_spec: str, /) -> str: ...

    @property
    @inline
    def real(self) -> float:
        return _real_part(self)

    @property
    @inline
    def imag(self) -> float:
        return _imaginary_part(self)

    @pure("std::conj($self)")
    def conjugate(self) -> complex: ...


@inline
def _part(value: Any) -> float:
    if hasattr(value, "__float__") or hasattr(value, "__index__"):
        return float(value)
    return static_failure(TypeError, f"complex() argument must be a number, not '{type(value).__name__}'")


@pure("$Result($real, $imag)")
def _from_parts(real: float, imag: float) -> complex: ...


@pure("$value.real()")
def _real_part(value: complex) -> float: ...


@pure("$value.imag()")
def _imaginary_part(value: complex) -> float: ...


@pure("dy::parse_complex($text)", raises="any")
def _parse(text: str) -> complex: ...


@pure("$a + $b")
def _add(a: complex, b: complex) -> complex: ...


@pure("$a - $b")
def _subtract(a: complex, b: complex) -> complex: ...


@pure("dy::complex_multiply($a, $b)")
def _multiply(a: complex, b: complex) -> complex: ...


@pure("dy::complex_divide($a, $b)", raises="complex division")
def _divide(a: complex, b: complex) -> complex: ...


@pure("dy::complex_power($a, $b)", raises="any")
def _power(a: complex, b: complex) -> complex: ...
