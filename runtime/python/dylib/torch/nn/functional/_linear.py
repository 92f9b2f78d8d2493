"""Products with weights, and look-ups in them."""

from dylib import torch
from dylib.intrinsics import Any, Static, inline, reads, static_failure
from dylib.torch._ranks import shifted, with_rank
from dylib.torch._tensor import Tensor

from .._arguments import floating

__header__ = "dy/nn.hpp"
__split__ = True


@reads("$Result(dy::nn::linear($input, $weight, $bias))", raises="array", shape="linear($input, $weight)")
def _linear[T, N](input: Tensor[T, N], weight: Any, bias: Any) -> Tensor[T, N]: ...


@reads("$Result(dy::nn::embedding($indices, $weight))", raises="array", shape="append_axis($indices, size($weight, 1))")
def _embedding[T, N, M](indices: Any, weight: Tensor[T, N], rank: Static[M]) -> Tensor[T, M]: ...


def linear(input: Any, weight: Any, bias: Any = None) -> Any:
    if input.dtype != weight.dtype:
        static_failure(RuntimeError, "the input and the weight of a linear layer must have the same dtype")
    if weight._rank == 1 or not input.is_floating_point() or (bias is not None and bias._rank > 1):
        return input @ weight.t() if bias is None else input @ weight.t() + bias
    return _linear(input, weight, bias)


def bilinear(input1: Any, input2: Any, weight: Any, bias: Any = None) -> Any:
    outputs, first, second = weight.shape
    partial = linear(floating(input2), weight.reshape(outputs * first, second)).unflatten(-1, (outputs, first))
    result = (partial * input1.unsqueeze(-2)).sum(-1)
    return result if bias is None else result + bias


@inline
def _as_indices(input: Any) -> Any:
    if input.dtype != torch.int64 and input.dtype != torch.int32:
        static_failure(RuntimeError, "the indices of an embedding must be int64 or int32")
    return input.long()


def _limit_norms(weight: Any, indices: Any, max_norm: float, norm_type: float) -> None:
    for index in set(indices.flatten().tolist()):
        row = weight[index]
        norm = row.norm(norm_type).item()
        if norm > max_norm:
            row *= max_norm / (norm + 1e-7)


def embedding(
    input: Any,
    weight: Any,
    padding_idx: Any = None,
    max_norm: Any = None,
    norm_type: float = 2.0,
    scale_grad_by_freq: bool = False,
    sparse: bool = False,
) -> Any:
    indices = _as_indices(input)
    if padding_idx is not None and not -weight.size(0) <= padding_idx < weight.size(0):
        raise AssertionError("Padding_idx must be within num_embeddings")
    if max_norm is not None:
        _limit_norms(weight, indices, max_norm, norm_type)
    return _embedding(indices, weight, shifted(input._rank, 1))


def _pooled(rows: Any, mode: str) -> Any:
    if mode not in ("sum", "mean", "max"):
        raise ValueError("mode has to be one of sum, mean or max")
    if mode == "sum" or len(rows) == 0:
        return rows.sum(0)
    return rows.mean(0) if mode == "mean" else rows.amax(0)


def embedding_bag(
    input: Any,
    weight: Any,
    offsets: Any = None,
    max_norm: Any = None,
    norm_type: float = 2,
    scale_grad_by_freq: bool = False,
    mode: str = "mean",
    sparse: bool = False,
    per_sample_weights: Any = None,
    include_last_offset: bool = False,
    padding_idx: Any = None,
) -> Any:
    if input.dim() != (2 if offsets is None else 1):
        raise ValueError("input has to be 2D without offsets, or 1D with them")
    indices = input.reshape(-1)
    if offsets is None:
        bounds = [bag * input.size(1) for bag in range(len(input) + 1)]
    else:
        bounds = with_rank(offsets, 1).tolist() + ([] if include_last_offset else [len(indices)])
    rows = embedding(indices, weight, padding_idx, max_norm, norm_type)
    if per_sample_weights is not None:
        if mode != "sum":
            raise NotImplementedError("embedding_bag: per_sample_weights is only supported for mode='sum'")
        rows = rows * per_sample_weights.reshape(-1, 1)
    result = weight.new_empty((len(bounds) - 1, weight.size(1)))
    for bag in range(len(result)):
        members = rows[bounds[bag] : bounds[bag + 1]]
        if padding_idx is not None:
            members = members[indices[bounds[bag] : bounds[bag + 1]] != padding_idx % len(weight)]
        result[bag] = _pooled(members, mode)
    return result


def one_hot(tensor: Any, num_classes: int = -1) -> Any:
    if tensor.dtype != torch.int64:
        static_failure(RuntimeError, "one_hot is only applicable to index tensor of type LongTensor.")
    if num_classes == -1:
        num_classes = int(tensor.max()) + 1
    if ((tensor < 0) | (tensor >= num_classes)).any():
        raise RuntimeError("Class values must be non-negative, and smaller than num_classes.")
    return (tensor.contiguous().unsqueeze(-1) == torch.arange(num_classes)).long()
