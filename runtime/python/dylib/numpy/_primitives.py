"""The C++ behind `_elements`: operators, the standard library and dy/array/element.hpp."""

from dylib.intrinsics import Any, inline, pure

from ._promotion import real_part_type
from ._scalars import bool_, int32, int64, uint8

__header__ = "dy/array.hpp"


@pure("$x + $y", value="$x + $y")
def plus[T](x: T, y: T) -> T: ...


@pure("$x - $y", value="$x - $y")
def minus[T](x: T, y: T) -> T: ...


@pure("$x * $y", value="$x * $y")
def times[T](x: T, y: T) -> T: ...


@pure("$x / $y")
def over[T](x: T, y: T) -> T: ...


@pure("$x & $y", value="$x & $y")
def bit_and[T](x: T, y: T) -> T: ...


@pure("$x | $y", value="$x | $y")
def bit_or[T](x: T, y: T) -> T: ...


@pure("$x ^ $y", value="$x ^ $y")
def bit_xor[T](x: T, y: T) -> T: ...


@pure("-$x")
def negated[T](x: T) -> T: ...


@pure("!$x", value="not $x")
def logical_not[T](x: T) -> T: ...


@pure("dy::np::both($x, $y)")
def both[T](x: T, y: T) -> T: ...


@pure("dy::np::either($x, $y)")
def either[T](x: T, y: T) -> T: ...


@pure("static_cast<$T>($x & $y)")
def narrow_and[T](x: T, y: T) -> T: ...


@pure("static_cast<$T>($x | $y)")
def narrow_or[T](x: T, y: T) -> T: ...


@pure("static_cast<$T>($x ^ $y)")
def narrow_xor[T](x: T, y: T) -> T: ...


@pure("static_cast<$T>(~$x)")
def complement[T](x: T) -> T: ...


@pure("dy::np::add($x, $y)", wraps="$x + $y", shortcuts={"fits($x + $y)": "$x + $y"})
def add[T](x: T, y: T) -> T: ...


@pure("dy::np::subtract($x, $y)", wraps="$x - $y", shortcuts={"fits($x - $y)": "$x - $y"})
def subtract[T](x: T, y: T) -> T: ...


@pure("dy::np::multiply($x, $y)", wraps="$x * $y", shortcuts={"fits($x * $y)": "$x * $y"})
def multiply[T](x: T, y: T) -> T: ...


@pure("dy::np::divide($x, $y)")
def divide[T](x: T, y: T) -> T: ...


@pure("dy::np::negative($x)")
def negative[T](x: T) -> T: ...


@pure(
    "dy::np::floor_divide($x, $y)",
    wraps="$x // $y if $y != 0 else 0",
    shortcuts={"fits($x) and $x >= 0 and $y > 0": "$x / $y"},
)
def floor_divide[T](x: T, y: T) -> T: ...


@pure(
    "dy::np::remainder($x, $y)",
    wraps="$x % $y if $y != 0 else 0",
    shortcuts={"fits($x) and $x >= 0 and $y > 0": "$x % $y"},
)
def remainder[T](x: T, y: T) -> T: ...


@pure("dy::np::fmod($x, $y)")
def fmod[T](x: T, y: T) -> T: ...


@pure("dy::np::left_shift($x, $y)")
def left_shift[T](x: T, y: T) -> T: ...


@pure("dy::np::right_shift($x, $y)", shortcuts={"fits($x) and 0 <= $y < 64": "$x >> $y"})
def right_shift[T](x: T, y: T) -> T: ...


@pure("dy::np::maximum($x, $y)", wraps="max($x, $y)")
def maximum[T](x: T, y: T) -> T: ...


@pure("dy::np::minimum($x, $y)", wraps="min($x, $y)")
def minimum[T](x: T, y: T) -> T: ...


@pure("dy::np::atan2($x, $y)", vector_call="True")
def atan2[T](x: T, y: T) -> T: ...


@pure("dy::np::power($x, $y)", raises="array")
def _integer_power[T](x: T, y: T) -> T: ...


@pure("dy::np::power($x, $y)", vector_call="True")
def _inexact_power[T](x: T, y: T) -> T: ...


@inline
def power(x: Any, y: Any) -> Any:
    """Only a kernel that cannot raise is fused into another."""
    return _inexact_power(x, y) if x._kind in "fc" else _integer_power(x, y)


@pure("dy::np::absolute($x)")
def absolute[T](x: T) -> real_part_type(T): ...


@pure("dy::np::bit_count($x)")
def bit_count[T](x: T) -> uint8: ...


@pure("dy::np::where($condition, $x, $y)")
def where[T](condition: bool_, x: T, y: T) -> T: ...


@pure("dy::np::exp($x)", vector_call="True")
def exp[T](x: T) -> T: ...


@pure("dy::np::exp2($x)", vector_call="True")
def exp2[T](x: T) -> T: ...


@pure("dy::np::expm1($x)", vector_call="True")
def expm1[T](x: T) -> T: ...


@pure("dy::np::log($x)", vector_call="True")
def log[T](x: T) -> T: ...


@pure("dy::np::log2($x)", vector_call="True")
def log2[T](x: T) -> T: ...


@pure("dy::np::log10($x)", vector_call="True")
def log10[T](x: T) -> T: ...


@pure("dy::np::log1p($x)", vector_call="True")
def log1p[T](x: T) -> T: ...


@pure("dy::np::sin($x)", vector_call="True")
def sin[T](x: T) -> T: ...


@pure("dy::np::cos($x)", vector_call="True")
def cos[T](x: T) -> T: ...


@pure("dy::np::tan($x)", vector_call="True")
def tan[T](x: T) -> T: ...


@pure("dy::np::asin($x)", vector_call="True")
def asin[T](x: T) -> T: ...


@pure("dy::np::acos($x)", vector_call="True")
def acos[T](x: T) -> T: ...


@pure("dy::np::atan($x)", vector_call="True")
def atan[T](x: T) -> T: ...


@pure("dy::np::sinh($x)", vector_call="True")
def sinh[T](x: T) -> T: ...


@pure("dy::np::cosh($x)", vector_call="True")
def cosh[T](x: T) -> T: ...


@pure("dy::np::tanh($x)", vector_call="True")
def tanh[T](x: T) -> T: ...


@pure("dy::np::asinh($x)", vector_call="True")
def asinh[T](x: T) -> T: ...


@pure("dy::np::acosh($x)", vector_call="True")
def acosh[T](x: T) -> T: ...


@pure("dy::np::atanh($x)", vector_call="True")
def atanh[T](x: T) -> T: ...


@pure("std::sqrt($x)")
def sqrt[T](x: T) -> T: ...


@pure("std::cbrt($x)")
def cbrt[T](x: T) -> T: ...


@pure("std::floor($x)")
def floor[T](x: T) -> T: ...


@pure("std::ceil($x)")
def ceil[T](x: T) -> T: ...


@pure("std::trunc($x)")
def trunc[T](x: T) -> T: ...


@pure("std::rint($x)")
def rint[T](x: T) -> T: ...


@pure("std::conj($x)")
def conj[T](x: T) -> T: ...


@pure("std::hypot($x, $y)")
def hypot[T](x: T, y: T) -> T: ...


@pure("std::copysign($x, $y)")
def copysign[T](x: T, y: T) -> T: ...


@pure("std::nextafter($x, $y)")
def nextafter[T](x: T, y: T) -> T: ...


@pure("std::scalbln($x, $y)")
def ldexp[T](x: T, y: int64) -> T: ...


@pure("std::ilogb($x)")
def binary_exponent[T](x: T) -> int32: ...


@pure("std::isinf($x)")
def isinf[T](x: T) -> bool_: ...


@pure("std::signbit($x)")
def signbit[T](x: T) -> bool_: ...


@pure("$x.real()")
def real[T](x: T) -> real_part_type(T): ...


@pure("$x.imag()")
def imag[T](x: T) -> real_part_type(T): ...


@pure("$T($real, $imag)")
def make_complex[T](dtype: type[T], real: Any, imag: Any) -> T: ...


@pure("$x == $y", value="$x == $y")
def equal[T](x: T, y: T) -> bool_: ...


@pure("$x != $y", value="$x != $y")
def not_equal[T](x: T, y: T) -> bool_: ...


@pure("$x < $y", value="$x < $y")
def less[T](x: T, y: T) -> bool_: ...


@pure("$x <= $y", value="$x <= $y")
def less_equal[T](x: T, y: T) -> bool_: ...


@pure("$x > $y", value="$x > $y")
def greater[T](x: T, y: T) -> bool_: ...


@pure("$x >= $y", value="$x >= $y")
def greater_equal[T](x: T, y: T) -> bool_: ...


@pure("dy::np::less($x, $y)")
def complex_less[T](x: T, y: T) -> bool_: ...


@pure("std::cmp_equal($x, $y)")
def mixed_equal(x: Any, y: Any) -> bool_: ...


@pure("std::cmp_less($x, $y)")
def mixed_less(x: Any, y: Any) -> bool_: ...
