"""Padding layers."""

from dylib.intrinsics import Any, named

from .. import functional as F
from .._arguments import is_sequence
from .module import Module


class _Pad(Module):
    _axes = 0
    _mode = "constant"

    def __init__(self, padding: Any) -> None:
        super().__init__()
        self.padding = tuple(padding) if is_sequence(padding) else (padding,) * (2 * self._axes)

    def forward(self, input: Any) -> Any:
        return F.pad(input, self.padding, self._mode)

    def extra_repr(self) -> str:
        return str(self.padding)


class _ConstantPad(_Pad):
    def __init__(self, padding: Any, value: float) -> None:
        super().__init__(padding)
        self.value = value

    def forward(self, input: Any) -> Any:
        return F.pad(input, self.padding, "constant", self.value)

    def extra_repr(self) -> str:
        return self._settings("padding", "value")


class _ReflectionPad(_Pad):
    _mode = "reflect"


class _ReplicationPad(_Pad):
    _mode = "replicate"


class _CircularPad(_Pad):
    _mode = "circular"


@named("torch.nn.modules.padding.ZeroPad1d")
class ZeroPad1d(_Pad):
    _axes = 1


@named("torch.nn.modules.padding.ZeroPad2d")
class ZeroPad2d(_Pad):
    _axes = 2


@named("torch.nn.modules.padding.ZeroPad3d")
class ZeroPad3d(_Pad):
    _axes = 3


@named("torch.nn.modules.padding.ConstantPad1d")
class ConstantPad1d(_ConstantPad):
    _axes = 1


@named("torch.nn.modules.padding.ConstantPad2d")
class ConstantPad2d(_ConstantPad):
    _axes = 2


@named("torch.nn.modules.padding.ConstantPad3d")
class ConstantPad3d(_ConstantPad):
    _axes = 3


@named("torch.nn.modules.padding.ReflectionPad1d")
class ReflectionPad1d(_ReflectionPad):
    _axes = 1


@named("torch.nn.modules.padding.ReflectionPad2d")
class ReflectionPad2d(_ReflectionPad):
    _axes = 2


@named("torch.nn.modules.padding.ReflectionPad3d")
class ReflectionPad3d(_ReflectionPad):
    _axes = 3


@named("torch.nn.modules.padding.ReplicationPad1d")
class ReplicationPad1d(_ReplicationPad):
    _axes = 1


@named("torch.nn.modules.padding.ReplicationPad2d")
class ReplicationPad2d(_ReplicationPad):
    _axes = 2


@named("torch.nn.modules.padding.ReplicationPad3d")
class ReplicationPad3d(_ReplicationPad):
    _axes = 3


@named("torch.nn.modules.padding.CircularPad1d")
class CircularPad1d(_CircularPad):
    _axes = 1


@named("torch.nn.modules.padding.CircularPad2d")
class CircularPad2d(_CircularPad):
    _axes = 2


@named("torch.nn.modules.padding.CircularPad3d")
class CircularPad3d(_CircularPad):
    _axes = 3
