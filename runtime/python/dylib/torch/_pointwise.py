"""The functions of elements that take no options: for each, the dtype that it computes in, and what it does."""

from dylib.numpy import _elements as numpy
from dylib.numpy import _primitives as cpp
from dylib.numpy._elements import unchanged
from dylib.numpy._promotion import truth

from . import _dtypes as rule
from . import _elements as element
from ._elementwise import Binary, Unary

# Arithmetic
plus = Binary(unchanged, numpy.add)
minus = Binary(rule.not_bool, numpy.subtract)
mul = Binary(unchanged, numpy.multiply)
true_divide = Binary(rule.floating, numpy.divide)
floor_divide = Binary(rule.real, element.floor_divide)
trunc_divide = Binary(rule.real, element.trunc_divide)
remainder = Binary(rule.real, element.remainder)
fmod = Binary(rule.real, element.fmod)
power = Binary(rule.not_bool, element.power)
gcd = Binary(rule.bitwise, numpy.gcd)
lcm = Binary(rule.bitwise, numpy.lcm)
neg = Unary(rule.not_bool, numpy.negative)
absolute = Unary(rule.not_bool, cpp.absolute)
sign = Unary(rule.real, element.sign)
sgn = Unary(unchanged, element.direction)
reciprocal = Unary(rule.floating, element.reciprocal)
conj = Unary(unchanged, numpy.conjugate)
angle = Unary(rule.floating, element.angle)
heaviside = Binary(rule.real, numpy.heaviside)

# Comparison
eq = Binary(unchanged, numpy.equal)
ne = Binary(unchanged, numpy.not_equal)
lt = Binary(rule.real, numpy.less)
le = Binary(rule.real, numpy.less_equal)
gt = Binary(rule.real, numpy.greater)
ge = Binary(rule.real, numpy.greater_equal)
maximum = Binary(rule.real, cpp.maximum)
minimum = Binary(rule.real, cpp.minimum)
at_least = Binary(rule.real, element.at_least)
at_most = Binary(rule.real, element.at_most)
fmax = Binary(rule.real, numpy.fmax)
fmin = Binary(rule.real, numpy.fmin)

# Logic and bits
logical_and = Binary(truth, numpy.bitwise_and)
logical_or = Binary(truth, numpy.bitwise_or)
logical_xor = Binary(truth, numpy.bitwise_xor)
logical_not = Unary(truth, cpp.logical_not)
bitwise_and = Binary(rule.bitwise, numpy.bitwise_and)
bitwise_or = Binary(rule.bitwise, numpy.bitwise_or)
bitwise_xor = Binary(rule.bitwise, numpy.bitwise_xor)
bitwise_not = Unary(rule.bitwise, numpy.invert)
bitwise_left_shift = Binary(rule.bitwise, cpp.left_shift)
bitwise_right_shift = Binary(rule.bitwise, cpp.right_shift)

# Powers and logarithms
sqrt = Unary(rule.floating, cpp.sqrt)
rsqrt = Unary(rule.floating, element.rsqrt)
exp = Unary(rule.floating, cpp.exp)
exp2 = Unary(rule.floating, cpp.exp2)
expm1 = Unary(rule.floating, cpp.expm1)
log = Unary(rule.floating, cpp.log)
log2 = Unary(rule.floating, cpp.log2)
log10 = Unary(rule.floating, cpp.log10)
log1p = Unary(rule.floating, cpp.log1p)
logaddexp = Binary(rule.only_floating, numpy.logaddexp)
logaddexp2 = Binary(rule.only_floating, numpy.logaddexp2)
xlogy = Binary(rule.real_floating, element.xlogy)

# Angles
sin = Unary(rule.floating, cpp.sin)
cos = Unary(rule.floating, cpp.cos)
tan = Unary(rule.floating, cpp.tan)
sinh = Unary(rule.floating, cpp.sinh)
cosh = Unary(rule.floating, cpp.cosh)
tanh = Unary(rule.floating, cpp.tanh)
asin = Unary(rule.floating, cpp.asin)
acos = Unary(rule.floating, cpp.acos)
atan = Unary(rule.floating, cpp.atan)
asinh = Unary(rule.floating, cpp.asinh)
acosh = Unary(rule.floating, cpp.acosh)
atanh = Unary(rule.floating, cpp.atanh)
atan2 = Binary(rule.real_floating, cpp.atan2)
hypot = Binary(rule.only_floating, cpp.hypot)
deg2rad = Unary(rule.real_floating, numpy.radians)
rad2deg = Unary(rule.real_floating, numpy.degrees)

# Special functions
sigmoid = Unary(rule.floating, element.sigmoid)
relu = Unary(rule.not_bool, element.relu)
sinc = Unary(rule.floating, element.sinc)
erf = Unary(rule.real_floating, element.erf)
erfc = Unary(rule.real_floating, element.erfc)
erfinv = Unary(rule.real_floating, element.erfinv)
lgamma = Unary(rule.real_floating, element.lgamma)

# Floating point
isnan = Unary(unchanged, numpy.isnan)
isinf = Unary(unchanged, numpy.isinf)
isfinite = Unary(unchanged, numpy.isfinite)
signbit = Unary(rule.real, numpy.signbit)
floor = Unary(rule.real, numpy.floor)
ceil = Unary(rule.real, numpy.ceil)
trunc = Unary(rule.real, numpy.trunc)
nearest = Unary(rule.real, element.rounded)
frac = Unary(rule.only_floating, element.fraction)
copysign = Binary(rule.real_floating, cpp.copysign)
nextafter = Binary(rule.only_floating, cpp.nextafter)
