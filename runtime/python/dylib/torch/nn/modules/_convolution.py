"""Convolutional layers."""

from dylib.intrinsics import Any, Static, inline, named

from .. import functional as F
from .. import init
from .._arguments import per_axis
from ..functional._convolution import convolve, convolve_transposed
from ..parameter import empty_parameter
from .module import Module


class _Sliding(Module):
    _axes = 0

    @inline
    def _set_window(
        self, in_channels: int, out_channels: int, kernel_size: Any, stride: Any, dilation: Any, groups: int
    ) -> None:
        if groups <= 0 or in_channels % groups != 0 or out_channels % groups != 0:
            raise ValueError("groups must be a positive integer that divides in_channels and out_channels")
        self.in_channels = in_channels
        self.out_channels = out_channels
        self.kernel_size = per_axis(kernel_size, self._axes)
        self.stride = per_axis(stride, self._axes)
        self.dilation = per_axis(dilation, self._axes)
        self.groups = groups

    @inline
    def _set_weights(self, rows: int, columns: int, bias: bool, device: Any, dtype: Any) -> None:
        self.weight = empty_parameter((rows, columns // self.groups, *self.kernel_size), device, dtype)
        self.bias = empty_parameter((self.out_channels,), device, dtype) if bias else None
        self.reset_parameters()

    def reset_parameters(self) -> None:
        init._fill_like_linear(self.weight, self.bias)

    def extra_repr(self) -> str:
        text = f"{self.in_channels}, {self.out_channels}, kernel_size={self.kernel_size}, stride={self.stride}"
        if self.padding != (0,) * self._axes:
            text += f", padding={self.padding}"
        if self.dilation != (1,) * self._axes:
            text += f", dilation={self.dilation}"
        if any(self.output_padding):
            text += f", output_padding={self.output_padding}"
        if self.groups != 1:
            text += f", groups={self.groups}"
        if self.bias is None:
            text += ", bias=False"
        return text if self.padding_mode == "zeros" else f"{text}, padding_mode={self.padding_mode}"


def _pad_amounts(padding: Any, kernel_size: Any, dilation: Any) -> list[int]:
    amounts = []
    for axis in reversed(range(len(kernel_size))):
        if isinstance(padding, str):
            total = dilation[axis] * (kernel_size[axis] - 1) if padding == "same" else 0
        else:
            total = 2 * padding[axis]
        amounts += [total // 2, total - total // 2]
    return amounts


class _Convolution(_Sliding):
    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: Any,
        stride: Any = 1,
        padding: Any = 0,
        dilation: Any = 1,
        groups: int = 1,
        bias: bool = True,
        padding_mode: str = "zeros",
        device: Static[Any] = None,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        self._set_window(in_channels, out_channels, kernel_size, stride, dilation, groups)
        if isinstance(padding, str) and padding != "valid" and (padding != "same" or max(self.stride) != 1):
            raise ValueError("a padding string must be 'valid', or 'same' for a convolution without strides")
        if padding_mode not in ("zeros", "reflect", "replicate", "circular"):
            raise ValueError(
                f"padding_mode must be 'zeros', 'reflect', 'replicate' or 'circular', not '{padding_mode}'"
            )
        self.padding = padding if isinstance(padding, str) else per_axis(padding, self._axes)
        self.output_padding = (0,) * self._axes
        self.padding_mode = padding_mode
        self._set_weights(out_channels, in_channels, bias, device, dtype)

    def _conv_forward(self, input: Any, weight: Any, bias: Any) -> Any:
        if self.padding_mode == "zeros":
            return convolve(self._axes, input, weight, bias, self.stride, self.padding, self.dilation, self.groups)
        padded = F.pad(input, _pad_amounts(self.padding, self.kernel_size, self.dilation), self.padding_mode)
        return convolve(self._axes, padded, weight, bias, self.stride, (0,) * self._axes, self.dilation, self.groups)

    def forward(self, input: Any) -> Any:
        return self._conv_forward(input, self.weight, self.bias)


class _TransposedConvolution(_Sliding):
    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: Any,
        stride: Any = 1,
        padding: Any = 0,
        output_padding: Any = 0,
        groups: int = 1,
        bias: bool = True,
        dilation: Any = 1,
        padding_mode: str = "zeros",
        device: Static[Any] = None,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        if padding_mode != "zeros":
            raise ValueError(f'Only "zeros" padding mode is supported for {type(self).__name__}')
        self._set_window(in_channels, out_channels, kernel_size, stride, dilation, groups)
        self.padding = per_axis(padding, self._axes)
        self.output_padding = per_axis(output_padding, self._axes)
        self.padding_mode = padding_mode
        self._set_weights(in_channels, out_channels, bias, device, dtype)

    def _padding_to_reach(self, input: Any, output_size: Any) -> list[int]:
        extra = []
        for axis in range(-self._axes, 0):
            reach = self.dilation[axis] * (self.kernel_size[axis] - 1) + 1
            least = (input.size(axis) - 1) * self.stride[axis] - 2 * self.padding[axis] + reach
            if not 0 <= output_size[axis] - least < self.stride[axis]:
                raise ValueError(f"an output size of {output_size} cannot be reached from an input of {input.shape}")
            extra.append(output_size[axis] - least)
        return extra

    def forward(self, input: Any, output_size: Any = None) -> Any:
        extra = self.output_padding if output_size is None else self._padding_to_reach(input, output_size)
        return convolve_transposed(
            self._axes, input, self.weight, self.bias, self.stride, self.padding, extra, self.groups, self.dilation
        )


class _Patches(Module):
    def __init__(self, kernel_size: Any, dilation: Any = 1, padding: Any = 0, stride: Any = 1) -> None:
        super().__init__()
        self.kernel_size = kernel_size
        self.dilation = dilation
        self.padding = padding
        self.stride = stride

    def extra_repr(self) -> str:
        return self._settings("kernel_size", "dilation", "padding", "stride")


@named("torch.nn.modules.fold.Unfold")
class Unfold(_Patches):
    def forward(self, input: Any) -> Any:
        return F.unfold(input, self.kernel_size, self.dilation, self.padding, self.stride)


@named("torch.nn.modules.fold.Fold")
class Fold(_Patches):
    def __init__(
        self, output_size: Any, kernel_size: Any, dilation: Any = 1, padding: Any = 0, stride: Any = 1
    ) -> None:
        super().__init__(kernel_size, dilation, padding, stride)
        self.output_size = output_size

    def forward(self, input: Any) -> Any:
        return F.fold(input, self.output_size, self.kernel_size, self.dilation, self.padding, self.stride)

    def extra_repr(self) -> str:
        return f"output_size={self.output_size}, {super().extra_repr()}"


@named("torch.nn.modules.conv.Conv1d")
class Conv1d(_Convolution):
    _axes = 1


@named("torch.nn.modules.conv.Conv2d")
class Conv2d(_Convolution):
    _axes = 2


@named("torch.nn.modules.conv.Conv3d")
class Conv3d(_Convolution):
    _axes = 3


@named("torch.nn.modules.conv.ConvTranspose1d")
class ConvTranspose1d(_TransposedConvolution):
    _axes = 1


@named("torch.nn.modules.conv.ConvTranspose2d")
class ConvTranspose2d(_TransposedConvolution):
    _axes = 2


@named("torch.nn.modules.conv.ConvTranspose3d")
class ConvTranspose3d(_TransposedConvolution):
    _axes = 3
