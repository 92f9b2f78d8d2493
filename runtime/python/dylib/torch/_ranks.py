"""Arithmetic on ranks, which passes "unknown" on, and the arguments that decide them."""

from dylib.intrinsics import Any, Static, inline, is_constant, native, pure, static_failure, unrolled
from dylib.numpy._axes import any_ints, is_fixed, spread

from ._tensor import Tensor

__header__ = "dy/torch.hpp"
__split__ = True

ANY_RANK = -1


@inline
def shifted(rank: int, change: int) -> int:
    if rank == ANY_RANK:
        return ANY_RANK
    if rank + change < 0:
        static_failure(IndexError, f"Dimension out of range: the tensor has only {rank}")
    return rank + change


@inline
def widest(*ranks: int) -> int:
    result = 0
    for rank in unrolled(ranks):
        if rank == ANY_RANK:
            return ANY_RANK
        if rank > result:
            result = rank
    return result


@inline
def rank_for(sizes: Any) -> int:
    """The rank of a tensor that has these sizes."""
    return len(sizes) if is_fixed(sizes) else ANY_RANK


@inline
def reduced_rank(x: Any, dims: Any, keepdim: bool) -> int:
    """What a reduction leaves. It takes no `dims` to mean all of them."""
    if not is_constant(keepdim):
        return ANY_RANK
    if keepdim or x._rank == 0:
        return x._rank
    if not is_fixed(dims):
        return ANY_RANK
    return shifted(x._rank, -len(dims)) if len(dims) > 0 else 0


@inline
def sizes_from(arguments: Any, keyword: Any = None) -> Any:
    """The ints of `f(2, 3)`, `f((2, 3))` or `f(size=(2, 3))`, as a fixed tuple where their number is known."""
    return any_ints(spread(arguments) if keyword is None else keyword)


@inline
def dims_from(dim: Any) -> Any:
    return () if dim is None else any_ints(dim)


@native("dy::nd::dims")
class Dims:
    """Sizes or dimensions, as the runtime takes them."""


@pure("dy::nd::dims{$values}", content="items($values)")
def _listed(*values: int) -> Dims: ...


@pure("dy::nd::dims($values)", raises="any", content="items($values)")
def _collected(values: Any) -> Dims: ...


@inline
def packed(values: Any) -> Dims:
    return _listed(*values) if is_fixed(values) else _collected(values)


@inline
def rank_and_sizes(sizes: Any) -> Any:
    """The arguments for a primitive that takes a rank, and then either ints one by one or `Dims`."""
    return (len(sizes), *sizes) if is_fixed(sizes) and len(sizes) > 0 else (rank_for(sizes), packed(sizes))


@pure("dy::rankless($x)", shape="same($x)")
def _rankless[T, N](x: Tensor[T, N]) -> Tensor[T, -1]: ...


@pure("$Result(dy::torch::with_rank($x, $M))", raises="tensor", shape="same($x)")
def _ranked[T, N, M](x: Tensor[T, N], rank: Static[M]) -> Tensor[T, M]: ...


@inline
def rankless(x: Any) -> Any:
    """The same tensor, with its rank forgotten."""
    return x if x._rank == ANY_RANK else _rankless(x)


@inline
def with_rank(x: Any, rank: int) -> Any:
    """The same tensor, which must have this rank."""
    if x._rank == rank or rank == ANY_RANK:
        return x
    if x._rank != ANY_RANK:
        static_failure(RuntimeError, f"expected a tensor with {rank} dimensions, but it has {x._rank}")
    return _ranked(x, rank)
