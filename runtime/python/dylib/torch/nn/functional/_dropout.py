"""Dropout, which in training mode draws from PyTorch's random stream."""

from dylib import torch
from dylib.intrinsics import Any, inline

from .._arguments import updated

__split__ = True


def check_probability(p: float) -> None:
    if p < 0 or p > 1:
        raise ValueError(f"dropout probability has to be between 0 and 1, but got {p}")


def _dropped(input: Any, mask: Any, p: float, inplace: bool) -> Any:
    if not input.is_floating_point():
        raise RuntimeError("dropout needs a floating-point tensor")
    if p == 1:
        mask.zero_()
    else:
        mask.bernoulli_(1 - p).div_(1 - p)
    return updated(input, input * mask, inplace)


def dropout(input: Any, p: float = 0.5, training: bool = True, inplace: bool = False) -> Any:
    check_probability(p)
    if not training or p == 0 or input.numel() == 0:
        return input
    return _dropped(input, torch.empty_like(input), p, inplace)


def _drop_channels(input: Any, leading: int, p: float, training: bool, inplace: bool) -> Any:
    """Draws once for each index of the leading axes."""
    check_probability(p)
    if not training or p == 0 or input.numel() == 0:
        return input
    if input.dim() < leading:
        raise RuntimeError("Feature dropout requires at least 2 dimensions in the input")
    corner = input
    for axis in range(leading, input.dim()):
        corner = corner.narrow(axis, 0, 1)
    return _dropped(input, input.new_empty(corner.shape), p, inplace)


@inline
def dropout1d(input: Any, p: float = 0.5, training: bool = True, inplace: bool = False) -> Any:
    if input.dim() not in (2, 3):
        raise RuntimeError(f"dropout1d: Expected 2D or 3D input, but received a {input.dim()}D input.")
    return _drop_channels(input, input.dim() - 1, p, training, inplace)


@inline
def dropout2d(input: Any, p: float = 0.5, training: bool = True, inplace: bool = False) -> Any:
    return _drop_channels(input, 2, p, training, inplace)


@inline
def dropout3d(input: Any, p: float = 0.5, training: bool = True, inplace: bool = False) -> Any:
    return _drop_channels(input, 2 if input.dim() == 5 else 1, p, training, inplace)
