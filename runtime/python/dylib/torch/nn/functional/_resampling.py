"""Padding, resizing, warping, and moving elements between channels and pixels."""

from dylib import math, torch
from dylib.intrinsics import Any, inline, reads
from dylib.torch._ranks import with_rank
from dylib.torch._tensor import Tensor

from .._arguments import as_ints, floating, is_sequence
from ._pooling import resize_by_area

__header__ = "dy/resampling.hpp"
__split__ = True


@reads("$Result(dy::nn::pad($input, $amounts, $mode, $fill))", raises="array", shape="pad($input, $amounts)")
def _pad[T, N](input: Tensor[T, N], amounts: Any, mode: str, fill: Any) -> Tensor[T, N]: ...


@reads(
    "$Result(dy::nn::interpolate($input, $size, $factors, $mode, $align_corners, $antialias))",
    raises="array",
    shape="resize(rank($input) - 2, $input, $size)",
)
def _interpolate[T, N](
    input: Tensor[T, N], size: list[int], factors: list[float], mode: str, align_corners: bool, antialias: bool
) -> Tensor[T, N]: ...


@reads("$Result(dy::nn::grid_sample($input, $grid, $mode, $padding_mode, $align_corners))", raises="array")
def _grid_sample[T, N](
    input: Tensor[T, N], grid: Any, mode: str, padding_mode: str, align_corners: bool
) -> Tensor[T, N]: ...


def pad(input: Any, pad: Any, mode: str = "constant", value: Any = None) -> Any:
    if value is not None and value != 0 and mode != "constant":
        raise RuntimeError(f'Padding mode "{mode}" doesn\'t take in value argument')
    return _pad(input, as_ints(pad), mode, input.new_full((), 0 if value is None else value))


@inline
def _for_each_axis(value: Any, count: int, convert: Any) -> Any:
    values = [convert(item) for item in value] if is_sequence(value) else [convert(value)] * count
    if len(values) != count:
        raise ValueError(f"the input has {count} spatial dimensions, but {len(values)} sizes or factors are given")
    return values


def interpolate(
    input: Any,
    size: Any = None,
    scale_factor: Any = None,
    mode: str = "nearest",
    align_corners: Any = None,
    recompute_scale_factor: Any = None,
    antialias: bool = False,
) -> Any:
    if align_corners is not None and mode in ("nearest", "nearest-exact", "area"):
        raise ValueError("align_corners option can only be set with the interpolating modes")
    if antialias and not (mode in ("bilinear", "bicubic") and input.dim() == 4):
        raise ValueError("Anti-alias option is restricted to bilinear and bicubic modes and requires a 4-D tensor")
    if (size is None) == (scale_factor is None):
        raise ValueError("exactly one of size and scale_factor should be defined")
    axes = input.dim() - 2
    if size is not None:
        if recompute_scale_factor:
            raise ValueError("recompute_scale_factor is not meaningful with an explicit size.")
        sizes, factors = _for_each_axis(size, axes, lambda item: item.__index__()), [0.0] * axes
    else:
        factors = _for_each_axis(scale_factor, axes, float)
        sizes = [math.floor(input.size(2 + axis) * factors[axis]) for axis in range(axes)]
        if recompute_scale_factor:
            factors = [0.0] * axes
    if mode == "area" and 1 <= axes <= 3:
        return resize_by_area(input, sizes)
    return _interpolate(input, sizes, factors, mode, bool(align_corners), antialias)


@inline
def upsample(
    input: Any, size: Any = None, scale_factor: Any = None, mode: str = "nearest", align_corners: Any = None
) -> Any:
    return interpolate(input, size, scale_factor, mode, align_corners)


def grid_sample(
    input: Any, grid: Any, mode: str = "bilinear", padding_mode: str = "zeros", align_corners: Any = None
) -> Any:
    return _grid_sample(floating(input), grid, mode, padding_mode, bool(align_corners))


def _centres(theta: Any, count: int, align_corners: bool) -> Any:
    steps = torch.arange(1 - count, count, 2, dtype=theta.dtype)
    return steps / (max(count - 1, 1) if align_corners else count)


def affine_grid(theta: Any, size: Any, align_corners: Any = None) -> Any:
    axes = len(size) - 2
    theta = with_rank(floating(theta), 3)
    if axes not in (2, 3) or theta.size(1) != axes or theta.size(2) != axes + 1:
        raise ValueError(f"Expected a batch of affine matrices for size {size}, but got {theta.shape}")
    points = theta.new_ones((size[2] if axes == 3 else 1, size[-2], size[-1], axes + 1))
    for axis in range(axes):
        points[..., axis].transpose(2 - axis, 2).copy_(_centres(theta, size[-1 - axis], bool(align_corners)))
    grid = points.view(-1, axes + 1) @ theta.transpose(1, 2)
    return grid.view((size[0], *size[2:], axes))


@inline
def _with_last_sizes(elements: Any, model: Any, channels: int, height: int, width: int) -> Any:
    result = model.new_empty((*model.shape[:-3], channels, height, width))
    result.view(elements.shape).copy_(elements)
    return result


def pixel_shuffle(input: Any, upscale_factor: int) -> Any:
    n = upscale_factor
    if input.dim() < 3 or n <= 0 or input.size(-3) % (n * n) != 0:
        raise RuntimeError("pixel_shuffle expects channels that are divisible by the square of upscale_factor")
    channels, height, width = input.size(-3) // (n * n), input.size(-2), input.size(-1)
    cells = input.reshape(math.prod(input.shape[:-3]) * channels, n, n, height, width)
    return _with_last_sizes(cells.permute(0, 3, 1, 4, 2), input, channels, height * n, width * n)


def pixel_unshuffle(input: Any, downscale_factor: int) -> Any:
    n = downscale_factor
    if input.dim() < 3 or n <= 0 or input.size(-2) % n != 0 or input.size(-1) % n != 0:
        raise RuntimeError("pixel_unshuffle expects a height and a width that are divisible by downscale_factor")
    height, width = input.size(-2) // n, input.size(-1) // n
    cells = input.reshape(math.prod(input.shape[:-2]), height, n, width, n)
    return _with_last_sizes(cells.permute(0, 2, 4, 1, 3), input, input.size(-3) * n * n, height, width)


def channel_shuffle(input: Any, groups: int) -> Any:
    if input.dim() < 3 or groups <= 0 or input.size(1) % groups != 0:
        raise RuntimeError("channel_shuffle expects at least 3 dimensions, and channels that are divisible by groups")
    return input.index_select(1, torch.arange(input.size(1)).view(groups, input.size(1) // groups).t().flatten())
