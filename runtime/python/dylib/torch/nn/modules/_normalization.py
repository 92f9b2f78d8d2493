"""Normalisation layers."""

from dylib import torch
from dylib.intrinsics import Any, Static, displays, inline, named

from .. import functional as F
from .._arguments import is_sequence
from ..parameter import empty_parameter
from .module import Module


class _Affine(Module):
    @inline
    def _set_affine(self, shape: Any, has_weight: bool, has_bias: bool, device: Any, dtype: Any) -> None:
        self.weight = empty_parameter(shape, device, dtype) if has_weight else None
        self.bias = empty_parameter(shape, device, dtype) if has_weight and has_bias else None
        _Affine.reset_parameters(self)

    def reset_parameters(self) -> None:
        if self.weight is not None:
            self.weight.fill_(1)
        if self.bias is not None:
            self.bias.zero_()


@inline
def _as_shape(shape: Any) -> Any:
    return tuple(shape) if is_sequence(shape) else (shape,)


@named("torch.nn.modules.normalization.LayerNorm")
class LayerNorm(_Affine):
    @displays("normalized_shape")
    def __init__(
        self,
        normalized_shape: Any,
        eps: float = 1e-5,
        elementwise_affine: Static[bool] = True,
        bias: bool = True,
        device: Static[Any] = None,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        self.normalized_shape = _as_shape(normalized_shape)
        self.eps = eps
        self.elementwise_affine = elementwise_affine
        self._set_affine(self.normalized_shape, elementwise_affine, bias, device, dtype)

    def forward(self, input: Any) -> Any:
        return F.layer_norm(input, self.normalized_shape, self.weight, self.bias, self.eps)

    def extra_repr(self) -> str:
        return f"{self.normalized_shape}, {self._settings('eps', 'elementwise_affine')}, bias={self.bias is not None}"


@named("torch.nn.modules.normalization.RMSNorm")
class RMSNorm(Module):
    @displays("normalized_shape")
    def __init__(
        self,
        normalized_shape: Any,
        eps: Any = None,
        elementwise_affine: Static[bool] = True,
        device: Static[Any] = None,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        self.normalized_shape = _as_shape(normalized_shape)
        self.eps = eps
        self.elementwise_affine = elementwise_affine
        self.weight = empty_parameter(self.normalized_shape, device, dtype) if elementwise_affine else None
        self.reset_parameters()

    def reset_parameters(self) -> None:
        if self.weight is not None:
            self.weight.fill_(1)

    def forward(self, x: Any) -> Any:
        return F.rms_norm(x, self.normalized_shape, self.weight, self.eps)

    def extra_repr(self) -> str:
        return f"{self.normalized_shape}, {self._settings('eps', 'elementwise_affine')}"


@named("torch.nn.modules.normalization.GroupNorm")
class GroupNorm(_Affine):
    def __init__(
        self,
        num_groups: int,
        num_channels: int,
        eps: float = 1e-5,
        affine: Static[bool] = True,
        device: Static[Any] = None,
        dtype: Any = None,
        *,
        bias: bool = True,
    ) -> None:
        super().__init__()
        if num_channels % num_groups != 0:
            raise ValueError(f"num_channels ({num_channels}) must be divisible by num_groups ({num_groups})")
        self.num_groups = num_groups
        self.num_channels = num_channels
        self.eps = eps
        self.affine = affine
        self._set_affine((num_channels,), affine, bias, device, dtype)

    def forward(self, input: Any) -> Any:
        return F.group_norm(input, self.num_groups, self.weight, self.bias, self.eps)

    def extra_repr(self) -> str:
        options = f"{self._settings('eps', 'affine')}, bias={self.bias is not None}"
        return f"{self.num_groups}, {self.num_channels}, {options}"


@named("torch.nn.modules.normalization.LocalResponseNorm")
class LocalResponseNorm(Module):
    def __init__(self, size: int, alpha: float = 1e-4, beta: float = 0.75, k: float = 1.0) -> None:
        super().__init__()
        self.size = size
        self.alpha = alpha
        self.beta = beta
        self.k = k

    def forward(self, input: Any) -> Any:
        return F.local_response_norm(input, self.size, self.alpha, self.beta, self.k)

    def extra_repr(self) -> str:
        return f"{self.size}, {self._settings('alpha', 'beta', 'k')}"


class _Tracking(_Affine):
    """A layer that may keep running statistics, and uses them in evaluation mode."""

    _axes = 0

    def __init__(
        self,
        num_features: int,
        eps: float = 1e-5,
        momentum: Any = 0.1,
        affine: Static[bool] = True,
        track_running_stats: Static[bool] = True,
        device: Static[Any] = None,
        dtype: Any = None,
        *,
        bias: bool = True,
    ) -> None:
        super().__init__()
        self.num_features = num_features
        self.eps = eps
        self.momentum = momentum
        self.affine = affine
        self.track_running_stats = track_running_stats
        self._set_affine((num_features,), affine, bias, device, dtype)
        self.register_buffer("running_mean", torch.zeros(num_features, dtype=dtype) if track_running_stats else None)
        self.register_buffer("running_var", torch.ones(num_features, dtype=dtype) if track_running_stats else None)
        self.register_buffer("num_batches_tracked", torch.tensor(0) if track_running_stats else None)

    def reset_running_stats(self) -> None:
        if self.running_mean is not None:
            self.running_mean.zero_()
            self.running_var.fill_(1)
            self.num_batches_tracked.zero_()

    def reset_parameters(self) -> None:
        self.reset_running_stats()
        super().reset_parameters()

    def extra_repr(self) -> str:
        options = f"{self._settings('eps', 'momentum', 'affine')}, bias={self.bias is not None}"
        return f"{self.num_features}, {options}, {self._settings('track_running_stats')}"


class _BatchNorm(_Tracking):
    def forward(self, input: Any) -> Any:
        if input.dim() != self._axes + 2 and not (self._axes == 1 and input.dim() == 2):
            raise ValueError(f"expected {self._axes + 2}D input (got {input.dim()}D input)")
        mean, variance, count, momentum = self.running_mean, self.running_var, self.num_batches_tracked, self.momentum
        share = 0.0
        if self.training and self.track_running_stats and count is not None:
            count.fill_(count.item() + 1)
            share = 1 / count.item() if momentum is None else float(momentum)
        measure = self.training or mean is None
        return F.batch_norm(input, mean, variance, self.weight, self.bias, measure, share, self.eps)


class _InstanceNorm(_Tracking):
    def __init__(
        self,
        num_features: int,
        eps: float = 1e-5,
        momentum: Any = 0.1,
        affine: Static[bool] = False,
        track_running_stats: Static[bool] = False,
        device: Static[Any] = None,
        dtype: Any = None,
        *,
        bias: bool = True,
    ) -> None:
        super().__init__(num_features, eps, momentum, affine, track_running_stats, device, dtype, bias=bias)

    def _normalise(self, batch: Any) -> Any:
        if self.affine and batch.size(1) != self.num_features:
            raise ValueError(f"expected input to have {self.num_features} channels, but got {batch.size(1)}")
        measure = self.training or not self.track_running_stats
        share = 0.0 if self.momentum is None else self.momentum
        mean, variance = self.running_mean, self.running_var
        return F.instance_norm(batch, mean, variance, self.weight, self.bias, measure, share, self.eps)

    def forward(self, input: Any) -> Any:
        if input.dim() == self._axes + 1:
            return self._normalise(input.unsqueeze(0))[0]
        if input.dim() != self._axes + 2:
            raise ValueError(f"expected {self._axes + 1}D or {self._axes + 2}D input (got {input.dim()}D input)")
        return self._normalise(input)


@named("torch.nn.modules.batchnorm.BatchNorm1d")
class BatchNorm1d(_BatchNorm):
    _axes = 1


@named("torch.nn.modules.batchnorm.BatchNorm2d")
class BatchNorm2d(_BatchNorm):
    _axes = 2


@named("torch.nn.modules.batchnorm.BatchNorm3d")
class BatchNorm3d(_BatchNorm):
    _axes = 3


@named("torch.nn.modules.instancenorm.InstanceNorm1d")
class InstanceNorm1d(_InstanceNorm):
    _axes = 1


@named("torch.nn.modules.instancenorm.InstanceNorm2d")
class InstanceNorm2d(_InstanceNorm):
    _axes = 2


@named("torch.nn.modules.instancenorm.InstanceNorm3d")
class InstanceNorm3d(_InstanceNorm):
    _axes = 3
