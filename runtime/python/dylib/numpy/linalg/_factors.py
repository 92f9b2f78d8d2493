"""Decompositions."""

from dylib.intrinsics import Any, Static, named, record, static_error
from dylib.typing import NamedTuple

from .._axes import allocate
from .._complex import complex128
from . import _runtime
from ._stacks import as_stack, matrices, new_real_stack, new_stack, square_matrices, unstacked

__split__ = True


@named("numpy.linalg.QRResult")
@record
class _QR(NamedTuple):
    Q: Any
    R: Any


@named("numpy.linalg.SVDResult")
@record
class _SVD(NamedTuple):
    U: Any
    S: Any
    Vh: Any


@named("numpy.linalg.EigResult")
@record
class _Eigenpairs(NamedTuple):
    eigenvalues: Any
    eigenvectors: Any


@named("numpy.linalg.EighResult")
@record
class _HermitianEigenpairs(NamedTuple):
    eigenvalues: Any
    eigenvectors: Any


def cholesky(a: Any, /, *, upper: bool = False) -> Any:
    a = square_matrices(a)
    factors = new_stack(a, *a.shape[-2:])
    for index, matrix in enumerate(as_stack(a)):
        # The transpose of a Hermitian matrix is its conjugate, whose lower factor is the transpose of the upper one.
        _runtime.cholesky(matrix.T if upper else matrix, factors[index].T if upper else factors[index])
    return unstacked(factors, a)


def qr(a: Any, mode: Static[str] = "reduced") -> Any:
    if mode not in ("reduced", "complete", "r"):
        static_error("the mode of qr must be 'reduced', 'complete' or 'r', and a constant")
    a = matrices(a)
    rows, columns = a.shape[-2:]
    inner = rows if mode == "complete" else min(rows, columns)
    q, r = new_stack(a, rows, inner), new_stack(a, inner, columns)
    for index, matrix in enumerate(as_stack(a)):
        _runtime.qr(matrix, q[index], r[index])
    return unstacked(r, a) if mode == "r" else _QR(unstacked(q, a), unstacked(r, a))


def svd(a: Any, full_matrices: bool = True, compute_uv: Static[bool] = True, hermitian: bool = False) -> Any:
    a = matrices(a)
    rows, columns = a.shape[-2:]
    count = min(rows, columns)
    u = new_stack(a, rows, 0 if not compute_uv else rows if full_matrices else count)
    vh = new_stack(a, 0 if not compute_uv else columns if full_matrices else count, columns)
    values = new_real_stack(a, count)
    for index, matrix in enumerate(as_stack(a)):
        _runtime.svd(matrix, u[index], values[index], vh[index])
    return _SVD(unstacked(u, a), unstacked(values, a), unstacked(vh, a)) if compute_uv else unstacked(values, a)


def svdvals(x: Any, /) -> Any:
    return svd(x, compute_uv=False)


def _hermitian_spectrum(a: Any, triangle: str, with_vectors: bool) -> Any:
    if triangle.upper() not in ("L", "U"):
        raise ValueError("UPLO argument must be 'L' or 'U'")
    size = a.shape[-1]
    values, vectors = new_real_stack(a, size), new_stack(a, size, size if with_vectors else 0)
    for index, matrix in enumerate(as_stack(a)):
        _runtime.eigh(matrix if triangle.upper() == "L" else matrix.T.conj(), values[index], vectors[index])
    return _HermitianEigenpairs(unstacked(values, a), unstacked(vectors, a))


def eigh(a: Any, UPLO: str = "L") -> Any:
    return _hermitian_spectrum(square_matrices(a), UPLO, True)


def eigvalsh(a: Any, UPLO: str = "L") -> Any:
    return _hermitian_spectrum(square_matrices(a), UPLO, False).eigenvalues


def _spectrum(a: Any, with_vectors: bool) -> Any:
    stack = as_stack(a)
    count, size, _ = stack.shape
    values, vectors = (
        allocate(complex128, (count, size)),
        allocate(complex128, (count, size, size if with_vectors else 0)),
    )
    for index, matrix in enumerate(stack):
        _runtime.eig(matrix, values[index], vectors[index])
    return _Eigenpairs(unstacked(values, a), unstacked(vectors, a))


def eig(a: Any) -> Any:
    return _spectrum(square_matrices(a), True)


def eigvals(a: Any) -> Any:
    return _spectrum(square_matrices(a), False).eigenvalues
