"""The classes of values that the translator makes itself, and that have no name in Python's built-ins."""

from dylib.intrinsics import (
    Any,
    field_of,
    inline,
    is_constant,
    named,
    native,
    pure,
    reads,
    record,
    static_error,
    static_fields,
    unrolled,
    writes,
)


@native("dy::box")
class Box[T]:
    """A variable that closures share."""

    @pure("$Result::create()")
    def __new__(cls) -> Box[T]: ...

    @reads("$self.is_set()")
    def is_set(self) -> bool: ...

    @reads("$self.get()")
    def get(self) -> T: ...

    @writes("$self.set($value)")
    def set(self, value: T) -> None: ...

    @writes("$self.unset()")
    def unset(self) -> None: ...


@record
class IteratorCursor:
    source: Any

    @inline
    def __has__(self, index: int) -> bool:
        return self.source.__advance__()

    @inline
    def __item__(self, index: int) -> Any:
        return self.source.__current__()


@named("function")
class function:  # noqa: N801
    @inline
    def __repr__(self) -> str:
        return f"<function {self.__name__} at {id(self):#x}>"


@record
@named("method")
class method:  # noqa: N801
    __func__: Any
    __self__: Any

    @property
    @inline
    def __name__(self) -> str:
        return self.__func__.__name__

    @inline
    def __eq__(self, other: Any, /) -> Any:
        return self is other

    @inline
    def __repr__(self) -> str:
        return static_error("printing a bound method is not supported", "did you mean to call it?")


@record
@named("super")
class super:  # noqa: N801, A001
    owner: Any
    instance: Any


@named("type")
class Metaclass:
    @inline
    def __repr__(self) -> str:
        prefix = "" if self.__module__ == "builtins" else self.__module__ + "."
        return f"<class '{prefix}{self.__qualname__}'>"

    @inline
    def __hash__(self) -> int:
        return hash(self)


class Marker:
    @inline
    def __repr__(self) -> str:
        if self is NotImplemented:
            return "NotImplemented"
        return static_error("printing an annotation is not supported")


@named("ellipsis")
class ellipsis:  # noqa: N801
    @inline
    def __repr__(self) -> str:
        return "Ellipsis"


@record
@named("dict")
class Keywords:
    """`**kwargs` that is forwarded and never changed. Its fields are the keywords, so each keeps its own type."""

    @inline
    def copy(self) -> Any:
        result = {}
        for name in unrolled(static_fields(self)):
            result[name] = self._value(name)
        return result

    @inline
    def _value(self, name: str) -> Any:
        return field_of(self, name)

    @inline
    def __getitem__(self, key: Any, /) -> Any:
        if is_constant(key) and key in static_fields(self):
            return self._value(key)
        return self.copy()[key]

    @inline
    def get(self, key: Any, default: Any = None, /) -> Any:
        return self[key] if key in self else default

    @inline
    def __contains__(self, key: Any, /) -> bool:
        return key in static_fields(self)

    @inline
    def __len__(self) -> int:
        return len(static_fields(self))

    @inline
    def __iter__(self) -> Any:
        return iter(self.copy())

    @inline
    def keys(self) -> Any:
        return self.copy().keys()

    @inline
    def values(self) -> Any:
        return self.copy().values()

    @inline
    def items(self) -> Any:
        return self.copy().items()

    @inline
    def __eq__(self, other: Any, /) -> Any:
        return self.copy() == other

    @inline
    def __or__(self, other: Any, /) -> Any:
        return self.copy() | other

    @inline
    def __ror__(self, other: Any, /) -> Any:
        return other | self.copy()

    def __repr__(self) -> str:
        return repr(self.copy())
