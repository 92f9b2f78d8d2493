"""The fractions module. Like any int, a numerator or denominator has 64 bits."""

from dylib._exact import exact
from dylib.builtins.stops import unsupported
from dylib.builtins.wide import Wide
from dylib.intrinsics import Any, inline, named, split, static_failure
from dylib.math import gcd, isfinite, ulp

_HASH_MODULUS = 0x1FFF_FFFF_FFFF_FFFF
_HASH_OF_INFINITY = 314159


@named("fractions.Fraction")
class Fraction:
    @split
    def __init__(self, numerator: Any = 0, denominator: Any = None) -> None:
        if denominator is None:
            above, below = _ratio_of(numerator)
        elif _is_rational(numerator) and _is_rational(denominator):
            above = numerator.numerator * denominator.denominator
            below = denominator.numerator * numerator.denominator
        else:
            above, below = static_failure(TypeError, "both arguments should be Rational instances")
        if below == 0:
            raise ZeroDivisionError(f"Fraction({above}, 0)")
        common = gcd(above, below) if below > 0 else -gcd(above, below)
        self._numerator = above // common
        self._denominator = below // common

    @staticmethod
    def from_float(f: Any) -> "Fraction":
        return Fraction(f)

    @property
    @inline
    def numerator(self) -> int:
        return self._numerator

    @property
    @inline
    def denominator(self) -> int:
        return self._denominator

    @property
    def real(self) -> "Fraction":
        return self

    @property
    def imag(self) -> int:
        return 0

    def conjugate(self) -> "Fraction":
        return self

    def is_integer(self) -> bool:
        return self._denominator == 1

    def as_integer_ratio(self) -> tuple[int, int]:
        return self._numerator, self._denominator

    def limit_denominator(self, max_denominator: int = 1000000) -> "Fraction":
        """The nearer of the last convergent of the continued fraction that fits, and the last semiconvergent."""
        if max_denominator < 1:
            raise ValueError("max_denominator should be at least 1")
        if self._denominator <= max_denominator:
            return self
        earlier, latest = (1, 0), (self._numerator // self._denominator, 1)
        dividend, divisor = self._denominator, self._numerator % self._denominator
        while True:
            term = min(dividend // divisor, (max_denominator - earlier[1]) // latest[1])
            following = (earlier[0] + term * latest[0], earlier[1] + term * latest[1])
            if term < dividend // divisor:
                break
            earlier, latest = latest, following
            dividend, divisor = divisor, dividend % divisor
        is_latest_nearer = (Wide(self._denominator) - Wide(2) * Wide(divisor) * Wide(following[1])).sign() >= 0
        return Fraction(*(latest if is_latest_nearer else following))

    @split
    def __add__(self, other: Any) -> Any:
        if _is_rational(other):
            return _add(self, other)
        return float(self) + other if isinstance(other, (float, complex)) else NotImplemented

    @split
    def __radd__(self, other: Any) -> Any:
        if _is_rational(other):
            return _add(other, self)
        return other + float(self) if isinstance(other, (float, complex)) else NotImplemented

    @split
    def __sub__(self, other: Any) -> Any:
        if _is_rational(other):
            return _sub(self, other)
        return float(self) - other if isinstance(other, (float, complex)) else NotImplemented

    @split
    def __rsub__(self, other: Any) -> Any:
        if _is_rational(other):
            return _sub(other, self)
        return other - float(self) if isinstance(other, (float, complex)) else NotImplemented

    @split
    def __mul__(self, other: Any) -> Any:
        if _is_rational(other):
            return _mul(self, other)
        return float(self) * other if isinstance(other, (float, complex)) else NotImplemented

    @split
    def __rmul__(self, other: Any) -> Any:
        if _is_rational(other):
            return _mul(other, self)
        return other * float(self) if isinstance(other, (float, complex)) else NotImplemented

    @split
    def __truediv__(self, other: Any) -> Any:
        if _is_rational(other):
            return _truediv(self, other)
        return float(self) / other if isinstance(other, (float, complex)) else NotImplemented

    @split
    def __rtruediv__(self, other: Any) -> Any:
        if _is_rational(other):
            return _truediv(other, self)
        return other / float(self) if isinstance(other, (float, complex)) else NotImplemented

    @split
    def __floordiv__(self, other: Any) -> Any:
        if _is_rational(other):
            return _floordiv(self, other)
        return float(self) // other if isinstance(other, float) else NotImplemented

    @split
    def __rfloordiv__(self, other: Any) -> Any:
        if _is_rational(other):
            return _floordiv(other, self)
        return other // float(self) if isinstance(other, float) else NotImplemented

    @split
    def __mod__(self, other: Any) -> Any:
        if _is_rational(other):
            return _mod(self, other)
        return float(self) % other if isinstance(other, float) else NotImplemented

    @split
    def __rmod__(self, other: Any) -> Any:
        if _is_rational(other):
            return _mod(other, self)
        return other % float(self) if isinstance(other, float) else NotImplemented

    def __divmod__(self, other: Any) -> Any:
        return self // other, self % other

    def __rdivmod__(self, other: Any) -> Any:
        return other // self, other % self

    @split
    def __pow__(self, exponent: Any) -> Any:
        if isinstance(exponent, int):
            base = self if exponent >= 0 else Fraction(self._denominator, self._numerator)
            return Fraction(int(Wide(base._numerator) ** abs(exponent)), int(Wide(base._denominator) ** abs(exponent)))
        if isinstance(exponent, Fraction):
            return self**exponent._numerator if exponent._denominator == 1 else float(self) ** float(exponent)
        return float(self) ** exponent

    @split
    def __rpow__(self, base: Any) -> Any:
        if self._denominator == 1 and self._numerator >= 0:
            return base**self._numerator
        return Fraction(base) ** self if isinstance(base, int) else base ** float(self)

    def __neg__(self) -> "Fraction":
        return Fraction(-self._numerator, self._denominator)

    __pos__ = conjugate

    def __abs__(self) -> "Fraction":
        return -self if self._numerator < 0 else self

    @split
    def __eq__(self, other: Any) -> Any:
        return _compare(self, other) == 0.0 if _is_rational(other) or isinstance(other, float) else NotImplemented

    @split
    def __lt__(self, other: Any) -> Any:
        return _compare(self, other) < 0.0 if _is_rational(other) or isinstance(other, float) else NotImplemented

    @split
    def __le__(self, other: Any) -> Any:
        return _compare(self, other) <= 0.0 if _is_rational(other) or isinstance(other, float) else NotImplemented

    @split
    def __gt__(self, other: Any) -> Any:
        return _compare(self, other) > 0.0 if _is_rational(other) or isinstance(other, float) else NotImplemented

    @split
    def __ge__(self, other: Any) -> Any:
        return _compare(self, other) >= 0.0 if _is_rational(other) or isinstance(other, float) else NotImplemented

    def __hash__(self) -> int:
        if self._denominator % _HASH_MODULUS == 0:
            return _HASH_OF_INFINITY if self._numerator > 0 else -_HASH_OF_INFINITY
        residue = Wide(abs(self._numerator)) * Wide(pow(self._denominator, -1, _HASH_MODULUS)) % _HASH_MODULUS
        return hash(residue if self._numerator >= 0 else -residue)

    def __bool__(self) -> bool:
        return self._numerator != 0

    def __float__(self) -> float:
        return self._numerator / self._denominator

    def __floor__(self) -> int:
        return self._numerator // self._denominator

    def __ceil__(self) -> int:
        return self.__floor__() + (self._denominator != 1)

    def __trunc__(self) -> int:
        return self.__ceil__() if self._numerator < 0 else self.__floor__()

    __int__ = __trunc__

    def __round__(self, ndigits: Any = None) -> Any:
        if ndigits is not None:
            scale = Fraction(10) ** ndigits
            return round(self * scale) / scale
        whole, rest = divmod(self._numerator, self._denominator)
        lack = self._denominator - rest
        return whole + (rest > lack or (rest == lack and whole % 2 == 1))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._numerator}, {self._denominator})"

    def __str__(self) -> str:
        return str(self._numerator) if self._denominator == 1 else f"{self._numerator}/{self._denominator}"

    def __format__(self, format_spec: str, /) -> str:
        if format_spec == "":
            return str(self)
        if format_spec[-1] not in "eEfFgG%":
            raise ValueError(f"Invalid format specifier {format_spec!r} for object of type {type(self).__name__!r}")
        # The exact value lies between two floats, so their text is its text if they agree.
        nearest = float(self)
        margin = 2.0 * ulp(nearest) * _compare(self, nearest)
        text = format(nearest - margin, format_spec)
        if text != format(nearest + margin, format_spec):
            unsupported("this format of a Fraction needs more precision than a float has")
        return text


@inline
def _is_rational(value: Any) -> bool:
    return isinstance(value, (int, Fraction))


@inline
def _ratio_of(value: Any) -> tuple[int, int]:
    if isinstance(value, str):
        return _parse(value)
    if not hasattr(value, "as_integer_ratio"):
        return static_failure(TypeError, "argument should be a string or a Rational instance")
    return value.as_integer_ratio()


def _parse(text: str) -> tuple[int, int]:
    body = text.strip().lower()
    sign = -1 if body.startswith("-") else 1
    body = body[1:] if body.startswith(("+", "-")) else body
    above, slash, below = body.partition("/")
    if slash and _is_number(above.rstrip()) and _is_number(below.lstrip()):
        return sign * int(above), int(below)
    mantissa, marker, exponent = body.partition("e")
    whole, _, fraction = mantissa.partition(".")
    if (
        not (whole or fraction)
        or not _is_number(whole or "0")
        or not _is_number(fraction or "0")
        or (marker and not _is_number(exponent[1:] if exponent.startswith(("+", "-")) else exponent))
    ):
        raise ValueError(f"Invalid literal for Fraction: {text!r}")
    places = int(exponent or "0") - len(fraction.replace("_", ""))
    scale = int(Wide(10) ** abs(places))
    digits = sign * int(whole + fraction)
    return (digits * scale, 1) if places >= 0 else (digits, scale)


def _is_number(text: str) -> bool:
    return all(group.isdecimal() for group in text.split("_"))


# Common factors are cancelled first, so that these overflow only if the result nearly does.


def _add(a: Any, b: Any) -> Fraction:
    common = gcd(a.denominator, b.denominator)
    numerator = a.numerator * (b.denominator // common) + b.numerator * (a.denominator // common)
    shared = gcd(numerator, common)
    return Fraction(numerator // shared, a.denominator // common * (b.denominator // shared))


def _sub(a: Any, b: Any) -> Fraction:
    return _add(a, -b)


def _mul(a: Any, b: Any) -> Fraction:
    first = gcd(a.numerator, b.denominator)
    second = gcd(b.numerator, a.denominator)
    numerator = (a.numerator // first) * (b.numerator // second)
    return Fraction(numerator, (a.denominator // second) * (b.denominator // first))


def _truediv(a: Any, b: Any) -> Fraction:
    if b.numerator == 0:
        raise ZeroDivisionError("Fraction(1, 0)")
    return _mul(a, Fraction(b.denominator, b.numerator))


def _floordiv(a: Any, b: Any) -> int:
    return a.numerator * b.denominator // (a.denominator * b.numerator)


def _mod(a: Any, b: Any) -> Fraction:
    return Fraction(a.numerator * b.denominator % (b.numerator * a.denominator), a.denominator * b.denominator)


def _compare(a: Fraction, b: Any) -> float:
    """A number that compares with zero as `a` compares with `b`."""
    if not isinstance(b, float):
        return float((Wide(a.numerator) * Wide(b.denominator) - Wide(b.numerator) * Wide(a.denominator)).sign())
    return float((exact(a) - exact(b)).sign()) if isfinite(b) else -b
