from table import BOOL, COMPLEX, EQUAL, FLAG, FLOAT, INEXACT, SUMMED, Array, Float, Int, OneOf, Static, Tolerance

from ._forms import EVERY, INTEGER, NUMBER, ORDERED, REAL, calls, with_in_place

CLOSE = Tolerance(16, signed_zeros=False)
OTHER = Static("b", "b", "b", "k", "x")
NUMBERS = {"k": Int(-4, 9), "x": Float(-4, 4)}

CALLS = [
    *with_in_place(
        "abs absolute ceil floor frac neg relu round sign square trunc", "a", tolerance=EQUAL, a=Array(REAL)
    ),
    *with_in_place(
        """
        acos acosh asin asinh atan atanh cos cosh erf erfc exp exp2 expm1 log log10 log1p log2 reciprocal rsqrt sigmoid
        sin sinh sqrt tan tanh
        """,
        "a",
        tolerance=CLOSE,
        a=Array(FLOAT * 3 + ("int64",), low=-3, high=4),
    ),
    *with_in_place("erfinv", "a", tolerance=CLOSE, a=Array(FLOAT, low=-1.2, high=1.2)),
    *with_in_place("bitwise_not logical_not", "a", a=Array(INTEGER + BOOL)),
    *with_in_place(
        "add div floor_divide fmod mul remainder sub true_divide",
        "a, other",
        tolerance=CLOSE,
        a=Array(REAL),
        b=Array(ORDERED, "#*s"),
        **NUMBERS,
        other=OTHER,
    ),
    *with_in_place(
        "eq ge gt le lt ne clamp_min clamp_max",
        "a, other",
        tolerance=EQUAL,
        a=Array(REAL),
        b=Array(ORDERED, "#*s"),
        k=Int(0, 9),
        x=Float(-4, 4),
        other=OTHER,
    ),
    *with_in_place(
        "bitwise_and bitwise_or bitwise_xor logical_and logical_or logical_xor",
        "a, b",
        a=Array(INTEGER + BOOL),
        b=Array(INTEGER + BOOL, "#*s"),
    ),
    *with_in_place("atan2 pow", "a, b", tolerance=CLOSE, a=Array(REAL, low=-3, high=4), b=Array("a", "#*s", -2, 3)),
    *with_in_place(
        "addcmul addcdiv",
        "a, b, c, value=x",
        tolerance=SUMMED,
        a=Array(FLOAT),
        b=Array("a", "#*s"),
        c=Array("a", "#*s"),
        x=Float(-2, 2),
    ),
    *with_in_place(
        "lerp", "a, b, x", tolerance=SUMMED, a=Array(FLOAT, finite=True), b=Array("a", finite=True), x=Float(-1, 2)
    ),
    *with_in_place(
        "clamp clip",
        "a, low, high",
        tolerance=EQUAL,
        a=Array(REAL),
        k=Int(0, 3),
        x=Float(-4, 4),
        low=Static("None", "k", "x"),
        high=Static("None", "3", "2.5"),
    ),
    *with_in_place("masked_fill", "a, m, k", a=Array(EVERY), m=Array(BOOL, "#*s"), k=Int(-3, 200)),
    *calls(
        """
        a + b, a - k, x - a, a * b, k * a
        a / b, x / a, a // k, k // a, a % b, x % a
        a == b, a != k, a < x, k <= a, a > b, a >= b, a == None
        -a, +a, abs(a), <positive>(a), <negative>(a), <fix>(a)
        a += b; a *= k; a -= 1; a
        a /= b; a **= 2; a %= 3; a //= x; a
        a**2, a**3, a**k
        <multiply>(a, b), <divide>(a, b), <subtract>(a, b, alpha=2), torch.rsub(a, b), a.add(b, alpha=k)
        a.div(b, rounding_mode=mode)
        <maximum>(a, b), <minimum>(a, b), <fmax>(a, b), <fmin>(a, b), <max>(a, b), torch.min(a, other=b)
        <greater>(a, b), <greater_equal>(a, b), <less>(a, b), <less_equal>(a, b), <not_equal>(a, b)
        torch.where(m, a, b), a.where(m, k), torch.where(m, x, 2), torch.where(m, 1, a)
        a.clamp(min=b), torch.clamp(a, b - 1, b + 1)
        <isnan>(a), <isinf>(a), <isfinite>(a), <isposinf>(a), <isneginf>(a), <signbit>(a), <sgn>(a)
        <nan_to_num>(a), a.nan_to_num_(x, 1.0, -1.0)
        <equal>(a, b), torch.equal(a, a.clone()), torch.result_type(a, b), torch.result_type(a, x)
        """,
        tolerance=CLOSE,
        a=Array(REAL),
        b=Array(REAL, "#*s"),
        m=Array(BOOL, "#*s"),
        k=Int(0, 5),
        x=Float(-4, 4),
        mode=OneOf("floor", "trunc", "up"),
    ),
    *calls(
        """
        a & b, a | b, a ^ k, ~a, k | a, k & a, k ^ a
        a << b, a >> k, k << b, k >> b, <bitwise_left_shift>(a, k), <bitwise_right_shift>(a, b)
        a &= b; a |= k; a ^= b; a <<= 1; a >>= b; a
        <gcd>(a, b), <lcm>(a, b), 2**b
        """,
        a=Array(INTEGER, finite=True),
        b=Array("a", "#*s", 0, 6),
        k=Int(0, 6),
    ),
    *calls(
        """
        <arccos>(a), <arcsin>(a), <arctan>(a), <arctan2>(a, b), <deg2rad>(a), <rad2deg>(a), <angle>(a), <sinc>(a)
        <hypot>(a, b), <logaddexp>(a, b), <logaddexp2>(a, b), <copysign>(a, b), <nextafter>(a, b), <heaviside>(a, b)
        <xlogy>(a, b), <lgamma>(a), <logit>(a), a.logit(0.1), <float_power>(a, 2), a.round(decimals=k)
        a**0.5, a**-0.5, a**-1, a**-2, a**x, x**a
        <isclose>(a, b, x, 0.5), torch.isclose(a, a, equal_nan=flag), <allclose>(a, b, atol=20.0)
        torch.special.erf(a), torch.special.erfc(a), torch.special.erfinv(a), torch.special.exp2(a),
            torch.special.expit(a), torch.special.expm1(a), torch.special.gammaln(a), torch.special.log1p(a),
            torch.special.logit(a), torch.special.ndtr(a), torch.special.sinc(a), torch.special.xlogy(a, b)
        torch.complex(a, b), torch.polar(a, b)
        """,
        tolerance=SUMMED,
        a=Array(FLOAT, low=-2, high=3),
        b=Array("a", "#*s", -2, 3),
        k=Int(-1, 2),
        x=Float(0, 3),
        flag=FLAG,
    ),
    *calls(
        """
        a + b, a * b, a / (b + 9), a * 1j, a == b, a.abs(), a.angle(), a.sgn(), a.exp(), a.sqrt()
        a.real, a.imag, torch.real(a), torch.imag(a), torch.view_as_real(a), <conj>(a) + 0
        torch.view_as_complex(torch.stack([a.real, a.imag], -1))
        """,
        tolerance=SUMMED,
        a=Array(COMPLEX, finite=True),
        b=Array(INEXACT + ("int32",), "#*s", finite=True),
    ),
    *calls("a + b", a=Array(NUMBER, "n", finite=True), b=Array("a", "m", finite=True)),
    *calls("layout(a + b), layout(a * 2), layout(a.double()), layout(a.clone())", a=Array(FLOAT), b=Array("a", "#*s")),
]
