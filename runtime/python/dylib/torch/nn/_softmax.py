"""Softmax, which is also a function of torch and a method of tensors."""

from dylib.intrinsics import Any, inline, reads
from dylib.torch._tensor import Tensor

from ._arguments import floating

__header__ = "dy/softmax.hpp"
__split__ = True


@reads("$Result(dy::nn::softmax($input, $axis, $logarithm))", shape="like($input)")
def _softmax[T, N](input: Tensor[T, N], axis: int, logarithm: bool) -> Tensor[T, N]: ...


def _axis(dim: int, rank: int) -> int:
    count = max(rank, 1)
    if not -count <= dim < count:
        raise IndexError(f"Dimension out of range (expected to be in range of [{-count}, {count - 1}], but got {dim})")
    return dim % count


@inline
def softmax(input: Any, dim: int, dtype: Any = None) -> Any:
    return _softmax(floating(input if dtype is None else input.to(dtype)), _axis(dim, input.dim()), False)


@inline
def log_softmax(input: Any, dim: int, dtype: Any = None) -> Any:
    return _softmax(floating(input if dtype is None else input.to(dtype)), _axis(dim, input.dim()), True)
