"""Recurrent layers. Every input is run in packed form: the steps one after another, each a batch that may shrink."""

from dylib.intrinsics import Any, Static, inline, named, runtime_value, static_map, unrolled
from dylib.torch._ranks import with_rank
from dylib.torch._tensor import Tensor

from .. import functional as F
from ..functional._dropout import check_probability
from ..parameter import empty_parameter
from ..utils.rnn import PackedSequence
from ._cells import check_state, fill_uniformly, gru_step, lstm_step, plain_step
from .module import Module


def _suffix(layer: int, is_reverse: bool) -> str:
    return f"_l{layer}_reverse" if is_reverse else f"_l{layer}"


@inline
def _indexed(state: Any, key: Any) -> Any:
    return (state[0][key],) if len(state) == 1 else (state[0][key], state[1][key])


@inline
def _reordered(state: Any, order: Any) -> Any:
    return state if order is None else static_map(lambda part: part.index_select(1, order), state)


class _Recurrent(Module):
    _gates = 1

    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        num_layers: int = 1,
        bias: bool = True,
        batch_first: bool = False,
        dropout: float = 0.0,
        bidirectional: bool = False,
        proj_size: int = 0,
        device: Static[Any] = None,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        check_probability(dropout)
        if hidden_size <= 0 or num_layers <= 0:
            raise ValueError("hidden_size and num_layers must be greater than zero")
        if not 0 <= proj_size < hidden_size or (proj_size > 0 and not isinstance(self, LSTM)):
            raise ValueError("proj_size is only for an LSTM, and has to be smaller than hidden_size")
        self.input_size = input_size
        self.hidden_size = hidden_size
        self.num_layers = num_layers
        self.bias = bias
        self.batch_first = batch_first
        self.dropout = float(dropout)
        self.bidirectional = bidirectional
        self.proj_size = proj_size
        rows = self._gates * hidden_size
        for layer in range(num_layers):
            for direction in range(self._directions()):
                suffix = _suffix(layer, direction == 1)
                columns = input_size if layer == 0 else self._directions() * self._width()
                self.register_parameter("weight_ih" + suffix, empty_parameter((rows, columns), device, dtype))
                self.register_parameter("weight_hh" + suffix, empty_parameter((rows, self._width()), device, dtype))
                if bias:
                    self.register_parameter("bias_ih" + suffix, empty_parameter((rows,), device, dtype))
                    self.register_parameter("bias_hh" + suffix, empty_parameter((rows,), device, dtype))
                if proj_size > 0:
                    projection = empty_parameter((proj_size, hidden_size), device, dtype)
                    self.register_parameter("weight_hr" + suffix, projection)
        self.reset_parameters()

    def reset_parameters(self) -> None:
        fill_uniformly(self)

    def flatten_parameters(self) -> None:
        """It matters only on a GPU."""

    @inline
    def __getattr__(self, name: str) -> Any:
        if not name.startswith(("weight_", "bias_")) or name not in self._added_tensors:
            raise AttributeError(f"'{type(self).__name__}' object has no attribute '{name}'")
        return with_rank(self._added_tensors[name], 2 if name.startswith("weight_") else 1)

    @inline
    def __setattr__(self, name: str, value: Any) -> None:
        if isinstance(value, Tensor) and name.startswith(("weight_", "bias_")):
            self.register_parameter(runtime_value(name), value)
        else:
            Module.__setattr__(self, name, value)

    @inline
    def _directions(self) -> int:
        return 2 if self.bidirectional else 1

    @inline
    def _width(self) -> int:
        return self.proj_size if self.proj_size > 0 else self.hidden_size

    @inline
    def _state_widths(self) -> Any:
        return (self._width(),)

    def _sweep(self, data: Any, sizes: list[int], state: Any, suffix: str, is_reverse: bool, output: Any) -> None:
        """Runs one layer in one direction, updating `state` in place."""
        tensors = self._added_tensors
        from_input = F.linear(data, tensors["weight_ih" + suffix], tensors.get("bias_ih" + suffix))
        weight, bias = tensors["weight_hh" + suffix], tensors.get("bias_hh" + suffix)
        projection = tensors.get("weight_hr" + suffix)
        done = 0
        for size in sizes[::-1] if is_reverse else sizes:
            start = len(data) - done - size if is_reverse else done
            active = _indexed(state, slice(size))
            stepped = self._step(from_input[start : start + size], F.linear(active[0], weight, bias), active)
            hidden = stepped[0] if projection is None else F.linear(stepped[0], projection)
            for part, value in unrolled(zip(active, (hidden, *stepped[1:]))):
                part.copy_(value)
            output[start : start + size] = hidden
            done += size

    def _run(self, data: Any, sizes: list[int], initial: Any) -> Any:
        if data.size(1) != self.input_size:
            raise RuntimeError(
                f"input.size(-1) must be equal to input_size. Expected {self.input_size}, got {data.size(1)}"
            )
        if not sizes:
            raise RuntimeError("Expected sequence length to be larger than 0 in RNN")
        directions, width = self._directions(), self._width()
        state: Any = ()
        for position, columns in unrolled(enumerate(self._state_widths())):
            whole = data.new_zeros((self.num_layers * directions, sizes[0], columns))
            if initial is not None:
                check_state(initial[position], whole.shape)
                whole.copy_(initial[position])
            state += (whole,)
        for layer in range(self.num_layers):
            if layer > 0:
                data = F.dropout(data, self.dropout, self.training)
            output = data.new_empty((len(data), directions * width))
            for direction in range(directions):
                own = _indexed(state, layer * directions + direction)
                columns = output.narrow(1, direction * width, width)
                self._sweep(data, sizes, own, _suffix(layer, direction == 1), direction == 1, columns)
            data = output
        return data, state

    def _run_steps(self, steps: Any, initial: Any) -> Any:
        length, batch, features = steps.shape
        data, state = self._run(steps.reshape(length * batch, features), [batch] * length, initial)
        return data.view(length, batch, data.size(1)), state

    def _forward(self, input: Any, initial: Any) -> Any:
        if isinstance(input, PackedSequence):
            ordered = None if initial is None else _reordered(initial, input.sorted_indices)
            data, state = self._run(with_rank(input.data, 2), input.batch_sizes.tolist(), ordered)
            output = PackedSequence(data, input.batch_sizes, input.sorted_indices, input.unsorted_indices)
            return output, _reordered(state, input.unsorted_indices)
        if input.dim() == 2:
            batched = None if initial is None else static_map(lambda part: part.unsqueeze(1), initial)
            steps, state = self._run_steps(with_rank(input, 2).unsqueeze(1), batched)
            return steps[:, 0], _indexed(state, (slice(None), 0))
        if input.dim() != 3:
            raise ValueError(f"{type(self).__name__}: Expected input to be 2D or 3D, got {input.dim()}D instead")
        steps = with_rank(input, 3)
        steps, state = self._run_steps(steps.transpose(0, 1) if self.batch_first else steps, initial)
        return steps.transpose(0, 1) if self.batch_first else steps, state

    def forward(self, input: Any, hx: Any = None) -> Any:
        output, state = self._forward(input, None if hx is None else (hx,))
        return output, state[0]

    def extra_repr(self) -> str:
        text = f"{self.input_size}, {self.hidden_size}"
        text += f", proj_size={self.proj_size}" if self.proj_size else ""
        text += f", num_layers={self.num_layers}" if self.num_layers != 1 else ""
        text += "" if self.bias else ", bias=False"
        text += ", batch_first=True" if self.batch_first else ""
        text += f", dropout={self.dropout}" if self.dropout else ""
        return text + (", bidirectional=True" if self.bidirectional else "")


@named("torch.nn.modules.rnn.RNN")
class RNN(_Recurrent):
    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        num_layers: int = 1,
        nonlinearity: str = "tanh",
        *args: Any,
        **kwargs: Any,
    ) -> None:
        if nonlinearity not in ("tanh", "relu"):
            raise ValueError(f"Unknown nonlinearity '{nonlinearity}'. Select from 'tanh' or 'relu'.")
        super().__init__(input_size, hidden_size, num_layers, *args, **kwargs)
        self.nonlinearity = nonlinearity

    @inline
    def _step(self, from_input: Any, from_hidden: Any, state: Any) -> Any:
        return plain_step(from_input, from_hidden, self.nonlinearity)


@named("torch.nn.modules.rnn.GRU")
class GRU(_Recurrent):
    _gates = 3

    @inline
    def _step(self, from_input: Any, from_hidden: Any, state: Any) -> Any:
        return gru_step(from_input, from_hidden, state[0])


@named("torch.nn.modules.rnn.LSTM")
class LSTM(_Recurrent):
    _gates = 4

    @inline
    def _state_widths(self) -> Any:
        return self._width(), self.hidden_size

    @inline
    def _step(self, from_input: Any, from_hidden: Any, state: Any) -> Any:
        return lstm_step(from_input, from_hidden, state[1])

    def forward(self, input: Any, hx: Any = None) -> Any:
        return self._forward(input, None if hx is None else (hx[0], hx[1]))
