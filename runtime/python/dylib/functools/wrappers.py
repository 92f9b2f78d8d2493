"""partial, and the callables that stand in for a decorated function."""

from dylib.intrinsics import Any, inline, named, record


@named("functools.partial")
class partial:
    def __init__(self, func: Any, /, *args: Any, **keywords: Any) -> None:
        self.func = func
        self.args = args
        self._call = lambda *more, **overrides: func(*args, *more, **{**keywords, **overrides})

    @inline
    def __call__(self, /, *args: Any, **keywords: Any) -> Any:
        return self._call(*args, **keywords)


class StandIn:
    """A callable that takes the place of `__wrapped__`, as a function or as a method."""

    __wrapped__: Any

    @property
    def __name__(self) -> Any:
        return self.__wrapped__.__name__

    @property
    def __qualname__(self) -> Any:
        return self.__wrapped__.__qualname__

    @property
    def __doc__(self) -> Any:
        return self.__wrapped__.__doc__

    @inline
    def __get__(self, instance: Any, owner: Any = None) -> Any:
        return self if instance is None else _BoundStandIn(self, instance)


@named("method")
@record
class _BoundStandIn:
    __func__: Any
    __self__: Any

    @inline
    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self.__func__(self.__self__, *args, **kwargs)

    @inline
    def __getattr__(self, name: str) -> Any:
        return getattr(self.__func__, name)


@named("function")
class _Wrapper(StandIn):
    def __init__(self, wrapper: Any, wrapped: Any) -> None:
        self._wrapper = wrapper
        self.__wrapped__ = wrapped

    @inline
    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self._wrapper(*args, **kwargs)


def wraps(wrapped: Any) -> Any:
    return lambda wrapper: _Wrapper(wrapper, wrapped)


def update_wrapper(wrapper: Any, wrapped: Any) -> Any:
    wrapper.__wrapped__ = wrapped
    if hasattr(wrapped, "__name__"):
        wrapper.__name__ = wrapped.__name__
    if hasattr(wrapped, "__doc__"):
        wrapper.__doc__ = wrapped.__doc__
    return wrapper
