"""Normalisation."""

from dylib.intrinsics import Any, Optional, Real, inline, reads, writes
from dylib.torch._tensor import Tensor

from .._arguments import as_ints, floating
from ._resampling import pad

__header__ = "dy/nn.hpp"


@reads(
    "$Result(dy::nn::layer_norm($input, $shape, $weight, $bias, $eps))",
    raises="array",
    shape="ending_in($input, $shape)",
)
def _layer_norm[T, N](input: Tensor[T, N], shape: Any, weight: Any, bias: Any, eps: Real) -> Tensor[T, N]: ...


@reads("$Result(dy::nn::rms_norm($input, $shape, $weight, $eps))", raises="array", shape="ending_in($input, $shape)")
def _rms_norm[T, N](input: Tensor[T, N], shape: Any, weight: Any, eps: Optional[float]) -> Tensor[T, N]: ...


@reads(
    "$Result(dy::nn::group_norm($input, $groups, $weight, $bias, $eps))",
    raises="array",
    shape="per_channel($input, $weight)",
)
def _group_norm[T, N](input: Tensor[T, N], groups: int, weight: Any, bias: Any, eps: Real) -> Tensor[T, N]: ...


@writes(
    "$Result(dy::nn::batch_norm($input, $mean, $variance, $weight, $bias, $measure, $momentum, $eps))",
    raises="array",
    shape="per_channel($input, $weight, $mean)",
)
def _batch_norm[T, N](
    input: Tensor[T, N], mean: Any, variance: Any, weight: Any, bias: Any, measure: bool, momentum: Real, eps: Real
) -> Tensor[T, N]: ...


@writes(
    "$Result(dy::nn::instance_norm($input, $mean, $variance, $weight, $bias, $measure, $momentum, $eps))",
    raises="array",
    shape="per_channel($input, $weight, $mean)",
)
def _instance_norm[T, N](
    input: Tensor[T, N], mean: Any, variance: Any, weight: Any, bias: Any, measure: bool, momentum: Real, eps: Real
) -> Tensor[T, N]: ...


@inline
def layer_norm(input: Any, normalized_shape: Any, weight: Any = None, bias: Any = None, eps: float = 1e-5) -> Any:
    return _layer_norm(floating(input), as_ints(normalized_shape), weight, bias, eps)


@inline
def rms_norm(input: Any, normalized_shape: Any, weight: Any = None, eps: Any = None) -> Any:
    return _rms_norm(floating(input), as_ints(normalized_shape), weight, None if eps is None else float(eps))


@inline
def group_norm(input: Any, num_groups: int, weight: Any = None, bias: Any = None, eps: float = 1e-5) -> Any:
    return _group_norm(floating(input), num_groups, weight, bias, eps)


@inline
def batch_norm(
    input: Any,
    running_mean: Any,
    running_var: Any,
    weight: Any = None,
    bias: Any = None,
    training: bool = False,
    momentum: float = 0.1,
    eps: float = 1e-5,
) -> Any:
    return _batch_norm(floating(input), running_mean, running_var, weight, bias, training, momentum, eps)


@inline
def instance_norm(
    input: Any,
    running_mean: Any = None,
    running_var: Any = None,
    weight: Any = None,
    bias: Any = None,
    use_input_stats: bool = True,
    momentum: float = 0.1,
    eps: float = 1e-5,
) -> Any:
    return _instance_norm(floating(input), running_mean, running_var, weight, bias, use_input_stats, momentum, eps)


def local_response_norm(input: Any, size: int, alpha: float = 1e-4, beta: float = 0.75, k: float = 1.0) -> Any:
    if input.dim() < 3:
        raise ValueError(f"Expected 3D or higher dimensionality input (got {input.dim()} dimensions)")
    squares = pad((floating(input) * input).transpose(1, -1), (size // 2, (size - 1) // 2)).transpose(1, -1)
    total = input.new_zeros(input.shape)
    for start in range(size):
        total += squares.narrow(1, start, input.size(1))
    return input / (total * (alpha / size) + k).pow(beta)
