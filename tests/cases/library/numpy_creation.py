"""Making arrays, describing dtypes, and NumPy scalars."""
import numpy as np


def show(*values):
    for value in values:
        print(repr(value))


def filled():
    show(np.zeros([2, 3], "float32"), np.ones(2, int), np.full((2, 2), 7), np.full(2, 1.5, dtype=np.int8))
    a = np.arange(6).reshape([2, 3])
    show(np.zeros_like(a), np.ones_like(a, dtype=bool), np.full_like(a, 2.9), np.empty_like(a.T).strides)
    show(np.full((2, 3), [1, 2, 3]), np.zeros_like(a, shape=(1,)), np.zeros(()), np.zeros((0, 2)))
    show(np.eye(2, 3, 1), np.identity(2, dtype=int), np.diag([1, 2], -1), np.diag(a), np.diagflat([[1, 2]]))
    show(np.tri(2, 3), np.tril(a), np.triu(a, 1), np.vander([1, 2, 3], 3))


def counting():
    show(np.arange(3), np.arange(1, 2, 0.3), np.arange(5, 0, -2), np.arange(3, dtype=np.float32), np.arange(2.0))
    show(np.linspace(0, 1, 4), np.linspace(0, 1, 4, endpoint=False, retstep=True), np.linspace(0, 10, 4, dtype=int))
    show(np.linspace([0, 1], [1, 3], 3), np.linspace(2, 3, 1), np.logspace(0, 2, 3), np.geomspace(1, 8, 4))
    x, y = np.meshgrid([1, 2, 3], [4.0, 5.0])
    show(x, y, np.meshgrid([1, 2], [3], indexing="ij", sparse=True), np.indices((2, 2)))
    show(np.mgrid[0:2, 0:1:3j], np.mgrid[1:4], np.ogrid[:2, :3], np.r_[0:3, 7, [8.5]], np.c_[[1, 2], [3, 4]])
    show(np.fromfunction(lambda i, j: i + 2 * j, (2, 2)), np.fromiter((n * n for n in range(3)), float))
    show(np.triu_indices(3, 1), np.tril_indices(2), np.diag_indices(2), np.ix_([0, 1], [2]))


def converting():
    show(np.array([[1, 2.5], [3, 4]]), np.array((True, False)), np.array([(1, 2), (3, 4)], np.uint8), np.array(range(3)))
    show(np.array([np.float32(1), np.int8(2)]), np.array([np.ones(2), np.zeros(2)]), np.array([1, 2], ndmin=2))
    show(np.array(["1.5", "2"], dtype=float), np.array([1.9, -1.9]).astype(int), np.array([300]).astype(np.uint8))
    show(np.array([1, 256], np.int16).tobytes(), np.frombuffer(b"\x01\x00\x02\x00", np.uint16), np.ones(1).view(np.int64))
    show(np.ones((1, 2)).tolist(), np.ones((1, 1)).item(), np.shape([[1, 2]]), np.ndim(3), np.size([1, 2]))
    for rows in ([[1, 2], [3]], [[1], [300]]):
        try:
            show(np.array(rows, dtype=np.uint8))
        except (ValueError, OverflowError) as error:
            print(type(error).__name__)


def dtypes():
    a = np.ones(2, np.float32)
    print(a.dtype, repr(a.dtype), a.dtype.name, a.dtype.kind, a.itemsize, a.nbytes, np.dtype("u2"), np.dtype(complex))
    print(a.dtype == np.float32, a.dtype == "float32", a.dtype != float, np.issubdtype(a.dtype, np.floating))
    print(np.result_type(a, 1.0), np.result_type(np.int8, np.uint8), np.promote_types(np.uint64, np.int8))
    print(np.can_cast(np.int32, np.float64), np.can_cast(np.int64, np.float32), np.isscalar(a[0]), np.isscalar(a))
    print(np.iinfo(np.int16).min, np.iinfo(np.uint8).max, np.finfo(float).eps, np.finfo(a.dtype).max, np.finfo(float).tiny)


def scalars():
    x, n = np.float64(2.675), np.int32(7)
    show(x + 1, 2 * x, 2.0**x > 6, n // 2, n / 2, -n % 3, n << 2, ~n, divmod(n, 2), abs(-x), np.uint8(200) + np.uint8(100))
    show(round(x), round(x, 2), int(x), float(n), bool(n), complex(x), n.item(), x.astype(np.float32), x.is_integer())
    show(isinstance(x, float), isinstance(n, int), isinstance(n, np.integer), n.dtype, n.shape, x.real, [0] * np.int64(2))
    show(np.float32(1e6), np.float32(1e-4), np.complex64(1 + 2j), np.complex128(1j) ** 2, np.True_ & False, np.float64("1e3"))
    print(f"{x:.2f} {n:03d} {np.float32(0.1)} {np.True_}", "%d %.1f" % (n, x), {7: "seven"}[n], {n, 7, np.float32(7)})
    total = 0
    for value in np.arange(3.0):
        total += value
    show(total, sum(np.array([0.1] * 10)), min(np.arange(2, 5)), sorted(np.array([2, 1])))


def printing():
    a = np.array([[1.23456, -20.0], [1e-9, 3.0]])
    with np.printoptions(precision=2, suppress=True, sign=" "):
        print(a, abs(a))
    print(np.array2string(a, precision=1, separator=", ", suppress_small=True), np.array([1e100, 1e-5]))
    show(np.arange(3000).reshape(3, 10, 100) % 7 == 0, np.linspace(0, 1, 20, dtype=np.float32), np.array([np.nan + 1j, 2]))
    np.set_printoptions(floatmode="fixed", precision=2, linewidth=30, threshold=8, edgeitems=2)
    show(np.arange(8.0), np.arange(9.0))


filled()
counting()
converting()
dtypes()
scalars()
printing()
