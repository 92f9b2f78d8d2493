"""Linear algebra. The factorisations are NumPy's, applied to a stack of matrices of rank three."""

from dylib import numpy
from dylib.intrinsics import Any, Static, displays, inline, named, static_error
from dylib.math import frexp, inf
from dylib.numpy import linalg as factor
from dylib.numpy._axes import any_ints

from . import _products, return_types
from ._arithmetic import require_same_dtype
from ._conversion import as_torch
from ._creation import eye
from ._dtypes import only_floating
from ._products import matmul
from ._statistics import vector_norm
from ._views import broadcast_shapes

__all__ = [
    "LinAlgError", "cholesky", "cond", "cross", "det", "diagonal", "eig", "eigh", "eigvals", "eigvalsh", "inv", "lstsq",
    "matmul", "matrix_exp", "matrix_norm", "matrix_power", "matrix_rank", "multi_dot", "norm", "pinv", "qr", "slogdet",
    "solve", "solve_triangular", "svd", "svdvals", "vecdot", "vector_norm",
]  # fmt: skip
__split__ = True


@named("torch._C._LinAlgError")
class LinAlgError(RuntimeError):
    pass


def _stack(a: Any) -> Any:
    only_floating(a._element)
    if a.dim() < 2:
        raise RuntimeError("the input must have at least 2 dimensions")
    return a.reshape(a.shape[:-2].numel(), a.size(-2), a.size(-1)).numpy()


def _squares(a: Any) -> Any:
    stack = _stack(a)
    if stack.shape[1] != stack.shape[2]:
        raise RuntimeError("the input must be batches of square matrices")
    return stack


@inline
def _unstacked(results: Any, a: Any) -> Any:
    return as_torch(results).reshape(a.shape[:-2] + results.shape[1:])


def _attempt(function: Any, *arguments: Any, **options: Any) -> Any:
    try:
        return function(*arguments, **options)
    except factor.LinAlgError as error:
        raise LinAlgError(str(error)) from None


def inv(A: Any) -> Any:
    return _unstacked(_attempt(factor.inv, _squares(A)), A)


def det(A: Any) -> Any:
    return _unstacked(factor.det(_squares(A)), A)


def slogdet(A: Any) -> Any:
    sign, size = factor.slogdet(_squares(A))
    return return_types.linalg_slogdet(_unstacked(sign, A), _unstacked(size, A))


def _logdet(input: Any) -> Any:
    sign, size = slogdet(input)
    return sign.log() + size


def cholesky(A: Any, upper: bool = False) -> Any:
    lower = _unstacked(_attempt(factor.cholesky, _squares(A)), A)
    return lower.mH if upper else lower


def _solve_matrices(a: Any, b: Any) -> Any:
    require_same_dtype(a, b)
    if a.size(-2) != b.size(-2):
        raise RuntimeError("the shapes of A and B are incompatible")
    batch = broadcast_shapes(a.shape[:-2], b.shape[:-2])
    left, right = a.expand(*batch, -1, -1), b.expand(*batch, -1, -1)
    return _unstacked(_attempt(factor.solve, _squares(left), _stack(right)), right)


@inline
def _holds_vectors(a: Any, b: Any) -> bool:
    return b.dim() == 1 or (b.dim() == a.dim() - 1 and b.shape == a.shape[:-1])


def solve(A: Any, B: Any, *, left: Static[bool] = True) -> Any:
    if not left:
        return _solve_matrices(A.mT, B.mT).mT
    if _holds_vectors(A, B):
        return _solve_matrices(A, B.unsqueeze(-1)).select(-1, 0)
    return _solve_matrices(A, B)


def solve_triangular(A: Any, B: Any, *, upper: bool, left: bool = True, unitriangular: bool = False) -> Any:
    triangle = A.triu() if upper else A.tril()
    if unitriangular:
        triangle.diagonal(0, -2, -1).fill_(1)
    return _solve_matrices(triangle, B) if left else _solve_matrices(triangle.mT, B.mT).mT


def _cholesky_solve(input: Any, input2: Any, upper: bool = False) -> Any:
    lower = input2.mH if upper else input2
    return solve_triangular(lower.mH, solve_triangular(lower, input, upper=False), upper=True)


def matrix_exp(A: Any) -> Any:
    """The power series of a matrix that is scaled down to a norm below one, squared back up, in double precision."""
    halvings = max(frexp(_matrix_norm(A, 1).max().item())[1], 0) if _squares(A).size > 0 else 0
    small = A.to(complex if A.is_complex() else float) / 2.0**halvings
    result = term = matrix_power(small, 0)
    for order in range(1, 19):
        term = term @ small / order
        result = result + term
    for _ in range(halvings):
        result = result @ result
    return result.to(A.dtype)


def qr(A: Any, mode: Static[str] = "reduced") -> Any:
    q, r = factor.qr(_stack(A), "reduced" if mode == "r" else mode)
    return return_types.linalg_qr(A.new_empty(0) if mode == "r" else _unstacked(q, A), _unstacked(r, A))


def svd(A: Any, full_matrices: bool = True) -> Any:
    u, s, vh = _attempt(factor.svd, _stack(A), full_matrices)
    return return_types.linalg_svd(_unstacked(u, A), _unstacked(s, A), _unstacked(vh, A))


def _svd_with_v(input: Any, some: bool = True) -> Any:
    u, s, vh = svd(input, not some)
    return return_types.svd(u, s, vh.mH)


def svdvals(A: Any) -> Any:
    return _unstacked(_attempt(factor.svdvals, _stack(A)), A)


def eigh(A: Any, UPLO: str = "L") -> Any:
    values, vectors = _attempt(factor.eigh, _squares(A), UPLO)
    return return_types.linalg_eigh(_unstacked(values, A), _unstacked(vectors, A))


def eigvalsh(A: Any, UPLO: str = "L") -> Any:
    return _unstacked(_attempt(factor.eigvalsh, _squares(A), UPLO), A)


def eig(A: Any) -> Any:
    values, vectors = _attempt(factor.eig, _squares(A))
    dtype = (A * 1j).dtype
    return return_types.linalg_eig(_unstacked(values, A).to(dtype), _unstacked(vectors, A).to(dtype))


def eigvals(A: Any) -> Any:
    return eig(A).eigenvalues


def _significant(values: Any, a: Any, atol: Any, rtol: Any) -> Any:
    """Which of the singular values of `a` stand above rounding."""
    usual = 0.0 if atol else float(numpy.finfo(a._element).eps) * max(a.size(-2), a.size(-1))
    return values > (values[..., :1] * (usual if rtol is None else rtol)).clamp(min=atol or 0.0)


def matrix_rank(A: Any, atol: Any = None, *, rtol: Any = None) -> Any:
    return _significant(svdvals(A), A, atol, rtol).sum(-1)


def pinv(A: Any, rcond: Any = None, *, atol: Any = None, rtol: Any = None) -> Any:
    u, s, vh = svd(A, False)
    inverted = s.reciprocal().where(_significant(s, A, atol, rtol if rcond is None else rcond), 0)
    return (vh.mH * inverted.unsqueeze(-2)) @ u.mH


def lstsq(A: Any, B: Any, rcond: Any = None) -> Any:
    """As from PyTorch's default driver, which gives no residuals and no singular values."""
    inverse = pinv(A, rcond)
    solution = (inverse @ B.unsqueeze(-1)).select(-1, 0) if _holds_vectors(A, B) else inverse @ B
    nothing = A.real.new_empty(0)
    return return_types.linalg_lstsq(solution, nothing, matrix_rank(A, rtol=rcond), nothing)


def matrix_power(A: Any, n: int) -> Any:
    if A.dim() < 2 or A.size(-2) != A.size(-1):
        raise RuntimeError("the input must be batches of square matrices")
    base = inv(A) if n < 0 else A
    result = eye(A.size(-1), dtype=A.dtype).expand_as(A).contiguous()
    for bit in bin(abs(n))[2:]:
        result = result @ result @ base if bit == "1" else result @ result
    return result


@displays("tensors")
def multi_dot(tensors: Any) -> Any:
    result = tensors[0] @ tensors[1]
    for index in range(2, len(tensors)):
        result = result @ tensors[index]
    return result


def _matrix_norm(a: Any, order: Static[Any]) -> Any:
    if isinstance(order, str):
        if order not in ("fro", "nuc"):
            raise RuntimeError(f"linalg.matrix_norm: Order {order} not supported.")
        return vector_norm(a, 2, (-2, -1)) if order == "fro" else svdvals(a).sum(-1)
    if abs(order) not in (1, 2, inf):
        raise RuntimeError(f"linalg.matrix_norm: Order {order} not supported.")
    sizes = svdvals(a) if abs(order) == 2 else vector_norm(a, 1, -2 if abs(order) == 1 else -1)
    return sizes.amax(-1) if order > 0 else sizes.amin(-1)


@inline
@displays("dim")
def matrix_norm(A: Any, ord: Any = "fro", dim: Any = (-2, -1), keepdim: bool = False) -> Any:
    result = _matrix_norm(A.movedim(dim, (-2, -1)), ord)
    return result[..., None, None].movedim((-2, -1), dim) if keepdim else result


@inline
@displays("dim")
def norm(
    A: Any, ord: Any = None, dim: Any = None, keepdim: bool = False, *, dtype: Any = None, axis: Any = None
) -> Any:
    dim = dim if axis is None else axis
    if ord is None or (not isinstance(ord, str) and (A.dim() if dim is None else len(any_ints(dim))) == 1):
        return vector_norm(A, 2 if ord is None else ord, dim, keepdim, dtype=dtype)
    if dim is None and A.dim() > 2:
        raise RuntimeError("linalg.norm: If dim is not specified but ord is, the input must be 1D or 2D")
    return matrix_norm(A.to(dtype=dtype), ord, (-2, -1) if dim is None else dim, keepdim)


def cond(A: Any, p: Static[Any] = None) -> Any:
    if p is not None and p != 2:
        static_error("the only condition number that is supported is that of the 2-norm")
    values = svdvals(A)
    return values[..., 0] / values[..., -1]


@inline
def cross(input: Any, other: Any, *, dim: Any = -1) -> Any:
    return _products.cross(input, other, dim)


@inline
def vecdot(x: Any, y: Any, *, dim: Any = -1) -> Any:
    return (x.conj() * y).sum(dim)


@inline
def diagonal(A: Any, *, offset: Any = 0, dim1: Any = -2, dim2: Any = -1) -> Any:
    return A.diagonal(offset, dim1, dim2)
