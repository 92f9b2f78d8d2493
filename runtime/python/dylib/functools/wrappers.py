"""partial, and the callables that stand in for a decorated function."""

from dylib.intrinsics import Any, inline, keyword, named, record, static_fields


@inline
def _call_with_defaults(function: Any, args: Any, defaults: Any, names: Any, /, **given: Any) -> Any:
    """Adds the keywords in `defaults` that are not given, one at a time so that each keeps its own type."""
    if len(names) == 0:
        return function(*args, **given)
    if names[-1] in given:
        return _call_with_defaults(function, args, defaults, names[:-1], **given)
    return _call_with_defaults(function, args, defaults, names[:-1], **keyword(names[-1], defaults[names[-1]]), **given)


@named("functools.partial")
class partial:
    def __init__(self, func: Any, /, *args: Any, **keywords: Any) -> None:
        self.func = func
        self.args = args
        self.keywords = keywords

    @inline
    def __call__(self, /, *args: Any, **given: Any) -> Any:
        defaults = self.keywords
        if isinstance(defaults, dict) or isinstance(given, dict):
            return self.func(*self.args, *args, **{**defaults, **given})
        return _call_with_defaults(self.func, self.args + args, defaults, static_fields(defaults), **given)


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
        wrapper.__doc__ = wrapped.__doc__
    return wrapper
