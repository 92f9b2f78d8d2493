"""Activations. Each is one expression of tensors, so that it becomes one loop."""

from dylib import math, torch
from dylib.intrinsics import Any, inline

from .._arguments import floating, updated

__split__ = True

_SELU_ALPHA = 1.6732632423543772
_SELU_SCALE = 1.0507009873554805


@inline
def relu(input: Any, inplace: bool = False) -> Any:
    return input.relu_() if inplace else torch.relu(input)


@inline
def relu_(input: Any) -> Any:
    return input.relu_()


@inline
def sigmoid(input: Any) -> Any:
    return torch.sigmoid(input)


@inline
def tanh(input: Any) -> Any:
    return torch.tanh(input)


def hardtanh(input: Any, min_val: float = -1.0, max_val: float = 1.0, inplace: bool = False) -> Any:
    if min_val > max_val:
        raise ValueError("min_val cannot be greater than max_val")
    if not input.is_floating_point():
        min_val, max_val = int(min_val), int(max_val)
    return updated(input, input.clamp(min_val, max_val), inplace)


def relu6(input: Any, inplace: bool = False) -> Any:
    return updated(input, input.clamp(0, 6), inplace)


def threshold(input: Any, threshold: float, value: float, inplace: bool = False) -> Any:
    return updated(input, input.masked_fill(input <= threshold, value), inplace)


def leaky_relu(input: Any, negative_slope: float = 0.01, inplace: bool = False) -> Any:
    return updated(input, torch.where(floating(input) > 0, input, input * negative_slope), inplace)


def prelu(input: Any, weight: Any) -> Any:
    channels = input.size(1) if input.dim() > 1 else 1
    if weight.numel() != 1 and weight.numel() != channels:
        raise RuntimeError(f"Mismatch of parameter numbers and input channel size: {weight.numel()} and {channels}")
    slopes = weight.reshape([-1 if axis == 1 else 1 for axis in range(input.dim())]).expand_as(input)
    return torch.where(floating(input) > 0, input, input * slopes)


def elu(input: Any, alpha: float = 1.0, inplace: bool = False) -> Any:
    return updated(input, torch.where(floating(input) > 0, input, input.expm1() * alpha), inplace)


def celu(input: Any, alpha: float = 1.0, inplace: bool = False) -> Any:
    if alpha == 0:
        raise RuntimeError("ZeroDivisionError: alpha cannot be 0 for CELU")
    return updated(input, torch.where(floating(input) > 0, input, (input / alpha).expm1() * alpha), inplace)


def selu(input: Any, inplace: bool = False) -> Any:
    return updated(input, torch.where(floating(input) > 0, input, input.expm1() * _SELU_ALPHA) * _SELU_SCALE, inplace)


def _exact_gelu(input: Any) -> Any:
    return floating(input) * 0.5 * ((input * math.sqrt(0.5)).erf() + 1)


def _tanh_gelu(input: Any) -> Any:
    # (1 + tanh(u)) / 2 is sigmoid(2u), which is cheaper.
    return floating(input) * ((input + input * input * input * 0.044715) * math.sqrt(8 / math.pi)).sigmoid()


@inline
def gelu(input: Any, *, approximate: str = "none") -> Any:
    if approximate == "none":
        return _exact_gelu(input)
    if approximate != "tanh":
        raise RuntimeError("approximate argument must be either none or tanh.")
    return _tanh_gelu(input)


def silu(input: Any, inplace: bool = False) -> Any:
    return updated(input, floating(input) * input.sigmoid(), inplace)


def mish(input: Any, inplace: bool = False) -> Any:
    return updated(input, floating(input) * input.exp().log1p().tanh(), inplace)


def hardsigmoid(input: Any, inplace: bool = False) -> Any:
    return updated(input, (floating(input) + 3).clamp(0, 6) / 6, inplace)


def hardswish(input: Any, inplace: bool = False) -> Any:
    return updated(input, floating(input) * (input + 3).clamp(0, 6) / 6, inplace)


def softplus(input: Any, beta: float = 1.0, threshold: float = 20.0) -> Any:
    return torch.where(floating(input) * beta > threshold, input, (input * beta).exp().log1p() / beta)


def logsigmoid(input: Any) -> Any:
    return floating(input).clamp(max=0) - (-input.abs()).exp().log1p()


def softsign(input: Any) -> Any:
    return input / (input.abs() + 1)


def tanhshrink(input: Any) -> Any:
    return input - input.tanh()


def hardshrink(input: Any, lambd: float = 0.5) -> Any:
    return floating(input).masked_fill(input.abs() <= lambd, 0)


def softshrink(input: Any, lambd: float = 0.5) -> Any:
    if lambd < 0:
        raise RuntimeError(f"lambda must be greater or equal to 0, but found to be {lambd}.")
    return input - floating(input).clamp(-lambd, lambd)


def glu(input: Any, dim: int = -1) -> Any:
    size = floating(input).size(dim)
    if size % 2 != 0:
        raise RuntimeError(f"Halving dimension must be even, but dimension {dim} is size {size}")
    return input.narrow(dim, 0, size // 2) * input.narrow(dim, size // 2, size // 2).sigmoid()


@inline
def _softmax_axis(input: Any, dim: Any) -> Any:
    if dim is not None:
        return dim
    return 0 if input.dim() in (0, 1, 3) else 1


@inline
def softmax(input: Any, dim: Any = None, _stacklevel: int = 3, dtype: Any = None) -> Any:
    return torch.softmax(input, _softmax_axis(input, dim), dtype=dtype)


@inline
def softmin(input: Any, dim: Any = None, _stacklevel: int = 3, dtype: Any = None) -> Any:
    return softmax(-input, dim, dtype=dtype)


@inline
def log_softmax(input: Any, dim: Any = None, _stacklevel: int = 3, dtype: Any = None) -> Any:
    return torch.log_softmax(input, _softmax_axis(input, dim), dtype=dtype)


def gumbel_softmax(logits: Any, tau: float = 1, hard: bool = False, eps: float = 1e-10, dim: int = -1) -> Any:
    noise = logits.new_empty(logits.shape).exponential_()
    soft = ((logits - noise.log()) / tau).softmax(dim)
    if not hard:
        return soft
    return torch.zeros_like(soft).scatter_(dim, soft.argmax(dim, keepdim=True), 1.0) - soft + soft
