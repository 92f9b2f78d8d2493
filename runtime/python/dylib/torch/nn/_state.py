"""The tensors of a tree of modules, and loading them."""

from dylib.collections import OrderedDict
from dylib.intrinsics import Any, inline, named, native, pure, record, split, writes
from dylib.torch._ranks import rankless
from dylib.typing import NamedTuple

from ._members import BUFFER, PARAMETER, TRANSIENT_BUFFER, distinct, joined, walk

__header__ = "dy/state_dict.hpp"


@native("dy::state_dict", name="dict")
class StateDict:
    """Tensors of any dtype by name, as C++ has them."""

    @pure("$Result()")
    def __new__(cls) -> "StateDict": ...

    @writes("$self.set($name, $tensor)")
    def __setitem__(self, name: str, tensor: Any, /) -> None: ...


@named("torch.nn.modules.module._IncompatibleKeys")
@record
class IncompatibleKeys(NamedTuple):
    missing_keys: list[str]
    unexpected_keys: list[str]

    def __repr__(self) -> str:
        if not self.missing_keys and not self.unexpected_keys:
            return "<All keys matched successfully>"
        return f"_IncompatibleKeys(missing_keys={self.missing_keys}, unexpected_keys={self.unexpected_keys})"


@writes("dy::nn::load_state($targets, $prefixes, $source, $strict, $model, $missing, $unexpected)", raises="any")
def _load(
    targets: StateDict,
    prefixes: list[str],
    source: StateDict,
    strict: bool,
    model: str,
    missing: list[str],
    unexpected: list[str],
) -> None: ...


@pure("$Result()")
def _no_names() -> list[str]: ...


@split
def _store(state: StateDict, name: str, tensor: Any) -> None:
    if hasattr(tensor, "_element"):
        state[name] = tensor
    else:
        raise RuntimeError(f'expected a torch.Tensor for "{name}" but received {type(tensor)}')


def as_state_dict(tensors: Any) -> StateDict:
    if isinstance(tensors, StateDict):
        return tensors
    state = StateDict()
    for name, tensor in tensors.items():
        _store(state, name, tensor)
    return state


def _note_tensor(tensor: Any, name: str, role: int, path: str, found: Any) -> None:
    found.append((joined(path, name), role, rankless(tensor)))


def _note_tensors(module: Any, path: str, found: Any) -> None:
    tensors, prefixes = found
    prefixes.append(path + "." if path else "")
    module._each_tensor(_note_tensor, path, tensors)


def _collect(module: Any, prefix: str, recurse: bool) -> Any:
    """The path, role and value of each tensor; and what the paths of each module start with."""
    found: Any = ([], _no_names())
    walk(module, "", prefix, recurse, _note_tensors, found)
    return found


def parameters_of(module: Any, prefix: str, recurse: bool, remove_duplicate: bool) -> Any:
    found = []
    for name, role, tensor in _collect(module, prefix, recurse)[0]:
        # The first test is made at translation time, and keeps the types of integer buffers out of the result.
        if tensor.is_floating_point() and role == PARAMETER:
            found.append((name, tensor))
    return distinct(found) if remove_duplicate else found


def buffers_of(module: Any, prefix: str, recurse: bool, remove_duplicate: bool) -> Any:
    found = [(name, tensor) for name, role, tensor in _collect(module, prefix, recurse)[0] if role >= BUFFER]
    return distinct(found) if remove_duplicate else found


def state_of(module: Any, prefix: str, keep_vars: bool) -> Any:
    state = OrderedDict()
    for name, role, tensor in _collect(module, "", True)[0]:
        if role != TRANSIENT_BUFFER:
            state[prefix + name] = tensor if keep_vars else tensor.detach()
    return state


def load_into(module: Any, source: StateDict, strict: bool) -> Any:
    tensors, prefixes = _collect(module, "", True)
    targets = StateDict()
    for name, role, tensor in tensors:
        if role != TRANSIENT_BUFFER:
            _store(targets, name, tensor)
    missing, unexpected = _no_names(), _no_names()
    _load(targets, prefixes, source, strict, type(module).__name__, missing, unexpected)
    return IncompatibleKeys(missing, unexpected)


@inline
def member_at(entries: Any, path: str) -> Any:
    for name, value in entries:
        if name == path:
            return value
    raise AttributeError(f"the module has no such member as `{path}`")
