"""A module's children as a mapping."""

from dylib.intrinsics import Any, inline, record


class ChildMapping:
    """Needs `_owner`, the module."""

    def _as_dict(self) -> Any:
        return dict(self._owner._named_children())

    @inline
    def __getitem__(self, key: str) -> Any:
        return self._as_dict()[key]

    @inline
    def __setitem__(self, key: str, module: Any) -> None:
        self._owner.add_module(key, module)

    def __contains__(self, key: str) -> bool:
        return key in self._as_dict()

    def __len__(self) -> int:
        return len(self._as_dict())

    def __iter__(self) -> Any:
        return iter(self._as_dict())

    def keys(self) -> Any:
        return self._as_dict().keys()

    def values(self) -> Any:
        return self._as_dict().values()

    def items(self) -> Any:
        return self._as_dict().items()


@record
class Children(ChildMapping):
    """What `module._modules` gives."""

    _owner: Any
