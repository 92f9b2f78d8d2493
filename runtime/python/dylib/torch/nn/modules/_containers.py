"""Modules that hold others by position or by key."""

from dylib.builtins.stops import unsupported
from dylib.intrinsics import (
    Any,
    displays,
    inline,
    is_constant,
    is_fixed_tuple,
    named,
    static_fields,
    unrolled,
)

from .._children import ChildMapping
from .._members import check_name
from .module import Module, described, note_text


@inline
def is_keywords(value: Any) -> bool:
    """Whether it is a dict that was written out, and passed as a record."""
    return not isinstance(value, (dict, Module)) and hasattr(value, "keys") and len(static_fields(value)) > 0


@inline
def _packed(layers: Any) -> Any:
    """A run of layers of one class shares a type, and so one copy of its code. Others keep a type each."""
    if not is_fixed_tuple(layers):
        return tuple(layers)
    if len(layers) < 3:
        return layers
    for layer in unrolled(layers):
        if not is_constant(type(layer)) or not is_constant(type(layers[0])) or type(layer) is not type(layers[0]):
            return layers
    return tuple([*layers])


def _numbered(count: int) -> list[str]:
    return [str(index) for index in range(count)]


class _LayerSequence(Module):
    """The layers are a tuple: a fixed one, whose loops unroll, unless the program adds or removes some."""

    __apart__ = True

    @inline
    def _hold(self, layers: Any, names: Any = None) -> None:
        object.__setattr__(self, "_layers", layers)
        object.__setattr__(self, "_names", _numbered(len(layers)) if names is None else names)

    @inline
    def _each_child(self, action: Any, *arguments: Any) -> None:
        for position, layer in enumerate(self._layers):
            if layer is not None:
                action(layer, self._names[position], *arguments)

    @inline
    def add_module(self, name: str, module: Any) -> None:
        check_name(name)
        if name in self._names:
            if not is_constant(name):
                self._require_no_field(name)
            self._replace(self._names.index(name), module)
        else:
            self._hold((*self._layers, module), [*self._names, name])
        if is_constant(name):
            object.__setattr__(self, name, module)

    def _require_no_field(self, name: str) -> None:
        if name in static_fields(self, Module):
            unsupported(f"the layer '{name}' was added by a literal name, so it must be replaced by that name")

    def _replace(self, index: int, module: Any) -> None:
        layers = list(self._layers)
        layers[index] = module
        self._hold(tuple(layers), self._names)

    def __getattr__(self, name: str) -> Any:
        if name not in self._names:
            raise AttributeError(f"'{type(self).__name__}' object has no attribute '{name}'")
        return self._layers[self._names.index(name)]

    __added__ = __getattr__

    @inline
    def __tuple__(self) -> Any:
        return self._layers

    @inline
    def __iter__(self) -> Any:
        return iter(self._layers)

    @inline
    def __len__(self) -> int:
        return len(self._layers)

    @inline
    def __getitem__(self, index: Any) -> Any:
        return self._sliced(index) if isinstance(index, slice) else self._layers[index]

    def __setitem__(self, index: int, module: Any) -> None:
        self._require_no_field(self._names[index])
        self._replace(index, module)

    def __delitem__(self, index: Any) -> None:
        layers = list(self._layers)
        del layers[index]
        self._hold(tuple(layers))

    def append(self, module: Any) -> Any:
        self.add_module(str(len(self._names)), module)
        return self

    def extend(self, modules: Any) -> Any:
        for module in modules:
            self.append(module)
        return self

    __iadd__ = extend

    def insert(self, index: int, module: Any) -> None:
        layers = list(self._layers)
        layers.insert(index, module)
        self._hold(tuple(layers))

    def pop(self, key: Any) -> Any:
        layer = self[key]
        del self[key]
        return layer


@named("torch.nn.modules.container.Sequential")
class Sequential(_LayerSequence):
    @displays("**args")
    def __init__(self, *args: Any) -> None:
        super().__init__()
        if not is_fixed_tuple(args) or len(args) != 1 or isinstance(args[0], Module):
            self._hold(_packed(args))
        elif is_keywords(args[0]):
            layers: Any = ()
            for name in unrolled(static_fields(args[0])):
                object.__setattr__(self, name, args[0][name])
                layers += (args[0][name],)
            self._hold(layers, list(static_fields(args[0])))
        else:
            self._hold(tuple(args[0].values()), list(args[0].keys()))

    def forward(self, input: Any) -> Any:
        for layer in self._layers:
            input = layer(input)
        return input

    @inline
    def _sliced(self, index: slice) -> Any:
        part = Sequential(*self._layers[index])
        object.__setattr__(part, "_names", self._names[index])
        return part

    def insert(self, index: int, module: Any) -> Any:
        if not -len(self) <= index <= len(self):
            raise IndexError(f"Index out of range: {index}")
        super().insert(index, module)
        return self

    @inline
    def __add__(self, other: "Sequential") -> Any:
        return Sequential(*(self._layers + other._layers))


@named("torch.nn.modules.container.ModuleList")
class ModuleList(_LayerSequence):
    @displays("modules")
    def __init__(self, modules: Any = None) -> None:
        super().__init__()
        self._hold(() if modules is None else _packed(modules))

    @inline
    def _sliced(self, index: slice) -> Any:
        return ModuleList(self._layers[index])

    @inline
    def __add__(self, other: Any) -> Any:
        return ModuleList(self._layers + tuple(other))

    def __repr__(self) -> str:
        children: Any = []
        self._each_child(note_text, children)
        return described(type(self).__name__, "", _in_runs([text for _, text in children]))


def _in_runs(texts: list[str]) -> list[str]:
    lines = []
    first = 0
    for last, text in enumerate(texts):
        if last + 1 == len(texts) or texts[last + 1] != text:
            lines.append(f"({last}): {text}" if first == last else f"({first}-{last}): {last - first + 1} x {text}")
            first = last + 1
    return lines


@named("torch.nn.modules.container.ModuleDict")
class ModuleDict(Module, ChildMapping):
    """A key that is known at translation time is a field, so its module keeps its own type."""

    __apart__ = True

    @displays("**modules")
    def __init__(self, modules: Any = None) -> None:
        super().__init__()
        if modules is not None:
            self.update(modules)

    @displays("**modules", "modules")
    def update(self, modules: Any) -> None:
        if is_keywords(modules):
            for name in unrolled(static_fields(modules)):
                self.add_module(name, modules[name])
        else:
            for name, module in modules.items() if hasattr(modules, "items") else modules:
                self.add_module(name, module)

    @property
    @inline
    def _owner(self) -> Any:
        return self

    @inline
    def __getitem__(self, key: str) -> Any:
        if is_constant(key) and key in static_fields(self, Module):
            if not hasattr(self, key):
                raise KeyError(key)
            return getattr(self, key)
        return self._as_dict()[key]
