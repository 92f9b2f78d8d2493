"""Convolutions, and the patches that they work on."""

from dylib.intrinsics import Any, Static, reads
from dylib.torch._ranks import shifted
from dylib.torch._tensor import Tensor

from .._arguments import as_ints, image, with_axes

__header__ = "dy/convolution.hpp"
__split__ = True


@reads(
    "$Result(dy::nn::convolve($axes, $input, $weight, $bias, $stride, $padding, $same_size, $dilation, $groups))",
    raises="array",
    shape="convolve($axes, $input, $weight, $stride, $padding, $same_size, $dilation, $groups)",
)
def _convolve[T, N](
    axes: int,
    input: Tensor[T, N],
    weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    same_size: bool,
    dilation: Any,
    groups: int,
) -> Tensor[T, N]: ...


@reads(
    "$Result(dy::nn::convolve_transposed($axes, $input, $weight, $bias, $stride, $padding, $extra, $groups, $gaps))",
    raises="array",
    shape="convolve_transposed($axes, $input, $weight, $stride, $padding, $extra, $gaps, $groups)",
)
def _convolve_transposed[T, N](
    axes: int,
    input: Tensor[T, N],
    weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    extra: Any,
    groups: int,
    gaps: Any,
) -> Tensor[T, N]: ...


@reads("$Result(dy::nn::unfold($input, $kernel, $dilation, $padding, $stride))", raises="array")
def _unfold[T, N](
    input: Tensor[T, N], kernel: Any, dilation: Any, padding: Any, stride: Any
) -> Tensor[T, shifted(N, -1)]: ...


@reads("$Result(dy::nn::fold($input, $size, $kernel, $dilation, $padding, $stride))", raises="array")
def _fold[T, N](
    input: Tensor[T, N], size: Any, kernel: Any, dilation: Any, padding: Any, stride: Any
) -> Tensor[T, shifted(N, 1)]: ...


def convolve(
    axes: Static[int],
    input: Any,
    weight: Any,
    bias: Any = None,
    stride: Any = 1,
    padding: Any = 0,
    dilation: Any = 1,
    groups: int = 1,
) -> Any:
    same_size = False
    if isinstance(padding, str):
        if padding not in ("same", "valid"):
            raise RuntimeError(f"Invalid padding string: '{padding}'")
        padding, same_size = 0, padding == "same"
    return _convolve(
        axes, image(input, axes), weight, bias, as_ints(stride), as_ints(padding), same_size, as_ints(dilation), groups
    )


def convolve_transposed(
    axes: Static[int],
    input: Any,
    weight: Any,
    bias: Any = None,
    stride: Any = 1,
    padding: Any = 0,
    output_padding: Any = 0,
    groups: int = 1,
    dilation: Any = 1,
) -> Any:
    stride, padding, extra, dilation = as_ints(stride), as_ints(padding), as_ints(output_padding), as_ints(dilation)
    return _convolve_transposed(axes, image(input, axes), weight, bias, stride, padding, extra, groups, dilation)


conv1d = with_axes(convolve, 1)
conv2d = with_axes(convolve, 2)
conv3d = with_axes(convolve, 3)
conv_transpose1d = with_axes(convolve_transposed, 1)
conv_transpose2d = with_axes(convolve_transposed, 2)
conv_transpose3d = with_axes(convolve_transposed, 3)


def unfold(input: Any, kernel_size: Any, dilation: Any = 1, padding: Any = 0, stride: Any = 1) -> Any:
    return _unfold(image(input, 2), as_ints(kernel_size), as_ints(dilation), as_ints(padding), as_ints(stride))


def fold(input: Any, output_size: Any, kernel_size: Any, dilation: Any = 1, padding: Any = 0, stride: Any = 1) -> Any:
    size, kernel = as_ints(output_size), as_ints(kernel_size)
    return _fold(image(input, 1), size, kernel, as_ints(dilation), as_ints(padding), as_ints(stride))
