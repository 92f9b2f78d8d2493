"""Operators of arrays and of NumPy scalars, with each other and with Python's numbers."""

from table import (
    BOOL,
    EVERY,
    FLOAT,
    INTEGER,
    NUMBER,
    ORDERED,
    REAL,
    ROUNDED,
    SUMMED,
    Array,
    Float,
    Int,
    Static,
    calls,
)

ARITHMETIC = ("+", "-", "*", "/", "//", "%")
BITWISE = ("&", "|", "^", "<<", ">>")
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")


def forms(operators, *patterns):
    return "\n".join(pattern.format(operator) for operator in operators for pattern in patterns)


def operands(dtypes):
    return {
        "a": Array(dtypes),
        "b": Array(dtypes, "#*s", like=True),
        "x": Array(dtypes, ""),
        "y": Array(dtypes, ""),
        "n": Int(-3, 300),
        "level": Float(-3, 3),
        "weak": Static("n", "n", "level", "n > 100"),
    }


CALLS = [
    *calls(
        forms(ARITHMETIC, "a {} b", "weak {} a", "a {}= b", "x[()] {} y[()]", "x[()] {} weak"),
        tolerance=ROUNDED,
        **operands(ORDERED),
    ),
    *calls(forms(BITWISE, "a {} b", "n {} a", "a {}= b"), **operands(INTEGER + BOOL)),
    *calls(forms(COMPARISONS, "a {} b", "weak {} a"), **operands(EVERY)),
    *calls(
        """
        a ** b
        a ** exponent
        2 ** a
        a **= 2
        a[()] ** level
        divmod(a, b)
        """,
        tolerance=ROUNDED,
        a=Array(REAL, low=-2, high=4),
        b=Array(REAL, "#*s", low=-1, high=4, like=True),
        level=Float(-2, 2),
        exponent=Static("2", "0.5", "-1", "3", "2.0", "0", "1"),
    ),
    *calls(
        """
        -a, +a, abs(a)
        ~a
        a * 1j + 2
        a == None
        b in a
        bool(a)
        len(a)
        a.real, a.imag, a.conj(), a.conjugate()
        z = a * (1 + 0j); z.real = 1; z.imag += 2; z
        """,
        tolerance=ROUNDED,
        a=Array(EVERY, finite=True),
        b=Array(REAL, "", like=True),
    ),
    *calls(
        """
        x = a[()]; int(x), float(x), complex(x), bool(x)
        x = a[()]; x.item(), x.tolist(), x.dtype, x.shape, x.ndim, x.size, x.itemsize, x.nbytes, x.T
        x = a[()]; round(x), round(x, 1), math.floor(x)
        x = a[()]; x.is_integer(), {x: 1}.get(x.item())
        x = a[()]; x.sum(), x.max(), x.astype(np.float32), x.reshape(1, 1), x.copy(), x[None], x.clip(0, 1)
        x = a[()]; x.argsort(), x.take(0), x.transpose(), x.tobytes(), x.view(np.dtype(x.dtype)), x.flat[0]
        x = i[()]; x.bit_count(), x.denominator, [1, 2, 3][x], list(range(x)), "ab" * x
        x = a[()]; isinstance(x, float), isinstance(x, int), isinstance(x, np.floating), np.isscalar(x)
        int(a), float(a)
        """,
        tolerance=ROUNDED,
        a=Array(REAL, "", finite=True),
        i=Array(INTEGER, "", low=0, high=3),
    ),
    *calls(
        "a @ b\na @= c",
        tolerance=SUMMED,
        a=Array(FLOAT, "n k", finite=True),
        b=Array(NUMBER, "k m", finite=True),
        c=Array(FLOAT, "k k", finite=True),
    ),
]
