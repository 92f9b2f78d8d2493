"""Abstract base classes. The translator refuses to make an instance while an abstract method is left."""

from dylib.intrinsics import Any, inline, named, special_form

ABCMeta = special_form("ABCMeta")


@named("abc.ABC")
class ABC:
    pass


@inline
def abstractmethod(function: Any, /) -> Any:
    return function
