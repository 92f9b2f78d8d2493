"""Modules that hold parameters by position or by key. A plain tensor that is put in becomes a parameter."""

from dylib.intrinsics import Any, inline, named

from .._members import PARAMETER, check_name
from ..parameter import as_parameter
from .module import Module


def _size_text(tensor: Any) -> str:
    return "x".join([str(size) for size in tensor.shape])


@named("torch.nn.modules.container.ParameterList")
class ParameterList(Module):
    def __init__(self, values: Any = None) -> None:
        super().__init__()
        self._items: Any = []
        if values is not None:
            self.extend(values)

    @inline
    def _each_tensor(self, action: Any, *arguments: Any) -> None:
        for index, tensor in enumerate(self._items):
            action(tensor, str(index), PARAMETER, *arguments)

    def append(self, value: Any) -> Any:
        self._items.append(as_parameter(value))
        return self

    def extend(self, values: Any) -> Any:
        for value in values:
            self.append(value)
        return self

    __iadd__ = extend

    @inline
    def __getitem__(self, index: Any) -> Any:
        return ParameterList(self._items[index]) if isinstance(index, slice) else self._items[index]

    def __setitem__(self, index: int, value: Any) -> None:
        self._items[index] = as_parameter(value)

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Any:
        return iter(self._items)

    def extra_repr(self) -> str:
        return "\n".join(
            f"  ({index}): Parameter containing: [{tensor.dtype} of size {_size_text(tensor)}]"
            for index, tensor in enumerate(self._items)
        )


@named("torch.nn.modules.container.ParameterDict")
class ParameterDict(Module):
    def __init__(self, parameters: Any = None) -> None:
        super().__init__()
        self._items: Any = {}
        if parameters is not None:
            self.update(parameters)

    @inline
    def _each_tensor(self, action: Any, *arguments: Any) -> None:
        for name, tensor in self._items.items():
            action(tensor, name, PARAMETER, *arguments)

    def update(self, parameters: Any) -> None:
        # PyTorch sorts the keys of a plain dict.
        if type(parameters) is dict:
            for key in sorted(parameters):
                self[key] = parameters[key]
        else:
            for key, value in parameters.items() if hasattr(parameters, "items") else parameters:
                self[key] = value

    def __getitem__(self, key: str) -> Any:
        if key not in self._items:
            raise AttributeError(f"'{type(self).__name__}' object has no attribute '{key}'")
        return self._items[key]

    __getattr__ = __getitem__
    __added__ = __getitem__

    def __setitem__(self, key: str, value: Any) -> None:
        check_name(key)
        self._items[key] = as_parameter(value)

    @inline
    def __setattr__(self, name: str, value: Any) -> None:
        if hasattr(value, "_element"):
            self[name] = value
        else:
            object.__setattr__(self, name, value)

    def __delitem__(self, key: str) -> None:
        del self._items[key]

    def pop(self, key: str) -> Any:
        return self._items.pop(key)

    def get(self, key: str, default: Any = None) -> Any:
        return self._items.get(key, default)

    def __contains__(self, key: str) -> bool:
        return key in self._items

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Any:
        return iter(self._items)

    def keys(self) -> Any:
        return self._items.keys()

    def values(self) -> Any:
        return self._items.values()

    def items(self) -> Any:
        return self._items.items()

    def extra_repr(self) -> str:
        return "\n".join(
            f"  ({key}): Parameter containing: [{tensor.type()} of size {_size_text(tensor)}]"
            for key, tensor in self._items.items()
        )
