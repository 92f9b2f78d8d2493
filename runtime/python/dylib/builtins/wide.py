"""What the translator uses for an int expression that ends in `% m` or `& mask`, and so may not overflow on the way."""

from dylib.intrinsics import native, overload, pure

from .integer import power_mod as power_mod

__header__ = "dy/wide.hpp"


@native("dy::wide")
class Wide:
    @pure("dy::wide($value)")
    def __new__(cls, value: int, /) -> "Wide": ...

    @pure("$self + $other", raises="overflow")
    def __add__(self, other: "Wide", /) -> "Wide": ...

    @pure("$self - $other", raises="overflow")
    def __sub__(self, other: "Wide", /) -> "Wide": ...

    @pure("$self * $other", raises="overflow")
    def __mul__(self, other: "Wide", /) -> "Wide": ...

    @pure("-$self")
    def __neg__(self) -> "Wide": ...

    @overload
    @pure("$self << $count", raises="shift count")
    def __lshift__(self, count: "Wide", /) -> "Wide": ...

    @overload
    @pure("$self << $count", raises="shift count")
    def __lshift__(self, count: int, /) -> "Wide": ...

    @pure("$self.power($exponent)", raises="any")
    def __pow__(self, exponent: int, /) -> "Wide": ...

    @pure(
        "$self % $modulus",
        raises="int modulo",
        kind="zero division",
        ensures="$modulus < 0 or 0 <= result < $modulus",
        shortcuts={"$modulus != 0": "$self % $modulus"},
    )
    def __mod__(self, modulus: int, /) -> int: ...

    @pure("$self & $mask", raises="overflow")
    def __and__(self, mask: int, /) -> int: ...

    @pure("$self.to_int()", raises="overflow")
    def __int__(self) -> int: ...

    @pure("$self.sign()")
    def sign(self) -> int: ...

    @pure("$self.bit_length()")
    def bit_length(self) -> int: ...


# The low 64 bits of the exact result, which is all that a mask that is not negative keeps.


@pure("dy::wrapping_add($a, $b)")
def wrapping_add(a: int, b: int) -> int: ...


@pure("dy::wrapping_sub($a, $b)")
def wrapping_sub(a: int, b: int) -> int: ...


@pure("dy::wrapping_mul($a, $b)")
def wrapping_mul(a: int, b: int) -> int: ...


@pure("dy::wrapping_shift_left($a, $count)", raises="shift count")
def wrapping_shift_left(a: int, count: int) -> int: ...


@pure("dy::wrapping_pow($base, $exponent)", raises="any")
def wrapping_pow(base: int, exponent: int) -> int: ...
