"""Pooling."""

from dylib.intrinsics import Any, Optional, Static, inline, reads
from dylib.numpy._scalars import int64
from dylib.torch._tensor import Tensor

from .._arguments import as_ints, image, is_sequence, per_axis, with_axes

__header__ = "dy/pooling.hpp"
__split__ = True


@reads(
    "$Result(dy::nn::max_pool($axes, $input, $kernel, $stride, $padding, $dilation, $ceil_mode, $positions))",
    raises="array",
    shape="pool($axes, $input, $kernel, $stride, $padding, $dilation, $ceil_mode)",
)
def _max_pool[T, U, N](
    element: type[U],
    positions: bool,
    axes: int,
    input: Tensor[T, N],
    kernel: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    ceil_mode: bool,
) -> Tensor[U, N]: ...


@reads(
    "$Result(dy::nn::average_pool($axes, $input, $kernel, $stride, $padding, $ceil_mode, $counts_padding, $divisor))",
    raises="array",
    shape="pool($axes, $input, $kernel, $stride, $padding, 1, $ceil_mode)",
)
def _average_pool[T, N](
    axes: int,
    input: Tensor[T, N],
    kernel: Any,
    stride: Any,
    padding: Any,
    ceil_mode: bool,
    counts_padding: bool,
    divisor: Optional[int],
) -> Tensor[T, N]: ...


@reads(
    "$Result(dy::nn::adaptive_max_pool($axes, $input, $size, $positions))",
    raises="array",
    shape="resize($axes, $input, $size)",
)
def _adaptive_max_pool[T, U, N](
    element: type[U], positions: bool, axes: int, input: Tensor[T, N], size: Any
) -> Tensor[U, N]: ...


@reads(
    "$Result(dy::nn::adaptive_average_pool($axes, $input, $size))", raises="array", shape="resize($axes, $input, $size)"
)
def _adaptive_average_pool[T, N](axes: int, input: Tensor[T, N], size: Any) -> Tensor[T, N]: ...


@inline
def _steps(stride: Any, kernel_size: Any) -> Any:
    return as_ints(kernel_size if stride is None else stride)


def max_pool(
    axes: Static[int],
    input: Any,
    kernel_size: Any,
    stride: Any = None,
    padding: Any = 0,
    dilation: Any = 1,
    ceil_mode: bool = False,
    return_indices: Static[bool] = False,
) -> Any:
    window = as_ints(kernel_size), _steps(stride, kernel_size), as_ints(padding), as_ints(dilation), ceil_mode
    values = _max_pool(input._element, False, axes, image(input, axes), *window)
    return (values, _max_pool(int64, True, axes, input, *window)) if return_indices else values


def avg_pool(
    axes: Static[int],
    input: Any,
    kernel_size: Any,
    stride: Any = None,
    padding: Any = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    divisor_override: Any = None,
) -> Any:
    window = as_ints(kernel_size), _steps(stride, kernel_size), as_ints(padding), ceil_mode
    return _average_pool(axes, image(input, axes), *window, count_include_pad, divisor_override)


def lp_pool(
    axes: Static[int], input: Any, norm_type: float, kernel_size: Any, stride: Any = None, ceil_mode: bool = False
) -> Any:
    means = avg_pool(axes, input.pow(norm_type), kernel_size, stride, 0, ceil_mode)
    count = 1
    for size in per_axis(kernel_size, axes):
        count *= size
    return (means * count).pow(1.0 / norm_type)


def max_unpool(
    axes: Static[int],
    input: Any,
    indices: Any,
    kernel_size: Any,
    stride: Any = None,
    padding: Any = 0,
    output_size: Any = None,
) -> Any:
    kernel, margin = per_axis(kernel_size, axes), per_axis(padding, axes)
    step = kernel if stride is None else per_axis(stride, axes)
    sizes = [(input.size(i - axes) - 1) * step[i] + kernel[i] - 2 * margin[i] for i in range(axes)]
    if output_size is not None:
        wanted = list(output_size)[-axes:]
        if any(abs(wanted[i] - sizes[i]) >= step[i] for i in range(axes)):
            raise ValueError(f"invalid output_size {output_size}")
        sizes = wanted
    result = image(input, axes).new_zeros(input.shape[:-axes] + per_axis(sizes, axes))
    result.flatten(-axes).scatter_(-1, indices.flatten(-axes), input.flatten(-axes))
    return result


def _checked_size(size: Any) -> int:
    if size is None:
        return -1
    if size < 0:
        raise RuntimeError("elements of output_size must be greater than or equal to 0")
    return size.__index__()


@inline
def _output_sizes(output_size: Any) -> Any:
    return [_checked_size(size) for size in output_size] if is_sequence(output_size) else _checked_size(output_size)


def adaptive_max_pool(axes: Static[int], input: Any, output_size: Any, return_indices: Static[bool] = False) -> Any:
    size = _output_sizes(output_size)
    values = _adaptive_max_pool(input._element, False, axes, image(input, axes), size)
    return (values, _adaptive_max_pool(int64, True, axes, input, size)) if return_indices else values


def adaptive_avg_pool(axes: Static[int], input: Any, output_size: Any) -> Any:
    return _adaptive_average_pool(axes, image(input, axes), _output_sizes(output_size))


def resize_by_area(input: Any, sizes: list[int]) -> Any:
    return _adaptive_average_pool(len(sizes), input, sizes)


max_pool1d = with_axes(max_pool, 1)
max_pool2d = with_axes(max_pool, 2)
max_pool3d = with_axes(max_pool, 3)
avg_pool1d = with_axes(avg_pool, 1)
avg_pool2d = with_axes(avg_pool, 2)
avg_pool3d = with_axes(avg_pool, 3)
lp_pool1d = with_axes(lp_pool, 1)
lp_pool2d = with_axes(lp_pool, 2)
lp_pool3d = with_axes(lp_pool, 3)
max_unpool1d = with_axes(max_unpool, 1)
max_unpool2d = with_axes(max_unpool, 2)
max_unpool3d = with_axes(max_unpool, 3)
adaptive_max_pool1d = with_axes(adaptive_max_pool, 1)
adaptive_max_pool2d = with_axes(adaptive_max_pool, 2)
adaptive_max_pool3d = with_axes(adaptive_max_pool, 3)
adaptive_avg_pool1d = with_axes(adaptive_avg_pool, 1)
adaptive_avg_pool2d = with_axes(adaptive_avg_pool, 2)
adaptive_avg_pool3d = with_axes(adaptive_avg_pool, 3)
