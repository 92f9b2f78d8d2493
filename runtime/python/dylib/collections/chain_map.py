"""Several mappings seen as one."""

from dylib._iteration import Missing
from dylib.intrinsics import Any, named, record


@record
class _View:
    """A live view of a ChainMap's keys, values or items."""

    _name: str
    _mapping: Any
    _select: Any

    def __iter__(self) -> Any:
        return (self._select(self._mapping, key) for key in self._mapping)

    def __len__(self) -> int:
        return len(self._mapping)

    def __repr__(self) -> str:
        return f"{self._name}({self._mapping!r})"


@named("collections.ChainMap")
class ChainMap:
    __hash__ = None

    def __init__(self, *maps: Any) -> None:
        self.maps = list(maps) if len(maps) > 0 else [{}]

    @classmethod
    def fromkeys(cls, iterable: Any, value: Any = None, /) -> Any:
        return cls(dict.fromkeys(iterable, value))

    def __missing__(self, key: Any) -> Any:
        raise KeyError(key)

    def __getitem__(self, key: Any) -> Any:
        for mapping in self.maps:
            if hasattr(mapping, "__missing__"):
                try:
                    return mapping[key]
                except KeyError:
                    continue
            if key in mapping:
                return mapping[key]
        return self.__missing__(key)

    def __setitem__(self, key: Any, value: Any) -> None:
        self.maps[0][key] = value

    def __delitem__(self, key: Any) -> None:
        self.pop(key)

    def __contains__(self, key: Any) -> bool:
        return any(key in mapping for mapping in self.maps)

    def _all_keys(self) -> Any:
        return {key: None for mapping in reversed(self.maps) for key in mapping}

    def __len__(self) -> int:
        return len(self._all_keys())

    def __iter__(self) -> Any:
        return iter(self._all_keys())

    def __bool__(self) -> bool:
        return any(self.maps)

    def __eq__(self, other: Any) -> bool:
        return dict(self) == dict(other) if isinstance(other, (dict, ChainMap)) else NotImplemented

    def __or__(self, other: Any) -> Any:
        result = self.copy()
        result.update(other)
        return result

    def __ror__(self, other: Any) -> Any:
        return type(self)({**other, **self})

    def __ior__(self, other: Any) -> Any:
        self.update(other)
        return self

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join([repr(mapping) for mapping in self.maps])})"

    def get(self, key: Any, default: Any = None) -> Any:
        return self[key] if key in self else default

    def keys(self) -> Any:
        return _View("KeysView", self, lambda mapping, key: key)

    def values(self) -> Any:
        return _View("ValuesView", self, lambda mapping, key: mapping[key])

    def items(self) -> Any:
        return _View("ItemsView", self, lambda mapping, key: (key, mapping[key]))

    def copy(self) -> Any:
        return type(self)(self.maps[0].copy(), *self.maps[1:])

    __copy__ = copy

    def new_child(self, m: Any = None, **entries: Any) -> Any:
        child = {} if m is None else m
        child.update(**entries)
        return type(self)(child, *self.maps)

    @property
    def parents(self) -> Any:
        return type(self)(*self.maps[1:])

    def setdefault(self, key: Any, default: Any = None) -> Any:
        if key not in self:
            self[key] = default
        return self[key]

    def update(self, source: Any = (), /, **entries: Any) -> None:
        self.maps[0].update(source, **entries)

    def pop(self, key: Any, default: Any = Missing) -> Any:
        if key in self.maps[0]:
            return self.maps[0].pop(key)
        if default is Missing:
            raise KeyError(f"Key not found in the first mapping: {key!r}")
        return default

    def popitem(self) -> Any:
        if len(self.maps[0]) == 0:
            raise KeyError("No keys found in the first mapping.")
        return self.maps[0].popitem()

    def clear(self) -> None:
        self.maps[0].clear()
