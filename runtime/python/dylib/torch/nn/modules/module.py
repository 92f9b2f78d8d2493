"""The base of all layers and models. `_members` explains how it finds what it holds."""

from dylib import torch
from dylib.builtins.stops import unsupported
from dylib.intrinsics import Any, Never, inline, named, static_error, static_fields, unrolled
from dylib.torch._devices import require_cpu
from dylib.torch._tensor import Tensor

from .. import _storage
from .._children import Children
from .._members import BUFFER, PARAMETER, TRANSIENT_BUFFER, Roles, distinct, walk
from .._state import StateDict, as_state_dict, buffers_of, load_into, member_at, parameters_of, state_of

__all__ = ["Module"]


@inline
def _refuse_conversion(*arguments: Any) -> Never:
    static_error(
        "the dtype of a module's tensors is part of its type, so it cannot be changed",
        "give dtype= to the layers; float16 and bfloat16 weights are widened when they are loaded",
    )


@inline
def _refuse_hook(*arguments: Any, **options: Any) -> Never:
    static_error("hooks are not supported", "call the function from forward, or return what it needs")


@named("torch.nn.modules.module.Module")
class Module:
    __exported__ = ("load_state_dict", "eval", "train")
    __complete__ = ("forward",)

    @inline
    def __init__(self) -> None:
        object.__setattr__(self, "training", True)
        object.__setattr__(self, "_roles", Roles())

    @inline
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.forward(*args, **kwargs)

    def forward(self, *input: Any) -> Any:
        raise NotImplementedError(f'Module [{type(self).__name__}] is missing the required "forward" function')

    # Registration

    @inline
    def __setattr__(self, name: str, value: Any) -> None:
        if isinstance(value, Module):
            self.add_module(name, value)
        elif isinstance(value, Tensor):
            self._roles.note_tensor(name, value._is_parameter())
            _storage.store(self, name, value, _storage.TENSORS)
        else:
            object.__setattr__(self, name, value)

    __added__ = _storage.look_up
    __has_added__ = _storage.has

    @inline
    def add_module(self, name: str, module: Any) -> None:
        if module is not None and not isinstance(module, Module):
            raise TypeError(f"{type(module).__name__} is not a Module subclass")
        self._roles.note_child(name)
        _storage.store(self, name, module, _storage.MODULES)

    @inline
    def register_module(self, name: str, module: Any) -> None:
        self.add_module(name, module)

    @inline
    def register_parameter(self, name: str, param: Any) -> None:
        if param is not None and not param._is_parameter():
            raise TypeError(f"cannot assign a plain tensor to parameter '{name}' (torch.nn.Parameter or None required)")
        self._roles.note(name, PARAMETER)
        _storage.store(self, name, param, _storage.TENSORS)

    @inline
    def register_buffer(self, name: str, tensor: Any, persistent: bool = True) -> None:
        self._roles.note(name, BUFFER if persistent else TRANSIENT_BUFFER)
        _storage.store(self, name, tensor, _storage.TENSORS)

    @inline
    def _each_child(self, action: Any, *arguments: Any) -> None:
        """Calls `action(child, name, *arguments)`."""
        if len(static_fields(self, Module)) > 0 or _storage.MODULES in static_fields(self):
            for name in self._roles.children():
                _storage.with_member(self, name, Module, _storage.MODULES, action, name, *arguments)

    @inline
    def _each_tensor(self, action: Any, *arguments: Any) -> None:
        """Calls `action(tensor, name, role, *arguments)`, parameters first."""
        if len(static_fields(self, Tensor)) > 0 or _storage.TENSORS in static_fields(self):
            for name in self._roles.tensors():
                _storage.with_member(self, name, Tensor, _storage.TENSORS, action, name, self._roles[name], *arguments)

    # The tree

    @property
    @inline
    def _modules(self) -> Any:
        return Children(self)

    def named_children(self) -> Any:
        return iter(distinct(self._named_children()))

    def _named_children(self) -> Any:
        found: Any = []
        self._each_child(_note_module, found)
        return found

    def children(self) -> Any:
        return iter([child for _, child in self.named_children()])

    def named_modules(self, memo: None = None, prefix: str = "", remove_duplicate: bool = True) -> Any:
        if memo is not None:
            static_error("named_modules does not take a memo")
        found: Any = []
        walk(self, "", prefix, True, _note_module, found)
        return iter(distinct(found) if remove_duplicate else found)

    def modules(self) -> Any:
        return iter([module for _, module in self.named_modules()])

    def get_submodule(self, target: str) -> Any:
        return member_at(self.named_modules(remove_duplicate=False), target)

    def apply(self, fn: Any) -> Any:
        self._each_child(_apply_once, fn, set())
        fn(self)
        return self

    def train(self, mode: bool = True) -> Any:
        if not isinstance(mode, bool):
            raise ValueError("training mode is expected to be boolean")
        self.training = mode
        self._each_child(_set_mode, mode)
        return self

    def eval(self) -> Any:
        return self.train(False)

    # Tensors

    def named_parameters(self, prefix: str = "", recurse: bool = True, remove_duplicate: bool = True) -> Any:
        return iter(parameters_of(self, prefix, recurse, remove_duplicate))

    def parameters(self, recurse: bool = True) -> Any:
        return iter([tensor for _, tensor in parameters_of(self, "", recurse, True)])

    def named_buffers(self, prefix: str = "", recurse: bool = True, remove_duplicate: bool = True) -> Any:
        return iter(buffers_of(self, prefix, recurse, remove_duplicate))

    def buffers(self, recurse: bool = True) -> Any:
        return iter([tensor for _, tensor in buffers_of(self, "", recurse, True)])

    def get_parameter(self, target: str) -> Any:
        return member_at(parameters_of(self, "", True, False), target)

    def get_buffer(self, target: str) -> Any:
        return member_at(buffers_of(self, "", True, False), target)

    def state_dict(self, *, prefix: str = "", keep_vars: bool = False) -> Any:
        return state_of(self, prefix, keep_vars)

    def load_state_dict(self, state_dict: StateDict, strict: bool = True) -> Any:
        """Copies the weights in. Raises RuntimeError, naming the keys that are missing, extra or misshapen."""
        return load_into(self, as_state_dict(state_dict), strict)

    @inline
    def requires_grad_(self, requires_grad: bool = True) -> Any:
        for parameter in self.parameters():
            parameter.requires_grad_(requires_grad)
        return self

    @inline
    def zero_grad(self, set_to_none: bool = True) -> None:
        """There never are any gradients."""

    # Devices and dtypes

    @inline
    def to(self, device: Any = None, dtype: Any = None, non_blocking: bool = False) -> Any:
        if isinstance(device, torch.dtype):
            device, dtype = None, device
        require_cpu(device)
        if dtype is not None and dtype != torch.float32:
            _refuse_conversion()
        return self if dtype is None else self.float()

    @inline
    def cpu(self) -> Any:
        return self

    @inline
    def cuda(self, device: Any = None) -> Any:
        return self.to("cuda")

    def float(self) -> Any:
        for _, tensor in parameters_of(self, "", True, False) + buffers_of(self, "", True, False):
            if tensor.dtype == torch.float64:
                unsupported("a module's float64 tensors cannot be changed to float32")
        return self

    double = _refuse_conversion
    half = _refuse_conversion
    bfloat16 = _refuse_conversion
    register_forward_hook = _refuse_hook
    register_forward_pre_hook = _refuse_hook
    register_full_backward_hook = _refuse_hook

    @inline
    def compile(self, *args: Any, **kwargs: Any) -> None:
        """It is compiled already."""

    # Text

    def extra_repr(self) -> str:
        return ""

    @inline
    def _settings(self, *names: str) -> str:
        text = ""
        for name in unrolled(names):
            text += f"{', ' if text else ''}{name}={getattr(self, name)}"
        return text

    def __repr__(self) -> str:
        children: Any = []
        self._each_child(note_text, children)
        return described(type(self).__name__, self.extra_repr(), [f"({name}): {text}" for name, text in children])


def _note_module(module: Any, name: str, found: Any) -> None:
    found.append((name, module))


def _apply_once(child: Any, name: str, function: Any, seen: Any) -> None:
    if id(child) not in seen:
        seen.add(id(child))
        child.apply(function)


@inline
def _set_mode(child: Any, name: str, mode: bool) -> None:
    child.train(mode)


def note_text(child: Any, name: str, found: Any) -> None:
    found.append((name, repr(child)))


def described(name: str, extra: str, children: list[str]) -> str:
    if not children and "\n" not in extra:
        return f"{name}({extra})"
    body = "\n".join([extra, *children] if extra else children)
    return name + "(\n  " + body.replace("\n", "\n  ") + "\n)"
