"""Ufuncs, their methods, and the other elementwise functions."""

from table import (
    BOOL,
    EQUAL,
    EVERY,
    FLAG,
    FLOAT,
    FLOAT64,
    INDEX,
    INEXACT,
    INTEGER,
    NUMBER,
    ORDERED,
    REAL,
    ROUNDED,
    SUMMED,
    Array,
    Axis,
    Float,
    Int,
    Static,
    Tolerance,
    calls,
)

# NumPy computes most functions of smaller integers in float16.
WIDE = tuple(dtype for dtype in NUMBER if not dtype.endswith("int8"))
# Near a zero or a branch point, complex functions lose digits.
COMPLEX_MATH = Tolerance(64, cancels=True, signed_zeros=False)


def each(names, pattern):
    return "\n".join(pattern.format(f"np.{name}") for name in names.split())


def unary(names, dtypes, tolerance, **options):
    return calls(each(names, "{}(a)"), tolerance=tolerance, a=Array(dtypes, like=True, **options))


def binary(names, dtypes, tolerance, **options):
    a, b = Array(dtypes, "#*s", like=True, **options), Array(dtypes, "#*s", like=True, **options)
    return calls(each(names, "{}(a, b)"), tolerance=tolerance, a=a, b=b)


WIDE_REAL = tuple(dtype for dtype in WIDE if dtype in REAL)
ROUNDING = "floor ceil trunc fix rint"
TRANSCENDENTAL = """sqrt exp exp2 expm1 log log2 log10 log1p sin cos tan sinh cosh tanh
    arcsin arccos arctan arcsinh arccosh arctanh"""

CALLS = [
    *unary("negative positive absolute abs sign square conjugate conj real imag", EVERY, ROUNDED),
    *unary("isnan isinf isfinite signbit isposinf isneginf iscomplex isreal iscomplexobj isrealobj", EVERY, ROUNDED),
    *unary("logical_not invert bitwise_not bitwise_invert bitwise_count nan_to_num real_if_close", EVERY, ROUNDED),
    *unary(f"{ROUNDING} fabs spacing cbrt radians degrees deg2rad rad2deg modf frexp angle", WIDE, ROUNDED),
    *unary(f"{TRANSCENDENTAL} asin acos atan asinh acosh atanh", WIDE_REAL, ROUNDED),
    *unary("reciprocal", INEXACT, ROUNDED, finite=True),
    *unary("sinc i0", WIDE_REAL, SUMMED, finite=True),
    *calls(
        "f(a), g(a)",
        tolerance=COMPLEX_MATH,
        a=Array(("complex64", "complex128"), low=0.1, high=0.9),
        f=Static(*each(TRANSCENDENTAL, "{}").splitlines()[:10]),
        g=Static(*each(TRANSCENDENTAL, "{}").splitlines()[10:]),
    ),
    *calls(
        each("sqrt log log2 log10 arccos arcsin arctanh", "{}(a)").replace("np.", "np.emath.")
        + "\nnp.emath.logn(3, a)\nnp.emath.power(a, n)",
        tolerance=COMPLEX_MATH,
        a=Array(FLOAT, low=-1.4, high=4, prepare=lambda a: a + 0.01, like=True),
        n=Int(-2, 3),
    ),
    *binary("add subtract floor_divide remainder mod fmod divmod", EVERY, ROUNDED),
    *binary("multiply divide true_divide", ORDERED, ROUNDED),
    *binary("multiply divide", NUMBER, COMPLEX_MATH, low=1, high=5),
    *binary("power pow float_power", REAL, ROUNDED, low=-2, high=4),
    *binary("equal not_equal less less_equal greater greater_equal", EVERY, EQUAL),
    *binary("maximum minimum fmax fmin logical_and logical_or logical_xor", EVERY, EQUAL),
    *binary("bitwise_and bitwise_or bitwise_xor", INTEGER + BOOL, EQUAL),
    *binary("gcd lcm left_shift right_shift bitwise_left_shift bitwise_right_shift", INTEGER, EQUAL),
    *binary("arctan2 atan2 hypot copysign heaviside", WIDE_REAL, ROUNDED),
    *binary("nextafter", FLOAT, EQUAL),
    *binary("logaddexp logaddexp2", FLOAT, SUMMED),
    *binary("isclose allclose array_equal array_equiv", EVERY, EQUAL),
    *calls(
        """
        np.ldexp(x, n)
        np.round(a, n)
        np.around(a)
        a.round(n)
        np.clip(a, b, c)
        np.clip(a, None, n)
        a.clip(min=level)
        a.clip(-n, max=n + 200)
        np.clip(x, -1, level, out=x)
        np.where(mask, a, b)
        np.where(mask, n, a)
        np.where(a, level, 0)
        np.nan_to_num(x, copy=flag, nan=level, posinf=n)
        np.angle(a * 1j, deg=flag)
        np.isclose(x, x + level / 8, rtol=0.1, atol=0.05, equal_nan=flag)
        np.array_equal(x, x.copy(), equal_nan=True)
        np.copyto(x, b, where=mask)
        np.add(x, b, out=x, where=mask)
        np.sqrt(x, x)
        np.divide(level, x, out=np.zeros_like(x), where=x != 0)
        np.multiply(small, 1.5, out=small, casting="unsafe")
        np.add(a, b, dtype=dtype)
        np.negative(a, dtype=dtype)
        """,
        tolerance=Tolerance(8, signed_zeros=False),
        a=Array(REAL),
        b=Array(REAL, "#*s", like=True),
        c=Array(REAL, "#*s"),
        x=Array(FLOAT),
        small=Array(INTEGER, low=0, high=50),
        mask=Array(BOOL, "#*s"),
        n=Int(-2, 3),
        level=Float(-2, 2),
        flag=FLAG,
        dtype=Static("np.float64", "np.float32", "int", "'int16'", "complex"),
    ),
    *calls(
        """
        f.reduce(a, k)
        f.reduce(a, axis=None, keepdims=True)
        f.reduce(a, k, initial=2)
        np.add.reduce(a, dtype=float)
        f.accumulate(a, k)
        f.outer(a, v)
        f.reduceat(a, i)
        f.at(a, i, 2)
        np.add.at(a, i, a[i] * 2)
        np.negative.at(a, i)
        """,
        ranks=(0, 1, 2),
        tolerance=SUMMED,
        a=Array(REAL, "n *s", low=0, high=2),
        v=Array(REAL, "m", finite=True),
        i=Array(INDEX, "m", low=0, high="n - 1"),
        k=Axis("a"),
        f=Static(*each("add multiply subtract maximum minimum logical_or logical_and bitwise_xor fmax", "{}").split()),
    ),
    *calls(
        """
        old = np.seterr(divide="raise", invalid="ignore"); mine = np.seterr(**old); (old, mine)
        np.errstate(divide="ignore", invalid="ignore").__enter__(); 1 / x
        """,
        x=Array(FLOAT64),
    ),
]
