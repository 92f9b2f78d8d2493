"""Linear systems, inverses and determinants."""

from dylib.intrinsics import Any, Static, displays, named, record, static_failure
from dylib.typing import NamedTuple

from .._arithmetic import where
from .._axes import allocate, product
from .._conversion import asarray
from .._creation import eye, zeros
from .._dtypes import finfo
from .._elementwise import cast
from .._products import dot
from .._promotion import common_type, double_precision, fractional, real_part_type
from .._scalars import int32
from .._shapes import broadcast_shapes, broadcast_to
from .._ufuncs import exp, log, sign
from . import _runtime
from ._factors import svd
from ._runtime import LinAlgError
from ._stacks import as_stack, matrices, new_stack, square_matrices, unstacked

__split__ = True


@named("numpy.linalg.SlogdetResult")
@record
class _SignedLogarithm(NamedTuple):
    sign: Any
    logabsdet: Any


def solve(a: Any, b: Any) -> Any:
    a, b = square_matrices(a), asarray(b)
    if b.ndim == 1:
        return _solve_columns(a, matrices(b[:, None]))[..., 0]
    return _solve_columns(a, matrices(b))


def _solve_columns(a: Any, b: Any) -> Any:
    if a.shape[-1] != b.shape[-2]:
        raise ValueError(f"solve: shapes {a.shape} and {b.shape} do not match")
    dtype = common_type(a, b)
    if a.ndim == 2 and b.ndim == 2:
        wide = double_precision(dtype)
        solution = allocate(wide, b.shape)
        _runtime.solve(cast(a, wide), cast(b, wide), solution)
        return cast(solution, dtype)
    outer = broadcast_shapes(a.shape[:-2], b.shape[:-2])
    a, b = broadcast_to(cast(a, dtype), outer + a.shape[-2:]), broadcast_to(cast(b, dtype), outer + b.shape[-2:])
    solutions, right_sides = new_stack(a, *b.shape[-2:]), as_stack(b)
    for index, matrix in enumerate(as_stack(a)):
        _runtime.solve(matrix, right_sides[index], solutions[index])
    return unstacked(solutions, a)


def inv(a: Any) -> Any:
    a = square_matrices(a)
    return _solve_columns(a, eye(a.shape[-1], dtype=a.dtype))


def tensorsolve(a: Any, b: Any) -> Any:
    a, b = asarray(a), asarray(b)
    shape = a.shape[b.ndim :]
    if a.size != product(shape) ** 2:
        raise LinAlgError("the axes that b has must hold as many elements as the others")
    return solve(a.reshape(product(shape), product(shape)), b.ravel()).reshape(shape)


def tensorinv(a: Any, ind: Static[int] = 2) -> Any:
    a = asarray(a)
    if ind <= 0:
        raise ValueError("Invalid ind argument.")
    return inv(a.reshape(product(a.shape[ind:]), -1)).reshape(a.shape[ind:] + a.shape[:ind])


def _signed_logarithms(a: Any) -> Any:
    factors = new_stack(a, a.shape[-1])
    for index, matrix in enumerate(as_stack(a)):
        _runtime.determinant_factors(matrix, factors[index])
    # Adding zero turns the -0.0 of a singular matrix into 0.0.
    return sign(factors).prod(axis=1) + 0.0, log(abs(factors)).sum(axis=1)


def slogdet(a: Any) -> Any:
    a = square_matrices(a)
    signs, logarithms = _signed_logarithms(a)
    return _SignedLogarithm(unstacked(signs, a), unstacked(logarithms, a))


def det(a: Any) -> Any:
    a = square_matrices(a)
    signs, logarithms = _signed_logarithms(a)
    return unstacked(signs * exp(logarithms), a)


def _pseudo_inverse(a: Any, tolerance: Any) -> Any:
    """The inverse, and the singular values with which of them count."""
    u, values, vh = svd(a, full_matrices=False)
    counts = values > asarray(tolerance, values.dtype)[..., None] * values[..., :1]
    reciprocals = where(counts, 1 / where(counts, values, 1), 0)
    return vh.conj().mT @ (reciprocals[..., None] * u.conj().mT), values, counts


def pinv(a: Any, rcond: Any = None, hermitian: bool = False, *, rtol: Any = None) -> Any:
    return _pseudo_inverse(matrices(a), rcond if rcond is not None else rtol if rtol is not None else 1e-15)[0]


def lstsq(a: Any, b: Any, rcond: Any = None) -> Any:
    a, b = matrices(a), asarray(b)
    if a.ndim != 2 or b.ndim not in (1, 2):
        static_failure(LinAlgError, "lstsq needs a matrix, and a vector or matrix")
    if len(a) != len(b):
        raise LinAlgError("Incompatible dimensions")
    dtype = common_type(a, cast(b, fractional(b._element)))
    epsilon = float(finfo(dtype).eps)
    tolerance = epsilon * max(a.shape) if rcond is None else epsilon if rcond < 0 else float(rcond)
    inverse, values, counts = _pseudo_inverse(cast(a, dtype), tolerance)
    solution, rank = cast(inverse @ b, dtype), int32(counts.sum())
    residuals = zeros(0, real_part_type(dtype))
    if rank == a.shape[1] < a.shape[0]:
        residuals = cast((abs(a @ solution - b) ** 2).sum(axis=0).reshape(-1), residuals._element)
    return solution, residuals, rank, values


def matrix_power(a: Any, n: Static[Any]) -> Any:
    """An integer matrix gives floats for a negative power, so then the result is a union."""
    square_matrices(a)
    return _power(inv(a), -n) if n < 0 else asarray(a) if n == 1 else _power(asarray(a), n)


def _power(base: Any, exponent: Any) -> Any:
    result = broadcast_to(eye(base.shape[-1], dtype=base.dtype), base.shape).copy()
    while exponent > 0:
        if exponent & 1:
            result = result @ base
        exponent >>= 1
        if exponent > 0:
            base = base @ base
    return result


@displays("arrays")
def multi_dot(arrays: Any) -> Any:
    if len(arrays) < 2:
        raise ValueError("Expecting at least two arrays.")
    result = arrays[0]
    for factor in arrays[1:]:
        result = dot(result, factor)
    return result
