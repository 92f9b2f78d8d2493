"""defaultdict and OrderedDict."""

from dylib.builtins.dicts import move_entry, pop_end, position_of
from dylib.builtins.objects import enter_repr, leave_repr
from dylib.intrinsics import Any, inline, named, overload, static_failure


@named("collections.defaultdict")
class defaultdict(dict):
    def __init__(self, default_factory: Any = None, /, *source: Any, **entries: Any) -> None:
        if default_factory is not None and not callable(default_factory):
            static_failure(TypeError, "first argument must be callable or None")
        self.default_factory = default_factory
        dict.update(self, *source, **entries)

    def __missing__(self, key: Any, /) -> Any:
        factory = self.default_factory
        if factory is None:
            raise KeyError(key)
        value = factory()
        self[key] = value
        return value

    def copy(self) -> Any:
        return type(self)(self.default_factory, self)

    @overload
    def __or__(self, other: dict, /) -> Any:
        return type(self)(self.default_factory, {**self, **other})

    @overload
    def __ror__(self, other: dict, /) -> Any:
        return type(self)(self.default_factory, {**other, **self})

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.default_factory!r}, {dict.__repr__(self)})"


@named("collections.OrderedDict")
class OrderedDict(dict):
    """Unlike those of dict, its methods go through the `__setitem__` of a subclass."""

    @inline
    def __init__(self, source: Any = (), /, **entries: Any) -> None:
        OrderedDict.update(self, source, **entries)

    def update(self, source: Any = (), /, **entries: Any) -> None:
        for key, value in source.items() if hasattr(source, "keys") else source:
            self[key] = value
        if len(entries) > 0:
            for key, value in entries.items():
                self[key] = value

    def setdefault(self, key: Any, default: Any = None) -> Any:
        if key in self:
            return self[key]
        self[key] = default
        return default

    def move_to_end(self, key: Any, last: Any = True) -> None:
        position = position_of(self, key)
        if position < 0:
            raise KeyError(key)
        move_entry(self, position, bool(last))

    def popitem(self, last: Any = True) -> Any:
        if len(self) == 0:
            raise KeyError("dictionary is empty")
        return pop_end(self, bool(last))

    def copy(self) -> Any:
        return type(self)(self)

    @overload
    def __eq__(self, other: dict, /) -> bool:
        return dict.__eq__(self, other) and (not isinstance(other, OrderedDict) or list(self) == list(other))

    @overload
    def __or__(self, other: dict, /) -> Any:
        return type(self)({**self, **other})

    @overload
    def __ror__(self, other: dict, /) -> Any:
        return type(self)({**other, **self})

    def __repr__(self) -> str:
        if not enter_repr(id(self)):
            return "..."
        try:
            return f"{type(self).__name__}({repr(dict.copy(self)) if len(self) > 0 else ''})"
        finally:
            leave_repr()
