"""Filling weights in place. Each function draws the same random numbers as PyTorch's, in the same order."""

from dylib import math, torch
from dylib.intrinsics import Any, inline

_UNIT_GAIN = (
    "linear",
    "sigmoid",
    "conv1d",
    "conv2d",
    "conv3d",
    "conv_transpose1d",
    "conv_transpose2d",
    "conv_transpose3d",
)


def calculate_gain(nonlinearity: str, param: Any = None) -> Any:
    return 1 if nonlinearity in _UNIT_GAIN else _gain(nonlinearity, 0.01 if param is None else float(param))


def _gain(nonlinearity: str, slope: float) -> float:
    if nonlinearity == "leaky_relu":
        return math.sqrt(2.0 / (1 + slope * slope))
    if nonlinearity == "relu":
        return math.sqrt(2.0)
    if nonlinearity == "tanh":
        return 5.0 / 3
    if nonlinearity == "selu":
        return 0.75
    if nonlinearity not in _UNIT_GAIN:
        raise ValueError(f"Unsupported nonlinearity {nonlinearity}")
    return 1.0


@inline
def uniform_(tensor: Any, a: float = 0.0, b: float = 1.0, generator: Any = None) -> Any:
    return tensor.uniform_(a, b, generator=generator)


@inline
def normal_(tensor: Any, mean: float = 0.0, std: float = 1.0, generator: Any = None) -> Any:
    return tensor.normal_(mean, std, generator=generator)


@inline
def constant_(tensor: Any, val: float) -> Any:
    return tensor.fill_(val)


@inline
def ones_(tensor: Any) -> Any:
    return tensor.fill_(1)


@inline
def zeros_(tensor: Any) -> Any:
    return tensor.zero_()


def eye_(tensor: Any) -> Any:
    if tensor.dim() != 2:
        raise ValueError("Only tensors with 2 dimensions are supported")
    tensor.zero_().diagonal().fill_(1)
    return tensor


def dirac_(tensor: Any, groups: int = 1) -> Any:
    if not 3 <= tensor.dim() <= 5:
        raise ValueError("Only tensors with 3, 4, or 5 dimensions are supported")
    if tensor.size(0) % groups != 0:
        raise ValueError("dim 0 must be divisible by groups")
    centres = tensor.zero_()
    while centres.dim() > 2:
        centres = centres.select(2, centres.size(2) // 2)
    width = tensor.size(0) // groups
    for group in range(groups):
        centres.narrow(0, group * width, width).diagonal().fill_(1)
    return tensor


def trunc_normal_(
    tensor: Any, mean: float = 0.0, std: float = 1.0, a: float = -2.0, b: float = 2.0, generator: Any = None
) -> Any:
    """Rejection sampling: from the normal distribution if enough of it is in [a, b], and else from a uniform one."""
    spread = std * math.sqrt(2.0)
    is_wide = math.erf((b - mean) / spread) - math.erf((a - mean) / spread) > 0.6
    peak = ((max(a, min(mean, b)) - mean) / std) ** 2
    is_open = torch.ones_like(tensor, dtype=torch.bool)
    drawn = tensor  # The first draw is in place, since the stream of normal numbers depends on the layout.
    while is_open.any():
        if is_wide:
            drawn.normal_(mean, std, generator=generator)
            is_rejected = (drawn < a) | (drawn > b)
        else:
            distance = (drawn.uniform_(a, b, generator=generator) - mean) / std
            is_rejected = torch.empty_like(tensor).uniform_(generator=generator).log() > (peak - distance**2) / 2
        tensor.copy_(torch.where(is_open, drawn, tensor))
        is_open = is_open & is_rejected
        drawn = torch.empty_like(tensor)
    return tensor


def _calculate_fan_in_and_fan_out(tensor: Any) -> tuple[int, int]:
    if tensor.dim() < 2:
        raise ValueError("Fan in and fan out can not be computed for tensor with fewer than 2 dimensions")
    taps = 1
    for axis in range(2, tensor.dim()):
        taps *= tensor.size(axis)
    return tensor.size(1) * taps, tensor.size(0) * taps


def _xavier_deviation(tensor: Any, gain: float) -> float:
    fan_in, fan_out = _calculate_fan_in_and_fan_out(tensor)
    return gain * math.sqrt(2.0 / (fan_in + fan_out))


def _kaiming_deviation(tensor: Any, slope: float, mode: str, nonlinearity: str) -> float:
    if mode.lower() not in ("fan_in", "fan_out"):
        raise ValueError(f"Mode {mode} not supported, please use one of ['fan_in', 'fan_out']")
    fan_in, fan_out = _calculate_fan_in_and_fan_out(tensor)
    return _gain(nonlinearity, float(slope)) / math.sqrt(max(fan_in if mode.lower() == "fan_in" else fan_out, 1))


def _uniform_with_deviation(tensor: Any, deviation: float, generator: Any) -> Any:
    bound = math.sqrt(3.0) * deviation
    return tensor.uniform_(-bound, bound, generator=generator)


def xavier_uniform_(tensor: Any, gain: float = 1.0, generator: Any = None) -> Any:
    return _uniform_with_deviation(tensor, _xavier_deviation(tensor, gain), generator)


def xavier_normal_(tensor: Any, gain: float = 1.0, generator: Any = None) -> Any:
    return tensor.normal_(0.0, _xavier_deviation(tensor, gain), generator=generator)


def kaiming_uniform_(
    tensor: Any, a: float = 0, mode: str = "fan_in", nonlinearity: str = "leaky_relu", generator: Any = None
) -> Any:
    return _uniform_with_deviation(tensor, _kaiming_deviation(tensor, a, mode, nonlinearity), generator)


def kaiming_normal_(
    tensor: Any, a: float = 0, mode: str = "fan_in", nonlinearity: str = "leaky_relu", generator: Any = None
) -> Any:
    return tensor.normal_(0.0, _kaiming_deviation(tensor, a, mode, nonlinearity), generator=generator)


def orthogonal_(tensor: Any, gain: float = 1, generator: Any = None) -> Any:
    if tensor.dim() < 2:
        raise ValueError("Only tensors with 2 or more dimensions are supported")
    if tensor.numel() == 0:
        return tensor
    drawn = tensor.new_empty((tensor.size(0), tensor.numel() // tensor.size(0))).normal_(0, 1, generator=generator)
    basis = drawn.double()
    # Gram-Schmidt gives the factor Q whose R has a positive diagonal.
    vectors = basis if basis.size(0) < basis.size(1) else basis.t()
    for index in range(vectors.size(0)):
        vector, earlier = vectors[index], vectors[:index]
        vector -= (earlier @ vector) @ earlier
        vector /= (vector * vector).sum().sqrt()
    return tensor.copy_((basis * gain).view_as(tensor))


def _fill_like_linear(weight: Any, bias: Any) -> None:
    """The default of linear and convolutional layers."""
    fan_in, _ = _calculate_fan_in_and_fan_out(weight)
    bound = 1 / math.sqrt(fan_in) if fan_in > 0 else 0.0
    kaiming_uniform_(weight, math.sqrt(5))
    if bias is not None:
        bias.uniform_(-bound, bound)
