"""property, classmethod and staticmethod. The translator itself does what their `__get__` would."""

from dylib.intrinsics import Any, inline, named, record, static_failure


@record
@named("property")
class Property:
    fget: Any
    fset: Any
    fdel: Any

    @inline
    def __new__(cls, fget: Any = None, fset: Any = None, fdel: Any = None, doc: Any = None) -> Any:
        return object.__new__(cls, fget, fset, fdel)

    @inline
    def getter(self, function: Any, /) -> Any:
        return Property(function, self.fset, self.fdel)

    @inline
    def setter(self, function: Any, /) -> Any:
        return Property(self.fget, function, self.fdel)

    @inline
    def deleter(self, function: Any, /) -> Any:
        return Property(self.fget, self.fset, function)

    @inline
    def __set__(self, instance: Any, value: Any, /) -> None:
        if self.fset is None:
            static_failure(AttributeError, self._lacking(instance, "setter"))
        self.fset(instance, value)

    @inline
    def __delete__(self, instance: Any, /) -> None:
        if self.fdel is None:
            static_failure(AttributeError, self._lacking(instance, "deleter"))
        self.fdel(instance)

    @inline
    def _lacking(self, instance: Any, what: str) -> str:
        return f"property '{self.fget.__name__}' of '{type(instance).__name__}' object has no {what}"


@record
@named("classmethod")
class ClassMethod:
    __func__: Any


@record
@named("staticmethod")
class StaticMethod:
    __func__: Any

    @inline
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.__func__(*args, **kwargs)
