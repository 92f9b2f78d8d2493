"""New arrays, conversions and dtypes."""

from table import (
    EVERY,
    FLAG,
    FLOAT,
    INDEX,
    INTEGER,
    ORDERED,
    REAL,
    ROUNDED,
    SUMMED,
    Array,
    Float,
    Int,
    OneOf,
    Static,
    calls,
)

DTYPE = Static("None", "int", "float", "bool", "complex", "np.float32", "np.uint8", "'int32'", "np.dtype('i2')")
SIZES = {
    "n": Int(-1, 5),
    "m": Int(0, 4),
    "k": Int(-4, 4),
    "shape": Static("n", "(n, m)", "[m, n]", "(m, 2, n)", "()"),
    "dtype": DTYPE,
    "flag": FLAG,
}
SCALAR_CLASSES = """bool bool_ int8 int16 int32 int64 uint8 uint16 uint32 uint64 float32 float64 complex64 complex128
    byte short intc int_ intp long ubyte ushort uintc uint uintp ulong single double csingle cdouble""".split()
CATEGORIES = "generic number integer signedinteger unsignedinteger inexact floating complexfloating".split()

CALLS = [
    *calls(
        """
        np.zeros(shape, dtype)
        np.ones(shape, dtype, order="F").flags.c_contiguous, np.ones(shape)
        np.empty(shape, dtype).shape, np.ndarray(shape).dtype, np.empty_like(a).dtype
        np.full(shape, fill)
        np.full(shape, m, dtype)
        np.zeros(list(a.shape) + [m])
        np.zeros_like(a, dtype)
        np.ones_like(a, shape=shape)
        np.full_like(a, level), np.full_like(a, 1).flags.f_contiguous
        np.eye(m, n, k, dtype)
        np.identity(n, dtype)
        np.tri(m, m + 1, k)
        np.tril(a, k)
        np.triu(a, k)
        np.diag(a, k)
        np.diagflat(a, k)
        np.vander(v, m, flag)
        np.arange(n)
        np.arange(k, m + 3, n, dtype=np.int16)
        np.arange(level, 4, step)
        np.arange(v[0], v[-1])
        np.indices((m, 2)), np.indices((m, 2), float, True)
        np.fromfunction(lambda i, j, scale: i * scale + j, (m, 3), dtype=int, scale=n)
        np.fromiter((i * i for i in range(m)), float, n)
        np.meshgrid(v, np.arange(m))
        np.meshgrid(v, v, [1, 2], indexing="ij", sparse=flag)
        np.mgrid[0:m, k:3], np.mgrid[0:1:3j]
        np.mgrid[0:1:complex(0, m), level:3:step]
        np.ogrid[0:m, -1:1:3j]
        np.r_[v, 1, 2:m], np.c_[v, v]
        np.ix_(np.arange(m), [True, False, True])
        np.diag_indices(m), np.tril_indices(m, k), np.triu_indices(m, k, 3)
        s = np.eye(m); np.diag_indices_from(s), np.tril_indices_from(s, k), np.triu_indices_from(s)
        np.mask_indices(m, np.triu, k)
        np.pi, np.e, np.inf, np.nan, np.euler_gamma, np.newaxis, np.True_, np.False_
        """,
        tolerance=ROUNDED,
        a=Array(EVERY, like=True),
        v=Array(REAL, "size", finite=True),
        level=Float(0, 3),
        step=OneOf(0.1, 0.25, 1.0, -0.5, 0.3),
        fill=Static("level", "k", "flag", "1j", "np.float32(level)"),
        **SIZES,
    ),
    *calls(
        """
        np.linspace(start, stop, n, flag)
        np.linspace(0, stop, m + 2, retstep=True)
        np.linspace(start, stop, m, axis=-1)
        np.linspace(0, 9, m, dtype=int)
        np.logspace(start, stop, m, flag, base=2)
        np.geomspace(start, stop, m, flag)
        np.hanning(n), np.hamming(n), np.blackman(n), np.bartlett(n)
        np.kaiser(m + 1, 5.0)
        """,
        tolerance=SUMMED,
        ranks=(0, 0, 1),
        start=Array(REAL, low=1, high=3, like=True),
        stop=Array(FLOAT, "#*s", low=1, high=6, like=True),
        **SIZES,
    ),
    *calls(
        """
        np.array(a)
        np.array(small, dtype)
        np.array([a, a], ndmin=3)
        np.array([[level, 1], (2, n)])
        np.array([[1] * n, [2] * (m + 1)])
        np.array(a, copy=False)
        np.array(range(m + 1))
        np.array(["1.5", "-2"], float)
        np.asarray(a), np.asanyarray(a), np.asarray(a, copy=True)
        np.ascontiguousarray(a), np.asfortranarray(a)
        np.copy(a), copy.copy(a), copy.deepcopy(a)
        c = b.copy(order); (c, c.flags.c_contiguous, c.flags["F"], np.isfortran(c))
        np.astype(small, dtype)
        b.astype(b.dtype, copy=flag), b.astype(bool), b.astype(complex)
        wide.astype(narrow)
        b.tolist()
        b.item()
        b.item(n)
        b.tobytes(order)
        np.frombuffer(b.tobytes(), b.dtype, n)
        wide.view(np.uint8)
        b.fill(n)
        np.shape(a), np.ndim(a), np.size(a), np.isscalar(a), np.iterable(a)
        b.shape, b.ndim, b.size, b.itemsize, b.nbytes, b.strides, b.flags.writeable
        """,
        a=Array(EVERY, like=True),
        b=Array(EVERY),
        small=Array(ORDERED, low=0, high=100),
        wide=Array(INTEGER),
        level=Float(-3, 3),
        order=OneOf("C", "F", "A"),
        narrow=Static("np.int8", "np.uint16", "np.float32", "np.uint64"),
        **SIZES,
    ),
    *calls(
        "\n".join(", ".join(f"np.{name}(n)" for name in SCALAR_CLASSES[start::5]) for start in range(5))
        + "\n"
        + ", ".join(f"np.issubdtype(a.dtype, np.{name})" for name in CATEGORIES)
        + """
np.result_type(a, b), np.result_type(a, 1.0), np.promote_types(a.dtype, b.dtype)
np.can_cast(a.dtype, b.dtype), np.can_cast(a.dtype, b.dtype, "same_kind")
d = a.dtype; d.name, d.kind, d.char, d.str, d.itemsize, str(d), d == b.dtype, d == "float64", d.type(1)
info = np.iinfo(i.dtype); info.min, info.bits, str(info), repr(info)
info = np.finfo(x.dtype); info.eps, info.max, info.min, info.tiny, info.nmant, info.precision, str(info), repr(info)""",
        ranks=(1,),
        a=Array(EVERY),
        b=Array(EVERY),
        i=Array(INTEGER),
        x=Array(FLOAT),
        n=Int(-20, 160),
    ),
    *calls(
        """
        np.packbits(bits, axis, order)
        np.unpackbits(octets, axis, count, order)
        np.binary_repr(n), np.binary_repr(n, 9), np.base_repr(n, 7, 1)
        """,
        bits=Array(INDEX + ("bool",), low=0, high=1),
        octets=Array(("uint8",)),
        n=Int(-260, 260),
        axis=Static("None", "0", "-1"),
        count=Static("None", "n % 20", "-2"),
        order=OneOf("big", "little"),
    ),
]
