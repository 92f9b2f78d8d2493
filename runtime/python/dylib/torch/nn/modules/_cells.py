"""One step of a recurrent network. A state is a tuple: the hidden values, and for an LSTM the cell values too."""

from dylib import math
from dylib.intrinsics import Any, Static, inline, named, static_map
from dylib.torch._ranks import with_rank

from .. import functional as F
from ..parameter import empty_parameter
from .module import Module


def plain_step(from_input: Any, from_hidden: Any, nonlinearity: str) -> Any:
    total = from_input + from_hidden
    return (total.tanh() if nonlinearity == "tanh" else total.relu(),)


def lstm_step(from_input: Any, from_hidden: Any, cell: Any) -> Any:
    enter, forget, candidate, leave = (from_input + from_hidden).chunk(4, 1)
    cell = forget.sigmoid() * cell + enter.sigmoid() * candidate.tanh()
    return leave.sigmoid() * cell.tanh(), cell


def gru_step(from_input: Any, from_hidden: Any, hidden: Any) -> Any:
    input_reset, input_update, input_new = from_input.chunk(3, 1)
    hidden_reset, hidden_update, hidden_new = from_hidden.chunk(3, 1)
    new = (input_new + (input_reset + hidden_reset).sigmoid() * hidden_new).tanh()
    return ((hidden - new) * (input_update + hidden_update).sigmoid() + new,)


def fill_uniformly(layer: Any) -> None:
    bound = 1 / math.sqrt(layer.hidden_size) if layer.hidden_size > 0 else 0.0
    for parameter in layer.parameters():
        parameter.uniform_(-bound, bound)


def check_state(state: Any, shape: Any) -> None:
    if state.shape != shape:
        raise RuntimeError(f"Expected hidden size {shape}, got {list(state.shape)}")


class _Cell(Module):
    _gates = 1

    def __init__(
        self, input_size: int, hidden_size: int, bias: bool = True, device: Static[Any] = None, dtype: Any = None
    ) -> None:
        super().__init__()
        self.input_size = input_size
        self.hidden_size = hidden_size
        self.bias = bias
        rows = self._gates * hidden_size
        self.weight_ih = empty_parameter((rows, input_size), device, dtype)
        self.weight_hh = empty_parameter((rows, hidden_size), device, dtype)
        self.bias_ih = empty_parameter((rows,), device, dtype) if bias else None
        self.bias_hh = empty_parameter((rows,), device, dtype) if bias else None
        self.reset_parameters()

    def reset_parameters(self) -> None:
        fill_uniformly(self)

    @inline
    def _zeros(self, input: Any) -> Any:
        return input.new_zeros((*input.shape[:-1], self.hidden_size))

    def _advance(self, input: Any, state: Any) -> Any:
        if input.dim() == 1:
            stepped = self._advance_batch(input.unsqueeze(0), static_map(lambda part: part.unsqueeze(0), state))
            return static_map(lambda part: part[0], stepped)
        if input.dim() != 2:
            raise ValueError(f"{type(self).__name__}: Expected input to be 1D or 2D, got {input.dim()}D instead")
        return self._advance_batch(input, state)

    def _advance_batch(self, input: Any, state: Any) -> Any:
        for part in state:
            check_state(part, (input.size(0), self.hidden_size))
        state = static_map(lambda part: with_rank(part, 2), state)
        from_input = F.linear(with_rank(input, 2), self.weight_ih, self.bias_ih)
        return self._step(from_input, F.linear(state[0], self.weight_hh, self.bias_hh), state)

    def forward(self, input: Any, hx: Any = None) -> Any:
        return self._advance(input, (self._zeros(input) if hx is None else hx,))[0]

    def extra_repr(self) -> str:
        return f"{self.input_size}, {self.hidden_size}{'' if self.bias else ', bias=False'}"


@named("torch.nn.modules.rnn.RNNCell")
class RNNCell(_Cell):
    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        bias: bool = True,
        nonlinearity: str = "tanh",
        device: Static[Any] = None,
        dtype: Any = None,
    ) -> None:
        super().__init__(input_size, hidden_size, bias, device, dtype)
        self.nonlinearity = nonlinearity

    def _step(self, from_input: Any, from_hidden: Any, state: Any) -> Any:
        if self.nonlinearity not in ("tanh", "relu"):
            raise RuntimeError(f"Unknown nonlinearity: {self.nonlinearity}")
        return plain_step(from_input, from_hidden, self.nonlinearity)

    def extra_repr(self) -> str:
        return super().extra_repr() + ("" if self.nonlinearity == "tanh" else f", nonlinearity={self.nonlinearity}")


@named("torch.nn.modules.rnn.GRUCell")
class GRUCell(_Cell):
    _gates = 3

    @inline
    def _step(self, from_input: Any, from_hidden: Any, state: Any) -> Any:
        return gru_step(from_input, from_hidden, state[0])


@named("torch.nn.modules.rnn.LSTMCell")
class LSTMCell(_Cell):
    _gates = 4

    @inline
    def _step(self, from_input: Any, from_hidden: Any, state: Any) -> Any:
        return lstm_step(from_input, from_hidden, state[1])

    def forward(self, input: Any, hx: Any = None) -> Any:
        return self._advance(input, (self._zeros(input), self._zeros(input)) if hx is None else (hx[0], hx[1]))
