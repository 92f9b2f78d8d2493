"""The ufuncs: for each, the dtype that it computes in, what it does to elements and, if binary, its identity."""

from dylib.math import inf

from . import _elements as element
from . import _primitives as cpp
from . import _promotion as rule
from ._ufunc import Binary, Unary

# Arithmetic
add = Binary(rule.unchanged, element.add, 0)
subtract = Binary(rule.not_bool, element.subtract, None)
multiply = Binary(rule.unchanged, element.multiply, 1)
divide = Binary(rule.fractional, element.divide, None)
floor_divide = Binary(rule.real_numeric, cpp.floor_divide, None)
remainder = Binary(rule.real_numeric, cpp.remainder, None)
fmod = Binary(rule.real_numeric, cpp.fmod, None)
power = Binary(rule.numeric, cpp.power, None)
float_power = Binary(rule.double_precision, cpp.power, None)
gcd = Binary(rule.integral, element.gcd, 0)
lcm = Binary(rule.integral, element.lcm, None)
negative = Unary(rule.not_bool, element.negative)
positive = Unary(rule.not_bool, element.unchanged)
absolute = Unary(rule.unchanged, cpp.absolute)
fabs = Unary(rule.real_inexact, cpp.absolute)
sign = Unary(rule.not_bool, element.sign)
square = Unary(rule.numeric, element.square)
reciprocal = Unary(rule.numeric, element.reciprocal)
conjugate = Unary(rule.numeric, element.conjugate)
heaviside = Binary(rule.real_inexact, element.heaviside, None)

# Comparison
equal = Binary(rule.comparable, element.equal, None)
not_equal = Binary(rule.comparable, element.not_equal, None)
less = Binary(rule.comparable, element.less, None)
less_equal = Binary(rule.comparable, element.less_equal, None)
greater = Binary(rule.comparable, element.greater, None)
greater_equal = Binary(rule.comparable, element.greater_equal, None)
maximum = Binary(rule.unchanged, cpp.maximum, None)
minimum = Binary(rule.unchanged, cpp.minimum, None)
fmax = Binary(rule.unchanged, element.fmax, None)
fmin = Binary(rule.unchanged, element.fmin, None)

# Logic and bits
logical_and = Binary(rule.truth, element.bitwise_and, True)
logical_or = Binary(rule.truth, element.bitwise_or, False)
logical_xor = Binary(rule.truth, element.bitwise_xor, False)
logical_not = Unary(rule.truth, cpp.logical_not)
bitwise_and = Binary(rule.bitwise, element.bitwise_and, -1)
bitwise_or = Binary(rule.bitwise, element.bitwise_or, 0)
bitwise_xor = Binary(rule.bitwise, element.bitwise_xor, 0)
invert = Unary(rule.bitwise, element.invert)
bitwise_count = Unary(rule.integral, cpp.bit_count)
left_shift = Binary(rule.integral, cpp.left_shift, None)
right_shift = Binary(rule.integral, cpp.right_shift, None)

# Powers and logarithms
sqrt = Unary(rule.inexact, cpp.sqrt)
exp = Unary(rule.inexact, cpp.exp)
exp2 = Unary(rule.inexact, cpp.exp2)
expm1 = Unary(rule.inexact, cpp.expm1)
log = Unary(rule.inexact, cpp.log)
log2 = Unary(rule.inexact, cpp.log2)
log10 = Unary(rule.inexact, cpp.log10)
log1p = Unary(rule.inexact, cpp.log1p)
cbrt = Unary(rule.real_inexact, cpp.cbrt)
logaddexp = Binary(rule.real_inexact, element.logaddexp, -inf)
logaddexp2 = Binary(rule.real_inexact, element.logaddexp2, -inf)

# Angles
sin = Unary(rule.inexact, cpp.sin)
cos = Unary(rule.inexact, cpp.cos)
tan = Unary(rule.inexact, cpp.tan)
sinh = Unary(rule.inexact, cpp.sinh)
cosh = Unary(rule.inexact, cpp.cosh)
tanh = Unary(rule.inexact, cpp.tanh)
arcsin = Unary(rule.inexact, cpp.asin)
arccos = Unary(rule.inexact, cpp.acos)
arctan = Unary(rule.inexact, cpp.atan)
arcsinh = Unary(rule.inexact, cpp.asinh)
arccosh = Unary(rule.inexact, cpp.acosh)
arctanh = Unary(rule.inexact, cpp.atanh)
arctan2 = Binary(rule.real_inexact, cpp.atan2, None)
hypot = Binary(rule.real_inexact, cpp.hypot, 0)
radians = Unary(rule.real_inexact, element.radians)
degrees = Unary(rule.real_inexact, element.degrees)

# Floating point
isnan = Unary(rule.unchanged, element.isnan)
isinf = Unary(rule.unchanged, element.isinf)
isfinite = Unary(rule.unchanged, element.isfinite)
signbit = Unary(rule.real, element.signbit)
floor = Unary(rule.real, element.floor)
ceil = Unary(rule.real, element.ceil)
trunc = Unary(rule.real, element.trunc)
rint = Unary(rule.inexact, element.rint)
spacing = Unary(rule.real_inexact, element.spacing)
copysign = Binary(rule.real_inexact, cpp.copysign, None)
nextafter = Binary(rule.real_inexact, cpp.nextafter, None)
