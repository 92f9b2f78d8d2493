"""Products of vectors and matrices."""

from dylib.intrinsics import Any, Static, displays, inline, is_constant, reads, static_error, unrolled
from dylib.numpy._axes import any_ints, is_fixed, spread
from dylib.numpy._einsum import _result_rank

from ._arithmetic import is_literally, require_same_dtype, scaled
from ._conversion import natural_element
from ._elementwise import cast
from ._joining import stack
from ._ranks import ANY_RANK, widest, with_rank
from ._tensor import Tensor
from ._views import broadcast_tensors, conj

__header__ = "dy/torch.hpp"
__split__ = True


@reads("dy::torch::matmul($a, $b)", raises="tensor", shape="matmul($a, $b)")
def _matmul[T, N, M](a: Tensor[T, N], b: Any, rank: Static[M]) -> Tensor[T, M]: ...


@reads("$Result(dy::torch::einsum($equation, {$operands}))", raises="tensor", shape="einsum($equation, $operands)")
def _einsum[T, N](element: type[T], rank: Static[N], equation: str, *operands: Any) -> Tensor[T, N]: ...


@inline
def matmul(input: Any, other: Any) -> Any:
    require_same_dtype(input, other)
    rank = widest(input._rank, other._rank)
    has_vector = rank != ANY_RANK and (input._rank == 1 or other._rank == 1)
    return _matmul(input, other, rank - 1 if has_vector else rank)


@inline
def mm(input: Any, mat2: Any) -> Any:
    return matmul(with_rank(input, 2), with_rank(mat2, 2))


@inline
def mv(input: Any, vec: Any) -> Any:
    return matmul(with_rank(input, 2), with_rank(vec, 1))


@inline
def dot(input: Any, tensor: Any) -> Any:
    return matmul(with_rank(input, 1), with_rank(tensor, 1))


@inline
def vdot(input: Any, other: Any) -> Any:
    return dot(conj(input), other)


@inline
def bmm(input: Any, mat2: Any) -> Any:
    left, right = with_rank(input, 3), with_rank(mat2, 3)
    if left.size(0) != right.size(0):
        raise RuntimeError("bmm needs batches of the same size")
    return matmul(left, right)


@inline
def outer(input: Any, vec2: Any) -> Any:
    return with_rank(input, 1).unsqueeze(1) * with_rank(vec2, 1)


@inline
def _added(input: Any, product: Any, beta: Any, alpha: Any) -> Any:
    """With a `beta` of zero the input is not read, so that NaN in it does no harm."""
    require_same_dtype(input, product)
    if not is_literally(beta, 1) and beta == 0:
        return scaled(product, alpha)
    return scaled(product, alpha) + scaled(input.expand_as(product), beta)


@inline
def addmm(input: Any, mat1: Any, mat2: Any, *, beta: Any = 1, alpha: Any = 1) -> Any:
    return _added(input, mm(mat1, mat2), beta, alpha)


@inline
def addmv(input: Any, mat: Any, vec: Any, *, beta: Any = 1, alpha: Any = 1) -> Any:
    return _added(input, mv(mat, vec), beta, alpha)


@inline
def addr(input: Any, vec1: Any, vec2: Any, *, beta: Any = 1, alpha: Any = 1) -> Any:
    return _added(input, outer(vec1, vec2), beta, alpha)


@inline
def baddbmm(input: Any, batch1: Any, batch2: Any, *, beta: Any = 1, alpha: Any = 1) -> Any:
    return _added(input, bmm(batch1, batch2), beta, alpha)


@inline
def addbmm(input: Any, batch1: Any, batch2: Any, *, beta: Any = 1, alpha: Any = 1) -> Any:
    return _added(input, bmm(batch1, batch2).sum(0, dtype=input.dtype), beta, alpha)


@inline
@displays("operands")
def einsum(equation: Any, *operands: Any) -> Any:
    tensors = spread(operands) if not isinstance(operands[0], Tensor) else operands
    if not is_fixed(tensors):
        static_error("the number of operands of einsum must be known", help="pass them one by one")
    element = natural_element(tensors, None)
    converted, ranks = (), ()
    for tensor in unrolled(tensors):
        converted += (cast(tensor, element),)
        ranks += (tensor._rank,)
    is_known = is_constant(equation) and ("..." not in equation or widest(*ranks) != ANY_RANK)
    return _einsum(element, _result_rank(equation, ranks) if is_known else ANY_RANK, equation, *converted)


def _contract(a: Any, b: Any, left: Any, right: Any) -> Any:
    """Sums over the dimensions `left` of `a` and `right` of `b`."""
    count = len(left)
    x = a.movedim(left, range(-count, 0))
    y = b.movedim(right, range(count))
    kept, inner, rest = x.shape[: x.dim() - count], y.shape[:count], y.shape[count:]
    if x.shape[x.dim() - count :] != inner:
        raise RuntimeError("contracted dimensions need to match")
    product = mm(x.reshape(kept.numel(), inner.numel()), y.reshape(inner.numel(), rest.numel()))
    return product.view(kept + rest)


@inline
@displays("dims")
def tensordot(a: Any, b: Any, dims: Any = 2) -> Any:
    if not isinstance(dims, int):
        return _contract(a, b, any_ints(dims[0]), any_ints(dims[1]))
    return _contract(a, b, list(range(-dims, 0)), list(range(dims)))


def inner(input: Any, other: Any) -> Any:
    if input.dim() == 0 or other.dim() == 0:
        return input * other
    return _contract(input, other, (-1,), (-1,))


def kron(input: Any, other: Any) -> Any:
    rank = max(input.dim(), other.dim())
    left = (1,) * (rank - input.dim()) + tuple(input.shape)
    right = (1,) * (rank - other.dim()) + tuple(other.shape)
    spread_left = input.reshape([size for each in left for size in (each, 1)])
    spread_right = other.reshape([size for each in right for size in (1, each)])
    result = (spread_left * spread_right).reshape([a * b for a, b in zip(left, right)])
    return with_rank(result, widest(input._rank, other._rank))


def cross(input: Any, other: Any, dim: Any = None) -> Any:
    require_same_dtype(input, other)
    a, b = broadcast_tensors(input, other)
    along = dim if dim is not None else tuple(a.shape).index(3) if 3 in a.shape else 0
    if a.size(along) != 3:
        raise RuntimeError("a cross product needs a dimension of size 3")
    (ax, ay, az), (bx, by, bz) = a.unbind(along), b.unbind(along)
    return stack([ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx], along)


@inline
def trace(input: Any) -> Any:
    return with_rank(input, 2).diagonal().sum()
