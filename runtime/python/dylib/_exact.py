"""Rational numbers that hold any int or finite float without rounding, for statistics and fractions."""

from dylib.builtins.wide import Wide
from dylib.intrinsics import Any, split
from dylib.math import frexp, ldexp

_MANTISSA_BITS = 53
# Enough beyond the mantissa that a last bit which marks an inexact result cannot look like a tie.
_WORKING_BITS = 58


class Exact:
    """`numerator / denominator * 2**exponent`, not in lowest terms. The denominator is positive."""

    def __init__(self, numerator: Wide, denominator: Wide, exponent: int) -> None:
        self.numerator = numerator
        self.denominator = denominator
        self.exponent = exponent

    def __add__(self, other: "Exact") -> "Exact":
        exponent = min(self.exponent, other.exponent)
        left = self.numerator << (self.exponent - exponent)
        right = other.numerator << (other.exponent - exponent)
        return Exact(
            left * other.denominator + right * self.denominator, self.denominator * other.denominator, exponent
        )

    def __sub__(self, other: "Exact") -> "Exact":
        return self + Exact(-other.numerator, other.denominator, other.exponent)

    def __mul__(self, other: "Exact") -> "Exact":
        numerator = self.numerator * other.numerator
        return Exact(numerator, self.denominator * other.denominator, self.exponent + other.exponent)

    def __truediv__(self, other: "Exact") -> "Exact":
        """`other` must be positive."""
        numerator = self.numerator * other.denominator
        return Exact(numerator, self.denominator * other.numerator, self.exponent - other.exponent)

    def sign(self) -> int:
        return self.numerator.sign()

    def root(self, degree: int) -> float:
        """The float nearest to the number itself (degree 1) or to its square root (degree 2)."""
        size = Exact(self.numerator * Wide(self.sign()), self.denominator, self.exponent)
        bits = self.numerator.bit_length() - self.denominator.bit_length() + self.exponent
        scale = bits // degree - _WORKING_BITS
        digits = 0
        is_exact = False
        for position in range(_WORKING_BITS + 1, -1, -1):
            candidate = digits | 1 << position
            shortfall = (size - Exact(Wide(candidate) ** degree, Wide(1), scale * degree)).sign()
            if shortfall >= 0:
                digits = candidate
                is_exact = shortfall == 0
        return ldexp(float(digits if is_exact else digits | 1), scale) * self.sign()


@split
def exact(value: Any) -> Exact:
    """`value` is an int, a finite float or a fraction."""
    if hasattr(value, "__index__") and not hasattr(value, "__len__"):
        return Exact(Wide(value.__index__()), Wide(1), 0)
    if hasattr(value, "denominator"):
        return Exact(Wide(value.numerator), Wide(value.denominator), 0)
    fraction, exponent = frexp(value)
    return Exact(Wide(int(ldexp(fraction, _MANTISSA_BITS))), Wide(1), exponent - _MANTISSA_BITS)
