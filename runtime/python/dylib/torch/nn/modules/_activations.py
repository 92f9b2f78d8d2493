"""Activation and dropout layers."""

from dylib.intrinsics import Any, Static, named

from .. import functional as F
from ..functional._dropout import check_probability
from ..parameter import empty_parameter
from .module import Module


class _InPlace(Module):
    def __init__(self, inplace: bool = False) -> None:
        super().__init__()
        self.inplace = inplace

    def _with_flag(self, text: str) -> str:
        return text if not self.inplace else f"{text}, inplace=True" if text else "inplace=True"

    def extra_repr(self) -> str:
        return self._with_flag("")


class _AlongAxis(Module):
    def __init__(self, dim: Any = None) -> None:
        super().__init__()
        self.dim = dim

    def extra_repr(self) -> str:
        return self._settings("dim")


class _Shrink(Module):
    def __init__(self, lambd: float = 0.5) -> None:
        super().__init__()
        self.lambd = lambd

    def extra_repr(self) -> str:
        return str(self.lambd)


class _Dropout(Module):
    def __init__(self, p: float = 0.5, inplace: bool = False) -> None:
        super().__init__()
        check_probability(p)
        self.p = p
        self.inplace = inplace

    def extra_repr(self) -> str:
        return self._settings("p", "inplace")


@named("torch.nn.modules.activation.Sigmoid")
class Sigmoid(Module):
    def forward(self, input: Any) -> Any:
        return F.sigmoid(input)


@named("torch.nn.modules.activation.Tanh")
class Tanh(Module):
    def forward(self, input: Any) -> Any:
        return F.tanh(input)


@named("torch.nn.modules.activation.LogSigmoid")
class LogSigmoid(Module):
    def forward(self, input: Any) -> Any:
        return F.logsigmoid(input)


@named("torch.nn.modules.activation.Softsign")
class Softsign(Module):
    def forward(self, input: Any) -> Any:
        return F.softsign(input)


@named("torch.nn.modules.activation.Tanhshrink")
class Tanhshrink(Module):
    def forward(self, input: Any) -> Any:
        return F.tanhshrink(input)


@named("torch.nn.modules.activation.ReLU")
class ReLU(_InPlace):
    def forward(self, input: Any) -> Any:
        return F.relu(input, self.inplace)


@named("torch.nn.modules.activation.ReLU6")
class ReLU6(_InPlace):
    def forward(self, input: Any) -> Any:
        return F.relu6(input, self.inplace)


@named("torch.nn.modules.activation.SELU")
class SELU(_InPlace):
    def forward(self, input: Any) -> Any:
        return F.selu(input, self.inplace)


@named("torch.nn.modules.activation.SiLU")
class SiLU(_InPlace):
    def forward(self, input: Any) -> Any:
        return F.silu(input, self.inplace)


@named("torch.nn.modules.activation.Mish")
class Mish(_InPlace):
    def forward(self, input: Any) -> Any:
        return F.mish(input, self.inplace)


@named("torch.nn.modules.activation.Hardsigmoid")
class Hardsigmoid(_InPlace):
    def forward(self, input: Any) -> Any:
        return F.hardsigmoid(input, self.inplace)

    def extra_repr(self) -> str:
        return ""


@named("torch.nn.modules.activation.Hardswish")
class Hardswish(_InPlace):
    def forward(self, input: Any) -> Any:
        return F.hardswish(input, self.inplace)

    def extra_repr(self) -> str:
        return ""


@named("torch.nn.modules.activation.LeakyReLU")
class LeakyReLU(_InPlace):
    def __init__(self, negative_slope: float = 0.01, inplace: bool = False) -> None:
        super().__init__(inplace)
        self.negative_slope = negative_slope

    def forward(self, input: Any) -> Any:
        return F.leaky_relu(input, self.negative_slope, self.inplace)

    def extra_repr(self) -> str:
        return self._with_flag(self._settings("negative_slope"))


@named("torch.nn.modules.activation.ELU")
class ELU(_InPlace):
    def __init__(self, alpha: float = 1.0, inplace: bool = False) -> None:
        super().__init__(inplace)
        self.alpha = alpha

    def forward(self, input: Any) -> Any:
        return F.elu(input, self.alpha, self.inplace)

    def extra_repr(self) -> str:
        return self._with_flag(self._settings("alpha"))


@named("torch.nn.modules.activation.CELU")
class CELU(_InPlace):
    def __init__(self, alpha: float = 1.0, inplace: bool = False) -> None:
        super().__init__(inplace)
        self.alpha = alpha

    def forward(self, input: Any) -> Any:
        return F.celu(input, self.alpha, self.inplace)

    def extra_repr(self) -> str:
        return self._with_flag(self._settings("alpha"))


@named("torch.nn.modules.activation.Hardtanh")
class Hardtanh(_InPlace):
    def __init__(self, min_val: float = -1.0, max_val: float = 1.0, inplace: bool = False) -> None:
        super().__init__(inplace)
        self.min_val = min_val
        self.max_val = max_val

    def forward(self, input: Any) -> Any:
        return F.hardtanh(input, self.min_val, self.max_val, self.inplace)

    def extra_repr(self) -> str:
        return self._with_flag(self._settings("min_val", "max_val"))


@named("torch.nn.modules.activation.Threshold")
class Threshold(_InPlace):
    def __init__(self, threshold: float, value: float, inplace: bool = False) -> None:
        super().__init__(inplace)
        self.threshold = threshold
        self.value = value

    def forward(self, input: Any) -> Any:
        return F.threshold(input, self.threshold, self.value, self.inplace)

    def extra_repr(self) -> str:
        return self._with_flag(self._settings("threshold", "value"))


@named("torch.nn.modules.activation.Softplus")
class Softplus(Module):
    def __init__(self, beta: float = 1.0, threshold: float = 20.0) -> None:
        super().__init__()
        self.beta = beta
        self.threshold = threshold

    def forward(self, input: Any) -> Any:
        return F.softplus(input, self.beta, self.threshold)

    def extra_repr(self) -> str:
        return self._settings("beta", "threshold")


@named("torch.nn.modules.activation.GELU")
class GELU(Module):
    def __init__(self, approximate: str = "none") -> None:
        super().__init__()
        self.approximate = approximate

    def forward(self, input: Any) -> Any:
        return F.gelu(input, approximate=self.approximate)

    def extra_repr(self) -> str:
        return f"approximate={self.approximate!r}"


@named("torch.nn.modules.activation.GLU")
class GLU(Module):
    def __init__(self, dim: int = -1) -> None:
        super().__init__()
        self.dim = dim

    def forward(self, input: Any) -> Any:
        return F.glu(input, self.dim)

    def extra_repr(self) -> str:
        return self._settings("dim")


@named("torch.nn.modules.activation.Hardshrink")
class Hardshrink(_Shrink):
    def forward(self, input: Any) -> Any:
        return F.hardshrink(input, self.lambd)


@named("torch.nn.modules.activation.Softshrink")
class Softshrink(_Shrink):
    def forward(self, input: Any) -> Any:
        return F.softshrink(input, self.lambd)


@named("torch.nn.modules.activation.Softmax")
class Softmax(_AlongAxis):
    def forward(self, input: Any) -> Any:
        return F.softmax(input, self.dim)


@named("torch.nn.modules.activation.Softmin")
class Softmin(_AlongAxis):
    def forward(self, input: Any) -> Any:
        return F.softmin(input, self.dim)


@named("torch.nn.modules.activation.LogSoftmax")
class LogSoftmax(_AlongAxis):
    def forward(self, input: Any) -> Any:
        return F.log_softmax(input, self.dim)


@named("torch.nn.modules.activation.PReLU")
class PReLU(Module):
    def __init__(
        self, num_parameters: int = 1, init: float = 0.25, device: Static[Any] = None, dtype: Any = None
    ) -> None:
        super().__init__()
        self.num_parameters = num_parameters
        self.init = init
        self.weight = empty_parameter((num_parameters,), device, dtype)
        self.reset_parameters()

    def reset_parameters(self) -> None:
        self.weight.fill_(self.init)

    def forward(self, input: Any) -> Any:
        return F.prelu(input, self.weight)

    def extra_repr(self) -> str:
        return self._settings("num_parameters")


@named("torch.nn.modules.dropout.Dropout")
class Dropout(_Dropout):
    def forward(self, input: Any) -> Any:
        return F.dropout(input, self.p, self.training, self.inplace)


@named("torch.nn.modules.dropout.Dropout1d")
class Dropout1d(_Dropout):
    def forward(self, input: Any) -> Any:
        return F.dropout1d(input, self.p, self.training, self.inplace)


@named("torch.nn.modules.dropout.Dropout2d")
class Dropout2d(_Dropout):
    def forward(self, input: Any) -> Any:
        return F.dropout2d(input, self.p, self.training, self.inplace)


@named("torch.nn.modules.dropout.Dropout3d")
class Dropout3d(_Dropout):
    def forward(self, input: Any) -> Any:
        return F.dropout3d(input, self.p, self.training, self.inplace)
