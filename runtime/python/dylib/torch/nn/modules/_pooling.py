"""Pooling layers."""

from dylib.intrinsics import Any, Static, named

from .._arguments import fixed_setting, per_axis, remembered
from ..functional._pooling import adaptive_avg_pool, adaptive_max_pool, avg_pool, lp_pool, max_pool, max_unpool
from .module import Module


class _Pool(Module):
    _axes = 0


class _MaxPool(_Pool):
    def __init__(
        self,
        kernel_size: Any,
        stride: Any = None,
        padding: Any = 0,
        dilation: Any = 1,
        return_indices: Static[bool] = False,
        ceil_mode: bool = False,
    ) -> None:
        super().__init__()
        self.kernel_size = kernel_size
        self.stride = kernel_size if stride is None else stride
        self.padding = padding
        self.dilation = dilation
        self.ceil_mode = ceil_mode
        self._return_indices = remembered(return_indices)

    return_indices = fixed_setting("_return_indices")

    def forward(self, input: Any) -> Any:
        window = self.kernel_size, self.stride, self.padding, self.dilation, self.ceil_mode
        return max_pool(self._axes, input, *window, self.return_indices)

    def extra_repr(self) -> str:
        return self._settings("kernel_size", "stride", "padding", "dilation", "ceil_mode")


class _MaxUnpool(_Pool):
    def __init__(self, kernel_size: Any, stride: Any = None, padding: Any = 0) -> None:
        super().__init__()
        self.kernel_size = per_axis(kernel_size, self._axes)
        self.stride = per_axis(kernel_size if stride is None else stride, self._axes)
        self.padding = per_axis(padding, self._axes)

    def forward(self, input: Any, indices: Any, output_size: Any = None) -> Any:
        return max_unpool(self._axes, input, indices, self.kernel_size, self.stride, self.padding, output_size)

    def extra_repr(self) -> str:
        return self._settings("kernel_size", "stride", "padding")


class _AveragePool(_Pool):
    def __init__(
        self,
        kernel_size: Any,
        stride: Any = None,
        padding: Any = 0,
        ceil_mode: bool = False,
        count_include_pad: bool = True,
        divisor_override: Any = None,
    ) -> None:
        super().__init__()
        if stride is None:
            stride = kernel_size
        if self._axes == 1:
            kernel_size, stride, padding = per_axis(kernel_size, 1), per_axis(stride, 1), per_axis(padding, 1)
        self.kernel_size = kernel_size
        self.stride = stride
        self.padding = padding
        self.ceil_mode = ceil_mode
        self.count_include_pad = count_include_pad
        self.divisor_override = divisor_override

    def forward(self, input: Any) -> Any:
        window = self.kernel_size, self.stride, self.padding, self.ceil_mode
        return avg_pool(self._axes, input, *window, self.count_include_pad, self.divisor_override)

    def extra_repr(self) -> str:
        return self._settings("kernel_size", "stride", "padding")


class _PowerPool(_Pool):
    def __init__(self, norm_type: float, kernel_size: Any, stride: Any = None, ceil_mode: bool = False) -> None:
        super().__init__()
        self.norm_type = norm_type
        self.kernel_size = kernel_size
        self.stride = stride
        self.ceil_mode = ceil_mode

    def forward(self, input: Any) -> Any:
        return lp_pool(self._axes, input, float(self.norm_type), self.kernel_size, self.stride, self.ceil_mode)

    def extra_repr(self) -> str:
        return self._settings("norm_type", "kernel_size", "stride", "ceil_mode")


class _AdaptiveAveragePool(_Pool):
    def __init__(self, output_size: Any) -> None:
        super().__init__()
        self.output_size = output_size

    def forward(self, input: Any) -> Any:
        return adaptive_avg_pool(self._axes, input, self.output_size)

    def extra_repr(self) -> str:
        return self._settings("output_size")


class _AdaptiveMaxPool(_Pool):
    def __init__(self, output_size: Any, return_indices: Static[bool] = False) -> None:
        super().__init__()
        self.output_size = output_size
        self._return_indices = remembered(return_indices)

    return_indices = fixed_setting("_return_indices")

    def forward(self, input: Any) -> Any:
        return adaptive_max_pool(self._axes, input, self.output_size, self.return_indices)

    def extra_repr(self) -> str:
        return self._settings("output_size")


@named("torch.nn.modules.pooling.MaxPool1d")
class MaxPool1d(_MaxPool):
    _axes = 1


@named("torch.nn.modules.pooling.MaxPool2d")
class MaxPool2d(_MaxPool):
    _axes = 2


@named("torch.nn.modules.pooling.MaxPool3d")
class MaxPool3d(_MaxPool):
    _axes = 3


@named("torch.nn.modules.pooling.MaxUnpool1d")
class MaxUnpool1d(_MaxUnpool):
    _axes = 1


@named("torch.nn.modules.pooling.MaxUnpool2d")
class MaxUnpool2d(_MaxUnpool):
    _axes = 2


@named("torch.nn.modules.pooling.MaxUnpool3d")
class MaxUnpool3d(_MaxUnpool):
    _axes = 3


@named("torch.nn.modules.pooling.AvgPool1d")
class AvgPool1d(_AveragePool):
    _axes = 1


@named("torch.nn.modules.pooling.AvgPool2d")
class AvgPool2d(_AveragePool):
    _axes = 2


@named("torch.nn.modules.pooling.AvgPool3d")
class AvgPool3d(_AveragePool):
    _axes = 3


@named("torch.nn.modules.pooling.LPPool1d")
class LPPool1d(_PowerPool):
    _axes = 1


@named("torch.nn.modules.pooling.LPPool2d")
class LPPool2d(_PowerPool):
    _axes = 2


@named("torch.nn.modules.pooling.LPPool3d")
class LPPool3d(_PowerPool):
    _axes = 3


@named("torch.nn.modules.pooling.AdaptiveAvgPool1d")
class AdaptiveAvgPool1d(_AdaptiveAveragePool):
    _axes = 1


@named("torch.nn.modules.pooling.AdaptiveAvgPool2d")
class AdaptiveAvgPool2d(_AdaptiveAveragePool):
    _axes = 2


@named("torch.nn.modules.pooling.AdaptiveAvgPool3d")
class AdaptiveAvgPool3d(_AdaptiveAveragePool):
    _axes = 3


@named("torch.nn.modules.pooling.AdaptiveMaxPool1d")
class AdaptiveMaxPool1d(_AdaptiveMaxPool):
    _axes = 1


@named("torch.nn.modules.pooling.AdaptiveMaxPool2d")
class AdaptiveMaxPool2d(_AdaptiveMaxPool):
    _axes = 2


@named("torch.nn.modules.pooling.AdaptiveMaxPool3d")
class AdaptiveMaxPool3d(_AdaptiveMaxPool):
    _axes = 3
